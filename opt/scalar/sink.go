package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// Sink moves arithmetic and loads under the strongest predicate that all their
// uses share, so that other paths skip them. It goes backward, so whole
// expressions move. An item lands just before the first one under that predicate,
// which costs no extra test.
//
//	x = mul a, b                      c = lt i, n
//	c = lt i, n               =>      x = mul a, b    if c
//	store p, x      if c              store p, x      if c
func Sink(f *pdg.Func) {
	s := &sinker{f: f, needed: make([]*pdg.Pred, f.NumValues())}
	s.list(f.Body)
}

type sinker struct {
	f      *pdg.Func
	needed []*pdg.Pred // by value ID: what holds at all the uses seen so far
}

// use notes that v is needed where p holds in l.
func (s *sinker) use(v *pdg.Value, l *pdg.Loop, p *pdg.Pred) {
	if v.In == nil {
		return
	}
	for ; l != v.In; l = l.Parent() {
		p = l.Item.Pred
	}
	if earlier := s.needed[v.ID]; earlier != nil {
		p = p.Common(earlier)
	}
	s.needed[v.ID] = p
}

// firstMentions returns, for each predicate of l, the index of the first item that
// lies under it, or -1 if a join or a phi mentions it before that. It notes the
// uses of conditions.
func (s *sinker) firstMentions(l *pdg.Loop) map[*pdg.Pred]int {
	first := map[*pdg.Pred]int{}
	var mention func(*pdg.Pred, int)
	mention = func(p *pdg.Pred, index int) {
		for ; p != nil; p = p.Parent {
			if _, seen := first[p]; seen {
				return
			}
			if first[p] = index; p.Cond != nil {
				s.use(p.Cond, l, p.Parent)
			}
			for _, term := range p.Terms {
				mention(term, -1)
			}
		}
	}
	for i, v := range l.Items {
		for _, gate := range v.Gates {
			mention(gate, -1)
		}
		mention(v.Pred, i)
	}
	mention(l.Continue, -1)
	return first
}

func (s *sinker) list(l *pdg.Loop) {
	first := s.firstMentions(l)
	for _, v := range l.Carried {
		s.use(v.Args[0], l.Parent(), l.Item.Pred)
		s.use(v.Args[1], l, s.f.True)
	}
	for _, v := range l.Exits {
		s.use(v.Args[0], l, s.f.True)
	}
	arrivals := map[int][]*pdg.Value{} // by the index that they go before, last first
	lastIndex := len(l.Items) - 1
	nextEffect := lastIndex
	for i, v := range slices.Backward(l.Items) {
		limit := i
		switch {
		case v.Op == pdg.Repeat:
			s.list(v.Loop)
			nextEffect = i
		case hasEffect(v) || v.Op == pdg.Call:
			nextEffect = i
		case v.Op.IsLoad():
			limit = nextEffect
		case v.Op.IsPure() && v.Op != pdg.Phi && v.Op != pdg.Result:
			limit = lastIndex
		}
		if at := s.destination(v, first, i, limit); at != i {
			arrivals[at], l.Items[i] = append(arrivals[at], v), nil
		}
		for j, arg := range v.Args {
			if v.Op == pdg.Phi {
				s.use(arg, l, v.Gates[j])
			} else {
				s.use(arg, l, v.Pred)
			}
		}
	}
	if len(arrivals) > 0 {
		items := make([]*pdg.Value, 0, len(l.Items))
		for i, v := range l.Items {
			slices.Reverse(arrivals[i])
			// One may be a condition of the predicate of another.
			slices.SortStableFunc(arrivals[i], func(x, y *pdg.Value) int { return x.Pred.Depth() - y.Pred.Depth() })
			if items = append(items, arrivals[i]...); v != nil {
				items = append(items, v)
			}
		}
		l.Items = items
	}
}

// destination gives v, the item at index i, the best predicate that starts no
// later than limit, and returns the index of that start.
func (s *sinker) destination(v *pdg.Value, first map[*pdg.Pred]int, i, limit int) int {
	p := s.needed[v.ID]
	if p == nil || limit == i || !p.Under(v.Pred) {
		return i
	}
	for tries := 0; p != v.Pred && tries < maxCandidates; p, tries = p.Parent, tries+1 {
		if at := first[p]; i < at && at <= limit && s.f.Allow("sink") {
			v.Pred = p
			return at
		}
	}
	return i
}
