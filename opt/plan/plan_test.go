package plan_test

import (
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/opt/loop"
	"github.com/weft/weft/opt/plan"
	"github.com/weft/weft/opt/scalar"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/pdg/pdgtest"
	"github.com/weft/weft/stream"
	"github.com/weft/weft/vector"
)

// On a machine whose scalar unit is this slow, the planner takes every chance,
// even in the short loops of a random program.
func TestEagerPlansOnRandomPrograms(t *testing.T) {
	for _, length := range []int{8, 64} {
		machine, err := isa.Open("x1", "issue.period=64", fmt.Sprint("vector.length=", length))
		require.NoError(t, err)
		prepare := pdgtest.EachFunc(scalar.Tidy, scalar.FormSelects, scalar.Hoist, loop.Rotate, scalar.Clean)
		var marked atomic.Int64
		// Between marks and translation, a loop with preambles has no serial meaning to check.
		translate := pdgtest.EachFunc(func(f *pdg.Func) {
			plan.Mark(f, machine, plan.Options{Vector: true, Stream: true, Candidates: 12})
			for l := range f.Body.Nest() {
				if l.Plan.Vector || l.Plan.Stream {
					marked.Add(1)
				}
			}
			stream.Translate(f, machine)
			vector.Translate(f, machine)
		}, scalar.Clean)
		pdgtest.CheckRandom(t, 120, interp.Config{VectorLength: length, Processors: machine.Processors}, prepare, translate)
		require.Greater(t, marked.Load(), int64(20))
	}
}
