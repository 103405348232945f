package depend

import (
	"cmp"
	"math"
	"slices"

	"github.com/weft/weft/internal/whole"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file recovers array shapes from flat addresses.
//
// Write the gap between two addresses as stride*rows + rest. If rest is always
// smaller than the stride, the gap can close only with rows = 0, and what is
// left is the same question about rest. Any stride for which that can be shown
// is sound; the likely ones are read off the gap's terms.

const (
	maxStrides = 4 // tried for one dimension
	// A constant stride is taken on trust for a row length only if it is this
	// many times any finer one. Less suggests a record or an unrolled loop.
	minRowRatio = 8
)

// splitDimension adds the equation of the outermost dimension of gap to facts,
// and returns the gap within that dimension.
func (t *test) splitDimension(facts []affine.Poly, gap affine.Poly, strides []affine.Term, assume bool) ([]affine.Poly, affine.Poly, bool) {
	for _, unit := range strides {
		stride := affine.Poly{unit}
		rows, rest := divide(gap, unit)
		kept := len(t.provided)
		trust := assume && (len(unit.Atoms) > 0 || unit.Coef >= minRowRatio*max(coarsest(rest), t.fromSize))
		if trust && len(rest) == 0 && len(unit.Atoms) > 0 { // a plain stride may have either sign
			least := max(t.fromSize, t.toSize)
			t.provided = append(t.provided, Condition{stride.Plus(-least), stride.Scale(-1).Plus(-least)})
			return append(facts, rows, rows.Scale(-1)), rest, true
		}
		size := float64(typicalSize)
		if len(unit.Atoms) == 0 {
			size = smallSize
		}
		above, below := stride.Add(rest).Plus(-t.toSize), stride.Sub(rest).Plus(-t.fromSize)
		if t.ensure(facts, above, trust, size) && t.ensure(facts, below, trust, size) {
			if t.outermost.Coef == 0 {
				t.outermost = unit
			}
			return append(facts, above, below, rows, rows.Scale(-1)), rest, true
		}
		t.provided = t.provided[:kept]
	}
	return nil, nil, false
}

// ensure proves that p is at least zero or, if allowed, makes that a condition.
func (t *test) ensure(facts []affine.Poly, p affine.Poly, assume bool, size float64) bool {
	proved := func(p affine.Poly) bool {
		return canBound(facts, p) && !affine.Feasible(facts, affine.Const(-1).Sub(p))
	}
	if proved(p) {
		return true
	}
	bounder := t.bounder(assume)
	least, ok := t.lower(bounder, p)
	switch {
	case !ok:
		return false
	case proved(least):
	case !assume || t.refutes(least) || !t.plausible(least, size):
		return false
	default:
		t.provide(least)
	}
	t.provide(bounder.Guesses...)
	return true
}

// canBound reports whether the facts limit each term of p from below. Most proofs fail
// for want of that, and it is much quicker to see than they are to try.
func canBound(facts []affine.Poly, p affine.Poly) bool {
	for _, term := range p {
		limits := func(other affine.Term) bool {
			return other.Coef > 0 == (term.Coef > 0) && slices.Equal(other.Atoms, term.Atoms)
		}
		if len(term.Atoms) > 0 && !slices.ContainsFunc(facts, func(fact affine.Poly) bool { return slices.ContainsFunc(fact, limits) }) {
			return false
		}
	}
	return true
}

// moves reports whether an atom can be a subscript, but not a stride.
func (t *test) moves(atom *pdg.Value) bool {
	return t.differs(atom) || t.origins.Get(atom) != nil || atom.Op == pdg.Repeat || slices.Contains(t.lanes[:], atom)
}

// strides lists what may be the stride of the outermost dimension, likeliest first.
func (t *test) strides(gap affine.Poly) []affine.Term {
	var strides []affine.Term
	consider := func(coef int64, atoms []*pdg.Value) {
		if slices.ContainsFunc(atoms, t.moves) {
			return
		}
		unit := affine.Term{Coef: max(coef, -coef), Atoms: atoms}
		for _, term := range gap {
			if _, divides := without(term.Atoms, atoms); divides && len(atoms) > 0 {
				unit.Coef = whole.GCD(unit.Coef, term.Coef)
			}
		}
		known := slices.ContainsFunc(strides, func(s affine.Term) bool { return affine.Poly{s}.Equal(affine.Poly{unit}) })
		if !known && (len(atoms) > 0 || unit.Coef > 1) {
			strides = append(strides, unit)
		}
	}
	for _, term := range gap {
		for i := range term.Atoms {
			consider(term.Coef, except(term.Atoms, i))
		}
	}
	// A stride that multiplies a counter is better attested than one that may be an index.
	rank := func(s affine.Term) int {
		if len(s.Atoms) == 0 {
			return 0
		}
		if rows, _ := divide(gap, s); rows.Uses(t.moves) || len(rows) > 1 {
			return 2 * len(s.Atoms)
		}
		return -1
	}
	slices.SortStableFunc(strides, func(s, u affine.Term) int {
		return cmp.Or(rank(u)-rank(s), cmp.Compare(t.descriptorField(u), t.descriptorField(s)), cmp.Compare(u.Coef, s.Coef))
	})
	return strides[:min(len(strides), maxStrides)]
}

// descriptorField returns where in a Fortran array's descriptor a stride is, or 0 if it
// is in none. Later dimensions come later there, and nearly always have longer strides.
func (t *test) descriptorField(stride affine.Term) int64 {
	if len(stride.Atoms) != 1 {
		return 0
	}
	v := affine.Origin(stride.Atoms[0])
	for v.Op == pdg.Phi && len(v.Args) == 1 {
		v = v.Args[0]
	}
	if v.Op != pdg.Load || v.Type != pdg.I64 || !v.Pos.InFortran() {
		return 0
	}
	return t.Alias.Place(v.Args[0]).Offset
}

// divide writes p as unit*quotient + rest, with each coefficient of rest as
// near to zero as it can be.
func divide(p affine.Poly, unit affine.Term) (quotient, rest affine.Poly) {
	rest = make(affine.Poly, 0, len(p))
	for _, term := range p {
		if atoms, ok := without(term.Atoms, unit.Atoms); ok {
			times := (2*term.Coef + int64(cmp.Compare(term.Coef, 0))*unit.Coef) / (2 * unit.Coef)
			if term.Coef -= times * unit.Coef; times != 0 {
				quotient = quotient.Add(affine.Poly{{Coef: times, Atoms: atoms}})
			}
		}
		if term.Coef != 0 {
			rest = append(rest, term)
		}
	}
	return quotient, rest
}

// without removes one of each of factors from atoms, if they are all there.
func without(atoms, factors []*pdg.Value) ([]*pdg.Value, bool) {
	for _, factor := range factors {
		i := slices.Index(atoms, factor)
		if i < 0 {
			return nil, false
		}
		atoms = except(atoms, i)
	}
	return atoms, true
}

// except returns atoms less the one at i, which takes no copy if that is at an end.
func except(atoms []*pdg.Value, i int) []*pdg.Value {
	if i == 0 {
		return atoms[1:]
	}
	return append(atoms[:i:i], atoms[i+1:]...)
}

func coarsest(p affine.Poly) int64 {
	var most int64
	for _, term := range p {
		if len(term.Atoms) > 0 {
			most = max(most, term.Coef, -term.Coef)
		}
	}
	return most
}

// Sizes at which a run-time test ought to pass, to be worth making. An array of
// fixed shape may be small, so its row length is tried at a small one.
const (
	typicalSize = 1000
	smallSize   = 4
)

// plausible reports whether the condition p >= 0 may hold for a nest with some
// work in it. Many hold only for loops of one or two iterations; to tell, p is
// evaluated with all the sizes of the nest equal. An unknown that is not a size,
// such as a pointer or an offset, could make it true by itself.
func (t *test) plausible(p affine.Poly, size float64) bool {
	p = t.spelledOut(p)
	var free []*pdg.Value
	var guess func(atom *pdg.Value) float64
	guess = func(atom *pdg.Value) float64 {
		if atom.Op == pdg.Repeat {
			return size / 3
		}
		if len(atom.Args) == 2 && atom.Args[1].Op == pdg.Const {
			switch c, _ := atom.Args[1].Int(); atom.Op {
			case pdg.Div, pdg.DivU:
				return t.Affine.Of(atom.Args[0]).Estimate(guess) / float64(max(c, 1))
			case pdg.Shr, pdg.ShrU:
				return math.Ldexp(t.Affine.Of(atom.Args[0]).Estimate(guess), -int(c))
			}
		}
		if !t.isSize(atom) {
			free = append(free, atom)
		}
		return size
	}
	largest := 0.0
	for _, term := range p {
		if len(term.Atoms) > 0 {
			largest = max(largest, math.Abs(affine.Poly{term}.Estimate(guess)))
		}
	}
	const slack = 0.05 // sizes that differ by a border count as equal
	return p.Estimate(guess) >= -slack*largest || slices.ContainsFunc(free, func(atom *pdg.Value) bool {
		// One that multiplies a size is a stride, and so at least 1.
		coef, rest, _ := p.Split(atom)
		_, plain := coef.Constant()
		return plain || coef.Estimate(guess) > 0 || coef.Add(rest).Estimate(guess) >= -slack*largest/size
	})
}

// isSize reports whether an atom limits a loop around either reference.
func (t *test) isSize(atom *pdg.Value) bool {
	isAtom := func(v *pdg.Value) bool { return affine.Origin(v) == affine.Origin(atom) }
	limits := func(limit *pdg.Value) bool { // the loops of tiles have n/w and min(n, i+w)
		v := affine.Origin(limit)
		return isAtom(v) || (v.Op == pdg.Div || affine.IsChoice(v)) &&
			slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return t.Affine.Of(arg).Uses(isAtom) })
	}
	for _, l := range []*pdg.Loop{t.From.In, t.To.In} {
		for ; l.Item != nil; l = l.Parent() {
			count := t.Affine.Count(l)
			if count != nil && count.Span.Uses(limits) {
				return true
			}
		}
	}
	return false
}
