package pipeline

// This file pipelines scalar loops by modulo scheduling. [Prepare] works on the PDG:
// it finds the dependences of each inner loop, and if-converts it. [Loops.Schedule]
// works on the selected code, whose units and latencies are exact.

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/codegen/pipeline/modulo"
	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/bound"
	"github.com/weft/weft/pdg/depend"
)

const (
	maxScalarItems  = 800 // of a body
	maxIntervals    = 16  // that are tried for one loop
	maxTurns        = 16
	maxUnwoundSteps = 256
	unwindingGain   = 1.15 // that each doubling must bring
)

// Loops are the scalar loops of a function that may be pipelined.
type Loops struct {
	f         *pdg.Func
	units     units
	conflicts map[*pdg.Loop]conflicts
}

// Prepare chooses the loops of f, which it may change.
func Prepare(t *target.Target, f *pdg.Func) *Loops {
	ls := &Loops{f, unitsOf(t.Machine), map[*pdg.Loop]conflicts{}}
	if f.Is(pdg.CallsSetjmp) {
		return ls
	}
	deps := depend.New(f, alias.New(f))
	var branchy []*pdg.Loop
	for l := range f.Body.Nest() {
		if l.Item == nil || len(l.Inner()) > 0 || !t.IsMicrocoded() && !mayGain(t.Machine, l) {
			continue
		}
		if reason := ls.obstacle(deps, l); reason != "" {
			ls.refuse(l, reason)
		} else if f.AllowAt(l.Item, "pipeline") {
			if ls.conflicts[l] = findConflicts(deps, l, t.IsMicrocoded() && l.Plan.Independent); !isChain(l) {
				branchy = append(branchy, l)
			}
		}
	}
	for _, l := range branchy {
		convert(f, l)
	}
	if len(branchy) > 0 {
		f.RemoveCopies()
	}
	return ls
}

// obstacle says why an inner loop cannot be pipelined, or returns "".
func (ls *Loops) obstacle(deps *depend.Analysis, l *pdg.Loop) string {
	for _, v := range l.Items {
		switch {
		case v.Op == pdg.Call || v.Op == pdg.Service:
			return "it makes a call"
		case v.Has(pdg.Seldom) || v.Has(pdg.Mostly):
			return "it has a rare branch, past which percolation overlaps its iterations"
		case v.Has(pdg.Volatile) || !v.Op.IsPure() && v.Op != pdg.Load && v.Op != pdg.Store && v.Op != pdg.Trap:
			return "it has an effect that must stay in place"
		}
	}
	switch {
	case len(l.Items) > maxScalarItems:
		return fmt.Sprintf("it has more than %d operations", maxScalarItems)
	case isChain(l):
		return ""
	case !canConvert(l):
		return "its branches cannot become selects"
	}
	if b := bound.New(ls.units.Machine, deps, l); b != nil && b.KeepsBranches() {
		return "its branches cost less than running all their arms"
	}
	return ""
}

func (ls *Loops) refuse(l *pdg.Loop, reason string) {
	if ls.units.IsMicrocoded() { // elsewhere the hardware overlaps iterations
		ls.f.Remark(pdg.Remark{Pos: l.Item.Pos, Topic: "pipeline", Message: "not pipelined: " + reason})
	}
}

// Schedule pipelines the loops in m, the hottest first while the microstore lasts,
// and records each in m.Pipelines.
func (ls *Loops) Schedule(m *mir.Func) {
	loops := slices.DeleteFunc(slices.Clone(m.Loops), func(l *cfg.Loop) bool { return ls.conflicts[l.Source] == nil })
	if len(loops) == 0 {
		return
	}
	slices.SortStableFunc(loops, func(a, b *cfg.Loop) int { return cmp.Compare(worth(b), worth(a)) })
	live, store := m.Liveness(), roomIn(m)
	var chosen []*overlap
	for _, l := range loops {
		if b := readBody(m, l, live); b == nil {
			ls.refuse(l.Source, "its blocks do not form one chain with a way out")
		} else if o := ls.overlap(b, store); o != nil {
			chosen = append(chosen, o)
		}
	}
	m.Reshape(func(code map[*cfg.Block][]*mir.Instr) {
		for _, o := range chosen {
			o.write(code, ls.conflicts[o.loop.Source])
		}
	})
}

// isMinor reports whether l runs seldom or briefly.
func isMinor(l *cfg.Loop) bool { return l.Source.Plan.Fallback || l.Source.Hints.Short }

// worth ranks the claims of loops on the microstore.
func worth(l *cfg.Loop) float64 {
	const minor = 1e-3
	if isMinor(l) {
		return minor * l.Header.Freq
	}
	return l.Header.Freq
}

// A version is a body, perhaps unwound, with its bounds.
type version struct {
	*body
	problem *modulo.Problem
	isa.Pipeline
	busiest int // pool
}

func (v *version) bound() int { return max(v.Resource, v.Recurrence) }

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
		next := ls.version(b, turns)
		if float64(next.bound())*unwindingGain > float64(2*list[len(list)-1].bound()) {
			break
		}
		list = append(list, next)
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
			longest = 2*versions[i-1].bound() - 1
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

// room is by how much a function may still grow.
type room struct{ operations, words int }

// roomIn takes each instruction of m for a word, and keeps some for the frame and for spills.
func roomIn(m *mir.Func) *room {
	const unbounded, reserveShare = 1 << 20, 16
	size := 0
	for _, code := range m.Code {
		for _, in := range code {
			size += truth(in.Op != mir.Copy)
		}
	}
	left := func(limit int) int { return cmp.Or(limit, unbounded) - limit/reserveShare - size }
	return &room{left(m.Target.Microcode.StoreOperations), left(m.Target.Microcode.StoreWords)}
}

func (r *room) holds(o *overlap) bool {
	operations, words := o.size()
	return operations-len(o.steps) <= max(0, r.operations) && words-len(o.steps) <= max(0, r.words)
}

func (r *room) take(o *overlap) {
	operations, words := o.size()
	r.operations, r.words = r.operations-operations+len(o.steps), r.words-words+len(o.steps)
}
