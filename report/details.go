package report

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// This file turns the remarks on all the copies of a loop into one account of it,
// which says nothing twice and nothing against its outcome.

// A Mark is a letter in the margin of a listing.
type Mark struct {
	Letter  string `json:"letter"`
	Meaning string `json:"meaning"`
	bit     pdg.Marks
}

var legend = []Mark{
	{"I", "call inlined", 0},
	{"E", "cloned", pdg.Cloned},
	{"D", "deleted", pdg.Deleted},
	{"C", "collapsed", pdg.Collapsed},
	{"P", "OpenMP", pdg.Threaded},
	{"M", "streamed", pdg.Streamed},
	{"V", "vectorized", pdg.Vectorized},
	{"S", "software-pipelined", pdg.Pipelined},
	{"p", "partly", pdg.Partial},
	{"c", "behind a run-time test", pdg.Conditional},
	{"o", "sum reordered", pdg.Reordered},
	{"i", "interchanged", pdg.Interchanged},
	{"f", "fused", pdg.Fused},
	{"d", "distributed", pdg.Distributed},
	{"x", "iterations split", pdg.Split},
	{"k", "skewed", pdg.Skewed},
	{"b", "blocked", pdg.Blocked},
	{"r", "unrolled", pdg.Unrolled},
	{"w", "unwound", pdg.Unwound},
	{"t", "temporary array", pdg.Temporary},
	{"s", "one strip", pdg.Short},
	{"L", "lsync", 0},
}

func letters(marks pdg.Marks) (text string) {
	for _, m := range legend {
		if marks&m.bit != 0 {
			text += m.Letter
		}
	}
	return text
}

// gather fills in the details of a loop whose outcome is known.
func (r *Report) gather(l *Loop, d *dossier) {
	if l.Outcome == Unused || l.Outcome == Deleted && len(d.copies) > 0 {
		return
	}
	got := map[string]bool{"vector": l.marks&pdg.Vectorized != 0, "stream": l.marks&pdg.Streamed != 0}
	var refused []pdg.Remark
	var estimates [][]pdg.Alternative
	for _, remark := range d.remarks {
		switch has, planned := got[remark.Topic]; {
		case !planned:
			l.takeRemark(remark)
		case l.Outcome == Unwound: // the planner spoke of a loop that is gone
		case remark.Done == has:
			l.takeDecision(remark)
			if len(remark.Alternatives) > 1 {
				estimates = append(estimates, remark.Alternatives)
			}
		case !remark.Done:
			refused = append(refused, remark)
		}
	}
	l.takeEstimates(estimates)
	// Another copy, or another part of a distributed loop, did not get what this one did.
	for _, remark := range refused {
		if remark.Topic == "vector" && l.marks&pdg.Threaded == 0 {
			l.takeBlockers(remark)
		}
	}
	if l.Pipeline == nil {
		l.takeSchedule(d.notes)
	}
	if l.Graph != nil {
		for i, n := range l.Graph.Nodes {
			if verb, _, isReference := strings.Cut(n.Label, " "); isReference && (verb == "load" || verb == "store") {
				l.Graph.Nodes[i].Label = verb + " " + cmp.Or(r.referenceAt(n.pos), n.Label[len(verb)+1:])
			}
		}
	}
	slices.SortStableFunc(l.Blockers, func(a, b Blocker) int { return cmp.Compare(b.Stops[0], a.Stops[0]) })
}

// takeDecision takes in what the planner said about lanes or processors.
func (l *Loop) takeDecision(remark pdg.Remark) {
	l.takeBlockers(remark)
	if remark.Done && len(remark.Blockers) > 0 {
		l.marks |= pdg.Partial
	}
	switch priced := remark.Alternatives != nil; {
	case remark.Done && (priced || remark.With != nil): // the summary says it
	case len(remark.Blockers) > 0: // the blockers do
	case !remark.Done && slices.ContainsFunc(l.Notes, func(n Note) bool { return n.Topic == remark.Topic }):
	default:
		l.note(Note{remark.Topic, remark.Done, remark.Message, remark.Remedy})
	}
}

// takeEstimates takes, of the estimates for each loop that was made from l, those whose
// choice is the verdict. If there are none, it says why the choice that it shows is less.
func (l *Loop) takeEstimates(all [][]pdg.Alternative) {
	if len(all) == 0 {
		return
	}
	const both = pdg.Vectorized | pdg.Streamed
	i := slices.IndexFunc(all, func(priced []pdg.Alternative) bool { return chosenMarks(priced) == l.marks&both })
	if i < 0 {
		i = max(0, slices.IndexFunc(all, func(priced []pdg.Alternative) bool { return chosenMarks(priced) != 0 }))
		l.note(Note{"estimate", true, "it runs as several loops, not all in the same way; the estimated cycles are those of one", ""})
	}
	l.Alternatives = alternatives(all[i])
}

func chosenMarks(priced []pdg.Alternative) pdg.Marks {
	for _, a := range priced {
		if a.Chosen {
			return a.Marks
		}
	}
	return 0
}

func (l *Loop) takeBlockers(remark pdg.Remark) {
	if remark.Graph != nil && len(remark.Graph.Nodes) > 0 && (l.Graph == nil || len(l.Blockers) == 0 && len(remark.Blockers) > 0) {
		l.Graph = graphOf(remark.Graph)
	}
	for _, b := range remark.Blockers {
		if l.marks&pdg.Threaded != 0 && remark.Topic == "stream" {
			continue // it has the processors already
		}
		switch i := slices.IndexFunc(l.Blockers, func(old Blocker) bool { return isSame(old.found, b) }); {
		case i < 0:
			l.Blockers = append(l.Blockers, Blocker{[]string{remark.Topic}, b.Kind, b.Reason, b.Remedy, b.Name, placeOf(b.From), placeOf(b.To), b.Distance, b})
		case !slices.Contains(l.Blockers[i].Stops, remark.Topic):
			l.Blockers[i].Stops = []string{"vector", "stream"}
		}
	}
}

// isSame reports whether two blockers are one to the user. An array that is reused
// makes a dependence of every pair of its references, and two references that cannot
// be told apart make one in each direction.
func isSame(a, b pdg.Blocker) bool {
	switch {
	case a.Kind != b.Kind:
		return false
	case a.Kind == pdg.Reuse:
		return a.Name == b.Name
	case a.Kind == pdg.PossibleDependence && a.Name == b.Name:
		return a.From.Line == b.To.Line && a.To.Line == b.From.Line || a.From.Line == b.From.Line && a.To.Line == b.To.Line
	}
	return a.Reason == b.Reason || a.Kind == pdg.Overlap && a.From == b.To && a.To == b.From
}

func (l *Loop) takeRemark(remark pdg.Remark) {
	l.takeBlockers(pdg.Remark{Graph: remark.Graph})
	for _, pos := range remark.Reordered {
		l.Reordered = appendNew(l.Reordered, placeOf(pos))
	}
	switch i := remark.Interval; {
	case remark.Tests != nil:
		l.Tests = appendNew(l.Tests, remark.Tests...)
	case remark.Topic == "nest":
		if l.Forms == nil {
			l.Forms = alternatives(remark.Alternatives)
		}
	case i != nil && remark.Done:
		l.Pipeline = cmp.Or(l.Pipeline, &Pipeline{i.Cycles, i.Before, i.Resources, i.Unit, i.Recurrence})
	case remark.Marks&pdg.Unwound != 0 && l.Outcome != Unwound:
		l.note(Note{remark.Topic, true, "in another copy, " + remark.Message, ""})
	default:
		l.note(Note{remark.Topic, remark.Done, remark.Message, remark.Remedy})
	}
}

// takeSchedule takes the interval from the code of a loop that no remark gave one.
func (l *Loop) takeSchedule(notes []isa.LoopNote) {
	for _, note := range notes {
		if p := note.Pipeline; p.Interval > 0 && l.Pipeline == nil {
			each := func(cycles int) float64 { return float64(cycles) / float64(max(p.Iterations, 1)) }
			l.Pipeline = &Pipeline{Interval: each(p.Interval), Resources: each(p.Resource), Recurrence: each(p.Recurrence)}
		}
	}
}

func (l *Loop) note(n Note) { l.Notes = appendNew(l.Notes, n) }

func appendNew[T comparable](list []T, more ...T) []T {
	for _, x := range more {
		if !slices.Contains(list, x) {
			list = append(list, x)
		}
	}
	return list
}

// alternatives returns those of a choice, cheapest first, or nil if there was none.
func alternatives(priced []pdg.Alternative) (all []Alternative) {
	if len(priced) < 2 {
		return nil
	}
	for _, a := range priced {
		all = append(all, Alternative{a.What, math.Round(min(a.Cycles, math.MaxInt64/2)), a.Chosen})
	}
	slices.SortStableFunc(all, func(a, b Alternative) int { return cmp.Compare(a.Cycles, b.Cycles) })
	return all
}

func graphOf(drawn *pdg.LoopGraph) *Graph {
	g := &Graph{Edges: []Edge{}}
	for _, n := range drawn.Nodes {
		g.Nodes = append(g.Nodes, Node{n.Label, placeOf(n.Pos), n.Pos})
	}
	for _, e := range drawn.Edges {
		g.Edges = append(g.Edges, Edge(e))
	}
	return g
}

// findLsyncs lists the syncs in the machine code, with the reasons that were given.
func (r *Report) findLsyncs(w *witness) {
	reasons := map[Place][]string{}
	for _, h := range w.histories() {
		for _, remark := range h.Remarks {
			if at := placeOf(remark.Pos); remark.Topic == "lsync" {
				reasons[at] = appendNew(reasons[at], remark.Message)
			}
		}
	}
	found := map[Place]*Lsync{}
	for _, f := range r.code {
		for _, in := range f.Code {
			if op := in.Row.Meaning.Op; op < isa.SyncSV || op > isa.SyncAll {
				continue
			}
			at := placeOf(posOf(in.Pos))
			if found[at] == nil {
				found[at] = &Lsync{Place: at, Reasons: reasons[at]}
				if l := r.around(posOf(in.Pos)); l != nil {
					found[at].Loop = l.ID
				}
			}
			if found[at].Count++; reasons[at] == nil {
				found[at].Reasons = appendNew(found[at].Reasons, unexplained(f, in))
			}
		}
	}
	r.Lsyncs = []Lsync{}
	for _, at := range slices.SortedFunc(maps.Keys(found), comparePlaces) {
		sync := found[at]
		if r.Lsyncs = append(r.Lsyncs, *sync); sync.Loop != 0 {
			r.Loops[sync.Loop-1].lsyncs = append(r.Loops[sync.Loop-1].lsyncs, sync)
		}
	}
}

// unexplained words the reason for a sync that has no remark.
func unexplained(f *isa.Function, sync isa.Instruction) string {
	if sync.Loop != 0 && f.Loops[sync.Loop-1].Failed > 0 {
		return "references of a fallback may overlap"
	}
	return "vector references are ordered against those of a caller, a callee or a spill"
}

func comparePlaces(a, b Place) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
}
