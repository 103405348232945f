package plan

import (
	"math"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file streams a loop whose iterations all make the same references to an array, each
// a fixed distance further on, where the subscripts are beyond analysis: a transform of
// every row, say. One rehearsal (see rehearse.go) measures the window that they span.
//
//	for i                          for k: low = min(low, &a[turn[k]]); high = max(...)
//	  for k: a[i*n + turn[k]] ...  if high - low <= n elements
//	                                 for i                   streamed

// minWindow is the fewest bytes for which that is tried.
const minWindow = 64

// isWindowed reports whether such a rehearsal can tell that no two iterations of l meet in
// an array, and is likely to. It sets the array's pace.
func (t *trial) isWindowed(l *pdg.Loop, a *privateArray) bool {
	if t.mode.wary || l.Parent() == t.box && !t.canRunTwice(l) ||
		!slices.ContainsFunc(a.refs, func(ref *pdg.Value) bool { return t.isIrregular(l, ref) }) {
		return false
	}
	varies := t.varyingIn(l)
	var pace, first affine.Poly
	for i, ref := range a.refs {
		slope, rest, linear := t.deps.Affine.Of(ref.Args[0]).Split(l.Item)
		if !linear || !runsAlike(ref, l, varies) || rest.Uses(func(atom *pdg.Value) bool { return varies[affine.Origin(atom)] }) {
			return false
		}
		start := slices.DeleteFunc(slices.Clone(rest), func(term affine.Term) bool { return slices.ContainsFunc(term.Atoms, l.Defines) })
		if i == 0 {
			pace, first = slope, start
		}
		if !slope.Equal(pace) || isNeighbour(start.Sub(first), pace) {
			return false
		}
	}
	if bytes, fixed := pace.Constant(); fixed && max(bytes, -bytes) < minWindow || pace.Uses(t.box.Defines) {
		return false
	}
	*a = privateArray{extent: &extent{root: a.root, refs: a.refs}, segmented: true, pace: pace}
	return true
}

// isNeighbour guesses whether an offset leads into the window of another iteration.
func isNeighbour(offset, pace affine.Poly) bool {
	typical := func(p affine.Poly) float64 {
		return math.Abs(p.Estimate(func(*pdg.Value) float64 { return guessedTrips }))
	}
	const nearly = 0.9
	return typical(offset) > nearly*typical(pace)
}

// measureWindow returns a loop, in no list, whose exit is zero if the first iteration of l
// stays within an array's pace.
func (t *trial) measureWindow(l *pdg.Loop, a *privateArray) *pdg.Loop {
	f, access := t.f, &pdg.Access{Elem: isa.I64}
	b := f.Builder(t.box.Parent()).At(t.box.Item).Loop()
	size := b.Int(int64(access.Elem.Size()))
	low, high := t.allocate(b, size), t.allocate(b, size)
	b.Store(access, low, b.Int(math.MaxInt64))
	b.Store(access, high, b.Int(0))
	t.firstIteration(b, l, a.refs, func(at *pdg.Builder, ref *pdg.Value) {
		end := at.Binary(pdg.Add, ref.Args[0], at.Int(int64(ref.Access.Elem.Size())))
		at.Store(access, low, at.Binary(pdg.Min, at.Load(access, low), ref.Args[0]))
		at.Store(access, high, at.Binary(pdg.Max, at.Load(access, high), end))
	})
	width := b.Binary(pdg.Sub, b.Load(access, high), b.Load(access, low))
	pace := b.Op(pdg.Abs, pdg.I64, affine.Expand(b, a.pace, t.atom))
	return closeRehearsal(b, b.Op(pdg.Convert, pdg.I64, b.Binary(pdg.Lt, pace, width)))
}
