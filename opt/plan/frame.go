package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file foresees the regions that package stream will expand. In a serial loop that
// holds only parallel work, the processors start once, and a streamed loop costs just a
// barrier more than the sync that it would need anyway. So much shorter loops repay it.
//
//	for t                          one region
//	  for i < 120: b[i] = f(a)       stream, barrier
//	  for i < 120: a[i] = f(b)       stream, barrier

// noteFrame records the trips of the outermost loop, if a region could span it.
func (t *trial) noteFrame() {
	l := t.box.Inner()[0]
	if !t.mode.stream || t.mode.pricing || t.prices.hasClusters() || !slices.ContainsFunc(l.Inner(), t.isBounded) ||
		len(t.about(l).summary.Carried) == 0 {
		return
	}
	for v := range l.Values() {
		if v.Op == pdg.Call && !depend.IsPureCall(v) {
			return
		}
	}
	for _, inner := range l.Inner() {
		if t.streamObstacle(inner) != nil || !t.fixedIn(inner, l) {
			return
		}
	}
	t.frames[l], t.frames[t.original] = t.trips(l), t.trips(l)
}

// regionTime returns what it costs to start and end the processors for l.
func (t *trial) regionTime(l *pdg.Loop) float64 {
	p, frame := t.prices, t.box.Parent()
	changes := func(c depend.Condition) bool {
		return slices.ContainsFunc(c, func(term affine.Poly) bool { return term.VariesIn(frame) })
	}
	// A test that must be made in each iteration keeps the region from spanning them. A test
	// of size would let in vectors so short that dividing them gains nothing.
	if t.frames[frame] == 0 || l.Parent() != t.box || !t.isBounded(l) ||
		slices.ContainsFunc(slices.Concat(t.tests, t.about(l).summary.Provided), changes) {
		return p.region
	}
	return min(p.region, p.region/t.frames[frame]+float64(p.m.Levels[0].Barrier+p.m.Memory.SharedCache.Latency))
}
