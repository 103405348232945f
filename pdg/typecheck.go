package pdg

import (
	"cmp"
	"slices"

	"github.com/weft/weft/isa"
)

// types checks the number and types of the operands of v, and its own type.
func (c *verifier) types(v *Value) bool {
	if v.Has(Laned) {
		if !c.require(len(v.Args) >= 2 && v.Lanes().Mask.Type.Scalar() == Bool && v.Lanes().Length.Type == I64,
			"a laned operation must end in a mask and an i64 length") {
			return false
		}
	}
	c.require(v.Op.IsMemory() == (v.Access != nil), "exactly the memory references have an Access")
	c.require(v.Op == Phi || len(v.Gates) == 0, "only a phi has gates")
	for _, arg := range v.Args {
		c.require(arg.Type != Void, "operand %s has no value", arg)
	}
	if c.problem != "" {
		return false
	}
	result, operands, ok := c.signature(v)
	c.require(ok, "the operation is malformed, or not defined on this type")
	c.require(v.Type == result, "the type should be "+result.String())
	if !c.require(len(v.Operands()) == len(operands), "the operands should be ("+joinTypes(operands)+")") {
		return false
	}
	for i, arg := range v.Operands() {
		if arg.Type != operands[i] && (!v.Has(Laned) || arg.Type != operands[i].Scalar()) {
			return c.require(false, "operand %s should be "+operands[i].String(), arg)
		}
	}
	return true
}

// signature returns the types that v and its operands must have, given those of
// them that are free, and whether the operation exists in that form.
func (c *verifier) signature(v *Value) (result Type, operands []Type, ok bool) {
	t, laned := v.Type, v.Has(Laned)
	same := func(n int) []Type { return slices.Repeat([]Type{t}, n) }
	switch op := v.Op; {
	case op == Offset:
		return v.widen(I64), []Type{v.widen(I64), v.widen(I64)}, true
	case op.IsArithmetic():
		return arithmeticSignature(v)
	case op.IsMemory():
		return memorySignature(v)
	case op == Blend:
		return t.Vector(), same(2), laned
	case op.Primitive().IsLane():
		return laneSignature(v)
	case laned:
		return t, nil, false
	}
	switch v.Op {
	case Phi:
		return t, same(len(v.Args)), t != Void
	case Carried:
		return t, same(2), true
	case Exit:
		return t, same(1), true
	case Switch:
		return I32, []Type{v.argType(0)}, v.argType(0).IsInt() && v.Cases.valid()
	case Call:
		return callSignature(v)
	case Result:
		if len(v.Args) != 1 || v.Bits == 0 || v.Bits >= uint64(len(v.Args[0].Results)) {
			return t, nil, false
		}
		return v.Args[0].Results[v.Bits], []Type{v.Args[0].Type}, true
	case Return:
		return Void, c.f.Results, true
	case Service:
		return I64, slices.Repeat([]Type{I64}, max(1, len(v.Args))), true
	case Processor, StackSave:
		return I64, nil, true
	case RegionBegin:
		return I64, []Type{Bool}, true
	case StackAlloc:
		return I64, []Type{I64}, true
	case StackRestore, RegionEnd:
		return Void, []Type{I64}, true
	case Ticket:
		return I64, []Type{I64}, true
	case Await, Advance:
		return Void, []Type{I64, I64}, true
	case Repeat, Trap, Barrier, ClusterBarrier, SyncSV, SyncVS, SyncVV, SyncAll:
		return Void, nil, true
	}
	return t, nil, false
}

// widen returns the scalar of t, or its vector if v is Laned.
func (v *Value) widen(t Type) Type {
	if v.Has(Laned) {
		return t.Vector()
	}
	return t.Scalar()
}

// argType returns the element type of operand i, or Void if there is none.
func (v *Value) argType(i int) Type {
	if i >= len(v.Operands()) {
		return Void
	}
	return v.Args[i].Type.Scalar()
}

func arithmeticSignature(v *Value) (Type, []Type, bool) {
	t, from := v.widen(v.Type), v.widen(v.argType(0))
	ok := t.IsInt()
	switch v.Op {
	case Select:
		return t, []Type{v.widen(Bool), t, t}, true
	case Convert, ConvertU:
		return t, []Type{from}, t.IsInt() || t.IsFloat()
	case Bitcast:
		return t, []Type{from}, t.Elem().Bits() == from.Elem().Bits()
	case Eq, Ne:
		return v.widen(Bool), []Type{from, from}, true
	case Lt, Le, LtU, LeU:
		return v.widen(Bool), []Type{from, from}, !from.IsFloat() || v.Op == Lt || v.Op == Le
	case Add, Sub, Mul, Div, Neg, Abs, Min, Max:
		ok = ok || t.IsFloat()
	case Sqrt, CopySign, FMA:
		ok = t.IsFloat()
	case And, Or, Xor, Not:
		ok = ok || t.Scalar() == Bool
	}
	return t, slices.Repeat([]Type{t}, v.Op.Primitive().Arity()), ok
}

func memorySignature(v *Value) (Type, []Type, bool) {
	t, laned := v.widen(Holding(v.Access.Elem)), v.Has(Laned)
	ok := isa.I8 <= v.Access.Elem && v.Access.Elem < isa.NumTypes
	operands := []Type{I64}
	switch v.Op {
	case AtomicAdd:
		return t, []Type{I64, t}, t.IsInt() && !laned
	case CompareSwap:
		return t, []Type{I64, t, t}, t.IsInt() && !laned
	case LoadStrided, StoreStrided:
		operands, ok = append(operands, I64), ok && laned
	case Gather, Scatter:
		operands, ok = append(operands, I64.Vector()), ok && laned
	}
	if v.Op.IsStore() {
		return Void, append(operands, t), ok
	}
	return t, operands, ok
}

func laneSignature(v *Value) (Type, []Type, bool) {
	t, laned := v.Type, v.Has(Laned)
	switch v.Op {
	case StripLength:
		return I64, []Type{I64}, !laned
	case Splat:
		return t.Vector(), []Type{t.Scalar()}, laned
	case Iota:
		return t.Vector(), []Type{t.Scalar()}, laned && t.IsInt()
	case Scan:
		return t.Vector(), []Type{Mask, t.Scalar()}, laned && t.IsInt()
	case Compress:
		return t.Vector(), []Type{t.Vector()}, laned
	case Extract:
		return t.Scalar(), []Type{t.Vector(), I64}, !laned
	case Insert:
		return t.Vector(), []Type{t.Vector(), I64, t.Scalar()}, !laned
	case MaskFill:
		return Mask, []Type{I64}, !laned
	}
	return I64, []Type{Mask}, laned
}

// callSignature takes any arguments, since C can call a function by a wrong type.
func callSignature(v *Value) (Type, []Type, bool) {
	operands := []Type{I64}
	for i := 1; i < len(v.Args); i++ {
		operands = append(operands, v.Args[i].Type)
	}
	return cmp.Or(v.Results...), operands, !slices.Contains(v.Results, Void)
}

func (c *Cases) valid() bool {
	if c == nil || c.Arms < 1 {
		return false
	}
	for i, entry := range c.List {
		if entry.Arm < 0 || entry.Arm >= c.Arms || i > 0 && entry.Value <= c.List[i-1].Value {
			return false
		}
	}
	return true
}
