package vector

import (
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file reduces the strength of values that grow evenly from lane to lane. However
// many conversions and products the source takes to reach one, a strip needs one addition.
//
//	x = a + (i + 0.5)*h            steps = h * (0, 1, 2, ...)       before the loop
//	                               x = steps + (a + (k + 0.5)*h)    for the strip from k

// ramp returns the vector for such a value, or nil.
func (s *list) ramp(v *pdg.Value, when *pdg.Pred) *pdg.Value {
	if !s.shape.Varies(v) || s.packing != nil {
		return nil
	}
	switch b := s.under(when); {
	case v.Type.IsInt() && (v.Op == pdg.Convert || v.Op == pdg.ConvertU || v.Op == pdg.Mul || v.Op == pdg.Shl):
		if p := s.forms.Modular(v); s.growth(p) != 0 {
			return s.integers(b, v.Type, p, affine.Const(s.growth(p)))
		}
	case v.Type.IsFloat() && v.Op != pdg.Convert && s.isFloatLine(v):
		first, step := s.floatLine(b, v)
		lanes := s.before.Vector(pdg.Iota, pdg.I32.Vector(), s.whole(), s.f.Int(pdg.I32, 1))
		steps := s.before.Vector(pdg.Mul, v.Type.Vector(), s.whole(), s.before.Vector(pdg.Convert, v.Type.Vector(), s.whole(), lanes), step)
		return b.Vector(pdg.Add, steps.Type, s.all(), steps, first)
	}
	return nil
}

// growth returns the constant that each iteration adds to p, or 0 if p changes in any other way.
func (t *translator) growth(p affine.Poly) int64 {
	slope, _, linear := p.Split(t.loop.Item)
	step, fixed := slope.Constant()
	if !linear || !fixed || p.Uses(func(atom *pdg.Value) bool { return t.shape.Varies(affine.Origin(atom)) }) {
		return 0
	}
	return step
}

// integers returns the lanes of p, which grows by step with each iteration. Where it
// can, each strip makes them for the next, so that an index need not queue for the adder
// behind the last strip's sums.
func (t *translator) integers(b *pdg.Builder, kind pdg.Type, p, step affine.Poly) *pdg.Value {
	scalar := func(b *pdg.Builder, p affine.Poly) *pdg.Value {
		return affine.ExpandAs(b, kind, p, t.value)
	}
	steps, all := t.before.Vector(pdg.Iota, kind.Vector(), t.whole(), scalar(t.before, t.along(step))), t.f.First(t.length)
	first := p.Substitute(t.loop.Item, nil)
	if !t.stepsAhead() || first.VariesIn(t.loop) || !available(first, t.before) {
		return b.Vector(pdg.Add, steps.Type, all, steps, scalar(b, p))
	}
	for _, r := range t.ramps {
		if r.lanes.Type == steps.Type && r.of.Equal(p) {
			return r.lanes
		}
	}
	lanes := t.f.NewCarried(t.strip.b.In, t.before.Vector(pdg.Add, steps.Type, t.whole(), steps, scalar(t.before, first)))
	t.ramps = append(t.ramps, heldRamp{p, lanes, scalar(t.before, step.Scale(int64(t.width)))})
	return lanes
}

// stepsAhead reports whether the loop has strips enough to repay making indices for one too many.
func (t *translator) stepsAhead() bool {
	const fewStrips = 4
	if t.start.Op != pdg.Carried || t.searching || t.loop.Plan.Reverse || len(t.loop.Inner()) > 0 {
		return false
	}
	trips, known := t.trips.Int()
	return !known || trips > fewStrips*int64(t.width)
}

// A heldRamp is a vector of integers that the strips carry.
type heldRamp struct {
	of             affine.Poly
	lanes, advance *pdg.Value
}

func (t *translator) advanceRamps() {
	for _, r := range t.ramps {
		r.lanes.Args[1] = t.strip.unconditional().Vector(pdg.Add, r.lanes.Type, t.strip.all(), r.lanes, r.advance)
	}
}

// isFloatLine reports whether v is a converted counter, or sums and products of one with
// invariants that may be regrouped.
func (t *translator) isFloatLine(v *pdg.Value) bool {
	switch v.Op {
	case pdg.Convert:
		return v.Args[0].Type.IsInt() && t.growth(t.forms.Of(v.Args[0])) != 0
	case pdg.Add, pdg.Sub, pdg.Mul:
		x, y := v.Args[0], v.Args[1]
		return v.Has(pdg.Reassociate|pdg.FiniteOnly|pdg.NoSignedZeros) &&
			(!t.loop.Defines(y) && t.isFloatLine(x) || !t.loop.Defines(x) && t.isFloatLine(y))
	}
	return false
}

// floatLine appends to b the first lane of such a value, and returns it with the step
// from lane to lane.
func (s *list) floatLine(b *pdg.Builder, v *pdg.Value) (first, step *pdg.Value) {
	if v.Op == pdg.Convert {
		p := s.forms.Of(v.Args[0])
		growth, _ := s.along(affine.Const(s.growth(p))).Constant()
		return b.Op(pdg.Convert, v.Type, affine.Expand(b, p, s.value)), s.f.Float(v.Type, float64(growth))
	}
	moving, args := 0, []*pdg.Value{v.Args[0].Source(), v.Args[1].Source()}
	if !s.loop.Defines(v.Args[0]) {
		moving = 1
	}
	args[moving], step = s.floatLine(b, v.Args[moving])
	if v.Op == pdg.Mul {
		step = s.before.OpWith(v.Flags, pdg.Mul, v.Type, step, args[1-moving])
	} else if v.Op == pdg.Sub && moving == 1 {
		step = s.before.OpWith(v.Flags, pdg.Neg, v.Type, step)
	}
	return b.OpWith(v.Flags, v.Op, v.Type, args...), step
}
