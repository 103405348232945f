package compact_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/compact"
)

// A session keeps the files that it writes.
type session struct {
	*compact.Session
	t     testing.TB
	files map[string][]byte
}

func open(t testing.TB, machine, path string, settings ...string) *session {
	m, err := weft.OpenMachine(machine, settings...)
	require.NoError(t, err)
	s := &session{t: t, files: map[string][]byte{}}
	write := func(path string, data []byte, _ bool) error {
		s.files[path] = data
		return nil
	}
	s.Session, err = compact.Open(t.Context(), compact.Options{Compile: weft.Options{Machine: m}, MaxCycles: 1e6, Write: write}, weft.File(path))
	require.NoError(t, err)
	return s
}

func openText(t testing.TB, machine, text string, settings ...string) *session {
	path := filepath.Join(t.TempDir(), "a file.c")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	return open(t, machine, path, settings...)
}

func (s *session) do(format string, args ...any) compact.Reply {
	s.t.Helper()
	reply, err := s.Do(s.t.Context(), fmt.Sprintf(format, args...))
	require.NoError(s.t, err)
	return reply
}

// ops returns the names of the operations whose text matches, in order.
func (s *session) ops(pattern string) (names []string) {
	s.t.Helper()
	for _, n := range s.Graph().Nodes() {
		for op := range n.All {
			if regexp.MustCompile(pattern).MatchString(op.String()) {
				names = append(names, fmt.Sprint("o", op.ID))
			}
		}
	}
	require.NotEmpty(s.t, names, "%s in\n%s", pattern, s.do("show").Text)
	return names
}

func (s *session) refuses(pattern, format string, args ...any) {
	s.t.Helper()
	before, reply := s.do("show").Text, s.do(format, args...)
	assert.Regexp(s.t, "^refused: "+pattern, reply.Text, before)
	assert.Equal(s.t, before, s.do("show").Text)
}

func TestRefusalsNameTheirCause(t *testing.T) {
	s := openText(t, "trace28", `
		__attribute__((noinline)) long f(long *p, long *q, long d, long e) {
			if (d) {
				p[0] = e / d;
				return q[1];
			}
			return 0;
		}
		volatile long d; long a[2], b[2], *volatile pointers[] = {a, b};
		int main(void) { return f(pointers[0], pointers[1], d, d); }`)
	test, divide, store, load := s.ops("^b")[0], s.ops("^div")[0], s.ops("^st")[0], s.ops("^ld")[0]
	s.refuses(`unsafe speculation: o\d+ \(div.*, at a file.c:4\) could fault`, "move-op %s %s", divide, test)
	s.refuses(`latency: o\d+ \(st.*1 cycle too soon after o\d+ \(div.*takes 13 cycles`, "move-op %s", store)
	s.refuses(`memory dependence: o\d+ \(ld.*a file.c:5\) and o\d+ \(st.*a file.c:4\).*\n.*distinct`, "move-op %s", load)
	assert.Contains(t, s.do("stages").Text, "stage 13 of 13 of "+divide)
	assert.Regexp(t, `follows .*st.*memory`, s.do("deps %s", load).Text)

	s = open(t, "fps264", ll24, "microcode.store_words=48")
	loads := s.ops("^ld.d")
	s.refuses(`resource: n\d+ has no memory unit left .* the machine has 1`, "move %s %s", loads[1], loads[0])
	s.refuses(`microstore: the function would grow to \d+ words, and the machine holds 48`, "unwind %s 4", loads[0])
	s.refuses(`n1 is in no loop`, "break n1")
}

func TestDistinctReferences(t *testing.T) {
	for _, machine := range []string{"ideal", "trace28", "fps264"} {
		s := open(t, machine, "testdata/scatter.c")
		store, load := s.ops("^st.l")[0], s.ops("^ld.l")[1]
		assert.Regexp(t, `4 of 32 times: `+store+` .*, then `+load, s.do("profile run").Text)

		s.do("distinct %s %s guard", store, load)
		assert.Contains(t, s.do("move %s %s", load, store).Text, "ld.l.spec", s.do("show").Text)
		s.do("compact")
		assert.NotContains(t, s.do("run").Text, "unchecked")
		for range 3 {
			s.do("undo")
		}

		s.do("distinct %s %s trust", store, load)
		s.do("compact")
		assert.Equal(t, []string{fmt.Sprintf("distinct %s %s trust", store, load)}, s.Unchecked())
		_, err := s.Do(t.Context(), "run")
		assert.ErrorIs(t, err, compact.ErrDiffers, machine)
	}
}

func TestEditIsUnchecked(t *testing.T) {
	s := open(t, "ideal", ll24)
	less := s.ops("^lt.d")[0]
	for text, problem := range map[string]string{"frob r1": "no instruction", "li r1, nowhere": "nowhere", "lt.d r1": "operands"} {
		_, err := s.Do(t.Context(), "edit "+less+" "+text)
		assert.ErrorContains(t, err, problem)
	}
	s.refuses("calls, returns", "edit %s ret", less)
	assert.Empty(t, s.Unchecked())

	assert.Contains(t, s.do("edit %s li r43, 0", less).Text, "unchecked")
	assert.Contains(t, s.do("write prog").Text, "unchecked")
	assert.True(t, weft.IsExecutable(s.files["prog"]))
	_, err := s.Do(t.Context(), "run")
	assert.ErrorContains(t, err, `line 1 of the output is "0"`)

	s.do("edit %s beq r0, r0", s.ops("^bnz r35")[0])
	_, err = s.Do(t.Context(), "run")
	assert.ErrorIs(t, err, compact.ErrDiffers)
}

func TestUndoAndRedo(t *testing.T) {
	s := open(t, "fps264", ll24)
	var listings []string
	for _, command := range []string{"compact-blocks", "profile run", "profile static", "function main", "compact"} {
		listings = append(listings, s.do("show").Text)
		assert.True(t, s.do("%s", command).Changed, command)
	}
	last := s.do("show").Text
	for i := range listings {
		s.do("undo")
		assert.Equal(t, listings[len(listings)-1-i], s.do("show").Text)
	}
	for range listings {
		s.do("redo")
	}
	assert.Equal(t, last, s.do("show").Text)
	assert.Contains(t, s.do("run").Text, "those of the original")
}

func TestEstimateFollowsTheProfile(t *testing.T) {
	s := open(t, "trace28", ll24)
	s.do("profile run")
	s.do("compact-path")
	measured := regexp.MustCompile(`kernel: ([\d,]+) cycles`).FindStringSubmatch(s.do("run").Text)[1]
	var cycles float64
	fmt.Sscan(strings.ReplaceAll(measured, ",", ""), &cycles)
	assert.InEpsilon(t, cycles, s.Graph().Cycles(), 0.02)
}

func TestScripts(t *testing.T) {
	s := open(t, "ideal", ll24)
	replay := func(script string) error { return s.Replay(t.Context(), "s", []byte(script), new(strings.Builder)) }
	before := s.do("show").Text
	for script, problem := range map[string]string{
		"":                               `s:1: a script starts with the line "weft-compact 1"`,
		"weft-compact 2\n":               "s:1: the script has version 2",
		"weft-compact 1 0123456789ab\n":  "s:1: the script was saved for other code",
		"weft-compact 1\ncompact\nshwo":  `s:3: no command is named "shwo"`,
		"weft-compact 1\n\nmove o13 n11": "s:3: refused: true dependence",
		"weft-compact 1\nreplay " + ll24: "s:2: a script cannot replay another",
	} {
		assert.ErrorContains(t, replay(script), problem)
		assert.Equal(t, before, s.do("show").Text)
	}
	require.NoError(t, replay("\ufeffweft-compact 1\r\n# a comment\r\nunwind o11 2\r\n  compact-path\t\r\n"))
	assert.Regexp(t, `^weft-compact 1 \w{12}\nfunction kernel\nunwind o11 2\ncompact-path\n$`, string(s.Script()))
}

func TestCompletion(t *testing.T) {
	s := open(t, "ideal", ll24)
	for line, want := range map[string]string{
		"mig": "migrate ", "compact-": "compact-", "function k": "function kernel ", "move o1 n25": "move o1 n25 ",
		"distinct o1 o2 g": "distinct o1 o2 guard ", "help un": "help un", "undo x": "undo x", "migrate o1 o2 ": "migrate o1 o2 o",
	} {
		got, _ := s.Complete(line)
		assert.Equal(t, want, got)
	}
}

func TestManualListsEveryCommand(t *testing.T) {
	text, err := os.ReadFile(manual)
	require.NoError(t, err)
	_, names := open(t, "ideal", ll24).Complete("")
	for _, name := range names {
		assert.Regexp(t, "`"+name+"[ `]", string(text))
	}
}

func FuzzCommand(f *testing.F) {
	s := open(f, "trace28", "testdata/scatter.c")
	for _, seed := range []string{
		"move o9@n9 n1", "migrate o20 o5", "compact-path n9 n3 n3", "unwind o12 99999999999", "break o14 best", "odds n2 n3 nan",
		"edit o3 nop", "edit o2 bz", "distinct o1 o1 guard", "show n9 n2", "insert n1 n1", "lower o1", "unify o1", "deps o-1", "balance o3",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if strings.HasPrefix(strings.TrimSpace(line), "replay") {
			line = "help replay" // it would read any file
		}
		s.Complete(line)
		if reply, err := s.Do(t.Context(), line); err == nil && reply.Changed {
			assert.NoError(t, s.Graph().Verify())
			_, err = s.Do(t.Context(), "undo")
			assert.NoError(t, err)
		}
	})
}

// large returns a program whose function has at least 1,000 nodes.
func large() string {
	var body strings.Builder
	for i := range 100 {
		fmt.Fprintf(&body, "if (a[%d] > s) s += b[%[1]d]; b[%[1]d] = s; a[%[1]d] = k ^ 1%[1]d;\n", i)
	}
	return `__attribute__((noinline)) long f(long *a, long *b, long s) { for (long k = 0; k < a[0]; k++) {` + body.String() + `} return s; }
		long a[150], b[150], *volatile pointers[] = {a, b};
		int main(void) { return f(pointers[0], pointers[1], 0); }`
}

// BenchmarkMove times a move from the end of the loop to the entry, as far as it goes, and its undoing.
func BenchmarkMove(b *testing.B) {
	for _, machine := range []string{"ideal", "fps264"} {
		s := openText(b, machine, large(), "microcode.store_words=0")
		ops := s.ops("^xor")
		b.Run(fmt.Sprintf("%s/%d_nodes", machine, s.Graph().Size().Words), func(b *testing.B) {
			for b.Loop() {
				require.True(b, s.do("move %s n1", ops[len(ops)-1]).Changed)
				s.do("undo")
			}
		})
	}
}
