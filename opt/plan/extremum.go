package plan

import (
	"math"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/cycle"
)

// This file lets an outer loop be streamed although its inner loops keep an extremum,
// with its place, or a last value. Each run of the inner loop starts afresh, and its
// winner then meets that of the outer.
//
//	for j                          for j                     streamed
//	  for i                          m1 = lowest
//	    if x > m: m = x, at = i      for i: if x > m1: m1 = x, at1 = i
//	                                 if m1 > m: m = m1, at = at1

// continuesOuterChoice reports whether l may have such a selection.
func (t *trial) continuesOuterChoice(l *pdg.Loop) bool {
	return t.mode.stream && l.Parent() != t.box && slices.ContainsFunc(l.Carried, func(v *pdg.Value) bool {
		return isCarriedBy(l.Parent(), v.Args[0]) && v.Args[1].Op == pdg.Select && v.Args[1].Args[2] == v
	})
}

func (t *trial) restartSelections(l *pdg.Loop) {
	if !slices.Contains(t.loops(), l) { // it was dead
		return
	}
	f, outer := t.f, l.Parent()
	cycles := cycle.Classify(f, l, t.deps.Affine)
	after, body := f.Builder(outer).At(l.Item), f.Builder(l)
	for _, c := range cycles {
		first := c.Carried.Args[0]
		if c.Kind != cycle.Selection || c.Key != nil && c.Key != c || !isCarriedBy(outer, first) || c.Take.Op == pdg.Const || !c.Next().Pred.IsTrue() {
			continue
		}
		exits, winners := slices.Clone(l.Exits), map[*cycle.Cycle]*pdg.Value{}
		var wins *pdg.Value
		switch rule := c.Rule; {
		case c.Key == nil:
			found := f.NewCarried(l, f.Int(pdg.I32, 0))
			found.Args[1] = body.At(c.Next()).Emit(pdg.Select, pdg.I32, c.Take, f.Int(pdg.I32, 1), found)
			wins = after.Binary(pdg.Ne, f.NewExit(l, found.Args[1]), found.Args[0])
		case rule.ReplaceNaN || rule.Unsigned || rule.LastTie && !(c.Take.Op.IsComparison() && isOrderly(c.Take)):
			continue // a run in which nothing is taken could seem to win
		default:
			winners[c] = f.NewExit(l, c.Next())
			wins = rule.Takes(after, winners[c], first)
		}
		for _, member := range cycles {
			if member != c && member.Key != c {
				continue
			}
			held := member.Carried.Args[0]
			if member.Carried.Args[0] = f.Const(held.Type, 0); member == c.Key {
				member.Carried.Args[0] = weakest(f, held.Type, c.Rule.Greatest)
			} else {
				winners[member] = f.NewExit(l, member.Next())
			}
			for _, exit := range exits {
				if exit.Op == pdg.Exit && exit.Args[0] == member.Next() {
					exit.ReplaceWith(after.Emit(pdg.Select, held.Type, wins, winners[member], held))
				}
			}
		}
	}
	l.Items = append(l.Items, body.Items...)
	replace(l, append([]*pdg.Value{l.Item}, after.Items...))
}

// isOrderly reports whether the operands of v are in one order, with no NaNs and no two zeros.
func isOrderly(v *pdg.Value) bool {
	return v.Args[0].Type.IsInt() || v.Has(pdg.FiniteOnly|pdg.NoSignedZeros)
}

// weakest returns what no value loses to, in a search for the greatest or for the least.
func weakest(f *pdg.Func, kind pdg.Type, greatest bool) *pdg.Value {
	switch sign := kind.Elem().SignBit(); {
	case kind.IsFloat() && greatest:
		return f.Float(kind, math.Inf(-1))
	case kind.IsFloat():
		return f.Float(kind, math.Inf(1))
	case greatest:
		return f.Const(kind, sign)
	default:
		return f.Const(kind, sign-1)
	}
}
