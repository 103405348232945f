// Package emit finishes a function whose registers are physical. It syncs the
// spills of vectors, sets the vector length, builds the frame, turns what is not
// yet a row into rows, and lays out the blocks.
package emit

import (
	"encoding/binary"
	"fmt"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/codegen/word"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// maxSequence is the most instructions that build a constant. One that needs more
// is loaded from the function's literals.
const maxSequence = 3

type emitter struct {
	*mir.Func
	t        *target.Target
	frame    *frame
	literals *isa.Data
	offsets  map[int64]int64 // of each literal

	current *cfg.Block
	code    []isa.Instruction // of that block
	pos     isa.Pos

	// Of microcode only.
	origins []word.Origin
	blocks  []*cfg.Block // of each origin after the first
}

// Func returns the code of f, and the jump tables and literals that it refers to.
// The calls of f need outgoing bytes at the stack pointer.
func Func(f *mir.Func, outgoing int64) (*isa.Function, []*isa.Data) {
	l, data := newEmitter(f, outgoing).function()
	return l.out, data
}

func newEmitter(f *mir.Func, outgoing int64) *emitter {
	return &emitter{
		Func: f, t: f.Target, frame: newFrame(f, outgoing), offsets: map[int64]int64{},
		literals: &isa.Data{Name: word.Literals(f.Source.Symbol.Name), ReadOnly: true, Align: 8},
	}
}

func (e *emitter) function() (*layout, []*isa.Data) {
	if e.frame.spillsVectors {
		syncSpills(e.Func)
	}
	setLengths(e.Func)
	bodies := make([][]isa.Instruction, len(e.Blocks))
	for _, b := range e.Blocks {
		bodies[b.ID] = e.block(b)
	}
	l, data := layOut(e.Func, bodies)
	if e.literals.Size > 0 {
		data = append(data, e.literals)
	}
	return l, data
}

func position(p pdg.Pos) isa.Pos { return isa.Pos{File: p.File, Line: p.Line, Column: p.Col} }

func (e *emitter) block(b *cfg.Block) []isa.Instruction {
	code := e.Code[b.ID]
	e.current, e.code = b, make([]isa.Instruction, 0, len(code)+len(code)/8)
	if b.ID == 0 {
		e.pos = position(e.Source.Pos)
	}
	if len(b.Preds) < 2 {
		e.cross(e.frame.isOpenBefore(b), e.frame.open[b.ID])
	}
	for _, in := range code {
		if in.Source != nil && in.Source.Pos != (pdg.Pos{}) {
			e.pos = position(in.Source.Pos)
		}
		if in.Primitive() == isa.Return {
			e.cross(e.frame.open[b.ID], false)
		}
		e.instr(in)
	}
	if len(b.Succs) == 1 && len(b.Succs[0].Preds) > 1 {
		e.cross(e.frame.open[b.ID], e.frame.open[b.Succs[0].ID])
	}
	if len(b.Succs) == 0 && code[len(code)-1].Clobbers() { // of a function that must not return
		e.row(mir.NewRow(e.t.Plain(isa.Trap), mir.NoReg))
	}
	e.describe(0, nil)
	return e.code
}

func (e *emitter) instr(in *mir.Instr) {
	defer e.describe(len(e.code), in)
	switch in.Op {
	case mir.Copy:
		e.copy(in.Def, in.Uses[0])
	case mir.Constant:
		e.constant(in.Def, in.Immediate)
	case mir.Spill:
		e.reference(e.store(in.Uses[0]).With(in.Immediate))
	case mir.Reload:
		e.reference(e.load(in.Def).With(in.Immediate))
	default:
		e.reference(in)
	}
}

func (e *emitter) copy(to, from mir.Reg) {
	e.row(mir.NewRow(e.t.Move(e.Class(to), e.Class(from)), to, from))
}

// load returns the load of a whole register from the stack pointer.
func (e *emitter) load(r mir.Reg) *mir.Instr { return mir.NewRow(e.t.Load(e.Class(r)), r, e.t.SP) }

func (e *emitter) store(r mir.Reg) *mir.Instr {
	return mir.NewRow(e.t.Store(e.Class(r)), mir.NoReg, e.t.SP, r)
}

// reference appends a row. If it names a slot, that becomes an offset from the
// slot's base, which goes through the scratch register if it is too large.
func (e *emitter) reference(in *mir.Instr) {
	if in.Slot == nil {
		e.row(in)
		return
	}
	base, offset := e.frame.locate(in.Slot)
	if offset += in.Value; !in.Row.Operands[in.Row.Immediate].Fits(offset) {
		e.add(e.t.Scratch, base, offset)
		base, offset = e.t.Scratch, 0
	}
	placed := *in
	placed.Uses[in.Row.Meaning.Args[0].Args[0].Operand] = base
	e.row(placed.With(mir.Immediate{Value: offset}))
}

// add computes base plus k, both in address registers.
func (e *emitter) add(to, base mir.Reg, k int64) {
	if row := e.t.AddImmediate; row.Operands[row.Immediate].Fits(k) {
		e.row(mir.NewRow(row, to, base).With(mir.Immediate{Value: k}))
		return
	}
	e.constant(e.t.Scratch, mir.Immediate{Value: k})
	e.row(mir.NewRow(e.t.Add, to, base, e.t.Scratch))
}

func (e *emitter) constant(to mir.Reg, k mir.Immediate) {
	reg := e.t.Physical(to)
	switch {
	case k.Slot != nil:
		e.slotAddress(to, k)
	case k.Symbol != nil:
		e.address(reg, k.Symbol.Name, k)
	default:
		code := e.t.Constant(reg, uint64(k.Value))
		if code == nil || len(code) > maxSequence {
			e.literal(to, k.Value)
			return
		}
		for _, in := range code {
			e.code = append(e.code, isa.Instruction{Inst: in, Pos: e.pos})
		}
	}
}

func (e *emitter) address(reg isa.Reg, symbol string, k mir.Immediate) {
	for _, in := range e.t.Machine.Address(reg, isa.Ref{Symbol: symbol}, k.Value) {
		if in.Pos = e.pos; k.Part == isa.Whole || k.Part == in.Ref.Part {
			e.code = append(e.code, in)
		}
	}
}

func (e *emitter) literal(to mir.Reg, x int64) {
	offset, pooled := e.offsets[x]
	if data := e.literals; !pooled {
		offset, e.offsets[x] = data.Size, data.Size
		data.Bytes, data.Size = binary.LittleEndian.AppendUint64(data.Bytes, uint64(x)), data.Size+8
	}
	k := mir.Immediate{Symbol: &pdg.Symbol{Name: e.literals.Name}, Value: offset}
	load, base := e.t.Load(e.Class(to)), e.t.Reg(e.t.Address, 0)
	if !e.t.IsDirect(&load.Operands[load.Immediate]) {
		base, k.Part = e.t.Scratch, isa.High
		e.constant(base, k)
		k.Part = isa.Low
	}
	e.row(mir.NewRow(load, to, base).With(k))
}

// slotAddress computes an address in the frame. A slot that needs more alignment
// than the stack has lies at the first aligned address of its space.
func (e *emitter) slotAddress(to mir.Reg, k mir.Immediate) {
	address := to
	if e.Class(to) != e.t.Address {
		address = e.t.Scratch
	}
	base, offset := e.frame.locate(k.Slot)
	if slack := e.frame.slack(k.Slot); slack == 0 {
		e.add(address, base, offset+k.Value)
	} else {
		count := mir.Immediate{Value: log2(k.Slot.Align)}
		e.add(address, base, offset+slack)
		e.row(mir.NewRow(e.t.ShiftRight, address, address).With(count))
		e.row(mir.NewRow(e.t.ShiftLeft, address, address).With(count))
	}
	if address != to {
		e.copy(to, address)
	}
}

// row appends an instruction that needs no more work. A mask that it leaves out
// is the one that is all true.
func (e *emitter) row(in *mir.Instr) {
	if op := in.Primitive(); in.Source == nil && (op == isa.SyncSV || op == isa.SyncVV || op == isa.SyncAll) {
		e.Source.Remark(pdg.Remark{Pos: pdg.Pos{File: e.pos.File, Line: e.pos.Line, Col: e.pos.Column}, Topic: "lsync", Done: true,
			Message: "the spill or reload of a vector register may overlap another reference to that part of the stack"})
	}
	out := isa.Instruction{Inst: isa.Inst{Row: in.Row}, Pos: e.pos}
	for i := range in.Row.Operands {
		switch {
		case in.Row.Operands[i].Class == nil:
			out.Args[i] = in.Value
		case i == in.Row.Dest:
			out.Args[i] = int64(e.t.Physical(in.Def).Number)
		default:
			out.Args[i] = int64(e.t.Physical(in.Uses[i]).Number)
		}
	}
	if in.Symbol != nil {
		out.Ref = isa.Ref{Symbol: in.Symbol.Name, Part: in.Part}
	}
	e.code = append(e.code, out)
}

func loopNote(l *pdg.Loop) isa.LoopNote {
	note := isa.LoopNote{Vector: l.Plan.Vector, Streamed: l.Plan.Stream, Helper: l.IsHelper(), Failed: l.Plan.Failed, Unrolled: l.Plan.Unrolled}
	if l.Item != nil {
		note.Pos = position(l.Item.Pos)
	}
	claim := func(made bool, name string) {
		if made {
			note.Claims = append(note.Claims, name)
		}
	}
	claim(l.Hints.IgnoreVector, "ivdep")
	claim(l.Hints.Concurrent, isa.ClaimConcurrent)
	claim(l.Hints.SafeLength > 0, fmt.Sprint("safevl=", l.Hints.SafeLength))
	claim(l.Hints.SafeAddress, "safe_address")
	claim(l.Hints.Short, "shortloop")
	claim(l.Plan.Overlong, isa.ClaimOverlong)
	claim((l.Hints.IgnoreVector || l.Hints.Concurrent) && isLanewise(l), isa.ClaimLanewise)
	return note
}

// isLanewise reports whether [isa.ClaimLanewise] holds.
func isLanewise(l *pdg.Loop) bool {
	if !l.Plan.Vector || l.Plan.Unrolled > 1 {
		return false
	}
	for v := range l.Values() {
		if v.Op == pdg.Compress || v.Op.IsMemory() && v.Has(pdg.Laned) && (v.In != l || !v.Pred.IsTrue()) {
			return false
		}
	}
	return true
}
