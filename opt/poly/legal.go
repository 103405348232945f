package poly

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/opt/poly/schedule"
)

// A Legal schedule is complete, and keeps every dependence of its nest.
type Legal struct {
	Schedule schedule.Schedule
	// Carries holds the loops in which some iteration depends on another.
	Carries map[*schedule.Node]bool
	// Orders holds those in which that is more than the updates of a sum.
	Orders map[*schedule.Node]bool
}

// A Violation is a dependence that a schedule breaks.
type Violation struct {
	*Dependence
	// Example names two instances that would run in the wrong order.
	Example string
}

func (v *Violation) Error() string {
	return fmt.Sprintf("it breaks the dependence between %s: %s", v.Cause, v.Example)
}

// Check completes s, and returns an error if it is malformed, a [*Violation] if it
// is illegal, or the solver's error. The test is exact for integer instances.
func (n *Nest) Check(solver *ilp.Solver, s schedule.Schedule) (legal *Legal, err error) {
	if err := n.validate(s); err != nil {
		return nil, err
	}
	failure := solver.Do(func() {
		c := checker{n, solver, &Legal{n.Complete(s), map[*schedule.Node]bool{}, map[*schedule.Node]bool{}}}
		for _, d := range n.Dependences {
			if wrong := c.follow(d); wrong != nil {
				err = &Violation{d, c.example(d, wrong)}
				return
			}
		}
		legal = c.Legal
	})
	return legal, errors.Join(failure, err)
}

func (n *Nest) validate(s schedule.Schedule) error {
	statements := s.Statements()
	for _, statement := range n.Statements {
		if path := s.Path(statement.Index); path == nil {
			return fmt.Errorf("it leaves out S%d", statement.Index+1)
		} else if len(path) > schedule.MaxDepth+1 {
			return fmt.Errorf("its loops nest more than %d deep", schedule.MaxDepth)
		}
	}
	if len(statements) > len(n.Statements) {
		return errors.New("it has a statement twice, or one that the nest lacks")
	}
	for loop := range s.Loops() {
		if err := loop.Validate(); err != nil {
			return err
		}
		for _, row := range loop.Rows {
			if row.Form.Last() > len(n.Parameters)+n.Statements[row.Statement].Depth() {
				return fmt.Errorf("a row of S%d has too many coefficients", row.Statement+1)
			}
		}
	}
	return nil
}

type checker struct {
	*Nest
	solver *ilp.Solver
	*Legal
}

// follow goes down the loops that hold both ends of a dependence, with the pairs
// that no loop has yet kept apart. It returns pairs that run backward, if any do.
func (c checker) follow(d *Dependence) (wrong ilp.Set) {
	path, other := Loops(c.Schedule, d.From), Loops(c.Schedule, d.To)
	for i, loop := range path {
		if i == len(other) || loop != other[i] {
			path = path[:i]
			break
		}
	}
	pairs, distances := c.distances(d, path)
	tied := c.solver.Tableau(pairs, c.Width(d)+2*tiledLength(path))
	for i, distance := range distances {
		backward := !tied.Implies(distance)
		if backward && !d.Reduction && tied.With(distance.Not()).HasPoint() {
			return pairs.With(distance.Not())
		}
		if !backward && tied.Implies(distance.Scale(-1)) {
			continue
		}
		c.Carries[path[i]], c.Orders[path[i]] = true, c.Orders[path[i]] || !d.Reduction
		if pairs, tied = pairs.With(ilp.Zero(distance)...), tied.With(ilp.Zero(distance)...); tied.Empty() {
			return nil
		}
	}
	order := c.Schedule.Statements()
	if slices.Index(order, d.From.Index) < slices.Index(order, d.To.Index) || d.From == d.To || !tied.HasPoint() {
		return nil // in a complete schedule, no two instances of a statement are tied
	}
	return pairs
}

// tiledLength returns how many loops of a path there are up to the last whose
// iteration is not just the value of its row.
func tiledLength(path []*schedule.Node) (length int) {
	for i, loop := range path {
		if loop.Wavefront {
			length = i + 2
		} else if loop.Tile > 0 {
			length = i + 1
		}
	}
	return length
}

// distances returns how many iterations of each loop lie between the ends of d.
// That takes more variables for tiles, so it also returns the pairs with those.
func (c checker) distances(d *Dependence, path []*schedule.Node) (pairs ilp.Set, distances []ilp.Form) {
	tiled, first := tiledLength(path), c.Width(d)+1
	pairs = slices.Concat(d.Pairs,
		Times(path[:tiled], first, func(loop *schedule.Node) ilp.Form { return loop.Row(d.From.Index) }),
		Times(path[:tiled], first+tiled, func(loop *schedule.Node) ilp.Form { return c.Distance(d, nil, loop.Row(d.To.Index)) }))
	for i, loop := range path {
		if i < tiled {
			distances = append(distances, ilp.Var(first+tiled+i).Sub(ilp.Var(first+i)))
		} else {
			distances = append(distances, c.Distance(d, loop.Row(d.From.Index), loop.Row(d.To.Index)))
		}
	}
	return pairs, distances
}

// example names one of some pairs of d, with sizes that are not negative if it can.
func (c checker) example(d *Dependence, pairs ilp.Set) string {
	for i := range c.Parameters {
		pairs = pairs.With(ilp.Var(1 + i))
	}
	point, found := c.solver.Tableau(pairs, max(pairs.Last(), c.Width(d))).Least()
	if !found {
		return fmt.Sprintf("S%d must run before S%d", d.From.Index+1, d.To.Index+1)
	}
	values := func(names []string) string {
		var texts []string
		for _, name := range names {
			point = point[1:]
			if positive, down := strings.CutPrefix(name, "-"); down {
				texts = append(texts, fmt.Sprintf("%s=%d", positive, -point[0]))
			} else {
				texts = append(texts, fmt.Sprintf("%s=%d", name, point[0]))
			}
		}
		return strings.Join(texts, ", ")
	}
	sizes, from, to := values(c.Parameters), values(d.From.Iterators), values(d.To.Iterators)
	example := fmt.Sprintf("S%d(%s) must run before S%d(%s)", d.From.Index+1, from, d.To.Index+1, to)
	if sizes != "" {
		example += " when " + sizes
	}
	return example
}
