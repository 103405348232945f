package percolate

import "slices"

// Rename gives the result of an operation a spare register, which frees it from the
// other uses of its own. The readers are changed to match if no other value reaches
// them, and otherwise a copy follows. It returns the operation as it now is.
func (g *Graph) Rename(s Site) (*Op, error) {
	op, n := s.Op, s.Node
	switch {
	case op.def == noReg:
		return nil, refuse("%s writes no register", op.Describe())
	case !g.isSpare.has(op.def) || op.updatesInPlace() || n.Transfer != nil:
		return nil, refuse("%s cannot write another register than %v", op.Describe(), g.t.Physical(op.def))
	}
	if err := requireOpen(n); err != nil {
		return nil, err
	}
	readers := g.web(s)
	spare := g.spareWhere(g.class(op.def), append(readers, n)...)
	if spare == noReg {
		return nil, refuse("no register is free while the result of %s is live", op.Describe())
	}
	needing := slices.DeleteFunc(slices.Clone(n.Out), func(e *Edge) bool { return readers != nil || !e.To.live.has(op.def) })
	if err := g.requireRoom(Size{len(needing), len(needing)}); err != nil {
		return nil, err
	}
	renamed := g.revise(op, func(op *Op) { op.Args[op.Row.Dest] = g.number(spare) })
	g.setOps(n, append(without(n.Ops, op), renamed))
	for _, e := range needing {
		g.insert(e, g.newCopy(op.def, spare, op))
	}
	for _, m := range readers {
		m.changeOps(func(reader *Op) *Op { return g.rereading(reader, op.def, spare) })
	}
	g.Refresh()
	g.Pad()
	return renamed, nil
}

// rereading returns op with one register read in place of another.
func (g *Graph) rereading(op *Op, old, other reg) *Op {
	if !op.reads(old) {
		return op
	}
	return g.revise(op, func(c *Op) {
		for i, r := range &op.uses {
			if r == old {
				c.Args[i] = g.number(other)
			}
		}
	})
}

// web returns the nodes into which the result of s is live, if no other value of
// its register is, and if all its readers could read another.
func (g *Graph) web(s Site) (nodes []*Node) {
	def, walk := s.Op.def, g.newWalk()
	visit := func(n *Node) {
		for _, e := range n.Out {
			if e.To.walk != walk && e.To.live.has(def) {
				e.To.walk, nodes = walk, append(nodes, e.To)
			}
		}
	}
	visit(s.Node)
	for i := 0; i < len(nodes); i++ {
		n := nodes[i]
		w := n.writer(def)
		if n == s.Node || n.Transfer != nil || n.Fixed || w != nil && w.updatesInPlace() {
			return nil
		}
		if w == nil {
			visit(n)
		}
	}
	for _, n := range nodes {
		for _, e := range n.In {
			if e.From != s.Node && (e.From.walk != walk || e.From.writer(def) != nil) {
				return nil
			}
		}
	}
	return nodes
}
