// Package loop holds the transformations of single loops.
//
// [Rotate], [ExtractAborts], [Unswitch], [Uncollapse], [Peel], [UnrollFully] and
// [SimplifyInductions] put loops in the form that the planner wants. [RotateAll],
// [Flatten], [ReuseLoads], [Unroll] and [Reduce] then make fast the scalar loops that
// remain; microcode has [BranchSearches], [UnconditionSums] and [Unwind] too. All of them
// leave constants to fold and dead code to remove.
package loop

import (
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// A rewrite either returns false and changes nothing, or appends to b what is to
// take the place of l. The builder is at l's predicate and position.
type rewrite func(b *pdg.Builder, l *pdg.Loop) bool

// rewriteLoops offers each loop of f to change, inner ones first, and reports
// whether any changed.
func rewriteLoops(f *pdg.Func, change rewrite) bool {
	changed := false
	var list func(*pdg.Loop)
	list = func(l *pdg.Loop) {
		if len(l.Inner()) == 0 {
			return
		}
		b := f.Rebuilder(l)
		for _, v := range l.Items {
			if v.Op == pdg.Repeat {
				if list(v.Loop); change(b.At(v), v.Loop) {
					changed = true
					continue
				}
			}
			b.Keep(v)
		}
		l.Items = b.Items
	}
	if list(f.Body); changed {
		f.RemoveCopies()
	}
	return changed
}

// A census describes the items of a loop, at all depths.
type census struct {
	size    int // roughly, in instructions
	nested  bool
	calls   bool
	fences  bool // items that no reference may cross
	vectors bool
}

// survey takes the census of l, and gives up once the size passes limit.
func survey(l *pdg.Loop, limit int) (c census, ok bool) {
	for v := range l.Values() {
		if c.size += sizeOf(v); c.size > limit {
			return c, false
		}
		c.nested, c.calls = c.nested || v.Op == pdg.Repeat, c.calls || v.Op == pdg.Call || v.Op == pdg.Service
		c.fences, c.vectors = c.fences || alias.IsFence(v), c.vectors || v.Has(pdg.Laned)
	}
	return c, true
}

// surveyCopy is survey for a loop that is to be duplicated.
func surveyCopy(l *pdg.Loop, limit int) (census, bool) {
	c, ok := survey(l, limit)
	return c, ok && !c.fences
}

func sizeOf(v *pdg.Value) int {
	switch v.Op {
	case pdg.Copy, pdg.Carried, pdg.Exit, pdg.Result:
		return 0
	case pdg.Call, pdg.Service:
		return 2 + len(v.Args)
	}
	return 1
}

// growth is how much a pass may still add to a function.
type growth int

func newGrowth(f *pdg.Func) growth {
	const least = 2000
	size := 0
	for v := range f.Body.Values() {
		size += sizeOf(v)
	}
	return growth(max(least, size/2))
}

func (g *growth) take(size int) bool {
	if int(*g) < size {
		return false
	}
	*g -= growth(size)
	return true
}

// A state gives a value to each carried value of a loop, in order.
type state []*pdg.Value

func firstState(l *pdg.Loop) state {
	s := make(state, len(l.Carried))
	for i, v := range l.Carried {
		s[i] = v.Args[0].Source()
	}
	return s
}

// nextState returns what the iteration that c has copied passes on.
func nextState(c *pdg.Cloner, l *pdg.Loop) state {
	s := make(state, len(l.Carried))
	for i, v := range l.Carried {
		s[i] = c.Value(v.Args[1])
	}
	return s
}

// iteration returns a cloner for one iteration of l, under the predicate p.
func iteration(b *pdg.Builder, p *pdg.Pred, l *pdg.Loop, s state) *pdg.Cloner {
	outer := b.Pred
	b.Pred = p
	c := b.Cloner()
	b.Pred = outer
	for i, v := range l.Carried {
		c.Set(v, s[i])
	}
	return c
}

// An outcome is a value and the predicate under which it counts.
type outcome struct {
	gate  *pdg.Pred
	value *pdg.Value
}

// choose joins outcomes with disjoint gates, leaving out those that are undefined.
// A value need not have been computed everywhere under its gate.
func choose(b *pdg.Builder, t pdg.Type, outcomes ...outcome) *pdg.Value {
	var gates []*pdg.Pred
	var args []*pdg.Value
	for _, o := range outcomes {
		v := o.value.Given(o.gate)
		if o.gate.IsFalse() || v.Op == pdg.Undef || v.In == b.In && o.gate.Excludes(v.Pred) {
			continue
		}
		gates, args = append(gates, o.gate), append(args, available(b, o.gate, v))
	}
	switch {
	case len(args) == 0:
		return b.F.Undef(t)
	case len(args) == 1:
		return available(b, b.Pred, args[0])
	}
	return b.Phi(t, gates, args)
}

// available returns v in a form that may be used under p, though it is undefined
// wherever v was not computed.
func available(b *pdg.Builder, p *pdg.Pred, v *pdg.Value) *pdg.Value {
	if v.In != b.In || p.Implies(v.Pred) {
		return v
	}
	outer := b.Pred
	b.Pred = p
	defer func() { b.Pred = outer }()
	return b.Phi(v.Type, []*pdg.Pred{v.Pred}, []*pdg.Value{v})
}

// testsLast reports whether l has one test, on which only Continue depends.
func testsLast(l *pdg.Loop) bool {
	p := l.Continue
	if p.Cond == nil || !p.Parent.IsTrue() || p.Cond.In != l || p.Cond.Op == pdg.Switch {
		return false
	}
	seen := pdg.PredSet{}
	for v := range l.Values() {
		for input := range seen.Inputs(v) {
			if input == p.Cond {
				return false
			}
		}
	}
	return true
}

// worksAfterTest reports whether l has items that run only if it continues.
func worksAfterTest(l *pdg.Loop) bool {
	for _, v := range l.Items {
		if v.Op != pdg.Copy && v.Pred.Under(l.Continue) {
			return true
		}
	}
	return false
}
