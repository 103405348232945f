package scalar

import (
	"math"
	"math/bits"

	"github.com/weft/weft/pdg"
)

// bounds limit an integer, or each lane of one. All three describe its
// sign-extended form.
type bounds struct {
	lo, hi int64
	ones   uint64 // the bits that may be set
}

const allBits = ^uint64(0)

// anyOf returns the bounds of every value of type t.
func anyOf(t pdg.Type) bounds {
	switch t.Scalar() {
	case pdg.Bool:
		return between(0, 1)
	case pdg.I32:
		return between(math.MinInt32, math.MaxInt32)
	}
	return between(math.MinInt64, math.MaxInt64)
}

func between(lo, hi int64) bounds { return bounds{lo, hi, allBits}.tight() }

func exactly(x int64) bounds { return bounds{x, x, uint64(x)} }

// tight lets the range and the bits inform each other.
func (r bounds) tight() bounds {
	if int64(r.ones) >= 0 {
		r.lo, r.hi = max(r.lo, 0), min(r.hi, int64(r.ones))
	}
	if r.lo >= 0 {
		r.ones &= 1<<bits.Len64(uint64(r.hi)) - 1
	}
	return r
}

// meet returns what both r and q say. They contradict each other only in code that
// cannot run, where r will do.
func (r bounds) meet(q bounds) bounds {
	if both := (bounds{max(r.lo, q.lo), min(r.hi, q.hi), r.ones & q.ones}).tight(); both.lo <= both.hi {
		return both
	}
	return r
}

func (r bounds) union(q bounds) bounds {
	return bounds{min(r.lo, q.lo), max(r.hi, q.hi), r.ones | q.ones}
}

func (r bounds) within(q bounds) bool { return q.lo <= r.lo && r.hi <= q.hi }

func (r bounds) is(x int64) bool { return r.lo == x && r.hi == x }

func (r bounds) natural() bool { return r.lo >= 0 }

func (r bounds) trailingZeros() int { return bits.TrailingZeros64(r.ones) }

// withBits returns the bounds of a t that has only these bits.
func withBits(t pdg.Type, ones uint64) bounds {
	r := anyOf(t)
	r.ones = t.Elem().Wrap(ones)
	return r.tight()
}

func width(t pdg.Type) int { return t.Elem().Bits() }

// shiftCount returns the constant count of a shift.
func shiftCount(shift *pdg.Value) (int64, bool) {
	c, ok := shift.Args[1].Int()
	return c & int64(width(shift.Type)-1), ok
}

func (s *simplifier) setBounds(v *pdg.Value, r bounds) {
	n := s.note(v)
	n.bounds, n.bounded = r, true
}

// boundsOf returns the bounds of an integer or Bool wherever it is available.
func (s *simplifier) boundsOf(v *pdg.Value) bounds {
	if c, ok := v.Int(); ok {
		return exactly(c)
	}
	if n := s.note(v); n.bounded {
		return n.bounds
	}
	s.setBounds(v, anyOf(v.Type)) // ends the recursion, should it come back
	r := s.derive(v, s.boundsOf)
	s.setBounds(v, r)
	return r
}

// derive computes the bounds of v from those of its operands.
func (s *simplifier) derive(v *pdg.Value, of func(*pdg.Value) bounds) bounds {
	all := anyOf(v.Type)
	switch v.Op {
	case pdg.Load, pdg.LoadStrided, pdg.Gather:
		return withBits(v.Type, lowBytes(v.Access.Elem))
	case pdg.Splat, pdg.Copy, pdg.Extract:
		return of(v.Args[0])
	case pdg.StripLength, pdg.MaskCount, pdg.MaskFirst, pdg.Processor, pdg.RegionBegin:
		return between(0, math.MaxInt32)
	case pdg.PopCount, pdg.LeadingZeros:
		return between(0, int64(width(v.Type)))
	case pdg.Select:
		return of(v.Args[1]).union(of(v.Args[2]))
	case pdg.Phi:
		return s.phiBounds(v)
	case pdg.Convert, pdg.ConvertU, pdg.Extend8, pdg.Extend16:
		if !v.Args[0].Type.IsFloat() {
			return conversionBounds(v, of(v.Args[0]))
		}
	case pdg.Not:
		if v.Type.IsInt() {
			x := of(v.Args[0])
			return between(^x.hi, ^x.lo)
		}
	case pdg.Neg, pdg.Abs:
		if x := of(v.Args[0]); x.lo > all.lo && v.Op == pdg.Neg {
			return between(-x.hi, -x.lo)
		} else if x.lo > all.lo {
			return between(0, max(x.hi, -x.lo))
		}
	case pdg.Add, pdg.Sub, pdg.Mul:
		r, exact := arithmeticBounds(v.Op, v.Type, of(v.Args[0]), of(v.Args[1]))
		if !exact && !v.Has(pdg.NoSignedWrap) {
			r.lo, r.hi = all.lo, all.hi
		}
		return all.meet(r)
	case pdg.And, pdg.Or, pdg.Xor, pdg.Shl, pdg.Shr, pdg.ShrU, pdg.Div, pdg.DivU, pdg.Rem, pdg.RemU, pdg.Min, pdg.Max:
		return all.meet(binaryBounds(v, of(v.Args[0]), of(v.Args[1])))
	}
	return all
}

// phiBounds gives up on a phi that may be undefined, since part of an undefined
// value may be overwritten and used, as in a bit field.
func (s *simplifier) phiBounds(phi *pdg.Value) bounds {
	all := anyOf(phi.Type)
	if len(phi.Args) == 0 {
		return all
	}
	r := s.boundsOf(phi.Args[0])
	for _, arg := range phi.Args[1:] {
		r = r.union(s.boundsOf(arg))
	}
	if r != all && !s.complete(phi) {
		return all
	}
	return r
}

func conversionBounds(v *pdg.Value, x bounds) bounds {
	to := anyOf(v.Type)
	switch {
	case v.Op == pdg.Extend8:
		to = between(math.MinInt8, math.MaxInt8)
	case v.Op == pdg.Extend16:
		to = between(math.MinInt16, math.MaxInt16)
	case v.Op == pdg.ConvertU && !x.natural() && width(v.Args[0].Type) < width(v.Type):
		return withBits(v.Type, x.ones&math.MaxUint32)
	case !x.within(to):
		return withBits(v.Type, x.ones)
	}
	if x.within(to) {
		return x
	}
	return to
}

// arithmeticBounds bounds a sum, difference or product as if it saturated, and
// reports whether it is sure not to.
func arithmeticBounds(op pdg.Op, t pdg.Type, x, y bounds) (r bounds, exact bool) {
	all := anyOf(t)
	r, exact = bounds{lo: all.hi, hi: all.lo}, true
	for _, a := range [2]int64{x.lo, x.hi} {
		for _, b := range [2]int64{y.lo, y.hi} {
			corner, fits := saturate(op, t, a, b)
			r.lo, r.hi, exact = min(r.lo, corner), max(r.hi, corner), exact && fits
		}
	}
	zeros := min(x.trailingZeros(), y.trailingZeros())
	if op == pdg.Mul {
		zeros = x.trailingZeros() + y.trailingZeros()
	}
	r.ones = t.Elem().Wrap(allBits << zeros)
	return r, exact
}

// saturate returns the t nearest to a op b, and whether that is exact.
func saturate(op pdg.Op, t pdg.Type, a, b int64) (int64, bool) {
	var r int64
	var overflows, upward bool
	switch op {
	case pdg.Add:
		r, upward = a+b, b > 0
		overflows = r > a != upward
	case pdg.Sub:
		r, upward = a-b, b < 0
		overflows = r > a != upward
	default:
		r, upward = a*b, a < 0 == (b < 0)
		high, _ := bits.Mul64(uint64(a), uint64(b))
		overflows = int64(high)-a>>63&b-b>>63&a != r>>63
	}
	all := anyOf(t)
	switch {
	case overflows && upward:
		return all.hi, false
	case overflows:
		return all.lo, false
	}
	return min(max(r, all.lo), all.hi), all.lo <= r && r <= all.hi
}

func binaryBounds(v *pdg.Value, x, y bounds) bounds {
	t := v.Type
	count, constant := shiftCount(v)
	switch v.Op {
	case pdg.And:
		r := withBits(t, x.ones&y.ones)
		if x.natural() {
			r.hi = min(r.hi, x.hi)
		}
		return r
	case pdg.Or, pdg.Xor:
		return withBits(t, x.ones|y.ones)
	case pdg.Min:
		return bounds{min(x.lo, y.lo), min(x.hi, y.hi), x.ones | y.ones}
	case pdg.Max:
		return bounds{max(x.lo, y.lo), max(x.hi, y.hi), x.ones | y.ones}
	case pdg.Shl:
		if !constant {
			return withBits(t, allBits<<x.trailingZeros())
		}
		r := withBits(t, x.ones<<count)
		if product, exact := arithmeticBounds(pdg.Mul, t, x, exactly(1<<count)); exact && count < 63 {
			return r.meet(product)
		}
		return r
	case pdg.Shr, pdg.ShrU:
		switch signed := v.Op == pdg.Shr || x.natural(); {
		case constant && signed:
			return bounds{x.lo >> count, x.hi >> count, uint64(int64(x.ones) >> count)}
		case constant:
			return withBits(t, t.Elem().Unsigned(x.ones)>>count)
		case signed:
			return between(min(x.lo, 0), max(x.hi, 0))
		}
	case pdg.Div, pdg.DivU:
		switch {
		case y.lo > 0 && (v.Op == pdg.Div || x.natural()):
			return between(min(x.lo/y.lo, x.lo/y.hi), max(x.hi/y.lo, x.hi/y.hi))
		case x.natural() && (v.Op == pdg.DivU || y.natural()):
			return between(0, x.hi)
		case y.lo > 1:
			return between(0, int64(t.Elem().Unsigned(allBits)/uint64(y.lo)))
		}
	case pdg.Rem, pdg.RemU:
		switch positive := y.natural() && y.hi > 0; {
		case x.natural() && positive:
			return between(0, min(x.hi, y.hi-1))
		case x.natural():
			return between(0, x.hi)
		case positive && v.Op == pdg.RemU:
			return between(0, y.hi-1)
		case positive:
			return between(1-y.hi, y.hi-1)
		}
	}
	return anyOf(t)
}
