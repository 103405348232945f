package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// RemoveDead deletes all that no effect depends on. It marks from the effects
// through operands and predicates, so cycles of carried values go too, as do the
// tests that guard nothing and the idle loops that are known to end.
func RemoveDead(f *pdg.Func) {
	m := &marker{live: make([]bool, f.NumValues()), tested: make([]bool, f.NumPreds())}
	for v := range f.Body.Values() {
		if hasEffect(v) {
			m.mark(v)
		}
	}
	for len(m.work) > 0 {
		v := m.work[len(m.work)-1]
		m.work = m.work[:len(m.work)-1]
		m.markInputs(v)
	}
	dead := func(v *pdg.Value) bool { return !m.live[v.ID] }
	for l := range f.Body.Nest() {
		l.Items = slices.DeleteFunc(l.Items, dead)
		l.Carried, l.Exits = slices.DeleteFunc(l.Carried, dead), slices.DeleteFunc(l.Exits, dead)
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
	live   []bool // by value ID
	tested []bool // by predicate ID
	work   []*pdg.Value
}

func (m *marker) mark(v *pdg.Value) {
	if !m.live[v.ID] {
		m.live[v.ID] = true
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
	for ; p != nil && !m.tested[p.ID]; p = p.Parent {
		m.tested[p.ID] = true
		if p.Cond != nil {
			m.mark(p.Cond)
		}
		for _, term := range p.Terms {
			m.markConditions(term)
		}
	}
}
