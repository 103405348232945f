package word

// This file adds idle words where a machine with interlocks would stall.
//
// It follows, along every path, how long each result and each unit has yet to
// go, and gives each edge the wait that the word at its end needs. The part that
// all edges to a word share goes after its label. The rest of a jump's wait goes
// in a stub, so no path waits for the sake of another:
//
//	    ld.d f1, [r1, 0] |           ld.d f1, [r1, 0] |
//	    bz r2, x                     bz r2, stub
//	    ...                  =>      ...
//	x:  add.d f2, f2, f1         x:  add.d f2, f2, f1
//	                             stub: nop; j x
//
// Nothing is in flight across a call, a return, a service or a jump to a register.

import (
	"fmt"
	"slices"

	"github.com/weft/weft/isa"
)

// A node is a word, with what may be in flight when it starts.
type node struct {
	start          int // of its operations in the function's code
	ops            []isa.Instruction
	loop           int32 // the outermost loop that it heads, or 0
	before         flight
	reached        bool
	queued         bool
	edges, entries []*edge // from it, and to it
	shared         int     // the least wait among the edges to it
}

// An edge is a way from one word to another.
type edge struct {
	to    *node
	jump  *isa.Instruction // nil if control falls through
	wait  int
	after flight // what is left of the flight when it has waited
}

type settler struct {
	*Func
	nodes []*node
	at    map[int]*node // by start
}

// Settle makes f right on a machine without interlocks.
func Settle(f *Func) {
	if !slices.ContainsFunc(f.Code, func(in isa.Instruction) bool { return lingers(in.Row) }) {
		return
	}
	splitTransfers(f)
	s := &settler{Func: f, at: map[int]*node{}}
	s.connect()
	s.guess()
	s.propagate()
	s.write()
}

// lingers reports whether an operation lasts beyond its own cycle.
func lingers(r *isa.Row) bool { return r.Latency > 1 || r.Occupancy > 1 }

// drains reports whether a word goes where nothing is known of what it leaves.
func drains(ops []isa.Instruction) bool {
	last := &ops[len(ops)-1]
	return last.Row.Transfers() && last.Ref.Label == 0
}

// splitTransfers gives a word of its own to each such transfer that shares one
// with a lingering operation.
func splitTransfers(f *Func) {
	for _, ops := range f.Words() {
		n := len(ops) - 1
		if !drains(ops) || !slices.ContainsFunc(ops[:n], func(in isa.Instruction) bool { return lingers(in.Row) }) {
			continue
		}
		for r := range ops[n].Reads {
			if slices.ContainsFunc(ops[:n], func(in isa.Instruction) bool { w, ok := in.Writes(); return ok && w == r }) {
				panic(fmt.Sprintf("%v must wait for its word, which changes %v", ops[n], r))
			}
		}
		ops[n-1].More = false
	}
}

func (s *settler) connect() {
	for start, ops := range s.Words() {
		n := &node{start: start, ops: ops}
		s.nodes, s.at[start] = append(s.nodes, n), n
	}
	for i, l := range slices.Backward(s.Loops) {
		if n := s.at[s.Labels[l.Header-1]]; n != nil {
			n.loop = int32(i + 1)
		}
	}
	for _, n := range s.nodes {
		for i := range n.ops {
			if in := &n.ops[i]; in.Row.IsJump() && in.Ref.Label != 0 {
				if to := s.at[s.Labels[in.Ref.Label-1]]; to != nil { // else it is a jump of this word
					n.edges = append(n.edges, &edge{to: to, jump: in})
				}
			}
		}
		next := s.at[n.start+len(n.ops)]
		if op := n.ops[len(n.ops)-1].Row.Meaning.Op; next != nil && op != isa.Jump && op != isa.Return && op != isa.Trap {
			n.edges = append(n.edges, &edge{to: next})
		}
		for _, e := range n.edges {
			e.to.entries = append(e.to.entries, e)
		}
	}
}

// guess works the waits out afresh a few times, so that none is kept for a reason
// that a wait earlier in its loop has removed.
func (s *settler) guess() {
	const rounds = 3
	for range rounds {
		for _, n := range s.nodes {
			var before flight
			for _, e := range n.entries {
				before, _ = before.merge(e.after)
			}
			after := before.start(n.ops).advance(1)
			for _, e := range n.edges {
				e.wait = s.wait(after, n, e.to)
				e.after = after.advance(e.wait)
			}
		}
	}
}

// propagate makes the waits safe. It ends because waits and flights only grow,
// and both are bounded.
func (s *settler) propagate() {
	work := slices.Clone(s.nodes)
	for _, n := range work {
		n.queued = true
	}
	for ; len(work) > 0; work = work[1:] {
		n := work[0]
		n.queued = false
		after := n.before.start(n.ops).advance(1)
		for _, e := range n.edges {
			e.wait = max(e.wait, s.wait(after, n, e.to))
			if merged, grew := e.to.before.merge(after.advance(e.wait)); grew {
				if e.to.before = merged; !e.to.queued {
					e.to.queued, work = true, append(work, e.to)
				}
			}
		}
	}
}

// wait returns how long to wait on an edge. The way into a loop also waits for
// the words after the first, which would otherwise wait in every iteration.
func (s *settler) wait(inFlight flight, from, to *node) (wait int) {
	wait = inFlight.delay(s.Target.Machine, to.ops)
	if to.loop == 0 || s.isWithin(from, to.loop) {
		return wait
	}
	for n := to; ; {
		if n, inFlight = s.nextWithin(n, to.loop), inFlight.advance(1); n == nil || len(inFlight) == 0 {
			return wait
		}
		wait = max(wait, inFlight.delay(s.Target.Machine, n.ops))
	}
}

func (s *settler) isWithin(n *node, loop int32) bool {
	around := n.ops[0].Loop
	for around > loop {
		around = s.Loops[around-1].Parent
	}
	return around == loop
}

// nextWithin returns a successor of n in a loop, or nil.
func (s *settler) nextWithin(n *node, loop int32) *node {
	for _, e := range slices.Backward(n.edges) {
		if s.isWithin(e.to, loop) {
			return e.to
		}
	}
	return nil
}

// write rebuilds the code with the idle words in it.
func (s *settler) write() {
	s.shareWaits()
	stubs := s.redirect()
	code, moved := make([]isa.Instruction, 0, 2*len(s.Code)), make([]int, len(s.Code)+1)
	for _, n := range s.nodes {
		moved[n.start] = len(code)
		code = s.idle(code, n.shared, &n.ops[0])
		for i := range n.ops {
			if i > 0 {
				moved[n.start+i] = len(code)
			}
			code = append(code, n.ops[i])
		}
		for _, e := range n.edges {
			if e.jump == nil {
				code = s.idle(code, e.wait-e.to.shared, &n.ops[len(n.ops)-1])
			}
		}
	}
	moved[len(s.Code)] = len(code)
	for i, at := range s.Labels {
		if at != isa.None {
			s.Labels[i] = moved[at]
		}
	}
	for _, stub := range stubs {
		s.Labels[stub.label-1] = len(code)
		code = append(s.idle(code, stub.wait-1, &stub.jump), stub.jump)
	}
	s.Code = code
}

// shareWaits finds the wait that all ways to each word have in common.
func (s *settler) shareWaits() {
	s.nodes[0].reached = true
	for _, n := range s.nodes {
		for _, e := range n.edges {
			if !e.to.reached || e.wait < e.to.shared {
				e.to.shared, e.to.reached = e.wait, true
			}
		}
	}
}

// A stub is a wait on the way of a jump. Its own jump is the last cycle of that.
type stub struct {
	label isa.Label
	wait  int
	jump  isa.Instruction
}

// redirect sends each jump that must wait longer than its target does to a stub.
func (s *settler) redirect() (stubs []stub) {
	type destination struct {
		to   *node
		wait int
		loop int32
	}
	labels := map[destination]isa.Label{}
	for _, n := range s.nodes {
		for _, e := range n.edges {
			key := destination{e.to, e.wait - e.to.shared, n.ops[0].Loop}
			if e.jump == nil || key.wait == 0 {
				continue
			}
			if labels[key] == 0 {
				labels[key] = s.NewLabel()
				jump := isa.Instruction{Inst: isa.Inst{Row: s.Target.Jump}, Ref: e.jump.Ref, Pos: e.jump.Pos, Loop: key.loop}
				stubs = append(stubs, stub{labels[key], key.wait, jump})
			}
			e.jump.Ref.Label = labels[key]
		}
	}
	return stubs
}

// idle appends n idle words that belong where another operation does.
func (s *settler) idle(code []isa.Instruction, n int, near *isa.Instruction) []isa.Instruction {
	for range n {
		code = append(code, isa.Instruction{Inst: isa.Inst{Row: s.Target.Idle}, Pos: near.Pos, Loop: near.Loop})
	}
	return code
}
