package isa

import (
	"fmt"
	"strconv"
	"strings"
)

// MaxOperands bounds the operands of a row.
const MaxOperands = 6

// None stands for an operand that a row does not have.
const None = -1

// A Row is one instruction of a machine.
type Row struct {
	Index    int // in Machine.Rows
	Mnemonic string
	Operands []Operand // in the order of the syntax
	Suffix   string    // the syntax after the last operand

	Meaning   *Expr
	Dest      int // the operand that receives the value of Meaning, or None
	Mask      int // the operand that chooses the active lanes, or None
	Immediate int // the last operand that is not a register, or None

	// UsesLength says that the row reads the vector length. Other rows on vectors
	// or masks (copies, mask logic, Extract, Insert) act on whole registers.
	UsesLength    bool
	Speculative   bool // a load whose data may be out of bounds if it goes unused
	NonAllocating bool // a reference that brings no line into the shared cache

	Cost

	match, fixed uint64 // a word encodes the row if word&fixed == match
	origin       origin
}

// An Operand is a register or a number that an instruction names.
type Operand struct {
	Name   string
	Prefix string    // the syntax between the previous operand, or the mnemonic, and this one
	Class  *RegClass // nil for an immediate
	Read   bool      // the meaning uses it; a Dest that is also Read is updated in place

	Signed   bool
	Relative bool // a code address, as its distance in bytes from the instruction
	Shift    int  // the low bits of an immediate that are zero and not encoded

	field *field
}

// Bits returns the width in which o is encoded.
func (o *Operand) Bits() int { return o.field.width }

// Fits reports whether o can be the register number or immediate x.
func (o *Operand) Fits(x int64) bool {
	if o.Class != nil {
		return 0 <= x && x < int64(o.Class.Count)
	}
	return o.extend(uint64(x>>o.Shift)) == x
}

// extend returns the value of the operand whose field holds the low bits of x.
func (o *Operand) extend(x uint64) int64 {
	unused := 64 - o.field.width
	if o.Signed {
		return int64(x<<unused) >> unused << o.Shift
	}
	return int64(x<<unused>>unused) << o.Shift
}

// Kind names what o is, as a table's syntax does.
func (o *Operand) Kind() string {
	switch {
	case o.Class != nil:
		return o.Class.Name
	case o.Relative:
		return "label"
	case o.Signed:
		return "int"
	}
	return "uint"
}

// Format returns the syntax of r with each operand spelled by the function.
func (r *Row) Format(spell func(i int, o *Operand) string) string {
	var b strings.Builder
	b.Grow(48)
	b.WriteString(r.Mnemonic)
	for i := range r.Operands {
		b.WriteString(r.Operands[i].Prefix)
		b.WriteString(spell(i, &r.Operands[i]))
	}
	b.WriteString(r.Suffix)
	return b.String()
}

// String returns the shape of r, such as "add.l a, a, int", which no other row
// of its machine has.
func (r *Row) String() string {
	return r.Format(func(_ int, o *Operand) string { return o.Kind() })
}

// IsMove reports whether r only copies one register to another.
func (r *Row) IsMove() bool {
	return r.Meaning.Kind == OperandExpr && r.Operands[r.Meaning.Operand].Class != nil
}

// An Inst is a row with values for its operands: register numbers, and
// immediates as the meaning sees them.
type Inst struct {
	Row  *Row
	Args [MaxOperands]int64
	More bool // the next instruction is in the same word of microcode
}

// Spell returns operand i as the assembler reads it.
func (in Inst) Spell(i int) string {
	switch o, x := &in.Row.Operands[i], in.Args[i]; {
	case o.Class != nil:
		return Reg{o.Class, int(x)}.String()
	case o.Relative:
		return fmt.Sprintf(".%+d", x)
	case x > 1<<16:
		return fmt.Sprintf("%#x", x)
	default:
		return strconv.FormatInt(x, 10)
	}
}

func (in Inst) String() string {
	return in.Row.Format(func(i int, _ *Operand) string { return in.Spell(i) })
}
