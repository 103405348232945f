package percolate

// This file gives the tasks of a plan their cycles, by list scheduling. A task
// that only exits need is dropped once they have all passed: they do it themselves.

import (
	"cmp"
	"slices"

	"github.com/weft/weft/isa"
)

// minHoldingOdds is the least chance that its result is wanted for an operation to
// be speculated if it holds its unit for several cycles.
const minHoldingOdds = 0.75

// The cycles of tasks that have none.
const (
	before      = -1
	unscheduled = 1 << 30
)

// timing is what the scheduler knows of a task.
type timing struct {
	succs    []dependence
	waiting  int // predecessors that have no cycle yet
	earliest int
	priority float64
	heldBack bool // a test that only what its exit needs has kept waiting
	cycle    int
	ready    int // the first cycle in which its result can be read
}

type dependence struct {
	to    *task
	delay int
}

func (t *task) precede(later *task, delay int) {
	if t != nil && t != later && t.op != nil && !t.dead {
		t.succs = append(t.succs, dependence{later, delay})
		later.waiting++
	}
}

// forget takes one user from v, and drops v if it then has no reason to run.
func (p *plan) forget(v *task) {
	if v != nil {
		v.users--
		p.dropIfUnused(v)
	}
}

func (p *plan) dropIfUnused(t *task) {
	if t.users == 0 && t.cycle == unscheduled && !t.dead && !p.hasEffect(t.op) {
		t.dead = true
		for _, arg := range &t.args {
			p.forget(arg)
		}
	}
}

// order finds the dependences.
func (p *plan) order() {
	for _, t := range p.tasks {
		p.dropIfUnused(t)
	}
	p.tasks = slices.DeleteFunc(p.tasks, func(t *task) bool { return t.dead })
	for _, t := range p.tasks {
		for _, arg := range &t.args {
			if arg != nil && arg.op != nil {
				arg.precede(t, arg.op.Row.Latency)
			} else if arg != nil {
				t.earliest = max(t.earliest, arg.ready)
			}
		}
		if t.exit != nil {
			t.guard.precede(t, 0)
		} else if !p.maySpeculate(t) {
			t.guard.precede(t, 1)
		}
	}
	p.orderExits()
	p.orderMemory()
	p.orderPinned()
	for _, t := range slices.Backward(p.tasks) {
		t.priority = float64(t.op.Span()) * t.reach
		for _, d := range t.succs {
			t.priority = max(t.priority, d.to.priority+float64(float64(d.delay)*d.to.reach))
		}
	}
}

func (p *plan) maySpeculate(t *task) bool {
	return p.harmlessRow(t.op) != nil && (t.op.Row.Occupancy <= 1 || t.reach >= minHoldingOdds)
}

// orderExits holds each test back for what its exit needs, unless that may sink.
func (p *plan) orderExits() {
	if p.sink {
		return
	}
	var since []*task // the tasks since the last test that the next must not pass
	for _, t := range p.tasks {
		if t.exit == nil {
			if p.withinEnd || p.hasEffect(t.op) {
				since = append(since, t)
			}
			continue
		}
		for _, earlier := range since {
			earlier.precede(t, 0)
		}
		for _, n := range t.exit.needs {
			n.value.precede(t, 0)
		}
		since = since[:0]
	}
}

func (p *plan) orderMemory() {
	type access struct {
		*task
		*reference
	}
	var all, effects []access
	for _, t := range p.tasks {
		if !p.isOrderedByMemory(t.op) {
			continue
		}
		a, earlier := access{t, t.reference()}, effects
		if p.hasEffect(t.op) {
			earlier, effects = all, append(effects, a)
		}
		for _, b := range earlier {
			if delay := p.memoryDelay(b.reference, a.reference); delay != unordered {
				b.precede(t, delay)
			}
		}
		all = append(all, a)
	}
}

// orderPinned makes each write of a pinned register wait until the old value has
// been read, and until the exits that need it have passed.
func (p *plan) orderPinned() {
	latest, overwriter := map[reg]*task{}, map[*task]*task{}
	for _, v := range p.entries {
		latest[v.home] = v
	}
	for _, t := range p.tasks {
		if !p.pinned.has(t.home) {
			continue
		}
		if old := latest[t.home]; old != nil {
			if overwriter[old] = t; old.op != nil {
				old.precede(t, max(1, old.op.Row.Latency-t.op.Row.Latency+1))
			}
		}
		latest[t.home] = t
	}
	if len(overwriter) == 0 {
		return
	}
	for _, t := range p.tasks {
		for _, arg := range &t.args {
			if w := overwriter[arg]; w != nil {
				t.precede(w, 0)
			}
		}
		if t.exit != nil {
			for _, n := range t.exit.needs {
				if w := overwriter[n.value]; w != nil {
					t.precede(w, 1)
				}
			}
		}
	}
}

type scheduler struct {
	*plan
	cycle      int
	latest     int     // the last cycle in which a task started
	candidates []*task // those that wait for no other
	oldest     int     // the index in tasks of the first with no cycle
	free       []int   // by class: the registers that new values may take
}

// schedule reports whether it gave every task that needs one a cycle.
func (p *plan) schedule() bool {
	p.order()
	s := scheduler{plan: p, free: p.countFree()}
	for _, t := range p.tasks {
		if t.waiting == 0 {
			s.candidates = append(s.candidates, t)
		}
	}
	for ; len(s.candidates) > 0; s.cycle++ {
		for s.fill() {
		}
	}
	if len(p.words) == 0 {
		p.words = make([][]*task, 1)
	}
	return s.first() == nil
}

// countFree returns how many values of each class may be live beyond those at the
// start. A share is kept back for the tasks that must go on in order.
func (p *plan) countFree() []int {
	free := make([]int, len(p.spares))
	for class, spares := range p.spares {
		free[class] = len(spares) - len(spares)/8 - 2
	}
	for _, set := range []regSet{p.outside, p.pinned} {
		for r := range set.common(p.isSpare) {
			free[p.class(r).Index]--
		}
	}
	for _, v := range p.entries {
		if v.users > 0 && p.takesSpare(v) {
			free[p.class(v.home).Index]--
		}
	}
	return free
}

func (p *plan) takesSpare(v *task) bool {
	return p.isSpare.has(v.home) && !p.pinned.has(v.home) && !p.outside.has(v.home)
}

func (s *scheduler) first() *task {
	for ; s.oldest < len(s.tasks); s.oldest++ {
		if t := s.tasks[s.oldest]; t.cycle == unscheduled && !t.dead {
			return t
		}
	}
	return nil
}

// fill starts the candidates that fit in this cycle, and reports whether that made new ones.
func (s *scheduler) fill() bool {
	slices.SortFunc(s.candidates, func(a, b *task) int {
		return cmp.Or(cmp.Compare(b.priority, a.priority), cmp.Compare(a.index, b.index))
	})
	count, kept := len(s.candidates), 0
	for i := range count {
		switch t := s.candidates[i]; {
		case t.dead:
			s.pass(t)
		case t.earliest <= s.cycle && s.hasUnit(t.op.Row, s.cycle) && s.hasRegister(t):
			s.start(t)
		default:
			s.candidates[kept], kept = t, kept+1
		}
	}
	more := len(s.candidates) > count
	s.candidates = slices.Delete(s.candidates, kept, count)
	return more
}

func (s *scheduler) hasRegister(t *task) bool {
	if !s.takesSpare(t) || s.free[s.class(t.home).Index] > 0 || t == s.first() || s.cycle > s.latest+s.longest {
		return true
	}
	return slices.ContainsFunc(t.args[:], func(arg *task) bool {
		return arg != nil && arg.users == 1 && s.takesSpare(arg) && s.class(arg.home) == s.class(t.home)
	})
}

func (s *scheduler) start(t *task) {
	s.place(t, s.cycle)
	s.latest, t.heldBack = s.cycle, t.exit != nil && s.cycle > t.soonest()
	if s.takesSpare(t) && t.users > 0 {
		s.free[s.class(t.home).Index]--
	}
	for _, arg := range &t.args {
		s.consume(arg)
	}
	if t.exit != nil {
		for _, n := range t.exit.needs {
			s.consume(s.heldFor(t.exit, n.value))
		}
	}
	for _, d := range t.succs {
		s.release(d.to, s.cycle+d.delay)
	}
}

// soonest returns when a test could start if it waited only for its operands and the test before.
func (t *task) soonest() (cycle int) {
	if t.guard != nil {
		cycle = t.guard.cycle
	}
	for _, arg := range &t.args {
		if arg != nil {
			cycle = max(cycle, arg.ready)
		}
	}
	return cycle
}

func (s *scheduler) consume(v *task) {
	if v == nil {
		return
	}
	if v.users--; v.users > 0 {
		return
	}
	if v.cycle != unscheduled {
		if s.takesSpare(v) {
			s.free[s.class(v.home).Index]++
		}
	} else if !s.hasEffect(v.op) {
		v.dead = true
		for _, arg := range &v.args {
			s.consume(arg)
		}
	}
}

// pass releases what waits for a dropped task. The exits that do the task have
// been taken by the end of this cycle.
func (s *scheduler) pass(t *task) {
	for _, d := range t.succs {
		s.release(d.to, s.cycle+1)
	}
}

func (s *scheduler) release(t *task, earliest int) {
	t.earliest = max(t.earliest, earliest)
	if t.waiting--; t.waiting == 0 {
		s.candidates = append(s.candidates, t)
	}
}

func (p *plan) hasUnit(row *isa.Row, cycle int) bool {
	for c := cycle; c < min(cycle+max(row.Occupancy, 1), len(p.use)); c++ {
		if p.use[c].fullPool(p.t.Machine, row) != nil {
			return false
		}
	}
	return true
}

func (p *plan) place(t *task, cycle int) {
	row := t.op.Row
	t.cycle, t.ready = cycle, cycle+row.Latency
	for len(p.words) <= cycle {
		p.words = append(p.words, nil)
	}
	p.words[cycle] = append(p.words[cycle], t)
	for c := cycle; c < cycle+max(row.Occupancy, 1) && len(row.Pools) > 0; c++ {
		for len(p.use) <= c {
			p.use = append(p.use, p.newUse())
		}
		p.use[c].take(row)
	}
}
