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
	"github.com/weft/weft/pdg/depend"
)

const (
	maxScalarItems = 800 // of a body
	maxIntervals   = 16  // that are tried for one loop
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
	if f.Is(pdg.CallsSetjmp) || !t.IsMicrocoded() {
		return ls
	}
	deps := depend.New(f, alias.New(f))
	var branchy []*pdg.Loop
	for l := range f.Body.Nest() {
		if l.Item == nil || len(l.Inner()) > 0 {
			continue
		}
		if reason := ls.obstacle(l); reason != "" {
			ls.refuse(l, reason)
		} else if f.AllowAt(l.Item, "pipeline") {
			if ls.conflicts[l] = findConflicts(deps, l); !isChain(l) {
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
func (ls *Loops) obstacle(l *pdg.Loop) string {
	for _, v := range l.Items {
		switch {
		case v.Op == pdg.Call || v.Op == pdg.Service:
			return "it makes a call"
		case v.Has(pdg.Volatile) || !v.Op.IsPure() && v.Op != pdg.Load && v.Op != pdg.Store && v.Op != pdg.Trap:
			return "it has an effect that must stay in place"
		}
	}
	switch {
	case len(l.Items) > maxScalarItems:
		return fmt.Sprintf("it has more than %d operations", maxScalarItems)
	case !isChain(l) && !canConvert(l):
		return "its branches cannot become selects"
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
			o.write(code)
		}
	})
}

// worth ranks the claims of loops on the microstore.
func worth(l *cfg.Loop) float64 {
	const minor = 1e-3
	if l.Source.Plan.Fallback || l.Source.Hints.Short {
		return minor * l.Header.Freq
	}
	return l.Header.Freq
}

// overlap returns the schedule of b at the least interval that fits, or nil.
func (ls *Loops) overlap(b *body, store *room) *overlap {
	l := b.loop.Source
	p := b.problem(ls.units, ls.conflicts[l])
	resource, pool := p.ResourceBound()
	note := isa.Pipeline{Resource: resource, Recurrence: p.RecurrenceBound(), Iterations: max(1, l.Plan.Unrolled)}
	o, limit := tightest(b, p, max(note.Resource, note.Recurrence), store)
	if o == nil {
		b.Pipelines[l] = note
		ls.refuse(l, limit)
		return nil
	}
	store.take(o)
	note.Interval, l.Plan.Unrolled = o.Interval, note.Iterations*o.copies()
	b.Pipelines[l] = note
	ls.remark(l, note, pool, limit)
	return o
}

// tightest also says what ruled out the interval before the one that it returns.
func tightest(b *body, p *modulo.Problem, interval int, store *room) (_ *overlap, limit string) {
	for i := range maxIntervals {
		if s := p.Schedule(interval); s == nil {
			limit = "no tighter schedule was found"
		} else if o := newOverlap(b, s); !o.fitsRegisters() {
			limit = "the registers run out"
		} else if !store.holds(o) {
			limit = "the microstore is full"
		} else {
			return o, limit
		}
		interval += max(1, interval*i/32)
	}
	return nil, limit
}

func (ls *Loops) remark(l *pdg.Loop, note isa.Pipeline, pool int, limit string) {
	each := func(cycles int) float64 { return float64(cycles) / float64(note.Iterations) }
	interval := &pdg.Interval{Cycles: each(note.Interval), Resources: each(note.Resource), Recurrence: each(note.Recurrence), Unit: "sequencer"}
	if pool >= 0 {
		interval.Unit = ls.units.pools[pool].Name
	}
	message := fmt.Sprintf("software-pipelined: %.3g cycles an iteration, where the units (%s) allow %.3g and the recurrences %.3g",
		interval.Cycles, interval.Unit, interval.Resources, interval.Recurrence)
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
