// Package codegen compiles functions from the PDG to machine code, for any
// machine that a table describes. A function goes through these packages:
//
//	expand    builds the primitives that the table lacks from those it has
//	pipeline  overlaps the iterations of vector loops, and if-converts scalar ones
//	cfg       turns predicates and loops back into blocks and branches
//	isel      covers the values with rows, and makes the machine IR of package mir
//	pipeline  overlaps the iterations of scalar loops
//	regalloc  coalesces copies
//	sched     orders each block, under register pressure
//	regalloc  assigns registers, spilling and regenerating as needed
//	sched     orders again the blocks that got spills
//	prefetch  asks early for the vectors in global memory
//	emit      syncs spills, sets vector lengths, adds the frame, lays out blocks
//	word      maps microcode to words, and adds the idle ones
//
// The syncs between a function's own references must already be in its PDG.
package codegen

import (
	"fmt"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/emit"
	"github.com/weft/weft/codegen/expand"
	"github.com/weft/weft/codegen/isel"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/codegen/percolate"
	"github.com/weft/weft/codegen/pipeline"
	"github.com/weft/weft/codegen/prefetch"
	"github.com/weft/weft/codegen/regalloc"
	"github.com/weft/weft/codegen/sched"
	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/codegen/word"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// Options adjust a [Generator].
type Options struct {
	Verify     bool // check register allocation
	Plain      bool // keep instructions in the order of the source
	NoCompact  bool // leave one operation in each word of microcode
	NoPipeline bool // do not overlap the iterations of loops
	// Compaction says how far microcode is compacted, unless Plain or NoCompact is set.
	Compaction percolate.Options
	// Uncompacted, if set, is given a copy of each function of microcode before that.
	Uncompacted func(word.Func)
	// Dump, if set, sees the machine IR of each function after each stage.
	Dump func(stage string, f fmt.Stringer)
}

// A Generator compiles for one machine. It is safe for concurrent use.
type Generator struct {
	t       *target.Target
	options Options
}

// Code is a compiled function.
type Code struct {
	Function *isa.Function
	Data     []*isa.Data // its jump tables and literals
}

// New returns a generator, or says what the machine lacks.
func New(m *isa.Machine, options Options) (*Generator, error) {
	t, err := target.New(m)
	if err != nil {
		return nil, err
	}
	return &Generator{t, options}, nil
}

// Compile generates the code of f, whose body it leaves unfit for further use.
func (g *Generator) Compile(f *pdg.Func) (*Code, error) {
	outgoing := isel.OutgoingBytes(g.t, f)
	m, err := g.allocated(f, outgoing)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Symbol.Name, err)
	}
	return g.finish(m, outgoing), nil
}

// allocated takes f as far as physical registers.
func (g *Generator) allocated(f *pdg.Func, outgoing int64) (*mir.Func, error) {
	expand.Func(g.t, f, outgoing)
	var pipelined map[*pdg.Loop]bool
	var scalarLoops *pipeline.Loops
	if !g.options.Plain && !g.options.NoPipeline {
		if g.t.Issue.VectorQueue > 0 {
			pipelined = pipeline.Func(g.t, f)
		}
		scalarLoops = pipeline.Prepare(g.t, f)
	}
	m, err := isel.Select(g.t, f, cfg.New(f))
	if err != nil {
		return nil, err
	}
	g.dump("select", m)
	if scalarLoops != nil {
		scalarLoops.Schedule(m)
		g.dump("pipeline", m)
	}
	err = regalloc.Coalesce(m, g.options.Verify)
	if g.dump("coalesce", m); err != nil {
		return nil, err
	}
	aliases := alias.New(f)
	reorder := !g.options.Plain && f.Allow("schedule")
	if reorder {
		sched.Virtual(m, aliases, pipelined)
		g.dump("schedule", m)
	}
	touched, err := regalloc.Allocate(m, g.options.Verify)
	if reorder && err == nil {
		sched.Physical(m, aliases, touched)
	}
	if err == nil {
		prefetch.Func(m, aliases)
	}
	g.dump("allocate", m)
	return m, err
}

func (g *Generator) finish(m *mir.Func, outgoing int64) *Code {
	code := new(Code)
	if g.t.IsMicrocoded() {
		f := g.microcode(m, outgoing)
		code.Function, code.Data = f.Function, f.Data
	} else {
		code.Function, code.Data = emit.Func(m, outgoing)
	}
	code.Function.Binding = binding(m.Source.Symbol)
	return code
}

// microcode maps allocated code to the words of the machine.
func (g *Generator) microcode(m *mir.Func, outgoing int64) *word.Func {
	f := emit.Microcode(m, outgoing)
	f.Aliases = alias.New(m.Source)
	word.Pack(f)
	if g.options.Uncompacted != nil {
		g.options.Uncompacted(*f)
	}
	if !g.options.Plain && !g.options.NoCompact && m.Source.Allow("compact") {
		options := g.options.Compaction
		options.Verify = g.options.Verify
		percolate.Compact(f, options)
	}
	word.Settle(f)
	return f
}

// Routines returns the functions of the runtime that code for a machine may call
// although its PDG does not.
func Routines(m *isa.Machine) []string { return expand.Routines(m) }

func (g *Generator) dump(stage string, m *mir.Func) {
	if g.options.Dump != nil {
		g.options.Dump(stage, m)
	}
}
