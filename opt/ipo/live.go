package ipo

import (
	"slices"

	"github.com/weft/weft/opt/scalar"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file finds the work arrays whose contents nobody wants after a loop. That is
// so if every load from the array, in the whole program, reads what was stored since
// the loop last ended an iteration. A function may leave that for its callers to show.
//
//	subroutine forces              subroutine smooth
//	  do i                           do k: w(k) = ...       stored again, so what
//	    call gather(i, w, n)         do k: ... = w(k)       the loop left is dead
//	    do k = 1, n: ... = w(k)

// Limits on one question.
const (
	maxWitnesses = 12 // functions that are examined
	witnessRoom  = 8000
)

// Discards reports whether nothing reads what an iteration of the source loop at
// pos, in f, leaves in the object of a root.
func (p *Program) Discards(f *pdg.Func, root *pdg.Value, pos pdg.Pos) bool {
	origins := p.origins(f, root)
	return origins != nil && pos.Line != 0 && !slices.ContainsFunc(origins, func(o origin) bool {
		q := &liveness{Program: p, origin: o, pos: pos, verdicts: map[*frozen]bool{}}
		if o.object.Op != pdg.Address {
			return !q.isClosed(o.in)
		}
		s := o.object.Symbol
		return p.exposed[s] || slices.ContainsFunc(p.naming[s], func(z *frozen) bool { return !q.isSheltered(z) })
	})
}

type liveness struct {
	*Program
	origin
	pos      pdg.Pos
	verdicts map[*frozen]bool
}

// isSheltered reports whether each load that z makes is covered, in z or in every
// chain of its callers.
func (q *liveness) isSheltered(z *frozen) bool {
	verdict, known := q.verdicts[z]
	if !known && len(q.verdicts) < maxWitnesses {
		q.verdicts[z] = false
		verdict = q.isClosed(z) ||
			z.Func != nil && !z.open && !slices.ContainsFunc(z.calls, func(site frozenCall) bool { return !q.isSheltered(site.caller) })
		q.verdicts[z] = verdict
	}
	return verdict
}

// isClosed reports whether z and its callees read only what they have stored.
func (q *liveness) isClosed(z *frozen) bool {
	if z.Func == nil || z.Is(pdg.CallsSetjmp) {
		return false
	}
	f, copies := z.CopyAs(&pdg.Module{}, &pdg.Symbol{Name: z.Symbol.Name})
	object, aliases := copies.Value(q.object), alias.New(f)
	mayBe := func(address *pdg.Value) bool {
		return address.Type == pdg.I64 && slices.ContainsFunc(aliases.Objects(address), func(v *pdg.Value) bool { return v == object || alias.IsMerge(v) })
	}
	concerns := func(call *pdg.Value) bool {
		return slices.ContainsFunc(call.Args[1:], mayBe) || object.Op == pdg.Address && q.Names(call.Callee(), object.Symbol)
	}
	(&Expansion{Program: q.Program, Room: witnessRoom, Wanted: concerns}).In(f, f.Body)
	for range 2 { // bounds that the callees load become invariants
		ForwardCells(f.Body, alias.New(f), func(load, _ *pdg.Value) bool { return !mayBe(load.Args[0]) })
		f.RemoveCopies()
		scalar.Clean(f)
		scalar.Hoist(f)
		aliases = alias.New(f)
	}
	for l := range f.Body.Nest() {
		cycle.Normalize(f, l, affine.New(f), false)
	}
	if aliases = alias.New(f); aliases.Escapes(object) {
		return false
	}
	var loads, stores []*pdg.Value
	for v := range f.Body.Values() {
		switch {
		case v.Op == pdg.Call && concerns(v) && !alias.IsRelease(v):
			return false
		case !v.Op.IsMemory() || !mayBe(v.Args[0]):
		case v.Has(pdg.Laned) || v.Op != pdg.Load && v.Op != pdg.Store:
			return false
		case v.Op == pdg.Load:
			loads = append(loads, v)
		default:
			stores = append(stores, v)
		}
	}
	deps := depend.New(f, aliases)
	return !slices.ContainsFunc(loads, func(load *pdg.Value) bool { return !q.isCovered(deps, load, stores) })
}

// isCovered reports whether a load reads only what was stored with no iteration of
// the loop ending in between. It takes the widest scope without that loop in it, or
// the stretch of a list that leads up to the load.
func (q *liveness) isCovered(deps *depend.Analysis, load *pdg.Value, stores []*pdg.Value) bool {
	holdsLoop := func(item *pdg.Value) bool {
		for v := range (&pdg.Loop{Items: []*pdg.Value{item}}).Values() {
			if v.Op == pdg.Repeat && v.Pos == q.pos || v.Op == pdg.Call && q.mayRunLoop(v) {
				return true
			}
		}
		return false
	}
	item := load
	for item.In.Item != nil && !holdsLoop(item.In.Item) {
		item = item.In.Item
	}
	scope := item.In
	end := slices.Index(scope.Items, item)
	start := end
	for start > 0 && !holdsLoop(scope.Items[start-1]) {
		start--
	}
	within := slices.DeleteFunc(slices.Clone(stores), func(store *pdg.Value) bool {
		return !scope.Defines(store) || !slices.Contains(scope.Items[start:end+1], scope.ItemOf(store))
	})
	covering := depend.Covering{Loop: scope, Stores: within, Ref: load}
	if root := deps.Affine.Root(load.Args[0]); root != nil && alias.Size(root) > 0 {
		covering.Object = &depend.Span{Start: affine.Atom(root), End: affine.Atom(root).Plus(alias.Size(root))}
	}
	covered, provided := deps.Covers(covering)
	return covered && len(provided) == 0
}

// mayRunLoop reports whether a call that was not expanded might reach the array,
// as one through a pointer might.
func (q *liveness) mayRunLoop(call *pdg.Value) bool {
	return q.object.Op == pdg.Address && (call.Callee() == nil || call.Callee().Globals == nil && !call.Callee().Is(pdg.Solo))
}
