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
	t.trusted, t.overtaking = map[*pdg.Access]bool{}, map[*pdg.Access]bool{}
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
	if t.overtaking = nil; len(t.tests) > 0 {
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
	t.trusted[t.identify(cell[0])] = true
	return true
}

// identify gives a reference an access of its own, by which it and its copies can be
// told from all others. The load that stands for a cell takes that of the first reference.
func (t *trial) identify(ref *pdg.Value) *pdg.Access {
	if !t.trusted[ref.Access] && !t.overtaking[ref.Access] {
		ref.Access = new(*ref.Access)
	}
	return ref.Access
}

// noteOvertaking records whether a cell is about to be loaded ahead of a store that only
// the tests can tell apart from it.
func (t *trial) noteOvertaking(cell, refs []*pdg.Value) {
	if t.overtaking == nil {
		return
	}
	tested, earlier := len(t.tests) > 0 || t.trusted[cell[0].Access], refs[:slices.Index(refs, cell[len(cell)-1])]
	if tested && t.mayConflict(cell, earlier) || slices.ContainsFunc(cell, func(ref *pdg.Value) bool { return t.overtaking[ref.Access] }) {
		t.overtaking[t.identify(cell[0])] = true
	}
}

// mayBeStale reports whether an address comes from such a load. Even the first iteration
// may then use another, so it must not be followed ahead of the tests.
func (t *trial) mayBeStale(address *pdg.Value) bool { return t.comesFrom(address, t.overtaking) }

// comesFrom reports whether the nest or its prelude computes x from one of some loads.
func (t *trial) comesFrom(x *pdg.Value, loads map[*pdg.Access]bool) bool {
	seen := map[*pdg.Value]bool{}
	for work := []*pdg.Value{x}; len(work) > 0 && len(loads) > 0; work = work[1:] {
		if v := work[0]; loads[v.Access] {
			return true
		} else if !seen[v] && (t.box.Defines(v) || slices.Contains(t.prelude, v)) {
			seen[v], work = true, append(work, v.Args...)
		}
	}
	return false
}
