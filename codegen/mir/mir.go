// Package mir is the machine IR: rows of the table, on virtual and then on
// physical registers, in the blocks of a [cfg.Graph]. It is not in SSA form.
//
// Jumps are implied by the graph. A block with two successors ends in a branch
// that is taken to Succs[1], or in a jump through its table.
package mir

import (
	"slices"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// A Reg is a physical or a virtual register.
type Reg = target.Reg

// NoReg stands for an operand that is absent or is not a register.
const NoReg = target.NoReg

// A Func is a function on its way from selection to emission.
type Func struct {
	*cfg.Graph
	Source *pdg.Func
	Target *target.Target
	Code   [][]*Instr // by block ID
	Slots  []*Slot    // those of the area Local
	// Pipelines has the bounds, and any schedule, of the loops that the modulo scheduler saw.
	Pipelines map[*pdg.Loop]isa.Pipeline
	// Frameless says that the function sets the stack pointer and the return
	// address for its caller to see.
	Frameless bool

	virtuals []*isa.RegClass
	truths   map[Reg]bool
	live     Liveness // the last, for its memory
}

// NewFunc returns a function with the given blocks and no code.
func NewFunc(t *target.Target, source *pdg.Func, g *cfg.Graph) *Func {
	return &Func{
		Graph: g, Source: source, Target: t, Code: make([][]*Instr, len(g.Blocks)),
		Pipelines: map[*pdg.Loop]isa.Pipeline{}, truths: map[Reg]bool{},
	}
}

// NewReg returns a new virtual register.
func (f *Func) NewReg(c *isa.RegClass) Reg {
	f.virtuals = append(f.virtuals, c)
	return Reg(f.NumRegs() - 1)
}

// HoldsTruth says that r must be 0 or 1 even where it is undefined, so that logic
// on it is right wherever the other operand decides.
func (f *Func) HoldsTruth(r Reg) { f.truths[r] = true }

// Undefine returns an instruction that gives r any value that it may hold.
func (f *Func) Undefine(r Reg) *Instr {
	if f.truths[r] {
		return &Instr{Op: Constant, Def: r}
	}
	return &Instr{Op: Undefined, Def: r}
}

// NumRegs bounds the registers, physical and virtual.
func (f *Func) NumRegs() int { return int(f.Target.NumPhysical) + len(f.virtuals) }

// IsVirtual reports whether r is a virtual register.
func (f *Func) IsVirtual(r Reg) bool { return r >= f.Target.NumPhysical }

// Class returns the class of a register.
func (f *Func) Class(r Reg) *isa.RegClass {
	if f.IsVirtual(r) {
		return f.virtuals[r-f.Target.NumPhysical]
	}
	return f.Target.Physical(r).Class
}

// IsHardwired reports whether r always reads as zero, or as all true.
func (f *Func) IsHardwired(r Reg) bool {
	return !f.IsVirtual(r) && f.Class(r).Hardwired && f.Target.Physical(r).Number == 0
}

// NewSlot adds a piece of the frame.
func (f *Func) NewSlot(size, align int64) *Slot {
	slot := &Slot{ID: len(f.Slots), Size: size, Align: align}
	f.Slots = append(f.Slots, slot)
	return slot
}

// Reshape lets edit change the graph, as [cfg.Graph.Rebuild] allows, and the code
// of its blocks.
func (f *Func) Reshape(edit func(code map[*cfg.Block][]*Instr)) {
	code := make(map[*cfg.Block][]*Instr, len(f.Blocks))
	for _, b := range f.Blocks {
		code[b] = f.Code[b.ID]
	}
	edit(code)
	f.Rebuild()
	f.Code = make([][]*Instr, len(f.Blocks))
	for _, b := range f.Blocks {
		f.Code[b.ID] = code[b]
	}
}

// Delete removes the instructions that the function accepts.
func (f *Func) Delete(accept func(*Instr) bool) {
	for i, code := range f.Code {
		f.Code[i] = slices.DeleteFunc(code, accept)
	}
}

// A Slot is a piece of the stack.
type Slot struct {
	ID          int
	Area        Area
	Size, Align int64
	Spill       bool  // only the register allocator refers to it
	Global      bool  // it lies in the frame's twin in global memory
	Offset      int64 // within its area
}

// An Area is a part of the stack.
type Area uint8

// The areas.
const (
	Local    Area = iota
	Outgoing      // the arguments and results of the function's calls that have no register
	Incoming      // the same of the function itself: its caller's Outgoing
)

// An Op is a kind of instruction. All but Row become rows after allocation.
type Op uint8

// The kinds of instruction.
const (
	Row       Op = iota
	Copy         // Def = Uses[0], whole, and perhaps of another scalar class
	Constant     // Def = Immediate
	Undefined    // Def = anything
	Spill        // Slot = Uses[0]
	Reload       // Def = Slot
)

// Length is the index in [Instr.Uses] of the vector length.
const Length = isa.MaxOperands

// An Instr is one instruction.
type Instr struct {
	Op  Op
	Def Reg
	// Uses holds the registers read, each at the index of its operand. A
	// destination is among them if its old contents matter.
	Uses [Length + 1]Reg
	// Lanes is the vector length of a row that needs one and has no Uses[Length].
	Lanes int32
	Row   *isa.Row
	Immediate
	Call   *Call
	Source *pdg.Value // gives the position, and what a memory reference touches; may be nil

	// The pipeliner marks all that it copies from a loop, and numbers from 1 the
	// cycles that it has scheduled.
	Overlapped *Overlap
	Cycle      int32
}

// An Overlap is a loop whose iterations the pipeliner has mingled.
type Overlap struct {
	*pdg.Loop
	// Meet reports whether two of its references may touch one byte in a run of it.
	Meet func(x, y *pdg.Value) bool
}

// An Immediate is a number, plus the address of a symbol or of a slot if it has
// one. A row refers to a slot as an offset from the stack pointer.
type Immediate struct {
	Value  int64
	Symbol *pdg.Symbol
	Part   isa.Part
	Slot   *Slot
}

// A Call lists the physical registers that a call, a service or a return passes.
type Call struct {
	Args, Results []Reg
	Clobbers      bool // it changes the caller-saved registers and the vector length
}

// NewRow returns an instruction whose meaning reads regs, in the order in which
// it names them.
func NewRow(row *isa.Row, def Reg, regs ...Reg) *Instr {
	in := &Instr{Row: row, Def: def}
	row.Meaning.Find(func(e *isa.Expr) bool {
		if e.Kind == isa.OperandExpr && row.Operands[e.Operand].Class != nil {
			in.Uses[e.Operand], regs = regs[0], regs[1:]
		}
		return false
	})
	return in
}

// NewMove returns a Copy, a Spill or a Reload.
func NewMove(op Op, to, from Reg, slot *Slot) *Instr {
	in := &Instr{Op: op, Def: to, Immediate: Immediate{Slot: slot}}
	in.Uses[0] = from
	return in
}

// With sets the immediate of an instruction, and returns it.
func (in *Instr) With(k Immediate) *Instr {
	in.Immediate = k
	return in
}

// Primitive returns the outermost primitive of a row, and otherwise isa.Invalid.
func (in *Instr) Primitive() isa.Op {
	if in.Op != Row {
		return isa.Invalid
	}
	return in.Row.Meaning.Op
}

// Clobbers reports whether an instruction changes the caller-saved registers.
func (in *Instr) Clobbers() bool { return in.Call != nil && in.Call.Clobbers }

// IsIdleCopy reports whether an instruction copies a register to itself.
func (in *Instr) IsIdleCopy() bool { return in.Op == Copy && in.Def == in.Uses[0] }

// Reads yields the registers that an instruction reads, some perhaps twice.
func (in *Instr) Reads(yield func(Reg) bool) {
	for _, r := range &in.Uses {
		if r != NoReg && !yield(r) {
			return
		}
	}
	if in.Call != nil {
		each(in.Call.Args, yield)
	}
}

// Writes yields the registers to which an instruction gives a value.
func (in *Instr) Writes(yield func(Reg) bool) {
	if in.Def != NoReg {
		yield(in.Def)
	} else if in.Call != nil {
		each(in.Call.Results, yield)
	}
}

func each(regs []Reg, yield func(Reg) bool) {
	for i := 0; i < len(regs) && yield(regs[i]); i++ {
	}
}

// Rename replaces each of Def and Uses with what the function gives for it.
func (in *Instr) Rename(to func(Reg) Reg) {
	in.Def = to(in.Def)
	for i, r := range &in.Uses {
		if r != NoReg {
			in.Uses[i] = to(r)
		}
	}
}
