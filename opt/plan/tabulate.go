package plan

import (
	"cmp"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/cycle"
)

// This file frees an outer loop from the recurrences that need nothing that it stores,
// such as a geometric induction, a running offset or the seed of a generator. A first
// loop runs only those, and notes their values. They stay the same to the bit.
//
//	for i                          for i
//	  work(w)                        t[i] = w; w *= r
//	  w *= r                       for i                     streamed
//	                                 work(t[i])

var tabulation = move{
	fits:  func(t *trial, l *pdg.Loop) bool { return t.tabulable(l) != nil },
	apply: (*trial).tabulate,
}

// tabulable returns the carried values that keep l from streaming, if all can run ahead.
func (t *trial) tabulable(l *pdg.Loop) (carried []*pdg.Value) {
	facts := t.about(l)
	if !t.mode.stream || l.Parent() != t.box || len(l.Inner()) == 0 && t.span == nil || t.exactCount(l) == nil || facts.summary.Opaque != nil {
		return nil
	}
	for _, c := range facts.cycles {
		if t.canShare(l, c) {
			continue
		}
		if c.Carried.Type == pdg.Bool || mayBePointer(c) {
			return nil
		}
		carried = append(carried, c.Carried)
	}
	needed := neededBy(l, carried)
	for v := range needed {
		if v.Op == pdg.Call && t.isHaunted() || v.Op.IsLoad() && t.mayConflict([]*pdg.Value{v}, facts.summary.Refs) {
			return nil
		}
	}
	return carried
}

// mayBePointer reports whether alias analysis could lose an object, if a value went through memory.
func mayBePointer(c *cycle.Cycle) bool {
	isNumber := func(v *pdg.Value) bool {
		return v.Op == pdg.Const || v.Op.IsArithmetic() && v.Op != pdg.Select && v.Op != pdg.Offset
	}
	return c.Carried.Type == pdg.I64 && !(isNumber(c.Carried.Args[0]) && isNumber(c.Next()))
}

func (t *trial) tabulate(l *pdg.Loop) bool {
	f, carried := t.f, t.tabulable(l)
	if carried == nil {
		return false
	}
	before := f.Builder(t.box).At(l.Item)
	tables := make([]*pdg.Value, len(carried))
	for i, v := range carried {
		if tables[i] = t.temporary(before, l, v.Type); tables[i] == nil {
			return false
		}
	}
	number := f.NewCarried(l, f.Int(pdg.I64, 0))
	top := f.Builder(l)
	top.Pos = l.Item.Pos
	number.Args[1] = sum(top, number, top.Int(1))
	cells := make([]*pdg.Value, len(carried))
	for i, v := range carried {
		cells[i] = element(top, tables[i], number, int64(v.Type.Elem().Size()))
	}
	rest := l.Items
	l.Items = slices.Concat(top.Items, rest)

	before.Pred = f.True
	cloner := before.Cloner()
	cloner.Items(l.Item)
	ahead := cloner.Value(l.Item).Loop
	ahead.Exits = nil
	for inner := range ahead.Nest() {
		inner.Items = slices.DeleteFunc(inner.Items, isStore)
		inner.Hints.MustProgress, inner.Plan.Fallback = true, true
	}
	notes := f.Builder(ahead)
	notes.Pos = l.Item.Pos
	for i, v := range carried {
		access := &pdg.Access{Elem: v.Type.Elem()}
		notes.Store(access, cloner.Value(cells[i]), cloner.Value(v))
		t.did(l, pdg.Temporary, "the values of %s are worked out ahead of it", cmp.Or(carriedName(v), "a variable"))
		v.ReplaceWith(top.Load(access, cells[i]))
	}
	ahead.Items, l.Items = append(ahead.Items, notes.Items...), slices.Concat(top.Items, rest)
	replace(l, append(before.Items, l.Item))
	t.changed()
	return true
}
