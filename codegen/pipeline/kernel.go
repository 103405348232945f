package pipeline

// This file writes a modulo schedule out. It lists the steps of all iterations in
// order of time. Once each interval holds every step, the list repeats: that part is
// the kernel, and what precedes it the prologue. Registers do not rotate, so the
// kernel spans several intervals, each with registers of its own.
//
//	                           x0 = ld [p]; ...          prologue
//	loop:                      loop:
//	  x = ld [p]; ...            x1 = ld [p+8]; ...  bz x0, out0
//	  bnz x, loop        =>      x0 = ld [p+16]; ... bnz x1, loop
//	                           out1: x = x1
//
// Later iterations start before it is known that they are wanted, so no count of
// trips is needed. Each exit finishes what the iterations up to its own have left
// undone, and puts the results where the code after the loop expects them.

import (
	"iter"
	"maps"
	"slices"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
)

type kernelWriter struct {
	*overlap
	code   map[*cfg.Block][]*mir.Instr
	block  *cfg.Block // in hand
	copies int
	mark   *mir.Overlap
	cycles int32             // numbered so far
	names  map[event]mir.Reg // with iterations taken modulo copies
}

// write replaces the loop in the graph, whose blocks are then yet to be renumbered.
func (o *overlap) write(code map[*cfg.Block][]*mir.Instr, memory conflicts) {
	w := &kernelWriter{overlap: o, code: code, block: o.loop.Preheader, copies: o.copies(), names: map[event]mir.Reg{}}
	w.mark = &mir.Overlap{Loop: o.loop.Source, Meet: memory.meet}
	ways := map[*exit]cfg.Block{}
	for _, branch := range o.branches {
		ways[branch.exit] = *branch.exit.from
	}
	code[w.block] = append(code[w.block], o.setup...)
	for _, s := range o.steps {
		for _, lag := range slices.Sorted(maps.Keys(s.before)) {
			if lag <= w.copies { // else nothing needs it
				w.add(mir.NewMove(mir.Copy, w.name(event{s, -lag}), s.before[lag], nil), s)
			}
		}
	}
	start, header := o.kernelStart(), o.loop.Header
	filled := start // the kernel has its words, idle ones included, up to this time
	for e, cycle := range w.numbered(o.events(start + w.copies*o.Interval)) {
		if o.time(e) >= start && header != nil {
			w.goOn(header)
			code[header], header.Freq, header = nil, header.Freq/float64(w.copies*o.turns), nil
		}
		for ; o.Target.IsMicrocoded() && filled < o.time(e); filled++ {
			w.cycles++
			w.add(&mir.Instr{Row: o.Target.Idle, Cycle: w.cycles}, e.step)
		}
		in := w.instr(e)
		in.Cycle, filled = cycle, max(filled, o.time(e)+1)
		w.add(in, e.step)
		if guard, distance := o.guard(e.step); e.refers() && e.iteration >= distance && o.compare(e, event{guard, e.iteration - distance}) < 0 {
			in.Row = o.Target.Speculated(in.Row)
		}
		if e.exit != nil {
			w.fork(e, ways[e.exit])
		}
	}
	w.goOn(o.loop.Header)
}

// numbered yields events with a number that only those of one cycle in this list have.
func (w *kernelWriter) numbered(events []event) iter.Seq2[event, int32] {
	return func(yield func(event, int32) bool) {
		var cycle int32
		for i, e := range events {
			if i == 0 || w.time(e) != w.time(events[i-1]) {
				w.cycles++
				cycle = w.cycles
			}
			if !yield(e, cycle) {
				return
			}
		}
	}
}

func (w *kernelWriter) goOn(to *cfg.Block) {
	w.block.Cond, w.block.Succs, w.block.Odds = nil, []*cfg.Block{to}, []float64{1}
	w.block = to
}

// fork ends the block in hand with a branch, like the one that the source had.
func (w *kernelWriter) fork(branch event, source cfg.Block) {
	x, from := branch.exit, w.block
	target := source.Succs[x.way]
	stay, leave := &cfg.Block{Freq: from.Freq}, &cfg.Block{Freq: target.Freq / float64(w.copies*w.turns)}
	from.Cond, from.Odds, from.Succs = source.Cond, source.Odds, []*cfg.Block{stay, stay}
	from.Succs[x.way], w.block = leave, leave
	for e, cycle := range w.numbered(w.unfinished(branch)) {
		in := w.instr(e)
		in.Cycle = cycle
		w.add(in, e.step)
	}
	for _, s := range x.after {
		w.names[event{s, 0}] = w.NewReg(w.Class(s.Def))
		w.add(w.instr(event{s, branch.iteration}), s)
	}
	for i, r := range x.regs {
		w.add(mir.NewMove(mir.Copy, r, w.read(x.results[i], branch.iteration), nil), branch.step)
	}
	w.goOn(target)
	w.block = stay
}

func (w *kernelWriter) add(in *mir.Instr, from *step) {
	in.Source, in.Overlapped = from.Source, w.mark
	w.code[w.block] = append(w.code[w.block], in)
}

func (w *kernelWriter) instr(e event) *mir.Instr {
	in := *e.Instr
	for i, v := range e.operands {
		in.Uses[i] = w.read(v, e.iteration)
	}
	if in.Def != mir.NoReg {
		in.Def = w.name(e)
	}
	return &in
}

func (w *kernelWriter) read(v value, iteration int) mir.Reg {
	if v.step == nil {
		return v.reg
	}
	return w.name(event{v.step, iteration - v.lag})
}

func (w *kernelWriter) name(e event) mir.Reg {
	if e.iteration = (e.iteration + w.copies) % w.copies; e.deferred {
		e.iteration = 0
	}
	if w.names[e] == mir.NoReg {
		w.names[e] = w.NewReg(w.Class(e.Def))
	}
	return w.names[e]
}
