package scop

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file puts a scalar that a loop carries into the array element where it will
// end up, if nothing else uses that element meanwhile. The loop can then move like
// any other; the planner takes the element back into a register where it can.
//
//	w = a[i][j]                      for k
//	for k                              a[i][j] -= a[i][k] * a[k][j]
//	  w -= a[i][k] * a[k][j]         a[i][j] /= a[j][j]
//	a[i][j] = w / a[j][j]

func (s *Scop) findHomes() {
	for _, l := range slices.Collect(s.frame.Nest())[1:] {
		for _, carried := range slices.Clone(l.Carried) {
			if _, induction := s.forms().Step(carried); induction || !slices.Contains(l.Carried, carried) {
				continue
			}
			store := s.home(carried)
			if store == nil {
				store = s.expand(carried)
			}
			if store != nil {
				s.demote(carried, store)
				s.host.Changed()
			}
		}
	}
}

// home returns a store whose element can hold a carried value throughout, or nil.
func (s *Scop) home(carried *pdg.Value) *pdg.Value {
	l, next := carried.In, carried.Args[1]
	if !isUpdated(carried) {
		return nil
	}
	// The item that holds the store is the last of those that must leave the element alone.
	fits := func(store *pdg.Value, items []*pdg.Value) bool {
		address := s.forms().Of(store.Args[0])
		return holdsWhole(store, carried.Type) && s.isRegular(address) && !address.VariesIn(l) &&
			!slices.ContainsFunc(within(items), func(v *pdg.Value) bool {
				return v.Op.IsMemory() && v != store && s.conflicts(store, v, l.Parent())
			})
	}
	from := l.Parent().Items[position(l.Item):]
	for _, v := range l.Items {
		if v.Op == pdg.Store && v.Stored() == next && v.Pred.IsTrue() && fits(v, from[:1]) {
			return v
		}
	}
	results := map[*pdg.Value]bool{finalOf(carried): true}
	for i, v := range from {
		results[v] = slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return results[arg] })
		if v.Op == pdg.Store && results[v] && l.Item.Pred.Implies(v.Pred) && fits(v, from[:i]) {
			return v
		}
	}
	return nil
}

// finalOf returns the exit that has the last value of a carried one, or nil.
func finalOf(carried *pdg.Value) *pdg.Value {
	for _, exit := range carried.In.Exits {
		if exit.Args[0] == carried.Args[1] {
			return exit
		}
	}
	return nil
}

// mergeOf returns the phi that has the last value of a carried one, or its first if
// the loop is skipped; or nil.
func mergeOf(carried *pdg.Value) *pdg.Value {
	item, first, final := carried.In.Item, carried.Args[0], finalOf(carried)
	for _, v := range item.In.Items[position(item):] {
		if i := slices.Index(v.Args, final); v.Op == pdg.Phi && len(v.Args) == 2 && i >= 0 && v.Args[1-i] == first &&
			v.Gates[i] == item.Pred && !(i == 0 && v.HasDefault()) && item.Pred.Under(v.Pred) && affine.Available(first, v.In, v.Pred) {
			return v
		}
	}
	return nil
}

// holds reports whether the element of a store has the value x when a loop is
// reached, wherever p holds.
func (s *Scop) holds(store, x *pdg.Value, l *pdg.Loop, p *pdg.Pred) bool {
	before := l.Parent().Items[:position(l.Item)]
	for i, v := range slices.Backward(before) {
		if (v.Op == pdg.Load && v == x || v.Op == pdg.Store && v.Stored() == x) && holdsWhole(v, x.Type) && p.Implies(v.Pred) &&
			s.forms().Of(v.Args[0]).Equal(s.forms().Of(store.Args[0])) {
			return s.survives(v, before[i+1:])
		}
	}
	return false
}

func (s *Scop) demote(carried, store *pdg.Value) {
	f, l := s.host.Analysis().F, carried.In
	first, next, inside := carried.Args[0], carried.Args[1], store.In == l

	// The element stands for the merge too, if it may have the first value where the loop is skipped.
	result, where := finalOf(carried), l.Item.Pred
	if merge := mergeOf(carried); merge != nil && (s.holds(store, first, l, merge.Pred) || !inside && merge.Pred.Implies(store.Pred)) {
		result, where = merge, merge.Pred
	}
	held := s.holds(store, first, l, where)

	around := f.Builder(l.Parent()).At(l.Item)
	around.Pred, around.Pos = where, store.Pos
	address := affine.ExpandAddress(around, s.forms().Of(store.Args[0]), s.forms().Root(store.Args[0]), s.host.Atom)
	if !held {
		around.Store(store.Access, address, first)
	}
	around.Keep(l.Item)

	body := f.Builder(l)
	body.Pos = next.Pos
	current := body.Load(store.Access, address)
	if body.Keep(l.Items...); !inside {
		body.Store(store.Access, address, next)
	}
	l.Items = body.Items
	carried.ReplaceWith(current)

	items := l.Parent().Items
	if result != nil {
		if !inside && store.Stored() == result {
			items = slices.DeleteFunc(items, func(v *pdg.Value) bool { return v == store })
		}
		result.ReplaceWith(around.Load(store.Access, address))
	}
	at := slices.Index(items, l.Item)
	l.Parent().Items = slices.Concat(items[:at], around.Items, items[at+1:])
}
