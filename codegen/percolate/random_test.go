package percolate_test

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/codegen/percolate"
	"github.com/weft/weft/isa"
)

var (
	sequences   = flag.Int("sequences", 600, "random sequences of transformations in each test")
	seed        = flag.Uint64("seed", 1, "of the first sequence")
	machineList = flag.String("machines", "ideal,trace28,fps264", "that share the sequences")
)

func compile(t testing.TB, machine string, input weft.Input, settings ...string) *weft.Microprogram {
	m, err := weft.OpenMachine(machine, settings...)
	require.NoError(t, err)
	program, err := weft.CompileMicroprogram(t.Context(), weft.Options{Machine: m, Level: weft.O2}, false, input)
	require.NoError(t, err)
	return program
}

func open(program *weft.Microprogram, i int) *percolate.Graph {
	g := percolate.New(program.Functions[i])
	g.Pad()
	g.Renumber()
	return g
}

// run validates the program with the code of some graphs, as they are laid out: no
// idle word is added for them.
func run(t testing.TB, program *weft.Microprogram, graphs ...*percolate.Graph) (string, error) {
	var functions []*isa.Function
	for _, g := range graphs {
		f, _ := g.Function()
		functions = append(functions, f)
	}
	executable, err := program.Link(functions...)
	require.NoError(t, err)
	var output strings.Builder
	_, err = weft.Run(t.Context(), executable, weft.RunOptions{Config: weft.Environment{Stdout: &output}, Validate: true, MaxCycles: 1e7})
	return output.String(), err
}

func spell(g *percolate.Graph) string {
	var b strings.Builder
	for _, n := range g.Nodes() {
		fmt.Fprintf(&b, "%v:", n)
		for op := range n.All {
			fmt.Fprintf(&b, " o%d %v |", op.ID, op)
		}
		for _, e := range n.Out {
			fmt.Fprintf(&b, " -> %v", e.To)
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// A choice is the operands of a random transformation. Op and above may be nil.
type choice struct {
	*rand.Rand
	g           *percolate.Graph
	nodes       []*percolate.Node
	node, above *percolate.Node
	op          *percolate.Op
}

func pick[T any](r *rand.Rand, list []T) (x T) {
	if len(list) > 0 {
		x = list[r.IntN(len(list))]
	}
	return x
}

func choose(r *rand.Rand, g *percolate.Graph, near *percolate.Node) choice {
	c := choice{Rand: r, g: g, nodes: g.Nodes()}
	if c.node = pick(r, c.nodes); slices.Contains(c.nodes, near) && r.IntN(3) > 0 { // so that changes pile up
		c.node = c.nodes[min(max(near.Order()+r.IntN(4)-2, 0), len(c.nodes)-1)]
	}
	c.op, c.above = pick(r, slices.Collect(c.node.All)), pick(r, c.node.In).From
	return c
}

func (c choice) site() percolate.Site { return percolate.Site{Node: c.node, Op: c.op} }

var errUnfit = errors.New("the choice does not suit the transformation")

func errorOf[T any](_ T, err error) error { return err }

type transformation func(c choice) error

func onOp(apply transformation) transformation {
	return func(c choice) error {
		if c.op == nil || c.above.ID < 0 {
			return errUnfit
		}
		return apply(c)
	}
}

var core = map[string]transformation{
	"move-op":    onOp(func(c choice) error { return errorOf(c.g.MoveOp(c.op, c.node, c.above)) }),
	"move-cj":    onOp(func(c choice) error { return errorOf(c.g.MoveJump(c.op, c.node, c.above)) }),
	"unify":      onOp(func(c choice) error { return errorOf(c.g.Unify(c.op, c.above)) }),
	"delete":     func(c choice) error { return c.g.Delete(c.node) },
	"lower-op":   onOp(func(c choice) error { return errorOf(c.g.LowerOp(c.op, c.node)) }),
	"lower-jump": onOp(func(c choice) error { return errorOf(c.g.LowerJump(c.op, c.node)) }),
	"insert": func(c choice) error {
		if len(c.node.Out) == 0 || c.IntN(8) > 0 {
			return errUnfit
		}
		return errorOf(c.g.Insert(pick(c.Rand, c.node.Out)))
	},
}

// seldom keeps a transformation of the whole graph from drowning the others.
func seldom(apply func(c choice)) transformation {
	return func(c choice) error {
		if c.IntN(8) > 0 {
			return errUnfit
		}
		apply(c)
		return nil
	}
}

var higher = map[string]transformation{
	"move-path": onOp(func(c choice) error {
		at, err := c.g.MovePath(c.site(), c.nodes[min(max(c.node.Order()+c.IntN(16)-12, 0), len(c.nodes)-1)])
		if at.Node != c.node {
			return nil
		}
		return err
	}),
	"migrate":        onOp(func(c choice) error { _, _ = c.g.Migrate(c.op.ID); return nil }),
	"rename":         onOp(func(c choice) error { return errorOf(c.g.Rename(c.site())) }),
	"unwind":         func(c choice) error { return c.g.Unwind(c.node, 2) },
	"break":          func(c choice) error { return c.g.BreakCycle(c.node) },
	"balance":        func(c choice) error { return c.g.Balance(c.node) },
	"compact-path":   func(c choice) error { return c.g.CompactPath(c.node) },
	"compact-chosen": func(c choice) error { return c.g.CompactPath(c.node, pick(c.Rand, c.nodes)) },
	"compact-blocks": seldom(func(c choice) { c.g.CompactBlocks() }),
	"compact":        seldom(func(c choice) { c.g.Compact(percolate.Options{Unwinding: 64, Trips: 64}) }),
	"dead-paths":     seldom(func(c choice) { c.g.EliminateDeadPaths() }),
	"dead-code":      seldom(func(c choice) { c.g.RemoveDead() }),
	"guard": onOp(func(c choice) error {
		earlier := c.nodes[max(c.node.Order()-2-c.IntN(6), 0)]
		if len(earlier.Ops) == 0 {
			return errUnfit
		}
		x := percolate.Site{Node: earlier, Op: pick(c.Rand, earlier.Ops)}
		fast, err := c.g.Guard(x, c.site())
		if err == nil {
			_, _ = c.g.MovePath(fast, earlier)
			_ = c.g.CompactPath(earlier)
		}
		return err
	}),
}

// transform makes up to so many changes, and returns their names. A refusal must change nothing.
func transform(t *testing.T, r *rand.Rand, g *percolate.Graph, set map[string]transformation, changes int) (made []string) {
	const maxWords = 300
	names := slices.Sorted(maps.Keys(set))
	var near *percolate.Node
	for try := 0; try < 20*changes && len(made) < changes && g.Size().Words < maxWords; try++ {
		c, name, before := choose(r, g, near), pick(r, names), ""
		if try%16 == 0 {
			before = spell(g)
		}
		err := set[name](c)
		if err == nil {
			made, near = append(made, name), c.node
			if err := g.Verify(); err != nil {
				require.NoError(t, err, "after %v\n%s", made, spell(g))
			}
		} else if err != errUnfit && before != "" {
			require.ErrorAs(t, err, new(*percolate.Refusal))
			require.Equal(t, before, spell(g), "%s: %v", name, err)
		}
	}
	return made
}

// testSequences gives each kernel a sequence of its own in each run of the program.
func testSequences(t *testing.T, set map[string]transformation, changes int) {
	want, err := os.ReadFile("testdata/kernels.out")
	require.NoError(t, err)
	counts, next := map[string]int{}, *seed
	machines := strings.Split(*machineList, ",")
	for i, machine := range machines {
		program := compile(t, machine, weft.Files("testdata/kernels.c")[0])
		for next < *seed+uint64(*sequences*(i+1)/len(machines)) {
			var graphs []*percolate.Graph
			var made [][]string
			for k, f := range program.Functions {
				if f.Name != "main" && f.Name != "count" {
					g, r := open(program, k), rand.New(rand.NewPCG(next, 0))
					graphs, made, next = append(graphs, g), append(made, transform(t, r, g, set, 1+r.IntN(changes))), next+1
				}
			}
			for _, name := range slices.Concat(made...) {
				counts[name]++
			}
			if got, err := run(t, program, graphs...); err == nil && got == string(want) {
				continue
			}
			for k, g := range graphs {
				got, err := run(t, program, g)
				require.True(t, err == nil && got == string(want), "%s, sequence %d: %v\n%v\n%s", machine, next-uint64(len(graphs)-k), err, made[k], spell(g))
			}
			t.Fatal("the kernels are right one at a time, but not together")
		}
	}
	t.Logf("%d sequences made %v", next-*seed, counts)
	for name := range set {
		assert.Positive(t, counts[name], name)
	}
}

func TestRandomCoreSequences(t *testing.T) { testSequences(t, core, 120) }

func TestRandomSequencesOfAllLayers(t *testing.T) {
	all := maps.Clone(core)
	maps.Copy(all, higher)
	testSequences(t, all, 16)
}
