package hyperplane

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/weft/weft/internal/whole"
	"github.com/weft/weft/opt/poly"
	"github.com/weft/weft/opt/poly/ilp"
)

// This file finds the legal rows in which each statement takes one of its iterators,
// forward or backward, and a shift. They cover interchange, reversal and fusion, and
// make the simplest code. Pluto's objective sees only some of them: it would not
// turn the LU decomposition by rows into Crout's, whose first row is j for the
// statements below the diagonal and i for those above.

// Limits on the plain rows of one group.
const (
	maxSteps       = 2000 // forms that are tried
	maxAssignments = 32   // that are found
	maxPlainRows   = 7    // that are kept
	maxFusedRows   = 3    // likewise, for statements that need not share a loop
)

// plainRows returns the most promising plain rows: those that carry least, and
// then those that leave the fewest dependences with a distance that grows.
func (s *Search) plainRows(g group) []row {
	var rows []row
	found := map[string]bool{}
	current, key := make(row, len(s.Statements)), make([]int, len(g.statements))
	most, steps := s.freedom(g, g.statements...), 0
	var assign func(i int)
	assign = func(i int) {
		if i == len(g.statements) {
			// A row serves for those that only reverse some of its iterators, or that
			// differ only in statements of less depth with no recurrence to place.
			if name := fmt.Sprint(key); !found[name] {
				if shifted := s.shift(g, current); shifted != nil {
					found[name], rows = true, append(rows, shifted)
				}
			}
			return
		}
		statement := g.statements[i]
		free := s.freedom(g, statement)
		deepest := free == most
		for _, form := range s.plainForms(g, statement, deepest) {
			if steps++; steps > maxSteps {
				return
			}
			if current[statement.Index] = form; deepest || free > 1 && g.recurs(statement) {
				key[i] = form.Last()
			}
			if len(rows) < maxAssignments && s.keepsRays(g, current, i) {
				assign(i + 1)
			}
		}
	}
	assign(0)
	keep := maxPlainRows
	if len(g.components()) > 1 { // it is a fusion, which pays only if the statements keep in step
		keep = maxFusedRows
	}
	if len(rows) > keep {
		slices.SortStableFunc(rows, func(a, b row) int {
			return cmp.Or(s.unbounded(g, a)-s.unbounded(g, b), cmp.Compare(s.kindOf(g, a), s.kindOf(g, b)))
		})
	}
	return rows[:min(len(rows), keep)]
}

// recurs reports whether a statement depends on itself in the loops still to be chosen.
func (g group) recurs(statement *poly.Statement) bool {
	return slices.ContainsFunc(g.cones, func(c poly.Cone) bool { return c.From == statement && c.To == statement })
}

// plainForms returns what a statement could take. One that needs as many more loops
// as any must take a new direction; the others may repeat one that they have.
func (s *Search) plainForms(g group, statement *poly.Statement, deepest bool) (forms []ilp.Form) {
	spanned := s.spanned(g, statement)
	var fixed, backward []ilp.Form
	for i := range statement.Depth() {
		if _, isNew := spanned.With(ilp.Var(i)); !isNew {
			fixed = append(fixed, s.Iterator(i))
			continue
		}
		forms = append(forms, s.Iterator(i))
		if len(g.statements) > 1 {
			backward = append(backward, s.Iterator(i).Scale(-1))
		}
	}
	if deepest {
		return append(forms, backward...)
	}
	return slices.Concat(forms, backward, fixed, []ilp.Form{nil})
}

// keepsRays reports whether some shift could keep the dependences between statement
// i of a group and those up to it.
func (s *Search) keepsRays(g group, r row, i int) bool {
	newest, assigned := g.statements[i], g.statements[:i+1]
	for _, c := range g.cones {
		if c.Reduction || !(c.From == newest && slices.Contains(assigned, c.To) || c.To == newest && slices.Contains(assigned, c.From)) {
			continue
		}
		s.solver.Spend(len(c.Generators) * s.Width(c.Dependence))
		distance := s.distance(c, r)
		if slices.ContainsFunc(c.Generators, func(g ilp.Form) bool { return distance.Dot(g) < 0 && (c.From == c.To || !ilp.IsVertex(g)) }) {
			return false
		}
	}
	return true
}

// unbounded counts the dependences between statements whose distance has no limit.
func (s *Search) unbounded(g group, r row) (n int) {
	for _, c := range g.cones {
		distance := s.distance(c, r)
		if c.From != c.To && slices.ContainsFunc(c.Generators, func(g ilp.Form) bool { return !ilp.IsVertex(g) && distance.Dot(g) != 0 }) {
			n++
		}
	}
	return n
}

// A lag says that one statement's shift must exceed another's by at least so much.
type lag struct {
	from, to int
	least    int64
}

// shift returns a row with the least constants that make it legal, or nil. It first
// tries to bring the nearest pairs of every dependence into one iteration.
func (s *Search) shift(g group, r row) row {
	var needed, wished []lag
	for _, c := range g.cones {
		if c.From == c.To {
			continue
		}
		distance := s.distance(c, r)
		var lags []int64
		for _, g := range c.Generators {
			if ilp.IsVertex(g) {
				lags = append(lags, -whole.FloorDiv(distance.Dot(g), g[0]))
			}
		}
		least := slices.Max(lags)
		needed, wished = append(needed, lag{c.From.Index, c.To.Index, least}), append(wished, lag{c.To.Index, c.From.Index, -least})
	}
	for _, lags := range [][]lag{slices.Concat(needed, wished), needed} {
		s.solver.Spend(len(lags) * len(g.statements))
		if shifts := longestPaths(lags, len(r), len(g.statements)); shifts != nil {
			shifted := make(row, len(r))
			for _, statement := range g.statements {
				shifted[statement.Index] = r[statement.Index].Plus(shifts[statement.Index])
			}
			return shifted
		}
	}
	return nil
}

// longestPaths returns the least n shifts that meet all the lags, which join so
// many statements, or nil if there are none.
func longestPaths(lags []lag, n, statements int) []int64 {
	shifts := make([]int64, n)
	for range statements {
		settled := true
		for _, l := range lags {
			if least := shifts[l.from] + l.least; shifts[l.to] < least {
				shifts[l.to], settled = least, false
			}
		}
		if settled {
			return shifts
		}
	}
	return nil
}
