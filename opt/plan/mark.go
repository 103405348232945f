package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file writes the choices of the winning trial into its outermost loops, in
// the form that the translators take. The loops inside one that has no lanes are
// planned afterwards, each with tests of its own.

func (t *trial) mark() {
	if t.Quantize {
		t.markIndependent()
		return
	}
	t.carryColumns()
	t.remark()
	for _, l := range t.box.Inner() {
		t.markLoop(l)
	}
	t.testWorth()
	t.testLength(t.busiest(t.box))
	for _, l := range t.box.Inner() {
		if l.Plan.Stream {
			t.checkArrays(l)
		}
	}
	b := t.f.Builder(t.box)
	for _, v := range t.box.Items {
		if v.Op == pdg.Repeat {
			t.arrange(b, v.Loop)
		} else {
			b.Keep(v)
		}
	}
	t.box.Items = b.Items
	t.own.Done()
	t.removeGhosts()
	for _, l := range t.box.Inner() {
		if l.Plan.Vector && t.vectorForm(l).search {
			t.startScalar(l)
		} else if l.Plan.Vector {
			t.version(l)
		}
	}
	if t.speculation != nil {
		t.hedge()
	}
	freeStack(t.f, t.box)
}

// checkArrays adds the checks at run time that the private arrays of a streamed loop need.
func (t *trial) checkArrays(l *pdg.Loop) {
	arrays := t.about(l).private
	for _, a := range arrays {
		if a.doubted != nil {
			t.rehearsals = append(t.rehearsals, t.rehearse(l, a))
		} else if a.pace != nil {
			t.rehearsals = append(t.rehearsals, t.measureWindow(l, a))
		}
	}
	for _, a := range arrays { // this adds to l, which the rehearsals copy
		if a.segmented && a.pace == nil {
			t.rehearsals = append(t.rehearsals, t.inspectSegments(l, a))
		}
	}
	if slices.ContainsFunc(arrays, isWatched) {
		t.speculate(l)
	}
}

// markLoop sets the plan of l, and adds the tests that it needs.
func (t *trial) markLoop(l *pdg.Loop) {
	c, facts := t.choiceFor(l), t.about(l)
	t.strict = t.strict || len(l.Inner()) > 0
	if !c.vector && !c.stream {
		// Knowing this spares the vector loops inside it their syncs.
		l.Plan.Independent = facts.summary.Independent() && c.cycles < c.scalar && t.require(facts.summary.Provided, l)
		return
	}
	t.tests, t.strict = depend.Conjoin(t.tests, facts.summary.Provided...), t.strict || facts.strict
	l.Plan.Vector, l.Plan.Stream, l.Plan.Independent = c.vector, c.stream, facts.summary.Independent()
	if l.Plan.Level, l.Plan.Saving = c.level, t.saving(l); !c.vector {
		// Selections are combined in the order of the processors, which must be that of the iterations.
		selects := slices.ContainsFunc(facts.cycles, func(c *cycle.Cycle) bool { return c.Kind == cycle.Selection })
		l.Plan.Cyclic = !selects && (t.isTriangular(l) || len(l.Inner()) > 0 && t.isUneven(l))
		if c.turns {
			l.Plan.Critical, l.Plan.Across, l.Plan.Independent = facts.turns.critical, !facts.turns.critical, false
		}
		l.Plan.SelfScheduled = t.wantsTickets(l)
		l.Plan.Cyclic = (l.Plan.Cyclic || l.Plan.Across) && !l.Plan.SelfScheduled
		return
	}
	form := facts.vector
	t.tests = depend.Conjoin(t.tests, form.provided...)
	l.Plan.Length, l.Plan.Reverse, l.Plan.Narrow = form.length, form.reverse, t.isNarrow(l)
	l.Plan.OneStrip, l.Plan.Balanced = t.fitsOneStrip(l), t.wantsEvenStrips(l)
	l.Plan.Buffered = len(form.serial) > 0 && t.wantsBuffers(l)
	for inner := range l.Nest() {
		if inner != l && l.Plan.Independent {
			summary := t.about(inner).summary
			inner.Plan.Independent = summary.Independent() && t.require(summary.Provided, inner)
		}
	}
}

// arrange appends l to b, with what its plan needs before and after it.
func (t *trial) arrange(b *pdg.Builder, l *pdg.Loop) {
	facts, after := t.about(l), t.f.Builder(t.box).At(l.Item)
	if form := facts.vector; l.Plan.Vector {
		l.Items = form.order
		setFlag(form.serial, pdg.Serial, true)
		setFlag(form.speculative, pdg.Speculative, true)
		if l.Plan.Independent {
			t.tagArms(l)
		}
		for _, part := range form.sparse {
			setFlag(part.Items, pdg.Sparse, true)
		}
		for _, u := range form.updates {
			t.tagUpdate(form, u)
		}
	}
	if l.Plan.Across || l.Plan.Critical {
		l.Items = slices.Clone(facts.turns.order)
	}
	if l.Plan.Stream || l.Plan.Vector && !facts.vector.search {
		t.deps.Affine.Pin(b.At(l.Item), l, t.own, t.atom)
	}
	if l.Plan.Stream {
		t.privatize(b, after, l, facts.private)
	}
	if l.Plan.Across || l.Plan.Critical {
		t.takeTurns(b, l, facts.turns)
	}
	// The plans of the inner loops may hide how far they advance an induction.
	if l.Plan.Stream && slices.ContainsFunc(facts.cycles, func(c *cycle.Cycle) bool { return c.Kind == cycle.Induction && advancesInside(c) }) {
		t.restate(l, t.own.Value(l.Item))
		t.f.RemoveCopiesIn(l)
	}
	b.Keep(l.Item)
	b.Keep(after.Items...)
}
