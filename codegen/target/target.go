// Package target indexes a machine's table for the code generator. Rows are
// found by their meaning, never by name.
package target

import (
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft/isa"
)

// A Reg is a physical register, numbered from 1 across all classes, or from
// [Target.NumPhysical] on a virtual one.
type Reg int32

// NoReg stands for an operand that is absent or is not a register.
const NoReg Reg = 0

// A Target is a machine with the look-up tables of its code generator. It is
// immutable and safe for concurrent use.
type Target struct {
	*isa.Machine
	Address, Vectors, Masks *isa.RegClass   // the last two are nil on a scalar machine
	Scalars                 []*isa.RegClass // Address first

	NumPhysical Reg
	// Scratch is a register of the class Address that is never allocated.
	SP, FP, RA, Scratch, VL Reg

	// The rows that frames and control flow are made of.
	Add, AddImmediate, ShiftLeft, ShiftRight *isa.Row
	Jump, JumpTo, Call, CallTo, SetLength    *isa.Row

	registers   []isa.Reg
	calleeSaved []bool // by register
	first       []Reg  // by class
	classRows   []classRows
	plain       [isa.NumOps]*isa.Row
	opposite    map[*isa.Row]*isa.Row
	forms       map[formKey][]*Form
}

// classRows move whole registers of one class.
type classRows struct {
	load, store *isa.Row
	moveFrom    []*isa.Row // by class
}

// New indexes m, or reports a meaning that code generation cannot do without.
func New(m *isa.Machine) (*Target, error) {
	t := &Target{Machine: m, Address: m.Convention.StackPointer.Class, registers: make([]isa.Reg, 1)}
	t.Vectors, t.Masks = m.ClassOfKind(isa.VectorReg), m.ClassOfKind(isa.MaskReg)
	t.Scalars = []*isa.RegClass{t.Address}
	for _, c := range m.Classes {
		t.first = append(t.first, Reg(len(t.registers)))
		for n := range c.Count {
			t.registers = append(t.registers, isa.Reg{Class: c, Number: n})
		}
		if c.Kind == isa.ScalarReg && c != t.Address {
			t.Scalars = append(t.Scalars, c)
		}
	}
	t.NumPhysical = Reg(len(t.registers))
	for _, r := range t.registers {
		t.calleeSaved = append(t.calleeSaved, r.Class != nil && slices.Contains(r.Class.CalleeSaved, r.Number))
	}
	number := func(r isa.Reg) Reg { return t.Reg(r.Class, r.Number) }
	t.SP, t.FP, t.RA = number(m.Convention.StackPointer), number(m.Convention.FramePointer), number(m.Convention.ReturnAddress)
	if len(t.Address.Scratch) == 0 {
		return nil, fmt.Errorf("machine %s: the convention needs a scratch register of class %s", m.Name, t.Address.Name)
	}
	t.Scratch = t.Reg(t.Address, t.Address.Scratch[0])
	t.groupForms()
	return t, t.findRows()
}

// Reg returns a physical register.
func (t *Target) Reg(c *isa.RegClass, number int) Reg { return t.first[c.Index] + Reg(number) }

// Physical is the inverse of [Target.Reg].
func (t *Target) Physical(r Reg) isa.Reg { return t.registers[r] }

// IsCalleeSaved reports whether the physical register r survives a call.
func (t *Target) IsCalleeSaved(r Reg) bool { return t.calleeSaved[r] }

// Move returns the row that copies a whole register.
func (t *Target) Move(to, from *isa.RegClass) *isa.Row {
	return t.classRows[to.Index].moveFrom[from.Index]
}

// Load returns the row that fills a register from an address plus an immediate.
// For a vector, it needs the full length and mask.
func (t *Target) Load(c *isa.RegClass) *isa.Row { return t.classRows[c.Index].load }

// Store returns the converse of [Target.Load].
func (t *Target) Store(c *isa.RegClass) *isa.Row { return t.classRows[c.Index].store }

// SlotSize returns the bytes that [Target.Store] writes, rounded up to words.
func (t *Target) SlotSize(c *isa.RegClass) int64 {
	switch c.Kind {
	case isa.VectorReg:
		return int64(t.Vector.Length) * 8
	case isa.MaskReg:
		return int64(t.Vector.Length+63) / 64 * 8
	}
	return 8
}

// IsDirect reports whether the displacement of a reference can be the whole address
// of a symbol, on a base register that is zero.
func (t *Target) IsDirect(displacement *isa.Operand) bool {
	return t.Address.Hardwired && displacement.HoldsAddress()
}

// Plain returns the row of a primitive that has no operand or result, or nil.
func (t *Target) Plain(op isa.Op) *isa.Row { return t.plain[op] }

// Opposite returns the branch that is taken just when the given one is not.
func (t *Target) Opposite(branch *isa.Row) *isa.Row { return t.opposite[branch] }

// essentials are the outermost primitives of all that findRows asks for. Invalid is that of a copy.
var essentials = []isa.Op{isa.Invalid, isa.Add, isa.Shl, isa.ShrU, isa.Jump, isa.Call, isa.Return, isa.Trap,
	isa.StripLength, isa.Load, isa.Store, isa.LoadStrided, isa.StoreStrided}

func (t *Target) findRows() error {
	rows := map[string]*isa.Row{}
	for _, r := range slices.Backward(t.Rows) {
		if !r.Speculative && !r.NonAllocating && slices.Contains(essentials, r.Meaning.Op) {
			rows[spell(r, byClass)] = r
		}
		if len(r.Operands) == 0 {
			t.plain[r.Meaning.Op] = r
		}
	}
	var missing []string
	need := func(format string, c *isa.RegClass) *isa.Row {
		meaning := strings.NewReplacer("$A", t.Address.Name, "$R", c.Name).Replace(format)
		if rows[meaning] == nil {
			missing = append(missing, meaning)
		}
		return rows[meaning]
	}
	a := t.Address
	t.Add, t.AddImmediate = need("$A = add.i64($A, $A)", a), need("$A = add.i64($A, k)", a)
	t.ShiftLeft, t.ShiftRight = need("$A = shl.i64($A, k)", a), need("$A = shru.i64($A, k)", a)
	t.Jump, t.JumpTo, t.Call, t.CallTo = need("jump(k)", a), need("jump($A)", a), need("call(k)", a), need("call($A)", a)
	need("return()", a)
	need("trap()", a)
	t.classRows = make([]classRows, len(t.Classes))
	for _, c := range t.Classes {
		own := &t.classRows[c.Index]
		own.moveFrom = make([]*isa.Row, len(t.Classes))
		switch c.Kind {
		case isa.LengthReg:
			t.VL, t.SetLength = t.Reg(c, 0), need("$R = striplength.i64($A)", c)
			continue
		case isa.VectorReg:
			own.load = need("$R = loadstrided.i64(add.i64($A, k), 8) if mask", c)
			own.store = need("storestrided.i64(add.i64($A, k), 8, $R) if mask", c)
		default:
			widest := slices.MaxFunc(c.Types, func(x, y isa.Type) int { return x.Bits() - y.Bits() }).String()
			own.load, own.store = need("$R = load."+widest+"(add.i64($A, k))", c), need("store."+widest+"(add.i64($A, k), $R)", c)
		}
		for _, from := range t.Classes {
			if from.Kind == c.Kind {
				own.moveFrom[from.Index] = need("$R = "+from.Name, c)
			}
		}
	}
	if missing != nil {
		return fmt.Errorf("machine %s has no row that means %s", t.Name, strings.Join(missing, "; "))
	}
	return nil
}

func byClass(o *isa.Operand, _ int) string {
	if o.Class == nil {
		return "k"
	}
	return o.Class.Name
}

// spell writes the meaning of r with its operands as name spells them.
func spell(r *isa.Row, name func(o *isa.Operand, i int) string) string {
	var b strings.Builder
	var write func(e *isa.Expr)
	write = func(e *isa.Expr) {
		switch e.Kind {
		case isa.OperandExpr:
			b.WriteString(name(&r.Operands[e.Operand], e.Operand))
			return
		case isa.ConstExpr:
			fmt.Fprint(&b, e.Value)
			return
		}
		b.WriteString(e.Op.String())
		if e.Type != isa.Void {
			b.WriteString("." + e.Type.String())
		}
		b.WriteByte('(')
		for i, arg := range e.Args {
			if i > 0 {
				b.WriteString(", ")
			}
			write(arg)
		}
		b.WriteByte(')')
	}
	if r.Dest != isa.None {
		b.WriteString(name(&r.Operands[r.Dest], r.Dest) + " = ")
	}
	write(r.Meaning)
	if r.Mask != isa.None {
		b.WriteString(" if mask")
	}
	return b.String()
}
