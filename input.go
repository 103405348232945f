package weft

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/llir/llvm/ir"

	"github.com/weft/weft/frontend/clang"
	"github.com/weft/weft/frontend/flang"
	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/frontend/object"
	"github.com/weft/weft/internal/cores"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/asm"
	"github.com/weft/weft/rt"
)

// MaxFileSize bounds every file that Weft reads, in bytes.
const MaxFileSize = llvmtext.MaxSize

// An Input is one part of a program.
type Input struct {
	name    string
	library bool
	module  *ir.Module
}

// File is a C source (.c, .i, or "-" for [Options.Stdin]), a Fortran source (.f,
// .f90, .F, .F90 and the like), LLVM IR (.ll, .bc), assembly (.s), or an object
// or archive of Weft under any name.
func File(path string) Input { return Input{name: path} }

// Files is [File] for each path.
func Files(paths ...string) []Input {
	inputs := make([]Input, len(paths))
	for i, path := range paths {
		inputs[i] = File(path)
	}
	return inputs
}

// Module is LLVM IR that a Go program has built. Messages call it name.
func Module(name string, m *ir.Module) Input { return Input{name: name, module: m} }

// Library is libNAME.a or libNAME.so in [Options.LibraryPaths], as -l names it.
func Library(name string) Input { return Input{name: name, library: true} }

// systemLibraries are the parts of a host's C library. The runtime stands for them all.
var systemLibraries = []string{"c", "m", "dl", "rt", "pthread", "util", "atomic", "gcc", "gcc_s", "gomp", "omp", "mvec",
	"gfortran", "quadmath", "flang_rt.runtime"}

// A unit is one translation unit, which is LLVM IR or assembly.
type unit struct {
	object.Unit
	module   *llvmtext.Module
	code     *isa.Object
	built    bool // by a Go program, so there is no text
	optional bool // it comes from an archive, and is linked only if needed
}

// A compilation is the state of one call of [Compile].
type compilation struct {
	options   Options
	driver    *driver
	findClang func() (string, error)
	findFlang func() (string, error)
	modules   string  // the temporary folder of Fortran's module files, if there is one
	units     []*unit // those of the program
	remarks   []Remark
	evidence  *Evidence
}

func newCompilation(options Options, d *driver) *compilation {
	return &compilation{options: options, driver: d, findClang: sync.OnceValues(clang.Find), findFlang: sync.OnceValues(flang.Find)}
}

func (c *compilation) clang(diagnostics io.Writer) (*clang.Compiler, error) {
	path, err := c.findClang()
	return &clang.Compiler{Path: path, Flags: c.options.cFlags(), KeepUnused: c.options.Explain, Diagnostics: diagnostics}, err
}

// cFlags returns the flags for C sources, whether they are built for the machine or for the host.
func (o *Options) cFlags() []string {
	flags, _ := flang.SplitFlags(o.ClangFlags)
	if o.Level == O0 {
		return slices.Concat(clang.UnoptimizedMacros, flags)
	}
	return flags
}

// read reads the inputs, in parallel but for Fortran modules, and prints their warnings in order.
func (c *compilation) read(ctx context.Context, inputs []Input) ([]*unit, error) {
	units := make([][]*unit, len(inputs))
	warnings := make([]bytes.Buffer, len(inputs))
	readOne := func(i int) error {
		if units[i] != nil {
			return nil
		}
		return c.driver.step(readStep, "", func() (err error) {
			units[i], err = c.readInput(ctx, inputs[i], &warnings[i])
			return err
		})
	}
	first, err := c.planModules(inputs)
	defer os.RemoveAll(c.modules)
	for ; len(first) > 0 && err == nil; first = first[1:] {
		err = readOne(first[0])
	}
	if err == nil {
		err = cores.Each(ctx, len(inputs), readOne)
	}
	for i := range warnings {
		warnings[i].WriteTo(c.driver)
	}
	return slices.Concat(units...), err
}

func (c *compilation) readInput(ctx context.Context, in Input, warnings io.Writer) ([]*unit, error) {
	fresh := object.Unit{Name: in.name, Settings: c.override(object.Settings{Level: int(O2 - O0), Contract: c.options.Contract})}
	if in.module != nil {
		return []*unit{{Unit: fresh, module: llvmtext.Wrap(in.name, in.module), built: true}}, nil
	}
	path, err := c.locate(in)
	if path == "" {
		return nil, err
	}
	data, err := c.contents(path)
	switch {
	case err != nil:
		return nil, err
	case object.IsArchive(data):
		return c.readArchive(path, data)
	case object.Is(data):
		return c.readObject(path, data)
	}
	u := &unit{Unit: fresh}
	if err := c.translate(ctx, u, data, warnings); err != nil {
		return nil, err
	}
	if filepath.Ext(path) == ".ll" { // it may be written by hand, so all of it is checked
		u.module, err = llvmtext.Parse(u.Name, u.Text)
		return []*unit{u}, err
	}
	return []*unit{u}, c.parse(u)
}

// locate returns the file of an input, or "" for a library that needs none.
func (c *compilation) locate(in Input) (string, error) {
	if in.name == "" {
		return "", errors.New("an input has an empty name")
	}
	if !in.library {
		return in.name, nil
	}
	if slices.Contains(systemLibraries, in.name) {
		return "", nil
	}
	for _, dir := range c.options.LibraryPaths {
		for _, extension := range []string{".a", ".so"} {
			path := filepath.Join(dir, "lib"+in.name+extension)
			if _, err := os.Stat(path); err == nil {
				return path, nil
			}
		}
	}
	return "", fmt.Errorf("cannot find -l%s: no folder given with -L holds lib%[1]s.a", in.name)
}

func (c *compilation) contents(path string) ([]byte, error) {
	if path == "-" && c.options.Stdin != nil {
		return readAll(path, c.options.Stdin, 0)
	}
	return ReadFile(path)
}

// ReadFile reads a file of at most [MaxFileSize] bytes.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, errors.Unwrap(err))
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return readAll(path, file, info.Size())
}

// readAll is given the size to expect, which is 0 for a pipe.
func readAll(name string, r io.Reader, size int64) ([]byte, error) {
	var data bytes.Buffer
	if size <= MaxFileSize {
		data.Grow(int(size) + bytes.MinRead)
		if _, err := data.ReadFrom(io.LimitReader(r, MaxFileSize+1)); err != nil {
			return nil, err
		}
	}
	if max(size, int64(data.Len())) > MaxFileSize {
		return nil, fmt.Errorf("%s: larger than the limit of %d bytes", name, MaxFileSize)
	}
	return data.Bytes(), nil
}

func isC(path string) bool {
	return path == "-" || slices.Contains([]string{".c", ".i"}, filepath.Ext(path))
}

// IsSource reports whether a file is named as C or Fortran source.
func IsSource(path string) bool { return filepath.Ext(path) == ".c" || flang.IsSource(path) }

// translate sets the text of u from the contents of its source file.
func (c *compilation) translate(ctx context.Context, u *unit, data []byte, warnings io.Writer) error {
	extension := filepath.Ext(u.Name)
	switch extension {
	case ".ll", ".s":
		u.Text, u.Assembly = string(data), extension == ".s"
		return nil
	case ".o", ".a", ".obj", ".so":
		_, err := c.readObject(u.Name, data)
		return err
	case ".cc", ".cpp", ".cxx", ".C":
		return fmt.Errorf("%s: C++ is not supported yet", u.Name)
	}
	if flang.IsSource(u.Name) {
		return c.translateFortran(ctx, u, data, warnings)
	}
	if IsExecutable(data) {
		return fmt.Errorf("%s is compiled already; give its sources or objects", u.Name)
	}
	if extension != ".bc" && !isC(u.Name) {
		return fmt.Errorf("%s: unknown kind of input; Weft reads .c, .f, .f90, .ll, .bc, .s, .o and .a files", u.Name)
	}
	compiler, err := c.clang(warnings)
	if err != nil {
		return err
	}
	if extension == ".bc" {
		if u.Text, err = compiler.Disassemble(ctx, u.Name); err != nil {
			return fmt.Errorf("%s: clang cannot read this bitcode: %v", u.Name, err)
		}
		return nil
	}
	u.Text, u.Directives, err = compiler.Compile(ctx, clang.Source{Path: u.Name, Text: data, Target: c.options.Target})
	return err
}

// parse reads the text of u, but for function bodies, which lowering reads as it
// reaches them.
func (c *compilation) parse(u *unit) (err error) {
	if !u.Assembly {
		u.module, err = llvmtext.Open(u.Name, u.Text)
		return err
	}
	machine, err := c.options.machineOrDefault() // for a text that names none
	if err != nil {
		return err
	}
	u.code, err = asm.Parse(u.Name, []byte(u.Text), machine)
	return err
}

func (c *compilation) readObject(path string, data []byte) ([]*unit, error) {
	stored, err := object.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	units := make([]*unit, len(stored))
	for i := range stored {
		units[i] = &unit{Unit: stored[i]}
		if err := c.parse(units[i]); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return units, nil
}

func (c *compilation) readArchive(path string, data []byte) (units []*unit, err error) {
	members, err := object.Members(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, member := range members {
		held, err := c.readObject(path+"("+member.Name+")", member.Data)
		if err != nil {
			return nil, err
		}
		units = append(units, held...)
	}
	for _, u := range units {
		u.optional = true
	}
	return units, nil
}

func (c *compilation) preprocess(ctx context.Context, inputs []Input) (output []byte, err error) {
	for _, in := range inputs {
		text, err := c.preprocessFile(ctx, in.name)
		if err != nil {
			return nil, err
		}
		output = append(output, text...)
	}
	return output, nil
}

func (c *compilation) preprocessFile(ctx context.Context, path string) ([]byte, error) {
	data, err := c.contents(path)
	if err != nil {
		return nil, err
	}
	if flang.IsSource(path) {
		compiler, err := c.flang(c.driver)
		if err != nil {
			return nil, err
		}
		return compiler.Preprocess(ctx, flang.Source{Path: path, Text: data})
	}
	compiler, err := c.clang(c.driver)
	if err != nil {
		return nil, err
	}
	return compiler.Preprocess(ctx, clang.Source{Path: path, Text: data})
}

// runtimeModules keeps each rt.Unit that this process has opened.
var runtimeModules sync.Map

// runtimeUnit returns the module of the runtime that defines a symbol, or nil.
func runtimeUnit(symbol string) (*llvmtext.Module, error) {
	name, found := rt.Lookup(symbol)
	if !found {
		return nil, nil
	}
	module, opened := runtimeModules.Load(name)
	if !opened {
		fresh, err := llvmtext.Open(name.File(), string(name.IR()))
		if err != nil {
			return nil, err
		}
		module, _ = runtimeModules.LoadOrStore(name, fresh)
	}
	return module.(*llvmtext.Module), nil
}
