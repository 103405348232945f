package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// This file fuses two nested tests that bound one value from both sides, where it
// makes no difference which of them fails. [Simplify] then needs one comparison.
//
//	a = lt 64, x                           a = lt 64, x
//	b = lt x, 91     if a           =>     b = lt x, 91
//	...              if a&b                c = and a, b
//	...              if !a | a&!b          ...            if c
//	                                       ...            if !c

// A limit is a strict comparison of x with a constant.
type limit struct {
	x     *pdg.Value
	c     int64
	upper bool // it says x < c rather than c < x
}

func limitOf(cond *pdg.Value) (limit, bool) {
	if cond.Op != pdg.Lt && cond.Op != pdg.LtU || !cond.Args[0].Type.IsInt() {
		return limit{}, false
	}
	if c, ok := cond.Args[1].Int(); ok {
		return limit{cond.Args[0], c, true}, true
	}
	c, ok := cond.Args[0].Int()
	return limit{cond.Args[1], c, false}, ok
}

// rangeRules turns a lower and an upper limit on one value into one unsigned comparison.
func (s *simplifier) rangeRules(v, a, b *pdg.Value) *pdg.Value {
	low, isLimit := limitOf(a)
	high, isOther := limitOf(b)
	if low.upper {
		low, high = high, low
	}
	if !isLimit || !isOther || a.Op != b.Op || low.x != high.x || low.upper || !high.upper || a.Op == pdg.LtU && (low.c < 0 || high.c < 0) {
		return nil
	}
	switch x := low.x; {
	case v.Op == pdg.And && low.c < high.c:
		return s.withInt(pdg.LtU, s.withInt(pdg.Add, x, -low.c-1), high.c-low.c-1)
	case v.Op == pdg.Or && high.c <= low.c:
		return s.op(pdg.LtU, s.like(x, low.c-high.c), s.withInt(pdg.Add, x, -high.c))
	}
	return nil
}

// insideArm returns the arm of the test of inner that, with the test around it,
// confines a value to a range. Tests of counters stay as loop analysis knows them.
func insideArm(inner fork) (arm int, ok bool) {
	outer := inner.parent
	if outer.Cond == nil {
		return 0, false
	}
	first, isLimit := limitOf(outer.Cond)
	second, isOther := limitOf(inner.cond)
	if first.upper == (outer.Arm == 1) != second.upper {
		arm = 1
	}
	return arm, isLimit && isOther && first.x == second.x && outer.Cond.Op == inner.cond.Op && first.x.Op != pdg.Carried
}

// A role is one use of a predicate: as a term of a join, as the gate of an operand
// of a phi, or by an item or a test.
type role struct {
	join, under *pdg.Pred
	user, arg   *pdg.Value
}

func rolesIn(l *pdg.Loop, o *outline) map[*pdg.Pred][]role {
	roles := map[*pdg.Pred][]role{l.Continue: {{user: l.Item}}}
	for _, v := range l.Items {
		roles[v.Pred] = append(roles[v.Pred], role{user: v})
		for i, gate := range v.Gates {
			roles[gate] = append(roles[gate], role{user: v, arg: v.Args[i]})
		}
	}
	for p := range o.first.All {
		for _, term := range p.Terms {
			roles[term] = append(roles[term], role{join: p})
		}
	}
	for test := range o.starts {
		roles[test.parent] = append(roles[test.parent], role{user: test.cond, under: test.parent})
	}
	return roles
}

func fuseRanges(f *pdg.Func, l *pdg.Loop) {
	var candidates []*pdg.Value
	for _, v := range l.Items {
		if _, ok := insideArm(fork{v.Pred, v}); ok {
			candidates = append(candidates, v)
		}
	}
	if candidates == nil {
		return
	}
	o := newOutline(l)
	roles := rolesIn(l, o)
	fused := map[*pdg.Value]int{} // the inside arm of each inner condition
	for _, cond := range candidates {
		outer := cond.Pred
		arm, _ := insideArm(fork{outer, cond})
		_, tested := o.starts[fork{outer, cond}]
		onlyTests := !slices.ContainsFunc(roles[outer], func(r role) bool { return r.user != cond })
		_, chained := fused[outer.Cond]
		if tested && onlyTests && !chained && slices.Equal(roles[f.Test(outer.Parent, outer.Cond, 1-outer.Arm)], roles[f.Test(outer, cond, 1-arm)]) &&
			f.AllowAt(cond, "range") {
			fused[cond] = arm
		}
	}
	if len(fused) > 0 {
		applyFusions(f, l, fused)
	}
}

func applyFusions(f *pdg.Func, l *pdg.Loop, fused map[*pdg.Value]int) {
	preds, b := f.NewPredMap(f.True, (*pdg.Value).Source), f.Builder(l)
	holding := func(cond *pdg.Value, arm int) *pdg.Value {
		if arm == 0 {
			return b.Emit(pdg.Not, pdg.Bool, cond)
		}
		return cond
	}
	for _, v := range l.Items {
		arm, ok := fused[v]
		if !ok {
			v.SetPred(preds.Of(v.Pred))
			v.MapGates(preds.Of, f.False)
			b.Keep(v)
			continue
		}
		outer := v.Pred
		v.Pred = preds.Of(outer.Parent)
		b.At(v).Keep(v)
		inside := b.Emit(pdg.And, pdg.Bool, holding(outer.Cond, outer.Arm), holding(v, arm))
		preds.Set(f.Test(outer, v, arm), f.If(v.Pred, inside))
		preds.Set(f.Test(outer, v, 1-arm), f.False)
		preds.Set(f.Test(outer.Parent, outer.Cond, 1-outer.Arm), f.Unless(v.Pred, inside))
	}
	b.While(preds.Of(l.Continue))
}
