// Package scan finds loops that visit the instances of a nest in the order of a
// schedule.
//
// Each statement has a set over the iterations of the loops around it and then its
// own iterators. The bounds of a loop are read off the projections of those sets.
// Statements that share a loop get a range that covers them all, and guards, unless
// their ranges follow one another; then each part has a loop of its own.
//
//	S1(i, j): 0 <= j < i < n         for c from 0 to n-1
//	S2(i):    0 <= i < n               S2(c)
//	for S1: j, S2: i                   for d from c+1 to n-1
//	  S2                                 S1(d, c)
//	  for S1: i
//
// A projection may be too large, but every constraint is tested, as a bound or a
// guard, by the time its last variable is known. The scan is therefore exact.
package scan

import (
	"slices"

	"github.com/weft/weft/opt/poly"
	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/opt/poly/schedule"
)

// A Node is a loop, or an instance of a statement. The variables of its forms are
// the parameters, and then those of the loops around it.
type Node struct {
	Guards ilp.Set // it runs only where these hold

	// Statement is nil for a loop. Its iterators are the last variables.
	Statement *poly.Statement

	Variable int
	// The variable starts at the least value that meets one of the sets of Lower,
	// and ends at the greatest that meets one of Upper.
	Lower, Upper []ilp.Set
	Once         bool // there is at most one such value
	Entered      bool // there is at least one
	Body         []*Node

	// Of a loop of the schedule.
	Loop    *schedule.Node
	Carries bool
	Leader  *poly.Statement // its deepest statement
}

// Loops returns the code of a legal schedule.
func Loops(solver *ilp.Solver, n *poly.Nest, legal *poly.Legal) []*Node {
	s := &scanner{Nest: n, Legal: legal, solver: solver}
	var parts []*part
	for _, i := range legal.Schedule.Statements() {
		if p := s.newPart(n.Statements[i]); p != nil {
			parts, s.width = append(parts, p), max(s.width, len(n.Parameters)+len(p.levels))
		}
	}
	return s.sequence(parts, 0, context{nil, solver.Tableau(nil, s.width)})
}

type scanner struct {
	*poly.Nest
	*poly.Legal
	solver *ilp.Solver
	width  int // more than the variables of any part
}

// A part is a statement with its projections.
type part struct {
	*poly.Statement
	path   []*schedule.Node
	levels []ilp.Set // levels[d] is over the parameters and the first d variables
}

// newPart returns nil for a statement that never runs.
func (s *scanner) newPart(statement *poly.Statement) *part {
	p := &part{Statement: statement, path: poly.Loops(s.Schedule, statement)}
	first, loops := 1+len(s.Parameters), len(p.path)
	set := statement.Domain.Shift(first, loops).With(poly.Times(p.path, first, func(loop *schedule.Node) ilp.Form {
		return loop.Row(statement.Index).Shift(first, loops)
	})...)
	if s.solver.Empty(set) {
		return nil
	}
	p.levels = make([]ilp.Set, loops+statement.Depth()+1)
	for d := len(p.levels) - 1; d > 0; d-- {
		p.levels[d] = set
		set = s.solver.Project(set, s.variable(d-1))
	}
	p.levels[0] = set
	return p
}

// variable returns that of the loop at a depth, from 0.
func (s *scanner) variable(depth int) int { return 1 + len(s.Parameters) + depth }

// loop returns the loop of the schedule that holds p at a depth, or nil.
func (p *part) loop(depth int) *schedule.Node {
	if depth < len(p.path) {
		return p.path[depth]
	}
	return nil
}

// A context is what the bounds and guards around some code have made sure of.
type context struct {
	set     ilp.Set
	tableau *ilp.Tableau
}

func (c context) with(more ...ilp.Form) context {
	if len(more) == 0 {
		return c
	}
	return context{c.set.With(more...), c.tableau.With(more...)}
}

func (c context) implies(f ilp.Form) bool { return c.set.Has(f) || c.tableau.Implies(f) }

// sequence returns the code of parts that share the loops down to a depth.
func (s *scanner) sequence(parts []*part, depth int, known context) (nodes []*Node) {
	for len(parts) > 0 {
		n := 1
		for loop := parts[0].loop(depth); loop != nil && n < len(parts) && parts[n].loop(depth) == loop; {
			n++
		}
		for _, group := range s.separate(parts[:n], depth, known) {
			if node := s.node(group, depth, known); node != nil {
				nodes = append(nodes, node)
			}
		}
		parts = parts[n:]
	}
	return nodes
}

// separate splits the parts of one loop into groups that can run one after another.
func (s *scanner) separate(parts []*part, depth int, known context) (groups [][]*part) {
	// late[p][q] says that some of p may have to wait for some of q.
	late := make([][]bool, len(parts))
	for i, p := range parts {
		for j, q := range parts {
			late[i] = append(late[i], i == j || s.mayFollow(p, q, i > j, depth, known))
		}
	}
	for _, component := range poly.Components(late) {
		var group []*part
		for _, i := range component {
			group = append(group, parts[i])
		}
		groups = append(groups, group)
	}
	return groups
}

// mayFollow reports whether p may run in a later iteration than q. If p is the later
// one in the loop's body, or they share an inner loop, the same iteration counts too.
func (s *scanner) mayFollow(p, q *part, later bool, depth int, known context) bool {
	x := s.variable(depth)
	ahead := ilp.Var(x).Sub(ilp.Var(x + 1))
	if inner := p.loop(depth + 1); !later && (inner == nil || inner != q.loop(depth+1)) {
		ahead = ahead.Plus(-1)
	}
	return !known.tableau.With(slices.Concat(p.levels[depth+1], q.levels[depth+1].Shift(x, 1), ilp.Set{ahead})...).Empty()
}

// node returns the code of one statement, or of the parts of one loop. It returns
// nil if they cannot run here.
func (s *scanner) node(parts []*part, depth int, known context) *Node {
	n := &Node{Guards: s.solver.Simplify(s.common(parts, depth, known, func(f ilp.Form) bool { return !known.implies(f) }), known.set)}
	if known = known.with(n.Guards...); len(n.Guards) > 0 && known.tableau.Empty() {
		return nil
	}
	if p := parts[0]; depth == len(p.levels)-1 {
		n.Statement = p.Statement
		return n
	}
	n.Variable, n.Loop = s.variable(depth), parts[0].loop(depth)
	n.Carries = s.Carries[n.Loop]
	n.Leader = slices.MaxFunc(parts, func(p, q *part) int { return p.Depth() - q.Depth() }).Statement
	n.Body = s.sequence(parts, depth+1, known.with(s.bound(n, parts, depth, known)...))
	if len(n.Body) == 0 {
		return nil
	}
	return n
}

// common returns those wanted constraints of any part's level that hold for all.
func (s *scanner) common(parts []*part, level int, known context, wanted func(ilp.Form) bool) ilp.Set {
	var all ilp.Set
	for _, p := range parts {
		for _, f := range p.levels[level] {
			if !all.Has(f) && wanted(f) {
				all = append(all, f)
			}
		}
	}
	for _, p := range parts {
		if own := p.levels[level]; slices.ContainsFunc(all, func(f ilp.Form) bool { return !own.Has(f) }) {
			all = slices.DeleteFunc(all, func(f ilp.Form) bool { return !own.Has(f) && !known.with(own...).implies(f) })
		}
	}
	return all
}

// bound sets the range of the loop n, and returns constraints that hold within it.
func (s *scanner) bound(n *Node, parts []*part, depth int, known context) ilp.Set {
	x := n.Variable
	bounds := s.common(parts, depth+1, known, func(f ilp.Form) bool { return f.At(x) != 0 })
	if equality := bounds.Equality(x); equality != nil {
		bounds, n.Once = ilp.Zero(equality), true
	} else {
		bounds = s.solver.Simplify(bounds, known.set)
	}
	side := func(sign int64) []ilp.Set {
		pick := func(set ilp.Set) ilp.Set {
			return slices.DeleteFunc(slices.Clone(set), func(f ilp.Form) bool { return f.At(x)*sign <= 0 })
		}
		if shared := pick(bounds); len(shared) > 0 {
			return []ilp.Set{shared}
		}
		var each []ilp.Set
		for _, p := range parts {
			each = append(each, pick(p.levels[depth+1]))
		}
		return each
	}
	n.Lower, n.Upper = side(1), side(-1)
	if len(n.Lower) == 1 && len(n.Upper) == 1 && len(bounds) == 2 {
		lower, upper := n.Lower[0][0], n.Upper[0][0]
		n.Entered = lower[x] == 1 && upper[x] == -1 && known.implies(lower.Add(upper))
	}
	return bounds
}
