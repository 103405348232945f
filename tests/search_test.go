package tests

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/weft/weft"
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
