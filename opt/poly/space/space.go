// Package space builds the convex space of the legal schedules of a nest whose
// coefficients are -1, 0 or 1, after Pouchet, Bastoul, Cohen and Cavazos.
//
// There is one polytope for each dimension of the schedule. In the first, no
// dependence runs backward, and as many as can, taken outermost first, run
// strictly forward. The next does the same for those that are left. The polytopes
// are therefore independent: any one point of each makes a legal schedule.
package space

import (
	"cmp"
	"errors"
	"slices"

	"github.com/weft/weft/opt/poly"
	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/opt/poly/schedule"
)

// ErrEmpty says that the space of a nest has no point.
var ErrEmpty = errors.New("no schedule with coefficients of -1, 0 and 1 keeps its dependences")

// A Space holds legal schedules of a nest. A point of it is a row for each dimension.
type Space struct {
	// Columns describe the entries of a row: all those of iterators, which matter
	// most to speed, then those of parameters, then the constants.
	Columns    []Column
	Dimensions []*Polytope

	nest *poly.Nest
}

// A Column is one coefficient of one statement.
type Column struct {
	Statement int
	Kind      Kind

	variable int // of the statement's forms
}

// A Kind says what a coefficient multiplies.
type Kind int

// The kinds.
const (
	Iterator Kind = iota
	Parameter
	Constant
)

// New returns the space of a nest. It fails with [ErrEmpty], or with an error of the solver.
func New(solver *ilp.Solver, n *poly.Nest) (*Space, error) {
	s := &Space{nest: n, Columns: columns(n)}
	var open []poly.Cone
	err := solver.Do(func() {
		open = slices.DeleteFunc(n.Cones(solver), func(c poly.Cone) bool { return c.Reduction })
		slices.SortStableFunc(open, func(a, b poly.Cone) int { return cmp.Compare(rank(a), rank(b)) })
		// Even with no dependence there is a choice of the outermost loop.
		for before := -1; len(open) != before && len(s.Dimensions) < schedule.MaxDepth; {
			before = len(open)
			if open = s.addDimension(solver, open); len(open) == 0 {
				return
			}
		}
	})
	if err == nil && len(open) > 0 {
		err = ErrEmpty
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// rank orders dependences as the source's own schedule settles them. Some row can
// then always settle the first that is left.
func rank(c poly.Cone) int {
	if c.Level == c.From.Shared(c.To) {
		return 2 * c.Level
	}
	return 2*c.Level + 1
}

func columns(n *poly.Nest) (columns []Column) {
	for _, s := range n.Statements {
		for i := range s.Depth() {
			columns = append(columns, Column{s.Index, Iterator, 1 + len(n.Parameters) + i})
		}
		for i := range n.Parameters {
			columns = append(columns, Column{s.Index, Parameter, 1 + i})
		}
		columns = append(columns, Column{s.Index, Constant, 0})
	}
	slices.SortStableFunc(columns, func(a, b Column) int { return cmp.Compare(a.Kind, b.Kind) })
	return columns
}

func (s *Space) unknown(statement *poly.Statement, variable int) ilp.Form {
	return ilp.Var(1 + slices.IndexFunc(s.Columns, func(c Column) bool { return c.Statement == statement.Index && c.variable == variable }))
}

// addDimension adds a polytope, and returns the dependences that it leaves open.
func (s *Space) addDimension(solver *ilp.Solver, open []poly.Cone) (left []poly.Cone) {
	var set ilp.Set
	for i, c := range s.Columns {
		x := ilp.Var(1 + i)
		set = append(set, x.Plus(1), ilp.Const(1).Sub(x))
		// A term that all the statements add changes nothing, so with one there is none.
		if c.Kind != Iterator && len(s.nest.Statements) == 1 {
			set = set.With(ilp.Zero(x)...)
		}
	}
	for _, c := range open {
		set = set.With(s.nest.Keeps(c, false, s.unknown)...)
	}
	tableau := solver.Tableau(set, len(s.Columns))
	for _, c := range open {
		strict := slices.DeleteFunc(ilp.Set{}.With(s.nest.Keeps(c, true, s.unknown)...), set.Has)
		var narrowed *ilp.Tableau
		// If the numbers overflow, a later dimension, with fewer constraints, may yet settle it.
		if err := solver.Do(func() { narrowed = tableau.With(strict...); narrowed.HasPoint() }); err == nil && narrowed.HasPoint() {
			set, tableau = set.With(strict...), narrowed
		} else {
			left = append(left, c)
		}
	}
	s.Dimensions = append(s.Dimensions, &Polytope{s.Columns, set, solver.Tableau(set, len(s.Columns))})
	return left
}

// Schedule returns the schedule of a point.
func (s *Space) Schedule(point [][]int64) schedule.Schedule {
	return s.nest.Complete(s.subtree(s.nest.Source().Statements(), point))
}

func (s *Space) subtree(statements []int, point [][]int64) (tree schedule.Schedule) {
	if len(point) == 0 {
		for _, statement := range statements {
			tree = append(tree, schedule.Leaf(statement))
		}
		return tree
	}
	rows := make([]schedule.Row, len(statements))
	for i, statement := range statements {
		rows[i].Statement = statement
		for j, c := range s.Columns {
			if c.Statement == statement {
				rows[i].Form = rows[i].Form.Add(ilp.Var(c.variable).Scale(point[0][j]))
			}
		}
	}
	if slices.ContainsFunc(rows, func(row schedule.Row) bool { return row.Form.Last() > 0 }) {
		return schedule.Schedule{{Rows: rows, Body: s.subtree(statements, point[1:])}}
	}
	for _, place := range []int64{-1, 0, 1} { // constants only put the statements in order
		var part []int
		for _, row := range rows {
			if row.Form.At(0) == place {
				part = append(part, row.Statement)
			}
		}
		if len(part) > 0 {
			tree = append(tree, s.subtree(part, point[1:])...)
		}
	}
	return tree
}
