package affine

import "github.com/weft/weft/internal/whole"

// Sides restates p >= 0 as more >= less, in lowest terms and with none negative.
func (p Poly) Sides() (more, less Poly) {
	var divisor int64
	for _, t := range p {
		if len(t.Atoms) > 0 {
			divisor = whole.GCD(divisor, t.Coef)
		}
	}
	for _, t := range p {
		if divisor > 1 { // only the constant can leave a remainder, and it rounds down
			t.Coef = (t.Coef - (t.Coef%divisor+divisor)%divisor) / divisor
		}
		if t.Coef > 0 {
			more = append(more, t)
		} else if t.Coef < 0 {
			less = append(less, Term{-t.Coef, t.Atoms})
		}
	}
	return more, less
}
