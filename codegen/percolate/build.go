package percolate

import (
	"math"
	"slices"

	"github.com/weft/weft/codegen/word"
	"github.com/weft/weft/isa"
)

// New returns the graph of f, with a node for each word that does something. It
// has no idle nodes for latencies until [Graph.Pad] adds them.
func New(f *word.Func) *Graph {
	g := &Graph{context: newContext(f), start: &Node{ID: -1, Freq: 1}, longest: 1, loops: slices.Clone(f.Loops)}
	g.nextSpare, g.scratch = make([]int, len(g.spares)), g.newScratch()
	b := builder{Graph: g, at: make([]*Node, len(f.Code)+1)}
	b.build()
	for _, n := range g.Refresh() {
		for _, e := range n.In {
			n.Header = n.Header || e.retreats()
		}
	}
	for _, n := range g.Nodes() {
		if n.IsEmpty() && !n.Fixed && n.Out[0].To != n {
			g.supplant(n, n.Out[0].To)
		}
	}
	g.lastNode, g.lastOp = 0, 0
	for _, n := range g.Nodes() {
		g.lastNode++
		n.ID = g.lastNode
		for op := range n.All {
			g.lastOp++
			op.ID, op.root = g.lastOp, g.lastOp
		}
	}
	g.limit = g.microstore()
	return g
}

func newContext(f *word.Func) *context {
	t := f.Target
	c := &context{f: f, t: t, spares: make([][]reg, len(t.Classes)), aliases: map[aliasQuery]bool{}}
	c.isSpare, c.clobbered = c.newSet(), c.newSet()
	for _, r := range f.Free {
		c.clobbered.add(t.Reg(r.Class, r.Number))
	}
	c.clobbered.add(t.RA)
	c.findSpares()
	return c
}

// findSpares lists first the registers that the function does not use and need not
// save. One that a callee saves is dead only between its save and its restoring.
func (c *context) findSpares() {
	unused := slices.Clone(c.clobbered)
	for i := range c.f.Code {
		if r, writes := c.f.Code[i].Writes(); writes {
			unused.remove(c.t.Reg(r.Class, r.Number))
		}
	}
	for _, class := range c.t.Classes {
		var first, later []reg
		for _, number := range class.Allocatable {
			r := c.t.Reg(class, number)
			if c.isSpare.add(r); unused.has(r) && !slices.Contains(class.Arguments, number) {
				first = append(first, r)
			} else {
				later = append(later, r)
			}
		}
		c.spares[class.Index] = append(first, later...)
	}
}

// microstore returns the size to which the function may grow.
func (g *Graph) microstore() Size {
	orAny := func(limit int) int {
		if limit == 0 {
			return math.MaxInt32
		}
		return limit
	}
	return Size{orAny(g.t.Microcode.StoreWords), orAny(g.t.Microcode.StoreOperations)}
}

type builder struct {
	*Graph
	at []*Node // by the index of a word's first operation
}

func (b *builder) build() {
	none := b.newSet()
	for first := range b.f.Words() {
		b.at[first] = &Node{live: none}
	}
	// The header of a loop that dispatches through a table may have been copied
	// into the arms, and then nothing marks where an iteration starts.
	if !slices.ContainsFunc(b.f.Origins, func(o word.Origin) bool { return len(o.Targets) > 0 }) {
		b.lastScope = 1
	}
	for first, ops := range b.f.Words() {
		b.fill(b.at[first], ops, b.at[first+len(ops)])
	}
	for i, l := range b.loops {
		if n := b.labelled(l.Header); n != nil {
			n.Header, n.heads = true, append(n.heads, int32(i+1))
		}
	}
	b.start.live = none
	b.rewire(b.start, leaf(b.at[0], 1))
}

func (b *builder) labelled(l isa.Label) *Node { return b.at[b.f.Labels[l-1]] }

func (b *builder) fill(n *Node, code []isa.Instruction, next *Node) {
	if l := code[0].Loop; l != 0 {
		n.Fixed = b.loops[l-1].Pipeline.Interval > 0
	}
	for i, in := range code {
		switch {
		case in.Row == b.t.Idle:
		case in.Row.IsJump() && in.Ref.Label != 0:
			n.setWays(b.jumps(code[i:], next, 1))
			return
		case in.Row.Transfers():
			n.Transfer = b.op(in)
			n.setWays(b.targets(n.Transfer, next))
			return
		default:
			n.Ops = append(n.Ops, b.op(in))
		}
	}
	n.setWays(leaf(next, 1))
}

func (b *builder) op(in isa.Instruction) *Op {
	op := b.newOp(in)
	op.when.scope = b.lastScope
	for i, r := range &op.uses {
		isBase := i == int(op.base) && (op.IsReference() || op.def == r)
		b.sharesStack = b.sharesStack || r == b.t.SP && !isBase
	}
	return op
}

// jumps returns the ways out of a word whose remaining jumps are reached with some odds.
func (b *builder) jumps(code []isa.Instruction, next *Node, odds float64) ways {
	if len(code) == 0 {
		return leaf(next, odds)
	}
	in, to := code[0], b.labelled(code[0].Ref.Label)
	if in.Row.Meaning.Op == isa.Jump {
		return leaf(to, odds)
	}
	taken := float64(odds * b.f.Origin(&in).Taken)
	in.Ref = isa.Ref{}
	return fork(b.op(in), b.jumps(code[1:], next, odds-taken), leaf(to, taken))
}

func (b *builder) targets(transfer *Op, next *Node) (w ways) {
	if op := transfer.Row.Meaning.Op; (op == isa.Call || op == isa.Service) && next != nil {
		return leaf(next, 1)
	}
	labels := slices.Compact(slices.Sorted(slices.Values(b.f.Origin(&transfer.Instruction).Targets)))
	for _, l := range labels {
		w.edges = append(w.edges, &Edge{To: b.labelled(l), Odds: 1 / float64(len(labels)), label: l})
	}
	return w
}
