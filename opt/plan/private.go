package plan

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file streams a loop in spite of an array that all its iterations use, by
// giving each processor a copy. Two kinds of array allow it.
//
// A scratch array is written before it is read in every iteration. The last
// iteration uses the original, which so ends as it would have.
//
//	for i                          for i                     streamed
//	  for j: t[j] = ...              u = i is last ? t : copy[processor]
//	  for j: ... = t[j]              for j: u[j] = ...; for j: ... = u[j]
//
// A tally is only ever added to, as a histogram is. The copies start at zero, and
// are added to the original afterwards in a fixed order.

// maxPrivateBytes bounds one copy; they are all on the stack.
const maxPrivateBytes = 1 << 18

// A privateArray is an array of which each processor can have its own.
type privateArray struct {
	*extent
	start, bytes affine.Poly
	update       *pdg.Value // one of the sums into a tally; nil for a scratch array
	provided     []depend.Condition
}

// privateArrays returns arrays that account for all the dependences of l, or nil
// and a dependence that remains.
func (t *trial) privateArrays(l *pdg.Loop) ([]*privateArray, *depend.Dependence) {
	summary, forms := t.about(l).summary, t.deps.Affine
	var arrays []*privateArray
	extents := t.extents(summary.Refs)
	for _, d := range summary.Carried {
		root := forms.Root(d.From.Args[0])
		if root == nil || root != forms.Root(d.To.Args[0]) || t.box.Defines(root) || l.Parent() != t.box {
			return nil, &d
		}
		if slices.ContainsFunc(arrays, func(a *privateArray) bool { return a.root == root }) {
			continue
		}
		a := &privateArray{extent: extents[slices.IndexFunc(extents, func(e *extent) bool { return e.root == root })]}
		others := slices.DeleteFunc(slices.Clone(summary.Refs), func(v *pdg.Value) bool { return slices.Contains(a.refs, v) })
		if t.mayConflict(a.refs, others) || !t.isTally(l, a) && !t.isScratch(l, a) || !t.size(a) {
			return nil, &d
		}
		arrays = append(arrays, a)
	}
	return arrays, nil
}

// size finds the bytes that an array spans, from its references or its declaration.
func (t *trial) size(a *privateArray) bool {
	t.measure(a.extent, nil)
	switch declared := declaredSize(a.root); {
	case a.measured && len(a.starts) == 1 && len(a.ends) == 1:
		a.start, a.bytes = a.starts[0], a.ends[0].Sub(a.starts[0])
		for _, guess := range a.guesses {
			a.provided = append(a.provided, depend.Condition{guess})
		}
	case declared > 0:
		a.start, a.bytes = affine.Atom(a.root), affine.Const(declared)
	default:
		return false
	}
	if a.update != nil { // the copies are added element by element
		for _, ref := range a.refs {
			if _, aligned := t.deps.Affine.Of(ref.Args[0]).Sub(a.start).DivideBy(int64(ref.Access.Elem.Size())); !aligned {
				return false
			}
		}
	}
	var ok bool
	a.provided, ok = t.lift(append(a.provided, depend.Condition{affine.Const(maxPrivateBytes).Sub(a.bytes)}, depend.Condition{a.bytes.Plus(-1)}), t.box)
	return ok
}

func declaredSize(object *pdg.Value) int64 {
	switch {
	case object.Op == pdg.Slot:
		return object.Frame.Size
	case object.Op == pdg.Address && object.Symbol.Data != nil:
		return object.Symbol.Data.Size
	}
	return 0
}

// isTally reports whether the array's references all come as load, add and store.
func (t *trial) isTally(l *pdg.Loop, a *privateArray) bool {
	uses, seen := map[*pdg.Value]int{}, pdg.PredSet{}
	for v := range l.Values() {
		for input := range seen.Inputs(v) {
			uses[input]++
		}
	}
	for _, exit := range l.Exits {
		uses[exit.Args[0]]++
	}
	var update *pdg.Value
	pairs := 0
	for i, store := range a.refs {
		if !isStore(store) {
			continue
		}
		update = store.Stored()
		if i == 0 || uses[update] != 1 || update.Type.IsFloat() && !update.Has(pdg.Reassociate) {
			return false
		}
		load := a.refs[i-1]
		adds := update.Op == pdg.Add && slices.Contains(update.Args, load) || update.Op == pdg.Sub && update.Args[0] == load
		if !adds || uses[load] != 1 || load.In != store.In || load.Access.Elem != a.refs[0].Access.Elem ||
			store.Access.Elem != load.Access.Elem ||
			!t.deps.Affine.Of(load.Args[0]).Equal(t.deps.Affine.Of(store.Args[0])) {
			return false
		}
		pairs++
	}
	if 2*pairs == len(a.refs) {
		a.update = update
	}
	return a.update != nil
}

// A span is the bytes from start up to end.
type span struct{ start, end affine.Poly }

// isScratch reports whether every iteration writes the same elements, and reads
// only those that it has written. It follows stores that fill a span of memory.
func (t *trial) isScratch(l *pdg.Loop, a *privateArray) bool {
	forms := t.deps.Affine
	var written []span
	for _, ref := range a.refs {
		if isStore(ref) {
			continue
		}
		written = written[:0]
		read, ok := t.spanOf(ref, l)
		for _, store := range a.refs {
			filled, fills := t.filledBy(store, l)
			switch {
			case !fills:
			case store.In == ref.In && store.In != l:
				read = t.unfilled(read, ref, store)
			case slices.Index(a.refs, store) < slices.Index(a.refs, ref):
				written = extend(written, filled)
			}
		}
		facts := forms.Facts(ref.In, ref.Pred)
		within := func(s span) bool {
			return forms.Proves(facts, read.start.Sub(s.start)) && forms.Proves(facts, s.end.Sub(read.end))
		}
		if !ok || !read.start.Equal(read.end) && !slices.ContainsFunc(written, within) {
			return false
		}
	}
	// What the last iteration leaves must be all that the loop would have left.
	for _, store := range slices.DeleteFunc(slices.Clone(a.refs), func(v *pdg.Value) bool { return !isStore(v) }) {
		filled, fills := t.filledBy(store, l)
		if !fills || filled.start.VariesIn(l) || filled.end.VariesIn(l) {
			return false
		}
		for c := range affine.Comparisons(store.In.Item.Pred) { // its loop must really run
			if store.In != l {
				a.provided = append(a.provided, depend.Condition{forms.Gap(c).Plus(-1)})
			}
		}
	}
	return true
}

func (t *trial) spanOf(ref *pdg.Value, l *pdg.Loop) (span, bool) {
	bounder := &affine.Bounder{Analysis: t.deps.Affine, Nest: l, Inside: true}
	address := bounder.Of(ref.Args[0])
	start, ok := bounder.Lower(address, ref.In)
	end, ok2 := bounder.Upper(address.Plus(int64(ref.Access.Elem.Size())), ref.In)
	return span{start, end}, ok && ok2
}

// filledBy returns the span that a store writes whole in an iteration of l, if the
// inner loop that it may be in is entered.
func (t *trial) filledBy(store *pdg.Value, l *pdg.Loop) (span, bool) {
	if !isStore(store) || !store.Pred.IsTrue() {
		return span{}, false
	}
	if inner := store.In; inner != l {
		slope, _, _ := t.deps.Affine.Of(store.Args[0]).Split(inner.Item)
		stride, fixed := slope.Constant()
		_, counted := t.deps.Affine.Last(inner)
		if inner.Parent() != l || !fixed || !counted || max(stride, -stride) != int64(store.Access.Elem.Size()) ||
			!t.isSizeTest(inner.Item.Pred) {
			return span{}, false
		}
	}
	return t.spanOf(store, l)
}

// isSizeTest reports whether p is true, or one signed comparison of invariants.
func (t *trial) isSizeTest(p *pdg.Pred) bool {
	for c := range affine.Comparisons(p) {
		return p.Parent.IsTrue() && c.Cond == p.Cond && (c.Op == pdg.Lt || c.Op == pdg.Le) && !t.decidedIn(p, t.box) &&
			!t.deps.Affine.MayWrap(c.X) && !t.deps.Affine.MayWrap(c.Y)
	}
	return p.IsTrue()
}

// unfilled returns the part of what a load reads that a store in the same loop has
// not written by then: the first few elements, if the load trails the store.
func (t *trial) unfilled(read span, load, store *pdg.Value) span {
	from, to := t.deps.Affine.Of(load.Args[0]), t.deps.Affine.Of(store.Args[0])
	lag, fixed := to.Sub(from).Constant()
	slope, first, _ := from.Split(load.In.Item)
	stride, _ := slope.Constant()
	switch {
	case !fixed || load.Access.Elem != store.Access.Elem || first.VariesIn(load.In):
		return read
	case lag == 0 && slices.Index(load.In.Items, store) < slices.Index(load.In.Items, load):
		return span{}
	case stride > 0 && lag >= stride:
		return span{first, first.Plus(lag)}
	case stride < 0 && lag <= stride:
		return span{first.Plus(lag - stride), first.Plus(-stride)}
	}
	return read
}

// extend adds a span to others, joining it to one that it touches.
func extend(spans []span, s span) []span {
	for i, old := range spans {
		if old.end.Equal(s.start) {
			return extend(slices.Delete(spans, i, i+1), span{old.start, s.end})
		}
		if s.end.Equal(old.start) {
			return extend(slices.Delete(spans, i, i+1), span{s.start, old.end})
		}
	}
	return append(spans, s)
}

// copyingTime estimates the clearing and adding up of the copies of tallies.
func (t *trial) copyingTime(arrays []*privateArray) (time float64) {
	for _, a := range arrays {
		if store := t.prices.of(pdg.Store, isa.I64, true); a.update != nil {
			words := a.bytes.Estimate(func(*pdg.Value) float64 { return guessedTrips }) / 8
			time += t.prices.region + words*float64(2*(t.prices.m.Processors+1)*store.Busy(1))/2
		}
	}
	return time
}

// privatize gives l its copies of an array, with b before it and after behind it.
func (t *trial) privatize(b, after *pdg.Builder, l *pdg.Loop, a *privateArray) {
	const line = 64 // copies that share no cache line, whatever their elements
	f, forms, processors := t.f, t.deps.Affine, int64(t.prices.m.Processors)
	t.tests = depend.Conjoin(t.tests, a.provided...)
	bytes := affine.Expand(b, a.bytes, t.atom)
	room := b.Binary(pdg.And, b.Binary(pdg.Add, bytes, b.Int(line-1)), b.Int(-line))
	copies := t.allocate(b, b.Binary(pdg.Mul, room, b.Int(processors)))
	original := affine.ExpandAddress(b, a.start, a.root, t.atom)
	body := f.Builder(l)
	body.Pos = l.Item.Pos
	own := body.Binary(pdg.Offset, copies, body.Binary(pdg.Mul, body.Emit(pdg.Processor, pdg.I64), room))
	if a.update == nil {
		last := b.Binary(pdg.Sub, forms.Count(l).Trips(b, t.atom), b.Int(1))
		own = body.Op(pdg.Select, pdg.I64, body.Binary(pdg.Eq, t.atom(l.Item), last), original, own)
	} else {
		t.clearAndSum(b, after, a, original, copies, bytes, room)
	}
	l.Items = append(body.Items, l.Items...)
	for _, ref := range a.refs {
		at := f.Builder(ref.In).At(ref)
		address := at.Binary(pdg.Offset, own, affine.Expand(at, forms.Of(ref.Args[0]).Sub(a.start), t.atom))
		ref.In.Items = slices.Insert(ref.In.Items, slices.Index(ref.In.Items, ref), at.Items...)
		ref.Args[0] = address
	}
}

// clearAndSum appends the loops that start the copies of a tally and add them up.
// The extent may reach past the array, so only sums that are not zero are stored.
func (t *trial) clearAndSum(before, after *pdg.Builder, a *privateArray, original, copies, bytes, room *pdg.Value) {
	f, like, processors := t.f, a.refs[0].In, int64(t.prices.m.Processors)
	access, kind := &pdg.Access{Elem: a.refs[0].Access.Elem}, a.update.Type
	size, zero, flags := f.Int(pdg.I64, int64(access.Elem.Size())), f.Int(kind, 0), a.update.Flags&^(pdg.NoSignedWrap|pdg.NoUnsignedWrap)
	if kind.IsFloat() {
		zero = f.Const(kind, kind.Elem().SignBit())
	}
	element := func(b *pdg.Builder, base, i *pdg.Value) *pdg.Value {
		return b.Binary(pdg.Offset, base, b.OpWith(pdg.NoSignedWrap, pdg.Mul, pdg.I64, i, size))
	}
	cells := before.Binary(pdg.DivU, before.Binary(pdg.Mul, room, before.Int(processors)), size)
	body, i := openCounted(before, like)
	body.Store(access, element(body, copies, i), zero)
	closeCounted(body, i, cells)

	cells = after.Binary(pdg.DivU, bytes, size)
	body, i = openCounted(after, like)
	sum := body.Load(access, element(body, copies, i))
	for p := range processors - 1 {
		next := body.Binary(pdg.Offset, copies, body.Binary(pdg.Mul, room, body.Int(p+1)))
		sum = body.OpWith(flags, pdg.Add, kind, sum, body.Load(access, element(body, next, i)))
	}
	body.Pred = f.If(f.True, body.Binary(pdg.Ne, sum, zero))
	cell := element(body, original, i)
	body.Store(access, cell, body.OpWith(flags, pdg.Add, kind, body.Load(access, cell), sum))
	closeCounted(body, i, cells)
}
