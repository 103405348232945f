package pipeline

// This file reads the machine code of a loop as a graph of values. The loop must be
// a chain of blocks, each of which either goes on or leaves. Copies vanish: an
// operand is the step that computes it, and how many iterations earlier it does so.
//
//	x = ld [p]; q = add p, 8; bz x, out; p = q    =>    x = ld [q@1]; q = add q@1, 8; bz x

import (
	"slices"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/isa"
)

// A step is an instruction of the body.
type step struct {
	*mir.Instr
	index    int // among those that are scheduled
	turn     int // which of the unwound iterations it belongs to
	operands [mir.Length + 1]value
	// before gives the register that holds, on entry, its result of so many
	// iterations before the first.
	before map[int]mir.Reg
	exit   *exit // if it is a branch
	// deferred says that only the code after the loop needs it, so that it is done there.
	deferred bool
}

// A value is the result of a step lag iterations ago, or else an unchanging register.
type value struct {
	*step
	lag int
	reg mir.Reg
}

// An exit is a way out of the loop.
type exit struct {
	from    *cfg.Block
	way     int // its index among the successors
	regs    []mir.Reg
	results []value // what those must hold
	after   []*step // the deferred steps that they need
}

// A body is a loop as steps, in the order of the source.
type body struct {
	*mir.Func
	loop       *cfg.Loop
	turns      int          // iterations that it was unwound to
	setup      []*mir.Instr // what that needs before the loop
	steps      []*step      // those that are scheduled
	branches   []*step
	invariants []int // how many registers of each class they only read
}

// chainOf returns the blocks of l in order, or nil unless they form a chain with an exit.
func chainOf(f *mir.Func, l *cfg.Loop) []*cfg.Block {
	blocks, exits := f.Blocks[l.Header.ID:l.Last.ID+1], 0
	for i, b := range blocks {
		next := blocks[(i+1)%len(blocks)]
		if b.Table != nil || !slices.Contains(b.Succs, next) {
			return nil
		}
		for _, succ := range b.Succs {
			if succ != next && l.Contains(succ) {
				return nil
			}
		}
		exits += len(b.Succs) - 1
	}
	if exits == 0 {
		return nil
	}
	return blocks
}

// readBody returns nil if l is no chain, or changes a register that is not its own.
func readBody(f *mir.Func, l *cfg.Loop, live *mir.Liveness) *body {
	b := &body{Func: f, loop: l}
	latest, written := map[mir.Reg]value{}, []mir.Reg(nil)
	for _, block := range chainOf(f, l) {
		for _, in := range f.Code[block.ID] {
			if in.Call != nil || in.Def != mir.NoReg && !f.IsVirtual(in.Def) {
				return nil
			}
			s := &step{Instr: in, before: map[int]mir.Reg{}}
			if s.refers() && in.Source.In != l.Source { // its conflicts are not known
				return nil
			}
			if b.steps = append(b.steps, s); in.Def != mir.NoReg {
				latest[in.Def], written = value{step: s, lag: 1}, append(written, in.Def)
			}
		}
		if len(block.Succs) == 2 {
			s := b.steps[len(b.steps)-1]
			s.exit = &exit{from: block, way: slices.IndexFunc(block.Succs, func(b *cfg.Block) bool { return !l.Contains(b) })}
		}
	}
	if b.steps == nil {
		return nil
	}
	slices.Sort(written)
	b.connect(latest, slices.Compact(written), live)
	b.removeCopies()
	return b
}

// connect finds the value of each operand. Latest starts with what the registers
// that the loop writes hold as an iteration begins.
func (b *body) connect(latest map[mir.Reg]value, written []mir.Reg, live *mir.Liveness) {
	read := func(r mir.Reg) value {
		v, varies := latest[r]
		if !varies {
			return value{reg: r}
		}
		if v.lag > 0 {
			v.before[1] = r
		}
		return v
	}
	for _, s := range b.steps {
		for i, r := range s.Uses {
			s.operands[i] = read(r)
		}
		if s.Def != mir.NoReg {
			latest[s.Def] = value{step: s}
		}
		for i := 0; s.exit != nil && i < len(written); i++ {
			if x, r := s.exit, written[i]; live.Ranges[r].Covers(live.Start[x.from.Succs[x.way].ID]) {
				x.regs, x.results = append(x.regs, r), append(x.results, read(r))
			}
		}
	}
}

// inputs yields the operands of s, and for a branch the results of its exit.
func (s *step) inputs(yield func(*value) bool) {
	for i := range s.operands {
		if !yield(&s.operands[i]) {
			return
		}
	}
	for i := 0; s.exit != nil && i < len(s.exit.results); i++ {
		if !yield(&s.exit.results[i]) {
			return
		}
	}
}

// removeCopies drops each copy whose source can take over its values from before the loop.
func (b *body) removeCopies() {
	sources := map[*step]value{}
	resolve := func(v *value) {
		for source, gone := sources[v.step]; gone; source, gone = sources[v.step] {
			*v = value{source.step, source.lag + v.lag, source.reg}
		}
	}
	b.steps = slices.DeleteFunc(b.steps, func(s *step) bool {
		source := &s.operands[0]
		resolve(source)
		if s.Op != mir.Copy || b.Class(s.Def) != b.Class(s.Uses[0]) || source.step == s || !source.inherit(s.before) {
			return false
		}
		sources[s] = *source
		return true
	})
	for _, s := range b.steps {
		for v := range s.inputs {
			resolve(v)
		}
	}
}

// inherit gives v the entry values of a copy of it, unless they clash with its own.
func (v *value) inherit(before map[int]mir.Reg) bool {
	for lag := range before {
		if v.step == nil || v.before[lag+v.lag] != mir.NoReg {
			return false
		}
	}
	for lag, r := range before {
		v.before[lag+v.lag] = r
	}
	return true
}

// deferSteps leaves for the exits the arithmetic that no iteration needs, and
// numbers the rest.
func (b *body) deferSteps() {
	for _, s := range b.steps {
		s.deferred = len(s.before) == 0 && s.Def != mir.NoReg && !s.refers() && !s.mayFault()
	}
	for _, s := range slices.Backward(b.steps) {
		for _, v := range s.operands {
			if v.step != nil && !s.deferred {
				v.deferred = false
			}
		}
	}
	for _, branch := range b.branches {
		branch.exit.after = deferredFor(b.steps, branch.exit.results)
	}
	b.steps = slices.DeleteFunc(b.steps, func(s *step) bool { return s.deferred })
	b.invariants = make([]int, len(b.Target.Classes))
	seen := map[mir.Reg]bool{}
	for i, s := range b.steps {
		s.index = i
		for _, v := range s.operands {
			if v.step == nil && b.IsVirtual(v.reg) && !seen[v.reg] {
				seen[v.reg] = true
				b.invariants[b.Class(v.reg).Index]++
			}
		}
	}
}

func deferredFor(steps []*step, results []value) (after []*step) {
	needed := map[*step]bool{}
	for _, v := range results {
		needed[v.step] = true
	}
	for _, s := range slices.Backward(steps) {
		if s.deferred && needed[s] {
			after = append(after, s)
			for _, v := range s.operands {
				needed[v.step] = true
			}
		}
	}
	slices.Reverse(after)
	return after
}

// holds yields the scheduled values that must be in registers when s starts.
func (s *step) holds(yield func(value) bool) {
	kept := func(v value) bool { return v.step == nil || v.deferred || yield(v) }
	for v := range s.inputs {
		if !kept(*v) {
			return
		}
	}
	for i := 0; s.exit != nil && i < len(s.exit.after); i++ {
		for _, v := range s.exit.after[i].operands {
			if !kept(v) {
				return
			}
		}
	}
}

func (s *step) refers() bool { return s.Op == mir.Row && s.Row.Reference() != nil }

func (s *step) stores() bool { return s.Primitive() == isa.Store }

// mayFault reports whether s divides an integer by what may be zero.
func (s *step) mayFault() bool { return s.Primitive().IsDivision() && !s.Source.CanSpeculate() }
