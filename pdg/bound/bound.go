// Package bound estimates, on the PDG, what will limit an inner loop once it is
// pipelined for a microcoded machine. It serves the choice of how far to unroll and
// to jam, and whether to if-convert; the pipeliner works out the exact bounds later.
package bound

import (
	"cmp"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// A Loop is the demands of one iteration. Times are in cycles.
type Loop struct {
	m        *isa.Machine
	l        *pdg.Loop
	counted  bool
	work     []*pdg.Value // the items that strength reduction will leave
	counting []isa.Cost   // the additions that advance the addresses, and the branch

	// Recurrence is the longest cycle that no regrouping shortens, and Reduction the
	// longest that unrolled iterations can share.
	Recurrence, Reduction int
}

// New returns nil if l will make a call.
func New(m *isa.Machine, deps *depend.Analysis, l *pdg.Loop) *Loop {
	summary := deps.Summarize(l, func(depend.Dependence, []depend.Condition) ([]depend.Condition, bool) { return nil, false })
	if summary.Opaque != nil || slices.ContainsFunc(l.Items, func(v *pdg.Value) bool { return isCall(m, v) }) {
		return nil
	}
	count := deps.Affine.Count(l)
	b := &Loop{m: m, l: l, counted: count != nil && count.Exact}
	for _, v := range l.Items {
		if !counts(deps, l, v) {
			b.work = append(b.work, v)
		}
	}
	b.findCounting(deps, l, summary.Refs)
	for _, c := range cycle.Classify(deps.F, l, deps.Affine) {
		switch length := b.path(c.Carried, c.Next()); c.Kind {
		case cycle.Induction:
		case cycle.Reduction:
			b.Reduction = max(b.Reduction, length)
		default:
			b.Recurrence = max(b.Recurrence, length)
		}
	}
	for _, d := range summary.Carried {
		if !l.Plan.Independent && d.From.Op.IsStore() {
			b.Recurrence = max(b.Recurrence, b.cost(d.To).Latency+b.path(d.To, d.From))
		}
	}
	return b
}

func isCall(m *isa.Machine, v *pdg.Value) bool {
	if v.Op == pdg.Sqrt || v.Op.Primitive().IsDivision() && (v.Type.IsFloat() || !v.CanSpeculate()) {
		_, native := m.Cost(v.Op.Primitive(), v.Type.Elem(), false)
		return !native
	}
	return v.Op == pdg.Call
}

// counts reports whether v only follows the number of the iteration.
func counts(deps *depend.Analysis, l *pdg.Loop, v *pdg.Value) bool {
	if v == l.Continue.Cond && deps.Affine.Count(l) != nil {
		return true
	}
	if !v.Type.IsInt() || v.Op == pdg.Load {
		return false
	}
	step, first, linear := deps.Affine.Modular(v).Split(l.Item)
	return linear && !step.VariesIn(l) && !first.VariesIn(l)
}

// findCounting allows an addition for each different step of the addresses.
func (b *Loop) findCounting(deps *depend.Analysis, l *pdg.Loop, refs []*pdg.Value) {
	steps := map[string]bool{}
	for _, ref := range refs {
		if step := deps.Affine.Of(ref.Args[0]).Slope(l.Item); len(step) > 0 {
			steps[step.String()] = true
		}
	}
	add, _ := b.m.Cost(isa.Add, isa.I64, false)
	branch, _ := b.m.Cost(isa.Branch, isa.Void, false)
	b.counting = append(slices.Repeat([]isa.Cost{add}, max(1, len(steps))), branch)
}

// cost prices what has no row as an addition, which a select or a copy is like.
func (b *Loop) cost(v *pdg.Value) isa.Cost {
	t := v.Type.Elem()
	if v.Op.IsMemory() {
		t = v.Access.Elem
	} else if v.Op.IsComparison() {
		t = v.Args[0].Type.Elem()
	}
	cost, ok := b.m.Cost(v.Op.Primitive(), t, false)
	if !ok {
		cost, _ = b.m.Cost(isa.Add, isa.I64, false)
	}
	return cost
}

// path returns the longest time from when one value is there until another
// is, or 0 if that does not depend on it.
func (b *Loop) path(from, to *pdg.Value) int {
	ready := map[*pdg.Value]int{from: 0}
	for _, v := range b.l.Items {
		for input := range (pdg.PredSet{}).Inputs(v) {
			// Only a phi and a store wait for their predicates.
			if at, depends := ready[input]; depends && (v.Op == pdg.Phi || v.Op == pdg.Store || slices.Contains(v.Args, input)) {
				ready[v] = max(ready[v], at+b.cost(v).Latency)
			}
		}
	}
	return ready[to]
}

// Resource returns the time that the busiest pool of units needs for an if-converted
// trip that makes so many copies of each item, and counts once.
func (b *Loop) Resource(copies func(*pdg.Value) int) float64 {
	extra := 0
	for _, v := range b.work {
		extra += copies(v) * disarming(v)
	}
	return b.load(func(v *pdg.Value) float64 { return float64(copies(v)) }, slices.Repeat(b.counting[:1], extra)...)
}

func (b *Loop) load(times func(*pdg.Value) float64, extra ...isa.Cost) (cycles float64) {
	load := make([]float64, len(b.m.Pools))
	charge := func(cost isa.Cost, times float64) {
		for _, pool := range cost.Pools {
			load[pool] += float64(times * float64(cost.Occupancy))
			cycles = max(cycles, load[pool]/float64(b.m.Pools[pool].Count))
		}
	}
	for _, v := range b.work {
		charge(b.cost(v), times(v))
	}
	for _, cost := range slices.Concat(b.counting, extra) {
		charge(cost, 1)
	}
	return cycles
}

// Size returns the operations of an iteration.
func (b *Loop) Size() int { return len(b.work) + len(b.counting) }

// Times returns a count of copies that is the same for every item.
func Times(n int) func(*pdg.Value) int { return func(*pdg.Value) int { return n } }

// Room returns how many operations may be added to the loops of f. It leaves most
// of the microstore for the prologues and kernels that pipelining makes of them.
func Room(m *isa.Machine, f *pdg.Func) int {
	const (
		unbounded = 1 << 14
		expansion = 6 // of a loop, by pipelining
	)
	limit := min(cmp.Or(m.Microcode.StoreOperations, unbounded), cmp.Or(2*m.Microcode.StoreWords, unbounded))
	for v := range f.Body.Values() {
		if v.Op != pdg.Carried && v.Op != pdg.Exit && v.Op != pdg.Phi {
			limit--
		}
	}
	return limit / expansion
}
