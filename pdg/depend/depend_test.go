package depend_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/depend"
	"github.com/weft/weft/pdg/pdgtest"
)

// A subscript is (row + n*N + Pad)*(i*I + R) + j*J + C, in words, where row and n are parameters.
type subscript struct{ I, R, J, C, N, Pad int64 }

func (s subscript) at(row, n, i, j int64) int64 { return (row+n*s.N+s.Pad)*(i*s.I+s.R) + j*s.J + s.C }

func (s subscript) text(name string) string {
	return fmt.Sprintf(`
      %%%[1]s1 = mul i64 %%i, %[2]d
      %%%[1]s2 = add i64 %%%[1]s1, %[3]d
      %%%[1]sn = mul i64 %%n, %[6]d
      %%%[1]sp = add i64 %%%[1]sn, %[7]d
      %%%[1]sw = add i64 %%%[1]sp, %%row
      %%%[1]s3 = mul i64 %%%[1]s2, %%%[1]sw
      %%%[1]s4 = mul i64 %%j, %[4]d
      %%%[1]s5 = add i64 %%%[1]s4, %[5]d
      %%%[1]s6 = add i64 %%%[1]s3, %%%[1]s5
      %%%[1]s7 = mul i64 %%%[1]s6, 8
      %%%[1]s = offset i64 %%a, %%%[1]s7`, name, s.I, s.R, s.J, s.C, s.N, s.Pad)
}

const rows = 4

// nest returns: for i < rows, for j < n: a[to] = a[from].
func nest(t testing.TB, from, to subscript) (f *pdg.Func, outer *pdg.Loop, load, store *pdg.Value) {
	f = pdgtest.Parse(t, fmt.Sprintf(`func @f(%%a i64, %%row i64, %%n i64) {
  %%entered = lt bool 0, %%n
  loop if %%entered {
    %%i = carried i64 0, %%inext
    loop {
      %%j = carried i64 0, %%jnext%s%s
      %%x = load i64 %%from
      store %%to, %%x
      %%jnext = add i64 %%j, 1 [nsw]
      %%c = lt bool %%jnext, %%n
    } while %%c
    %%inext = add i64 %%i, 1 [nsw]
    %%d = lt bool %%inext, %d
  } while %%d
  return
}`, from.text("from"), to.text("to"), rows)).Lookup("f").Func
	outer = f.Body.Inner()[0]
	refs, _ := depend.References(outer)
	return f, outer, refs[0], refs[1]
}

// Where the conditions of an answer hold, enumeration must agree with it.
func TestNoDependenceIsMissed(t *testing.T) {
	subscripts := rapid.Custom(func(t *rapid.T) subscript {
		small := rapid.Int64Range(-2, 2)
		extra := rapid.SampledFrom([]int64{0, 0, 0, 1, 2, -1})
		return subscript{small.Draw(t, "I"), small.Draw(t, "R"), small.Draw(t, "J"), small.Draw(t, "C"), extra.Draw(t, "N"), extra.Draw(t, "Pad")}
	})
	rapid.Check(t, func(r *rapid.T) {
		from, to := subscripts.Draw(r, "from"), subscripts.Draw(r, "to")
		if rapid.Bool().Draw(r, "in step") {
			to.I, to.J = from.I, from.J
		}
		if rapid.Bool().Draw(r, "one shape") {
			to.N, to.Pad = from.N, from.Pad
		}
		f, outer, load, store := nest(t, from, to)
		inner := rapid.Bool().Draw(r, "inner")
		q := depend.Query{From: load, To: store, Loop: outer, Assume: true, Same: rapid.Bool().Draw(r, "same")}
		if inner {
			q.Loop = load.In
		}
		meets, provided := depend.New(f, alias.New(f)).Meets(q)
		for k := int64(0); k < 15*5*rows && !meets; k++ {
			row, n, i := k%15-7, k/15%5+1, k/75
			value := map[*pdg.Value]float64{f.Params[1]: float64(row), f.Params[2]: float64(n), outer.Item: float64(i)}
			for m := range n * n * rows {
				j, j2, i2 := m%n, m/n%n, m/n/n
				value[load.In.Item] = float64(j)
				asked := !inner && (i2 > i && !q.Same || i2 == i && q.Same) || inner && i2 == i &&
					(j2 > j && !q.Same || j2 == j && q.Same)
				require.False(r, asked && from.at(row, n, i, j) == to.at(row, n, i2, j2) && hold(provided, value), "row %d, n %d: (%d,%d) and (%d,%d)", row, n, i, j, i2, j2)
			}
		}
	})
}

func hold(conditions []depend.Condition, value map[*pdg.Value]float64) bool {
	return !slices.ContainsFunc(conditions, func(c depend.Condition) bool {
		return !slices.ContainsFunc(c, func(p affine.Poly) bool {
			return p.Estimate(func(atom *pdg.Value) float64 { return value[atom] }) >= 0
		})
	})
}

func TestRowsAreApartIfLongEnough(t *testing.T) {
	element := subscript{I: 1, J: 1}
	f, outer, load, store := nest(t, element, element)
	q := depend.Query{From: store, To: load, Loop: outer}
	meets, _ := depend.New(f, alias.New(f)).Meets(q)
	assert.True(t, meets)

	q.Assume = true
	meets, provided := depend.New(f, alias.New(f)).Meets(q)
	assert.False(t, meets)
	assert.True(t, hold(provided, map[*pdg.Value]float64{f.Params[1]: 10, f.Params[2]: 10}))
	assert.False(t, hold(provided, map[*pdg.Value]float64{f.Params[1]: 9, f.Params[2]: 10}))
}

func TestRowLengthThatIsASum(t *testing.T) {
	element := subscript{I: 1, J: 1, N: 1, Pad: 2}
	f, outer, load, store := nest(t, element, element)
	meets, provided := depend.New(f, alias.New(f)).Meets(depend.Query{From: store, To: load, Loop: outer, Assume: true})
	assert.False(t, meets)
	assert.True(t, hold(provided, map[*pdg.Value]float64{f.Params[1]: -2, f.Params[2]: 10}))
	assert.False(t, hold(provided, map[*pdg.Value]float64{f.Params[1]: -3, f.Params[2]: 10}))
}

func TestDistance(t *testing.T) {
	f, _, load, store := nest(t, subscript{J: 1}, subscript{J: 1, C: 12})
	assert.Equal(t, 12, depend.New(f, alias.New(f)).Distance(load.In, depend.Dependence{From: store, To: load}, 64))
}
