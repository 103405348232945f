package audit

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/report"
	"github.com/weft/weft/sim/stats"
)

// A slice of what go run ./tests/campaign verdicts checks.
func TestVerdictsAgree(t *testing.T) {
	for _, c := range []struct {
		path, machine string
		level         weft.Level
	}{
		{"../testdata/verdicts/cycles.c", "x1", weft.O2},
		{"../testdata/verdicts/memory.c", "x1", weft.O2},
		{"../testdata/verdicts/nests.c", "x1", weft.O3},
		{"../corpus/language/coroutines.c", "x1", weft.O0},
		{"../corpus/linear/gaussj.F", "cedar", weft.O2},
		{"../corpus/fortran/ocean.F", "fx8", weft.O1},
		{"../corpus/microcode/sort.c", "trace28", weft.O2},
	} {
		t.Run(c.path, func(t *testing.T) {
			t.Parallel()
			machine, err := weft.OpenMachine(c.machine)
			require.NoError(t, err)
			tally, err := Program(t.Context(), weft.Options{Machine: machine, Level: c.level}, c.path)
			require.NoError(t, err)
			assert.Positive(t, tally.Ran)
		})
	}
}

func TestFalseVerdictsAreCaught(t *testing.T) {
	vector, scalar := counted{stats.Loop{Vector: true, VectorElements: 64}, true}, counted{stats.Loop{}, true}
	for _, c := range []struct {
		outcome report.Outcome
		marks   string
		ran     counted
	}{{report.Scalar, "", vector}, {report.Vectorized, "V", scalar}, {report.Deleted, "D", scalar}} {
		assert.NotEmpty(t, contradiction(&report.Loop{Outcome: c.outcome, Marks: c.marks, Run: &report.LoopRun{}}, []counted{c.ran}), c.outcome)
	}
}

func TestKeywordsAreCounted(t *testing.T) {
	const expanded = "# 7 \"a.c\"\ndo { f(\"for\"); } while (0);\ndo x++;\nwhile (x < 9);\nwhile (y) for (;;) {}\n"
	assert.Equal(t, map[report.Place]int{{File: "a.c", Line: 8}: 1, {File: "a.c", Line: 10}: 2}, cKeywords(expanded))
}
