package loop

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// MergeLimits makes one test of two that limit a counter one after the other, as those
// of a loop over a tile do. With two ways out, a loop would have no count.
//
//	loop                               m = min e, n
//	  c = lt i, e                      loop
//	  d = lt i, n    if c                c = lt i, m
//	while c&d                          while c
func MergeLimits(f *pdg.Func) {
	counters := affine.NewCounters(f)
	defer counters.Done()
	rewriteLoops(f, func(b *pdg.Builder, l *pdg.Loop) bool {
		for second := l.Continue; second.Parent != nil && second.Parent.Parent != nil; second = second.Parent {
			if mergeLimits(b, l, second.Parent, second, counters) {
				b.Keep(l.Item)
				return true
			}
		}
		return false
	})
}

// A cutoff is a comparison of a value that a loop changes with one that it does not.
type cutoff struct {
	affine.Comparison
	moving, fixed *pdg.Value
}

func cutoffOf(l *pdg.Loop, test *pdg.Pred) (cutoff, bool) {
	for c := range affine.Comparisons(test) {
		ordering := test.Cond == c.Cond && c.Cond.In == l && c.Op != pdg.Eq && c.Op != pdg.Ne
		if l.Defines(c.X) {
			return cutoff{c, c.X, c.Y}, ordering && !l.Defines(c.Y)
		}
		return cutoff{c, c.Y, c.X}, ordering && l.Defines(c.Y)
	}
	return cutoff{}, false
}

func (c cutoff) isUpper() bool { return c.moving == c.X }

// mergeLimits appends to before the tighter limit of two tests, and makes the first use it.
func mergeLimits(before *pdg.Builder, l *pdg.Loop, first, second *pdg.Pred, counters *affine.Counters) bool {
	c, ok := cutoffOf(l, first)
	d, ok2 := cutoffOf(l, second)
	if !ok || !ok2 || !leaveAlike(l, first, second) {
		return false
	}
	f, moving, fixed := before.F, c.moving, d.fixed
	var other affine.Poly // the second limit, as one on the first's value
	alike := c.moving == d.moving && c.Op == d.Op && c.isUpper() == d.isUpper()
	if !alike {
		forms := affine.New(f)
		if other = forms.Gap(d.Comparison).Sub(forms.Gap(c.Comparison)); !c.isUpper() {
			other = other.Scale(-1)
		}
		other = other.Add(forms.Of(c.fixed))
		unknown := func(atom *pdg.Value) bool { return !affine.Available(atom, l.Parent(), l.Item.Pred) }
		if c.X.Type != pdg.I32 || d.X.Type != pdg.I32 || c.Unsigned() || d.Unsigned() || other.VariesIn(l) || other.Uses(unknown) {
			return false
		}
	}
	if !f.AllowAt(l.Item, "merge limits") {
		return false
	}
	b, own := f.Builder(l).At(c.Cond), c.fixed
	if !alike {
		moving, own = b.Op(pdg.Convert, pdg.I64, moving), before.Op(pdg.Convert, pdg.I64, own)
		fixed = affine.Expand(before, other, counters.Value)
	}
	tighter := tighterOf(before, c, own, fixed)
	both := b.Binary(c.Op, tighter, moving)
	if c.isUpper() {
		both = b.Binary(c.Op, moving, tighter)
	}
	if first.Arm == 0 {
		both = b.Op(pdg.Not, pdg.Bool, both)
	}
	l.Items = slices.Insert(l.Items, slices.Index(l.Items, c.Cond), b.Items...)
	c.Cond.ReplaceWith(both)
	d.Cond.ReplaceWith(f.Bool(second.Arm == 1))
	return true
}

func tighterOf(b *pdg.Builder, c cutoff, x, y *pdg.Value) *pdg.Value {
	switch {
	case c.Unsigned() && c.isUpper():
		return b.Op(pdg.Select, x.Type, b.Binary(pdg.LtU, x, y), x, y)
	case c.Unsigned():
		return b.Op(pdg.Select, x.Type, b.Binary(pdg.LtU, x, y), y, x)
	case c.isUpper():
		return b.Binary(pdg.Min, x, y)
	}
	return b.Binary(pdg.Max, x, y)
}

// leaveAlike reports whether nothing in l can tell which of two tests has failed.
func leaveAlike(l *pdg.Loop, first, second *pdg.Pred) bool {
	isTest := func(v *pdg.Value) bool { return v == first.Cond || v == second.Cond }
	seen := pdg.PredSet{}
	tells := func(v *pdg.Value) bool {
		switch {
		case v.Pred.Under(second):
			return false
		case v.Pred == first && v.Op != pdg.Phi && v.CanSpeculate():
			return slices.ContainsFunc(v.Args, isTest)
		}
		return v.Op == pdg.Repeat || slices.ContainsFunc(slices.Collect(seen.Inputs(v)), isTest)
	}
	return !slices.ContainsFunc(l.Items, tells) && !slices.ContainsFunc(l.Exits, func(exit *pdg.Value) bool { return isTest(exit.Args[0]) })
}
