package scalar

import (
	"math"

	"github.com/weft/weft/pdg"
)

// Without flags, these rules change no bit of a result that is not a NaN, and the
// sign of none that is.

func floatConstant(v *pdg.Value) (float64, bool) {
	if v.Op != pdg.Const {
		return 0, false
	}
	return v.Type.Elem().Float(v.Bits), true
}

func isConstantNaN(v *pdg.Value) bool {
	c, ok := floatConstant(v)
	return ok && math.IsNaN(c)
}

func (s *simplifier) floatRules(v *pdg.Value) *pdg.Value {
	x := v.Args[0]
	if v.Op == pdg.Neg || v.Op == pdg.Abs || v.Op == pdg.Min || v.Op == pdg.Max {
		if single := s.narrowFloat(v); single != nil { // these never round
			return s.opWith(0, pdg.Convert, pdg.F64, single)
		}
	}
	switch v.Op {
	case pdg.Neg:
		if x.Op == pdg.Neg {
			return x.Args[0]
		}
	case pdg.Abs:
		if x.Op == pdg.Neg || x.Op == pdg.Abs || x.Op == pdg.CopySign {
			return s.op(pdg.Abs, x.Args[0])
		}
	case pdg.Min, pdg.Max:
		if x == v.Args[1] {
			return x
		}
	case pdg.Add, pdg.Sub, pdg.Mul, pdg.Div:
		if c, ok := floatConstant(v.Args[1]); ok {
			return s.floatConstantRules(v, x, c)
		}
		return s.finiteRules(v, x, v.Args[1])
	case pdg.Eq, pdg.Ne, pdg.Lt, pdg.Le:
		if isConstantNaN(x) || isConstantNaN(v.Args[1]) {
			return s.f.Bool(v.Op == pdg.Ne)
		}
		if x == v.Args[1] && (v.Op == pdg.Lt || v.Has(pdg.FiniteOnly) || never(nan, x)) {
			return s.f.Bool(v.Op == pdg.Eq || v.Op == pdg.Le)
		}
		if a, b := s.asSingle(x), s.asSingle(v.Args[1]); a != nil && b != nil {
			return s.opWith(v.Flags&pdg.Permissions, v.Op, pdg.Bool, a, b)
		}
	}
	return nil
}

// floatConstantRules covers arithmetic on x and the constant c.
func (s *simplifier) floatConstantRules(v, x *pdg.Value, c float64) *pdg.Value {
	t, flags := v.Type.Scalar(), v.Flags&pdg.Permissions
	switch v.Op {
	case pdg.Add, pdg.Sub:
		if c == 0 && (math.Signbit(c) == (v.Op == pdg.Add) || v.Has(pdg.NoSignedZeros)) {
			return x
		}
	case pdg.Mul, pdg.Div:
		fraction, _ := math.Frexp(math.Abs(c))
		inverse := s.f.Float(t, 1/c)
		rounded, _ := floatConstant(inverse)
		switch usable := rounded != 0 && !math.IsInf(rounded, 0) && !math.IsNaN(c); {
		case c == 1:
			return x
		case c == -1 && v.Has(pdg.FiniteOnly):
			return s.op(pdg.Neg, x)
		case c == 0 && v.Op == pdg.Mul && v.Has(pdg.FiniteOnly|pdg.NoSignedZeros):
			return v.Args[1]
		case v.Op == pdg.Div && usable && (fraction == 0.5 && rounded == 1/c || v.Has(pdg.Reciprocal)):
			return s.opWith(flags, pdg.Mul, t, x, inverse)
		}
	}
	if (v.Op == pdg.Add || v.Op == pdg.Mul) && x.Op == v.Op && x.Args[1].Op == pdg.Const && v.Has(pdg.Reassociate) && x.Has(pdg.Reassociate) {
		return s.opWith(flags&x.Flags, v.Op, t, x.Args[0], s.op(v.Op, x.Args[1], v.Args[1]))
	}
	return nil
}

// finiteRules covers the rewrites that would show in a NaN or an infinity.
func (s *simplifier) finiteRules(v, x, y *pdg.Value) *pdg.Value {
	flags := v.Flags & pdg.Permissions
	switch {
	case !v.Has(pdg.FiniteOnly):
	case v.Op == pdg.Sub && x == y:
		return s.f.Float(v.Type.Scalar(), 0)
	case (v.Op == pdg.Add || v.Op == pdg.Sub) && y.Op == pdg.Neg:
		return s.opWith(flags, counterpart[v.Op], v.Type, x, y.Args[0])
	case v.Op == pdg.Add && x.Op == pdg.Neg:
		return s.opWith(flags, pdg.Sub, v.Type, y, x.Args[0])
	case (v.Op == pdg.Mul || v.Op == pdg.Div) && x.Op == pdg.Neg && y.Op == pdg.Neg:
		return s.opWith(flags, v.Op, v.Type, x.Args[0], y.Args[0])
	}
	return nil
}

// asSingle returns the F32 that the F64 v was widened from or could have been, or nil.
func (s *simplifier) asSingle(v *pdg.Value) *pdg.Value {
	if v.Type.Scalar() != pdg.F64 {
		return nil
	}
	if c, ok := floatConstant(v); ok && float64(float32(c)) == c {
		return s.f.Float(pdg.F32, c)
	}
	if v.Op == pdg.Convert && v.Args[0].Type.Scalar() == pdg.F32 {
		return v.Args[0]
	}
	return nil
}

// narrowFloat does in single precision what x does in double, to be rounded to
// single. With over twice the digits, rounding twice equals rounding once.
func (s *simplifier) narrowFloat(x *pdg.Value) *pdg.Value {
	switch x.Op {
	case pdg.Add, pdg.Sub, pdg.Mul, pdg.Div, pdg.Sqrt, pdg.Neg, pdg.Abs, pdg.Min, pdg.Max:
		var args []*pdg.Value
		for _, arg := range x.Operands() {
			single := s.asSingle(arg)
			if single == nil {
				return nil
			}
			args = append(args, single)
		}
		return s.opWith(x.Flags&pdg.Permissions, x.Op, pdg.F32, args...)
	}
	return s.asSingle(x)
}
