package scalar

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// ReduceHeight regroups long sums, products and the like, so that a wide machine
// can work on several parts at once. It always combines the two operands that are
// there soonest, and what a loop carries counts as coming last. Floats are
// regrouped only where their flags allow it.
//
//	s1 = add s, a                t  = add a, b
//	s2 = add s1, b       =>      u  = add t, c
//	s3 = add s2, c               s3 = add s, u
func ReduceHeight(f *pdg.Func, m *isa.Machine) {
	h := &leveller{m: m, uses: countUses(f), ready: map[*pdg.Value]int{}, inner: map[*pdg.Value]bool{}, data: map[*pdg.Value]bool{}}
	for v := range f.Body.Values() {
		for _, arg := range v.Args {
			h.inner[arg] = regroups(v) && regroups(arg) && arg.Op == v.Op && arg.In == v.In && arg.Pred == v.Pred && h.uses[arg.ID] == 1
		}
		if v.Op == pdg.Carried && !isCounter(v) {
			const late = 1 << 16
			h.ready[v], h.data[v] = late, true
		}
	}
	rewriteItems(f, h.level)
	f.RemoveCopies()
}

type leveller struct {
	m     *isa.Machine
	uses  []int32
	ready map[*pdg.Value]int  // in cycles from the start of its list
	inner map[*pdg.Value]bool // it is a part of a larger tree, and nothing else
	data  map[*pdg.Value]bool // it does not merely count, as subscripts do
}

func regroups(v *pdg.Value) bool {
	switch {
	case v.Type.IsVector() || v.Op == pdg.Offset:
		return false
	case v.Op == pdg.Min || v.Op == pdg.Max:
		return v.Type.IsInt() || v.Has(pdg.FiniteOnly|pdg.NoSignedZeros)
	}
	return associates(v)
}

func isCounter(carried *pdg.Value) bool {
	next := carried.Args[1]
	return (next.Op == pdg.Add || next.Op == pdg.Offset) && next.Type.IsInt() && next.Args[0] == carried && !carried.In.Defines(next.Args[1])
}

// readyIn returns when v is there for the items of l.
func (h *leveller) readyIn(l *pdg.Loop, v *pdg.Value) int {
	if v.In != l {
		return 0
	}
	return h.ready[v]
}

func (h *leveller) level(b *pdg.Builder, v *pdg.Value) *pdg.Value {
	t := v.Type.Elem()
	if v.Op.IsMemory() {
		t = v.Access.Elem
	}
	cost, _ := h.m.Cost(v.Op.Primitive(), t, false)
	latency := max(cost.Latency, 1)
	h.data[v] = !v.Op.IsArithmetic() && v.Op != pdg.Offset || v.Type.IsFloat()
	for _, arg := range v.Args {
		h.ready[v], h.data[v] = max(h.ready[v], h.readyIn(v.In, arg)+latency), h.data[v] || h.data[arg] && arg.In == v.In
	}
	if !regroups(v) || h.inner[v] || !h.data[v] {
		return nil
	}
	leaves, flags := h.leaves(nil, v, v.Flags&pdg.Permissions&^(pdg.NoSignedWrap|pdg.NoUnsignedWrap))
	if combine(slices.Clone(leaves), latency, func(_, _ *pdg.Value) *pdg.Value { return nil }).ready >= h.ready[v] || !b.F.AllowAt(v, "height") {
		return nil
	}
	root := combine(leaves, latency, func(x, y *pdg.Value) *pdg.Value { return b.OpWith(flags, v.Op, v.Type, x, y) })
	h.ready[v], h.ready[root.Value], h.data[root.Value] = root.ready, root.ready, true
	return root.Value
}

// A timed is an operand, with when it is there.
type timed struct {
	*pdg.Value
	ready int
}

// leaves appends the operands of the tree at v, and drops the flags that a part lacks.
func (h *leveller) leaves(list []timed, v *pdg.Value, flags pdg.Flags) ([]timed, pdg.Flags) {
	for _, arg := range v.Args {
		if h.inner[arg] {
			list, flags = h.leaves(list, arg, flags&arg.Flags)
		} else {
			list = append(list, timed{arg, h.readyIn(v.In, arg)})
		}
	}
	return list, flags
}

// combine joins the two soonest operands until one is left. Joins are ready in the
// order in which they are made, so they need only a second queue.
func combine(leaves []timed, latency int, join func(x, y *pdg.Value) *pdg.Value) timed {
	slices.SortStableFunc(leaves, func(a, b timed) int { return a.ready - b.ready })
	var joins []timed
	soonest := func() (next timed) {
		if len(joins) == 0 || len(leaves) > 0 && leaves[0].ready <= joins[0].ready {
			next, leaves = leaves[0], leaves[1:]
		} else {
			next, joins = joins[0], joins[1:]
		}
		return next
	}
	for len(leaves)+len(joins) > 1 {
		x, y := soonest(), soonest()
		joins = append(joins, timed{join(y.Value, x.Value), y.ready + latency})
	}
	return joins[0]
}
