package hyperplane

import (
	"math"
	"math/bits"
	"slices"

	"github.com/weft/weft/opt/poly"
	"github.com/weft/weft/opt/poly/schedule"
)

// This file cuts a band into tiles. That pays in two ways: a tile's data stays in the
// cache, and tiles along a wavefront give each processor much work between barriers.

// mayTile reports whether tiles could be of use to a group.
func (s *Search) mayTile(g group, concurrent bool) bool {
	if slices.ContainsFunc(g.path, func(l level) bool { return l.tile > 0 }) || len(g.path) > 1 {
		return false
	}
	return !concurrent && s.machine.Processors > 1 && len(g.path) == 0 || s.overflowsCache(g)
}

// isSkewed reports whether a schedule needs a wavefront, with a barrier after each front.
func (s *Search) isSkewed(p Proposal) bool {
	return slices.ContainsFunc(p.Schedule, func(n *schedule.Node) bool {
		return slices.ContainsFunc(n.Rows, func(r schedule.Row) bool {
			return len(slices.DeleteFunc(slices.Clone(s.Linear(r.Form)), func(c int64) bool { return c == 0 })) > 1
		})
	})
}

func (s *Search) overflowsCache(g group) bool {
	return slices.ContainsFunc(g.statements, func(statement *poly.Statement) bool {
		return s.shapes[statement.Index].bytes > s.machine.Room()
	})
}

// tilings returns the tile loops that could be made of a band.
func (s *Search) tilings(g group, band []row) (tilings [][]level) {
	lanes := max(s.machine.Lanes, minTile)
	sizes := [][]int{{minTile, lanes}}
	if s.overflowsCache(g) {
		side := s.cacheTile(g)
		sizes = [][]int{slices.Repeat([]int{side}, len(band)), {minTile * 2, side}}
	}
	for _, size := range sizes {
		var levels []level
		for i, r := range band[:len(size)] {
			levels = append(levels, level{row: r, tile: size[i], kind: s.kindOf(g, r), members: g.statements})
		}
		if s.machine.Processors > 1 && !slices.ContainsFunc(levels, func(l level) bool { return l.kind == parallel }) {
			tilings = append(tilings, slices.Clone(levels))
			levels[0].wavefront, levels[0].kind, levels[1].kind = true, sequential, parallel
		}
		tilings = append(tilings, levels)
	}
	return tilings
}

// minTile is the least side of a tile that repays its loops.
const minTile = 8

// cacheTile returns the side of square tiles, one of each array of a group, that fit
// the cache together. It is a power of two, and at least a vector.
func (s *Search) cacheTile(g group) int {
	sizes, bytes := map[int]bool{}, 0.0
	for _, statement := range g.statements {
		for _, ref := range statement.References {
			if !sizes[ref.Array] {
				sizes[ref.Array], bytes = true, bytes+float64(ref.Size)
			}
		}
	}
	side := uint(math.Sqrt(s.machine.Room() / bytes))
	return max(1<<bits.Len(side)/2, s.machine.Lanes, minTile)
}

// Tilings returns the ways to put tiles of one size on the outermost chains of
// loops in a schedule, the deepest first. The caller must check that they are legal.
func Tilings(s schedule.Schedule, size int) (tilings []schedule.Schedule) {
	const maxTiled = 4
	for depth := maxTiled; depth > 1; depth-- {
		tiled := s.Clone()
		for i, top := range tiled {
			var chain []*schedule.Node
			for n := top; n.IsLoop() && n.Tile == 0 && !n.Wavefront && len(chain) < depth; n = n.Body[0] {
				if chain = append(chain, n); len(n.Body) > 1 {
					break
				}
			}
			for _, n := range slices.Backward(chain) {
				if len(chain) > 1 {
					tiled[i] = &schedule.Node{Rows: n.Rows, Tile: size, Body: schedule.Schedule{tiled[i]}}
				}
			}
		}
		if tiled.Key() != s.Key() {
			tilings = append(tilings, tiled)
		}
	}
	return slices.CompactFunc(tilings, func(a, b schedule.Schedule) bool { return a.Key() == b.Key() })
}
