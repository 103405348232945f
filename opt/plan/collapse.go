package plan

import (
	"math"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
)

// This file makes one loop of two, where each run of the inner one takes up in memory
// just where the last left off. Short rows then fill whole vectors. The iterations
// keep their order, so no dependence stands in the way.
//
//	for i < m                      for k < m*n
//	  for j < n                      a[k] += b[k]
//	    a[i*n+j] += b[i*n+j]

// unknownRowFill is a guess at how full the vectors of a row of unknown length are. The
// trips that are guessed for such a row fill them exactly, so the collapsed loop is
// priced as that much shorter.
const unknownRowFill = 0.9

func (t *trial) canCollapse(outer *pdg.Loop) bool {
	loops := outer.Inner()
	if len(loops) != 1 || len(loops[0].Inner()) > 0 || !t.fixedIn(loops[0], outer) || isRange(outer) || isRange(loops[0]) {
		return false
	}
	inner, forms := loops[0], t.deps.Affine
	last, counted := forms.Last(inner)
	if !counted || t.exactCount(outer) == nil || !t.passesState(outer, inner) ||
		slices.ContainsFunc(outer.Items, func(v *pdg.Value) bool { return v != inner.Item && !v.Op.IsPure() }) {
		return false
	}
	return !slices.ContainsFunc(inner.Items, func(v *pdg.Value) bool {
		if !v.Op.IsMemory() {
			return false
		}
		address := forms.Of(v.Args[0])
		across, rest, linear := address.Split(outer.Item)
		along, _, linear2 := rest.Split(inner.Item)
		return !linear || !linear2 || across.VariesIn(outer) || !across.Equal(along.Mul(last.Plus(1)))
	})
}

// passesState reports whether the counters of both loops serve only for addresses, and
// whatever else outer carries goes straight into inner and straight back out.
func (t *trial) passesState(outer, inner *pdg.Loop) bool {
	needed, passed := &t.work().needed, 0
	for _, c := range t.about(inner).cycles {
		if c.Kind == cycle.Induction {
			if needed.Get(c.Carried) {
				return false
			}
			continue
		}
		held := c.Carried.Args[0]
		if held.Op != pdg.Carried || held.In != outer || held.Args[1].Loop != inner || held.Args[1].Args[0] != c.Next() {
			return false
		}
		passed++
	}
	for _, v := range outer.Carried {
		if needed.Get(v) {
			passed--
		}
	}
	isState := func(arg *pdg.Value) bool { return arg.Op == pdg.Carried && arg.In == outer && needed.Get(arg) }
	readsOuter := func(v *pdg.Value) bool { return v.Op != pdg.Carried && slices.ContainsFunc(v.Args, isState) }
	return passed == 0 && !slices.ContainsFunc(slices.Collect(outer.Values()), readsOuter) &&
		!slices.ContainsFunc(outer.Exits, func(exit *pdg.Value) bool { return exit.Args[0].Op != pdg.Exit || exit.Args[0].Loop != inner }) &&
		(inner.Item.Pred.IsTrue() || len(outer.Exits) == 0)
}

func (t *trial) collapse(outer *pdg.Loop) bool {
	f, forms, inner := t.f, t.deps.Affine, outer.Inner()[0]
	b := t.inPlaceOf(outer, inner)
	trips := product(b, forms.Count(outer).Trips(b, t.atom), forms.Count(inner).Trips(b, t.atom))
	body, number := openCounted(b, inner)
	body.In.Scopes, body.In.Hints.Short = outer.Scopes, false
	if _, known := trips.Int(); !known {
		body.In.Hints.Trips = int(math.Ceil(t.trips(outer) * t.trips(inner) * unknownRowFill))
	}

	cloner := body.Cloner()
	for p := inner.Item.Pred; p.Parent != nil; p = p.Parent {
		cloner.SetPred(p, f.True)
	}
	for _, v := range outer.Carried {
		cloner.Set(v, v.Args[0])
	}
	cloner.Items(outer.Items[:slices.Index(outer.Items, inner.Item)]...)
	for _, v := range inner.Carried {
		carried := f.NewCarried(body.In, cloner.Value(v.Args[0]))
		carried.Name = v.Name
		cloner.Set(v, carried)
	}
	atom := func(atom *pdg.Value) *pdg.Value {
		if atom == inner.Item {
			return number
		}
		return cloner.Value(t.atom(atom))
	}
	for _, v := range inner.Items {
		var address *pdg.Value
		if v.Op.IsMemory() {
			body.Pred, body.Pos = cloner.Pred(v.Pred), v.Pos
			address = affine.ExpandAddress(body, forms.Of(v.Args[0]).Substitute(outer.Item, nil), forms.Root(v.Args[0]), atom)
		}
		if cloner.Items(v); address != nil && !body.Pred.IsFalse() {
			cloner.Value(v).Args[0] = address
		}
	}
	for _, v := range inner.Carried {
		cloner.Value(v).Args[1] = cloner.Value(v.Args[1])
	}
	body.Pos = inner.Item.Pos
	closeCounted(body, number, trips)
	replace(outer, b.Items)
	for _, exit := range outer.Exits {
		exit.ReplaceWith(f.NewExit(body.In, cloner.Value(exit.Args[0].Args[0])))
	}
	t.did(outer, pdg.Collapsed, "collapsed into one loop with the loop at line %d", inner.Item.Pos.Line).With = []pdg.Pos{inner.Item.Pos}
	t.changed()
	return true
}
