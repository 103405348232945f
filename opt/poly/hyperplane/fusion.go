package hyperplane

import (
	"iter"
	"slices"

	"github.com/weft/weft/opt/poly"
)

// This file lists the ways to fuse and distribute the outermost loops. Each is a total
// preorder of the strongly connected components: a sequence of classes, whose
// members share a loop. A class is pruned, with all that would contain it, as soon as
// two of its members are seen not to be fusable.

// Fusions yields, for each legal preorder, the best schedule that has it.
func (s *Search) Fusions() iter.Seq[Proposal] {
	return func(yield func(Proposal) bool) {
		whole := s.whole()
		f := fusions{Search: s, components: whole.components(), best: map[class][]Proposal{}}
		f.after = whole.precedence(f.components)
		f.extend(0, nil, yield)
	}
}

// A class is a set of components.
type class uint64

type fusions struct {
	*Search
	components [][]*poly.Statement
	after      [][]bool
	best       map[class][]Proposal
}

// fuse returns the best way to run a class as one loop, if there is any.
func (f *fusions) fuse(c class) []Proposal {
	if _, done := f.best[c]; !done {
		var statements []*poly.Statement
		for i, component := range f.components {
			if c&(1<<i) != 0 {
				statements = append(statements, component...)
			}
		}
		f.allow(patience)
		all := f.loop(f.whole().part(statements))
		f.best[c] = all[:min(len(all), 1)]
	}
	return f.best[c]
}

// extend yields the preorders that start with the classes placed so far.
func (f *fusions) extend(placed class, parts [][]Proposal, yield func(Proposal) bool) bool {
	if placed == 1<<len(f.components)-1 {
		return yield(concatenate(parts)[0])
	}
	// Components are in an order that respects their dependences, so each class is
	// built once by adding them in that order.
	var grow func(c class, from int) bool
	grow = func(c class, from int) bool {
		for i := from; i < len(f.components); i++ {
			if !f.mayJoin(i, c, placed) {
				continue
			}
			if more := c | 1<<i; len(f.fuse(more)) > 0 &&
				!(f.extend(placed|more, append(slices.Clip(parts), f.fuse(more)), yield) && grow(more, i+1)) {
				return false
			}
		}
		return true
	}
	return grow(0, 0)
}

// mayJoin reports whether component i waits for nothing that is still to come, and
// can be fused with each member of a class.
func (f *fusions) mayJoin(i int, c, placed class) bool {
	f.solver.Spend(len(f.components))
	for j := range f.components {
		member, done := c&(1<<j) != 0, placed&(1<<j) != 0
		if j == i && done || j != i && f.after[i][j] && !member && !done || member && len(f.fuse(1<<i|1<<j)) == 0 {
			return false
		}
	}
	return true
}
