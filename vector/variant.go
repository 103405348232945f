package vector

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/depend"
)

// This file gives a function that was not inlined a variant that does a whole strip of
// calls at once. It takes a vector for each parameter, then a mask and a length. Its body
// is translated as that of a loop would be, with the parameters for what the loop carries.
//
//	y = call f, x    if c          y = call f.vector, x, c, vl      if any lane has c

// Limits on a function that has a variant.
const (
	maxVariantSize = 2000
	maxParameters  = 8
	maxCases       = 32
	// likelyTrips is a guess for its loops. It may have no longer counted ones, which
	// would do better with the lanes for themselves.
	likelyTrips = 16
)

// OfferVariants notes which functions could have one, for the planner to count on.
func OfferVariants(m *pdg.Module) {
	for f := range m.Funcs() {
		for v := range f.Body.Values() {
			if v.Op == pdg.Call && v.In.Item != nil && v.Callee() != nil && v.Callee().Variant == nil {
				v.Callee().Variant = offer(v.Callee())
			}
		}
	}
}

func offer(f *pdg.Func) *pdg.Variant {
	refused := &pdg.Variant{}
	isVector := func(v *pdg.Value) bool { return v.Type.IsVector() }
	if f.Symbol.Runtime || f.Symbol.Weak || len(f.Results) != 1 || f.Results[0].IsVector() || len(f.Params) > maxParameters ||
		slices.ContainsFunc(f.Params, isVector) {
		return refused
	}
	variant, forms, aliases := &pdg.Variant{}, affine.New(f), alias.New(f)
	runs, size := map[*pdg.Loop]int{f.Body: 1}, 0
	for v := range f.Body.Values() {
		if size++; size > maxVariantSize || isVector(v) {
			return refused
		}
		switch variant.Work += runs[v.In]; {
		case v.Op == pdg.Repeat:
			trips, known := forms.Trips(v.Loop)
			count := forms.Count(v.Loop)
			refs, _ := depend.References(v.Loop)
			if !v.Loop.Hints.MustProgress || trips > likelyTrips || !known && (len(refs) > 0 || count != nil && count.Exact) {
				return refused
			}
			runs[v.Loop] = min(runs[v.In]*likelyTrips, maxVariantSize)
		case v.Op == pdg.Load && !v.Has(pdg.Volatile):
			if !aliases.ReadOnly(v.Args[0]) && !noteReads(variant, aliases.Objects(v.Args[0])) {
				return refused
			}
		case v.Op == pdg.Switch && len(v.Cases.List) > maxCases:
			return refused
		case !v.Op.IsPure() && v.Op != pdg.Carried && v.Op != pdg.Exit && v.Op != pdg.Return && !depend.IsPureCall(v):
			return refused
		}
	}
	variant.Original, _ = f.CopyAs(&pdg.Module{}, &pdg.Symbol{Name: f.Symbol.Name})
	return variant
}

// noteReads reports whether a caller can name all the objects.
func noteReads(variant *pdg.Variant, objects []*pdg.Value) bool {
	for _, object := range objects {
		switch object.Op {
		case pdg.Param:
			variant.Params = append(variant.Params, int(object.Bits))
		case pdg.Address:
			variant.Globals = append(variant.Globals, object.Symbol)
		default:
			return false
		}
	}
	return true
}

// DefineVariants adds to m those that its vector loops call.
func DefineVariants(m *pdg.Module, machine *isa.Machine) {
	for _, f := range slices.Collect(m.Funcs()) {
		for l := range f.Body.Nest() {
			if !l.Plan.Vector {
				continue
			}
			for v := range l.Values() {
				if variant := v.Variant(); variant != nil && variant.Symbol == nil && !v.Has(pdg.Serial) {
					variant.Symbol = m.Add(&pdg.Symbol{Name: v.Callee().Symbol.Name + ".vector"})
					define(m, variant, machine)
				}
			}
		}
	}
}

func define(m *pdg.Module, variant *pdg.Variant, machine *isa.Machine) {
	original := variant.Original
	var types []pdg.Type
	for _, p := range original.Params {
		types = append(types, p.Type.Vector())
	}
	f := m.Define(variant.Symbol, append(types, pdg.Mask, pdg.I64), []pdg.Type{original.Results[0].Vector()})
	f.Pos, f.Traits = original.Pos, pdg.NeverInline|pdg.NoWrites|pdg.Terminates
	if len(variant.Params)+len(variant.Globals) == 0 {
		f.Traits |= pdg.NoReads
	}

	// The original goes into a loop that is in no list, and only lends itself to the analyses.
	lanes := f.Builder(f.Body).Loop()
	values, args := map[*pdg.Value]*pdg.Value{}, make([]*pdg.Value, len(original.Params))
	for i, p := range original.Params {
		args[i] = f.NewCarried(lanes.In, f.Undef(p.Type))
		args[i].Args[1], values[args[i]] = args[i].Args[0], f.Params[i]
	}
	results, _ := lanes.Inline(original, args)
	lanes.While(f.False)
	for v := range lanes.In.Values() {
		if v.Op == pdg.Call || v.Op == pdg.Result {
			v.Flags |= pdg.Serial
		}
	}

	b := f.Builder(f.Body)
	b.Pos = f.Pos
	t := newTranslator(lanes.In, f, machine, alias.New(f), affine.NewCounters(f))
	t.values, t.before, t.length = values, f.Builder(f.Body), f.Params[len(types)+1]
	t.strip = t.newList(b, f.Params[len(types)])
	t.strip.items(lanes.In.Items)
	result := t.strip.anywhere(results[0])
	b.Emit(pdg.Return, pdg.Void, splat(b, result, t.strip.all()))
	f.Body.Items = append(t.before.Items, b.Items...)
	t.counters.Done()
}

// call translates a call that differs between lanes.
func (s *list) call(v *pdg.Value, g guard) *pdg.Value {
	args := slices.Clone(v.Args[1:])
	for i, arg := range args {
		args[i] = s.value(arg)
	}
	b := s.under(g.when)
	for i, arg := range args {
		args[i] = splat(b, arg, s.all())
	}
	mask := splat(b, g.mask, s.all())
	wanted := s.f.If(g.when, s.some(g.mask))
	w := s.under(wanted).Call(s.f.Address(v.Variant().Symbol), []pdg.Type{v.Type.Vector()}, append(args, mask, s.count())...)
	return s.under(g.when).Phi(w.Type, []*pdg.Pred{wanted}, []*pdg.Value{w})
}
