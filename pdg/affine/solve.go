package affine

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// Past these limits the solver answers "feasible", which is always safe.
const (
	maxRows  = 200
	maxEntry = 1 << 30 // so that the products of one elimination fit in an int64
)

// A row is an inequality: row[0] + row[1]*x1 + ... >= 0.
type row []int64

// Feasible reports whether all the polynomials may be at least zero together;
// false is a proof that they cannot.
//
// Each product of atoms is taken as one integer unknown. Unknowns go by
// Fourier-Motzkin elimination, and each row is tightened by the divisor common
// to its coefficients, which subsumes the GCD test.
func Feasible(facts []Poly) bool {
	var unknowns [][]*pdg.Value
	column := func(atoms []*pdg.Value) int {
		i := slices.IndexFunc(unknowns, func(u []*pdg.Value) bool { return slices.Equal(u, atoms) })
		if i < 0 {
			i, unknowns = len(unknowns), append(unknowns, atoms)
		}
		return i
	}
	column(nil)
	for _, p := range facts {
		for _, t := range p {
			column(t.Atoms)
		}
	}
	var s system
	cells := make([]int64, len(facts)*len(unknowns))
	for i, p := range facts {
		r := row(cells[i*len(unknowns):][:len(unknowns)])
		for _, t := range p {
			r[column(t.Atoms)] = t.Coef
		}
		s.add(r)
	}
	for !s.absurd && len(s.rows) > 1 && len(s.rows) <= maxRows {
		s.eliminate(s.cheapest())
	}
	return !s.absurd
}

type system struct {
	rows   []row
	absurd bool
}

// add tightens r and keeps it unless it is trivial, too large or already implied.
func (s *system) add(r row) {
	var divisor int64
	for _, c := range r[1:] {
		divisor = GCD(divisor, c)
	}
	if divisor == 0 {
		s.absurd = s.absurd || r[0] < 0
		return
	}
	for i, c := range r {
		if divisor > 1 {
			r[i] = floorDiv(c, divisor)
		}
		if r[i] > maxEntry || r[i] < -maxEntry {
			return
		}
	}
	for _, old := range s.rows {
		if slices.Equal(old[1:], r[1:]) {
			old[0] = min(old[0], r[0])
			return
		}
	}
	s.rows = append(s.rows, r)
}

// cheapest picks the unknown whose elimination adds the fewest rows, among those
// with unit coefficients if any, since eliminating them is exact in integers.
func (s *system) cheapest() int {
	best, bestCost := 0, 0
	for x := 1; x < len(s.rows[0]); x++ {
		var lower, upper int
		var steepLower, steepUpper bool
		for _, r := range s.rows {
			switch c := r[x]; {
			case c > 0:
				lower, steepLower = lower+1, steepLower || c > 1
			case c < 0:
				upper, steepUpper = upper+1, steepUpper || c < -1
			}
		}
		cost := lower*upper - lower - upper
		if steepLower && steepUpper {
			cost += maxRows * maxRows
		}
		if lower+upper > 0 && (best == 0 || cost < bestCost) {
			best, bestCost = x, cost
		}
	}
	return best
}

func (s *system) eliminate(x int) {
	var lowers, uppers, others []row
	for _, r := range s.rows {
		switch {
		case r[x] > 0:
			lowers = append(lowers, r)
		case r[x] < 0:
			uppers = append(uppers, r)
		default:
			others = append(others, r)
		}
	}
	s.rows = others
	for _, lower := range lowers {
		for _, upper := range uppers {
			sum := make(row, len(lower))
			for i := range sum {
				sum[i] = lower[i]*-upper[x] + upper[i]*lower[x]
			}
			if s.add(sum); s.absurd || len(s.rows) > maxRows {
				return
			}
		}
	}
}

// GCD returns the greatest common divisor of the magnitudes of x and y.
func GCD(x, y int64) int64 {
	for y != 0 {
		x, y = y, x%y
	}
	return max(x, -x)
}
