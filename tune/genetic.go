package tune

import (
	"context"
	"slices"

	"github.com/weft/weft"
)

// The genetic algorithm of Pouchet, Bastoul, Cohen and Cavazos. An individual is a
// point: one row from the polytope of each dimension. No operator leaves the space.
//
//	mutation           changes one coefficient, and those after it if it must
//	row crossover      takes each row from either parent, as the polytopes are independent
//	column crossover   takes one statement's coefficients from the other parent, and mends each row
//
// Early mutations favour the iterators, which make long jumps; later ones favour
// parameters and constants. Some children instead get a knob of their parent turned.

const (
	generations = 4
	population  = 8
	strangers   = 2 // of those, random points
)

func (e *explorer) evolve(ctx context.Context, runs int) error {
	for generation, end := 0, e.budget-runs; generation < generations && e.budget > end; generation++ {
		r := e.newRound(part(e.budget-end, generations-generation))
		parents := e.parents()
		// Most children of a small space are known already, and cost no price.
		for tries := 2 * prices(r.runs); tries > 0 && r.isOpen(ctx); tries-- {
			e.breed(parents, generation)
		}
		if err := r.finish(ctx); err != nil {
			return err
		}
	}
	return nil
}

// parents returns the fittest points so far, and random ones to fill the population.
func (e *explorer) parents() [][][]int64 {
	if e.space == nil {
		return nil
	}
	parents := pointsOf(e.fittest(), population-strangers)
	for range population - len(parents) {
		var point [][]int64
		for _, dimension := range e.space.Dimensions {
			point = append(point, dimension.Random(e.random))
		}
		if isWhole(point) {
			parents = append(parents, point)
		}
	}
	return parents
}

// isWhole reports whether every row was found within the solver's budget.
func isWhole(point [][]int64) bool {
	return !slices.ContainsFunc(point, func(row []int64) bool { return row == nil })
}

// fitter draws an index below n, the lower the likelier.
func (e *explorer) fitter(n int) int { return min(e.random.IntN(n), e.random.IntN(n)) }

// breed proposes one child.
func (e *explorer) breed(parents [][][]int64, generation int) {
	operator := e.random.IntN(5)
	if len(parents) == 0 || operator == 0 {
		e.turnKnob()
		return
	}
	mother, father := parents[e.fitter(len(parents))], parents[e.fitter(len(parents))]
	var child [][]int64
	var origin string
	switch operator {
	case 1:
		child, origin = e.crossRows(mother, father), "row crossover"
	case 2:
		child, origin = e.crossColumns(mother, father), "column crossover"
	default:
		child, origin = e.mutate(mother, generation), "mutation"
	}
	if isWhole(child) {
		e.proposePoint(child, origin)
	}
}

func (e *explorer) turnKnob() {
	if len(e.ranked) == 0 {
		return
	}
	parent := e.ranked[e.fitter(min(len(e.ranked), population))]
	if neighbours := e.neighbours(parent); len(neighbours) > 0 {
		e.propose(neighbours[0].schedule, parent.point, neighbours[0].knob)
	}
}

func (e *explorer) mutate(point [][]int64, generation int) [][]int64 {
	d, columns := e.fitter(len(point)), e.space.Columns
	column := e.random.IntN(len(columns))
	for range generations - 1 - generation { // each further draw favours the iterators
		if columns[column].Kind != weft.Iterator {
			column = e.random.IntN(len(columns))
		}
	}
	wish := slices.Clone(point[d])
	others := slices.DeleteFunc(slices.Clone(coefficients), func(c int64) bool { return c == wish[column] })
	wish[column] = others[e.fitter(len(others))]
	child := slices.Clone(point)
	child[d] = e.space.Dimensions[d].Nearest(wish)
	return child
}

func (e *explorer) crossRows(mother, father [][]int64) [][]int64 {
	child := slices.Clone(mother)
	for d := range child {
		if e.random.IntN(2) == 0 {
			child[d] = father[d]
		}
	}
	return child
}

func (e *explorer) crossColumns(mother, father [][]int64) (child [][]int64) {
	statement := e.space.Columns[e.random.IntN(len(e.space.Columns))].Statement
	for d, dimension := range e.space.Dimensions {
		wish := slices.Clone(mother[d])
		for i, c := range e.space.Columns {
			if c.Statement == statement {
				wish[i] = father[d][i]
			}
		}
		child = append(child, dimension.Nearest(wish))
	}
	return child
}
