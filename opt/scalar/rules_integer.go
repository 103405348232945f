package scalar

import "github.com/weft/weft/pdg"

func (s *simplifier) integerRules(v *pdg.Value) *pdg.Value {
	if v.Op == pdg.Offset {
		return s.offsetRules(v)
	}
	// A sum stays a sum where a test pins its operand, so that inductions stay plain.
	r := s.derive(v, s.boundsAt)
	if r.lo == r.hi && v.Op != pdg.Add && v.Op != pdg.Sub {
		return s.like(v, r.lo)
	}
	s.setBounds(v, r)
	x := v.Args[0]
	switch v.Op {
	case pdg.Add, pdg.Sub, pdg.Mul:
		return s.ringRules(v, x, v.Args[1])
	case pdg.Div, pdg.DivU, pdg.Rem, pdg.RemU:
		return s.divisionRules(v, x, v.Args[1])
	case pdg.Min, pdg.Max:
		return s.extremeRules(v, x, v.Args[1])
	case pdg.Neg:
		switch x.Op {
		case pdg.Neg:
			return x.Args[0]
		case pdg.Sub:
			return s.opWith(exactIf(true, v, x), pdg.Sub, v.Type, x.Args[1], x.Args[0])
		}
	case pdg.Abs:
		if s.boundsAt(x).natural() {
			return x
		}
	default:
		return s.bitRules(v, x)
	}
	return nil
}

func (s *simplifier) ringRules(v, x, y *pdg.Value) *pdg.Value {
	if _, exact := arithmeticBounds(v.Op, v.Type, s.boundsAt(x), s.boundsAt(y)); exact {
		v.Flags |= pdg.NoSignedWrap
	}
	switch c, constant := y.Int(); {
	case v.Op == pdg.Mul:
		return s.mulRules(v, x, y)
	case v.Op == pdg.Add && constant:
		return s.addConstantRules(v, x, c)
	}
	if w := s.cancelTerms(v); w != nil {
		return w
	}
	if v.Op == pdg.Sub {
		return s.subRules(v, x, y)
	}
	if w := s.addRules(v, x, y); w != nil {
		return w
	}
	return s.addRules(v, y, x)
}

func (s *simplifier) addConstantRules(v, x *pdg.Value, c int64) *pdg.Value {
	if a, d, ok := constantOperand(x, pdg.Add); ok {
		_, fits := saturate(pdg.Add, v.Type, c, d)
		return s.opWith(exactIf(fits, v, x), pdg.Add, v.Type, a, s.like(v, c+d))
	}
	switch {
	case x.Op == pdg.Sub && x.Args[0].Op == pdg.Const: // (d-a)+c
		d := int64(x.Args[0].Bits)
		_, fits := saturate(pdg.Add, v.Type, c, d)
		return s.opWith(exactIf(fits, v, x), pdg.Sub, v.Type, s.like(v, c+d), x.Args[1])
	case x.Op == pdg.Not: // ^a is -1-a
		return s.op(pdg.Sub, s.like(v, c-1), x.Args[0])
	}
	return nil
}

// addRules is tried with the operands both ways round.
func (s *simplifier) addRules(v, x, y *pdg.Value) *pdg.Value {
	if y.Op == pdg.Neg {
		return s.opWith(exactIf(true, v, y), pdg.Sub, v.Type, x, y.Args[0])
	}
	if a, c, ok := constantOperand(y, pdg.Mul); ok && a == x {
		_, fits := saturate(pdg.Add, v.Type, c, 1)
		return s.opWith(exactIf(fits, v, y), pdg.Mul, v.Type, x, s.like(v, c+1))
	}
	return nil
}

func (s *simplifier) subRules(v, x, y *pdg.Value) *pdg.Value {
	switch b, d := withoutConstant(y); {
	case y.Op == pdg.Const:
		negated, fits := saturate(pdg.Sub, v.Type, 0, int64(y.Bits))
		if !fits {
			negated = int64(y.Bits)
		}
		return s.opWith(exactIf(fits, v), pdg.Add, v.Type, x, s.like(v, negated))
	case x.IsInt(0):
		return s.opWith(exactIf(true, v), pdg.Neg, v.Type, y)
	case x.Op == pdg.Const && d != 0 && y.Op == pdg.Add:
		_, fits := saturate(pdg.Sub, v.Type, int64(x.Bits), d)
		return s.opWith(exactIf(fits, v, y), pdg.Sub, v.Type, s.like(v, int64(x.Bits)-d), b)
	case y.Op == pdg.Neg:
		return s.opWith(exactIf(true, v, y), pdg.Add, v.Type, x, y.Args[0])
	}
	return nil
}

func (s *simplifier) mulRules(v, x, y *pdg.Value) *pdg.Value {
	c, ok := y.Int()
	if !ok {
		return nil
	}
	if c == -1 {
		return s.opWith(exactIf(true, v), pdg.Neg, v.Type, x)
	}
	if a, d, ok := constantOperand(x, pdg.Mul); ok {
		_, fits := saturate(pdg.Mul, v.Type, c, d)
		return s.opWith(exactIf(fits, v, x), pdg.Mul, v.Type, a, s.like(v, c*d))
	}
	if k, ok := powerOfTwo(v.Type, c); ok && (x.Op == pdg.Shr || x.Op == pdg.ShrU) && x.Args[1].IsInt(k) &&
		s.boundsOf(x.Args[0]).trailingZeros() >= int(k) {
		return x.Args[0]
	}
	return nil
}

func (s *simplifier) divisionRules(v, x, y *pdg.Value) *pdg.Value {
	signed, quotient := v.Op == pdg.Div || v.Op == pdg.Rem, v.Op == pdg.Div || v.Op == pdg.DivU
	xs := s.boundsAt(x)
	natural := xs.natural() && s.boundsAt(y).natural()
	c, constant := y.Int()
	k, power := powerOfTwo(v.Type, c)
	switch a, d, isProduct := constantOperand(x, pdg.Mul); {
	case natural && s.order(x, y)&^less == 0 && !quotient:
		return x
	case !constant:
		if v.Op == pdg.RemU && y.Op == pdg.Shl && y.Args[0].IsInt(1) {
			return s.op(pdg.And, x, s.withInt(pdg.Add, y, -1))
		}
		if !quotient {
			return s.wrapAround(x, y)
		}
	case signed && c == -1 && quotient:
		return s.op(pdg.Neg, x)
	case !quotient && (c == 1 || signed && c == -1):
		return s.like(v, 0)
	case signed && isProduct && x.Has(pdg.NoSignedWrap) && c > 0 && d%c == 0:
		if quotient {
			return s.opWith(pdg.NoSignedWrap, pdg.Mul, v.Type, a, s.like(v, d/c))
		}
		return s.like(v, 0)
	case power && (!signed || natural) && quotient:
		return s.withInt(pdg.ShrU, x, k)
	case power && (!signed || natural):
		return s.withInt(pdg.And, x, c-1)
	case power && c > 0 && quotient && xs.trailingZeros() >= int(k):
		return s.withInt(pdg.Shr, x, k)
	case signed && natural && quotient && c != 0:
		return s.op(pdg.DivU, x, y)
	case signed && natural && c != 0:
		return s.op(pdg.RemU, x, y)
	}
	return nil
}

// wrapAround covers the neighbours of an index i in a ring of n places, where
// 0 <= i < n: x%n for x = i+1 and for x = i+n-1.
func (s *simplifier) wrapAround(x, n *pdg.Value) *pdg.Value {
	inRing := func(i *pdg.Value) bool { return s.boundsAt(i).natural() && s.order(i, n)&^less == 0 }
	if i, c, ok := constantOperand(x, pdg.Add); ok && c == 1 && inRing(i) {
		return s.op(pdg.Select, s.op(pdg.Eq, x, n), s.like(x, 0), x)
	}
	sum, c := withoutConstant(x)
	if sum.Op != pdg.Add || exactIf(true, x, sum) == 0 {
		return nil
	}
	for k := range 2 {
		i, d := withoutConstant(sum.Args[k])
		if sum.Args[1-k] == n && c+d == -1 && inRing(i) {
			return s.withInt(pdg.Add, s.op(pdg.Select, s.withInt(pdg.Eq, i, 0), n, i), -1)
		}
	}
	return nil
}

func (s *simplifier) extremeRules(v, x, y *pdg.Value) *pdg.Value {
	o := s.order(x, y)
	if v.Op == pdg.Max {
		o = o.swapped()
	}
	switch {
	case o&greater == 0, x.Op == v.Op && (x.Args[0] == y || x.Args[1] == y):
		return x
	case o&less == 0, y.Op == v.Op && (y.Args[0] == x || y.Args[1] == x):
		return y
	}
	return nil
}
