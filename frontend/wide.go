package frontend

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/weft/weft/pdg"
)

// This file computes with integers of several 64-bit limbs.

func (f *function) wideArith(op pdg.Op, x, y integer) integer {
	switch op {
	case pdg.Add:
		return f.masked(integer{x.bits, f.addLimbs(x.limbs, y.limbs)})
	case pdg.Sub:
		return f.masked(integer{x.bits, f.subtractLimbs(x.limbs, y.limbs)})
	case pdg.Mul:
		return f.masked(integer{x.bits, f.multiplyLimbs(x.limbs, y.limbs)})
	case pdg.Shl, pdg.ShrU:
		return f.masked(integer{x.bits, f.shiftLimbs(op, x.limbs, y.limbs[0])})
	case pdg.Shr:
		return f.masked(integer{x.bits, f.shiftLimbs(op, f.extended(x).limbs, y.limbs[0])})
	case pdg.Min:
		return f.pick(f.compare(enum.IPredSLT, x, y), x, y)
	case pdg.Max:
		return f.pick(f.compare(enum.IPredSGT, x, y), x, y)
	}
	signed := op == pdg.Div || op == pdg.Rem
	if x.bits > 128 {
		return f.longDivision(op == pdg.Rem || op == pdg.RemU, signed, x, y)
	}
	args := slices.Concat(f.resize(x, 128, signed).limbs, f.resize(y, 128, signed).limbs)
	return f.resize(integer{128, f.callLibrary(wideDivisions[op], []pdg.Type{pdg.I64, pdg.I64}, args...)}, x.bits, false)
}

var wideDivisions = map[pdg.Op]string{pdg.Div: "__divti3", pdg.DivU: "__udivti3", pdg.Rem: "__modti3", pdg.RemU: "__umodti3"}

// longDivision returns a quotient or remainder beyond the runtime's helpers. In
// each step a bit of the dividend moves into the remainder, and a bit of the
// quotient takes its place.
func (f *function) longDivision(remainder, signed bool, x, y integer) integer {
	bits, negative := x.bits, f.out.Bool(false)
	if signed {
		if negative = f.isNegative(x); !remainder {
			negative = f.op(pdg.Xor, negative, f.isNegative(y))
		}
		x, y = f.absolute(x), f.absolute(y)
	}
	divisor := f.shift(pdg.Shl, f.resize(y, 2*bits+1, false), bits)
	pair := f.resize(x, divisor.bits, false)
	pair.limbs = f.repeat(f.b.Int(int64(bits)), pair.limbs, func(_ *pdg.Value, limbs parts) parts {
		doubled := f.shift(pdg.Shl, integer{pair.bits, limbs}, 1)
		reduced := f.arith(pdg.Or, f.arith(pdg.Sub, doubled, divisor), f.small(pair.bits, 1))
		return f.pick(f.compare(enum.IPredUGE, doubled, divisor), reduced, doubled).limbs
	})
	if remainder {
		pair = f.shift(pdg.ShrU, pair, bits)
	}
	result := f.resize(pair, bits, false)
	return f.pick(negative, f.arith(pdg.Sub, f.small(bits, 0), result), result)
}

func (f *function) below(x, y *pdg.Value) *pdg.Value {
	return f.convert(pdg.Convert, pdg.I64, f.op(pdg.LtU, x, y))
}

func (f *function) addLimbs(x, y parts) parts {
	sum, carry := make(parts, len(x)), f.b.Int(0)
	for i := range x {
		partial := f.op(pdg.Add, x[i], y[i])
		sum[i] = f.op(pdg.Add, partial, carry)
		if i == 0 {
			carry = f.below(partial, x[i])
		} else if i < len(x)-1 {
			carry = f.op(pdg.Or, f.below(partial, x[i]), f.below(sum[i], partial))
		}
	}
	return sum
}

func (f *function) subtractLimbs(x, y parts) parts {
	difference, borrow := make(parts, len(x)), f.b.Int(0)
	for i := range x {
		partial := f.op(pdg.Sub, x[i], y[i])
		difference[i] = f.op(pdg.Sub, partial, borrow)
		if i == 0 {
			borrow = f.below(x[i], y[i])
		} else if i < len(x)-1 {
			borrow = f.op(pdg.Or, f.below(x[i], y[i]), f.below(partial, borrow))
		}
	}
	return difference
}

// multiplyLimbs adds up, for each limb of y, the low and the high halves of its products with x.
func (f *function) multiplyLimbs(x, y parts) parts {
	var product parts
	accumulate := func(op pdg.Op, factor *pdg.Value, from int) {
		row := make(parts, len(x)-from)
		for j := range row {
			if row[j] = f.b.Int(0); !x[j].IsInt(0) && !factor.IsInt(0) {
				row[j] = f.op(op, x[j], factor)
			}
		}
		switch {
		case product == nil:
			product = row
		case len(row) == 1:
			product[from] = f.op(pdg.Add, product[from], row[0])
		default:
			copy(product[from:], f.addLimbs(product[from:], row))
		}
	}
	for i, factor := range y {
		accumulate(pdg.Mul, factor, i)
		accumulate(pdg.MulHighU, factor, i+1)
	}
	return product
}

// shiftLimbs moves whole limbs by each bit of count/64, and then bits within limbs.
func (f *function) shiftLimbs(op pdg.Op, x parts, count *pdg.Value) parts {
	fill, along, against := f.b.Int(0), pdg.ShrU, pdg.Shl
	x = slices.Clone(x)
	switch op {
	case pdg.Shr:
		fill = f.op(pdg.Shr, x[len(x)-1], f.b.Int(63))
	case pdg.Shl:
		along, against = against, along
		slices.Reverse(x)
	}
	for step := 1; step < len(x); step *= 2 {
		moves := f.op(pdg.Ne, f.op(pdg.And, count, f.b.Int(int64(64*step))), f.b.Int(0))
		x = f.chooseParts(moves, slices.Concat(x[step:], slices.Repeat(parts{fill}, step)), x)
	}
	count = f.op(pdg.And, count, f.b.Int(63))
	for i := range len(x) - 1 {
		x[i] = f.op(pdg.Or, f.op(along, x[i], count), f.spill(against, x[i+1], count))
	}
	x[len(x)-1] = f.op(op, x[len(x)-1], count)
	if op == pdg.Shl {
		slices.Reverse(x)
	}
	return x
}

// spill shifts x by 64-count, which gives 0 for a count of 0.
func (f *function) spill(op pdg.Op, x, count *pdg.Value) *pdg.Value {
	switch n, ok := count.Int(); {
	case !ok:
		return f.op(op, f.op(op, x, f.b.Int(1)), f.op(pdg.Xor, count, f.b.Int(63)))
	case n == 0:
		return count
	default:
		return f.op(op, x, f.b.Int(64-n))
	}
}

var unsignedForms = map[pdg.Op]pdg.Op{pdg.Lt: pdg.LtU, pdg.Le: pdg.LeU, pdg.LtU: pdg.LtU, pdg.LeU: pdg.LeU}

// wideCompare lets the highest limbs that differ decide.
func (f *function) wideCompare(op pdg.Op, x, y parts) *pdg.Value {
	if op == pdg.Eq || op == pdg.Ne {
		differences := f.b.Int(0)
		for i := range x {
			differences = f.op(pdg.Or, differences, f.op(pdg.Xor, x[i], y[i]))
		}
		return f.op(op, differences, f.b.Int(0))
	}
	result := f.op(unsignedForms[op], x[0], y[0])
	for i := 1; i < len(x); i++ {
		less := pdg.LtU
		if i == len(x)-1 && op != unsignedForms[op] {
			less = pdg.Lt
		}
		result = f.op(pdg.Or, f.op(less, x[i], y[i]), f.op(pdg.And, f.op(pdg.Eq, x[i], y[i]), result))
	}
	return result
}
