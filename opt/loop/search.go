package loop

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// maxSearchSize bounds the loops that are examined, since each comparison is traced back.
const maxSearchSize = 64

// BranchSearches turns the selects of a search for an extremum back into a branch,
// and marks it as rare: the best of n values in random order changes about ln n
// times. A machine that speculates past branches then compares many values at once,
// where each select would wait for the one before.
//
//	c = lt x[k], x[m]              c = lt x[k], x[m]   [seldom]
//	m1 = select c, k, m     =>     m1 = phi c: k, !c: m
func BranchSearches(f *pdg.Func) {
	for l := range f.Body.Nest() {
		if l.Item == nil || len(l.Items) > maxSearchSize || len(l.Inner()) > 0 {
			continue
		}
		for _, v := range l.Items {
			if s := findSearch(l, v); s != nil && f.AllowAt(l.Item, "branch a search") {
				s.branch(f)
				break
			}
		}
	}
}

// A search is a comparison, and the carried values that change on one of its outcomes.
type search struct {
	loop    *pdg.Loop
	test    *pdg.Value
	when    bool
	updates []update
}

// An update is the next value of a carried one, and what it is when that changes.
type update struct{ carried, next, changed *pdg.Value }

func findSearch(l *pdg.Loop, test *pdg.Value) *search {
	if !test.Op.IsComparison() || test.Op == pdg.Eq || test.Op == pdg.Ne || test.Has(pdg.Laned) {
		return nil
	}
	for _, when := range []bool{true, false} {
		s := &search{loop: l, test: test, when: when}
		for _, carried := range l.Carried {
			next := carried.Args[1]
			if changed, kept := s.arms(next); kept == carried && next.In == l && next.Pred == test.Pred {
				s.updates = append(s.updates, update{carried, next, changed})
			}
		}
		if s.isForExtremum() && s.canMerge() {
			return s
		}
	}
	return nil
}

// arms returns what v is on the outcome of the search and on the other, if the test chooses that.
func (s *search) arms(v *pdg.Value) (changed, kept *pdg.Value) {
	low, high := s.test.Args[0], s.test.Args[1]
	switch {
	case v.Op == pdg.Select && v.Args[0] == s.test:
		changed, kept = v.Args[1], v.Args[2]
	case v.Op == pdg.Min && s.test.Op != pdg.LtU && s.test.Op != pdg.LeU:
		changed, kept = low, high
	case v.Op == pdg.Max && s.test.Op != pdg.LtU && s.test.Op != pdg.LeU:
		changed, kept = high, low
	default:
		return nil, nil
	}
	if v.Op != pdg.Select {
		exact := v.Args[0] == changed && v.Args[1] == kept && s.test.Op == pdg.Lt // also for NaNs and zeros
		if !exact && (v.Type.IsFloat() || !slices.Contains(v.Args, low) || !slices.Contains(v.Args, high)) {
			return nil, nil
		}
	}
	if !s.when {
		return kept, changed
	}
	return changed, kept
}

// isForExtremum reports whether just one side of the test comes from the values that
// change, and their new values do not.
func (s *search) isForExtremum() bool {
	fromBest := map[*pdg.Value]bool{}
	for _, u := range s.updates {
		fromBest[u.carried] = true
	}
	for _, v := range s.loop.Items {
		fromBest[v] = slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return fromBest[arg] })
	}
	return fromBest[s.test.Args[0]] != fromBest[s.test.Args[1]] &&
		!slices.ContainsFunc(s.updates, func(u update) bool { return fromBest[u.changed] })
}

// span returns the items from the first update through the last.
func (s *search) span() (first, end int) {
	first = len(s.loop.Items)
	for i, v := range s.loop.Items {
		if s.isUpdate(v) {
			first, end = min(first, i), i+1
		}
	}
	return first, end
}

func (s *search) isUpdate(v *pdg.Value) bool {
	return slices.ContainsFunc(s.updates, func(u update) bool { return u.next == v })
}

// canMerge reports whether the updates can all take the place of the last.
func (s *search) canMerge() bool {
	first, end := s.span()
	return slices.Index(s.loop.Items, s.test) < end &&
		!slices.ContainsFunc(s.loop.Items[first:end], func(v *pdg.Value) bool {
			return v.Pred != s.test.Pred || slices.ContainsFunc(v.Args, s.isUpdate)
		})
}

func (s *search) branch(f *pdg.Func) {
	changing, keeping := f.If(s.test.Pred, s.test), f.Unless(s.test.Pred, s.test)
	rarity := pdg.Seldom
	if !s.when {
		changing, keeping, rarity = keeping, changing, pdg.Mostly
	}
	s.test.Flags |= rarity
	first, end := s.span()
	others := slices.DeleteFunc(s.loop.Items[first:end], s.isUpdate)
	for i, u := range s.updates {
		v := u.next
		v.Op, v.Flags, v.Gates, v.Args = pdg.Phi, 0, []*pdg.Pred{changing, keeping}, []*pdg.Value{u.changed, u.carried}
		s.loop.Items[first+len(others)+i] = v
	}
}
