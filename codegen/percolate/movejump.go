package percolate

// Move-cj takes a conditional jump up one edge. What is left of its node is copied
// for each outcome:
//
//	M: a                  M: a, if x
//	   |                     /    \
//	N: b, if x     =>    Nf: b    Nt: b
//	  /    \                |        |
//	 F      T               F        T

import "slices"

// MoveJump moves a test, or a transfer that is alone in its node, from n to its
// predecessor m. It returns the operation as it is there.
func (g *Graph) MoveJump(op *Op, n, m *Node) (*Op, error) {
	if err := requireAdjacent(m, n); err != nil {
		return nil, err
	}
	if op == n.Transfer {
		return op, g.moveTransfer(n, m)
	}
	part := n.ways().part(op)
	switch {
	case part.tests == nil:
		return nil, refuse("%s is not a jump of %v", op.Describe(), n)
	case part.tests != n.Tests && g.hasSpeculativeLoads():
		// The tests above it may be what shows that its operands were loaded in bounds.
		return nil, &Refusal{Cause: Unsafe, Op: op, Node: n, reason: "could test speculative data"}
	}
	test, err := g.readBefore(op, m)
	if err != nil {
		return nil, err
	}
	edge, yesOdds := m.EdgeTo(n), 0.5
	if _, yes := part.sides(); part.odds() > 0 {
		yesOdds = yes.odds() / part.odds()
	}
	growth := Size{Operations: 1}
	side := func(holds bool, odds float64) ways {
		c := n.draftCopy()
		c.setWays(n.ways().given(op, holds))
		g.findLive(c)
		c.Freq, growth = edge.Flow()*odds, growth.plus(c.size())
		return leaf(c, edge.Odds*odds)
	}
	split := fork(test, side(false, 1-yesOdds), side(true, yesOdds))
	w := m.ways().rewritten(func(part ways) (ways, bool) { return split, part.tests == nil && part.edges[0] == edge })
	if len(n.In) == 1 {
		growth = growth.minus(n.size())
	}
	if err := g.fitTests(m, w.tests, growth); err != nil {
		return nil, err
	}
	n.Freq = max(n.Freq-edge.Flow(), 0)
	if g.rewire(m, w); n.isRemoved() {
		split.edges[0].To.heads = n.heads
	}
	g.findLive(m)
	return test, nil
}

func (g *Graph) hasSpeculativeLoads() bool {
	return slices.ContainsFunc(g.Nodes(), func(n *Node) bool {
		return slices.ContainsFunc(n.Ops, func(op *Op) bool { return op.Row.Speculative })
	})
}

// fitTests checks that n can have other tests.
func (g *Graph) fitTests(n *Node, tests *Tree, growth Size) error {
	if !g.t.Microcode.JumpTrees && !tests.isChain() {
		return refuse("the jumps of %v would form a tree, and the machine tests them only in order of priority", n)
	}
	if err := g.requireRoom(growth); err != nil {
		return err
	}
	defer n.suppose(n.Ops, tests)()
	return g.checkFrom(n, 1)
}

// moveTransfer ends m with the transfer of n.
func (g *Graph) moveTransfer(n, m *Node) error {
	op := n.Transfer
	switch {
	case len(n.Ops) > 0:
		return refuse("%s comes after the other operations of %v; move those first", op.Describe(), n)
	case m.Tests != nil:
		return refuse("%s cannot share a word with the jumps of %v", op.Describe(), m)
	case n.Header:
		return refuse("%v starts a loop", n)
	}
	for _, r := range &op.uses {
		if w := m.writer(r); w != nil {
			return g.dependence(TrueDependence, op, w, r, m)
		}
	}
	if w := m.writer(g.t.RA); w != nil {
		return g.dependence(TrueDependence, op, w, g.t.RA, m)
	}
	if len(n.In) > 1 {
		if err := g.requireRoom(Size{Operations: 1}); err != nil {
			return err
		}
	}
	m.Transfer = op
	if err := g.checkFrom(m, 1); err != nil {
		m.Transfer = nil
		return err
	}
	g.size.Operations++
	n.Freq = max(n.Freq-m.Freq, 0)
	g.rewire(m, n.ways())
	g.findLive(m)
	return nil
}
