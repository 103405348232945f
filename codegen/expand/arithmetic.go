package expand

import (
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// maxDepth stops expansions that, on a poor enough machine, need each other.
// Selection then reports the primitive that is missing.
const maxDepth = 6

// arithmetic returns op built from other primitives, or nil if the machine has a
// row for it or no way is known.
func (e *expander) arithmetic(op pdg.Op, t pdg.Type, args []*pdg.Value) *pdg.Value {
	if e.depth == maxDepth || e.hasRow(op, t, args[0].Type) {
		return nil
	}
	e.depth++
	defer func() { e.depth-- }()
	x, y := args[0], args[len(args)-1]
	switch {
	case op == pdg.Select:
		return e.selection(t, args[0], args[1], args[2])
	case x.Type.Scalar() == pdg.Bool:
		return e.logic(op, t, x, y)
	case op.IsComparison():
		return e.comparison(op, x, y)
	case op == pdg.Min:
		return e.op(pdg.Select, t, e.binary(pdg.Lt, x, y), x, y)
	case op == pdg.Max:
		return e.op(pdg.Select, t, e.binary(pdg.Lt, y, x), x, y)
	case op == pdg.FMA && e.item.Has(pdg.Contract):
		return e.binary(pdg.Add, e.binary(pdg.Mul, x, args[1]), y)
	case (op == pdg.Div || op == pdg.DivU || op == pdg.Sqrt) && !t.IsVector():
		return e.divide(op, t, args)
	case t.IsFloat():
		return e.sign(op, t, x, y)
	case x.Type.IsInt():
		return e.integer(op, t, x, y)
	}
	return nil
}

// hasRow asks the table. Rows for integers serve scalar Bools, which are 0 or 1.
func (e *expander) hasRow(op pdg.Op, t, from pdg.Type) bool {
	result, operand := t.Elem(), from.Elem()
	if from == pdg.Bool && !t.IsVector() && op != pdg.Select {
		return op != pdg.Not
	}
	if op.IsComparison() {
		result = operand
	}
	return e.t.Computes(op.Primitive(), result, operand, t.IsVector())
}

func (e *expander) logic(op pdg.Op, t pdg.Type, x, y *pdg.Value) *pdg.Value {
	switch op {
	case pdg.Not:
		return e.by(pdg.Xor, x, 1)
	case pdg.Ne:
		return e.binary(pdg.Xor, x, y)
	case pdg.Eq:
		return e.op(pdg.Not, t, e.binary(pdg.Xor, x, y))
	case pdg.Convert, pdg.ConvertU:
		one := e.F.Fold(pdg.Convert, t.Scalar(), e.F.Bool(true))
		return e.op(pdg.Select, t, x, one, e.F.Const(t.Scalar(), 0))
	}
	return nil
}

func (e *expander) selection(t pdg.Type, c, x, y *pdg.Value) *pdg.Value {
	switch {
	case t == pdg.Mask:
		return e.mergeMasks(c, x, y)
	case t.IsVector():
		on := e.item.Lanes()
		return e.Vector(pdg.Blend, t, pdg.Lanes{Mask: e.binary(pdg.And, c, on.Mask), Length: on.Length}, y, x)
	}
	return e.Where(e.F.If(e.Pred, c), x, y)
}

func (e *expander) comparison(op pdg.Op, x, y *pdg.Value) *pdg.Value {
	not := func(c *pdg.Value) *pdg.Value { return e.op(pdg.Not, c.Type, c) }
	switch isInt := x.Type.IsInt(); {
	case op == pdg.Ne:
		return not(e.binary(pdg.Eq, x, y))
	case op == pdg.Le && !isInt:
		return e.binary(pdg.Or, e.binary(pdg.Lt, x, y), e.binary(pdg.Eq, x, y))
	case op == pdg.Le:
		return not(e.binary(pdg.Lt, y, x))
	case op == pdg.LeU:
		return not(e.binary(pdg.LtU, y, x))
	case op == pdg.Eq && isInt:
		return e.by(pdg.LtU, e.binary(pdg.Xor, x, y), 1)
	case op == pdg.LtU:
		sign := int64(x.Type.Elem().SignBit())
		return e.binary(pdg.Lt, e.by(pdg.Xor, x, sign), e.by(pdg.Xor, y, sign))
	}
	return nil
}

// sign expands the floating operations that change only the sign bit.
func (e *expander) sign(op pdg.Op, t pdg.Type, x, y *pdg.Value) *pdg.Value {
	ints, sign := pdg.I64, int64(t.Elem().SignBit())
	if t.Elem() == isa.F32 {
		ints = pdg.I32
	}
	bits := func(op pdg.Op, x *pdg.Value, k int64) *pdg.Value { return e.by(op, e.op(pdg.Bitcast, ints, x), k) }
	switch op {
	case pdg.Neg:
		return e.op(pdg.Bitcast, t, bits(pdg.Xor, x, sign))
	case pdg.Abs:
		return e.op(pdg.Bitcast, t, bits(pdg.And, x, ^sign))
	case pdg.CopySign:
		return e.op(pdg.Bitcast, t, e.binary(pdg.Or, bits(pdg.And, x, ^sign), bits(pdg.And, y, sign)))
	}
	return nil
}

func (e *expander) integer(op pdg.Op, t pdg.Type, x, y *pdg.Value) *pdg.Value {
	width := int64(t.Elem().Bits())
	extend := func(n int64) *pdg.Value { return e.by(pdg.Shr, e.by(pdg.Shl, x, width-n), width-n) }
	switch op {
	case pdg.Neg:
		return e.binary(pdg.Sub, e.int(t, 0), x)
	case pdg.Not:
		return e.by(pdg.Xor, x, -1)
	case pdg.Abs:
		sign := e.by(pdg.Shr, x, width-1)
		return e.binary(pdg.Sub, e.binary(pdg.Xor, x, sign), sign)
	case pdg.Rem:
		return e.binary(pdg.Sub, x, e.binary(pdg.Mul, e.binary(pdg.Div, x, y), y))
	case pdg.RemU:
		return e.binary(pdg.Sub, x, e.binary(pdg.Mul, e.binary(pdg.DivU, x, y), y))
	case pdg.Extend8:
		return extend(8)
	case pdg.Extend16:
		return extend(16)
	case pdg.ConvertU:
		if t.Elem() == isa.I32 {
			return e.op(pdg.Convert, t, x)
		}
		return e.by(pdg.And, e.op(pdg.Convert, t, x), 1<<32-1)
	case pdg.PopCount:
		return e.popCount(x, width)
	case pdg.LeadingZeros:
		for n := int64(1); n < width; n *= 2 {
			x = e.binary(pdg.Or, x, e.by(pdg.ShrU, x, n))
		}
		return e.op(pdg.PopCount, t, e.op(pdg.Not, t, x))
	case pdg.MulHighU:
		return e.mulHigh(x, y, width/2)
	case pdg.MulHigh:
		excess := func(x, y *pdg.Value) *pdg.Value { return e.binary(pdg.And, e.by(pdg.Shr, x, width-1), y) }
		return e.binary(pdg.Sub, e.binary(pdg.MulHighU, x, y), e.binary(pdg.Add, excess(x, y), excess(y, x)))
	}
	return nil
}

// popCount sums neighbouring fields of 1, 2 and 4 bits, and then all the bytes.
func (e *expander) popCount(x *pdg.Value, width int64) *pdg.Value {
	const everyByte = 0x0101010101010101
	for i, fields := range []int64{0x55 * everyByte, 0x33 * everyByte, 0x0f * everyByte} {
		x = e.binary(pdg.Add, e.by(pdg.And, x, fields), e.by(pdg.And, e.by(pdg.ShrU, x, 1<<i), fields))
	}
	return e.by(pdg.ShrU, e.by(pdg.Mul, x, everyByte), width-8)
}

// mulHigh does long multiplication with digits of half a word.
func (e *expander) mulHigh(x, y *pdg.Value, half int64) *pdg.Value {
	low := func(v *pdg.Value) *pdg.Value { return e.by(pdg.And, v, 1<<half-1) }
	high := func(v *pdg.Value) *pdg.Value { return e.by(pdg.ShrU, v, half) }
	mulAdd := func(a, b, c *pdg.Value) *pdg.Value { return e.binary(pdg.Add, e.binary(pdg.Mul, a, b), c) }
	x0, x1, y0, y1 := low(x), high(x), low(y), high(y)
	first := mulAdd(x1, y0, high(e.binary(pdg.Mul, x0, y0)))
	second := mulAdd(x0, y1, low(first))
	return e.binary(pdg.Add, mulAdd(x1, y1, high(first)), high(second))
}
