package scalar

import (
	"cmp"
	"slices"

	"github.com/weft/weft/pdg"
)

// An outline says where in a list the code under each predicate starts and ends.
// An item put at such a place costs no extra test.
type outline struct {
	// A predicate is mentioned by the items that lie under it, and by those whose
	// predicates are built on it through joins. The end of the list mentions
	// Continue. Gates count for first, but not for last: a phi merges nothing.
	first, last pdg.Table[*pdg.Pred, int]
	starts      map[fork]int // the first mention of any arm
}

func newOutline(l *pdg.Loop) *outline {
	o := &outline{starts: map[fork]int{}}
	for i, v := range l.Items {
		for _, gate := range v.Gates {
			mention(&o.first, gate, i)
		}
		mention(&o.first, v.Pred, i)
	}
	mention(&o.first, l.Continue, len(l.Items))
	mention(&o.last, l.Continue, len(l.Items))
	for i, v := range slices.Backward(l.Items) {
		mention(&o.last, v.Pred, i)
	}
	for p, i := range o.first.All {
		if start, ok := o.starts[forkOf(p)]; p.Cond != nil && (!ok || i < start) {
			o.starts[forkOf(p)] = i
		}
	}
	return o
}

// mention gives index to p and to all that it is built on, unless they have one.
func mention(indices *pdg.Table[*pdg.Pred, int], p *pdg.Pred, index int) {
	for ; p != nil; p = p.Parent {
		if _, seen := indices.Lookup(p); seen {
			return
		}
		indices.Set(p, index)
		for _, term := range p.Terms {
			mention(indices, term, index)
		}
	}
}

// childToward returns the ancestor of p just below top, or nil if that is far.
func childToward(top, p *pdg.Pred) *pdg.Pred {
	if p.Depth()-top.Depth() > maxSources {
		return nil
	}
	for p != nil && p.Parent != top {
		p = p.Parent
	}
	return p
}

// A move puts an item, new or old, before the one at an index of its list.
type move struct {
	item *pdg.Value
	to   int
}

// applyMoves rebuilds the list of l. Of the moves of one item the last counts.
// Items that arrive together keep the order of their moves, within one predicate.
func applyMoves(l *pdg.Loop, moves []move) {
	if len(moves) == 0 {
		return
	}
	moved := map[*pdg.Value]bool{}
	var final []move
	for _, m := range slices.Backward(moves) {
		if !moved[m.item] {
			moved[m.item], final = true, append(final, m)
		}
	}
	slices.Reverse(final)
	slices.SortStableFunc(final, func(m, n move) int { return cmp.Or(m.to-n.to, m.item.Pred.Depth()-n.item.Pred.Depth()) })
	items := make([]*pdg.Value, 0, len(l.Items)+len(final))
	for i := range len(l.Items) + 1 {
		for ; len(final) > 0 && final[0].to == i; final = final[1:] {
			items = append(items, final[0].item)
		}
		if i < len(l.Items) && !moved[l.Items[i]] {
			items = append(items, l.Items[i])
		}
	}
	l.Items = items
}

// branches reports whether the list of l has any conditional item.
func branches(l *pdg.Loop) bool {
	return slices.ContainsFunc(l.Items, func(v *pdg.Value) bool { return !v.Pred.IsTrue() })
}
