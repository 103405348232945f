package affine

import (
	"cmp"
	"encoding/binary"
	"slices"
	"sync"

	"github.com/weft/weft/internal/whole"
	"github.com/weft/weft/pdg"
)

// Past these limits the solver answers "feasible", which is always safe.
const (
	maxRows  = 200
	maxEntry = 1 << 30 // so that the products of one elimination fit in an int64
)

// usualFacts is room for most lists of facts, which can then stay on the stack.
const usualFacts = 64

// A row is an inequality: row[0] + row[1]*x1 + ... >= 0.
type row []int64

// Feasible reports whether all the polynomials may be at least zero together;
// false is a proof that they cannot.
//
// Each product of atoms is taken as one integer unknown. Unknowns go by
// Fourier-Motzkin elimination, and each row is tightened by the divisor common
// to its coefficients, which subsumes the GCD test.
func Feasible(facts []Poly, more ...Poly) bool {
	if len(more) > 0 {
		facts = append(append(make([]Poly, 0, usualFacts), facts...), more...)
	}
	s := systems.Get().(*system)
	defer systems.Put(s)
	s.number(facts)
	feasible, known := s.answers[string(s.key)]
	if !known {
		if len(s.answers) == maxAnswers {
			clear(s.answers)
		}
		feasible = s.solve(facts)
		s.answers[string(s.key)] = feasible
	}
	return feasible
}

func (s *system) solve(facts []Poly) bool {
	s.load(facts)
	for !s.absurd && len(s.rows) > 1 && len(s.rows) <= maxRows {
		if s.census(); !s.dropUnbounded() {
			s.eliminate(s.cheapest())
		}
	}
	return !s.absurd
}

// systems recycles the solver's memory: a large nest asks it thousands of questions.
var systems = sync.Pool{New: func() any { return &system{unknowns: [][]*pdg.Value{nil}, answers: map[string]bool{}} }}

// maxAnswers bounds those that a system remembers.
const maxAnswers = 1 << 15

type system struct {
	unknowns [][]*pdg.Value // the first is the empty product, for the constants
	numbered []numbered
	bounds   []bounds // of each unknown
	rows     []row
	absurd   bool

	// The versions of a nest ask the same questions about different values. A key has
	// only the numbers of the unknowns, and so is the same for them all.
	key     []byte
	answers map[string]bool

	cells          []int64 // from which rows are cut
	columns        []int
	lowers, uppers []row
}

// bounds counts the rows that limit an unknown from each side. A steep one has a
// coefficient other than 1 for it.
type bounds struct {
	lower, upper           int
	steepLower, steepUpper bool
}

// A numbered fact has the lengths that the lists of a system had before it.
type numbered struct {
	fact                   Poly
	unknowns, columns, key int
}

// number gives each term its column, and writes the key of the question. Most questions
// start with the facts of the one before, and that part stays.
func (s *system) number(facts []Poly) {
	for i, old := range s.numbered {
		if i == len(facts) || !old.fact.isShared(facts[i]) {
			clear(s.numbered[i:]) // or they would keep old functions alive
			clear(s.unknowns[old.unknowns:])
			s.numbered, s.unknowns, s.columns, s.key = s.numbered[:i], s.unknowns[:old.unknowns], s.columns[:old.columns], s.key[:old.key]
			break
		}
	}
	for _, p := range facts[len(s.numbered):] {
		s.numbered = append(s.numbered, numbered{p, len(s.unknowns), len(s.columns), len(s.key)})
		s.key = binary.AppendUvarint(s.key, uint64(len(p)))
		for _, t := range p {
			column := s.column(t.Atoms)
			s.columns, s.key = append(s.columns, column), binary.AppendVarint(binary.AppendUvarint(s.key, uint64(column)), t.Coef)
		}
	}
}

// isShared reports whether p and q have the same terms in memory.
func (p Poly) isShared(q Poly) bool { return len(p) == len(q) && (len(p) == 0 || &p[0] == &q[0]) }

func (s *system) load(facts []Poly) {
	s.rows, s.cells, s.absurd = s.rows[:0], s.cells[:0], false
	columns := s.columns
	for _, p := range facts {
		r := s.newRow()
		for i, t := range p {
			r[columns[i]] = t.Coef
		}
		columns = columns[len(p):]
		s.add(r)
	}
}

func (s *system) column(atoms []*pdg.Value) int {
	for i, known := range s.unknowns {
		if slices.Equal(known, atoms) {
			return i
		}
	}
	s.unknowns = append(s.unknowns, atoms)
	return len(s.unknowns) - 1
}

func (s *system) newRow() row {
	width := len(s.unknowns)
	if cap(s.cells)-len(s.cells) < width {
		s.cells = make([]int64, 0, 2*(cap(s.cells)+width))
	}
	s.cells = s.cells[:len(s.cells)+width]
	r := s.cells[len(s.cells)-width:]
	clear(r)
	return r
}

// add tightens r and keeps it unless it is trivial, too large or already implied.
func (s *system) add(r row) {
	var divisor int64
	lead := 0 // the first unknown in it
	for x := 1; x < len(r) && divisor != 1; x++ {
		if r[x] != 0 {
			divisor, lead = whole.GCD(r[x], divisor), cmp.Or(lead, x)
		}
	}
	if divisor == 0 {
		s.absurd = s.absurd || r[0] < 0
		return
	}
	for i, c := range r {
		if divisor > 1 && c != 0 {
			r[i] = whole.FloorDiv(c, divisor)
		}
		if r[i] > maxEntry || r[i] < -maxEntry {
			return
		}
	}
	for _, old := range s.rows {
		if old[lead] == r[lead] && slices.Equal(old[1:], r[1:]) {
			old[0] = min(old[0], r[0])
			return
		}
	}
	s.rows = append(s.rows, r)
}

func (s *system) census() {
	s.bounds = append(s.bounds[:0], make([]bounds, len(s.unknowns))...)
	for _, r := range s.rows {
		for x, c := range r {
			switch b := &s.bounds[x]; {
			case c > 0:
				b.lower, b.steepLower = b.lower+1, b.steepLower || c > 1
			case c < 0:
				b.upper, b.steepUpper = b.upper+1, b.steepUpper || c < -1
			}
		}
	}
}

// dropUnbounded removes the rows that can be satisfied by an unknown which is
// limited on one side only, and reports whether there were any.
func (s *system) dropUnbounded() bool {
	before := len(s.rows)
	for x, b := range s.bounds {
		if x > 0 && (b.lower == 0) != (b.upper == 0) {
			s.rows = slices.DeleteFunc(s.rows, func(r row) bool { return r[x] != 0 })
		}
	}
	return len(s.rows) < before
}

// cheapest picks the unknown whose elimination adds the fewest rows, among those
// with unit coefficients if any, since eliminating them is exact in integers.
func (s *system) cheapest() int {
	best, bestCost := 0, 0
	for x, b := range s.bounds {
		cost := b.lower*b.upper - b.lower - b.upper
		if b.steepLower && b.steepUpper {
			cost += maxRows * maxRows
		}
		if x > 0 && b.lower > 0 && (best == 0 || cost < bestCost) {
			best, bestCost = x, cost
		}
	}
	return best
}

func (s *system) eliminate(x int) {
	others := s.rows[:0]
	s.lowers, s.uppers = s.lowers[:0], s.uppers[:0]
	for _, r := range s.rows {
		switch {
		case r[x] > 0:
			s.lowers = append(s.lowers, r)
		case r[x] < 0:
			s.uppers = append(s.uppers, r)
		default:
			others = append(others, r)
		}
	}
	s.rows = others
	for _, lower := range s.lowers {
		for _, upper := range s.uppers {
			sum := s.newRow()
			for i := range sum {
				sum[i] = lower[i]*-upper[x] + upper[i]*lower[x]
			}
			if s.add(sum); s.absurd || len(s.rows) > maxRows {
				return
			}
		}
	}
}
