package scalar

import (
	"math/bits"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// ReduceArithmetic is [Simplify] with rules that trade multiplication and division
// by constants for what is cheaper on the machine. They hide the form of
// subscripts, so it comes after all loop transformations.
//
//	q = divu.i32 x, 10      =>      h = mulhighu x, 0xcccccccd
//	                                q = shru h, 3
func ReduceArithmetic(f *pdg.Func, machine *isa.Machine) { simplify(f, machine) }

// cost returns the time of op on the type of v, and whether the machine has it.
func (s *simplifier) cost(op pdg.Op, v *pdg.Value) (int, bool) {
	cost, ok := s.machine.Cost(op.Primitive(), v.Type.Elem(), v.Type.IsVector())
	if v.Type.IsVector() {
		return cost.Latency + cost.Busy(s.machine.Vector.Length), ok
	}
	return cost.Latency, ok
}

// beats reports whether ops together cost no more than v.
func (s *simplifier) beats(v *pdg.Value, ops ...pdg.Op) bool {
	spare, native := s.cost(v.Op, v)
	for _, op := range ops {
		cost, ok := s.cost(op, v)
		if !ok {
			return false
		}
		spare -= cost
	}
	return spare >= 0 || !native
}

func (s *simplifier) machineRules(v *pdg.Value) *pdg.Value {
	if v.Op != pdg.Mul && !v.Op.Primitive().IsDivision() {
		return nil
	}
	x, y := v.Args[0], v.Args[1]
	c, constant := y.Int()
	if v.Op == pdg.Mul {
		if k, power := powerOfTwo(v.Type, c); constant && power && s.beats(v, pdg.Shl) {
			return s.opWith(exactIf(c > 0, v), pdg.Shl, v.Type, x, s.like(v, k))
		}
		return nil
	}
	var quotient *pdg.Value
	switch signed := v.Op == pdg.Div || v.Op == pdg.Rem; {
	case !constant || c == 0:
		quotient = s.earlierQuotient(v)
	case signed:
		quotient = s.signedQuotient(v, x, c)
	default:
		quotient = s.unsignedQuotient(v, x, v.Type.Elem().Unsigned(uint64(c)))
	}
	if quotient == nil || v.Op == pdg.Div || v.Op == pdg.DivU {
		return quotient
	}
	return s.op(pdg.Sub, x, s.op(pdg.Mul, quotient, y))
}

// earlierQuotient returns the available quotient that goes with a remainder, or nil.
func (s *simplifier) earlierQuotient(v *pdg.Value) *pdg.Value {
	if v.Op != pdg.Rem && v.Op != pdg.RemU || !s.beats(v, pdg.Mul, pdg.Sub) {
		return nil
	}
	division := *v
	division.Op = counterpart[v.Op]
	return s.find(&division)
}

// scaledInverse returns the floor of 2^(size+shift)/d, plus 1, and by how much d
// times that exceeds the power. The result must fit in size bits.
func scaledInverse(size, shift int, d uint64) (m, excess uint64) {
	high, low := uint64(1)<<shift, uint64(0)
	if size < 64 {
		high, low = 0, 1<<(size+shift)
	}
	quotient, remainder := bits.Div64(high, low, d)
	return quotient + 1, d - remainder
}

// magic finds m and shift such that x/d is x*m >> (size+shift) for all x up to
// 2^digits. That holds if the error of m, times x, stays below one unit.
func magic(size, digits int, d uint64) (m uint64, shift int, ok bool) {
	for shift := range bits.Len64(d - 1) {
		m, excess := scaledInverse(size, shift, d)
		if bits.Len64(excess-1) <= size+shift-digits {
			return m, shift, true
		}
	}
	return 0, 0, false
}

// unsignedQuotient returns x/d, for a d that is no power of two, or nil.
func (s *simplifier) unsignedQuotient(v, x *pdg.Value, d uint64) *pdg.Value {
	size := width(v.Type)
	if d&(d-1) == 0 || !s.beats(v, pdg.MulHighU, pdg.ShrU, pdg.ShrU) {
		return nil
	}
	digits := bits.Len64(v.Type.Elem().Unsigned(s.boundsAt(x).ones))
	if _, _, ok := magic(size, digits, d); !ok && d%2 == 0 {
		zeros := bits.TrailingZeros64(d)
		x, d, digits = s.withInt(pdg.ShrU, x, int64(zeros)), d>>zeros, digits-zeros
	}
	if m, shift, ok := magic(size, digits, d); ok {
		return s.withInt(pdg.ShrU, s.withInt(pdg.MulHighU, x, int64(m)), int64(shift))
	}
	// The multiplier needs one more bit, which stands for adding x.
	shift := bits.Len64(d) - 1
	m, excess := scaledInverse(size, shift, d)
	if m *= 2; excess > d-excess {
		m--
	}
	high := s.withInt(pdg.MulHighU, x, int64(m))
	mean := s.op(pdg.Add, s.withInt(pdg.ShrU, s.op(pdg.Sub, x, high), 1), high)
	return s.withInt(pdg.ShrU, mean, int64(shift))
}

// signedQuotient returns x/c, or nil.
func (s *simplifier) signedQuotient(v, x *pdg.Value, c int64) *pdg.Value {
	size := width(v.Type)
	d := uint64(max(c, -c))
	var q *pdg.Value
	switch k, power := powerOfTwo(v.Type, int64(d)); {
	case d == 1:
		return nil
	case power && s.beats(v, pdg.Shr, pdg.ShrU, pdg.Add):
		// A negative x rounds toward zero if d-1 is added first.
		bias := s.withInt(pdg.ShrU, s.withInt(pdg.Shr, x, k-1), int64(size)-k)
		q = s.withInt(pdg.Shr, s.op(pdg.Add, x, bias), k)
	case !power && s.beats(v, pdg.MulHigh, pdg.Shr, pdg.Shr):
		m, shift, _ := magic(size, size-1, d)
		if q = s.withInt(pdg.MulHigh, x, int64(m)); m>>(size-1) != 0 {
			q = s.op(pdg.Add, q, x)
		}
		q = s.op(pdg.Sub, s.withInt(pdg.Shr, q, int64(shift)), s.withInt(pdg.Shr, x, int64(size-1)))
	default:
		return nil
	}
	if c < 0 {
		return s.op(pdg.Neg, q)
	}
	return q
}
