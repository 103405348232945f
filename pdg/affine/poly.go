package affine

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/weft/weft/pdg"
)

// A Poly is a polynomial with integer coefficients: a sum of terms, in a fixed
// order, none of them zero. Polynomials share their terms, so none is ever edited.
type Poly []Term

// A Term is a coefficient times a product of atoms, sorted by ID. An atom is an
// integer value taken as signed, or a loop's item, which stands for the number
// of iterations that the loop has finished.
type Term struct {
	Coef  int64
	Atoms []*pdg.Value
}

// Const returns the constant c.
func Const(c int64) Poly {
	if c == 0 {
		return nil
	}
	return Poly{{Coef: c}}
}

// Atom returns the polynomial that is just v.
func Atom(v *pdg.Value) Poly {
	whole := &struct { // one allocation in place of two
		terms [1]Term
		atoms [1]*pdg.Value
	}{atoms: [1]*pdg.Value{v}}
	whole.terms[0] = Term{1, whole.atoms[:]}
	return whole.terms[:]
}

// Counter returns the iteration number of l, from 0.
func Counter(l *pdg.Loop) Poly { return Atom(l.Item) }

func byID(v, w *pdg.Value) int { return v.ID - w.ID }

func byAtoms(s, t Term) int { return slices.CompareFunc(s.Atoms, t.Atoms, byID) }

// Add returns p+q.
func (p Poly) Add(q Poly) Poly {
	if len(p) == 0 {
		return q
	}
	return p.addTimes(1, q)
}

// Sub returns p-q.
func (p Poly) Sub(q Poly) Poly { return p.addTimes(-1, q) }

// addTimes returns p + sign*q.
func (p Poly) addTimes(sign int64, q Poly) Poly {
	if len(q) == 0 {
		return p
	}
	sum := make(Poly, 0, len(p)+len(q))
	for _, t := range q {
		order := -1
		for ; len(p) > 0; p = p[1:] {
			if order = byAtoms(p[0], t); order >= 0 {
				break
			}
			sum = append(sum, p[0])
		}
		if t.Coef *= sign; order == 0 {
			t.Coef, p = t.Coef+p[0].Coef, p[1:]
		}
		if t.Coef != 0 {
			sum = append(sum, t)
		}
	}
	return append(sum, p...)
}

// Plus returns p+c.
func (p Poly) Plus(c int64) Poly {
	if c == 0 {
		return p
	}
	old, _ := p.Constant()
	if old+c == 0 {
		return p.WithoutConstant()
	}
	return append(append(make(Poly, 0, len(p.WithoutConstant())+1), Term{Coef: old + c}), p.WithoutConstant()...)
}

// Scale returns p*c.
func (p Poly) Scale(c int64) Poly {
	if c == 1 {
		return p
	}
	scaled := make(Poly, 0, len(p))
	for _, t := range p {
		if t.Coef *= c; t.Coef != 0 {
			scaled = append(scaled, t)
		}
	}
	return scaled
}

// Mul returns p*q.
func (p Poly) Mul(q Poly) Poly {
	if c, whole := q.Constant(); whole {
		return p.Scale(c)
	}
	product := make(Poly, 0, len(p)*len(q))
	for _, s := range p {
		for _, t := range q {
			product = append(product, Term{s.Coef * t.Coef, merge(s.Atoms, t.Atoms)})
		}
	}
	return product.collected()
}

func merge(s, t []*pdg.Value) []*pdg.Value {
	switch {
	case len(s) == 0:
		return t
	case len(t) == 0:
		return s
	}
	atoms := slices.Concat(s, t)
	slices.SortFunc(atoms, byID)
	return atoms
}

// DivideBy returns p/c, if c divides every coefficient.
func (p Poly) DivideBy(c int64) (Poly, bool) {
	quotient := slices.Clone(p)
	for i := range quotient {
		if quotient[i].Coef%c != 0 {
			return nil, false
		}
		quotient[i].Coef /= c
	}
	return quotient, true
}

// Over divides p by a term, if that divides each of its own.
func (p Poly) Over(by Term) (Poly, bool) {
	for _, atom := range by.Atoms {
		coef, rest, linear := p.Split(atom)
		if p = coef; !linear || len(rest) > 0 {
			return nil, false
		}
	}
	return p.DivideBy(by.Coef)
}

// Equal reports whether p and q are the same polynomial.
func (p Poly) Equal(q Poly) bool {
	return slices.EqualFunc(p, q, func(s, t Term) bool { return s.Coef == t.Coef && slices.Equal(s.Atoms, t.Atoms) })
}

// Constant returns the constant term of p, and whether that is all of it.
func (p Poly) Constant() (c int64, whole bool) {
	if len(p) > 0 && len(p[0].Atoms) == 0 {
		return p[0].Coef, len(p) == 1
	}
	return 0, len(p) == 0
}

// Exceeds returns by how much p exceeds q, and whether that is a constant.
func (p Poly) Exceeds(q Poly) (c int64, whole bool) {
	x, _ := p.Constant()
	y, _ := q.Constant()
	return x - y, p.WithoutConstant().Equal(q.WithoutConstant())
}

// WithoutConstant returns the terms of p that have atoms.
func (p Poly) WithoutConstant() Poly {
	if len(p) > 0 && len(p[0].Atoms) == 0 {
		return p[1:]
	}
	return p
}

// Atoms yields the atoms of every term of p.
func (p Poly) Atoms() iter.Seq[*pdg.Value] {
	return func(yield func(*pdg.Value) bool) {
		for _, t := range p {
			for _, atom := range t.Atoms {
				if !yield(atom) {
					return
				}
			}
		}
	}
}

// Uses reports whether some atom of p passes the test.
func (p Poly) Uses(test func(*pdg.Value) bool) bool {
	for atom := range p.Atoms() {
		if test(atom) {
			return true
		}
	}
	return false
}

// Mentions reports whether atom occurs in p.
func (p Poly) Mentions(atom *pdg.Value) bool {
	for i := range p {
		if slices.Contains(p[i].Atoms, atom) {
			return true
		}
	}
	return false
}

// Home returns the innermost loop whose iterations can change an atom.
func Home(atom *pdg.Value) *pdg.Loop {
	if atom.Op == pdg.Repeat {
		return atom.Loop
	}
	return atom.In
}

// VariesIn reports whether p can change during a run of l.
func (p Poly) VariesIn(l *pdg.Loop) bool {
	return p.Uses(func(atom *pdg.Value) bool { return l.Encloses(Home(atom)) })
}

// Split writes p as coef*atom + rest, and reports whether atom is left in neither.
func (p Poly) Split(atom *pdg.Value) (coef, rest Poly, linear bool) {
	if !p.Mentions(atom) {
		return nil, p, true
	}
	rest = make(Poly, 0, len(p)-1)
	for _, t := range p {
		if !slices.Contains(t.Atoms, atom) {
			rest = append(rest, t)
		}
	}
	coef = p.Slope(atom)
	return coef, rest, !coef.Mentions(atom)
}

// Slope returns the coef of [Poly.Split].
func (p Poly) Slope(atom *pdg.Value) (coef Poly) {
	for _, t := range p {
		if i := slices.Index(t.Atoms, atom); i >= 0 {
			coef = append(coef, Term{t.Coef, merge(t.Atoms[:i], t.Atoms[i+1:])})
		}
	}
	return coef.collected()
}

// Substitute returns p with q in place of atom.
func (p Poly) Substitute(atom *pdg.Value, q Poly) Poly {
	coef, rest, _ := p.Split(atom)
	if len(coef) == 0 {
		return p
	}
	return rest.Add(coef.Substitute(atom, q).Mul(q))
}

// Rename returns p with rename(atom) in place of each atom.
func (p Poly) Rename(rename func(*pdg.Value) *pdg.Value) Poly {
	renamed := slices.Clone(p)
	for i, t := range renamed {
		if slices.ContainsFunc(t.Atoms, func(atom *pdg.Value) bool { return rename(atom) != atom }) {
			atoms := make([]*pdg.Value, len(t.Atoms))
			for j, atom := range t.Atoms {
				atoms[j] = rename(atom)
			}
			slices.SortFunc(atoms, byID)
			renamed[i].Atoms = atoms
		}
	}
	return renamed.collected()
}

// collected puts terms in order, and adds up like ones, in place.
func (p Poly) collected() Poly {
	if len(p) == 1 && p[0].Coef != 0 {
		return p
	}
	slices.SortFunc(p, byAtoms)
	sum := p[:0]
	for _, t := range p {
		if last := len(sum) - 1; last >= 0 && slices.Equal(sum[last].Atoms, t.Atoms) {
			sum[last].Coef += t.Coef
		} else {
			sum = append(sum, t)
		}
	}
	return slices.DeleteFunc(sum, func(t Term) bool { return t.Coef == 0 })
}

// Estimate evaluates p, given a guess at each atom.
func (p Poly) Estimate(guess func(*pdg.Value) float64) float64 {
	sum := 0.0
	for _, t := range p {
		product := float64(t.Coef)
		for _, atom := range t.Atoms {
			product = float64(product * guess(atom))
		}
		sum += product
	}
	return sum
}

// Past these limits a value is left as an atom. They keep the arithmetic quick,
// and coefficients far from overflow.
const (
	maxTerms  = 24
	maxDegree = 4
	maxCoef   = 1 << 40
)

func (p Poly) modest() bool {
	return len(p) <= maxTerms && !slices.ContainsFunc(p, func(t Term) bool {
		return len(t.Atoms) > maxDegree || t.Coef > maxCoef || t.Coef < -maxCoef
	})
}

// largest returns the greatest magnitude among the coefficients of p.
func (p Poly) largest() float64 {
	largest := 0.0
	for _, t := range p {
		largest = max(largest, float64(t.Coef), -float64(t.Coef))
	}
	return largest
}

func (p Poly) String() string {
	var terms []string
	for _, t := range p {
		text := fmt.Sprint(t.Coef)
		for _, atom := range t.Atoms {
			text += "*" + cmp.Or(atom.Name, fmt.Sprint(atom.Op, atom.ID))
		}
		terms = append(terms, text)
	}
	return cmp.Or(strings.Join(terms, " + "), "0")
}
