package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/unparse"
)

// This file gives each loop its one outcome.

// A dossier is what the witnesses have to say of one loop.
type dossier struct {
	reached bool
	copies  []loopCopy
	remarks []pdg.Remark
	relayed []pdg.Remark // on other loops, about this one too
	partner []*Loop      // those that it was fused or collapsed with

	// From the machine code.
	notes           []isa.LoopNote
	hasCode         bool // some instruction comes from its text
	hasVectors      bool // and works on vectors
	computesVectors bool // some arithmetic on vectors is in both its text and its own machine loop
}

// ranking orders the outcomes that a copy can have, best first.
var ranking = []Outcome{VectorizedStreamed, Vectorized, Streamed, WithinVector, VectorInput, Enclosing, Scalar}

func (r *Report) judge(w *witness) {
	dossiers := map[*Loop]*dossier{nil: {}} // nil takes what belongs to no loop
	for _, l := range r.Loops {
		dossiers[l] = &dossier{reached: w.reached[l.source.Pos]}
		if host := r.byPos[l.source.Host]; host != nil {
			dossiers[l].partner, dossiers[l].reached = []*Loop{host}, w.reached[host.source.Pos]
		}
	}
	r.inlined = map[Place]bool{}
	for _, h := range w.histories() {
		for _, c := range h.copies {
			d := dossiers[r.byPos[c.pos]]
			d.copies = append(d.copies, c)
		}
		for _, remark := range h.Remarks {
			r.file(remark, dossiers)
		}
		if h.text != nil {
			r.restructured = append(r.restructured, h.text.Lines())
		}
	}
	r.inspectCode(dossiers)
	r.findLsyncs(w)
	for _, l := range r.Loops {
		dossiers[l].takeRelayed()
		r.decide(l, dossiers[l])
	}
	for _, l := range r.Loops {
		r.followHost(l, dossiers)
	}
	for _, l := range r.Loops {
		r.gather(l, dossiers[l])
		l.Summary, l.Marks = r.summarize(l, dossiers[l]), letters(l.marks)
	}
}

// file adds a remark to the dossiers that it concerns.
func (r *Report) file(remark pdg.Remark, dossiers map[*Loop]*dossier) {
	l := r.byPos[remark.Pos]
	switch {
	case remark.Topic == "lsync":
		return
	case remark.Topic == "inline" && remark.Done:
		r.inlined[placeOf(remark.Pos)] = true
		return
	case l == nil: // it is about a statement, or about a loop that the compiler made for one
		if remark.Topic == "inline" {
			d := dossiers[r.around(remark.Pos)]
			d.remarks = append(d.remarks, remark)
		}
		return
	}
	dossiers[l].remarks = append(dossiers[l].remarks, remark)
	for _, pos := range remark.With {
		other := r.byPos[pos]
		if other == nil || other == l || remark.Marks == 0 {
			continue
		}
		dossiers[other].relayed = append(dossiers[other].relayed, pdg.Remark{
			Topic: remark.Topic, Done: true, Marks: remark.Marks, Message: fmt.Sprintf("the loop at line %d: %s", l.Line, remark.Message),
		})
		if remark.Marks&(pdg.Fused|pdg.Collapsed) != 0 {
			dossiers[l].partner, dossiers[other].partner = append(dossiers[l].partner, other), append(dossiers[other].partner, l)
		}
	}
}

// takeRelayed adds the remarks on other loops that say something new of this one.
func (d *dossier) takeRelayed() {
	var told pdg.Marks
	for _, remark := range d.remarks {
		told |= remark.Marks
	}
	d.remarks = append(d.remarks, slices.DeleteFunc(d.relayed, func(r pdg.Remark) bool { return r.Marks&^told == 0 })...)
}

func (r *Report) inspectCode(dossiers map[*Loop]*dossier) {
	for _, f := range r.code {
		for _, l := range f.Loops {
			d := dossiers[r.byPos[posOf(l.Pos)]]
			d.notes = append(d.notes, l.LoopNote)
		}
		for _, in := range f.Code {
			holders := []*Loop{r.around(posOf(in.Pos))}
			for n := in.Loop; n != 0; n = f.Loops[n-1].Parent {
				holders = append(holders, r.byPos[posOf(f.Loops[n-1].Pos)])
			}
			if len(holders) > 1 && holders[0] == holders[1] && f.Loops[in.Loop-1].Failed == 0 && in.Row.UsesLength && in.Row.Reference() == nil {
				dossiers[holders[0]].computesVectors = true
			}
			for _, l := range holders {
				for ; l != nil; l = l.parent {
					dossiers[l].hasCode, dossiers[l].hasVectors = true, dossiers[l].hasVectors || in.Row.UsesLength
				}
			}
		}
	}
}

// mainCopies returns the copies that run if the tests pass, best first. Later passes
// may have removed the code of a copy, or found that it needs no vectors after all.
func (d *dossier) mainCopies() []loopCopy {
	if !d.hasCode || len(d.copies) == 0 {
		return nil
	}
	copies := slices.Clone(d.copies)
	for i := range copies {
		if c := &copies[i]; !d.hasVectors && (c.plan.Vector || c.outcome == WithinVector) {
			if c.plan.Vector, c.outcome = false, Scalar; c.plan.Stream {
				c.outcome = Streamed
			}
		}
	}
	fewest := slices.MinFunc(copies, func(a, b loopCopy) int { return cmp.Compare(a.plan.Failed, b.plan.Failed) }).plan.Failed
	copies = slices.DeleteFunc(copies, func(c loopCopy) bool { return c.plan.Failed > fewest })
	slices.SortStableFunc(copies, func(a, b loopCopy) int { return slices.Index(ranking, a.outcome) - slices.Index(ranking, b.outcome) })
	return copies
}

func (r *Report) decide(l *Loop, d *dossier) {
	l.copies = d.copies
	for _, remark := range d.remarks {
		if remark.Done {
			l.marks |= remark.Marks
		}
	}
	if l.source.Shared {
		l.marks |= pdg.Threaded
	}
	copies := d.mainCopies()
	switch {
	case !d.reached:
		l.Outcome = Unused
	case len(copies) > 0:
		r.decideFromCopies(l, d, copies)
	case l.marks&pdg.Deleted == 0 && (d.hasCode || l.marks&pdg.Unwound != 0):
		l.Outcome, l.marks = Unwound, l.marks|pdg.Unwound
	default:
		l.Outcome, l.marks = Deleted, pdg.Deleted
	}
}

func (r *Report) decideFromCopies(l *Loop, d *dossier, copies []loopCopy) {
	l.Outcome, l.plan = copies[0].outcome, copies[0].plan
	l.marks &^= pdg.Unwound | pdg.Deleted | pdg.Streamed | pdg.Vectorized | pdg.Short
	for _, c := range copies {
		if c.plan.Vector {
			l.marks |= pdg.Vectorized
		}
		if c.plan.Stream && l.marks&pdg.Streamed == 0 {
			l.marks, l.plan = l.marks|pdg.Streamed, c.plan
		}
		function := pdg.FunctionName(c.in.Symbol.Name, c.in.Pos)
		if name, _, _ := strings.Cut(function, "."); c.in.Pos != l.source.FunctionPos && name != l.Function && !l.source.InProgram {
			l.marks |= pdg.Inlined
		} else if !c.in.original {
			l.marks |= pdg.Cloned
		}
		if c.in == copies[0].in && c.outcome == Scalar && l.marks&pdg.Distributed != 0 && copies[0].plan.Vector {
			l.marks |= pdg.Partial
		}
		if !slices.ContainsFunc(l.Copies, func(old Copy) bool { return old.Function == function }) {
			l.Copies = append(l.Copies, Copy{function, c.outcome})
		}
	}
	switch both := pdg.Vectorized | pdg.Streamed; {
	case l.marks&both == both: // even if by different loops, as those of a tile
		l.Outcome = VectorizedStreamed
	case l.Outcome == WithinVector && r.byPos[copies[0].lanes] != nil:
		l.Host = r.byPos[copies[0].lanes].ID
	case l.Outcome == Scalar && d.computesVectors: // a copy of its function was made for a vector loop
		l.Outcome = WithinVector
	case l.Outcome == Scalar && len(d.notes) == 0:
		l.Outcome, l.marks = Unwound, l.marks|pdg.Unwound
	case l.Outcome == Scalar && l.marks&pdg.Pipelined != 0:
		l.Outcome = Pipelined
	}
	if l.marks&pdg.Vectorized != 0 && !slices.ContainsFunc(d.notes, func(n isa.LoopNote) bool { return n.Vector }) {
		l.marks |= pdg.Short
	}
}

// followHost gives a loop that has become part of another the outcome of that one.
func (r *Report) followHost(l *Loop, dossiers map[*Loop]*dossier) {
	isGone := func(l *Loop) bool {
		return !slices.ContainsFunc(dossiers[l].copies, func(c loopCopy) bool { return c.plan.Failed == 0 })
	}
	if !isGone(l) {
		return
	}
	for open, i := []*Loop{l}, 0; i < len(open); i++ {
		for _, host := range dossiers[open[i]].partner {
			if !isGone(host) {
				const shared = pdg.Vectorized | pdg.Streamed | pdg.Pipelined | pdg.Inlined | pdg.Cloned
				l.Outcome, l.Host, l.plan, l.Copies = host.Outcome, host.ID, host.plan, host.Copies
				l.marks = l.marks&^(shared|pdg.Unwound|pdg.Deleted|pdg.Short) | host.marks&shared
				return
			}
			if !slices.Contains(open, host) {
				open = append(open, host)
			}
		}
	}
}

func (r *Report) summarize(l *Loop, d *dossier) string {
	text := r.wordOutcome(l, d)
	if l.Host != 0 && l.Outcome != WithinVector {
		text += fmt.Sprintf(", as part of the loop at line %d", r.Loops[l.Host-1].Line)
	}
	if l.marks&pdg.Partial != 0 {
		text = "partly " + text
	}
	if l.marks&pdg.Threaded != 0 && l.Outcome != Unused {
		text = "shared among OpenMP threads; " + text
	}
	return text
}

func (r *Report) wordOutcome(l *Loop, d *dossier) string {
	switch l.Outcome {
	case VectorizedStreamed:
		return "vectorized and " + r.wordStreaming(l.plan)
	case Streamed:
		return r.wordStreaming(l.plan)
	case WithinVector:
		if l.Host == 0 {
			return "runs on the vectors of a loop that calls its function"
		}
		return fmt.Sprintf("runs on the vectors of the loop at line %d", r.Loops[l.Host-1].Line)
	case VectorInput:
		return "vector code in the input"
	case Pipelined:
		return "software-pipelined"
	case Enclosing:
		return "runs in order, around parallel loops"
	case Scalar:
		return "scalar" + r.excuse(d)
	case Unwound:
		return "unwound: no loop is left"
	case Deleted:
		return "deleted: it never runs, its results are unused, or a formula gives them"
	case Unused:
		return "unused: nothing calls " + l.Function
	}
	return string(l.Outcome)
}

// wordStreaming names the kind of a concurrent loop, on a machine that has several.
func (r *Report) wordStreaming(plan pdg.Plan) string {
	if m := r.evidence.Code.Machine; unparse.HasLoopLevels(m) {
		return "concurrent (" + unparse.Keyword(plan, m) + ")"
	}
	return "streamed"
}

// excuse says why the planner gave no reason for leaving a loop scalar.
func (r *Report) excuse(d *dossier) string {
	switch e := r.evidence; {
	case e.Code.Machine.Vector.Length <= 1:
		return ""
	case e.Level < weft.O2:
		return fmt.Sprintf(": %v neither vectorizes nor streams", e.Level)
	case e.Disabled&weft.Vectorization != 0:
		return ": --no-vector forbids vectors"
	case slices.ContainsFunc(d.copies, func(c loopCopy) bool { return c.in.Is(pdg.CallsSetjmp) }):
		return ": its function calls setjmp"
	case !d.hasVectors && slices.ContainsFunc(d.copies, func(c loopCopy) bool { return c.plan.Vector || c.outcome == WithinVector }):
		return ": it was planned for vectors, but every lane would do the same"
	}
	return ""
}
