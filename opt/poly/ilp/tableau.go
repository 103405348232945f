package ilp

import "slices"

// This file is Feautrier's lexicographic dual simplex, with Gomory's cuts.
//
// Each variable x is written y - M, where y is at least zero and M is a symbol for
// a number that is larger than, and a multiple of, any other. The tableau gives
// every y, and the slack of every constraint, in terms of as many of them as there
// are variables. With those at zero it shows the least point of the constraints
// met so far. A pivot repairs a violated constraint by the least step in
// lexicographic order; a cut removes a point that is not an integer.

// A Tableau holds the least integer point of a set, as constraints are added.
type Tableau struct {
	solver *Solver
	n      int     // variables
	cells  []int64 // the rows of the variables, then those of the constraints
	empty  bool
}

// The cells of a row. Its value is (big*M + constant + columns) / denominator.
const (
	denominator = iota
	big
	constant
	firstColumn
)

// maxCuts bounds the cuts spent on a question that has a safe answer. On an
// unbounded set they need not end.
const maxCuts = 40

// Tableau returns the tableau of a set of points with n coordinates.
func (s *Solver) Tableau(set Set, n int) *Tableau {
	t := &Tableau{solver: s, n: n, cells: make([]int64, n*(n+firstColumn), (n+len(set)+2)*(n+firstColumn))}
	for i := range n {
		t.row(i)[denominator], t.row(i)[firstColumn+i] = 1, 1
	}
	t.add(set)
	return t
}

// With returns the tableau of the points of t that meet more constraints.
func (t *Tableau) With(more ...Form) *Tableau {
	t.solver.Spend(len(t.cells) / 4)
	with := *t
	with.cells = append(make([]int64, 0, len(t.cells)+(len(more)+1)*t.width()), t.cells...)
	with.add(more)
	return &with
}

// On returns a copy of t that charges its work to another solver.
func (t *Tableau) On(s *Solver) *Tableau {
	moved := *t
	moved.solver = s
	return moved.With()
}

func (t *Tableau) width() int        { return t.n + firstColumn }
func (t *Tableau) rows() int         { return len(t.cells) / t.width() }
func (t *Tableau) row(i int) []int64 { return t.cells[i*t.width():][:t.width()] }

func (t *Tableau) newRow() []int64 {
	t.cells = append(t.cells, make([]int64, t.width())...)
	return t.row(t.rows() - 1)
}

func (t *Tableau) add(set Set) {
	for _, f := range set {
		if t.empty {
			return
		}
		f = f.Tight()
		row := t.newRow()
		row[denominator], row[constant] = 1, f.At(0)
		for i := 1; i < len(f); i++ {
			if f[i] != 0 {
				t.addMultiple(row, f[i], t.row(i-1))
			}
		}
	}
	t.repair()
}

// addMultiple adds to a row c times the x of a variable's row.
func (t *Tableau) addMultiple(row []int64, c int64, y []int64) {
	t.solver.Spend(len(row))
	own, other := row[denominator], y[denominator]
	c = mul(c, own)
	for j := big; j < len(row); j++ {
		row[j] = add(mul(row[j], other), mul(c, y[j]))
	}
	row[denominator], row[big] = mul(own, other), add(row[big], mul(-c, other))
	reduce(row)
}

// repair pivots until no row is negative.
func (t *Tableau) repair() {
	for i := 0; i < t.rows() && !t.empty; i++ {
		if row := t.row(i); row[big] < 0 || row[big] == 0 && row[constant] < 0 {
			if column := t.leastColumn(row); column == 0 {
				t.empty = true
			} else {
				t.pivot(row, column)
			}
			i = -1
		}
	}
}

// leastColumn returns the column that raises a row at the least cost, or 0.
func (t *Tableau) leastColumn(row []int64) (least int) {
	for j := firstColumn; j < len(row); j++ {
		if row[j] > 0 && (least == 0 || t.isCheaper(row, j, least)) {
			least = j
		}
	}
	return least
}

func (t *Tableau) isCheaper(row []int64, j, k int) bool {
	for i := range t.n {
		y := t.row(i)
		if x, z := mul(y[j], row[k]), mul(y[k], row[j]); x != z {
			return x < z
		}
	}
	return false
}

// pivot makes a row the variable of a column.
func (t *Tableau) pivot(row []int64, column int) {
	row = slices.Clone(row)
	for i := range t.rows() {
		other := t.row(i)
		c := other[column]
		if c == 0 {
			continue
		}
		t.solver.Spend(len(row))
		for j := big; j < len(row); j++ {
			other[j] = add(mul(other[j], row[column]), mul(-c, row[j]))
		}
		other[denominator], other[column] = mul(other[denominator], row[column]), mul(c, row[denominator])
		reduce(other)
	}
}

// cut removes the least point if it is not an integer one, and reports whether it did.
func (t *Tableau) cut() bool {
	for i := 0; i < t.n && !t.empty; i++ {
		d := t.row(i)[denominator]
		if t.row(i)[constant]%d == 0 {
			continue
		}
		cut, y := t.newRow(), t.row(i)
		cut[denominator], cut[constant] = d, -modulo(-y[constant], d)
		for j := firstColumn; j < len(y); j++ {
			cut[j] = modulo(y[j], d)
		}
		t.repair()
		return true
	}
	return false
}

// Empty reports whether the set is known to have no integer point. It may fail to
// see that in a set whose rational points are very hard to cut away.
func (t *Tableau) Empty() bool {
	for cuts := 0; cuts < maxCuts && t.cut(); cuts++ {
	}
	return t.empty
}

// HasPoint is the exact opposite of [Tableau.Empty]. It may spend the whole budget.
func (t *Tableau) HasPoint() bool {
	for t.cut() {
	}
	return !t.empty
}

// Implies reports whether f is known to be at least zero throughout the set.
func (t *Tableau) Implies(f Form) bool { return t.empty || t.With(f.Not()).Empty() }

// Least returns the lexicographically least integer point, as (1, x1, x2, ...).
// There is none if the set is empty, or if it runs off downward.
func (t *Tableau) Least() (point Form, ok bool) {
	if !t.HasPoint() {
		return nil, false
	}
	point = Form{1}
	for i := range t.n {
		y := t.row(i)
		if y[big] != y[denominator] {
			return nil, false
		}
		point = append(point, y[constant]/y[denominator])
	}
	return point, true
}
