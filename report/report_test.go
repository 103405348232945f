package report_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/report"
)

const fates = "testdata/fates.c"

var fateComment = regexp.MustCompile(`// ([a-z-]+)(?: (\w+))?: (.*)$`)

func listingOf(t *testing.T, r *report.Report) string {
	var text strings.Builder
	require.NoError(t, r.WriteListing(&text, false))
	return text.String()
}

func TestFates(t *testing.T) {
	r := explain(t, running(report.Options{}), fates)
	listing, commented := listingOf(t, r), 0
	for i, line := range linesOf(t, fates) {
		match := fateComment.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		commented++
		l := loopAt(t, r, i+1)
		assert.EqualValues(t, match[1], l.Outcome, line)
		assert.Subset(t, []rune(l.Marks), []rune(match[2]), "%s has the marks %s", line, l.Marks)
		verdicts := regexp.MustCompile(fmt.Sprintf(`(?m)^%s:%d: .*\n(    .*\n)*`, fates, l.Line)).FindAllString(listing, -1)
		require.Len(t, verdicts, 1, line)
		assert.Contains(t, verdicts[0], match[3])
	}
	assert.Len(t, r.Loops, commented)

	t.Run("every blocker", func(t *testing.T) {
		type blocker struct {
			kind               pdg.BlockerKind
			name               string
			from, to, distance int
		}
		var found []blocker
		for _, b := range loopAt(t, r, 24).Blockers {
			found = append(found, blocker{b.Kind, b.Name, b.From.Line, b.To.Line, b.Distance})
		}
		assert.ElementsMatch(t, []blocker{{pdg.Effect, "printf", 28, 28, 0}, {pdg.Dependence, "x", 25, 25, 1}, {pdg.Dependence, "y", 26, 26, 2}}, found)
	})
	t.Run("versions", func(t *testing.T) {
		ran := slices.DeleteFunc(slices.Clone(loopAt(t, r, 19).Run.Versions), func(v report.Version) bool { return !v.Ran })
		require.Len(t, ran, 2, "one call has its arrays apart, and the other has not")
		assert.True(t, ran[0].Vector && ran[0].Failed == 0)
		assert.True(t, !ran[1].Vector && ran[1].Entries == 1)
	})
	t.Run("measurements", func(t *testing.T) {
		assert.Equal(t, 3998.0, loopAt(t, r, 24).Run.TripCount)
		assert.Equal(t, 4000.0, loopAt(t, r, 14).Run.TripCount)
		assert.Equal(t, 40.0, loopAt(t, r, 44).Run.MeanVectorLength)
		assert.GreaterOrEqual(t, loopAt(t, r, 46).Run.Cycles, loopAt(t, r, 49).Run.Cycles, "a loop includes the regions that it starts")
		assert.EqualValues(t, 2*2*199*200, loopAt(t, r, 49).Run.Flops)
		assert.True(t, slices.IsSortedFunc(r.Run.Hottest, func(a, b int) int { return int(r.Loops[b-1].Run.OwnCycles - r.Loops[a-1].Run.OwnCycles) }))
		plain, err := weft.Run(t.Context(), r.Compiled.Output, weft.RunOptions{})
		require.NoError(t, err)
		assert.Equal(t, plain.Stats.Cycles, r.Run.Cycles, "measuring changes no time")
	})
	t.Run("same bytes", func(t *testing.T) {
		var first, second strings.Builder
		require.NoError(t, r.WriteHTML(&first))
		require.NoError(t, explain(t, running(report.Options{}), fates).WriteHTML(&second))
		assert.True(t, first.String() == second.String())
	})
	t.Run("JSON", func(t *testing.T) {
		var text strings.Builder
		require.NoError(t, r.WriteJSON(&text))
		var read report.Report
		require.NoError(t, json.Unmarshal([]byte(text.String()), &read))
		assert.Equal(t, report.SchemaVersion, read.Version)
		assert.Equal(t, r.Loops[2].Run, read.Loops[2].Run)
	})
}

func TestSchemaIsDocumented(t *testing.T) {
	manual, err := os.ReadFile("../docs/explain.md")
	require.NoError(t, err)
	keys := map[string]bool{}
	var collect func(reflect.Type)
	collect = func(of reflect.Type) {
		switch of.Kind() {
		case reflect.Pointer, reflect.Slice:
			collect(of.Elem())
		case reflect.Struct:
			for field := range of.Fields() {
				if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); field.IsExported() && key != "-" {
					keys[key] = true
					collect(field.Type)
				}
			}
		}
	}
	collect(reflect.TypeFor[report.Report]())
	delete(keys, "")
	assert.Empty(t, slices.DeleteFunc(slices.Sorted(maps.Keys(keys)), func(key string) bool { return strings.Contains(string(manual), "`"+key+"`") }))
}

func TestOpenMPLoopsAreFoundUnderTheirDirectives(t *testing.T) {
	options := report.Options{}
	options.ClangFlags = []string{"-fopenmp"}
	r := explain(t, options, write(t, "omp.c", `double a[100][1000];
void f(void) {
#pragma omp parallel for schedule(dynamic)
  for (int i = 0; i < 100; i++)
    a[i][0] = i;
#pragma omp parallel for collapse(2)
  for (int i = 0; i < 100; i++)
    for (int j = 0; j < 1000; j++)
      a[i][j] += i + j;
}`))
	require.Len(t, r.Loops, 3)
	for _, line := range []int{4, 7, 8} {
		assert.Contains(t, loopAt(t, r, line).Marks, "P")
	}
	assert.Equal(t, loopAt(t, r, 7).ID, loopAt(t, r, 8).Host)
}

func TestVerdictIsOfTheCodeAndNotOfThePlan(t *testing.T) {
	r := explain(t, report.Options{}, write(t, "same.c", `float a[32000];
float f(void) {
  float product;
  for (int round = 0; round < 2; round++) {
    product = 1;
    for (int i = 0; i < 32000; i++)
      product *= a[i];
  }
  return product;
}`))
	assert.NotContains(t, loopAt(t, r, 4).Marks, "V", "its lanes would all be alike")
	assert.Equal(t, report.Scalar, loopAt(t, r, 6).Outcome)
}

func TestFusedLoopHasTheOutcomeOfItsHost(t *testing.T) {
	r := explain(t, report.Options{}, write(t, "fuse.c", `#include <math.h>
void update(int n, double *restrict x, double *restrict y, double *restrict z) {
  for (int i = 0; i < n; i++)
    x[i] += 2 * y[i];
  for (int i = 0; i < n; i++)
    z[0] = fmax(z[0], x[i] * y[i]);
}`))
	host, guest := loopAt(t, r, 3), loopAt(t, r, 5)
	assert.Contains(t, guest.Marks, "Vf")
	assert.Equal(t, host.ID, guest.Host)
	assert.Equal(t, host.Outcome, guest.Outcome)
}

func TestEstimatesAgreeWithTheVerdict(t *testing.T) {
	options := report.Options{}
	options.ClangFlags = []string{"-ffast-math"}
	r := explain(t, options, write(t, "parts.c", `double a[100000], y[100000];
void clip(void) {
  double x = 0;
  for (int i = 0; i < 100000; i++)
    x += a[i], y[i] = x > 3 ? 3 : x;
}
int tally[256];
void count(void) {
  for (int i = 64; i < 100000; i++)
    y[i] = y[i - 64] / a[i], tally[(unsigned char)a[i]]++;
}`))
	chosen := func(l *report.Loop) string {
		return l.Alternatives[slices.IndexFunc(l.Alternatives, func(a report.Alternative) bool { return a.Chosen })].What
	}
	isExcused := func(l *report.Loop) bool {
		return slices.ContainsFunc(l.Notes, func(n report.Note) bool { return n.Topic == "estimate" })
	}
	require.Contains(t, loopAt(t, r, 4).Marks, "b")
	assert.Equal(t, loopAt(t, r, 4).Summary, chosen(loopAt(t, r, 4)))
	for _, l := range r.Loops {
		if l.Outcome == report.VectorizedStreamed && l.Alternatives != nil {
			assert.Equal(t, chosen(l) != l.Summary, isExcused(l), "line %d", l.Line)
		}
	}
	assert.True(t, slices.ContainsFunc(r.Loops, isExcused), "the recurrence has vectors, and the tally processors")
}

func TestFallbackIsScalarOnlyWithoutVectors(t *testing.T) {
	source := write(t, "nest.c", `double a[4000];
__attribute__((noinline)) void f(double *p, double *q, int n, int m) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      p[i * 200 + j] = q[i * 200 + j] * 2 + 1;
}
int main(int argc, char **argv) { f(a + GAP * argc, a, 4 * argc, 100 * argc); return a[1000] < 0; }`)
	run := func(gap string) *report.Report {
		options := running(report.Options{})
		options.ClangFlags = []string{"-DGAP=" + gap}
		return explain(t, options, source)
	}
	apart := listingOf(t, run("1000")) // but too small to stream
	assert.Contains(t, apart, "ran: the fallback around parallel loops")
	assert.Contains(t, apart, "ran: the vectorized fallback")
	assert.Equal(t, 2, strings.Count(apart, "vector length 50.0"))
	assert.Equal(t, 2, strings.Count(listingOf(t, run("1")), "ran: the scalar fallback"))
}
