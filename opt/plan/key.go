package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file recognizes a search for an extremum that keeps only its place, and
// looks the value up again for each comparison, as pivoting does. The loop is
// made to carry the value too, which takes the load off the cycle.
//
//	p = carried p0, (t ? i : p)            m = carried |a[p0]|, (t ? |a[i]| : m)
//	t = |a[p]| < |a[i]|                    t = m < |a[i]|

func (t *trial) carryKeys() {
	for _, l := range t.loops() {
		if len(l.Inner()) == 0 && slices.ContainsFunc(l.Carried, t.carryKey) {
			t.changed()
		}
	}
}

func (t *trial) carryKey(place *pdg.Value) bool {
	l, next := place.In, place.Args[1]
	if next.Op != pdg.Select || next.Args[2] != place || !place.Type.IsInt() || !next.Args[0].Op.IsComparison() {
		return false
	}
	take := next.Args[0]
	for side, key := range take.Args {
		offered := take.Args[1-side]
		var lookup []*pdg.Value
		if key == place || !t.isLookup(key, offered, place, &lookup) ||
			!slices.ContainsFunc(lookup, func(v *pdg.Value) bool { return v.Op == pdg.Load }) {
			continue
		}
		before := t.f.Builder(l.Parent()).At(l.Item)
		cloner := before.Cloner()
		cloner.Set(place, place.Args[0])
		for _, v := range lookup {
			if v.Op != pdg.Load {
				cloner.Items(v)
				continue
			}
			address := affine.ExpandAddress(before, t.deps.Affine.Of(v.Args[0]), t.deps.Affine.Root(v.Args[0]), func(atom *pdg.Value) *pdg.Value {
				return cloner.Value(t.atom(atom))
			})
			cloner.Set(v, before.Load(v.Access, address))
		}
		held, body := t.f.NewCarried(l, cloner.Value(key)), t.f.Builder(l).At(next)
		held.Args[1] = body.Emit(pdg.Select, held.Type, take, offered, held)
		take.Args[side], l.Items = held, append(l.Items, body.Items...)
		replace(l, append(before.Items, l.Item))
		return true
	}
	return false
}

// isLookup reports whether key is to the carried place what offered is to the
// place that would replace it. It lists the items that compute key.
func (t *trial) isLookup(key, offered, place *pdg.Value, items *[]*pdg.Value) bool {
	l, forms := place.In, t.deps.Affine
	switch {
	case !l.Defines(key):
		return key == offered
	case key.Op != offered.Op || key.Type != offered.Type || !key.Pred.IsTrue():
		return false
	case key.Op == pdg.Load:
		address := forms.Of(key.Args[0])
		written := slices.ContainsFunc(l.Items, func(v *pdg.Value) bool { return isStore(v) && !t.aliases.Distinct(v, key, l) })
		if written || key.Access.Elem != offered.Access.Elem || address.Substitute(place, nil).VariesIn(l) ||
			!address.Substitute(place, forms.Of(place.Args[1].Args[1])).Equal(forms.Of(offered.Args[0])) {
			return false
		}
	case !key.Op.IsArithmetic() || !key.CanSpeculate():
		return false
	default:
		for i, arg := range key.Args {
			if !t.isLookup(arg, offered.Args[i], place, items) {
				return false
			}
		}
	}
	*items = append(*items, key)
	return true
}
