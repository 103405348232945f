package pipeline

// A machine with interlocks overlaps iterations by itself, as far as its window of
// instructions reaches. A modulo schedule gains only where a chain of latencies is
// longer than that, so both orders are timed on a model of the window.

import (
	"cmp"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

const (
	minWindowGain = 1.1  // the speed-up that the model must promise, since short runs gain less
	maxWindowCode = 2000 // instructions that one loop may become
)

// mayGain reports whether an inner loop is worth analysing.
func mayGain(m *isa.Machine, l *pdg.Loop) bool {
	return !l.Hints.Short && !l.Plan.Fallback && !slices.ContainsFunc(l.Items, isVector) && outlastsWindow(m, l) && isChain(l)
}

// assistWindow returns a schedule for b, if one beats the hardware's own overlap.
func (ls *Loops) assistWindow(b *body, store *room) *overlap {
	v := ls.version(b, 1)
	o, _ := v.tightest(2*v.bound(), store)
	if o == nil {
		return nil
	}
	with, without := o.windowTimes(v.Resource)
	if operations, _ := o.size(); with*minWindowGain > without || operations > maxWindowCode {
		return nil
	}
	ls.record(v, o, "", without)
	return o
}

// outlastsWindow reports whether the longest chain in an iteration of l takes more
// time than the issue of a window of instructions.
func outlastsWindow(m *isa.Machine, l *pdg.Loop) bool {
	var ready pdg.Table[*pdg.Value, int]
	for _, v := range l.Items {
		t := v.Type.Elem()
		if v.Op.IsMemory() {
			t = v.Access.Elem
		}
		cost, _ := m.Cost(v.Op.Primitive(), t, false)
		at := 0
		for _, arg := range v.Args {
			at = max(at, ready.Get(arg)+cost.Latency)
		}
		if ready.Set(v, at); at*m.Issue.Width > m.Issue.Window*m.Issue.Period {
			return m.Issue.Window > 1
		}
	}
	return false
}

// windowTimes returns the cycles of an iteration with and without the schedule. The
// latter is for the better of the source's order and a list schedule.
func (o *overlap) windowTimes(floor int) (with, without float64) {
	const iterations = 24
	soonest := make([]int, len(o.steps))
	var events []event
	for _, s := range o.steps {
		for _, v := range s.operands {
			if v.step != nil && v.lag == 0 {
				soonest[s.index] = max(soonest[s.index], soonest[v.index]+o.latency(v.step))
			}
		}
		for i := range iterations {
			events = append(events, event{s, i})
		}
	}
	period := func(order func(e, f event) int) float64 {
		slices.SortFunc(events, order)
		return max(float64(floor), o.period(events, iterations))
	}
	source := func(e, f event) int { return cmp.Or(e.iteration-f.iteration, e.index-f.index) }
	listed := func(e, f event) int {
		return cmp.Or(e.iteration-f.iteration, soonest[e.index]-soonest[f.index], e.index-f.index)
	}
	return period(o.compare), min(period(source), period(listed))
}

// period runs events through the window, and returns the cycles of an iteration in
// the middle third of the run.
func (b *body) period(events []event, iterations int) float64 {
	issue := b.Target.Issue
	slot := float64(issue.Period) / float64(issue.Width)
	ready, retired := make([]float64, iterations*len(b.steps)), make([]float64, len(events)+1)
	dispatch := 0.0
	for i, e := range events {
		dispatch = max(dispatch+slot, retired[max(0, i+1-issue.Window)])
		start := dispatch
		for _, v := range e.operands {
			if v.step != nil && v.lag <= e.iteration {
				start = max(start, ready[(e.iteration-v.lag)*len(b.steps)+v.index])
			}
		}
		done := start + float64(b.latency(e.step))
		ready[e.iteration*len(b.steps)+e.index], retired[i+1] = done, max(retired[i]+slot, done)
	}
	return (retired[2*len(events)/3] - retired[len(events)/3]) * 3 / float64(iterations)
}
