package lanes

import "github.com/weft/weft/pdg"

// This file turns gathers and scatters of evenly spaced lanes into strided
// references. It recomputes the first lane and the spacing of the offsets as
// scalars; a vector induction gets a scalar one beside it.
//
//	v = carried iota 1, v+64        i = carried 0, i+64
//	x = gather a, v*24              x = loadstrided a + i*24, 24

// A ramp is the vector whose lane i is first + i*step. Both are I64.
type ramp struct{ first, step *pdg.Value }

// A view is a vector taken as I64 lanes. If they are I32, extend is Convert or ConvertU.
type view struct {
	v      *pdg.Value
	extend pdg.Op
}

// maxRampWork limits the operations that the search for one ramp looks at.
const maxRampWork = 64

type strider struct {
	f          *pdg.Func
	lists      map[*pdg.Loop]*pdg.Builder
	inductions map[view]ramp
	updates    map[*pdg.Loop][]func() // to run at the end of each list
	work       int
}

func findStrides(f *pdg.Func) {
	s := &strider{f: f, lists: map[*pdg.Loop]*pdg.Builder{}, inductions: map[view]ramp{}, updates: map[*pdg.Loop][]func(){}}
	s.list(f.Body)
}

func (s *strider) list(l *pdg.Loop) {
	b := s.f.Builder(l)
	s.lists[l] = b
	for _, v := range l.Items {
		switch b.At(v); v.Op {
		case pdg.Repeat:
			s.list(v.Loop)
		case pdg.Gather:
			s.stride(b, v, pdg.LoadStrided)
		case pdg.Scatter:
			s.stride(b, v, pdg.StoreStrided)
		}
		b.Keep(v)
	}
	for _, update := range s.updates[l] {
		update()
	}
	l.Items = b.Items
	delete(s.lists, l)
}

func (s *strider) stride(b *pdg.Builder, v *pdg.Value, strided pdg.Op) {
	s.work = maxRampWork
	if r, ok := s.ramp(b, view{v: v.Args[1]}); ok {
		add := pdg.Offset
		if v.Args[0].Op == pdg.Const {
			add = pdg.Add
		}
		v.Op, v.Args[0], v.Args[1] = strided, b.Binary(add, v.Args[0], r.first), r.step
	}
}

func (x view) of(v *pdg.Value) view { return view{v, x.extend} }

// exact reports whether the operation commutes with the extension of its lanes.
func (x view) exact() bool {
	return x.extend == 0 || x.extend == pdg.Convert && x.v.Has(pdg.NoSignedWrap) || x.extend == pdg.ConvertU && x.v.Has(pdg.NoUnsignedWrap)
}

func (x view) scalar(b *pdg.Builder) *pdg.Value {
	if x.extend == 0 {
		return x.v
	}
	return b.Op(x.extend, pdg.I64, x.v)
}

func (s *strider) ramp(b *pdg.Builder, x view) (ramp, bool) {
	v := x.v
	switch s.work--; {
	case s.work < 0:
		return ramp{}, false
	case !v.Type.IsVector():
		return ramp{x.scalar(b), b.Int(0)}, true
	}
	switch v.Op {
	case pdg.Splat:
		return s.ramp(b, x.of(v.Args[0]))
	case pdg.Iota:
		return ramp{b.Int(0), x.of(v.Args[0]).scalar(b)}, x.exact()
	case pdg.Convert, pdg.ConvertU:
		if x.extend == 0 && v.Args[0].Type.Scalar() == pdg.I32 {
			return s.ramp(b, view{v.Args[0], v.Op})
		}
	case pdg.Carried:
		return s.induction(x)
	case pdg.Add, pdg.Offset, pdg.Sub, pdg.Mul, pdg.Shl:
		if x.exact() {
			return s.combine(b, x)
		}
	}
	return ramp{}, false
}

func (s *strider) combine(b *pdg.Builder, x view) (ramp, bool) {
	p, ok := s.ramp(b, x.of(x.v.Args[0]))
	if !ok {
		return ramp{}, false
	}
	q, ok := s.ramp(b, x.of(x.v.Args[1]))
	if !ok {
		return ramp{}, false
	}
	switch op := x.v.Op; op {
	case pdg.Mul, pdg.Shl:
		if op == pdg.Mul && p.step.IsInt(0) {
			p, q = q, p
		}
		return ramp{b.Binary(op, p.first, q.first), b.Binary(op, p.step, q.first)}, q.step.IsInt(0)
	case pdg.Sub:
		return ramp{b.Binary(op, p.first, q.first), b.Binary(op, p.step, q.step)}, true
	}
	return ramp{b.Binary(pdg.Add, p.first, q.first), b.Binary(pdg.Add, p.step, q.step)}, true
}

// induction follows a carried vector that starts as a ramp and then only has
// scalars added to it.
func (s *strider) induction(x view) (ramp, bool) {
	if r, ok := s.inductions[x]; ok {
		return r, true
	}
	var increments []view
	for next := x.v.Args[1]; next != x.v; {
		if next.Op != pdg.Add && next.Op != pdg.Offset || !x.of(next).exact() {
			return ramp{}, false
		}
		rest, increment := next.Args[0], next.Args[1]
		if increment.Type.IsVector() {
			rest, increment = increment, rest
		}
		if increment.Type.IsVector() {
			return ramp{}, false
		}
		next, increments = rest, append(increments, x.of(increment))
	}
	l := x.v.In
	r, ok := s.ramp(s.lists[l.Parent()], x.of(x.v.Args[0]))
	if !ok {
		return ramp{}, false
	}
	r.first = s.f.NewCarried(l, r.first)
	s.inductions[x] = r
	s.updates[l] = append(s.updates[l], func() {
		b := s.lists[l].At(x.v.Args[1])
		for _, increment := range increments {
			r.first.Args[1] = b.Binary(pdg.Add, r.first.Args[1], increment.scalar(b))
		}
	})
	return r, true
}
