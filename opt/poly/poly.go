// Package poly is the polyhedral model of a loop nest: its statements, the integer
// sets of their instances, and the dependences between those. It decides whether a
// schedule is legal. Its sub-packages do the rest:
//
//	ilp         integer sets and linear programs
//	schedule    schedules, and their files
//	scop        from the PDG to the model, and back
//	space       all the legal schedules with small coefficients
//	hyperplane  the schedules that are likely to be fast
//	scan        the loops that carry out a schedule
//
// Package plan prices the resulting code, and chooses its vectors and processors.
//
// In every form and set, the nest's parameters are the first variables. The
// iterators of a statement follow, outermost first, and in a dependence those of
// its target follow those of its source.
package poly

import (
	"slices"

	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/opt/poly/schedule"
)

// A Nest is a static control part.
type Nest struct {
	Parameters  []string
	Statements  []*Statement // in the order of the source
	Dependences []*Dependence
}

// LikelySize stands for any parameter in estimates.
const LikelySize = 256

// A Statement is code that a schedule moves as one.
type Statement struct {
	Index int
	schedule.Statement
	// Loops numbers the source loops around it, outermost first.
	Loops []int
	// Domain holds the instances that may run. The statement itself tests whatever
	// else decides that.
	Domain ilp.Set

	// For estimates: what an instance does.
	References []Reference
	Operations float64
}

// A Reference describes a load or a store, for estimates.
type Reference struct {
	Array int
	Write bool
	Size  int64
	// Address is in bytes from the start of the array, as a function of the iterators
	// alone, numbered from 1. It means nothing if the reference is Irregular.
	Address   ilp.Form
	Irregular bool
	// Repeats is 1, or more if it is in a loop within the statement.
	Repeats float64
}

// Depth returns the number of loops around s.
func (s *Statement) Depth() int { return len(s.Loops) }

// Shared returns the number of source loops around both s and other.
func (s *Statement) Shared(other *Statement) (n int) {
	for n < min(s.Depth(), other.Depth()) && s.Loops[n] == other.Loops[n] {
		n++
	}
	return n
}

// A Dependence is pairs of instances that touch one byte, which one of them writes.
type Dependence struct {
	From, To *Statement
	Pairs    ilp.Set
	// Level is how many of the shared loops are in the same iteration for both.
	Level int
	// Reduction marks the updates of one sum, which may come in any order but not at once.
	Reduction bool
	// Cause names the references, as in "the store to a at line 3 and the load from a at line 4".
	Cause string
}

// Iterator returns iterator i of any statement of n, from 0.
func (n *Nest) Iterator(i int) ilp.Form { return ilp.Var(1 + len(n.Parameters) + i) }

// Linear returns the coefficients that a row gives to the iterators.
func (n *Nest) Linear(row ilp.Form) ilp.Form { return row[min(len(row), 1+len(n.Parameters)):] }

// Width returns the number of variables in the pairs of d.
func (n *Nest) Width(d *Dependence) int { return len(n.Parameters) + d.From.Depth() + d.To.Depth() }

// Distance returns a row of the target of d, less one of its source.
func (n *Nest) Distance(d *Dependence, from, to ilp.Form) ilp.Form {
	return to.Shift(1+len(n.Parameters), d.From.Depth()).Sub(from)
}

// Names returns those in which the schedules of n are written.
func (n *Nest) Names() schedule.Names {
	names := schedule.Names{Parameters: n.Parameters}
	for _, s := range n.Statements {
		names.Statements = append(names.Statements, s.Statement)
	}
	return names
}

// Source returns the schedule that the source has.
func (n *Nest) Source() schedule.Schedule { return n.source(n.Statements, 0) }

func (n *Nest) source(statements []*Statement, depth int) (s schedule.Schedule) {
	for len(statements) > 0 {
		first, count := statements[0], 1
		node := schedule.Leaf(first.Index)
		if first.Depth() > depth {
			for count < len(statements) && statements[count].Shared(first) > depth {
				count++
			}
			node = &schedule.Node{Body: n.source(statements[:count], depth+1)}
			for _, inside := range statements[:count] {
				node.Rows = append(node.Rows, schedule.Row{Statement: inside.Index, Form: n.Iterator(depth)})
			}
		}
		s, statements = append(s, node), statements[count:]
	}
	return s
}

// Complete returns a copy of s in which each statement has a loop for every one of
// its dimensions. Those that s lacks go innermost, in the order of the source.
func (n *Nest) Complete(s schedule.Schedule) schedule.Schedule {
	s = s.Clone()
	for _, statement := range n.Statements {
		path := s.Path(statement.Index)
		var spanned ilp.Basis
		for _, loop := range path {
			if loop.Tile == 0 {
				spanned, _ = spanned.With(n.Linear(loop.Row(statement.Index)))
			}
		}
		leaf := path[len(path)-1]
		for i := range statement.Depth() {
			var missing bool
			if spanned, missing = spanned.With(ilp.Var(i)); missing {
				inner := new(*leaf)
				*leaf = schedule.Node{Rows: []schedule.Row{{Statement: statement.Index, Form: n.Iterator(i)}}, Body: schedule.Schedule{inner}}
				leaf = inner
			}
		}
	}
	return s
}

// Times adds a variable for the iteration of each loop of a path. The rows of the
// statement are placed by the function, and the variables are numbered from first.
func Times(path []*schedule.Node, first int, row func(*schedule.Node) ilp.Form) (set ilp.Set) {
	for i, loop := range path {
		own := ilp.Var(first + i)
		if loop.Wavefront {
			own = own.Sub(ilp.Var(first + i + 1))
		}
		size := int64(max(loop.Tile, 1))
		within := row(loop).Sub(own.Scale(size))
		set = append(set, within, ilp.Const(size-1).Sub(within))
	}
	return set
}

// Loops returns the loops of s around a statement, outermost first.
func Loops(s schedule.Schedule, statement *Statement) []*schedule.Node {
	path := s.Path(statement.Index)
	return slices.Clip(path[:len(path)-1])
}
