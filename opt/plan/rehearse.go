package plan

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/opt/scalar"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file tests at run time that an array is scratch, where its subscripts are
// beyond analysis. If every iteration makes the same references, one rehearsal of
// them, on marks in place of the data, speaks for all.
//
//	for i                          marks = unwritten
//	  k = 0                        k = 0
//	  for m, n: w[k++] = ...       for m, n: marks[k++] &= ^unwritten
//	  for j: ... = w[order[j]]     for j: if marks[order[j]] is unwritten, fail

// The bits of a mark. A load shifts the first into the second.
const (
	unwritten = 1 << iota
	exposed
)

// varying returns the values of l that may differ from one of its iterations to the
// next. The test says which loads do so although their addresses do not.
func varying(l *pdg.Loop, changes func(load *pdg.Value) bool) map[*pdg.Value]bool {
	varies := map[*pdg.Value]bool{}
	for before := -1; len(varies) > before; {
		before = len(varies)
		for v := range l.Values() {
			differs := v.Op == pdg.Carried && v.In == l || v.In != l && varies[v.In.Item] || v.Op == pdg.Exit && varies[v.Loop.Item]
			for input := range (pdg.PredSet{}).Inputs(v) {
				differs = differs || varies[input]
			}
			if differs || !varies[v] && v.Op.IsLoad() && changes(v) {
				varies[v] = true
			}
		}
	}
	return varies
}

// isSteady reports whether a reference touches the same bytes in each iteration of l.
func (t *trial) isSteady(l *pdg.Loop, ref *pdg.Value) bool {
	return isFixed(ref, l, t.varyingIn(l))
}

func (t *trial) varyingIn(l *pdg.Loop) map[*pdg.Value]bool {
	facts := t.about(l)
	if facts.varies == nil {
		facts.varies = varying(l, func(load *pdg.Value) bool { return t.mayConflict([]*pdg.Value{load}, facts.summary.Refs) })
	}
	return facts.varies
}

func isFixed(ref *pdg.Value, l *pdg.Loop, varies map[*pdg.Value]bool) bool {
	return runsAlike(ref, l, varies) && !varies[ref.Args[0]]
}

// runsAlike reports whether a reference is reached in the same way in each iteration of l.
func runsAlike(ref *pdg.Value, l *pdg.Loop, varies map[*pdg.Value]bool) bool {
	for cond := range (pdg.PredSet{}).Conds(ref.Pred) {
		if varies[cond] {
			return false
		}
	}
	return ref.In == l || !varies[ref.In.Item]
}

// mayRehearse reports whether a rehearsal can cover a load, and is likely to. An array
// that carries a state from step to step mostly has only its edges stored first.
func (t *trial) mayRehearse(l *pdg.Loop, a *privateArray, load *pdg.Value) bool {
	size := load.Access.Elem.Size()
	if t.mode.wary || len(t.box.Inner()) > 1 || size < isa.I32.Size() || !isStore(a.refs[0]) || !t.isSteady(l, load) ||
		slices.ContainsFunc(a.refs, func(ref *pdg.Value) bool { return ref.Access.Elem.Size() != size }) {
		return false
	}
	return slices.ContainsFunc(a.refs[:slices.Index(a.refs, load)], func(store *pdg.Value) bool {
		return isStore(store) && t.reachesAsFar(l, a, store, load) && t.isSteady(l, store)
	})
}

// reachesAsFar guesses whether a store goes through as much of an array as a load does,
// in one iteration of l.
func (t *trial) reachesAsFar(l *pdg.Loop, a *privateArray, store, load *pdg.Value) bool {
	// reach returns in how many loops a reference moves, and through about how many bytes.
	reach := func(ref *pdg.Value) (loops int, bytes float64) {
		bytes = float64(ref.Access.Elem.Size())
		for inner := ref.In; inner != l; inner = inner.Parent() {
			if t.deps.Affine.Of(ref.Args[0]).Uses(func(atom *pdg.Value) bool { return affine.Home(atom) == inner }) {
				loops, bytes = loops+1, bytes*t.trips(inner)
			}
		}
		return loops, bytes
	}
	needed, _ := reach(load)
	from, to := t.bounds(a.root)
	loops, bytes := reach(store)
	return loops > 0 && (loops >= needed || to > from && 2*bytes >= float64(to-from))
}

// rehearsalTime estimates the rehearsals of l, at a share of one iteration each.
func (t *trial) rehearsalTime(l *pdg.Loop) (time float64) {
	const share = 0.1
	for _, a := range t.about(l).private {
		for _, inner := range l.Inner() {
			if a.doubted != nil || a.pace != nil {
				time += t.prices.fold() + float64(share*t.choose(option{loop: inner, sharers: 1}).solo)
			}
		}
	}
	return time
}

// rehearse returns a loop, in no list, whose exit is zero if the doubted loads of an
// array are covered.
func (t *trial) rehearse(l *pdg.Loop, a *privateArray) *pdg.Loop {
	f, access := t.f, &pdg.Access{Elem: isa.I32}
	if a.refs[0].Access.Elem.Size() > access.Elem.Size() {
		access.Elem = isa.I64
	}
	b := f.Builder(t.box.Parent()).At(t.box.Item).Loop()
	kind, size, bytes := pdg.Holding(access.Elem), b.Int(int64(access.Elem.Size())), affine.Expand(b, a.bytes, t.atom)
	marks := t.allocate(b, bytes)
	marks.Name = "the marks of " + t.deps.ObjectName(a.root)
	start, cells := affine.Expand(b, a.start, t.atom), b.Binary(pdg.DivU, bytes, size)
	body, i := openBookkeeping(b, l)
	body.Store(access, body.Binary(pdg.Offset, marks, product(body, i, size)), f.Int(kind, unwritten))
	closeCounted(body, i, cells)

	marked := slices.DeleteFunc(slices.Clone(a.refs), func(ref *pdg.Value) bool {
		return !(isStore(ref) && t.isSteady(l, ref) || slices.Contains(a.doubted, ref))
	})
	t.firstIteration(b, l, marked, func(at *pdg.Builder, ref *pdg.Value) {
		cell := at.Binary(pdg.Offset, marks, at.Binary(pdg.Sub, ref.Args[0], start))
		if mark := at.Load(access, cell); isStore(ref) {
			at.Store(access, cell, at.Binary(pdg.And, mark, f.Int(kind, exposed)))
		} else {
			at.Store(access, cell, at.Binary(pdg.Or, mark, at.Binary(pdg.Shl, at.Binary(pdg.And, mark, f.Int(kind, unwritten)), f.Int(kind, 1))))
		}
	})

	body, i = openBookkeeping(b, l)
	seen := f.NewCarried(body.In, f.Int(kind, 0))
	seen.Args[1] = body.Binary(pdg.Or, seen, body.Load(access, body.Binary(pdg.Offset, marks, product(body, i, size))))
	closeCounted(body, i, cells)
	verdict := b.Binary(pdg.And, f.NewExit(body.In, seen.Args[1]), f.Int(kind, exposed))
	return closeRehearsal(b, verdict)
}

// firstIteration appends the box as far as the end of the first iteration of l. That has
// none of its stores, and what note appends for the copy of each of some references.
func (t *trial) firstIteration(b *pdg.Builder, l *pdg.Loop, refs []*pdg.Value, note func(at *pdg.Builder, ref *pdg.Value)) {
	cloner := b.Cloner()
	cloner.Items(t.box.Items[:slices.Index(t.box.Items, l.Item)+1]...)
	once := cloner.Value(l.Item).Loop
	once.Continue, once.Exits = t.f.False, nil
	noted := map[*pdg.Value]bool{}
	for _, ref := range refs {
		noted[cloner.Value(ref)] = true
	}
	for inner := range once.Nest() {
		at := t.f.Builder(inner)
		for _, v := range inner.Items {
			if at.At(v); !isStore(v) {
				at.Keep(v)
			}
			if noted[v] {
				note(at, v)
			}
		}
		inner.Items, inner.Hints = at.Items, pdg.Hints{MustProgress: true}
	}
}

// closeRehearsal ends the loop of b, which runs once, with the verdict as its exit.
func closeRehearsal(b *pdg.Builder, verdict *pdg.Value) *pdg.Loop {
	f := b.F
	b.While(f.False)
	f.NewExit(b.In, verdict)
	cutRepeats(f, b.In)
	freeStack(f, b.In)
	for inner := range b.In.Nest() { // they will be planned for themselves, whatever marks they were copied with
		inner.Plan = pdg.Plan{Fallback: true}
	}
	return b.In
}

// cutRepeats makes the loops of a rehearsal whose iterations are all alike run once.
func cutRepeats(f *pdg.Func, rehearsal *pdg.Loop) {
	scalar.RemoveDeadIn(rehearsal)
	for l := range rehearsal.Nest() {
		varies := varying(l, func(*pdg.Value) bool { return false })
		if refs, _ := depend.References(l); len(l.Exits) == 0 && !slices.ContainsFunc(refs, func(ref *pdg.Value) bool { return !isFixed(ref, l, varies) }) {
			l.Continue = f.False
		}
	}
	scalar.RemoveDeadIn(rehearsal)
}

// perform appends the rehearsals, and makes the box depend on them.
func (t *trial) perform(b *pdg.Builder) {
	for _, rehearsal := range t.rehearsals {
		if b.At(t.box.Item); b.Pred.IsFalse() {
			return
		}
		rehearsal.Item.SetPred(b.Pred)
		b.Keep(rehearsal.Item)
		t.inside(rehearsal, mode{fallback: true})
		verdict := rehearsal.Exits[0]
		t.box.Item.SetPred(t.f.If(b.Pred, b.Binary(pdg.Eq, verdict, t.f.Int(verdict.Type, 0))))
	}
}
