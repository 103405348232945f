package pdg

import (
	"cmp"
	"slices"

	"github.com/weft/weft/internal/long"
)

// This file turns a predicated list back into blocks and branches.
//
// It walks the list with a frontier of unfinished blocks whose predicates
// partition true. To place an item it makes the item's predicate one block of
// the frontier: it splits the parent's block on the condition for a test, and
// merges blocks for a join, or for a predicate that was split before.
//
//	x  if a            frontier:  {a} {!a}
//	c  if !a                      {a} {!a}
//	y  if a | !a&c                {a | !a&c} {!a&!c}
//	z                             {true}
//
// That retraces the graph the list came from. Only when a predicate's blocks
// have gone into a join with others does it merge up to an ancestor that is
// still whole, and test the conditions again.

// A Flow is one iteration of a loop as an acyclic graph of blocks.
//
// Phis become moves, so the graph is not in SSA form; and after a repeated test
// a use may be reached by a path, never taken, that misses its definition.
type Flow struct {
	Blocks []*Block // the entry first, each before its successors
	Latch  *Block   // the block from which the loop repeats, or nil
	Leave  []*Block // the blocks from which it ends
}

// A Block runs exactly when its predicate holds.
type Block struct {
	ID    int // its index in Blocks
	Pred  *Pred
	Steps []Step
	// Cond, if not nil, chooses among Succs by arm; such successors have no other
	// predecessor. Otherwise there is at most one successor.
	Cond         *Value
	Preds, Succs []*Block
	// Start is the index in the loop's Items before which control enters the
	// block, and End the index before which it has left.
	Start, End int

	closed int // the clock when it left the frontier, or 0
}

// A Step runs Item or, if that is a phi, sets it to From.
type Step struct {
	Item, From *Value
}

// A flowNode is the state of one predicate that the walk has reached.
type flowNode struct {
	block    *Block  // its block, if that is on the frontier
	children []*Pred // the predicates under it that were made from that block
	torn     bool    // part of it has gone to a join that does not lie under it
}

type flowBuilder struct {
	Flow
	f      *Func
	items  *Builder
	nodes  Table[*Pred, *flowNode]
	latest Table[*Pred, *Block]
	clock  int
	ready  Table[*Value, int] // the clock by which an item has been computed
}

// Flow returns the blocks of l, a loop of f that holds no copies. For a join of
// overlapping terms it adds phis to l.Items.
func (l *Loop) Flow(f *Func) *Flow {
	b := &flowBuilder{f: f, items: f.Rebuilder(l), clock: 1}
	b.attach(f.True, nil)
	for _, v := range l.Items {
		b.place(v)
	}
	if !l.Continue.IsFalse() {
		b.Latch = b.open(l.Continue)
	}
	l.Items = b.items.Items
	for _, block := range b.gather(f.True, nil) {
		if block != b.Latch {
			b.Leave = append(b.Leave, block)
		}
	}
	return &b.Flow
}

func (b *flowBuilder) place(v *Value) {
	switch {
	case v.Op == Phi:
		b.placePhi(v)
	case !v.Pred.IsFalse():
		block := b.open(v.Pred)
		block.Steps = long.Append(block.Steps, Step{Item: v})
		if len(b.Blocks) == 1 { // all is ready before any block is closed
			break
		}
		b.ready.Set(v, b.clock)
		if v.Op == Repeat {
			for _, exit := range v.Loop.Exits {
				b.ready.Set(exit, b.clock)
			}
		}
	}
	b.items.Keep(v)
}

// placePhi puts each move in the latest block of its gate, even a finished one,
// provided that the operand was ready by then. A phi thus forces no merge.
func (b *flowBuilder) placePhi(phi *Value) {
	afterDefault := 0
	for i, gate := range phi.Gates {
		if gate.IsFalse() {
			continue
		}
		block := b.latest.Get(gate)
		if block == nil || block.closed != 0 && block.closed < max(b.ready.Get(phi.Args[i]), afterDefault) {
			block = b.open(gate)
		}
		block.Steps = long.Append(block.Steps, Step{Item: phi, From: phi.Args[i]})
		moved := cmp.Or(block.closed, b.clock)
		b.ready.Set(phi, max(b.ready.Get(phi), moved))
		if i == 0 && phi.HasDefault() {
			afterDefault = moved
		}
	}
}

// attach starts a block for p that is entered from the blocks given.
func (b *flowBuilder) attach(p *Pred, from []*Block) *Block {
	block := &Block{ID: len(b.Blocks), Pred: p, Preds: from, Start: len(b.items.Items)}
	for _, pred := range from {
		pred.Succs = append(pred.Succs, block)
	}
	b.Blocks = append(b.Blocks, block)
	b.nodes.Set(p, &flowNode{block: block})
	b.latest.Set(p, block)
	return block
}

// gather takes the blocks under p off the frontier, and appends them to blocks.
func (b *flowBuilder) gather(p *Pred, blocks []*Block) []*Block {
	node := b.nodes.Get(p)
	if node.block != nil {
		node.block.closed, node.block.End = b.clock, len(b.items.Items)
		b.clock++
		blocks = append(blocks, node.block)
	}
	for _, child := range node.children {
		blocks = b.gather(child, blocks)
		b.nodes.Set(child, nil)
	}
	node.block, node.children = nil, nil
	return blocks
}

// open returns a block of the frontier for exactly p.
func (b *flowBuilder) open(p *Pred) *Block {
	b.reach(p)
	if block := b.nodes.Get(p).block; block != nil {
		return block
	}
	return b.attach(p, b.gather(p, nil))
}

func (b *flowBuilder) whole(p *Pred) bool {
	node := b.nodes.Get(p)
	return node != nil && !node.torn
}

// reach makes the frontier's blocks under p add up to p.
func (b *flowBuilder) reach(p *Pred) {
	if b.whole(p) {
		return
	}
	if b.nodes.Get(p) != nil {
		ancestor := p.Parent
		for !b.whole(ancestor) {
			ancestor = ancestor.Parent
		}
		b.open(ancestor)
	}
	if p.Cond == nil {
		b.join(p)
		return
	}
	b.split(p.Parent, p.Cond, func(arm int) *Pred { return b.f.intern(testKey{p.Parent, p.Cond, arm}) })
}

func (b *flowBuilder) split(parent *Pred, cond *Value, predOf func(arm int) *Pred) {
	b.open(parent)
	from := b.gather(parent, nil)
	from[0].Cond = cond
	node := b.nodes.Get(parent)
	for arm := range cond.Arms() {
		node.children = append(node.children, predOf(arm))
		b.attach(predOf(arm), from)
	}
}

func (b *flowBuilder) join(p *Pred) {
	missing := func(term *Pred) bool { return !b.whole(term) }
	// Reaching one term may merge away an earlier one, which a second round restores.
	for round := 0; slices.ContainsFunc(p.Terms, missing); round++ {
		if round == 2 {
			b.joinByFlag(p)
			return
		}
		for _, term := range p.Terms {
			b.reach(term)
		}
	}
	var from []*Block
	for _, term := range p.Terms {
		from = b.gather(term, from)
	}
	passed := PredSet{}.Add(p.Parent)
	for _, term := range p.Terms {
		for q := term; !passed.Has(q); q = q.Parent {
			passed.Add(q)
			b.nodes.Get(q).torn = true
		}
	}
	parent := b.nodes.Get(p.Parent)
	parent.children = append(parent.children, p)
	b.attach(p, from)
}

// joinByFlag tests terms that cannot be on the frontier together one at a time,
// and branches on whether any held.
func (b *flowBuilder) joinByFlag(p *Pred) {
	flag := b.f.Bool(false)
	for _, term := range p.Terms {
		flag = b.f.NewValue(Phi, Bool, flag, b.f.Bool(true))
		flag.Pred, flag.Gates = p.Parent, []*Pred{p.Parent, term}
		b.place(flag)
	}
	arms := [2]*Pred{b.f.Unless(p.Parent, flag), p}
	b.split(p.Parent, flag, func(arm int) *Pred { return arms[arm] })
}
