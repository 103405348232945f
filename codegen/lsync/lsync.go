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
	if !f.Body.Holds(func(v *pdg.Value) bool { return v.Op.IsMemory() && isVector(v) }) {
		return
	}
	r := &rules{f: f, deps: depend.New(f, alias.New(f)), prune: prune}
	if r.place(); prune && r.expandRegions() {
		r.deps = depend.New(f, alias.New(f))
		r.place()
	}
	for _, remark := range r.remarks {
		f.Remark(remark)
	}
}

type rules struct {
	f     *pdg.Func
	deps  *depend.Analysis
	prune bool

	// What the last placement found.
	syncs   map[*pdg.Value]bool
	late    map[*pdg.Loop]bool  // the searches that must wait for scalar references from outside the loop around them
	waits   map[*pdg.Value]wait // of scalar references
	remarks []pdg.Remark
}

func (r *rules) place() {
	for l := range r.f.Body.Nest() {
		l.Items = slices.DeleteFunc(l.Items, func(v *pdg.Value) bool { return r.syncs[v] })
	}
	r.syncs, r.late, r.waits, r.remarks = map[*pdg.Value]bool{}, map[*pdg.Loop]bool{}, map[*pdg.Value]wait{}, nil
	if fence.Place(r.f, r, pdg.SyncSV); len(r.late) > 0 {
		r.syncSearches()
	}
}

// syncSearches makes each late search wait just before its vector part. Most runs
// end before that, so this is cheaper than one sync ahead of the loops around it.
func (r *rules) syncSearches() {
	for l := range r.f.Body.Nest() {
		b := r.f.Rebuilder(l)
		for i, v := range l.Items {
			waits := i > 0 && r.Orders(l.Items[i-1], pdg.SyncSV) && v.Pred.Implies(l.Items[i-1].Pred)
			if v.Op == pdg.Repeat && r.late[v.Loop] && !waits {
				r.Emit(b.At(v), afterScalar)
			}
			b.Keep(v)
		}
		l.Items = b.Items
	}
}

var (
	afterScalar = []pdg.Op{pdg.SyncSV}
	afterVector = []pdg.Op{pdg.SyncVS, pdg.SyncVV}
)

func (*rules) Opens(v *pdg.Value) []pdg.Op {
	switch {
	case v.Op.IsMemory() && isVector(v):
		return afterVector
	case v.Op.IsMemory() || isOpaque(v):
		return afterScalar
	}
	return nil
}

func (*rules) Orders(v *pdg.Value, kind pdg.Op) bool {
	return v.Op == kind || v.Op == pdg.SyncAll || v.Op == pdg.Barrier ||
		(v.Op == pdg.RegionBegin || v.Op == pdg.RegionEnd) && !isOpaque(v)
}

func (r *rules) Emit(b *pdg.Builder, kinds []pdg.Op) *pdg.Value {
	sync := b.Emit(kinds[0], pdg.Void)
	if r.syncs[sync] = true; len(kinds) > 1 {
		sync.Op = pdg.SyncAll
	}
	return sync
}

func (r *rules) Needs(first fence.Pending, second *pdg.Value, l *pdg.Loop) bool {
	if !concerns(first.Kind, second) {
		if second.In == l && second.Op.IsMemory() && !isVector(second) && r.waits[second]&asVector == 0 && r.conflict(first, second, l) {
			r.waits[second] |= asVector
		}
		return false
	}
	if !r.conflict(first, second, l) {
		return false
	}
	if search := second.In; first.Kind == pdg.SyncSV && search != l && search.Parent() != l && r.isSearch(search) {
		r.late[search] = true
		r.explain(first, second, search.Item.Pos)
		return false
	}
	if first.Kind == pdg.SyncVS && second.In == l {
		r.waits[second] |= asScalar
	}
	r.explain(first, second, l.ItemOf(second).Pos)
	return true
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

// Early syncs right after the vector part of a search, and after conditional vector code
// on the way to a call or a return, so that the paths around it, often the usual ones,
// have no sync.
func (r *rules) Early(w *fence.Walk, i int) []pdg.Op {
	item := w.Loop.Items[i]
	pending := slices.IndexFunc(w.Pending, func(p fence.Pending) bool { return p.Kind != pdg.SyncSV && p.Pred == item.Pred })
	if item.Pred.IsTrue() || pending < 0 || !slices.ContainsFunc(w.Refs(item), isVector) {
		return nil
	}
	if item.Op == pdg.Repeat && r.isSearch(item.Loop) && w.Loop.Item != nil {
		r.remarks = append(r.remarks, pdg.Remark{Pos: item.Pos, Topic: "lsync", Done: true, Message: fmt.Sprintf(
			"the search waits at its end for the %s, so that short ones need no sync for what may overlap that", r.describe(w.Pending[pending].Ref))})
		return afterVector
	}
	call := nextCall(w, i)
	if call == nil {
		return nil
	}
	r.explain(w.Pending[pending], call, item.Pos)
	return afterVector
}

// isSearch reports whether l is a vector loop that may leave at any iteration.
func (r *rules) isSearch(l *pdg.Loop) bool {
	if !l.Plan.Vector || l.Continue.IsFalse() {
		return false
	}
	count := r.deps.Affine.Count(l)
	return (count == nil || !count.Exact) && slices.ContainsFunc(l.Items, func(v *pdg.Value) bool { return v.Has(pdg.Speculative) })
}

// nextCall returns the call or return that other paths would reach too, if no more
// vector code comes first.
func nextCall(w *fence.Walk, i int) *pdg.Value {
	firstOpaque := func(refs []*pdg.Value) *pdg.Value {
		if at := slices.IndexFunc(refs, isOpaque); at >= 0 {
			return refs[at]
		}
		return nil
	}
	item := w.Loop.Items[i]
	later := w.Loop.Items[i+1:]
	for _, v := range later[:min(len(later), maxSearch)] {
		switch refs := w.Refs(v); {
		case v.Op == pdg.RegionEnd || v.Op == pdg.Barrier:
			return nil
		case v.Pred.Excludes(item.Pred):
		case firstOpaque(refs) != nil && !v.Pred.Implies(item.Pred):
			return firstOpaque(refs)
		case firstOpaque(refs) != nil || slices.ContainsFunc(refs, isVector):
			return nil
		}
	}
	return firstOpaque(w.All())
}

func isVector(ref *pdg.Value) bool { return ref.Has(pdg.Laned) }

// concerns reports whether a kind of sync holds back the reference.
func concerns(sync pdg.Op, ref *pdg.Value) bool {
	if isOpaque(ref) {
		return sync != pdg.SyncSV
	}
	return ref.Has(pdg.Laned) == (sync != pdg.SyncVS)
}

func (r *rules) conflict(first fence.Pending, second *pdg.Value, l *pdg.Loop) bool {
	switch {
	case first.Ref == nil || first.Many || isOpaque(first.Ref) || isOpaque(second):
		return true
	case first.Ref.Op.IsLoad() && second.Op.IsLoad():
		return false
	case !r.prune:
		return true
	case first.Carried && l.Plan.Independent && !r.deps.IsTemporary(second): // the planner may have added those since
		return false
	case !first.Carried && first.Ref.Op.IsLoad() && feeds(first.Ref, second):
		if r.meets(first, second, l) {
			second.In.Plan.Fed = second.In.Plan.Fed || !isVector(first.Ref) && isVector(second)
			noteFeed(first.Ref, second)
		}
		return false
	}
	return r.meets(first, second, l)
}

func (r *rules) meets(first fence.Pending, second *pdg.Value, l *pdg.Loop) bool {
	meets, _ := r.deps.Meets(depend.Query{From: first.Ref, To: second, Loop: l, Same: !first.Carried})
	return meets
}

// explain remarks on the sync at a position, between two references.
func (r *rules) explain(first fence.Pending, second *pdg.Value, at pdg.Pos) {
	var message string
	switch {
	case !r.prune:
		return
	case first.Ref == nil:
		message = "the %[2]s waits for the caller's scalar references, which may overlap it"
	case first.Many:
		message = "the %[2]s waits for the %[1]s and others, too many to be told apart"
	case isOpaque(first.Ref):
		message = "the %[2]s waits for the %[1]s, whose scalar references may overlap it"
	case isOpaque(second):
		message = "the %[2]s waits for the %[1]s, since the code that it leads to may overlap that"
	default:
		message = "the %[2]s waits for the %[1]s, which may overlap it"
	}
	remark := pdg.Remark{Pos: at, Topic: "lsync", Done: true, Message: fmt.Sprintf(message, r.describe(first.Ref), r.describe(second))}
	recent := r.remarks[max(0, len(r.remarks)-maxSearch):]
	if !slices.ContainsFunc(recent, func(old pdg.Remark) bool { return old.Pos == at && old.Message == remark.Message }) {
		r.remarks = append(r.remarks, remark)
	}
}

func (r *rules) describe(v *pdg.Value) string {
	switch {
	case v == nil:
		return ""
	case v.Op.IsLoad() || v.Op.IsStore():
		return r.deps.Describe(v)
	case v.Op == pdg.Call && v.Args[0].Op == pdg.Address:
		return fmt.Sprintf("call of %s at line %d", v.Args[0].Symbol.Name, v.Pos.Line)
	case v.Op == pdg.RegionBegin || v.Op == pdg.RegionEnd:
		return fmt.Sprintf("region at line %d", v.Pos.Line)
	}
	return fmt.Sprintf("%v at line %d", v.Op, v.Pos.Line)
}
