package plan

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/depend"
)

// This file streams a loop in spite of an array that all its iterations use, by
// giving each processor a copy. The array may be a tally (see tally.go), or scratch:
// each iteration reads only what it has written.
//
//	for i                          for i                     streamed
//	  for j: t[j] = ...              u = i is last ? t : the processor's own
//	  for j: ... = t[j]              for j: u[j] = ...; for j: ... = u[j]
//
// If all iterations write the same elements, the last uses the original, which so
// ends as it would have. Otherwise nothing after the loop may want the contents, or
// the array needs stamps (see stamp.go).

const (
	// maxPrivateBytes bounds one copy; they are all on the stack.
	maxPrivateBytes = 1 << 20
	// maxPrivateTotal bounds the copies of one loop together.
	maxPrivateTotal = 8 << 20
	// smallTally is the size up to which that of a tally is better fixed than exact.
	smallTally = 1 << 13
	// privatePadding keeps copies of that size from the same sets of a cache.
	privatePadding = 17 * 64
)

// A privateArray is an array of which each processor can have its own.
type privateArray struct {
	*extent
	start, bytes affine.Poly
	room         int64 // the most that bytes may be
	provided     []depend.Condition
	sum          *pdg.Value   // one of the operations on a tally; nil for scratch
	doubted      []*pdg.Value // the loads that only a rehearsal can show to be covered
	part         bool         // other references to its root, which never meet these, stay as they are
	full         bool         // one of the tests asks that each iteration write all of it
	kept         bool         // the last iteration must use the original
	segmented    bool         // the iterations keep apart in it, so it needs no copies
	pace         affine.Poly  // if they do so by even steps: the bytes of one
	stamped      bool
	stamps       *pdg.Value   // their slot, once the loop is marked
	watched      []*pdg.Value // the loads that must check their stamps
}

// privateRoom returns the bytes that each of so many copies may have.
func privateRoom(copies int) int64 {
	return min(maxPrivateBytes, int64(maxPrivateTotal)>>bits.Len(uint(max(1, copies)-1)))
}

// frame returns room for one copy.
func (a *privateArray) frame() pdg.Frame {
	size, fixed := a.bytes.Constant()
	if !fixed {
		size = a.room + privatePadding
	}
	return pdg.Frame{Size: size, Align: 16}
}

// privateArrays returns arrays that account for all the dependences of l, or nil
// and a dependence that remains. For an inner loop they serve only to price it.
func (t *trial) privateArrays(l *pdg.Loop) ([]*privateArray, *depend.Dependence) {
	arrays, remaining := t.findArrays(l, true)
	// Arrays are mostly declared with room to spare, so a test that one is full comes last.
	if slices.ContainsFunc(arrays, func(a *privateArray) bool { return a.full }) {
		if surer, _ := t.findArrays(l, false); surer != nil {
			return surer, nil
		}
	}
	return arrays, remaining
}

func (t *trial) findArrays(l *pdg.Loop, mayBeFull bool) ([]*privateArray, *depend.Dependence) {
	summary, forms := t.about(l).summary, t.deps.Affine
	var arrays []*privateArray
	var extents []*extent
	var blamed *depend.Dependence // for the stamps
	roots := map[*pdg.Value]bool{}
	for _, d := range summary.Carried {
		roots[forms.Root(d.From.Args[0])] = true
	}
	for _, d := range summary.Carried {
		root := forms.Root(d.From.Args[0])
		if base := t.aliases.Base(d.From.Args[0]); t.isFresh(base) {
			root = base
		}
		if t.isClaimed(d) || slices.ContainsFunc(arrays, func(a *privateArray) bool { return a.root == root && (!a.part || slices.Contains(a.refs, d.From)) }) {
			continue
		}
		if root == nil || t.box.Defines(root) {
			return nil, &d
		}
		if t.isFresh(root) {
			arrays = append(arrays, &privateArray{extent: &extent{root: root}})
			continue
		}
		if extents == nil {
			extents = t.extents(summary.Refs)
		}
		a := &privateArray{extent: extents[slices.IndexFunc(extents, func(e *extent) bool { return e.root == root })], room: privateRoom(len(roots))}
		others := slices.DeleteFunc(slices.Clone(summary.Refs), func(v *pdg.Value) bool { return slices.Contains(a.refs, v) })
		if t.mayConflict(a.refs, others) || t.isHaunted() && !t.canRedirect(l, root) {
			return nil, &d
		}
		part := t.partOf(a, d.From)
		switch divided := slices.ContainsFunc(arrays, func(a *privateArray) bool { return a.root == root }); {
		case !divided && t.canCopy(l, a, mayBeFull):
		case part != nil && t.canCopy(l, part, mayBeFull) && part.doubted == nil:
			a = part
		case !divided && t.keepsOrder() && (t.isSegmented(l, a) || t.isWindowed(l, a) || t.stamp(l, a)):
			blamed = cmp.Or(blamed, &d)
		default:
			return nil, &d
		}
		arrays = append(arrays, a)
	}
	if blamed != nil && !t.canAfford(l, arrays) {
		return nil, blamed
	}
	return arrays, nil
}

// canCopy reports whether an array is a tally or scratch, of a size that can be found.
func (t *trial) canCopy(l *pdg.Loop, a *privateArray, mayBeFull bool) bool {
	a.sum = t.findTally(l, a.refs)
	return (a.sum != nil || t.isScratch(l, a, mayBeFull)) && t.size(l, a)
}

// partOf returns the references to an array that a chain of conflicts links to one of
// them, or nil if that is all. Old codes carve one workspace into many arguments.
func (t *trial) partOf(a *privateArray, ref *pdg.Value) *privateArray {
	if t.isHaunted() {
		return nil
	}
	linked := []*pdg.Value{ref}
	rest := slices.DeleteFunc(slices.Clone(a.refs), func(v *pdg.Value) bool { return v == ref })
	for i := 0; i < len(linked); i++ {
		rest = slices.DeleteFunc(rest, func(v *pdg.Value) bool {
			meets := t.mayConflict(linked[i:i+1], []*pdg.Value{v})
			if meets {
				linked = append(linked, v)
			}
			return meets
		})
	}
	if len(rest) == 0 {
		return nil
	}
	inOrder := slices.DeleteFunc(slices.Clone(a.refs), func(v *pdg.Value) bool { return slices.Contains(rest, v) })
	return &privateArray{extent: &extent{root: a.root, refs: inOrder}, room: a.room, part: true}
}

// canAfford reports whether there is room for the stamps of l, and a way back from a miss.
func (t *trial) canAfford(l *pdg.Loop, arrays []*privateArray) bool {
	var total int64
	for _, a := range arrays {
		if bytes, _ := a.bytes.Constant(); a.stamped {
			total += bytes
		}
	}
	if total > maxStampedBytes || !slices.ContainsFunc(arrays, isWatched) {
		return total <= maxStampedBytes
	}
	_, ok := t.toSave(l, arrays)
	return ok
}

// size finds the bytes that an array spans, from its references or its object.
func (t *trial) size(l *pdg.Loop, a *privateArray) bool {
	if t.deps.Affine.Count(l) == nil {
		return false
	}
	nest := l
	if l.Parent() == t.box {
		nest = t.box
	}
	t.measure(a.extent, nest, nil)
	from, to := t.bounds(a.root)
	// A scratch array takes its declared size at no cost, and then needs no test.
	declared := to > from && to-from <= a.room
	if a.measured && !declared {
		a.starts, a.ends = t.likeliest(a, a.starts, -1), t.likeliest(a, a.ends, 1)
	}
	measured := a.measured && len(a.starts) == 1 && len(a.ends) == 1
	if measured && a.sum != nil { // a tally is cleared and added up whole
		_, fixed := a.ends[0].Exceeds(a.starts[0])
		declared = declared && !fixed && to-from <= smallTally
	}
	switch {
	case measured && !declared:
		a.start, a.bytes = a.starts[0], a.ends[0].Sub(a.starts[0])
		for _, guess := range a.guesses {
			a.provided = append(a.provided, depend.Condition{guess})
		}
	case declared:
		a.start, a.bytes = affine.Atom(a.root).Plus(from), affine.Const(to-from)
	case alias.IsAllocation(a.root) && len(a.root.Args) == 2:
		a.start, a.bytes = affine.Atom(a.root), t.deps.Affine.Of(a.root.Args[1])
	default:
		return false
	}
	if a.sum != nil && !t.isTiled(a) { // the copies are added element by element
		return false
	}
	if _, fixed := a.bytes.Constant(); a.sum != nil && !fixed { // the copies must not outweigh the sums
		const bytesPerSum = 8
		sums := 1.0
		for inner := a.refs[0].In; inner != l; inner = inner.Parent() {
			sums *= t.trips(inner)
		}
		a.provided = append(a.provided, depend.Condition{t.deps.Affine.Count(l).Span.Plus(1).Scale(bytesPerSum * int64(sums)).Sub(a.bytes)})
	}
	var ok bool
	a.provided, ok = t.testable(l, append(a.provided, depend.Condition{affine.Const(a.room).Sub(a.bytes)}, depend.Condition{a.bytes.Plus(-1)}))
	return ok
}

// likeliest returns that one of an array's bounds which is the greatest, or with sign -1
// the least, when sizes are large. Tests will show that it is.
func (t *trial) likeliest(a *privateArray, bounds []affine.Poly, sign int64) []affine.Poly {
	best := slices.MaxFunc(bounds, func(p, q affine.Poly) int {
		return cmp.Compare(p.Sub(q).Scale(sign).Estimate(func(*pdg.Value) float64 { return guessedTrips }), 0)
	})
	for _, other := range bounds {
		if !other.Equal(best) {
			a.provided = append(a.provided, depend.Condition{best.Sub(other).Scale(sign)})
		}
	}
	return []affine.Poly{best}
}

// bounds returns offsets from a root between which its object lies, or zeros.
func (t *trial) bounds(root *pdg.Value) (from, to int64) {
	if to = alias.Size(root); to > 0 || t.Program == nil {
		return 0, to
	}
	span, known := t.spans[root]
	if !known {
		span[0], span[1], _ = t.Program.Extent(t.f, root)
		t.spans[root] = span
	}
	return span[0], span[1]
}

// isScratch reports whether each iteration of l reads only what it has written, and
// the array can be left as the program needs it.
func (t *trial) isScratch(l *pdg.Loop, a *privateArray, mayBeFull bool) bool {
	if !isStore(a.refs[0]) && a.refs[0].Pred.IsTrue() {
		return false
	}
	stores := storesIn(a.refs)
	var object *depend.Span
	if from, to := t.bounds(a.root); to > from {
		object = &depend.Span{Start: affine.Atom(a.root).Plus(from), End: affine.Atom(a.root).Plus(to)}
	}
	covered := func(ref *pdg.Value, by []*pdg.Value) bool {
		q := depend.Covering{Loop: l, Stores: by, Ref: ref, AnyOrder: isStore(ref), Object: object}
		ok, provided := t.deps.Covers(q)
		if !ok {
			if ok, provided = t.deps.Fills(q); len(provided) > 0 && !mayBeFull {
				return false
			}
			a.full = a.full || ok && len(provided) > 0
		}
		a.provided = depend.Conjoin(a.provided, provided...)
		return ok
	}
	isSteady := func(ref *pdg.Value) bool { return t.isSteady(l, ref) }
	for _, ref := range a.refs {
		if isStore(ref) || covered(ref, stores) {
			continue
		}
		if !t.mayRehearse(l, a, ref) {
			return false
		}
		a.doubted = append(a.doubted, ref)
	}
	if a.doubted == nil && t.discards(l, a.root) {
		return true
	}
	steady := slices.DeleteFunc(slices.Clone(stores), func(store *pdg.Value) bool { return !isSteady(store) })
	a.kept = true
	return !slices.ContainsFunc(stores, func(store *pdg.Value) bool { return !isSteady(store) && !covered(store, steady) })
}

// isAsWritten reports whether the iterations of the trial's loops are the source's.
func (t *trial) isAsWritten() bool {
	return t.asWritten[t.original] && t.keepsOrder()
}

// keepsOrder reports whether restructuring has at most added temporaries to the trial.
func (t *trial) keepsOrder() bool {
	return !slices.ContainsFunc(t.steps, func(step pdg.Remark) bool { return step.Marks != pdg.Temporary })
}

// A residue is what the iterations of a source loop leave in an array.
type residue struct {
	root *pdg.Value
	loop pdg.Pos
}

// discards reports whether the program never reads what l leaves in an array.
func (t *trial) discards(l *pdg.Loop, root *pdg.Value) bool {
	if t.Program == nil || !t.isAsWritten() {
		return false
	}
	key := residue{root, l.Item.Pos}
	if _, known := t.discarded[key]; !known {
		t.discarded[key] = t.Program.Discards(t.f, root, key.loop)
	}
	return t.discarded[key]
}

// privatize gives l its copies of arrays, with before ahead of it and after behind it.
func (t *trial) privatize(before, after *pdg.Builder, l *pdg.Loop, arrays []*privateArray) {
	f, forms := t.f, t.deps.Affine
	body := f.Builder(l)
	body.Pos = l.Item.Pos
	var globals []*pdg.Symbol
	var copies []*pdg.Value
	for _, a := range arrays {
		if t.isFresh(a.root) {
			a.root.Frame.Private = true
			continue
		}
		if a.segmented {
			continue
		}
		t.tests = depend.Conjoin(t.tests, a.provided...)
		own := t.ownCopy(a, before, body, after)
		redirect := func(user *pdg.Value, pointer **pdg.Value) {
			at := f.Builder(user.In).At(user)
			offset := affine.Expand(at, forms.Of(*pointer).Sub(a.start), t.atom)
			if *pointer = at.Binary(pdg.Offset, own, offset); a.stamped {
				t.stampReference(at, l, a, user, offset)
			}
			user.In.Items = slices.Insert(user.In.Items, slices.Index(user.In.Items, user), at.Items...)
		}
		for _, ref := range a.refs {
			redirect(ref, &ref.Args[0])
		}
		for _, call := range disguised(l) {
			for i, arg := range arguments(call) {
				if arg.Type == pdg.I64 && forms.Root(arg) == a.root {
					redirect(call, &arguments(call)[i])
				}
			}
		}
		if a.root.Op == pdg.Address && t.isHaunted() {
			shift := affine.Expand(body, affine.Atom(a.root).Sub(a.start), t.atom)
			globals, copies = append(globals, a.root.Symbol), append(copies, body.Binary(pdg.Offset, own, shift))
		}
	}
	if l.Items = append(body.Items, l.Items...); t.isHaunted() {
		t.exorcize(l, globals, copies)
	}
}

// ownCopy returns where the bytes of an array start for the iteration at hand.
func (t *trial) ownCopy(a *privateArray, before, body, after *pdg.Builder) *pdg.Value {
	if a.sum != nil {
		return t.tallyCopies(a, before, body, after)
	}
	if a.stamped {
		return t.stampedCopy(a, body.In, before, after)
	}
	own, l := t.f.NewSlot(a.frame()), body.In
	own.Frame.Private = true
	if own.Name = t.deps.ObjectName(a.root); !a.kept {
		return own
	}
	last := before.Binary(pdg.Sub, t.deps.Affine.Count(l).Trips(before, t.atom), before.Int(1))
	original := affine.ExpandAddress(before, a.start, a.root, t.atom)
	either := body.Emit(pdg.Select, pdg.I64, body.Binary(pdg.Eq, t.atom(l.Item), last), original, own)
	either.Name = own.Name
	return either
}
