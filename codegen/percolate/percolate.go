// Package percolate compacts horizontal microcode by percolation scheduling, after
// Aiken and Nicolau, "A Development Environment for Horizontal Microcode".
//
// It works on a [Graph] of microinstructions whose registers are allocated, in layers:
//
//	core        Delete, MoveOp, MoveJump, Unify; Insert, LowerOp, LowerJump
//	scheduling  MovePath, Migrate, CompactBlocks, CompactPath, CompactPaths
//	enabling    Rename, Unwind, BreakCycle, Balance, EliminateDeadPaths, RemoveDead, Distinguish, Guard
//
// A core transformation is made whole, or returns a [*Refusal] and changes nothing.
// It keeps the results of the program, makes no path fault that did not, and
// honours the machine's units, latencies and microstore on every path.
package percolate

import "github.com/weft/weft/codegen/word"

// Options say how far automatic compaction goes.
type Options struct {
	BlocksOnly bool // compact each basic block by itself, and do no more
	NoOverlap  bool // keep the iterations of loops apart
	// Unwinding bounds the operations of an unwound loop, before compaction.
	Unwinding int
	// Trips is the length to assume of a loop whose own is only guessed, or 0.
	Trips float64
	// Verify has [Compact] check its result, and panic if that is wrong.
	Verify bool
}

// Compact regroups the operations of f into as few cycles as it can.
func Compact(f *word.Func, options Options) {
	g := New(f)
	g.Compact(options)
	if options.Verify {
		if err := g.Verify(); err != nil {
			panic(err)
		}
	}
	for _, r := range g.remarks {
		f.Source.Remark(r)
	}
	f.Function, _ = g.Function()
}

// Compact applies the automatic strategy to the whole graph.
func (g *Graph) Compact(options Options) {
	if options.BlocksOnly {
		g.CompactBlocks()
		return
	}
	for _, n := range g.Nodes() {
		n.scheduled = false
	}
	if !options.NoOverlap {
		g.overlapLoops(options)
	}
	g.compactRest()
	g.EliminateDeadPaths()
	g.RemoveDead()
	g.finish()
}
