// Package cfg turns a function's PDG into one graph of blocks and branches.
//
// The blocks still hold PDG values. Each is computed at most once in an
// iteration of its loop, before its uses, so selection may treat them as SSA
// values; but phis and carried values are assigned by moves, and a use may be
// reached by a path, never taken, that misses the definition.
package cfg

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// A Graph is a reducible flow graph with no critical edge.
type Graph struct {
	// Blocks starts with the entry. Only edges to the header of a loop go
	// backward, and the blocks of a loop are adjacent.
	Blocks []*Block
	Loops  []*Loop // each after the one around it
	Tables []*Table
}

// A Block is a run of steps that ends in at most one branch.
type Block struct {
	ID    int // its index in Blocks
	Steps []pdg.Step
	// Cond chooses among Succs. It is a Bool, which goes to Succs[1] if true, or
	// an entry of Table. A block with no successor returns or stops.
	Cond         *pdg.Value
	Table        *Table
	Preds, Succs []*Block
	Loop         *Loop     // the innermost one that it is in, or nil
	Freq         float64   // estimated runs for each call of the function
	Odds         []float64 // of going to each successor

	heads *pdg.Loop // the loop whose iterations start here
	walk  int       // the latest walk of the graph that came here
	dominance
}

// A Table is a jump table: 32-bit addresses of the successors of one block.
type Table struct {
	Symbol  *pdg.Symbol
	Block   *Block
	Entries []int // indices in Block.Succs
}

// A Loop is a natural loop.
type Loop struct {
	Source       *pdg.Loop
	Parent       *Loop
	Preheader    *Block // comes just before Header, and goes nowhere else
	Header, Last *Block
}

// Contains reports whether b is in l or in a loop within it.
func (l *Loop) Contains(b *Block) bool { return l.Header.ID <= b.ID && b.ID <= l.Last.ID }

// IsHeader reports whether b starts a loop.
func (b *Block) IsHeader() bool { return b.Loop != nil && b.Loop.Header == b }

// New returns the graph of f, which must hold no copies. It adds values to f.
func New(f *pdg.Func) *Graph {
	entry := new(Block)
	(&builder{f: f}).loop(f.Body, entry)
	threadJumps(entry)
	g := &Graph{Tables: lowerSwitches(f, entry)}
	g.Blocks = normalize(entry)
	g.findLoops()
	g.findDominators()
	g.estimateFrequencies()
	return g
}

// Rebuild numbers the blocks, and finds the loops, after a change to the successors
// that keeps the headers and makes no critical edge. New blocks need their own
// frequencies and odds.
func (g *Graph) Rebuild() {
	entry := g.Blocks[0]
	g.Blocks, g.Loops = reversePostorder(entry), nil
	for _, b := range g.Blocks {
		b.Loop, b.dominance = nil, dominance{}
	}
	setPreds(g.Blocks)
	g.findLoops()
	g.findDominators()
}

// Holder returns the value whose register v shares. An exit is its operand, and
// a Bool or an I32 already has the bits of the wider integer.
func Holder(v *pdg.Value) *pdg.Value {
	for v.Op == pdg.Exit || IsWidening(v) {
		v = v.Args[0]
	}
	return v
}

// IsWidening reports whether v is a scalar conversion that changes no bit.
func IsWidening(v *pdg.Value) bool {
	if v.Op != pdg.Convert || v.Has(pdg.Laned) {
		return false
	}
	from := v.Args[0].Type
	return from == v.Type || from == pdg.Bool && v.Type.IsInt() || from == pdg.I32 && v.Type == pdg.I64
}

// reversePostorder numbers and returns the blocks that entry reaches. Of two
// successors, the later comes first.
func reversePostorder(entry *Block) []*Block {
	type frame struct {
		block *Block
		next  int
	}
	var order []*Block
	entry.walk++
	for stack := []frame{{block: entry}}; len(stack) > 0; {
		top := &stack[len(stack)-1]
		if top.next == len(top.block.Succs) {
			order, stack = append(order, top.block), stack[:len(stack)-1]
			continue
		}
		succ := top.block.Succs[top.next]
		if top.next++; succ.walk != entry.walk {
			succ.walk = entry.walk
			stack = append(stack, frame{block: succ})
		}
	}
	slices.Reverse(order)
	number(order)
	return order
}

func number(blocks []*Block) {
	for i, b := range blocks {
		b.ID = i
	}
}

func setPreds(blocks []*Block) {
	for _, b := range blocks {
		b.Preds = b.Preds[:0]
	}
	for _, b := range blocks {
		for _, succ := range b.Succs {
			succ.Preds = append(succ.Preds, b)
		}
	}
}

// normalize merges straight runs of blocks and splits critical edges.
func normalize(entry *Block) []*Block {
	blocks := reversePostorder(entry)
	setPreds(blocks)
	for _, b := range blocks {
		for len(b.Succs) == 1 && len(b.Succs[0].Preds) == 1 {
			next := b.Succs[0]
			b.Steps = append(b.Steps, next.Steps...)
			b.Cond, b.Table, b.Succs = next.Cond, next.Table, next.Succs
			next.Table, next.Succs = nil, nil
		}
		if b.Table != nil {
			b.Table.Block = b
		}
		for i, succ := range b.Succs {
			if len(b.Succs) > 1 && len(succ.Preds) > 1 {
				b.Succs[i] = &Block{Succs: []*Block{succ}}
			}
		}
	}
	blocks = reversePostorder(entry)
	setPreds(blocks)
	return blocks
}
