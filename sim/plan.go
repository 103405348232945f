package sim

// This file carries out every meaning that the fast loop has no case for, and so
// all vector instructions. The meaning is flattened once into a plan, a short
// list of steps over registers and temporaries:
//
//	d = add.f64(a, splat(b)) if m      t0 = splat b
//	                                   t1 = add a, t0
//	                                   d  = t1 where m

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/sim/cache"
	"github.com/weft/weft/sim/lanes"
	"github.com/weft/weft/sim/pipeline"
	"github.com/weft/weft/sim/stats"
)

// An operand is a scalar or a vector, or, as the result of a store, neither.
type operand struct {
	scalar *scalar
	vector *vector
}

// A step applies one primitive, or copies if its Op is Invalid.
type step struct {
	isa.Expr
	args      []operand
	a, b, c   operand // the first, second and last of them
	result    operand
	merge     *vector // if not nil, takes the active lanes of the result
	operation *lanes.Operation
	reference *reference // nil unless it refers to memory
	keeps     bool       // a Splat has a result of its own, and need not fill it again
	filled    int        // how many lanes of that hold its last scalar
}

func (st *step) setArgs(args []operand) {
	st.args, st.a, st.b, st.c = args, args[0], args[min(1, len(args)-1)], args[len(args)-1]
}

// A plan is the steps of an instruction, and what its timing needs.
type plan struct {
	steps      []step
	references []*reference // of those steps
	dest       operand
	mask       *vector // nil if all lanes are active
	scalars    []*scalar
	timing     pipeline.Instruction
	flops      int64 // on each lane
	atomic     bool

	length         *scalar // the vector length, or maxLength if it ignores that
	maxLength      uint64
	countsElements bool
	busy           int64 // how long it held its unit, when last run on busyLanes
	busyLanes      int

	temporaries int
}

func (p *processor) plan(s *site, e *isa.Expr, dest operand) *plan {
	row := s.inst.Row
	pl := &plan{dest: dest, flops: int64(row.Flops()), countsElements: row.UsesLength && e.Vector}
	if pl.length, pl.maxLength = p.length, uint64(p.machine.Vector.Length); !row.UsesLength {
		pl.length = p.constant(pl.maxLength)
	}
	pl.timing.Latency = p.ticks(row.Latency)
	for _, unit := range row.Units {
		pl.timing.Units = append(pl.timing.Units, p.pipeline.Units(unit.Index)...)
	}
	if row.Mask != isa.None && !(row.Operands[row.Mask].Class.Hardwired && s.inst.Args[row.Mask] == 0) {
		pl.mask = p.source(s, pl, row.Mask)
	}
	if dest.vector != nil {
		pl.timing.Dest = &dest.vector.times
		pl.timing.Buffered = e.Op.IsMemory()
	}

	var last step
	if e.Kind == isa.ApplyExpr && e.Op != isa.Processor {
		last = p.planStep(s, pl, e)
	} else {
		last.Type, last.Vector = e.Type, e.Vector
		last.setArgs([]operand{p.planOperand(s, pl, e)})
	}
	last.result = dest
	// Loads and Compress see to the mask themselves.
	if pl.mask != nil && dest.vector != nil && !e.Op.IsMemory() && e.Op != isa.Compress {
		last.result, last.merge = p.temporary(pl, true), dest.vector
	}
	pl.steps = append(pl.steps, last)
	return pl
}

func (p *processor) planStep(s *site, pl *plan, e *isa.Expr) step {
	st, args := step{Expr: *e}, e.Args
	switch {
	case e.Op.IsMemory():
		st.reference, args = p.planReference(s, pl, e)
		pl.references = append(pl.references, st.reference)
		pl.timing.Refer = p.server(st.reference, pl.timing.Refer)
		pl.atomic = pl.atomic || st.reference.atomic
	case e.Op.IsArithmetic() && e.Vector:
		st.operation = p.operation(e)
	}
	operands := make([]operand, len(args))
	for i, arg := range args {
		operands[i] = p.planOperand(s, pl, arg)
	}
	st.setArgs(operands)
	return st
}

// planReference returns the reference that e makes, and the arguments that remain
// once it has absorbed what it can of their arithmetic.
func (p *processor) planReference(s *site, pl *plan, e *isa.Expr) (*reference, []*isa.Expr) {
	r := &reference{
		Access: cache.Access{Write: writes(e.Op), Bypass: s.inst.Row.NonAllocating},
		atomic: e.Op == isa.AtomicAdd || e.Op == isa.CompareSwap,
		size:   uint64(e.Type.Size()), scale: 1, displacement: p.constant(0),
	}
	args := slices.Clone(e.Args)
	absorbs := p.check == nil // validation follows registers through steps
	if absorbs && isWide(args[0], isa.Add) {
		r.displacement, args[0] = p.planOperand(s, pl, args[0].Args[1]).scalar, args[0].Args[0]
	}
	if e.Op != isa.Gather && e.Op != isa.Scatter {
		return r, args
	}
	if args[1].Op == isa.Mul {
		if factor := args[1].Args[1]; factor.Op == isa.Splat && factor.Args[0].Kind == isa.ConstExpr {
			args[1], r.scale = args[1].Args[0], uint64(factor.Args[0].Value)
		}
	}
	if absorbs && isWide(args[1], isa.Convert) && args[1].From == isa.I32 {
		args[1], r.narrow = args[1].Args[0], true
	}
	return r, args
}

// planOperand returns where the value of e is once the steps so far have run.
func (p *processor) planOperand(s *site, pl *plan, e *isa.Expr) operand {
	if r := p.leaf(s, e); r != nil {
		pl.scalars = append(pl.scalars, r)
		return operand{scalar: r}
	}
	if e.Kind == isa.OperandExpr {
		return operand{vector: p.source(s, pl, e.Operand)}
	}
	st := p.planStep(s, pl, e)
	if st.keeps = e.Op == isa.Splat; st.keeps {
		st.result.vector = new(p.newVector())
	} else {
		st.result = p.temporary(pl, e.Vector)
	}
	pl.steps = append(pl.steps, st)
	return st.result
}

func (p *processor) source(s *site, pl *plan, operand int) *vector {
	v := &p.vectors[s.inst.Row.Operands[operand].Class.Index][s.inst.Args[operand]]
	pl.timing.Sources = append(pl.timing.Sources, &v.times)
	return v
}

// temporary returns a place that no other step of the plan writes. Plans share them.
func (p *processor) temporary(pl *plan, isVector bool) operand {
	if pl.temporaries == len(p.vectorTemporaries) {
		p.scalarTemporaries = append(p.scalarTemporaries, new(scalar))
		p.vectorTemporaries = append(p.vectorTemporaries, new(p.newVector()))
	}
	pl.temporaries++
	if isVector {
		return operand{vector: p.vectorTemporaries[pl.temporaries-1]}
	}
	return operand{scalar: p.scalarTemporaries[pl.temporaries-1]}
}

func (s *simulation) operation(e *isa.Expr) *lanes.Operation {
	key := signature{e.Op, e.Type, e.From}
	if s.operations[key] == nil {
		s.operations[key] = lanes.Bind(e.Op, e.Type, e.From)
	}
	return s.operations[key]
}

// lanes returns how many lanes the instruction works on.
func (pl *plan) lanes() int { return int(min(pl.length.bits, pl.maxLength)) }

// carryOut runs a plan on n lanes, and counts its work.
func (p *processor) carryOut(s *site, n int) error {
	pl := s.plan
	var mask []uint64 // nil if all lanes are active
	active := lanes.Numbers(n)
	if pl.mask != nil {
		mask, active = pl.mask.lanes[:n], pl.mask.active(n)
	}
	if pl.countsElements {
		flops := pl.flops * int64(len(active))
		s.vectorRuns, s.elements, s.active, s.flops = s.vectorRuns+1, s.elements+int64(n), s.active+int64(len(active)), s.flops+flops
		p.counters.VectorElements += int64(n)
		p.counters.Flops += flops
	}
	for i := range pl.steps {
		st := &pl.steps[i]
		if st.reference != nil {
			if err := p.refer(s, st, n, active); err != nil {
				return err
			}
			continue
		}
		if p.check != nil {
			p.check.follow(s, st, n, mask)
		}
		if st.merge != nil && st.operation != nil && len(active) < n &&
			st.operation.ApplyActive(st.merge.lanes, st.a.vector.lanes, st.b.vector.lanes, active) {
			continue
		}
		if !p.apply(st, n, mask) {
			return errDivide
		}
		if st.merge != nil {
			lanes.Merge(st.merge.lanes[:n], st.result.vector.lanes, active)
		}
	}
	if pl.dest.vector != nil {
		pl.dest.vector.listed = unlisted
	}
	return nil
}

// apply does a step that does not refer to memory. It reports false for a
// division by zero.
func (p *processor) apply(st *step, n int, mask []uint64) (ok bool) {
	a, b, c := st.a, st.b, st.c
	if st.result.vector == nil {
		st.result.scalar.bits, ok = p.applyToScalar(st, n, a, b, c)
		return ok
	}
	d := st.result.vector.lanes[:n]
	switch st.Op {
	case isa.Invalid:
		copy(d, a.vector.lanes)
	case isa.Splat:
		st.splat(d, a.scalar.bits)
	case isa.Iota:
		lanes.Iota(d, st.Type, a.scalar.bits)
	case isa.Scan:
		lanes.Scan(d, st.Type, a.vector.lanes, b.scalar.bits)
	case isa.Compress:
		lanes.Compress(d, a.vector.lanes[:n], mask)
	case isa.Insert:
		copy(d, a.vector.lanes)
		st.result.vector.lanes[p.lane(b.scalar)] = c.scalar.bits
	case isa.MaskFill:
		set := max(0, min(int64(a.scalar.bits), int64(n)))
		lanes.Fill(d[:set], 1)
		clear(d[set:])
	default:
		return st.operation.Apply(d, a.vector.lanes, b.vector.lanes, c.vector.lanes, mask)
	}
	return true
}

func (st *step) splat(d []uint64, x uint64) {
	if st.Type == isa.Bool {
		x = truth(x != 0)
	}
	if !st.keeps || len(d) > st.filled || len(d) > 0 && d[0] != x {
		lanes.Fill(d, x)
		st.filled = len(d)
	}
}

func (p *processor) applyToScalar(st *step, n int, a, b, c operand) (uint64, bool) {
	switch st.Op {
	case isa.Invalid:
		return a.scalar.bits, true
	case isa.StripLength:
		return uint64(max(0, min(int64(a.scalar.bits), int64(p.machine.Vector.Length)))), true
	case isa.Extract:
		return a.vector.lanes[p.lane(b.scalar)], true
	case isa.MaskCount:
		return uint64(len(a.vector.active(n))), true
	case isa.MaskFirst:
		return uint64(lanes.First(a.vector.lanes[:n])), true
	case isa.MaskLast:
		return uint64(lanes.Last(a.vector.lanes[:n])), true
	}
	return lanes.Eval(st.Op, st.Type, st.From, a.scalar.bits, b.scalar.bits, c.scalar.bits)
}

// lane returns the lane that an index names: it wraps round.
func (p *processor) lane(index *scalar) int { return int(index.bits) & (p.machine.Vector.Length - 1) }

// runVector carries out an instruction of the vector unit. The scalar unit
// hands it over as it retires, with its scalar operands, and does not wait.
func (p *processor) runVector(u *uop) error {
	s, pl := u.site, u.site.plan
	n := pl.lanes()
	if n == 0 && pl.dest.scalar == nil {
		p.clock = p.advance(p, &u.spent, p.dispatch+p.slot)
		return nil
	}
	if err := p.carryOut(s, n); err != nil {
		return err
	}
	if pl.busyLanes != n || n == 0 {
		pl.busyLanes, pl.busy = n, p.ticks(s.inst.Row.Busy(n))
	}
	if p.machine.Issue.VectorQueue == 0 {
		p.timeInOrder(u, n)
		return nil
	}
	arrival := max(max(p.dispatch, p.retire)+p.slot, p.pipeline.Room())
	var schedule pipeline.Schedule
	p.pipeline.Issue(&pl.timing, arrival, pl.busy, &schedule)
	c := p.blame(s, stats.Issue, arrival)
	c = c.blame(s, schedule.Start.Cause, schedule.Start.Time)
	c = c.blame(s, stats.Unit, schedule.Start.Time+pl.busy)
	c = c.blame(s, schedule.End.Cause, schedule.End.Time)
	if pl.dest.scalar != nil {
		pl.dest.scalar.ready, arrival = schedule.Done, schedule.Done
		c = c.blame(s, stats.Dependence, arrival)
	}
	p.clock = c.advance(p, &u.spent, arrival)
	if p.tracer != nil {
		p.trace(s, p.machine.Units[schedule.Unit].Name, schedule.Start.Time, schedule.End.Time)
	}
	return nil
}

// compute carries out the plan of an instruction of the scalar unit, and tells
// the move after it when it can start.
func (p *processor) compute(u *uop) error {
	s, pl := u.site, u.site.plan
	start := p.dispatch
	if pl.atomic {
		// Atomics happen in the order of simulated time, and never speculatively.
		if p.retire > p.others {
			return errYield
		}
		start = max(start, p.retire)
	}
	for _, r := range pl.scalars {
		start = max(start, r.ready)
	}
	for _, v := range pl.timing.Sources {
		start = max(start, v.Last)
	}
	if err := p.carryOut(s, pl.lanes()); err != nil {
		return err
	}
	for _, r := range pl.references {
		if r.isSpan && r.span > 0 {
			start = p.serveScalar(s, r.address, r.Write, max(start, p.fence))
		}
	}
	if pl.atomic { // its latency is that of the shared cache, where it is done
		p.charge(s, stats.Cache, start+pl.timing.Latency)
	}
	u.a.ready = start
	if dest := pl.timing.Dest; dest != nil {
		dest.Last = max(start+pl.timing.Latency, dest.Last, dest.ReadLast)
		dest.First, dest.Cause = dest.Last, stats.Dependence
	}
	return nil
}
