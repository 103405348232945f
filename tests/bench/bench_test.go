package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/tests/harness"
)

func TestMeasure(t *testing.T) {
	kernels, err := vectorSuite.measure(t.Context(), "../corpus/numeric/heat2d.c", false)
	require.NoError(t, err)
	require.Len(t, kernels, 1)
	assert.Equal(t, "kernel_step", kernels[0].Function)
	assert.Len(t, kernels[0].Cycles, len(vectorSuite.builds))
}

// The baseline is fair only if Polly's regions run on every processor, with its vectors.
func TestPollyRunsInParallel(t *testing.T) {
	p := harness.Program{Path: "../corpus/numeric/heat2d.c"}
	ir, err := p.StockIR(t.Context(), t.TempDir(), harness.Clangs[len(harness.Clangs)-1], pollyFlags...)
	require.NoError(t, err)
	cycles := map[string]int64{}
	for _, machine := range []string{"x1-ssp", "x1"} {
		run, err := build{machine: machine, level: weft.O1}.run(t.Context(), ir)
		require.NoError(t, err)
		assert.Positive(t, run.Functions["kernel_step"].VectorElements)
		cycles[machine] = run.Functions["kernel_step"].Cycles
	}
	assert.Less(t, 2*cycles["x1"], cycles["x1-ssp"])
}

func TestMeansLeaveOutFailedBuilds(t *testing.T) {
	r := newReport(vectorSuite, []kernel{
		{"a", "kernel", map[string]int64{scalar: 200, vector: 100}},
		{"b", "kernel", map[string]int64{scalar: 800, vector: 100, streamed: 25}},
	}, false)
	assert.InDeltaMapValues(t, map[string]float64{"scalar/vector": 4, "vector/streamed": 4}, r.Means, 1e-9)
	var text strings.Builder
	require.NoError(t, r.print(&text))
	assert.Regexp(t, `geometric mean +4.00 +4.00 +-\n`, text.String())
}
