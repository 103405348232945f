package nest

import (
	"cmp"
	"container/heap"
	"slices"
)

// A vertex is a node in the acyclic graph of one loop.
type vertex struct {
	node         *Node // nil for the sink, at which every path ends
	id           int
	preds, succs []*vertex
	waiting      int // predecessors not yet placed
	place        int
	above, below *vertex // the immediate dominator and post-dominator
}

// A graph has the start first and the sink last.
type graph []*vertex

func newGraph(members []*Node, holder map[*Node]*Node) graph {
	g := make(graph, len(members)+1)
	of := make(map[*Node]*vertex, len(members)+1)
	for i, n := range append(members, nil) {
		g[i] = &vertex{node: n, id: i}
		of[n] = g[i]
	}
	for _, v := range g[:len(members)] {
		succs := v.node.Succs
		if len(succs) == 0 {
			succs = []*Node{nil}
		}
		for _, succ := range succs {
			w := of[holder[succ]]
			v.succs = append(v.succs, w)
			w.waiting++
		}
	}
	return g
}

// schedule orders the nodes and finds their twins: a node that post-dominates
// its dominator runs exactly when that does.
func (g graph) schedule() []*Node {
	sorted := g.sort()
	for _, v := range sorted[1:] {
		v.above = meet(v.preds, func(v *vertex) *vertex { return v.above }, +1)
	}
	sorted = sorted[:len(sorted)-1]
	for _, v := range slices.Backward(sorted) {
		slices.SortFunc(v.succs, func(a, b *vertex) int { return b.place - a.place })
		v.below = meet(v.succs, func(v *vertex) *vertex { return v.below }, -1)
	}
	nodes := make([]*Node, len(sorted))
	for i, v := range sorted {
		if nodes[i] = v.node; v.above != nil && v.above.below == v {
			v.node.Twin = v.above.node
		}
	}
	return nodes
}

// meet returns the nearest common ancestor of vertices, in a tree where places
// grow away from the root in the direction given. Taking the deepest vertex,
// the last, first keeps long chains of early exits linear.
func meet(vertices []*vertex, parent func(*vertex) *vertex, direction int) *vertex {
	common := vertices[len(vertices)-1]
	for _, v := range slices.Backward(vertices) {
		for v != common {
			if (v.place-common.place)*direction > 0 {
				v = parent(v)
			} else {
				common = parent(common)
			}
		}
	}
	return common
}

// sort returns the vertices in topological order, taking the earliest block
// whenever there is a choice, and lists their predecessors in that order.
func (g graph) sort() []*vertex {
	var sorted []*vertex
	for ready := (queue{g[0]}); len(ready) > 0; {
		v := heap.Pop(&ready).(*vertex)
		v.place = len(sorted)
		sorted = append(sorted, v)
		for _, succ := range v.succs {
			succ.preds = append(succ.preds, v)
			if succ.waiting--; succ.waiting == 0 {
				heap.Push(&ready, succ)
			}
		}
	}
	return sorted
}

// A queue is a heap of vertices. The sink is only ever alone in it.
type queue []*vertex

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(v any)   { *q = append(*q, v.(*vertex)) }

func (q queue) Less(i, j int) bool {
	return cmp.Or(q[i].node.Block-q[j].node.Block, q[i].id-q[j].id) < 0
}

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
