package pipeline

import (
	"slices"

	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// An operation is what will be one vector instruction.
type operation struct {
	index   int
	items   []*pdg.Value // the last gives the result; selection takes the others in
	cost    isa.Cost
	busy    int
	sources []source
	height  int  // the latency from its start to the end of its iteration
	late    bool // it cannot be in the early stage
}

// A source is the operation that makes an operand, so many iterations earlier.
type source struct {
	*operation
	distance int
}

func (op *operation) result() *pdg.Value { return op.items[len(op.items)-1] }

// A model is the vector work of a loop's body.
type model struct {
	t       *target.Target
	ops     []*operation // each after its sources of distance 0
	scalars int          // the other instructions
	unsure  bool         // some vector length is not a constant
	fixed   []int        // registers of each class that the loop only reads

	ordering, timing *timeline // reused by the search, to make orders and to time them
}

// newModel returns nil if the table has no price for an item of l.
func newModel(t *target.Target, l *pdg.Loop) *model {
	m := &model{t: t, fixed: make([]int, len(t.Classes))}
	inner := takenIn(l)
	byResult := map[*pdg.Value]*operation{}
	for _, v := range l.Items {
		if !isVector(v) {
			m.scalars++
		}
		if !isVector(v) || inner[v] {
			continue
		}
		op := &operation{index: len(m.ops), items: withInner(nil, v, inner), late: v.Op.IsStore()}
		if !m.price(op) {
			return nil
		}
		m.ops, byResult[v] = append(m.ops, op), op
	}
	m.connect(l, byResult, inner)
	m.findLate()
	m.ordering, m.timing = m.newTimeline(), m.newTimeline()
	for _, op := range slices.Backward(m.ops) {
		op.height += op.cost.Latency
		for _, s := range op.sources {
			if s.distance == 0 {
				s.height = max(s.height, op.height+max(0, s.busy-op.busy))
			}
		}
	}
	return m
}

// connect finds the sources of each operation, and counts the other operands.
func (m *model) connect(l *pdg.Loop, byResult map[*pdg.Value]*operation, inner map[*pdg.Value]bool) {
	seen := map[*pdg.Value]bool{}
	for _, op := range m.ops {
		for _, v := range op.items {
			for _, arg := range v.Args {
				switch from := byResult[arg]; {
				case from != nil:
					op.sources = append(op.sources, source{from, 0})
				case !arg.Type.IsVector() || inner[arg]:
				case arg.In == l && byResult[arg.Args[1]] != nil:
					op.sources = append(op.sources, source{byResult[arg.Args[1]], 1})
				default:
					if op.late = op.late || arg.In == l; !seen[arg] {
						seen[arg] = true
						m.fixed[m.class(arg)]++
					}
				}
			}
		}
	}
}

// findLate keeps recurrences, and all that follows from them, out of the early stage.
func (m *model) findLate() {
	carries := make([]bool, len(m.ops)) // it depends on an earlier iteration
	for _, op := range m.ops {
		carries[op.index] = op.late || slices.ContainsFunc(op.sources, func(s source) bool { return s.distance > 0 || carries[s.index] })
	}
	for _, op := range m.ops {
		op.late = op.late || slices.ContainsFunc(op.sources, func(s source) bool { return s.late || s.distance > 0 && carries[s.index] })
	}
}

// moveEarly puts op in the early stage, with all that it needs.
func (op *operation) moveEarly(early []bool) {
	if !early[op.index] {
		early[op.index] = true
		for _, s := range op.sources {
			s.moveEarly(early)
		}
	}
}

// takenIn returns the items that selection is likely to make part of their one user.
func takenIn(l *pdg.Loop) map[*pdg.Value]bool {
	uses := map[*pdg.Value]int{}
	for _, v := range slices.Concat(l.Items, l.Carried, l.Exits) {
		for _, arg := range v.Args {
			uses[arg]++
		}
	}
	inner := map[*pdg.Value]bool{}
	take := func(v *pdg.Value, fits bool) bool {
		inner[v] = fits && v.In == l && v.Has(pdg.Laned) && uses[v] == 1
		return inner[v]
	}
	for _, v := range l.Items {
		switch v.Op {
		case pdg.Blend:
			take(v.Args[1], v.Args[1].Op.IsArithmetic() && v.Args[1].Op != pdg.Select)
		case pdg.Gather, pdg.Scatter:
			index := v.Args[1]
			if take(index, index.Op == pdg.Shl && !index.Args[1].Type.IsVector()) {
				index = index.Args[0]
			}
			take(index, index.Op == pdg.Convert && index.Args[0].Type.Elem() == isa.I32)
		}
	}
	return inner
}

func withInner(items []*pdg.Value, v *pdg.Value, inner map[*pdg.Value]bool) []*pdg.Value {
	for _, arg := range v.Args {
		if inner[arg] {
			items = withInner(items, arg, inner)
		}
	}
	return append(items, v)
}

func (m *model) price(op *operation) (ok bool) {
	v := op.result()
	lanes := m.t.Vector.Length
	if v.Has(pdg.Laned) && v.Lanes().Length.Op == pdg.Const {
		lanes = int(v.Lanes().Length.Bits)
	} else if v.Has(pdg.Laned) {
		m.unsure = true
	}
	if v.Op == pdg.Blend && len(op.items) > 1 {
		v = v.Args[1]
	}
	elem := v.Type.Elem()
	if v.Op.IsMemory() {
		elem = v.Access.Elem
	} else if v.Op.IsComparison() {
		elem = v.Args[0].Type.Elem()
	}
	op.cost, ok = m.t.Cost(v.Op.Primitive(), elem, true)
	op.busy = op.cost.Busy(lanes)
	return ok
}

func (m *model) class(v *pdg.Value) int {
	if v.Type == pdg.Mask {
		return m.t.Masks.Index
	}
	return m.t.Vectors.Index
}

// A timeline runs operations on the vector units, as the hardware would.
type timeline struct {
	*model
	early   []bool   // by operation
	free    [][]int  // when each unit of each kind is next free
	results [][]span // by operation and trip
	started []int    // when each instruction so far did
}

// A span is when the first and the last element of a result are ready.
type span struct{ first, last int }

func (m *model) newTimeline() *timeline {
	tl := &timeline{model: m, results: make([][]span, len(m.ops))}
	spans := make([]span, len(m.ops)*(warmUp+measured))
	for i := range tl.results {
		tl.results[i], spans = spans[:0:warmUp+measured], spans[warmUp+measured:]
	}
	for _, unit := range m.t.Units {
		tl.free = append(tl.free, make([]int, unit.Count))
	}
	return tl
}

// restart makes the timeline empty, for another cut.
func (tl *timeline) restart(early []bool) *timeline {
	tl.early, tl.started = early, tl.started[:0]
	for i := range tl.results {
		tl.results[i] = tl.results[i][:0]
	}
	for _, free := range tl.free {
		clear(free)
	}
	return tl
}

// lag returns how many trips of the pipelined loop lie between s and its user.
func lag(early []bool, s source, user *operation) int {
	if early[s.index] && !early[user.index] {
		return s.distance + 1
	}
	return s.distance
}

// plan returns the unit that op would take if it came next, and when it would take
// and leave it. It reports false if an operand of the same trip is not yet made.
func (tl *timeline) plan(op *operation) (unit *int, held span, ready bool) {
	for _, kind := range op.cost.Units {
		for i, free := range tl.free[kind.Index] {
			if unit == nil || free < *unit {
				unit = &tl.free[kind.Index][i]
			}
		}
	}
	if held.first = *unit; len(tl.started) >= tl.t.Issue.VectorQueue {
		held.first = max(held.first, tl.started[len(tl.started)-tl.t.Issue.VectorQueue])
	}
	for _, s := range op.sources {
		trip, made := len(tl.results[op.index])-lag(tl.early, s, op), tl.results[s.index]
		switch {
		case trip >= len(made):
			return nil, held, false
		case trip < 0:
		case tl.t.Vector.Chaining:
			held = span{max(held.first, made[trip].first), max(held.last, made[trip].last)}
		default:
			held.first = max(held.first, made[trip].last)
		}
	}
	held.last = max(held.last, held.first+op.busy)
	return unit, held, true
}

func (tl *timeline) run(op *operation) {
	unit, held, _ := tl.plan(op)
	*unit, tl.started = held.last, append(tl.started, held.first)
	tl.results[op.index] = append(tl.results[op.index], span{held.first + op.cost.Latency, held.last + op.cost.Latency})
}

func (tl *timeline) end() (last int) {
	for _, made := range tl.results {
		last = max(last, made[len(made)-1].last)
	}
	return last
}

// The trips that are run to find a period.
const warmUp, measured = 4, 4

// period returns the cycles of one trip in the steady state.
func (m *model) period(order []*operation, early []bool) int {
	tl, from := m.timing.restart(early), 0
	for trip := range warmUp + measured {
		if trip == warmUp {
			from = tl.end()
		}
		for _, op := range order {
			tl.run(op)
		}
	}
	return (tl.end() - from) / measured
}

// issueTime returns the cycles that the scalar unit takes over one trip, in which
// it sets the vector length at each change of stage.
func (m *model) issueTime(order []*operation, early []bool) int {
	const control = 3 // instructions that pipelining adds
	n := m.scalars + len(order) + control
	for i, op := range order {
		if early[op.index] != early[order[(i+1)%len(order)].index] {
			n++
		}
	}
	if m.unsure {
		n *= 2 // it must keep ahead of vectors of half the length
	}
	return n * m.t.Issue.Period / m.t.Issue.Width
}

// bound returns the least period that the busiest unit allows, and its name.
func (m *model) bound() (cycles int, unit string) {
	load := make([]int, len(m.t.Units))
	for _, op := range m.ops {
		if units := op.cost.Units; len(units) == 1 {
			load[units[0].Index] += op.busy / units[0].Count
		}
	}
	cycles = slices.Max(load)
	return cycles, m.t.Units[slices.Index(load, cycles)].Name
}

// fits reports whether the registers suffice for an order, with one to spare.
func (m *model) fits(order []*operation, early []bool) bool {
	n := len(order)
	position, lastUse := make([]int, n), make([]int, n)
	for i, op := range order {
		position[op.index], lastUse[op.index] = i, i
	}
	for i, op := range order {
		for _, s := range op.sources {
			lastUse[s.index] = max(lastUse[s.index], i+n*lag(early, s, op))
		}
	}
	live := make([]int, n*len(m.fixed))
	for _, op := range order {
		for i := position[op.index]; i < lastUse[op.index]; i++ {
			c := m.class(op.result())
			if live[c*n+i%n]++; live[c*n+i%n]+m.fixed[c] >= len(m.t.Classes[c].Allocatable) {
				return false
			}
		}
	}
	return true
}
