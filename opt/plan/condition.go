package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file keeps the run-time tests of a trial. An analysis states a condition for
// one run of some loop; the trial bounds it over the loops around that one, so
// that all its tests can be made once, ahead of the box.

// testable returns the tests that will stand for conditions on a run of l. An
// inner loop will have a trial of its own, which can test them as they are.
func (t *trial) testable(l *pdg.Loop, conditions []depend.Condition) ([]depend.Condition, bool) {
	if l.Parent() == t.box {
		return t.lift(conditions, t.box)
	}
	return conditions, true
}

// lift turns conditions that are to hold somewhere in l into ones that can be
// tested before the box.
func (t *trial) lift(conditions []depend.Condition, l *pdg.Loop) ([]depend.Condition, bool) {
	bounder := &affine.Bounder{Analysis: t.deps.Affine, Nest: t.box, Guess: true}
	known := t.deps.Affine.Facts(t.box, t.f.True)
	var lifted []depend.Condition
	for _, condition := range conditions {
		var either depend.Condition
		for _, p := range condition {
			if least, ok := bounder.Lower(p, l); ok && !bounder.Proves(known, least.Scale(-1).Plus(-1)) {
				either = append(either, least)
			}
		}
		if len(either) == 0 {
			return nil, false
		}
		lifted = append(lifted, either)
	}
	for _, guess := range bounder.Guesses {
		lifted = append(lifted, depend.Condition{guess})
	}
	return lifted, true
}

// require adds conditions that are to hold somewhere in l to the trial's tests,
// and reports whether they can be tested.
func (t *trial) require(conditions []depend.Condition, l *pdg.Loop) bool {
	lifted, ok := t.lift(conditions, l)
	if ok {
		t.tests = depend.Conjoin(t.tests, lifted...)
	}
	return ok
}

// install appends the tests and the box to b, where l stood, and returns the
// predicate under which some test fails.
func (t *trial) install(b *pdg.Builder, l *pdg.Loop) (failed *pdg.Pred) {
	for _, v := range t.prelude {
		switch {
		case v.Op != pdg.Repeat:
			b.Keep(v)
		case v.Loop.Continue.IsFalse(): // a scout
			b.Keep(v)
			t.inside(v.Loop, mode{stream: t.mode.stream, reach: t.mode.reach, fallback: true, wary: true})
		default: // it inspects a table
			t.nest(b, v.Loop, mode{fallback: true, nested: true})
		}
	}
	t.makeTests(b)
	t.remarkTests(t.made)
	t.perform(b)
	b.Keep(t.box.Item)
	var failures []*pdg.Pred
	if t.speculation != nil {
		failures = append(failures, t.speculation.judge(b, t.box))
	}
	if t.box.Item.Pred.IsFalse() {
		return l.Item.Pred
	}
	for p := t.box.Item.Pred; p != l.Item.Pred; p = p.Parent {
		failures = append(failures, t.f.Test(p.Parent, p.Cond, 1-p.Arm))
	}
	return t.f.Join(failures...)
}

// makeTests appends the tests that are still open, and makes the box depend on them.
func (t *trial) makeTests(b *pdg.Builder) {
	b.At(t.box.Item)
	forms := affine.New(t.f)
	known := forms.Facts(b.In, b.Pred)
	open := slices.DeleteFunc(slices.Clone(t.tests), func(test depend.Condition) bool {
		return slices.ContainsFunc(test, func(p affine.Poly) bool { return forms.Proves(known, p) }) ||
			slices.ContainsFunc(t.made, func(old depend.Condition) bool { return slices.EqualFunc(old, test, affine.Poly.Equal) })
	})
	t.made = slices.Concat(t.made, open)
	t.box.Item.SetPred(t.f.If(b.Pred, expandTests(b, open, t.counters.Value)))
}

// testEarly makes the tests so far in the prelude. What is added to that afterwards may
// then read memory as the box does, which is safe only where they hold.
func (t *trial) testEarly() {
	b := t.f.Builder(t.box.Parent())
	t.makeTests(b)
	t.prelude = append(slices.Clip(t.prelude), b.Items...)
}

// expandTests appends code for whether all the conditions hold.
func expandTests(b *pdg.Builder, tests []depend.Condition, value func(atom *pdg.Value) *pdg.Value) *pdg.Value {
	all := b.F.Bool(true)
	for _, test := range tests {
		either := b.F.Bool(false)
		for _, p := range test {
			either = b.Binary(pdg.Or, either, b.Binary(pdg.Lt, b.Int(-1), affine.Expand(b, p, value)))
		}
		all = b.Binary(pdg.And, all, either)
	}
	return all
}
