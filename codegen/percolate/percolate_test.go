package percolate_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/codegen/percolate"
	"github.com/weft/weft/codegen/word"
)

// code returns a function f before compaction.
func code(t testing.TB, machine, text string, settings ...string) *word.Func {
	path := filepath.Join(t.TempDir(), "f.c")
	text = "long f(); long (*volatile kept)() = f; int main(void) { return !kept; }\n" + text
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	program := compile(t, machine, weft.File(path), settings...)
	return program.Functions[slices.IndexFunc(program.Functions, func(f *word.Func) bool { return f.Name == "f" })]
}

func graph(t *testing.T, machine, text string, settings ...string) *percolate.Graph {
	g := percolate.New(code(t, machine, text, settings...))
	g.Pad()
	g.Renumber()
	return g
}

// sites returns the operations whose text matches, in order.
func sites(g *percolate.Graph, pattern string) (found []percolate.Site) {
	for _, n := range g.Nodes() {
		for op := range n.All {
			if regexp.MustCompile(pattern).MatchString(op.String()) {
				found = append(found, percolate.Site{Node: n, Op: op})
			}
		}
	}
	return found
}

func causeOf(t *testing.T, err error) percolate.Cause {
	var r *percolate.Refusal
	require.ErrorAs(t, err, &r)
	return r.Cause
}

func TestStorePassesAJumpOnlyByUnification(t *testing.T) {
	g := graph(t, "ideal", `long f(volatile long *p, long c) { if (c) { p[0] = 0; p[1] = c; } else { p[0] = 0; p[2] = p[3]; } return c; }`)
	stores, test := sites(g, `^st.l r0`), sites(g, "^b")[0]
	require.Len(t, stores, 2, spell(g))
	_, err := g.MovePath(stores[0], test.Node)
	assert.Equal(t, percolate.Unsafe, causeOf(t, err))

	before := g.Size().Operations
	_, err = g.Unify(stores[0].Op, test.Node)
	require.NoError(t, err)
	assert.Equal(t, before-1, g.Size().Operations)
	lowered, err := g.LowerOp(sites(g, `^st.l r0`)[0].Op, test.Node)
	require.NoError(t, err)
	assert.Len(t, lowered, 2)
}

func TestLowerJumpUndoesMoveJump(t *testing.T) {
	g := graph(t, "ideal", `long f(volatile long *p, long c, long d) { p[0] = c; p[1] = c; if (d) p[2] = c; return 0; }`)
	stores, test := sites(g, "^st"), sites(g, "^b")[0]
	_, err := g.MovePath(test, stores[1].Node)
	require.NoError(t, err)
	before := g.Size()
	moved, err := g.MoveJump(test.Op, stores[1].Node, stores[0].Node)
	require.NoError(t, err)
	assert.Len(t, g.Sites(stores[1].Op.ID), 2, "each outcome has the second store")
	_, err = g.LowerJump(moved, stores[0].Node)
	require.NoError(t, err)
	assert.Equal(t, before, g.Size())
}

func TestRepeatedTestIsADeadPath(t *testing.T) {
	g := graph(t, "ideal", `long f(volatile long *p, long c, long d) { if (c > 0) { p[0] = 0; if (d > 0) p[1] = 0; } return 0; }`)
	assert.Zero(t, g.EliminateDeadPaths())
	tests := sites(g, "^b")
	_, err := g.Edit(tests[1], tests[0].Op.Instruction)
	require.NoError(t, err)
	assert.Equal(t, 1, g.EliminateDeadPaths())
	assert.NoError(t, g.Verify())
}

func TestOnlyIntegerSumsAreBalanced(t *testing.T) {
	cycles := func(element string) float64 {
		g := graph(t, "ideal", fmt.Sprintf("long f(%s *p) { return p[0] + p[1] + p[2] + p[3] + p[4] + p[5] + p[6] + p[7]; }", element))
		require.NoError(t, g.Balance(g.Entry()))
		g.Refresh()
		return g.Cycles()
	}
	assert.Equal(t, 1.0+3, cycles("long"))
	assert.Equal(t, 1.0+7+1, cycles("double"))
}

func TestMicrostoreBoundsGrowth(t *testing.T) {
	const search = `long f(double *x, long n) { long m = 0; for (long k = 1; k < n; k++) if (x[k] < x[m]) m = k; return m; }`
	var sizes []int
	for _, limit := range []int{40, 150, 600} {
		g := graph(t, "ideal", search, fmt.Sprint("microcode.store_operations=", limit))
		g.Compact(percolate.Options{Unwinding: 768, Trips: 256})
		assert.LessOrEqual(t, g.Size().Operations, limit)
		sizes = append(sizes, g.Size().Operations)
	}
	assert.IsIncreasing(t, sizes)
}

// conditions returns a function with so many statements, which branch and may alias.
func conditions(n int) string {
	var body strings.Builder
	for i := range n {
		fmt.Fprintf(&body, "if (a[%d] > s) { s += b[%d] * 3; b[%d] = s; }\n", i%97, i%89, i%83)
	}
	return "long f(long *a, long *b, long s) { for (long k = 0; k < a[0]; k++) {" + body.String() + "} return s; }"
}

func compacted(f *word.Func) *percolate.Graph {
	g := percolate.New(f)
	g.Compact(percolate.Options{Unwinding: 128, Trips: 32})
	return g
}

// Allocations stand for work, and unlike time they are the same on every run.
func TestWorkAndGrowthAreLinear(t *testing.T) {
	each := func(n int) (work, size float64) {
		f := code(t, "trace28", conditions(n), "microcode.store_words=0")
		work = testing.AllocsPerRun(1, func() { size = float64(compacted(f).Size().Operations) })
		return work / float64(n), size / float64(n)
	}
	work, size := each(100)
	moreWork, moreSize := each(600)
	assert.Less(t, moreWork, 1.3*work)
	assert.Less(t, moreSize, 1.3*size)
}

func BenchmarkCompact(b *testing.B) {
	for _, n := range []int{1000, 8000} {
		f := code(b, "trace28", conditions(n), "microcode.store_words=0")
		b.Run(fmt.Sprint(len(f.Code), "_operations"), func(b *testing.B) {
			for b.Loop() {
				compacted(f)
			}
		})
	}
}
