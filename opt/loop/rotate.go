package loop

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// Rotation moves a loop's first test to the end of the iteration before, and makes
// it once more as a guard:
//
//	loop                           c0 = lt 0, n
//	  i  = carried 0, i1           loop                 if c0
//	  c  = lt i, n                   i  = carried 0, i1
//	  store a[i]     if c            store a[i]
//	  i1 = add i, 1  if c            i1 = add i, 1
//	while c                          c1 = lt i1, n
//	r = exit i                     while c1
//	                               r = phi c0: exit i1, !c0: 0
//
// The header is all items up to the test, and the tail is the later ones that may
// run although it fails. Each copy of the header is followed by one of the tail. In
// the loop itself the header's arithmetic stays, for the body to use, and its other
// results become carried values.

const (
	maxRotated    = 32 // instructions in the header and the tail
	maxSpeculated = 4  // instructions in a body that is not worth a branch
)

// Rotate rotates the loops that test before they work, except where the body would
// then get data from memory a whole iteration early, which no vector loop can.
func Rotate(f *pdg.Func) { rotateLoops(f, false) }

// RotateAll rotates every loop in which that saves a jump.
func RotateAll(f *pdg.Func) { rotateLoops(f, true) }

func rotateLoops(f *pdg.Func, late bool) {
	if f.Is(pdg.CallsSetjmp) {
		return
	}
	rewriteLoops(f, func(b *pdg.Builder, l *pdg.Loop) bool {
		if l.Continue.Parent == nil || !worksAfterTest(l) {
			return false
		}
		r := findRotation(f, l)
		if late && (r == nil || r.readsEarly() || r.stay != l.Continue) && speculateLatch(f, l) {
			b.Keep(l.Item)
			return true
		}
		if r == nil || !late && r.readsEarly() || !f.AllowAt(l.Item, "rotate") {
			return false
		}
		r.apply(b)
		return true
	})
}

// speculateLatch makes a short run of arithmetic after the last test unconditional,
// so that the test can branch straight back.
func speculateLatch(f *pdg.Func, l *pdg.Loop) bool {
	var latch []*pdg.Value
	for _, v := range l.Items {
		if v.Op != pdg.Copy && v.Pred.Under(l.Continue) {
			// The value would have to be kept apart from the next one for the exit.
			leaves := func(exit *pdg.Value) bool { return exit.Args[0].Op == pdg.Carried && exit.Args[0].Args[1] == v }
			if v.Pred != l.Continue || !v.CanSpeculate() || v.Has(pdg.Laned) || len(latch) == maxSpeculated ||
				slices.ContainsFunc(l.Exits, leaves) {
				return false
			}
			latch = append(latch, v)
		}
	}
	if l.Continue.Cond == nil || !f.AllowAt(l.Item, "speculate latch") {
		return false
	}
	for _, v := range latch {
		v.Pred = l.Continue.Parent
	}
	return true
}

type rotation struct {
	f            *pdg.Func
	l            *pdg.Loop
	inBody       map[*pdg.Value]bool // the operands of exits that only a passed test leads to
	stay         *pdg.Pred           // the test passes
	header, tail []*pdg.Value
}

func findRotation(f *pdg.Func, l *pdg.Loop) *rotation {
	r := &rotation{f: f, l: l, stay: l.Continue, inBody: map[*pdg.Value]bool{}}
	for !r.stay.Parent.IsTrue() {
		r.stay = r.stay.Parent
	}
	test := slices.Index(l.Items, r.stay.Cond)
	if test < 0 || r.stay.Cond.Type != pdg.Bool {
		return nil
	}
	size := 0
	for i, v := range l.Items {
		switch {
		case v.Op == pdg.Copy || i > test && v.Pred.Under(r.stay):
			continue
		case v.Op == pdg.Repeat || alias.IsFence(v) || len(v.Results) > 1:
			return nil
		case i > test:
			r.tail = append(r.tail, v)
		case !v.Op.IsPure() && !v.Pred.IsTrue():
			return nil
		default:
			r.header = append(r.header, v)
		}
		if v.Op != pdg.Phi {
			size += sizeOf(v)
		}
	}
	if size > maxRotated {
		return nil
	}
	for _, exit := range l.Exits {
		x := exit.Args[0].Source()
		r.inBody[x] = x.In == l && x.Pred.Under(r.stay)
	}
	return r
}

// readsEarly reports whether the header has effects, or loads something that the
// body uses or that is all the loop's work.
func (r *rotation) readsEarly() bool {
	loaded := map[*pdg.Value]bool{}
	isLoaded := func(v *pdg.Value) bool { return loaded[v.Source()] }
	for _, v := range r.header {
		if !v.Op.IsPure() && !v.Op.IsLoad() {
			return true
		}
		// What is loaded from a fixed address is a bound rather than data.
		if v.Op.IsLoad() && r.l.Defines(v.Args[0].Source()) || slices.ContainsFunc(v.Args, isLoaded) {
			loaded[v] = true
		}
	}
	if len(loaded) == 0 {
		return false
	}
	works := false
	for v := range r.l.Values() {
		if !loaded[v] && slices.ContainsFunc(v.Args, isLoaded) {
			return true
		}
		works = works || !loaded[v] && v.Op != pdg.Carried && !v.Op.IsPure()
	}
	return !works
}

// A test is a copy of the header and the tail.
type test struct {
	passed, failed *pdg.Pred
	header, tail   *pdg.Cloner
}

func (r *rotation) copyTest(b *pdg.Builder, p *pdg.Pred, s state) test {
	f, cond := b.F, r.stay.Cond
	t := test{header: iteration(b, p, r.l, s)}
	t.header.Items(r.header...)
	t.passed, t.failed = f.Test(p, t.header.Value(cond), r.stay.Arm), f.Test(p, t.header.Value(cond), 1-r.stay.Arm)
	t.tail = iteration(b, t.failed, r.l, s)
	for _, v := range r.header {
		t.tail.Set(v, t.header.Value(v))
	}
	t.tail.Set(cond, f.Bool(r.stay.Arm == 0))
	t.tail.Items(r.tail...)
	return t
}

// result returns the value of an exit's operand when the test has failed.
func (t test) result(r *rotation, x *pdg.Value) outcome {
	if x = x.Source(); r.inBody[x] {
		return outcome{t.failed, r.f.Undef(x.Type)}
	}
	return outcome{t.failed, t.tail.Value(x)}
}

func (r *rotation) apply(b *pdg.Builder) {
	f, l := b.F, r.l
	guard := r.copyTest(b, b.Pred, firstState(l))
	l.Item.SetPred(guard.passed)
	b.Keep(l.Item)

	passing := f.NewPredMap(f.True, func(cond *pdg.Value) *pdg.Value {
		if cond = cond.Source(); cond == r.stay.Cond {
			return f.Bool(r.stay.Arm == 1)
		}
		return cond
	})
	body := f.Builder(l)
	body.Pos = b.Pos
	next := make(state, len(l.Carried))
	for i, v := range l.Carried {
		next[i] = v.Args[1].Source()
	}
	again := passing.Of(l.Continue)
	latch := r.copyTest(body, again, next)
	for _, v := range l.Items {
		v.SetPred(passing.Of(v.Pred))
		v.MapGates(passing.Of, f.False)
	}

	for _, exit := range slices.Clone(l.Exits) {
		x := exit.Args[0]
		last := f.NewExit(l, r.leaving(body, again, x, latch.result(r, x)))
		exit.ReplaceWith(choose(b, exit.Type, outcome{guard.passed, last}, guard.result(r, x)))
	}
	r.carryHeader(f, guard, latch)
	l.Items, l.Continue = append(l.Items, body.Items...), latch.passed
}

// leaving returns what an exit of x takes: x if the body breaks out before again
// holds, and otherwise the outcome of the failed test.
func (r *rotation) leaving(b *pdg.Builder, again *pdg.Pred, x *pdg.Value, failed outcome) *pdg.Value {
	if again.IsTrue() {
		return failed.value.Given(failed.gate)
	}
	if breaks, ok := complement(b.F, again); ok {
		outcomes := []outcome{failed}
		for _, p := range breaks {
			outcomes = append(outcomes, outcome{p, x})
		}
		return choose(b, x.Type, outcomes...)
	}
	if failed.value.Op == pdg.Undef {
		return x
	}
	return b.Phi(x.Type, []*pdg.Pred{b.Pred, failed.gate},
		[]*pdg.Value{available(b, b.Pred, x.Source()), available(b, failed.gate, failed.value)})
}

// complement returns disjoint predicates that together are the negation of p, if
// the other arms of its tests will do.
func complement(f *pdg.Func, p *pdg.Pred) (others []*pdg.Pred, ok bool) {
	const maxOthers = 16
	seen, budget := pdg.PredSet{}, maxOthers*maxOthers
	var visit func(q *pdg.Pred)
	visit = func(q *pdg.Pred) {
		for ; q.Parent != nil && !seen.Has(q) && budget > 0; q = q.Parent {
			seen.Add(q)
			budget--
			for _, term := range q.Terms {
				visit(term)
			}
			for arm := 0; q.Cond != nil && arm < min(q.Cond.Arms(), maxOthers); arm++ {
				other := f.Test(q.Parent, q.Cond, arm)
				overlaps := func(earlier *pdg.Pred) bool { return !other.Excludes(earlier) }
				if len(others) < maxOthers && !overlaps(p) && !slices.ContainsFunc(others, overlaps) {
					others = append(others, other)
				}
			}
		}
	}
	visit(p)
	return others, f.Join(append(others, p)...).IsTrue()
}

// carryHeader takes out of the loop the part of the header that must not run twice.
func (r *rotation) carryHeader(f *pdg.Func, guard, latch test) {
	for _, v := range r.header {
		switch {
		case v == r.stay.Cond:
			v.ReplaceWith(f.Bool(r.stay.Arm == 1))
		case v.Type == pdg.Void:
			f.Retire(v)
		case !v.Op.IsPure():
			carried := f.NewCarried(r.l, guard.header.Value(v))
			carried.Args[1], carried.Name = latch.header.Value(v), v.Name
			v.ReplaceWith(carried)
		}
	}
}
