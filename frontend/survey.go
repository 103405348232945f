package frontend

import (
	"cmp"
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/frontend/nest"
	"github.com/weft/weft/pdg"
)

// A SourceLoop is a loop as the program has it. Pos is also the position of every
// loop that is made from it.
type SourceLoop struct {
	Pos, End    pdg.Pos
	Function    string // as the source spells it
	FunctionPos pdg.Pos
	Shared      bool // OpenMP deals its iterations to threads
}

// Survey returns the loops of every function in the inputs, whether or not
// anything calls it. It passes over a function that cannot be lowered.
func Survey(inputs []*Input, options Options) []SourceLoop {
	options.Partial, options.Runtime = true, nil
	l := newLinker(inputs, options)
	l.surveyed = []SourceLoop{}
	for _, u := range l.inputs {
		for _, d := range u.ordered {
			if source, ok := d.global.(*ir.Func); ok {
				l.survey(d, source)
			}
		}
	}
	return l.surveyed
}

func (l *linker) survey(d *definition, source *ir.Func) {
	defer func() {
		if r := recover(); r != nil {
			if _, ok := r.(failure); !ok {
				panic(r)
			}
		}
	}()
	l.reach(d)
	l.lowerFunction(d, source)
}

// record adds a loop that has been lowered to the survey, if one is being made.
func (f *function) record(loop *pdg.Loop, graph *nest.Loop) {
	if f.surveyed == nil {
		return
	}
	found := SourceLoop{Pos: loop.Item.Pos, End: loop.Item.Pos, FunctionPos: f.out.Pos,
		Function: cmp.Or(llvmtext.FunctionName(f.source), f.out.Symbol.Name)}
	extend := func(p pdg.Pos) {
		if p.File == found.Pos.File && p.Compare(found.End) > 0 {
			found.End = p
		}
	}
	for v := range loop.Values() {
		extend(v.Pos)
	}
	for _, n := range graph.Latches[0].Sources() {
		if id := llvmtext.Attachment(f.source.Blocks[n.Block].Term, "llvm.loop"); id != nil {
			for _, field := range id.Fields {
				if location, ok := field.(*metadata.DILocation); ok {
					extend(posOf(llvmtext.Locate(location)))
				}
			}
		}
	}
	found.Shared = slices.ContainsFunc(f.source.Blocks, func(block *ir.Block) bool {
		return slices.ContainsFunc(block.Insts, func(inst ir.Instruction) bool { return sharesWorkAt(inst, found.Pos) })
	})
	f.surveyed = append(f.surveyed, found)
}

// sharesWorkAt reports whether inst asks OpenMP for a share of the loop on a line.
func sharesWorkAt(inst ir.Instruction, at pdg.Pos) bool {
	call, ok := inst.(*ir.InstCall)
	if !ok {
		return false
	}
	name := strings.TrimPrefix(call.Callee.Ident(), "@__kmpc_")
	return (strings.HasPrefix(name, "for_static_init") || strings.HasPrefix(name, "dispatch_init")) &&
		llvmtext.PositionOf(call).Line == int(at.Line)
}
