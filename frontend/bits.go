package frontend

import (
	"math/big"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/weft/weft/pdg"
)

// This file holds the integer intrinsics, for any width and for vectors.

func addIntegerIntrinsics(t ruleTable) {
	t.add("abs", "i", onInteger((*function).absolute))
	t.add("ctpop", "i", onInteger((*function).popCount))
	t.add("ctlz", "i", onInteger((*function).leadingZeros))
	t.add("cttz", "i", onInteger((*function).trailingZeros))
	t.add("bswap", "i", onInteger(func(f *function, x integer) integer { return f.reverse(x, 8) }))
	t.add("bitreverse", "i", onInteger(func(f *function, x integer) integer { return f.reverse(x, 1) }))
	t.add("smin", "i=", onIntegers(2, primitive(pdg.Min)))
	t.add("smax", "i=", onIntegers(2, primitive(pdg.Max)))
	t.add("umin", "i=", onIntegers(2, func(f *function, x ...integer) integer { return f.unsignedMin(x[0], x[1]) }))
	t.add("umax", "i=", onIntegers(2, func(f *function, x ...integer) integer { return f.unsignedMax(x[0], x[1]) }))
	t.add("scmp", "i=", ordering(enum.IPredSLT))
	t.add("ucmp", "i=", ordering(enum.IPredULT))
	for name, op := range map[string]pdg.Op{"fshl": pdg.Shl, "fshr": pdg.ShrU} {
		t.add(name, "i==", onIntegers(3, func(f *function, x ...integer) integer { return f.funnel(op, x[0], x[1], x[2]) }))
	}
	for sign, signed := range map[string]bool{"s": true, "u": false} {
		for name, op := range map[string]pdg.Op{"add": pdg.Add, "sub": pdg.Sub, "mul": pdg.Mul} {
			t.add(sign+name+".with.overflow", "i=", withOverflow(op, signed))
		}
		for name, op := range map[string]pdg.Op{"add": pdg.Add, "sub": pdg.Sub, "shl": pdg.Shl} {
			t.add(sign+name+".sat", "i=", onIntegers(2, func(f *function, x ...integer) integer {
				return f.saturating(op, signed, x[0], x[1])
			}))
		}
	}
}

func onIntegers(count int, compute func(*function, ...integer) integer) lowering {
	return func(f *function, c *ir.InstCall) parts {
		return f.each(c.Args[0].Type(), func(x ...parts) parts {
			operands := make([]integer, count)
			for i := range operands {
				operands[i] = integer{widthOf(c.Args[i].Type()), x[i]}
			}
			return compute(f, operands...).limbs
		}, c.Args[:count]...)
	}
}

func onInteger(compute func(*function, integer) integer) lowering {
	return onIntegers(1, func(f *function, x ...integer) integer { return compute(f, x[0]) })
}

func primitive(op pdg.Op) func(*function, ...integer) integer {
	return func(f *function, x ...integer) integer { return f.arith(op, x[0], x[1]) }
}

func ordering(less enum.IPred) lowering {
	return func(f *function, c *ir.InstCall) parts {
		return onIntegers(2, func(f *function, x ...integer) integer { return f.order(less, x[0], x[1], max(widthOf(c.Type()), 2)) })(f, c)
	}
}

func withOverflow(op pdg.Op, signed bool) lowering {
	flag := onIntegers(2, func(f *function, x ...integer) integer { return integer{1, parts{f.overflows(op, signed, x[0], x[1])}} })
	return func(f *function, c *ir.InstCall) parts {
		return append(onIntegers(2, primitive(op))(f, c), flag(f, c)...)
	}
}

func (f *function) unsignedMin(x, y integer) integer {
	return f.pick(f.compare(enum.IPredULT, x, y), x, y)
}

func (f *function) unsignedMax(x, y integer) integer {
	return f.pick(f.compare(enum.IPredUGT, x, y), x, y)
}

func (f *function) absolute(x integer) integer {
	if x.bits == 1 || x.bits > 64 {
		return f.pick(f.isNegative(x), f.arith(pdg.Sub, f.small(x.bits, 0), x), x)
	}
	return x.withTop(f.op(pdg.Abs, f.extended(x).top()))
}

// order returns -1, 0 or 1, as an integer of some bits, as x is less than, equal to or above y.
func (f *function) order(less enum.IPred, x, y integer, bits int) integer {
	above := f.resize(integer{1, parts{f.compare(less, y, x)}}, bits, false)
	return f.pick(f.compare(less, x, y), f.small(bits, -1), above)
}

// overflows reports whether the true result of an Add, Sub or Mul differs from the wrapped one.
func (f *function) overflows(op pdg.Op, signed bool, x, y integer) *pdg.Value {
	if op == pdg.Mul && x.bits != 64 {
		double := 2 * x.bits
		product := f.arith(op, f.resize(x, double, signed), f.resize(y, double, signed))
		return f.compare(enum.IPredNE, product, f.resize(f.resize(product, x.bits, false), double, signed))
	}
	switch {
	case op == pdg.Mul && signed:
		return f.op(pdg.Ne, f.op(pdg.MulHigh, x.top(), y.top()), f.shift(pdg.Shr, f.arith(op, x, y), 63).top())
	case op == pdg.Mul:
		return f.op(pdg.Ne, f.op(pdg.MulHighU, x.top(), y.top()), f.b.Int(0))
	case !signed && op == pdg.Add:
		return f.compare(enum.IPredULT, f.arith(op, x, y), x)
	case !signed:
		return f.compare(enum.IPredULT, x, y)
	case op == pdg.Add:
		return f.op(pdg.Xor, f.compare(enum.IPredSLT, f.arith(op, x, y), x), f.isNegative(y))
	}
	return f.op(pdg.Xor, f.compare(enum.IPredSGT, f.arith(op, x, y), x), f.isNegative(y))
}

// saturating is an Add, Sub or Shl that stops at the ends of the range.
func (f *function) saturating(op pdg.Op, signed bool, x, y integer) integer {
	result, limit := f.arith(op, x, y), f.small(x.bits, -1)
	back := pdg.ShrU
	switch {
	case signed:
		lowest := f.lowest(x.bits)
		back, limit = pdg.Shr, f.pick(f.isNegative(x), lowest, f.arith(pdg.Xor, lowest, limit))
	case op == pdg.Sub:
		limit = f.small(x.bits, 0)
	}
	if op == pdg.Shl {
		return f.pick(f.compare(enum.IPredNE, f.arith(back, result, y), x), limit, result)
	}
	return f.pick(f.overflows(op, signed, x, y), limit, result)
}

// funnel shifts the pair high:low, and returns the half that the bits move into.
func (f *function) funnel(op pdg.Op, high, low, count integer) integer {
	bits := count.bits
	if bits == 1 {
		return map[pdg.Op]integer{pdg.Shl: high, pdg.ShrU: low}[op]
	}
	if last := f.small(bits, int64(bits-1)); bits&(bits-1) == 0 {
		count = f.arith(pdg.And, count, last)
	} else {
		count = f.arith(pdg.RemU, count, f.small(bits, int64(bits)))
	}
	against := pdg.ShrU
	if op == pdg.ShrU {
		against, high, low = pdg.Shl, low, high
	}
	var entering integer
	if n, ok := count.limbs[0].Int(); ok && n != 0 {
		entering = f.shift(against, low, bits-int(n))
	} else {
		entering = f.arith(against, f.shift(against, low, 1), f.arith(pdg.Sub, f.small(bits, int64(bits-1)), count))
	}
	return f.arith(pdg.Or, f.arith(op, high, count), entering)
}

// reverse reverses the order of the groups of unit bits, by swapping halves of ever larger groups.
func (f *function) reverse(x integer, unit int) integer {
	full := unit
	for full < x.bits {
		full *= 2
	}
	r := f.resize(x, full, false)
	for half := unit; half < full; half *= 2 {
		pattern := new(big.Int)
		for bit := range full {
			pattern.SetBit(pattern, bit, uint(1-bit/half%2))
		}
		lower := f.literal(full, pattern)
		up, down := r, f.shift(pdg.ShrU, r, half)
		if 2*half < full {
			up, down = f.arith(pdg.And, up, lower), f.arith(pdg.And, down, lower)
		}
		r = f.arith(pdg.Or, f.shift(pdg.Shl, up, half), down)
	}
	return f.resize(f.shift(pdg.ShrU, r, full-x.bits), x.bits, false)
}

// counted returns a count, which has the type of a limb, at the width of x.
func (f *function) counted(count *pdg.Value, x integer) integer {
	return integer{x.bits, slices.Concat(parts{count}, f.small(x.bits, 0).limbs[1:])}
}

func (f *function) popCount(x integer) integer {
	if x.bits == 1 {
		return x
	}
	count := f.like(x.top(), 0)
	for _, limb := range x.limbs {
		count = f.op(pdg.Add, count, f.op(pdg.PopCount, limb))
	}
	return f.counted(count, x)
}

func (f *function) leadingZeros(x integer) integer {
	if x.bits == 1 {
		return x.withTop(f.op(pdg.Not, x.top()))
	}
	count := f.op(pdg.LeadingZeros, x.limbs[0])
	for _, limb := range x.limbs[1:] {
		count = f.choose(f.op(pdg.Eq, limb, f.b.Int(0)), f.op(pdg.Add, count, f.b.Int(64)), f.op(pdg.LeadingZeros, limb))
	}
	return f.counted(f.op(pdg.Sub, count, f.like(count, int64(x.spare()))), x)
}

func (f *function) trailingZeros(x integer) integer {
	ones := f.small(x.bits, -1)
	return f.popCount(f.arith(pdg.And, f.arith(pdg.Xor, x, ones), f.arith(pdg.Add, x, ones)))
}
