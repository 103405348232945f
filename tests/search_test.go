package tests

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/tests/harness"
)

// A search gains by its vectors if it is long, and pays little for them if it is short.
func TestSearches(t *testing.T) {
	const path = "testdata/searches.c"
	scalar, vector := functionCounts(t, path, weft.Options{Level: weft.O1}), functionCounts(t, path, weft.Options{})
	gain := func(name string) float64 { return float64(scalar[name].Cycles) / float64(vector[name].Cycles) }
	assert.Greater(t, gain("brief_strings"), 0.9)
	assert.Greater(t, gain("lengthy_strings"), 1.7)
	assert.Zero(t, vector["brief_strings"].Lsyncs)
}

// The columns of a matrix are searched on all of Cedar's processors only if they are long
// enough, and with no copy of what is read once.
func TestSearchOfColumnsOnCedar(t *testing.T) {
	cedar, err := weft.OpenMachine("cedar")
	require.NoError(t, err)
	for order, least := range map[string]float64{"4": 0.8, "65": 3} {
		cycles := func(level weft.Level) float64 {
			options := weft.Options{Machine: cedar, Level: level, ClangFlags: []string{"-DORDER=" + order}}
			run, err := harness.Simulate(t.Context(), options, weft.RunOptions{}, "testdata/column_search.F")
			require.NoError(t, err)
			return float64(run.Cycles)
		}
		assert.Greater(t, cycles(weft.O1)/cycles(weft.O2), least, "order %s", order)
	}
}
