package weft

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/weft/weft/codegen"
	"github.com/weft/weft/codegen/percolate"
	"github.com/weft/weft/codegen/word"
	"github.com/weft/weft/isa"
)

// A Microprogram is a program for a microcoded machine whose functions can be
// compacted anew, as package compact lets a user do.
type Microprogram struct {
	Machine *Machine
	// Functions are those of the sources, by name, as they were before compaction.
	Functions []*word.Func
	// Compaction is how the level of the compilation compacts a function.
	Compaction percolate.Options

	mu          sync.Mutex // guards Functions while they are generated
	prepared    bool
	compilation *compilation
	code        *isa.Object
}

// CompileMicroprogram compiles an executable, and keeps what linking it again needs.
// Unless prepared is set, no loop is unrolled, quantized or pipelined beforehand.
func CompileMicroprogram(ctx context.Context, options Options, prepared bool, inputs ...Input) (*Microprogram, error) {
	p := &Microprogram{prepared: prepared}
	if options.Emit, options.StopAfter, options.microprogram = Executable, "", p; !prepared {
		options.Disable |= Compaction
	}
	if _, err := Compile(ctx, options, inputs...); err != nil {
		return nil, err
	}
	if p.Machine = p.code.Machine; !p.Machine.IsMicrocoded() {
		return nil, fmt.Errorf("machine %s has no microcode to compact; try ideal, trace28 or fps264", p.Machine.Name)
	}
	if len(p.Functions) == 0 {
		return nil, errors.New("the program has no compiled function to compact")
	}
	slices.SortFunc(p.Functions, func(f, g *word.Func) int { return strings.Compare(f.Name, g.Name) })
	return p, nil
}

// watch has a generator hand its functions to p.
func (p *Microprogram) watch(options *codegen.Options) {
	p.Compaction, options.NoCompact = options.Compaction, options.NoCompact && p.prepared
	options.Uncompacted = func(f word.Func) {
		if f.Source.Symbol.Runtime {
			return
		}
		own := *f.Function
		own.Code, own.Labels, own.Loops = slices.Clone(own.Code), slices.Clone(own.Labels), slices.Clone(own.Loops)
		f.Function = &own
		p.mu.Lock()
		defer p.mu.Unlock()
		p.Functions = append(p.Functions, &f)
	}
}

// Link returns the executable with other code for some functions.
func (p *Microprogram) Link(replacements ...*isa.Function) ([]byte, error) {
	code := *p.code
	code.Functions = slices.Clone(code.Functions)
	for _, f := range replacements {
		i := slices.IndexFunc(code.Functions, func(old *isa.Function) bool { return old.Name == f.Name })
		if i < 0 {
			return nil, fmt.Errorf("the program has no function %s", f.Name)
		}
		bound := *f
		bound.Binding, code.Functions[i] = code.Functions[i].Binding, &bound
	}
	return p.compilation.emit(&code)
}

// compaction returns how far microcode is compacted. Unwinding is what the levels
// above O1 add: its bound trades compile time and microstore for cycles.
func (t *target) compaction() percolate.Options {
	options := percolate.Options{BlocksOnly: !t.has(Percolation), NoOverlap: !t.has(Pipelining)}
	switch t.level {
	case O2:
		options.Unwinding, options.Trips = 128, 32
	case O3:
		options.Unwinding, options.Trips = 768, 256
	}
	return options
}
