// Package pdgtest tests passes against the interpreter, on data files and on
// random programs.
package pdgtest

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/interp"
)

var update = flag.Bool("update", false, "rewrite the expected output in data files")

const maxSteps = 10_000_000

// A Pass transforms a module.
type Pass func(*pdg.Module)

// EachFunc returns the pass that applies steps to each function, in order.
func EachFunc(steps ...func(*pdg.Func)) Pass {
	return func(m *pdg.Module) {
		for f := range m.Funcs() {
			for _, step := range steps {
				step(f)
			}
		}
	}
}

// Parse returns the verified module that text spells.
func Parse(t testing.TB, text string) *pdg.Module {
	t.Helper()
	m, err := pdg.Parse("input", text)
	require.NoError(t, err)
	Verify(t, m)
	return m
}

// Verify fails the test unless every function of m is well formed.
func Verify(t testing.TB, m *pdg.Module) {
	t.Helper()
	for f := range m.Funcs() {
		if err := f.Verify(); err != nil {
			t.Fatalf("%v\n%v", err, f)
		}
	}
}

// Files runs a subtest for each txtar file that pattern matches:
//
//	Any comment.
//	passes: rotate unroll
//	run: f 3 0.5 @a
//	-- in --
//	a module
//	-- out --
//	the module after the passes, and its remarks
//
// Each run line names a call; see [Check]. The flag -update rewrites out, and a
// file without that part checks only the calls.
func Files(t *testing.T, pattern string, config interp.Config, passes map[string]Pass) {
	paths, err := filepath.Glob(pattern)
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), func(t *testing.T) { file(t, path, config, passes) })
	}
}

func file(t *testing.T, path string, config interp.Config, named map[string]Pass) {
	archive, err := txtar.ParseFile(path)
	require.NoError(t, err)
	require.NotEmpty(t, archive.Files, "no input")
	var passes []Pass
	var calls []string
	for line := range strings.Lines(string(archive.Comment)) {
		switch key, rest, _ := strings.Cut(line, ":"); key {
		case "run":
			calls = append(calls, strings.TrimSpace(rest))
		case "passes":
			for name := range strings.FieldsSeq(rest) {
				require.Contains(t, named, name)
				passes = append(passes, named[name])
			}
		}
	}
	m := Parse(t, string(archive.Files[0].Data))
	Check(t, m, config, calls, passes...)
	if len(archive.Files) == 1 {
		require.NotEmpty(t, calls, "the file checks nothing")
		return
	}
	if *update {
		archive.Files[1].Data = []byte(listing(m))
		require.NoError(t, os.WriteFile(path, txtar.Format(archive), 0o644))
	}
	require.Equal(t, string(archive.Files[1].Data), listing(m))
}

func listing(m *pdg.Module) string {
	_, text, _ := strings.Cut(m.String(), "\n")
	for f := range m.Funcs() {
		for _, remark := range f.Remarks {
			text += fmt.Sprintf("// %v\n", remark)
		}
	}
	return strings.TrimPrefix(text, "\n")
}

// Check applies passes to m, and fails the test unless after each it is well
// formed and the calls do what they did at first. A call is a function's name and
// its arguments: numbers, or symbols such as @a.
func Check(t testing.TB, m *pdg.Module, config interp.Config, calls []string, passes ...Pass) {
	t.Helper()
	var want []Outcome
	for _, call := range calls {
		outcome, err := Observe(m, config, call)
		require.NoError(t, err, "%s, before any pass:\n%v", call, m)
		want = append(want, outcome)
	}
	for number, pass := range passes {
		before := functions(m)
		pass(m)
		var err error
		for f := range m.Funcs() {
			if err == nil {
				err = f.Verify()
			}
		}
		for i := 0; err == nil && i < len(calls); i++ {
			if err = want[i].repeat(m, config, calls[i]); err != nil {
				err = fmt.Errorf("%s: %w", calls[i], err)
			}
		}
		if err != nil {
			t.Fatalf("pass %d: %v\nbefore:\n%s\nafter:\n%v", number+1, err, before, functions(m))
		}
	}
}

func functions(m *pdg.Module) (text string) {
	for f := range m.Funcs() {
		text += f.String()
	}
	return text
}

// An Outcome is what a call did. Addresses in it depend on the module's symbols.
type Outcome struct {
	Results  []interp.Word
	Data     map[string][]interp.Word // the bytes of each exported variable
	Services [][6]uint64              // the number and arguments of each, in order
	Counts   interp.Counts
}

// Observe makes a call in a fresh process. Unless config handles services, they
// are recorded and return 0.
func Observe(m *pdg.Module, config interp.Config, call string) (Outcome, error) {
	outcome := Outcome{Data: map[string][]interp.Word{}}
	if config.MaxSteps == 0 {
		config.MaxSteps = maxSteps
	}
	if config.Service == nil {
		config.Service = func(_ *interp.Process, number uint64, args [5]uint64) (uint64, error) {
			outcome.Services = append(outcome.Services, [6]uint64(append([]uint64{number}, args[:]...)))
			return 0, nil
		}
	}
	p := interp.Load(m, config)
	f, args, err := parseCall(m, p, call)
	if err != nil {
		return outcome, err
	}
	outcome.Results, err = p.Call(f, args...)
	for _, s := range m.Symbols {
		if s.Data != nil && s.Exported {
			data, undefined := p.Contents(s)
			words := make([]interp.Word, len(data))
			for i := range words {
				words[i] = interp.Word{Bits: uint64(data[i]), Undefined: uint64(undefined[i])}
			}
			outcome.Data[s.Name] = words
		}
	}
	outcome.Counts = p.Counts
	return outcome, err
}

func parseCall(m *pdg.Module, p *interp.Process, call string) (*pdg.Func, []uint64, error) {
	name, rest, _ := strings.Cut(call, " ")
	s, words := m.Lookup(name), strings.Fields(rest)
	if s == nil || s.Func == nil || len(s.Func.Params) != len(words) {
		return nil, nil, fmt.Errorf("no function %s takes %d arguments", name, len(words))
	}
	args := make([]uint64, len(words))
	for i, word := range words {
		integer, notInteger := strconv.ParseInt(word, 0, 64)
		float, notFloat := strconv.ParseFloat(word, 64)
		switch t, symbol := s.Func.Params[i].Type, m.Lookup(word[1:]); {
		case word[0] == '@' && symbol != nil:
			args[i] = p.Address(symbol)
		case t.IsFloat() && notFloat == nil:
			args[i] = t.Elem().FromFloat(float)
		case notInteger == nil:
			args[i] = uint64(integer)
		default:
			return nil, nil, fmt.Errorf("bad argument %s", word)
		}
	}
	return s.Func, args, nil
}

// repeat makes a call, and reports how it differs from the outcome.
func (want Outcome) repeat(m *pdg.Module, config interp.Config, call string) error {
	got, err := Observe(m, config, call)
	if err != nil {
		return err
	}
	return want.Allows(got)
}

// Allows reports a way in which got differs from want, other than by defining
// what was undefined.
func (want Outcome) Allows(got Outcome) error {
	compare := func(what string, want, got []interp.Word) error {
		if len(want) != len(got) {
			return fmt.Errorf("%s has %d parts, not %d", what, len(got), len(want))
		}
		for i := range want {
			if !got[i].Refines(want[i]) {
				return fmt.Errorf("%s[%d] is %#x, not %#x", what, i, got[i], want[i])
			}
		}
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(want.Data)) {
		if err := compare(name, want.Data[name], got.Data[name]); err != nil {
			return err
		}
	}
	if !slices.Equal(want.Services, got.Services) {
		return fmt.Errorf("the services are %v, not %v", got.Services, want.Services)
	}
	return compare("result", want.Results, got.Results)
}
