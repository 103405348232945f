package alias

import (
	"math"

	"github.com/weft/weft/pdg"
)

// A Place is an address as a sum of multiples of values, plus a constant.
type Place struct {
	Terms  Terms
	Offset int64
}

// Terms are the variable part of a [Place], in a canonical order. Addresses with
// equal Terms are a constant apart.
type Terms [maxTerms]term

// A term is scale times a value, which is sign-extended if it is an I32.
type term struct {
	value *pdg.Value
	scale int64
}

const (
	maxTerms = 5
	maxSteps = 40 // through the operations of one address
)

// Place analyses an address.
func (a *Analysis) Place(address *pdg.Value) *Place {
	cached := a.places.entry(address)
	if *cached == nil {
		place, steps := new(Place), maxSteps
		if !place.add(address, 1, &steps) {
			*place = Place{Terms: Terms{{address.Source(), 1}}}
		}
		*cached = place
	}
	return *cached
}

// Root returns the value that p is a constant away from, or nil.
func (p *Place) Root() *pdg.Value {
	if p.Terms[0].scale != 1 || p.Terms[1].value != nil {
		return nil
	}
	return p.Terms[0].value
}

func (p *Place) invariantIn(l *pdg.Loop) bool {
	for _, t := range p.Terms {
		if t.value != nil && (l == nil || l.Defines(t.value)) {
			return false
		}
	}
	return true
}

// add adds scale*v to p, and reports whether that fits.
func (p *Place) add(v *pdg.Value, scale int64, steps *int) bool {
	v = v.Source()
	if c, ok := v.Int(); ok {
		p.Offset += scale * c
		return true
	}
	if *steps--; *steps < 0 || v.Type.IsVector() {
		return p.addTerm(v, scale)
	}
	if v.Op == pdg.Convert && v.Type == pdg.I64 && v.Args[0].Type == pdg.I32 {
		return p.add(v.Args[0], scale, steps)
	}
	if v.Type == pdg.I64 || v.Has(pdg.NoSignedWrap) {
		switch v.Op {
		case pdg.Add, pdg.Offset:
			return p.add(v.Args[0], scale, steps) && p.add(v.Args[1], scale, steps)
		case pdg.Sub:
			return p.add(v.Args[0], scale, steps) && p.add(v.Args[1], -scale, steps)
		case pdg.Mul:
			if c, ok := v.Args[1].Int(); ok {
				return p.add(v.Args[0], scale*c, steps)
			}
		case pdg.Shl:
			if c, ok := v.Args[1].Int(); ok {
				return p.add(v.Args[0], scale<<(c&int64(v.Type.Elem().Bits()-1)), steps)
			}
		}
	}
	return p.addTerm(v, scale)
}

func (p *Place) addTerm(v *pdg.Value, scale int64) bool {
	terms := p.Terms[:]
	i := 0
	for i < maxTerms && terms[i].value != nil && terms[i].value.ID < v.ID {
		i++
	}
	switch {
	case scale == 0:
	case i < maxTerms && terms[i].value == v:
		if terms[i].scale += scale; terms[i].scale == 0 {
			copy(terms[i:], terms[i+1:])
			terms[maxTerms-1] = term{}
		}
	case terms[maxTerms-1].value != nil:
		return false
	default:
		copy(terms[i+1:], terms[i:])
		terms[i] = term{v, scale}
	}
	return true
}

// unbounded stands for the extent of a reference whose length is not known.
const unbounded = math.MaxInt64

// extent returns how many bytes from its address onward ref may touch, and false
// if it may also touch earlier ones.
func extent(ref *pdg.Value) (int64, bool) {
	switch ref.Op {
	case pdg.LoadStrided, pdg.StoreStrided, pdg.Gather, pdg.Scatter:
		return 0, false
	}
	size := int64(ref.Access.Elem.Size())
	if !ref.Has(pdg.Laned) {
		return size, true
	}
	if n, ok := ref.Lanes().Length.Int(); ok {
		return size * n, true
	}
	return unbounded, true
}

// compare reports whether x and y are a known distance apart, and if so whether
// they overlap when all their lanes are active.
func (a *Analysis) compare(x, y *pdg.Value) (overlap, known bool) {
	p, q := a.Place(x.Args[0]), a.Place(y.Args[0])
	if p.Terms != q.Terms {
		return false, false
	}
	xSize, xForward := extent(x)
	ySize, yForward := extent(y)
	distance := q.Offset - p.Offset
	return distance < xSize && -distance < ySize, xForward && yForward
}

func (a *Analysis) apart(x, y *pdg.Value) bool {
	overlap, known := a.compare(x, y)
	return known && !overlap
}

// overlap reports whether x and y plainly touch the same bytes. That outweighs
// their types, so that punning through a cast does what it appears to.
func (a *Analysis) overlap(x, y *pdg.Value) bool {
	overlap, known := a.compare(x, y)
	return known && overlap && !x.Has(pdg.Laned) && !y.Has(pdg.Laned)
}
