package emit

// This file keeps, for the compaction of microcode, what rows do not say.

import (
	"slices"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/codegen/word"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// Microcode is like [Func], for a microcoded machine. Each word has one operation.
func Microcode(f *mir.Func, outgoing int64) *word.Func {
	e := newEmitter(f, outgoing)
	e.origins = make([]word.Origin, 1)
	l, data := e.function()
	out := &word.Func{
		Function: l.out, Target: e.t, Source: f.Source, Data: data, Origins: e.origins,
		Sources: make([]*pdg.Loop, len(l.out.Loops)), Free: e.free(),
	}
	for _, loop := range slices.Backward(f.Loops) {
		if number := l.loops[loop]; number != 0 {
			out.Sources[number-1] = loop.Source
		}
	}
	for i := range out.Code {
		if in := &out.Code[i]; in.Origin != 0 && in.Row.Transfers() {
			// Layout copies short tails, and may turn the branch of one copy round.
			o, block := *out.Origin(in), e.blocks[in.Origin-1]
			l.describeWays(&o, in, block)
			in.Origin, out.Origins = int32(len(out.Origins)), append(out.Origins, o)
		}
	}
	return out
}

// describe gives an origin to the rows, from one on, that an instruction became.
// Those that open or close the frame have no instruction.
func (e *emitter) describe(from int, in *mir.Instr) {
	b := e.current
	for i := from; e.origins != nil && i < len(e.code); i++ {
		if e.code[i].Origin != 0 {
			continue
		}
		o := word.Origin{Freq: b.Freq}
		if in != nil {
			o.Slot, o.Overlapped, o.Cycle = in.Slot, in.Overlapped, in.Cycle
			if in.Op != mir.Spill && in.Op != mir.Reload {
				o.Source = in.Source
			}
			if in.Call != nil {
				o.Reads, o.Writes, o.Clobbers = e.implied(in), e.physical(in.Call.Results), in.Call.Clobbers
			}
		}
		e.code[i].Origin, e.origins, e.blocks = int32(len(e.origins)), append(e.origins, o), append(e.blocks, b)
	}
}

// implied returns what a call, a service or a return reads by convention.
func (e *emitter) implied(in *mir.Instr) []isa.Reg {
	regs := append(slices.Clone(in.Call.Args), e.t.SP)
	if in.Primitive() == isa.Return {
		regs = append(regs, e.t.RA)
	}
	regs = append(regs, e.t.FP)
	for r := range e.t.NumPhysical {
		if e.t.IsCalleeSaved(r) && in.Primitive() == isa.Return {
			regs = append(regs, r)
		}
	}
	return e.physical(regs)
}

func (e *emitter) physical(regs []mir.Reg) []isa.Reg {
	list := make([]isa.Reg, len(regs))
	for i, r := range regs {
		list[i] = e.t.Physical(r)
	}
	return list
}

func (e *emitter) free() (regs []isa.Reg) {
	for _, c := range e.t.Classes {
		for _, n := range slices.Concat(c.Allocatable, c.Scratch) {
			if !e.t.IsCalleeSaved(e.t.Reg(c, n)) {
				regs = append(regs, isa.Reg{Class: c, Number: n})
			}
		}
	}
	return regs
}

// describeWays says where the transfer that ends a block goes, and how often.
func (l *layout) describeWays(o *word.Origin, in *isa.Instruction, b *cfg.Block) {
	r := &l.runs[b.ID]
	switch op := in.Row.Meaning.Op; {
	case op == isa.Jump && o.Targets == nil:
		for _, succ := range r.succs {
			if succ.label != 0 && !slices.Contains(o.Targets, succ.label) {
				o.Targets = append(o.Targets, succ.label)
			}
		}
	case op == isa.Branch && in.Ref.Label == r.succs[0].label:
		o.Taken = r.Odds[0]
	case op == isa.Branch:
		o.Taken = r.Odds[1]
	}
}
