package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file splits the iterations of a loop into ranges, at the one where two
// references pass each other or a test of the counter changes. Within a range the
// dependence is gone, or the test is fixed.
//
//	for i < n                      for i < min(m, n):  a[i] += a[m]
//	  a[i] += a[m]                 if m < n:           a[m] += a[m]
//	                               for m < i < n:      a[i] += a[m]

// maxSplitSize bounds the values in a loop that is copied for each range.
const maxSplitSize = 250

// A cut is where a loop is split: before iteration at, or at/2 rounded down.
type cut struct {
	at       affine.Poly
	halved   bool
	isolates bool // that iteration is a range by itself
	// test, if not nil, has these outcomes in the ranges.
	test     *pdg.Value
	outcomes []bool
}

func (t *trial) canSplit(l *pdg.Loop) bool { return t.findCut(l) != nil }

func (t *trial) findCut(l *pdg.Loop) *cut {
	if t.exactCount(l) == nil || isRange(l) || t.trips(l) < 2*minSafeLength || !isSmall(l, maxSplitSize) ||
		t.about(l).summary.Opaque != nil {
		return nil
	}
	carried := t.about(l).summary.Carried
	for _, d := range carried {
		if c := t.crossing(l, d); c != nil {
			return c
		}
	}
	tested := pdg.PredSet{}.Add(l.Continue)
	for _, v := range l.Items {
		for cond := range tested.Conds(v.Pred) {
			if c := t.turningPoint(l, cond); c != nil && (!c.isolates || len(carried) > 0) {
				return c
			}
		}
	}
	return nil
}

// line writes p as first + step*k, if both can be computed before l.
func line(p affine.Poly, l *pdg.Loop) (first, step affine.Poly, ok bool) {
	step, first, ok = p.Split(l.Item)
	unknown := func(atom *pdg.Value) bool { return !affine.Available(atom, l.Parent(), l.Item.Pred) }
	return first, step, ok && !first.VariesIn(l) && !step.VariesIn(l) && !first.Uses(unknown) && !step.Uses(unknown)
}

// crossing returns the cut at which the references of d pass, if one stays put or
// they move towards each other at one speed.
func (t *trial) crossing(l *pdg.Loop, d depend.Dependence) *cut {
	from, to := t.deps.Affine.Of(d.From.Args[0]), t.deps.Affine.Of(d.To.Args[0])
	gap, closing, ok := line(from.Sub(to), l)
	if !ok || len(closing) != 1 {
		return nil
	}
	speed := from.Slope(l.Item)
	switch {
	case len(speed) == 0 || speed.Equal(closing):
		if at, ok := gap.Scale(-1).Over(closing[0]); ok {
			return &cut{at: at, isolates: true}
		}
	case speed.Scale(2).Equal(closing):
		if twice, ok := gap.Scale(-1).Over(speed[0]); ok {
			return &cut{at: twice.Plus(2), halved: true}
		}
	}
	return nil
}

// turningPoint returns the cut at which a comparison of the counter changes.
func (t *trial) turningPoint(l *pdg.Loop, test *pdg.Value) *cut {
	forms := t.deps.Affine
	if test.In != l || !slices.Contains([]pdg.Op{pdg.Eq, pdg.Ne, pdg.Lt, pdg.Le}, test.Op) || test.Args[0].Type != pdg.I32 {
		return nil
	}
	gap, slope, ok := line(forms.Of(test.Args[1]).Sub(forms.Of(test.Args[0])), l)
	step, fixed := slope.Constant()
	if !ok || !fixed || step != 1 && step != -1 {
		return nil
	}
	c := &cut{at: gap.Scale(-step), test: test} // where the operands are equal
	switch equal := test.Op == pdg.Eq; {
	case equal || test.Op == pdg.Ne:
		c.isolates, c.outcomes = true, []bool{!equal, equal, !equal}
	case (test.Op == pdg.Le) == (step < 0): // that iteration goes with the earlier ones
		c.at = c.at.Plus(1)
		fallthrough
	default:
		c.outcomes = []bool{step < 0, step > 0}
	}
	return c
}

func (t *trial) split(l *pdg.Loop) bool {
	c := t.findCut(l)
	if c == nil {
		return false
	}
	f, b := t.f, t.f.Builder(l.Parent()).At(l.Item)
	trips, likely := t.deps.Affine.Count(l).Trips(b, t.atom), t.trips(l)/2
	inside := t.isWithin(l, c)
	at := affine.Expand(b, c.at, t.atom)
	if c.halved {
		at = b.Binary(pdg.Shr, at, b.Int(1))
	}
	s := splitter{b: b, cut: c, template: t.template(l), results: make([]*pdg.Value, len(l.Exits))}
	s.state = s.firsts()
	for i, exit := range l.Exits {
		s.results[i] = f.Undef(exit.Type)
	}
	clamp := func(op pdg.Op, limit *pdg.Value) *pdg.Value {
		if inside {
			return at
		}
		return b.Binary(op, at, limit)
	}
	end := clamp(pdg.Min, trips)
	s.piece(b.Binary(pdg.Lt, b.Int(0), end), b.Int(0), end, likely)
	if c.isolates {
		s.piece(b.Binary(pdg.Or, f.Bool(inside), b.Binary(pdg.LtU, at, trips)), at, b.Int(1), 1)
		at = sum(b, at, b.Int(1))
	}
	start := clamp(pdg.Max, b.Int(0))
	left := difference(b, trips, start)
	s.piece(b.Binary(pdg.Lt, b.Int(0), left), start, left, likely)

	replace(l, b.Items)
	for i, exit := range l.Exits {
		exit.ReplaceWith(s.results[i])
	}
	t.did(l, pdg.Split, "split into ranges of iterations")
	t.changed()
	return true
}

// isWithin reports whether a cut is known to be at one of the iterations of l.
func (t *trial) isWithin(l *pdg.Loop, c *cut) bool {
	forms := t.deps.Affine
	last, counted := forms.Last(l)
	known := forms.Facts(l.Parent(), l.Item.Pred)
	return counted && !c.halved && forms.Proves(known, c.at) && forms.Proves(known, last.Sub(c.at))
}

// A splitter emits the ranges of a loop in order.
type splitter struct {
	template
	b              *pdg.Builder
	cut            *cut
	done           int
	state, results []*pdg.Value
}

func (s *splitter) piece(runs, first, trips *pdg.Value, likely float64) {
	b, around := s.b, s.b.Pred
	s.done++
	if b.Pred = b.F.If(around, runs); b.Pred.IsFalse() {
		b.Pred = around
		return
	}
	if n, known := trips.Int(); known {
		likely = float64(n)
	}
	r, ran := s.run(b, first, trips, s.state, likely), b.Pred
	r.loop.Hints.Concurrent, r.loop.Hints.IgnoreVector = s.Hints.Concurrent, s.Hints.IgnoreVector
	r.loop.Plan.Fallback = trips.IsInt(1) && len(s.Inner()) == 0
	b.Pred = around
	for i, next := range r.state {
		s.state[i] = b.Where(ran, next, s.state[i])
	}
	for i, exit := range s.Exits {
		s.results[i] = b.Where(ran, r.exit(b.F, exit), s.results[i])
	}
	if test := s.cut.test; test != nil {
		r.Value(test).ReplaceWith(b.F.Bool(s.cut.outcomes[s.done-1]))
	}
}
