package plan

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file streams a loop on the guess that its watched loads never miss (see stamp.go).
// If one does, the arrays that the loop updates are put back, and the original runs.
//
//	for i                          saved = y
//	  ...                          for i                     streamed
//	  k = w[j]                       k = own[j]; missed |= stamps[j] ^ (i+1)
//	  y[i] += x[k]                   y[i] += missed ? 0 : x[k]
//	                               if missed: y = saved, and the loop runs again
//
// After a miss an iteration computes nonsense, which must do no harm. So whatever could
// then fault, go on for ever, or store where nothing is saved, waits on there having been
// none. The rest runs regardless, and so keeps its vectors.

// maxSavedBytes bounds the arrays that are saved for one loop, on the stack.
const maxSavedBytes = 1 << 22

// A speculation is what the box of a trial needs in order to take that risk.
type speculation struct {
	loop    *pdg.Loop
	missed  *pdg.Value          // an exit of the loop; not zero after a miss
	verdict *pdg.Value          // the same, as an exit of the box
	checks  map[*pdg.Value]bool // each is not zero at a miss
	suspect map[*pdg.Value]bool // what may be nonsense after one
	safe    map[*pdg.Value]bool // references that do no harm under any predicate
	saved   []*extent
	held    *pdg.Pred // the box has run, with no miss
}

func isWatched(a *privateArray) bool { return len(a.watched) > 0 }

// standsIn reports whether a reference to a root always goes to a copy of the array.
func (a *privateArray) standsIn(root, ref *pdg.Value) bool {
	return a.root == root && !a.kept && !a.segmented && (!a.part || slices.Contains(a.refs, ref))
}

// like makes a new reference as suspect and as safe as another. It does nothing if
// there is no speculation.
func (s *speculation) like(added, ref *pdg.Value) {
	if s != nil {
		s.suspect[added], s.safe[added] = s.suspect[ref], s.safe[ref]
	}
}

// toSave returns the arrays that must be put back if the copies of l prove wrong, and
// whether that can be done. One that the nest never reads will just be written again.
func (t *trial) toSave(l *pdg.Loop, arrays []*privateArray) (saved []*extent, ok bool) {
	nest := l
	if l.Parent() == t.box {
		nest = t.box
	}
	if loops := nest.Inner(); nest == t.box && loops[len(loops)-1] != l || t.Program == nil {
		return nil, false
	}
	for v := range nest.Values() {
		if v.Op == pdg.Call && (v.Callee() == nil || !v.Callee().Symbol.Runtime) {
			return nil, false
		}
	}
	refs, _ := depend.References(nest)
	later := func(ref *pdg.Value) bool { // it will wait for the verdict
		return ref.In == t.box && slices.Index(t.box.Items, ref) > slices.Index(t.box.Items, l.Item)
	}
	refs = slices.DeleteFunc(refs, later)
	if slices.ContainsFunc(refs, func(ref *pdg.Value) bool { return isStore(ref) && t.deps.Affine.Root(ref.Args[0]) == nil }) {
		return nil, false
	}
	loads := slices.DeleteFunc(slices.Concat(t.prelude, refs), func(v *pdg.Value) bool { return !v.Op.IsLoad() })
	var total int64
	for _, e := range t.extents(storesIn(refs)) {
		copied := !slices.ContainsFunc(e.refs, func(ref *pdg.Value) bool {
			return !l.Defines(ref) || !slices.ContainsFunc(arrays, func(a *privateArray) bool { return a.standsIn(e.root, ref) })
		})
		if copied || e.root.Op == pdg.StackAlloc && t.box.Defines(e.root) || !t.mayConflict(e.refs, loads) {
			continue
		}
		size := t.wholeSize(e.root)
		if total += size; size == 0 || size%int64(isa.I32.Size()) != 0 || total > maxSavedBytes {
			return nil, false
		}
		saved = append(saved, e)
	}
	return saved, true
}

// wholeSize returns the bytes of the object that a root is sure to be the start of, or 0.
func (t *trial) wholeSize(root *pdg.Value) int64 {
	if from, to := t.bounds(root); from == 0 && (root.Op != pdg.Param || t.Program.Room(t.f, root) == to) {
		return to
	}
	return 0
}

// savingTime estimates the saving of arrays ahead of l.
func (t *trial) savingTime(l *pdg.Loop, sharers int) (time float64) {
	if arrays := t.about(l).private; slices.ContainsFunc(arrays, isWatched) {
		saved, _ := t.toSave(l, arrays)
		perByte := 2 * t.prices.storeTime() / float64(t.prices.length*isa.I32.Size())
		for _, e := range saved {
			time += t.prices.region + float64(t.wholeSize(e.root))*perByte/float64(sharers)
		}
	}
	return time
}

// speculate starts the speculation of a marked loop, while its analyses still hold.
func (t *trial) speculate(l *pdg.Loop) {
	facts, forms := t.about(l), t.deps.Affine
	s := &speculation{loop: l, checks: map[*pdg.Value]bool{}, suspect: map[*pdg.Value]bool{}, safe: map[*pdg.Value]bool{}}
	s.saved, _ = t.toSave(l, facts.private)
	bounder := &affine.Bounder{Analysis: forms, Nest: t.box}
	for _, ref := range facts.summary.Refs {
		root := forms.Root(ref.Args[0])
		s.suspect[ref] = !isStore(ref) && t.mayConflict([]*pdg.Value{ref}, facts.summary.Refs)
		undone := slices.ContainsFunc(s.saved, func(e *extent) bool { return e.root == root }) ||
			slices.ContainsFunc(facts.private, func(a *privateArray) bool { return a.standsIn(root, ref) && a.sum == nil })
		if root == nil || isStore(ref) && !undone {
			continue
		}
		offset := forms.Of(ref.Args[0]).Sub(affine.Atom(root))
		if offset.Uses(func(atom *pdg.Value) bool { return !affine.IsCounter(atom) }) {
			continue
		}
		least, ok := bounder.Lower(offset, ref.In)
		most, ok2 := bounder.Upper(offset, ref.In)
		first, fixed := least.Constant()
		last, fixed2 := most.Constant()
		s.safe[ref] = ok && ok2 && fixed && fixed2 && first >= 0 && last+int64(ref.Access.Elem.Size()) <= t.wholeSize(root)
	}
	for _, a := range facts.private {
		if isWatched(a) && s.missed == nil {
			s.missed = t.f.NewExit(l, t.f.Int(pdg.Holding(a.stampAccess().Elem), 0))
		}
	}
	t.speculation = s
}

// hedge finishes the speculation, once the box has all its other code.
func (t *trial) hedge() {
	s, f, l := t.speculation, t.f, t.speculation.loop
	h := hedger{speculation: s, f: f, zero: s.missed.Args[0], counted: map[*pdg.Loop]bool{}}
	forms := affine.New(f)
	for inner := range l.Nest() {
		count := forms.Count(inner)
		h.counted[inner] = count != nil && count.Exact
	}
	h.spread()
	ever := f.NewCarried(l, h.zero)
	b := f.Builder(l)
	b.Pos = l.Item.Pos
	ever.Args[1] = b.Binary(pdg.Or, ever, h.list(b, l, h.zero))
	l.Items, s.missed.Args[0] = b.Items, ever.Args[1]

	b = f.Builder(t.box)
	b.Pos = l.Item.Pos
	copies := make([]*pdg.Value, len(s.saved))
	for i, e := range s.saved {
		copies[i] = t.allocate(b, b.Int(t.wholeSize(e.root)))
		copies[i].Name = "a saved " + t.deps.ObjectName(e.root)
		copyBytes(b, l, copies[i], e.root, t.wholeSize(e.root))
	}
	end := slices.Index(t.box.Items, l.Item) + 1
	b.Keep(t.box.Items[:end]...)
	missed := b.Where(l.Item.Pred, s.missed, h.zero)
	for _, v := range t.box.Items[end:] {
		if v.Op == pdg.Repeat || v.Op.IsMemory() || v.Op.Primitive().IsDivision() {
			h.guard(b, v, missed)
		} else {
			b.Keep(v)
		}
	}
	b.Pred = f.True
	b.Pred = f.If(f.True, b.Binary(pdg.Ne, missed, h.zero))
	for i, e := range s.saved {
		copyBytes(b, l, e.root, copies[i], t.wholeSize(e.root)).Plan.Failed++
	}
	t.box.Items, s.verdict = b.Items, f.NewExit(t.box, missed)
	f.RemoveCopiesIn(t.box)
}

// copyBytes appends a loop that copies one array to another, and returns it.
func copyBytes(b *pdg.Builder, like *pdg.Loop, to, from *pdg.Value, bytes int64) *pdg.Loop {
	access := &pdg.Access{Elem: isa.I32}
	size := int64(access.Elem.Size())
	body, i := openBookkeeping(b, like)
	offset := product(body, i, body.Int(size))
	body.Store(access, body.Binary(pdg.Offset, to, offset), body.Load(access, body.Binary(pdg.Offset, from, offset)))
	closeCounted(body, i, body.Int(bytes/size))
	return body.In
}

// A hedger threads the flag of misses through an iteration, and guards items with it.
type hedger struct {
	*speculation
	f       *pdg.Func
	counted map[*pdg.Loop]bool // its trips are settled when it starts
	zero    *pdg.Value
}

// spread finds all that depends on a suspect load. What is inside a suspect loop need
// not, as that loop is entered and repeated only while all is well.
func (h hedger) spread() {
	for changed := true; changed; {
		changed = false
		for v := range h.loop.Values() {
			if !h.suspect[v] && (h.isSwayed(v, len(v.Args)) || v.Op == pdg.Exit && h.isHazard(v.Loop.Item)) {
				h.suspect[v], changed = true, true
			}
		}
	}
}

// isSwayed reports whether a condition of v is suspect, or one of its first operands.
func (h hedger) isSwayed(v *pdg.Value, operands int) bool {
	inputs := slices.Collect(pdg.PredSet{}.Inputs(v))
	return slices.ContainsFunc(slices.Concat(inputs[:operands], inputs[len(v.Args):]), func(x *pdg.Value) bool { return h.suspect[x] })
}

// isHazard reports whether an item must not run after a miss.
func (h hedger) isHazard(v *pdg.Value) bool {
	switch {
	case v.Op == pdg.Repeat:
		return h.suspect[v] || !h.hasChecks(v.Loop) && slices.ContainsFunc(v.Loop.Items, h.isHazard)
	case v.Op.IsMemory():
		return h.suspect[v.Args[0]] || !h.safe[v] && h.isSwayed(v, 0)
	}
	return v.Op.Primitive().IsDivision() && !v.CanSpeculate() && h.suspect[v]
}

func (h hedger) hasChecks(l *pdg.Loop) bool {
	for v := range l.Values() {
		if h.checks[v] {
			return true
		}
	}
	return false
}

// list appends the items of l to b, and returns the flag after them.
func (h hedger) list(b *pdg.Builder, l *pdg.Loop, missed *pdg.Value) *pdg.Value {
	for _, v := range l.Items {
		if h.isHazard(v) {
			h.guard(b, v, missed)
		} else {
			b.Keep(v)
		}
		switch b.Pred = h.f.True; {
		case h.checks[v]:
			own := b.At(v).Op(pdg.Convert, h.zero.Type, v)
			b.Pred = h.f.True
			missed = b.Binary(pdg.Or, missed, b.Where(v.Pred, own, h.zero))
		case v.Op == pdg.Repeat && h.hasChecks(v.Loop):
			missed = b.Where(v.Pred, h.thread(v.Loop, missed), missed)
		}
	}
	return missed
}

// thread takes the flag through an inner loop, and returns it as an exit.
func (h hedger) thread(l *pdg.Loop, missed *pdg.Value) *pdg.Value {
	b, carried := h.f.Builder(l), h.f.NewCarried(l, missed)
	b.Pos = l.Item.Pos
	carried.Args[1] = h.list(b, l, carried)
	if h.suspect[l.Item] && !h.counted[l] {
		l.Continue = h.f.If(l.Continue, b.Binary(pdg.Eq, carried.Args[1], h.zero))
	}
	l.Items = b.Items
	return h.f.NewExit(l, carried.Args[1])
}

// guard appends an item so that it runs only if nothing has missed. What it would
// have given is then zero, but a loop hands on what it was to carry, so that a
// reduction through it is still one.
func (h hedger) guard(b *pdg.Builder, v, missed *pdg.Value) {
	f := h.f
	well := f.If(v.Pred, b.At(v).Binary(pdg.Eq, missed, h.zero))
	orZero := func(x *pdg.Value) *pdg.Value { return b.Where(well, x, f.Const(x.Type, 0)) }
	switch {
	case well == v.Pred:
		b.Keep(v)
	case v.Op == pdg.Repeat:
		b.Keep(v)
		cycles := cycle.Classify(f, v.Loop, affine.New(f))
		guard(f, v.Loop, well, func(_ int, own *pdg.Value) *pdg.Value {
			for _, c := range cycles {
				if last := own.Args[0]; last == c.Next() || last == c.Carried || c.Chain[last] {
					return b.Where(well, own, c.Carried.Args[0])
				}
			}
			return orZero(own)
		})
	case v.Op.IsStore():
		v.Pred = well
		b.Keep(v)
	default:
		b.Pred = well
		again := b.Emit(v.Op, v.Type, v.Args...)
		again.Access, again.Flags = v.Access, v.Flags
		b.Pred = v.Pred
		v.ReplaceWith(orZero(again))
		b.Keep(v)
	}
}

// judge appends the test of the verdict after the box, and returns where it fails.
func (s *speculation) judge(b *pdg.Builder, box *pdg.Loop) (failed *pdg.Pred) {
	well := b.At(box.Item).Binary(pdg.Eq, s.verdict, b.F.Int(s.verdict.Type, 0))
	s.held = b.F.If(b.Pred, well)
	return b.F.Unless(b.Pred, well)
}
