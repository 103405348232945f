package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// This file finds the loads that jamming or fusion make needless. The late passes remove
// them; the planner only has to foresee it.
//
//	b[i][j]   = a[i-1][j] + a[i][j]   + a[i+1][j]
//	b[i+1][j] = a[i][j]   + a[i+1][j] + a[i+2][j]       four loads, not six

// maxRecall is how many earlier references are searched for the same address.
const maxRecall = 48

// repeatedLoads returns those of l whose value an earlier reference has in a register.
func (t *trial) repeatedLoads(l *pdg.Loop) (repeated []*pdg.Value) {
	var held []*pdg.Value
	for _, v := range l.Items {
		same := func(ref *pdg.Value) bool {
			return ref.Access.Elem == v.Access.Elem && v.Pred.Under(ref.Pred) && t.deps.Affine.Of(ref.Args[0]).Equal(t.deps.Affine.Of(v.Args[0]))
		}
		switch {
		case v.Op == pdg.Load && slices.ContainsFunc(held, same):
			repeated = append(repeated, v)
		case v.Op == pdg.Store:
			held = append(slices.DeleteFunc(held, func(ref *pdg.Value) bool { return t.aliases.MayAlias(ref, v) }), v)
		case v.Op == pdg.Load:
			held = append(held[max(0, len(held)-maxRecall):], v)
		case !v.Op.IsPure():
			held = nil
		}
	}
	return repeated
}

// sharesRows reports whether an iteration of l loads, in an inner loop, what the next
// one loads there too, as a stencil does.
func (t *trial) sharesRows(l *pdg.Loop) bool {
	for inner := range l.Nest() {
		loads := slices.DeleteFunc(slices.Clone(inner.Items), func(v *pdg.Value) bool { return v.Op != pdg.Load || inner == l })
		loads = loads[:min(len(loads), maxRecall)]
		for _, load := range loads {
			address := t.deps.Affine.Of(load.Args[0])
			slope := address.Slope(l.Item)
			if next := address.Add(slope); slices.ContainsFunc(loads, func(v *pdg.Value) bool { return t.deps.Affine.Of(v.Args[0]).Equal(next) }) {
				return true
			}
		}
	}
	return false
}
