package depend

import (
	"cmp"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// A Relation says that the sum of two polynomials is at least zero, when each is
// evaluated in the iteration of its own reference.
type Relation struct {
	From, To affine.Poly
}

// Subscripts returns relations that hold whenever two scalar references overlap,
// in one iteration of nest, provided that the conditions do. Where the array's
// shape can be found, they equate the subscripts of each dimension.
func (a *Analysis) Subscripts(from, to *pdg.Value, nest *pdg.Loop) (relations []Relation, provided []Condition) {
	t := test{Analysis: a, Query: Query{From: from, To: to, Loop: nest, Same: true}, fromSize: size(from), toSize: size(to)}
	t.from, t.to = a.Affine.Of(from.Args[0]), a.Affine.Of(to.Args[0])
	t.gap = t.from.Sub(t.twin(t.to))
	t.collectFacts(nil, nil)
	t.nameSums()
	gap := t.gap
	for facts := t.facts; ; {
		more, rest, ok := t.splitDimension(facts, gap, t.strides(gap), true)
		if !ok {
			break
		}
		rows := t.spelledOut(more[len(more)-1])
		relations = append(relations, t.relation(rows), t.relation(rows.Scale(-1)))
		facts, gap = more, rest
	}
	gap = t.spelledOut(gap)
	return append(relations, t.relation(gap.Plus(t.fromSize-1)), t.relation(affine.Const(t.toSize-1).Sub(gap))), t.conditions()
}

// relation parts the terms of p by the instance that they belong to.
func (t *test) relation(p affine.Poly) (r Relation) {
	for _, term := range p {
		if part := (affine.Poly{term}); part.Uses(func(atom *pdg.Value) bool { return t.origins.Get(atom) != nil }) {
			r.To = r.To.Add(part.Rename(func(atom *pdg.Value) *pdg.Value { return cmp.Or(t.origins.Get(atom), atom) }))
		} else {
			r.From = append(r.From, term)
		}
	}
	return r
}
