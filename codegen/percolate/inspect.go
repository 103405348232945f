package percolate

// This file lets an environment look at a graph.

import (
	"slices"

	"github.com/weft/weft/codegen/word"
	"github.com/weft/weft/isa"
)

// Order returns the place of n in the latest result of [Graph.Nodes], from 1.
func (n *Node) Order() int { return n.order }

// Predecessor returns the node that leads to n most often, or nil at the entry.
func (g *Graph) Predecessor(n *Node) *Node {
	if m := n.busiestEntry().From; m != g.start {
		return m
	}
	return nil
}

// Renumber numbers the nodes in their order.
func (g *Graph) Renumber() {
	nodes := g.Refresh()
	for _, n := range nodes {
		n.ID = n.order
	}
	g.lastNode = len(nodes)
}

// Headers returns, for each node that is in a loop, the header of the innermost.
func (g *Graph) Headers() map[*Node]*Node {
	headers := map[*Node]*Node{}
	for _, h := range g.Nodes() {
		if h.Header {
			for _, n := range g.body(h, func(*Node) bool { return true }) {
				headers[n] = h
			}
		}
	}
	return headers
}

// A Jump is a line of a node's tree as a person reads it: a test and where it leads,
// or only an edge. The jumps after one with no edge are nested in it.
type Jump struct {
	Test  *Op // as the jump spells it, which may be the opposite of the node's
	Edge  *Edge
	Depth int
}

// Jumps lists the ways out of n, in the order in which they are tried.
func (g *Graph) Jumps(n *Node) (jumps []Jump) {
	var list func(w ways, depth int)
	list = func(w ways, depth int) {
		for w.tests != nil {
			j := Jump{Test: w.tests.Test, Depth: depth}
			onward, taken := w.sides()
			if onward.tests == nil && (taken.tests != nil || taken.edges[0].To.order == n.order+1) {
				onward, taken, j.Test = taken, onward, g.opposite(j.Test)
			}
			if w = onward; taken.tests == nil {
				j.Edge = taken.edges[0]
			}
			if jumps = append(jumps, j); taken.tests != nil {
				list(taken, depth+1)
			}
		}
		for _, e := range w.edges {
			jumps = append(jumps, Jump{Edge: e, Depth: depth})
		}
	}
	list(n.ways(), 0)
	return jumps
}

// GuessOdds gives each test the odds that the compiler estimated for it.
func (g *Graph) GuessOdds() {
	var guess func(w ways, odds float64)
	guess = func(w ways, odds float64) {
		if w.tests == nil {
			for _, e := range w.edges {
				e.Odds = odds / float64(len(w.edges))
			}
			return
		}
		no, yes := w.sides()
		taken := float64(odds * g.f.Origin(&w.tests.Test.Instruction).Taken)
		guess(no, odds-taken)
		guess(yes, taken)
	}
	for _, n := range g.Nodes() {
		guess(n.ways(), 1)
	}
	g.Refresh()
}

// Settled is like [Graph.Function], but returns code that is ready to link.
func (g *Graph) Settled() (*isa.Function, []Place) {
	f := *g.f
	var places []Place
	f.Function, places = g.Function()
	laidOut := slices.Clone(f.Code)
	word.Settle(&f)
	settled := make([]Place, len(f.Code))
	for i, in := range f.Code { // Settle only adds
		if len(laidOut) > 0 && in.Row == laidOut[0].Row {
			settled[i], laidOut, places = places[0], laidOut[1:], places[1:]
		}
	}
	return f.Function, settled
}
