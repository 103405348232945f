package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file gives a closed form to an integer that adds an induction in each iteration,
// as an index into a packed triangle does.
//
//	p = carried p0, p + (a + b*k)          p = p0 + a*k + b*(k*(k-1)/2)

// closeQuadratic replaces such a recurrence, and reports whether it was one.
func (t *trial) closeQuadratic(b *pdg.Builder, c *cycle.Cycle) bool {
	l, forms, v := c.Carried.In, t.deps.Affine, c.Carried
	if !v.Type.IsInt() || v.Type == pdg.I64 && !t.isNarrow(l) {
		return false
	}
	first, growth, ok := line(forms.Modular(c.Next()).Sub(affine.Atom(v)), l)
	if !ok || len(growth) == 0 {
		return false
	}
	if t.neverRepeats(c) {
		l.Hints.Concurrent = true // the closed form hides it from the dependence tests
	}
	k := t.own.Value(l.Item)
	pairs := b.Binary(pdg.ShrU, b.Binary(pdg.Mul, k, b.Binary(pdg.Add, k, b.Int(-1))), b.Int(1))
	added := b.Binary(pdg.Add, b.Binary(pdg.Mul, k, affine.ExpandAs(b, pdg.I64, first, t.atom)), b.Binary(pdg.Mul, pairs, affine.ExpandAs(b, pdg.I64, growth, t.atom)))
	op := pdg.Add
	if c.Next().Op == pdg.Offset {
		op = pdg.Offset
	}
	v.ReplaceWith(b.Binary(op, v.Args[0], b.Op(pdg.Convert, v.Type, added)))
	return true
}

// neverRepeats reports whether a cycle always grows, and all that its loop seems to
// carry through memory is between references to the one element that it picks.
func (t *trial) neverRepeats(c *cycle.Cycle) bool {
	l, forms, v := c.Carried.In, t.deps.Affine, c.Carried
	step, summary := forms.Of(c.Next()).Sub(affine.Atom(v)), t.about(l).summary
	return summary.Opaque == nil && len(summary.Provided) == 0 && len(summary.Carried) > 0 &&
		forms.Proves(forms.Facts(l, t.f.True), step.Plus(-1)) &&
		!slices.ContainsFunc(summary.Carried, func(d depend.Dependence) bool {
			address := forms.Of(d.From.Args[0])
			scale, base, linear := address.Split(v)
			bytes, fixed := scale.Constant()
			size := int64(max(d.From.Access.Elem.Size(), d.To.Access.Elem.Size()))
			return !linear || !fixed || bytes < size || base.VariesIn(l) || !forms.Of(d.To.Args[0]).Equal(address)
		})
}
