package percolate

// A node is one cycle, and an operation lies in the node where it starts. Its
// later stages are found when they matter, by looking back along every path.

import (
	"slices"

	"github.com/weft/weft/isa"
)

// unitUse counts the operations in each pool of units. It is nil if the machine has none.
type unitUse []int

func (g *Graph) newUse() unitUse { return make(unitUse, len(g.t.Pools)) }

func (u unitUse) take(r *isa.Row) {
	for _, p := range r.Pools {
		u[p]++
	}
}

// fullPool returns a pool that has no unit left for r, or nil.
func (u unitUse) fullPool(m *isa.Machine, r *isa.Row) *isa.Pool {
	for _, p := range r.Pools {
		if u[p] >= m.Pools[p].Count {
			return &m.Pools[p]
		}
	}
	return nil
}

func (g *Graph) unitsOf(n *Node) unitUse {
	use := g.newUse()
	for op := range n.All {
		use.take(op.Row)
	}
	return use
}

// A Stage is an operation that started some cycles ago, and is still under way.
type Stage struct {
	Op   *Op
	Node *Node // in which it started
	Age  int
}

// Stages returns what may be under way when n starts, the youngest first.
func (g *Graph) Stages(n *Node) []Stage { return slices.Clone(g.underWay(n.In)) }

// underWay returns the stages after some edges. The next call overwrites them.
func (g *Graph) underWay(edges []*Edge) []Stage {
	stages, nodes := g.scratch.stages[:0], g.scratch.nodes[:0]
	reach := func(edges []*Edge, walk int) {
		for _, e := range edges {
			if n := e.From; n.walk != walk && n.Transfer == nil {
				n.walk, nodes = walk, append(nodes, n)
			}
		}
	}
	reach(edges, g.newWalk())
	for age, i := 1, 0; age < g.longest && i < len(nodes); age++ {
		for walk, end := g.newWalk(), len(nodes); i < end; i++ {
			for _, op := range nodes[i].Ops {
				if age < op.Span() {
					stages = append(stages, Stage{op, nodes[i], age})
				}
			}
			reach(nodes[i].In, walk)
		}
	}
	g.scratch.stages, g.scratch.nodes = stages, nodes
	return stages
}

// lateness returns by how many cycles op would come too soon after s.
func (s Stage) lateness(op *Op) int {
	switch earlier := s.Op; {
	case op.kind == transfers && !op.reads(earlier.def):
		return earlier.Span() - s.Age - 1
	case op.reads(earlier.def):
		return earlier.Row.Latency - s.Age
	case op.def == earlier.def && op.def != noReg:
		return earlier.Row.Latency - s.Age - op.Row.Latency + 1
	}
	return 0
}

// hazard returns what stops n from running, if it starts so many cycles after one of
// some edges. The refusal says how much longer it must wait, at least.
func (g *Graph) hazard(n *Node, edges []*Edge, delay int) *Refusal {
	if n.IsEmpty() {
		return nil
	}
	var worst Refusal
	stages := g.underWay(edges)
	consider := func(s Stage, op *Op) {
		if late := s.lateness(op); late > worst.cycles {
			worst = Refusal{Cause: Latency, Op: op, Other: s.Op, Node: n, cycles: late}
		}
	}
	for op := range n.All {
		for _, s := range stages {
			s.Age += delay
			consider(s, op)
		}
	}
	if n.Transfer != nil {
		for _, op := range n.Ops {
			consider(Stage{Op: op}, n.Transfer)
		}
	}
	if worst.cycles > 0 {
		refusal := worst
		return &refusal
	}
	var holders []*Op
	for _, s := range stages {
		if s.Age+delay < s.Op.Row.Occupancy {
			holders = append(holders, s.Op)
		}
	}
	if holders == nil {
		clear(g.scratch.use)
		return g.shortage(n, g.scratch.use, nil)
	}
	return g.shortage(n, g.heldUnits(edges, delay), holders)
}

// shortage returns the refusal of an operation of n that finds no unit, or nil.
// Earlier operations hold some units.
func (g *Graph) shortage(n *Node, use unitUse, holders []*Op) *Refusal {
	if n.size().Operations >= isa.MaxWord/2 { // a tree may need a jump for each test
		return &Refusal{Cause: Structure, reason: n.String() + " is as wide as a word can be"}
	}
	for op := range n.All {
		if pool := use.fullPool(g.t.Machine, op.Row); pool != nil {
			r := &Refusal{Cause: Resource, Op: op, Node: n, pool: pool, cycles: 1}
			for _, other := range slices.AppendSeq(holders, n.All) {
				if r.Other == nil && other != op && slices.ContainsFunc(other.Row.Pools, func(p int) bool { return &g.t.Pools[p] == pool }) {
					r.Other = other
				}
			}
			return r
		}
		use.take(op.Row)
	}
	return nil
}

// heldUnits returns the most units of each pool that the operations on any one path
// still hold, so many cycles after one of some edges.
func (g *Graph) heldUnits(edges []*Edge, delay int) unitUse {
	type visit struct {
		*Node
		age int
	}
	known := map[visit]unitUse{}
	var along func(edges []*Edge, age int) unitUse
	along = func(edges []*Edge, age int) unitUse {
		most := g.newUse()
		for _, e := range edges {
			v := visit{e.From, age}
			if v.Transfer != nil || age >= g.longest {
				continue
			}
			if known[v] == nil {
				known[v] = along(v.In, age+1)
				for _, op := range v.Ops {
					if age < op.Row.Occupancy {
						known[v].take(op.Row)
					}
				}
			}
			for pool, count := range known[v] {
				most[pool] = max(most[pool], count)
			}
		}
		return most
	}
	return along(edges, delay+1)
}

// checkFrom returns the first hazard in the nodes that lie less than so many
// cycles along any path from n.
func (g *Graph) checkFrom(n *Node, cycles int) error {
	if g.inTransit {
		return nil
	}
	nodes := []*Node{n}
	for i := 0; cycles > 0; cycles-- {
		for end := len(nodes); i < end; i++ {
			if r := g.hazard(nodes[i], nodes[i].In, 0); r != nil {
				return r
			}
			for _, e := range nodes[i].Out {
				if cycles > 1 && nodes[i].Transfer == nil && !slices.Contains(nodes, e.To) {
					nodes = append(nodes, e.To)
				}
			}
		}
	}
	return nil
}

// Pad inserts idle nodes wherever a node would otherwise come too soon. Where
// paths join, the rarer ones wait beforehand, so that the busiest need not.
func (g *Graph) Pad() {
	if g.longest == 1 {
		return
	}
	nodes := g.Nodes()
	for _, n := range nodes {
		if busiest := n.busiestEntry(); len(n.In) > 1 {
			for _, e := range slices.Clone(n.In) {
				if e != busiest || n.Fixed {
					g.padEdge(e, g.longest-1)
				}
			}
		}
	}
	for _, n := range nodes {
		for i := len(n.In) - 1; i >= 0; i-- { // padding an edge takes it from the list
			g.padEdge(n.In[i], 1)
		}
	}
}

// padEdge delays e until so many nodes along the likeliest path after it can run.
func (g *Graph) padEdge(e *Edge, reach int) {
	edges := []*Edge{e}
	if reach > 1 && len(g.underWay(edges)) == 0 || e.From.Fixed && e.To.Fixed {
		return
	}
	wait := 0
	for n, ahead := e.To, 0; ahead < reach; n, ahead = n.likeliestExit().To, ahead+1 {
		for wait+ahead < g.longest {
			r := g.hazard(n, edges, wait+ahead)
			if r == nil {
				break
			}
			wait += max(r.cycles, 1)
		}
		if n.Transfer != nil {
			break
		}
	}
	for range wait {
		g.insert(e)
	}
}

// insert puts a node with the given operations on an edge.
func (g *Graph) insert(e *Edge, ops ...*Op) *Node {
	n := g.draft(e.To, ops...)
	n.Freq = e.Flow()
	g.redirect(e, n)
	return n
}
