// Package nest arranges any flow graph as a tree of loops, each an acyclic
// graph whose inner loops are single nodes.
//
// A loop is a strongly connected component. Its backward edges to its entries
// are cut, and end at latches; the components that remain are its inner loops.
// A cycle with several entries stays one loop, whose start chooses among them.
//
//	0 -> 1, 2          body:  start -> 0 -> loop -> 3
//	1 -> 2             loop:  start -> 1, 2
//	2 -> 1, 3                 1 -> 2 -> latch of 1, exit to 3
package nest

import (
	"fmt"
	"slices"
)

// MaxDepth limits how deeply loops nest.
const MaxDepth = 1000

// ErrTooDeep reports loops that nest beyond MaxDepth.
var ErrTooDeep = fmt.Errorf("loops are nested more than %d deep", MaxDepth)

// A Block is one vertex of the input. Block 0 is the entry.
type Block struct {
	Succs   []int // distinct
	Returns bool  // a block with no successor that does not return never finishes
	Small   bool  // it is cheap to copy
}

// A Kind tells what a node stands for.
type Kind uint8

// The kinds of node.
const (
	Code  Kind = iota // Block
	Relay             // a point on the edge from Block to its one successor
	Latch             // the way back to Block, an entry of the node's loop
	Start             // the choice among its loop's entries, which are its successors
	Inner             // Loop, whose exits are its successors
)

// A Node is one vertex of a loop's graph.
type Node struct {
	Kind  Kind
	Block int
	Loop  *Loop
	// Succs of Code match those of its block, except that a block that never
	// finishes may have a Relay. Each is in the node's own loop, is an entry of an
	// inner loop, or lies outside and ends the loop.
	Succs []*Node
	// Twin, if not nil, is an earlier node of the same loop that runs exactly
	// when this one does.
	Twin *Node

	preds []*Node // in the input graph, or of a latch
	order int     // in reverse postorder, from 1; 0 for a node that is never reached
	fate  int     // see rankFates
	visit visit
}

// Sources returns the nodes whose edges lead to a latch.
func (n *Node) Sources() []*Node { return n.preds }

// A Loop is a loop, or the body of the function.
type Loop struct {
	// Nodes are in topological order, and otherwise in the order of their blocks.
	// The first is the Start.
	Nodes []*Node
	// Latches has a latch for each entry. The body has none.
	Latches []*Node
}

// Entries returns the nodes at which an iteration may begin.
func (l *Loop) Entries() []*Node { return l.Nodes[0].Succs }

// Build returns the body of a function. Blocks that cannot be reached are left out.
func Build(blocks []Block) (*Loop, error) {
	nodes := make([]*Node, len(blocks))
	for i := range blocks {
		nodes[i] = &Node{Block: i}
	}
	for i, block := range blocks {
		for _, succ := range block.Succs {
			nodes[i].Succs = append(nodes[i].Succs, nodes[succ])
		}
	}
	bypassDeadEnds(reversePostorder(nodes[0]), blocks)
	body := &Loop{}
	return body, body.arrange(nodes[:1], reversePostorder(nodes[0]), 0)
}

// reversePostorder numbers and returns the nodes that entry reaches.
func reversePostorder(entry *Node) []*Node {
	var nodes []*Node
	seen := map[*Node]bool{}
	var walk func(*Node)
	walk = func(n *Node) {
		seen[n] = true
		for _, succ := range slices.Backward(n.Succs) {
			if !seen[succ] {
				walk(succ)
			}
		}
		nodes = append(nodes, n)
	}
	walk(entry)
	slices.Reverse(nodes)
	for i, n := range nodes {
		n.order = i + 1
	}
	return nodes
}

// arrange fills l with nodes, whose edges back to the entries are already cut.
func (l *Loop) arrange(entries, nodes []*Node, depth int) error {
	if depth > MaxDepth {
		return ErrTooDeep
	}
	start := &Node{Kind: Start, Block: entries[0].Block, Succs: entries}
	members := []*Node{start}
	holder := make(map[*Node]*Node, len(nodes)) // the member that each node is, or lies in
	groups := components(nodes)
	for _, group := range groups {
		member := group[0]
		if len(group) > 1 || slices.Contains(member.Succs, member) {
			member = &Node{Kind: Inner, Block: member.Block, Loop: &Loop{}}
		}
		members = append(members, member)
		for _, n := range group {
			holder[n] = member
		}
	}
	entered := map[*Node]bool{}
	for _, n := range append(nodes, start) {
		for _, succ := range n.Succs {
			if holder[succ] != holder[n] {
				entered[succ] = true
			}
		}
	}
	for _, group := range groups {
		if inner := holder[group[0]]; inner.Kind == Inner {
			inner.Succs = exits(group, holder)
			entries := slices.DeleteFunc(slices.Clone(group), func(n *Node) bool { return !entered[n] })
			latches := inner.Loop.cutBackEdges(entries, group)
			if err := inner.Loop.arrange(entries, append(group, latches...), depth+1); err != nil {
				return err
			}
		}
	}
	l.Nodes = newGraph(members, holder).schedule()
	return nil
}

// exits returns the distinct nodes outside a component that it leads to.
func exits(group []*Node, holder map[*Node]*Node) []*Node {
	var targets []*Node
	seen := map[*Node]bool{}
	for _, n := range group {
		for _, succ := range n.Succs {
			if holder[succ] != holder[n] && !seen[succ] {
				seen[succ] = true
				targets = append(targets, succ)
			}
		}
	}
	return targets
}

// cutBackEdges gives each entry a latch, and returns those that an edge leads to.
// Forward edges between entries, such as those of Duff's device, stay within one
// iteration.
func (l *Loop) cutBackEdges(entries, group []*Node) []*Node {
	latches := map[*Node]*Node{}
	for _, entry := range entries {
		latches[entry] = &Node{Kind: Latch, Block: entry.Block}
		l.Latches = append(l.Latches, latches[entry])
	}
	for _, n := range group {
		for arm, succ := range n.Succs {
			if latch := latches[succ]; latch != nil && succ.order <= n.order {
				n.Succs[arm], latch.preds = latch, append(latch.preds, n)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(l.Latches), func(latch *Node) bool { return latch.preds == nil })
}

// A visit is a node's state in Tarjan's search.
type visit struct {
	wanted     bool // it is among the nodes searched, and in no component yet
	index, low int
}

// components returns the strongly connected components of the graph on nodes,
// each in reverse postorder.
func components(nodes []*Node) [][]*Node {
	for _, n := range nodes {
		n.visit = visit{wanted: true}
	}
	var groups [][]*Node
	var stack []*Node
	var search func(*Node)
	search = func(n *Node) {
		stack = append(stack, n)
		n.visit.index, n.visit.low = len(stack), len(stack)
		for _, succ := range n.Succs {
			if succ.visit.wanted && succ.visit.index == 0 {
				search(succ)
			}
			if succ.visit.wanted {
				n.visit.low = min(n.visit.low, succ.visit.low)
			}
		}
		if n.visit.low < n.visit.index {
			return
		}
		group := slices.Clone(stack[n.visit.index-1:])
		stack = stack[:n.visit.index-1]
		for _, member := range group {
			member.visit.wanted = false
		}
		slices.SortFunc(group, func(a, b *Node) int { return a.order - b.order })
		groups = append(groups, group)
	}
	for _, n := range nodes {
		if n.visit.wanted {
			search(n)
		}
	}
	return groups
}
