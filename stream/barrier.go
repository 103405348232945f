package stream

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/depend"
	"github.com/weft/weft/pdg/fence"
)

// This file places the barriers of expanded regions. Two references need one if
// they may meet on different processors. They cannot if both are processor 0's, or
// if their loops are shared out alike and they meet only in iterations of one number:
//
//	for i: b[i] = a[i]             for i: b[i] = a[i]
//	for i: c[i] = b[i]             for i: c[i] = b[i]
//	for i: d[i] = c[i+1]           barrier
//	                               for i: d[i] = c[i+1]

// An owner says which processors make a reference.
type owner struct {
	region   *region
	step     *pdg.Loop // the list, outside all streamed and solo loops, that it is in
	streamed *pdg.Loop // if not nil, one processor makes it for each iteration of this loop
	solo     bool
}

type barrierRules struct {
	deps    *depend.Analysis
	owners  map[*pdg.Value]owner
	results map[*pdg.Value]*pdg.Loop // the barriers that stand in for those behind these loops
	current *region                  // of the last reference that had to wait
	placed  map[*pdg.Value]*region
}

func placeBarriers(f *pdg.Func, regions []*region) {
	rules := &barrierRules{
		deps:   depend.New(f, alias.Unreleased(f)),
		owners: map[*pdg.Value]owner{}, results: map[*pdg.Value]*pdg.Loop{}, placed: map[*pdg.Value]*region{},
	}
	for _, r := range regions {
		rules.assign(r, r.items)
	}
	// A loop with results will end in a barrier of its own.
	for l := range f.Body.Nest() {
		b := f.Builder(l)
		for _, v := range l.Items {
			if b.Keep(v); v.Op == pdg.Repeat && v.Loop.Plan.Stream && len(v.Loop.Exits) > 0 && rules.owners[v].region != nil {
				rules.results[b.At(v).Emit(pdg.Barrier, pdg.Void)] = v.Loop
			}
		}
		l.Items = b.Items
	}
	fence.Place(f, rules)
	for l := range f.Body.Nest() {
		l.Items = slices.DeleteFunc(l.Items, func(v *pdg.Value) bool { return rules.results[v] != nil })
		for _, v := range l.Items {
			if r := rules.placed[v]; r != nil {
				v.Pred = f.If(v.Pred, r.begin.Args[0])
			}
		}
	}
}

func (r *barrierRules) assign(region *region, items []*pdg.Value) {
	for _, item := range items {
		if isFrame(item) {
			r.assign(region, item.Loop.Items)
			continue
		}
		o := owner{region: region, step: item.In, solo: item.Pred.Cond == region.leads}
		if streams(item) {
			o.streamed = item.Loop
		}
		if r.owners[item] = o; item.Op == pdg.Repeat {
			for v := range item.Loop.Values() {
				r.owners[v] = o
			}
		}
	}
}

var barrierKind = []pdg.Op{pdg.Barrier}

func (r *barrierRules) Opens(v *pdg.Value) []pdg.Op {
	o := r.owners[v]
	// The last item of a loop with results stands for the stores of their parts.
	if r.results[v] != nil || o.region != nil && (r.deps.Alias.Reads(v) || r.deps.Alias.Writes(v)) ||
		o.streamed != nil && len(o.streamed.Exits) > 0 && v == o.streamed.Items[len(o.streamed.Items)-1] {
		return barrierKind
	}
	return nil
}

func (r *barrierRules) Orders(v *pdg.Value, _ pdg.Op) bool {
	return v.Op == pdg.Barrier || v.Op == pdg.RegionEnd
}

func (r *barrierRules) Early(*fence.Walk, int) []pdg.Op { return nil }

func (r *barrierRules) Emit(b *pdg.Builder, _ []pdg.Op) *pdg.Value {
	b.Pred = r.current.everywhere(b.Pred)
	barrier := b.Emit(pdg.Barrier, pdg.Void)
	r.placed[barrier] = r.current
	return barrier
}

func (r *barrierRules) Needs(first fence.Pending, second *pdg.Value, l *pdg.Loop) bool {
	x, y := r.owners[first.Ref], r.owners[second]
	// What is pending around a region has been ordered by the end of an earlier one.
	if y.region == nil || !y.region.begin.In.Encloses(l) || !l.Encloses(y.step) {
		return false
	}
	r.current = y.region
	switch from, aliases := first.Ref, r.deps.Alias; {
	case first.Many:
		return true
	case r.results[from] != nil: // the parts must not be stored again while they are being read
		return r.results[from] == y.streamed
	case x.solo && y.solo:
		return false
	case !from.Op.IsMemory() && !second.Op.IsMemory():
		return aliases.Writes(from) || aliases.Writes(second)
	case !from.Op.IsMemory() || !second.Op.IsMemory():
		return mayTouch(aliases, from, second) || mayTouch(aliases, second, from)
	case !from.Op.IsStore() && !second.Op.IsStore(), isPrivate(aliases.Base(second.Args[0])):
		return false
	}
	query := depend.Query{From: first.Ref, To: second, Loop: l, Same: !first.Carried}
	meets := func(order ...depend.Order) bool {
		query.Inner = order
		meets, _ := r.deps.Meets(query)
		return meets
	}
	if !r.sharedAlike(x.streamed, y.streamed, l, first.Carried) {
		return meets()
	}
	return meets(depend.Order{Loop: x.streamed, Other: y.streamed, Sign: 1}) ||
		meets(depend.Order{Loop: x.streamed, Other: y.streamed, Sign: -1})
}

func isPrivate(object *pdg.Value) bool { return object.Op == pdg.Slot && object.Frame.Private }

// mayTouch reports whether an item that is no plain reference may conflict with one.
func mayTouch(aliases *alias.Analysis, item, ref *pdg.Value) bool {
	return ref.Op.IsMemory() && !item.Op.IsMemory() && (aliases.MayWrite(item, ref) || ref.Op.IsStore() && aliases.MayRead(item, ref))
}

// sharedAlike reports whether iterations of one number go to one processor, in any
// runs of two streamed loops during one iteration of l, or with carried in any.
func (r *barrierRules) sharedAlike(x, y, l *pdg.Loop, carried bool) bool {
	if x == nil || y == nil || x.Plan.Cyclic != y.Plan.Cyclic {
		return false
	}
	first, second := r.deps.Affine.Count(x), r.deps.Affine.Count(y)
	varies := func(atom *pdg.Value) bool {
		home := affine.Home(atom)
		return l.Encloses(home) && (carried || home != l)
	}
	return x.Plan.Cyclic || first.Span.Equal(second.Span) && first.Step.Equal(second.Step) && !first.Span.Uses(varies)
}
