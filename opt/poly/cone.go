package poly

import (
	"slices"

	"github.com/weft/weft/opt/poly/ilp"
)

// A Cone is a dependence as the vertices and rays of its pairs. By Farkas' lemma, a
// distance is at least zero for all the pairs if it is so on each of those. That
// is a linear condition on the coefficients of a schedule, and needs no solver.
type Cone struct {
	*Dependence
	Generators []ilp.Form
}

// largeConstant is the least constant of a constraint that is taken for a size.
const largeConstant = 24

// Cones returns those of the dependences of n.
func (n *Nest) Cones(solver *ilp.Solver) (cones []Cone) {
	for _, d := range n.Dependences {
		width := n.Width(d)
		pairs, sizes := withSymbolicSizes(d.Pairs, width)
		var generators ilp.Set
		for _, g := range solver.Generators(pairs, width+sizes) {
			if g = g[:min(len(g), width+1)]; !g.Equal(nil) && !generators.Has(g) {
				generators = append(generators, g)
			}
		}
		if len(generators) > 0 {
			cones = append(cones, Cone{d, generators})
		}
	}
	return cones
}

// withSymbolicSizes turns the large constants of a set into further variables, one
// for each cluster of them. The set only grows, and its vertices stay small, which
// keeps the programs over them well within 64 bits.
func withSymbolicSizes(set ilp.Set, width int) (general ilp.Set, count int) {
	var sizes []int64
	for _, f := range set {
		c := f.At(0)
		size := max(c, -c)
		if size < largeConstant {
			general = append(general, f)
			continue
		}
		i := slices.IndexFunc(sizes, func(s int64) bool { return max(s-size, size-s) < largeConstant/2 })
		if i < 0 {
			i, sizes = len(sizes), append(sizes, size)
			general = append(general, ilp.Var(width+1+i).Plus(-largeConstant/2))
		}
		general = append(general, f.Add(ilp.Var(width+1+i).Plus(-sizes[i]).Scale(c/size)))
	}
	return general, len(sizes)
}

// Tied returns the part of c on which a distance is zero, given that it is nowhere
// negative, and whether there is any such part.
func (c Cone) Tied(distance ilp.Form) (Cone, bool) {
	c.Generators = slices.DeleteFunc(slices.Clone(c.Generators), func(g ilp.Form) bool { return distance.Dot(g) != 0 })
	return c, slices.ContainsFunc(c.Generators, ilp.IsVertex)
}

// An Unknowns numbers the coefficients of one row of a schedule, as the variables
// of a linear program. It returns the form that stands for coefficient i of a
// statement's row, which is nil if that is to be zero.
type Unknowns func(s *Statement, i int) ilp.Form

// At returns the distance at one generator of c, as a function of the unknowns.
func (n *Nest) At(c Cone, generator ilp.Form, unknown Unknowns) (distance ilp.Form) {
	shared := 1 + len(n.Parameters)
	for i, x := range generator {
		switch {
		case x == 0:
		case i < shared:
			distance = distance.Add(unknown(c.To, i).Sub(unknown(c.From, i)).Scale(x))
		case i < shared+c.From.Depth():
			distance = distance.Sub(unknown(c.From, i).Scale(x))
		default:
			distance = distance.Add(unknown(c.To, i-c.From.Depth()).Scale(x))
		}
	}
	return distance
}

// Keeps returns the constraints on a row under which no pair of c runs backward
// or, if strictly, under which each runs forward.
func (n *Nest) Keeps(c Cone, strictly bool, unknown Unknowns) (set ilp.Set) {
	for _, g := range c.Generators {
		if distance := n.At(c, g, unknown); strictly && ilp.IsVertex(g) {
			set = append(set, distance.Plus(-1))
		} else {
			set = append(set, distance)
		}
	}
	return set
}
