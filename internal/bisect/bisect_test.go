package bisect

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPatterns(t *testing.T) {
	all, err := Parse("y")
	require.NoError(t, err)
	// Each string has a letter for each value of a hash's last three bits: lower
	// case if the change is made, and r if it is reported.
	for pattern, want := range map[string]string{
		"y": "rrrrrrrr", "n": "RRRRRRRR", "v!n": "rrrrrrrr", "1": "SrSrSrSr", "!+1": "sRsRsRsR",
		"01+10-101": "SrrSSSrS", "-00": "SrrrSrrr", "x3+xb": "SSSrSSSS",
	} {
		p, err := Parse(pattern)
		require.NoError(t, err)
		for site := range 100 {
			var hash uint64
			_, line := all.Decide(fmt.Sprint(site))
			_, err := fmt.Sscanf(line, "[bisect-match %v]", &hash)
			require.NoError(t, err)
			letter := want[hash%8]
			allow, report := p.Decide(fmt.Sprint(site))
			assert.Equal(t, letter >= 'a', allow, "%s on %#x", pattern, hash)
			assert.Equal(t, letter == 'r' || letter == 'R', report != "", "%s on %#x", pattern, hash)
		}
	}
	for _, bad := range []string{"v", "2", "1+", "xg"} {
		_, err := Parse(bad)
		assert.Error(t, err, bad)
	}
}
