package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file streams a loop that appends to a list. Each iteration only notes what it
// would append, and a second loop then builds the list in order.
//
//	for i                          for i                     streamed
//	  x = f(i)                       x = f(i); c[i] = x > 0; t[i] = x
//	  if x > 0: out[n++] = x       for i                     vector
//	                                 if c[i]: out[n++] = t[i]

var deferral = move{
	fits:  func(t *trial, l *pdg.Loop) bool { index, _ := t.appends(l); return index != nil },
	apply: (*trial).deferAppends,
}

// appends returns a packed index of l that only picks where some stores go, and those.
func (t *trial) appends(l *pdg.Loop) (*cycle.Cycle, []*pdg.Value) {
	facts, forms := t.about(l), t.deps.Affine
	at := slices.IndexFunc(facts.cycles, func(c *cycle.Cycle) bool { return c.Kind == cycle.Packed })
	if at < 0 || !t.mode.stream || t.isHaunted() || l.Parent() != t.box || t.exactCount(l) == nil || facts.summary.Opaque != nil {
		return nil, nil
	}
	c := facts.cycles[at]
	var stores []*pdg.Value
	derived, seen := map[*pdg.Value]bool{c.Carried: true}, pdg.PredSet{}
	for _, v := range slices.Concat(slices.Collect(l.Values()), l.Carried, l.Exits, []*pdg.Value{l.Item}) {
		inputs := slices.Collect(seen.Inputs(v))
		switch uses := func(x *pdg.Value) bool { return derived[x] }; {
		case v == c.Carried || v.Op == pdg.Exit && v.Loop == l && v.Args[0] == c.Next() || !slices.ContainsFunc(inputs, uses):
		case v.In != l || slices.ContainsFunc(inputs[len(v.Args):], uses):
			return nil, nil
		case v.Op.IsPure():
			derived[v] = true
		case isStore(v) && !uses(v.Stored()) && !forms.Of(v.Args[0]).Uses(func(atom *pdg.Value) bool { return atom != c.Carried && l.Defines(atom) }):
			stores = append(stores, v)
		default:
			return nil, nil
		}
	}
	others := slices.DeleteFunc(slices.Clone(facts.summary.Refs), func(v *pdg.Value) bool { return slices.Contains(stores, v) })
	if len(stores) == 0 || t.mayConflict(stores, others) || slices.ContainsFunc(c.Terms, func(term cycle.Term) bool { return derived[term.Take] }) {
		return nil, nil
	}
	return c, stores
}

func (t *trial) deferAppends(l *pdg.Loop) bool {
	f, forms := t.f, t.deps.Affine
	c, stores := t.appends(l)
	count := forms.Count(l)
	if c == nil || !t.require([]depend.Condition{{affine.Const(maxTemporary).Sub(count.Span)}}, t.box) {
		return false
	}
	before, after, first := f.Builder(t.box).At(l.Item), f.Builder(t.box).At(l.Item), f.Builder(l)
	second, i := openCounted(after, l)
	second.In.Plan.Fallback = true
	// pass hands x, which the first loop has where p holds, to the second.
	pass := func(x *pdg.Value, p *pdg.Pred) *pdg.Value {
		if !l.Defines(x) {
			return x
		}
		temporary, access := t.temporary(before, l, x.Type), &pdg.Access{Elem: x.Type.Elem()}
		size := first.Int(int64(access.Elem.Size()))
		first.Pred = p
		first.Store(access, first.Binary(pdg.Offset, temporary, product(first, t.atom(l.Item), size)), x)
		return second.Load(access, second.Binary(pdg.Offset, temporary, product(second, i, size)))
	}
	passTruth := func(p *pdg.Pred) *pdg.Value {
		first.Pred, second.Pred = f.True, f.True
		return second.Binary(pdg.Ne, pass(first.Where(p, f.Int(pdg.I32, 1), f.Int(pdg.I32, 0)), f.True), f.Int(pdg.I32, 0))
	}
	first.Pos = l.Item.Pos
	index := f.NewCarried(second.In, c.Carried.Args[0])
	index.Name = c.Carried.Name
	truths := map[*pdg.Pred]*pdg.Value{}
	for _, store := range stores {
		if truths[store.Pred] == nil {
			truths[store.Pred] = passTruth(store.Pred)
		}
		second.Pred, second.Pos = f.If(f.True, truths[store.Pred]), store.Pos
		address := affine.ExpandAddress(second, forms.Of(store.Args[0]), forms.Root(store.Args[0]), func(atom *pdg.Value) *pdg.Value {
			switch atom {
			case c.Carried:
				return index
			case l.Item:
				return i
			}
			return t.atom(atom)
		})
		second.Store(store.Access, address, pass(store.Stored(), store.Pred))
	}
	for _, term := range c.Terms {
		take := truths[stores[0].Pred]
		if least, _ := cycle.LeastAdvance(c.Carried, stores[0]); least == 0 || !cycle.StepsOnlyWith(c.Carried, stores[0]) {
			take = passTruth(f.If(c.Next().Pred, term.Take))
		}
		second.Pred = f.True
		step := second.Emit(pdg.Select, index.Type, take, f.Int(index.Type, term.Step), f.Int(index.Type, 0))
		index.Args[1] = second.Emit(c.Next().Op, index.Type, index.Args[1], step)
		index.Args[1].Flags = c.Next().Flags
	}
	closeCounted(second, i, count.Trips(before, t.atom))
	l.Items = append(slices.DeleteFunc(l.Items, func(v *pdg.Value) bool { return slices.Contains(stores, v) }), first.Items...)
	for _, exit := range slices.Clone(l.Exits) {
		if exit.Args[0] == c.Next() {
			exit.ReplaceWith(f.NewExit(second.In, index.Args[1]))
		}
	}
	replace(l, slices.Concat(before.Items, []*pdg.Value{l.Item}, after.Items))
	t.did(l, pdg.Temporary, "what it appends to %s is noted, and put in order afterwards", t.deps.ObjectName(stores[0].Args[0]))
	t.changed()
	return true
}
