package weft

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/weft/weft/frontend/clang"
	"github.com/weft/weft/internal/compare"
	"github.com/weft/weft/sim/system"
)

// nativeGrace is how much longer than its simulation a native run may take.
const nativeGrace = 30 * time.Second

// CheckOptions control [Check].
type CheckOptions struct {
	Options
	Environment Environment // its Stdout and Stderr are not used
	MaxCycles   int64
	Tolerance   float64 // the relative difference that floating fields may have
}

// A Mismatch is the first difference between two runs of a program.
type Mismatch struct {
	Where             string // such as "stdout line 3"
	Native, Simulated string
}

func (m *Mismatch) Error() string {
	return fmt.Sprintf("the runs differ in %s\n  native:    %s\n  simulated: %s", m.Where, m.Native, m.Simulated)
}

// A transcript is what can be seen of a run.
type transcript struct {
	stdout, stderr bytes.Buffer
	status         int
}

// Check builds a program from C and LLVM IR files both for the machine and, with
// clang, for the host. It runs the first with validation and then the second, and
// returns a [*Mismatch] if their output or exit status differ.
func Check(ctx context.Context, options CheckOptions, paths ...string) (*Result, *Stats, error) {
	for _, path := range paths {
		if !slices.Contains([]string{".c", ".i", ".ll", ".bc"}, filepath.Ext(path)) {
			return nil, nil, fmt.Errorf("%s: only C and LLVM IR files can be built for the host", path)
		}
	}
	options.Emit = Executable
	compiled, err := Compile(ctx, options.Options, Files(paths...)...)
	if err != nil {
		return nil, nil, err
	}
	var simulated, native transcript
	var consumed bytes.Buffer // the native run reads this, so neither waits for input it does not need
	env := options.Environment
	if len(env.Args) == 0 {
		env.Args = []string{paths[0]}
	}
	if env.Stdin != nil {
		env.Stdin = io.TeeReader(env.Stdin, &consumed)
	}
	env.Stdout, env.Stderr, env.Terminal = &simulated.stdout, &simulated.stderr, false

	start := time.Now()
	run, err := Run(ctx, compiled.Output, RunOptions{Config: env, Validate: true, MaxCycles: options.MaxCycles})
	if signal, aborted := errors.AsType[system.Signal](err); aborted {
		run.Status = signal.Status()
	} else if err != nil {
		return compiled, nil, err
	}
	simulated.status = run.Status

	env.Stdin = &consumed
	if err := native.record(ctx, options.ClangFlags, paths, env, time.Since(start)+nativeGrace); err != nil {
		return compiled, run.Stats, fmt.Errorf("native build: %w", err)
	}
	return compiled, run.Stats, native.compare(&simulated, options.Tolerance)
}

// record builds a program for the host and runs it.
func (t *transcript) record(ctx context.Context, flags, paths []string, env Environment, limit time.Duration) error {
	path, err := clang.Find()
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "weft-check-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	executable := filepath.Join(folder, "native")
	if err := (&clang.Compiler{Path: path, Flags: flags}).BuildNative(ctx, executable, paths); err != nil {
		return err
	}

	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("still running after %v", limit.Round(time.Second)))
	defer cancel()
	command := exec.CommandContext(ctx, executable)
	command.Args, command.Env, command.Dir = env.Args, append([]string{}, env.Env...), env.Dir
	command.Stdin, command.Stdout, command.Stderr = env.Stdin, &t.stdout, &t.stderr
	if err := command.Run(); ctx.Err() != nil || command.ProcessState == nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	t.status = command.ProcessState.ExitCode()
	if status := command.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		t.status = system.Signal(status.Signal()).Status()
	}
	return nil
}

func (t *transcript) compare(simulated *transcript, tolerance float64) error {
	stream := func(name string, native, simulated *bytes.Buffer) error {
		d := compare.Texts(native.String(), simulated.String(), tolerance)
		if d == nil {
			return nil
		}
		return &Mismatch{fmt.Sprintf("%s line %d", name, d.Line), excerpt(d.Left), excerpt(d.Right)}
	}
	var status error
	if t.status != simulated.status {
		status = &Mismatch{"exit status", fmt.Sprint(t.status), fmt.Sprint(simulated.status)}
	}
	return cmp.Or(stream("stdout", &t.stdout, &simulated.stdout), stream("stderr", &t.stderr, &simulated.stderr), status)
}

func excerpt(line string) string {
	if line == "" {
		return "(the end of the output)"
	}
	if text, complete := strings.CutSuffix(line, "\n"); complete {
		return fmt.Sprintf("%.400q", text)
	}
	return fmt.Sprintf("%.400q (no line end)", line)
}
