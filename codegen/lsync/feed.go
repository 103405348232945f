package lsync

import (
	"fmt"
	"slices"

	"github.com/weft/weft/pdg"
)

// This file follows the stores that need no sync after a load because they are computed
// from it.

// Recheck syncs before each store that the passes since [Insert] have cut off from such a load.
//
//	x = loadstrided a                  x = loadstrided a
//	y = lt x, x               =>       syncall
//	storestrided a, y                  storestrided a, 0
func Recheck(f *pdg.Func) {
	for l := range f.Body.Nest() {
		if !slices.ContainsFunc(l.Items, isFed) {
			continue
		}
		b, loads := f.Rebuilder(l), map[pdg.Pos][]*pdg.Value{}
		for _, v := range l.Items {
			if at, cut := cutOff(v, loads); cut {
				b.At(v).Emit(pdg.SyncAll, pdg.Void)
				f.Remark(pdg.Remark{Pos: v.Pos, Topic: "lsync", Done: true, Message: fmt.Sprintf(
					"the store at line %d waits for the load at line %d, which may overlap it", v.Pos.Line, at.Line)})
			}
			if b.Keep(v); v.Op.IsLoad() {
				loads[v.Pos] = append(loads[v.Pos], v)
			}
		}
		l.Items = b.Items
	}
}

func isFed(v *pdg.Value) bool { return v.Op.IsStore() && len(v.Access.FedBy) > 0 }

// cutOff returns the place of a load that is still made, but of which no copy feeds the store.
func cutOff(store *pdg.Value, loads map[pdg.Pos][]*pdg.Value) (pdg.Pos, bool) {
	if !isFed(store) {
		return pdg.Pos{}, false
	}
	for _, at := range store.Access.FedBy {
		copies := loads[at][max(0, len(loads[at])-maxSearch):]
		if len(copies) > 0 && !slices.ContainsFunc(copies, func(load *pdg.Value) bool { return feeds(load, store) }) {
			return at, true
		}
	}
	return pdg.Pos{}, false
}

func noteFeed(load, store *pdg.Value) {
	if !slices.Contains(store.Access.FedBy, load.Pos) {
		store.Access = new(*store.Access)
		store.Access.FedBy = append(slices.Clip(store.Access.FedBy), load.Pos)
	}
}

// feeds reports whether a store in the same list takes its data or its mask,
// through registers, from a load, on every path.
func feeds(load, store *pdg.Value) bool {
	known := map[*pdg.Value]bool{load: true}
	var derived func(*pdg.Value) bool
	derived = func(v *pdg.Value) bool {
		answer, ok := known[v]
		if ok || !load.In.Defines(v) || len(known) > 4*maxSearch {
			return answer
		}
		switch known[v] = false; {
		case v.Op == pdg.Phi:
			answer = len(v.Args) > 0 && !slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return !derived(arg) })
		case v.Op == pdg.Exit:
			// By induction, if each value that starts out derived stays so.
			starts := slices.DeleteFunc(slices.Clone(v.Loop.Carried), func(c *pdg.Value) bool { return !derived(c.Args[0]) })
			for _, c := range starts {
				known[c] = true
			}
			answer = !slices.ContainsFunc(starts, func(c *pdg.Value) bool { return !derived(c.Args[1]) }) && derived(v.Args[0])
		case v.Op.IsArithmetic() && v.Op != pdg.Select:
			answer = slices.ContainsFunc(v.Operands(), derived)
		case v.Op == pdg.Blend || v.Op == pdg.Select && v.Has(pdg.Laned):
			answer = slices.ContainsFunc(v.Args, derived)
		}
		known[v] = answer
		return answer
	}
	return load.In == store.In && (derived(store.Stored()) || store.Has(pdg.Laned) && derived(store.Lanes().Mask))
}
