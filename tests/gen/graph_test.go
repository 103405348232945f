package gen_test

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/frontend"
	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/tests/gen"
)

var (
	graphCount = flag.Int("graphs", 50, "number of random goto graphs")
	firstSeed  = flag.Int("seed", 1, "first seed")
)

// maxBranchRatio bounds the branches executed, over those that the input would.
const maxBranchRatio = 1.05

var (
	inputs = []int64{1, -2, 0x123456789, 77}
	levels = []weft.Level{weft.O0, weft.O1, weft.O2}
)

func graphName(i int) string { return fmt.Sprint("graph", i) }

// graphProgram returns a module that prints the result of each graph on each
// input, with that output and the branches that the graphs take to compute it.
func graphProgram(graphs []gen.Graph) (m *ir.Module, output string, branches int) {
	m = ir.NewModule()
	printf := m.NewFunc("printf", types.I32, ir.NewParam("", types.I8Ptr))
	printf.Sig.Variadic = true
	format := constant.NewBitCast(m.NewGlobalDef("format", constant.NewCharArrayFromString("%lx\n\x00")), types.I8Ptr)
	main := m.NewFunc("main", types.I32).NewBlock("")
	for i, g := range graphs {
		f := g.Define(m, graphName(i))
		for _, input := range inputs {
			main.NewCall(printf, format, main.NewCall(f, constant.NewInt(types.I64, input)))
			result, taken := g.Run(uint64(input))
			output, branches = output+fmt.Sprintf("%x\n", result), branches+taken
		}
	}
	main.NewRet(constant.NewInt(types.I32, 0))
	return m, output, branches
}

func interpret(t *testing.T, m *ir.Module, graphs int) (output string) {
	var roots []string
	for i := range graphs {
		roots = append(roots, graphName(i))
	}
	lowered, err := frontend.Lower([]*frontend.Input{{Module: llvmtext.Wrap("graphs", m)}}, frontend.Options{Roots: roots, Processors: 1})
	require.NoError(t, err)
	process := interp.Load(lowered, interp.Config{})
	for _, name := range roots {
		for _, input := range inputs {
			results, err := process.Call(lowered.Lookup(name).Func, uint64(input))
			require.NoError(t, err)
			output += fmt.Sprintf("%x\n", results[0].Bits)
		}
	}
	return output
}

var isGraph = regexp.MustCompile(`^graph\d`).MatchString

// markBranches returns the executable with a line table that puts on line 2 each
// conditional branch and indexed jump, and all else on line 1. The simulator's
// statistics by line then count them.
func markBranches(t *testing.T, executable []byte) []byte {
	e, err := exe.Load(executable)
	require.NoError(t, err)
	var lines []exe.Line
	for text, at := e.Text(), 0; at < len(text.Bytes); at += e.Machine.WordBytes() {
		pos := isa.Pos{File: "branches", Line: 1}
		if in, ok := e.Machine.Decode(text.Bytes[at:]); ok {
			if op := in.Row.Meaning.Op; op == isa.Branch || op == isa.Jump && in.Row.Immediate == isa.None {
				pos.Line = 2
			}
		}
		lines = append(lines, exe.Line{Address: text.Address + uint64(at), Pos: pos})
	}
	e.Lines = func() ([]exe.Line, error) { return lines, nil }
	return e.Bytes()
}

func simulate(t *testing.T, m *ir.Module, level weft.Level) (output string, branches int) {
	compiled, err := weft.Compile(t.Context(), weft.Options{Level: level, Debug: weft.Debug{Verify: true}}, weft.Module("graphs", m))
	require.NoError(t, err)
	var stdout strings.Builder
	options := weft.RunOptions{Config: weft.Environment{Stdout: &stdout}, Validate: true, Detail: true, MaxCycles: 1e9}
	run, err := weft.Run(t.Context(), markBranches(t, compiled.Output), options)
	require.NoError(t, err)
	for _, line := range run.Stats.Lines {
		if line.Line == 2 && isGraph(line.Function) {
			branches += int(line.Instructions)
		}
	}
	return stdout.String(), branches
}

// branchRatios checks that the interpreter and the simulator agree with the
// graphs, and returns for each level the branches executed over the input's.
func branchRatios(t *testing.T, graphs []gen.Graph) []float64 {
	const graphsInProgram = 25
	ratios, total := make([]float64, len(levels)), 0
	for batch := range slices.Chunk(graphs, graphsInProgram) {
		m, want, branches := graphProgram(batch)
		total += branches
		require.Equal(t, want, interpret(t, m, len(batch)), "interpreted: %v", batch)
		for i, level := range levels {
			got, executed := simulate(t, m, level)
			require.Equal(t, want, got, "at %v: %v", level, batch)
			require.Positive(t, executed)
			ratios[i] += float64(executed)
		}
	}
	for i := range ratios {
		ratios[i] /= float64(total)
	}
	t.Logf("%d graphs; branches over the input's at %v: %.3f", len(graphs), levels, ratios)
	return ratios
}

func randomGraphs(reducible bool) (graphs []gen.Graph) {
	for i := range *graphCount / 2 {
		graphs = append(graphs, gen.RandomGraph(*firstSeed+i, reducible))
	}
	return graphs
}

func TestGraphs(t *testing.T) {
	t.Run("irreducible", func(t *testing.T) { branchRatios(t, randomGraphs(false)) })
	t.Run("reducible", func(t *testing.T) {
		assert.LessOrEqual(t, slices.Max(branchRatios(t, randomGraphs(true))), maxBranchRatio)
	})
	t.Run("interpreter", func(t *testing.T) {
		assert.LessOrEqual(t, slices.Max(branchRatios(t, []gen.Graph{gen.Interpreter(100)})), maxBranchRatio)
	})
}
