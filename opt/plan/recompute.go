package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
)

// This file frees iterations from values that they need not be handed, because
// each can compute them for itself:
//
//	x = carried x0, y              x = i == 0 ? x0 : b[i-1] * c[i-1]
//	y = b[i] * c[i]
//
//	s = carried s0, s + h          s = s0 + i*h        if sums may be regrouped
//
//	k = carried k0, k + i          k = k0 + i*(i-1)/2

// maxRecomputed bounds the operations that are repeated for one value.
const maxRecomputed = 12

func (t *trial) recompute() {
	if !t.Vector {
		return
	}
	for _, l := range t.loops() {
		for len(l.Inner()) == 0 && len(l.Carried) > 1 &&
			slices.ContainsFunc(cycle.Classify(t.f, l, t.deps.Affine), t.recomputeCycle) {
			t.changed()
		}
	}
}

func (t *trial) recomputeCycle(c *cycle.Cycle) bool {
	l, first, next := c.Carried.In, c.Carried.Args[0], c.Next()
	b := t.f.Builder(l)
	b.Pos = next.Pos
	switch {
	case c.Kind == cycle.Recurrence && next.Op == pdg.Add && next.Type.IsFloat() && next.Has(pdg.Reassociate) &&
		next.Args[0] == c.Carried && !l.Defines(next.Args[1]):
		number := t.own.Value(l.Item)
		if t.isNarrow(l) {
			number = b.OpWith(pdg.NoSignedWrap, pdg.Convert, pdg.I32, number)
		}
		advance := b.OpWith(next.Flags, pdg.Mul, next.Type, b.Op(pdg.Convert, next.Type, number), next.Args[1])
		c.Carried.ReplaceWith(b.OpWith(next.Flags, pdg.Add, next.Type, first, advance))
	case c.Kind == cycle.Previous && c.Taken == next && t.canRepeat(l, next, new(maxRecomputed)):
		atStart := b.Binary(pdg.Lt, t.own.Value(l.Item), b.Int(1))
		c.Carried.ReplaceWith(b.Op(pdg.Select, next.Type, atStart, first, t.repeat(b, next)))
	case c.Kind == cycle.Recurrence && (t.closeQuadratic(b, c) || t.closePeriodic(b, c)):
	default:
		return false
	}
	l.Items = append(b.Items, l.Items...)
	return true
}

// canRepeat reports whether the next iteration can compute v again. The first
// then computes it for an iteration that never ran, which must be harmless.
func (t *trial) canRepeat(l *pdg.Loop, v *pdg.Value, budget *int) bool {
	if !l.Defines(v) || t.isLinear(l, v) {
		return true
	}
	if *budget--; *budget < 0 || !v.Pred.IsTrue() {
		return false
	}
	if v.Op != pdg.Load {
		return v.CanSpeculate() && !slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return !t.canRepeat(l, arg, budget) })
	}
	slope := t.deps.Affine.Of(v.Args[0]).Slope(l.Item)
	stride, fixed := slope.Constant()
	return fixed && isNear(4*stride) && t.isLinear(l, v.Args[0]) &&
		!slices.ContainsFunc(l.Items, func(store *pdg.Value) bool { return isStore(store) && !t.aliases.Distinct(store, v, l) })
}

// repeat appends what v was in the iteration before.
func (t *trial) repeat(b *pdg.Builder, v *pdg.Value) *pdg.Value {
	l, forms := b.In, t.deps.Affine
	earlier := func(v *pdg.Value) affine.Poly { return forms.Modular(v).Substitute(l.Item, affine.Counter(l).Plus(-1)) }
	switch {
	case !l.Defines(v):
		return v
	case t.isLinear(l, v):
		return affine.ExpandAs(b, v.Type, earlier(v), t.atom)
	case v.Op == pdg.Load:
		load := b.Load(v.Access, affine.ExpandAddress(b, earlier(v.Args[0]), forms.Root(v.Args[0]), t.atom))
		load.Flags |= pdg.Speculative
		return load
	}
	args := make([]*pdg.Value, len(v.Args))
	for i, arg := range v.Args {
		args[i] = t.repeat(b, arg)
	}
	return b.OpWith(v.Flags&^(pdg.NoSignedWrap|pdg.NoUnsignedWrap|pdg.FiniteOnly), v.Op, v.Type, args...)
}

// completeUpdates defines the next values of a counted loop in its last
// iteration too, where a loop that tests before it works leaves them out. They
// then no longer depend on which test ends the loop.
func (t *trial) completeUpdates() {
	changed := false
	for _, l := range t.loops() {
		if t.exactCount(l) == nil {
			continue
		}
		b := t.f.Builder(l).At(l.Item)
		b.Pred = t.f.True
		for _, v := range l.Carried {
			next := v.Args[1]
			if next.In != l || next.Pred.IsTrue() {
				continue
			}
			if _, induction := t.deps.Affine.Step(v); induction {
				v.Args[1] = b.Phi(v.Type, []*pdg.Pred{next.Pred}, []*pdg.Value{next})
				continue
			}
			v.Args[1] = b.Where(l.Continue, next, v)
			for _, exit := range l.Exits {
				if exit.Args[0] == v {
					exit.Args[0] = v.Args[1]
				}
			}
		}
		l.Items, changed = append(l.Items, b.Items...), changed || len(b.Items) > 0
	}
	if changed {
		t.changed()
	}
}
