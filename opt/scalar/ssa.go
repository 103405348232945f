package scalar

import (
	"cmp"
	"slices"

	"github.com/weft/weft/internal/long"
	"github.com/weft/weft/pdg"
)

// This file turns the loads and stores of a cell into values.
//
// Each loop's list becomes a flow graph, and a walk down the dominator trees,
// into inner loops as they come, numbers all points of the function. A definition
// then holds over one interval of numbers, so the one that reaches a point is
// found by binary search. A cell is defined by its stores, by the merges in their
// iterated dominance frontier, and by the start and the end of each loop around
// them. Only the definitions that some load needs become phis, carried values and
// exits, so a cell costs nothing in code that does not mention it.

// A cell is a variable in memory that only refs, all of its type, can touch.
type cell struct {
	t       pdg.Type
	name    string
	initial *pdg.Value
	refs    []*pdg.Value
}

// A node is a block of a flow graph, placed in the dominator tree.
type node struct {
	*pdg.Block
	graph    *graph
	preds    []*node
	idom     *node
	children []*node
	frontier []*node
	// The block's own points run from start to end, and those it dominates to limit.
	start, end, limit int
	// The last cell that was found to be defined in the block, and merged at it.
	defines, merges *cell
	phis            []*pdg.Value
}

// A graph is the flow of one loop.
type graph struct {
	loop  *pdg.Loop
	nodes []*node // the last is a sink that follows the blocks that leave the loop
	latch *node
	home  *node // the block of the loop's item
	// carries is the last cell that was found to change in the loop.
	carries *cell
}

func (g *graph) entry() *node { return g.nodes[0] }
func (g *graph) sink() *node  { return g.nodes[len(g.nodes)-1] }

// A point is the place of an item.
type point struct {
	node   *node
	number int
}

// A definition gives a cell its value over the points from start to limit.
type definition struct {
	op           pdg.Op // Store, Phi, Carried or Exit
	start, limit int
	node         *node
	value        *pdg.Value // nil until it is needed
}

type ssaBuilder struct {
	f      *pdg.Func
	graphs []*graph
	points []point // by value ID
	clock  int

	cell     *cell
	reaching []span        // in order of start
	unclosed []*definition // carried values that lack their next value
}

// A span says which definition reaches the points from start to the next span.
type span struct {
	start int
	def   *definition
}

// promoteCells replaces all references to cells.
func promoteCells(f *pdg.Func, cells []*cell) {
	if len(cells) == 0 {
		return
	}
	b := &ssaBuilder{f: f, points: make([]point, f.NumValues())}
	b.number(b.newGraph(f.Body, nil).entry())
	for _, c := range cells {
		b.promote(c)
	}
	for _, g := range b.graphs {
		g.insertPhis()
	}
	f.RemoveCopies()
}

func (b *ssaBuilder) newGraph(l *pdg.Loop, home *node) *graph {
	flow := l.Flow(b.f)
	g := &graph{loop: l, home: home}
	sink := &pdg.Block{Pred: b.f.False, Preds: flow.Leave, Start: len(l.Items)}
	for _, block := range flow.Leave {
		sink.Pred = sink.Pred.Common(block.Pred)
	}
	blocks := append(flow.Blocks, sink)
	sink.ID = len(blocks) - 1
	nodes := make([]node, len(blocks))
	for i, block := range blocks {
		n := &nodes[i]
		n.Block, n.graph = block, g
		for _, pred := range block.Preds {
			n.preds = append(n.preds, &nodes[pred.ID])
		}
		n.findDominator()
		g.nodes = append(g.nodes, n)
	}
	if flow.Latch != nil {
		g.latch = g.nodes[flow.Latch.ID]
	}
	b.graphs = append(b.graphs, g)
	return g
}

// findDominator climbs from the predecessors of n until their paths meet. The
// blocks that it passes are those whose frontier n is in.
func (n *node) findDominator() {
	if len(n.preds) == 0 {
		return
	}
	passed := func(m *node) bool { return len(m.frontier) > 0 && m.frontier[len(m.frontier)-1] == n }
	top := n.preds[0]
	for _, m := range n.preds[1:] {
		for m != top && !passed(m) {
			if m.ID < top.ID {
				m, top = top, m
			}
			m.frontier = append(m.frontier, n)
			m = m.idom
		}
	}
	n.idom, top.children = top, append(top.children, n)
}

func (b *ssaBuilder) tick() int {
	b.clock++
	return b.clock
}

func (b *ssaBuilder) number(n *node) {
	n.start = b.tick()
	for _, step := range n.Steps {
		v := step.Item
		if v.Op == pdg.Phi {
			continue
		}
		b.points[v.ID] = point{n, b.tick()}
		if v.Op == pdg.Repeat {
			b.number(b.newGraph(v.Loop, n).entry())
			b.tick() // where its exits are defined
		}
	}
	n.end = b.tick()
	for _, child := range n.children {
		b.number(child)
	}
	n.limit = b.tick()
}

func (b *ssaBuilder) promote(c *cell) {
	b.cell = c
	b.index(b.definitions())
	for _, ref := range c.refs {
		if ref.Op.IsLoad() {
			ref.ReplaceWith(b.valueAt(b.points[ref.ID].number))
		}
	}
	for len(b.unclosed) > 0 {
		def := b.unclosed[len(b.unclosed)-1]
		b.unclosed = b.unclosed[:len(b.unclosed)-1]
		def.value.Args[1] = b.valueAt(def.node.graph.latch.end)
	}
	for _, ref := range c.refs {
		if ref.Op.IsStore() {
			b.f.Retire(ref)
		}
	}
}

// definitions lists every place where the cell may get a new value.
func (b *ssaBuilder) definitions() []definition {
	var defs []definition
	var work []*node
	define := func(def definition, in *node) {
		def.limit = in.limit
		defs = long.Append(defs, def)
		if in.defines != b.cell {
			in.defines, work = b.cell, append(work, in)
		}
	}
	for _, ref := range b.cell.refs {
		if at := b.points[ref.ID]; ref.Op.IsStore() && at.node != nil {
			define(definition{op: pdg.Store, start: at.number, value: ref.Stored()}, at.node)
		}
	}
	for len(work) > 0 {
		n := work[len(work)-1]
		work = work[:len(work)-1]
		for _, merge := range n.frontier {
			if merge.merges != b.cell {
				merge.merges = b.cell
				define(definition{op: pdg.Phi, start: merge.start, node: merge}, merge)
			}
		}
		if g := n.graph; g.home != nil && g.carries != b.cell {
			g.carries = b.cell
			define(definition{op: pdg.Exit, start: g.entry().limit + 1, node: g.sink()}, g.home)
			if g.latch != nil {
				define(definition{op: pdg.Carried, start: g.entry().start, node: g.entry()}, g.entry())
			}
		}
	}
	return defs
}

// index flattens the nested intervals of defs into spans.
func (b *ssaBuilder) index(defs []definition) {
	slices.SortFunc(defs, func(d, e definition) int { return cmp.Compare(d.start, e.start) })
	open := []*definition{{limit: b.clock + 1, value: b.cell.initial}}
	b.reaching = append(b.reaching[:0], span{0, open[0]})
	closeBefore := func(number int) {
		for top := open[len(open)-1]; top.limit < number; top = open[len(open)-1] {
			open = open[:len(open)-1]
			b.reaching = long.Append(b.reaching, span{top.limit + 1, open[len(open)-1]})
		}
	}
	for i := range defs {
		def := &defs[i]
		closeBefore(def.start)
		open, b.reaching = append(open, def), long.Append(b.reaching, span{def.start, def})
	}
	closeBefore(b.clock + 1)
}

// valueAt returns the contents of the cell at a point.
func (b *ssaBuilder) valueAt(number int) *pdg.Value {
	i, _ := slices.BinarySearchFunc(b.reaching, number+1, func(s span, n int) int { return cmp.Compare(s.start, n) })
	def := b.reaching[i-1].def
	if def.value == nil {
		def.value = b.materialize(def)
	}
	return def.value.Source()
}

func (b *ssaBuilder) materialize(def *definition) *pdg.Value {
	n := def.node
	l := n.graph.loop
	var v *pdg.Value
	switch def.op {
	case pdg.Carried:
		v = b.f.NewCarried(l, b.valueAt(b.points[l.Item.ID].number))
		b.unclosed = append(b.unclosed, def)
	case pdg.Exit:
		if len(n.preds) == 0 {
			return b.f.Undef(b.cell.t)
		}
		v = b.f.NewExit(l, b.valueAt(n.end))
	default:
		args, gates := make([]*pdg.Value, len(n.preds)), make([]*pdg.Pred, len(n.preds))
		for i, pred := range n.preds {
			args[i], gates[i] = b.valueAt(pred.end), pred.Pred
		}
		if !slices.ContainsFunc(args, func(arg *pdg.Value) bool { return arg != args[0] }) {
			return args[0]
		}
		v = b.f.NewValue(pdg.Phi, b.cell.t, args...)
		v.Gates, v.Pred, v.In = gates, n.Pred, l
		v.Pos = l.Items[min(n.Start, len(l.Items)-1)].Pos
		n.phis = append(n.phis, v)
	}
	v.Name = b.cell.name
	return v
}

func (g *graph) insertPhis() {
	var items []*pdg.Value
	done := 0
	for _, n := range g.nodes {
		if n.phis != nil {
			items = append(append(items, g.loop.Items[done:n.Start]...), n.phis...)
			done = n.Start
		}
	}
	if items != nil {
		g.loop.Items = append(items, g.loop.Items[done:]...)
	}
}
