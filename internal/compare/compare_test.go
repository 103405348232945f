package compare

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTexts(t *testing.T) {
	assert.Nil(t, Texts("a\nb", "a\nb", 0))
	assert.Equal(t, &Difference{2, "b\n", "b"}, Texts("a\nb\n", "a\nb", 0))
	assert.Equal(t, &Difference{2, "", "b\n"}, Texts("a\n", "a\nb\n", 0.5))
	assert.NotNil(t, Texts("1.0", "1.00", 0))

	for _, c := range []struct {
		left, right string
		near        bool
	}{
		{"x=10.000, y", "x= 9.999, y", true},
		{"2", "1.9999", true},
		{"1e-20", "1.0001e-20", true},
		{"0x1.0001p+0", "0x1p+0", true},
		{"1.0", "1.01", false},
		{"1.0", "-1.0", false},
		{"100000", "100001", false},
		{"v100000e1", "v100001e1", false},
		{"inf", "1.0e308", false},
		{"nan", "1.0", false},
		{"1.0 a", "1.0 b", false},
	} {
		assert.Equal(t, c.near, Texts(c.left, c.right, 1e-3) == nil, "%s and %s", c.left, c.right)
	}
}
