package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// This file carries predicates over to the simplified conditions. Where a test
// follows a merge at once and some way into the merge decides it, the test is
// threaded: each way takes its own, and the arms become joins.
//
//	b = lt x, y              if a               b = lt x, y    if a
//	c = phi a: b, !a: false             =>      ...            if a&b
//	...                      if c               ...            if !a | a&!b
//	...                      if !c

// maxThreadedWays keeps the joins small enough for queries to see through them.
const maxThreadedWays = 16

// A fork is a test, with all its arms.
type fork struct {
	parent *pdg.Pred
	cond   *pdg.Value
}

// pred returns what a predicate of the current list becomes.
func (s *simplifier) pred(p *pdg.Pred) *pdg.Pred {
	if p.Parent == nil {
		return p
	}
	q := s.preds.Get(p)
	if q != nil {
		return q
	}
	if p.Cond == nil {
		q = s.join(p)
	} else if q = s.pred(p.Parent); !q.IsFalse() {
		parent, saved := q, s.b.Pred
		if s.testedPhi(parent, p.Cond.Source()) != nil && s.testedTwice(p.Cond) {
			s.merge(parent) // what one test guards may be used under the other, so both must stay
		}
		q = s.test(parent, p.Cond.Source(), p.Arm)
		s.b.Pred = saved
		if arms := s.forks[fork{parent, p.Cond.Source()}]; arms != nil && parent.Terms != nil {
			// The ways of the old join now meet only after the arms.
			s.preds.Set(p.Parent, s.f.Join(arms...))
			s.forks[fork{s.preds.Get(p.Parent), p.Cond.Source()}] = arms
		}
	}
	s.preds.Set(p, q)
	return q
}

// testedTwice reports whether the current list tests cond under several predicates.
func (s *simplifier) testedTwice(cond *pdg.Value) bool {
	if s.tests == nil {
		s.tests = map[*pdg.Value]int{}
		for test := range newOutline(s.b.In).starts {
			s.tests[test.cond]++
		}
	}
	return s.tests[cond] > 1
}

func (s *simplifier) join(p *pdg.Pred) *pdg.Pred {
	terms := make([]*pdg.Pred, len(p.Terms))
	for i, term := range p.Terms {
		terms[i] = s.pred(term)
	}
	if slices.Equal(terms, p.Terms) {
		return p
	}
	return s.f.Join(terms...)
}

// test returns the predicate that parent holds and cond selects arm.
func (s *simplifier) test(parent *pdg.Pred, cond *pdg.Value, arm int) *pdg.Pred {
	if arms := s.forks[fork{parent, cond}]; arms != nil {
		return arms[arm]
	}
	s.b.Pred = parent
	arms, simplest := s.thread(parent, cond), cond
	if arms == nil {
		simplest = s.operand(cond)
	}
	if simplest != cond && simplest.Op == pdg.Const && cond.Type == pdg.Bool { // the facts that decide it may be out of reach by the other arm
		arms = []*pdg.Pred{s.f.Test(parent, simplest, 0), s.f.Test(parent, simplest, 1)}
	}
	if arms != nil {
		if s.forks == nil {
			s.forks = map[fork][]*pdg.Pred{}
		}
		s.forks[fork{parent, cond}] = arms
		return arms[arm]
	}
	q := s.f.Test(parent, simplest, arm)
	if q != parent && !q.IsFalse() {
		s.merge(parent)
		s.learn(q, q.Cond, q.Arm)
	}
	return q
}

// merge records that the ways into p have met.
func (s *simplifier) merge(p *pdg.Pred) {
	if p.ID >= len(s.merged) {
		s.merged = append(s.merged, make([]int32, s.f.NumPreds()-len(s.merged))...)
	}
	s.merged[p.ID] = s.clock
}

// testedPhi returns the phi that cond is or that it compares with a leaf,
// provided that the ways into p have not met since that phi.
func (s *simplifier) testedPhi(p *pdg.Pred, cond *pdg.Value) *pdg.Value {
	phi := cond
	switch {
	case cond.Type.IsVector():
		return nil
	case cond.Op == pdg.Switch || cond.Op == pdg.Not && cond.Type == pdg.Bool || cond.Op.IsComparison() && cond.Args[1].Op.IsLeaf():
		phi = cond.Args[0]
	case cond.Op.IsComparison() && cond.Args[0].Op.IsLeaf():
		phi = cond.Args[1]
	}
	if phi.Op != pdg.Phi || phi.In != s.b.In || p.ID < len(s.merged) && s.merged[p.ID] >= s.note(phi).born {
		return nil
	}
	return phi
}

// thread returns the arms of a test that is better made on each way into parent, or nil.
func (s *simplifier) thread(parent *pdg.Pred, cond *pdg.Value) []*pdg.Pred {
	phi := s.testedPhi(parent, cond)
	if phi == nil || phi.HasDefault() {
		return nil
	}
	ways := phi.Gates
	if parent != phi.Pred || !s.complete(phi) {
		ways = parent.Terms
	}
	if len(ways) > maxThreadedWays {
		return nil
	}
	inputs := make([]*pdg.Value, len(ways))
	for i, way := range ways {
		if inputs[i] = chosen(phi, way); inputs[i] == nil {
			return nil
		}
	}
	if !slices.ContainsFunc(inputs, func(v *pdg.Value) bool { return decides(v, 2) }) || !s.f.AllowAt(phi, "thread") {
		return nil
	}
	terms := make([][]*pdg.Pred, cond.Arms())
	for i, way := range ways {
		s.b.Pred = way
		own := s.substitute(cond, phi, inputs[i])
		for arm := range terms {
			terms[arm] = append(terms[arm], s.test(way, own, arm))
		}
	}
	arms := make([]*pdg.Pred, len(terms))
	for arm := range arms {
		arms[arm] = s.f.Join(terms[arm]...)
	}
	return arms
}

// decides reports whether v is constant on some way, through up to depth phis.
func decides(v *pdg.Value, depth int) bool {
	if v.Op == pdg.Phi && depth > 0 && len(v.Args) <= maxThreadedWays {
		return slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return decides(arg, depth-1) })
	}
	return v.Op.IsLeaf() && v.Op != pdg.Param
}

// substitute returns cond with x in place of phi.
func (s *simplifier) substitute(cond, phi, x *pdg.Value) *pdg.Value {
	if cond == phi {
		return x
	}
	v := s.newValue(cond.Flags, cond.Op, cond.Type, slices.Clone(cond.Args)...)
	v.Args[slices.Index(v.Args, phi)], v.Cases, v.Pos = x, cond.Cases, cond.Pos
	return s.reduce(v)
}
