package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft/internal/numeral"
	"github.com/weft/weft/pdg"
)

// This file words the details of a verdict, for the listing and the page alike.

const (
	// Every pair of references that cannot be told apart is a blocker. Of a loop with more
	// than maxBlockers, only maxAlike such pairs are spelled out for each array.
	maxBlockers = 12
	maxAlike    = 2

	maxCopies = 5 // that are named
)

// An item is one line under a verdict. It has a label if it stands in the way.
type item struct {
	Label  string `json:"label,omitempty"`
	Text   string `json:"text"`
	Remedy string `json:"remedy,omitempty"`
}

func (r *Report) account(l *Loop) []item {
	items := l.wordBlockers()
	for _, note := range l.Notes {
		items = append(items, item{Text: note.Text, Remedy: note.Remedy})
	}
	for _, fact := range l.facts() {
		items = append(items, item{Text: fact})
	}
	for _, sync := range l.lsyncs {
		for _, reason := range sync.Reasons {
			items = append(items, item{Label: fmt.Sprint("lsync at line ", sync.Line), Text: reason})
		}
	}
	if r.Run != nil && l.Run == nil && len(l.Copies) > 0 {
		items = append(items, item{Text: "did not run"})
	}
	return items
}

// wordBlockers gives a remedy once, after the last of the blockers that it is for.
func (l *Loop) wordBlockers() (items []item) {
	alike, last := map[string]int{}, map[string]int{}
	for _, b := range l.Blockers {
		if (b.Kind == pdg.PossibleDependence || b.Kind == pdg.Overlap) && len(l.Blockers) > maxBlockers {
			if alike[b.Name]++; alike[b.Name] > maxAlike {
				continue
			}
			last[b.Name] = len(items)
		}
		if n := len(items); n > 0 && items[n-1].Remedy == b.Remedy {
			items[n-1].Remedy = ""
		}
		items = append(items, item{l.refusal(b), b.Reason, b.Remedy})
	}
	for name, n := range alike {
		if n > maxAlike {
			items[last[name]].Text += fmt.Sprintf(" (--json lists %d more on %s)", n-maxAlike, name)
		}
	}
	return items
}

// refusal says what a blocker costs its loop.
func (l *Loop) refusal(b Blocker) string {
	switch {
	case b.Stops[0] == "stream":
		return "not streamed"
	case l.marks&pdg.Vectorized != 0 && l.marks&(pdg.Partial|pdg.Distributed|pdg.Split) == 0:
		return "not vectorized in another copy"
	case l.marks&pdg.Vectorized != 0:
		return "in part not vectorized"
	case len(b.Stops) > 1:
		return "not vectorized or streamed"
	}
	return "not vectorized"
}

// facts words the tests, the pipelining and the copies of a loop.
func (l *Loop) facts() (facts []string) {
	if l.Tests != nil {
		facts = append(facts, "run-time test: "+strings.Join(l.Tests, "; "))
	}
	if p := l.Pipeline; p != nil {
		text := fmt.Sprintf("pipelined at an interval of %s cycles", count(p.Interval))
		if p.Before > 0 {
			text += ", down from " + count(p.Before)
		}
		text += fmt.Sprintf("; resource bound %s", count(p.Resources))
		if p.Unit != "" {
			text += " (" + p.Unit + ")"
		}
		facts = append(facts, text+", recurrence bound "+count(p.Recurrence))
	}
	if l.marks&(pdg.Inlined|pdg.Cloned) != 0 {
		facts = append(facts, l.wordCopies())
	}
	if l.Run != nil && l.Run.Versions != nil && (l.Tests != nil || slices.ContainsFunc(l.Run.Versions[1:], func(v Version) bool { return v.Ran })) {
		facts = append(facts, l.Run.wordVersions())
	}
	return facts
}

func (l *Loop) wordCopies() string {
	copies := make([]string, len(l.Copies))
	for i, c := range l.Copies {
		if copies[i] = c.Function; c.Outcome != l.Copies[0].Outcome {
			copies[i] += fmt.Sprintf(" (%s there)", c.Outcome)
		}
	}
	if len(copies) > maxCopies {
		copies = append(copies[:maxCopies-1], fmt.Sprintf("and %d more", len(copies)-maxCopies+1))
	}
	if l.marks&pdg.Cloned == 0 {
		return "inlined: it runs in " + strings.Join(copies, ", ")
	}
	return "cloned: it runs in " + strings.Join(copies, ", ")
}

func (r *LoopRun) wordVersions() string {
	var ran []string
	for _, v := range r.Versions {
		switch {
		case !v.Ran:
		case v.Failed == 0:
			ran = append(ran, "the main version")
		default:
			ran = append(ran, fmt.Sprintf("%s (%s failed, %s)", v.wordFallback(), numeral.Counted(v.Failed, "test"), numeral.Counted(int(v.Entries), "time")))
		}
	}
	return "ran: " + strings.Join(ran, " and ")
}

func (v Version) wordFallback() string {
	switch {
	case v.Vector && v.Stream:
		return "the vectorized and streamed fallback"
	case v.Vector:
		return "the vectorized fallback"
	case v.Stream:
		return "the streamed fallback"
	case v.Within:
		return "the fallback on the vectors of an outer loop"
	case v.Around:
		return "the fallback around parallel loops"
	}
	return "the scalar fallback"
}

// wordRun words the measurements of a loop that ran.
func (l *Loop) wordRun() string {
	figures := []string{numeral.Grouped(l.Run.Cycles) + " cycles"}
	if l.Run.TripCount > 0 {
		figures = append(figures, "trip count "+count(l.Run.TripCount))
	}
	if l.ranVectors() {
		figures = append(figures, fmt.Sprintf("vector length %.1f, %.0f%% of lanes active", l.Run.MeanVectorLength, 100*l.Run.ActiveLanes))
	}
	return strings.Join(append(figures, percent(l.Run.ShareOfPeak)+" of peak"), ", ")
}

// fellBack returns the first fallback that ran, if the main version never did.
func (l *Loop) fellBack() *Version {
	if l.Run == nil || l.Run.Versions == nil || l.Run.Versions[0].Ran {
		return nil
	}
	if i := slices.IndexFunc(l.Run.Versions, func(v Version) bool { return v.Ran }); i >= 0 {
		return &l.Run.Versions[i]
	}
	return nil
}

// marksAsRun returns the marks for a table of measurements, where they would
// mislead if they are those of code that never ran.
func (l *Loop) marksAsRun() string {
	if l.fellBack() != nil {
		return "fallback"
	}
	return cmp.Or(l.Marks, "-")
}

// ranVectors reports whether the lengths of a loop's vectors mean anything. Some
// may have been set up for a version that then did not run.
func (l *Loop) ranVectors() bool {
	if l.Run == nil || l.Run.VectorElements == 0 {
		return false
	}
	v := l.fellBack()
	return v == nil || v.Vector || v.Within || v.Around || l.marks&pdg.Vectorized == 0
}
