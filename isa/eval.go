package isa

import (
	"math"
	"math/bits"
)

// Eval applies an arithmetic primitive. The result has type t and the first
// operand type from. It reports false for an integer division by zero.
//
// NaN bits and out-of-range conversions are those of x86-64 on every host, so
// that a program prints what its native build prints.
func Eval(op Op, t, from Type, a, b, c uint64) (uint64, bool) {
	switch {
	case op == Select:
		if a != 0 {
			return b, true
		}
		return c, true
	case op == Bitcast:
		return t.Wrap(a), true
	case op == Convert || op == ConvertU:
		return convert(t, from, a, op == ConvertU), true
	case op.IsComparison():
		if compare(op, from, a, b) {
			return 1, true
		}
		return 0, true
	case t.IsFloat():
		return evalFloat(op, t, a, b, c), true
	case op.IsDivision() && b == 0:
		return 0, false
	}
	return t.Wrap(evalInt(op, t, a, b)), true
}

func evalInt(op Op, t Type, a, b uint64) uint64 {
	x, y := int64(a), int64(b)
	count := b & uint64(t.Bits()-1)
	switch op {
	case Add:
		return a + b
	case Sub:
		return a - b
	case Mul:
		return a * b
	case Div:
		return uint64(x / y)
	case DivU:
		return t.Unsigned(a) / t.Unsigned(b)
	case Rem:
		return uint64(x % y)
	case RemU:
		return t.Unsigned(a) % t.Unsigned(b)
	case MulHigh:
		if t == I32 {
			return uint64(x * y >> 32)
		}
		high, _ := bits.Mul64(a, b)
		return high - uint64(x>>63)&b - uint64(y>>63)&a
	case MulHighU:
		if t == I32 {
			return t.Unsigned(a) * t.Unsigned(b) >> 32
		}
		high, _ := bits.Mul64(a, b)
		return high
	case Neg:
		return -a
	case Abs:
		return uint64(max(x, -x))
	case Min:
		return uint64(min(x, y))
	case Max:
		return uint64(max(x, y))
	case And:
		return a & b
	case Or:
		return a | b
	case Xor:
		return a ^ b
	case Not:
		return ^a
	case Shl:
		return a << count
	case Shr:
		return uint64(x >> count)
	case ShrU:
		return t.Unsigned(a) >> count
	case PopCount:
		return uint64(bits.OnesCount64(t.Unsigned(a)))
	case LeadingZeros:
		return uint64(t.Bits() - bits.Len64(t.Unsigned(a)))
	case Extend8:
		return uint64(int8(a))
	case Extend16:
		return uint64(int16(a))
	}
	panic("isa: " + op.String() + " is not defined on " + t.String())
}

// Float returns the value of the F32 or F64 whose bits are x.
func (t Type) Float(x uint64) float64 {
	if t == F32 {
		return float64(math.Float32frombits(uint32(x)))
	}
	return math.Float64frombits(x)
}

// FromFloat rounds x to an F32 or F64 and returns its bits.
func (t Type) FromFloat(x float64) uint64 {
	if t == F32 {
		return uint64(math.Float32bits(float32(x)))
	}
	return math.Float64bits(x)
}

// SignBit returns the highest bit of a t.
func (t Type) SignBit() uint64 { return 1 << (t.Bits() - 1) }

// quietNaN returns the bits that every quiet NaN has set.
func (t Type) quietNaN() uint64 {
	if t == F32 {
		return 0x7fc00000
	}
	return 0x7ff8 << 48
}

// NaNResult returns the NaN that an operation on these operands gives, if it
// gives one: the first NaN among them, quieted, or else the negative default.
func (t Type) NaNResult(operands ...uint64) uint64 {
	for _, x := range operands {
		if math.IsNaN(t.Float(x)) {
			return x | t.quietNaN()
		}
	}
	return t.SignBit() | t.quietNaN()
}

// evalFloat computes F32 results in double precision: with over twice the
// digits, rounding twice equals rounding once for all but FMA.
func evalFloat(op Op, t Type, a, b, c uint64) uint64 {
	x, y := t.Float(a), t.Float(b)
	var r float64
	switch op {
	case Neg:
		return a ^ t.SignBit()
	case Abs:
		return a &^ t.SignBit()
	case CopySign:
		return a&^t.SignBit() | b&t.SignBit()
	case Min, Max:
		if op == Min && x < y || op == Max && x > y {
			return a
		}
		return b
	case Add:
		r = x + y
	case Sub:
		r = x - y
	case Mul:
		r = x * y
	case Div:
		r = x / y
	case Sqrt:
		r = math.Sqrt(x)
	case FMA:
		if t == F32 {
			r = sumToOdd(float64(x*y), t.Float(c))
		} else {
			r = math.FMA(x, y, t.Float(c))
		}
	default:
		panic("isa: " + op.String() + " is not defined on " + t.String())
	}
	if math.IsNaN(r) {
		return t.NaNResult([]uint64{a, b, c}[:op.Arity()]...)
	}
	return t.FromFloat(r)
}

// sumToOdd rounds an inexact x+y to the neighbour with an odd last digit, which
// a second rounding to fewer digits cannot mistake for a tie.
func sumToOdd(x, y float64) float64 {
	sum := x + y
	fromY := sum - x
	lost := (x - (sum - fromY)) + (y - fromY)
	if lost == 0 || math.IsNaN(lost) || math.Float64bits(sum)&1 == 1 {
		return sum
	}
	return math.Nextafter(sum, math.Copysign(math.Inf(1), lost))
}

func compare(op Op, t Type, a, b uint64) bool {
	// Sign extension keeps the unsigned order of I32 values.
	equal, less := a == b, int64(a) < int64(b)
	if t.IsFloat() {
		equal, less = t.Float(a) == t.Float(b), t.Float(a) < t.Float(b)
	}
	switch op {
	case Eq:
		return equal
	case Ne:
		return !equal
	case Lt:
		return less
	case Le:
		return less || equal
	case LtU:
		return a < b
	}
	return a <= b
}

func convert(to, from Type, a uint64, unsigned bool) uint64 {
	if unsigned && from.IsInt() {
		a = from.Unsigned(a)
	}
	switch {
	case from.IsFloat() && to.IsFloat():
		return convertFloat(to, from, a)
	case from.IsFloat():
		return truncate(to, from.Float(a), unsigned)
	case to == F32 && unsigned:
		return uint64(math.Float32bits(float32(a)))
	case to == F32:
		return uint64(math.Float32bits(float32(int64(a))))
	case to == F64 && unsigned:
		return math.Float64bits(float64(a))
	case to == F64:
		return math.Float64bits(float64(int64(a)))
	}
	return to.Wrap(a)
}

func convertFloat(to, from Type, a uint64) uint64 {
	const extraDigits = 52 - 23
	if x := from.Float(a); !math.IsNaN(x) {
		return to.FromFloat(x)
	}
	sign := a >> (from.Bits() - 1) << (to.Bits() - 1)
	payload := a &^ (from.SignBit() | from.quietNaN())
	switch {
	case to == F64 && from == F32:
		payload <<= extraDigits
	case to == F32 && from == F64:
		payload >>= extraDigits
	}
	return sign | to.quietNaN() | payload
}

// truncate converts x to an integer. A signed result out of range is the least
// integer; unsigned ones are made from signed 64-bit ones, as x86-64 code does.
func truncate(to Type, x float64, unsigned bool) uint64 {
	if unsigned {
		if to == I64 && x >= 1<<63 {
			return 1<<63 | truncate(I64, x-(1<<63), false)
		}
		return to.Wrap(truncate(I64, x, false))
	}
	if limit := float64(to.SignBit()); x >= -limit && x < limit {
		return uint64(int64(x))
	}
	return to.Wrap(to.SignBit())
}
