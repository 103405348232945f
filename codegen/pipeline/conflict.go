package pipeline

import (
	"github.com/weft/weft/codegen/pipeline/modulo"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/depend"
)

const (
	maxDistance = 32  // a dependence that spans more iterations is taken to span these
	maxSolved   = 400 // queries of one loop; the rest are taken to conflict
)

// conflicts say how the references of a loop meet. They are found on the PDG,
// before if-conversion and selection hide the addresses.
type conflicts map[depend.Dependence]conflict

// A conflict is that To may touch what From has touched.
type conflict struct {
	together bool // in one iteration
	distance int  // at least so many iterations later, or never if 0
}

// findConflicts takes it on trust that an independent loop carries none.
func findConflicts(a *depend.Analysis, l *pdg.Loop, independent bool) conflicts {
	refs, _ := depend.References(l)
	found, budget := conflicts{}, a.Solved()+maxSolved
	for i, from := range refs {
		for j, to := range refs {
			if !from.Op.IsStore() && !to.Op.IsStore() || a.Alias.Distinct(from, to, l) {
				continue
			}
			d := depend.Dependence{From: from, To: to}
			if a.Solved() > budget {
				found[d] = conflict{together: true, distance: 1}
				continue
			}
			var c conflict
			if i < j && a.Alias.MayAlias(from, to) {
				c.together, _ = a.Meets(depend.Query{From: from, To: to, Loop: l, Same: true})
			}
			if !independent {
				if meets, _ := a.Meets(depend.Query{From: from, To: to, Loop: l}); meets {
					c.distance = a.Distance(l, d, maxDistance)
				}
			}
			found[d] = c
		}
	}
	return found
}

// meet reports whether two references conflict at any distance.
func (c conflicts) meet(x, y *pdg.Value) bool {
	return c[depend.Dependence{From: x, To: y}] != conflict{} || c[depend.Dependence{From: y, To: x}] != conflict{}
}

// order adds the edges between two references, the first of which is the earlier
// in a body of so many turns. A store shows in the next cycle, and a load may share
// the cycle of a later store.
func (c conflicts) order(p *modulo.Problem, first, second *step, turns int) {
	edge := func(from, to *step, trips int) {
		p.Add(modulo.Edge{From: from.index, To: to.index, Latency: truth(from.stores()), Distance: trips})
	}
	forward, backward := c[depend.Dependence{From: first.Source, To: second.Source}], c[depend.Dependence{From: second.Source, To: first.Source}]
	switch apart := second.turn - first.turn; {
	case apart == 0 && (forward.together || backward.together):
		edge(first, second, 0)
	case forward.distance > 0:
		edge(first, second, forward.trips(apart, turns))
	}
	if backward.distance > 0 {
		edge(second, first, backward.trips(first.turn-second.turn, turns))
	}
}

// trips returns the fewest trips of an unwound loop that span the distance, for
// references that are so many turns apart within one.
func (c conflict) trips(apart, turns int) int { return max(0, c.distance-apart+turns-1) / turns }
