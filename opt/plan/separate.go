package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file tests at run time that the arrays of a nest lie apart, and tags
// their references so that all later passes know it. An array is whatever is
// reached from one pointer; its extent comes from the bounds of the loops.

const maxOverlapTests = 48

// An extent is the memory that the references from one pointer may touch.
type extent struct {
	root         *pdg.Value
	refs         []*pdg.Value
	starts, ends []affine.Poly // it runs from the least start to the greatest end
	guesses      []affine.Poly
	// rows, if not nil, is the loop in which root is loaded from a table of
	// pointers. The bounds are then those of one row.
	rows     *pdg.Loop
	measured bool
}

func (e *extent) isWritten() bool { return slices.ContainsFunc(e.refs, isStore) }

// separate reports whether all the loads that were hoisted on trust are then
// known to be apart from the stores.
func (t *trial) separate() bool {
	refs, _ := depend.References(t.box)
	trusted := slices.DeleteFunc(slices.Concat(t.prelude, refs), func(v *pdg.Value) bool { return !t.trusted[v.Access] })
	extents := t.extents(slices.Concat(refs, slices.DeleteFunc(slices.Clone(trusted), t.box.Defines)))
	var pairs [][2]*extent
	for i, e := range extents {
		for _, other := range extents[:i] {
			if t.mayConflict(e.refs, other.refs) {
				pairs = append(pairs, [2]*extent{e, other})
			}
		}
	}
	if len(pairs) > 0 && (len(trusted) > 0 || !t.isElementwise(refs)) {
		for _, e := range extents {
			t.measure(e, t.box, refs)
			t.mergeBounds(e)
		}
		for _, pair := range pairs {
			if t.shareTable(pair[0], pair[1]) { // one is most likely among the rows of the other
				for _, e := range pair {
					e.measured = e.measured && e.rows == nil
				}
			}
		}
		if t.testPairs(pairs) {
			t.tag(extents)
		}
	}
	return !t.mayConflict(trusted, refs)
}

func (t *trial) extents(refs []*pdg.Value) (extents []*extent) {
	for _, ref := range refs {
		root := t.deps.Affine.Root(ref.Args[0])
		if root == nil {
			continue
		}
		i := slices.IndexFunc(extents, func(e *extent) bool { return e.root == root })
		if i < 0 {
			i, extents = len(extents), append(extents, &extent{root: root})
		}
		extents[i].refs = append(extents[i].refs, ref)
	}
	return extents
}

// shareTable reports whether the roots of two extents are loaded from one array.
func (t *trial) shareTable(e, other *extent) bool {
	return e.root.Op == pdg.Load && other.root.Op == pdg.Load && t.deps.Affine.Root(e.root.Args[0]) == t.deps.Affine.Root(other.root.Args[0])
}

func (t *trial) testPairs(pairs [][2]*extent) bool {
	var tests []depend.Condition
	var inspected [][2]*extent
	for _, pair := range pairs {
		switch e, other := pair[0], pair[1]; {
		case !e.measured || !other.measured:
		case e.rows != nil:
			inspected = append(inspected, pair)
		case other.rows != nil:
			inspected = append(inspected, [2]*extent{other, e})
		default:
			tests = depend.Conjoin(tests, apart(e, other)...)
		}
	}
	if n := len(tests) + len(inspected); n == 0 || n > maxOverlapTests || !t.require(tests, t.box) {
		return false
	}
	if len(inspected) > 0 {
		t.testEarly()
	}
	for _, pair := range inspected {
		t.inspect(pair[0], pair[1])
	}
	return true
}

func (t *trial) tag(extents []*extent) {
	scope := t.f.NewScope()
	for group, e := range extents {
		for _, ref := range e.refs {
			if e.measured {
				ref.Access = ref.Access.Tagged(pdg.Tag{Scope: scope, Group: group})
			}
		}
	}
	for _, l := range t.box.Inner() {
		l.Scopes = append(slices.Clip(l.Scopes), scope)
	}
	t.strict = true
	t.reset()
}

// canInspect reports whether the root of an extent is read from a table of row
// pointers that can be gone through beforehand, at a small share of the nest's cost.
func (t *trial) canInspect(e *extent, refs []*pdg.Value) bool {
	root, l := e.root, e.root.In
	if root.Op != pdg.Load || l == t.box || e.isWritten() || len(t.loops()) < 2 || t.mayConflict([]*pdg.Value{root}, refs) ||
		t.mayBeStale(root.Args[0]) {
		return false
	}
	for outer := l; outer != t.box; outer = outer.Parent() {
		if !t.fixedIn(outer, t.box) {
			return false
		}
	}
	slope, rest, _ := t.deps.Affine.Of(root.Args[0]).Split(l.Item)
	return !slope.VariesIn(t.box) && !rest.VariesIn(t.box) && !t.decidedIn(root.Pred, t.box)
}

// inspect adds to the prelude a loop that checks each of some rows against a
// fixed extent, and makes its answer a test.
func (t *trial) inspect(rows, fixed *extent) {
	f, l := t.f, rows.rows
	b := f.Builder(t.box.Parent()).At(t.box.Item)
	around, guards := b.Pred, []*pdg.Pred{rows.root.Pred}
	for outer := l; outer != t.box; outer = outer.Parent() {
		guards = append(guards, outer.Item.Pred)
	}
	for _, guard := range slices.Backward(guards) {
		b.Pred = f.NewPredMap(b.Pred, same).Of(guard)
	}
	trips := t.deps.Affine.Count(l).Trips(b, t.atom)
	body, counter := openCounted(b, l)
	var row *pdg.Value
	value := func(atom *pdg.Value) *pdg.Value {
		switch atom {
		case l.Item:
			return counter
		case rows.root:
			return row
		}
		return t.atom(atom)
	}
	table := rows.root.Args[0]
	row = body.Load(rows.root.Access, affine.ExpandAddress(body, t.deps.Affine.Of(table), t.deps.Affine.Root(table), value))
	overlaps := f.NewCarried(body.In, f.Int(pdg.I32, 0))
	failed := body.Op(pdg.Not, pdg.Bool, expandTests(body, apart(rows, fixed), value))
	overlaps.Args[1] = body.Binary(pdg.Or, overlaps, body.Op(pdg.Convert, pdg.I32, failed))
	closeCounted(body, counter, trips)
	body.In.Hints.NoStream, body.In.Plan.Fallback = true, true
	ran := b.Pred
	b.Pred = around
	found := b.Where(ran, f.NewExit(body.In, overlaps.Args[1]), f.Int(pdg.I32, 0))
	found.Name = "(the rows that overlap " + t.deps.ObjectName(fixed.root) + ")"
	t.prelude = append(slices.Clip(t.prelude), b.Items...)
	t.tests = append(t.tests, depend.Condition{affine.Atom(found).Scale(-1)})
}

// isElementwise reports whether the nest is one loop with one store and no fixed
// address. Tests of its dependences then serve as well, and let it work in place.
func (t *trial) isElementwise(refs []*pdg.Value) bool {
	l, stores := t.box.Inner()[0], 0
	for _, ref := range refs {
		if ref.Op.IsStore() {
			stores++
		}
		if !t.deps.Affine.Of(ref.Args[0]).VariesIn(l) || !t.isLinear(l, ref.Args[0]) {
			return false
		}
	}
	return stores == 1 && len(l.Inner()) == 0 && refs[len(refs)-1].Op.IsStore()
}

// mayConflict reports whether one of refs and one of others, not both loads, may meet
// in any iterations.
func (t *trial) mayConflict(refs, others []*pdg.Value) bool {
	return slices.ContainsFunc(refs, func(x *pdg.Value) bool {
		nest := t.nestOf(x)
		return slices.ContainsFunc(others, func(y *pdg.Value) bool {
			return (isStore(x) || isStore(y)) && !t.aliases.Distinct(x, y, nest)
		})
	})
}

// nestOf returns the outermost loop of the box that holds v. For a value outside them
// all it is the first, which knows as much of the arrays as any.
func (t *trial) nestOf(v *pdg.Value) *pdg.Loop {
	if v.In != t.box && t.box.Defines(v) {
		return t.box.ItemOf(v).Loop
	}
	return t.box.Inner()[0]
}

// measure finds the bounds of an extent over one run of nest.
func (t *trial) measure(e *extent, nest *pdg.Loop, refs []*pdg.Value) {
	const maxBounds = 12
	if span, known := t.scouted[e.root]; known {
		e.starts, e.ends, e.measured = []affine.Poly{span.Start}, []affine.Poly{span.End}, true
		return
	}
	if t.box.Defines(e.root) {
		if !t.canInspect(e, refs) {
			return
		}
		e.rows = e.root.In
	}
	bounder := &affine.Bounder{Analysis: t.deps.Affine, Nest: nest, Guess: true, Address: true}
	known := bounder.Facts(nest.Parent(), nest.Item.Pred)
	// keep adds p to bounds, of which only the greatest matters, or with sign -1 the least.
	keep := func(bounds []affine.Poly, p affine.Poly, sign int64) []affine.Poly {
		covers := func(p, q affine.Poly) bool {
			return bounder.Proves(slices.Concat(known, bounder.Guesses), p.Sub(q).Scale(sign))
		}
		if slices.ContainsFunc(bounds, func(old affine.Poly) bool { return covers(old, p) }) {
			return bounds
		}
		return append(slices.DeleteFunc(bounds, func(old affine.Poly) bool { return covers(p, old) }), p)
	}
	for _, ref := range e.refs {
		root := affine.Atom(e.root)
		offset := bounder.Of(ref.Args[0]).Sub(root)
		start, ok := bounder.Lower(offset, ref.In)
		end, ok2 := bounder.Upper(offset.Plus(int64(ref.Access.Elem.Size())), ref.In)
		e.starts, e.ends = keep(e.starts, start.Add(root), -1), keep(e.ends, end.Add(root), 1)
		if !ok || !ok2 || len(e.starts) > maxBounds || len(e.ends) > maxBounds {
			return
		}
	}
	e.guesses, e.measured = bounder.Guesses, true
}

// mergeBounds has the prelude find the least of many starts and the greatest of many
// ends, since each pair of them would be a test.
func (t *trial) mergeBounds(e *extent) {
	const few = 2
	if !e.measured || e.rows != nil || len(e.starts)*len(e.ends) <= few {
		return
	}
	b, root := t.f.Builder(t.box.Parent()).At(t.box.Item), affine.Atom(e.root)
	merge := func(bounds []affine.Poly, op pdg.Op, name string) []affine.Poly {
		if len(bounds) == 1 {
			return bounds
		}
		offset := affine.Expand(b, bounds[0].Sub(root), t.atom)
		for _, bound := range bounds[1:] {
			offset = b.Emit(op, pdg.I64, offset, affine.Expand(b, bound.Sub(root), t.atom))
		}
		offset.Name = "the " + name + " of " + t.deps.ObjectName(e.root)
		return []affine.Poly{root.Add(affine.Atom(offset))}
	}
	e.starts, e.ends = merge(e.starts, pdg.Min, "start"), merge(e.ends, pdg.Max, "end")
	t.prelude = append(slices.Clip(t.prelude), b.Items...)
}

// apart returns the conditions that one extent ends before the other starts.
func apart(e, other *extent) []depend.Condition {
	gaps := func(first, second *extent) (gaps []affine.Poly) {
		for _, end := range first.ends {
			for _, start := range second.starts {
				gaps = append(gaps, start.Sub(end))
			}
		}
		return gaps
	}
	var conditions []depend.Condition
	for _, before := range gaps(e, other) {
		for _, after := range gaps(other, e) {
			conditions = append(conditions, depend.Condition{before, after})
		}
	}
	for _, guess := range slices.Concat(e.guesses, other.guesses) {
		conditions = append(conditions, depend.Condition{guess})
	}
	return conditions
}
