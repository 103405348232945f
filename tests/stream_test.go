package tests

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/tests/harness"
)

// Other tests check what these programs print. Their kernels must also keep the
// four processors at work.
func TestKernelsStream(t *testing.T) {
	for _, name := range []string{"calls", "pool", "private", "regions"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			object, err := harness.Program{Path: "cases/stream_" + name + ".c"}.Object(t.Context(), t.TempDir())
			require.NoError(t, err)
			one, four := functionCounts(t, object, weft.Options{Disable: weft.Streaming}), functionCounts(t, object, weft.Options{})
			for function, counts := range four {
				if strings.HasPrefix(function, "kernel") {
					assert.Less(t, 2*counts.Cycles, one[function].Cycles, function)
				}
			}
			if name == "regions" {
				assert.LessOrEqual(t, four["kernel_local"].Barriers, int64(2*4), "one region, and no barrier in it")
			}
		})
	}
}
