package vector

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// items translates items in order.
func (s *list) items(items []*pdg.Value) {
	for len(items) > 0 {
		n := 1
		switch s.b.Pos = items[0].Pos; {
		case items[0].Has(pdg.Sparse) && s.packing == nil:
			n = sparseRun(items)
			s.sparse(items[:n])
		case items[0].Has(pdg.Serial):
			for n < len(items) && items[n].Has(pdg.Serial) && items[n].Has(pdg.Sparse) == items[0].Has(pdg.Sparse) {
				n++
			}
			s.serial(items[:n])
		case !s.idle.Get(items[0]):
			s.values[items[0]] = s.item(items[0])
		}
		items = items[n:]
	}
}

func (s *list) item(v *pdg.Value) *pdg.Value {
	switch v.Op {
	case pdg.Phi:
		return s.phi(v)
	case pdg.Repeat:
		return s.innerLoop(v.Loop)
	}
	g := s.guard(v.Pred)
	if v.Op.IsMemory() && s.shape.Varies(v) {
		return s.reference(v, g)
	}
	if v.Op == pdg.Call && s.shape.Varies(v) {
		return s.call(v, g)
	}
	if mask := s.threshold(v, g.when); mask != nil {
		return mask
	}
	if w := s.ramp(v, g.when); w != nil {
		return w
	}
	args := make([]*pdg.Value, len(v.Args))
	for i, arg := range v.Args {
		args[i] = s.value(arg)
	}
	b := s.under(g.when)
	if !s.shape.Varies(v) {
		w := b.Emit(v.Op, v.Type, args...)
		w.Flags, w.Bits, w.Name, w.Access, w.Cases, w.Results = v.Flags, v.Bits, v.Name, v.Access, v.Cases, v.Results
		return w
	}
	op, lanes := v.Op, s.all()
	switch {
	case op == pdg.Switch:
		return nil // its tests compare its operand
	case op == pdg.Select && v.Type == pdg.Bool:
		return s.choose(args[0], args[1], args[2])
	case op == pdg.Select && !args[0].Type.IsVector():
		x, y := splat(b, args[1], lanes), splat(b, args[2], lanes)
		return b.Where(s.f.If(g.when, args[0]), x, y)
	case op == pdg.Offset:
		op = pdg.Add
	case op.IsComparison() && args[0].Type.Scalar() == pdg.Bool:
		if differ := s.logic(pdg.Xor, args...); op == pdg.Ne {
			return differ
		} else if op == pdg.Eq {
			return s.logic(pdg.Not, differ)
		}
	}
	if v.Type != pdg.Bool && !(v.CanSpeculate() && !s.merged[v] && isEarly(args, 1)) {
		lanes = s.on(g.mask)
	}
	w := b.Vector(op, v.Type.Vector(), lanes, args...)
	w.Flags |= v.Flags &^ (pdg.NoSignedWrap | pdg.NoUnsignedWrap)
	return w
}

// isEarly reports whether an operation works on loads that did not wait for its mask, or
// on what was computed from those in so many steps. It need not wait either, and the next
// strip's mask then need not wait for it.
func isEarly(args []*pdg.Value, steps int) bool {
	masked := func(x *pdg.Value) bool { return x.Has(pdg.Laned) && !x.Lanes().Mask.IsInt(1) || x.Op == pdg.Blend }
	return !slices.ContainsFunc(args, masked) && slices.ContainsFunc(args, func(x *pdg.Value) bool {
		return x.Has(pdg.Laned) && (x.Has(pdg.Speculative) || steps > 0 && isEarly(x.Operands(), steps-1))
	})
}

// reference translates a load or store: by stride if its addresses are evenly
// spaced, and otherwise by a vector of offsets.
func (s *list) reference(v *pdg.Value, g guard) *pdg.Value {
	var data []*pdg.Value
	if v.Op == pdg.Store {
		x := s.value(v.Stored())
		data = append(data, splat(s.under(g.when), x, s.all()))
	}
	var base, spacing *pdg.Value
	loads, stores := pdg.Gather, pdg.Scatter
	if first, stride, ok := s.shape.Stride(v.Args[0]); ok && (s.packing == nil || len(stride) == 0) {
		loads, stores = pdg.LoadStrided, pdg.StoreStrided
		if v.Has(pdg.Speculative) && !s.searching && s.packing == nil {
			g.mask = s.f.Bool(true) // so that it need not wait for its mask, as a gather's offsets must
		}
		b := s.under(g.when)
		base, spacing = affine.ExpandAddress(b, first, s.forms.Root(v.Args[0]), s.value), affine.Expand(b, s.along(stride), s.value)
	} else {
		base, spacing = s.offsets(v.Args[0], g)
	}
	op, t := loads, v.Type.Vector()
	if v.Op == pdg.Store {
		op, t = stores, pdg.Void
	}
	w := s.under(g.when).Vector(op, t, s.on(g.mask), slices.Concat([]*pdg.Value{base, spacing}, data)...)
	w.Flags |= v.Flags
	w.Access = v.Access
	return w
}

// offsets splits a varying address into a scalar base and a vector of offsets.
func (s *list) offsets(address *pdg.Value, g guard) (base, offsets *pdg.Value) {
	if address.Op != pdg.Offset || !s.shape.Varies(address) || s.expanded[address] {
		if root := s.value(address); root.Type.IsVector() {
			return s.f.Int(pdg.I64, 0), root
		}
		return s.value(address), nil
	}
	base, offsets = s.offsets(address.Args[0], g)
	more := s.value(address.Args[1])
	switch b := s.under(g.when); {
	case !more.Type.IsVector():
		return b.Binary(pdg.Offset, base, more), offsets
	case offsets == nil:
		return base, more
	default:
		return base, b.Vector(pdg.Add, more.Type, s.all(), offsets, more)
	}
}

// innerLoop translates a loop that all lanes run together. If they may leave
// at different times it runs while any is live, and each keeps the exit values
// of its own last iteration.
func (s *list) innerLoop(l *pdg.Loop) *pdg.Value {
	f, g := s.f, s.guard(l.Item.Pred)
	firsts := make([]*pdg.Value, len(l.Carried))
	for i, v := range l.Carried {
		if firsts[i] = s.value(v.Args[0]); s.shape.Varies(v) {
			firsts[i] = splat(s.under(g.when), firsts[i], s.all())
		}
	}
	for v := range l.Values() { // the strip's own cycles are spread outside inner loops
		for _, arg := range v.Args {
			if s.cycles[arg] != nil {
				s.translator.value(arg)
			}
		}
	}
	b, divergent, live := s.under(g.when), s.shape.Divergent(l), g.mask
	if divergent {
		live = splat(b, live, s.all())
	}
	entered := g.when
	if s.shape.Mask(l.Item.Pred) != nil {
		entered = f.If(g.when, s.some(g.mask))
	}
	body := s.under(entered).Loop()
	inner := body.In
	inner.Hints, inner.Scopes, inner.Plan = l.Hints, l.Scopes, l.Plan
	s.values[l.Item] = inner.Item
	for i, v := range l.Carried {
		s.values[v] = f.NewCarried(inner, firsts[i])
	}
	if divergent {
		live = f.NewCarried(inner, live)
	}
	in := s.newList(body, live)
	in.packing = s.packing
	in.items(l.Items)
	for _, v := range l.Carried {
		next := in.anywhere(v.Args[1])
		if s.shape.Varies(v) {
			next = splat(body, next, s.all())
		}
		s.values[v].Args[1] = next
	}
	exits := make([]*pdg.Value, len(l.Exits))
	for i, exit := range l.Exits {
		exits[i] = in.exitOf(exit, live)
	}
	again := in.guard(l.Continue).when
	if divergent {
		live.Args[1] = in.lanesOf(l.Continue, f.True)
		again = f.If(f.True, in.some(live.Args[1]))
	}
	body.While(again)
	for i, exit := range l.Exits {
		s.values[exit] = afterSkipped(s.under(g.when), entered, exits[i])
	}
	return inner.Item
}

// afterSkipped returns x, from code that ran only if some lane wanted it, for what follows.
// Scalar code uses a scalar even if no lane does.
func afterSkipped(b *pdg.Builder, ran *pdg.Pred, x *pdg.Value) *pdg.Value {
	switch {
	case ran == b.Pred:
		return x
	case x.Type.IsVector():
		return b.Phi(x.Type, []*pdg.Pred{ran}, []*pdg.Value{x})
	}
	return b.Where(ran, x, b.F.Const(x.Type, 0))
}

func (s *list) exitOf(exit, live *pdg.Value) *pdg.Value {
	x := s.value(exit.Args[0])
	if s.shape.Divergent(exit.Loop) {
		kept := s.f.NewCarried(s.b.In, s.f.Undef(exit.Type.Vector()))
		x = s.overlay(guard{s.f.True, live}, kept, s.anywhere(exit.Args[0]))
		kept.Args[1] = x
	}
	return s.f.NewExit(s.b.In, x)
}
