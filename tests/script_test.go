package tests

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/tests/harness"
)

// TestScripts runs testdata/script. Besides testscript's own commands there are:
//
//	status N COMMAND...      run a command that must exit with status N
//	drop FILE PATTERN        delete the lines that match
//	windows FILE             add a byte-order mark, and end lines with CRLF
//	cut FILE N               keep the first N bytes
//	repeat FILE N TEXT       append N copies of a text
func TestScripts(t *testing.T) {
	tools := t.TempDir()
	_, err := harness.Command(t.Context(), "go", "build", "-o", tools, module+"/cmd/weft")
	require.NoError(t, err)
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", tools+string(filepath.ListSeparator)+env.Getenv("PATH"))
			env.Setenv("XDG_CACHE_HOME", tools)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": expectStatus,
			"drop": editor(func(ts *testscript.TestScript, text string, args []string) string {
				return regexp.MustCompile(`(?m)^.*`+args[0]+`.*\n`).ReplaceAllString(text, "")
			}),
			"windows": editor(func(_ *testscript.TestScript, text string, _ []string) string {
				return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
			}),
			"cut": editor(func(ts *testscript.TestScript, text string, args []string) string {
				return text[:number(ts, args[0])]
			}),
			"repeat": editor(func(ts *testscript.TestScript, text string, args []string) string {
				return text + strings.Repeat(args[1], number(ts, args[0]))
			}),
		},
	})
}

func number(ts *testscript.TestScript, text string) int {
	n, err := strconv.Atoi(text)
	ts.Check(err)
	return n
}

func expectStatus(ts *testscript.TestScript, _ bool, args []string) {
	status, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if want := number(ts, args[0]); status != want {
		ts.Fatalf("exit status %d, want %d", status, want)
	}
}

// editor makes a command that must change the file that is its first argument.
func editor(edit func(ts *testscript.TestScript, text string, args []string) string) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, _ bool, args []string) {
		before := ts.ReadFile(args[0])
		after := edit(ts, before, args[1:])
		if after == before {
			ts.Fatalf("%s is unchanged", args[0])
		}
		ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(after), 0o666))
	}
}
