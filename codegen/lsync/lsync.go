// Package lsync orders the scalar and vector references of one processor.
//
// The two halves of the processor run apart, and vector references may pass one
// another, so two references to one byte need an lsync between them unless both
// are scalar, both are loads, or the second stores what it computed from the
// first. Every such pair gets one, and then alias and dependence facts prune the
// pairs that cannot meet; one walk does both. The walk keeps the references that
// are still pending, for each kind of sync, and clears them at the last moment
// with the weakest sync that will do:
//
//	storestrided a[k]              storestrided a[k]
//	x = load b[0]                  x = load b[0]
//	loop                           syncvs
//	  y = load a[j]                loop
//	                                 y = load a[j]
//
// A loop is one step of the list around it, so a sync goes into a loop only for
// a pair that are both inside. At calls and returns no vector reference may be
// pending; scalar ones may.
package lsync

import (
	"fmt"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/depend"
)

// maxPending bounds the references that are told apart. Past it they count as
// one that touches everything, which keeps the walk linear.
const maxPending = 96

// Insert adds the syncs that f needs, or without prune all that it might.
func Insert(f *pdg.Func, prune bool) {
	for v := range f.Body.Values() {
		if v.Op.IsMemory() && v.Has(pdg.Laned) {
			p := &placer{f: f, deps: depend.New(f, alias.New(f)), prune: prune, summaries: map[*pdg.Loop]*summary{}}
			p.loop(f.Body)
			return
		}
	}
}

type placer struct {
	f         *pdg.Func
	deps      *depend.Analysis
	prune     bool
	summaries map[*pdg.Loop]*summary
}

// A summary is what the list around a loop needs to know of it.
type summary struct {
	refs    []*pdg.Value // all that touch memory, calls included
	pending []pending    // when it ends
}

// A pending reference is one that a later reference of some kind could pass.
type pending struct {
	ref     *pdg.Value // nil for any reference at all
	sync    pdg.Op     // what orders it before that kind
	pred    *pdg.Pred  // where it is made, in the list at hand
	synced  []*pdg.Pred
	carried bool // it was made in an earlier iteration
}

func (p *placer) loop(l *pdg.Loop) *summary {
	s := &summary{}
	for _, v := range l.Items {
		if v.Op == pdg.Repeat {
			p.summaries[v.Loop] = p.loop(v.Loop)
		}
		s.refs = append(s.refs, p.refsOf(v)...)
	}
	w := walk{placer: p, loop: l, calls: slices.ContainsFunc(s.refs, isOpaque)}
	if l.Item == nil {
		w.pending = []pending{{sync: pdg.SyncSV, pred: p.f.True}}
	}
	w.run()
	if !l.Continue.IsFalse() {
		for i := range w.pending {
			w.pending[i] = pending{ref: w.pending[i].ref, sync: w.pending[i].sync, pred: p.f.True, carried: true}
		}
		w.again = true
		w.run()
	}
	for _, last := range w.pending {
		if !slices.ContainsFunc(s.pending, func(p pending) bool { return p.ref == last.ref && p.sync == last.sync }) {
			s.pending = append(s.pending, last)
		}
	}
	return s
}

func (p *placer) refsOf(v *pdg.Value) []*pdg.Value {
	switch {
	case v.Op == pdg.Repeat:
		return p.summaries[v.Loop].refs
	case v.Op.IsMemory() || isOpaque(v):
		return []*pdg.Value{v}
	}
	return nil
}

// isOpaque reports whether v stands for unknown references.
func isOpaque(v *pdg.Value) bool {
	switch v.Op {
	case pdg.Call:
		return !depend.IsPureCall(v)
	case pdg.Return, pdg.Service, pdg.AtomicAdd, pdg.CompareSwap, pdg.StackRestore:
		return true
	}
	return false
}

// A walk goes through one list, once for the pairs within an iteration and
// again for those that span iterations.
type walk struct {
	*placer
	loop    *pdg.Loop
	calls   bool // the list has calls
	again   bool
	pending []pending
}

func (w *walk) run() {
	b := w.f.Builder(w.loop)
	for i, v := range w.loop.Items {
		for _, sync := range w.needed(v) {
			w.clear(b.At(v).Emit(sync, pdg.Void))
		}
		b.Keep(v)
		w.clear(v)
		w.record(v)
		if !w.again && w.endsDetour(i) {
			w.clear(b.At(v).Emit(pdg.SyncAll, pdg.Void))
		}
	}
	w.loop.Items = b.Items
}

// endsDetour reports whether an item is conditional vector code on the way to a
// call or a return. The sync for that then goes right after the item, so that the
// paths around it, often the usual ones, have none.
func (w *walk) endsDetour(i int) bool {
	item := w.loop.Items[i]
	if item.Pred.IsTrue() || !slices.ContainsFunc(w.refsOf(item), isVector) ||
		!slices.ContainsFunc(w.pending, func(p pending) bool { return p.sync != pdg.SyncSV && p.pred == item.Pred }) {
		return false
	}
	later := w.loop.Items[i+1:]
	for _, v := range later[:min(len(later), maxPending)] {
		switch refs := w.refsOf(v); {
		case v.Op == pdg.RegionEnd || v.Op == pdg.Barrier:
			return false
		case v.Pred.Excludes(item.Pred):
		case slices.ContainsFunc(refs, isOpaque):
			return !v.Pred.Implies(item.Pred)
		case slices.ContainsFunc(refs, isVector):
			return false
		}
	}
	return w.calls
}

func isVector(ref *pdg.Value) bool { return ref.Has(pdg.Laned) }

// needed returns the syncs that must come before an item.
func (w *walk) needed(item *pdg.Value) []pdg.Op {
	var syncs []pdg.Op
	for _, ref := range w.refsOf(item) {
		for _, first := range w.pending {
			if first.carried != w.again || slices.Contains(syncs, first.sync) || !concerns(first.sync, ref) ||
				first.pred.Excludes(item.Pred) || slices.ContainsFunc(first.synced, item.Pred.Implies) {
				continue
			}
			if w.conflict(first, ref) {
				syncs = append(syncs, first.sync)
				w.explain(first, ref)
			}
		}
	}
	if len(syncs) > 1 {
		return []pdg.Op{pdg.SyncAll}
	}
	return syncs
}

// concerns reports whether a kind of sync holds back the reference.
func concerns(sync pdg.Op, ref *pdg.Value) bool {
	if isOpaque(ref) {
		return sync != pdg.SyncSV
	}
	return ref.Has(pdg.Laned) == (sync != pdg.SyncVS)
}

func (w *walk) conflict(first pending, second *pdg.Value) bool {
	switch {
	case first.ref == nil || isOpaque(second):
		return true
	case first.ref.Op.IsLoad() && second.Op.IsLoad():
		return false
	case !w.prune:
		return true
	case first.carried && w.loop.Plan.Independent && !w.deps.IsTemporary(second): // the planner may have added those since
		return false
	case !first.carried && first.ref.Op.IsLoad() && feeds(first.ref, second):
		return false
	}
	meets, _ := w.deps.Meets(depend.Query{From: first.ref, To: second, Loop: w.loop, Same: !first.carried})
	return meets
}

// feeds reports whether a store in the same list takes its data or its mask,
// through registers, from a load, on every path.
func feeds(load, store *pdg.Value) bool {
	known := map[*pdg.Value]bool{load: true}
	var derived func(*pdg.Value) bool
	derived = func(v *pdg.Value) bool {
		answer, ok := known[v]
		if ok || !load.In.Defines(v) || len(known) > 4*maxPending {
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

// clear notes what a sync or a barrier orders.
func (w *walk) clear(v *pdg.Value) {
	all := v.Op == pdg.SyncAll || v.Op == pdg.Barrier || v.Op == pdg.RegionBegin || v.Op == pdg.RegionEnd
	kept := w.pending[:0]
	for _, p := range w.pending {
		if all || v.Op == p.sync {
			if p.pred.Implies(v.Pred) {
				continue
			}
			if p.synced = append(slices.Clip(p.synced), v.Pred); p.pred.Implies(w.f.Join(p.synced...)) {
				continue
			}
			p.synced = p.synced[max(0, len(p.synced)-4):]
		}
		kept = append(kept, p)
	}
	w.pending = kept
}

// record adds the references that an item leaves pending.
func (w *walk) record(v *pdg.Value) {
	add := func(ref *pdg.Value, sync pdg.Op) {
		w.pending = append(w.pending, pending{ref: ref, sync: sync, pred: v.Pred})
	}
	switch {
	case v.Op == pdg.Repeat:
		for _, p := range w.summaries[v.Loop].pending {
			add(p.ref, p.sync)
		}
	case isOpaque(v):
		add(nil, pdg.SyncSV)
	case v.Op.IsMemory() && v.Has(pdg.Laned):
		add(v, pdg.SyncVS)
		add(v, pdg.SyncVV)
	case v.Op.IsMemory():
		add(v, pdg.SyncSV)
	}
	if len(w.pending) > maxPending {
		w.blur()
	}
}

// blur replaces the pending references of each kind by an unknown one.
func (w *walk) blur() {
	var blurred []pending
	for _, p := range w.pending {
		if !slices.ContainsFunc(blurred, func(q pending) bool { return q.sync == p.sync && q.carried == p.carried }) {
			blurred = append(blurred, pending{sync: p.sync, pred: w.f.True, carried: p.carried})
		}
	}
	w.pending = blurred
}

func (w *walk) explain(first pending, second *pdg.Value) {
	if first.ref != nil && !isOpaque(second) && w.prune && !second.In.Plan.Fallback {
		w.f.Remark(pdg.Remark{Pos: second.Pos, Topic: "lsync", Done: true, Message: fmt.Sprintf(
			"the %s waits for the %s, which may overlap it", w.deps.Describe(second), w.deps.Describe(first.ref))})
	}
}
