package percolate

// This file writes a graph as words. Nodes are chained along the edges whose
// falling through saves most: a jump that finds no unit in its word, or that
// would share it with a call, takes a word of its own.

import (
	"cmp"
	"slices"

	"github.com/weft/weft/isa"
)

// A Place says where in the graph an operation of the laid-out code comes from.
type Place struct {
	Node  *Node // nil for a word that only jumps
	Op    *Op   // nil for an added jump or idle operation
	First bool  // it starts the word of Node
}

type layout struct {
	*Graph
	out    *isa.Function
	places []Place
	labels []isa.Label // by order
	loop   int32       // of the latest operation
	pos    isa.Pos
}

// Function lays the graph out. It also returns the place of each operation.
func (g *Graph) Function() (*isa.Function, []Place) {
	nodes := g.Nodes()
	// The old labels stay, since jump tables name some of them.
	l := &layout{
		Graph: g, labels: make([]isa.Label, len(nodes)+1),
		out: &isa.Function{Name: g.f.Name, Binding: g.f.Binding, Labels: make([]int, len(g.f.Labels))},
	}
	starts := make([]int, len(nodes)+1)
	chained := l.chain(nodes)
	for i, n := range chained {
		starts[n.order] = len(l.out.Code)
		var next *Node
		if i+1 < len(chained) {
			next = chained[i+1]
		}
		l.write(n, next)
	}
	l.noteLoops(nodes)
	for _, n := range nodes {
		if label := l.labels[n.order]; label != 0 {
			l.out.Labels[label-1] = starts[n.order]
		}
		for _, e := range n.Out {
			if e.label != 0 {
				l.out.Labels[e.label-1] = starts[e.To.order]
			}
		}
	}
	return l.out, l.places
}

// chain returns the nodes in the order of their words.
func (l *layout) chain(nodes []*Node) []*Node {
	type candidate struct {
		*Edge
		saving float64
	}
	var candidates []candidate
	for _, n := range nodes {
		for _, e := range n.Out {
			if e.label == 0 && e.To != l.Entry() {
				candidates = append(candidates, candidate{e, l.saving(e)})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.saving, a.saving) })
	type links struct{ previous, next, far *Node }
	at := make([]links, len(nodes)+1)
	for _, n := range nodes {
		at[n.order].far = n
	}
	for _, e := range candidates {
		if from, to := &at[e.From.order], &at[e.To.order]; from.next == nil && to.previous == nil && from.far != e.To {
			first, last := from.far, to.far
			from.next, to.previous, at[first.order].far, at[last.order].far = e.To, e.From, last, first
		}
	}
	chained := make([]*Node, 0, len(nodes))
	for _, n := range nodes {
		if at[n.order].previous == nil {
			for ; n != nil; n = at[n.order].next {
				chained = append(chained, n)
			}
		}
	}
	return chained
}

// saving returns the cycles that falling through e saves. A jump that takes no
// time counts for a little, so that likely paths are straight.
func (l *layout) saving(e *Edge) float64 {
	const jumpWeight = 1.0 / 1024
	n, saving := e.From, 0.0
	if !e.retreats() {
		saving = jumpWeight * e.Flow()
	}
	if l.canJump(n) {
		return saving
	}
	last := n.ways()
	for len(last.edges) > 2 {
		no, yes := last.sides()
		if last = no; yes.tests != nil {
			last = yes
		}
	}
	if !slices.Contains(last.edges, e) {
		return 0
	}
	rarest := slices.MinFunc(last.edges, func(a, b *Edge) int { return cmp.Compare(a.Odds, b.Odds) })
	return saving + rarest.Flow()
}

// canJump reports whether the word of n has room for a jump after its tests.
func (l *layout) canJump(n *Node) bool {
	if n.Transfer != nil {
		return false
	}
	use := l.unitsOf(n)
	return use.fullPool(l.t.Machine, l.t.Jump) == nil
}

func (l *layout) write(n, next *Node) {
	first := len(l.out.Code)
	for _, op := range n.Ops {
		l.add(op.Instruction, Place{Node: n, Op: op})
	}
	var onward *Node // where the word leads if none of its jumps is taken
	if n.Transfer == nil {
		onward = l.jumps(n, n.ways(), next)
	} else if l.add(n.Transfer.Instruction, Place{Node: n, Op: n.Transfer}); len(n.Out) == 1 && n.Out[0].label == 0 {
		onward = n.Out[0].To
	}
	if onward != next && onward != nil && l.canJump(n) {
		l.jump(n, onward)
		onward = nil
	}
	if first == len(l.out.Code) {
		l.add(isa.Instruction{Inst: isa.Inst{Row: l.t.Idle}, Pos: l.pos, Loop: l.loopOf(n)}, Place{Node: n})
	}
	l.places[first].First = true
	for i := first; i < len(l.out.Code)-1; i++ {
		l.out.Code[i].More = true
	}
	if onward != next && onward != nil {
		l.jump(nil, onward)
	}
}

// jumps writes the tests of w, and returns where it leads if none is taken.
func (l *layout) jumps(n *Node, w ways, next *Node) *Node {
	if w.tests == nil {
		return w.edges[0].To
	}
	test := w.tests.Test.Instruction
	onward, taken := w.sides()
	invert := taken.tests != nil && onward.tests == nil
	if len(w.edges) == 2 {
		invert = taken.edges[0].To == next || onward.edges[0].To != next && onward.odds() > taken.odds()
	}
	if invert {
		test.Row, onward, taken = l.t.Opposite(test.Row), taken, onward
	}
	if taken.tests == nil {
		test.Ref.Label = l.labelOf(taken.edges[0].To)
		l.add(test, Place{Node: n, Op: w.tests.Test})
		return l.jumps(n, onward, next)
	}
	test.Ref.Label = l.out.NewLabel()
	l.add(test, Place{Node: n, Op: w.tests.Test})
	l.jump(n, l.jumps(n, onward, nil))
	l.out.Place(test.Ref.Label)
	return l.jumps(n, taken, next)
}

func (l *layout) jump(from, to *Node) {
	l.add(isa.Instruction{Inst: isa.Inst{Row: l.t.Jump}, Ref: isa.Ref{Label: l.labelOf(to)}, Pos: l.pos, Loop: l.loop}, Place{Node: from})
}

// loopOf returns the loop to which an idle node's cycle is charged.
func (l *layout) loopOf(n *Node) int32 {
	if len(n.heads) > 0 {
		return slices.Max(n.heads)
	}
	return l.loop
}

func (l *layout) add(in isa.Instruction, place Place) {
	l.out.Code, l.places, l.pos, l.loop = append(l.out.Code, in), append(l.places, place), in.Pos, in.Loop
}

func (l *layout) labelOf(n *Node) isa.Label {
	if l.labels[n.order] == 0 {
		l.labels[n.order] = l.out.NewLabel()
	}
	return l.labels[n.order]
}

// noteLoops describes the loops that still have a header.
func (l *layout) noteLoops(nodes []*Node) {
	headers := make([]*Node, len(l.loops)+1)
	for _, n := range nodes {
		for _, loop := range n.heads {
			headers[loop] = n
		}
	}
	renumbered := make([]int32, len(l.loops)+1)
	for i, loop := range l.loops {
		if renumbered[i+1] = renumbered[loop.Parent]; headers[i+1] != nil {
			loop.Header, loop.Parent = l.labelOf(headers[i+1]), renumbered[loop.Parent]
			l.out.Loops = append(l.out.Loops, loop)
			renumbered[i+1] = int32(len(l.out.Loops))
		}
	}
	for i := range l.out.Code {
		l.out.Code[i].Loop = renumbered[l.out.Code[i].Loop]
	}
}
