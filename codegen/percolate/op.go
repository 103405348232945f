package percolate

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/isa"
)

type reg = target.Reg

const noReg = target.NoReg

// An Op is one operation. Once in a graph it never changes, so nodes share it.
type Op struct {
	isa.Instruction
	ID int // its copies on other paths have the same

	form
	def  reg
	uses [isa.MaxOperands]reg // by operand
	// root is the operation of the uncompacted code that it stands for, or 0 if
	// what is known of that one does not hold for it.
	root int
	when instance
}

// A form is what an operation's row lets compaction do with it.
type form struct {
	kind kind
	// base is the operand to which the immediate is added, in an address or in a
	// plain sum, or isa.None.
	base    int8
	sumType isa.Type
	ordered bool // a volatile reference
}

type kind uint8

const (
	computes kind = iota
	faults        // computes, unless its divisor is zero
	loads
	stores
	tests
	transfers // calls, returns, traps, or jumps through a table
)

// newOp wraps an instruction. It gets an ID when its node joins the graph.
func (g *Graph) newOp(in isa.Instruction) *Op {
	in.More = false
	op := &Op{Instruction: in, form: formOf(in.Row)}
	op.ordered = op.IsReference() && g.f.IsOrdered(&in)
	g.findRegisters(op)
	return op
}

func formOf(r *isa.Row) form {
	f, sum := form{base: isa.None}, r.Meaning
	switch e := r.Meaning; {
	case e.Op == isa.Load:
		f.kind, sum = loads, e.Args[0]
	case e.Op == isa.Store:
		f.kind, sum = stores, e.Args[0]
	case e.Op == isa.Branch:
		f.kind = tests
	case r.Transfers():
		f.kind = transfers
	case e.Find(func(e *isa.Expr) bool { return e.Op.IsDivision() && e.Type.IsInt() }) != nil:
		f.kind = faults
	}
	if sum.Op == isa.Add && sum.Type.IsInt() {
		a, k := sum.Args[0], sum.Args[1]
		if a.Kind == isa.OperandExpr && k.Kind == isa.OperandExpr && k.Operand == r.Immediate && a.Operand != r.Dest {
			f.base, f.sumType = int8(a.Operand), sum.Type
		}
	}
	return f
}

func (g *Graph) findRegisters(op *Op) {
	op.def, op.uses = noReg, [isa.MaxOperands]reg{}
	for i := range op.Row.Operands {
		o := &op.Row.Operands[i]
		if o.Class == nil || o.Class.Hardwired && op.Args[i] == 0 {
			continue
		}
		r := g.t.Reg(o.Class, int(op.Args[i]))
		if o.Read {
			op.uses[i] = r
		}
		if i == op.Row.Dest {
			op.def = r
		}
	}
}

// revise returns a copy of op with a change to its row or its operands.
func (g *Graph) revise(op *Op, change func(op *Op)) *Op {
	revised := *op
	change(&revised)
	g.findRegisters(&revised)
	return &revised
}

func (g *Graph) number(r reg) int64 { return int64(g.t.Physical(r).Number) }

func (g *Graph) class(r reg) *isa.RegClass { return g.t.Physical(r).Class }

// apply returns a new operation of a row, placed in the source like near. It
// reads the registers in the order of its syntax.
func (g *Graph) apply(row *isa.Row, near *Op, def reg, immediate int64, uses ...reg) *Op {
	in := isa.Instruction{Inst: isa.Inst{Row: row}, Pos: near.Pos, Loop: near.Loop}
	for i := range row.Operands {
		switch {
		case row.Operands[i].Class == nil:
			in.Args[i] = immediate
		case i == row.Dest:
			in.Args[i] = g.number(def)
		default:
			in.Args[i], uses = g.number(uses[0]), uses[1:]
		}
	}
	return g.newOp(in)
}

func (g *Graph) newCopy(to, from reg, near *Op) *Op {
	return g.apply(g.t.Move(g.class(to), g.class(from)), near, to, 0, from)
}

// IsReference reports whether op is a load or a store.
func (op *Op) IsReference() bool { return op.kind == loads || op.kind == stores }

// IsStore reports whether op writes memory.
func (op *Op) IsStore() bool { return op.kind == stores }

// IsTest reports whether op is a conditional jump.
func (op *Op) IsTest() bool { return op.kind == tests }

// Span returns the cycles for which op is under way.
func (op *Op) Span() int {
	if op.def == noReg {
		return max(op.Row.Occupancy, 1)
	}
	return max(op.Row.Latency, op.Row.Occupancy)
}

func (op *Op) reads(r reg) bool { return r != noReg && slices.Contains(op.uses[:], r) }

// updatesInPlace reports whether one operand of op is both read and written.
func (op *Op) updatesInPlace() bool { return op.def != noReg && op.Row.Operands[op.Row.Dest].Read }

// copied returns the operand that op only copies, within a class, or isa.None.
func (op *Op) copied() int {
	r := op.Row
	if !r.IsMove() || op.uses[r.Meaning.Operand] == noReg || r.Operands[r.Dest].Class != r.Operands[r.Meaning.Operand].Class {
		return isa.None
	}
	return r.Meaning.Operand
}

// isIncrement reports whether op adds a plain number to a register.
func (op *Op) isIncrement() bool {
	return op.kind == computes && op.base != isa.None && op.Ref.IsZero() && op.uses[op.base] != noReg
}

func (op *Op) immediate() int64 {
	if op.Row.Immediate == isa.None {
		return 0
	}
	return op.Args[op.Row.Immediate]
}

// canAbsorb reports whether an operand of op that comes from an increment may be
// read before it instead, with the immediate of op becoming sum.
func (op *Op) canAbsorb(operand int, increment *Op, sum int64) bool {
	return int(op.base) == operand && increment.isIncrement() && increment.sumType == op.sumType &&
		op.Ref.IsZero() && sum == int64(int32(sum)) && op.Row.Operands[op.Row.Immediate].Fits(sum)
}

// sameAs reports whether two operations do the same.
func (op *Op) sameAs(other *Op) bool {
	return op.Inst == other.Inst && op.Ref == other.Ref && op.ordered == other.ordered
}

// hasEffect reports whether op must run even if its result goes unused.
func (g *Graph) hasEffect(op *Op) bool { return op.kind >= stores || op.ordered || op.def == g.t.SP }

// harmlessRow returns the row with which op may run on a path that does not ask
// for it, or nil if it could then fault or be seen.
func (g *Graph) harmlessRow(op *Op) *isa.Row {
	switch {
	case g.hasEffect(op) || op.kind == faults:
		return nil
	case op.kind == loads:
		return g.t.Speculated(op.Row)
	}
	return op.Row
}

func (g *Graph) opposite(test *Op) *Op {
	return g.revise(test, func(op *Op) { op.Row = g.t.Opposite(op.Row) })
}

// String spells op as the assembler does, but for the label of a jump.
func (op *Op) String() string {
	text := op.Row.Format(func(i int, o *isa.Operand) string {
		switch {
		case i == op.Row.Immediate && op.Ref.Symbol != "" && op.Args[i] != 0:
			return fmt.Sprintf("%s%+d", op.Ref.Symbol, op.Args[i])
		case i == op.Row.Immediate && op.Ref.Symbol != "":
			return op.Ref.Symbol
		case o.Relative:
			return ""
		}
		return op.Spell(i)
	})
	return strings.TrimRight(text, ", ")
}

// Describe names op for a message: its ID, its text and its source line.
func (op *Op) Describe() string {
	if op.Pos.File == "" {
		return fmt.Sprintf("o%d (%v)", op.ID, op)
	}
	return fmt.Sprintf("o%d (%v, at %s:%d)", op.ID, op, filepath.Base(op.Pos.File), op.Pos.Line)
}
