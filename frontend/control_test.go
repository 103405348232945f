package frontend_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/frontend"
	"github.com/weft/weft/pdg/interp"
)

// A gotoGraph lists the successors of each block. A block mixes its number into
// a state, which picks the successor. One with none returns, or calls a function
// that does not. Every block also has a way to the last, taken when fuel runs out.
type gotoGraph struct {
	succs  [][]int
	aborts []bool
}

const (
	fuel       = 60
	multiplier = 6364136223846793005
)

func randomGraph(r *rand.Rand) gotoGraph {
	n := 3 + r.IntN(14)
	g := gotoGraph{make([][]int, n), make([]bool, n)}
	for i := range n - 1 {
		for range []int{0, 1, 1, 2, 2, 2, 2, 3, 5}[r.IntN(9)] {
			next := i + 1 + r.IntN(min(3, n-1-i))
			if r.IntN(4) == 0 {
				next = 1 + r.IntN(n-1)
			}
			g.succs[i] = append(g.succs[i], next)
		}
		g.aborts[i] = r.IntN(3) > 0
	}
	g.aborts[n-1] = r.IntN(4) == 0
	return g
}

// checksFuel reports whether block i may jump backward.
func (g gotoGraph) checksFuel(i int) bool {
	return slices.ContainsFunc(g.succs[i], func(next int) bool { return next <= i })
}

func (g gotoGraph) run(state uint64) (result uint64, aborted bool) {
	for i, steps := 0, 1; ; steps++ {
		state = state*multiplier + uint64(i)
		switch succs := g.succs[i]; {
		case len(succs) == 0:
			return state, g.aborts[i]
		case g.checksFuel(i) && steps > fuel:
			i = len(g.succs) - 1
		default:
			i = succs[state>>40%uint64(len(succs))]
		}
	}
}

func (g gotoGraph) ir() string {
	last := len(g.succs) - 1
	preds := make([][]int, len(g.succs))
	for i, succs := range g.succs {
		if g.checksFuel(i) {
			succs = append(slices.Clone(succs), last)
		}
		for _, next := range succs {
			preds[next] = append(preds[next], i)
		}
	}
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	line("declare i64 @__weft_service(i64, i64, i64, i64, i64, i64)\ndefine i64 @f(i64 %%seed) {")
	for i, succs := range g.succs {
		line("b%d:", i)
		for _, v := range []struct{ name, first string }{{"s", "%seed"}, {"n", "0"}} {
			var incoming []string
			for _, pred := range preds[i] {
				incoming = append(incoming, fmt.Sprintf("[%%%s%d, %%b%d]", v.name, pred, pred))
			}
			if incoming == nil {
				line("%%%sin%d = add i64 %s, 0", v.name, i, v.first)
			} else {
				line("%%%sin%d = phi i64 %s", v.name, i, strings.Join(incoming, ", "))
			}
		}
		line("%%m%[1]d = mul i64 %%sin%[1]d, %[2]d\n%%s%[1]d = add i64 %%m%[1]d, %[1]d\n%%n%[1]d = add i64 %%nin%[1]d, 1", i, multiplier)
		switch {
		case len(succs) > 0:
			line("%%h%[1]d = lshr i64 %%s%[1]d, 40\n%%k%[1]d = urem i64 %%h%[1]d, %[2]d", i, len(succs))
			line("%%o%[1]d = icmp ugt i64 %%n%[1]d, %[2]d\n%%x%[1]d = and i1 %%o%[1]d, %[3]t", i, fuel, g.checksFuel(i))
			line("%%c%[1]d = select i1 %%x%[1]d, i64 -1, i64 %%k%[1]d\nswitch i64 %%c%[1]d, label %%b%[2]d [", i, succs[0])
			for arm, next := range succs[1:] {
				line("i64 %d, label %%b%d", arm+1, next)
			}
			if g.checksFuel(i) {
				line("i64 -1, label %%b%d", last)
			}
			line("]")
		case g.aborts[i]:
			line("%%e%[1]d = call i64 @__weft_service(i64 %%s%[1]d, i64 0, i64 0, i64 0, i64 0, i64 0) noreturn\nunreachable", i)
		default:
			line("ret i64 %%s%d", i)
		}
	}
	line("}")
	return text.String()
}

func TestRandomGotoGraphs(t *testing.T) {
	stop := func(_ *interp.Process, state uint64, _ [5]uint64) (uint64, error) { return 0, exitStatus(state) }
	for seed := range uint64(1500) {
		r := rand.New(rand.NewPCG(seed, 1))
		g := randomGraph(r)
		m, err := lower(frontend.Options{Roots: []string{"f"}}, g.ir())
		require.NoError(t, err, g.ir())
		for trial := range 8 {
			state := r.Uint64()
			results, err := interp.Load(m, interp.Config{Service: stop, Flow: trial%2 == 1, MaxSteps: maxSteps}).Call(m.Lookup("f").Func, state)
			if want, aborted := g.run(state); aborted {
				require.ErrorIs(t, err, exitStatus(want), "seed %d", seed)
			} else {
				require.NoError(t, err, "seed %d", seed)
				require.Equal(t, []interp.Word{{Bits: want}}, results, "seed %d", seed)
			}
		}
	}
}
