package plan

import (
	"slices"

	"github.com/weft/weft/opt/ipo"
	"github.com/weft/weft/opt/scalar"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/depend"
)

// This file streams a loop whose calls must stay calls. The copy of each callee is a
// ghost: it stands beside the call, which is disguised as a pure one, and is removed
// once the loop is marked. A trial with ghosts is haunted.
//
//	loop                     loop                           loop             stream
//	  call f, a+8i             store a+8i, ...    ghost       call f.solo, a+8i
//	                           x = call pure, f, a+8i
//	                           store anchor, x    ghost

// pure is the function that disguised calls name.
var pure = func() *pdg.Symbol {
	s := &pdg.Symbol{Name: "weft.pure"}
	new(pdg.Module).Define(s, nil, nil).Traits = pdg.NoReads | pdg.NoWrites | pdg.Terminates
	return s
}()

func (t *trial) isHaunted() bool { return t.span != nil && t.span.haunted }

func (t *trial) isGhost(ref *pdg.Value) bool {
	return t.isHaunted() && ref.Access != nil && slices.Contains(ref.Access.Tags, t.span.ghost)
}

// haunt puts a ghost before each call in l.
func (t *trial) haunt(l *pdg.Loop, e *ipo.Expansion) {
	f, b := t.f, t.f.Builder(l)
	for _, v := range l.Items {
		if v.Op == pdg.Repeat {
			t.haunt(v.Loop, e)
		}
		start := len(b.Items)
		var results []*pdg.Value
		switch {
		case v.Op == pdg.Call && !depend.IsPureCall(v) && t.Program.OnlyReads(v):
			t.span.readers = append(t.span.readers, *v)
		case v.Op == pdg.Call && e.Can(v):
			results = e.Call(b.At(v), v)
		default:
			b.Keep(v)
			continue
		}
		for ghost := range (&pdg.Loop{Items: b.Items[start:]}).Values() {
			if ghost.Op == pdg.Repeat {
				ghost.Loop.Hints.MustProgress = true
			}
		}
		// The anchor keeps the call alive, and the call what the ghost returns.
		if v.Args = slices.Concat([]*pdg.Value{f.Address(pure)}, v.Args, results); v.Type == pdg.Void {
			v.Type = pdg.I64
		}
		b.At(v).Keep(v)
		b.Store(&pdg.Access{Elem: v.Type.Elem()}, t.span.anchor, v)
		tagAll(b.Items[start:], t.span.ghost)
	}
	l.Items = b.Items
}

// disguised returns the calls in l that have ghosts.
func disguised(l *pdg.Loop) (calls []*pdg.Value) {
	for v := range l.Values() {
		if v.Op == pdg.Call && v.Args[0].Symbol == pure {
			calls = append(calls, v)
		}
	}
	return calls
}

// arguments returns those of a disguised call, to be read or replaced.
func arguments(call *pdg.Value) []*pdg.Value {
	return call.Args[2 : 2+len(call.Args[1].Symbol.Func.Params)]
}

// exorcize removes the ghosts of l, and gives its calls the copies of the globals.
func (t *trial) exorcize(l *pdg.Loop, globals []*pdg.Symbol, copies []*pdg.Value) {
	for _, call := range disguised(l) {
		if call.Args = slices.Concat(call.Args[1:2], arguments(call)); len(call.Results) == 0 {
			call.Type = pdg.Void
		}
		t.Program.Solo(t.f, call, globals, copies)
	}
	for inner := range l.Nest() {
		inner.Items = slices.DeleteFunc(inner.Items, func(v *pdg.Value) bool { return isStore(v) && t.isGhost(v) })
	}
}

// removeGhosts deletes what only fed the stores that exorcize removed.
func (t *trial) removeGhosts() {
	if t.isHaunted() {
		scalar.RemoveDeadIn(t.box)
	}
}

// mayPromote reports whether a cell can leave l without mixing ghosts and the real.
func (t *trial) mayPromote(l *pdg.Loop, cell []*pdg.Value) bool {
	if t.span == nil || !slices.ContainsFunc(cell, isStore) {
		return true
	}
	ghosts := len(slices.DeleteFunc(slices.Clone(cell), func(ref *pdg.Value) bool { return !t.isGhost(ref) }))
	outermost := l.Parent() == t.box
	if ghosts == 0 { // a call may read it, although the ghost's load is gone
		return len(disguised(l)) == 0 && !(outermost && t.isFresh(t.aliases.Base(cell[0].Args[0])))
	}
	return ghosts == len(cell) && !outermost
}

// canRedirect reports whether the calls of l can be made to use a copy of an array.
// Each must get at it through a parameter that it does not keep, or else by name.
func (t *trial) canRedirect(l *pdg.Loop, root *pdg.Value) bool {
	into := func(pointer *pdg.Value) bool { return pointer.Type == pdg.I64 && !t.aliases.Separate(pointer, root) }
	if slices.Contains(t.prelude, root) || slices.ContainsFunc(t.span.forwarded, func(v *pdg.Value) bool { return t.aliases.Base(v) == t.aliases.Base(root) }) {
		return false
	}
	// What has been hoisted out of l a call still reads, and a copy would lack it.
	hoisted := func(v *pdg.Value) bool { return v.Op == pdg.Load && into(v.Args[0]) }
	if t.showsAddress(root) || slices.ContainsFunc(slices.Concat(t.prelude, t.box.Items), hoisted) {
		return false
	}
	for _, call := range disguised(l) {
		callee := call.Args[1].Symbol.Func
		named := root.Op == pdg.Address && t.Program.Names(callee, root.Symbol)
		for i, arg := range arguments(call) {
			if t.deps.Affine.Root(arg) == root && into(arg) && (named || !callee.Params[i].Has(pdg.Borrowed)) {
				return false
			}
		}
	}
	return true
}

// showsAddress reports whether the nest could tell an array from a copy of it, as
// when a pointer into it is returned, stored, or compared with one from elsewhere.
func (t *trial) showsAddress(root *pdg.Value) bool {
	into := func(v *pdg.Value) bool { return v.Type == pdg.I64 && t.deps.Affine.Root(v) == root }
	for _, v := range slices.AppendSeq(slices.Clone(t.prelude), t.box.Values()) {
		shown := v.Args
		switch {
		case into(v), (v.Op.IsComparison() || v.Op == pdg.Sub) && into(v.Args[0]) && into(v.Args[1]):
			continue
		case v.Op.IsComparison() && slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return arg.IsInt(0) }):
			continue
		case v.Op.IsMemory():
			shown = v.Args[1:]
		case v.Op == pdg.Call && v.Args[0].Symbol == pure:
			shown = v.Args[2+len(arguments(v)):]
		}
		if slices.ContainsFunc(shown, into) {
			return true
		}
	}
	return false
}
