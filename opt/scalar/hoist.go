package scalar

import (
	"slices"

	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/pdg"
)

// Hoist moves out of each loop what every iteration computes alike. It works from
// the inside out, so an item leaves as much of a nest as it can.
//
// Arithmetic moves even if it is conditional. What may fault moves if it is safe
// anywhere, or if the first iteration is sure to reach it whenever some invariant
// predicate holds; it then keeps that predicate.
//
//	loop                              a = mul n, 8
//	    a = mul n, 8     if c         y = load p      if g
//	    x = load p       if g    =>   x = phi g: y
//	    ...                           loop
//	                                      ...
func Hoist(f *pdg.Func) {
	if len(f.Body.Inner()) > 0 {
		(&hoister{trace: newTrace(f), f: f}).nest(f.Body)
	}
}

// maxLikelyArms is the size of a switch beyond which its arms are too rarely taken
// for their arithmetic to deserve registers.
const maxLikelyArms = 4

type hoister struct {
	*trace
	f *pdg.Func

	loop      *pdg.Loop    // the one being emptied
	b         *pdg.Builder // of the list around it
	guards    *pdg.PredMap
	invariant map[*pdg.Pred]bool
}

func (h *hoister) nest(l *pdg.Loop) {
	if !slices.ContainsFunc(l.Items, func(v *pdg.Value) bool { return v.Op == pdg.Repeat }) {
		return
	}
	b := h.f.Builder(l)
	for _, v := range l.Items {
		if v.Op == pdg.Repeat {
			h.nest(v.Loop)
			h.loop, h.b, h.invariant = v.Loop, b, map[*pdg.Pred]bool{h.f.True: true}
			h.guards = h.f.NewPredMap(v.Pred, (*pdg.Value).Source)
			v.Loop.Items = slices.DeleteFunc(v.Loop.Items, h.hoist)
		}
		b.Keep(v)
	}
	l.Items = b.Items
}

// hoist moves v before the loop if it can, and reports whether it did.
func (h *hoister) hoist(v *pdg.Value) bool {
	if v.Op == pdg.Repeat || slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return arg.In == h.loop }) {
		return false
	}
	root := h.loop.Item.Pred
	speculate := v.CanSpeculate() || v.Op == pdg.Load && h.isReadable(v)
	field := !speculate && !v.Pred.IsTrue() && h.reached(v) && h.isSiblingField(v)
	switch {
	case v.Op == pdg.Phi:
		if slices.ContainsFunc(v.Gates, h.varies) {
			return false
		}
	case speculate && (unlikely(v.Pred) || h.isDetour(v)), !speculate && !h.reached(v), !h.steady(v):
		return false
	}
	if !h.f.AllowAt(v, "hoist") {
		return false
	}
	v.MapGates(h.guards.Of, h.f.False)
	if field {
		v.Flags |= pdg.Speculative
	} else if !speculate && v.Op != pdg.Phi && !v.Pred.IsTrue() {
		h.guard(v)
	}
	v.Pred = root
	h.b.Keep(v)
	return true
}

// isReadable reports whether a load may be made before the loop although no iteration
// would make it. It must neither fault nor race with another iteration of a loop around.
func (h *hoister) isReadable(load *pdg.Value) bool {
	return !load.Has(pdg.Laned) && h.Dereferenceable(load.Args[0], int64(load.Access.Elem.Size())) && !h.mayRace(load)
}

func (h *hoister) mayRace(load *pdg.Value) bool {
	if base := h.Base(load.Args[0]); base.Op == pdg.Slot && (!base.Frame.Lasting || base.Frame.Private) {
		return false
	}
	for l := h.loop.Parent(); l.Item != nil; l = l.Parent() {
		if (l.Hints.Concurrent || l.Hints.IgnoreVector || l.Plan.Stream) && h.mayChange(load, l) {
			return true
		}
	}
	return false
}

// isSiblingField reports whether v loads from a record, close to a field that is loaded
// whenever the loop runs. It then needs no predicate, and all its copies can be one.
func (h *hoister) isSiblingField(v *pdg.Value) bool {
	if v.Op != pdg.Load || v.Has(pdg.Laned) || v.Access.Record == "" || v.Access.Field >= exe.Margin/2 || h.mayRace(v) {
		return false
	}
	recent := h.b.Items[max(0, len(h.b.Items)-maxScan):]
	return recordOf(v) != nil && slices.ContainsFunc(recent, func(w *pdg.Value) bool {
		return w.Op == pdg.Load && !w.Has(pdg.Laned) && !w.Has(pdg.Speculative) && w.Access.Record == v.Access.Record && w.Access.Field < exe.Margin/2 &&
			recordOf(w) == recordOf(v) && h.loop.Item.Pred.Implies(w.Pred)
	})
}

// recordOf returns the address of the record whose field a reference names, or nil.
func recordOf(ref *pdg.Value) *pdg.Value {
	switch address := ref.Args[0].Source(); {
	case ref.Access.Field == 0:
		return address
	case address.Op == pdg.Offset && address.Args[1].IsInt(ref.Access.Field):
		return address.Args[0].Source()
	}
	return nil
}

// guard places a copy of v under its predicate, and makes v the phi that passes it on.
func (h *hoister) guard(v *pdg.Value) {
	gate := h.guards.Of(v.Pred)
	w := h.f.NewValue(v.Op, v.Type, v.Args...)
	w.Flags, w.Pred, w.Pos, w.Access, w.Results = v.Flags, gate, v.Pos, v.Access, v.Results
	h.before = append(h.before, make([]mark, h.f.NumValues()-len(h.before))...)
	h.before[w.ID] = h.before[v.ID]
	h.b.Keep(w)
	*v = pdg.Value{ID: v.ID, Op: pdg.Phi, Type: v.Type, Args: []*pdg.Value{w}, Gates: []*pdg.Pred{gate}, Pos: v.Pos, Name: v.Name}
	if root := h.loop.Item.Pred; v.Type.IsInt() && !v.Type.IsVector() && gate != root && !gate.IsFalse() {
		// The planner's run-time tests may read it wherever the loop runs.
		v.Args, v.Gates = []*pdg.Value{h.f.Int(v.Type, 0), w}, []*pdg.Pred{root, gate}
	}
}

func unlikely(p *pdg.Pred) bool {
	for range maxScan {
		if p == nil || p.Cond != nil && p.Cond.Arms() > maxLikelyArms {
			break
		}
		p = p.Parent
	}
	return p != nil
}

// isDetour reports whether v is a vector that would have to be saved round each call of
// a scalar loop, or that a loop with several exits might never want.
func (h *hoister) isDetour(v *pdg.Value) bool {
	if !v.Type.IsVector() || h.loop.Plan.Vector {
		return false
	}
	writers := h.writersIn(h.loop)
	calls := func(w *pdg.Value) bool { return w.Op == pdg.Call || w.Op == pdg.RegionBegin }
	return len(writers) > maxScan || slices.ContainsFunc(writers, calls) || h.varies(v.Pred) && h.loop.Continue.Depth() > 1
}

func (h *hoister) varies(p *pdg.Pred) bool {
	invariant, known := h.invariant[p]
	if !known {
		invariant = !p.IsFalse() && !h.varies(p.Parent) && (p.Cond == nil || p.Cond.In != h.loop) && !slices.ContainsFunc(p.Terms, h.varies)
		h.invariant[p] = invariant
	}
	return !invariant
}

// reached reports whether the first iteration runs v if any does.
func (h *hoister) reached(v *pdg.Value) bool {
	return !h.varies(v.Pred) && !h.stopsBetween(h.before[h.loop.Item.ID], h.before[v.ID])
}

// steady reports whether v, given invariant operands, has one result and no effect.
func (h *hoister) steady(v *pdg.Value) bool {
	switch {
	case v.Op == pdg.Call:
		return len(v.Results) == 1 && !hasEffect(v) && !h.Writes(v) && (len(h.writersIn(h.loop)) == 0 || !h.Reads(v))
	case !v.Op.IsLoad():
		return v.Op.IsPure() && v.Op != pdg.Result
	}
	return !v.Has(pdg.Volatile) && !h.mayChange(v, h.loop)
}

// mayChange reports whether l may write what a load in it reads at an invariant address.
func (h *hoister) mayChange(load *pdg.Value, l *pdg.Loop) bool {
	writers, probe := h.writersIn(l), movedTo(load, l)
	if len(writers) > maxScan {
		return !h.ReadOnly(load.Args[0])
	}
	return slices.ContainsFunc(writers, func(writer *pdg.Value) bool { return h.MayWrite(writer, probe) })
}
