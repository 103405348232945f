package scalar

import (
	"math"

	"github.com/weft/weft/pdg"
)

// conversionRules prefers Convert to ConvertU where they agree: it is the one that
// induction analysis sees through.
func (s *simplifier) conversionRules(v *pdg.Value) *pdg.Value {
	x := v.Args[0]
	to, from := v.Type.Scalar(), x.Type.Scalar()
	switch {
	case to == from:
		return x
	case v.Op == pdg.Bitcast:
		if x.Op == pdg.Bitcast {
			return x.Args[0]
		}
	case from == pdg.F64 && to == pdg.F32:
		return s.narrowFloat(x)
	case from.IsFloat() || to == pdg.Bool:
	case v.Op == pdg.ConvertU && (from == pdg.I64 && to == pdg.I32 || s.boundsAt(x).natural()):
		return s.opWith(0, pdg.Convert, to, x)
	case from == pdg.I64 && to == pdg.I32:
		return s.truncationRules(v, x)
	case from.IsInt() && to.IsInt():
		return s.wideningRules(v, x)
	case v.Op == pdg.Convert && x.Op == pdg.Convert && x.Args[0].Type.Scalar() == pdg.I32 && !v.Has(pdg.Laned):
		return s.opWith(0, pdg.Convert, to, x.Args[0])
	}
	return nil
}

// widened returns the narrower integer or Bool that x was converted from, or nil.
func widened(x *pdg.Value) *pdg.Value {
	if (x.Op == pdg.Convert || x.Op == pdg.ConvertU) && !x.Args[0].Type.IsFloat() && width(x.Args[0].Type) < width(x.Type) {
		return x.Args[0]
	}
	return nil
}

func (s *simplifier) truncationRules(v, x *pdg.Value) *pdg.Value {
	truncate := func(w *pdg.Value) *pdg.Value { return s.opWith(0, pdg.Convert, pdg.I32, w) }
	if a := widened(x); a != nil {
		return truncate(a)
	}
	if a := s.demand(x, math.MaxUint32); a != x {
		return truncate(a)
	}
	switch x.Op {
	case pdg.Add, pdg.Sub, pdg.Mul, pdg.And, pdg.Or, pdg.Xor:
		free := func(w *pdg.Value) bool { return w.Op == pdg.Const || widened(w) != nil }
		if free(x.Args[0]) && free(x.Args[1]) {
			var flags pdg.Flags // if the operands and the result all fit, nothing wraps
			fits := func(w *pdg.Value) bool { return s.boundsAt(w).within(anyOf(pdg.I32)) }
			if (x.Op == pdg.Add || x.Op == pdg.Sub || x.Op == pdg.Mul) && fits(x.Args[0]) && fits(x.Args[1]) {
				flags = v.Flags & pdg.NoSignedWrap
			}
			return s.opWith(flags, x.Op, pdg.I32, truncate(x.Args[0]), truncate(x.Args[1]))
		}
	}
	return nil
}

func (s *simplifier) wideningRules(v, x *pdg.Value) *pdg.Value {
	if x.Op != pdg.Convert {
		return nil
	}
	switch a := x.Args[0]; a.Type.Scalar() {
	case pdg.Bool:
		return s.opWith(0, pdg.Convert, v.Type, a)
	case pdg.I64:
		if v.Op == pdg.ConvertU && s.boundsAt(a).within(between(0, math.MaxUint32)) ||
			v.Op == pdg.Convert && (x.Has(pdg.NoSignedWrap) || s.boundsAt(a).within(anyOf(pdg.I32))) {
			return a
		}
	}
	return nil
}
