package modulo

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// A load, a product and a sum that waits for the last one, on units of their own.
func TestBoundsOfAnInnerProduct(t *testing.T) {
	const memory, multiplier, adder = 0, 1, 2
	p := New([]int{1, 1, 1}, [][]Use{{{memory, 1}}, {{memory, 1}}, {{multiplier, 1}}, {{adder, 1}}})
	for _, e := range []Edge{{0, 2, 4, 0}, {1, 2, 4, 0}, {2, 3, 4, 0}, {3, 3, 3, 1}} {
		p.Add(e)
	}
	cycles, pool := p.ResourceBound()
	assert.Equal(t, []int{2, memory, 3}, []int{cycles, pool, p.RecurrenceBound()})
	assert.Equal(t, []int{0, 1, 5, 9}, p.Schedule(3).Times)
}

func randomProblem(t *rapid.T) *Problem {
	pools := rapid.SliceOfN(rapid.IntRange(1, 3), 1, 3).Draw(t, "pools")
	uses := make([][]Use, rapid.IntRange(1, 16).Draw(t, "operations"))
	for i := range uses {
		uses[i] = []Use{{rapid.IntRange(0, len(pools)-1).Draw(t, "pool"), rapid.SampledFrom([]int{1, 1, 1, 5}).Draw(t, "cycles")}}
	}
	p, operation := New(pools, uses), rapid.IntRange(0, len(uses)-1)
	for range rapid.IntRange(0, 2*len(uses)).Draw(t, "edges") {
		e := Edge{operation.Draw(t, "from"), operation.Draw(t, "to"), rapid.IntRange(0, 5).Draw(t, "latency"), 0}
		if e.From >= e.To {
			e.Distance = rapid.IntRange(1, 3).Draw(t, "distance")
		}
		p.Add(e)
	}
	return p
}

func TestSchedulesKeepTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := randomProblem(t)
		interval, _ := p.ResourceBound()
		var s *Schedule
		for interval = max(interval, p.RecurrenceBound()); s == nil; interval++ {
			require.Less(t, interval, 200)
			s = p.Schedule(interval)
		}
		for op := range s.Times {
			s.MoveToward(op, rapid.IntRange(0, 40).Draw(t, "goal"))
		}
		busy := map[[2]int]int{}
		for op, at := range s.Times {
			require.GreaterOrEqual(t, at, 0)
			for _, e := range p.succs[op] {
				require.GreaterOrEqual(t, s.Times[e.To]+e.Distance*s.Interval, at+e.Latency, "%+v", e)
			}
			for u, cycle := p.uses[op][0], 0; cycle < u.Cycles; cycle++ {
				slot := [2]int{u.Pool, (at + cycle) % s.Interval}
				busy[slot]++
				require.LessOrEqual(t, busy[slot], p.pools[u.Pool])
			}
		}
	})
}
