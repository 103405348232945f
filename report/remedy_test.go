package report_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/report"
)

var remedyComment = regexp.MustCompile(`// (vector|stream) remedy: (.*?)(?: // mended)?$`)

func TestRemediesWork(t *testing.T) {
	for path, mending := range map[string]string{
		"testdata/remedies.c": "-DMENDED", "testdata/remedies.F90": "-DMENDED", "testdata/remedies_fast.c": "-ffast-math",
	} {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			options := report.Options{}
			before := explain(t, options, path)
			options.ClangFlags = []string{mending}
			after := explain(t, options, path)
			lines := linesOf(t, path)
			require.True(t, slices.ContainsFunc(lines, remedyComment.MatchString))
			for i, line := range lines {
				if match := remedyComment.FindStringSubmatch(line); match != nil {
					mended := i + slices.IndexFunc(lines[i:], func(line string) bool { return strings.HasSuffix(line, "// mended") })
					checkRemedy(t, match[1], match[2], loopAt(t, before, i+1), loopAt(t, after, mended+1))
				}
			}
		})
	}
}

func checkRemedy(t *testing.T, lacked, words string, before, after *report.Loop) {
	var remedies []string
	for _, b := range before.Blockers {
		remedies = append(remedies, b.Remedy)
	}
	for _, n := range before.Notes {
		remedies = append(remedies, n.Remedy)
	}
	has := func(l *report.Loop) bool {
		return strings.Contains(l.Marks, map[string]string{"vector": "V", "stream": "M"}[lacked]) && !strings.Contains(l.Marks, "p")
	}
	assert.Contains(t, strings.Join(remedies, "\n"), words, "line %d", before.Line)
	assert.False(t, has(before), "line %d needs no remedy: %s", before.Line, before.Summary)
	assert.True(t, has(after), "line %d is not mended: %s %v %v", after.Line, after.Summary, after.Blockers, after.Notes)
}

func linesOf(t *testing.T, path string) []string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.Split(string(text), "\n")
}

func loopAt(t *testing.T, r *report.Report, line int) *report.Loop {
	t.Helper()
	i := slices.IndexFunc(r.Loops, func(l *report.Loop) bool { return l.Line == line })
	require.NotEqual(t, -1, i, "no loop at line %d", line)
	return r.Loops[i]
}
