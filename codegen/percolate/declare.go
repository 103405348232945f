package percolate

// What the user knows and the compiler does not: that two references are distinct,
// how a jump goes, or that an operation should be another.

import (
	"maps"
	"slices"

	"github.com/weft/weft/isa"
)

// A declaration says that two references are distinct: always, or when the second
// is so many trips after the first. It names their roots.
type declaration struct {
	first, second int
	always        bool
	trips         int
}

func (g *Graph) isDeclaredDistinct(x, y *reference) bool {
	if len(g.declared) == 0 {
		return false
	}
	d := declaration{first: x.op.root, second: y.op.root, always: true}
	return g.declared[d] || x.isComparable(y) && g.declared[declaration{d.first, d.second, false, y.when.trip - x.when.trip}]
}

func (g *Graph) declare(d declaration) {
	if g.declared == nil {
		g.declared = map[declaration]bool{}
	}
	g.declared[d], g.declared[declaration{d.second, d.first, d.always, -d.trips}] = true, true
}

func requireReferences(x, y *Op) error {
	for _, op := range []*Op{x, y} {
		switch {
		case !op.IsReference():
			return refuse("%s is not a load or a store", op.Describe())
		case op.ordered:
			return refuse("%s is volatile", op.Describe())
		case op.root == 0:
			return refuse("%s was edited or stands for several references", op.Describe())
		}
	}
	if x.kind == loads && y.kind == loads {
		return refuse("two loads never depend on one another")
	}
	return nil
}

// Distinguish takes it on trust that two references never touch the same byte, in
// any of their copies and iterations.
func (g *Graph) Distinguish(x, y *Op) error {
	err := requireReferences(x, y)
	if err == nil {
		g.declare(declaration{first: x.root, second: y.root, always: true})
	}
	return err
}

// Guard makes two references distinct by a run-time test. The second must follow the
// first with no join between. Where they overlap, the test escapes to a copy of the
// second that stays behind the first:
//
//	x: store [a]         t = a;  x: store [a]
//	y: load [b]    =>    if b is near t goto safe
//	                     y: load [b]           safe: load [b]
//
// It returns the second as it is on the fast path.
func (g *Graph) Guard(x, y Site) (Site, error) {
	if err := requireReferences(x.Op, y.Op); err != nil {
		return y, err
	}
	between, err := straightPath(x.Node, y.Node)
	if err != nil {
		return y, err
	}
	var spares [2]reg
	for i := range spares {
		if spares[i] = g.spareWhere(g.t.Address, between...); spares[i] == noReg {
			return y, refuse("no register is free for the test")
		}
		between = append(between, &Node{live: g.newSet(), Ops: []*Op{{def: spares[i]}}})
	}
	first, compare := g.addressOf(x.Op, spares[0]), g.overlapTest(x.Op, y.Op, spares[0], spares[1])
	if first == nil || slices.Contains(compare, nil) {
		return y, refuse("the machine has no operations that compare the addresses of %s and %s", x.Op.Describe(), y.Op.Describe())
	}
	if err := g.requireRoom(y.Node.size().plus(Size{len(compare) + 1, len(compare) + 1})); err != nil {
		return y, err
	}
	fast := g.guarded(x, y)
	const escapeOdds = 1.0 / 64
	test := &Node{}
	test.setWays(fork(compare[len(compare)-1], leaf(fast.Node, 1-escapeOdds), leaf(y.Node, escapeOdds)))
	g.findLive(test)
	for _, op := range slices.Backward(compare[:len(compare)-1]) {
		test = g.draft(test, op)
	}
	g.redirect(y.Node.In[0], test)
	g.precede(x.Node, first)
	g.Refresh()
	g.Pad()
	return fast, nil
}

// straightPath returns the nodes from last back to first, if no other path joins them.
func straightPath(first, last *Node) ([]*Node, error) {
	nodes := []*Node{last}
	for n := last; n != first || len(nodes) == 1; {
		if !canRise(n) {
			return nil, refuse("%v does not follow %v on a path without joins or calls", last, first)
		}
		n = n.In[0].From
		nodes = append(nodes, n)
	}
	return nodes, requireOpen(nodes...)
}

// guarded drafts the node of y for the fast path, on which y is distinct from x.
func (g *Graph) guarded(x, y Site) Site {
	g.lastOp++
	fast := g.revise(y.Op, func(op *Op) { op.root = g.lastOp })
	if !referenceOf(x.Op).isComparable(referenceOf(fast)) {
		g.lastScope++
		fast.when = instance{scope: g.lastScope}
		scoped := g.revise(x.Op, func(op *Op) { op.when = fast.when })
		g.setOps(x.Node, append(without(x.Node.Ops, x.Op), scoped))
		x.Op = scoped
	}
	for _, d := range slices.Collect(maps.Keys(g.declared)) {
		if d.second == y.Op.root && (d.always || fast.when == y.Op.when) {
			d.second = fast.root
			g.declare(d)
		}
	}
	g.declare(declaration{x.Op.root, fast.root, false, fast.when.trip - x.Op.when.trip})
	n := y.Node.draftCopy()
	n.Ops = append(without(n.Ops, y.Op), fast)
	return Site{n, fast}
}

// precede puts a node that holds op before n, on all paths.
func (g *Graph) precede(n *Node, op *Op) {
	entries, before := slices.Clone(n.In), g.draft(n, op)
	before.Header, before.heads, n.Header, n.heads = n.Header, n.heads, false, nil
	g.adopt(before)
	for _, e := range entries {
		e.point(before)
	}
}

// addressOf returns an operation that puts the address of a reference in a register, or nil.
func (g *Graph) addressOf(ref *Op, to reg) *Op {
	address := ref.Row.Meaning.Args[0]
	for _, row := range g.t.Rows {
		in := isa.Instruction{Inst: isa.Inst{Row: row}, Ref: ref.Ref, Pos: ref.Pos, Loop: ref.Loop}
		if row.Dest != isa.None && row.Operands[row.Dest].Class == g.t.Address && matches(&in.Inst, row.Meaning, ref, address) {
			in.Args[row.Dest] = g.number(to)
			return g.newOp(in)
		}
	}
	return nil
}

// matches reports whether e, of the row of in, can compute a part of op, and gives
// in the operands for that.
func matches(in *isa.Inst, e *isa.Expr, op *Op, part *isa.Expr) bool {
	switch {
	case e.Kind != part.Kind || e.Op != part.Op || e.Value != part.Value || len(e.Args) != len(part.Args):
		return false
	case e.Kind == isa.OperandExpr:
		o := &in.Row.Operands[e.Operand]
		in.Args[e.Operand] = op.Args[part.Operand]
		return e.Operand != in.Row.Dest && o.Class == op.Row.Operands[part.Operand].Class && o.Fits(in.Args[e.Operand])
	}
	for i, arg := range e.Args {
		if !matches(in, arg, op, part.Args[i]) {
			return false
		}
	}
	return e.Kind == isa.ConstExpr || e.Type == isa.I64
}

// overlapTest returns the operations that jump if y overlaps x, whose address is in t.
// With d the distance from x to y, that is when -y.Bytes() < d < x.Bytes(). An
// operation is nil if the machine lacks it.
func (g *Graph) overlapTest(x, y *Op, t, u reg) []*Op {
	apply := func(primitive isa.Op, second func(*isa.Row, *isa.Expr) bool, def reg, k int, uses ...reg) *Op {
		for _, row := range g.t.Rows {
			e := row.Meaning
			if def == noReg && e.Op == isa.Branch {
				e = e.Args[0]
			}
			if e.Op == primitive && e.From == isa.I64 && (def == noReg) == (row.Dest == isa.None) && g.isAddress(row, e.Args[0]) && second(row, e.Args[1]) {
				return g.apply(row, y, def, int64(k), uses...)
			}
		}
		return nil
	}
	isImmediate := func(row *isa.Row, e *isa.Expr) bool { return e.Kind == isa.OperandExpr && e.Operand == row.Immediate }
	isZero := func(_ *isa.Row, e *isa.Expr) bool { return e.Kind == isa.ConstExpr && e.Value == 0 }
	return []*Op{
		g.addressOf(y, u),
		apply(isa.Sub, g.isAddress, u, 0, u, t),
		apply(isa.Add, isImmediate, u, y.Bytes()-1, u),
		apply(isa.LtU, isImmediate, u, x.Bytes()+y.Bytes()-1, u),
		apply(isa.Ne, isZero, noReg, 0, u),
	}
}

func (g *Graph) isAddress(row *isa.Row, e *isa.Expr) bool {
	return e.Kind == isa.OperandExpr && row.Operands[e.Operand].Class == g.t.Address
}

// SetOdds says how likely a node is to go to one successor. Its other edges share the rest.
func (g *Graph) SetOdds(n, to *Node, odds float64) error {
	e := n.EdgeTo(to)
	if e == nil || len(n.Out) < 2 {
		return refuse("%v has no choice that leads to %v", n, to)
	}
	rest := ways{edges: slices.DeleteFunc(slices.Clone(n.Out), func(other *Edge) bool { return other == e })}
	for i, scaled := range rest.scaled(1 - odds).edges {
		rest.edges[i].Odds = scaled.Odds
	}
	e.Odds = odds
	return nil
}

// Edit replaces an operation with any other of its kind, or with none if that is
// idle. Only the units are checked.
func (g *Graph) Edit(s Site, in isa.Instruction) (*Op, error) {
	in.Pos, in.Loop = s.Op.Pos, s.Op.Loop
	op, n := g.newOp(in), s.Node
	op.ID = s.Op.ID
	switch {
	case s.Op.kind == transfers || op.kind == transfers:
		return nil, refuse("calls, returns and plain jumps cannot be edited in or out")
	case op.IsTest() != s.Op.IsTest():
		return nil, refuse("only a conditional jump can replace a conditional jump")
	case op.IsTest() && g.t.Opposite(op.Row) == nil:
		return nil, refuse("the machine has no jump that is the opposite of %v", op)
	}
	ops := without(n.Ops, s.Op)
	if w := n.writer(op.def); w != nil && w != s.Op {
		return nil, g.dependence(AntiDependence, op, w, op.def, n)
	}
	if !op.IsTest() && in.Row != g.t.Idle {
		ops = append(ops, op)
	}
	tests := n.Tests.mapped(func(test *Op) *Op {
		if test == s.Op {
			return op
		}
		return test
	})
	restore := n.suppose(ops, tests)
	hazard := g.hazard(n, nil, 0)
	if restore(); hazard != nil {
		return nil, hazard
	}
	if err := requireOpen(n); err != nil {
		return nil, err
	}
	g.setOps(n, ops)
	n.Tests, g.longest = tests, max(g.longest, op.Span())
	g.Refresh()
	g.Pad()
	return op, nil
}
