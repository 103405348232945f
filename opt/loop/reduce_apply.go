package loop

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// A reducer carries out a reduction.
type reducer struct {
	*reduction
	before expander     // appends to the list around the loop
	steps  *pdg.Builder // collects the increments
	// values make the new form of each member, at its place.
	values map[*pdg.Value]func(*pdg.Builder) *pdg.Value
	origin map[*index]*pdg.Value // the first value of each index
}

func (plan *reduction) apply(before expander) bool {
	f, l := before.b.F, plan.l
	r := &reducer{
		reduction: plan, before: before, steps: f.Builder(l),
		values: map[*pdg.Value]func(*pdg.Builder) *pdg.Value{}, origin: map[*index]*pdg.Value{},
	}
	r.steps.Pos, r.steps.Pred = l.Item.Pos, l.Continue
	if l.Continue.Cond != nil && !worksAfterTest(l) {
		r.steps.Pred = l.Continue.Parent
	}
	for _, s := range r.streams {
		if s.index == nil {
			r.carry(s)
		} else {
			r.ride(s)
		}
	}
	for _, g := range r.regrouped {
		base := before.expand(g.fixed, g.base)
		r.values[g.ref] = func(b *pdg.Builder) *pdg.Value {
			return b.Binary(pdg.Offset, base, expander{b, before.counters}.expand(g.varying, nil))
		}
	}
	if r.index != nil && r.index.count != nil {
		r.start(r.index)
		l.Continue = f.If(f.True, r.steps.Binary(pdg.Ne, r.index.value.Args[1], r.steps.Int(0)))
	}
	r.rewriteItems(f)
	before.b.Keep(l.Item)
	return true
}

// induction adds a carried value that advances by step.
func (r *reducer) induction(first, step *pdg.Value, pointer bool) *pdg.Value {
	b := r.before.b
	v := b.F.NewCarried(r.l, first)
	v.Args[1] = advance(r.steps, pointer, v, b.Op(pdg.Convert, first.Type, step))
	return v
}

func (r *reducer) carry(s *stream) {
	x, pointer := r.before, s.base != nil
	v := r.induction(x.b.Op(pdg.Convert, s.t, x.expand(s.first, s.base)), x.expand(s.step, nil), pointer)
	for _, m := range s.members {
		r.values[m.item] = func(b *pdg.Builder) *pdg.Value { return advance(b, pointer, v, b.Int(m.offset)) }
	}
}

// start makes sure that an index exists, and returns its first value.
func (r *reducer) start(i *index) *pdg.Value {
	if x := r.before; r.origin[i] == nil {
		r.origin[i] = x.expand(i.first, nil)
		if i.count != nil {
			r.origin[i] = x.b.Binary(pdg.Mul, x.trips(i.count), x.expand(i.step.Scale(-1), nil))
		}
		if i.value == nil {
			i.value = r.induction(r.origin[i], x.expand(i.step, nil), false)
		}
	}
	return r.origin[i]
}

func (r *reducer) ride(s *stream) {
	x, pointer := r.before, s.base != nil
	start := r.start(s.index)
	var base *pdg.Value
	if s.index.count == nil {
		base = x.expand(s.first.Sub(s.index.first.Scale(s.scale)), s.base)
	} else {
		base = advance(x.b, pointer, x.expand(s.first, s.base), x.b.Binary(pdg.Mul, start, x.b.Int(-s.scale)))
	}
	for _, m := range s.members {
		own := advance(x.b, pointer, base, x.b.Int(m.offset))
		r.values[m.item] = func(b *pdg.Builder) *pdg.Value {
			return advance(b, pointer, own, b.Binary(pdg.Mul, b.Op(pdg.Convert, pdg.I64, s.index.value), b.Int(s.scale)))
		}
	}
}

// rewriteItems puts each new value at the place of the old one, and the increments
// before the phis that gather the loop's results, where control has yet to split.
func (r *reducer) rewriteItems(f *pdg.Func) {
	b := f.Builder(r.l)
	decides := map[*pdg.Value]bool{}
	for cond := range (pdg.PredSet{}).Conds(r.steps.Pred) {
		decides[cond] = true
	}
	results := 0
	for _, v := range r.l.Items {
		if results++; v.Op != pdg.Phi || decides[v] || v.Pred.Under(r.steps.Pred) {
			results = 0
		}
		switch value := r.values[v]; {
		case value == nil:
		case v.Access != nil:
			v.Args[0] = value(b.At(v))
		default:
			v.ReplaceWith(value(b.At(v)))
		}
		b.Keep(v)
	}
	r.l.Items = slices.Insert(b.Items, len(b.Items)-results, r.steps.Items...)
}
