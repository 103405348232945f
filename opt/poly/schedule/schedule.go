// Package schedule describes orders in which to run the statements of a loop nest,
// and reads and writes the files that hold them.
//
// A schedule is a tree. Each leaf is a statement, and each inner node a loop that
// gives every statement under it an affine row. An instance of the statement runs
// in the iteration whose number is the value of that row. Siblings run in order.
//
//	for (i = 0; i < n; i++) {          for S1: i
//	    s[i] = 0;           // S1        S1
//	    for (j = 0; j < m; j++)        for S2: j
//	        s[i] += a[j][i]; // S2       for S2: i [vector]
//	}                                      S2
//
// Instances that the rows do not tell apart run in the order of the source.
package schedule

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/weft/weft/opt/poly/ilp"
)

// A Schedule is a sequence of nodes, in which each statement is one leaf.
type Schedule []*Node

// A Node is a loop, or a statement if it has no body.
type Node struct {
	Statement int // of a leaf, from 0

	Rows []Row // of a loop: one for each statement in its body
	Body Schedule
	// Tile, if not 0, makes an iteration of each run of so many values of the rows.
	Tile int
	// Wavefront adds to the number of an iteration that of the one loop in its body.
	Wavefront bool
	Marks
}

// A Row is a function of the nest's parameters and then of a statement's iterators.
type Row struct {
	Statement int
	Form      ilp.Form
}

// Marks take decisions about a loop away from the planner.
type Marks struct {
	Vector, Stream Choice
	// Unroll is how many iterations to jam into one: 1 forbids it, and 0 leaves it open.
	Unroll int
}

// A Choice says whether a loop is to get vectors, or processors.
type Choice uint8

// The choices.
const (
	Auto Choice = iota
	Always
	Never
)

// Limits on a schedule, far above what is of use.
const (
	MaxDepth    = 32
	MaxSlope    = 64      // the coefficient of an iterator or a parameter
	MaxConstant = 1 << 20 // of a row, and the size of a tile
	MaxUnroll   = 16
)

// Leaf returns the node of a statement.
func Leaf(statement int) *Node { return &Node{Statement: statement} }

// IsLoop reports whether n is a loop rather than a statement.
func (n *Node) IsLoop() bool { return len(n.Body) > 0 }

// Row returns the row of a statement in the loop n.
func (n *Node) Row(statement int) ilp.Form {
	for _, row := range n.Rows {
		if row.Statement == statement {
			return row.Form
		}
	}
	return nil
}

// Clone returns a copy of s whose nodes can be changed. Rows are shared.
func (s Schedule) Clone() Schedule {
	clone := slices.Clone(s)
	for i, n := range s {
		clone[i] = new(*n)
		clone[i].Body = n.Body.Clone()
	}
	return clone
}

// Nodes yields all the nodes of s, each loop before its body.
func (s Schedule) Nodes() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { s.walk(yield) }
}

func (s Schedule) walk(yield func(*Node) bool) bool {
	return !slices.ContainsFunc(s, func(n *Node) bool { return !yield(n) || !n.Body.walk(yield) })
}

// Loops yields the loops of s, outer before inner.
func (s Schedule) Loops() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		s.walk(func(n *Node) bool { return !n.IsLoop() || yield(n) })
	}
}

// Statements returns the statements of s, in the order of its leaves.
func (s Schedule) Statements() (statements []int) {
	for n := range s.Nodes() {
		if !n.IsLoop() {
			statements = append(statements, n.Statement)
		}
	}
	return statements
}

// Path returns the loops around a statement, outermost first, and then its leaf.
func (s Schedule) Path(statement int) []*Node {
	for _, n := range s {
		if !n.IsLoop() && n.Statement == statement {
			return []*Node{n}
		}
		if rest := n.Body.Path(statement); rest != nil {
			return append([]*Node{n}, rest...)
		}
	}
	return nil
}

// Key returns text that differs between any two schedules of a nest that do.
func (s Schedule) Key() string {
	var key strings.Builder
	for _, n := range s {
		if n.IsLoop() {
			fmt.Fprintf(&key, "%v %d %t %v(%s)", n.Rows, n.Tile, n.Wavefront, n.Marks, n.Body.Key())
		} else {
			fmt.Fprintf(&key, "%d;", n.Statement)
		}
	}
	return key.String()
}
