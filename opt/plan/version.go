package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file makes a trial easier to analyse than the original, at the price of
// run-time tests: that 32-bit subscripts do not wrap, and that arrays lie apart.

const maxOverlapTests = 48

func (t *trial) prepare() {
	t.promote()
	t.hoistPrelude()
	t.widen()
	if !t.mode.fallback {
		t.separate()
	}
	if len(t.tests) > 0 {
		t.promote()
	}
	t.completeUpdates()
	t.recompute()
	normalized := false
	for _, l := range t.loops() {
		normalized = cycle.Normalize(t.f, l, t.deps.Affine) || normalized
	}
	if normalized {
		t.changed()
	}
}

// widen replaces unsigned subscripts and loop tests that might wrap by ones that
// cannot, and tests that they are the same.
func (t *trial) widen() {
	forms := affine.Hopeful(t.f, t.box)
	var tests []depend.Condition
	for v := range t.box.Values() {
		if v.Op.IsMemory() {
			forms.Of(v.Args[0])
		}
		if v.Op != pdg.Repeat || forms.Count(v.Loop) == nil {
			continue
		}
		if least := forms.Count(v.Loop).Step.Plus(-1); !forms.Proves(forms.Facts(v.In, v.Pred), least) {
			tests = append(tests, depend.Condition{least})
		}
	}
	trusted, before := t.deps.Affine, t.tests
	t.deps.Affine = forms
	ok := t.require(tests, t.box)
	for i := 0; ok && i < len(forms.Hopes); i++ { // bounding one hope may raise another
		hope := forms.Hopes[i]
		low, high := hope.Range()
		for _, room := range []affine.Poly{hope.Poly.Plus(-low), affine.Const(high).Sub(hope.Poly)} {
			ok = ok && (forms.Proves(forms.Facts(hope.Value.In, hope.Value.Pred), room) || t.require([]depend.Condition{{room}}, hope.Value.In))
		}
	}
	if t.deps.Affine = trusted; !ok {
		t.tests = before
	} else if len(tests)+len(forms.Hopes) > 0 {
		t.restateHopes(forms.Hopes)
		t.changed()
	}
}

// restateHopes gives the widenings and comparisons of each hoped value an exact
// equal of it.
func (t *trial) restateHopes(hopes []affine.Hope) {
	exact := map[*pdg.Value]*pdg.Value{}
	for l := range t.box.Nest() {
		b := t.f.Builder(l)
		restate := func(v *pdg.Value) {
			for _, hope := range hopes {
				if hope.Value != v {
					continue
				}
				if exact[v] == nil {
					exact[v] = b.At(v).Emit(pdg.Convert, v.Type, affine.Expand(b, hope.Poly, t.atom))
				}
				if exact[v].Flags |= pdg.NoSignedWrap; hope.Unsigned {
					exact[v].Flags |= pdg.NoUnsignedWrap
				}
			}
		}
		for _, v := range l.Carried {
			restate(v)
		}
		for _, v := range l.Items {
			b.Keep(v)
			if restate(v); v.Op == pdg.Repeat {
				for _, exit := range v.Loop.Exits {
					restate(exit)
				}
			}
		}
		l.Items = b.Items
	}
	for v := range t.box.Values() {
		for i, arg := range v.Args {
			reads := v.Op == pdg.Convert || v.Op == pdg.ConvertU || v.Op.IsComparison() || v.Op == pdg.Carried && i == 0
			if reads && exact[arg] != nil {
				v.Args[i] = exact[arg]
			}
		}
	}
}

// An extent is the memory that the references from one pointer may touch.
type extent struct {
	root         *pdg.Value
	refs         []*pdg.Value
	starts, ends []affine.Poly // it runs from the least start to the greatest end
	guesses      []affine.Poly
	unbounded    bool
}

// separate tests that the arrays of a nest do not overlap, and tags their
// references so that all later passes know it.
func (t *trial) separate() {
	refs, _ := depend.References(t.box)
	var extents []*extent
	for _, ref := range refs {
		root := t.deps.Affine.Root(ref.Args[0])
		if root == nil || t.box.Defines(root) {
			continue
		}
		i := slices.IndexFunc(extents, func(e *extent) bool { return e.root == root })
		if i < 0 {
			i, extents = len(extents), append(extents, &extent{root: root})
		}
		extents[i].refs = append(extents[i].refs, ref)
	}
	var pairs [][2]*extent
	for i, e := range extents {
		for _, other := range extents[:i] {
			if t.mayConflict(e, other) {
				pairs = append(pairs, [2]*extent{e, other})
			}
		}
	}
	if len(pairs) == 0 || t.isElementwise(refs) {
		return
	}
	for _, e := range extents {
		t.measure(e)
	}
	var tests []depend.Condition
	for _, pair := range pairs {
		if !pair[0].unbounded && !pair[1].unbounded {
			tests = depend.Conjoin(tests, apart(pair[0], pair[1])...)
		}
	}
	if len(tests) == 0 || len(tests) > maxOverlapTests || !t.require(tests, t.box) {
		return
	}
	scope := t.f.NewScope()
	for group, e := range extents {
		for _, ref := range e.refs {
			if !e.unbounded {
				ref.Access = ref.Access.Tagged(pdg.Tag{Scope: scope, Group: group})
			}
		}
	}
	for _, l := range t.box.Inner() {
		l.Scopes = append(slices.Clip(l.Scopes), scope)
	}
	t.strict = true
	t.reset()
}

// isElementwise reports whether the nest is one loop with one store and no fixed
// address. Tests of its dependences then serve as well, and let it work in place.
func (t *trial) isElementwise(refs []*pdg.Value) bool {
	l, stores := t.box.Inner()[0], 0
	for _, ref := range refs {
		if ref.Op.IsStore() {
			stores++
		}
		if !t.deps.Affine.Of(ref.Args[0]).VariesIn(l) {
			return false
		}
	}
	return stores == 1 && len(l.Inner()) == 0 && refs[len(refs)-1].Op.IsStore()
}

func (t *trial) mayConflict(e, other *extent) bool {
	return slices.ContainsFunc(e.refs, func(x *pdg.Value) bool {
		return slices.ContainsFunc(other.refs, func(y *pdg.Value) bool {
			return (x.Op.IsStore() || y.Op.IsStore()) && !t.aliases.Distinct(x, y, t.box.Inner()[0])
		})
	})
}

func (t *trial) measure(e *extent) {
	const maxBounds = 3
	bounder := &affine.Bounder{Analysis: t.deps.Affine, Nest: t.box, Guess: true}
	known := bounder.Facts(t.box, t.f.True)
	// keep adds p to bounds, of which only the greatest matters, or with sign -1 the least.
	keep := func(bounds []affine.Poly, p affine.Poly, sign int64) []affine.Poly {
		covers := func(p, q affine.Poly) bool {
			return bounder.Proves(slices.Concat(known, bounder.Guesses), p.Sub(q).Scale(sign))
		}
		if slices.ContainsFunc(bounds, func(old affine.Poly) bool { return covers(old, p) }) {
			return bounds
		}
		return append(slices.DeleteFunc(bounds, func(old affine.Poly) bool { return covers(p, old) }), p)
	}
	for _, ref := range e.refs {
		address := bounder.Of(ref.Args[0])
		start, ok := bounder.Lower(address, ref.In)
		end, ok2 := bounder.Upper(address.Plus(int64(ref.Access.Elem.Size())), ref.In)
		e.starts, e.ends = keep(e.starts, start, -1), keep(e.ends, end, 1)
		if e.unbounded = !ok || !ok2 || len(e.starts) > maxBounds || len(e.ends) > maxBounds; e.unbounded {
			return
		}
	}
	e.guesses = bounder.Guesses
}

// apart returns the conditions that one extent ends before the other starts.
func apart(e, other *extent) []depend.Condition {
	gaps := func(first, second *extent) (gaps []affine.Poly) {
		for _, end := range first.ends {
			for _, start := range second.starts {
				gaps = append(gaps, start.Sub(end))
			}
		}
		return gaps
	}
	var conditions []depend.Condition
	for _, before := range gaps(e, other) {
		for _, after := range gaps(other, e) {
			conditions = append(conditions, depend.Condition{before, after})
		}
	}
	for _, guess := range slices.Concat(e.guesses, other.guesses) {
		conditions = append(conditions, depend.Condition{guess})
	}
	return conditions
}
