package percolate

// The inverses of the core transformations move operations down, as when one that
// has percolated stands in the way of another.

import "slices"

// Insert is the inverse of [Graph.Delete]. It puts an empty node on an edge.
func (g *Graph) Insert(e *Edge) (*Node, error) {
	switch {
	case e.label != 0:
		return nil, refuse("%v goes to %v through a jump table", e.From, e.To)
	case e.From.Fixed && e.To.Fixed:
		return nil, requireOpen(e.From)
	}
	if err := g.requireRoom(Size{Words: 1}); err != nil {
		return nil, err
	}
	n := g.insert(e)
	// A unit that is held for long may now be wanted in another cycle.
	if err := g.checkFrom(n, g.longest); err != nil {
		g.supplant(n, n.Out[0].To)
		return nil, err
	}
	return n, nil
}

// LowerOp is the inverse of [Graph.MoveOp] and of [Graph.Unify]. It moves op from
// m into each successor that needs it, and returns those.
func (g *Graph) LowerOp(op *Op, m *Node) ([]*Node, error) {
	if !slices.Contains(m.Ops, op) {
		return nil, refuse("%s is not a plain operation of %v", op.Describe(), m)
	}
	if m.Transfer != nil {
		return nil, refuse("nothing moves across %s", m.Transfer.Describe())
	}
	if err := g.leaveDownward(op, m); err != nil {
		return nil, err
	}
	targets := slices.DeleteFunc(m.successors(), func(n *Node) bool { return !g.hasEffect(op) && !n.live.has(op.def) })
	lowered := op
	if slices.ContainsFunc(targets, func(n *Node) bool { return n.Header }) {
		lowered = g.loosened(op)
	}
	if err := g.fitBelow(op, lowered, m, targets); err != nil {
		return nil, err
	}
	g.setOps(m, without(m.Ops, op))
	for i, n := range targets {
		targets[i] = g.isolate(m, n)
	}
	for _, n := range targets {
		g.setOps(n, with(n.Ops, lowered))
		g.findLive(n)
	}
	g.spreadLive(m)
	return targets, nil
}

// spreadLive updates the live registers of n and, as far as they grow, before it.
func (g *Graph) spreadLive(n *Node) {
	for work := []*Node{n}; len(work) > 0; {
		n, work = work[len(work)-1], work[:len(work)-1]
		if n != g.start && g.findLive(n) {
			for _, e := range n.In {
				work = append(work, e.From)
			}
		}
	}
}

// leaveDownward refuses if op must see the state from before the rest of m.
func (g *Graph) leaveDownward(op *Op, m *Node) error {
	for _, r := range &op.uses {
		if w := m.writer(r); w != nil && w != op {
			return g.dependence(AntiDependence, w, op, r, m)
		}
	}
	for _, other := range m.Ops {
		if other != op && g.memoryDelay(referenceOf(op), referenceOf(other)) == 0 {
			return g.memoryRefusal(op, other)
		}
	}
	return requireOpen(m)
}

func (g *Graph) fitBelow(op, lowered *Op, m *Node, targets []*Node) error {
	growth := Size{Operations: len(targets) - 1}
	for _, n := range targets {
		if err := requireAdjacent(m, n); err != nil {
			return err
		}
		if reader := n.reader(op.def, nil); reader != nil {
			return g.dependence(TrueDependence, reader, op, op.def, m)
		}
		if w := n.writer(op.def); w != nil {
			return g.dependence(AntiDependence, w, op, op.def, m)
		}
		if n.Transfer != nil && op.def == g.t.RA {
			return g.dependence(TrueDependence, n.Transfer, op, op.def, m)
		}
		if err := g.followInMemory(n.Ops, []*Op{lowered}); err != nil {
			return err
		}
		if n.hasOtherEntry(m) {
			growth = growth.plus(n.size())
		}
	}
	if err := g.requireRoom(growth); err != nil {
		return err
	}
	defer m.suppose(without(m.Ops, op), m.Tests)()
	for _, n := range targets {
		defer n.suppose(with(n.Ops, lowered), n.Tests)()
	}
	for _, n := range targets {
		if err := g.checkFrom(n, op.Span()); err != nil {
			return err
		}
	}
	return nil
}

// LowerJump is the inverse of [Graph.MoveJump]. It takes a test with no other below
// it out of m, and returns the node that then has it. That is its two successors
// as one if they do the same, and otherwise a new node before them.
func (g *Graph) LowerJump(test *Op, m *Node) (*Node, error) {
	part := m.ways().part(test)
	switch {
	case part.tests == nil:
		return nil, refuse("%s is not a conditional jump of %v", test.Describe(), m)
	case len(part.edges) > 2:
		return nil, refuse("other jumps of %v come after %s; lower those first", m, test.Describe())
	}
	if err := g.leaveDownward(test, m); err != nil {
		return nil, err
	}
	n, growth := g.rejoined(test, part.scaled(1), part.edges), Size{Operations: -1}
	if n == nil {
		n = &Node{}
		n.setWays(part.scaled(1))
	} else {
		for _, e := range part.edges {
			if len(e.To.In) == 1 {
				growth = growth.minus(e.To.size())
			}
		}
	}
	if err := g.requireRoom(growth.plus(n.size())); err != nil {
		return nil, err
	}
	g.findLive(n)
	n.Freq = m.Freq * part.odds()
	g.rewire(m, m.ways().rewritten(func(other ways) (ways, bool) { return leaf(n, part.odds()), other.tests == part.tests }))
	g.findLive(m)
	return n, nil
}

// rejoined drafts the node that move-cj would split into the two sides of a test.
// It returns nil if there is none, or if the machine could not run it after some edges.
func (g *Graph) rejoined(test *Op, w ways, from []*Edge) *Node {
	no, yes := w.edges[0].To, w.edges[1].To
	for _, n := range []*Node{no, yes} {
		if n.Header || n.Fixed || n.Transfer != nil {
			return nil
		}
	}
	if !slices.Equal(no.Ops, yes.Ops) {
		return nil
	}
	n := &Node{Ops: no.Ops}
	n.setWays(fork(test, no.ways().scaled(w.edges[0].Odds), yes.ways().scaled(w.edges[1].Odds)))
	if !g.t.Microcode.JumpTrees && !n.Tests.isChain() || g.hazard(n, from, 0) != nil {
		return nil
	}
	return n
}
