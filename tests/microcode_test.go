package tests

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/tests/harness"
)

var microengines = []string{"ideal", "trace28", "fps264"}

// Each case meets one machine, in turn. The command tests/bounds runs the corpus.
func TestCasesOnMicroengines(t *testing.T) {
	cases, err := harness.Programs("cases")
	require.NoError(t, err)
	for i, p := range cases {
		machines := microengines[i%len(microengines):][:1]
		if slices.Contains([]string{"division_exact", "pipelined_trips", "micro_tests_beside_path", "stream_load_under_claim"}, p.Name()) {
			machines = microengines
		}
		for _, machine := range machines {
			t.Run(p.Name()+"/"+machine, func(t *testing.T) {
				t.Parallel()
				assert.NoError(t, p.Check(t.Context(), harness.Configuration{Machine: machine, Level: weft.O2}, p.Path))
			})
		}
	}
}

func TestVectorAddOnFPS264(t *testing.T) {
	const elements = 1000
	machine, err := weft.OpenMachine("fps264")
	require.NoError(t, err)
	compiled, err := weft.Compile(t.Context(), weft.Options{Machine: machine}, weft.File("testdata/vector_add.c"))
	require.NoError(t, err)
	run, err := weft.Run(t.Context(), compiled.Output, weft.RunOptions{Validate: true, Detail: true})
	require.NoError(t, err)
	assert.Zero(t, run.Status)
	assert.InDelta(t, 3.05, float64(run.Stats.Functions["add"].Cycles)/elements, 0.05)
}
