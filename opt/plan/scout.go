package plan

import (
	"math/bits"
	"slices"

	"github.com/weft/weft/opt/scalar"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file finds the extent of an array that is reached through indices. A scout, a
// copy of the nest that only computes addresses, runs ahead of the tests. The array can
// then be shown to lie apart from others, or be given copies.
//
//	for i                          for i: low = min(low, k[i]), high = max(high, k[i])
//	  y[i] = x[k[i]]               if x[low..high] and y lie apart
//	                                 for i: y[i] = x[k[i]]         vector

// minScouted is the fewest iterations of a lone loop for which a scout is sent.
const minScouted = 48

// unbounded returns the arrays whose extents are wanted, and only a scout can find.
func (t *trial) unbounded() (wanted []*extent) {
	refs, _ := depend.References(t.box)
	extents := t.extents(refs)
	for _, e := range extents {
		indexed := slices.ContainsFunc(e.refs, func(ref *pdg.Value) bool { return t.deps.Affine.Of(ref.Args[0]).Uses(dataIn(t.box)) })
		if !indexed || t.box.Defines(e.root) {
			continue
		}
		from, to := t.bounds(e.root)
		overlaps := slices.ContainsFunc(extents, func(other *extent) bool { return other != e && t.mayConflict(e.refs, other.refs) })
		if overlaps || from == to && t.mode.stream && e.isWritten() && t.findSum(t.box.Inner()[0], e.refs) != nil {
			if t.measure(e, t.box, refs); !e.measured {
				wanted = append(wanted, e)
			}
		}
	}
	return wanted
}

// scout adds the scout to the prelude, if it cannot go where the nest would not.
func (t *trial) scout() {
	f, l := t.f, t.box.Inner()[0]
	count, wanted := t.exactCount(l), t.unbounded()
	if count == nil || len(wanted) == 0 || len(t.trusted) > 0 {
		return
	}
	t.testEarly()
	b := f.Builder(t.box.Parent()).At(t.box.Item)
	if len(l.Inner()) == 0 {
		b.Pred = f.If(b.Pred, b.Binary(pdg.Le, b.Int(minScouted), count.Trips(b, t.counters.Value)))
	}
	ahead := b.Loop()
	cloner := ahead.Cloner()
	cloner.Items(t.box.Items...)
	ahead.While(f.False)
	spans := map[*pdg.Value]depend.Span{}
	for _, e := range wanted {
		span, ok := t.scoutFor(b, ahead.In, e, cloner.Value)
		if spans[e.root] = span; !ok || b.Pred.IsFalse() {
			return
		}
	}
	refs, _ := depend.References(t.box)
	changeable := map[*pdg.Value]bool{}
	for _, ref := range refs {
		changeable[cloner.Value(ref)] = t.mayConflict([]*pdg.Value{ref}, refs)
	}
	for inner := range ahead.In.Nest() {
		inner.Items, inner.Hints, inner.Plan.Fallback = slices.DeleteFunc(inner.Items, isStore), pdg.Hints{MustProgress: true}, true
	}
	scalar.RemoveDeadIn(ahead.In)
	// What the nest may change must decide no more than the bounds, which then fail their test.
	for v := range varying(ahead.In, func(load *pdg.Value) bool { return changeable[load] }) {
		steers := func(x *pdg.Value) bool {
			return x.Op == pdg.Repeat || x.Op == pdg.Call || x.Op.Primitive().IsDivision() && x.Type.IsInt()
		}
		if steers(v) || v.Op == pdg.Load && (!changeable[v] || !v.Pred.IsTrue() || t.isIndexed(v, ahead.In)) {
			return
		}
	}
	// Like the loads that were hoisted on trust, they must turn out to be apart from the stores.
	needed, _ := depend.References(ahead.In)
	for _, ref := range refs {
		if copied := cloner.Value(ref); changeable[copied] && slices.Contains(needed, copied) {
			t.trusted[t.identify(ref)] = true
		}
	}
	for _, inner := range ahead.In.Inner() {
		t.inspection += t.prepared(inner, mode{stream: t.mode.stream, reach: t.mode.reach, fallback: true}, nil).cycles()
	}
	t.box.Item.SetPred(b.Pred)
	t.prelude, t.scouted = append(slices.Clip(t.prelude), b.Items...), spans
	t.reset()
}

func (t *trial) isIndexed(load *pdg.Value, nest *pdg.Loop) bool {
	return affine.New(t.f).Of(load.Args[0]).Uses(dataIn(nest))
}

// scoutFor makes the scout find the span of an array, which b then rounds to elements.
func (t *trial) scoutFor(b *pdg.Builder, scout *pdg.Loop, e *extent, copyOf func(*pdg.Value) *pdg.Value) (depend.Span, bool) {
	const far = 1 << 40 // beyond any offset; it stays if no reference is made
	forms, root, size := t.deps.Affine, affine.Atom(e.root), int64(e.refs[0].Access.Elem.Size())
	// Of references a constant apart, one stands for all.
	var leaders []*pdg.Value
	before, after := int64(0), size
	for _, ref := range e.refs {
		if _, aligned := forms.Of(ref.Args[0]).Sub(root).DivideBy(size); !aligned {
			return depend.Span{}, false
		}
		var gap int64
		if !slices.ContainsFunc(leaders, func(leader *pdg.Value) (fixed bool) {
			gap, fixed = forms.Of(ref.Args[0]).Exceeds(forms.Of(leader.Args[0]))
			return fixed && leader.In == ref.In && ref.Pred.Implies(leader.Pred)
		}) {
			leaders, gap = append(leaders, ref), 0
		}
		before, after = min(before, gap), max(after, gap+int64(ref.Access.Elem.Size()))
	}
	for i, leader := range leaders {
		leaders[i] = copyOf(leader)
	}
	extreme := func(op pdg.Op, none int64, name string) affine.Poly {
		offset := t.thread(scout, b.Int(none), func(at *pdg.Builder, v, held *pdg.Value) *pdg.Value {
			if !slices.Contains(leaders, v) {
				return held
			}
			x := at.At(v).Binary(pdg.Sub, v.Args[0], e.root)
			at.Pred = t.f.True
			return at.Binary(op, held, at.Where(v.Pred, x, b.Int(none)))
		})
		index := b.Emit(pdg.Shr, pdg.I64, offset, b.Int(int64(bits.TrailingZeros64(uint64(size)))))
		index.Name = "the " + name + " index of " + t.deps.ObjectName(e.root)
		return root.Add(affine.Atom(index).Scale(size))
	}
	return depend.Span{Start: extreme(pdg.Min, far, "least").Plus(before), End: extreme(pdg.Max, -far, "greatest").Plus(after)}, true
}

// thread carries a value through all the items of a nest, each of which may update
// it, and returns what it is at the end.
func (t *trial) thread(l *pdg.Loop, first *pdg.Value, update func(at *pdg.Builder, item, held *pdg.Value) *pdg.Value) *pdg.Value {
	b, carried := t.f.Builder(l), t.f.NewCarried(l, first)
	held := carried
	for _, v := range l.Items {
		if b.Keep(v); v.Op == pdg.Repeat {
			b.Pred = t.f.True
			held = b.Where(v.Pred, t.thread(v.Loop, held, update), held)
		} else {
			held = update(b, v, held)
		}
	}
	l.Items, carried.Args[1] = b.Items, held
	return t.f.NewExit(l, held)
}
