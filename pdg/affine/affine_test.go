package affine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/pdg/pdgtest"
)

var atoms = []*pdg.Value{{ID: 1}, {ID: 2}, {ID: 3}}

func linear(t *rapid.T) affine.Poly {
	p := affine.Const(rapid.Int64Range(-9, 9).Draw(t, "constant"))
	for _, atom := range atoms {
		p = p.Add(affine.Atom(atom).Scale(rapid.Int64Range(-4, 4).Draw(t, "coefficient")))
	}
	return p
}

func at(p affine.Poly, point ...float64) float64 {
	return p.Estimate(func(atom *pdg.Value) float64 { return point[atom.ID-1] })
}

func TestAlgebra(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, q, r := linear(t), linear(t), linear(t)
		assert.True(t, p.Add(q).Mul(r).Equal(r.Mul(q).Add(p.Mul(r))))
		assert.Empty(t, p.Mul(q).Sub(q.Mul(p)))
		assert.InDelta(t, at(p.Mul(q), at(r, 2, -3, 5), -3, 5), at(p.Mul(q).Substitute(atoms[0], r), 2, -3, 5), 0)
	})
}

func TestSolverNeverDeniesASolution(t *testing.T) {
	const reach = 3
	rapid.Check(t, func(t *rapid.T) {
		facts := rapid.SliceOfN(rapid.Custom(linear), 2, 6).Draw(t, "facts")
		if affine.Feasible(facts) {
			return
		}
		for i := range (2*reach + 1) * (2*reach + 1) * (2*reach + 1) {
			const side = 2*reach + 1
			holds := true
			for _, fact := range facts {
				holds = holds && at(fact, float64(i%side-reach), float64(i/side%side-reach), float64(i/side/side-reach)) >= 0
			}
			require.False(t, holds)
		}
	})
}

func TestSolverUsesIntegers(t *testing.T) {
	odd := affine.Atom(atoms[0]).Scale(2).Sub(affine.Atom(atoms[1]).Scale(4)).Plus(1)
	assert.False(t, affine.Feasible([]affine.Poly{odd, odd.Scale(-1)}))
}

// Whatever the test, a count that is found is that of a run, wrapping included.
func TestTripsAreThoseOfARun(t *testing.T) {
	counted := 0
	for _, test := range []string{"lt", "le", "ltu", "leu", "ne"} {
		for _, operands := range []string{"%next, LIMIT", "LIMIT, %next", "%i, LIMIT"} {
			for _, kind := range []string{"i32", "i64"} {
				for _, loop := range [][3]int{{0, 1, 9}, {3, 2, 10}, {9, -1, 0}, {12, -3, 3}, {5, 1, 2}, {-4, 1, 3}, {1<<31 - 3, 1, -1 << 31}} {
					text := fmt.Sprintf(`func @f() i64 {
  loop {
    %%i = carried %[1]s %[2]d:%[1]s, %%next
    %%n = carried i64 0, %%more
    %%next = add %[1]s %%i, %[3]d:%[1]s
    %%more = add i64 %%n, 1
    %%c = %[4]s bool %[5]s
  } while %%c
  %%r = exit i64 %%more
  return %%r
}`, kind, loop[0], loop[1], test, strings.Replace(operands, "LIMIT", fmt.Sprintf("%d:%s", loop[2], kind), 1))
					m := pdgtest.Parse(t, text)
					f := m.Lookup("f").Func
					trips, ok := affine.New(f).Trips(f.Body.Inner()[0])
					if !ok || trips > 1000 {
						continue
					}
					counted++
					outcome, err := pdgtest.Observe(m, interp.Config{MaxSteps: 1e5}, "f")
					require.NoError(t, err, text)
					assert.EqualValues(t, outcome.Results[0].Bits, trips, text)
				}
			}
		}
	}
	assert.Greater(t, counted, 30)
}
