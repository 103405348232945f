package tests

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
)

// Compiled kernels meet the memory system where docs/timing.md says they do.
func TestCalibration(t *testing.T) {
	compiled, err := weft.Compile(t.Context(), weft.Options{}, weft.File("testdata/calibration.c"))
	require.NoError(t, err)
	run := func(threads int) *weft.Stats {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(threads))
		result, err := weft.Run(t.Context(), compiled.Output, weft.RunOptions{Detail: true})
		require.NoError(t, err)
		return result.Stats
	}
	stats := run(1)
	assert.Equal(t, stats, run(4))

	cycles := func(kernel string) float64 { return float64(stats.Functions[kernel].Cycles) }
	const triadBytes = 3 * 8 << 21
	gigabytesPerSecond := triadBytes / cycles("triad_in_memory") * stats.ClockMHz / 1000
	assert.Greater(t, gigabytesPerSecond, 15.0)
	assert.Less(t, gigabytesPerSecond, 34.1)
	assert.Greater(t, cycles("triad_in_memory"), 2*cycles("triad_in_cache"))
	assert.Greater(t, cycles("stride_64"), 1.5*cycles("stride_65"))
	assert.Less(t, float64(stats.Functions["multiply"].Flops), stats.PeakFlopsPerCycle*cycles("multiply"))
}
