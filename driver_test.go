package weft

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/pdg"
)

// withPasses puts rows in front of the table for one test.
func withPasses(t *testing.T, rows ...pass) {
	saved := passes
	passes = append(rows, saved...)
	t.Cleanup(func() { passes = saved })
}

func smallProgram(t *testing.T) Input {
	path := filepath.Join(t.TempDir(), "small.ll")
	require.NoError(t, os.WriteFile(path, []byte(`
define i32 @victim(i32 %x) noinline {
  %y = mul i32 %x, %x
  ret i32 %y
}
define i32 @main(i32 %argc) {
  %status = call i32 @victim(i32 %argc)
  ret i32 %status
}`), 0o666))
	return File(path)
}

// onVictim makes a pass that does something to one function.
func onVictim(do func(f *pdg.Func)) pass {
	return pass{name: "faulty", level: O1, function: func(_ *target, f *pdg.Func) {
		if f.Symbol.Name == "victim" {
			do(f)
		}
	}}
}

func internalError(t *testing.T, options Options, input Input) *InternalError {
	_, err := Compile(t.Context(), options, input)
	internal, ok := errors.AsType[*InternalError](err)
	require.True(t, ok, "not an internal error: %v", err)
	return internal
}

func TestPanicIsNamedAndReproducible(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	withPasses(t, onVictim(func(*pdg.Func) { panic("boom") }))

	first := internalError(t, Options{Level: O1}, smallProgram(t))
	assert.ErrorContains(t, first, "internal error in pass faulty, function victim: boom")
	assert.Contains(t, first.Stack, "driver_test.go")
	assert.Equal(t, "boom", internalError(t, Options{}, File(first.Reproducer)).Problem)

	for _, avoiding := range []Options{{Level: O0}, {Debug: Debug{Skip: []string{"faulty"}}}} {
		_, err := Compile(t.Context(), avoiding, smallProgram(t))
		assert.NoError(t, err)
	}
}

func TestVerifierNamesThePassThatBrokeTheFunction(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	withPasses(t, onVictim(func(f *pdg.Func) { f.Body.Items = f.Body.Items[len(f.Body.Items)-1:] }))
	err := internalError(t, Options{Debug: Debug{Verify: true}}, smallProgram(t))
	assert.Equal(t, []string{"faulty", "victim"}, []string{err.Pass, err.Function})
}

func TestBisectionChoosesSites(t *testing.T) {
	var allowed bool
	withPasses(t, onVictim(func(f *pdg.Func) { allowed = f.Allow("sabotage") }))
	compile := func(pattern string) string {
		var reports strings.Builder
		_, err := Compile(t.Context(), Options{Diagnostics: &reports, Debug: Debug{Bisect: pattern, StopAfter: "faulty"}}, smallProgram(t))
		require.NoError(t, err)
		return reports.String()
	}
	var hash uint64
	_, err := fmt.Sscanf(compile("n"), "[bisect-match %v] sabotage, site 1 of victim", &hash)
	require.NoError(t, err)
	assert.False(t, allowed)
	compile(fmt.Sprintf("x%016x", hash))
	assert.True(t, allowed)
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	withPasses(t, onVictim(func(*pdg.Func) { cancel() }))
	_, err := Compile(ctx, Options{}, smallProgram(t))
	assert.Equal(t, StatusInterrupted, Status(err))
}
