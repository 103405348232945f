package loop

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// UnconditionSums makes an integer sum that a loop adds to only sometimes a plain
// one. The select leaves the recurrence, and the terms can then be regrouped:
//
//	t  = add s, x                  d  = select c, x, 0
//	s1 = select c, t, s     =>     s1 = add s, d
func UnconditionSums(f *pdg.Func) {
	for l := range f.Body.Nest() {
		if len(l.Inner()) > 0 || len(l.Items) > maxSearchSize {
			continue
		}
		for _, s := range l.Carried {
			next := s.Args[1]
			if next.Op != pdg.Select || next.In != l || !next.Type.IsInt() || next.Has(pdg.Laned) {
				continue
			}
			for _, arm := range []int{1, 2} {
				if op, term := termOf(next.Args[arm], s); term != nil && next.Args[3-arm] == s && f.AllowAt(l.Item, "uncondition a sum") {
					uncondition(f, next, arm, op, term)
					break
				}
			}
		}
	}
}

// termOf returns what sum adds to s, or takes from it, or nil.
func termOf(sum, s *pdg.Value) (pdg.Op, *pdg.Value) {
	switch {
	case (sum.Op == pdg.Add || sum.Op == pdg.Sub) && sum.Args[0] == s:
		return sum.Op, sum.Args[1]
	case sum.Op == pdg.Add && sum.Args[1] == s:
		return sum.Op, sum.Args[0]
	}
	return sum.Op, nil
}

func uncondition(f *pdg.Func, choice *pdg.Value, arm int, op pdg.Op, term *pdg.Value) {
	l, args := choice.In, []*pdg.Value{choice.Args[0], nil, nil}
	args[arm], args[3-arm] = term, f.Int(choice.Type, 0)
	b := f.Builder(l).At(choice)
	added := b.Op(pdg.Select, choice.Type, args...)
	choice.Op, choice.Args = op, []*pdg.Value{choice.Args[3-arm], added}
	l.Items = slices.Insert(l.Items, slices.Index(l.Items, choice), b.Items...)
}
