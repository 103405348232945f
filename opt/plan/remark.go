package plan

import (
	"fmt"
	"strings"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/cycle"
)

// did records a restructuring of l, and returns its remark for the caller to add to.
func (t *trial) did(l *pdg.Loop, marks pdg.Marks, format string, args ...any) *pdg.Remark {
	t.steps = append(t.steps, pdg.Remark{Pos: l.Item.Pos, Topic: "restructure", Done: true, Marks: marks, Message: fmt.Sprintf(format, args...)})
	return &t.steps[len(t.steps)-1]
}

// remarkHopeless explains a loop that gets no trial.
func (p *planner) remarkHopeless(l *pdg.Loop, m mode, o *obstacle) {
	if !m.fallback && p.Vector {
		p.refusal(l, "vector", "not vectorized", o)
	}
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
	for _, l := range t.box.Inner() {
		if l.Plan.Fallback {
			continue
		}
		if t.Vector {
			t.remarkVector(l)
		}
		if t.mode.stream {
			t.remarkStream(l)
		}
	}
}

func (t *trial) remarkVector(l *pdg.Loop) {
	c, form := t.choiceFor(l), t.vectorForm(l)
	r := pdg.Remark{Pos: l.Item.Pos, Topic: "vector", Done: c.vector}
	if form.obstacle != nil {
		t.refusal(l, "vector", "not vectorized", form.obstacle)
		return
	}
	price, _ := t.vectorTime(l, t.trips(l), 1, false)
	var notes []string
	if form.hindrance != nil {
		notes, r.Remedy = append(notes, "part of it stays scalar: "+form.hindrance.Reason), form.hindrance.Remedy
	}
	switch {
	case !c.vector && c.solo < c.scalar:
		r.Message = fmt.Sprintf("not vectorized: it would take about %.0f cycles, against %.0f with vectors inside it", price, c.solo)
	case !c.vector:
		r.Message = fmt.Sprintf("not vectorized: it would take about %.0f cycles, against %.0f scalar", price, c.solo)
	default:
		r.Message = fmt.Sprintf("vectorized: about %.0f cycles, against %.0f scalar", price, c.scalar)
		notes = append(notes, t.vectorNotes(l)...)
	}
	r.Message = strings.Join(append([]string{r.Message}, notes...), "; ")
	t.f.Remark(r)
	for inner := range l.Nest() {
		if inner != l && c.vector {
			t.f.Remark(pdg.Remark{Pos: inner.Item.Pos, Topic: "vector", Done: true,
				Message: fmt.Sprintf("runs on the vectors of the loop at line %d", l.Item.Pos.Line)})
		}
	}
}

func (t *trial) vectorNotes(l *pdg.Loop) (notes []string) {
	facts := t.about(l)
	if len(t.tests)+len(facts.summary.Provided) > 0 {
		notes = append(notes, "behind a run-time test")
	}
	if facts.vector.length > 0 {
		notes = append(notes, fmt.Sprintf("a dependence limits vectors to %d elements", facts.vector.length))
	}
	for _, c := range facts.cycles {
		if c.Kind == cycle.Reduction && c.Carried.Type.IsFloat() && (c.Op == pdg.Add || c.Op == pdg.Mul) {
			notes = append(notes, fmt.Sprintf("the reduction at line %d is reordered", c.Next().Pos.Line))
		}
	}
	return notes
}

func (t *trial) remarkStream(l *pdg.Loop) {
	c := t.choiceFor(l)
	r := pdg.Remark{Pos: l.Item.Pos, Topic: "stream", Done: c.stream}
	switch obstacle := t.streamObstacle(l); {
	case obstacle != nil:
		t.refusal(l, "stream", "not streamed", obstacle)
		return
	case c.stream:
		r.Message = fmt.Sprintf("streamed: about %.0f cycles, against %.0f on one processor", c.estimate, c.solo)
	case c.cycles < c.solo:
		r.Message = "not streamed: a loop inside it is the better one to stream"
	default:
		r.Message = fmt.Sprintf("not streamed: its %.0f cycles or so would not repay starting the other processors", c.solo)
	}
	t.f.Remark(r)
}

func (p *planner) refusal(l *pdg.Loop, topic, verdict string, o *obstacle) {
	p.f.Remark(pdg.Remark{Pos: l.Item.Pos, Topic: topic, Message: verdict + ": " + o.Reason, Remedy: o.Remedy})
}
