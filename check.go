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
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/weft/weft/frontend/flang"
	"github.com/weft/weft/internal/compare"
	"github.com/weft/weft/sim"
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
	// Ignore, if not nil, matches the lines of the output that may differ, such as timings.
	Ignore *regexp.Regexp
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

// Check builds a program from C, Fortran and LLVM IR files both for the machine
// and for the host. It runs the first with validation and then the second, and
// returns a [*Mismatch] if their output or exit status differ.
func Check(ctx context.Context, options CheckOptions, paths ...string) (*Result, *Stats, error) {
	c, err := newChecker(options, paths)
	if err != nil {
		return nil, nil, err
	}
	return c.check(ctx)
}

// IsWrongRun reports whether an error of [Check] is about what the simulated
// program did, so that [Blame] may find its cause.
func IsWrongRun(err error) bool {
	_, differs := errors.AsType[*Mismatch](err)
	_, invalid := errors.AsType[*sim.Finding](err)
	_, faults := errors.AsType[*sim.Fault](err)
	return differs || invalid || faults
}

// A checker checks one program, any number of times.
type checker struct {
	CheckOptions
	paths []string

	// The native run reads only what simulated runs have, so that it never waits
	// for input. It is repeated only if they have read more.
	consumed    bytes.Buffer
	native      *transcript
	nativeInput int
}

func newChecker(options CheckOptions, paths []string) (*checker, error) {
	for _, path := range paths {
		if !slices.Contains([]string{".c", ".i", ".ll", ".bc"}, filepath.Ext(path)) && !flang.IsSource(path) {
			return nil, fmt.Errorf("%s: only C, Fortran and LLVM IR files can be built for the host; give the program's sources", path)
		}
	}
	if slices.Contains(options.ClangFlags, "-fopenmp") { // the native run gets as many threads
		machine, err := options.machineOrDefault()
		if err != nil {
			return nil, err
		}
		options.Environment.Env = withVariable(options.Environment.Env, "OMP_NUM_THREADS", fmt.Sprint(machine.Processors))
	}
	options.Emit = Executable
	return &checker{CheckOptions: options, paths: paths}, nil
}

func withVariable(env []string, name, value string) []string {
	others := slices.DeleteFunc(slices.Clone(env), func(entry string) bool { return strings.HasPrefix(entry, name+"=") })
	return append(others, name+"="+value)
}

func (c *checker) check(ctx context.Context) (*Result, *Stats, error) {
	compiled, err := Compile(ctx, c.Options, Files(c.paths...)...)
	if err != nil {
		return nil, nil, err
	}
	var simulated transcript
	env := c.Environment
	if len(env.Args) == 0 {
		env.Args = c.paths[:1]
	}
	if env.Stdin != nil {
		env.Stdin = io.MultiReader(bytes.NewReader(c.consumed.Bytes()), io.TeeReader(env.Stdin, &c.consumed))
	}
	env.Stdout, env.Stderr, env.Terminal = &simulated.stdout, &simulated.stderr, false

	start := time.Now()
	run, err := Run(ctx, compiled.Output, RunOptions{Config: env, Validate: true, MaxCycles: c.MaxCycles})
	if signal, aborted := errors.AsType[system.Signal](err); aborted {
		run.Status = signal.Status()
	} else if err != nil {
		return compiled, nil, err
	}
	simulated.status = run.Status

	if c.native == nil || c.consumed.Len() > c.nativeInput {
		c.native, c.nativeInput, env.Stdin = new(transcript), c.consumed.Len(), bytes.NewReader(c.consumed.Bytes())
		if err := c.native.record(ctx, &c.Options, c.paths, env, time.Since(start)+nativeGrace); err != nil {
			return compiled, run.Stats, fmt.Errorf("native build: %w", err)
		}
	}
	return compiled, run.Stats, c.native.compare(&simulated, &c.CheckOptions)
}

// record builds a program for the host and runs it.
func (t *transcript) record(ctx context.Context, options *Options, paths []string, env Environment, limit time.Duration) error {
	folder, err := os.MkdirTemp("", "weft-check-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	executable := filepath.Join(folder, "native")
	if err := buildNative(ctx, executable, options, paths); err != nil {
		return withInstallHint(err)
	}

	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("still running after %v", limit.Round(time.Second)))
	defer cancel()
	command := exec.CommandContext(ctx, executable)
	command.Args, command.Env, command.Dir = env.Args, append([]string{}, env.Env...), env.Dir
	command.Stdin, command.Stdout, command.Stderr = env.Stdin, &t.stdout, &t.stderr
	if err := command.Run(); ctx.Err() != nil || command.ProcessState == nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	t.stderr = *bytes.NewBuffer(flang.WithoutFlagReport(t.stderr.Bytes()))
	t.status = command.ProcessState.ExitCode()
	if status := command.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		t.status = system.Signal(status.Signal()).Status()
	}
	return nil
}

func (t *transcript) compare(simulated *transcript, options *CheckOptions) error {
	stream := func(name string, native, simulated *bytes.Buffer) error {
		d := compare.Texts(compare.Without(native.String(), options.Ignore), compare.Without(simulated.String(), options.Ignore), options.Tolerance)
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
