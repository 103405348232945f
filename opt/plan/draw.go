package plan

import (
	"cmp"
	"iter"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file draws the dependences of a loop for the user. Arithmetic is left out:
// the nodes are memory references and carried variables.

// The most that a reader can take in.
const (
	maxDrawn = 32 // nodes
	maxEdges = 96 // and edges, past which those through memory are left out
)

type drawing struct {
	pdg.LoopGraph
	loop  *pdg.Loop
	index map[*pdg.Value]int
	binds []bool // by edge: whether it would keep iterations in order, if it lay on a cycle
}

// draw returns the graph of l. Of a large one it keeps what takes part in
// dependences between iterations.
func (t *trial) draw(l *pdg.Loop, blocked bool) *pdg.LoopGraph {
	facts := t.about(l)
	d := &drawing{loop: l, index: map[*pdg.Value]int{}}
	variables := slices.DeleteFunc(slices.Clone(facts.cycles), func(c *cycle.Cycle) bool { return c.Kind == cycle.Induction })
	variables = variables[:min(len(variables), maxDrawn/2)]
	for _, c := range variables {
		d.node(c.Carried, cmp.Or(carriedName(c.Carried), "a value"), cmp.Or(c.Next().Pos, l.Item.Pos))
	}
	refs := facts.summary.Refs
	if room := maxDrawn - len(variables); len(refs) > room {
		carries := map[*pdg.Value]bool{}
		for _, dep := range facts.summary.Carried {
			carries[dep.From], carries[dep.To] = true, true
		}
		refs = slices.DeleteFunc(slices.Clone(refs), func(v *pdg.Value) bool { return !carries[v] })
		refs = refs[:min(len(refs), room)]
	}
	for _, ref := range refs {
		verb := "load "
		if isStore(ref) {
			verb = "store "
		}
		d.node(ref, verb+t.deps.ArrayName(ref), ref.Pos)
	}

	for _, c := range variables {
		d.flow(slices.Values([]*pdg.Value{c.Next()}), pdg.GraphEdge{To: d.index[c.Carried], Carried: true, Distance: 1}, c.Kind == cycle.Recurrence || c.Kind == cycle.Previous)
	}
	for _, ref := range refs {
		d.flow(pdg.PredSet{}.Inputs(ref), pdg.GraphEdge{To: d.index[ref]}, true)
	}
	for _, dep := range facts.summary.Carried {
		if d.shows(dep) {
			d.memory(dep, pdg.GraphEdge{Carried: true, Distance: t.dependenceObstacle(l, dep).Distance})
		}
	}
	for _, dep := range t.deps.Graph(facts.summary, facts.cycles, nil).Within {
		d.memory(dep, pdg.GraphEdge{})
	}
	if blocked {
		d.markCycles()
	}
	return &d.LoopGraph
}

func (d *drawing) node(v *pdg.Value, label string, at pdg.Pos) {
	d.index[v], d.Nodes = len(d.Nodes), append(d.Nodes, pdg.GraphNode{Label: label, Pos: at})
}

func (d *drawing) edge(e pdg.GraphEdge, binds bool) {
	d.Edges, d.binds = append(d.Edges, e), append(d.binds, binds)
}

// flow adds an edge like e from each node whose value goes into some inputs.
func (d *drawing) flow(inputs iter.Seq[*pdg.Value], e pdg.GraphEdge, binds bool) {
	seen, preds := map[*pdg.Value]bool{}, pdg.PredSet{}
	for open := slices.Collect(inputs); len(open) > 0; open = open[1:] {
		v := open[0]
		if seen[v] || !d.loop.Defines(v) {
			continue
		}
		seen[v] = true
		if from, drawn := d.index[v]; drawn {
			e.From = from
			d.edge(e, binds)
		} else {
			open = slices.AppendSeq(open, preds.Inputs(v))
		}
	}
}

func (d *drawing) shows(dep depend.Dependence) bool {
	_, from := d.index[dep.From]
	_, to := d.index[dep.To]
	return from && to && len(d.Edges) < maxEdges
}

// memory adds an edge like e for a dependence, unless a value already ties its ends.
func (d *drawing) memory(dep depend.Dependence, e pdg.GraphEdge) {
	e.From, e.To = d.index[dep.From], d.index[dep.To]
	if d.shows(dep) && !slices.Contains(d.Edges, e) {
		e.Memory = true
		d.edge(e, e.From != e.To && e.Distance < minSafeLength)
	}
}

func (d *drawing) markCycles() {
	g := &depend.Graph{Nodes: make([]*pdg.Value, len(d.Nodes)), Preds: make([][]int, len(d.Nodes))}
	for i, e := range d.Edges {
		if d.binds[i] {
			g.Preds[e.To] = append(g.Preds[e.To], e.From)
		}
	}
	for _, component := range g.Components(g.All()) {
		for i, e := range d.Edges {
			if d.binds[i] && slices.Contains(component, e.From) && slices.Contains(component, e.To) {
				d.Edges[i].Blocking = true
			}
		}
	}
}
