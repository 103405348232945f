package vector

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file vectorizes a loop around the items that cannot be: recurrences,
// ordered sums and calls. A run of such items becomes a scalar loop over the
// lanes of the strip, which takes its operands out of vectors and puts its
// results into others.
//
//	x = load a[i]                  x = loadstrided a[k]
//	y = sqrt x                     y = sqrt x
//	s = add s, y    serial         loop over lanes j
//	                                 s = add s, (extract y, j)
//
// If the items do nothing unless some condition holds, it visits only those lanes. The
// plan may have its operands stored in buffers, from which it loads them.

// A section is one run of Serial items.
type section struct {
	*list
	members []*pdg.Value // the recurrences that it advances, then its items
	member  map[*pdg.Value]bool

	prepared map[*pdg.Value]source
	buffered bool
	busy     *pdg.Pred // if not nil, the other lanes are skipped
	active   pdg.Lanes // those in which it holds
	trips    *pdg.Value
	needed   *pdg.Pred // in the new list: there are some
}

// A source yields the value of an input in a trip of the lane loop, and so in a lane.
type source func(b *pdg.Builder, trip, lane *pdg.Value) *pdg.Value

func (s *list) serial(items []*pdg.Value) {
	sec := section{list: s, member: map[*pdg.Value]bool{}, prepared: map[*pdg.Value]source{}}
	inputs := sec.gather(items)
	recurrences := sec.members[:len(sec.members)-len(items)]
	sec.buffered = s.loop.Plan.Buffered && items[0].In == s.loop && !slices.ContainsFunc(items, func(v *pdg.Value) bool { return v.Op == pdg.Call })
	lanes, live := sec.chooseLanes()

	// The lane loop is one item, so all that it reads must be defined whatever
	// branches were taken.
	sources := make([]source, len(inputs))
	for i, input := range inputs {
		sources[i] = sec.sourceOf(input)
	}
	b := s.under(sec.needed).Loop()
	b.In.Scopes, b.In.Hints.MustProgress = s.loop.Scopes, true
	trip := s.f.NewCarried(b.In, b.Int(0))
	lane := lanes(b, trip, trip)
	b.Pred = s.f.If(s.f.True, truth(b, b.Lane(live, lane)))
	cloner := b.Cloner()
	for i, input := range inputs {
		cloner.Set(input, sources[i](b, trip, lane))
	}
	for _, v := range recurrences {
		cloner.Set(v, s.f.NewCarried(b.In, s.cycles[v].state))
	}
	cloner.Items(items...)
	for _, v := range b.Items {
		v.Flags &^= pdg.Serial
	}
	for _, v := range sec.members {
		if v.Type != pdg.Void && v.Op != pdg.Switch {
			sec.give(b, v, cloner.Value(v), lane)
		}
	}
	for _, v := range recurrences {
		next, state := cloner.Value(v.Args[1]), s.cycles[v].state
		if next.In == b.In && !next.Pred.IsTrue() { // only the last lane of a search can lack it
			next = b.Phi(next.Type, []*pdg.Pred{next.Pred}, []*pdg.Value{next})
		}
		cloner.Value(v).Args[1] = next
		if state.Args[1] = s.unconditional().Where(sec.needed, s.f.NewExit(b.In, next), state); sec.busy != nil {
			s.lasts[v.Args[1]] = state.Args[1]
		}
	}
	b.Pred = s.f.True
	trip.Args[1] = b.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, trip, b.Int(1))
	b.While(s.f.If(s.f.True, b.Binary(pdg.Lt, trip.Args[1], sec.trips)))
}

// chooseLanes settles which lanes the loop visits. It returns the lane of each trip,
// and the lanes in which there is work.
func (sec *section) chooseLanes() (lanes source, live *pdg.Value) {
	f := sec.f
	if !sec.searching {
		sec.busy = sec.shape.Busy(f, sec.members)
	}
	if sec.busy == nil {
		sec.trips, sec.needed = sec.count(), f.True
		every := func(_ *pdg.Builder, trip, _ *pdg.Value) *pdg.Value { return trip }
		return every, asNumbers(sec.unconditional(), sec.guards[f.True].mask, sec.all()) // an inner loop may be running for some lanes only
	}
	sec.active = sec.on(sec.lanesOf(sec.busy, f.True))
	sec.trips = sec.b.Vector(pdg.MaskCount, pdg.I64, sec.all(), splat(sec.b, sec.active.Mask, sec.all()))
	some := sec.b.Binary(pdg.Ne, sec.trips, sec.b.Int(0))
	if sec.needed = f.If(f.True, some); sec.members[0].Op == pdg.Call && some.Op == pdg.Ne {
		some.Flags |= pdg.Seldom // or the loop would not have been worth vectors
	}
	b := sec.under(sec.needed)
	numbers := b.Vector(pdg.Iota, pdg.I64.Vector(), sec.all(), b.Int(1))
	if !sec.buffered {
		numbers = b.Vector(pdg.Compress, numbers.Type, sec.active, numbers)
	}
	return sec.elementsOf(numbers), f.Bool(true)
}

// gather finds the section's members, and returns the other values of the loop
// that they read.
func (sec *section) gather(items []*pdg.Value) (inputs []*pdg.Value) {
	for _, v := range items {
		sec.member[v] = true
	}
	pending := func(v *pdg.Value) bool {
		return v.Op == pdg.Carried && v.Has(pdg.Serial) && !sec.member[v] && sec.values[v] == nil
	}
	seen, read := pdg.PredSet{}, map[*pdg.Value]bool{}
	queue := slices.Clone(items)
	join := func(v *pdg.Value) {
		sec.member[v], sec.members, queue = true, append(sec.members, v), append(queue, v)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for input := range seen.Inputs(queue[0]) {
			if pending(input) {
				join(input)
			} else if sec.loop.Defines(input) && !sec.member[input] && !read[input] {
				read[input], inputs = true, append(inputs, input)
			}
		}
		for _, v := range sec.loop.Carried {
			if pending(v) && v.Args[1] == queue[0] {
				join(v)
			}
		}
	}
	sec.members = append(sec.members, items...)
	return inputs
}

// operandOf returns v or, since a Switch cannot be passed on, what it tests.
func operandOf(v *pdg.Value) *pdg.Value {
	if v.Op == pdg.Switch {
		return v.Args[0]
	}
	return v
}

// sourceOf prepares the reading of an input. To take an element out of a vector is
// slow, so one that is known or that follows from the lane's number is not taken.
func (sec *section) sourceOf(input *pdg.Value) source {
	if sec.busy != nil && input.Type == pdg.Bool {
		if arm, known := sec.f.KnownArm(sec.busy, input); known {
			return func(_ *pdg.Builder, _, _ *pdg.Value) *pdg.Value { return sec.f.Bool(arm == 1) }
		}
	}
	if sec.packing == nil && sec.shape.IsRamp(input) {
		return sec.rampOf(input)
	}
	if whole := sec.shape.Displaced(input); whole != nil && !whole.Has(pdg.Serial) && !whole.Has(pdg.Sparse) && sec.packing == nil {
		base := sec.sourceOf(whole)
		return func(b *pdg.Builder, trip, lane *pdg.Value) *pdg.Value {
			return b.Binary(pdg.Offset, base(b, trip, lane), input.Args[1])
		}
	}
	if sec.prepared[input] == nil {
		x := sec.anywhere(operandOf(input))
		sec.prepared[input] = sec.elementsOf(asNumbers(sec.b, x, sec.all()))
	}
	elements := sec.prepared[input]
	return func(b *pdg.Builder, trip, lane *pdg.Value) *pdg.Value {
		x := elements(b, trip, lane)
		switch {
		case input.Op == pdg.Switch:
			x = b.Emit(pdg.Switch, input.Type, x)
			x.Cases = input.Cases
		case input.Type == pdg.Bool:
			x = truth(b, x)
		}
		return x
	}
}

// elementsOf prepares the reading of the elements of x.
func (sec *section) elementsOf(x *pdg.Value) source {
	if !sec.buffered || !x.Type.IsVector() {
		return func(b *pdg.Builder, _, lane *pdg.Value) *pdg.Value { return b.Lane(x, lane) }
	}
	b, size := sec.under(sec.needed), int64(x.Type.Elem().Size())
	if sec.busy != nil {
		x = b.Vector(pdg.Compress, x.Type, sec.active, x)
	}
	buffer, access := sec.buffer(size), &pdg.Access{Elem: x.Type.Elem()}
	b.Vector(pdg.StoreStrided, pdg.Void, sec.f.First(sec.trips), buffer, b.Int(size), x).Access = access
	return func(b *pdg.Builder, trip, _ *pdg.Value) *pdg.Value {
		return b.Load(access, b.Binary(pdg.Offset, buffer, b.OpWith(pdg.NoSignedWrap, pdg.Mul, pdg.I64, trip, b.Int(size))))
	}
}

func (sec *section) rampOf(input *pdg.Value) source {
	op, root := pdg.Offset, sec.forms.Root(input)
	if input.Type != pdg.I64 || root == nil {
		op, root = pdg.Add, nil
	}
	start, stride, _ := sec.shape.Stride(input)
	b := sec.unconditional()
	first, step := affine.ExpandAddress(b, start, root, sec.value), affine.Expand(b, sec.along(stride), sec.value)
	return func(b *pdg.Builder, _, lane *pdg.Value) *pdg.Value {
		return b.Op(pdg.Convert, input.Type, b.Binary(op, first, b.Binary(pdg.Mul, lane, step)))
	}
}

// truth returns as a Bool what may have come through a vector as an integer.
func truth(b *pdg.Builder, x *pdg.Value) *pdg.Value {
	if x.Type == pdg.Bool {
		return x
	}
	return b.Binary(pdg.Ne, x, b.F.Int(x.Type, 0))
}

// give collects the scalars x that stand for v into a vector.
func (sec *section) give(b *pdg.Builder, v, x, lane *pdg.Value) {
	f := sec.f
	leave := func(x *pdg.Value) *pdg.Value {
		return sec.unconditional().Phi(x.Type, []*pdg.Pred{sec.needed}, []*pdg.Value{f.NewExit(b.In, x)})
	}
	sec.lasts[v] = leave(x)
	if b.Pred = f.True; x.In == b.In {
		b.Pred = x.Pred
	}
	if v.Type == pdg.Bool {
		x = b.Op(pdg.Convert, pdg.I32, x)
	}
	sofar := f.NewCarried(b.In, f.Undef(x.Type.Vector()))
	inserted, computed := b.Emit(pdg.Insert, sofar.Type, sofar, lane, x), b.Pred
	b.Pred = f.True
	sofar.Args[1] = b.Where(computed, inserted, sofar)
	vector := leave(sofar.Args[1])
	sec.values[v] = asType(sec.b, v.Type.Vector(), vector, sec.all())
}
