package sched

import (
	"slices"

	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// maxPendingRefs bounds the references that each new one is compared with. Past
// it, a store is ordered with all of them.
const maxPendingRefs = 64

// A node is an instruction of a region.
type node struct {
	*mir.Instr
	cost   *isa.Cost
	busy   int // cycles for which it holds its unit
	height int // cycles from its start to the end of the region, at the least
	succs  []edge
	preds  int

	waiting, earliest int // during one attempt: unscheduled predecessors, and when they allow it
}

// An edge makes a later node start at least delay cycles after its own.
type edge struct{ to, delay int32 }

// regState is what the scheduler knows of a register within a region.
type regState struct {
	region  int
	writer  int // its latest writer, or -1
	readers []int

	mentions, left  int // by the region's nodes: all, and those not yet scheduled
	liveIn, liveOut bool
	live            bool
}

// buildGraph makes the nodes for code, and the dependences among them.
func (s *scheduler) buildGraph(code []*mir.Instr) {
	s.region++
	s.regs = s.regs[:0]
	s.nodes = s.pool[:len(code)]
	for i, in := range code {
		n := &s.nodes[i]
		*n = node{Instr: in, cost: s.costOf(in), succs: n.succs[:0]}
		lanes := s.Target.Vector.Length
		if in.Lanes > 0 {
			lanes = int(in.Lanes)
		}
		n.busy = n.cost.Busy(lanes)
		s.orderRegisters(i)
	}
	s.orderMemory()
	for i := len(code) - 1; i >= 0; i-- {
		n := &s.nodes[i]
		n.height = n.cost.Latency
		for _, e := range n.succs {
			n.height = max(n.height, int(e.delay)+s.nodes[e.to].height)
		}
	}
}

// costOf prices an instruction that is not yet a row as the row it will become.
func (s *scheduler) costOf(in *mir.Instr) *isa.Cost {
	switch t := s.Target; in.Op {
	case mir.Row:
		return &in.Row.Cost
	case mir.Copy:
		return &t.Move(s.Class(in.Def), s.Class(in.Uses[0])).Cost
	case mir.Spill:
		return &t.Store(s.Class(in.Uses[0])).Cost
	case mir.Reload:
		return &t.Load(s.Class(in.Def)).Cost
	default:
		return &t.AddImmediate.Cost
	}
}

func (s *scheduler) depend(from, to, delay int) {
	if from >= 0 && from != to {
		s.nodes[from].succs = append(s.nodes[from].succs, edge{int32(to), int32(delay)})
		s.nodes[to].preds++
	}
}

func (s *scheduler) state(r mir.Reg) *regState {
	st := &s.states[r]
	if st.region != s.region {
		*st = regState{region: s.region, writer: -1, readers: st.readers[:0]}
		s.regs = append(s.regs, r)
	}
	st.mentions++
	return st
}

func (s *scheduler) orderRegisters(i int) {
	n := &s.nodes[i]
	for r := range n.Reads {
		st := s.state(r)
		if st.readers = append(st.readers, i); st.writer >= 0 {
			s.depend(st.writer, i, s.delay(&s.nodes[st.writer], n, r))
		}
	}
	if n.Def != mir.NoReg {
		st := s.state(n.Def)
		s.depend(st.writer, i, 0)
		for _, reader := range st.readers {
			s.depend(reader, i, 0)
		}
		st.writer, st.readers = i, st.readers[:0]
	}
}

// delay returns how long after the start of n its result r should be used. With
// chaining that is when the first element is there, but a user that is faster
// than n would hold its unit idle until the last.
func (s *scheduler) delay(n, user *node, r mir.Reg) int {
	switch {
	case n.cost.ElementsPerStep == 0:
		return n.cost.Latency
	case s.Target.Vector.Chaining && s.Class(r).HasLanes() && user.cost.ElementsPerStep != 0:
		return n.cost.Latency + max(0, n.busy-user.busy)
	}
	return n.cost.Latency + n.busy
}

// orderMemory keeps references that may overlap in order, and on their side of
// each fence. A sync between vector references lets scalar ones pass.
func (s *scheduler) orderMemory() {
	var loads, stores []int
	fence, vectorFence := -1, -1
	spills := map[*mir.Slot]int{}
	for i := range s.nodes {
		n := &s.nodes[i]
		op := n.Primitive()
		if n.Op == mir.Row && n.Row.Reference() != nil { // it may be an operand of arithmetic
			op = n.Row.Reference().Op
		}
		isStore := pdg.Op(op).IsStore()
		switch {
		case n.Op == mir.Spill || n.Op == mir.Reload:
			if previous, ok := spills[n.Slot]; ok {
				s.depend(previous, i, 0)
			}
			spills[n.Slot] = i
		case op == isa.SyncVV:
			for _, j := range slices.Concat(loads, stores) {
				if s.nodes[j].Row.UsesLength {
					s.depend(j, i, 0)
				}
			}
			s.depend(max(fence, vectorFence), i, 0)
			vectorFence = i
		case isFence(n.Instr) || isStore && len(loads)+len(stores) > maxPendingRefs:
			for _, j := range slices.Concat(loads, stores) {
				s.depend(j, i, 0)
			}
			s.depend(max(fence, vectorFence), i, 0)
			fence, loads, stores = i, loads[:0], stores[:0]
		case op.IsMemory():
			if s.depend(fence, i, 0); n.Row.UsesLength {
				s.depend(vectorFence, i, 0)
			}
			if s.orderWith(stores, i); isStore {
				s.orderWith(loads, i)
				stores = append(stores, i)
			} else {
				loads = append(loads, i)
			}
		}
	}
}

func (s *scheduler) orderWith(earlier []int, i int) {
	for _, j := range earlier {
		if s.alias.MayAlias(s.nodes[j].Source, s.nodes[i].Source) {
			s.depend(j, i, 0)
		}
	}
}

func isFence(in *mir.Instr) bool {
	switch op := in.Primitive(); op {
	case isa.SyncSV, isa.SyncVS, isa.SyncAll, isa.AtomicAdd, isa.CompareSwap:
		return true
	default:
		return op.Coordinates() || op.IsMemory() && in.Source.Has(pdg.Volatile)
	}
}
