package plan

// This file plans for a microcoded machine, which has neither lanes nor processors
// but wants many independent operations in its inner loops. It gets them from the
// run-time tests of a trial, and from loop quantization: each loop of a nest is
// unrolled a few times and the copies are jammed, so that a trip of the innermost
// runs a box of iterations.
//
//	for i, for j                   for i by 4, for j by 4
//	  for k                          for k
//	    s += a[i][k] * b[k][j]         8 loads, 16 products, 16 sums

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/bound"
	"github.com/weft/weft/pdg/depend"
	"github.com/weft/weft/pdg/vary"
)

const (
	maxQuantizedDepth = 3    // of a nest that is planned whole
	maxQuantum        = 8    // iterations of one loop in a box
	quantumGain       = 1.25 // that each doubling must bring
	fallbackShare     = 4    // a fallback is hardly pipelined, so it takes this much less room
)

// quantized returns the version of the nest at l that is to replace it, or nil.
func (p *planner) quantized(l *pdg.Loop, m mode) *trial {
	if hopeless(l, maxNestSize) != nil || height(l) > maxQuantizedDepth || p.room < sizeOf(l)/fallbackShare {
		return nil
	}
	t := p.prepared(l, m, nil)
	loops := t.box.Inner()
	if len(loops) == 0 {
		return nil
	}
	if len(l.Inner()) == 0 {
		return t.splitAtCrossing(loops[0])
	}
	if copies := t.quantum(loops[0]); copies > 1 {
		if jammed, counterpart := t.fork(); jammed.jam(counterpart(loops[0].Item).Loop, copies) {
			return jammed
		}
	}
	if len(t.tests) == 0 {
		return nil
	}
	return t
}

// splitAtCrossing returns a version of an innermost loop whose references meet only
// in one iteration, as in a[i][j] |= a[i][k], in ranges that carry nothing; or else t.
func (t *trial) splitAtCrossing(l *pdg.Loop) *trial {
	const copies = 2
	if t.about(l).summary.Independent() || t.room < copies*sizeOf(l) || !t.canSplit(l) {
		return t
	}
	ranges, counterpart := t.fork()
	if !ranges.split(counterpart(l.Item).Loop) ||
		slices.ContainsFunc(ranges.box.Inner(), func(r *pdg.Loop) bool { return !ranges.about(r).summary.Independent() }) {
		return t
	}
	t.room -= copies * sizeOf(l)
	return ranges
}

func height(l *pdg.Loop) (n int) {
	for _, inner := range l.Inner() {
		n = max(n, height(inner))
	}
	return n + 1
}

func sizeOf(l *pdg.Loop) int { return len(slices.Collect(l.Values())) }

// quantum returns how many iterations of l are best run side by side.
func (t *trial) quantum(l *pdg.Loop) int {
	shape := t.jamShape(l, 2)
	if shape == nil {
		return 1
	}
	// The first inner loop is the one that matters: any others take its leftovers.
	inner := l
	for len(inner.Inner()) > 0 {
		inner = slices.MaxFunc(inner.Inner(), func(a, b *pdg.Loop) int { return sizeOf(a) - sizeOf(b) })
	}
	independent := inner.Plan.Independent
	inner.Plan.Independent = t.about(inner).summary.Independent() // as its own trial will find
	b := bound.New(t.prices.m, t.deps, inner)
	if inner.Plan.Independent = independent; b == nil {
		return 1
	}
	each := func(copies int) float64 {
		resource := b.Resource(func(v *pdg.Value) int { return copiesIn(shape, v, copies) })
		return max(resource, float64(b.Recurrence), leastInterval) / float64(copies)
	}
	copies := 1
	for next := 2; next <= maxQuantum && each(next)*quantumGain < each(copies); next *= 2 {
		if next*b.Size() > t.room || t.trips(l) < float64(2*next) || !t.hasScalarsFor(inner, shape, next) {
			break
		}
		copies = next
	}
	t.room -= (copies - 1) * b.Size()
	return copies
}

// leastInterval is taken for the time of an iteration that nothing holds back.
const leastInterval = 0.25

func copiesIn(shape *vary.Analysis, v *pdg.Value, copies int) int {
	if shape.Varies(v) {
		return copies
	}
	return 1
}

// hasScalarsFor reports whether what the copies of an inner loop carry and load
// takes at most half of the smallest class of registers.
func (t *trial) hasScalarsFor(inner *pdg.Loop, shape *vary.Analysis, copies int) bool {
	held := 0
	for v := range inner.Values() {
		if v.Op == pdg.Carried || v.Op == pdg.Load {
			held += copiesIn(shape, v, copies)
		}
	}
	for _, c := range t.prices.m.Classes {
		if 2*held > len(c.Allocatable) {
			return false
		}
	}
	return true
}

// markIndependent tells the pipeliner which innermost loops carry nothing through memory.
func (t *trial) markIndependent() {
	const flattened = 32 // a loop of so few trips is better unrolled, which a plan prevents
	for _, step := range t.steps {
		t.f.Remark(step)
	}
	for _, l := range t.box.Inner() {
		trips, known := t.deps.Affine.Trips(l)
		if s := t.about(l).summary; len(l.Inner()) == 0 && s.Independent() && (!known || trips > flattened) && !mayRotate(l) {
			l.Plan.Independent, t.tests = true, depend.Conjoin(t.tests, s.Provided...)
		}
	}
	if t.own.Done(); len(t.tests) > 0 {
		t.room -= sizeOf(t.box) / fallbackShare
	}
}

// mayRotate reports whether l works after its test. Rotation would then move
// references into the iteration before their own.
func mayRotate(l *pdg.Loop) bool {
	return slices.ContainsFunc(l.Items, func(v *pdg.Value) bool {
		return v.Op.IsMemory() && !v.Pred.IsTrue() && v.Pred.Common(l.Continue).Depth() > 0
	})
}
