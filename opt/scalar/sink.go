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

func (s *sinker) list(l *pdg.Loop) {
	o := newOutline(l)
	for test := range o.starts {
		s.use(test.cond, l, test.parent)
	}
	for _, v := range l.Carried {
		s.use(v.Args[0], l.Parent(), l.Item.Pred)
		s.use(v.Args[1], l, s.f.True)
	}
	for _, v := range l.Exits {
		s.use(v.Args[0], l, s.f.True)
	}
	var moves []move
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
		p, at := s.destination(v, o, i, limit)
		if p != nil && s.f.AllowAt(v, "sink") {
			v.Pred, moves = p, append(moves, move{v, at})
		}
		for j, arg := range v.Args {
			if v.Op == pdg.Phi {
				s.use(arg, l, v.Gates[j])
			} else {
				s.use(arg, l, v.Pred)
			}
		}
	}
	slices.Reverse(moves)
	applyMoves(l, moves)
}

// destination returns the best predicate for v, the item at index i, that starts
// no later than limit, and the index of that start; or nil.
func (s *sinker) destination(v *pdg.Value, o *outline, i, limit int) (*pdg.Pred, int) {
	p, l := s.needed[v.ID], v.In
	if p == nil || limit == i || !p.Under(v.Pred) {
		return nil, 0
	}
	for tries := 0; p != v.Pred && tries < maxCandidates; p, tries = p.Parent, tries+1 {
		at := o.first.Get(p)
		hasBlock := at < len(l.Items) && l.Items[at].Pred.Under(p)
		if !hasBlock && p.Cond != nil && l.Item != nil && p.Excludes(l.Continue) {
			at, hasBlock = o.starts[forkOf(p)], true // a way out of the loop is worth a new one
		}
		if hasBlock && i < at && at <= limit {
			return p, at
		}
	}
	return nil, 0
}
