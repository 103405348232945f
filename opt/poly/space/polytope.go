package space

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/weft/weft/opt/poly/ilp"
)

// A Polytope holds the legal rows of one dimension. Rows are built an entry at a
// time, and a value is taken only if the rest can still be filled in, so no method
// ever backtracks out of a dead end.
type Polytope struct {
	columns []Column
	set     ilp.Set
	tableau *ilp.Tableau
}

// stepBudget bounds the operations spent on one entry of a row. A value that needs
// more is passed over.
const stepBudget = 20_000_000

// smallFirst is the order in which values are tried, unless there is a wish.
var smallFirst = []int64{0, 1, -1}

// fix returns the rows of t that have a value in a column, or nil if there are none.
func fix(t *ilp.Tableau, column int, value int64) (fixed *ilp.Tableau) {
	solver := ilp.NewSolver(stepBudget)
	err := solver.Do(func() {
		if with := t.On(solver).With(ilp.Zero(ilp.Var(1 + column).Plus(-value))...); with.HasPoint() {
			fixed = with
		}
	})
	if err != nil {
		return nil
	}
	return fixed
}

// rows yields the legal choices of the first n entries, trying for each column the
// values that the function gives.
func (p *Polytope) rows(n int, values func(column int) []int64) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		var extend func(t *ilp.Tableau, row []int64) bool
		extend = func(t *ilp.Tableau, row []int64) bool {
			if len(row) == n {
				return yield(slices.Clone(row))
			}
			for _, value := range values(len(row)) {
				if fixed := fix(t, len(row), value); fixed != nil && !extend(fixed, append(row, value)) {
					return false
				}
			}
			return true
		}
		extend(p.tableau, make([]int64, 0, n))
	}
}

// after gives the values of a prefix, and then any.
func after(prefix []int64) func(column int) []int64 {
	return func(column int) []int64 {
		if column < len(prefix) {
			return prefix[column : column+1]
		}
		return smallFirst
	}
}

func first(rows iter.Seq[[]int64]) []int64 {
	for row := range rows {
		return row
	}
	return nil
}

// Points yields the distinct rows that start with a prefix. Of rows that differ only
// by a term that every statement adds, it yields the first.
func (p *Polytope) Points(prefix []int64) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		seen := map[string]bool{}
		for row := range p.rows(len(p.columns), after(prefix)) {
			if key := p.key(row); !seen[key] {
				if seen[key] = true; !yield(row) {
					return
				}
			}
		}
	}
}

// key identifies a row, with parameters and constants relative to the first statement's.
func (p *Polytope) key(row []int64) string {
	key, base := make([]byte, len(row)), map[int]int64{}
	for i, c := range p.columns {
		if c.Kind != Iterator && c.Statement == 0 {
			base[c.variable] = row[i]
		}
		key[i] = byte(row[i] - base[c.variable])
	}
	return string(key)
}

// Prefixes yields every way in which a row can start, for so many entries.
func (p *Polytope) Prefixes(n int) iter.Seq[[]int64] { return p.rows(n, after(nil)) }

// Count returns the number of distinct rows, or limit if there are more.
func (p *Polytope) Count(limit int) (n int) {
	for range p.Points(nil) {
		if n++; n >= limit {
			break
		}
	}
	return n
}

// Contains reports whether a row is legal.
func (p *Polytope) Contains(row []int64) bool {
	wild := func(c int64) bool { return !slices.Contains(smallFirst, c) }
	return len(row) == len(p.columns) && !slices.ContainsFunc(row, wild) && p.set.Contains(append(ilp.Form{1}, row...))
}

// Complete returns the row that starts with a prefix and goes on with the smallest
// entries that it can, if any row starts so.
func (p *Polytope) Complete(prefix []int64) ([]int64, bool) {
	row := first(p.Points(prefix))
	return row, row != nil
}

// Nearest returns a legal row that agrees with the one wished for wherever the
// entries before allow it.
func (p *Polytope) Nearest(wish []int64) []int64 {
	return first(p.rows(len(p.columns), func(column int) []int64 {
		others := slices.DeleteFunc(slices.Clone(smallFirst), func(value int64) bool { return value == wish[column] })
		return append([]int64{wish[column]}, others...)
	}))
}

// Random returns a legal row. Any of them may come up.
func (p *Polytope) Random(random *rand.Rand) []int64 {
	wish := make([]int64, len(p.columns))
	for i := range wish {
		wish[i] = smallFirst[random.IntN(len(smallFirst))]
	}
	return p.Nearest(wish)
}
