package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMeasure(t *testing.T) {
	kernels, err := measure(t.Context(), "../corpus/numeric/heat2d.c", false)
	require.NoError(t, err)
	require.Len(t, kernels, 1)
	assert.Equal(t, "kernel_step", kernels[0].Function)
	assert.Len(t, kernels[0].Cycles, len(builds))
}

func TestMeansLeaveOutFailedBuilds(t *testing.T) {
	r := newReport([]kernel{
		{"a", "kernel", map[string]int64{scalar: 200, vector: 100}},
		{"b", "kernel", map[string]int64{scalar: 800, vector: 100, streamed: 25}},
	}, false)
	assert.InDeltaMapValues(t, map[string]float64{"scalar/vector": 4, "vector/streamed": 4}, r.Means, 1e-9)
	var text strings.Builder
	require.NoError(t, r.print(&text))
	assert.Regexp(t, `geometric mean +4.00 +4.00 +-\n`, text.String())
}
