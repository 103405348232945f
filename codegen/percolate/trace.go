package percolate

// Compact-path could move each operation an edge at a time, but that is quadratic
// in the length of the path. Instead it works out where the moves would leave each
// operation, and writes the result once:
//
//	trace.go     reads the path as tasks on values, free of registers
//	schedule.go  gives each task a cycle
//	assign.go    gives each value a register
//	rewrite.go   drafts the nodes, with those that move-cj would leave on the side exits
//
// Reading passes copies and increments as move-op does, and unifies equal tasks.

import (
	"slices"

	"github.com/weft/weft/isa"
)

// A trace is a path through nodes that have no transfer. It may go round a loop.
type trace struct {
	steps []step
	laps  int   // the times that it goes round a loop to its own start, or 0
	loop  int32 // that loop, if its header counts just one
}

// A step is a node, and the edge by which a trace leaves it.
type step struct {
	*Edge
	ahead int  // the iterations by which it is later than the first time round
	again bool // its operations are new ones, not copies
}

func (t trace) last() *Edge { return t.steps[len(t.steps)-1].Edge }

// canFollow reports whether a trace can take e. The tests that lie beside the way
// to e then get nodes of their own, so they must not read what their node writes.
func canFollow(e *Edge) bool {
	n := e.From
	if n.Transfer != nil || n.Fixed {
		return false
	}
	isSafe := func(test *Op) bool {
		return !slices.ContainsFunc(n.Ops, func(op *Op) bool { return test.reads(op.def) })
	}
	for t := range e.turns {
		if !t.other.tests.each(isSafe) {
			return false
		}
	}
	return true
}

// beside returns the node to which the other outcome of a turn leads.
func (g *Graph) beside(t turn) *Node {
	if t.other.tests == nil {
		return t.other.edges[0].To
	}
	n := &Node{}
	n.setWays(t.other.scaled(1))
	g.findLive(n)
	return n
}

// A style is a choice of the freedoms that a plan takes.
type style struct {
	rename    bool // values may have other registers
	sink      bool // a test may pass operations that its exit then needs a copy of
	withinEnd bool // no operation passes a test at all
	balance   bool // sums and products may be regrouped
}

// A task is an operation of a plan and its result, or a value from before the trace.
type task struct {
	index     int32
	op        *Op // nil for a value from before
	args      [isa.MaxOperands]*task
	immediate int64
	when      instance
	again     bool
	home      reg     // the register that the trace gave its result
	exit      *exit   // of a test
	guard     *task   // the last test before it
	reach     float64 // the odds that the trace gets to it
	users     int     // the tasks and exits that need its result and have not had it
	dead      bool

	value  linear
	valued bool

	timing
	storage
}

// An exit is a way off the trace.
type exit struct {
	to    *Node
	holds bool    // the outcome of the test that takes it
	odds  float64 // once the test is reached
	needs []need
	owed  []*task // those before it that are not done when it is taken
}

// A need is a value that must be in a register.
type need struct {
	reg   reg
	value *task
}

// A plan is one way to compact a trace.
type plan struct {
	*Graph
	trace
	style
	tasks   []*task // in the order of the trace
	entries []*task // the values from before
	tests   []*task
	end     exit

	written regSet
	pinned  regSet // written registers whose values may have no other
	outside regSet // registers that are live at an exit and never written

	words    [][]*task
	use      []unitUse // by cycle
	leftOver bool      // some values reach their registers only after the last word
	cost     float64   // in cycles, expected
	size     Size
}

type taskKey struct {
	row       *isa.Row
	args      [3]*task
	immediate int64
	ref       isa.Ref
}

// A reader turns a trace into tasks.
type reader struct {
	*plan
	known     map[taskKey]*task
	stores    []*task
	numbering numbering
	slab      []task
	reach     float64
}

func (g *Graph) readTrace(t trace, s style) *plan {
	p := &plan{Graph: g, trace: t, style: s}
	if g.scratch.current == nil {
		n := g.t.NumPhysical
		g.scratch.current, g.scratch.entry = make([]*task, n), make([]*task, n)
		g.scratch.holder, g.scratch.wantsIt = make([]*task, n), make([]*task, n)
	}
	size := p.survey()
	r := reader{plan: p, known: make(map[taskKey]*task, size), slab: make([]task, 0, size+size/2+2), reach: 1}
	r.numbering = numbering{Graph: g, loop: t.loop}
	for _, s := range t.steps {
		r.read(s)
	}
	p.end = exit{to: t.last().To, odds: r.reach}
	r.findNeeds(&p.end)
	for written := range p.written.common(p.written) {
		g.scratch.current[written] = nil
	}
	for _, v := range p.entries {
		g.scratch.entry[v.home] = nil
	}
	return p
}

// survey sorts the registers, and returns the number of operations.
func (p *plan) survey() (size int) {
	p.written, p.pinned, p.outside = p.newSet(), p.newSet(), slices.Clone(p.last().To.live)
	for _, s := range p.steps {
		if !canFollow(s.Edge) {
			panic("percolate: a trace takes an edge that it cannot follow")
		}
		size += s.From.size().Operations
		for _, op := range s.From.Ops {
			if p.written.add(op.def); !p.rename || op.updatesInPlace() || !p.isSpare.has(op.def) {
				p.pinned.add(op.def)
			}
		}
		for t := range s.turns {
			p.outside.addAll(p.beside(t).live)
		}
	}
	p.outside.removeAll(p.written)
	return size
}

func (r *reader) newTask() *task {
	if len(r.slab) == cap(r.slab) {
		r.slab = make([]task, 0, 16)
	}
	r.slab = append(r.slab, task{timing: timing{cycle: unscheduled}})
	return &r.slab[len(r.slab)-1]
}

func (r *reader) valueIn(from reg) *task {
	if from == noReg {
		return nil
	}
	if v := r.scratch.current[from]; v != nil {
		return v
	}
	if r.scratch.entry[from] == nil {
		v := r.newTask()
		v.index, v.home, v.reg, v.cycle = -2-int32(len(r.entries)), from, from, before
		r.scratch.entry[from], r.entries = v, append(r.entries, v)
	}
	return r.scratch.entry[from]
}

// read adds a step. All that its node does reads the registers as they were, and
// its loads come before its stores.
func (r *reader) read(s step) {
	var results []need
	for _, storing := range []bool{false, true} {
		for _, op := range s.From.Ops {
			if (op.kind == stores) == storing {
				results = append(results, need{op.def, r.simplified(r.operation(op, s))})
			}
		}
	}
	var tests []*task
	for t := range s.turns {
		test := r.operation(t.test, s)
		test.exit = &exit{to: r.beside(t), holds: !t.holds, odds: t.odds}
		if same := r.known[test.key()]; same == nil || same.exit.holds != test.exit.holds {
			r.known[test.key()], tests = test, append(tests, test)
		}
	}
	for _, result := range results {
		if result.reg != noReg {
			r.scratch.current[result.reg] = result.value
		}
	}
	for _, test := range tests {
		r.findNeeds(test.exit)
		r.add(test)
		r.tests, r.reach = append(r.tests, test), r.reach*(1-test.exit.odds)
	}
}

func (r *reader) findNeeds(e *exit) {
	for needed := range r.written.common(e.to.live) {
		v := r.valueIn(needed)
		e.needs = append(e.needs, need{needed, v})
		r.heldFor(e, v).users++
	}
}

// heldFor returns what the trace must provide for an exit that needs v. An exit that
// may have code of its own adds its own increments, since most go no other way.
func (p *plan) heldFor(e *exit, v *task) *task {
	if p.sink && e != &p.end && v.op != nil && v.op.isIncrement() && p.isMovable(v) && p.isMovable(v.args[v.op.base]) {
		return v.args[v.op.base]
	}
	return v
}

func (r *reader) operation(op *Op, s step) *task {
	t := r.newTask()
	t.op, t.immediate, t.home, t.again, t.when = op, op.immediate(), op.def, s.again, r.instanceOf(op, s)
	for i, from := range &op.uses {
		t.args[i] = r.valueIn(from)
	}
	return t
}

// instanceOf places op among the iterations.
func (r *reader) instanceOf(op *Op, s step) instance {
	if r.laps == 0 {
		return op.when
	}
	return r.numbering.of(op, s.ahead)
}

// isMovable reports whether v may be kept longer than its register kept it.
func (p *plan) isMovable(v *task) bool { return !p.pinned.has(v.home) }

func (t *task) key() taskKey {
	key := taskKey{row: t.op.Row, immediate: t.immediate, ref: t.op.Ref}
	rest := key.args[:]
	for i := range t.op.Row.Operands {
		if t.op.Row.Operands[i].Read && t.op.Row.Operands[i].Class != nil {
			if len(rest) == 0 {
				return taskKey{args: [3]*task{t}}
			}
			rest[0], rest = t.args[i], rest[1:]
		}
	}
	return key
}

// simplified returns a task that has the result of t, and adds t if there is no other.
func (r *reader) simplified(t *task) *task {
	op := t.op
	if op.base != isa.None {
		if v := t.args[op.base]; v != nil && v.op != nil && op.canAbsorb(int(op.base), v.op, v.immediate+t.immediate) {
			if source := v.args[v.op.base]; r.isMovable(source) && r.rename {
				t.args[op.base], t.immediate = source, v.immediate+t.immediate
			}
		}
	}
	if r.hasEffect(op) || !r.isMovable(t) {
		return r.add(t)
	}
	if i := op.copied(); i != isa.None && r.isMovable(t.args[i]) {
		return t.args[i]
	}
	key := t.key()
	if same := r.known[key]; same != nil && (op.kind != loads || r.isStillLoaded(same, t)) {
		return same
	}
	r.known[key] = t
	return r.add(t)
}

// isStillLoaded reports whether an earlier load can stand for a later one. What is
// known of a speculative load may hold only on the path that it came from.
func (r *reader) isStillLoaded(earlier, later *task) bool {
	if earlier.op.Row.Speculative && earlier.op.root != later.op.root {
		return false
	}
	loaded := later.reference()
	for _, store := range slices.Backward(r.stores) {
		if store.index < earlier.index {
			break
		}
		if r.memoryDelay(store.reference(), loaded) != unordered {
			return false
		}
	}
	return true
}

func (r *reader) add(t *task) *task {
	t.index, t.reach = int32(len(r.tasks)), r.reach
	if len(r.tests) > 0 {
		t.guard = r.tests[len(r.tests)-1]
	}
	for _, arg := range &t.args {
		if arg != nil {
			arg.users++
		}
	}
	if r.tasks = append(r.tasks, t); r.hasEffect(t.op) && t.exit == nil {
		r.stores = append(r.stores, t)
	}
	return t
}

func (t *task) linearPart(e *isa.Expr) (linear, bool) {
	return linearize(t.op, e, t.immediate, func(i int) linear { return t.args[i].linear() })
}

// linear returns the result of t in terms of those that are not sums.
func (t *task) linear() linear {
	if !t.valued {
		if t.op != nil {
			t.value, t.valued = t.linearPart(t.op.Row.Meaning)
		}
		if !t.valued {
			t.value, t.valued = unknown(t.index), true
		}
	}
	return t.value
}

func (t *task) reference() *reference {
	r := &reference{op: t.op, when: t.when}
	if t.op.IsReference() {
		r.address, r.located = t.linearPart(t.op.Row.Meaning.Args[0])
	}
	return r
}
