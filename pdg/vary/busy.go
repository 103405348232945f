package vary

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// Busy returns a varying predicate outside which some items and carried values have no
// effect, or nil. It does not depend on them, so the lanes where it fails can be skipped.
//
//	t = add s, x
//	s' = select c, t, s            busy where c holds
func (a *Analysis) Busy(f *pdg.Func, members []*pdg.Value) *pdg.Pred {
	e := effects{f: f, member: map[*pdg.Value]bool{}}
	for _, v := range members {
		e.member[v] = true
	}
	busy, next := f.False, map[*pdg.Value]bool{}
	for _, v := range members {
		if v.Op == pdg.Carried {
			next[v.Args[1]], e.known = true, map[*pdg.Value]*pdg.Pred{v: f.False}
			busy = busy.Common(e.changes(v.Args[1]))
		} else if !v.Op.IsPure() && !v.Op.IsLoad() {
			busy = busy.Common(v.Pred)
		}
	}
	if busy.IsTrue() {
		return nil
	}
	for _, output := range a.outputs(e.member, func(exit *pdg.Value) bool { return !next[exit] }) {
		busy = busy.Common(output.Pred)
	}
	for slices.ContainsFunc(slices.Collect((pdg.PredSet{}).Conds(busy)), func(cond *pdg.Value) bool { return e.member[cond] }) {
		busy = busy.Parent
	}
	if busy.IsFalse() || a.Mask(busy) == nil {
		return nil
	}
	return busy
}

type effects struct {
	f      *pdg.Func
	member map[*pdg.Value]bool
	known  map[*pdg.Value]*pdg.Pred
}

// changes returns where v may differ from the carried value at hand.
func (e *effects) changes(v *pdg.Value) *pdg.Pred {
	if e.known[v] != nil {
		return e.known[v]
	}
	args, gates := v.Args, v.Gates
	switch {
	case e.member[v] && v.Op == pdg.Select:
		args, gates = args[1:], []*pdg.Pred{e.f.If(v.Pred, args[0]), e.f.Unless(v.Pred, args[0])}
	case !e.member[v] || v.Op != pdg.Phi:
		return e.f.True
	}
	where := e.f.False
	for i, gate := range gates {
		if inner := e.changes(args[i]); inner.IsFalse() || inner.Under(gate) {
			gate = inner
		}
		where = where.Common(gate)
	}
	e.known[v] = where
	return where
}
