package expand

// This file merges the blends that nested conditions leave on one variable. With
// a single one left, the operation can write the variable's own register:
//
//	t = blend s, x on p
//	u = blend t, s on q    =>    u = blend s, x on p & !q

import "github.com/weft/weft/pdg"

// blend edits v, or returns its replacement.
func (e *expander) blend(v *pdg.Value) *pdg.Value {
	for {
		old, x, on := v.Args[0], v.Args[1], v.Lanes()
		isBlendOf := func(w, base *pdg.Value) bool {
			return w.Op == pdg.Blend && w.Args[0] == base && w.Lanes().Length == on.Length
		}
		isSelect := x.Op == pdg.Select && x.Type.IsVector() && x.Args[0].Type.IsVector()
		switch {
		case x == old || on.Mask.IsInt(0):
			return old
		case isBlendOf(x, old):
			v.Args[1], v.Args[2] = x.Args[1], e.mask(on.Mask, x.Lanes().Mask, true)
		case isBlendOf(old, x):
			v.Args[0], v.Args[1], v.Args[2] = x, old.Args[1], e.mask(old.Lanes().Mask, on.Mask, false)
		case isSelect && x.Args[2] == old:
			v.Args[1], v.Args[2] = x.Args[1], e.mask(on.Mask, x.Args[0], true)
		case isSelect && x.Args[1] == old:
			v.Args[1], v.Args[2] = x.Args[2], e.mask(on.Mask, x.Args[0], false)
		default:
			return nil
		}
	}
}

type maskKey struct {
	in   *pdg.Loop
	pred *pdg.Pred
	p, q *pdg.Value
	set  bool
}

// mask returns the lanes of p in which q is set, or in which it is clear.
func (e *expander) mask(p, q *pdg.Value, set bool) *pdg.Value {
	switch {
	case set && (p == q || p.IsInt(1) || q.Op == pdg.And && (q.Args[0] == p || q.Args[1] == p)):
		return q
	case set && q.IsInt(1):
		return p
	}
	key := maskKey{e.In, e.Pred, p, q, set}
	if e.masks[key] == nil {
		if !set {
			q = e.Vector(pdg.Not, pdg.Mask, e.allLanes(), q)
		}
		if !p.IsInt(1) {
			q = e.Vector(pdg.And, pdg.Mask, e.allLanes(), p, q)
		}
		e.masks[key] = q
	}
	return e.masks[key]
}
