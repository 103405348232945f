package affine

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// A Bounder bounds polynomials over all the iterations of a nest, by putting
// each counter at the end of its range, innermost first.
type Bounder struct {
	*Analysis
	// Nest is the outermost loop whose counter goes; with Inside, it stays.
	Nest   *pdg.Loop
	Inside bool
	// Guess allows a guess at the sign of an invariant, such as a row length.
	// Guesses collects the polynomials that must then be at least zero.
	Guess   bool
	Guesses []Poly
}

// Lower returns a bound below p, a polynomial that is evaluated in loop l.
func (b *Bounder) Lower(p Poly, l *pdg.Loop) (Poly, bool) {
	upper, ok := b.Upper(p.Scale(-1), l)
	return upper.Scale(-1), ok
}

// Upper returns a bound above p, a polynomial that is evaluated in loop l.
func (b *Bounder) Upper(p Poly, l *pdg.Loop) (Poly, bool) {
	for ; b.Nest.Encloses(l) && !(b.Inside && l == b.Nest); l = l.Parent() {
		var ok bool
		if p, ok = b.dropOpaque(p, l); !ok {
			return nil, false
		}
		coef, rest, linear := p.Split(l.Item)
		reach, ok := b.Reach(coef, l)
		if p = rest.Add(reach); !linear || !ok || !p.modest() {
			return nil, false
		}
	}
	return p, true
}

// dropOpaque replaces the values that l computes by bounds on them.
func (b *Bounder) dropOpaque(p Poly, l *pdg.Loop) (Poly, bool) {
	for range maxTerms {
		i := slices.IndexFunc(p, func(t Term) bool {
			return slices.ContainsFunc(t.Atoms, func(atom *pdg.Value) bool { return atom.In == l && !isCounter(atom) })
		})
		if i < 0 {
			return p, true
		}
		atom := p[i].Atoms[slices.IndexFunc(p[i].Atoms, func(atom *pdg.Value) bool { return atom.In == l && !isCounter(atom) })]
		coef, rest, linear := p.Split(atom)
		sign, known := b.Sign(coef, l)
		if !linear || !known {
			break
		}
		// A definition of the form limit - sign*atom >= 0 bounds the atom on the side wanted.
		facts := b.Definition(atom)
		j := slices.IndexFunc(facts, func(fact Poly) bool { c, _, _ := fact.Split(atom); return c.Equal(Const(-sign)) })
		if j < 0 {
			break
		}
		_, limit, _ := facts[j].Split(atom)
		p = rest.Add(coef.Mul(limit).Scale(sign))
	}
	return nil, false
}

// Reach returns a bound above coef times the counter of l.
func (b *Bounder) Reach(coef Poly, l *pdg.Loop) (Poly, bool) {
	sign, known := b.Sign(coef, l)
	if !known || sign < 0 || len(coef) == 0 {
		return nil, known
	}
	if last, ok := b.Last(l); ok {
		return coef.Mul(last), true
	}
	count := b.Count(l)
	if count == nil {
		return nil, false
	}
	limit := count.Span.Add(count.Step).Plus(-1) // on Step times the counter
	if !count.Guarded && !b.guess(limit) {
		return nil, false
	}
	if step, ok := count.Step.Constant(); ok {
		if c, ok := coef.Constant(); ok {
			return limit.Scale((c + step - 1) / step), true
		}
		if quotient, ok := coef.DivideBy(step); ok {
			return quotient.Mul(limit), true
		}
	} else if ratio := coef[0].Coef / count.Step[0].Coef; count.Step.Scale(ratio).Equal(coef) {
		return limit.Scale(ratio), true
	}
	return coef.Mul(limit), true
}

// Sign returns 1 if p is never negative in l, or -1 if it is never positive.
func (b *Bounder) Sign(p Poly, l *pdg.Loop) (sign int64, known bool) {
	if len(p) == 0 {
		return 1, true
	}
	facts := b.Facts(l, b.f.True)
	likely := int64(1)
	if p[len(p)-1].Coef < 0 {
		likely = -1
	}
	switch {
	case b.Proves(facts, p.Scale(likely)) || b.productOfNaturals(facts, p.Scale(likely)):
		return likely, true
	case b.Proves(facts, p.Scale(-likely)):
		return -likely, true
	}
	return likely, b.guess(p.Scale(likely))
}

func (b *Bounder) productOfNaturals(facts []Poly, p Poly) bool {
	return len(p) == 1 && len(p[0].Atoms) > 1 && !p.Uses(func(atom *pdg.Value) bool { return !b.Proves(facts, Atom(atom)) })
}

func (b *Bounder) guess(p Poly) bool {
	if !b.Guess || p.VariesIn(b.Nest) {
		return false
	}
	if !slices.ContainsFunc(b.Guesses, p.Equal) {
		b.Guesses = append(b.Guesses, p)
	}
	return true
}
