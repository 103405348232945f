package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/depend"
)

// This file swaps a loop with the one inside it. Vectors need no such swap, as
// any loop can have the lanes; the gain is in what stays in registers across the
// new inner loop, and in starting the processors once. What the outer loop
// computed ahead of the inner one moves inside both.
//
//	for k                          for j
//	  t = a[k]                       for k
//	  for j                            t = a[k]
//	    c[j] += t * b[k][j]            c[j] += t * b[k][j]

func (t *trial) canInterchange(outer *pdg.Loop) bool {
	loops := outer.Inner()
	if len(loops) != 1 || !t.countsOnly(outer) || !t.countsOnly(loops[0]) || !t.fixedIn(loops[0], outer) {
		return false
	}
	at := slices.Index(outer.Items, loops[0].Item)
	return !slices.ContainsFunc(outer.Items, func(v *pdg.Value) bool { return isStore(v) || v.Op == pdg.Call }) &&
		!slices.ContainsFunc(outer.Items[at+1:], func(v *pdg.Value) bool { return !v.Op.IsPure() })
}

// allowsInterchange checks that no dependence goes forward in the outer loop and
// more than slack iterations back in the inner one, and that the loads ahead of the
// inner loop can be repeated.
func (t *trial) allowsInterchange(outer, inner *pdg.Loop, slack int64) bool {
	refs, _ := depend.References(outer)
	var needs []depend.Condition
	absent := func(q depend.Query) bool {
		q.Loop, q.Assume = outer, true
		meets, provided := t.deps.Meets(q)
		needs = depend.Conjoin(needs, provided...)
		return !meets
	}
	for _, from := range refs {
		for _, to := range refs {
			q := depend.Query{From: from, To: to}
			switch {
			case !isStore(from) && !isStore(to) || t.aliases.Distinct(from, to, outer):
				continue
			case from.In != outer && to.In != outer:
				q.Inner = []depend.Order{{Loop: inner, Sign: -1}}
				if q.To = t.lagging(to, slack); q.To == nil {
					return false
				}
			case !absent(depend.Query{From: from, To: to, Same: true}):
				return false
			}
			if !absent(q) {
				return false
			}
		}
	}
	return t.require(needs, outer)
}

func (t *trial) interchange(outer *pdg.Loop) bool {
	inner := outer.Inner()[0]
	if !t.allowsInterchange(outer, inner, 0) {
		return false
	}
	b := t.inPlaceOf(outer, inner)
	outerTrips, innerTrips := t.deps.Affine.Count(outer).Trips(b, t.atom), t.deps.Affine.Count(inner).Trips(b, t.atom)

	newOuter, innerNumber := openCounted(b, inner)
	newInner, outerNumber := openCounted(newOuter, outer)
	newOuter.In.Scopes = outer.Scopes
	t.restate(inner, innerNumber)
	t.restate(outer, outerNumber)

	copyNest(newInner, outer, inner)
	closeCounted(newInner, outerNumber, outerTrips)
	closeCounted(newOuter, innerNumber, innerTrips)
	replace(outer, b.Items)
	t.did(outer, pdg.Interchanged, "interchanged with the loop at line %d", inner.Item.Pos.Line).With = []pdg.Pos{inner.Item.Pos}
	t.changed()
	return true
}

// copyNest appends one iteration of inner, after what outer computes ahead of it.
func copyNest(b *pdg.Builder, outer, inner *pdg.Loop) {
	cloner := b.Cloner()
	for p := inner.Item.Pred; p.Parent != nil; p = p.Parent {
		cloner.SetPred(p, b.F.True)
	}
	cloner.Items(outer.Items[:slices.Index(outer.Items, inner.Item)]...)
	cloner.Items(inner.Items...)
}

// inPlaceOf returns a builder for what replaces a perfect nest. It runs only if inner would.
func (t *trial) inPlaceOf(outer, inner *pdg.Loop) *pdg.Builder {
	b := t.f.Builder(outer.Parent()).At(outer.Item)
	b.Pred = t.f.NewPredMap(b.Pred, same).Of(inner.Item.Pred)
	return b
}
