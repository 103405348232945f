package tests

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/sim/stats"
	"github.com/weft/weft/tests/harness"
)

// The other tests ignore these programs' pragmas. With them obeyed, the programs
// must print the same on any number of threads, and their kernels still vectorize.
func TestOpenMP(t *testing.T) {
	all, err := harness.Programs("corpus/openmp")
	require.NoError(t, err)
	for _, p := range all {
		t.Run(p.Name(), func(t *testing.T) {
			t.Parallel()
			object, err := p.Object(t.Context(), t.TempDir(), "-fopenmp")
			require.NoError(t, err)
			for _, c := range []harness.Configuration{
				{Machine: "x1", Level: weft.O0}, {Machine: "x1", Level: weft.O2}, {Machine: "x1-ssp", Level: weft.O2},
				{Machine: "x1", Level: weft.O2, Settings: []string{"processors=16"}}, {Machine: "cedar", Level: weft.O2},
			} {
				assert.NoError(t, p.Check(t.Context(), c, object), c)
			}

			scalar, vector := functionCounts(t, object, weft.Options{Level: weft.O1}), functionCounts(t, object, weft.Options{})
			for name, counts := range vector {
				if harness.IsKernel(name) {
					assert.Less(t, 2*counts.Cycles, scalar[name].Cycles, name)
				}
			}
		})
	}
}

func functionCounts(t *testing.T, object string, options weft.Options) map[string]stats.Function {
	run, err := harness.Simulate(t.Context(), options, weft.RunOptions{Detail: true}, object)
	require.NoError(t, err)
	return run.Functions
}
