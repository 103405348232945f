package scop

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file gives a home to a carried float that has none: a temporary array, with an
// element for each iteration of the loop around. It does so only in an outermost loop that
// carries dependences. A parallel one can have the lanes as it stands, and further in the
// array would tie together the iterations of the loops outside.
//
//	for i                            for i
//	  s = 0                            t[i] = 0
//	  for j < i                        for j < i
//	    s += a[i][j] * x[j]              t[i] += a[i][j] * x[j]
//	  x[i] = x[i] - s                  x[i] = x[i] - t[i]

// maxExpanded bounds the elements of such an array, which is in the function's frame.
const maxExpanded = 1 << 13

// expand stores the result of a carried value in a new array, and returns that store,
// or nil if it is not to have one.
func (s *Scop) expand(carried *pdg.Value) *pdg.Value {
	l, outer := carried.In, carried.In.Parent()
	if outer.Parent() != s.frame || !carried.Type.IsFloat() || !isUpdated(carried) || finalOf(carried) == nil {
		return nil
	}
	elements := s.expandedSize(outer)
	if elements == 0 {
		return nil
	}
	result, after := finalOf(carried), l.Item
	if merge := mergeOf(carried); merge != nil {
		result, after = merge, merge
	}
	f, access := s.host.Analysis().F, &pdg.Access{Elem: carried.Type.Elem()}
	size := int64(access.Elem.Size())
	array := f.NewSlot(pdg.Frame{Size: elements * size, Align: size})
	array.Name = carried.Name

	b := f.Builder(outer).At(after)
	b.Pos = carried.Args[1].Pos
	offset := b.OpWith(pdg.NoSignedWrap, pdg.Mul, pdg.I64, s.host.Atom(outer.Item), b.Int(size))
	store := b.Store(access, b.Binary(pdg.Offset, array, offset), result)
	outer.Items = slices.Insert(outer.Items, position(after)+1, b.Items...)
	s.host.Changed()
	return store
}

// isUpdated reports whether each iteration gives a carried value its next.
func isUpdated(carried *pdg.Value) bool {
	next := carried.Args[1]
	return next.In != carried.In || next.Pred.IsTrue()
}

// expandedSize returns the most iterations that a loop may make, or 0 if its scalars are
// not to be expanded. It may add a test to that end.
func (s *Scop) expandedSize(l *pdg.Loop) int64 {
	count := s.forms().Count(l)
	if count == nil || !count.Exact || !s.isRegular(count.Span) {
		return 0
	}
	if step, steady := count.Step.Constant(); !steady || step < 1 {
		return 0
	}
	s.solver.Spend(queryCost)
	summary := s.host.Analysis().Summarize(l, func(_ depend.Dependence, tests []depend.Condition) ([]depend.Condition, bool) { return tests, true })
	if len(summary.Carried) == 0 {
		return 0
	}
	if trips, known := s.forms().Trips(l); known && trips <= maxExpanded {
		return trips
	} else if known || !s.host.Require([]depend.Condition{{affine.Const(maxExpanded - 1).Sub(count.Span)}}, s.frame) {
		return 0
	}
	return maxExpanded
}
