package percolate

// Frequencies follow from the odds of the edges. Each loop, from the inside out,
// gets the odds that a trip leads to another; one pass from the top then gives
// every node its runs. That is exact unless a cycle has two entries.

import "slices"

// Bounds that keep the frequencies of endless and of deeply nested loops finite.
const (
	maxTrips = 1e9
	maxFreq  = 1e18
)

func (g *Graph) solveFrequencies(nodes []*Node) {
	trips := make([]float64, len(nodes)+1) // for each entry, by the order of a header
	flowInto := func(n *Node, from func(*Edge) bool) (flow float64) {
		for _, e := range n.In {
			if from(e) {
				flow += e.Flow()
			}
		}
		return flow
	}
	descend := func(nodes []*Node) {
		for _, n := range nodes {
			n.Freq = min(flowInto(n, func(e *Edge) bool { return !e.retreats() })*max(trips[n.order], 1), maxFreq)
		}
	}
	for _, h := range slices.Backward(nodes) {
		if !slices.ContainsFunc(h.In, (*Edge).retreats) {
			continue
		}
		if body := g.body(h, func(*Node) bool { return true }); body != nil {
			h.Freq = 1
			descend(body[1:])
			trips[h.order] = 1 / max(1-flowInto(h, (*Edge).retreats), 1/maxTrips)
		}
	}
	descend(nodes)
}

// Cycles returns the estimated time of one call, without that of its callees, by
// the frequencies of the latest [Graph.Refresh].
func (g *Graph) Cycles() (cycles float64) {
	for _, n := range g.Nodes() {
		cycles += n.Freq
	}
	return cycles
}
