package scalar

import (
	"math"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// RemoveDead deletes all that no effect depends on. It marks from the effects
// through operands and predicates, so cycles of carried values go too, as do the
// tests that guard nothing and the idle loops that are known to end.
func RemoveDead(f *pdg.Func) { RemoveDeadIn(f.Body) }

// RemoveDeadIn does the same within one loop, whose exits count as effects.
func RemoveDeadIn(root *pdg.Loop) {
	first, last := math.MaxInt, 0
	for v := range root.Values() {
		first, last = min(first, v.ID), max(last, v.ID)
	}
	m := &marker{first: first, live: make([]bool, max(0, last+1-first)), tested: pdg.PredSet{}}
	m.markConditions(root.Continue)
	for _, exit := range root.Exits {
		m.mark(exit.Args[0])
	}
	for v := range root.Values() {
		if hasEffect(v) {
			m.mark(v)
		}
	}
	for len(m.work) > 0 {
		v := m.work[len(m.work)-1]
		m.work = m.work[:len(m.work)-1]
		m.markInputs(v)
	}
	dead := func(v *pdg.Value) bool { return !m.live[v.ID-first] }
	for l := range root.Nest() {
		l.Items, l.Carried = slices.DeleteFunc(l.Items, dead), slices.DeleteFunc(l.Carried, dead)
		if l != root {
			l.Exits = slices.DeleteFunc(l.Exits, dead)
		}
	}
}

// hasEffect reports whether v must run although nothing uses it. For a loop that
// leaves out the effects of its items.
func hasEffect(v *pdg.Value) bool {
	switch v.Op {
	case pdg.Repeat:
		return !v.Loop.Hints.MustProgress && !v.Loop.Continue.IsFalse()
	case pdg.Call:
		return v.Has(pdg.NoInline) || !calleeIs(v, pdg.NoWrites|pdg.Terminates) && !alias.IsAllocation(v)
	case pdg.Carried, pdg.Exit, pdg.Processor, pdg.StackSave, pdg.StackAlloc:
		return false
	}
	return !v.Op.IsPure() && !v.Op.IsLoad() || v.Has(pdg.Volatile)
}

func calleeIs(call *pdg.Value, traits pdg.Traits) bool {
	callee := call.Callee()
	return callee != nil && callee.Is(traits)
}

type marker struct {
	first  int    // the least ID in the loop
	live   []bool // by value ID, from first
	tested pdg.PredSet
	work   []*pdg.Value
}

func (m *marker) mark(v *pdg.Value) {
	if i := v.ID - m.first; 0 <= i && i < len(m.live) && !m.live[i] {
		m.live[i] = true
		if v.In != nil {
			m.work = append(m.work, v)
		}
	}
}

func (m *marker) markInputs(v *pdg.Value) {
	for _, arg := range v.Args {
		m.mark(arg)
	}
	for _, gate := range v.Gates {
		m.markConditions(gate)
	}
	m.markConditions(v.Pred)
	if v.In.Item != nil {
		m.mark(v.In.Item)
	}
	switch v.Op {
	case pdg.Repeat:
		m.markConditions(v.Loop.Continue)
	case pdg.Exit:
		m.mark(v.Loop.Item)
	}
}

func (m *marker) markConditions(p *pdg.Pred) {
	for cond := range m.tested.Conds(p) {
		m.mark(cond)
	}
}
