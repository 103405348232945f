package pipeline

// This file chooses how far to unwind a loop, and its interval.

import (
	"fmt"
	"slices"

	"github.com/weft/weft/codegen/pipeline/modulo"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

const (
	maxIntervals    = 16 // that are tried for one version
	maxTurns        = 16
	maxUnwoundSteps = 256
	unwindingGain   = 1.15 // that a larger version must bring
)

// A version is a body, perhaps unwound, with its bounds.
type version struct {
	*body
	problem *modulo.Problem
	isa.Pipeline
	busiest int // pool
}

func (v *version) bound() int { return max(v.Resource, v.Recurrence) }

// boundFor returns the least time of so many iterations, a multiple of those of v.
func (v *version) boundFor(turns int) int { return v.bound() * turns / v.turns }

func (ls *Loops) version(b *body, turns int) *version {
	l := b.loop.Source
	v := &version{body: b.unwound(turns)}
	v.problem = v.body.problem(ls.units, ls.conflicts[l])
	v.Resource, v.busiest = v.problem.ResourceBound()
	v.Recurrence, v.Iterations = v.problem.RecurrenceBound(), turns*max(1, l.Plan.Unrolled)
	return v
}

// versions returns b, and then b unwound ever further while that lowers its bounds.
func (ls *Loops) versions(b *body) []*version {
	list := []*version{ls.version(b, 1)}
	for turns := 2; turns <= maxTurns && turns*len(b.steps) <= maxUnwoundSteps && !isMinor(b.loop); turns *= 2 {
		next, last := ls.version(b, turns), list[len(list)-1]
		if float64(next.bound())*unwindingGain <= float64(last.boundFor(turns)) {
			list = append(list, next)
		} else if next.Recurrence > next.Resource || float64(next.Resource-1)*unwindingGain > float64(last.boundFor(turns)) {
			break // it is not just rounding that holds this one back
		}
	}
	return list
}

// overlap returns the best schedule of b that fits, or nil.
func (ls *Loops) overlap(b *body, store *room) *overlap {
	if !ls.units.IsMicrocoded() {
		return ls.assistWindow(b, store)
	}
	l, versions := b.loop.Source, ls.versions(b)
	for i, v := range slices.Backward(versions) {
		longest := modulo.Far
		if i > 0 {
			longest = versions[i-1].boundFor(v.turns) - 1
		}
		o, limit := v.tightest(longest, store)
		if o != nil {
			store.take(o)
			ls.record(v, o, limit, 0)
			return o
		}
		if i == 0 {
			b.Pipelines[l] = v.Pipeline
			ls.refuse(l, limit)
		}
	}
	return nil
}

// tightest returns the schedule of the least interval that it can, up to longest, and
// says what ruled out the one before.
func (v *version) tightest(longest int, store *room) (_ *overlap, last string) {
	for i, interval := 0, v.bound(); i < maxIntervals && interval <= longest; i++ {
		limit := "no tighter schedule was found"
		for _, method := range []func(int) *modulo.Schedule{v.problem.Schedule, v.problem.Paced} {
			s := method(interval)
			if s == nil {
				continue
			}
			switch o := newOverlap(v.body, s); {
			case !o.fitsRegisters():
				limit = "the registers run out"
			case !store.holds(o):
				limit = "the microstore is full"
			default:
				return o, last
			}
		}
		last = limit
		interval += max(1, interval*i/32)
	}
	return nil, last
}

// record notes a schedule. Before is the cycles of a trip without it, if that is known.
func (ls *Loops) record(v *version, o *overlap, limit string, before float64) {
	l := v.loop.Source
	v.Interval, l.Plan.Unrolled = o.Interval, v.Iterations*o.copies()
	v.Pipelines[l] = v.Pipeline
	each := func(cycles int) float64 { return float64(cycles) / float64(v.Iterations) }
	interval := &pdg.Interval{Cycles: each(v.Interval), Resources: each(v.Resource), Recurrence: each(v.Recurrence), Unit: "sequencer"}
	if v.busiest >= 0 {
		interval.Unit = ls.units.pools[v.busiest].Name
	}
	message := fmt.Sprintf("software-pipelined: %.3g cycles an iteration, where the units (%s) allow %.3g and the recurrences %.3g",
		interval.Cycles, interval.Unit, interval.Resources, interval.Recurrence)
	if interval.Before = before / float64(v.Iterations); before > 0 {
		message += fmt.Sprintf(", down from about %.3g", interval.Before)
	}
	if limit != "" {
		message += "; " + limit
	}
	ls.f.Remark(pdg.Remark{Pos: l.Item.Pos, Topic: "pipeline", Done: true, Marks: pdg.Pipelined, Message: message, Interval: interval})
}
