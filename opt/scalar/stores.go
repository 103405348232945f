package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// RemoveDeadStores deletes the stores whose data nothing reads: those that are
// always overwritten first, and those to a private object after its last use. It
// also drops stores of Undef, which tell [Promote] where a variable's life begins.
//
//	store p, x     if c
//	y = load q                 =>       y = load q
//	store p, y                          store p, y
func RemoveDeadStores(f *pdg.Func) {
	if f.Is(pdg.CallsSetjmp) {
		return
	}
	t := newTrace(f)
	dead := map[*pdg.Value]bool{}
	next := map[location][]*pdg.Value{}
	lastReads := t.lastReads()
	for _, v := range slices.Backward(t.items) {
		if !v.Op.IsStore() || v.Has(pdg.Volatile) {
			continue
		}
		at, located := t.locate(v)
		switch {
		case (v.Stored().Op == pdg.Undef || t.neverRead(v, lastReads) || located && t.overwritten(v, next[at])) && f.AllowAt(v, "dead store"):
			dead[v] = true
		case located:
			next[at] = append(next[at], v)
		}
	}
	if len(dead) > 0 {
		for l := range f.Body.Nest() {
			l.Items = slices.DeleteFunc(l.Items, func(v *pdg.Value) bool { return dead[v] })
		}
	}
}

// overwritten reports whether one of later, the stores to its location from the
// last to the nearest, always follows store before anything reads it.
func (t *trace) overwritten(store *pdg.Value, later []*pdg.Value) bool {
	for _, next := range slices.Backward(later[max(0, len(later)-maxCandidates):]) {
		if next.In != store.In || !store.Pred.Under(next.Pred) || !covers(next, store) {
			continue
		}
		between := t.items[t.before[store.ID].item+1 : t.before[next.ID].item]
		return len(between) <= maxScan && !slices.ContainsFunc(between, func(v *pdg.Value) bool {
			return (mayStop(v) || t.MayRead(v, store)) && !itemFor(v, store.In).Pred.Excludes(store.Pred)
		})
	}
	return false
}

// lastReads returns, for each base, the index of the last item that may read
// through it. The entry for nil is that of the last item that may read any object.
func (t *trace) lastReads() map[*pdg.Value]int32 {
	last := map[*pdg.Value]int32{}
	for i, v := range t.items {
		switch {
		case !t.Reads(v) || v.Op == pdg.Return:
		case alias.IsFence(v):
			last[nil] = int32(i + 1)
		default:
			for _, arg := range v.Args {
				for _, object := range t.Objects(arg) {
					if alias.IsMerge(object) {
						object = nil
					}
					last[object] = int32(i + 1)
				}
			}
		}
	}
	return last
}

// neverRead reports whether store is to a private object, which ends with the
// function, and nothing reads that object later or in a loop around the store.
func (t *trace) neverRead(store *pdg.Value, lastReads map[*pdg.Value]int32) bool {
	object := t.Base(store.Args[0])
	if object.Op != pdg.Slot && !alias.IsAllocation(object) {
		return false
	}
	outermost := store
	for outermost.In.Item != nil {
		outermost = outermost.In.Item
	}
	return max(lastReads[object], lastReads[nil]) <= t.before[outermost.ID].item && t.Private(object)
}
