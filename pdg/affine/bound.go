package affine

import (
	"cmp"
	"iter"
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
	// Address says that the polynomials are addresses, whose strides are mostly positive.
	Address bool

	nesting     int
	orientation int64 // -1 while an address is bounded through its negation
}

// Lower returns a bound below p, a polynomial that is evaluated in loop l.
func (b *Bounder) Lower(p Poly, l *pdg.Loop) (Poly, bool) {
	b.orientation = -1
	upper, ok := b.Upper(p.Scale(-1), l)
	b.orientation = 1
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
		var atom *pdg.Value
		for candidate := range p.Atoms() {
			if candidate.In == l && !IsCounter(candidate) {
				atom = candidate
			}
		}
		if atom == nil {
			return p, true
		}
		coef, rest, linear := p.Split(atom)
		sign, known := b.Sign(coef, l)
		if !linear || !known {
			break
		}
		limit, ok := b.limit(atom, sign)
		if !ok {
			break
		}
		p = rest.Add(coef.Mul(limit).Scale(sign))
		// Of the limits in min(n, i+w), the closer over a whole nest leaves fewer counters:
		// n for the index itself, and i+w for its distance from i.
		for other := range b.definedLimits(atom, sign) {
			if q := rest.Add(coef.Mul(other).Scale(sign)); IsChoice(atom) && b.movingTerms(q) < b.movingTerms(p) {
				p = q
			}
		}
	}
	return nil, false
}

func (b *Bounder) movingTerms(p Poly) (n int) {
	for i := range p {
		if p[i : i+1].VariesIn(b.Nest) {
			n++
		}
	}
	return n
}

// definedLimits yields the bounds above an atom times sign that its definition gives.
func (b *Bounder) definedLimits(atom *pdg.Value, sign int64) iter.Seq[Poly] {
	return func(yield func(Poly) bool) {
		for _, fact := range b.Definition(atom) { // limit - sign*atom >= 0
			if coef, limit, _ := fact.Split(atom); coef.Equal(Const(-sign)) && !yield(limit) {
				return
			}
		}
	}
}

// maxNesting bounds the operations that are looked through for one limit.
const maxNesting = 4

// limit returns a bound above an atom times sign.
func (b *Bounder) limit(atom *pdg.Value, sign int64) (Poly, bool) {
	known := b.Facts(atom.In, atom.Pred)
	if x := Origin(atom); x != atom { // a zero extension of what may never be negative
		if least, ok := b.limit(x, -1); ok && b.Proves(known, least.Scale(-1)) {
			return b.limit(x, sign)
		}
	}
	if atom.Op == pdg.Add && atom.Type == pdg.I32 { // taking from what is not negative cannot wrap
		c, fixed := atom.Args[1].Int()
		inLoop := Bounder{Analysis: b.Analysis, Nest: atom.In, nesting: b.nesting + 1}
		if x := b.Of(atom.Args[0]); fixed && c < 0 && b.nesting < maxNesting {
			if least, ok := inLoop.Lower(x, atom.In); ok && b.Proves(known, least) {
				return x.Plus(c).Scale(sign), true
			}
		}
	}
	if atom.Op == pdg.Rem || atom.Op == pdg.RemU {
		largest := b.Of(atom.Args[1]).Plus(-1)
		switch {
		case !b.Proves(known, largest) && !b.guess(largest):
		case sign < 0 && (atom.Op == pdg.RemU || !b.MayWrap(atom.Args[0]) && b.Proves(known, b.Of(atom.Args[0]))):
			return nil, true
		default:
			return largest, true
		}
	}
	if limit, ok := b.limitOfChoice(atom, sign); ok {
		return limit, true
	}
	for limit := range b.definedLimits(atom, sign) {
		return limit, true
	}
	return nil, false
}

// IsChoice reports whether an atom is a minimum or a maximum.
func IsChoice(atom *pdg.Value) bool { return atom.Op == pdg.Min || atom.Op == pdg.Max }

// limitOfChoice bounds a value that is one of two others, as an index that wraps
// round or is clamped at an edge is. The limits of either are tried on both.
func (b *Bounder) limitOfChoice(atom *pdg.Value, sign int64) (Poly, bool) {
	key := side{atom, sign, b.nesting}
	known, ok := b.choices[key]
	if !ok {
		known.poly, known.found = b.findLimitOfChoice(atom, sign)
		if b.choices == nil {
			b.choices = map[side]sideLimit{}
		}
		b.choices[key] = known
	}
	return known.poly, known.found
}

// A side is an atom times a sign, as seen so deep in a search for a limit.
type side struct {
	atom    *pdg.Value
	sign    int64
	nesting int
}

type sideLimit struct {
	poly  Poly
	found bool
}

func (b *Bounder) findLimitOfChoice(atom *pdg.Value, sign int64) (Poly, bool) {
	var choices []*pdg.Value
	where := []*pdg.Pred{atom.Pred, atom.Pred}
	switch {
	case atom.Op == pdg.Select && len(atom.Args) == 3:
		choices, where = atom.Args[1:], []*pdg.Pred{b.f.If(atom.Pred, atom.Args[0]), b.f.Unless(atom.Pred, atom.Args[0])}
	case atom.Op == pdg.Phi && len(atom.Args) == 2:
		choices, where = atom.Args, atom.Gates
	case atom.Op == pdg.Max && sign > 0, atom.Op == pdg.Min && sign < 0:
		choices = atom.Args
	}
	if b.nesting >= maxNesting || slices.ContainsFunc(choices, b.MayWrap) || slices.ContainsFunc(where, (*pdg.Pred).IsFalse) {
		return nil, false
	}
	inLoop := Bounder{Analysis: b.Analysis, Nest: atom.In, nesting: b.nesting + 1}
	var limits []Poly
	for _, choice := range choices {
		limit, ok := inLoop.Upper(b.Of(choice).Scale(sign), atom.In)
		if !ok {
			return nil, false
		}
		limits = append(limits, limit)
	}
	for _, slack := range []int64{-1, 0} { // the test may cut off the extreme of one
		for _, limit := range limits {
			holds := true
			for i, choice := range choices {
				known := append(slices.Clip(b.Facts(atom.In, where[i])), limits[i].Sub(b.Of(choice).Scale(sign)))
				holds = holds && b.Proves(known, limit.Plus(slack).Sub(b.Of(choice).Scale(sign)))
			}
			if holds {
				return limit.Plus(slack), true
			}
		}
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
	} else if quotient, ok := coef.Over(count.Step[0]); ok && len(count.Step) == 1 {
		return quotient.Mul(limit), true
	}
	return coef.Mul(limit), true
}

// Sign returns 1 if p is never negative in l, or -1 if it is never positive.
func (b *Bounder) Sign(p Poly, l *pdg.Loop) (sign int64, known bool) {
	if len(p) == 0 {
		return 1, true
	}
	facts := b.Facts(l, b.f.True)
	likely, plain := likelySign(p)
	if !plain && b.Address {
		likely = cmp.Or(b.orientation, 1)
	}
	switch {
	case b.Proves(facts, p.Scale(likely)) || b.productOfNaturals(facts, p.Scale(likely)):
		return likely, true
	case b.Proves(facts, p.Scale(-likely)):
		return -likely, true
	}
	return likely, (plain || b.Address) && b.guess(p.Scale(likely))
}

// likelySign takes the atoms of p to be large. If its leading terms cancel where those are equal,
// as in hi - lo + 1, the constant decides. If they merely differ in sign, nothing is plain.
func likelySign(p Poly) (sign int64, plain bool) {
	degree := len(slices.MaxFunc(p, func(s, t Term) int { return len(s.Atoms) - len(t.Atoms) }).Atoms)
	var total, size int64
	for _, term := range p {
		if len(term.Atoms) == degree {
			total, size = total+term.Coef, size+max(term.Coef, -term.Coef)
		}
	}
	constant, _ := p.Constant()
	return int64(cmp.Compare(cmp.Or(total, constant, p[len(p)-1].Coef), 0)), total == size || total == -size || total == 0 && constant != 0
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
