package plan

import (
	"math"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/depend"
)

// This file makes one loop of two parallel ones, when neither alone has iterations
// enough to share out evenly. Each iteration works out its place by a division.
//
//	for i < m                      for k < m*n               streamed
//	  for j < n                      i = k / n, j = k - i*n
//	    work(i, j)                   work(i, j)

// minEvenness is the share of the processors' time below which a loop is worth this.
const minEvenness = 0.85

func (t *trial) canCoalesce(outer *pdg.Loop) bool {
	processors := float64(t.prices.m.Processors)
	if !t.mode.stream || outer.Parent() != t.box || !t.canInterchange(outer) || len(outer.Inner()[0].Inner()) == 0 {
		return false
	}
	trips := t.trips(outer)
	return trips < minEvenness*processors*math.Ceil(trips/processors) &&
		t.about(outer).summary.Independent() && t.about(outer.Inner()[0]).summary.Independent()
}

func (t *trial) coalesce(outer *pdg.Loop) bool {
	inner := outer.Inner()[0]
	refs := t.about(outer).summary.Refs
	ahead := slices.DeleteFunc(slices.Clone(refs), func(ref *pdg.Value) bool { return ref.In != outer })
	// A claim does not cover temporaries, and the loads ahead of inner are repeated.
	if slices.ContainsFunc(refs, func(ref *pdg.Value) bool { return isStore(ref) && t.deps.IsTemporary(ref) }) || t.mayConflict(ahead, refs) ||
		!t.require(depend.Conjoin(t.about(outer).summary.Provided, t.about(inner).summary.Provided...), inner) {
		return false
	}
	b := t.inPlaceOf(outer, inner)
	rows, columns := t.deps.Affine.Count(outer).Trips(b, t.atom), t.deps.Affine.Count(inner).Trips(b, t.atom)
	trips := product(b, rows, columns)
	body, number := openCounted(b, outer)
	body.In.Scopes, body.In.Hints.Concurrent, body.In.Hints.SafeLength = outer.Scopes, true, 0
	if _, known := trips.Int(); !known {
		body.In.Hints.Trips = int(t.trips(outer) * t.trips(inner))
	}
	row := body.Binary(pdg.DivU, number, columns)
	t.restate(inner, body.Binary(pdg.Sub, number, product(body, row, columns)))
	t.restate(outer, row)
	copyNest(body, outer, inner)
	closeCounted(body, number, trips)
	replace(outer, b.Items)
	t.did(outer, pdg.Collapsed, "its iterations and those of the loop at line %d are shared out as one loop", inner.Item.Pos.Line).With = []pdg.Pos{inner.Item.Pos}
	t.changed()
	return true
}
