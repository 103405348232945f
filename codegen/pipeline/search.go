package pipeline

import (
	"fmt"
	"slices"

	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/pdg"
)

// The budget of the search.
const (
	maxCuts  = 8
	maxTrips = 3 // that are scheduled for each cut, each after the last
)

// lookAheads bound the operations of each stage, next in the order of the source,
// that compete to go next. The nearer, the fewer registers are needed.
var lookAheads = []int{24, 8, 2}

// A schedule is a cut and an order for the vector operations of a loop.
type schedule struct {
	order          []*operation
	early          []bool // by operation
	period, before int    // cycles for each iteration, with and without it
	bound          int    // the least period that the units allow
	busiest        string // the unit that sets it
}

func (s *schedule) isCut() bool { return slices.Contains(s.early, true) }

func (s *schedule) remark(at pdg.Pos) pdg.Remark {
	r := pdg.Remark{Pos: at, Topic: "pipeline", Done: true}
	if !s.isCut() {
		r.Marks, r.Message = pdg.Unrolled, "unrolled twice, so that vectors from earlier iterations need no moves"
		return r
	}
	r.Marks, r.Message = pdg.Pipelined, fmt.Sprintf("software-pipelined: about %d cycles a trip, down from %d", s.period, s.before)
	r.Interval = &pdg.Interval{Cycles: float64(s.period), Before: float64(s.before), Resources: float64(s.bound), Unit: s.busiest}
	return r
}

// search returns the best schedule for l, or nil if none gains enough.
func search(t *target.Target, l *pdg.Loop) *schedule {
	m := newModel(t, l)
	if m == nil {
		return nil
	}
	uncut := make([]bool, len(m.ops))
	plain := m.ordering.restart(uncut).trip(lookAheads[0])
	before := m.period(plain, uncut)
	best := &schedule{period: int(float64(before) / minGain), before: before}
	best.bound, best.busiest = m.bound()
	// A cut takes a prefix of the plain schedule, or of the source.
	for _, ranking := range [][]*operation{plain, m.ops} {
		movable := slices.DeleteFunc(slices.Clone(ranking), func(op *operation) bool { return op.late })
		cuts := min(len(movable), maxCuts)
		for cut := 1; cut <= cuts && best.period > best.bound; cut++ {
			early := slices.Clone(uncut)
			for _, op := range movable[:len(movable)*cut/cuts] {
				op.moveEarly(early)
			}
			m.improve(best, early)
		}
	}
	switch {
	case best.order != nil:
		return best
	case rotates(l) && m.fits(plain, uncut):
		return &schedule{order: plain, early: uncut, period: before, before: before}
	}
	return nil
}

// rotates reports whether l keeps a vector for two iterations. That takes moves,
// unless the body has two halves.
func rotates(l *pdg.Loop) bool {
	return slices.ContainsFunc(l.Carried, func(v *pdg.Value) bool {
		next := v.Args[1]
		return v.Type.IsVector() && next != v && next.Op == pdg.Carried && next.In == l
	})
}

// improve tries orders for one cut, looking less far ahead until one fits.
func (m *model) improve(best *schedule, early []bool) {
	for _, lookAhead := range lookAheads {
		tl, fitted := m.ordering.restart(early), false
		for range maxTrips {
			order := tl.trip(lookAhead)
			if !m.fits(order, early) {
				continue
			}
			fitted = true
			if period := max(m.period(order, early), m.issueTime(order, early)); period < best.period {
				best.order, best.early, best.period = order, early, period
			}
		}
		if fitted {
			return
		}
	}
}

// trip runs each operation once, and returns the order. It takes the one that
// would be at work soonest, and of those the one with the longest way to go.
func (tl *timeline) trip(lookAhead int) []*operation {
	n := len(tl.ops)
	room := make([]*operation, 3*n)
	order, stages := room[:0:n], [2][]*operation{room[n : n : 2*n], room[2*n : 2*n]}
	for _, op := range tl.ops {
		if tl.early[op.index] {
			stages[0] = append(stages[0], op)
		} else {
			stages[1] = append(stages[1], op)
		}
	}
	for range tl.ops {
		var best *operation
		var stage *[]*operation
		soonest := 0
		for i, waiting := range stages {
			for _, op := range waiting[:min(len(waiting), lookAhead)] {
				_, held, ready := tl.plan(op)
				if at := held.last - op.busy; ready && (best == nil || at < soonest || at == soonest && op.height > best.height) {
					best, stage, soonest = op, &stages[i], at
				}
			}
		}
		tl.run(best)
		at := slices.Index(*stage, best)
		*stage, order = slices.Delete(*stage, at, at+1), append(order, best)
	}
	return order
}
