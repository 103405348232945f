// Package stream translates the loops that the planner marked for processors.
//
// [Translate] gives each processor a share of the iterations and brackets the
// loop with weak markers:
//
//	loop                           id = regionbegin
//	  i = carried 0, i+1           lo, hi = id's share of n
//	  s = carried s0, s+a[i]       loop                      if lo < hi
//	while i+1 < n                    i = carried lo, i+1
//	                                 s = carried 0, s+a[i]
//	                               while i+1 < hi
//	                               store partial[id], s
//	                               regionend
//	                               s0 + partial[0] + ... + partial[3]
//
// Shares and the order of partial results are fixed, so every run gives the same
// answer. Loops that run one after another share a region; see expand.go.
// Scalar optimization then moves values freely across the markers, and [Repair]
// finally makes each region a function that all processors call.
package stream

import (
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
)

// Translate multistreams the marked loops of f, which are counted and carry only
// inductions, reductions and selections.
func Translate(f *pdg.Func, m *isa.Machine) {
	numbers := expand(f)
	counters := affine.NewCounters(f)
	defer counters.Done()
	f.RewriteLoops(func(l *pdg.Loop) bool { return l.Plan.Stream }, func(b *pdg.Builder, l *pdg.Loop) {
		t := translator{f: f, b: b, loop: l, forms: affine.New(f), counters: counters, processors: int64(m.Processors), id: numbers[l]}
		t.translate()
	})
}

type translator struct {
	f          *pdg.Func
	b          *pdg.Builder
	loop       *pdg.Loop
	forms      *affine.Analysis
	counters   *affine.Counters
	processors int64

	id      *pdg.Value
	working *pdg.Pred // this processor has some iterations
}

func (t *translator) translate() {
	f, b, l := t.f, t.b, t.loop
	cycles := cycle.Classify(f, l, t.forms)
	trips := t.forms.Count(l).Trips(b, t.counters.Value)
	alone := t.id == nil // in a region of its own
	if alone {
		t.id = b.Emit(pdg.RegionBegin, pdg.I64, f.Bool(true))
	}
	first, limit, step := t.share(trips)
	t.working = b.Pred
	if n, fixed := trips.Int(); !fixed || n < t.processors*t.processors {
		t.working = f.If(b.Pred, b.Binary(pdg.Lt, first, limit))
	}
	iteration := t.renumber(first, limit, step)

	exits := l.Exits
	l.Exits = nil
	l.Item.SetPred(t.working)
	b.Keep(l.Item)
	results := t.publish(cycles, exits, iteration, trips)
	if alone {
		b.Emit(pdg.RegionEnd, pdg.Void, t.id)
	} else if len(exits) > 0 {
		b.Emit(pdg.Barrier, pdg.Void) // and then every processor combines the parts
	}
	for i, exit := range exits {
		exit.ReplaceWith(results[i]())
	}
	f.RemoveCopiesIn(l)
}

// share returns this processor's first iteration, its limit and its step.
func (t *translator) share(trips *pdg.Value) (first, limit *pdg.Value, step int64) {
	b := t.b
	if t.loop.Plan.Cyclic {
		return t.id, trips, t.processors
	}
	block := b.Binary(pdg.DivU, b.Binary(pdg.Add, trips, b.Int(t.processors-1)), b.Int(t.processors))
	first = b.OpWith(pdg.NoSignedWrap, pdg.Mul, pdg.I64, t.id, block)
	limit = b.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, first, block)
	if n, fixed := trips.Int(); !fixed || n%t.processors != 0 {
		limit = b.Binary(pdg.Min, limit, trips)
	}
	return first, limit, 1
}

// renumber makes the loop run over a share of its iterations, and computes its
// inductions from the number of the iteration, which it returns.
func (t *translator) renumber(first, limit *pdg.Value, step int64) *pdg.Value {
	f, l := t.f, t.loop
	iteration := f.NewCarried(l, first)
	t.forms.Restate(l, iteration, t.counters.Value)
	b := f.Builder(l)
	b.Pos, b.Items = l.Item.Pos, l.Items
	iteration.Args[1] = b.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, iteration, b.Int(step))
	b.While(f.If(f.True, b.Binary(pdg.Lt, iteration.Args[1], limit)))
	return iteration
}
