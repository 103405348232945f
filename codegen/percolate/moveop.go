package percolate

// Move-op and unification take an operation up one edge. Paths that reach its
// node another way get a copy of the node as it was:
//
//	M: a      I              M: a b    I
//	    \    /        =>        |      |
//	   N: b c                N': c   N: b c
//
// An operation passes a copy or an increment that it reads by reading their source.
// If its register is in use, it writes a spare one and leaves a copy behind.

import (
	"slices"

	"github.com/weft/weft/isa"
)

// A lift is a move of identical operations from successors into a node.
type lift struct {
	into    *Node
	sources []source
	op      *Op // as it is to be there
	dropped *Op // of into: op overwrites its result, which no one then reads
	copy    *Op // stays behind, if op was renamed
}

type source struct {
	node *Node
	op   *Op
}

// MoveOp moves op from n to its predecessor m, and returns op as it is there.
func (g *Graph) MoveOp(op *Op, n, m *Node) (*Op, error) {
	if err := requireAdjacent(m, n); err != nil {
		return nil, err
	}
	if !slices.Contains(n.Ops, op) {
		return nil, refuse("%s is not a plain operation of %v", op.Describe(), n)
	}
	return g.lift(&lift{into: m, sources: []source{{n, op}}})
}

// Unify moves the operations like op from all the successors of m that have one,
// and can spare it, into m as one. It returns that one.
func (g *Graph) Unify(op *Op, m *Node) (*Op, error) {
	l := &lift{into: m}
	var hindrance error
	for _, n := range m.successors() {
		if i := slices.IndexFunc(n.Ops, op.sameAs); i >= 0 {
			s, err := source{n, n.Ops[i]}, requireAdjacent(m, n)
			if err == nil {
				err = g.leaveUpward(s)
			}
			if err != nil {
				hindrance = err
			} else {
				l.sources = append(l.sources, s)
			}
		}
	}
	switch {
	case len(l.sources) >= 2:
		return g.lift(l)
	case hindrance != nil:
		return nil, hindrance
	}
	return nil, refuse("fewer than two successors of %v hold %v", m, op)
}

func (n *Node) successors() (nodes []*Node) {
	for _, e := range n.Out {
		if !slices.Contains(nodes, e.To) {
			nodes = append(nodes, e.To)
		}
	}
	return nodes
}

// requireAdjacent refuses unless operations may pass along an edge from m to n.
func requireAdjacent(m, n *Node) error {
	switch {
	case m.EdgeTo(n) == nil:
		return refuse("no edge leads from %v to %v", m, n)
	case m == n:
		return refuse("%v is a whole loop; unwind it first", n)
	case m.Transfer != nil:
		return refuse("nothing moves across %s", m.Transfer.Describe())
	}
	return requireOpen(m, n)
}

func (g *Graph) lift(l *lift) (*Op, error) {
	for _, step := range []func(*Graph, *lift) error{(*Graph).merge, (*Graph).passMemory, (*Graph).speculate, (*Graph).keepResult, (*Graph).fit} {
		if err := step(g, l); err != nil {
			return nil, err
		}
	}
	m := l.into
	g.setOps(m, l.arrived())
	for _, s := range l.sources {
		n := g.isolate(m, s.node)
		g.setOps(n, l.left(s))
		g.findLive(n)
	}
	g.findLive(m)
	return l.op, nil
}

func (l *lift) arrived() []*Op { return append(without(l.into.Ops, l.dropped), l.op) }

func (l *lift) left(s source) []*Op {
	ops := without(s.node.Ops, s.op)
	if l.copy != nil {
		ops = append(ops, l.copy)
	}
	return ops
}

// merge makes one operation of the sources, which reads the state before l.into.
func (g *Graph) merge(l *lift) (err error) {
	l.op = l.sources[0].op
	for _, s := range l.sources {
		if s.op.root != l.op.root {
			l.op = g.revise(l.op, func(op *Op) { op.root = 0 })
		}
		if s.node.Header || s.op.when != l.op.when {
			l.op = g.loosened(l.op)
		}
	}
	l.op, err = g.readBefore(l.op, l.into)
	return err
}

// readBefore returns op, which follows m, in terms of the registers before m.
func (g *Graph) readBefore(op *Op, m *Node) (*Op, error) {
	result := op
	for i, r := range &op.uses {
		w := m.writer(r)
		if w == nil {
			continue
		}
		switch from, sum := w.copied(), w.immediate()+op.immediate(); {
		case i != op.Row.Dest && from != isa.None:
			result = g.revise(result, func(op *Op) { op.Args[i] = w.Args[from] })
		case op.canAbsorb(i, w, sum) && r != g.t.SP:
			result = g.revise(result, func(op *Op) { op.Args[i], op.Args[op.Row.Immediate] = w.Args[w.base], sum })
		default:
			return nil, g.dependence(TrueDependence, op, w, r, m)
		}
	}
	return result, nil
}

// leaveUpward refuses if an operation that stays behind must see memory first.
func (g *Graph) leaveUpward(s source) error {
	if !g.isOrderedByMemory(s.op) {
		return nil
	}
	moved := referenceOf(s.op)
	for _, other := range s.node.Ops {
		if other != s.op && g.memoryDelay(referenceOf(other), moved) == 0 {
			return g.memoryRefusal(s.op, other)
		}
	}
	return nil
}

func (g *Graph) passMemory(l *lift) error {
	for _, s := range l.sources {
		if err := g.leaveUpward(s); err != nil {
			return err
		}
	}
	return g.followInMemory([]*Op{l.op}, l.into.Ops)
}

// followInMemory refuses if later operations cannot share a word with earlier ones.
func (g *Graph) followInMemory(later, earlier []*Op) error {
	for _, y := range later {
		for _, x := range earlier {
			if g.isOrderedByMemory(x) && g.isOrderedByMemory(y) && g.memoryDelay(referenceOf(x), referenceOf(y)) > 0 {
				return g.memoryRefusal(y, x)
			}
		}
	}
	return nil
}

// otherEdges yields the edges of l.into on which the operation is new.
func (l *lift) otherEdges(yield func(*Edge) bool) {
	for _, e := range l.into.Out {
		if !slices.ContainsFunc(l.sources, func(s source) bool { return s.node == e.To }) && !yield(e) {
			return
		}
	}
}

func (g *Graph) speculate(l *lift) error {
	for range l.otherEdges {
		switch row := g.harmlessRow(l.op); {
		case row == nil && g.hasEffect(l.op):
			return &Refusal{Cause: Unsafe, Op: l.sources[0].op, Node: l.into, reason: "would be seen"}
		case row == nil:
			return &Refusal{Cause: Unsafe, Op: l.sources[0].op, Node: l.into, reason: "could fault"}
		case row != l.op.Row:
			l.op = g.revise(l.op, func(op *Op) { op.Row = row })
		}
		break
	}
	return nil
}

// keepResult renames the result, if its register is still needed after l.into.
func (g *Graph) keepResult(l *lift) error {
	def, inUse := l.op.def, false
	var reader *Op
	for e := range l.otherEdges {
		inUse = inUse || e.To.live.has(def)
	}
	nodes := []*Node{l.into}
	for _, s := range l.sources {
		if nodes = append(nodes, s.node); reader == nil {
			reader = s.node.reader(def, s.op)
		}
	}
	if w := l.into.writer(def); w != nil && g.hasEffect(w) {
		reader = w
	} else if !inUse && reader == nil {
		l.dropped = w
		return nil
	}
	spare := g.spareWhere(g.class(def), nodes...)
	if spare == noReg || !g.isSpare.has(def) || l.op.updatesInPlace() || l.op.copied() != isa.None {
		return g.dependence(AntiDependence, l.sources[0].op, reader, def, l.into)
	}
	l.copy = g.newCopy(def, spare, l.op)
	l.op = g.revise(l.op, func(op *Op) { op.Args[op.Row.Dest] = g.number(spare) })
	return nil
}

// fit checks the microstore, and the units and latencies on every path.
func (g *Graph) fit(l *lift) error {
	m, growth := l.into, Size{Operations: len(l.arrived()) - len(l.into.Ops)}
	for _, s := range l.sources {
		if growth.Operations += len(l.left(s)) - len(s.node.Ops); s.node.hasOtherEntry(m) {
			growth = growth.plus(s.node.size())
		}
	}
	if err := g.requireRoom(growth); err != nil {
		return err
	}
	defer m.suppose(l.arrived(), m.Tests)()
	for _, s := range l.sources {
		defer s.node.suppose(l.left(s), s.node.Tests)()
		if l.copy != nil { // it stays there, even if the operation only passes
			if r := g.shortage(s.node, g.newUse(), nil); r != nil {
				return r
			}
		}
	}
	if l.copy != nil {
		return g.checkFrom(m, max(l.op.Span(), 1+l.copy.Span()))
	}
	return g.checkFrom(m, l.op.Span())
}

// suppose gives n other contents for a check, until the result is called.
func (n *Node) suppose(ops []*Op, tests *Tree) (restore func()) {
	oldOps, oldTests := n.Ops, n.Tests
	n.Ops, n.Tests = ops, tests
	return func() { n.Ops, n.Tests = oldOps, oldTests }
}

// Delete removes an empty node, unless a path needs its cycle.
func (g *Graph) Delete(n *Node) error {
	if !n.IsEmpty() {
		return refuse("%v is not empty", n)
	}
	next := n.Out[0].To
	if next == n {
		return refuse("%v is a whole loop", n)
	}
	if err := requireOpen(n); err != nil {
		return err
	}
	longest := 0
	for _, s := range g.underWay(n.In) {
		longest = max(longest, s.Op.Span()-s.Age)
	}
	if longest > 0 {
		entries := next.In
		next.In = slices.Concat(slices.DeleteFunc(slices.Clone(entries), func(e *Edge) bool { return e.From == n }), n.In)
		err := g.checkFrom(next, longest)
		if next.In = entries; err != nil {
			return err
		}
	}
	g.supplant(n, next)
	return nil
}
