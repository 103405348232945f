package affine

import (
	"iter"
	"math"
	"slices"

	"github.com/weft/weft/pdg"
)

// A Comparison is a relation between scalar integers that is known to hold.
type Comparison struct {
	Op   pdg.Op
	X, Y *pdg.Value
	Cond *pdg.Value // the value that says so, by being true or by being false
}

// Unsigned reports whether c orders its operands as unsigned.
func (c Comparison) Unsigned() bool { return c.Op == pdg.LtU || c.Op == pdg.LeU }

var negations = map[pdg.Op]pdg.Op{
	pdg.Eq: pdg.Ne, pdg.Ne: pdg.Eq, pdg.Lt: pdg.Le, pdg.Le: pdg.Lt, pdg.LtU: pdg.LeU, pdg.LeU: pdg.LtU,
}

// maxTests bounds how much of a predicate is searched for facts.
const maxTests = 48

// Comparisons yields relations that hold wherever p does, nearest first.
func Comparisons(p *pdg.Pred) iter.Seq[Comparison] {
	return func(yield func(Comparison) bool) {
		budget := maxTests
		var visit func(cond *pdg.Value, holds bool) bool
		visit = func(cond *pdg.Value, holds bool) bool {
			cond = cond.Source()
			switch budget--; {
			case budget < 0:
				return false
			case cond.Op == pdg.Not:
				return visit(cond.Args[0], !holds)
			case cond.Op == pdg.And && holds, cond.Op == pdg.Or && !holds:
				return visit(cond.Args[0], holds) && visit(cond.Args[1], holds)
			case !cond.Op.IsComparison() || !cond.Args[0].Type.IsInt():
				return true
			}
			c := Comparison{cond.Op, cond.Args[0].Source(), cond.Args[1].Source(), cond}
			if !holds {
				if c.Op = negations[c.Op]; c.Op != pdg.Eq && c.Op != pdg.Ne {
					c.X, c.Y = c.Y, c.X
				}
			}
			return yield(c)
		}
		for ; p.Parent != nil; p = p.Parent {
			if p.Cond != nil && p.Cond.Type == pdg.Bool && !visit(p.Cond, p.Arm == 1) {
				return
			}
		}
	}
}

// Gap returns a polynomial that is positive when the ordering c holds.
func (a *Analysis) Gap(c Comparison) Poly {
	read := a.Of
	if c.Unsigned() && c.X.Type == pdg.I32 {
		read = a.Unsigned
	}
	gap := read(c.Y).Sub(read(c.X))
	if c.Op == pdg.Le || c.Op == pdg.LeU {
		return gap.Plus(1)
	}
	return gap
}

// maxFacts bounds what a loop inherits from those around it. The nearest facts stay.
const maxFacts = 32

type place struct {
	loop *pdg.Loop
	pred *pdg.Pred
}

// Facts returns polynomials that are at least zero wherever p holds in l: the
// tests that lead there, and the bounds of the counters of l and its ancestors.
func (a *Analysis) Facts(l *pdg.Loop, p *pdg.Pred) []Poly {
	if facts, ok := a.contexts[place{l, p}]; ok {
		return facts
	}
	facts := a.Given
	switch {
	case !p.IsTrue():
		facts = slices.Clip(a.Facts(l, a.f.True))
		for c := range Comparisons(p) {
			facts = a.learn(facts, c)
		}
	case l.Item != nil:
		facts = a.Facts(l.Parent(), l.Item.Pred)
		if own := facts[min(len(a.Given), len(facts)):]; len(own) > maxFacts {
			facts = slices.Concat(a.Given, own[len(own)-maxFacts:])
		}
		facts = append(slices.Clip(facts), Counter(l))
		if count := a.Count(l); count != nil && count.Guarded {
			facts = append(facts, count.Span.Add(count.Step).Sub(count.Step.Mul(Counter(l))).Plus(-1))
		}
	}
	a.contexts[place{l, p}] = facts
	return facts
}

func (a *Analysis) learn(facts []Poly, c Comparison) []Poly {
	wide := c.X.Type == pdg.I64
	if wide && (a.MayWrap(c.X) || a.MayWrap(c.Y)) {
		return facts
	}
	switch c.Op {
	case pdg.Eq:
		return append(facts, a.Gap(c), a.Gap(c).Scale(-1))
	case pdg.Ne:
		if !wide && c.Y.IsInt(0) {
			facts = append(facts, a.Unsigned(c.X).Plus(-1))
		}
		for _, gap := range []Poly{a.Gap(c), a.Gap(c).Scale(-1)} {
			if a.Proves(facts, gap) {
				return append(facts, gap.Plus(-1))
			}
		}
		return facts
	case pdg.LtU, pdg.LeU:
		if y := a.Of(c.Y); a.Proves(facts, y) { // then X is small and positive too
			signed := Comparison{Op: pdg.Lt, X: c.X, Y: c.Y}
			if c.Op == pdg.LeU {
				signed.Op = pdg.Le
			}
			facts = append(facts, a.Of(c.X), a.Gap(signed).Plus(-1))
		}
		if wide {
			return facts
		}
	}
	return append(facts, a.Gap(c).Plus(-1))
}

// MayWrap reports whether a 64-bit value is unchecked arithmetic on data of
// unknown size. Programs do compare such values in order to detect overflow.
func (a *Analysis) MayWrap(v *pdg.Value) bool {
	p := a.Of(v)
	if v.Type != pdg.I64 || v.Has(pdg.NoSignedWrap) || p.Equal(Atom(v)) {
		return false
	}
	return p.MayOverflow()
}

// MayOverflow reports whether p has a term of unknown size, so that adding to it
// might not fit 64 bits. Numbers of iterations are taken to be small, and so is a
// processor's share of them.
func (p Poly) MayOverflow() bool {
	isShare := func(atom *pdg.Value) bool { return atom.Op == pdg.RegionBegin }
	return slices.ContainsFunc(p, func(t Term) bool {
		return slices.ContainsFunc(t.Atoms, isUnbounded) && !slices.ContainsFunc(t.Atoms, isShare)
	})
}

func isUnbounded(atom *pdg.Value) bool {
	low, high := Range(atom)
	return !IsCounter(atom) && (low < -maxCoef || high > maxCoef)
}

// Range returns bounds on an atom that follow from its operation alone.
func Range(atom *pdg.Value) (low, high int64) {
	low, high = math.MinInt64, math.MaxInt64
	if atom.Type == pdg.I32 {
		low, high = math.MinInt32, math.MaxInt32
	}
	var c int64
	if len(atom.Args) == 2 {
		if x, ok := atom.Args[1].Int(); ok {
			c = x
		}
	}
	switch atom.Op {
	case pdg.Repeat, pdg.StripLength, pdg.MaskCount, pdg.MaskFirst, pdg.Processor, pdg.RegionBegin:
		return 0, high
	case pdg.Load:
		if bits := atom.Access.Elem.Bits(); bits < 32 {
			return 0, 1<<bits - 1
		}
	case pdg.ConvertU:
		if x := atom.Args[0]; x.Type == pdg.I32 {
			if low, high := Range(x); low >= 0 {
				return low, high
			}
			return 0, math.MaxUint32
		}
	case pdg.And:
		if c > 0 {
			return 0, c
		}
	case pdg.RemU:
		if c > 0 {
			return 0, c - 1
		}
	case pdg.Rem:
		if c > 0 {
			return 1 - c, c - 1
		}
	case pdg.ShrU:
		if bits := int64(atom.Type.Elem().Bits()); c > 0 && c < bits {
			return 0, 1<<(bits-c) - 1
		}
	}
	return low, high
}

// Definition returns polynomials, at least zero, that tie an atom to its
// operands and to its range.
func (a *Analysis) Definition(atom *pdg.Value) []Poly {
	facts, ok := a.defined.Lookup(atom)
	if !ok {
		facts = slices.Clip(a.definition(atom))
		a.defined.Set(atom, facts)
	}
	return facts
}

func (a *Analysis) definition(atom *pdg.Value) []Poly {
	const small = 1 << 24 // wider ranges seldom help, and would overflow the solver
	var facts []Poly
	self := Atom(atom)
	low, high := Range(atom)
	if low > -small {
		facts = append(facts, self.Plus(-low))
	}
	if high < small {
		facts = append(facts, Const(high).Sub(self))
	}
	if isZeroExtension(atom) {
		facts = append(facts, self.Sub(a.Of(atom.Args[0])))
	}
	if atom.Has(pdg.Laned) || len(atom.Args) != 2 || atom.Type == pdg.I64 && (a.MayWrap(atom.Args[0]) || a.MayWrap(atom.Args[1])) {
		return facts
	}
	switch atom.Op {
	case pdg.Min:
		facts = append(facts, a.Of(atom.Args[0]).Sub(self), a.Of(atom.Args[1]).Sub(self))
	case pdg.Max:
		facts = append(facts, self.Sub(a.Of(atom.Args[0])), self.Sub(a.Of(atom.Args[1])))
	case pdg.Shr:
		if c, ok := atom.Args[1].Int(); ok && c >= 0 && 1<<min(c, 32) < small {
			rest := a.Of(atom.Args[0]).Sub(self.Scale(1 << c))
			facts = append(facts, rest, Const(1<<c-1).Sub(rest))
		}
	case pdg.Div:
		if c, ok := atom.Args[1].Int(); ok && c > 0 && c < small {
			rest := a.Of(atom.Args[0]).Sub(self.Scale(c))
			facts = append(facts, rest.Plus(c-1), Const(c-1).Sub(rest))
			if plainlyNatural(a.Of(atom.Args[0])) {
				facts = append(facts, rest)
			}
		}
	}
	return facts
}

// Define appends to facts the definitions of their atoms.
func (a *Analysis) Define(facts []Poly) []Poly {
	const maxAtoms = 40
	seen := make([]*pdg.Value, 0, maxAtoms)
	for i := 0; i < len(facts) && len(seen) < maxAtoms; i++ {
		for _, start := range shareStarts(facts[i]) {
			if !slices.ContainsFunc(facts, start.Equal) {
				facts = append(facts, start)
			}
		}
		for atom := range facts[i].Atoms() {
			if !IsCounter(atom) && !slices.Contains(seen, atom) {
				seen = append(seen, atom)
				facts = append(append(facts, a.Definition(atom)...), a.congruence(atom)...)
			}
		}
	}
	return facts
}

// shareStarts returns the products in p of a processor's number and a quotient. Each is
// where a share of some iterations starts, and so is at least zero.
func shareStarts(p Poly) (starts []Poly) {
	for _, term := range p {
		id := slices.IndexFunc(term.Atoms, func(atom *pdg.Value) bool { return atom.Op == pdg.RegionBegin })
		for _, atom := range term.Atoms {
			if id < 0 || atom.Op != pdg.ShrU {
				continue
			}
			if low, _ := Range(atom); low >= 0 {
				starts = append(starts, Atom(term.Atoms[id]).Mul(Atom(atom)))
			}
		}
	}
	return starts
}

// congruence says that a remainder differs from its dividend by a multiple of a small
// divisor, as the colours of a chequered sweep do. The multiple is in no list.
func (a *Analysis) congruence(atom *pdg.Value) []Poly {
	const small = 8
	if atom.Op != pdg.Rem && atom.Op != pdg.And || atom.Has(pdg.Laned) || a.MayWrap(atom.Args[0]) {
		return nil
	}
	divisor, _ := atom.Args[1].Int()
	if atom.Op == pdg.And {
		divisor++
	}
	x := a.Of(atom.Args[0])
	if divisor < 2 || divisor > small || atom.Op == pdg.And && divisor&(divisor-1) != 0 || !x.Uses(IsCounter) {
		return nil
	}
	if a.quotients.Get(atom) == nil {
		quotient := a.f.NewValue(pdg.Undef, pdg.I64)
		quotient.In = atom.In
		a.quotients.Set(atom, quotient)
	}
	rest := x.Sub(Atom(atom)).Sub(Atom(a.quotients.Get(atom)).Scale(divisor))
	return []Poly{rest, rest.Scale(-1)}
}

// Proves reports whether p is at least zero wherever all the facts are.
func (a *Analysis) Proves(facts []Poly, p Poly) bool {
	if c, ok := p.Constant(); ok {
		return c >= 0
	}
	if plainlyNatural(p) {
		return true
	}
	return !Feasible(a.Define(append(append(make([]Poly, 0, usualFacts), facts...), Const(-1).Sub(p))))
}
