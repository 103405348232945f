package tests

import (
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/tests/harness"
)

func programs(t *testing.T) []harness.Program {
	all, err := harness.Programs("cases", "corpus/*")
	require.NoError(t, err)
	return all
}

// eachProgram runs a test, in parallel, on every small case and on one in so many
// programs of the corpus. It numbers them.
func eachProgram(t *testing.T, oneIn int, test func(t *testing.T, i int, p harness.Program)) {
	for i, p := range programs(t) {
		if isCase(p) || i%oneIn == 0 {
			t.Run(p.Name(), func(t *testing.T) {
				t.Parallel()
				test(t, i, p)
			})
		}
	}
}

func isCase(p harness.Program) bool { return filepath.Dir(p.Path) == "cases" }

// A small case meets each level on both machines. A program of the corpus meets the
// default, and one of the others in turn. Both meet one variant of the machine, in
// turn; the campaign "tables" tries every one.
func TestPrograms(t *testing.T) {
	var levels []harness.Configuration
	for _, level := range []weft.Level{weft.O2, weft.O1, weft.O0} {
		levels = append(levels, harness.Configuration{Machine: "x1", Level: level}, harness.Configuration{Machine: "x1-ssp", Level: level})
	}
	eachProgram(t, 1, func(t *testing.T, i int, p harness.Program) {
		object, err := p.Object(t.Context(), t.TempDir())
		require.NoError(t, err)
		chosen := []harness.Configuration{harness.Variants[i%len(harness.Variants)]}
		if isCase(p) {
			chosen = append(chosen, levels...)
		} else {
			chosen = append(chosen, levels[0], levels[1+i%len(levels[1:])])
		}
		for _, c := range chosen {
			t.Run(c.String(), func(t *testing.T) { assert.NoError(t, p.Check(t.Context(), c, object)) })
		}
	})
}

// The compiler and the simulator share the primitives, so the expected outputs
// must come from outside both.
func TestExpectedOutputsAreNative(t *testing.T) {
	eachProgram(t, 2, func(t *testing.T, _ int, p harness.Program) {
		executable, err := p.Native(t.Context(), t.TempDir())
		require.NoError(t, err)
		output, err := harness.Command(t.Context(), executable)
		require.NoError(t, err)
		assert.NoError(t, p.Expect(output))
	})
}

// A program meets one clang at one level, in turn. The campaign "stock" tries every
// combination on all of them.
func TestStockIR(t *testing.T) {
	flags := [][]string{{"-O2"}, {"-O0", "-g"}, {"-O3", "-g"}, {"-O1"}}
	eachProgram(t, 5, func(t *testing.T, i int, p harness.Program) {
		clang, flags := harness.Clangs[i%len(harness.Clangs)], flags[i%len(flags)]
		ir, err := p.StockIR(t.Context(), t.TempDir(), clang, flags...)
		require.NoError(t, err)
		assert.NoError(t, p.Check(t.Context(), harness.Configuration{Machine: "x1", Level: weft.O2}, ir), "%s %v", clang, flags)
	})
}

func TestSameBytesOnEveryCompile(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for group := range slices.Chunk(programs(t), 10) { // this test cannot run beside others, so it takes a sample
		p := group[0]
		object, err := p.Object(t.Context(), t.TempDir())
		require.NoError(t, err)
		compile := func(threads int) *weft.Result {
			runtime.GOMAXPROCS(threads)
			result, err := weft.Compile(t.Context(), weft.Options{}, weft.File(object))
			require.NoError(t, err, p.Path)
			return result
		}
		serial, parallel := compile(1), compile(8)
		assert.True(t, string(serial.Output) == string(parallel.Output), "%s compiles to different bytes", p.Path)
		assert.Equal(t, serial.Remarks, parallel.Remarks, p.Path)
	}
}
