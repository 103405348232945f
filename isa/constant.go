package isa

import "math/bits"

// constantRows are the rows that build numbers in the registers of one class.
type constantRows struct {
	set    []*Row // d = k
	add    *Row   // d = a + k
	shift  *Row   // d = a << k
	extend *Row   // d = a << Bits(k) | k
}

func (c *constantRows) consider(r *Row) {
	e, class := r.Meaning, r.Operands[r.Dest].Class
	isImmediate := func(e *Expr) bool { return e.Kind == OperandExpr && e.Operand == r.Immediate }
	isRegister := func(e *Expr) bool { return e.Kind == OperandExpr && r.Operands[e.Operand].Class == class }
	k := &r.Operands[r.Immediate]
	switch {
	case k.Relative:
	case isImmediate(e):
		c.set = append(c.set, r)
	case e.Type != I64 || len(e.Args) != 2 || !isImmediate(e.Args[1]):
	case e.Op == Add && isRegister(e.Args[0]):
		c.add = r
	case e.Op == Shl && isRegister(e.Args[0]):
		c.shift = r
	case e.Op == Or && e.Args[0].Op == Shl && !k.Signed && k.Shift == 0:
		if shifted := e.Args[0].Args; isRegister(shifted[0]) && shifted[1].Value == int64(k.Bits()) {
			c.extend = r
		}
	}
}

// on returns the instruction of r whose registers are all reg and whose
// immediate is k, and whether there is one.
func (r *Row) on(reg Reg, k int64) (Inst, bool) {
	if r == nil {
		return Inst{}, false
	}
	in := Inst{Row: r}
	for i := range r.Operands {
		in.Args[i] = int64(reg.Number)
	}
	in.Args[r.Immediate] = k
	return in, r.Operands[r.Immediate].Fits(k)
}

// Constant returns the shortest sequence it finds that leaves a value in a
// scalar register and uses no other, or nil if the machine has none.
func (m *Machine) Constant(reg Reg, value uint64) []Inst {
	const longest = 8
	for limit := 1; limit <= longest; limit++ {
		if code := m.constantWithin(limit, reg, int64(value)); code != nil {
			return code
		}
	}
	return nil
}

func (m *Machine) constantWithin(limit int, reg Reg, x int64) []Inst {
	rows := &m.indexed().constants[reg.Class.Index]
	for _, r := range rows.set {
		if in, ok := r.on(reg, x); ok {
			return []Inst{in}
		}
	}
	if limit == 1 {
		return nil
	}
	// Each way of ending the sequence leaves a simpler number to build first.
	type ending struct {
		row      *Row
		k, first int64
	}
	zeros := bits.TrailingZeros64(uint64(x))
	endings := []ending{{rows.add, m.Part(Low, x), m.Part(High, x)}, {rows.shift, int64(zeros), x >> zeros}}
	if r := rows.extend; r != nil {
		width := r.Operands[r.Immediate].Bits()
		endings = append(endings, ending{r, x & (1<<width - 1), x >> width})
	}
	for _, e := range endings {
		if last, ok := e.row.on(reg, e.k); ok && e.first != x {
			if code := m.constantWithin(limit-1, reg, e.first); code != nil {
				return append(code, last)
			}
		}
	}
	return nil
}

// AddressBits is the width of a signed immediate that can be any symbol's address.
const AddressBits = 34

// HoldsAddress reports whether an operand can be the whole address of a symbol.
func (o *Operand) HoldsAddress() bool {
	return o.Class == nil && o.Signed && o.Shift == 0 && o.Bits() >= AddressBits
}

// Address returns the instructions that leave an address in a scalar register:
// one, or one that sets its High part and one that adds its Low part. It returns
// nil if the machine has none.
func (m *Machine) Address(reg Reg, ref Ref, addend int64) []Instruction {
	rows := &m.indexed().constants[reg.Class.Index]
	for _, r := range rows.set {
		if r.Operands[r.Immediate].HoldsAddress() {
			whole, _ := r.on(reg, addend)
			return []Instruction{{Inst: whole, Ref: Ref{ref.Symbol, ref.Label, Whole}}}
		}
		if r.Operands[r.Immediate].Shift == m.Convention.LowBits && rows.add != nil {
			high, _ := r.on(reg, addend)
			low, _ := rows.add.on(reg, addend)
			return []Instruction{
				{Inst: high, Ref: Ref{ref.Symbol, ref.Label, High}},
				{Inst: low, Ref: Ref{ref.Symbol, ref.Label, Low}},
			}
		}
	}
	return nil
}
