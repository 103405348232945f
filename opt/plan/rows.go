package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file turns a table of row pointers into a flat array, where a run-time test
// finds the rows evenly spaced. They are so if they were cut from one block, and
// mostly if they were allocated one after another.
//
//	for i                          s = a[1] - a[0]
//	  p = load a[i]                if a[r] = a[0] + r*s for each r
//	  for j: p[j] = ...              for i
//	                                   for j: (a[0] + i*s)[j] = ...

// maxTables bounds the tables of a nest, as each pair of them has a test.
const maxTables = 8

// A table is the row pointers that a nest loads from one array.
type table struct {
	loads      []*pdg.Value
	refs       []*pdg.Value // to the rows
	first, end affine.Poly  // the addresses of the pointers
	from, to   affine.Poly  // the bytes of a row that are used
	guesses    []affine.Poly

	row, stride, last *pdg.Value // the first row, and its distance to the next and to the last
}

// tables returns those that can be inspected beforehand, if the nest writes to any.
func (t *trial) tables() (tables []*table) {
	refs, _ := depend.References(t.box)
	forms, byArray := t.deps.Affine, map[*pdg.Value]*table{}
	for _, e := range t.extents(refs) {
		if e.root.Op != pdg.Load || !t.box.Defines(e.root) {
			continue
		}
		array := forms.Root(e.root.Args[0])
		if byArray[array] == nil {
			byArray[array] = &table{}
			tables = append(tables, byArray[array])
		}
		byArray[array].loads, byArray[array].refs = append(byArray[array].loads, e.root), append(byArray[array].refs, e.refs...)
	}
	if len(tables) > maxTables || len(t.loops()) < 2 {
		return nil
	}
	tables = slices.DeleteFunc(tables, func(a *table) bool { return t.mayConflict(a.loads, refs) || !t.measureTable(a) })
	if !slices.ContainsFunc(tables, func(a *table) bool { return slices.ContainsFunc(a.refs, isStore) }) {
		return nil
	}
	return tables
}

// measureTable bounds the pointers and the rows. The nest must be sure to load the
// first and the last pointer.
func (t *trial) measureTable(a *table) bool {
	const pointerSize = 8
	bounder := &affine.Bounder{Analysis: t.deps.Affine, Nest: t.box, Guess: true, Address: true}
	known := bounder.Facts(t.box, t.f.True)
	widen := func(from, to *affine.Poly, p affine.Poly, ref *pdg.Value, fresh bool) bool {
		least, ok := bounder.Lower(p, ref.In)
		most, ok2 := bounder.Upper(p.Plus(int64(ref.Access.Elem.Size())), ref.In)
		if fresh || bounder.Proves(known, from.Sub(least)) {
			*from = least
		}
		if fresh || bounder.Proves(known, most.Sub(*to)) {
			*to = most
		}
		return ok && ok2 && bounder.Proves(known, least.Sub(*from)) && bounder.Proves(known, to.Sub(most))
	}
	for i, load := range a.loads {
		address := bounder.Of(load.Args[0])
		for v := load; v != t.box.Item; v = v.In.Item {
			if _, counted := bounder.Last(v.In); !v.Pred.IsTrue() || v.In != t.box && !counted {
				return false
			}
		}
		if address.Uses(dataIn(t.box)) || t.mayBeStale(load.Args[0]) || !widen(&a.first, &a.end, address, load, i == 0) {
			return false
		}
	}
	// A bound that was hoisted on trust has no test yet, so the nest might lower it.
	if a.end.Sub(a.first).Uses(func(atom *pdg.Value) bool { return t.comesFrom(affine.Origin(atom), t.trusted) }) {
		return false
	}
	for _, load := range a.loads {
		if _, aligned := bounder.Of(load.Args[0]).Sub(a.first).DivideBy(pointerSize); !aligned || len(bounder.Guesses) > 0 {
			return false
		}
	}
	for i, ref := range a.refs {
		if !widen(&a.from, &a.to, bounder.Of(ref.Args[0]).Sub(affine.Atom(bounder.Root(ref.Args[0]))), ref, i == 0) {
			return false
		}
	}
	a.guesses = bounder.Guesses
	return true
}

// flatten replaces the loads from the tables, and tells the tables apart.
func (t *trial) flatten() {
	tables := t.tables()
	if len(tables) == 0 {
		return
	}
	t.testEarly()
	f, b := t.f, t.f.Builder(t.box.Parent()).At(t.box.Item)
	fit, scope := f.Bool(true), f.NewScope()
	for i, a := range tables {
		fit = b.Binary(pdg.And, fit, t.isEven(b, a))
		for _, other := range tables[:i] {
			if t.mayConflict(a.refs, other.refs) {
				fit = b.Binary(pdg.And, fit, t.rowsApart(b, a, other))
			}
		}
		for _, guess := range a.guesses {
			t.tests = depend.Conjoin(t.tests, depend.Condition{guess})
		}
	}
	verdict := b.Op(pdg.Convert, pdg.I32, fit)
	verdict.Name = "the rows are evenly spaced"
	t.prelude, t.tests = append(slices.Clip(t.prelude), b.Items...), append(t.tests, depend.Condition{affine.Atom(verdict).Plus(-1)})

	rows := map[*pdg.Value]*pdg.Value{}
	for group, a := range tables {
		for _, ref := range a.refs {
			ref.Access = ref.Access.Tagged(pdg.Tag{Scope: scope, Group: group})
		}
		for _, load := range a.loads {
			index, _ := t.deps.Affine.Of(load.Args[0]).Sub(a.first).DivideBy(int64(load.Access.Elem.Size()))
			at := f.Builder(load.In).At(load)
			rows[load] = at.Binary(pdg.Offset, a.row, affine.Expand(at, index.Mul(affine.Atom(a.stride)), t.atom))
			load.In.Items = slices.Insert(load.In.Items, slices.Index(load.In.Items, load), at.Items...)
		}
	}
	for load, row := range rows {
		load.ReplaceWith(row)
	}
	for _, l := range t.box.Inner() {
		l.Scopes = append(slices.Clip(l.Scopes), scope)
	}
	n := float64(len(tables))
	t.inspection, t.strict = float64(n*(t.prices.fold()+t.prices.drain+float64(n*t.prices.roundTrip))), true
	t.changed()
}

// isEven appends the inspection of a table, and returns its answer.
func (t *trial) isEven(b *pdg.Builder, a *table) *pdg.Value {
	f, like := t.f, a.loads[0]
	size := b.Int(int64(like.Access.Elem.Size()))
	first := affine.ExpandAddress(b, a.first, t.deps.Affine.Root(like.Args[0]), t.atom)
	pointer := func(b *pdg.Builder, index *pdg.Value) *pdg.Value {
		return b.Load(like.Access, b.Binary(pdg.Offset, first, b.OpWith(pdg.NoSignedWrap, pdg.Mul, pdg.I64, index, size)))
	}
	rows := b.Binary(pdg.DivU, affine.Expand(b, a.end.Sub(a.first), t.atom), size)
	lastRow := b.Binary(pdg.Sub, rows, b.Int(1))
	a.row = pointer(b, b.Int(0))
	a.row.Name = t.deps.ObjectName(like.Args[0])
	a.stride = b.Binary(pdg.Max, b.Binary(pdg.Sub, pointer(b, b.Binary(pdg.Min, lastRow, b.Int(1))), a.row), b.Int(1))
	a.stride.Name = "the distance between rows of " + a.row.Name
	a.last = b.Binary(pdg.Mul, a.stride, lastRow)

	body, r := openCounted(b, like.In)
	body.In.Hints = pdg.Hints{MustProgress: true, Bookkeeping: true}
	wrong := f.NewCarried(body.In, b.Int(0))
	expected := body.Binary(pdg.Add, a.row, body.Binary(pdg.Mul, r, a.stride))
	wrong.Args[1] = body.Binary(pdg.Or, wrong, body.Binary(pdg.Xor, pointer(body, r), expected))
	closeCounted(body, r, rows)
	body.In.Plan.Fallback = true
	return b.Binary(pdg.Eq, f.NewExit(body.In, wrong.Args[1]), b.Int(0))
}

// rowsApart returns whether all the rows of one table come before those of the
// other, or the two alternate with room for both.
func (t *trial) rowsApart(b *pdg.Builder, x, y *table) *pdg.Value {
	start := func(a *table) *pdg.Value { return b.Binary(pdg.Add, a.row, affine.Expand(b, a.from, t.atom)) }
	width := func(a *table) *pdg.Value { return affine.Expand(b, a.to.Sub(a.from), t.atom) }
	ahead := func(x, y *table) *pdg.Value {
		gap := b.Binary(pdg.Sub, start(y), start(x))
		phase := b.Binary(pdg.RemU, gap, x.stride)
		alternate := b.Binary(pdg.And, b.Binary(pdg.And, b.Binary(pdg.Le, b.Int(0), gap), b.Binary(pdg.Eq, x.stride, y.stride)),
			b.Binary(pdg.And, b.Binary(pdg.Le, width(x), phase), b.Binary(pdg.Le, b.Binary(pdg.Add, phase, width(y)), x.stride)))
		return b.Binary(pdg.Or, alternate, b.Binary(pdg.Le, b.Binary(pdg.Add, x.last, width(x)), gap))
	}
	return b.Binary(pdg.Or, ahead(x, y), ahead(y, x))
}
