package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
)

// This file makes a trial easier to analyse than the original, at the price of
// run-time tests.

// prepared returns a trial of l that is ready to be priced.
//
// A loop's bounds or pointers may be in memory that its own stores could change,
// as far as is known. The extents that would show otherwise depend on those very
// values, so the loads are first hoisted on trust, and checked afterwards.
//
// If there is a start, it comes first; should that fail, the result is nil.
func (p *planner) prepared(l *pdg.Loop, m mode, start func(*trial) bool) *trial {
	for trust := !m.lenient; ; trust = false {
		t := p.newTrial(l, m)
		if start != nil && !start(t) {
			return nil
		}
		if t.prepare(trust) || !trust {
			return t
		}
	}
}

func (t *trial) prepare(trust bool) bool {
	t.trusted = map[*pdg.Access]bool{}
	t.formExtrema()
	for settled := false; !settled; settled = !t.settle() {
		if t.promote(); trust && t.lacksBounds() {
			t.promoteWith(t.trust)
		}
		if len(t.box.Inner()) == 0 {
			return len(t.trusted) == 0
		}
		t.hoistPrelude()
	}
	if t.widen(); t.inspects {
		if t.flatten(); trust {
			t.scout()
		}
	}
	if !t.mode.lenient && !t.separate() {
		return false
	}
	if len(t.tests) > 0 {
		t.promote()
	}
	if !t.isHaunted() {
		t.completeUpdates()
		t.widenReductions()
		t.recompute()
	}
	normalized := false
	for _, l := range slices.Backward(t.loops()) {
		normalized = cycle.Normalize(t.f, l, t.deps.Affine, l.Parent() == t.box && len(l.Inner()) == 0) || normalized
		if t.continuesOuterChoice(l) {
			t.changed()
			t.restartSelections(l)
			t.changed()
		}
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
	if root == nil || slices.ContainsFunc(refs, func(v *pdg.Value) bool {
		return isStore(v) && t.deps.Affine.Root(v.Args[0]) == root
	}) {
		return false
	}
	// The hoisted load takes the access of the first; a copy of it identifies that load.
	cell[0].Access = new(*cell[0].Access)
	t.trusted[cell[0].Access] = true
	return true
}
