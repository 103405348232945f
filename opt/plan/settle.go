package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file fixes, by run-time tests, what is nearly always so: that an inner loop
// is entered, and that a bound which is loaded again has not changed. Either
// hides inductions and counts from the analyses.
//
//	loop                                   if 0 < m
//	  p = carried a, q                       loop
//	  loop ... while j < m    if 0 < m         p = carried a, p + 8m
//	  q = phi 0 < m: p + 8m, else p            loop ... while j < m

// settle takes one such step, and reports whether there was one.
func (t *trial) settle() bool {
	if !t.foldMerges() && !t.assumeUnchanged() && !t.assumeEntered() {
		return false
	}
	t.changed()
	return true
}

func (t *trial) isTestable(v *pdg.Value) bool {
	return !t.box.Defines(v) && affine.Available(v, t.box.Parent(), t.box.Item.Pred)
}

// assumeEntered drops the guard of one inner loop whose results are merged, or
// that has loads under it which could otherwise be hoisted.
func (t *trial) assumeEntered() bool {
	for _, l := range t.loops() {
		guard, count := l.Item.Pred, t.deps.Affine.Count(l)
		if guard.Cond == nil || guard.Cond.Type != pdg.Bool || !t.isTestable(guard.Cond) || count == nil ||
			!t.isEntryTest(guard, count) {
			continue
		}
		guarded := func(v *pdg.Value) bool { return v.Op == pdg.Load && v.Pred == guard || slices.Contains(v.Gates, guard) }
		passed := t.f.Test(t.box.Item.Pred, guard.Cond, guard.Arm)
		if !slices.ContainsFunc(l.Parent().Items, guarded) || passed.IsFalse() {
			continue
		}
		cloner := t.f.Builder(t.box.Parent()).Cloner()
		cloner.SetPred(t.box.Item.Pred, t.box.Item.Pred)
		cloner.Set(guard.Cond, t.f.Bool(guard.Arm == 1))
		cloner.Items(t.box.Item)
		t.box = cloner.Value(t.box.Item).Loop
		t.box.Item.SetPred(passed)
		return true
	}
	return false
}

// isEntryTest reports whether a guard tests no more than what limits its loop.
func (t *trial) isEntryTest(guard *pdg.Pred, count *affine.Count) bool {
	for c := range affine.Comparisons(guard) {
		gap := t.deps.Affine.Of(c.Y).Sub(t.deps.Affine.Of(c.X))
		return c.Cond == guard.Cond && c.Op != pdg.Eq && !gap.Uses(func(atom *pdg.Value) bool {
			return !count.Span.Uses(func(limit *pdg.Value) bool { return affine.Origin(limit) == affine.Origin(atom) })
		})
	}
	return false
}

// assumeUnchanged replaces a carried value that starts as one load and goes on as
// another, now hoisted, from the same address.
func (t *trial) assumeUnchanged() bool {
	for _, l := range t.loops() {
		for _, v := range l.Carried {
			first := v.Args[0]
			for _, again := range t.prelude {
				if first.Op == pdg.Load && again.Op == pdg.Load && first != again && first.Type == again.Type &&
					first.Type.IsInt() && t.isTestable(first) &&
					t.deps.Affine.Of(first.Args[0]).Equal(t.deps.Affine.Of(again.Args[0])) && t.uses(again) {
					b := t.f.Builder(t.box.Parent()).At(t.box.Item)
					t.box.Item.SetPred(t.f.If(b.Pred, b.Binary(pdg.Eq, first, again)))
					t.prelude = append(t.prelude, b.Items...)
					t.substitute(again, first)
					return true
				}
			}
		}
	}
	return false
}

func (t *trial) uses(x *pdg.Value) bool {
	for v := range t.box.Values() {
		if slices.Contains(v.Args, x) {
			return true
		}
	}
	return false
}

func (t *trial) substitute(old, x *pdg.Value) {
	for v := range t.box.Values() {
		for i, arg := range v.Args {
			if arg == old {
				v.Args[i] = x
			}
		}
	}
}

// foldMerges replaces the phis, carried values and exits that have one source.
func (t *trial) foldMerges() (folded bool) {
	for v := range t.box.Values() {
		var only *pdg.Value
		switch v.Op {
		case pdg.Exit:
			if x := v.Args[0].Source(); !v.Loop.Defines(x) {
				only = x
			}
		case pdg.Carried:
			if first, next := v.Args[0].Source(), v.Args[1].Source(); next == first || next == v {
				only = first
			}
		case pdg.Phi:
			if len(v.Args) > 0 && affine.Available(v.Args[0].Source(), v.In, v.Pred) &&
				!slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return arg.Source() != v.Args[0].Source() }) {
				only = v.Args[0].Source()
			}
		}
		if only != nil {
			v.ReplaceWith(only)
			folded = true
		}
	}
	return folded
}
