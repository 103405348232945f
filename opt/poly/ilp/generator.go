package ilp

import "slices"

// Farkas' lemma says that an affine function is at least zero on a polyhedron just
// if it is a sum of the constraints with multipliers that are at least zero.
// Eliminating the multipliers leaves one condition for each vertex and ray of the
// polyhedron. This file finds those directly, by the double description method.

// maxConstraints is how many constraints fit the bit sets of [Solver.Generators].
// It ignores any more, which only enlarges the polyhedron.
const maxConstraints = 63

// A ray of a cone, and the constraints so far on whose boundary it lies.
type ray struct {
	Form
	tight uint64
}

// Generators returns the vertices and rays of the rational polyhedron of a set
// with n variables. A vertex is (d, d*x1, d*x2, ...) with d > 0, and a ray is
// (0, x1, x2, ...). A form is at least zero throughout just if its [Form.Dot] with
// each is. An empty polyhedron has none.
func (s *Solver) Generators(set Set, n int) []Form {
	lines := Basis{}.Kernel(n + 1)
	var rays []ray
	for i, f := range slices.Concat(Set{Const(1)}, set[:min(len(set), maxConstraints)]) {
		s.Spend((len(lines) + len(rays)) * n)
		bit := uint64(1) << i
		var across Form
		if lines, across = cutLines(lines, f); across == nil {
			rays = s.cutRays(rays, f, bit)
			continue
		}
		for j, r := range rays {
			rays[j] = ray{cancel(f, across, r.Form), r.tight | bit}
		}
		rays = append(rays, ray{across, bit - 1})
	}
	var generators []Form
	for _, r := range rays {
		generators = append(generators, r.Form)
	}
	if !slices.ContainsFunc(generators, IsVertex) {
		return nil
	}
	for _, line := range lines {
		generators = append(generators, line, line.Scale(-1))
	}
	return generators
}

// IsVertex reports whether a generator is a vertex rather than a ray.
func IsVertex(generator Form) bool { return generator.At(0) > 0 }

// cutRays returns the rays of the part of a cone where f is at least zero.
func (s *Solver) cutRays(rays []ray, f Form, bit uint64) (kept []ray) {
	var inside, outside []ray
	for _, r := range rays {
		switch product := f.Dot(r.Form); {
		case product > 0:
			inside, kept = append(inside, r), append(kept, r)
		case product < 0:
			outside = append(outside, r)
		default:
			kept = append(kept, ray{r.Form, r.tight | bit})
		}
	}
	s.Spend(len(inside) * len(outside) * len(rays))
	for _, in := range inside {
		for _, out := range outside {
			// Two rays span an edge if no third lies on all the boundaries that both do.
			common, sharers := in.tight&out.tight, 0
			for _, r := range rays {
				if r.tight&common == common {
					sharers++
				}
			}
			if sharers == 2 {
				kept = append(kept, ray{cancel(f, in.Form, out.Form), common | bit})
			}
		}
	}
	return kept
}
