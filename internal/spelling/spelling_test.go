package spelling

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestHint(t *testing.T) {
	known := []string{"x1", "x1-ssp", "cedar", "vector.length", "vector.lanes"}
	for name, meant := range map[string]string{
		"vector.lenght": "vector.length", "vector.lane": "vector.lanes", "X1": "x1", "x1ssp": "x1-ssp", "cdear": "cedar",
	} {
		assert.Equal(t, "; did you mean "+meant+"?", Hint(name, known))
	}
	for _, name := range []string{"", "riscv", "vector"} {
		assert.Empty(t, Hint(name, known), name)
	}
}
