package lanes

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// This file turns masks of the first lanes into vector lengths. References and
// selects under such a mask take its length; then, from the last item to the
// first, so does each operation whose users all have that length.
//
//	m = maskfill n                  l = striplength n
//	x = load a      on m, 64        x = load a      on true, l
//	y = add s, x    on true, 64     y = add s, x    on true, l
//	t = select m, y, s              t = blend s, y  on true, l

type shortener struct {
	f        *pdg.Func
	longest  int
	prefixes map[*pdg.Value]pdg.Lanes // masks that are false from some lane on
	lengths  map[*pdg.Value]length
	clamps   map[clamp]*pdg.Value
	// demand is a length that serves all users of a vector, or nil if none is known.
	demand map[*pdg.Value]*pdg.Value
}

// A length is what is known of a value that this file uses as one.
type length struct {
	index int   // in its list
	limit int64 // its greatest value
}

// A clamp is the lesser of two lengths, as computed at some place.
type clamp struct {
	x, y *pdg.Value
	in   *pdg.Loop
	pred *pdg.Pred
}

func findLengths(f *pdg.Func, longest int) {
	s := &shortener{
		f: f, longest: longest, prefixes: map[*pdg.Value]pdg.Lanes{},
		lengths: map[*pdg.Value]length{}, clamps: map[clamp]*pdg.Value{}, demand: map[*pdg.Value]*pdg.Value{},
	}
	s.forward(f.Body)
	s.backward(f.Body)
}

func (s *shortener) forward(l *pdg.Loop) {
	b := s.f.Builder(l)
	for _, v := range l.Items {
		switch b.At(v); {
		case v.Op == pdg.Repeat:
			s.forward(v.Loop)
		case v.Op == pdg.MaskFill:
			s.prefixes[v] = s.f.First(s.note(b, s.stripLength(b, v.Args[0]), int64(s.longest)))
		case v.Op == pdg.And && v.Type == pdg.Mask:
			s.intersect(b, v)
		case v.Op.IsMemory() && v.Has(pdg.Laned):
			if on, ok := s.lanesOf(b, v.Lanes().Mask, v); ok {
				setLanes(v, on)
			}
		case v.Op == pdg.Select && v.Has(pdg.Laned):
			if on, ok := s.lanesOf(b, v.Args[0], v); ok {
				old, chosen := s.spread(b, v.Args[2], v), s.spread(b, v.Args[1], v)
				v.Op, v.Args, v.Flags = pdg.Blend, []*pdg.Value{old, chosen, on.Mask, on.Length}, pdg.Laned
			}
		}
		b.Keep(v)
	}
	l.Items = b.Items
}

func (s *shortener) stripLength(b *pdg.Builder, count *pdg.Value) *pdg.Value {
	if n, ok := count.Int(); ok {
		return b.Int(min(max(n, 0), int64(s.longest)))
	}
	return b.Emit(pdg.StripLength, pdg.I64, count)
}

func (s *shortener) note(b *pdg.Builder, v *pdg.Value, limit int64) *pdg.Value {
	if n, ok := v.Int(); ok {
		limit = n
	}
	s.lengths[v] = length{len(b.Items), limit}
	return v
}

func (s *shortener) spread(b *pdg.Builder, x, user *pdg.Value) *pdg.Value {
	if x.Type.IsVector() {
		return x
	}
	return b.Vector(pdg.Splat, x.Type.Vector(), user.Lanes(), x)
}

func setLanes(v *pdg.Value, on pdg.Lanes) {
	v.Args[len(v.Args)-2], v.Args[len(v.Args)-1] = on.Mask, on.Length
}

// lanesOf returns the lanes of a mask that lie within the length of its user.
func (s *shortener) lanesOf(b *pdg.Builder, mask, user *pdg.Value) (pdg.Lanes, bool) {
	on, ok := s.prefixes[mask]
	own := user.Lanes().Length
	if !ok || s.lengths[on.Length].limit <= int64(own.Bits) {
		return on, ok
	}
	key := clamp{on.Length, own, b.In, b.Pred}
	if s.clamps[key] == nil {
		s.clamps[key] = s.note(b, b.Binary(pdg.Min, on.Length, own), int64(own.Bits))
	}
	return pdg.Lanes{Mask: on.Mask, Length: s.clamps[key]}, true
}

// intersect notes the lanes of an And of which either operand has a length.
func (s *shortener) intersect(b *pdg.Builder, v *pdg.Value) {
	first, other := v.Args[0], v.Args[1]
	if _, ok := s.prefixes[first]; !ok {
		first, other = other, first
	}
	on, ok := s.lanesOf(b, first, v)
	if !ok {
		return
	}
	if also, ok := s.prefixes[other]; ok && also.Length == on.Length {
		other = also.Mask
	}
	switch {
	case on.Mask.IsInt(1):
		on.Mask = other
	case !other.IsInt(1):
		on.Mask = b.Vector(pdg.And, pdg.Mask, s.f.First(on.Length), on.Mask, other)
	}
	s.prefixes[v] = on
}

// isLanewise reports whether each active lane of v reads only that lane of its operands.
func isLanewise(v *pdg.Value) bool {
	return v.Has(pdg.Laned) && (v.Op.IsArithmetic() || v.Op.IsMemory() || v.Op == pdg.Splat || v.Op == pdg.Iota)
}

func (s *shortener) backward(l *pdg.Loop) {
	for _, v := range slices.Concat(l.Carried, l.Exits) {
		s.require(v.Args, nil)
	}
	for i, v := range slices.Backward(l.Items) {
		wanted, used := s.demand[v]
		switch {
		case v.Op == pdg.Repeat:
			s.backward(v.Loop)
		case v.Type.IsVector() && !used && !v.Has(pdg.Volatile):
			l.Items[i] = nil
		case v.Op == pdg.Blend:
			s.require(v.Args[:1], nil)
			s.require(v.Args[1:], v.Lanes().Length)
		case v.Op == pdg.Extract && v.Args[1].Op == pdg.Const:
			s.require(v.Args, s.f.Int(pdg.I64, int64(v.Args[1].Bits)+1))
		case v.Op == pdg.Compress:
			s.require(v.Args, v.Lanes().Length)
		case isLanewise(v):
			if wanted != nil && s.canShorten(v, i, wanted) {
				setLanes(v, pdg.Lanes{Mask: v.Lanes().Mask, Length: wanted})
			}
			s.require(v.Args, v.Lanes().Length)
		default:
			s.require(v.Args, nil)
		}
	}
	l.Items = slices.DeleteFunc(l.Items, func(v *pdg.Value) bool { return v == nil })
}

func (s *shortener) require(args []*pdg.Value, length *pdg.Value) {
	for _, arg := range args {
		if !arg.Type.IsVector() {
			continue
		}
		switch old, seen := s.demand[arg]; {
		case !seen || old == length:
			s.demand[arg] = length
		case old == nil || length == nil || old.Op != pdg.Const || length.Op != pdg.Const:
			s.demand[arg] = nil
		case length.Bits > old.Bits:
			s.demand[arg] = length
		}
	}
}

// canShorten reports whether v, at an index of its list, may take another length.
func (s *shortener) canShorten(v *pdg.Value, index int, to *pdg.Value) bool {
	known, ok := s.lengths[to]
	if to.Op == pdg.Const {
		known.limit, ok = int64(to.Bits), true
	}
	own, constant := v.Lanes().Length.Int()
	return ok && constant && known.limit <= own && !v.Has(pdg.Volatile) &&
		(to.In == nil || to.In == v.In && known.index <= index && v.Pred.Under(to.Pred))
}
