package plan

import (
	"math"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file vectorizes the sums into a small tally, such as a histogram of bytes, by
// giving each lane a copy of it. No two lanes then meet, however the indices repeat. It
// takes many iterations to repay clearing the copies and adding them up.
//
//	for i                          copies = 0
//	  h[k[i]] += 1                 for i                          vector
//	                                 copies[i mod 64][k[i]] += 1
//	                               for j, for c: h[j] += copies[c][j]

const (
	maxReplicaBytes = 1 << 19 // of all the copies of one tally
	// sumsPerElement is the fewest iterations, for each element of a tally, that repay the copies.
	sumsPerElement = 32
)

// smallTallies returns the arrays that account for all the dependences of the nest at
// l, if they are tallies that one innermost loop updates, and that loop.
func (t *trial) smallTallies(l *pdg.Loop) ([]*privateArray, *pdg.Loop) {
	summary := t.about(l).summary
	if !t.Vector || l.Parent() != t.box || summary.Opaque != nil || len(summary.Carried) == 0 {
		return nil, nil
	}
	inner := summary.Carried[0].From.In
	if len(inner.Inner()) > 0 || inner.Hints.NoVector || inner.Hints.IgnoreVector || t.isLinear(inner, summary.Carried[0].From.Args[0]) {
		return nil, nil
	}
	arrays, _ := t.privateArrays(l)
	unfit := func(a *privateArray) bool {
		bytes, fixed := a.bytes.Constant()
		return a.sum == nil || combiner(a.sum) != pdg.Add || !isPaired(a.refs) || !fixed || bytes*int64(t.prices.length) > maxReplicaBytes ||
			slices.ContainsFunc(a.refs, func(ref *pdg.Value) bool { return ref.In != inner })
	}
	if slices.ContainsFunc(arrays, unfit) {
		return nil, nil
	}
	return arrays, inner
}

func (t *trial) canReplicate(l *pdg.Loop) bool {
	arrays, _ := t.smallTallies(l)
	return len(arrays) > 0
}

func (t *trial) replicate(l *pdg.Loop) bool {
	arrays, inner := t.smallTallies(l)
	if len(arrays) == 0 {
		return false
	}
	iterations, likely, least, perSum := affine.Const(1), 1.0, int64(0), int64(1)
	for around := inner; around != t.box; around = around.Parent() {
		last, counted := t.deps.Affine.Last(around)
		if !counted {
			return false
		}
		if iterations.Mentions(around.Item) { // a triangle, taken as half of its square
			iterations, perSum = iterations.Substitute(around.Item, last).Add(iterations.Substitute(around.Item, nil)), 2*perSum
		}
		iterations, likely = iterations.Mul(last.Plus(1)), likely*t.trips(around)
	}
	if iterations.VariesIn(t.box) {
		return false
	}
	tests := t.about(l).summary.Provided
	for _, a := range arrays {
		bytes, _ := a.bytes.Constant()
		least += sumsPerElement * bytes / int64(a.refs[0].Access.Elem.Size())
		tests = depend.Conjoin(tests, a.provided...)
	}
	within := t.about(inner).summary
	inTally := func(d depend.Dependence) bool {
		return slices.ContainsFunc(arrays, func(a *privateArray) bool { return slices.Contains(a.refs, d.From) && slices.Contains(a.refs, d.To) })
	}
	if slices.ContainsFunc(within.Carried, func(d depend.Dependence) bool { return !inTally(d) }) ||
		!t.require(within.Provided, inner) || !t.require(append(slices.Clip(tests), depend.Condition{iterations.Plus(-least * perSum)}), t.box) {
		return false
	}
	// The loops around it are priced for as few of its iterations as the test lets through.
	scale := 1.0
	if _, known := iterations.Constant(); !known {
		scale = min(1, likely/float64(4*least))
	}
	before, after := t.f.Builder(t.box).At(l.Item), t.f.Builder(t.box).At(l.Item)
	for _, a := range arrays {
		t.replicateTally(before, after, inner, a, scale)
	}
	inner.Hints.IgnoreVector, inner.Hints.SafeLength, t.replicated = true, t.prices.length, true
	replace(l, slices.Concat(before.Items, []*pdg.Value{l.Item}, after.Items))
	t.did(inner, pdg.Temporary, "each lane adds to its own copy of %s", t.deps.ObjectName(arrays[0].root))
	t.changed()
	return true
}

func (t *trial) replicateTally(before, after *pdg.Builder, l *pdg.Loop, a *privateArray, scale float64) {
	f, m, lanes := t.f, newMerger(t.f, a), int64(t.prices.length)
	access, size, line := m.access, int64(m.access.Elem.Size()), int64(max(8, t.prices.m.Memory.SharedCache.Line))
	bytes, _ := a.bytes.Constant()
	room := ((bytes+line-1)/line | 1) * line // an odd number of lines spreads the lanes over the banks
	copies := t.allocate(before, before.Int(room*lanes))
	if copies.Name = "the copies of a tally"; copies.Op == pdg.Slot {
		copies.Frame.Lasting = true
	}
	for _, ref := range a.refs {
		b := f.Builder(l).At(ref)
		own := product(b, b.Binary(pdg.RemU, t.atom(l.Item), b.Int(lanes)), b.Int(room))
		offset := affine.Expand(b, t.deps.Affine.Of(ref.Args[0]).Sub(a.start), t.atom)
		if i := slices.Index(a.refs, ref); isStore(ref) {
			ref.Args[0] = a.refs[i-1].Args[0]
		} else {
			ref.Args[0] = b.Binary(pdg.Offset, copies, sum(b, own, offset))
		}
		l.Items, ref.Access = slices.Insert(l.Items, slices.Index(l.Items, ref), b.Items...), access
	}

	open := func(b *pdg.Builder, likely float64) (*pdg.Builder, *pdg.Value) {
		body, counter := openCounted(b, l)
		body.In.Hints, body.In.Plan.Fallback = pdg.Hints{MustProgress: true, Trips: int(math.Ceil(likely))}, true
		return body, counter
	}
	body, i := open(before, scale*float64(room*lanes/size))
	body.Store(access, element(body, copies, i, size), m.zero)
	closeCounted(body, i, body.Int(room*lanes/size))

	original := affine.ExpandAddress(after, a.start, a.root, t.atom)
	body, i = open(after, float64(bytes/size))
	each, lane := open(body, scale*float64(lanes))
	total := f.NewCarried(each.In, m.zero)
	total.Args[1] = m.merge(each, total, each.Load(access, element(each, element(each, copies, lane, room), i, size)))
	closeCounted(each, lane, each.Int(lanes))
	m.update(body, original, i, f.NewExit(each.In, total.Args[1]))
	closeCounted(body, i, body.Int(bytes/size))
}

// needsManyTrips reports whether a step's test will often fail, so that the fallback
// deserves the same care as any other loop.
func needsManyTrips(step pdg.Remark) bool { return step.Marks&pdg.Temporary != 0 }
