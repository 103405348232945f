package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
)

// This file answers the questions about a loop that many transformations ask.

// exactCount returns the count of l, or nil unless it makes all its trips.
func (t *trial) exactCount(l *pdg.Loop) *affine.Count {
	if count := t.deps.Affine.Count(l); count != nil && count.Exact {
		return count
	}
	return nil
}

// countsOnly reports whether l is counted and carries nothing but inductions.
func (t *trial) countsOnly(l *pdg.Loop) bool {
	return t.exactCount(l) != nil && len(l.Exits) == 0 &&
		!slices.ContainsFunc(t.about(l).cycles, func(c *cycle.Cycle) bool { return c.Kind != cycle.Induction })
}

// fixedIn reports whether inner runs, or not, and as many times, in every
// iteration of outer.
func (t *trial) fixedIn(inner, outer *pdg.Loop) bool {
	count := t.exactCount(inner)
	return count != nil && !count.Span.VariesIn(outer) && !count.Step.VariesIn(outer) &&
		!t.decidedIn(inner.Item.Pred, outer)
}

// decidedIn reports whether p tests anything that l computes.
func (t *trial) decidedIn(p *pdg.Pred, l *pdg.Loop) bool {
	return slices.ContainsFunc(slices.Collect((pdg.PredSet{}).Conds(p)), l.Defines)
}

// dataIn returns a test for the atoms that l computes, other than counters.
func dataIn(l *pdg.Loop) func(atom *pdg.Value) bool {
	return func(atom *pdg.Value) bool { return !affine.IsCounter(atom) && l.Defines(atom) }
}

// isIrregular reports whether the elements that a reference reaches depend on such atoms.
func (t *trial) isIrregular(l *pdg.Loop, ref *pdg.Value) bool {
	address := t.deps.Affine.Of(ref.Args[0])
	for inner := ref.In; inner != l; inner = inner.Parent() {
		if count := t.deps.Affine.Count(inner); address.Mentions(inner.Item) && (count == nil || count.Span.Uses(dataIn(l))) {
			return true
		}
	}
	return address.Uses(dataIn(l))
}

// isLinear reports whether v is an integer that depends on l only through its counter.
func (t *trial) isLinear(l *pdg.Loop, v *pdg.Value) bool {
	return v.Type.IsInt() && !t.deps.Affine.Modular(v).Uses(func(atom *pdg.Value) bool { return l.Defines(atom) })
}

// feeding returns some values, and the items of l from which they are computed.
func feeding(l *pdg.Loop, values ...*pdg.Value) map[*pdg.Value]bool {
	needed, seen := map[*pdg.Value]bool{}, pdg.PredSet{}
	for _, v := range values {
		needed[v] = true
	}
	for _, v := range slices.Backward(l.Items) {
		if needed[v] {
			for input := range seen.Inputs(v) {
				needed[input] = true
			}
		}
	}
	return needed
}

// neededBy returns the values of l that go into some of them, in this iteration or through
// earlier ones, and at any depth.
func neededBy(l *pdg.Loop, values []*pdg.Value) map[*pdg.Value]bool {
	needed, seen := map[*pdg.Value]bool{}, pdg.PredSet{}
	for work := slices.Clone(values); len(work) > 0; work = work[1:] {
		if v := work[0]; !needed[v] && l.Defines(v) {
			needed[v], work = true, append(slices.AppendSeq(work, seen.Inputs(v)), v.In.Item)
			if v.Op == pdg.Exit {
				work = append(work, v.Loop.Item)
			}
		}
	}
	return needed
}

// isSmall reports whether l holds at most so many values.
func isSmall(l *pdg.Loop, most int) bool {
	for range l.Values() {
		if most--; most < 0 {
			return false
		}
	}
	return true
}

func isCarriedBy(l *pdg.Loop, v *pdg.Value) bool { return v.Op == pdg.Carried && v.In == l }

func isStore(v *pdg.Value) bool { return v.Op.IsStore() }

// storesIn returns the stores among refs.
func storesIn(refs []*pdg.Value) []*pdg.Value {
	return slices.DeleteFunc(slices.Clone(refs), func(v *pdg.Value) bool { return !isStore(v) })
}
