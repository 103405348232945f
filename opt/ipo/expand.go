package ipo

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/depend"
)

// This file writes out what calls do, for an analysis to read.

// An Expansion replaces calls by the frozen bodies of their callees, to any depth.
type Expansion struct {
	*Program
	Wanted func(call *pdg.Value) bool
	// Spared, if not nil, reports whether a call that stays will be got rid of.
	Spared func(call *pdg.Value) bool
	// Room is how many operations may still be added. Past it, and at a
	// recursion, calls stay.
	Room int
	// Added, if not nil, is told of each call and the items that stand for it.
	Added func(call *pdg.Value, items []*pdg.Value)

	active []*pdg.Func
}

// stayingCallCut divides the room at each call that stays. Unless that one proves dead
// the analysis is bound to fail, so little more work is worth doing.
const stayingCallCut = 8

// In expands the calls in l. It leaves copies behind.
func (e *Expansion) In(f *pdg.Func, l *pdg.Loop) {
	b := f.Builder(l)
	e.items(b, l.Items)
	l.Items = b.Items
}

func (e *Expansion) items(b *pdg.Builder, items []*pdg.Value) {
	results := map[*pdg.Value][]*pdg.Value{}
	for _, v := range items {
		switch {
		case v.Op == pdg.Repeat:
			e.In(b.F, v.Loop)
		case v.Op == pdg.Result && results[v.Args[0]] != nil:
			v.ReplaceWith(results[v.Args[0]][v.Bits])
		case v.Op == pdg.Call && e.Can(v):
			results[v] = append(e.Call(b.At(v), v), b.F.Undef(pdg.Void))
			v.ReplaceWith(results[v][0])
		case v.Op == pdg.Call && !depend.IsPureCall(v) && (e.Spared == nil || !e.Spared(v)):
			e.Room /= stayingCallCut
		}
		b.Keep(v)
	}
}

// Can reports whether a call is to be expanded.
func (e *Expansion) Can(call *pdg.Value) bool {
	z := e.frozen[call.Callee()]
	return z != nil && z.Func != nil && fits(call) && z.size <= e.Room && !z.Is(pdg.CallsSetjmp) &&
		!slices.Contains(e.active, z.original) && e.Wanted(call)
}

// Call appends what a call does, and returns its results.
func (e *Expansion) Call(b *pdg.Builder, call *pdg.Value) []*pdg.Value {
	z, start := e.frozen[call.Callee()], len(b.Items)
	e.Room, e.active = e.Room-z.size, append(e.active, z.original)
	results := inline(b, call, z.Func, z.shape)
	items := slices.Clone(b.Items[start:])
	b.Items = b.Items[:start]
	e.items(b, items)
	if e.active = e.active[:len(e.active)-1]; e.Added != nil {
		e.Added(call, b.Items[start:])
	}
	return results
}

// maxCells bounds the locations whose contents are remembered.
const maxCells = 64

// ForwardCells replaces the wanted loads in l that read a scalar whose value is at
// hand, such as an argument passed by reference. It leaves copies behind.
func ForwardCells(l *pdg.Loop, aliases *alias.Analysis, wanted func(load, value *pdg.Value) bool) {
	forwardCells(l, nil, aliases, wanted)
}

func forwardCells(l *pdg.Loop, known []*pdg.Value, aliases *alias.Analysis, wanted func(load, value *pdg.Value) bool) {
	for _, v := range l.Items {
		if v.Op == pdg.Repeat || aliases.Writes(v) {
			known = slices.DeleteFunc(known, func(ref *pdg.Value) bool { return aliases.MayWrite(v, ref) })
		}
		if v.Op == pdg.Repeat {
			forwardCells(v.Loop, slices.Clone(known), aliases, wanted)
		}
		if v.Op != pdg.Load && v.Op != pdg.Store || v.Flags != 0 || v.Access.Elem.Size() < 4 || aliases.Place(v.Args[0]).Root() == nil {
			continue
		}
		i := slices.IndexFunc(known, func(ref *pdg.Value) bool {
			return *aliases.Place(ref.Args[0]) == *aliases.Place(v.Args[0]) && ref.Access.Elem == v.Access.Elem && affine.Available(ref, l, v.Pred)
		})
		if v.Op == pdg.Load && i >= 0 && wanted(v, contents(known[i])) {
			v.ReplaceWith(contents(known[i]))
		} else {
			known = append(known[max(0, len(known)-maxCells):], v)
		}
	}
}

func contents(ref *pdg.Value) *pdg.Value {
	if ref.Op == pdg.Store {
		return ref.Stored().Source()
	}
	return ref
}
