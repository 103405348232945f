// Package lsync orders the scalar and vector references of one processor.
//
// The two halves of the processor run apart, and vector references may pass one
// another, so two references to one byte need an lsync between them unless both
// are scalar, both are loads, or the second stores what it computed from the
// first. Every such pair gets one, and then alias and dependence facts prune the
// pairs that cannot meet; one walk of package fence does both.
//
//	storestrided a[k]              storestrided a[k]
//	x = load b[0]                  x = load b[0]
//	y = load a[j]                  syncvs
//	                               y = load a[j]
//
// At calls and returns no vector reference may be pending; scalar ones may.
package lsync

import (
	"fmt"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/depend"
	"github.com/weft/weft/pdg/fence"
)

// maxSearch bounds how many items are looked through for one answer.
const maxSearch = 96

// Insert adds the syncs that f needs, or without prune all that it might.
func Insert(f *pdg.Func, prune bool) {
	for v := range f.Body.Values() {
		if v.Op.IsMemory() && v.Has(pdg.Laned) {
			fence.Place(f, rules{f, depend.New(f, alias.New(f)), prune}, pdg.SyncSV)
			return
		}
	}
}

type rules struct {
	f     *pdg.Func
	deps  *depend.Analysis
	prune bool
}

var (
	afterScalar = []pdg.Op{pdg.SyncSV}
	afterVector = []pdg.Op{pdg.SyncVS, pdg.SyncVV}
)

func (rules) Opens(v *pdg.Value) []pdg.Op {
	switch {
	case v.Op.IsMemory() && isVector(v):
		return afterVector
	case v.Op.IsMemory() || isOpaque(v):
		return afterScalar
	}
	return nil
}

func (rules) Orders(v *pdg.Value, kind pdg.Op) bool {
	return v.Op == kind || v.Op == pdg.SyncAll || v.Op == pdg.Barrier ||
		(v.Op == pdg.RegionBegin || v.Op == pdg.RegionEnd) && !isOpaque(v)
}

func (rules) Emit(b *pdg.Builder, kinds []pdg.Op) *pdg.Value {
	if len(kinds) > 1 {
		return b.Emit(pdg.SyncAll, pdg.Void)
	}
	return b.Emit(kinds[0], pdg.Void)
}

func (r rules) Needs(first fence.Pending, second *pdg.Value, l *pdg.Loop) bool {
	needed := concerns(first.Kind, second) && r.conflict(first, second, l)
	if needed {
		r.explain(first.Ref, second)
	}
	return needed
}

// isOpaque reports whether v stands for unknown references.
func isOpaque(v *pdg.Value) bool {
	switch v.Op {
	case pdg.Call:
		return !depend.IsPureCall(v)
	case pdg.Return, pdg.Service, pdg.AtomicAdd, pdg.CompareSwap, pdg.StackRestore:
		return true
	case pdg.RegionBegin: // with no barriers, the region becomes a plain call
		return !v.Args[0].IsInt(1)
	case pdg.RegionEnd:
		return isOpaque(v.Args[0])
	}
	return false
}

// Early syncs right after conditional vector code that is on the way to a call or
// a return, so that the paths around it, often the usual ones, have no sync.
func (rules) Early(w *fence.Walk, i int) []pdg.Op {
	if endsDetour(w, i) {
		return afterVector
	}
	return nil
}

func endsDetour(w *fence.Walk, i int) bool {
	item := w.Loop.Items[i]
	if item.Pred.IsTrue() || !slices.ContainsFunc(w.Refs(item), isVector) ||
		!slices.ContainsFunc(w.Pending, func(p fence.Pending) bool { return p.Kind != pdg.SyncSV && p.Pred == item.Pred }) {
		return false
	}
	later := w.Loop.Items[i+1:]
	for _, v := range later[:min(len(later), maxSearch)] {
		switch refs := w.Refs(v); {
		case v.Op == pdg.RegionEnd || v.Op == pdg.Barrier:
			return false
		case v.Pred.Excludes(item.Pred):
		case slices.ContainsFunc(refs, isOpaque):
			return !v.Pred.Implies(item.Pred)
		case slices.ContainsFunc(refs, isVector):
			return false
		}
	}
	return slices.ContainsFunc(w.All(), isOpaque)
}

func isVector(ref *pdg.Value) bool { return ref.Has(pdg.Laned) }

// concerns reports whether a kind of sync holds back the reference.
func concerns(sync pdg.Op, ref *pdg.Value) bool {
	if isOpaque(ref) {
		return sync != pdg.SyncSV
	}
	return ref.Has(pdg.Laned) == (sync != pdg.SyncVS)
}

func (r rules) conflict(first fence.Pending, second *pdg.Value, l *pdg.Loop) bool {
	switch {
	case first.Ref == nil || isOpaque(first.Ref) || isOpaque(second):
		return true
	case first.Ref.Op.IsLoad() && second.Op.IsLoad():
		return false
	case !r.prune:
		return true
	case first.Carried && l.Plan.Independent && !r.deps.IsTemporary(second): // the planner may have added those since
		return false
	case !first.Carried && first.Ref.Op.IsLoad() && feeds(first.Ref, second):
		return false
	}
	meets, _ := r.deps.Meets(depend.Query{From: first.Ref, To: second, Loop: l, Same: !first.Carried})
	return meets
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

func (r rules) explain(first, second *pdg.Value) {
	if first != nil && !isOpaque(first) && !isOpaque(second) && r.prune && !second.In.Plan.Fallback {
		r.f.Remark(pdg.Remark{Pos: second.Pos, Topic: "lsync", Done: true, Message: fmt.Sprintf(
			"the %s waits for the %s, which may overlap it", r.deps.Describe(second), r.deps.Describe(first))})
	}
}
