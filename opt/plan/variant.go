package plan

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/depend"
)

// This file plans around the calls that a vector variant can stand for. Such a function
// writes nothing, so if it also reads nothing that a nest writes, it is as good as
// arithmetic there.

// isolateCalls flags those calls in the nest at l, until it is planned.
func (p *planner) isolateCalls(l *pdg.Loop) {
	var calls []*pdg.Value
	for v := range l.Values() {
		if v.Variant() != nil {
			calls = append(calls, v)
		}
	}
	if len(calls) == 0 || !isSmall(l, maxNestSize) {
		return
	}
	setFlag(calls, pdg.Isolated, true)
	refs, opaque := depend.References(l)
	for _, call := range calls {
		reads := func(ref *pdg.Value) bool { return isStore(ref) && p.mayRead(l, call, ref.Args[0]) }
		if opaque != nil || slices.ContainsFunc(refs, reads) {
			call.Flags &^= pdg.Isolated
		}
	}
}

// mayRead reports whether a call may read at an address, in any iterations of l.
func (p *planner) mayRead(l *pdg.Loop, call, address *pdg.Value) bool {
	if base := p.aliases.Base(address); alias.IsMerge(base) && l.Defines(base) { // two buffers may change places
		return len(call.Variant().Params)+len(call.Variant().Globals) > 0
	}
	variant := call.Variant()
	return slices.ContainsFunc(variant.Params, func(i int) bool { return !p.aliases.Separate(call.Args[1+i], address) }) ||
		slices.ContainsFunc(variant.Globals, func(s *pdg.Symbol) bool { return !p.aliases.Separate(p.f.Address(s), address) })
}

// variantTime estimates a strip's call of a variant. Two units share its work, and
// vectors that live across it go to the stack.
func (vp vectorPrice) variantTime(call *pdg.Value) float64 {
	p := vp.prices
	each := p.busy(pdg.Add, isa.F64) * float64(vp.elements) / float64(p.length)
	return float64(float64(call.Variant().Work)*each/2) + p.roundTrip + float64(2*p.drain)
}
