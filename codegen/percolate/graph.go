package percolate

import (
	"fmt"
	"maps"
	"slices"

	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/codegen/word"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// A Graph is the microinstructions of one function.
type Graph struct {
	*context
	start *Node // holds nothing, and leads to the entry

	size                        Size
	lastNode, lastOp, lastScope int
	longest                     int // the greatest span of an operation
	loops                       []isa.Loop
	nextSpare                   []int // by class: where in the spares a plan looks next
	declared                    map[declaration]bool
	remarks                     []pdg.Remark // on the loops that were overlapped
	scratch                     scratch
	// inTransit lets an operation into nodes that it only passes through, whatever
	// their units and their timing.
	inTransit bool
}

// A context is what a graph shares with its clones.
type context struct {
	f           *word.Func
	t           *target.Target
	limit       Size
	spares      [][]reg // by class: the registers that may hold anything while they are dead
	isSpare     regSet
	clobbered   regSet // by a call
	sharesStack bool   // addresses in the frame reach other registers than the stack pointer
	aliases     map[aliasQuery]bool
	walks       int
}

// A Size measures code.
type Size struct{ Words, Operations int }

func (s Size) plus(t Size) Size { return Size{s.Words + t.Words, s.Operations + t.Operations} }

func (s Size) minus(t Size) Size { return Size{s.Words - t.Words, s.Operations - t.Operations} }

// A Node is one microinstruction. Its operations and tests all read the state as
// it was before the node. The tests then choose an edge or, in their place, a
// transfer acts on the state after the node.
//
// A node with no ID is a draft: its edges are not yet among those of their targets.
type Node struct {
	ID       int
	Ops      []*Op // shared with the node's copies, so never changed in place
	Tests    *Tree
	Transfer *Op
	Out      []*Edge // one for each leaf of Tests, or for each target of Transfer
	In       []*Edge
	Freq     float64 // its runs for each call of the function

	// Header marks the start of an iteration. Every cycle passes through one.
	Header bool
	// Fixed marks a word of the software pipeliner's, which stays as it is.
	Fixed bool

	heads     []int32 // the loops whose trips it counts, numbered like [isa.Instruction.Loop]
	live      regSet  // on the way in; it may hold more than it must
	scheduled bool
	walk      int // the latest walk that came here
	order     int // in the latest result of [Graph.Nodes]
}

// An Edge is a way from one microinstruction to the next.
type Edge struct {
	From, To *Node
	Odds     float64   // that From goes this way
	label    isa.Label // by which a jump table knows To
}

// Flow returns how often e is taken for each call of the function.
func (e *Edge) Flow() float64 { return float64(e.From.Freq * e.Odds) }

func (n *Node) String() string { return fmt.Sprint("n", n.ID) }

// All yields the operations of n, then its tests, then its transfer.
func (n *Node) All(yield func(*Op) bool) {
	for _, op := range n.Ops {
		if !yield(op) {
			return
		}
	}
	if n.Tests.each(yield) && n.Transfer != nil {
		yield(n.Transfer)
	}
}

// Op returns the operation of n that has an ID, or nil.
func (n *Node) Op(id int) *Op {
	for op := range n.All {
		if op.ID == id {
			return op
		}
	}
	return nil
}

// IsEmpty reports whether n only takes a cycle.
func (n *Node) IsEmpty() bool { return len(n.Ops) == 0 && n.Tests == nil && n.Transfer == nil }

func (n *Node) size() Size {
	s := Size{1, len(n.Ops) + n.Tests.Leaves() - 1}
	if n.Transfer != nil {
		s.Operations++
	}
	return s
}

// writer returns the operation of n that writes r, or nil.
func (n *Node) writer(r reg) *Op {
	for _, op := range n.Ops {
		if op.def == r && r != noReg {
			return op
		}
	}
	return nil
}

// reader returns an operation of n, other than except, that reads r, or nil.
func (n *Node) reader(r reg, except *Op) *Op {
	for op := range n.All {
		if op != except && op.reads(r) {
			return op
		}
	}
	return nil
}

// EdgeTo returns the likeliest edge from n to a node, or nil.
func (n *Node) EdgeTo(to *Node) *Edge {
	return likeliest(n.Out, func(e *Edge) bool { return e.To == to })
}

// likeliest returns the edge with the best odds among those accepted, or nil.
func likeliest(edges []*Edge, accept func(*Edge) bool) (best *Edge) {
	for _, e := range edges {
		if accept(e) && (best == nil || e.Odds > best.Odds) {
			best = e
		}
	}
	return best
}

func (n *Node) likeliestExit() *Edge { return likeliest(n.Out, func(*Edge) bool { return true }) }

func (n *Node) busiestEntry() (best *Edge) {
	for _, e := range n.In {
		if best == nil || e.Flow() > best.Flow() {
			best = e
		}
	}
	return best
}

// Entry returns the first node of the function.
func (g *Graph) Entry() *Node { return g.start.Out[0].To }

// Machine returns the machine whose words the nodes are.
func (g *Graph) Machine() *isa.Machine { return g.t.Machine }

// Size returns the size of the graph.
func (g *Graph) Size() Size { return g.size }

// Loops returns the notes of the loops whose trips n counts.
func (g *Graph) Loops(n *Node) (notes []isa.LoopNote) {
	for _, l := range n.heads {
		notes = append(notes, g.loops[l-1].LoopNote)
	}
	return notes
}

// room returns by how much the graph may still grow.
func (g *Graph) room() Size { return g.limit.minus(g.size) }

func (s Size) within(limit Size) bool {
	return s.Words <= max(limit.Words, 0) && s.Operations <= max(limit.Operations, 0)
}

func (g *Graph) newWalk() int {
	g.walks++
	return g.walks
}

// Nodes returns the nodes in reverse postorder, with the likelier successor first.
func (g *Graph) Nodes() []*Node {
	nodes := make([]*Node, 0, g.size.Words)
	walk := g.newWalk()
	g.Entry().walk = walk
	for stack := []*Node{g.Entry()}; len(stack) > 0; {
		top := stack[len(stack)-1]
		var rarest *Edge
		for _, e := range top.Out {
			if e.To.walk != walk && (rarest == nil || e.Odds < rarest.Odds) {
				if rarest = e; top.Transfer != nil {
					break // a jump table may be long
				}
			}
		}
		if rarest == nil {
			nodes, stack = append(nodes, top), stack[:len(stack)-1]
			continue
		}
		rarest.To.walk, stack = walk, append(stack, rarest.To)
	}
	slices.Reverse(nodes)
	for i, n := range nodes {
		n.order = i + 1
	}
	return nodes
}

// retreats reports whether e closes a cycle, by the latest result of [Graph.Nodes].
func (e *Edge) retreats() bool { return e.To.order <= e.From.order }

// draft returns a node that holds ops and goes on to next.
func (g *Graph) draft(next *Node, ops ...*Op) *Node {
	n := &Node{Ops: ops}
	n.Out = []*Edge{{From: n, To: next, Odds: 1}}
	g.findLive(n)
	return n
}

// draftCopy returns a copy of n that nothing leads to.
func (n *Node) draftCopy() *Node {
	c := &Node{Ops: n.Ops, Transfer: n.Transfer, Header: n.Header, live: n.live, scheduled: n.scheduled}
	c.setWays(ways{n.Tests, n.Out})
	return c
}

// setWays gives a draft its tests, and copies of the edges.
func (n *Node) setWays(w ways) {
	n.Tests, n.Out = w.tests, make([]*Edge, len(w.edges))
	for i, e := range w.edges {
		n.Out[i] = &Edge{From: n, To: e.To, Odds: e.Odds, label: e.label}
	}
}

// adopt makes the drafts that n reaches part of the graph.
func (g *Graph) adopt(n *Node) {
	for work := []*Node{n}; len(work) > 0; {
		n, work = work[len(work)-1], work[:len(work)-1]
		if n.ID != 0 {
			continue
		}
		g.admit(n)
		onward := n.likeliestExit() // numbered next
		for _, e := range n.Out {
			if e != onward {
				work = append(work, e.To)
			}
		}
		if onward != nil {
			work = append(work, onward.To)
		}
	}
}

// admit makes drafts part of the graph. They lead to no other drafts.
func (g *Graph) admit(drafts ...*Node) {
	for _, n := range drafts {
		g.lastNode++
		n.ID, g.size = g.lastNode, g.size.plus(n.size())
		g.identify(n)
		for _, e := range n.Out {
			e.To.In = append(e.To.In, e)
		}
	}
}

func (g *Graph) identify(n *Node) {
	for op := range n.All {
		if op.ID == 0 {
			g.lastOp++
			op.ID, g.longest = g.lastOp, max(g.longest, op.Span())
		}
	}
}

// setOps replaces the operations of a node of the graph.
func (g *Graph) setOps(n *Node, ops []*Op) {
	g.size.Operations += len(ops) - len(n.Ops)
	n.Ops = ops
	g.identify(n)
}

// rewire replaces the tests and the edges of a node of the graph.
func (g *Graph) rewire(n *Node, w ways) {
	old := n.Out
	g.size.Operations += w.tests.Leaves() - n.Tests.Leaves()
	n.setWays(w)
	for _, e := range n.Out {
		g.adopt(e.To)
		e.To.In = append(e.To.In, e)
	}
	for _, e := range old {
		e.detach()
		g.release(e.To)
	}
}

func (e *Edge) detach() {
	if i := slices.Index(e.To.In, e); i >= 0 {
		e.To.In = slices.Delete(e.To.In, i, i+1)
	}
}

// point makes e lead to a node of the graph.
func (e *Edge) point(to *Node) {
	e.detach()
	e.To, to.In = to, append(to.In, e)
}

// redirect makes e lead to another node, and removes what nothing then leads to.
func (g *Graph) redirect(e *Edge, to *Node) {
	old := e.To
	g.adopt(to)
	e.point(to)
	g.release(old)
}

// supplant makes the edges to old lead to n, which takes over its part in loops.
func (g *Graph) supplant(old, n *Node) {
	n.Header, n.heads, old.heads = n.Header || old.Header, slices.Concat(n.heads, old.heads), nil
	g.adopt(n)
	for _, e := range old.In {
		e.To = n
	}
	n.In, old.In = append(n.In, old.In...), nil
	g.release(old)
}

// release removes n if nothing leads to it, and so on from there.
func (g *Graph) release(n *Node) {
	for work := []*Node{n}; len(work) > 0; {
		n, work = work[len(work)-1], work[:len(work)-1]
		if len(n.In) > 0 || n.isRemoved() {
			continue
		}
		g.size, n.live = g.size.minus(n.size()), nil
		for _, e := range n.Out {
			e.detach()
			work = append(work, e.To)
		}
	}
}

func (n *Node) isRemoved() bool { return n.live == nil }

// isolate returns a node like n to which only from leads, copying n if need be.
func (g *Graph) isolate(from, n *Node) *Node {
	if !n.hasOtherEntry(from) {
		return n
	}
	c := n.draftCopy()
	for _, e := range from.Out {
		if e.To == n {
			c.Freq += e.Flow()
			g.redirect(e, c)
		}
	}
	n.Freq = max(n.Freq-c.Freq, 0)
	return c
}

func (n *Node) hasOtherEntry(from *Node) bool {
	return slices.ContainsFunc(n.In, func(e *Edge) bool { return e.From != from })
}

// Refresh removes cycles that cannot be reached, and works out anew what the
// transformations only keep safe or near: the live registers and the frequencies.
// It returns the nodes.
func (g *Graph) Refresh() []*Node {
	nodes := g.Nodes()
	reached := g.walks
	g.size = Size{}
	for _, n := range nodes {
		n.In = slices.DeleteFunc(n.In, func(e *Edge) bool { return e.From.walk != reached && e.From != g.start })
		g.size = g.size.plus(n.size())
	}
	g.solveLive(nodes)
	g.solveFrequencies(nodes)
	return nodes
}

// scratch is storage that one computation after another uses.
type scratch struct {
	live   regSet
	use    unitUse
	stages []Stage
	nodes  []*Node

	// By register, for plans.
	current, entry  []*task
	holder, wantsIt []*task
}

func (g *Graph) newScratch() scratch { return scratch{live: g.newSet(), use: g.newUse()} }

// Clone returns a graph that changes apart from g, with the same IDs. The two
// must not be used at the same time.
func (g *Graph) Clone() *Graph {
	c := *g
	c.scratch = g.newScratch()
	c.loops, c.nextSpare, c.declared = slices.Clone(g.loops), slices.Clone(g.nextSpare), maps.Clone(g.declared)
	nodes := slices.Insert(g.Nodes(), 0, g.start)
	twins := make([]Node, len(nodes))
	for i, n := range nodes {
		twins[i] = *n
		twins[i].In = nil
		twins[i].setWays(ways{n.Tests, n.Out})
	}
	for i := range twins {
		for _, e := range twins[i].Out {
			e.To = &twins[e.To.order]
			e.To.In = append(e.To.In, e)
		}
	}
	c.start = &twins[0]
	return &c
}

func without(ops []*Op, op *Op) []*Op {
	return slices.DeleteFunc(slices.Clone(ops), func(other *Op) bool { return other == op })
}

func with(ops []*Op, op *Op) []*Op { return append(slices.Clip(ops), op) }
