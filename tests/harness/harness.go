// Package harness runs test programs through Weft, for the tests and the measuring commands.
package harness

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/weft/weft"
	"github.com/weft/weft/frontend/flang"
	"github.com/weft/weft/internal/compare"
)

// unfused keeps clang from rounding a*b+c once, as it does where it folds constants.
const unfused = "-ffp-contract=off"

// Clangs are the front ends whose stock IR is tested.
var Clangs = []string{"clang-14", "clang-19", "clang-22"}

// Flang is the front end for Fortran's stock IR and native builds.
const Flang = "flang-22"

// A Program is a C or Fortran file and what it prints.
type Program struct {
	Path, Output string
}

// Name returns the file's name without folder or extension.
func (p Program) Name() string {
	return strings.TrimSuffix(filepath.Base(p.Path), filepath.Ext(p.Path))
}

// IsFortran reports whether p is not C.
func (p Program) IsFortran() bool { return flang.IsSource(p.Path) }

// Programs returns the programs in folders, which may be patterns. Each has a NAME.out.
func Programs(folders ...string) (programs []Program, err error) {
	for _, folder := range folders {
		paths, _ := filepath.Glob(filepath.Join(folder, "*.*"))
		if paths = slices.DeleteFunc(paths, func(path string) bool { return !weft.IsSource(path) }); len(paths) == 0 {
			return nil, fmt.Errorf("no programs in %s", folder)
		}
		for _, path := range paths {
			output, err := os.ReadFile(strings.TrimSuffix(path, filepath.Ext(path)) + ".out")
			if err != nil {
				return nil, err
			}
			programs = append(programs, Program{path, string(output)})
		}
	}
	return programs, nil
}

// Expect returns an error unless output is the program's.
func (p Program) Expect(output string) error {
	if d := compare.Texts(p.Output, output, 0); d != nil {
		return fmt.Errorf("line %d of the output is %q, not %q", d.Line, d.Right, d.Left)
	}
	return nil
}

// A Configuration is a machine and a level.
type Configuration struct {
	Machine  string
	Level    weft.Level
	Settings []string
	// Unverified leaves out the compiler's checks of itself, which take a third of its time.
	Unverified bool
}

func (c Configuration) String() string {
	return strings.Join(append([]string{c.Machine + c.Level.String()}, c.Settings...), ",")
}

// Options returns those that compile for c, with the verifier on as a rule.
func (c Configuration) Options() (weft.Options, error) {
	machine, err := weft.OpenMachine(c.Machine, c.Settings...)
	return weft.Options{Machine: machine, Level: c.Level, Debug: weft.Debug{Verify: !c.Unverified}}, err
}

// Check compiles input, which is p in some form, and runs it with validation. It
// must print what p prints, and exit with status 0.
func (p Program) Check(ctx context.Context, c Configuration, input string) error {
	options, err := c.Options()
	if err != nil {
		return err
	}
	return p.CheckWith(ctx, options, input)
}

// CheckWith is [Program.Check] with any options.
func (p Program) CheckWith(ctx context.Context, options weft.Options, input string) error {
	run, err := Simulate(ctx, options, weft.RunOptions{Validate: true}, input)
	if internal, ok := errors.AsType[*weft.InternalError](err); ok {
		return fmt.Errorf("%w\n%s", err, internal.Stack)
	} else if err != nil {
		return err
	}
	return p.Expect(run.Output)
}

// Object compiles p into folder, so that many configurations share one run of
// clang, and returns the object's path.
func (p Program) Object(ctx context.Context, folder string, clangFlags ...string) (string, error) {
	compiled, err := weft.Compile(ctx, weft.Options{Emit: weft.Object, ClangFlags: slices.Concat(clangFlags, []string{"-J", folder})}, weft.File(p.Path))
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, p.Name()+".o")
	return path, os.WriteFile(path, compiled.Output, 0o666)
}

// StockIR has a clang, or flang, compile p for x86-64 with the host's headers, as a user who
// has never heard of Weft would, and returns the path of the IR in folder.
func (p Program) StockIR(ctx context.Context, folder, clang string, flags ...string) (string, error) {
	path := filepath.Join(folder, p.Name()+".ll")
	_, err := p.runFrontEnd(ctx, folder, clang, append(flags, "-w", unfused, "-S", "-emit-llvm", "-o", path, p.Path)...)
	return path, err
}

// Native builds p for the host in folder, and returns the executable's path.
func (p Program) Native(ctx context.Context, folder string, flags ...string) (string, error) {
	path := filepath.Join(folder, p.Name())
	_, err := p.runFrontEnd(ctx, folder, Clangs[len(Clangs)-1], append(flags, "-w", unfused, "-o", path, p.Path, "-lm")...)
	return path, err
}

// runFrontEnd runs clang, or for Fortran flang with its module files in folder.
func (p Program) runFrontEnd(ctx context.Context, folder, clang string, args ...string) (string, error) {
	if p.IsFortran() {
		return Command(ctx, Flang, append(args, "-J", folder)...)
	}
	return Command(ctx, clang, args...)
}

// Command runs a program of the host and returns its standard output.
func Command(ctx context.Context, name string, args ...string) (string, error) {
	output, err := exec.CommandContext(ctx, name, args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("%s: %w\n%s", name, err, exit.Stderr)
	}
	return string(output), err
}

// Variants are machines that differ from the built-in one in what code depends on.
var Variants = []Configuration{
	{Machine: "x1", Level: weft.O2, Settings: []string{"vector.length=16"}},
	{Machine: "x1", Level: weft.O2, Settings: []string{"vector.length=256"}},
	{Machine: "x1", Level: weft.O2, Settings: []string{"registers.v.count=8"}},
	{Machine: "x1", Level: weft.O2, Settings: []string{"processors=2"}},
	{Machine: "x1", Level: weft.O2, Settings: []string{"processors=16"}},
	{Machine: "fx8", Level: weft.O2},
	{Machine: "cedar", Level: weft.O2},
	// Here even a small loop spans the clusters.
	{Machine: "cedar", Level: weft.O2, Settings: []string{"levels.machine.barrier=10", "levels.machine.dispatch=4"}},
}
