package loop

import (
	"math"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/bound"
	"github.com/weft/weft/pdg/depend"
)

const (
	maxUnwinding   = 16
	maxUnwoundSize = 160
	// unwindingGain is what a larger factor must gain, since short runs pay for it.
	unwindingGain = 1.1
)

// Unwind is [Unroll] for a microcoded machine, whose loops will be pipelined. The
// pipeliner unwinds them too, but keeps every test and every step of a sum, so this
// is for the loops that those would hold back.
func Unwind(f *pdg.Func, m *isa.Machine) {
	deps, room := depend.New(f, alias.New(f)), growth(bound.Room(m, f))
	loops := slices.DeleteFunc(slices.Collect(f.Body.Nest())[1:], func(l *pdg.Loop) bool { return len(l.Inner()) > 0 })
	slices.SortStableFunc(loops, func(a, b *pdg.Loop) int { return depth(b) - depth(a) })
	plans := map[*pdg.Loop]unrolling{}
	for _, l := range loops {
		if _, ok := canUnroll(deps.Affine, l, maxUnwoundSize); !ok {
			continue
		}
		if b := bound.New(m, deps, l); b != nil {
			factor := unwinding(b, min(maxUnwinding, min(maxUnwoundSize, int(room))/b.Size(), mostCopies(deps.Affine, l)))
			if factor > 1 && room.take(factor*b.Size()) && f.AllowAt(l.Item, "unroll") {
				plans[l] = planUnrolling(deps.Affine, l, factor)
			}
		}
	}
	unroll(f, plans)
}

func depth(l *pdg.Loop) (n int) {
	for ; l != nil; l = l.Parent() {
		n++
	}
	return n
}

// mostCopies leaves a loop of known length enough trips to fill a pipeline.
func mostCopies(a *affine.Analysis, l *pdg.Loop) int {
	const leastTrips = 4
	if trips, known := a.Trips(l); known {
		return int(min(trips/leastTrips, maxUnwinding))
	}
	return maxUnwinding
}

// unwinding returns the power of two, up to most, by which to unroll.
func unwinding(b *bound.Loop, most int) int {
	factor, best := 1, max(b.Resource(bound.Times(1)), float64(max(b.Recurrence, b.Reduction)), 1.0/maxUnwinding)
	for n := 2; n <= most; n *= 2 {
		interval := max(math.Ceil(b.Resource(bound.Times(n))), float64(max(n*b.Recurrence, b.Reduction, 1)))
		if each := interval / float64(n); each*unwindingGain < best {
			factor, best = n, each
		}
	}
	return factor
}
