package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file tells the user what the planner chose, and against what.

// maxRivals is how many of the versions of a nest that lost are listed.
const maxRivals = 5

// did records a restructuring of l, and returns its remark for the caller to add to.
func (t *trial) did(l *pdg.Loop, marks pdg.Marks, format string, args ...any) *pdg.Remark {
	t.steps = append(t.steps, pdg.Remark{Pos: l.Item.Pos, Topic: "restructure", Done: true, Marks: marks, Message: fmt.Sprintf(format, args...)})
	return &t.steps[len(t.steps)-1]
}

// remarkHopeless explains a loop that gets no trial.
func (p *planner) remarkHopeless(l *pdg.Loop, m mode, o *obstacle) {
	if m.fallback {
		return
	}
	found := diagnosis{vector: []obstacle{*o}, stream: []obstacle{*o}}
	if p.f.Module.Explaining && o.Kind == pdg.Effect {
		found = p.diagnoseEffects(l, m)
	}
	if p.Vector {
		p.f.Remark(refusal(l, "vector", "not vectorized", found.vector, found.graph))
	}
	if m.stream && (!p.Vector || p.f.Module.Explaining) {
		p.f.Remark(refusal(l, "stream", "not streamed", found.stream, found.graph))
	}
}

func refusal(l *pdg.Loop, topic, verdict string, all []obstacle, graph *pdg.LoopGraph) pdg.Remark {
	return pdg.Remark{Pos: l.Item.Pos, Topic: topic, Message: verdict + ": " + all[0].Reason, Remedy: all[0].Remedy, Blockers: all, Graph: graph}
}

// remark explains the choices for the outermost loops of a trial. Fallbacks go
// unremarked, so that each source loop has the verdict of its main version.
func (t *trial) remark() {
	if t.mode.fallback {
		return
	}
	for _, step := range t.steps {
		t.f.Remark(step)
	}
	t.remarkRivals()
	for _, l := range t.box.Inner() {
		if l.Plan.Fallback {
			continue
		}
		found := t.diagnose(l)
		if t.Vector {
			t.remarkVector(l, found)
		}
		if t.mode.stream {
			t.remarkStream(l, found)
		}
	}
}

// remarkRivals lists the cheapest forms of a nest that a search priced, and the original.
func (t *trial) remarkRivals() {
	if !t.f.Module.Explaining || len(t.rivals) < 2 && len(t.steps) == 0 {
		return
	}
	r := pdg.Remark{Pos: t.box.Item.Pos, Topic: "nest", Done: true, Message: "forms of the nest were priced"}
	r.Alternatives = []pdg.Alternative{{What: t.history(), Cycles: t.cycles(), Chosen: true}}
	for _, rival := range t.rivals {
		what := rival.history()
		listed := slices.ContainsFunc(r.Alternatives, func(a pdg.Alternative) bool { return a.What == what })
		if !listed && (len(r.Alternatives) <= maxRivals || len(rival.steps) == 0) {
			r.Alternatives = append(r.Alternatives, pdg.Alternative{What: what, Cycles: rival.cycles()})
		}
	}
	if len(r.Alternatives) > 1 {
		t.f.Remark(r)
	}
}

func (t *trial) history() string {
	steps := make([]string, len(t.steps))
	for i, step := range t.steps {
		steps[i] = fmt.Sprintf("line %d %s", step.Pos.Line, step.Message)
	}
	return cmp.Or(strings.Join(steps, "; "), "as written")
}

// An offer is a price that was put on one way to run a loop.
type offer struct {
	vector, stream bool
	level          pdg.Level
	turns          bool
	cycles         float64
}

// alternatives lists the ways to run a loop that were priced.
func (c *choice) alternatives() (all []pdg.Alternative) {
	for _, o := range c.offers {
		a := pdg.Alternative{What: "scalar", Cycles: o.cycles, Chosen: o.vector == c.vector && o.stream == c.stream && o.level == c.level}
		switch {
		case o.vector && o.stream:
			a.What, a.Marks = "vectorized and streamed", pdg.Vectorized|pdg.Streamed
		case o.vector:
			a.What, a.Marks = "vectorized", pdg.Vectorized
		case o.stream:
			a.What, a.Marks = "streamed", pdg.Streamed
		case o.cycles < c.scalar:
			all = append(all, pdg.Alternative{What: "scalar", Cycles: c.scalar})
			a.What = "in order, around parallel loops"
		}
		if o.level != pdg.AllProcessors {
			a.What += map[pdg.Level]string{pdg.OneCluster: " on one cluster", pdg.EachCluster: " over the clusters"}[o.level]
		}
		all = append(all, a)
	}
	return all
}

func (t *trial) remarkVector(l *pdg.Loop, found diagnosis) {
	c := t.choiceFor(l)
	if t.vectorForm(l).obstacle != nil {
		t.f.Remark(refusal(l, "vector", "not vectorized", found.vector, found.graph))
		return
	}
	r := pdg.Remark{Pos: l.Item.Pos, Topic: "vector", Done: c.vector, Alternatives: c.alternatives(), Graph: found.graph}
	switch price, _ := t.vectorTime(l, t.trips(l), 1, false); {
	case c.vector:
		r.Message = fmt.Sprintf("vectorized: about %.0f cycles, against %.0f scalar", price, c.scalar)
	case c.solo < c.scalar && c.solo < price:
		r.Message = fmt.Sprintf("not vectorized: it would take about %.0f cycles, against %.0f with vectors inside it", price, c.solo)
	case c.stream:
		r.Message = fmt.Sprintf("not vectorized: it would take about %.0f cycles, against %.0f streamed", price, c.estimate)
	default:
		r.Message = fmt.Sprintf("not vectorized: it would take about %.0f cycles, against %.0f without", price, c.cycles)
	}
	if r.Blockers = found.vector; len(r.Blockers) > 0 {
		r.Message, r.Remedy = r.Message+"; part of it stays scalar: "+r.Blockers[0].Reason, r.Blockers[0].Remedy
	} else if !c.vector && len(l.Inner()) == 0 {
		r.Remedy = directive(l.Item.Pos, "prefervector") + " overrides the estimate"
	}
	if t.f.Remark(r); c.vector {
		t.remarkLanes(l)
	}
}

// remarkLanes tells how a loop that is vectorized uses the lanes.
func (t *trial) remarkLanes(l *pdg.Loop) {
	if length := t.vectorForm(l).length; length > 0 {
		t.f.Remark(pdg.Remark{Pos: l.Item.Pos, Topic: "vector", Done: true, Message: fmt.Sprintf("a dependence limits vectors to %d elements", length)})
	}
	if t.vectorForm(l).search {
		t.f.Remark(pdg.Remark{Pos: l.Item.Pos, Topic: "search", Done: true, Message: "it may leave early, so its first iterations may run as scalar code"})
	}
	t.remarkReordered(l)
	t.remarkTechniques(l)
	for inner := range l.Nest() {
		if inner != l && inner.Item.Pos != l.Item.Pos {
			t.f.Remark(pdg.Remark{Pos: inner.Item.Pos, Topic: "vector", Done: true, With: []pdg.Pos{l.Item.Pos},
				Message: fmt.Sprintf("runs on the vectors of the loop at line %d", l.Item.Pos.Line)})
		}
	}
}

// remarkTechniques tells of the lesser decisions that show in the code of l.
func (t *trial) remarkTechniques(l *pdg.Loop) {
	form := t.vectorForm(l)
	say := func(marks pdg.Marks, format string, args ...any) {
		t.f.Remark(pdg.Remark{Pos: l.Item.Pos, Topic: "vector", Done: true, Marks: marks, Message: fmt.Sprintf(format, args...)})
	}
	for _, u := range form.updates {
		say(pdg.Partial, "lanes that update the same element of %s at line %d are found by tags, and take turns",
			t.deps.ObjectName(u[0].Args[0]), u[len(u)-1].Pos.Line)
	}
	for _, part := range form.sparse {
		say(0, "the conditional work at line %d is compressed to the lanes that do it", part.Items[0].Pos.Line)
	}
	if t.fitsOneStrip(l) || t.trustsShort(l) {
		say(pdg.Short, "it is one strip, with no test for another")
	}
}

func (t *trial) remarkReordered(l *pdg.Loop) {
	for _, c := range t.about(l).cycles {
		if at := c.Next().Pos; c.Kind == cycle.Reduction && c.Carried.Type.IsFloat() && (c.Op == pdg.Add || c.Op == pdg.Mul) {
			t.f.Remark(pdg.Remark{Pos: l.Item.Pos, Topic: "reorder", Done: true, Marks: pdg.Reordered, Reordered: []pdg.Pos{at},
				Message: fmt.Sprintf("the reduction at line %d is reordered", at.Line)})
		}
	}
}

func (t *trial) remarkStream(l *pdg.Loop, found diagnosis) {
	c := t.choiceFor(l)
	r := pdg.Remark{Pos: l.Item.Pos, Topic: "stream", Done: c.stream, Alternatives: c.alternatives(), Graph: found.graph}
	switch {
	case len(found.stream) > 0 && !c.turns:
		r = refusal(l, "stream", "not streamed", found.stream, found.graph)
	case c.stream && t.prices.m.Has(isa.Ticket):
		r.Message = fmt.Sprintf("streamed as %s: about %.0f cycles, against %.0f on one processor", c.level.Name(t.prices.m), c.estimate, c.solo)
	case c.stream:
		r.Message = fmt.Sprintf("streamed: about %.0f cycles, against %.0f on one processor", c.estimate, c.solo)
	case c.cycles < c.solo:
		r.Message = "not streamed: a loop inside it is the better one to stream"
	default:
		r.Message = fmt.Sprintf("not streamed: its %.0f cycles or so would not repay starting the other processors", c.solo)
	}
	if t.f.Remark(r); !r.Done {
		return
	}
	if c.turns {
		t.f.Remark(t.about(l).turns.remark(l, found.stream))
	}
	t.remarkReordered(l)
	for _, array := range t.about(l).private {
		message := "each processor has its own copy of " + t.deps.ObjectName(array.root)
		if array.segmented {
			message = "a first pass tests that its iterations use separate parts of " + t.deps.ObjectName(array.root)
		} else if isWatched(array) {
			message += "; if an iteration reads what it has not written there, the loop is run again"
		}
		t.f.Remark(pdg.Remark{Pos: l.Item.Pos, Topic: "private", Done: true, Marks: pdg.Temporary, Message: message})
	}
}

// remarkTests tells what the tests ahead of an installed trial ask.
func (t *trial) remarkTests(tests []depend.Condition) {
	if t.mode.fallback || len(tests) == 0 {
		return
	}
	arrays := map[*pdg.Value]string{}
	for _, v := range slices.Concat(t.prelude, slices.Collect(t.box.Values())) {
		if v.Op.IsMemory() {
			arrays[t.deps.Affine.Root(v.Args[0])] = t.deps.ArrayName(v)
		}
	}
	r := pdg.Remark{Pos: t.box.Item.Pos, Topic: "test", Done: true, Marks: pdg.Conditional}
	for _, test := range tests {
		if text := t.wordTest(test, arrays); !slices.Contains(r.Tests, text) {
			r.Tests = append(r.Tests, text)
		}
	}
	r.Message = "behind a run-time test that " + strings.Join(r.Tests, ", and that ")
	t.f.Remark(r)
}

func (t *trial) wordTest(test depend.Condition, arrays map[*pdg.Value]string) string {
	var names, inequalities []string
	for _, p := range test {
		for atom := range p.Atoms() {
			if name := arrays[atom]; name != "" && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		inequalities = append(inequalities, t.wordInequality(p))
	}
	if slices.Sort(names); len(names) > 1 {
		return strings.Join(names, " and ") + " lie apart"
	}
	return strings.Join(inequalities, " or ")
}

// wordInequality writes p >= 0 as a person would.
func (t *trial) wordInequality(p affine.Poly) string {
	more, less := p.Sides()
	if len(more) == 1 && len(more[0].Atoms) == 1 && less.Equal(affine.Const(1)) {
		if v := more[0].Atoms[0]; v.Op == pdg.Convert && v.Args[0].Type == pdg.Bool { // the answer of a test
			return cmp.Or(v.Name, "the rows of a table of pointers lie apart")
		}
	}
	if _, constant := more.Constant(); constant {
		return t.wordSum(less) + " <= " + t.wordSum(more)
	}
	return t.wordSum(more) + " >= " + t.wordSum(less)
}

func (t *trial) wordSum(p affine.Poly) string {
	var terms []string
	for _, term := range slices.Backward(p) {
		var factors []string
		if term.Coef != 1 || len(term.Atoms) == 0 {
			factors = append(factors, fmt.Sprint(term.Coef))
		}
		for _, atom := range term.Atoms {
			factors = append(factors, t.atomName(atom))
		}
		terms = append(terms, strings.Join(factors, "*"))
	}
	return cmp.Or(strings.Join(terms, " + "), "0")
}

func (t *trial) atomName(atom *pdg.Value) string {
	switch v := affine.Origin(atom); {
	case affine.IsCounter(atom):
		return fmt.Sprintf("(the trips of line %d so far)", atom.Pos.Line)
	case v.Name != "" && v.Name[0] != '.':
		return v.Name
	case v.Op == pdg.Load && (v.Args[0].Op == pdg.Address || v.Args[0].Op == pdg.Param && v.Pos.InFortran()):
		return t.deps.ObjectName(v.Args[0])
	case v.Op == pdg.Convert || v.Op == pdg.ConvertU:
		return t.atomName(v.Args[0])
	case v.Op == pdg.Max && v.Args[1].Op == pdg.Const, v.Op == pdg.Select && v.Args[2].Op == pdg.Const: // an extent
		return t.atomName(v.Args[len(v.Args)-2])
	case v.Pos.File != t.box.Item.Pos.File:
		return "(a value from elsewhere)"
	default:
		return fmt.Sprintf("(a value from line %d)", v.Pos.Line)
	}
}
