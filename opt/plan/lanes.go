package plan

import (
	"cmp"
	"math"
	"slices"

	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file makes the lesser decisions about a loop that can be vectorized.

// isNear reports whether an address so many bytes from a valid one is mapped.
func isNear(bytes int64) bool { return max(bytes, -bytes) < exe.Margin-8 }

// safeLoads returns the conditional loads that can be made in every lane, and so
// need not wait for their masks.
func (t *trial) safeLoads(l *pdg.Loop, form *vectorForm) []*pdg.Value {
	refs := t.about(l).summary.Refs
	return slices.DeleteFunc(slices.Clone(refs), func(v *pdg.Value) bool {
		address, _, even := form.shape.Stride(v.Args[0])
		if isStore(v) || !even || !form.shape.Varies(v) || form.shape.Mask(v.Pred) == nil || slices.Contains(form.serial, v) {
			return true
		}
		// Its predicate may be what keeps it from a store, on this processor or another.
		if slices.ContainsFunc(refs, func(store *pdg.Value) bool {
			return isStore(store) && !t.aliases.Distinct(store, v, l) && !t.deps.Affine.Of(store.Args[0]).Equal(address)
		}) || !t.onlyOnData(v.Pred, form) {
			return true
		}
		// Another arm's store would then have to wait for it.
		if slices.ContainsFunc(refs, func(store *pdg.Value) bool {
			return isStore(store) && store.Pred.Excludes(v.Pred) && !t.aliases.Distinct(store, v, l)
		}) {
			return true
		}
		beside := func(ref *pdg.Value) bool {
			beyond, fixed := address.Exceeds(t.deps.Affine.Of(ref.Args[0]))
			return fixed && isNear(beyond) && ref.In == v.In && ref.Pred.IsTrue()
		}
		return !l.Hints.SafeAddress && !slices.ContainsFunc(refs, beside) && !t.staysInObject(v, address, l)
	})
}

// onlyOnData reports whether all the masks in p come from data, not from counters.
func (t *trial) onlyOnData(p *pdg.Pred, form *vectorForm) bool {
	for cond := range (pdg.PredSet{}).Conds(p) {
		if form.shape.Varies(cond) && !t.work().onData.Get(cond) {
			return false
		}
	}
	return true
}

// staysInObject reports whether a load keeps to a global or a slot of known size
// throughout the nest, whatever its predicate.
func (t *trial) staysInObject(load *pdg.Value, address affine.Poly, l *pdg.Loop) bool {
	root := t.deps.Affine.Root(load.Args[0])
	if root == nil {
		return false
	}
	bounder := &affine.Bounder{Analysis: t.deps.Affine, Nest: t.box}
	offset := address.Sub(affine.Atom(root))
	lower, ok := bounder.Lower(offset, load.In)
	upper, ok2 := bounder.Upper(offset, load.In)
	least, fixed := lower.Constant()
	most, fixed2 := upper.Constant()
	return ok && ok2 && fixed && fixed2 && (least >= 0 || isNear(least)) &&
		t.aliases.Dereferenceable(root, max(1, most-exe.Margin/2))
}

// prefersReverse reports whether most references run down through memory, and
// nothing minds in which order the iterations take the lanes.
func (t *trial) prefersReverse(l *pdg.Loop, form *vectorForm) bool {
	facts, downward := t.about(l), 0
	for _, ref := range facts.summary.Refs {
		_, stride, even := form.shape.Stride(ref.Args[0])
		if bytes, fixed := stride.Constant(); even && fixed && max(bytes, -bytes) == int64(ref.Access.Elem.Size()) {
			downward -= cmp.Compare(bytes, 0)
		}
	}
	ordered := func(c *cycle.Cycle) bool {
		return c.Kind != cycle.Induction && (c.Kind != cycle.Reduction || !t.leavesWhole(l, c))
	}
	return downward > 0 && len(form.serial) == 0 && !l.Hints.IgnoreVector && !slices.ContainsFunc(facts.cycles, ordered) &&
		!slices.ContainsFunc(facts.summary.Carried, func(d depend.Dependence) bool { return d.From == d.To })
}

// leavesWhole reports whether the last iteration of l completes its update of a
// cycle, and nothing after the loop wants less.
func (t *trial) leavesWhole(l *pdg.Loop, c *cycle.Cycle) bool {
	early := func(exit *pdg.Value) bool { return c.Chain[exit.Args[0]] && exit.Args[0] != c.Next() }
	return c.Next().Pred.IsTrue() && !slices.ContainsFunc(l.Exits, early)
}

// isNarrow reports whether l cannot run 2^31 times.
func (t *trial) isNarrow(l *pdg.Loop) bool {
	count := t.deps.Affine.Count(l)
	if count == nil {
		return false
	}
	return count.Span.Estimate(func(*pdg.Value) float64 { return math.MaxInt32 }) < math.MaxInt32 &&
		!slices.ContainsFunc(count.Span, func(term affine.Term) bool {
			return len(term.Atoms) > 0 && (len(term.Atoms) > 1 || term.Coef != 1 || term.Atoms[0].Type != pdg.I32)
		})
}

// tagArms records that references in different arms of a test never meet, if no
// two iterations of l share memory. Masks will no longer show it, and each such
// pair would get a sync.
func (t *trial) tagArms(l *pdg.Loop) {
	const maxArms = 8
	refs := slices.DeleteFunc(slices.Clone(t.about(l).summary.Refs), func(v *pdg.Value) bool {
		return v.In != l || v.Pred.IsTrue() || v.Has(pdg.Speculative)
	})
	var arms []*pdg.Pred
	for _, ref := range refs {
		if isStore(ref) && len(arms) < maxArms &&
			!slices.ContainsFunc(arms, func(arm *pdg.Pred) bool { return !arm.Excludes(ref.Pred) }) {
			arms = append(arms, ref.Pred)
		}
	}
	if len(arms) < 2 {
		return
	}
	scope := t.f.NewScope()
	l.Scopes = append(slices.Clip(l.Scopes), scope)
	for _, ref := range refs {
		if group := slices.IndexFunc(arms, ref.Pred.Implies); group >= 0 {
			ref.Access = ref.Access.Tagged(pdg.Tag{Scope: scope, Group: group})
		}
	}
}

// fitsOneStrip reports whether l is known to end within a vector. A loop with claims
// stays a loop, since validation finds them by its note.
func (t *trial) fitsOneStrip(l *pdg.Loop) bool {
	forms, form := t.deps.Affine, t.vectorForm(l)
	if form.search || l.Hints.IgnoreVector || l.Hints.Concurrent {
		return false
	}
	count, width := forms.Count(l), int64(cmp.Or(form.length, t.prices.length))
	return forms.Proves(forms.Facts(l.Parent(), l.Item.Pred), count.Step.Scale(width-1).Sub(count.Span))
}

// wantsEvenStrips reports whether a short last strip of l would waste time. On a machine
// where nothing overlaps it costs no more than its share.
func (t *trial) wantsEvenStrips(l *pdg.Loop) bool {
	form := t.vectorForm(l)
	return len(l.Inner()) > 0 && !t.prices.isInOrder() && t.countsOnly(l) && t.about(l).summary.Independent() &&
		form.length == 0 && len(form.serial) == 0
}
