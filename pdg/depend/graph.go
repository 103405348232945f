package depend

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/cycle"
)

// A Graph says which of the carried values and items of one loop must come
// before which, if each is to run for many iterations before the next starts.
// An inner loop is one node.
type Graph struct {
	Loop  *pdg.Loop
	Nodes []*pdg.Value // the carried values, then the items
	Preds [][]int
	// Operands are the predecessors whose values an item reads.
	Operands [][]int
	// Within lists the pairs of references that may meet in one iteration.
	Within []Dependence
	index  pdg.Table[*pdg.Value, int]
}

// Graph returns the graph of a loop's data and control dependences, of its
// memory dependences within an iteration, and of the carried ones given.
func (a *Analysis) Graph(s *Summary, cycles []*cycle.Cycle, carried []Dependence) *Graph {
	l := s.Loop
	g := &Graph{Loop: l, Nodes: slices.Concat(l.Carried, l.Items)}
	const usual = 3 // predecessors of a node
	room := make([]int, usual*len(g.Nodes))
	g.Preds, g.Operands = make([][]int, len(g.Nodes)), make([][]int, len(g.Nodes))
	for i, v := range g.Nodes {
		g.Preds[i], room = room[:0:usual], room[usual:]
		g.index.Set(v, i)
	}
	for _, item := range l.Items {
		seen := pdg.PredSet{}
		for input := range seen.Inputs(item) {
			g.Add(input, item)
		}
		if item.Op == pdg.Repeat {
			for v := range item.Loop.Values() {
				for input := range seen.Inputs(v) {
					g.Add(input, item)
				}
			}
			for _, exit := range item.Loop.Exits {
				g.Add(exit.Args[0], item)
			}
		}
	}
	for i, preds := range g.Preds {
		g.Operands[i] = slices.Clip(preds)
	}
	for _, item := range l.Items {
		if item.Op == pdg.Result { // it cannot be parted from its call
			g.Add(item, item.Args[0])
		}
	}
	for _, c := range cycles {
		for _, input := range c.Inputs() {
			g.Add(input, c.Carried)
		}
		if c.Kind == cycle.Recurrence {
			g.Add(c.Carried, c.Next())
		}
	}
	for i, first := range s.Refs {
		for _, second := range s.Refs[i+1:] {
			if (first.Op.IsStore() || second.Op.IsStore()) && g.Node(first) != g.Node(second) {
				if meets, _ := a.Meets(Query{From: first, To: second, Loop: l, Same: true}); meets {
					g.Add(first, second)
					g.Within = append(g.Within, Dependence{first, second})
				}
			}
		}
	}
	for _, d := range carried {
		g.Add(d.From, d.To)
	}
	return g
}

// Node returns the index of the node that computes v, or -1 if none does.
func (g *Graph) Node(v *pdg.Value) int {
	if v.Op == pdg.Exit {
		v = v.Loop.Item
	}
	for v != nil && v.In != nil && v.In != g.Loop {
		v = v.In.Item
	}
	if i, ok := g.index.Lookup(v); ok {
		return i
	}
	return -1
}

// Add makes the node of first come before that of second.
func (g *Graph) Add(first, second *pdg.Value) {
	if from, to := g.Node(first), g.Node(second); from >= 0 && to >= 0 && from != to {
		g.Preds[to] = append(g.Preds[to], from)
	}
}

// Components returns the strongly connected components that roots depend on,
// each sorted and each after those it depends on. Nodes keep the order of roots
// where they can.
func (g *Graph) Components(roots []int) [][]int {
	// Tarjan's algorithm, along predecessors, finishes components in that order.
	const finished = -1
	components, stack := make([][]int, 0, len(g.Nodes)), make([]int, 0, len(g.Nodes))
	number, count := make([]int, len(g.Nodes)), 0
	var visit func(v int) int
	visit = func(v int) int {
		count++
		number[v] = count
		low, base := count, len(stack)
		stack = append(stack, v)
		for _, pred := range g.Preds[v] {
			if number[pred] == 0 {
				low = min(low, visit(pred))
			} else if number[pred] != finished {
				low = min(low, number[pred])
			}
		}
		if low == number[v] {
			component := slices.Clone(stack[base:])
			slices.Sort(component)
			for _, member := range component {
				number[member] = finished
			}
			stack, components = stack[:base], append(components, component)
		}
		return low
	}
	for _, root := range roots {
		if number[root] == 0 {
			visit(root)
		}
	}
	return components
}

// All returns every node, in order.
func (g *Graph) All() []int {
	all := make([]int, len(g.Nodes))
	for i := range all {
		all[i] = i
	}
	return all
}
