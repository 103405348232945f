package poly_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/weft/weft/internal/whole"
	"github.com/weft/weft/opt/poly"
	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/opt/poly/scan"
	"github.com/weft/weft/opt/poly/schedule"
	"github.com/weft/weft/opt/poly/space"
)

const (
	size   = 5
	budget = 100_000_000
)

// substitution returns the model of forward substitution, of a fixed size:
//
//	for i < size
//	  for j < i
//	    x[i] -= a[i][j] * x[j]     S1
//	  x[i] /= a[i][i]              S2
func substitution() *poly.Nest {
	update := &poly.Statement{Index: 0, Loops: []int{1, 2}, Domain: ilp.Set{{0, 0, 1}, {-1, 1, -1}, {size - 1, -1}}}
	divide := &poly.Statement{Index: 1, Loops: []int{1}, Domain: ilp.Set{{0, 1}, {size - 1, -1}}}
	update.Iterators, divide.Iterators = []string{"i", "j"}, []string{"i"}
	n := &poly.Nest{Statements: []*poly.Statement{update, divide}}
	add := func(from, to *poly.Statement, level int, same ilp.Form, more ...ilp.Form) {
		pairs := slices.Concat(from.Domain, to.Domain.Shift(1, from.Depth()), ilp.Zero(same), more)
		n.Dependences = append(n.Dependences, &poly.Dependence{From: from, To: to, Pairs: pairs, Level: level, Cause: "x and x"})
	}
	add(update, update, 1, ilp.Form{0, 1, 0, -1}, ilp.Form{-1, 0, -1, 0, 1})
	add(update, divide, 1, ilp.Form{0, 1, 0, -1})
	add(divide, update, 0, ilp.Form{0, 1, 0, -1})
	return n
}

type instance struct {
	statement *poly.Statement
	point     ilp.Form
}

func (in instance) String() string { return fmt.Sprint("S", in.statement.Index+1, in.point[1:]) }

// time returns the iteration of each loop around an instance, and its place in each body.
func (in instance) time(s schedule.Schedule) (time []int64) {
	path := s.Path(in.statement.Index)
	iteration := make([]int64, len(path))
	for i, n := range slices.Backward(path[:len(path)-1]) {
		if iteration[i] = whole.FloorDiv(n.Row(in.statement.Index).Dot(in.point), int64(max(n.Tile, 1))); n.Wavefront {
			iteration[i] += iteration[i+1]
		}
	}
	for i, n := range path {
		time, s = append(time, int64(slices.Index(s, n)), iteration[i]), n.Body
	}
	return time
}

// sorted returns all the instances of the nest, in the order of a complete schedule.
func sorted(n *poly.Nest, s schedule.Schedule) (all []instance) {
	for i := range int64(size) {
		for j := range i {
			all = append(all, instance{n.Statements[0], ilp.Form{1, i, j}})
		}
		all = append(all, instance{n.Statements[1], ilp.Form{1, i}})
	}
	slices.SortFunc(all, func(a, b instance) int { return slices.Compare(a.time(s), b.time(s)) })
	return all
}

func keepsDependences(n *poly.Nest, order []instance) bool {
	for i, later := range order {
		for _, earlier := range order[:i] {
			if slices.ContainsFunc(n.Dependences, func(d *poly.Dependence) bool {
				return d.From == later.statement && d.To == earlier.statement && d.Pairs.Contains(slices.Concat(later.point, earlier.point[1:]))
			}) {
				return false
			}
		}
	}
	return true
}

// run returns the instances that some code visits.
func run(code []*scan.Node, point ilp.Form) (visited []instance) {
	// bound returns the first value of a loop for sign 1, and minus its last for -1.
	bound := func(sets []ilp.Set, x int, sign int64) int64 {
		least := int64(math.MaxInt64)
		for _, set := range sets {
			most := int64(math.MinInt64)
			for _, f := range set {
				most = max(most, -whole.FloorDiv(f.Dot(point), sign*f[x]))
			}
			least = min(least, most)
		}
		return least
	}
	for _, n := range code {
		switch {
		case !n.Guards.Contains(point):
		case n.Statement != nil:
			visited = append(visited, instance{n.Statement, slices.Concat(point[:1], point[len(point)-n.Statement.Depth():])})
		default:
			for x := bound(n.Lower, n.Variable, 1); x <= -bound(n.Upper, n.Variable, -1); x++ {
				visited = append(visited, run(n.Body, append(slices.Clip(point), x))...)
			}
		}
	}
	return visited
}

func randomSchedule(t *rapid.T, n *poly.Nest, statements []int, depth int) (s schedule.Schedule) {
	switch {
	case depth == 0:
		for _, statement := range rapid.Permutation(statements).Draw(t, "order") {
			s = append(s, schedule.Leaf(statement))
		}
	case len(statements) > 1 && rapid.IntRange(0, 3).Draw(t, "distribute") == 0:
		for _, statement := range rapid.Permutation(statements).Draw(t, "order") {
			s = append(s, randomSchedule(t, n, []int{statement}, depth)...)
		}
	default:
		loop := &schedule.Node{Body: randomSchedule(t, n, statements, depth-1), Tile: rapid.SampledFrom([]int{0, 0, 2, 3}).Draw(t, "tile")}
		for _, statement := range statements {
			width := 1 + n.Statements[statement].Depth()
			loop.Rows = append(loop.Rows, schedule.Row{Statement: statement, Form: rapid.SliceOfN(rapid.Int64Range(-1, 2), width, width).Draw(t, "row")})
		}
		loop.Wavefront = len(loop.Body) == 1 && loop.Body[0].IsLoop() && rapid.Bool().Draw(t, "wavefront")
		s = schedule.Schedule{loop}
	}
	return s
}

func TestLegalityAndScanningAgainstEnumeration(t *testing.T) {
	n := substitution()
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			solver, s := ilp.NewSolver(budget), n.Complete(randomSchedule(t, n, []int{0, 1}, rapid.IntRange(0, 3).Draw(t, "depth")))
			order := sorted(n, s)
			_, err := n.Check(solver, s)
			_, refused := errors.AsType[*poly.Violation](err)
			require.Equal(t, !keepsDependences(n, order), refused, "%v", err)
			require.NoError(t, solver.Do(func() {
				require.Equal(t, fmt.Sprint(order), fmt.Sprint(run(scan.Loops(solver, n, &poly.Legal{Schedule: s}), ilp.Form{1})))
			}))
		}
	})
}

func TestViolationNamesTwoInstances(t *testing.T) {
	n := substitution()
	_, err := n.Check(ilp.NewSolver(budget), schedule.Schedule{schedule.Leaf(0), schedule.Leaf(1)})
	assert.EqualError(t, err, "it breaks the dependence between x and x: S2(i=0) must run before S1(i=1, j=0)")
}

func TestEveryPointOfTheSpaceIsLegal(t *testing.T) {
	n := substitution()
	all, err := space.New(ilp.NewSolver(budget), n)
	require.NoError(t, err)
	points := [][][]int64{nil}
	for _, dimension := range all.Dimensions {
		var longer [][][]int64
		for row := range dimension.Points(nil) {
			assert.True(t, dimension.Contains(row))
			assert.Equal(t, row, dimension.Nearest(row))
			completed, ok := dimension.Complete(row[:2])
			assert.True(t, ok && dimension.Contains(completed) && slices.Equal(completed[:2], row[:2]))
			for _, point := range points {
				longer = append(longer, append(slices.Clip(point), row))
			}
		}
		points = longer
	}
	assert.Greater(t, len(points), 1)
	for _, point := range points {
		assert.True(t, keepsDependences(n, sorted(n, all.Schedule(point))), "%v", point)
	}
	_, ok := all.Dimensions[0].Complete([]int64{-1})
	assert.False(t, ok, "i cannot run backward")
}
