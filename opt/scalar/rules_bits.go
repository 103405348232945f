package scalar

import (
	"math/bits"

	"github.com/weft/weft/pdg"
)

func (s *simplifier) bitRules(v, x *pdg.Value) *pdg.Value {
	switch v.Op {
	case pdg.And, pdg.Or, pdg.Xor:
		y := v.Args[1]
		if c, ok := y.Int(); ok {
			return s.maskRules(v, x, c)
		}
		return s.booleanAlgebra(v, x, y)
	case pdg.Not:
		if x.Op == pdg.Not {
			return x.Args[0]
		}
	case pdg.Shl, pdg.Shr, pdg.ShrU:
		return s.shiftRules(v, x, v.Args[1])
	case pdg.Extend8, pdg.Extend16:
		mask := passesOn(v)
		if half := int64(mask / 2); s.boundsAt(x).within(between(^half, half)) {
			return x
		}
		if a := s.demand(x, mask); a != x {
			return s.op(v.Op, a)
		}
	}
	return nil
}

// demand returns an existing value that agrees with the integer x in the bits of mask.
func (s *simplifier) demand(x *pdg.Value, mask uint64) *pdg.Value {
	mask = x.Type.Elem().Unsigned(mask)
	for {
		var next *pdg.Value
		switch x.Op {
		case pdg.And:
			if c, ok := x.Args[1].Int(); ok && mask&s.boundsOf(x.Args[0]).ones&^uint64(c) == 0 {
				next = x.Args[0]
			}
		case pdg.Or, pdg.Xor:
			if s.boundsOf(x.Args[1]).ones&mask == 0 {
				next = x.Args[0]
			} else if s.boundsOf(x.Args[0]).ones&mask == 0 {
				next = x.Args[1]
			}
		case pdg.Add:
			if s.boundsOf(x.Args[1]).trailingZeros() >= bits.Len64(mask) {
				next = x.Args[0]
			}
		case pdg.Extend8, pdg.Extend16:
			if mask <= passesOn(x) {
				next = x.Args[0]
			}
		}
		if next == nil || next.Type != x.Type {
			return x
		}
		x = next
	}
}

// maskRules covers And, Or and Xor with the constant c.
func (s *simplifier) maskRules(v, x *pdg.Value, c int64) *pdg.Value {
	if a, _, ok := constantOperand(x, v.Op); ok {
		return s.op(v.Op, a, s.op(v.Op, x.Args[1], v.Args[1]))
	}
	ones, mask := s.boundsAt(x).ones, uint64(c)
	switch v.Op {
	case pdg.And:
		if ones&^mask == 0 {
			return x
		}
		if a := s.demand(x, mask); a != x {
			return s.withInt(pdg.And, a, c)
		}
		if _, d, ok := constantOperand(x, pdg.Or); ok && c&^d == 0 {
			return v.Args[1]
		}
	case pdg.Or:
		if ones&^mask == 0 {
			return v.Args[1]
		}
		if a := s.demand(x, ^mask); a != x {
			return s.withInt(pdg.Or, a, c)
		}
	case pdg.Xor:
		if c == -1 {
			return s.op(pdg.Not, x)
		}
		if c == 1 && x.Op == pdg.Convert && x.Args[0].Type.Scalar() == pdg.Bool {
			return s.opWith(0, pdg.Convert, v.Type, s.op(pdg.Not, x.Args[0]))
		}
	}
	return nil
}

// booleanAlgebra covers And, Or and Xor of two variables, integers or Bool.
func (s *simplifier) booleanAlgebra(v, x, y *pdg.Value) *pdg.Value {
	has := func(w *pdg.Value, op pdg.Op, operand *pdg.Value) bool {
		return w.Op == op && (w.Args[0] == operand || op != pdg.Not && w.Args[1] == operand)
	}
	dual := counterpart[v.Op]
	for range 2 {
		switch {
		case x == y && v.Op == pdg.Xor, has(y, pdg.Not, x) && v.Op == pdg.And:
			return s.like(v, 0)
		case has(y, pdg.Not, x):
			return s.like(v, -1)
		case v.Op == pdg.Xor && has(y, pdg.Xor, x):
			if y.Args[0] == x {
				return y.Args[1]
			}
			return y.Args[0]
		case v.Op == pdg.Xor:
		case x == y || has(y, v.Op, x):
			return y
		case has(y, dual, x):
			return x
		}
		x, y = y, x
	}
	if x.Op == pdg.Convert && y.Op == pdg.Convert && x.Args[0].Type.Scalar() == pdg.Bool && y.Args[0].Type.Scalar() == pdg.Bool {
		return s.opWith(0, pdg.Convert, v.Type, s.op(v.Op, x.Args[0], y.Args[0]))
	}
	return nil
}

func (s *simplifier) shiftRules(v, x, y *pdg.Value) *pdg.Value {
	size := int64(width(v.Type))
	if v.Op == pdg.Shr && s.boundsAt(x).natural() {
		return s.op(pdg.ShrU, x, y)
	}
	k, constant := shiftCount(v)
	if !constant {
		if count := s.demand(y, uint64(size-1)); count != y {
			return s.op(v.Op, x, count)
		}
		return nil
	}
	kept := allBits << k // the bits of x that reach the result
	if v.Op == pdg.Shl {
		kept = v.Type.Elem().Unsigned(allBits) >> k
	}
	if a := s.demand(x, kept); a != x || !y.IsInt(k) {
		return s.withInt(v.Op, a, k)
	}
	if v.Op == pdg.Shl && k < size-1 {
		if _, exact := arithmeticBounds(pdg.Mul, v.Type, s.boundsAt(x), exactly(1<<k)); exact {
			v.Flags |= pdg.NoSignedWrap
		}
	}
	if x.Op != pdg.Shl && x.Op != pdg.Shr && x.Op != pdg.ShrU {
		return nil
	}
	a := x.Args[0]
	switch j, constant := shiftCount(x); {
	case !constant:
	case x.Op == v.Op && j+k < size:
		return s.opWith(exactIf(v.Op == pdg.Shl, v, x), v.Op, v.Type, a, s.like(v, j+k))
	case x.Op == v.Op && v.Op == pdg.Shr:
		return s.withInt(pdg.Shr, a, size-1)
	case j != k || x.Op == v.Op:
	case v.Op == pdg.Shl:
		return s.withInt(pdg.And, a, -1<<k)
	case x.Op != pdg.Shl:
	case v.Op == pdg.ShrU:
		return s.withInt(pdg.And, a, int64(v.Type.Elem().Unsigned(allBits)>>k))
	case x.Has(pdg.NoSignedWrap):
		return a
	case size-k == 8 && size == 32:
		return s.op(pdg.Extend8, a)
	case size-k == 16 && size == 32:
		return s.op(pdg.Extend16, a)
	case size-k == 32:
		return s.opWith(0, pdg.Convert, pdg.I64, s.opWith(0, pdg.Convert, pdg.I32, a))
	}
	return nil
}

// logicRules covers operations on Bool and masks.
func (s *simplifier) logicRules(v *pdg.Value) *pdg.Value {
	x := v.Args[0]
	switch v.Op {
	case pdg.Not:
		switch {
		case x.Op == pdg.Not:
			return x.Args[0]
		case x.Type.IsVector(): // the other arm mostly needs x too, and a second comparison takes a vector unit
		case x.Op == pdg.Eq || x.Op == pdg.Ne:
			return s.op(counterpart[x.Op], x.Args[0], x.Args[1])
		case x.Op.IsComparison() && (!x.Args[0].Type.IsFloat() || x.Has(pdg.FiniteOnly)):
			return s.opWith(x.Flags&pdg.Permissions, counterpart[x.Op], pdg.Bool, x.Args[1], x.Args[0])
		}
	case pdg.And, pdg.Or, pdg.Xor:
		y := v.Args[1]
		if v.Op == pdg.Xor && y.IsInt(1) {
			return s.op(pdg.Not, x)
		}
		if w := s.rangeRules(v, x, y); w != nil {
			return w
		}
		return s.booleanAlgebra(v, x, y)
	}
	return nil
}
