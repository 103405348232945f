package vector

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// A guard is what a predicate becomes: a branch for its uniform tests, and
// within that a mask for the rest.
type guard struct {
	when *pdg.Pred
	mask *pdg.Value // a mask, or a Bool for all lanes or none
}

// A list translates the items of the loop or of one inner loop.
type list struct {
	*translator
	b       *pdg.Builder
	guards  map[*pdg.Pred]guard
	packing *packing // if its lanes are compressed
}

// newList starts a list that runs for the lanes of live.
func (t *translator) newList(b *pdg.Builder, live *pdg.Value) *list {
	return &list{translator: t, b: b, guards: map[*pdg.Pred]guard{t.f.True: {t.f.True, live}, t.f.False: {t.f.False, t.f.Bool(false)}}}
}

// value returns what stands for v in the lanes of the list.
func (s *list) value(v *pdg.Value) *pdg.Value {
	if s.packing != nil {
		return s.packing.value(v.Source(), s.translator.value(v))
	}
	return s.translator.value(v)
}

// count returns how many lanes the list has.
func (s *list) count() *pdg.Value {
	if s.packing != nil {
		return s.packing.length
	}
	return s.length
}

// under returns the builder, set to run where p holds.
func (s *list) under(p *pdg.Pred) *pdg.Builder {
	s.b.Pred = p
	return s.b
}

func (s *list) unconditional() *pdg.Builder { return s.under(s.f.True) }

// all returns the lanes of the strip, and on those of them in a mask.
func (s *list) all() pdg.Lanes { return s.f.First(s.count()) }

func (s *list) on(mask *pdg.Value) pdg.Lanes {
	if !mask.IsInt(1) {
		mask = splat(s.b, mask, s.all())
	}
	return pdg.Lanes{Mask: mask, Length: s.count()}
}

// logic combines masks, where the builder stands.
func (s *list) logic(op pdg.Op, args ...*pdg.Value) *pdg.Value {
	if folded := s.f.Fold(op, pdg.Bool, args...); folded != nil {
		return folded
	}
	if !slices.ContainsFunc(args, func(arg *pdg.Value) bool { return arg.Type.IsVector() }) {
		return s.b.Op(op, pdg.Bool, args...)
	}
	return s.b.Vector(op, pdg.Mask, s.all(), args...)
}

// some returns whether some lane of the strip is in a mask.
func (s *list) some(mask *pdg.Value) *pdg.Value {
	if !mask.Type.IsVector() {
		return mask
	}
	return s.b.Binary(pdg.Ne, s.b.Vector(pdg.MaskCount, pdg.I64, s.all(), mask), s.b.Int(0))
}

// guard translates a predicate, the first time that it is needed.
func (s *list) guard(p *pdg.Pred) guard {
	g, ok := s.guards[p]
	if ok {
		return g
	}
	g = s.guard(p.Parent)
	switch varying := s.shape.Mask(p) == p; {
	case p.Cond != nil && varying:
		arm := s.arm(p, g.when)
		s.under(g.when)
		g.mask = s.logic(pdg.And, g.mask, arm)
	case p.Cond != nil:
		g.when = s.f.Test(g.when, s.value(p.Cond), p.Arm)
	case varying:
		g.mask = s.f.Bool(false)
		for _, term := range p.Terms {
			g.mask = s.logic(pdg.Or, g.mask, s.lanesOf(term, g.when))
		}
	default:
		var terms []*pdg.Pred
		for _, term := range p.Terms {
			terms = append(terms, s.guard(term).when)
		}
		g.when = s.f.Join(terms...)
	}
	s.guards[p] = g
	return g
}

// lanesOf returns the lanes in which p holds, as one mask defined throughout
// within. It leaves the builder there.
func (s *list) lanesOf(p, within *pdg.Pred) *pdg.Value {
	g := s.guard(p)
	if g.when == within {
		s.under(within)
		return g.mask
	}
	none := s.f.Bool(false)
	if g.mask.Type.IsVector() {
		none = splat(s.before, none, s.whole())
	}
	return s.under(within).Where(g.when, g.mask, none)
}

// arm returns the lanes in which the condition of a test selects its arm.
func (s *list) arm(test, when *pdg.Pred) *pdg.Value {
	if test.Cond.Op != pdg.Switch {
		cond := s.value(test.Cond)
		if s.under(when); test.Arm == 0 {
			return s.logic(pdg.Not, cond)
		}
		return cond
	}
	x, matched := s.value(test.Cond.Args[0]), s.f.Bool(false)
	b := s.under(when)
	for _, c := range test.Cond.Cases.List {
		if c.Arm != 0 && (c.Arm == test.Arm || test.Arm == 0) {
			matched = s.logic(pdg.Or, matched, b.Vector(pdg.Eq, pdg.Mask, s.all(), x, s.f.Int(x.Type.Scalar(), c.Value)))
		}
	}
	if test.Arm == 0 {
		return s.logic(pdg.Not, matched)
	}
	return matched
}

// anywhere returns the translation of v as a value that is defined, though
// perhaps as nothing in particular, whichever uniform branches were taken.
func (s *list) anywhere(v *pdg.Value) *pdg.Value {
	w := s.value(v)
	if w.In != s.b.In || w.Pred.IsTrue() {
		s.unconditional()
		return w
	}
	return s.unconditional().Phi(w.Type, []*pdg.Pred{w.Pred}, []*pdg.Value{w})
}

// phi merges values. Gates that differ only by branches still make a phi; the
// others overlay one operand on the rest under a mask.
func (s *list) phi(v *pdg.Value) *pdg.Value {
	own := s.guard(v.Pred)
	args, guards := make([]*pdg.Value, len(v.Args)), make([]guard, len(v.Args))
	for i, arg := range v.Args {
		args[i], guards[i] = s.value(arg), s.guard(v.Gates[i])
	}
	t := v.Type
	if s.shape.Varies(v) {
		t = t.Vector()
	}
	widen := func(i int) *pdg.Value {
		if !t.IsVector() {
			return args[i]
		}
		return splat(s.under(guards[i].when), args[i], s.all())
	}
	if !slices.ContainsFunc(v.Gates, func(gate *pdg.Pred) bool { return s.shape.Mask(gate) != s.shape.Mask(v.Gates[0]) }) {
		gates := make([]*pdg.Pred, len(args))
		for i := range args {
			gates[i], args[i] = guards[i].when, widen(i)
		}
		return s.under(own.when).Phi(t, gates, args)
	}
	// Start from an operand that was not computed under its gate, if there is one:
	// the others can then be computed straight into its register.
	base := 0
	if !v.HasDefault() {
		base = max(0, slices.IndexFunc(v.Args, func(arg *pdg.Value) bool {
			return s.shape.Varies(arg) && (arg.In != v.In || v.Pred.Implies(arg.Pred))
		}))
	}
	merged := widen(base)
	if guards[base].when != own.when {
		merged = s.under(own.when).Phi(t, []*pdg.Pred{guards[base].when}, []*pdg.Value{merged})
	}
	for i, g := range guards {
		if i != base {
			overlaid := s.overlay(g, merged, args[i])
			merged = s.under(own.when).Where(g.when, overlaid, merged)
		}
	}
	return merged
}

// overlay returns x in the lanes of a guard, and base in the others.
func (s *list) overlay(g guard, base, x *pdg.Value) *pdg.Value {
	b := s.under(g.when)
	if base.Type == pdg.Mask {
		return s.choose(g.mask, x, base)
	}
	lanes := s.on(g.mask)
	return b.Vector(pdg.Blend, base.Type, lanes, base, splat(b, x, lanes))
}

// choose selects between masks.
func (s *list) choose(cond, x, y *pdg.Value) *pdg.Value {
	chosen := s.logic(pdg.Or, s.logic(pdg.And, cond, x), s.logic(pdg.And, s.logic(pdg.Not, cond), y))
	return splat(s.b, chosen, s.all())
}

// threshold returns the mask of a comparison that changes at one iteration, such
// as i < m or i != k, or nil. That takes scalar arithmetic and no vector unit.
func (s *list) threshold(v *pdg.Value, when *pdg.Pred) *pdg.Value {
	if !slices.Contains([]pdg.Op{pdg.Lt, pdg.Le, pdg.Eq, pdg.Ne}, v.Op) || !v.Args[0].Type.IsInt() || s.packing != nil {
		return nil
	}
	gap := s.forms.Of(v.Args[1]).Sub(s.forms.Of(v.Args[0]))
	slope, _, linear := gap.Split(s.loop.Item)
	step, fixed := s.along(slope).Constant()
	varies := func(atom *pdg.Value) bool { return s.shape.Varies(affine.Origin(atom)) }
	if !linear || !fixed || step != 1 && step != -1 || gap.Uses(varies) || gap.MayOverflow() || slices.ContainsFunc(v.Args, s.forms.MayWrap) {
		return nil
	}
	b := s.under(when)
	// The gap is zero in lane -gap/step, and falls or rises through it.
	upTo := func(beyond int64) *pdg.Value {
		return b.Emit(pdg.MaskFill, pdg.Mask, affine.Expand(b, gap.Scale(-step).Plus(beyond), s.value))
	}
	switch v.Op {
	case pdg.Eq:
		return s.logic(pdg.Xor, upTo(0), upTo(1))
	case pdg.Ne:
		return s.logic(pdg.Not, s.logic(pdg.Xor, upTo(0), upTo(1)))
	}
	var includesZero int64
	if (v.Op == pdg.Le) == (step < 0) {
		includesZero = 1
	}
	if step < 0 {
		return upTo(includesZero)
	}
	return s.logic(pdg.Not, upTo(includesZero))
}
