package ilp_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/weft/weft/opt/poly/ilp"
)

const (
	variables = 3
	reach     = 4 // of the box that holds every random set
	budget    = 10_000_000
)

func form(t *rapid.T, steepest int64) ilp.Form {
	f := ilp.Form{rapid.Int64Range(-8, 12).Draw(t, "constant")}
	return append(f, rapid.SliceOfN(rapid.Int64Range(-steepest, steepest), variables, variables).Draw(t, "coefficients")...)
}

func set(t *rapid.T, steepest int64) (s ilp.Set) {
	for x := 1; x <= variables; x++ {
		s = append(s, ilp.Var(x).Plus(reach), ilp.Const(reach).Sub(ilp.Var(x)))
	}
	for range rapid.IntRange(0, 4).Draw(t, "constraints") {
		if f := form(t, steepest); rapid.IntRange(0, 4).Draw(t, "kind") == 0 {
			s = append(s, ilp.Zero(f)...)
		} else {
			s = append(s, f)
		}
	}
	return s
}

// points enumerates a set in lexicographic order, a little beyond the box.
func points(s ilp.Set) (all []ilp.Form) {
	for x := int64(-reach - 1); x <= reach+1; x++ {
		for y := int64(-reach - 1); y <= reach+1; y++ {
			for z := int64(-reach - 1); z <= reach+1; z++ {
				if point := (ilp.Form{1, x, y, z}); s.Contains(point) {
					all = append(all, point)
				}
			}
		}
	}
	return all
}

func check(t *testing.T, property func(*rapid.T, *ilp.Solver)) {
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			solver := ilp.NewSolver(budget)
			require.NoError(t, solver.Do(func() { property(t, solver) }))
		}
	})
}

func TestLeastPoint(t *testing.T) {
	check(t, func(t *rapid.T, solver *ilp.Solver) {
		s := set(t, 5)
		all := points(s)
		least, found := solver.Tableau(s[:len(s)/2], variables).With(s[len(s)/2:]...).Least()
		if require.Equal(t, len(all) > 0, found); found {
			require.Equal(t, all[0], least)
			require.False(t, solver.Empty(s))
		}
	})
}

func TestSimplifyKeepsThePointsAndNoNeedlessConstraint(t *testing.T) {
	check(t, func(t *rapid.T, solver *ilp.Solver) {
		s := set(t, 2)
		simple := solver.Simplify(s, nil)
		require.Equal(t, points(s), points(simple))
		for i, f := range simple {
			require.True(t, solver.Empty(s) || !solver.Tableau(slices.Concat(simple[:i], simple[i+1:]), variables).Implies(f))
		}
	})
}

func TestProjection(t *testing.T) {
	check(t, func(t *rapid.T, solver *ilp.Solver) {
		steepest := rapid.Int64Range(1, 3).Draw(t, "steepest")
		s := set(t, steepest)
		shadows := map[[2]int64]bool{}
		for _, point := range points(s) {
			shadows[[2]int64(point[1:3])] = true
		}
		found := map[[2]int64]bool{}
		for _, point := range points(solver.Project(s, variables)) {
			found[[2]int64(point[1:3])] = true
		}
		for shadow := range shadows {
			require.True(t, found[shadow])
		}
		if steepest == 1 {
			require.Len(t, found, len(shadows))
		}
	})
}

func TestGenerators(t *testing.T) {
	check(t, func(t *rapid.T, solver *ilp.Solver) {
		s, f := set(t, 3)[rapid.IntRange(0, 2*variables).Draw(t, "sides left out"):], form(t, 2)
		generators := solver.Generators(s, variables)
		for _, g := range generators {
			require.True(t, s.Contains(g))
		}
		if !slices.ContainsFunc(generators, func(g ilp.Form) bool { return f.Dot(g) < 0 }) {
			for _, point := range points(s) {
				require.GreaterOrEqual(t, f.Dot(point), int64(0))
			}
		}
	})
}

func TestUnboundedSets(t *testing.T) {
	solver := ilp.NewSolver(budget)
	require.NoError(t, solver.Do(func() {
		_, found := solver.Tableau(ilp.Set{{5, -1}}, 1).Least()
		assert.False(t, found, "x <= 5 has no least point")
		assert.False(t, solver.Empty(ilp.Set{{5, -1}}))
		assert.True(t, solver.Empty(slices.Concat(ilp.Zero(ilp.Form{0, 1, -2}), ilp.Zero(ilp.Form{-1, 1, 0, -2}))), "x is even and odd")
	}))
}

func TestFailures(t *testing.T) {
	assert.ErrorIs(t, ilp.NewSolver(budget).Do(func() { ilp.Form{math.MaxInt64}.Plus(1) }), ilp.ErrOverflow)
	assert.ErrorIs(t, ilp.NewSolver(budget).Do(func() { ilp.Form{0, 1 << 32}.Scale(-1 << 31) }), ilp.ErrOverflow)
	tight := ilp.NewSolver(5)
	assert.ErrorIs(t, tight.Do(func() { tight.Empty(ilp.Set{{-1, 1, 1}, {-1, 1, -1}, {9, -1}}) }), ilp.ErrBudget)
	assert.Panics(t, func() { _ = tight.Do(func() { panic("not the solver's") }) })
}
