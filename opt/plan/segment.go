package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file streams a loop whose iterations each work on a segment of an array, where
// data say which: the rows of a sparse matrix, or the columns in a list. A first pass
// tests that each segment starts after the one before has ended.
//
//	for i                          if first[i] <= first[i+1] for all i
//	  for k = first[i]..             for i                   streamed
//	       first[i+1]-1: a[k] = ...    for k: a[k] = ...

// maxSegmentBounds limits the starts and ends of a segment, of which the extremes count.
const maxSegmentBounds = 8

// isSegmented reports whether such a pass can tell that no two iterations of l meet in
// an array, and is likely to. It sets the array's bounds to those of one iteration.
func (t *trial) isSegmented(l *pdg.Loop, a *privateArray) bool {
	if t.mode.wary || t.isHaunted() || len(l.Inner()) == 0 || t.deps.Affine.Count(l) == nil || l.Parent() == t.box && !t.canRunTwice(l) {
		return false
	}
	bounder := &affine.Bounder{Analysis: t.deps.Affine, Nest: l, Inside: true}
	e := &extent{root: a.root, refs: a.refs}
	var data []*pdg.Value
	for _, ref := range a.refs {
		address := bounder.Of(ref.Args[0])
		start, ok := bounder.Lower(address, ref.In)
		end, ok2 := bounder.Upper(address.Plus(int64(ref.Access.Elem.Size())), ref.In)
		own := ownAtoms(l, start)
		if !ok || !ok2 || len(own) == 0 || len(e.starts) > 0 && !slices.Equal(own, ownAtoms(l, e.starts[0])) {
			return false
		}
		data = slices.Concat(data, own, ownAtoms(l, end))
		e.starts, e.ends = keepOutermost(e.starts, start, -1), keepOutermost(e.ends, end, 1)
	}
	if len(e.starts)+len(e.ends) > maxSegmentBounds || slices.ContainsFunc(data, func(v *pdg.Value) bool { return v.In != l || !v.Pred.IsTrue() || v.Op == pdg.Exit }) {
		return false
	}
	for v := range neededBy(l, data) {
		if v.Op == pdg.Repeat || v.Op == pdg.Call || v.Op.IsLoad() && t.mayConflict([]*pdg.Value{v}, t.about(l).summary.Refs) {
			return false
		}
	}
	*a = privateArray{extent: e, segmented: true}
	return true
}

// ownAtoms returns the values in p that l computes, other than counters.
func ownAtoms(l *pdg.Loop, p affine.Poly) (own []*pdg.Value) {
	for atom := range p.Atoms() {
		if v := affine.Origin(atom); !affine.IsCounter(atom) && l.Defines(v) && !slices.Contains(own, v) {
			own = append(own, v)
		}
	}
	return own
}

// keepOutermost adds p to bounds, of which only the greatest matters, or with sign -1 the least.
func keepOutermost(bounds []affine.Poly, p affine.Poly, sign int64) []affine.Poly {
	for i, old := range bounds {
		if gain, fixed := p.Sub(old).Scale(sign).Constant(); fixed {
			if gain > 0 {
				bounds[i] = p
			}
			return bounds
		}
	}
	return append(bounds, p)
}

// canRunTwice reports whether the box stores nothing before l but tables of its own.
func (t *trial) canRunTwice(l *pdg.Loop) bool {
	return !slices.ContainsFunc(t.box.Items[:slices.Index(t.box.Items, l.Item)], func(v *pdg.Value) bool {
		return isStore(v) || v.Op == pdg.Repeat && !v.Loop.Plan.Fallback
	})
}

// inspectSegments returns a loop, in no list, whose exit is zero if the segments of an array ascend.
func (t *trial) inspectSegments(l *pdg.Loop, a *privateArray) *pdg.Loop {
	f, root := t.f, affine.Atom(a.root)
	own := f.Builder(l)
	own.Pos = l.Item.Pos
	extreme := func(bounds []affine.Poly, op pdg.Op) *pdg.Value {
		offset := affine.Expand(own, bounds[0].Sub(root), t.atom)
		for _, bound := range bounds[1:] {
			offset = own.Binary(op, offset, affine.Expand(own, bound.Sub(root), t.atom))
		}
		return offset
	}
	start := extreme(a.starts, pdg.Min)
	end := own.Binary(pdg.Max, start, extreme(a.ends, pdg.Max))
	l.Items = append(l.Items, own.Items...)
	t.own.Done()

	b := f.Builder(t.box.Parent()).At(t.box.Item).Loop()
	cloner := b.Cloner()
	cloner.Items(t.box.Items[:slices.Index(t.box.Items, l.Item)+1]...)
	pass := cloner.Value(l.Item).Loop
	pass.Exits = nil
	for inner := range pass.Nest() {
		inner.Items, inner.Hints = slices.DeleteFunc(inner.Items, isStore), pdg.Hints{MustProgress: true}
	}
	body := f.Builder(pass)
	body.Pos = l.Item.Pos
	reached, overlaps := f.NewCarried(pass, weakest(f, pdg.I64, true)), f.NewCarried(pass, body.Int(0))
	reached.Args[1] = cloner.Value(end)
	overlaps.Args[1] = body.Binary(pdg.Or, overlaps, body.Op(pdg.Convert, pdg.I64, body.Binary(pdg.Lt, cloner.Value(start), reached)))
	pass.Items = append(pass.Items, body.Items...)
	return closeRehearsal(b, b.Where(pass.Item.Pred, f.NewExit(pass, overlaps.Args[1]), b.Int(0)))
}

// segmentTime estimates those passes.
func (t *trial) segmentTime(l *pdg.Loop) (time float64) {
	const operations = 8 // in an iteration, as vectors
	for _, a := range t.about(l).private {
		if a.segmented && a.pace == nil {
			time += t.prices.fold() + operations*t.prices.storeTime()*t.trips(l)/float64(t.prices.length)
		}
	}
	return time
}
