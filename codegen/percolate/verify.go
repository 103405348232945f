package percolate

import (
	"fmt"
	"slices"
)

// Verify checks what every transformation keeps true of a padded graph.
func (g *Graph) Verify() error {
	for _, n := range g.Nodes() {
		if err := g.verifyNode(n); err != nil {
			return fmt.Errorf("%s, %v: %w", g.f.Name, n, err)
		}
	}
	return nil
}

func (g *Graph) verifyNode(n *Node) error {
	switch {
	case n.ID == 0 || n.isRemoved():
		return refuse("it is not part of the graph")
	case n.Transfer == nil && len(n.Out) != n.Tests.Leaves() || n.Transfer != nil && n.Tests != nil:
		return refuse("its edges do not match its jumps")
	case !g.t.Microcode.JumpTrees && !n.Tests.isChain():
		return refuse("its jumps form a tree")
	case slices.ContainsFunc(n.Out, func(e *Edge) bool { return e.From != n || !slices.Contains(e.To.In, e) }):
		return refuse("a successor does not know of its edge")
	}
	for _, op := range n.Ops {
		if op.def != noReg && n.writer(op.def) != op {
			return refuse("two operations write %v", g.t.Physical(op.def))
		}
	}
	least := Node{Ops: n.Ops, Tests: n.Tests, Transfer: n.Transfer, Out: n.Out}
	g.findLive(&least)
	least.live.removeAll(n.live)
	for r := range least.live.common(least.live) {
		return refuse("%v is live, and not known to be", g.t.Physical(r))
	}
	if n.Fixed { // the paths through a software pipeline are fewer than its graph shows
		return nil
	}
	if hazard := g.hazard(n, n.In, 0); hazard != nil {
		return hazard
	}
	return nil
}
