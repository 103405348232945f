package scop

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file turns loop bounds and tests into affine constraints.
//
// Package affine counts the iterations of every loop from 0. The model uses the
// source's own variable instead, where that steps by one: bounds such as
// max(0, i-w) then cancel out of the subscripts, and schedules read as the source
// does. A polynomial is "restated" if each loop's item in it stands for that iterator.

// A dimension is an affine loop.
type dimension struct {
	name   string
	start  affine.Poly   // the iterator less the counter
	bounds []affine.Poly // restated, and at least zero
}

// Limits that keep the arithmetic of bounds and guards within 64 bits.
const (
	maxSlope = 1 << 12
	maxSize  = 1 << 40
)

// measure finds which of the loops inside l are affine, and closes the others.
func (s *Scop) measure(l *pdg.Loop) {
	for _, inner := range l.Inner() {
		if !s.findDimension(inner) {
			delete(s.dimensions, inner)
			s.closed[inner] = true
		}
		s.measure(inner)
	}
}

func (s *Scop) findDimension(l *pdg.Loop) bool {
	count := s.forms().Count(l)
	if count == nil || !count.Exact {
		return false
	}
	step, steady := count.Step.Constant()
	d := s.iterator(l)
	s.dimensions[l] = d
	entry := count.Span.Plus(step - 1)
	lower, ok := s.constraints(affine.Counter(l))
	upper, ok2 := s.constraints(entry.Sub(affine.Counter(l).Scale(step)))
	d.bounds = slices.Concat(lower, upper)
	// A loop runs once even if its test fails from the start, which the bounds deny.
	return steady && ok && ok2 && (count.Guarded || s.proves(s.domain(l.Parent(), l.Item.Pred), entry) ||
		s.host.Require([]depend.Condition{{entry}}, l.Parent()))
}

func (s *Scop) iterator(l *pdg.Loop) *dimension {
	best := &dimension{}
	for _, v := range l.Carried {
		slope, start, _ := s.forms().Of(v).Split(l.Item)
		step, steady := slope.Constant()
		if !steady || step != 1 && step != -1 || best.name != "" {
			continue
		}
		if best.name, best.start = v.Name, start.Scale(step); step < 0 {
			best.name = "-" + v.Name
		}
	}
	return best
}

// restate puts iterators in the place of counters.
func (s *Scop) restate(p affine.Poly) (restated affine.Poly) {
	for _, term := range p {
		product := affine.Const(term.Coef)
		for _, atom := range term.Atoms {
			factor := affine.Atom(atom)
			if affine.IsCounter(atom) && s.dimensions[atom.Loop] != nil {
				factor = factor.Sub(s.restate(s.dimensions[atom.Loop].start))
			}
			product = product.Mul(factor)
		}
		restated = restated.Add(product)
	}
	return restated
}

// isIterator reports whether an atom is the counter of a loop in the frame.
func (s *Scop) isIterator(atom *pdg.Value) bool {
	return affine.IsCounter(atom) && s.frame.Defines(atom)
}

// isAffine reports whether a restated polynomial is linear in the iterators and in
// products of what the frame does not compute.
func (s *Scop) isAffine(p affine.Poly) bool {
	return s.isRegular(p) && !slices.ContainsFunc(p, func(t affine.Term) bool {
		return len(t.Atoms) > 1 && slices.ContainsFunc(t.Atoms, s.isIterator)
	})
}

// constraints returns restated affine polynomials that are all at least zero just
// where p is, if there are any.
func (s *Scop) constraints(p affine.Poly) ([]affine.Poly, bool) {
	const maxChoices = 4
	return s.split(s.restate(p), maxChoices)
}

// split replaces a minimum that is added, or a maximum that is subtracted, by each
// of its operands in turn.
func (s *Scop) split(p affine.Poly, depth int) (all []affine.Poly, ok bool) {
	for _, term := range p {
		if len(term.Atoms) != 1 || !s.frame.Defines(term.Atoms[0]) || depth == 0 {
			continue
		}
		if choice := term.Atoms[0]; choice.Op == pdg.Min && term.Coef > 0 || choice.Op == pdg.Max && term.Coef < 0 {
			for _, arg := range choice.Args {
				some, ok := s.split(p.Substitute(choice, s.restate(s.forms().Of(arg))), depth-1)
				if !ok {
					return nil, false
				}
				all = append(all, some...)
			}
			return all, true
		}
	}
	return []affine.Poly{p}, s.isAffine(p) && s.isModest(p)
}

// isModest reports whether a polynomial cannot wrap, and adds the tests that this needs.
func (s *Scop) isModest(p affine.Poly) bool {
	return !slices.ContainsFunc(p, func(term affine.Term) bool {
		product := affine.Poly{{Coef: 1, Atoms: term.Atoms}}
		switch {
		case len(term.Atoms) == 0:
			return max(term.Coef, -term.Coef) > maxSize
		case max(term.Coef, -term.Coef) > maxSlope:
			return true
		case !product.Uses(s.frame.Defines):
			return !s.limit(product)
		case len(term.Atoms) == 1 && affine.IsChoice(term.Atoms[0]):
			return slices.ContainsFunc(term.Atoms[0].Args, func(arg *pdg.Value) bool { return !s.isModest(s.forms().Of(arg)) })
		}
		return len(term.Atoms) > 1 || product.MayOverflow()
	})
}

// limit sees to it that a product of atoms is far from overflow.
func (s *Scop) limit(product affine.Poly) bool {
	return len(product[0].Atoms) < 2 && !product.MayOverflow() ||
		s.host.Require([]depend.Condition{{product.Plus(maxSize)}, {affine.Const(maxSize).Sub(product)}}, s.frame)
}

// domain returns constraints that hold wherever p does in l.
func (s *Scop) domain(l *pdg.Loop, p *pdg.Pred) (domain []affine.Poly) {
	if l != s.frame {
		domain = s.domain(l.Parent(), l.Item.Pred)
		if d := s.dimensions[l]; d != nil {
			domain = append(domain, d.bounds...)
		} else {
			domain = append(domain, affine.Counter(l))
		}
	}
	for c := range affine.Comparisons(p) {
		var gaps []affine.Poly
		switch c.Op {
		case pdg.Lt, pdg.Le:
			gaps = append(gaps, s.forms().Gap(c).Plus(-1))
		case pdg.Eq:
			gaps = append(gaps, s.forms().Gap(c), s.forms().Gap(c).Scale(-1))
		}
		for _, gap := range gaps {
			if more, ok := s.constraints(gap); ok && s.areSmall(c.X, c.Y) {
				domain = append(domain, more...)
			}
		}
	}
	return domain
}

// areSmall reports whether comparing two integers is comparing their polynomials.
func (s *Scop) areSmall(x, y *pdg.Value) bool {
	small := func(v *pdg.Value) bool { return !s.forms().MayWrap(v) || s.isModest(s.forms().Of(v)) }
	return small(x) && small(y)
}

// proves reports whether p, which is not restated, is at least zero in a domain.
func (s *Scop) proves(domain []affine.Poly, p affine.Poly) bool {
	all, ok := s.constraints(p)
	return ok && !slices.ContainsFunc(all, func(q affine.Poly) bool {
		return affine.Feasible(append(slices.Clip(domain), affine.Const(-1).Sub(q)))
	})
}

// truth returns the value that a condition has throughout a domain, if it has one.
func (s *Scop) truth(domain []affine.Poly, cond *pdg.Value) (value, known bool) {
	switch {
	case cond.Op == pdg.Not:
		value, known = s.truth(domain, cond.Args[0])
		return !value, known
	case cond.Op == pdg.And, cond.Op == pdg.Or:
		x, ok := s.truth(domain, cond.Args[0])
		y, ok2 := s.truth(domain, cond.Args[1])
		deciding := cond.Op == pdg.Or
		if ok && x == deciding || ok2 && y == deciding {
			return deciding, true
		}
		return !deciding, ok && ok2
	case !cond.Op.IsComparison() || !cond.Args[0].Type.IsInt():
		return false, false
	}
	x, y := s.forms().Of(cond.Args[0]), s.forms().Of(cond.Args[1])
	if !s.isRegular(x.Sub(y)) && !x.Sub(y).Uses(affine.IsChoice) || !s.areSmall(cond.Args[0], cond.Args[1]) {
		return false, false
	}
	exceeds := func(p, q affine.Poly, by int64) bool { return s.proves(domain, p.Sub(q).Plus(-by)) }
	if (cond.Op == pdg.LtU || cond.Op == pdg.LeU) && !(exceeds(x, nil, 0) && exceeds(y, nil, 0)) {
		return false, false
	}
	var holds, fails bool
	switch cond.Op {
	case pdg.Lt, pdg.LtU:
		holds, fails = exceeds(y, x, 1), exceeds(x, y, 0)
	case pdg.Le, pdg.LeU:
		holds, fails = exceeds(y, x, 0), exceeds(x, y, 1)
	default:
		holds, fails = exceeds(x, y, 0) && exceeds(y, x, 0), exceeds(x, y, 1) || exceeds(y, x, 1)
		if cond.Op == pdg.Ne {
			holds, fails = fails, holds
		}
	}
	return holds, holds || fails
}
