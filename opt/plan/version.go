package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file makes a trial easier to analyse than the original, at the price of
// run-time tests.

// prepared returns a trial of l that is ready to be priced.
//
// A loop's bounds or pointers may be in memory that its own stores could change,
// as far as is known. The extents that would show otherwise depend on those very
// values, so the loads are first hoisted on trust, and checked afterwards.
func (p *planner) prepared(l *pdg.Loop, m mode) *trial {
	if t := p.newTrial(l, m); t.prepare(!m.lenient) {
		return t
	}
	t := p.newTrial(l, m)
	t.prepare(false)
	return t
}

func (t *trial) prepare(trust bool) bool {
	t.trusted = map[*pdg.Access]bool{}
	for settled := false; !settled; settled = !t.settle() {
		if t.promote(); trust && t.lacksBounds() {
			t.promoteWith(t.trust)
		}
		if len(t.box.Inner()) == 0 {
			return len(t.trusted) == 0
		}
		t.hoistPrelude()
	}
	t.widen()
	if !t.mode.lenient && !t.separate() {
		return false
	}
	if len(t.tests) > 0 {
		t.promote()
	}
	t.completeUpdates()
	t.recompute()
	normalized := false
	for _, l := range t.loops() {
		normalized = cycle.Normalize(t.f, l, t.deps.Affine, l.Parent() == t.box && len(l.Inner()) == 0) || normalized
	}
	if normalized {
		t.changed()
		t.carryKeys()
	}
	return true
}

// lacksBounds reports whether a loop's count or an address depends on a load from
// a fixed address that is still in the loop.
func (t *trial) lacksBounds() bool {
	reloaded := func(atom *pdg.Value) bool {
		atom = affine.Origin(atom)
		return atom.Op == pdg.Load && t.box.Defines(atom) && atom.In != t.box && !t.deps.Affine.Of(atom.Args[0]).VariesIn(atom.In)
	}
	for v := range t.box.Values() {
		if v.Op.IsMemory() && t.deps.Affine.Of(v.Args[0]).Uses(reloaded) {
			return true
		}
		if v.Op == pdg.Repeat {
			for c := range affine.Comparisons(v.Loop.Continue) {
				if t.deps.Affine.Of(c.X).Sub(t.deps.Affine.Of(c.Y)).Uses(reloaded) {
					return true
				}
			}
		}
	}
	return false
}

// trust lets a cell that l only reads be hoisted, if no store goes through the
// same pointer.
func (t *trial) trust(_ *pdg.Loop, cell, refs []*pdg.Value) bool {
	root := t.deps.Affine.Root(cell[0].Args[0])
	if root == nil || slices.ContainsFunc(refs, func(v *pdg.Value) bool { return isStore(v) && t.deps.Affine.Root(v.Args[0]) == root }) {
		return false
	}
	// The hoisted load takes the access of the first; a copy of it identifies that load.
	cell[0].Access = new(*cell[0].Access)
	t.trusted[cell[0].Access] = true
	return true
}

// widen replaces unsigned subscripts and loop tests that might wrap by ones that
// cannot, and tests that they are the same.
func (t *trial) widen() {
	forms := affine.Hopeful(t.f, t.box)
	forms.Given = t.deps.Affine.Given
	var tests []depend.Condition
	for v := range t.box.Values() {
		if v.Op.IsMemory() {
			forms.Of(v.Args[0])
		}
		if v.Op != pdg.Repeat || forms.Count(v.Loop) == nil {
			continue
		}
		if least := forms.Count(v.Loop).Step.Plus(-1); !forms.Proves(forms.Facts(v.In, v.Pred), least) {
			tests = append(tests, depend.Condition{least})
		}
	}
	trusted, before := t.deps.Affine, t.tests
	t.deps.Affine = forms
	ok := t.require(tests, t.box)
	for i := 0; ok && i < len(forms.Hopes); i++ { // bounding one hope may raise another
		hope := forms.Hopes[i]
		low, high := hope.Range()
		for _, room := range []affine.Poly{hope.Poly.Plus(-low), affine.Const(high).Sub(hope.Poly)} {
			ok = ok && (forms.Proves(forms.Facts(hope.Value.In, hope.Value.Pred), room) || t.require([]depend.Condition{{room}}, hope.Value.In))
		}
	}
	if t.deps.Affine = trusted; !ok {
		t.tests = before
	} else if len(tests)+len(forms.Hopes) > 0 {
		t.restateHopes(forms.Hopes)
		t.changed()
	}
}

// restateHopes gives the widenings and comparisons of each hoped value an exact
// equal of it.
func (t *trial) restateHopes(hopes []affine.Hope) {
	exact := map[*pdg.Value]*pdg.Value{}
	for l := range t.box.Nest() {
		b := t.f.Builder(l)
		restate := func(v *pdg.Value) {
			for _, hope := range hopes {
				if hope.Value != v {
					continue
				}
				if exact[v] == nil {
					exact[v] = b.At(v).Emit(pdg.Convert, v.Type, affine.Expand(b, hope.Poly, t.atom))
				}
				if exact[v].Flags |= pdg.NoSignedWrap; hope.Unsigned {
					exact[v].Flags |= pdg.NoUnsignedWrap
				}
			}
		}
		for _, v := range l.Carried {
			restate(v)
		}
		for _, v := range l.Items {
			b.Keep(v)
			if restate(v); v.Op == pdg.Repeat {
				for _, exit := range v.Loop.Exits {
					restate(exit)
				}
			}
		}
		l.Items = b.Items
	}
	for v := range t.box.Values() {
		for i, arg := range v.Args {
			reads := v.Op == pdg.Convert || v.Op == pdg.ConvertU || v.Op.IsComparison() || v.Op == pdg.Carried && i == 0
			if reads && exact[arg] != nil {
				v.Args[i] = exact[arg]
			}
		}
	}
}
