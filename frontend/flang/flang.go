// Package flang runs the Fortran front end.
//
// Flang is asked for the IR that it would hand to LLVM's optimizer. By then it
// has written array syntax and most intrinsics as loops, and has recorded which
// variables cannot overlap; all other optimization is left to Weft.
package flang

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/weft/weft/frontend"
	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/frontend/tool"
	"github.com/weft/weft/internal/lazy"
)

// Variable is the environment variable that names the compiler.
const Variable = "WEFT_FLANG"

var (
	// arithmeticFlags make floating point the same here and in native builds.
	arithmeticFlags = []string{"-ffp-contract=off"}
	targetFlags     = []string{"--target=x86_64-unknown-linux-gnu", "-fno-pic", "-O2", "-g", "-D__weft__"}
	textFlags       = []string{"-S", "-emit-llvm", "-mllvm", "-opt-bisect-limit=0", "-mllvm", "-opt-bisect-verbose=false", "-o", "-"}
)

// A Compiler is an installed flang with the user's flags.
type Compiler struct {
	Path        string
	Flags       []string  // those that [SplitFlags] gives to Fortran
	Modules     string    // the folder for module files, unless Flags names one
	Diagnostics io.Writer // receives warnings; nil discards them
}

// Find returns the path of the flang that WEFT_FLANG names, or else of the one
// with the highest version on PATH.
func Find() (string, error) {
	return tool.Tool{Name: "flang", Language: "Fortran", Variable: Variable, Oldest: 22}.Find()
}

// A Source is a Fortran file.
type Source struct {
	Path string
	Text []byte
}

var (
	fixedExtensions = []string{".f", ".for", ".fpp"}
	freeExtensions  = []string{".f90", ".f95", ".f03", ".f08"}
)

// IsSource reports whether a file's name is that of a Fortran source.
func IsSource(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return slices.Contains(fixedExtensions, extension) || slices.Contains(freeExtensions, extension)
}

func (c *Compiler) isFixedForm(path string) bool {
	for _, flag := range slices.Backward(c.Flags) {
		if flag == "-ffixed-form" || flag == "-ffree-form" {
			return flag == "-ffixed-form"
		}
	}
	return slices.Contains(fixedExtensions, strings.ToLower(filepath.Ext(path)))
}

// Compile returns the LLVM IR of a source and the directives in it.
func (c *Compiler) Compile(ctx context.Context, source Source) (string, []frontend.Directive, error) {
	in, directives, err := c.readDirectives(ctx, source)
	if err != nil {
		return "", nil, err
	}
	text, err := c.translate(ctx, in, textFlags...)
	return nameFiles(string(c.withoutTemporaries(ctx, in, text)), source.Path), directives, err
}

// Preprocess returns what flang -E prints.
func (c *Compiler) Preprocess(ctx context.Context, source Source) ([]byte, error) {
	return c.translate(ctx, input{path: source.Path}, "-E")
}

// An input is a file, or else text that stands in for it.
type input struct {
	path  string
	text  []byte
	flags []string
}

func (c *Compiler) translate(ctx context.Context, in input, action ...string) ([]byte, error) {
	args, stdin := c.command(in, action)
	return c.run(ctx, args, stdin)
}

// command returns flang's arguments and standard input.
func (c *Compiler) command(in input, action []string) (args []string, stdin []byte) {
	operand := []string{tool.Operand(in.path)}
	if in.text != nil {
		language, form := "f95", "-ffree-form"
		if extension := filepath.Ext(in.path); extension != strings.ToLower(extension) || extension == ".fpp" {
			language = "f95-cpp-input"
		}
		if c.isFixedForm(in.path) {
			form = "-ffixed-form"
		}
		operand = []string{"-I", filepath.Dir(operand[0]), "-x", language, form, "-"}
		in.text = fmt.Appendf(nil, "#line 1 \"%s\"\n%s", in.path, in.text)
	}
	return slices.Concat(targetFlags, arithmeticFlags, c.flags(), in.flags, action, operand), in.text
}

func (c *Compiler) flags() []string {
	if c.Modules == "" || slices.ContainsFunc(c.Flags, namesModuleFolder) {
		return c.Flags
	}
	return append(slices.Clip(c.Flags), "-J", c.Modules)
}

// BuildNative compiles Fortran sources for the host, and links them with objects.
func (c *Compiler) BuildNative(ctx context.Context, executable string, sources []Source, objects []string) error {
	args := slices.Concat([]string{"-O1", "-w", "-o", executable}, arithmeticFlags, c.flags(), objects)
	for _, i := range buildOrder(sources) {
		args = append(args, tool.Operand(sources[i].Path))
	}
	_, err := c.run(ctx, args, nil)
	return err
}

var flagReport = lazy.Regexp(`(?m)^IEEE arithmetic exceptions signaled:.*\n`)

// WithoutFlagReport removes from what a native program wrote to its standard error
// the line in which STOP lists floating-point flags. Weft's machines raise none.
func WithoutFlagReport(stderr []byte) []byte { return flagReport().ReplaceAll(stderr, nil) }

func (c *Compiler) run(ctx context.Context, args []string, input []byte) ([]byte, error) {
	output, diagnostics, err := tool.Run(ctx, c.Path, args, input)
	if c.Diagnostics != nil {
		io.WriteString(c.Diagnostics, diagnostics)
	}
	return output, err
}

var fileNode = lazy.Regexp(`^filename: "([^"]*)", directory: "([^"]*)"`)

// nameFiles makes the debug data name the source as the user did, and the files
// that it includes from the working directory. Flang splits absolute paths at will.
func nameFiles(ir, source string) string {
	const start = "!DIFile("
	working, _ := os.Getwd()
	absolute, _ := filepath.Abs(source)
	pieces := strings.Split(ir, start)
	for i, piece := range pieces[1:] {
		node := fileNode().FindStringSubmatch(piece)
		if node == nil {
			continue
		}
		path := filepath.Clean(llvmtext.Unescape(node[1]))
		if !filepath.IsAbs(path) {
			path = filepath.Join(llvmtext.Unescape(node[2]), path)
		}
		if relative, err := filepath.Rel(working, path); path == absolute {
			path = source
		} else if err == nil && !filepath.IsAbs(source) {
			path = relative
		}
		quoted := strings.NewReplacer(`\`, `\\`, `"`, `\22`, "\n", `\0A`).Replace(path)
		pieces[i+1] = `filename: "` + quoted + `", directory: "."` + piece[len(node[0]):]
	}
	return strings.Join(pieces, start)
}
