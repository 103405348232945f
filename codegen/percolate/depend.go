package percolate

// This file answers questions about dependences, for people.

import "slices"

// maxSearch bounds the nodes that one search for dependences visits.
const maxSearch = 512

// A Dependence says that one operation must stay after another.
type Dependence struct {
	From, To Site
	Cause    Cause  // TrueDependence, AntiDependence or MemoryDependence
	Register string // unless it is through memory
}

// Dependences returns what an operation must follow and what must follow it, as far
// as the nearest calls.
func (g *Graph) Dependences(s Site) (found []Dependence) {
	add := func(from, to Site, cause Cause, r reg) {
		d := Dependence{From: from, To: to, Cause: cause}
		if r != noReg {
			d.Register = g.t.Physical(r).String()
		}
		if !slices.Contains(found, d) {
			found = append(found, d)
		}
	}
	for _, r := range &s.Op.uses {
		g.search(s.Node, true, func(n *Node) bool {
			w := n.writer(r)
			if w != nil {
				add(Site{n, w}, s, TrueDependence, r)
			}
			return w == nil && r != noReg
		})
	}
	if def := s.Op.def; def != noReg {
		for _, backward := range []bool{true, false} {
			g.search(s.Node, backward, func(n *Node) bool {
				if backward && n.writer(def) != nil || backward && n == s.Node {
					return false
				}
				for op := range n.All {
					if op.reads(def) && backward {
						add(Site{n, op}, s, AntiDependence, def)
					} else if op.reads(def) {
						add(s, Site{n, op}, TrueDependence, def)
					}
				}
				return n.writer(def) == nil && !(backward && n.Header)
			})
		}
	}
	g.searchMemory(s, func(from, to Site) { add(from, to, MemoryDependence, noReg) })
	return found
}

// searchMemory finds the references that s must keep its order with, within an iteration.
func (g *Graph) searchMemory(s Site, found func(from, to Site)) {
	for _, backward := range []bool{true, false} {
		g.search(s.Node, backward, func(n *Node) bool {
			if !s.Op.IsReference() || backward && s.Node.Header || !backward && n.Header {
				return false
			}
			for _, op := range n.Ops {
				from, to := s, Site{n, op}
				if backward {
					from, to = to, from
				}
				if op.IsReference() && g.MayCollide(from.Op, to.Op) {
					found(from, to)
				}
			}
			return !n.Header
		})
	}
}

// MayCollide reports whether two references of one iteration must stay in order,
// for all that is known without following their addresses.
func (g *Graph) MayCollide(first, second *Op) bool {
	return g.memoryDelay(&reference{op: first, when: first.when}, &reference{op: second, when: second.when}) != unordered
}

// MayEverCollide is like [Graph.MayCollide], for any iterations.
func (g *Graph) MayEverCollide(first, second *Op) bool {
	return g.memoryDelay(&reference{op: first}, &reference{op: second}) != unordered
}

// search visits the nodes before or after start, nearest first, and goes on from
// those for which visit says so. It does not pass a transfer.
func (g *Graph) search(start *Node, backward bool, visit func(*Node) bool) {
	seen := map[*Node]bool{g.start: true}
	for queue := []*Node{start}; len(queue) > 0 && len(seen) < maxSearch; queue = queue[1:] {
		edges := queue[0].Out
		if backward {
			edges = queue[0].In
		}
		for _, e := range edges {
			n := e.To
			if backward {
				n = e.From
			}
			if !seen[n] && e.From.Transfer == nil {
				if seen[n] = true; visit(n) {
					queue = append(queue, n)
				}
			}
		}
	}
}

// A Link is an operation on a chain of dependences, and the earliest cycle in which
// the chain lets it start.
type Link struct {
	Op    *Op
	Cycle int
}

// CriticalChain returns the longest chain of dependences on the likeliest path from
// n to the end of its loop. No renaming shortens it, nor any number of units.
func (g *Graph) CriticalChain(n *Node) (links []Link) {
	t := g.follow(n, func(*Edge, float64) bool { return true })
	if len(t.steps) == 0 {
		return nil
	}
	p := g.readTrace(t, style{rename: true, sink: true})
	p.order()
	var last *task
	cause := map[*task]*task{}
	for _, t := range p.tasks {
		for _, d := range t.succs {
			if at := t.earliest + d.delay; at > d.to.earliest && d.to.index > t.index {
				d.to.earliest, cause[d.to] = at, t
			}
		}
		if last == nil || t.earliest+t.op.Span() >= last.earliest+last.op.Span() {
			last = t
		}
	}
	for ; last != nil; last = cause[last] {
		links = append(links, Link{last.op, last.earliest})
	}
	slices.Reverse(links)
	return links
}
