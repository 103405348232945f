package plan

import (
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file rids a nest of 32-bit arithmetic that the language lets wrap, as unsigned
// subscripts may. It tests the extremes beforehand, and computes in 64 bits.
//
//	a[zext(i*n + j)]               if (rows-1)*n + n-1 < 2^31: a[i*n + j]

// widen replaces unsigned subscripts and loop tests that might wrap by ones that
// cannot, and tests that they are the same.
func (t *trial) widen() {
	forms := affine.Hopeful(t.f, t.box)
	forms.Given = t.deps.Affine.Given
	var tests []depend.Condition
	for v := range t.box.Values() {
		if v.Op.IsMemory() {
			forms.Of(v.Args[0])
		}
		if v.Op != pdg.Repeat || forms.Count(v.Loop) == nil {
			continue
		}
		// A count up to an equality rests on the hope too: a counter that starts past
		// its end gets there only by wrapping.
		if count := forms.Count(v.Loop); t.deps.Affine.Count(v.Loop) == nil && endsAtEquality(v.Loop) &&
			!forms.Proves(forms.Facts(v.In, v.Pred), count.Span) {
			lifted, ok := t.lift([]depend.Condition{{count.Span}}, v.In)
			if !ok {
				return
			}
			tests = append(tests, lifted...)
		}
		if least := forms.Count(v.Loop).Step.Plus(-1); !forms.Proves(forms.Facts(v.In, v.Pred), least) {
			lifted, ok := t.lift([]depend.Condition{{least}}, v.In) // the step may change from run to run
			if !ok {
				return
			}
			tests = append(tests, lifted...)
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

func endsAtEquality(l *pdg.Loop) bool {
	for c := range affine.Comparisons(l.Continue) {
		if c.Op == pdg.Ne {
			return true
		}
	}
	return false
}
