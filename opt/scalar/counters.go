package scalar

import (
	"math/bits"

	"github.com/weft/weft/pdg"
)

// studyCarried learns what it can about a carried integer before its loop is
// visited. What holds of its first value, and is tested of each next one, holds of
// it. A counter that cannot wrap also stays on one side of where it starts.
func (s *simplifier) studyCarried(v *pdg.Value) {
	if v.Type != pdg.I32 && v.Type != pdg.I64 {
		return
	}
	first, next := s.boundsAt(v.Args[0]), v.Args[1].Source()
	r := anyOf(v.Type)
	if order, limit := s.lastTest(v.In, next); limit != nil {
		r = first.union(order.narrow(r, s.boundsAt(limit)))
		always := &fact{v.In, s.f.True, order | s.order(v.Args[0], limit), limit, nil}
		s.note(v).facts = always
	}
	if next.Op == pdg.Add && next.Args[0].Source() == v {
		if step, constant := next.Args[1].Source().Int(); constant {
			r = counterBounds(next, step, first, r)
		}
	}
	s.setBounds(v, r)
}

// counterBounds narrows r, the bounds of a counter whose next value adds step.
func counterBounds(next *pdg.Value, step int64, first, r bounds) bounds {
	_, exact := arithmeticBounds(pdg.Add, next.Type, between(first.lo, r.hi), exactly(step))
	switch noWrap := next.Has(pdg.NoSignedWrap); {
	case step > 0 && (exact || noWrap):
		r.lo = first.lo
	case step < 0 && noWrap:
		r.hi = first.hi
	}
	r.ones = next.Type.Elem().Wrap(allBits << min(first.trailingZeros(), bits.TrailingZeros64(uint64(step))))
	return r.tight()
}

// lastTest returns the order in which next stands to an invariant limit whenever l
// continues, or a nil limit.
func (s *simplifier) lastTest(l *pdg.Loop, next *pdg.Value) (order ordering, limit *pdg.Value) {
	if l.Continue.Cond == nil {
		return 0, nil
	}
	cond := l.Continue.Cond.Source()
	if !cond.Op.IsComparison() {
		return 0, nil
	}
	order, x, y := outcomes(cond.Op, l.Continue.Arm == 1), cond.Args[0].Source(), cond.Args[1].Source()
	if y == next {
		order, x, y = order.swapped(), y, x
	}
	if x != next || l.Defines(y) {
		return 0, nil
	}
	return order, y
}
