package pipeline

// This file turns a body into a problem of modulo scheduling, and makes the best
// of the answer: short lives for values, and exits so late that little is left to
// do after them.

import (
	"cmp"
	"slices"

	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/codegen/pipeline/modulo"
	"github.com/weft/weft/isa"
)

// problem returns the units and dependences of b.
func (b *body) problem(u units, memory conflicts) *modulo.Problem {
	uses := make([][]modulo.Use, len(b.steps))
	for i, s := range b.steps {
		uses[i] = u.uses(b.row(s))
	}
	p := modulo.New(u.counts(), uses)
	var refs []*step
	for _, s := range b.steps {
		for _, v := range s.operands {
			if v.step != nil {
				p.Add(modulo.Edge{From: v.index, To: s.index, Latency: b.latency(v.step), Distance: v.lag})
			}
		}
		switch guard, distance := b.guard(s); {
		case s.exit != nil:
			p.Add(modulo.Edge{From: guard.index, To: s.index, Distance: distance})
		case !b.canSpeculate(s):
			p.Add(modulo.Edge{From: guard.index, To: s.index, Latency: 1, Distance: distance})
		}
		if s.refers() {
			for _, earlier := range refs {
				memory.order(p, earlier, s, b.turns)
			}
			refs = append(refs, s)
		}
	}
	return p
}

// row returns the row that s is or will most likely be, or nil if it will be none.
func (b *body) row(s *step) *isa.Row {
	switch s.Op {
	case mir.Row:
		return s.Row
	case mir.Copy:
		return b.Target.Move(b.Class(s.Def), b.Class(s.Uses[0]))
	case mir.Undefined:
		return nil
	}
	return b.Target.AddImmediate
}

func (b *body) latency(s *step) int {
	if row := b.row(s); row != nil {
		return row.Latency
	}
	return 1
}

// guard returns the last branch that must stay in the loop for s to run, and how
// many iterations earlier it is.
func (b *body) guard(s *step) (branch *step, distance int) {
	for _, branch := range slices.Backward(b.branches) {
		if branch.index < s.index {
			return branch, 0
		}
	}
	return b.branches[len(b.branches)-1], 1
}

func (b *body) canSpeculate(s *step) bool {
	if s.refers() {
		return b.Target.IsMicrocoded() && b.Target.Speculated(s.Row) != nil
	}
	return !s.mayFault()
}

// An overlap is a body with its schedule.
type overlap struct {
	*body
	*modulo.Schedule
	holders [][]holder // of each step's result
}

// A holder is a step that needs a result, lag iterations after it is made.
type holder struct {
	*step
	lag int
}

func newOverlap(b *body, s *modulo.Schedule) *overlap {
	o := &overlap{b, s, make([][]holder, len(b.steps))}
	for _, s := range b.steps {
		for v := range s.holds {
			o.holders[v.index] = append(o.holders[v.index], holder{s, v.lag})
		}
	}
	for _, branch := range slices.Backward(b.branches) {
		o.MoveToward(branch.index, o.lastBefore(branch))
	}
	const rounds = 3
	for range rounds {
		for _, s := range slices.Backward(b.steps) {
			o.shorten(s)
		}
	}
	return o
}

// lastBefore returns when the last step starts that the source does before a branch.
func (o *overlap) lastBefore(branch *step) (last int) {
	for _, s := range o.steps {
		last = max(last, o.time(event{s, -truth(s.index > branch.index)}))
	}
	return last
}

// shorten moves s toward its users, unless that keeps its operands for longer in all.
func (o *overlap) shorten(s *step) {
	if s.Def == mir.NoReg {
		return
	}
	lives := func() int {
		total := o.life(s)
		for v := range s.holds {
			total += o.life(v.step)
		}
		return total
	}
	from, before := o.Times[s.index], lives()
	if o.MoveToward(s.index, slices.Max(o.Times)); lives() > before {
		o.MoveToward(s.index, from)
	}
}

// life returns for how many cycles the result of s takes a register.
func (o *overlap) life(s *step) int {
	end := o.Times[s.index] + o.latency(s)
	for _, h := range o.holders[s.index] {
		end = max(end, o.Times[h.index]+h.lag*o.Interval+truth(h.exit != nil))
	}
	return end - o.Times[s.index]
}

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}

// fitsRegisters reports whether the kernel leaves the allocator some room.
func (o *overlap) fitsRegisters() bool {
	const spareShare = 10
	live := make([]int, len(o.invariants)*o.Interval)
	for _, s := range o.steps {
		if s.Def == mir.NoReg {
			continue
		}
		class, from := o.Class(s.Def), o.Times[s.index]
		for t := from; t < from+o.life(s); t++ {
			n := &live[class.Index*o.Interval+t%o.Interval]
			if *n++; *n+o.invariants[class.Index] > len(class.Allocatable)-len(class.Allocatable)/spareShare {
				return false
			}
		}
	}
	return true
}

// An event is a step in one iteration.
type event struct {
	*step
	iteration int
}

func (o *overlap) time(e event) int { return o.Times[e.index] + e.iteration*o.Interval }

// compare orders events as the code does. Within a cycle that is the order of the
// source, but that the branches come last.
func (o *overlap) compare(e, f event) int {
	return cmp.Or(o.time(e)-o.time(f), truth(e.exit != nil)-truth(f.exit != nil), e.iteration-f.iteration, e.index-f.index)
}

// copies returns how many iterations the kernel must hold for no result to be
// overwritten, by the same step of a later one, while it is needed.
func (o *overlap) copies() int {
	n := 1
	for _, s := range o.steps {
		for _, h := range o.holders[s.index] {
			for n < h.lag || o.compare(event{s, n}, event{h.step, h.lag}) < 0 {
				n++
			}
		}
		for s.Def != mir.NoReg && len(o.holders[s.index]) == 0 && n*o.Interval < o.latency(s) {
			n++
		}
	}
	return n
}

// kernelStart returns the first time from which every step runs in each interval,
// and an interval ends with a branch.
func (o *overlap) kernelStart() int {
	start := (o.Times[o.branches[len(o.branches)-1].index] + 1) % o.Interval
	for start+o.Interval <= slices.Max(o.Times) {
		start += o.Interval
	}
	return start
}

// events returns, in order, those that start before a time.
func (o *overlap) events(end int) (list []event) {
	for _, s := range o.steps {
		for e := (event{s, 0}); o.time(e) < end; e.iteration++ {
			list = append(list, e)
		}
	}
	slices.SortFunc(list, o.compare)
	return list
}

// unfinished returns, in order, what the source does before a branch and the
// schedule does after it.
func (o *overlap) unfinished(branch event) (list []event) {
	for _, s := range o.steps {
		e := event{s, branch.iteration - truth(s.index >= branch.index)}
		for ; e.iteration >= 0 && o.compare(branch, e) < 0; e.iteration-- {
			list = append(list, e)
		}
	}
	slices.SortFunc(list, o.compare)
	return list
}

// size returns about how many operations, and how many words, the code will have.
func (o *overlap) size() (operations, words int) {
	words = o.kernelStart() + o.copies()*o.Interval
	for _, e := range o.events(words) {
		if operations++; e.exit != nil {
			rest := o.unfinished(e)
			tail := len(e.exit.after) + len(e.exit.results) + 1
			if operations, words = operations+len(rest)+tail, words+tail; len(rest) > 0 {
				words += o.time(rest[len(rest)-1]) - o.time(e)
			}
		}
	}
	return operations, words
}
