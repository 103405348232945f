package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file is array expansion. A scratch array gains a dimension, with an element for
// each iteration of the loop around it, which can then have the lanes of vectors.
//
//	for c                              for c                           vector
//	  for r: w[r] = f(w[r-1], a[r][c])   for r: w[r][c] = f(w[r-1][c], a[r][c])
//	  for r: a[r][c] = w[n-r]            for r: a[r][c] = w[n-r][c]

// maxSpreadBytes bounds an expanded array, which is on the stack.
const maxSpreadBytes = 1 << 22

// spreadable returns the arrays that account for all the dependences of l, if each is
// scratch that nothing wants afterwards.
func (t *trial) spreadable(l *pdg.Loop) []*privateArray {
	if !t.Vector || l.Parent() != t.box || len(l.Inner()) == 0 || l.Hints.NoVector || t.streamObstacle(l) != nil {
		return nil
	}
	arrays := t.about(l).private
	if slices.ContainsFunc(arrays, func(a *privateArray) bool {
		return a.sum != nil || a.kept || a.segmented || a.stamped || !t.isTiled(a)
	}) {
		return nil
	}
	return arrays
}

func (t *trial) canSpread(l *pdg.Loop) bool { return len(t.spreadable(l)) > 0 }

func (t *trial) spread(l *pdg.Loop) bool {
	arrays, forms := t.spreadable(l), t.deps.Affine
	if len(arrays) == 0 {
		return false
	}
	tests := t.about(l).summary.Provided
	for _, a := range arrays {
		room := affine.Const(maxSpreadBytes).Sub(a.bytes.Mul(forms.Count(l).Span.Plus(1)))
		tests = depend.Conjoin(depend.Conjoin(tests, a.provided...), depend.Condition{room})
	}
	if !t.require(tests, t.box) {
		return false
	}
	before := t.f.Builder(t.box).At(l.Item)
	trips := forms.Count(l).Trips(before, t.atom)
	for _, a := range arrays {
		name, size := t.deps.ObjectName(a.root), before.Int(int64(a.refs[0].Access.Elem.Size()))
		wide := t.allocate(before, product(before, affine.Expand(before, a.bytes, t.atom), trips))
		if wide.Name = name; wide.Op == pdg.Slot {
			wide.Frame.Lasting = true
		}
		for _, ref := range a.refs {
			at := t.f.Builder(ref.In).At(ref)
			row := product(at, affine.Expand(at, forms.Of(ref.Args[0]).Sub(a.start), t.atom), trips)
			ref.Args[0] = at.Binary(pdg.Offset, wide, sum(at, row, product(at, t.atom(l.Item), size)))
			ref.In.Items = slices.Insert(ref.In.Items, slices.Index(ref.In.Items, ref), at.Items...)
		}
		t.did(l, pdg.Temporary, "each iteration has its own %s, in a larger array", name)
	}
	l.Hints.Concurrent, l.Hints.SafeLength = true, 0
	replace(l, append(before.Items, l.Item))
	t.changed()
	return true
}
