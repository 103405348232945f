// Package affine is the induction analysis. It writes integer values and
// addresses as polynomials in loop counters and opaque values, counts the trips
// of loops, proves inequalities, and turns polynomials back into code.
//
//	for (i = 1; i < n; i++)
//	    for (j = i; j < n; j += 2)
//	        ... a[i*n + j] ...
//
// With counters p and q, which run from 0, the address is
// a + 8 + 8n + 8p + 8np + 16q.
//
// 64-bit arithmetic is taken not to wrap: it is exact modulo 2^64, which is all
// that addresses and counts can tell apart. 32-bit arithmetic is widened only
// where a flag or a loop's test shows that it does not wrap.
package affine

import (
	"math"

	"github.com/weft/weft/pdg"
)

// An Analysis caches what it has found about one function. Make a new one after
// changing an existing value or loop.
type Analysis struct {
	f         *pdg.Func
	forms     pdg.Table[*pdg.Value, form]
	unsigned  pdg.Table[*pdg.Value, *pdg.Value]
	quotients pdg.Table[*pdg.Value, *pdg.Value] // that go with remainders
	counts    map[*pdg.Loop]*Count
	contexts  map[place][]Poly
	defined   pdg.Table[*pdg.Value, []Poly]
	choices   map[side]sideLimit
	depth     int

	// Given are polynomials that the caller will see to be at least zero.
	Given []Poly

	hopeful *pdg.Loop
	// Hopes lists what [Hopeful] has taken on trust.
	Hopes []Hope
}

// A Hope is that the 32-bit Value, read as signed or as unsigned, equals Poly.
type Hope struct {
	Value    *pdg.Value
	Poly     Poly
	Unsigned bool
}

// Range returns the least and greatest Poly for which the hope is true.
func (h Hope) Range() (low, high int64) {
	if h.Unsigned {
		return 0, math.MaxInt32 // so that both readings agree
	}
	return math.MinInt32, math.MaxInt32
}

// A form is a polynomial that a value equals modulo 2^width, and, if exact,
// equals when read as signed.
type form struct {
	poly  Poly
	exact bool
}

// Arithmetic with a larger coefficient is probably meant to wrap, as in a hash.
const maxHopedCoef = 1 << 24

// maxDepth bounds the recursion through a long chain of arithmetic.
const maxDepth = 200

// New returns an analysis of f.
func New(f *pdg.Func) *Analysis {
	return &Analysis{f: f, counts: map[*pdg.Loop]*Count{}, contexts: map[place][]Poly{}}
}

// Hopeful returns an analysis that assumes 32-bit arithmetic on the counters of
// a nest not to wrap, and lists each such assumption for a run-time test.
func Hopeful(f *pdg.Func, nest *pdg.Loop) *Analysis {
	a := New(f)
	a.hopeful = nest
	return a
}

// Of returns the polynomial that the scalar integer v, read as signed, equals.
// At worst that is v itself, as an atom.
func (a *Analysis) Of(v *pdg.Value) Poly {
	if form := a.form(v); form.exact || a.hope(v, false) {
		return form.poly
	}
	return Atom(v.Source())
}

// Modular returns a polynomial that equals v modulo 2^width.
func (a *Analysis) Modular(v *pdg.Value) Poly { return a.form(v).poly }

// Unsigned is [Analysis.Of] for an I32 read as unsigned.
func (a *Analysis) Unsigned(v *pdg.Value) Poly {
	v = v.Source()
	form := a.form(v)
	if c, ok := form.poly.Constant(); ok {
		return Const(int64(uint32(c)))
	}
	if form.exact && (plainlyNatural(form.poly) || v.Op == pdg.Convert && v.Has(pdg.NoUnsignedWrap)) {
		return form.poly
	}
	if p, ok := a.guardedInduction(v, pdg.LtU); ok {
		return p
	}
	if a.hope(v, true) {
		return form.poly
	}
	if a.unsigned.Get(v) == nil { // one atom serves for every zero extension of v
		atom := a.f.NewValue(pdg.ConvertU, pdg.I64, v)
		atom.In, atom.Pred, atom.Name = v.In, v.Pred, v.Name
		a.unsigned.Set(v, atom)
	}
	return Atom(a.unsigned.Get(v))
}

func (a *Analysis) hope(v *pdg.Value, unsigned bool) bool {
	p := a.form(v).poly
	opaque := func(atom *pdg.Value) bool { return atom.Op != pdg.Repeat && a.hopeful.Defines(atom) }
	if a.hopeful == nil || !p.VariesIn(a.hopeful) || p.Uses(opaque) || p.largest() > maxHopedCoef {
		return false
	}
	for _, h := range a.Hopes {
		if h.Value == v && h.Unsigned == unsigned {
			return true
		}
	}
	a.Hopes = append(a.Hopes, Hope{v, p, unsigned})
	return true
}

func plainlyNatural(p Poly) bool {
	for _, t := range p {
		if t.Coef < 0 {
			return false
		}
	}
	return !p.Uses(func(atom *pdg.Value) bool { low, _ := Range(atom); return low < 0 })
}

func (a *Analysis) form(v *pdg.Value) form {
	v = v.Source()
	known, ok := a.forms.Lookup(v)
	switch {
	case ok && !isPending(known):
		return known
	case ok || a.depth >= maxDepth:
		// An atom is always right, so it can stand in while a cycle is explored.
		return form{Atom(v), true}
	}
	a.forms.Set(v, pending)
	a.depth++
	result, ok := a.derive(v)
	if result.exact = result.exact || v.Type == pdg.I64; !ok || !result.poly.modest() {
		result = form{Atom(v), true}
	}
	a.depth--
	a.forms.Set(v, result)
	return result
}

// pending is the form of a value while it is being derived. No other has a zero term.
var pending = form{poly: Poly{{}}}

func isPending(f form) bool { return len(f.poly) == 1 && f.poly[0].Coef == 0 }

func (a *Analysis) derive(v *pdg.Value) (form, bool) {
	if v.Type != pdg.I32 && v.Type != pdg.I64 {
		return form{}, false
	}
	switch v.Op {
	case pdg.Const:
		return form{Const(int64(v.Bits)), true}, true
	case pdg.Add, pdg.Offset, pdg.Sub, pdg.Mul, pdg.Shl, pdg.Neg, pdg.Not:
		return a.arithmetic(v)
	case pdg.Convert, pdg.ConvertU:
		switch x := v.Args[0]; {
		case x.Type == pdg.I64:
			p := a.Of(x)
			return form{p, v.Has(pdg.NoSignedWrap)}, p.Uses(IsCounter)
		case x.Type == pdg.I32 && v.Op == pdg.Convert:
			return form{a.Of(x), true}, true
		case x.Type == pdg.I32:
			return form{a.Unsigned(x), true}, true
		}
	case pdg.Carried:
		if p, ok := a.guardedInduction(v, pdg.Lt); ok {
			return form{p, true}, true
		}
		step, ok := a.step(v)
		if !ok {
			return form{}, false
		}
		first := a.form(v.Args[0])
		if step.exact {
			first = form{a.Of(v.Args[0]), true}
		}
		return form{first.poly.Add(step.poly.Mul(Counter(v.In))), step.exact}, true
	case pdg.Phi:
		return a.phi(v)
	case pdg.Exit:
		x := a.form(v.Args[0])
		last, ok := a.Last(v.Loop)
		x.poly = x.poly.Substitute(v.Loop.Item, last)
		return x, ok && !x.poly.VariesIn(v.Loop)
	}
	return form{}, false
}

// IsCounter reports whether an atom stands for the counter of a loop.
func IsCounter(atom *pdg.Value) bool { return atom.Op == pdg.Repeat }

func (a *Analysis) arithmetic(v *pdg.Value) (form, bool) {
	exact := v.Has(pdg.NoSignedWrap) || v.Op == pdg.Not
	operand := func(i int) Poly {
		x := a.form(v.Args[i])
		if exact && !x.exact && !x.poly.Uses(IsCounter) {
			return Atom(v.Args[i].Source()) // an invariant that may have wrapped is best kept whole
		}
		exact = exact && x.exact
		return x.poly
	}
	x := operand(0)
	var p Poly
	switch v.Op {
	case pdg.Neg:
		p = x.Scale(-1)
	case pdg.Not:
		p = x.Scale(-1).Plus(-1)
	case pdg.Add, pdg.Offset:
		p = x.Add(operand(1))
	case pdg.Sub:
		p = x.Sub(operand(1))
	default:
		y := operand(1)
		if v.Op == pdg.Shl {
			count, ok := y.Constant()
			if !ok || count < 0 || count > 30 {
				return form{}, false
			}
			y = Const(1 << count)
		}
		if float64(x.largest()*y.largest()) > maxCoef {
			return form{}, false
		}
		p = x.Mul(y)
	}
	return form{p, exact}, true
}

// phi sees through a join of equal values whose atoms are all available there.
func (a *Analysis) phi(v *pdg.Value) (form, bool) {
	if len(v.Args) == 0 {
		return form{}, false
	}
	first := a.form(v.Args[0])
	for _, arg := range v.Args[1:] {
		other := a.form(arg)
		if !other.poly.Equal(first.poly) {
			return form{}, false
		}
		first.exact = first.exact && other.exact
	}
	return first, !first.poly.Uses(func(atom *pdg.Value) bool { return !Available(atom, v.In, v.Pred) })
}

// Available reports whether an atom that comes before a point of l has been
// computed whenever control is there with p true.
func Available(atom *pdg.Value, l *pdg.Loop, p *pdg.Pred) bool {
	home := Home(atom)
	if home == nil {
		return true
	}
	for l != home {
		if l.Item == nil {
			return false
		}
		l, p = l.Parent(), l.Item.Pred
	}
	return atom.Op == pdg.Repeat || p.Implies(atom.Pred)
}

// Step returns what each iteration adds to a carried integer, if that is the
// same throughout a run of its loop. The step of an I32 holds modulo 2^32.
func (a *Analysis) Step(carried *pdg.Value) (Poly, bool) {
	if !carried.Type.IsInt() || carried.Type.IsVector() {
		return nil, false
	}
	step, ok := a.step(carried)
	return step.poly, ok
}

func (a *Analysis) step(carried *pdg.Value) (form, bool) {
	budget := maxDepth
	step, ok := a.advance(carried, carried.Args[1], &budget)
	return step, ok && !step.poly.VariesIn(carried.In) && step.poly.modest()
}

// advance returns v minus carried, when v is carried plus invariants.
func (a *Analysis) advance(carried, v *pdg.Value, budget *int) (form, bool) {
	l := carried.In
	if v = v.Source(); v == carried {
		return form{nil, true}, true
	}
	if *budget--; *budget < 0 || !l.Defines(v) {
		return form{}, false
	}
	switch v.Op {
	case pdg.Add, pdg.Offset, pdg.Sub:
		x, y := v.Args[0], v.Args[1]
		sum, ok := a.advance(carried, x, budget)
		if !ok && v.Op == pdg.Add {
			x, y = y, x
			sum, ok = a.advance(carried, x, budget)
		}
		if !ok {
			break
		}
		addend := a.Of(y)
		if v.Op == pdg.Sub {
			addend = addend.Scale(-1)
		}
		return form{sum.poly.Add(addend), sum.exact && (v.Has(pdg.NoSignedWrap) || v.Type != carried.Type)}, true
	case pdg.Convert: // an I32 that is widened for a sum, as in the final value of an inner loop
		if x := v.Args[0]; carried.Type == pdg.I32 && (x.Type == pdg.I32 || x.Type == pdg.I64) && v.Type.IsInt() {
			sum, ok := a.advance(carried, x, budget)
			if v.Type == pdg.I64 {
				return sum, ok && sum.exact
			}
			return form{sum.poly, sum.exact && v.Has(pdg.NoSignedWrap)}, ok && v.Type == pdg.I32
		}
	case pdg.Phi:
		var common form
		for i, arg := range v.Args {
			sum, ok := a.advance(carried, arg, budget)
			if !ok || i > 0 && !sum.poly.Equal(common.poly) {
				return form{}, false
			}
			common = form{sum.poly, sum.exact && (i == 0 || common.exact)}
		}
		return common, len(v.Args) > 0
	case pdg.Exit:
		sum, ok := a.advance(carried, v.Args[0], budget)
		last, counted := a.Last(v.Loop)
		return form{sum.poly.Substitute(v.Loop.Item, last), sum.exact}, ok && counted
	case pdg.Carried: // of an inner loop, which carries on from the outer value
		if v.In == l {
			break
		}
		if sum, ok := a.advance(carried, v.Args[0], budget); ok {
			step, ok := a.step(v)
			return form{sum.poly.Add(step.poly.Mul(Counter(v.In))), sum.exact && step.exact}, ok
		}
	}
	return form{}, false
}

// guardedInduction widens an I32 that is, or is the next value of, a counter
// that steps by one and is tested with less before each step. It cannot wrap.
func (a *Analysis) guardedInduction(v *pdg.Value, less pdg.Op) (Poly, bool) {
	carried, ahead := v, int64(0)
	if v.Op == pdg.Add && v.Args[0].Op == pdg.Carried && v.Args[0].Args[1] == v {
		carried, ahead = v.Args[0], 1
	}
	if carried.Op != pdg.Carried || carried.Type != pdg.I32 {
		return nil, false
	}
	first, next, l := carried.Args[0], carried.Args[1], carried.In
	if next.Op != pdg.Add || next.Args[0] != carried || !next.Args[1].IsInt(1) {
		return nil, false
	}
	start, constant := first.Int()
	if !(constant && start >= 0 && start < math.MaxInt32) && !testsBelow(l.Item.Pred, first, less) ||
		!testsBelow(l.Continue, next, less) {
		return nil, false
	}
	read := a.Of
	if less == pdg.LtU {
		read = a.Unsigned
	}
	return read(first).Add(Counter(l)).Plus(ahead), true
}

// testsBelow reports whether p holds only if x is less than something.
func testsBelow(p *pdg.Pred, x *pdg.Value, less pdg.Op) bool {
	for c := range Comparisons(p) {
		if c.Op == less && c.X == x {
			return true
		}
	}
	return false
}
