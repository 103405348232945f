package plan

import (
	"cmp"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/vary"
)

// This file unrolls an outer loop and jams the copies of its inner loops, so that
// one load serves several iterations and their sums overlap. It is vectorization
// with scalars for lanes: what the copies agree on is computed once.
//
//	for i                          for i by 2
//	  for k                          for k
//	    s += a[i][k] * b[k]            x = b[k]
//	                                   s0 += a[i][k] * x
//	                                   s1 += a[i+1][k] * x
//	                               for the i left over: as before

// maxJammedSize bounds the values in a jammed loop.
const maxJammedSize = 600

func jamBy(copies int) move {
	return move{
		fits:  func(t *trial, l *pdg.Loop) bool { return t.canJam(l, copies) },
		apply: func(t *trial, l *pdg.Loop) bool { return t.jam(l, copies) },
	}
}

func (t *trial) canJam(l *pdg.Loop, copies int) bool {
	shape := t.jamShape(l, copies)
	if shape == nil {
		return false
	}
	size, shared := 0, false
	for v := range l.Values() {
		size++
		shared = shared || v.Op == pdg.Load && v.In != l && !shape.Varies(v)
	}
	// More than two rows of a stencil would bunch their stores, and leave the other units idle.
	shared = shared || t.Polyhedral && copies == 2 && t.sharesRows(l)
	return shared && size*copies <= maxJammedSize && t.hasRegistersFor(l, shape, copies)
}

// jamShape returns what differs between the copies, or nil if l cannot be jammed.
func (t *trial) jamShape(l *pdg.Loop, copies int) *vary.Analysis {
	if slices.ContainsFunc(t.loops(), isRange) {
		return nil
	}
	if len(l.Inner()) == 0 || l.Hints.NoUnroll || !t.countsOnly(l) || !t.about(l).summary.Independent() ||
		t.trips(l) < float64(2*copies) {
		return nil
	}
	shape := vary.New(l, t.deps.Affine, t.aliases)
	for v := range l.Values() {
		if v.Op == pdg.Repeat && (shape.Divergent(v.Loop) || shape.Mask(v.Pred) != nil) {
			return nil
		}
	}
	return shape
}

// hasRegistersFor reports whether the copies' partial results, and a temporary
// for each, fit in the vector registers.
func (t *trial) hasRegistersFor(l *pdg.Loop, shape *vary.Analysis, copies int) bool {
	const spare = 4
	held := 0
	for inner := range l.Nest() {
		varying := slices.DeleteFunc(slices.Clone(inner.Carried), func(v *pdg.Value) bool {
			return !shape.Varies(v) || !t.work().onData.Get(v)
		})
		held = max(held, len(varying))
	}
	return !t.Vector || (held+1)*copies+spare <= t.prices.m.ClassOfKind(isa.VectorReg).Count
}

func (t *trial) jam(l *pdg.Loop, copies int) bool {
	// A claim does not cover a load that the source might not make, so the copies cannot share it.
	refs := t.about(l).summary.Refs
	early := slices.DeleteFunc(slices.Clone(refs), func(ref *pdg.Value) bool { return !ref.Has(pdg.Speculative) })
	if l.Hints.Concurrent && t.mayConflict(early, refs) || !t.require(t.about(l).summary.Provided, l) {
		return false
	}
	f := t.f
	b := f.Builder(l.Parent()).At(l.Item)
	trips, factor := t.deps.Affine.Count(l).Trips(b, t.atom), b.Int(int64(copies))
	groups := b.Binary(pdg.Div, trips, factor)
	done := b.OpWith(pdg.NoSignedWrap, pdg.Mul, pdg.I64, groups, factor)
	left := b.Binary(pdg.Rem, trips, factor)
	number := t.template(l).number
	shape := vary.New(l, affine.New(f), t.aliases)

	emit := func(trips, first *pdg.Value, copies int) {
		if b.Pred = f.If(l.Item.Pred, b.At(l.Item).Binary(pdg.Lt, b.Int(0), trips)); b.Pred.IsFalse() {
			return
		}
		body, counter := openCounted(b, l)
		body.In.Scopes, body.In.Hints.NoUnroll, body.In.Plan.Unrolled = l.Scopes, true, copies
		j := jammer{shape: shape}
		start := body.OpWith(pdg.NoSignedWrap, pdg.Mul, pdg.I64, counter, body.Int(int64(copies)))
		start = body.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, start, first)
		for i := range copies {
			j.values = append(j.values, map[*pdg.Value]*pdg.Value{number: body.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, start, body.Int(int64(i)))})
		}
		j.list(body, l.Items)
		closeCounted(body, counter, trips)
	}
	emit(groups, b.Int(0), copies)
	emit(left, done, 1)
	replace(l, b.Items)
	t.did(l, pdg.Unrolled, "unrolled by %d, with its inner loops jammed", copies)
	t.changed()
	return true
}

// A jammer copies the items of a loop for several of its iterations at once.
type jammer struct {
	shape  *vary.Analysis
	values []map[*pdg.Value]*pdg.Value // for each copy; the first also has those that are shared
}

func (j *jammer) value(i int, v *pdg.Value) *pdg.Value {
	return cmp.Or(j.values[i][v], j.values[0][v], v)
}

// copiesOf returns how many copies of v there must be. A shared value that is
// computed from one under a varying predicate is under that predicate too.
func (j *jammer) copiesOf(v *pdg.Value) int {
	if j.shape.Varies(v) || j.shape.Mask(v.Pred) != nil ||
		slices.ContainsFunc(v.Gates, func(gate *pdg.Pred) bool { return j.shape.Mask(gate) != nil }) ||
		len(j.values) > 1 && slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return j.values[1][arg] != nil }) {
		return len(j.values)
	}
	return 1
}

// list copies each run of items between inner loops once for each iteration.
func (j *jammer) list(b *pdg.Builder, items []*pdg.Value) *pdg.PredMap {
	preds := make([]*pdg.PredMap, len(j.values))
	for i := range preds {
		preds[i] = b.F.NewPredMap(b.F.True, func(cond *pdg.Value) *pdg.Value { return j.value(i, cond) })
	}
	for len(items) > 0 {
		n := slices.IndexFunc(items, func(v *pdg.Value) bool { return v.Op == pdg.Repeat })
		if n < 0 {
			n = len(items)
		}
		for i := range j.values {
			for _, v := range items[:n] {
				if i < j.copiesOf(v) {
					j.values[i][v] = b.Copy(v, preds[i], func(arg *pdg.Value) *pdg.Value { return j.value(i, arg) })
				}
			}
		}
		if n < len(items) {
			b.Pred, b.Pos = preds[0].Of(items[n].Pred), items[n].Pos
			j.loop(b.Loop(), items[n].Loop)
			n++
		}
		items = items[n:]
	}
	return preds[0]
}

func (j *jammer) loop(body *pdg.Builder, l *pdg.Loop) {
	f, inner := body.F, body.In
	inner.Hints, inner.Scopes = l.Hints, nil // a scope of the inner loop says nothing across copies
	inner.Hints.Concurrent, inner.Hints.IgnoreVector = false, false
	for _, v := range l.Carried {
		for i := range j.copiesOf(v) {
			j.values[i][v] = f.NewCarried(inner, j.value(i, v.Args[0]))
			j.values[i][v].Name = v.Name
		}
	}
	body.While(j.list(body, l.Items).Of(l.Continue))
	for i := range j.values {
		for _, v := range l.Carried {
			if carried := j.values[i][v]; carried != nil {
				carried.Args[1] = j.value(i, v.Args[1])
			}
		}
		for _, exit := range l.Exits {
			if i < j.copiesOf(exit) {
				j.values[i][exit] = f.NewExit(inner, j.value(i, exit.Args[0]))
			}
		}
	}
}
