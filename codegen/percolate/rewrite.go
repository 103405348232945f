package percolate

// This file prices a plan and drafts its nodes. A side exit gets the tasks that it
// owes, and then the copies that put values where its target expects them.

import (
	"cmp"
	"slices"

	"github.com/weft/weft/isa"
)

// growthCost is what one more operation must save, in cycles each time a trace runs.
const growthCost = 1.0 / 64

// plan returns the plan for a trace in one style, or nil if there is none. Stages
// are under way when it starts.
func (g *Graph) plan(t trace, s style, stages []Stage) *plan {
	p := g.readTrace(t, s)
	for _, v := range p.entries {
		for _, stage := range stages {
			if stage.Op.def == v.home {
				v.ready = max(v.ready, stage.Op.Row.Latency-stage.Age)
			}
		}
	}
	if s.balance {
		p.reduceHeights()
	}
	if !p.schedule() || !p.assign() {
		return nil
	}
	p.price()
	return p
}

// price finds the expected cycles to leave the trace, and the size of its code.
func (p *plan) price() {
	last := len(p.words) - 1
	p.size.Words = len(p.words)
	for _, word := range p.words {
		p.size.Operations += len(word)
	}
	for _, test := range p.tests {
		e, done := test.exit, test.cycle
		for _, t := range e.owed {
			if done = max(done, test.cycle+1); t.cycle != unscheduled {
				done = max(done, t.cycle)
			}
		}
		copies := p.copiesFor(e, test.cycle)
		if extra := len(e.owed) + copies; extra > 0 {
			p.size = p.size.plus(Size{p.wordsFor(extra), extra})
			done = max(done, test.cycle+p.wordsFor(extra))
		}
		p.cost += float64(test.reach * e.odds * float64(done+1))
	}
	copies := p.copiesFor(&p.end, last)
	p.size = p.size.plus(Size{p.wordsFor(copies), copies})
	p.cost += float64(p.end.odds * float64(last+1+max(p.wordsFor(copies), p.stall())))
}

func (p *plan) copiesFor(e *exit, cycle int) (count int) {
	for _, n := range e.needs {
		if n.value.cycle <= cycle && !n.isHome(cycle) {
			count++
		}
	}
	return count
}

// wordsFor returns the words that so many simple operations take.
func (p *plan) wordsFor(operations int) int {
	width := max(operations, 1)
	for _, pool := range p.t.AddImmediate.Pools {
		width = min(width, p.t.Pools[pool].Count)
	}
	return (operations + width - 1) / width
}

// stall returns the cycles that the next trip of a loop waits for this one.
func (p *plan) stall() (cycles int) {
	if p.laps == 0 {
		return 0
	}
	late := map[reg]int{}
	for _, n := range p.end.needs {
		if n.value.ready > len(p.words) {
			late[n.reg] = n.value.ready - len(p.words)
		}
	}
	for c, word := range p.words {
		for _, t := range word {
			for _, arg := range &t.args {
				if arg != nil && arg.op == nil {
					cycles = max(cycles, late[arg.home]-c)
				}
			}
		}
	}
	for c := len(p.words); c < len(p.use); c++ { // units that are still held
		for pool, held := range p.use[c] {
			if held+p.use[(c-len(p.words))%len(p.use)][pool] > p.t.Pools[pool].Count {
				cycles = max(cycles, c-len(p.words)+1)
			}
		}
	}
	return cycles
}

// A chain is the drafted nodes of a plan, as the edges that lead through them.
type chain []*Edge

func (c chain) head() *Node { return c[0].From }

// draft returns the nodes of the plan, or nil if an exit lacks registers.
func (p *plan) draft() chain {
	last := len(p.words) - 1
	leftOvers, ok := p.settle(&p.end, last)
	if !ok {
		return nil
	}
	nodes := make(chain, len(p.words)+len(leftOvers))
	next := p.end.to
	for i, op := range slices.Backward(leftOvers) {
		next = p.Graph.draft(next, op)
		nodes[last+1+i] = next.Out[0]
	}
	for cycle := last; cycle >= 0; cycle-- {
		if nodes[cycle] = p.draftWord(cycle, next); nodes[cycle] == nil {
			return nil
		}
		next = nodes[cycle].From
	}
	return nodes
}

// draftWord drafts the node of a cycle, and returns its edge to the next.
func (p *plan) draftWord(cycle int, next *Node) *Edge {
	word := p.words[cycle]
	slices.SortStableFunc(word, func(a, b *task) int { return cmp.Compare(a.index, b.index) })
	n, w, onward := &Node{scheduled: true}, leaf(next, 1), 0
	for _, t := range word {
		if t.exit == nil {
			n.Ops = append(n.Ops, p.rewritten(t, t.reg, t.guard != nil && cycle <= t.guard.cycle, func(v *task) reg { return v.reg }))
		}
	}
	for _, t := range slices.Backward(word) {
		if t.exit == nil {
			continue
		}
		ops, ok := p.settle(t.exit, cycle)
		if !ok {
			return nil
		}
		to := t.exit.to
		for _, op := range slices.Backward(ops) {
			to = p.Graph.draft(to, op)
		}
		test := p.rewritten(t, noReg, false, func(v *task) reg { return v.reg })
		for _, e := range w.edges {
			e.Odds *= 1 - t.exit.odds
		}
		if t.exit.holds {
			w = fork(test, w, leaf(to, t.exit.odds))
		} else {
			w, onward = fork(test, leaf(to, t.exit.odds), w), onward+1
		}
	}
	n.setWays(w)
	p.findLive(n)
	return n.Out[onward]
}

// rewritten returns the operation of a task, on the given registers.
func (p *plan) rewritten(t *task, def reg, speculated bool, locate func(*task) reg) *Op {
	return p.revise(t.op, func(op *Op) {
		if op.when = t.when; t.again {
			op.ID = 0
		}
		if speculated {
			op.Row = p.harmlessRow(t.op)
		}
		for i, arg := range &t.args {
			if arg != nil {
				op.Args[i] = p.number(locate(arg))
			}
		}
		if def != noReg {
			op.Args[op.Row.Dest] = p.number(def)
		}
		if op.Row.Immediate != isa.None {
			op.Args[op.Row.Immediate] = t.immediate
		}
	})
}

// A settlement writes the code of an exit.
type settlement struct {
	*plan
	exit  *exit
	cycle int
	at    map[*task]reg // of the owed tasks
	reads map[reg]int   // yet to come; a value that is home is read at the end
	ops   []*Op
}

// settle returns the operations, in order, that an exit after a cycle runs.
func (p *plan) settle(e *exit, cycle int) ([]*Op, bool) {
	if len(e.owed) == 0 && p.copiesFor(e, cycle) == 0 {
		return nil, true
	}
	s := settlement{plan: p, exit: e, cycle: cycle, at: map[*task]reg{}, reads: map[reg]int{}}
	users, wanted := map[*task]int{}, map[*task]reg{}
	use := func(v *task) {
		if v != nil && v.cycle <= cycle {
			s.reads[v.locate(cycle)]++
		} else if v != nil {
			users[v]++
		}
	}
	var moves []need
	for _, n := range e.needs {
		if n.isHome(cycle) {
			s.reads[n.reg]++
		} else {
			use(n.value)
			moves, wanted[n.value] = append(moves, n), n.reg
		}
	}
	for _, t := range e.owed {
		for _, arg := range &t.args {
			use(arg)
		}
	}
	for _, t := range e.owed {
		if !s.pay(t, wanted[t], users[t]) {
			return nil, false
		}
	}
	ok := s.move(moves)
	return s.ops, ok
}

func (s *settlement) locate(v *task) reg {
	if v.cycle <= s.cycle {
		return v.locate(s.cycle)
	}
	return s.at[v]
}

func (s *settlement) temporary(like reg) reg {
	return s.spare(like, func(r reg) bool { return s.reads[r] == 0 && !s.exit.to.live.has(r) && !s.pinned.has(r) })
}

// pay writes an owed task.
func (s *settlement) pay(t *task, wanted reg, users int) bool {
	for _, arg := range &t.args {
		if arg != nil {
			s.reads[s.locate(arg)]--
		}
	}
	def := wanted
	switch {
	case t.home == noReg:
	case s.pinned.has(t.home):
		if def = t.home; s.reads[def] > 0 {
			return false
		}
	case def == noReg || s.reads[def] > 0:
		if def = s.temporary(t.home); def == noReg {
			return false
		}
	}
	s.ops = append(s.ops, s.rewritten(t, def, false, s.locate))
	s.at[t], s.reads[def] = def, users
	return true
}

// move writes copies that act as if at once.
func (s *settlement) move(needs []need) bool {
	type move struct {
		to, from reg
		near     *Op
	}
	var moves []move
	for _, n := range needs {
		if from := s.locate(n.value); from != n.reg {
			moves = append(moves, move{n.reg, from, s.near(n.value)})
		}
	}
	for len(moves) > 0 {
		count := len(moves)
		moves = slices.DeleteFunc(moves, func(m move) bool {
			if s.reads[m.to] > 0 {
				return false
			}
			s.ops = append(s.ops, s.newCopy(m.to, m.from, m.near))
			s.reads[m.from]--
			return true
		})
		if len(moves) < count {
			continue
		}
		blocked := moves[0].to // the moves that are left form cycles
		temporary := s.temporary(blocked)
		if temporary == noReg {
			return false
		}
		s.ops = append(s.ops, s.newCopy(temporary, blocked, moves[0].near))
		s.reads[temporary], s.reads[blocked] = s.reads[blocked], 0
		for i := range moves {
			if moves[i].from == blocked {
				moves[i].from = temporary
			}
		}
	}
	return true
}

// best returns the cheapest plan for a trace among some styles, with its draft. Its
// size is within a limit. Both are nil if there is none.
func (g *Graph) best(t trace, styles []style, stages []Stage, limit Size) (*plan, chain) {
	var plans []*plan
	start := slices.Clone(g.nextSpare)
	for _, s := range styles {
		copy(g.nextSpare, start)
		if len(plans) > 0 && !plans[0].mayLoseTo(s) {
			continue
		}
		if p := g.plan(t, s, stages); p != nil && p.size.within(limit) {
			plans = append(plans, p)
		}
	}
	slices.SortStableFunc(plans, func(p, q *plan) int { return cmp.Compare(p.merit(), q.merit()) })
	for _, p := range plans {
		if c := p.draft(); c != nil {
			return p, c
		}
	}
	return nil, nil
}

// mayLoseTo reports whether another style has anything to gain on p: by passing
// tests with what they wait for, or by doing without its copies.
func (p *plan) mayLoseTo(s style) bool {
	if s.sink {
		return p.laps > 1 || slices.ContainsFunc(p.tests, func(t *task) bool { return t.heldBack && t.reach*t.exit.odds >= minReach })
	}
	return p.leftOver || p.size.Operations > len(p.tasks) && (len(p.t.Pools) > 0 || p.size.Words > len(p.words))
}

func (p *plan) merit() float64 {
	return p.cost + growthCost*float64(p.size.Operations)/float64(max(p.laps, 1))
}
