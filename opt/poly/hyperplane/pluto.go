package hyperplane

import (
	"slices"

	"github.com/weft/weft/opt/poly"
	"github.com/weft/weft/opt/poly/ilp"
)

// This file finds a permutable band by Bondhugula's method. Each row is the
// lexicographically least solution of an integer program: no dependence may run
// backward, the row is independent of those before, and the greatest distance is as
// small as can be. Any order of a band's rows is legal, and so are tiles of them.

// Bounds on coefficients. Steeper rows make short loops with awkward bounds.
const (
	maxSkew  = 4
	maxShift = 32
)

// The first unknowns of the program, in the order in which they are minimized.
const (
	growth   = 1 + iota // bounds the distance along a ray
	reach               // bounds the distance at a vertex
	steep               // the sum of the iterators' coefficients
	firstOwn            // those of the statements follow
)

// band returns as many permutable rows as it finds for a group.
func (s *Search) band(g group) (band []row) {
	first, n := make([]int, len(s.Statements)), firstOwn
	for _, statement := range g.statements {
		first[statement.Index], n = n, n+statement.Depth()+1
	}
	// Inner iterators come first, so that a tie goes to the outer ones, as in the source.
	unknown := func(statement *poly.Statement, i int) ilp.Form {
		constant := first[statement.Index] + statement.Depth()
		switch {
		case i == 0:
			return ilp.Var(constant)
		case i <= len(s.Parameters):
			return nil
		}
		return ilp.Var(constant - (i - len(s.Parameters)))
	}
	legal := s.solver.Tableau(s.program(g, unknown), n-1)
	for s.freedom(g, g.statements...) > 0 {
		point, found := legal.With(s.independence(g, unknown)...).Least()
		if !found {
			break
		}
		r := make(row, len(s.Statements))
		for _, statement := range g.statements {
			for i := range 1 + len(s.Parameters) + statement.Depth() {
				r[statement.Index] = r[statement.Index].Add(ilp.Var(i).Scale(unknown(statement, i).Dot(point)))
			}
		}
		band, g.path = append(band, r), append(slices.Clip(g.path), level{row: r})
	}
	return band
}

// program returns the constraints that all the rows of a band share.
func (s *Search) program(g group, unknown poly.Unknowns) ilp.Set {
	set, slack := ilp.Set{ilp.Var(growth), ilp.Var(reach)}, ilp.Var(steep)
	for _, statement := range g.statements {
		set = append(set, unknown(statement, 0), ilp.Const(maxShift).Sub(unknown(statement, 0)))
		for i := range statement.Depth() {
			c := unknown(statement, 1+len(s.Parameters)+i)
			set, slack = append(set, c, ilp.Const(maxSkew).Sub(c)), slack.Sub(c)
		}
	}
	var distances ilp.Set
	for _, c := range g.cones {
		for _, generator := range c.Generators {
			s.solver.Spend(len(set) + len(distances))
			distance, limit := s.At(c, generator, unknown), ilp.Var(growth)
			if ilp.IsVertex(generator) {
				limit = ilp.Var(reach).Scale(generator[0])
			}
			if excess := limit.Sub(distance); !distances.Has(excess) {
				distances = append(distances, excess)
				if !c.Reduction {
					distances = append(distances, distance)
				}
			} else if !c.Reduction && !distances.Has(distance) {
				distances = append(distances, distance)
			}
		}
	}
	return append(set, slack).With(distances...)
}

// independence returns constraints under which a row gives a new direction to every
// statement that lacks one. They keep to one orthant of those directions.
func (s *Search) independence(g group, unknown poly.Unknowns) (set ilp.Set) {
	for _, statement := range g.statements {
		var sum ilp.Form
		for _, direction := range s.spanned(g, statement).Kernel(statement.Depth()) {
			var along ilp.Form
			for i, x := range direction {
				along = along.Add(unknown(statement, 1+len(s.Parameters)+i).Scale(x))
			}
			if direction[direction.Last()] < 0 {
				along = along.Scale(-1)
			}
			set, sum = append(set, along), sum.Add(along)
		}
		if sum != nil {
			set = append(set, sum.Plus(-1))
		}
	}
	return set
}

// wavefronts returns the sums of the first two rows of a band, the first three, and
// so on. Each leaves all but one of its rows carrying nothing.
func wavefronts(band []row) (sums []row) {
	for n := 2; n <= len(band); n++ {
		sum := make(row, len(band[0]))
		for _, r := range band[:n] {
			for i := range sum {
				sum[i] = sum[i].Add(r[i])
			}
		}
		sums = append(sums, sum)
	}
	return sums
}
