package isel

// This file chooses the register class of each scalar.
//
// Values and classes are the vertices of a graph. An edge joins a value to a
// class that a row or the convention demands of it, or to a value that must
// share its class, and weighs what the move would cost otherwise. Edges are
// contracted heaviest first, unless that would unite two classes.

import (
	"cmp"
	"math"
	"slices"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

type affinity struct {
	x, y   int32 // a class is its index, and a value its ID plus the number of classes
	weight float32
}

type classGraph struct {
	*selector
	edges  []affinity
	latest []int32 // for each vertex, one more than the index of the last edge from it
	block  *cfg.Block
}

const noVertex = -1

func (s *selector) assignClasses() {
	g := &classGraph{selector: s, block: s.Blocks[0], edges: make([]affinity, 0, 2*len(s.nodes))}
	g.latest = make([]int32, len(s.t.Classes)+len(s.nodes))
	params, _ := argumentPlaces(s.t, s.f.Params)
	for i, place := range params {
		g.demand(s.f.Params[i], place.class)
	}
	for _, g.block = range s.Blocks {
		for _, step := range g.block.Steps {
			if s.node(step.Item).needed {
				g.step(step)
			}
		}
		if t := s.branches[g.block.ID]; t != nil {
			g.tile(t, nil)
		}
	}
	g.contract()
}

func (g *classGraph) step(step pdg.Step) {
	v := step.Item
	switch {
	case step.From != nil:
		g.join(g.vertex(v), g.vertex(step.From))
	case g.node(v).tile != nil:
		g.tile(g.node(v).tile, v)
	default:
		g.conventional(v, g.demand)
	}
}

// onlyClass returns the class for a type, unless it has the choice of several.
func (s *selector) onlyClass(t pdg.Type) *isa.RegClass {
	switch {
	case t == pdg.Mask:
		return s.t.Masks
	case t.IsVector():
		return s.t.Vectors
	}
	var only *isa.RegClass
	for _, c := range s.t.Scalars {
		if c.Holds(t.Elem()) {
			if only != nil {
				return nil
			}
			only = c
		}
	}
	return only
}

func (g *classGraph) tile(t *tile, result *pdg.Value) {
	// Operands that are alike hang on the first of them that is not a constant.
	var anchors [isa.MaxOperands]int32
	for i := range t.form.Operands {
		v := t.leaves[i]
		if i == t.form.Dest {
			v = result
		}
		anchors[i] = g.vertex(v)
		switch like := t.form.Like[i]; {
		case t.form.Fixed[i] != nil:
			g.demand(v, t.form.Fixed[i])
		case like != isa.None && anchors[like] == noVertex:
			anchors[like] = anchors[i]
		case like != isa.None:
			g.join(anchors[like], anchors[i])
		}
	}
	g.demand(t.length, g.t.Address)
}

func (g *classGraph) vertex(v *pdg.Value) int32 {
	if v == nil || v.Type.IsVector() {
		return noVertex
	}
	if v = cfg.Holder(v); v.ID >= len(g.nodes) || !g.node(v).needed {
		return noVertex
	}
	if only := g.onlyClass(v.Type); only != nil {
		return int32(only.Index)
	}
	return int32(len(g.t.Classes) + v.ID)
}

func (g *classGraph) demand(v *pdg.Value, c *isa.RegClass) {
	x := g.vertex(v)
	if x == noVertex || c == nil {
		return
	}
	// A move of what the loop does not change happens outside it.
	at := g.block
	defer func() { g.block = at }()
	g.block = hoist(v, at)
	g.join(x, int32(c.Index))
}

func (g *classGraph) join(x, y int32) {
	if x == noVertex || y == noVertex || x == y {
		return
	}
	// Most cases of a switch bring a phi the same value, and only the heaviest such edge counts.
	weight := float32(min(g.block.Freq, math.MaxFloat32))
	if last := g.latest[x] - 1; last >= 0 && g.edges[last].y == y {
		g.edges[last].weight = max(g.edges[last].weight, weight)
		return
	}
	g.edges = append(g.edges, affinity{x, y, weight})
	g.latest[x] = int32(len(g.edges))
}

func (g *classGraph) contract() {
	classes := int32(len(g.t.Classes))
	parent := make([]int32, int(classes)+len(g.nodes))
	for i := range parent {
		parent[i] = int32(i)
	}
	find := func(x int32) int32 {
		for parent[x] != x {
			x, parent[x] = parent[x], parent[parent[x]]
		}
		return x
	}
	slices.SortFunc(g.edges, func(e, f affinity) int {
		return cmp.Or(cmp.Compare(f.weight, e.weight), cmp.Compare(e.x, f.x), cmp.Compare(e.y, f.y))
	})
	for _, e := range g.edges {
		if x, y := find(e.x), find(e.y); max(x, y) >= classes {
			parent[max(x, y)] = min(x, y)
		}
	}
	// What is free to go anywhere leaves the address registers to the rest.
	spare := g.t.Address
	for _, c := range g.t.Scalars {
		if c.Holds(isa.I64) {
			spare = c
		}
	}
	for id := range g.nodes {
		n := &g.nodes[id]
		if root := find(classes + int32(id)); n.class == nil && root < classes {
			n.class = g.t.Classes[root]
		} else if n.class == nil {
			n.class = spare
		}
	}
}
