package vector

import "github.com/weft/weft/pdg"

// This file makes the strips of a loop about equally long. That matters when they hold
// inner loops: a short last strip goes through those at the pace of their latencies,
// not of its few elements.
//
//	70 trips: 64 + 6               36 + 34

// balancedWidth appends ahead of the loop the iterations in each strip but the last. It
// is a multiple of the grain, so that no pipe idles.
func (t *translator) balancedWidth() *pdg.Value {
	b, full := t.before, t.before.Int(int64(t.width))
	parts := func(n, size *pdg.Value) *pdg.Value {
		return b.Binary(pdg.DivU, b.Binary(pdg.Add, n, b.Binary(pdg.Sub, size, b.Int(1))), size)
	}
	around, several := b.Pred, t.f.If(b.Pred, b.Binary(pdg.Lt, full, t.trips))
	if several.IsFalse() {
		return full
	}
	b.Pred = several // a single strip need not wait for the division
	grain := b.Int(int64(t.grain))
	width := b.Binary(pdg.Min, b.Binary(pdg.Mul, parts(parts(t.trips, parts(t.trips, full)), grain), grain), full)
	b.Pred = around
	return b.Where(several, width, full)
}
