package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file splits a loop into several, one for each strongly connected
// component of its dependences. That frees work from a recurrence, and makes
// nests perfect. Values do not pass between the parts: each computes again what
// it needs, and items that cannot be repeated keep their users with them.
//
//	for i                          for i
//	  a[i] = b[i] * c[i]             a[i] = b[i] * c[i]
//	  d[i] = d[i-1] + a[i]         for i
//	                                 d[i] = d[i-1] + a[i]

func (t *trial) canDistribute(l *pdg.Loop) bool {
	if len(l.Inner()) == 0 && t.Vector && t.vectorForm(l).obstacle == nil && len(t.vectorForm(l).serial) == 0 && t.about(l).summary.Independent() {
		return false
	}
	return len(t.parts(l)) > 1
}

// runsOnce reports whether an item must be in exactly one of the parts.
func runsOnce(v *pdg.Value) bool { return isStore(v) || v.Op == pdg.Repeat || v.Op == pdg.Call }

// parts returns, for each loop that l can be split into, its own items and exits.
func (t *trial) parts(l *pdg.Loop) [][]*pdg.Value {
	facts := t.about(l)
	if t.exactCount(l) == nil || facts.summary.Opaque != nil {
		return nil
	}
	graph := t.deps.Graph(facts.summary, facts.cycles, facts.summary.Carried)
	anchored := t.anchor(graph, facts)
	var parts [][]*pdg.Value
	var latest []int // the nodes of the last part
	mergeable := false
	for _, component := range graph.Components(graph.All()) {
		var part []*pdg.Value
		plain := true
		for _, node := range component {
			v := graph.Nodes[node]
			if runsOnce(v) {
				part = append(part, v)
			}
			recurs := node < len(l.Carried) && facts.cycles[node].Kind == cycle.Recurrence
			plain = plain && v.Op != pdg.Repeat && !recurs
		}
		for _, exit := range l.Exits {
			if node := graph.Node(exit.Args[0]); anchored[node] && slices.Contains(component, node) {
				part = append(part, exit)
			}
		}
		plain = plain && !slices.ContainsFunc(facts.summary.Carried, func(d depend.Dependence) bool {
			return graph.Node(d.From) >= graph.Node(d.To) && slices.Contains(component, graph.Node(d.From)) &&
				slices.Contains(component, graph.Node(d.To))
		})
		waits := slices.ContainsFunc(facts.summary.Carried, func(d depend.Dependence) bool {
			return slices.Contains(latest, graph.Node(d.From)) && slices.Contains(component, graph.Node(d.To))
		})
		switch {
		case len(part) == 0:
			continue
		case plain && mergeable && !waits: // nothing is gained by splitting those that can be vectors with no sync
			parts[len(parts)-1], latest = append(parts[len(parts)-1], part...), append(latest, component...)
		default:
			parts, latest = append(parts, part), slices.Clone(component)
		}
		mergeable = plain
	}
	return parts
}

// anchor ties each node that cannot be computed again to the nodes that use its
// value, and returns those nodes.
func (t *trial) anchor(graph *depend.Graph, facts *facts) map[int]bool {
	l, anchored := graph.Loop, map[int]bool{}
	for i, c := range facts.cycles {
		if anchored[i] = c.Kind != cycle.Induction || advancesInside(c); anchored[i] {
			graph.Add(c.Carried, c.Next())
			graph.Add(c.Next(), c.Carried)
		}
	}
	for _, d := range facts.summary.Carried {
		anchored[graph.Node(d.From)], anchored[graph.Node(d.To)] = true, true
	}
	for _, pair := range graph.Within {
		anchored[graph.Node(pair.From)], anchored[graph.Node(pair.To)] = true, true
	}
	for node := len(l.Carried); node < len(graph.Nodes); node++ {
		v := graph.Nodes[node]
		anchored[node] = anchored[node] || runsOnce(v)
		for _, source := range graph.Operands[node] {
			if anchored[source] {
				anchored[node] = true
				graph.Add(v, graph.Nodes[source])
			}
		}
	}
	return anchored
}

// advancesInside reports whether an induction takes its next value from an inner loop.
func advancesInside(c *cycle.Cycle) bool {
	l := c.Carried.In
	for v := range feeding(l, c.Next()) {
		if v.Op == pdg.Exit && v.In == l {
			return true
		}
	}
	return false
}

func (t *trial) distribute(l *pdg.Loop) bool {
	parts := t.parts(l)
	if len(parts) < 2 || !t.require(t.about(l).summary.Provided, l) {
		return false
	}
	b := t.f.Builder(l.Parent())
	exits := slices.Clone(l.Exits)
	results, trips := make([]*pdg.Value, len(exits)), l.Hints.Trips
	if _, known := t.deps.Affine.Trips(l); !known && t.isLimited(l) { // a part may lack the reference that shows it
		trips = int(t.trips(l))
	}
	for _, part := range parts {
		cloner := b.Cloner()
		cloner.Items(l.Item)
		copied := cloner.Value(l.Item).Loop
		copied.Hints.MustProgress, copied.Hints.Trips = true, trips
		foreign := map[*pdg.Value]bool{}
		for _, v := range l.Items {
			foreign[cloner.Value(v)] = runsOnce(v) && !slices.Contains(part, v)
		}
		copied.Items = slices.DeleteFunc(copied.Items, func(v *pdg.Value) bool { return foreign[v] })
		for i, exit := range exits {
			if results[i] == nil || slices.Contains(part, exit) {
				results[i] = cloner.Value(exit)
			}
		}
	}
	replace(l, b.Items)
	for i, exit := range exits {
		exit.ReplaceWith(results[i])
	}
	t.did(l, pdg.Distributed, "distributed into %d loops", len(parts))
	t.changed()
	return true
}
