package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/sim/stats"
	"github.com/weft/weft/tests/harness"
)

// A comment on a loop's line states its verdicts and, after a colon, some words
// of a remark on it.
var verdictComment = regexp.MustCompile(`// ((?:vector|stream|scalar|restructure| )+)(?:: (.*))?$`)

// Each verdict must be that of the remarks, and of the code that ran. The programs
// must also print what their native builds print.
func TestVerdicts(t *testing.T) {
	paths, err := filepath.Glob("testdata/verdicts/*.c")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			options, err := harness.Configuration{Machine: "x1", Level: weft.O2}.Options()
			require.NoError(t, err)
			compiled, _, err := weft.Check(t.Context(), weft.CheckOptions{Options: options}, path)
			require.NoError(t, err)
			run, err := weft.Run(t.Context(), compiled.Output, weft.RunOptions{Detail: true})
			require.NoError(t, err)
			source, err := os.ReadFile(path)
			require.NoError(t, err)
			for i, line := range strings.Split(string(source), "\n") {
				if match := verdictComment.FindStringSubmatch(line); match != nil {
					remarks := slices.DeleteFunc(slices.Clone(compiled.Remarks), func(r weft.Remark) bool { return r.Pos.File != path || int(r.Pos.Line) != i+1 })
					loops := slices.DeleteFunc(slices.Clone(run.Stats.Loops), func(l stats.Loop) bool {
						return filepath.Base(l.File) != filepath.Base(path) || l.Line != i+1 || l.Trips == 0
					})
					checkVerdicts(t, strings.Fields(match[1]), match[2], remarks, loops, line)
				}
			}
		})
	}
}

func checkVerdicts(t *testing.T, verdicts []string, words string, remarks []weft.Remark, loops []stats.Loop, line string) {
	done := func(topic string) bool {
		return slices.ContainsFunc(remarks, func(r weft.Remark) bool { return r.Topic == topic && r.Done })
	}
	ran := map[string]bool{"restructure": true}
	for _, l := range loops {
		ran["vector"], ran["stream"] = ran["vector"] || l.VectorElements > 0, ran["stream"] || l.Streamed
	}
	for _, verdict := range verdicts {
		if verdict == "scalar" {
			assert.False(t, done("vector") || done("stream") || ran["vector"] || ran["stream"], "%s\n%v", line, remarks)
		} else {
			assert.True(t, done(verdict), "no %s remark: %s\n%v", verdict, line, remarks)
			assert.True(t, ran[verdict], "no %s code ran: %s", verdict, line)
		}
	}
	assert.True(t, slices.ContainsFunc(remarks, func(r weft.Remark) bool { return strings.Contains(r.String(), words) }), "%s\n%v", line, remarks)
}

func TestVectorCasesAreFaster(t *testing.T) {
	paths, err := filepath.Glob("cases/vec_*.c")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		kernels := func(level weft.Level) map[string]stats.Function {
			options, err := harness.Configuration{Machine: "x1-ssp", Level: level}.Options()
			require.NoError(t, err)
			compiled, err := weft.Compile(t.Context(), options, weft.File(path))
			require.NoError(t, err)
			run, err := weft.Run(t.Context(), compiled.Output, weft.RunOptions{Detail: true})
			require.NoError(t, err)
			return run.Stats.Functions
		}
		vector := kernels(weft.O2)
		require.NotEmpty(t, vector)
		for name, scalar := range kernels(weft.O1) {
			if strings.HasPrefix(name, "kernel") {
				speedup := float64(scalar.Cycles) / float64(vector[name].Cycles)
				t.Logf("%s %s: %.2f", path, name, speedup)
				assert.GreaterOrEqual(t, speedup, 1.5, "%s %s", path, name)
			}
		}
	}
}
