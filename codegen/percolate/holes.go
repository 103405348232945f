package percolate

// A plan serves one path. The operations of the paths that branch from it then
// percolate, by the core transformations, into the units that it left idle.

import "slices"

const (
	maxHoistedWords = 12 // at the start of a trace, whose operations may leave it
	maxHoist        = 12 // nodes by which one operation goes up
)

// fillHoles hoists from the traces that start at the given nodes, and compacts
// what is left of each.
func (g *Graph) fillHoles(heads []*Node) {
	for _, head := range heads {
		if head.isRemoved() || head.Freq < minHotFreq || !canRise(head) {
			continue
		}
		above := head.In[0]
		t := g.unjoined(head)
		moved := false
		for _, s := range t.steps[:min(len(t.steps), maxHoistedWords)] {
			for _, op := range s.From.Ops {
				moved = g.hoist(op, s.From) || moved
			}
		}
		if moved {
			g.recompact(g.unjoined(head)) // the moves may have changed what a trace can follow
		}
		g.joinJumps(above)
	}
}

func (g *Graph) unjoined(head *Node) trace {
	return g.follow(head, func(e *Edge, _ float64) bool { return len(e.To.In) == 1 })
}

// canRise reports whether operations can leave n upward without its being copied.
func canRise(n *Node) bool {
	return len(n.In) == 1 && !n.Header && n.In[0].From.ID > 0 && n.In[0].From.Transfer == nil
}

func (g *Graph) hoist(op *Op, n *Node) (moved bool) {
	for i := 0; i < maxHoist && canRise(n); i++ {
		m := n.In[0].From
		risen, err := g.unifyOrMove(op, n, m)
		if err != nil {
			break
		}
		op, n, moved = risen, m, true
	}
	return moved
}

// recompact plans a trace again, and keeps the plan if it is shorter.
func (g *Graph) recompact(t trace) {
	if len(t.steps) == 0 {
		return
	}
	head, cycles, reach := t.steps[0].From, 0.0, 1.0
	for _, s := range t.steps {
		cycles, reach = cycles+reach, reach*s.Odds
	}
	freed, _ := t.freed()
	if p, c := g.best(t, pathStyles[:1], g.Stages(head), g.room().plus(freed)); p != nil && p.cost < cycles {
		c.spread(t.drain())
		g.supplant(head, c.head())
	}
}

// joinJumps takes into the source of e the tests that are alone in the node after it.
func (g *Graph) joinJumps(e *Edge) {
	m := e.From
	for again := true; again && !m.isRemoved(); {
		g.deleteAfter(m)
		again = slices.ContainsFunc(m.Out, func(e *Edge) bool {
			if n := e.To; canRise(n) && len(n.Ops) == 0 && n.Tests != nil {
				_, err := g.MoveJump(n.Tests.Test, n, m)
				return err == nil
			}
			return false
		})
	}
}
