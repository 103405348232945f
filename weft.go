// Package weft compiles C, Fortran and LLVM IR for vector multiprocessors such as the
// Cray X1, and runs the result on a simulator that validates and times it.
//
// [Compile] takes files, or a module built with github.com/llir/llvm, to an
// executable. [Run] simulates one. [Check] compares a program with its native
// build. Only C sources and bitcode need clang, and only Fortran needs flang.
package weft

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/weft/weft/codegen"
	"github.com/weft/weft/frontend"
	"github.com/weft/weft/frontend/flang"
	"github.com/weft/weft/frontend/object"
	"github.com/weft/weft/frontend/tool"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/asm"
	"github.com/weft/weft/isa/link"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/rt"
)

// Version is the version of Weft.
const Version = "0.1.0"

// A Result is what a compilation made.
type Result struct {
	Output   []byte    // in the form that [Options.Emit] asks for
	Remarks  []Remark  // in source order
	Timings  []Timing  // in order of first use
	Evidence *Evidence // only with [Options.Explain]
}

// A Remark tells of an optimization that was done or refused, and why.
type Remark = pdg.Remark

// Compile translates the inputs as one program. The same inputs and options give
// the same bytes. A fault of Weft itself is an [*InternalError].
func Compile(ctx context.Context, options Options, inputs ...Input) (*Result, error) {
	if len(inputs) == 0 {
		return nil, errors.New("no input files")
	}
	d, err := newDriver(options.Debug, options.Diagnostics)
	if err != nil {
		return nil, err
	}
	d.watch, d.microprogram = options.Watch, options.microprogram
	c := newCompilation(options, d)
	output, err := c.compile(ctx, inputs)
	if internal, ok := errors.AsType[*InternalError](err); ok && len(c.units) > 0 {
		internal.Reproducer = c.saveReproducer()
	}
	if err != nil {
		return nil, err
	}
	if !slices.Contains(options.ClangFlags, "-w") {
		for _, warning := range frontend.Warnings(c.remarks) {
			fmt.Fprintln(d, warning)
		}
	}
	return &Result{Output: output, Remarks: c.remarks, Timings: d.timings, Evidence: c.evidence}, nil
}

func (c *compilation) compile(ctx context.Context, inputs []Input) ([]byte, error) {
	if c.options.Emit == Preprocessed {
		return c.preprocess(ctx, inputs)
	}
	units, err := c.read(ctx, inputs)
	if err != nil {
		return nil, err
	}
	if c.options.Emit == Object && c.options.Schedules != nil {
		return nil, errors.New("an object holds no schedules; give them when it is linked")
	} else if c.options.Emit == Object {
		return encode(units)
	}
	settings, module, err := c.optimize(ctx, units)
	if err != nil {
		return nil, err
	}
	if c.options.StopAfter != "" {
		c.remarks = remarksOf(module)
		return []byte(module.String()), nil
	}
	code, err := c.driver.generate(ctx, &settings.target, module)
	if err != nil {
		return nil, err
	}
	c.remarks = remarksOf(module)
	if c.evidence != nil {
		c.evidence.Code = code
	}
	if p := c.options.microprogram; p != nil {
		p.compilation, p.code = c, code
	}
	return c.emit(code)
}

// optimize lowers the units that the program needs, and runs the passes on them.
func (c *compilation) optimize(ctx context.Context, units []*unit) (*settings, *pdg.Module, error) {
	c.units = selectMembers(units)
	settings, err := c.settle()
	if err != nil {
		return nil, nil, err
	}
	for {
		if err := settings.startReplay(c.options.Schedules); err != nil {
			return nil, nil, err
		}
		module, err := c.lower(settings)
		if err != nil {
			return nil, nil, err
		}
		known := len(settings.blocks.overruns)
		if err := c.driver.optimize(ctx, &settings.target, module); err != nil {
			return nil, nil, err
		}
		if len(settings.blocks.overruns) == known {
			settings.blocks.remark(module)
			return settings, module, settings.replay.Err()
		}
	}
}

// lower makes one PDG module of the IR units and, for an executable, of what
// they and the assembly units need from the runtime.
func (c *compilation) lower(s *settings) (module *pdg.Module, err error) {
	options := frontend.Options{
		Partial:      c.options.Emit == Assembly,
		VectorLength: s.machine.Vector.Length,
		Processors:   s.machine.Processors,
		Contract:     s.contract,
		PoisonStack:  s.poisonStack,
	}
	if s.level >= O1 {
		s.blocks.divide(&options)
	}
	var inputs []*frontend.Input
	needed, assembled := append(codegen.Routines(s.machine), rt.Entry), map[string]bool{}
	for _, u := range c.units {
		if u.code == nil {
			inputs = append(inputs, &frontend.Input{Module: u.module, Directives: u.Directives, Fortran: flang.IsSource(u.Name)})
			continue
		}
		if options.Partial {
			return nil, fmt.Errorf("%s is assembly already", u.Name)
		}
		own := u.symbols()
		for _, name := range own.exports {
			assembled[name] = true
		}
		needed = append(needed, own.imports...)
	}
	if !options.Partial || c.options.Explain { // part of a program will meet the runtime when it is linked
		options.Runtime = runtimeUnit
	}
	if !options.Partial {
		options.Foreign = func(symbol string) bool { return assembled[symbol] }
		options.Roots = slices.DeleteFunc(needed, options.Foreign)
	}
	err = c.driver.step(lowerStep, "", func() error {
		module, err = frontend.Lower(inputs, options)
		if err == nil && c.options.Explain {
			module.Explaining, c.evidence = true, &Evidence{Level: s.level, Disabled: s.disabled}
			c.evidence.Loops, module.Spellings = frontend.Survey(inputs, options)
		}
		return err
	})
	for _, u := range c.units {
		if !u.built && len(s.blocks.members) == 0 { // a reproducer needs only its text
			u.module = nil
		}
	}
	return module, err
}

// emit prints the code, or links it with the assembly units.
func (c *compilation) emit(code *isa.Object) (output []byte, err error) {
	err = c.driver.step(linkStep, "", func() error {
		if c.options.Emit == Assembly {
			var text bytes.Buffer
			err := asm.Print(&text, code)
			output = text.Bytes()
			return err
		}
		var objects []*isa.Object
		for _, u := range c.units {
			if u.code != nil {
				objects = append(objects, u.code)
			}
		}
		executable, err := link.Link(rt.Entry, append(objects, code)...)
		if err == nil {
			output = executable.Bytes()
		}
		return err
	})
	return output, err
}

// remarksOf gathers the remarks. Those on copies of one loop appear once.
func remarksOf(m *pdg.Module) (remarks []Remark) {
	type gist struct {
		pos                    pdg.Pos
		topic, message, remedy string
	}
	var distinct []*Remark // a remark is large to move
	seen := map[gist]bool{}
	for f := range m.Funcs() {
		for i, r := range f.Remarks {
			if key := (gist{r.Pos, r.Topic, r.Message, r.Remedy}); !seen[key] {
				seen[key], distinct = true, append(distinct, &f.Remarks[i])
			}
		}
	}
	slices.SortStableFunc(distinct, func(a, b *Remark) int { return a.Pos.Compare(b.Pos) })
	remarks = slices.Grow(remarks, len(distinct))
	for _, r := range distinct {
		remarks = append(remarks, *r)
	}
	return remarks
}

func encode(units []*unit) ([]byte, error) {
	stored := make([]object.Unit, len(units))
	for i, u := range units {
		if stored[i] = u.Unit; u.built {
			stored[i].Text = u.module.String()
		}
	}
	return object.Encode(stored...)
}

// saveReproducer writes the whole program, with its settings, as one object. It
// returns the path, or "" if it could not.
func (c *compilation) saveReproducer() (path string) {
	_ = c.driver.step("reproducer", "", func() error { // llir panics when it prints a malformed module
		for _, u := range c.units {
			u.Settings = c.override(u.Settings)
		}
		data, err := encode(c.units)
		if err != nil {
			return err
		}
		file, err := os.CreateTemp("", "weft-crash-*.o")
		if err != nil {
			return err
		}
		_, err = file.Write(data)
		if err = errors.Join(err, file.Close()); err == nil {
			path = file.Name()
		}
		return err
	})
	return path
}

// IsDiagnostic reports whether err is a front end's own report on a source, which
// is best printed as it is.
func IsDiagnostic(err error) bool {
	_, ok := errors.AsType[*tool.Error](err)
	return ok
}
