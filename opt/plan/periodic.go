package plan

import (
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file gives closed forms to the values that come round again: a sign or a flag
// that alternates, and a counter that starts over, as an index into a ring does.
//
//	s = carried s0, -s                         s = k is even ? s0 : -s0
//	j = carried j0, (j+1 == m ? 0 : j+1)       j = (j0 + k) % m       if 0 <= j0 < m

// closePeriodic replaces such a recurrence, and reports whether it was one.
func (t *trial) closePeriodic(b *pdg.Builder, c *cycle.Cycle) bool {
	l, v, next := c.Carried.In, c.Carried, c.Next()
	if alternates(v, next) {
		other := b.Copy(next, t.f.NewPredMap(t.f.True, same), func(arg *pdg.Value) *pdg.Value {
			if arg == v {
				return v.Args[0]
			}
			return arg
		})
		other.Pred = t.f.True
		even := b.Binary(pdg.Eq, b.Binary(pdg.And, b.Op(pdg.Convert, pdg.I32, t.own.Value(l.Item)), t.f.Int(pdg.I32, 1)), t.f.Int(pdg.I32, 0))
		v.ReplaceWith(b.Op(pdg.Select, v.Type, even, v.Args[0], other))
		return true
	}
	period := periodOf(v, next)
	if period == nil || t.keepsPeriods || l.Defines(period) || t.deps.Affine.Count(l) == nil {
		return false
	}
	first := t.deps.Affine.Of(v.Args[0])
	room := t.deps.Affine.Of(period).Sub(first).Plus(-1)
	if room.MayOverflow() && v.Type == pdg.I64 && len(first) > 0 || !t.ensure(l, first, room) {
		return false
	}
	wide := pdg.I64
	if v.Type == pdg.I32 && t.isNarrow(l) {
		wide = pdg.I32 // two numbers below 2^31 cannot overflow as unsigned
	}
	place := b.Binary(pdg.Add, b.Op(pdg.Convert, wide, v.Args[0]), b.Op(pdg.Convert, wide, t.own.Value(l.Item)))
	v.ReplaceWith(b.Op(pdg.Convert, v.Type, b.Binary(pdg.RemU, place, b.Op(pdg.Convert, wide, period))))
	t.divides = true
	return true
}

// counting returns a trial that leaves its periodic counters alone, if that is no dearer.
func (t *trial) counting() *trial {
	if !t.divides {
		return nil
	}
	other := t.prepared(t.original, t.mode, func(t *trial) bool { t.keepsPeriods = true; return true })
	if other.cycles() > t.cycles() {
		return nil
	}
	return other
}

// ensure proves that some polynomials are at least zero as l starts, or has that tested.
func (t *trial) ensure(l *pdg.Loop, polys ...affine.Poly) bool {
	var tests []depend.Condition
	for _, p := range polys {
		if !t.deps.Affine.Proves(t.deps.Affine.Facts(l.Parent(), l.Item.Pred), p) {
			tests = append(tests, depend.Condition{p})
		}
	}
	return t.require(tests, l.Parent())
}

// alternates reports whether next, done twice, gives v again.
func alternates(v, next *pdg.Value) bool {
	if next.In != v.In || len(next.Args) == 0 {
		return false
	}
	x, y := next.Args[0], next.Args[len(next.Args)-1]
	switch next.Op {
	case pdg.Neg, pdg.Not:
		return x == v
	case pdg.Xor:
		return x == v && !v.In.Defines(y)
	case pdg.Sub:
		return v.Type.IsInt() && y == v && !v.In.Defines(x)
	}
	return false
}

// periodOf returns m if next is v+1 below m and 0 at it, or else nil.
func periodOf(v, next *pdg.Value) *pdg.Value {
	isStep := func(x *pdg.Value) bool { return x.Op == pdg.Add && x.Args[0] == v && x.Args[1].IsInt(1) }
	if (next.Op == pdg.Rem || next.Op == pdg.RemU) && isStep(next.Args[0]) {
		return next.Args[1]
	}
	if next.Op != pdg.Select || !next.Args[0].Op.IsComparison() {
		return nil
	}
	test, then, otherwise := next.Args[0], next.Args[1], next.Args[2]
	x, y := test.Args[0], test.Args[1]
	switch op := test.Op; {
	case then.IsInt(0) && isStep(otherwise) && x == otherwise && op == pdg.Eq,
		otherwise.IsInt(0) && isStep(then) && x == then && (op == pdg.Ne || op == pdg.Lt || op == pdg.LtU):
		return y
	case then.IsInt(0) && isStep(otherwise) && y == otherwise && (op == pdg.Eq || op == pdg.Le || op == pdg.LeU):
		return x
	}
	return nil
}
