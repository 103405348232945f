package depend

import (
	"slices"

	"github.com/weft/weft/internal/whole"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file gives a name to each stride that is a sum, such as the width of a grid with
// its halo. Multiplied out, its terms would look like dimensions of their own.
//
//	m*i + 2*g*i + j      =>      w*i + j      with m = w - 2*g

// A namedSum is an atom that stands for a polynomial in one query.
type namedSum struct {
	name *pdg.Value
	sum  affine.Poly
}

// nameSums restates the gap with such names, once the facts have been collected.
func (t *test) nameSums() {
	from, to := t.from, t.to
	for len(t.sums) < maxStrides {
		if len(t.names) == len(t.sums) {
			t.names = append(t.names, t.F.NewValue(pdg.Undef, pdg.I64))
		}
		name := t.names[len(t.sums)]
		sum, part := t.sumToName(from, to, name)
		if part == nil {
			sum, part = t.sumToName(to, from, name)
		}
		if part == nil {
			return
		}
		solved := solveFor(part, sum, name)
		from, to, t.gap = from.Substitute(part, solved), to.Substitute(part, solved), t.gap.Substitute(part, solved)
		excess := affine.Atom(name).Sub(sum)
		t.sums, t.facts = append(t.sums, namedSum{name, sum}), append(t.facts, excess, excess.Scale(-1))
	}
}

// sumToName returns a stride of the first address that is a sum, and the atom of it that a
// name can replace. That must simplify both addresses: a diagonal's n+1 is no row length.
func (t *test) sumToName(from, to affine.Poly, name *pdg.Value) (sum affine.Poly, part *pdg.Value) {
	// An outer counter may also move an inner subscript, so the innermost stride is the purest.
	var counters []*pdg.Value // of several terms
	for i, term := range from {
		for _, atom := range term.Atoms {
			if from[i+1:].Mentions(atom) && t.moves(atom) && !slices.Contains(counters, atom) {
				counters = append(counters, atom)
			}
		}
	}
	slices.SortStableFunc(counters, func(x, y *pdg.Value) int { return depth(y) - depth(x) })
	for _, counter := range counters {
		slope, _, linear := from.Split(counter)
		if !linear || len(slope) < 2 || slope.Uses(t.moves) {
			continue
		}
		sum = withoutCommonFactor(slope)
		fewest := t.movingTerms(from)
		for atom := range sum.Atoms() {
			solved := solveFor(atom, sum, name)
			if solved == nil || t.isName(atom) || t.complicates(from, atom, solved) || t.complicates(to, atom, solved) {
				continue
			}
			if terms := t.movingTerms(from.Substitute(atom, solved)); terms < fewest {
				part, fewest = atom, terms
			}
		}
		if part != nil {
			return sum, part
		}
	}
	return nil, nil
}

func depth(atom *pdg.Value) (loops int) {
	for l := affine.Home(atom); l != nil && l.Item != nil; l = l.Parent() {
		loops++
	}
	return loops
}

// solveFor returns what an atom equals if a sum equals name, or nil if that takes a division.
func solveFor(atom *pdg.Value, sum affine.Poly, name *pdg.Value) affine.Poly {
	coef, rest, linear := sum.Split(atom)
	if sign, fixed := coef.Constant(); linear && fixed && sign*sign == 1 {
		return affine.Atom(name).Sub(rest).Scale(sign)
	}
	return nil
}

// withoutCommonFactor divides p by all that its terms share, with the sign if no term with an atom is positive.
func withoutCommonFactor(p affine.Poly) affine.Poly {
	common := affine.Term{Atoms: slices.Compact(slices.Clone(p[0].Atoms))}
	for _, term := range p {
		common.Coef = whole.GCD(common.Coef, max(term.Coef, -term.Coef))
		common.Atoms = slices.DeleteFunc(common.Atoms, func(atom *pdg.Value) bool { return !slices.Contains(term.Atoms, atom) })
	}
	quotient, _ := divide(p, common)
	if !slices.ContainsFunc(quotient, func(term affine.Term) bool { return len(term.Atoms) > 0 && term.Coef > 0 }) {
		return quotient.Scale(-1)
	}
	return quotient
}

// complicates reports whether some stride of an address has more terms with q in place of an atom.
func (t *test) complicates(address affine.Poly, atom *pdg.Value, q affine.Poly) bool {
	return address.Uses(func(counter *pdg.Value) bool {
		slope := address.Slope(counter)
		return t.moves(counter) && len(slope.Substitute(atom, q)) > len(slope)
	})
}

func (t *test) movingTerms(p affine.Poly) (n int) {
	for _, term := range p {
		if slices.ContainsFunc(term.Atoms, t.moves) {
			n++
		}
	}
	return n
}

func (t *test) isName(atom *pdg.Value) bool {
	return slices.ContainsFunc(t.sums, func(s namedSum) bool { return s.name == atom })
}

// spelledOut returns p with no names in it.
func (t *test) spelledOut(p affine.Poly) affine.Poly {
	for _, s := range slices.Backward(t.sums) {
		p = p.Substitute(s.name, s.sum)
	}
	return p
}

// conditions returns what the query has assumed, with no names in it.
func (t *test) conditions() []Condition {
	for _, either := range t.provided {
		for i, p := range either {
			either[i] = t.spelledOut(p)
		}
	}
	return t.provided
}
