package sim

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/sim/stats"
)

func run(t testing.TB, m *isa.Machine, text string, options Options) *stats.Stats {
	options.Detail = true
	result, err := Run(t.Context(), assemble(t, m, text), options)
	require.NoError(t, err)
	assertConsistent(t, m, result.Stats)
	return result.Stats
}

// assertConsistent checks what holds for every run: the causes add up, however
// they are grouped, and the machine's peaks are not exceeded.
func assertConsistent(t testing.TB, m *isa.Machine, s *stats.Stats) {
	assert.Equal(t, s.Cycles*int64(m.Processors), s.Stalls.Total())
	var byFunction, byLine stats.Stalls
	for _, f := range s.Functions {
		byFunction.Add(&f.Stalls)
	}
	for _, l := range s.Lines {
		byLine.Add(&l.Stalls)
	}
	assert.Equal(t, s.Stalls, byFunction)
	assert.Equal(t, s.Stalls, byLine)
	assert.LessOrEqual(t, float64(s.Flops), float64(max(1, m.Vector.NarrowRate))*s.PeakFlopsPerCycle*float64(s.Cycles))
	assert.LessOrEqual(t, float64(s.MemoryBytes), m.Memory.Main.Bytes*float64(s.Cycles))
}

// loopOf closes the loop that a text opens with the label "loop".
func loopOf(text string, trips int) string {
	return fmt.Sprintf("li a20, %d\n%s\nadd.l a20, a20, -1\nbnz a20, loop\nmsync\nj exit", trips, text)
}

func TestCyclesOfATrip(t *testing.T) {
	const trips = 2048 // enough for four processors to flush the shared cache
	eachExample(t, "timing.txtar", func(t *testing.T, e example) {
		short, long := run(t, e.machine, loopOf(e.text, trips), Options{}), run(t, e.machine, loopOf(e.text, 2*trips), Options{})
		number := func(key string) float64 {
			x, err := strconv.ParseFloat(append(e.keys[key], "0.05")[0], 64)
			require.NoError(t, err)
			return x
		}
		assert.InDelta(t, number("cycles"), float64(long.Cycles-short.Cycles)/trips, number("within"))

		var chief stats.Cause
		for cause := range stats.NumCauses {
			if long.Stalls[cause]-short.Stalls[cause] > long.Stalls[chief]-short.Stalls[chief] {
				chief = cause
			}
		}
		assert.Equal(t, e.keys["cause"][0], chief.String())
	})
}

// docs/timing.md works this example.
func TestDaxpyStrip(t *testing.T) {
	s := run(t, open(t, "x1-ssp"), `
		add.l a11, a10, 512
		vld.d v1, [a10, 0], m0
		vld.d v2, [a11, 0], m0
		msync
		call daxpy
		j exit
	.function global daxpy
		vld.d v1, [a10, 0], m0
		vld.d v2, [a11, 0], m0
		vmul.d v3, v1, s1, m0
		vadd.d v4, v3, v2, m0
		vst.d v4, [a11, 0], m0
		ret`, Options{Validate: true})
	assert.Equal(t, stats.Counters{Cycles: 171, Instructions: 6, Flops: 128, VectorElements: 320, UsefulOperations: 6}, s.Functions["daxpy"].Counters)
}
