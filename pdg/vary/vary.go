// Package vary finds what differs between iterations of a loop that run side by
// side, as the lanes of a vector or the copies of a jammed loop do.
//
// A value is uniform if all those iterations agree on it, and varying otherwise.
// A uniform test can stay a branch; a varying one needs a mask. An inner loop is
// divergent if its iterations end at different times in different lanes.
package vary

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
)

// An Analysis describes one loop.
type Analysis struct {
	Loop    *pdg.Loop
	forms   *affine.Analysis
	aliases *alias.Analysis
	varying pdg.Table[*pdg.Value, bool]
	masks   map[*pdg.Pred]*pdg.Pred
}

// New analyses l. It assumes that no store in l changes what a load at a
// uniform address gives from one lane to the next, unless that load is Serial.
func New(l *pdg.Loop, forms *affine.Analysis, aliases *alias.Analysis) *Analysis {
	a := &Analysis{Loop: l, forms: forms, aliases: aliases}
	for changed := true; changed; {
		changed, a.masks = false, map[*pdg.Pred]*pdg.Pred{}
		for v := range l.Values() {
			if !a.varying.Get(v) && a.differs(v) {
				a.varying.Set(v, true)
				changed = changed || v.In != l
			}
		}
	}
	return a
}

func (a *Analysis) differs(v *pdg.Value) bool {
	if v.Has(pdg.Serial) || slices.ContainsFunc(v.Args, a.Varies) {
		return true
	}
	switch v.Op {
	case pdg.Carried:
		return v.In == a.Loop
	case pdg.Exit:
		return a.Divergent(v.Loop)
	case pdg.Repeat:
		return false
	case pdg.Phi:
		return len(v.Gates) > 1 && slices.ContainsFunc(v.Gates, func(gate *pdg.Pred) bool {
			return a.Mask(gate) != a.Mask(v.Gates[0])
		})
	case pdg.Load:
		// Under a mask no lane may want it, and then a scalar load could fault, or meet the
		// store of the one iteration that does.
		return a.Mask(v.Pred) != nil && (!a.aliases.Dereferenceable(v.Args[0], int64(v.Access.Elem.Size())) || a.isStored(v))
	}
	return v.Op == pdg.Store || a.Mask(v.Pred) != nil && !v.CanSpeculate()
}

func (a *Analysis) isStored(load *pdg.Value) bool {
	return a.Loop.Holds(func(v *pdg.Value) bool { return v.Op.IsStore() && !a.aliases.Distinct(v, load, a.Loop) })
}

// Varies reports whether lanes may disagree on v, or must each run it.
func (a *Analysis) Varies(v *pdg.Value) bool { return a.varying.Get(v) }

// Mask returns the nearest of p and its ancestors on which lanes may disagree
// although they agree on its parent, or nil. Predicates of one list that have
// the same Mask differ only by uniform tests.
func (a *Analysis) Mask(p *pdg.Pred) *pdg.Pred {
	if p.Parent == nil {
		return nil
	}
	mask, ok := a.masks[p]
	if !ok {
		mask = a.Mask(p.Parent)
		if a.varying.Get(p.Cond) || slices.ContainsFunc(p.Terms, func(term *pdg.Pred) bool { return a.Mask(term) != mask }) {
			mask = p
		}
		a.masks[p] = mask
	}
	return mask
}

// Divergent reports whether lanes may leave an inner loop at different times.
func (a *Analysis) Divergent(inner *pdg.Loop) bool { return a.Mask(inner.Continue) != nil }

// Stride writes an address as first + stride*lane, if it is evenly spaced. The
// counter of the loop stands for lane 0 in first.
func (a *Analysis) Stride(address *pdg.Value) (first, stride affine.Poly, ok bool) {
	first = a.forms.Of(address)
	stride = first.Slope(a.Loop.Item)
	return first, stride, !stride.Mentions(a.Loop.Item) && !first.Uses(func(atom *pdg.Value) bool { return a.varying.Get(affine.Origin(atom)) })
}

// IsRamp reports whether v is an integer that any lane can work out from its number
// and from what is known before the loop.
func (a *Analysis) IsRamp(v *pdg.Value) bool {
	if !v.Type.IsInt() || v.Op == pdg.Switch || !a.Varies(v) {
		return false
	}
	first, _, even := a.Stride(v)
	return even && !first.Uses(func(atom *pdg.Value) bool { return !affine.IsCounter(atom) && a.Loop.Defines(affine.Origin(atom)) })
}

// Displaced returns the varying address from which v lies a constant away, or nil.
func (a *Analysis) Displaced(v *pdg.Value) *pdg.Value {
	if v.Op == pdg.Offset && v.Args[1].Op == pdg.Const && v.In == a.Loop && v.Args[0].In == a.Loop && a.Varies(v) {
		return v.Args[0]
	}
	return nil
}
