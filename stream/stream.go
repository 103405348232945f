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
	"fmt"
	"slices"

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
	translate := func(b *pdg.Builder, l *pdg.Loop) {
		t := translator{
			f: f, machine: m, b: b, loop: l, forms: affine.New(f), counters: counters,
			processors: int64(l.Plan.Level.Sharers(m)), processor: numbers[l],
		}
		t.translate()
	}
	f.RewriteLoops(func(l *pdg.Loop) bool { return l.Plan.Stream }, translate)
	counters.Done()
	counters = affine.NewCounters(f)
	f.RewriteLoops(func(l *pdg.Loop) bool { return l.Plan.Stream && isSpread(l) }, translate)
	counters.Done()
}

type translator struct {
	f          *pdg.Func
	machine    *isa.Machine
	b          *pdg.Builder
	loop       *pdg.Loop
	forms      *affine.Analysis
	counters   *affine.Counters
	processors int64 // that share the loop

	processor *pdg.Value
	id        *pdg.Value // its number among them
	base      *pdg.Value // the bytes of each mailbox that belong to lower clusters
	working   *pdg.Pred  // this processor has some iterations
}

func (t *translator) translate() {
	f, b, l := t.f, t.b, t.loop
	cycles := cycle.Classify(f, l, t.forms)
	if slices.ContainsFunc(cycles, func(c *cycle.Cycle) bool { return c.Kind == cycle.Recurrence || c.Kind > cycle.Selection }) {
		panic(fmt.Sprintf("the streamed loop at %v has a recurrence", l.Item.Pos))
	}
	trips := t.forms.Count(l).Trips(b, t.counters.Value)
	if t.base = b.Int(0); isSpread(l) && len(l.Exits) > 0 {
		t.base = b.Binary(pdg.Mul, b.Emit(pdg.Processor, pdg.I64), b.Int(cellSize))
	}
	if l.Plan.Critical {
		t.lock()
	}
	alone, around := t.processor == nil, b.Pred // in a region of its own
	if alone {
		t.processor = b.Emit(pdg.RegionBegin, pdg.I64, f.Bool(true))
		t.processor.Bits = uint64(l.Plan.Level)
	}
	t.id = t.member()
	postambles := t.takeAmbles(pdg.Postamble)
	b.Keep(t.takeAmbles(pdg.Preamble)...)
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
	b.Keep(postambles...)
	results := t.publish(cycles, exits, iteration, trips)
	if b.Pred = around; alone {
		b.Emit(pdg.RegionEnd, pdg.Void, t.processor)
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
	if t.loop.Plan.Cyclic || t.loop.Plan.SelfScheduled {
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
	if l.Plan.SelfScheduled {
		iteration.Args[1] = t.draw(b)
	} else {
		iteration.Args[1] = b.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, iteration, b.Int(step))
	}
	b.While(f.If(f.True, b.Binary(pdg.Lt, iteration.Args[1], limit)))
	return iteration
}
