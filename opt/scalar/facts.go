package scalar

import (
	"iter"
	"math"

	"github.com/weft/weft/pdg"
)

// This file keeps what the tests that guard an item say about values.

// maxFacts is how many of the latest facts about a value a query looks at.
const maxFacts = 12

// An ordering is a set of the ways in which two integers can compare.
type ordering uint8

// The four kinds of inequality name the signed order, then the unsigned one.
const (
	equal ordering = 1 << iota
	lessBelow
	lessAbove
	greaterBelow
	greaterAbove

	less, greater = lessBelow | lessAbove, greaterBelow | greaterAbove
	below, above  = lessBelow | greaterBelow, lessAbove | greaterAbove
	anyOrder      = equal | less | greater
)

var orderings = [...]ordering{
	pdg.Eq: equal, pdg.Ne: less | greater, pdg.Lt: less, pdg.Le: less | equal, pdg.LtU: below, pdg.LeU: below | equal,
}

// outcomes returns the orderings for which an integer comparison has this truth.
func outcomes(op pdg.Op, truth bool) ordering {
	if truth {
		return orderings[op]
	}
	return anyOrder &^ orderings[op]
}

// swapped returns o as seen from the other operand.
func (o ordering) swapped() ordering {
	return o&equal | o&lessBelow<<3 | o&greaterAbove>>3 | o&lessAbove<<1 | o&greaterBelow>>1
}

// narrow tightens x, given that it stands in the order o to a value within y.
func (o ordering) narrow(x, y bounds) bounds {
	gap := int64(1)
	if o&equal != 0 {
		gap = 0
	}
	if y.natural() && o&above == 0 {
		x, o = x.meet(between(0, math.MaxInt64)), o&^greater
	}
	if x.natural() && y.natural() {
		o &^= lessAbove | greaterBelow
	}
	if o&greater == 0 && y.hi > math.MinInt64 {
		x = x.meet(between(math.MinInt64, y.hi-gap))
	}
	if o&less == 0 && y.lo < math.MaxInt64 {
		x = x.meet(between(y.lo+gap, math.MaxInt64))
	}
	if gap == 1 && y.lo == y.hi && x.lo < x.hi {
		if x.lo == y.lo {
			x.lo++
		} else if x.hi == y.lo {
			x.hi--
		}
	}
	return x
}

// possible returns the orderings that values within x and y can have.
func possible(x, y bounds) ordering {
	o := anyOrder
	if x.lo >= y.hi {
		o &^= less
	}
	if x.hi <= y.lo {
		o &^= greater
	}
	if x.lo > y.hi || x.hi < y.lo || y.lo == y.hi && uint64(y.lo)&^x.ones != 0 {
		o &^= equal
	}
	if x.natural() || y.hi < 0 {
		o &^= lessAbove
	}
	if y.natural() || x.hi < 0 {
		o &^= greaterBelow
	}
	if x.hi < 0 && y.natural() {
		o &^= lessBelow
	}
	if y.hi < 0 && x.natural() {
		o &^= greaterAbove
	}
	if y.is(0) || x.is(-1) {
		o &^= below
	}
	if x.is(0) || y.is(-1) {
		o &^= above
	}
	return o
}

// A fact says that, where a predicate of a loop holds, a value stands in some order to other.
type fact struct {
	loop  *pdg.Loop
	where *pdg.Pred
	order ordering
	other *pdg.Value
	older *fact
}

// learn records what follows from cond selecting arm, as it does where p holds.
func (s *simplifier) learn(p *pdg.Pred, cond *pdg.Value, arm int) {
	record := func(x *pdg.Value, order ordering, y *pdg.Value) {
		if n := s.note(x); x.Op != pdg.Const {
			n.facts = &fact{s.b.In, p, order, y, n.facts}
		}
	}
	for work, budget := []*pdg.Value{cond}, maxFacts; len(work) > 0 && budget > 0 && cond.Type == pdg.Bool; budget-- {
		c := work[len(work)-1]
		work = work[:len(work)-1]
		record(c, equal, s.f.Bool(arm == 1))
		switch {
		case c.Op == pdg.And && arm == 1, c.Op == pdg.Or && arm == 0:
			work = append(work, c.Args...)
		case c.Op.IsComparison() && c.Args[0].Type.IsInt():
			order := outcomes(c.Op, arm == 1)
			record(c.Args[0], order, c.Args[1])
			record(c.Args[1], order.swapped(), c.Args[0])
		}
	}
}

// factsAbout yields the facts about v that hold at the current item.
func (s *simplifier) factsAbout(v *pdg.Value) iter.Seq[*fact] {
	return func(yield func(*fact) bool) {
		for f, n := s.note(v).facts, 0; f != nil && n < maxFacts; f, n = f.older, n+1 {
			if s.holds(f.loop, f.where) && !yield(f) {
				return
			}
		}
	}
}

// truth returns the value of a Bool at the current item, if a test has settled it.
func (s *simplifier) truth(v *pdg.Value) (truth, known bool) {
	for f := range s.factsAbout(v) {
		return f.other.IsInt(1), true
	}
	if v.Op.IsComparison() && v.Args[0].Type.IsInt() && v.In != s.b.In {
		return s.decide(v.Op, v.Args[0].Source(), v.Args[1].Source())
	}
	return false, false
}

// boundsAt returns the bounds of an integer at the current item.
func (s *simplifier) boundsAt(v *pdg.Value) bounds {
	r := s.boundsOf(v)
	for f := range s.factsAbout(v) {
		r = f.order.narrow(r, s.boundsOf(f.other))
	}
	return r
}

// order returns the orderings that x and y can have at the current item.
func (s *simplifier) order(x, y *pdg.Value) ordering {
	if x == y {
		return equal
	}
	if x.Op == pdg.Const && y.Op != pdg.Const {
		return s.order(y, x).swapped()
	}
	o := possible(s.boundsAt(x), s.boundsAt(y))
	for f := range s.factsAbout(x) {
		if f.other == y {
			o &= f.order
		}
	}
	return o
}

// decide returns the result of an integer comparison at the current item, if it is settled.
func (s *simplifier) decide(op pdg.Op, x, y *pdg.Value) (truth, known bool) {
	o := s.order(x, y)
	return o&orderings[op] != 0, o&orderings[op] == 0 || o&^orderings[op] == 0
}
