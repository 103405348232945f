package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// FormSelects removes the tests whose arms hold only a little arithmetic. Both
// arms then run, and selects choose between their results. [Simplify] goes on to
// recognize minima, maxima and absolute values among those.
//
//	n = neg x               if c               n = neg x
//	y = phi c: n, !c: x                =>      y = select c, n, x
func FormSelects(f *pdg.Func) {
	changed := false
	for l := range f.Body.Nest() {
		fuseRanges(f, l)
		if flat := findFlatTests(f, l); len(flat) > 0 {
			flatten(f, l, flat)
			changed = true
		}
	}
	if changed {
		f.RemoveCopies()
	}
}

// selectBudget is how many operations, selects included, may replace a branch.
const selectBudget = 5

// A diamond is a Bool test with all that depends on it.
type diamond struct {
	cost   int
	pinned bool // something needs it as a branch
}

func forkOf(p *pdg.Pred) fork { return fork{p.Parent, p.Cond} }

// A survey finds the diamonds of a list.
type survey struct {
	loop     *pdg.Loop
	diamonds map[fork]*diamond
	order    []fork // outer before inner
	seen     pdg.PredSet
}

// of returns the diamond that p is an arm of, and notes all that p mentions.
func (s *survey) of(p *pdg.Pred) *diamond {
	if p.Cond == nil {
		if p.Terms != nil && !s.seen.Has(p) {
			s.seen.Add(p)
			for _, term := range p.Terms {
				s.of(term).pinned = true
			}
		}
		return new(diamond)
	}
	d := s.diamonds[forkOf(p)]
	if d == nil {
		s.of(p.Parent)
		d = &diamond{pinned: p.Cond.Type != pdg.Bool || !plainlyReady(p.Cond, s.loop, p.Parent)}
		s.diamonds[forkOf(p)], s.order = d, append(s.order, forkOf(p))
	}
	return d
}

// choices charges each diamond that phi needs a select for, and pins those that
// have only one arm among its gates.
func (s *survey) choices(phi *pdg.Value) {
	if phi.HasDefault() || phi.Type.IsVector() {
		for _, gate := range phi.Gates {
			s.of(gate).pinned = true
		}
		return
	}
	lone := map[fork]*pdg.Value{}
	for i, gate := range phi.Gates {
		for x := phi.Args[i]; gate.Cond != nil && gate != phi.Pred; gate = gate.Parent {
			d, other := s.of(gate), lone[forkOf(gate)]
			if other == nil {
				lone[forkOf(gate)] = x
				break
			}
			delete(lone, forkOf(gate))
			if x != other {
				d.cost, x = d.cost+1, phi
			}
		}
	}
	for test := range lone {
		s.diamonds[test].pinned = true
	}
	for i, gate := range phi.Gates {
		d := s.of(gate)
		d.pinned = d.pinned || !plainlyReady(phi.Args[i], phi.In, gate)
	}
}

// plainlyReady reports whether v stays available under p, in l, if tests are
// dropped from both: it was not computed under another test of the same condition.
func plainlyReady(v *pdg.Value, l *pdg.Loop, p *pdg.Pred) bool {
	return v.In != l || p.Under(v.Pred)
}

// speculationCost returns the cost of running v needlessly, which may be too much.
func speculationCost(v *pdg.Value) int {
	switch {
	case !v.CanSpeculate() || v.Has(pdg.Laned) || v.Type.IsVector() || v.Op.Primitive().IsDivision() || v.Op == pdg.Sqrt || v.Op == pdg.Switch:
		return selectBudget + 1
	case v.Op == pdg.Convert && v.Type == pdg.I64 && v.Args[0].Type == pdg.I32:
		return 0
	}
	return 1
}

func findFlatTests(f *pdg.Func, l *pdg.Loop) map[fork]bool {
	if !slices.ContainsFunc(l.Items, func(v *pdg.Value) bool { return v.Op == pdg.Phi }) {
		return nil
	}
	s := &survey{loop: l, diamonds: map[fork]*diamond{}, seen: pdg.PredSet{}}
	for _, v := range l.Items {
		if d := s.of(v.Pred); v.Op == pdg.Phi {
			s.choices(v)
		} else {
			d.cost += speculationCost(v)
			d.pinned = d.pinned || slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return !plainlyReady(arg, l, v.Pred) })
		}
	}
	s.of(l.Continue).pinned = true
	flat := map[fork]bool{}
	for _, test := range slices.Backward(s.order) {
		d, outer := s.diamonds[test], s.of(test.parent)
		if d.pinned || d.cost > selectBudget || !f.Allow("select") {
			outer.pinned = true
			continue
		}
		flat[test] = true
		outer.cost += d.cost + 1
	}
	return flat
}

func flatten(f *pdg.Func, l *pdg.Loop, flat map[fork]bool) {
	lift := func(p *pdg.Pred) *pdg.Pred {
		for flat[forkOf(p)] {
			p = p.Parent
		}
		return p
	}
	b := f.Builder(l)
	var merged []*pdg.Value // selects at the point of a merge, which wait for its other phis
	var ways []*pdg.Pred    // into that merge
	for _, v := range l.Items {
		if !slices.Equal(v.Gates, ways) || slices.ContainsFunc(v.Args, unplaced) {
			b.Keep(merged...)
			merged, ways = merged[:0], v.Gates
		}
		selects := selectsFor(f, v, flat)
		if v.SetPred(lift(v.Pred)); v.Op != pdg.Phi {
			b.Keep(v)
			continue
		}
		for _, choice := range selects {
			if choice.Pred = lift(choice.Pred); choice.Pred == v.Pred {
				merged = append(merged, choice)
			} else {
				b.Keep(choice)
			}
		}
		if len(v.Gates) == 1 && lift(v.Gates[0]) == v.Pred {
			v.ReplaceWith(v.Args[0])
		} else {
			b.Keep(v)
		}
	}
	b.Keep(merged...)
	l.Items = b.Items
}

// selectsFor fuses the gates of phi that are the arms of flat tests, and returns
// the selects that now supply its operands.
func selectsFor(f *pdg.Func, phi *pdg.Value, flat map[fork]bool) []*pdg.Value {
	if !slices.ContainsFunc(phi.Gates, func(gate *pdg.Pred) bool { return flat[forkOf(gate)] }) {
		return nil
	}
	var selects []*pdg.Value
	gates, args := phi.Gates, phi.Args
	phi.Gates, phi.Args = nil, nil
	lone := map[fork]*pdg.Value{}
	for i, gate := range gates {
		x := args[i]
		for ; x != nil && flat[forkOf(gate)] && gate != phi.Pred; gate = gate.Parent {
			other := lone[forkOf(gate)]
			if other == nil {
				lone[forkOf(gate)], x = x, nil
			} else if other != x {
				if gate.Arm == 0 {
					x, other = other, x
				}
				x = f.NewValue(pdg.Select, phi.Type, gate.Cond, x, other)
				x.Pred, x.Pos, x.Name = gate.Parent, phi.Pos, phi.Name
				selects = append(selects, x)
			}
		}
		if x != nil {
			phi.Gates, phi.Args = append(phi.Gates, gate), append(phi.Args, x)
		}
	}
	return selects
}

// unplaced reports whether v stands for an item that is in no list yet.
func unplaced(v *pdg.Value) bool { return v.Source().In == nil && !v.Source().Op.IsLeaf() }
