package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file takes out of each loop the references whose address stays put in it.
// The scalar passes have done that where alias analysis sufficed; here the
// dependence tests and the trial's run-time tests can tell elements of one array
// apart, and restructuring has made new addresses stay put.
//
//	loop k                             x0 = load a[i][j]
//	  x = load a[i][j]                 loop k
//	  y = sub x, a[i][k]*a[k][j]         x = carried x0, y
//	  store a[i][j], y                   y = sub x, a[i][k]*a[k][j]
//	                                   store a[i][j], (exit y)

func (t *trial) promote() { t.promoteWith(t.isolate) }

func (t *trial) promoteWith(allowed func(l *pdg.Loop, cell, refs []*pdg.Value) bool) {
	moved := false
	for _, l := range slices.Backward(t.loops()) {
		refs, opaque := depend.References(l)
		if opaque != nil {
			continue
		}
		for range maxIndirections {
			cells := slices.DeleteFunc(t.cells(l), func(cell []*pdg.Value) bool {
				return !t.mayPromote(l, cell) || l.Parent() == t.box && t.mayBeStale(cell[0].Args[0]) || !allowed(l, cell, refs)
			})
			if len(cells) == 0 {
				break
			}
			for _, cell := range cells {
				t.noteOvertaking(cell, refs)
			}
			t.moveOut(l, cells)
			t.changed()
			refs, _ = depend.References(l)
			moved = true
		}
		if moved {
			t.hoistArithmetic(l)
		}
	}
}

// hoistArithmetic moves out of l what has become invariant in it, such as the
// guard of an inner loop.
func (t *trial) hoistArithmetic(l *pdg.Loop) {
	b := t.f.Builder(l.Parent())
	l.Items = slices.DeleteFunc(l.Items, func(v *pdg.Value) bool {
		invariant := v.CanSpeculate() && !slices.ContainsFunc(v.Args, l.Defines)
		if invariant {
			v.Pred = l.Item.Pred
			b.Keep(v)
		}
		return invariant
	})
	replace(l, append(b.Items, l.Item))
	t.reset()
}

// maxIndirections bounds the chain of pointers, as in a->b->c, that is taken out.
const maxIndirections = 3

// hoistPrelude moves what the box does before its first loop to before the tests,
// which can then use the pointers and sizes that it loads.
func (t *trial) hoistPrelude() {
	n := slices.IndexFunc(t.box.Items, func(v *pdg.Value) bool { return v.Op == pdg.Repeat })
	outside := t.f.NewPredMap(t.box.Item.Pred, same)
	for _, v := range t.box.Items[:n] {
		v.In, v.Pred = t.box.Parent(), outside.Of(v.Pred)
		v.MapGates(outside.Of, t.f.False)
	}
	if n > 0 {
		t.prelude, t.box.Items = append(t.prelude, t.box.Items[:n]...), t.box.Items[n:]
		t.reset()
	}
}

// cells groups the references of l to each fixed address: those that every
// iteration makes, and the loads that it would be safe to make. A switched load is a cell by itself.
func (t *trial) cells(l *pdg.Loop) (cells [][]*pdg.Value) {
	var switched [][]*pdg.Value
	for _, v := range l.Items {
		if v.Op != pdg.Load && v.Op != pdg.Store {
			continue
		}
		address := t.deps.Affine.Of(v.Args[0])
		narrowStore := v.Op == pdg.Store && v.Stored().Type.Elem() != v.Access.Elem
		if address.VariesIn(l) || narrowStore {
			continue
		}
		if !v.Pred.IsTrue() && (v.Op == pdg.Store || !t.isMapped(address, l)) && !t.isUpdated(l, v) {
			if t.isSwitched(v) {
				switched = append(switched, []*pdg.Value{v})
			}
			continue
		}
		i := slices.IndexFunc(cells, func(cell []*pdg.Value) bool {
			return cell[0].Access.Elem == v.Access.Elem && t.deps.Affine.Of(cell[0].Args[0]).Equal(address)
		})
		if i < 0 {
			i, cells = len(cells), append(cells, nil)
		}
		cells[i] = append(cells[i], v)
	}
	return append(cells, switched...)
}

// isSwitched reports whether v loads a pointer or a size, in all the iterations of its loop or in none.
func (t *trial) isSwitched(v *pdg.Value) bool {
	return v.Op == pdg.Load && v.Type.IsInt() && !v.Pred.IsTrue() && !t.decidedIn(v.Pred, v.In) &&
		!t.deps.Affine.Of(v.Args[0]).Uses(func(atom *pdg.Value) bool { return !affine.Available(atom, v.In.Parent(), v.In.Item.Pred) })
}

// isRewritable reports whether the cell of a reference can be stored, whether or not the program would.
func (t *trial) isRewritable(ref *pdg.Value) bool {
	root := t.deps.Affine.Root(ref.Args[0])
	if !t.mayStoreAgain(root) {
		return false
	}
	offset, fixed := t.deps.Affine.Of(ref.Args[0]).Exceeds(affine.Atom(root))
	return fixed && offset >= 0 && offset+int64(ref.Access.Elem.Size()) <= t.Program.Room(t.f, root)
}

// isUpdated reports whether a reference is to a variable that l changes under conditions,
// having read it first if at all, and that can be loaded before l in any case.
func (t *trial) isUpdated(l *pdg.Loop, ref *pdg.Value) bool {
	address, root := t.deps.Affine.Of(ref.Args[0]), t.deps.Affine.Root(ref.Args[0])
	claimed := l.UnderClaim() || t.span != nil && l.Parent() != t.box && slices.Contains(ref.Access.Tags, t.span.claimed)
	if claimed || !t.isRewritable(ref) && !(len(l.Inner()) == 0 && t.isSummed(l, address) && t.isMapped(address, l)) {
		return false
	}
	loaded, stored := false, false
	for _, v := range l.Items {
		if v.Op.IsMemory() && t.deps.Affine.Of(v.Args[0]).Equal(address) {
			if stored && !isStore(v) {
				return false
			}
			loaded, stored = loaded || !isStore(v), stored || isStore(v)
		}
	}
	// What is only stored is a flag, or the place of an extremum, or else best left as scratch.
	isHeld := func(v *pdg.Value) bool {
		if v.Op == pdg.Load {
			return slices.ContainsFunc(l.Items, func(w *pdg.Value) bool {
				return isStore(w) && w.Pred == ref.Pred && t.deps.Affine.Of(w.Args[0]).Equal(t.deps.Affine.Of(v.Args[0]))
			})
		}
		return isCarriedBy(l, v) && !t.isLinear(l, v)
	}
	test := ref.Pred.Cond
	return stored && (loaded || root.Op != pdg.Slot && (ref.Stored().Op == pdg.Const || test != nil && slices.ContainsFunc(test.Args, isHeld)))
}

// isSummed reports whether l does nothing with the cell at an address but add to it.
func (t *trial) isSummed(l *pdg.Loop, address affine.Poly) bool {
	refs := slices.DeleteFunc(slices.Clone(l.Items), func(v *pdg.Value) bool {
		return !v.Op.IsMemory() || !t.deps.Affine.Of(v.Args[0]).Equal(address)
	})
	return t.isPlainTally(l, refs)
}

// isMapped reports whether an address can be read without a fault before l: it is
// in a global, or just beyond one that is referred to whenever l runs, as one
// field of a record is beyond another.
func (t *trial) isMapped(address affine.Poly, l *pdg.Loop) bool {
	offset, _ := address.Constant()
	if root := address.Plus(-offset); len(root) == 1 && root[0].Coef == 1 && len(root[0].Atoms) == 1 &&
		t.aliases.Dereferenceable(root[0].Atoms[0], offset+1) && offset >= 0 {
		return true
	}
	near := func(ref *pdg.Value) bool {
		beyond, fixed := address.Exceeds(t.deps.Affine.Of(ref.Args[0]))
		return fixed && isNear(beyond) && !ref.Has(pdg.Speculative) &&
			(ref.In == l && ref.Pred.IsTrue() || affine.Available(ref, l.Parent(), l.Item.Pred))
	}
	refs, _ := depend.References(t.box)
	return slices.ContainsFunc(slices.Concat(t.passed[max(0, len(t.passed)-maxWitnesses):], refs), near)
}

// maxWitnesses bounds how many earlier references are searched for one that is near.
const maxWitnesses = 64

// isolate reports whether no other reference in l conflicts with a cell, adding
// the tests that this needs.
func (t *trial) isolate(l *pdg.Loop, cell, refs []*pdg.Value) bool {
	written := slices.ContainsFunc(cell, isStore)
	var needs []depend.Condition
	for _, other := range refs {
		if slices.Contains(cell, other) || !written && !isStore(other) {
			continue
		}
		for _, ref := range cell {
			if t.aliases.Distinct(ref, other, l) {
				continue
			}
			meets, provided := t.deps.Meets(depend.Query{From: ref, To: other, Loop: l.Parent(), Same: true, Assume: true})
			if meets {
				return false
			}
			needs = depend.Conjoin(needs, provided...)
		}
	}
	return t.require(needs, l.Parent())
}

func (t *trial) moveOut(l *pdg.Loop, cells [][]*pdg.Value) {
	parent := l.Parent()
	before, after := t.f.Builder(parent).At(l.Item), t.f.Builder(parent).At(l.Item)
	addresses, rewritable, switched := make([]*pdg.Value, len(cells)), make([]bool, len(cells)), make([]bool, len(cells))
	for i, cell := range cells {
		address := cell[0].Args[0]
		rewritable[i] = t.isRewritable(cell[0])
		switched[i] = len(cell) == 1 && t.isSwitched(cell[0]) && !t.isMapped(t.deps.Affine.Of(address), l)
		addresses[i] = affine.ExpandAddress(before, t.deps.Affine.Of(address), t.deps.Affine.Root(address), t.atom)
	}
	ran := map[*pdg.Pred]*pdg.Pred{} // by the predicate of a cell's only store
	for i, cell := range cells {
		before.Pos = cell[0].Pos
		if switched[i] {
			before.Pred = t.f.NewPredMap(l.Item.Pred, same).Of(cell[0].Pred)
			held, loaded := before.Load(cell[0].Access, addresses[i]), before.Pred
			before.Pred = l.Item.Pred
			cell[0].ReplaceWith(before.Where(loaded, held, t.f.Int(held.Type, 0)))
			continue
		}
		held := before.Load(cell[0].Access, addresses[i])
		if !slices.ContainsFunc(cell, func(ref *pdg.Value) bool { return ref.Pred.IsTrue() && !ref.Has(pdg.Speculative) }) {
			held.Flags |= pdg.Speculative
		}
		first := held
		var carried, store *pdg.Value
		stored := after.Pred
		if stores := storesIn(cell); len(stores) > 0 && !slices.ContainsFunc(stores, isUnconditional) && !rewritable[i] {
			if stored = ran[stores[0].Pred]; stored == nil || len(stores) > 1 {
				stored = t.everRuns(after, l, stores)
			}
			if len(stores) == 1 {
				ran[stores[0].Pred] = stored
			}
		}
		if slices.ContainsFunc(cell, isStore) {
			carried = t.f.NewCarried(l, held)
			held = carried
		}
		for _, ref := range cell {
			if isStore(ref) {
				b := t.f.Builder(l)
				b.Pos = ref.Pos
				held, store = b.Where(overwritesWhen(ref, held), ref.Stored(), held), ref
				l.Items = slices.Insert(l.Items, slices.Index(l.Items, ref), b.Items...)
			} else {
				ref.ReplaceWith(held)
			}
		}
		if store != nil {
			carried.Args[1], after.Pos = held, store.Pos
			last := t.f.NewExit(l, held)
			if rewritable[i] && first.Has(pdg.Speculative) {
				// Where none of the cell's references runs, nothing keeps other stores off it.
				stored = t.f.If(stored, after.Differs(last, first))
			}
			after.Store(store.Access, addresses[i], last).Pred = stored
			l.Items = slices.DeleteFunc(l.Items, func(v *pdg.Value) bool { return isStore(v) && slices.Contains(cell, v) })
		}
	}
	replace(l, slices.Concat(before.Items, []*pdg.Value{l.Item}, after.Items))
}

// overwritesWhen returns the predicate of a store, less any test that it changes what is held.
func overwritesWhen(store, held *pdg.Value) *pdg.Pred {
	isBitsOf := func(bits, v *pdg.Value) bool {
		if bits.Op == pdg.Bitcast {
			bits = bits.Args[0]
		}
		return bits.Source() == v.Source()
	}
	if test := store.Pred.Cond; test != nil && test.Op == pdg.Ne && store.Pred.Arm == 1 && test.Args[0].Type.IsInt() &&
		isBitsOf(test.Args[0], store.Stored()) && isBitsOf(test.Args[1], held) {
		return store.Pred.Parent
	}
	return store.Pred
}

func isUnconditional(v *pdg.Value) bool { return v.Pred.IsTrue() }

// everRuns returns a predicate, for after l, that holds if one of some items has run.
func (t *trial) everRuns(after *pdg.Builder, l *pdg.Loop, items []*pdg.Value) *pdg.Pred {
	f, b := t.f, t.f.Builder(l)
	b.Pos = items[0].Pos
	flag := f.NewCarried(l, f.Int(pdg.I32, 0))
	ran := flag
	for _, v := range items {
		ran = b.Where(v.Pred, f.Int(pdg.I32, 1), ran)
	}
	flag.Args[1], l.Items = ran, append(l.Items, b.Items...)
	return f.If(after.Pred, after.Binary(pdg.Ne, f.NewExit(l, ran), flag.Args[0]))
}
