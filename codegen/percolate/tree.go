package percolate

import "slices"

// A Tree is the conditional jumps of a node. Nil is a leaf. The leaves, with those
// of No before those of Yes, stand for the node's edges in order. A tree never changes.
type Tree struct {
	Test    *Op
	No, Yes *Tree
	leaves  int
}

// Leaves returns the number of ways out of t.
func (t *Tree) Leaves() int {
	if t == nil {
		return 1
	}
	return t.leaves
}

func (t *Tree) each(yield func(*Op) bool) bool {
	return t == nil || yield(t.Test) && t.No.each(yield) && t.Yes.each(yield)
}

// isChain reports whether t can be tested in order of priority.
func (t *Tree) isChain() bool {
	return t == nil || t.No == nil && t.Yes.isChain() || t.Yes == nil && t.No.isChain()
}

// mapped returns t with each test replaced.
func (t *Tree) mapped(replace func(*Op) *Op) *Tree {
	if t == nil {
		return nil
	}
	return &Tree{replace(t.Test), t.No.mapped(replace), t.Yes.mapped(replace), t.leaves}
}

// ways is a tree with the edges of its leaves.
type ways struct {
	tests *Tree
	edges []*Edge
}

func (n *Node) ways() ways { return ways{n.Tests, n.Out} }

func leaf(to *Node, odds float64) ways { return ways{nil, []*Edge{{To: to, Odds: odds}}} }

func fork(test *Op, no, yes ways) ways {
	return ways{&Tree{test, no.tests, yes.tests, len(no.edges) + len(yes.edges)}, slices.Concat(no.edges, yes.edges)}
}

// sides returns what follows the first test of w when it fails and when it holds.
func (w ways) sides() (no, yes ways) {
	cut := w.tests.No.Leaves()
	return ways{w.tests.No, w.edges[:cut]}, ways{w.tests.Yes, w.edges[cut:]}
}

func (w ways) odds() (total float64) {
	for _, e := range w.edges {
		total += e.Odds
	}
	return total
}

// scaled returns w with its odds in the same proportions, adding up to total.
func (w ways) scaled(total float64) ways {
	old, edges := w.odds(), make([]*Edge, len(w.edges))
	for i, e := range w.edges {
		edges[i] = &Edge{To: e.To, Odds: total / float64(len(edges))}
		if old > 0 {
			edges[i].Odds = total * e.Odds / old
		}
	}
	return ways{w.tests, edges}
}

// rewritten replaces the outermost parts of w for which replace gives another.
func (w ways) rewritten(replace func(part ways) (ways, bool)) ways {
	if other, ok := replace(w); ok {
		return other
	}
	if w.tests == nil {
		return w
	}
	no, yes := w.sides()
	return fork(w.tests.Test, no.rewritten(replace), yes.rewritten(replace))
}

// part returns the part of w that starts with a test.
func (w ways) part(test *Op) (found ways) {
	w.rewritten(func(part ways) (ways, bool) {
		if part.tests != nil && part.tests.Test == test {
			found = part
		}
		return part, found.tests != nil
	})
	return found
}

// given returns what is left of w if the outcome of a test is known.
func (w ways) given(test *Op, holds bool) ways {
	return w.rewritten(func(part ways) (ways, bool) {
		if part.tests == nil || part.tests.Test != test {
			return part, false
		}
		kept, yes := part.sides()
		if holds {
			kept = yes
		}
		return kept.scaled(part.odds()), true
	})
}

// A turn is a test on the way to an edge.
type turn struct {
	test  *Op
	holds bool
	other ways    // where the other outcome leads
	odds  float64 // of the other outcome, once the test is reached
}

// turns yields the tests on the way to e, in order.
func (e *Edge) turns(yield func(turn) bool) {
	for w := e.From.ways(); w.tests != nil; {
		t, total := turn{test: w.tests.Test}, w.odds()
		if w, t.other = w.sides(); !slices.Contains(w.edges, e) {
			w, t.other, t.holds = t.other, w, true
		}
		if total > 0 {
			t.odds = t.other.odds() / total
		}
		if !yield(t) {
			return
		}
	}
}
