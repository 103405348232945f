package percolate

// Move-path and migrate are sequences of core transformations.

import (
	"errors"
	"slices"
)

// A Site is an operation in a node.
type Site struct {
	Node *Node
	Op   *Op
}

// moveUp applies the core transformation that takes op from n to m.
func (g *Graph) moveUp(op *Op, n, m *Node) (*Op, error) {
	if op.kind == tests || op.kind == transfers {
		return g.MoveJump(op, n, m)
	}
	return g.MoveOp(op, n, m)
}

// unifyOrMove is like [Graph.moveUp], but takes along the copies of op beside n.
func (g *Graph) unifyOrMove(op *Op, n, m *Node) (*Op, error) {
	if slices.ContainsFunc(m.Out, func(e *Edge) bool { return e.To != n && slices.ContainsFunc(e.To.Ops, op.sameAs) }) &&
		g.leaveUpward(source{n, op}) == nil {
		if unified, err := g.Unify(op, m); err == nil {
			return unified, nil
		}
	}
	return g.moveUp(op, n, m)
}

// MovePath moves an operation to a node, along the shortest path that closes no
// cycle, or as far as it can. It returns where the operation then is and, if that is
// short of the goal, why. On the way up it may pass nodes in which it could not stay.
func (g *Graph) MovePath(from Site, to *Node) (Site, error) {
	g.Nodes()
	if from.Node == to {
		return from, refuse("%s is in %v already", from.Op.Describe(), to)
	}
	if path := pathUp(to, from.Node); path != nil {
		slices.Reverse(path)
		return g.lowerAlong(from.Op, path)
	}
	path := pathUp(from.Node, to)
	if path == nil {
		return from, refuse("no path within one iteration leads between %v and %v", from.Node, to)
	}
	steps, hindrance := g.farthestStop(from.Op, path)
	g.inTransit = true
	at := from
	for _, m := range path[1 : steps+1] {
		op, _ := g.moveUp(at.Op, at.Node, m) // as on the trial
		at = Site{m, op}
	}
	g.inTransit = false
	g.Pad() // for a copy that renaming left
	for _, n := range path[1 : steps+1] {
		g.deleteAfter(n)
	}
	return at, hindrance
}

// lowerAlong applies the inverse transformations down a path.
func (g *Graph) lowerAlong(op *Op, path []*Node) (Site, error) {
	at := Site{path[0], op}
	if op.IsTest() {
		n, err := g.LowerJump(op, at.Node)
		if err != nil {
			return at, err
		}
		return Site{n, op}, nil
	}
	for _, next := range path[1:] {
		e := at.Node.EdgeTo(next)
		if !g.hasEffect(at.Op) && !next.live.has(at.Op.def) {
			return at, refuse("nothing from %v on needs %s", next, at.Op.Describe())
		}
		if _, err := g.LowerOp(at.Op, at.Node); err != nil {
			return at, err
		}
		at = Site{e.To, e.To.Op(op.ID)}
	}
	return at, nil
}

// pathUp returns the shortest path from a node back to another, or nil. It takes no
// edge that retreats.
func pathUp(from, to *Node) []*Node {
	previous := map[*Node]*Node{to: nil}
	for queue := []*Node{to}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == from {
			var path []*Node
			for n := from; n != nil; n = previous[n] {
				path = append(path, n)
			}
			return path
		}
		for _, e := range queue[0].Out {
			if _, seen := previous[e.To]; !seen && !e.retreats() {
				previous[e.To], queue = queue[0], append(queue, e.To)
			}
		}
	}
	return nil
}

// farthestStop tries the moves on a clone. It returns the most steps after which
// the operation can stay, and what prevents the last of the path.
func (g *Graph) farthestStop(op *Op, path []*Node) (steps int, hindrance error) {
	trial := g.Clone()
	twins := map[int]*Node{}
	for _, n := range trial.Nodes() {
		twins[n.ID] = n
	}
	for i := 1; i < len(path); i++ {
		m := twins[path[i].ID]
		trial.inTransit = true
		moved, err := trial.moveUp(op, twins[path[i-1].ID], m)
		if trial.inTransit = false; err != nil {
			return steps, err
		}
		if op, hindrance = moved, trial.checkArrival(m, moved); hindrance == nil {
			steps = i
		} else if len(m.In) > 1 { // the other paths would keep it there
			break
		}
	}
	return steps, hindrance
}

// checkArrival returns a hazard that op causes in m or after it. That a copy of its
// result comes too soon is none: idle nodes mend it.
func (g *Graph) checkArrival(m *Node, op *Op) error {
	err := g.checkFrom(m, max(op.Span(), 2))
	if r, ok := errors.AsType[*Refusal](err); ok && r.Cause == Latency && r.Other == op && r.Op.root == 0 && r.Op.Row.IsMove() {
		return nil
	}
	return err
}

// deleteAfter deletes the empty successors of n that no path needs.
func (g *Graph) deleteAfter(n *Node) {
	for i := 0; i < len(n.Out) && !n.isRemoved(); {
		if next := n.Out[i].To; !next.IsEmpty() || g.Delete(next) != nil {
			i++
		}
	}
}

// DeleteEmpty deletes all the empty nodes that no path needs, and returns how many.
func (g *Graph) DeleteEmpty() (count int) {
	var needed *Node // the latest; an idle node that only it leads to is needed as much
	for _, n := range g.Nodes() {
		switch {
		case !n.IsEmpty():
		case len(n.In) == 1 && n.In[0].From == needed || g.Delete(n) != nil:
			needed = n
		default:
			count++
		}
	}
	return count
}

// Sites returns the copies of the operation that has an ID, in the order of the nodes.
func (g *Graph) Sites(id int) (sites []Site) {
	for _, n := range g.Nodes() {
		if op := n.Op(id); op != nil {
			sites = append(sites, Site{n, op})
		}
	}
	return sites
}

// Migrate moves all the copies of an operation as far up as they go, but not past
// the header of a loop or into one. The lowest copy moves first, so that copies
// meet and are unified where their paths part. It returns the number of moves,
// and what stopped the highest copy.
func (g *Graph) Migrate(id int) (moves int, hindrance error) {
	nodes := g.Refresh()
	for _, m := range slices.Backward(nodes) {
		for i := 0; i < len(m.Out) && !m.isRemoved(); i++ {
			n := m.Out[i].To
			op := n.Op(id)
			if op == nil {
				continue
			}
			if err := g.migrateInto(m, Site{n, op}); err != nil {
				hindrance = err
			} else {
				moves, hindrance = moves+1, nil
			}
		}
	}
	g.mergeTwins()
	g.DeleteEmpty()
	return moves, hindrance
}

func (g *Graph) migrateInto(m *Node, s Site) error {
	switch {
	case s.Node.Header:
		return refuse("%v starts the loop of %s", s.Node, s.Op.Describe())
	case !g.encloses(m.loop(), s.Op.Loop):
		return refuse("%s would enter the loop of %v", s.Op.Describe(), m)
	}
	_, err := g.unifyOrMove(s.Op, s.Node, m)
	if r, ok := errors.AsType[*Refusal](err); ok && r.Cause == Resource {
		// The operation may pass a full node on its way to the start of the block.
		top := m
		for len(top.In) == 1 && !top.Header && top.In[0].From != g.start && len(top.In[0].From.Out) == 1 {
			top = top.In[0].From
		}
		if at, _ := g.MovePath(s, top); at.Node != s.Node {
			return nil
		}
	}
	return err
}

// loop returns the innermost loop of an operation of n, or 0.
func (n *Node) loop() (loop int32) {
	for op := range n.All {
		loop = max(loop, op.Loop)
	}
	return loop
}

func (g *Graph) encloses(outer, inner int32) bool {
	for inner > outer {
		inner = g.loops[inner-1].Parent
	}
	return inner == outer
}

// mergeTwins makes one node of copies that have become the same again.
func (g *Graph) mergeTwins() {
	for _, n := range slices.Backward(g.Nodes()) {
		if n.isRemoved() || n.Fixed || len(n.Out) == 0 {
			continue
		}
		for _, e := range slices.Clone(n.Out[0].To.In) {
			if twin := e.From; twin != n && twin != g.start && !twin.isRemoved() && !twin.Fixed && twin.sameAs(n) {
				g.supplant(twin, n)
			}
		}
	}
	g.Pad()
}

func (n *Node) sameAs(other *Node) bool {
	return slices.Equal(n.Ops, other.Ops) && n.Tests == other.Tests && n.Transfer == other.Transfer &&
		slices.EqualFunc(n.Out, other.Out, func(e, f *Edge) bool { return e.To == f.To })
}
