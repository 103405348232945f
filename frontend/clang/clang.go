// Package clang runs the C front end.
//
// C is compiled for one fixed layout, that of x86-64 Linux with a 64-bit long
// double, against the headers of package rt. Clang is asked for the IR that it
// would hand to its own optimizer: that carries type-based alias data, and
// leaves all optimization to Weft.
package clang

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/weft/weft/frontend"
	"github.com/weft/weft/frontend/tool"
	"github.com/weft/weft/rt"
)

// Variable is the environment variable that names the compiler.
const Variable = "WEFT_CLANG"

var (
	// arithmeticFlags make floating point the same here and in native builds.
	arithmeticFlags = []string{"-fno-math-errno", "-ffp-contract=off"}
	layoutFlags     = []string{"--target=x86_64-unknown-linux-gnu", "-mlong-double-64", "-fno-pic", "-O2", "-D__weft__", "-D__STDC_NO_THREADS__"}
	textFlags       = []string{"-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-o", "-"}
	// Paths stay as the user spelled them. Lifetime markers would turn each break
	// out of a scope into a switch, which hides the shape of loops.
	sourceFlags = []string{"-g", "-fdebug-compilation-dir=.", "-Xclang", "-disable-lifetime-markers"}

	// quietFlags come last. They silence what is Weft's doing, not the user's.
	quietFlags = []string{"-Wno-unknown-pragmas", "-Wno-unused-command-line-argument", "-Wno-overriding-t-option",
		"-Wno-overriding-option", "-Wno-unknown-warning-option"}
)

// UnoptimizedMacros are flags that predefine what clang does at -O0, where it is never
// run. They go before the user's flags, so that those win.
var UnoptimizedMacros = []string{"-U__OPTIMIZE__", "-D__NO_INLINE__"}

// A Compiler is an installed clang with the user's flags.
type Compiler struct {
	Path        string
	Flags       []string  // such as -I, -D and -ffast-math
	KeepUnused  bool      // emit the static functions that nothing calls
	Diagnostics io.Writer // receives warnings; nil discards them
}

// Find returns the path of the clang that WEFT_CLANG names, or else of the one
// with the highest version on PATH.
func Find() (string, error) {
	return tool.Tool{Name: "clang", Language: "C", Variable: Variable, Oldest: 14}.Find()
}

// A Source is a C file.
type Source struct {
	Path string // or "-" for the standard input
	Text []byte // its contents
	// Target is the file that is being made from it. The flags -MD and -MMD take
	// from it the name of their output and the target of its rule.
	Target string
}

// Compile returns the LLVM IR of a source and the directives in it.
func (c *Compiler) Compile(ctx context.Context, source Source) (string, []frontend.Directive, error) {
	included, err := os.CreateTemp("", "weft-headers-")
	if err != nil {
		return "", nil, err
	}
	defer os.Remove(included.Name())
	included.Close()

	listHeaders := []string{"-Xclang", "-header-include-file", "-Xclang", included.Name()}
	action := slices.Concat(textFlags, sourceFlags, listHeaders)
	if c.KeepUnused {
		action = append(action, "-femit-all-decls")
	}
	text, err := c.translate(ctx, source, action)
	if err != nil || !c.mentionsDirectives(source, included.Name()) {
		return string(text), nil, err
	}
	return c.withDirectives(ctx, source, string(text))
}

// Preprocess returns what clang -E prints: the expanded source or, with -M or
// -MM among the flags, a makefile rule.
func (c *Compiler) Preprocess(ctx context.Context, source Source) ([]byte, error) {
	return c.translate(ctx, source, []string{"-E"})
}

func (c *Compiler) translate(ctx context.Context, source Source, action []string) ([]byte, error) {
	headers, err := headerFolder()
	if err != nil {
		return nil, fmt.Errorf("cannot unpack the C headers: %w", err)
	}
	args := slices.Concat(layoutFlags, arithmeticFlags, c.Flags, c.dependencyFlags(source.Target), quietFlags,
		[]string{"-nostdlibinc", "-isystem", filepath.Join(headers, rt.OpenMPHeaders), "-idirafter", headers},
		action, []string{"-x", "c", tool.Operand(source.Path)})
	var input []byte
	if source.Path == "-" {
		input = source.Text
	}
	output, err := c.run(ctx, args, input)
	return output, withThreadsNote(err)
}

// withThreadsNote says why pthread.h is missing. A header with an #error would say it too,
// but __has_include would find that, and break the programs that can do without threads.
func withThreadsNote(err error) error {
	if failure, ok := errors.AsType[*tool.Error](err); ok && strings.Contains(failure.Diagnostics, "'pthread.h' file not found") {
		failure.Diagnostics += "note: Weft has no POSIX threads; use OpenMP, with -fopenmp\n"
	}
	return err
}

// dependencyFlags supplies what -MD would have taken from -o.
func (c *Compiler) dependencyFlags(target string) (flags []string) {
	has := func(prefix string) bool {
		return slices.ContainsFunc(c.Flags, func(f string) bool { return strings.HasPrefix(f, prefix) })
	}
	if target == "" || !has("-MD") && !has("-MMD") {
		return nil
	}
	if !has("-MF") {
		flags = append(flags, "-MF", strings.TrimSuffix(target, filepath.Ext(target))+".d")
	}
	if !has("-MT") && !has("-MQ") {
		flags = append(flags, "-MQ", target)
	}
	return flags
}

// Disassemble returns the text form of LLVM bitcode.
func (c *Compiler) Disassemble(ctx context.Context, path string) (string, error) {
	text, err := c.run(ctx, slices.Concat(layoutFlags[:1], textFlags, []string{"-w", "-x", "ir", tool.Operand(path)}), nil)
	return string(text), err
}

// BuildNative compiles C and LLVM IR files for the host, with its own C library.
// The output is an executable, or an object if the flags have -r.
func (c *Compiler) BuildNative(ctx context.Context, output string, paths []string) error {
	args := slices.Concat([]string{"-O1", "-w", "-o", output}, arithmeticFlags, c.Flags)
	for _, path := range paths {
		args = append(args, tool.Operand(path))
	}
	if !slices.Contains(args, "-r") {
		args = append(args, "-lm")
	}
	_, err := c.run(ctx, args, nil)
	return err
}

func (c *Compiler) run(ctx context.Context, args []string, input []byte) ([]byte, error) {
	output, diagnostics, err := tool.Run(ctx, c.Path, args, input)
	if c.Diagnostics != nil {
		io.WriteString(c.Diagnostics, diagnostics)
	}
	return output, err
}
