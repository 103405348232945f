package scalar

import (
	"math"
	"slices"

	"github.com/weft/weft/pdg"
)

// fmax(x, y) is y != y ? x : Max(x, y), and fmin is alike. The rules here drop the
// test where one operand is never a NaN, as in a running maximum that starts from a
// constant, so that such a loop is a plain reduction.

// A floatClass is a kind of special value.
type floatClass uint8

const (
	nan floatClass = iota
	negativeZero
)

// A classProof shows by induction that a value is never of a class.
type classProof struct {
	class   floatClass
	assumed []*pdg.Value // the hypotheses, which hold in every iteration
	tested  []*pdg.Value // what tests have shown, in the present one only
	steps   int
}

func never(class floatClass, v *pdg.Value) bool { return (&classProof{class: class}).excludes(v) }

// nanTest returns the x of x != x, or nil.
func nanTest(cond *pdg.Value) *pdg.Value {
	if cond.Op == pdg.Ne && cond.Args[0].Source() == cond.Args[1].Source() {
		return cond.Args[0].Source()
	}
	return nil
}

func (p *classProof) excludes(v *pdg.Value) bool {
	v = v.Source()
	if c, ok := floatConstant(v); ok {
		return p.class == nan && !math.IsNaN(c) || p.class == negativeZero && (c != 0 || !math.Signbit(c))
	}
	if slices.Contains(p.assumed, v) || slices.Contains(p.tested, v) || p.class == nan && v.Has(pdg.FiniteOnly) {
		return true
	}
	if p.steps++; p.steps > maxMerges {
		return false
	}
	assumed, tested := p.assumed, p.tested
	defer func() { p.assumed, p.tested = assumed, tested }()
	p.assumed = append(assumed, v)
	return p.step(v)
}

func (p *classProof) step(v *pdg.Value) bool {
	switch v.Op {
	case pdg.Convert, pdg.ConvertU:
		return !v.Args[0].Type.IsFloat() || p.class == nan && p.excludes(v.Args[0])
	case pdg.Abs:
		return p.class == negativeZero || p.excludes(v.Args[0])
	case pdg.Min, pdg.Max: // the first operand wins only by a comparison, which no NaN passes
		return p.excludes(v.Args[1]) && (p.class == nan || p.excludes(v.Args[0]))
	case pdg.Select:
		cond, x, y := v.Args[0].Source(), v.Args[1].Source(), v.Args[2]
		if tested := nanTest(cond); tested != nil && p.class == nan {
			if !p.excludes(x) && (tested == x || !p.excludes(tested)) {
				return false
			}
			p.tested = append(p.tested, tested)
			return p.excludes(y)
		}
		ordered := p.class == nan && (cond.Op == pdg.Lt || cond.Op == pdg.Le) && (cond.Args[0].Source() == x || cond.Args[1].Source() == x)
		return (ordered || p.excludes(x)) && p.excludes(y)
	case pdg.Carried:
		p.tested = slices.DeleteFunc(slices.Clone(p.tested), v.In.Defines)
		fallthrough
	case pdg.Exit, pdg.Phi:
		return !slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return !p.excludes(arg) })
	}
	return false
}

// guardedExtremeRules covers y != y ? x : extreme, where extreme is Min(x, y) or
// Max(x, y) and x is never a NaN.
func (s *simplifier) guardedExtremeRules(y, x, extreme *pdg.Value) *pdg.Value {
	if extreme.Op != pdg.Min && extreme.Op != pdg.Max || extreme.Args[0] != x || extreme.Args[1] != y || !never(nan, x) {
		return nil
	}
	c, constant := floatConstant(x)
	switch { // equal operands give y, which matters only for zeros of unlike sign
	case constant && c != 0, extreme.Has(pdg.NoSignedZeros), never(negativeZero, x) && never(negativeZero, y):
		return s.opWith(extreme.Flags&pdg.Permissions, extreme.Op, extreme.Type, y, x)
	case extreme.Op == pdg.Min:
		return s.op(pdg.Select, s.op(pdg.Le, y, x), y, x)
	}
	return s.op(pdg.Select, s.op(pdg.Le, x, y), y, x)
}
