package scalar

import (
	"github.com/weft/weft/pdg"
)

// comparisonRules covers comparisons of integers.
func (s *simplifier) comparisonRules(v *pdg.Value) *pdg.Value {
	op, x, y := v.Op, v.Args[0], v.Args[1]
	if truth, known := s.decide(op, x, y); known {
		return s.f.Bool(truth)
	}
	if w := s.compareAddresses(op, x, y); w != nil {
		return w
	}
	if op == pdg.Le || op == pdg.LeU {
		// The constant is no extreme, or the comparison would be decided.
		if c, ok := y.Int(); ok {
			return s.op(counterpart[op], x, s.like(x, c+1))
		}
		if c, ok := x.Int(); ok {
			return s.op(counterpart[op], s.like(x, c-1), y)
		}
	}
	switch {
	case op == pdg.LtU && x.IsInt(0):
		return s.op(pdg.Ne, y, x)
	case op == pdg.LtU && y.IsInt(1):
		return s.withInt(pdg.Eq, x, 0)
	case (op == pdg.Eq || op == pdg.Ne) && y.Op == pdg.Const:
		if w := s.equalityRules(op, x, int64(y.Bits)); w != nil {
			return w
		}
	}
	if w := s.compareSums(op, x, y); w != nil {
		return w
	}
	return s.compareNarrow(op, x, y)
}

// equalityRules covers x == c and x != c.
func (s *simplifier) equalityRules(op pdg.Op, x *pdg.Value, c int64) *pdg.Value {
	holdsIf := func(cond *pdg.Value, truth bool) *pdg.Value {
		if truth == (op == pdg.Eq) {
			return cond
		}
		return s.op(pdg.Not, cond)
	}
	switch x.Op {
	case pdg.Convert:
		if from := x.Args[0]; from.Type.Scalar() == pdg.Bool {
			return holdsIf(from, c == 1)
		}
	case pdg.Select:
		a, aConstant := x.Args[1].Int()
		if b, bConstant := x.Args[2].Int(); aConstant && bConstant {
			if a != c && b != c {
				return s.f.Bool(op == pdg.Ne)
			}
			return holdsIf(x.Args[0], a == c)
		}
	case pdg.Sub, pdg.Xor:
		if c == 0 {
			return s.op(op, x.Args[0], x.Args[1])
		}
	case pdg.Neg:
		return s.withInt(op, x.Args[0], -c)
	case pdg.Rem:
		if d, ok := x.Args[1].Int(); ok && c == 0 && d > 0 && d&(d-1) == 0 {
			return s.withInt(op, s.withInt(pdg.And, x.Args[0], d-1), 0)
		}
	case pdg.And:
		if _, single := powerOfTwo(x.Type, c); single && x.Args[1].IsInt(c) {
			return s.withInt(counterpart[op], x, 0)
		}
	case pdg.Extend8, pdg.Extend16:
		if mask := passesOn(x); s.boundsOf(x.Args[0]).ones&^mask == 0 { // c is within the range of x, or this would be decided
			return s.withInt(op, x.Args[0], c&int64(mask))
		}
	}
	return nil
}

// compareSums covers x+c against x+d. It leaves x+c against a constant alone when
// x is carried, since that is the test at the end of a counted loop.
func (s *simplifier) compareSums(op pdg.Op, x, y *pdg.Value) *pdg.Value {
	a, c := withoutConstant(x)
	b, d := withoutConstant(y)
	equality := op == pdg.Eq || op == pdg.Ne
	exact := func(sum, part *pdg.Value) bool {
		return sum == part || equality || (op == pdg.Lt || op == pdg.Le) && sum.Has(pdg.NoSignedWrap)
	}
	switch {
	case !exact(x, a) || !exact(y, b):
	case a == b:
		return s.op(op, s.like(x, c), s.like(x, d))
	case y.Op == pdg.Const && x.Op == pdg.Add && a != x && a.Op != pdg.Carried:
		if moved, fits := saturate(pdg.Sub, x.Type, int64(y.Bits), c); fits {
			return s.withInt(op, a, moved)
		}
	case x.Op == pdg.Const && y.Op == pdg.Add && b != y && b.Op != pdg.Carried:
		if moved, fits := saturate(pdg.Sub, x.Type, int64(x.Bits), d); fits {
			return s.op(op, s.like(b, moved), b)
		}
	}
	return nil
}

// compareNarrow compares widened integers as they were before.
func (s *simplifier) compareNarrow(op pdg.Op, x, y *pdg.Value) *pdg.Value {
	narrow := func(w *pdg.Value) *pdg.Value {
		if c, ok := w.Int(); ok && c == int64(int32(c)) {
			return s.f.Int(pdg.I32, c)
		}
		if w.Op == pdg.Convert && w.Args[0].Type.Scalar() == pdg.I32 {
			return w.Args[0]
		}
		return nil
	}
	if x.Type.Scalar() == pdg.I64 && x.Op != y.Op || x.Op == pdg.Convert {
		if a, b := narrow(x), narrow(y); a != nil && b != nil {
			return s.op(op, a, b)
		}
	}
	return nil
}

// compareAddresses knows that an object is not at address zero, nor where another is.
func (s *simplifier) compareAddresses(op pdg.Op, x, y *pdg.Value) *pdg.Value {
	object := func(address *pdg.Value) *pdg.Value {
		base, offset := withoutConstant(address)
		if offset >= 0 && offset < objectSize(base) {
			return base
		}
		return nil
	}
	if a, b := object(x), object(y); (op == pdg.Eq || op == pdg.Ne) && a != nil && (y.IsInt(0) || b != nil && a != b) {
		return s.f.Bool(op == pdg.Ne)
	}
	return nil
}

// objectSize returns how many addresses are sure to belong to the leaf v.
func objectSize(v *pdg.Value) int64 {
	switch {
	case v.Op == pdg.Slot:
		return v.Frame.Size
	case v.Op == pdg.Address && v.Symbol.Data != nil:
		return v.Symbol.Data.Size
	case v.Op == pdg.Address && v.Symbol.Func != nil:
		return 1
	}
	return 0
}

func (s *simplifier) selectRules(v *pdg.Value) *pdg.Value {
	cond, x, y := v.Args[0], v.Args[1], v.Args[2]
	switch {
	case x == y || y.Op == pdg.Undef || cond.Op == pdg.Undef:
		return x
	case x.Op == pdg.Undef:
		return y
	case cond.Op == pdg.Not:
		return s.opWith(v.Flags&pdg.Permissions, pdg.Select, v.Type, cond.Args[0], y, x)
	case x.Op == pdg.Select && x.Args[0] == cond:
		return s.op(pdg.Select, cond, x.Args[1], y)
	case y.Op == pdg.Select && y.Args[0] == cond:
		return s.op(pdg.Select, cond, x, y.Args[2])
	case v.Type.Scalar() == pdg.Bool:
		return s.op(pdg.Or, s.op(pdg.And, cond, x), s.op(pdg.And, s.op(pdg.Not, cond), y))
	case x.IsInt(1) && y.IsInt(0) && !v.Type.IsVector():
		return s.opWith(0, pdg.Convert, v.Type, cond)
	case x.IsInt(0) && y.IsInt(1) && !v.Type.IsVector():
		return s.opWith(0, pdg.Convert, v.Type, s.op(pdg.Not, cond))
	case s.asSingle(x) != nil && s.asSingle(y) != nil && (x.Op != pdg.Const || y.Op != pdg.Const):
		single := s.opWith(v.Flags&pdg.Permissions, pdg.Select, pdg.F32, cond, s.asSingle(x), s.asSingle(y))
		return s.opWith(0, pdg.Convert, pdg.F64, single)
	case nanTest(cond) != nil:
		return s.guardedExtremeRules(nanTest(cond), x, y)
	case cond.Op.IsComparison() && cond.Args[0].Type.Scalar() == v.Type.Scalar():
		return s.choiceRules(v, cond, x, y)
	}
	return nil
}

// choiceRules recognizes Min, Max and Abs in cond ? x : y.
func (s *simplifier) choiceRules(v, cond, x, y *pdg.Value) *pdg.Value {
	a, b := cond.Args[0], cond.Args[1]
	flags := (v.Flags | cond.Flags) & pdg.Permissions
	// Equal floats may differ in the sign of zero, and a NaN fails both < and <=.
	loose := v.Type.IsInt() || flags&(pdg.FiniteOnly|pdg.NoSignedZeros) == pdg.FiniteOnly|pdg.NoSignedZeros
	// A strict comparison with a constant may have been a loose one with its neighbour.
	same := func(chosen, compared *pdg.Value, step int64) bool {
		c, ok := compared.Int()
		next, fits := saturate(pdg.Add, v.Type, c, step)
		return chosen == compared || ok && fits && cond.Op == pdg.Lt && chosen.IsInt(next)
	}
	isZero := func(w *pdg.Value) bool { return w.Op == pdg.Const && w.Bits == 0 }
	negates := func(n, w *pdg.Value) bool { return n.Op == pdg.Neg && n.Args[0] == w }
	switch {
	case cond.Op == pdg.Eq && v.Type.IsInt() && (x == a && y == b || x == b && y == a):
		return y
	case cond.Op == pdg.Ne && v.Type.IsInt() && (x == a && y == b || x == b && y == a):
		return x
	case cond.Op != pdg.Lt && (cond.Op != pdg.Le || !loose):
	case x == a && same(y, b, -1), same(x, a, 1) && y == b:
		return s.opWith(flags, pdg.Min, v.Type, x, y)
	case x == b && same(y, a, 1), same(x, b, -1) && y == a:
		return s.opWith(flags, pdg.Max, v.Type, x, y)
	case !loose:
	case y == a && negates(x, a) && (isZero(b) || b.IsInt(1) && cond.Op == pdg.Lt):
		return s.op(pdg.Abs, a)
	case x == b && negates(y, b) && (isZero(a) || a.IsInt(-1) && cond.Op == pdg.Lt):
		return s.op(pdg.Abs, b)
	}
	return nil
}
