package percolate

// Compact-blocks and compact-path choose traces, and replace each with its plan.
// Where another path joins a trace, it keeps the old nodes from there on.

import "slices"

const (
	// maxTrace bounds the operations of a trace on a machine with limited units,
	// and maxWideTrace on one without. The time to plan a trace is up to their square.
	maxTrace, maxWideTrace = 384, 1536

	minReach    = 1.0 / 16 // the least odds of getting to its end with which a trace goes on
	minHotFreq  = 1.0 / 16 // the least runs for each call of code that may grow
	minJoinPart = 1.0 / 5  // the least share of the runs of a join for which it is copied

	// Copying joins may use as many operations as have been compacted so far, and
	// firstCredit besides. That bounds growth evenly along a function.
	firstCredit = 96
)

// The styles that are tried on a block, on a path, and on code that may not grow.
var (
	blockStyles = []style{{rename: true, withinEnd: true}, {withinEnd: true}}
	pathStyles  = []style{{rename: true, balance: true}, {rename: true, balance: true, sink: true}, {}}
	coldStyles  = []style{{}}
)

func (g *Graph) maxTrace() int {
	if len(g.t.Pools) == 0 {
		return maxWideTrace
	}
	return maxTrace
}

// follow returns the trace that leaves n by the likeliest edges, for as long as
// goOn accepts the edge just taken.
func (g *Graph) follow(n *Node, goOn func(e *Edge, reach float64) bool) (t trace) {
	for size, reach := 0, 1.0; n.Transfer == nil; {
		e := n.likeliestExit()
		if !canFollow(e) {
			break
		}
		t.steps, size, reach = append(t.steps, step{Edge: e}), size+n.size().Operations, reach*e.Odds
		if n = e.To; n.Header || size >= g.maxTrace() || !goOn(e, reach) {
			break
		}
	}
	return t
}

// compact replaces a trace with its best plan, and returns the new nodes, or nil
// if there is no plan.
func (g *Graph) compact(t trace, styles []style) chain {
	if len(t.steps) == 0 {
		return nil
	}
	head := t.steps[0].From
	var stages []Stage
	if !head.Header {
		stages = slices.Clone(g.underWay([]*Edge{head.busiestEntry()}))
	}
	freed, all := t.freed()
	_, c := g.best(t, styles, stages, g.room().plus(freed))
	if c == nil && all { // waiting for results is no growth
		_, c = g.best(t, []style{{withinEnd: styles[0].withinEnd}}, stages, g.limit.plus(g.size))
	}
	if c != nil {
		c.spread(t.drain())
		g.supplant(head, c.head())
	}
	return c
}

// freed returns the size of the nodes of t that no other path joins, and whether
// those are all.
func (t trace) freed() (size Size, all bool) {
	for i, s := range t.steps {
		if i > 0 && len(s.From.In) > 1 {
			return size, false
		}
		size = size.plus(s.From.size())
	}
	return size, true
}

// drain takes the runs of the first node of t from all its nodes, and returns them.
func (t trace) drain() float64 {
	runs := t.steps[0].From.Freq
	flow := runs
	for _, s := range t.steps {
		s.From.Freq, flow = max(s.From.Freq-flow, 0), flow*s.Odds
	}
	return runs
}

// spread gives frequencies to the drafts of c, and to those on its exits.
func (c chain) spread(runs float64) {
	for _, onward := range c {
		onward.From.Freq = runs
		for _, e := range onward.From.Out {
			for n := e.To; e != onward && n.ID == 0 && n.Freq == 0; n = n.Out[0].To {
				n.Freq = e.Flow()
			}
		}
		runs *= onward.Odds
	}
}

// CompactBlocks compacts each basic block by itself.
func (g *Graph) CompactBlocks() {
	for _, n := range g.Refresh() {
		if !n.isRemoved() {
			g.compact(g.block(n), blockStyles)
		}
	}
	g.finish()
}

func (g *Graph) block(n *Node) trace {
	return g.follow(n, func(e *Edge, _ float64) bool { return len(e.From.Out) == 1 && len(e.To.In) == 1 })
}

// Balance compacts the block from n on, regrouping its sums and products where the
// language allows that.
func (g *Graph) Balance(n *Node) error {
	return g.compactAsked(g.block(n), n, []style{{rename: true, withinEnd: true, balance: true}})
}

// CompactPath compacts a path, which goes through the given nodes by the shortest
// way. After a single node it takes the likeliest edges, up to the end of the loop
// or a call.
func (g *Graph) CompactPath(nodes ...*Node) error {
	if len(nodes) == 1 {
		return g.compactAsked(g.follow(nodes[0], func(*Edge, float64) bool { return true }), nodes[0], pathStyles)
	}
	g.Nodes()
	var t trace
	for i, to := range nodes[1:] {
		path := pathUp(to, nodes[i])
		if len(path) < 2 {
			return refuse("no path leads from %v to %v", nodes[i], to)
		}
		for j := len(path) - 1; j > 0; j-- {
			t.steps = append(t.steps, step{Edge: path[j].EdgeTo(path[j-1])})
		}
	}
	if last := nodes[len(nodes)-1]; last.Transfer == nil {
		t.steps = append(t.steps, step{Edge: last.likeliestExit()})
	}
	for i, s := range t.steps {
		if err := requireFollowable(s.Edge, i == 0); err != nil {
			return err
		}
	}
	return g.compactAsked(t, nodes[0], pathStyles)
}

func requireFollowable(e *Edge, first bool) error {
	switch n := e.From; {
	case n.Header && !first:
		return refuse("the path enters the loop that starts at %v; unwind the loop or break its cycle", n)
	case n.Transfer != nil:
		return refuse("nothing moves across %s", n.Transfer.Describe())
	case !canFollow(e) && !n.Fixed:
		return refuse("%v has jumps beside the path that read what it writes; lower those operations first", n)
	}
	return requireOpen(e.From)
}

func (g *Graph) compactAsked(t trace, from *Node, styles []style) error {
	if len(t.steps) == 0 {
		return requireFollowable(&Edge{From: from}, true)
	}
	if g.compact(t, styles) == nil {
		if p := g.plan(t, styles[0], nil); p != nil {
			freed, _ := t.freed()
			if err := g.requireRoom(p.size.minus(freed)); err != nil {
				return err
			}
		}
		return refuse("the registers are too few to compact the path from %v", from)
	}
	g.finish()
	return nil
}

// CompactPaths compacts the whole graph along its likeliest paths.
func (g *Graph) CompactPaths() {
	for _, n := range g.Nodes() {
		n.scheduled = false
	}
	g.compactRest()
	g.finish()
}

// compactRest compacts the nodes that no plan has made. It goes from the top, so a
// join comes after the traces that lead to it, and may have been copied into all.
func (g *Graph) compactRest() {
	work := g.Refresh()
	slices.Reverse(work)
	credit := firstCredit
	var heads []*Node
	for len(work) > 0 {
		n := work[len(work)-1]
		if work = work[:len(work)-1]; n.isRemoved() || n.scheduled {
			continue
		}
		known, styles := g.lastNode, coldStyles
		if n.Freq >= minHotFreq {
			styles = pathStyles
		}
		c := g.compact(g.likeliestTrace(n, &credit), styles)
		if c == nil {
			n.scheduled = true
			continue
		}
		heads = append(heads, c.head())
		for _, onward := range c {
			for _, e := range onward.From.Out {
				if e.To.ID > known && !e.To.scheduled {
					work = append(work, e.To)
				}
			}
		}
	}
	g.Pad()
	g.fillHoles(heads)
}

// likeliestTrace grows a trace from n, and pays for the joins that it copies.
func (g *Graph) likeliestTrace(n *Node, credit *int) trace {
	copying := false
	return g.follow(n, func(e *Edge, reach float64) bool {
		next, flow := e.To, n.Freq*reach
		if !copying {
			*credit += e.From.size().Operations
		}
		switch {
		case next.scheduled || next.Transfer != nil:
			return false
		case len(next.In) == 1 && len(e.From.Out) == 1:
			return true
		case reach < minReach:
			return false
		case len(next.In) == 1 && !copying:
			return true
		case flow < minHotFreq || flow < minJoinPart*next.Freq && !copying:
			return false
		}
		size := 0
		for _, s := range g.block(next).steps {
			size += s.From.size().Operations
		}
		if size > *credit || !(Size{2 * size, 2 * size}).within(g.room()) {
			return false
		}
		*credit, copying = *credit-size, true
		return true
	})
}

// finish makes the timing right, and joins each call or return to the word before it.
func (g *Graph) finish() {
	g.Pad()
	g.DeleteEmpty()
	for _, n := range g.Nodes() {
		if n.Transfer == nil {
			continue
		}
		for _, e := range slices.Clone(n.In) {
			if len(n.Out) <= 1 && e.From != g.start && !n.isRemoved() && (len(n.In) == 1 || len(n.Out) == 0) {
				_, _ = g.MoveJump(n.Transfer, n, e.From) // if refused, it keeps its word
			}
		}
	}
}
