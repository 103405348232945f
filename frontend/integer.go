package frontend

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/pdg"
)

// This file computes with integers of any width. One that is narrower than its
// register has zeros above: signed operations extend it first, and those that
// can carry out of it mask their result.
//
//	%q = sdiv i8 %a, %b      q = and (div (extend8 a), (extend8 b)), 255
//
// File wide.go takes over for those that need several registers.

// An integer is a number of some width, or a vector of them.
type integer struct {
	bits  int
	limbs parts
}

func (f *function) integer(v value.Value) integer { return integer{widthOf(v.Type()), f.value(v)} }

func (x integer) top() *pdg.Value { return x.limbs[len(x.limbs)-1] }

// spare returns how many bits of the top limb lie above the width.
func (x integer) spare() int { return x.top().Type.Elem().Bits()*len(x.limbs) - x.bits }

func (x integer) withTop(top *pdg.Value) integer {
	return integer{x.bits, append(slices.Clone(x.limbs[:len(x.limbs)-1]), top)}
}

func (f *function) literal(bits int, n *big.Int) integer {
	x := integer{bits: bits}
	for i := range limbCount(bits) {
		x.limbs = append(x.limbs, f.out.Const(limbType(bits), limbOf(n, i)))
	}
	return f.masked(x)
}

func (f *function) small(bits int, n int64) integer { return f.literal(bits, big.NewInt(n)) }

// lowest returns the most negative integer of a width.
func (f *function) lowest(bits int) integer {
	return f.literal(bits, new(big.Int).Lsh(big.NewInt(1), uint(bits-1)))
}

// masked clears the bits above the width.
func (f *function) masked(x integer) integer {
	spare := x.spare()
	if spare == 0 {
		return x
	}
	top := x.top()
	return x.withTop(f.op(pdg.And, top, f.like(top, 1<<(top.Type.Elem().Bits()-spare)-1)))
}

// extended copies the sign to the bits above the width.
func (f *function) extended(x integer) integer {
	switch top, spare := x.top(), int64(x.spare()); {
	case spare == 0:
		return x
	case x.bits == 8:
		return x.withTop(f.op(pdg.Extend8, top))
	case x.bits == 16:
		return x.withTop(f.op(pdg.Extend16, top))
	default:
		return x.withTop(f.op(pdg.Shr, f.op(pdg.Shl, top, f.like(top, spare)), f.like(top, spare)))
	}
}

// resize truncates or extends x.
func (f *function) resize(x integer, bits int, signed bool) integer {
	t, low := limbType(bits), x.limbs[0]
	switch {
	case bits == x.bits:
		return x
	case bits == 1:
		return integer{1, parts{f.op(pdg.Ne, f.op(pdg.And, low, f.like(low, 1)), f.like(low, 0))}}
	case bits < x.bits && t == pdg.I32:
		return f.masked(integer{bits, parts{f.convert(pdg.Convert, t, low)}})
	case bits < x.bits:
		return f.masked(integer{bits, x.limbs[:limbCount(bits)]})
	}
	conversion := pdg.ConvertU
	if signed && x.bits > 1 {
		x, conversion = f.extended(x), pdg.Convert
	}
	x = x.withTop(f.convert(conversion, t, x.top()))
	if signed && x.bits == 1 {
		x = x.withTop(f.op(pdg.Neg, x.top()))
	}
	wider := integer{bits, x.limbs}
	if missing := limbCount(bits) - len(x.limbs); missing > 0 {
		fill := f.b.Int(0)
		if signed {
			fill = f.op(pdg.Shr, x.top(), f.b.Int(63))
		}
		wider.limbs = append(wider.limbs, slices.Repeat(parts{fill}, missing)...)
	}
	if signed {
		return f.masked(wider)
	}
	return wider
}

// convert changes the type of x to t by Convert or ConvertU.
func (f *function) convert(op pdg.Op, t pdg.Type, x *pdg.Value) *pdg.Value {
	switch {
	case x.Type.Scalar() == t:
		return x
	case x.Type == pdg.Mask:
		return f.op(pdg.Select, x, f.out.Int(t, 1), f.out.Int(t, 0))
	case x.Type == pdg.Bool:
		op = pdg.Convert
	}
	return f.emit(0, op, t, x)
}

// arith applies a binary primitive at the width of its operands.
func (f *function) arith(op pdg.Op, x, y integer) integer { return f.arithWith(0, op, x, y) }

func (f *function) arithWith(flags pdg.Flags, op pdg.Op, x, y integer) integer {
	signed := op == pdg.Div || op == pdg.Rem || op == pdg.Shr || op == pdg.Min || op == pdg.Max
	switch {
	case op == pdg.And || op == pdg.Or || op == pdg.Xor:
		return f.bitwise(op, x, y)
	case x.bits == 1:
		return f.resize(f.arith(op, f.resize(x, 32, signed), f.resize(y, 32, signed)), 1, false)
	case len(x.limbs) > 1:
		return f.wideArith(op, x, y)
	case x.spare() > 0:
		flags = 0
	}
	if signed {
		if x = f.extended(x); op != pdg.Shr {
			y = f.extended(y)
		}
	}
	result := integer{x.bits, parts{f.opWith(flags, op, x.top(), y.top())}}
	if op == pdg.DivU || op == pdg.RemU || op == pdg.ShrU {
		return result
	}
	return f.masked(result)
}

// divideExactly divides a multiple of divisor, as a difference of pointers is.
// It shifts out the twos, and multiplies by the inverse of the rest.
func (f *function) divideExactly(op pdg.Op, x integer, divisor uint64) integer {
	twos, shift := bits.TrailingZeros64(divisor), pdg.Shr
	if op == pdg.DivU {
		shift = pdg.ShrU
	}
	inverse := new(big.Int).ModInverse(new(big.Int).SetUint64(divisor>>twos), new(big.Int).Lsh(big.NewInt(1), 64))
	return f.arith(pdg.Mul, f.shift(shift, x, twos), f.literal(x.bits, inverse))
}

func (f *function) bitwise(op pdg.Op, x, y integer) integer {
	result := integer{bits: x.bits}
	for i, a := range x.limbs {
		if b := y.limbs[i]; op == pdg.Xor && (b.IsInt(-1) || x.bits == 1 && b.IsInt(1)) {
			result.limbs = append(result.limbs, f.op(pdg.Not, a))
		} else {
			result.limbs = append(result.limbs, f.op(op, a, b))
		}
	}
	return result
}

// shift shifts by a constant.
func (f *function) shift(op pdg.Op, x integer, count int) integer {
	return f.arith(op, x, f.small(x.bits, int64(count)))
}

// pick returns x where c holds, and y elsewhere.
func (f *function) pick(c *pdg.Value, x, y integer) integer {
	return integer{x.bits, f.chooseParts(c, x.limbs, y.limbs)}
}

func (f *function) chooseParts(c *pdg.Value, x, y parts) parts {
	chosen := make(parts, len(x))
	for i := range x {
		chosen[i] = f.choose(c, x[i], y[i])
	}
	return chosen
}

var comparisons = map[enum.IPred]struct {
	op      pdg.Op
	swapped bool
}{
	enum.IPredEQ: {pdg.Eq, false}, enum.IPredNE: {pdg.Ne, false},
	enum.IPredSLT: {pdg.Lt, false}, enum.IPredSLE: {pdg.Le, false}, enum.IPredSGT: {pdg.Lt, true}, enum.IPredSGE: {pdg.Le, true},
	enum.IPredULT: {pdg.LtU, false}, enum.IPredULE: {pdg.LeU, false}, enum.IPredUGT: {pdg.LtU, true}, enum.IPredUGE: {pdg.LeU, true},
}

func (f *function) compare(pred enum.IPred, x, y integer) *pdg.Value {
	c := comparisons[pred]
	signed := c.op == pdg.Lt || c.op == pdg.Le
	switch {
	case x.bits == 1 && c.op == pdg.Ne:
		return f.op(pdg.Xor, x.top(), y.top())
	case x.bits == 1:
		x, y = f.resize(x, 32, signed), f.resize(y, 32, signed)
	case signed:
		x, y = f.extended(x), f.extended(y)
	}
	if c.swapped {
		x, y = y, x
	}
	if len(x.limbs) > 1 {
		return f.wideCompare(c.op, x.limbs, y.limbs)
	}
	return f.op(c.op, x.top(), y.top())
}

func (f *function) isNegative(x integer) *pdg.Value {
	return f.compare(enum.IPredSLT, x, f.small(x.bits, 0))
}
