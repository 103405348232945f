package percolate

// The enabling transformations on loops. Unwinding repeats the body. Cycle breaking
// makes another node the header, and copies what lay before it out of the loop:
//
//	H: a <--+           a
//	B: b    |    =>  B: b <--+
//	   c ---+           c    |
//	                    a ---+

import "slices"

// MaxUnwinding bounds the copies that [Graph.Unwind] makes.
const MaxUnwinding = 64

// body returns the nodes of the loop that h starts, h first, by the latest result
// of [Graph.Nodes]. It returns nil if there is no such loop, if it has a second
// entry, or if accept refuses one of its other nodes.
func (g *Graph) body(h *Node, accept func(*Node) bool) []*Node {
	walk := g.newWalk()
	h.walk = walk
	nodes, closed := []*Node{h}, false
	for i := 0; i < len(nodes); i++ {
		for _, e := range nodes[i].In {
			if i == 0 && !e.retreats() {
				continue
			}
			if closed = true; e.From.walk == walk {
				continue
			}
			if e.From.order < h.order || !accept(e.From) {
				return nil
			}
			e.From.walk, nodes = walk, append(nodes, e.From)
		}
	}
	if !closed {
		return nil
	}
	slices.SortFunc(nodes, func(a, b *Node) int { return a.order - b.order })
	return nodes
}

// LoopAround returns the nodes of the innermost loop that holds n, its header first.
func (g *Graph) LoopAround(n *Node) ([]*Node, error) {
	nodes := g.Nodes()
	for _, h := range slices.Backward(nodes[:n.order]) {
		if !h.Header {
			continue
		}
		if body := g.body(h, func(*Node) bool { return true }); slices.Contains(body, n) {
			return body, nil
		}
	}
	return nil, refuse("%v is in no loop", n)
}

// countedLoop returns the one loop that h heads, or 0, and the iterations of it
// that a trip makes.
func (g *Graph) countedLoop(h *Node) (loop int32, span int) {
	if len(h.heads) != 1 {
		return 0, 1
	}
	loop = h.heads[0]
	return loop, max(g.loops[loop-1].Unrolled, 1) / max(g.f.Loops[loop-1].Unrolled, 1)
}

func (g *Graph) noteUnwinding(h *Node, times int) {
	for _, loop := range h.heads {
		if times > 1 {
			g.loops[loop-1].Unrolled = max(g.loops[loop-1].Unrolled, 1) * times
		}
	}
}

// requireCopies refuses unless so many more copies of some nodes can be made.
func (g *Graph) requireCopies(nodes []*Node, copies int) error {
	var size Size
	for _, n := range nodes {
		if slices.ContainsFunc(n.Out, func(e *Edge) bool { return e.label != 0 }) ||
			slices.ContainsFunc(n.In, func(e *Edge) bool { return e.label != 0 }) {
			return refuse("the loop is entered or steered through a jump table at %v", n)
		}
		size = size.plus(n.size())
	}
	if err := requireOpen(nodes...); err != nil {
		return err
	}
	return g.requireRoom(Size{size.Words * copies, size.Operations * copies})
}

// draftRegion copies nodes, changing their operations. Edges among them stay among
// the copies, but for those to the first, which lead to next.
func draftRegion(nodes []*Node, next *Node, change func(*Op) *Op) []*Node {
	copies, copyOf := make([]*Node, len(nodes)), map[*Node]*Node{}
	for i, n := range nodes {
		c := n.draftCopy()
		c.changeOps(change)
		copies[i], copyOf[n] = c, c
	}
	copyOf[nodes[0]] = next
	for _, c := range copies {
		for _, e := range c.Out {
			if to := copyOf[e.To]; to != nil {
				e.To = to
			}
		}
	}
	copies[0].Header = false
	return copies
}

func (n *Node) changeOps(change func(*Op) *Op) {
	ops := make([]*Op, len(n.Ops))
	for i, op := range n.Ops {
		ops[i] = change(op)
	}
	if n.Ops, n.Tests = ops, n.Tests.mapped(change); n.Transfer != nil {
		n.Transfer = change(n.Transfer)
	}
}

func (n *numbering) shifted(ahead int) func(*Op) *Op {
	return func(op *Op) *Op { return n.revise(op, func(c *Op) { c.when = n.of(op, ahead) }) }
}

// asNew returns op to be given an ID of its own.
func (g *Graph) asNew(op *Op) *Op { return g.revise(op, func(op *Op) { op.ID = 0 }) }

// Unwind makes a trip of the innermost loop around n do so many of those it does now.
// Each keeps its own tests.
func (g *Graph) Unwind(n *Node, times int) error {
	if times < 2 || times > MaxUnwinding {
		return refuse("a loop can be unwound from 2 to %d times", MaxUnwinding)
	}
	body, err := g.LoopAround(n)
	if err != nil {
		return err
	}
	if err := g.requireCopies(body, times-1); err != nil {
		return err
	}
	h := body[0]
	loop, span := g.countedLoop(h)
	iterations := numbering{Graph: g, loop: loop}
	latches := slices.DeleteFunc(slices.Clone(h.In), func(e *Edge) bool { return !e.retreats() })
	next, copies := h, make([][]*Node, times)
	for i := times - 1; i > 0; i-- {
		later := iterations.shifted(i * span)
		copies[i] = draftRegion(body, next, func(op *Op) *Op { return g.asNew(later(op)) })
		next = copies[i][0]
	}
	g.admit(slices.Concat(copies...)...)
	for _, n := range body {
		n.changeOps(iterations.shifted(0))
	}
	for _, e := range latches {
		e.point(next)
	}
	g.noteUnwinding(h, times)
	g.Pad()
	return nil
}

// BreakCycle makes n the header of the innermost loop around it.
func (g *Graph) BreakCycle(n *Node) error {
	body, err := g.LoopAround(n)
	if err != nil {
		return err
	}
	h := body[0]
	if n == h {
		return refuse("the loop already starts at %v", n)
	}
	// The front is what an iteration passes before n.
	front, inFront := []*Node{h}, map[*Node]bool{h: true}
	for _, m := range body[1:] {
		if m != n && slices.ContainsFunc(m.In, func(e *Edge) bool { return inFront[e.From] }) {
			front, inFront[m] = append(front, m), true
		}
	}
	if slices.ContainsFunc(h.In, func(e *Edge) bool { return inFront[e.From] }) || n.Header {
		return refuse("not every trip of the loop at %v passes through %v once", h, n)
	}
	if err := g.requireCopies(front, 1); err != nil {
		return err
	}
	entries := slices.DeleteFunc(slices.Clone(h.In), (*Edge).retreats)
	fixUp := draftRegion(front, h, g.asNew)
	g.admit(fixUp...)
	for _, e := range entries {
		e.point(fixUp[0])
	}
	loop, span := g.countedLoop(h)
	iterations := numbering{Graph: g, loop: loop}
	for _, m := range body {
		if inFront[m] {
			m.changeOps(iterations.shifted(span))
		} else {
			m.changeOps(iterations.shifted(0))
		}
	}
	n.Header, n.heads, h.Header, h.heads = true, h.heads, false, nil
	g.Pad()
	return nil
}

// maxCuts bounds the places at which [Graph.BestBreak] tries to break a cycle.
const maxCuts = 32

// BestBreak returns the node at which breaking the cycle of the innermost loop
// around n leaves the shortest chains of dependences on its likeliest path.
func (g *Graph) BestBreak(n *Node) (*Node, error) {
	body, err := g.LoopAround(n)
	if err != nil {
		return nil, err
	}
	t := g.lap(body)
	if t.laps == 0 {
		return nil, refuse("every path round the loop at %v has a call, an inner loop or a software pipeline", body[0])
	}
	_, span := g.countedLoop(body[0])
	best, least := body[0], 0.0
	for cut := 0; cut < len(t.steps); cut += len(t.steps)/maxCuts + 1 {
		if p := g.plan(t.rotated(cut, span), pathStyles[0], nil); p != nil && (least == 0 || p.cost < least) {
			best, least = t.steps[cut].From, p.cost
		}
	}
	return best, nil
}

// lap returns the likeliest way round a loop among those that meet
// no inner loop, call or software pipeline. It has no laps if there is none.
func (g *Graph) lap(body []*Node) trace {
	h, inside := body[0], g.newWalk()
	for _, n := range body {
		n.walk = inside
	}
	type way struct {
		edge *Edge
		odds float64 // of getting round by it
	}
	best := map[*Node]way{}
	var explore func(n *Node) way
	explore = func(n *Node) way {
		w, known := best[n]
		for _, e := range n.Out {
			if known || e.To.walk != inside || e.To.Header && e.To != h || !canFollow(e) {
				continue
			}
			onward := way{e, 1}
			if e.To != h {
				onward = explore(e.To)
			}
			if onward.edge != nil && (w.edge == nil || e.Odds*onward.odds > w.odds) {
				w = way{e, e.Odds * onward.odds}
			}
		}
		best[n] = w
		return w
	}
	if explore(h).edge == nil {
		return trace{}
	}
	t := trace{laps: 1}
	t.loop, _ = g.countedLoop(h)
	for n := h; n != h || t.steps == nil; n = t.last().To {
		t.steps = append(t.steps, step{Edge: best[n].edge})
	}
	return t
}

// unwound returns the trace that repeats t, in which a lap is span iterations.
func (t trace) unwound(times, span int) trace {
	long := trace{laps: times, loop: t.loop}
	for i := range times {
		for _, s := range t.steps {
			long.steps = append(long.steps, step{s.Edge, i * span, i > 0})
		}
	}
	return long
}

// rotated returns the trace that starts cut steps into t, which is span iterations.
func (t trace) rotated(cut, span int) trace {
	turned := trace{steps: slices.Clone(t.steps[cut:]), laps: t.laps, loop: t.loop}
	for _, s := range t.steps[:cut] {
		turned.steps = append(turned.steps, step{s.Edge, span, true})
	}
	return turned
}
