package plan

import (
	"math"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file limits the guess at an unknown trip count by what else the nest shows.
//
//	for k = max(1, i-2) .. min(n, i+2)         at most 5
//	for k = 1..n: w[k] = 0                     at most the length of w

// mostTrips returns the likely limit on the trips of l, which may be infinite.
func (t *trial) mostTrips(l *pdg.Loop, count *affine.Count) float64 {
	if most, known := t.limits[l]; known {
		return most
	}
	const maxClamps = 4
	most := math.Inf(1)
	if step, fixed := count.Step.Constant(); fixed && step > 0 {
		most = math.Floor(t.unclamped(count.Span, maxClamps)/float64(step)) + 1
	}
	for v := range l.Values() {
		if !v.Op.IsMemory() || !v.Pred.IsTrue() {
			continue
		}
		most = min(most, t.stepsFor(v, l))
	}
	t.limits[l] = most
	return most
}

// isLimited reports whether that limit is the estimate of the trips of l.
func (t *trial) isLimited(l *pdg.Loop) bool {
	count := t.deps.Affine.Count(l)
	return count != nil && t.trips(l) == t.mostTrips(l, count)
}

// stepsFor returns how far l can move a reference before it leaves its row, or its object.
func (t *trial) stepsFor(ref *pdg.Value, l *pdg.Loop) float64 {
	const shortestRow = 16 // a smaller ratio of strides may be that of windows that overlap
	address, root := t.deps.Affine.Of(ref.Args[0]), t.deps.Affine.Root(ref.Args[0])
	slope, rest, _ := address.Split(l.Item)
	stride, fixed := slope.Constant()
	if stride = max(stride, -stride); !fixed || stride == 0 || root == nil {
		return math.Inf(1)
	}
	bytes := math.Inf(1)
	if from, to := t.bounds(root); to > from {
		bytes = float64(to - from)
	}
	for _, term := range rest {
		if row := max(term.Coef, -term.Coef); len(term.Atoms) == 1 && affine.IsCounter(term.Atoms[0]) && row/stride >= shortestRow {
			bytes = min(bytes, float64(row))
		}
	}
	return math.Ceil(bytes / float64(stride))
}

// unclamped returns the least constant that p becomes if so many of the minima and maxima
// that can only lower it are replaced by their operands.
func (t *trial) unclamped(p affine.Poly, clamps int) float64 {
	if c, fixed := p.Constant(); fixed {
		return float64(c)
	}
	for _, term := range p {
		if len(term.Atoms) != 1 || clamps == 0 {
			continue
		}
		if atom := term.Atoms[0]; atom.Op == pdg.Min && term.Coef > 0 || atom.Op == pdg.Max && term.Coef < 0 {
			with := func(x *pdg.Value) float64 { return t.unclamped(p.Substitute(atom, t.deps.Affine.Of(x)), clamps-1) }
			return min(with(atom.Args[0]), with(atom.Args[1]))
		}
	}
	return math.Inf(1)
}
