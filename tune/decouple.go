package tune

import (
	"context"
	"slices"

	"github.com/weft/weft"
)

// The decoupling heuristic of Pouchet, Bastoul, Cohen and Cavazos. The coefficients
// of iterators (interchange, skewing, reversal) matter more to speed than those of
// parameters (fusion), and those more than the constants (shifting); and outer
// dimensions matter more than inner ones. So the search settles them in that
// order, and lets completion fill in whatever is still open. Within one kind the
// model alone carries a few points from dimension to dimension; between kinds the
// simulator chooses.

// beamWidth is how many points go on from one step to the next.
const beamWidth = 2

// coefficients are the values that an entry of a row may have.
var coefficients = []int64{0, 1, -1}

func (e *explorer) decouple(ctx context.Context, runs int) error {
	if e.space == nil {
		return e.seed(ctx, runs)
	}
	var start [][]int64
	for _, dimension := range e.space.Dimensions {
		row, ok := dimension.Complete(nil)
		if !ok {
			return nil
		}
		start = append(start, row)
	}
	beam, end := [][][]int64{start}, e.budget-runs
	for _, kind := range []weft.ColumnKind{weft.Iterator, weft.Parameter, weft.Constant} {
		r := e.newRound(e.budget - end)
		if kind != weft.Constant {
			r = e.newRound(part(2*r.runs, 3))
		}
		for d := range e.space.Dimensions {
			beam = e.advance(ctx, beam, d, kind, part(r.lastPrice-e.Priced, len(e.space.Dimensions)-d))
		}
		if err := r.finish(ctx); err != nil || e.budget <= end {
			return err
		}
		if fittest := pointsOf(e.fittest(), beamWidth); len(fittest) > 0 {
			beam = fittest
		}
	}
	return nil
}

// advance varies the coefficients of one kind in dimension d of each point, within
// a limit, and returns the points that the model likes best.
func (e *explorer) advance(ctx context.Context, beam [][][]int64, d int, kind weft.ColumnKind, limit int) [][][]int64 {
	var found []*version
	for _, point := range beam {
		for _, row := range e.rows(point[d], d, kind, limit/len(beam)) {
			varied := slices.Clone(point)
			if varied[d] = row; ctx.Err() != nil {
				return beam
			}
			if v := e.proposePoint(varied, string(Decoupling)); v != nil && !slices.Contains(found, v) {
				found = append(found, v)
			}
		}
	}
	slices.SortStableFunc(found, byPrice)
	if best := pointsOf(found, beamWidth); len(best) > 0 {
		return best
	}
	return beam
}

// rows returns a row of dimension d and at most limit others, which differ from it
// first in coefficients of one kind. For iterators that is all of them, if they are
// few. Otherwise each changes one coefficient, and those after it if it must.
func (e *explorer) rows(from []int64, d int, kind weft.ColumnKind, limit int) [][]int64 {
	dimension, rows := e.space.Dimensions[d], [][]int64{from}
	var columns []int
	for i, c := range e.space.Columns {
		if c.Kind == kind {
			columns = append(columns, i)
		}
	}
	if kind == weft.Iterator {
		for prefix := range dimension.Prefixes(len(columns)) {
			if row, ok := dimension.Complete(prefix); ok {
				rows = append(rows, row)
			}
			if len(rows) > limit {
				break
			}
		}
		if len(rows) <= limit {
			return rows
		}
		rows = rows[:1]
	}
	for _, value := range []int64{1, 0, -1} { // a reversal seldom pays
		for _, i := range columns {
			if len(rows) <= limit && from[i] != value {
				if row, ok := dimension.Complete(append(slices.Clone(from[:i]), value)); ok {
					rows = append(rows, row)
				}
			}
		}
	}
	return rows
}

// pointsOf returns the first n distinct points among versions.
func pointsOf(versions []*version, n int) (points [][][]int64) {
	for _, v := range versions {
		same := func(point [][]int64) bool { return slices.EqualFunc(point, v.point, slices.Equal) }
		if v.point != nil && len(points) < n && !slices.ContainsFunc(points, same) {
			points = append(points, v.point)
		}
	}
	return points
}
