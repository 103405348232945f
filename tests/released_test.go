package tests

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/tests/harness"
)

// Each folder of testdata/released holds what one release wrote. None is ever rewritten.
func TestFilesOfEarlierReleases(t *testing.T) {
	releases, _ := filepath.Glob("testdata/released/*")
	require.NotEmpty(t, releases)
	for _, folder := range releases {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			p, err := harness.Programs(folder)
			require.NoError(t, err)
			machine, err := weft.OpenMachine(filepath.Join(folder, "table.toml"))
			require.NoError(t, err)

			// Assembly and objects carry their machine, and objects their flags.
			for input, options := range map[string]weft.Options{"program.c": {Machine: machine}, "program.s": {}, "program.o": {}} {
				run, err := harness.Simulate(t.Context(), options, weft.RunOptions{Validate: true, Detail: true}, filepath.Join(folder, input))
				require.NoError(t, err, input)
				assert.NoError(t, p[0].Expect(run.Output), input)
				assertWhole(t, run.Stats, input)
			}

			executable, err := os.ReadFile(filepath.Join(folder, "program.elf"))
			require.NoError(t, err)
			var output strings.Builder
			run, err := weft.Run(t.Context(), executable, weft.RunOptions{Config: weft.Environment{Stdout: &output}, Validate: true, Detail: true})
			require.NoError(t, err)
			assert.NoError(t, p[0].Expect(output.String()))
			assertWhole(t, run.Stats, "program.elf")
			assert.NoError(t, weft.Disassemble(io.Discard, executable))
		})
	}
}

// assertWhole checks that a run knows its machine, its symbols and its loops.
func assertWhole(t *testing.T, stats *weft.Stats, input string) {
	assert.Equal(t, "released", stats.Machine, input)
	assert.Positive(t, stats.Functions["kernel"].VectorElements, input)
	var lines []int
	for _, l := range stats.Loops {
		if filepath.Base(l.File) == "program.c" {
			lines = append(lines, l.Line)
		}
	}
	assert.Contains(t, lines, 17, input)
}
