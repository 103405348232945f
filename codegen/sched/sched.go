// Package sched orders the instructions of each block by list scheduling.
//
// It models the machine of the table: the scalar unit issues instructions in
// order, and does not wait for vector ones; each vector unit takes its own in
// order, starting on the first element of an operand if there is chaining. Of
// the instructions that are ready, it takes the one that can start first, and of
// those the one with the longest path after it. So loads rise, and the work of
// each unit is put in the order in which its operands arrive:
//
//	load a; mul a; add a; load b; mul b; add b
//	  =>  load a; load b; mul a; add a; mul b; add b
//
// Before allocation it also counts live registers. When a class runs short, it
// prefers what frees a register, and then the order of the source.
package sched

import (
	"slices"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

const (
	maxRegion     = 512 // instructions that are scheduled together
	maxCandidates = 24  // ready instructions, earliest in the source, weighed at each step
	maxUnits      = 8   // of one kind, that are told apart
)

type scheduler struct {
	*mir.Func
	alias    *alias.Analysis
	live     *mir.Liveness // nil after allocation
	pressure [][]int32     // the live registers of each class before each instruction

	// The region in hand.
	region int
	nodes  []node
	pool   []node
	regs   []mir.Reg
	states []regState // by register

	// The attempt in hand.
	free  [][]int // when each unit of each kind is next free
	count []int   // live registers, by class
	ready []int
	order []int
}

// Virtual schedules f before allocation, under register pressure. It leaves alone
// the loops that are already in order.
func Virtual(f *mir.Func, aliases *alias.Analysis, ordered map[*pdg.Loop]bool) {
	s := newScheduler(f, aliases, f.NumRegs())
	s.live = f.Liveness()
	s.measurePressure()
	for _, b := range f.Blocks {
		if b.Loop == nil || !ordered[b.Loop.Source] {
			s.block(b)
		}
	}
}

// Physical schedules again the blocks, by ID, to which allocation added code.
func Physical(f *mir.Func, aliases *alias.Analysis, touched []bool) {
	if !slices.Contains(touched, true) {
		return
	}
	s := newScheduler(f, aliases, int(f.Target.NumPhysical))
	for _, b := range f.Blocks {
		if touched[b.ID] {
			s.block(b)
		}
	}
}

func newScheduler(f *mir.Func, aliases *alias.Analysis, registers int) *scheduler {
	longest := 0
	for _, code := range f.Code {
		longest = max(longest, len(code))
	}
	s := &scheduler{
		Func: f, alias: aliases, pool: make([]node, min(longest, maxRegion)),
		states: make([]regState, registers), count: make([]int, len(f.Target.Classes)),
	}
	for _, unit := range f.Target.Units {
		s.free = append(s.free, make([]int, min(unit.Count, maxUnits)))
	}
	return s
}

func (s *scheduler) measurePressure() {
	s.pressure = make([][]int32, len(s.count))
	for c := range s.pressure {
		s.pressure[c] = make([]int32, s.live.Start[len(s.Blocks)]/2+1)
	}
	for r := s.Target.NumPhysical; int(r) < s.NumRegs(); r++ {
		changes := s.pressure[s.Class(r).Index]
		for _, rg := range s.live.Ranges[r] {
			changes[(rg.From+1)/2]++
			changes[(rg.To+1)/2]--
		}
	}
	for _, changes := range s.pressure {
		for i := 1; i < len(changes); i++ {
			changes[i] += changes[i-1]
		}
	}
}

// block schedules the regions between the instructions that stay in place.
func (s *scheduler) block(b *cfg.Block) {
	code, from := s.Code[b.ID], 0
	for i := 0; i <= len(code); i++ {
		pinned := i == len(code) || s.isPinned(code[i])
		if !pinned && i-from < maxRegion {
			continue
		}
		if i-from > 1 {
			s.schedule(b, from, i)
		}
		if from = i; pinned {
			from++
		}
	}
}

// isPinned reports whether in has its cycle already, transfers control, moves the
// stack or passes an argument or a result.
func (s *scheduler) isPinned(in *mir.Instr) bool {
	switch op := in.Primitive(); {
	case in.Cycle != 0 || in.Call != nil || op == isa.Branch || op == isa.Jump || op == isa.Trap:
		return true
	case op == isa.Await || op == isa.Advance: // whatever got between them would delay the other processors
		return true
	case in.Slot != nil && in.Slot.Area != mir.Local:
		return true
	case s.live == nil:
		return in.Def == s.Target.SP || in.Op == mir.Copy && in.Uses[0] == s.Target.SP
	}
	return in.Def != mir.NoReg && !s.IsVirtual(in.Def) || in.Op == mir.Copy && !s.IsVirtual(in.Uses[0])
}

// schedule reorders part of a block. It tries again with more registers in
// reserve if the result would spill more than the source order, and at last
// keeps that.
func (s *scheduler) schedule(b *cfg.Block, from, to int) {
	code := s.Code[b.ID][from:to]
	s.buildGraph(code)
	allowed := make([]int, len(s.count))
	var first int
	if s.live != nil {
		start := s.live.Start[b.ID]
		for _, r := range s.regs {
			st, ranges := &s.states[r], s.live.Ranges[r]
			st.liveIn, st.liveOut = ranges.Covers(start+mir.Point(2*from)), ranges.Covers(start+mir.Point(2*to))
		}
		first = int(start)/2 + from
		for i, c := range s.Target.Classes {
			allowed[i] = max(len(c.Allocatable), int(slices.Max(s.pressure[i][first:first+len(code)+1])))
		}
	}
	for _, share := range []float64{0.9, 0.5} {
		for i, counts := range s.pressure {
			s.count[i] = int(counts[first])
		}
		if s.attempt(share, allowed) {
			for i, n := range s.order {
				code[i] = s.nodes[n].Instr
			}
			return
		}
	}
}

// attempt fills s.order, freely using a share of each class. It gives up if more
// registers are live than allowed.
func (s *scheduler) attempt(share float64, allowed []int) bool {
	s.ready, s.order = s.ready[:0], s.order[:0]
	for _, units := range s.free {
		clear(units)
	}
	for _, r := range s.regs {
		st := &s.states[r]
		st.left, st.live = st.mentions, st.liveIn
	}
	for i := range s.nodes {
		n := &s.nodes[i]
		if n.waiting, n.earliest = n.preds, 0; n.waiting == 0 {
			s.ready = append(s.ready, i)
		}
	}
	for len(s.ready) > 0 {
		at := s.choose(share)
		i := s.ready[at]
		s.ready = slices.Delete(s.ready, at, at+1)
		s.issue(&s.nodes[i])
		s.order = append(s.order, i)
		if def := s.nodes[i].Def; s.IsVirtual(def) && s.count[s.Class(def).Index] > allowed[s.Class(def).Index] {
			return false
		}
	}
	return true
}

// choose returns the index in s.ready of the node to issue next.
func (s *scheduler) choose(share float64) int {
	best, bestStart := -1, 0
	for at, i := range s.ready[:min(len(s.ready), maxCandidates)] {
		n := &s.nodes[i]
		if s.addsToShortage(n, share) {
			continue
		}
		start, _ := s.start(n)
		if best < 0 || start < bestStart || start == bestStart && n.height > s.nodes[s.ready[best]].height {
			best, bestStart = at, start
		}
	}
	return max(best, 0)
}

// addsToShortage reports whether n takes a register of a class that has used its
// share, and frees none.
func (s *scheduler) addsToShortage(n *node, share float64) bool {
	if !s.IsVirtual(n.Def) || s.states[n.Def].live {
		return false
	}
	class := s.Class(n.Def)
	if float64(s.count[class.Index]+1) <= share*float64(len(class.Allocatable)) {
		return false
	}
	for r := range n.Reads {
		if st := &s.states[r]; s.IsVirtual(r) && st.left == 1 && !st.liveOut && s.Class(r) == class {
			return false
		}
	}
	return true
}

// start returns when n could start, and the unit that it would take.
func (s *scheduler) start(n *node) (int, *int) {
	var unit *int
	for _, kind := range n.cost.Units {
		for i, free := range s.free[kind.Index] {
			if unit == nil || free < *unit {
				unit = &s.free[kind.Index][i]
			}
		}
	}
	issue := &s.Target.Issue
	return max(len(s.order)/issue.Width*issue.Period, n.earliest, *unit), unit
}

func (s *scheduler) issue(n *node) {
	start, unit := s.start(n)
	*unit = start + n.busy
	for _, e := range n.succs {
		succ := &s.nodes[e.to]
		succ.earliest = max(succ.earliest, start+int(e.delay))
		if succ.waiting--; succ.waiting == 0 {
			at, _ := slices.BinarySearch(s.ready, int(e.to))
			s.ready = slices.Insert(s.ready, at, int(e.to))
		}
	}
	for r := range n.Reads {
		s.mention(r)
	}
	s.mention(n.Def)
}

// mention keeps count of the live registers as an instruction reads or writes r.
func (s *scheduler) mention(r mir.Reg) {
	if !s.IsVirtual(r) {
		return
	}
	st := &s.states[r]
	st.left--
	live := st.left > 0 || st.liveOut
	if live && !st.live {
		s.count[s.Class(r).Index]++
	} else if !live && st.live {
		s.count[s.Class(r).Index]--
	}
	st.live = live
}
