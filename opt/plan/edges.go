package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file splits off the few iterations at each end of a loop in which a subscript
// is clamped or wraps round. In the rest it is linear, so its gathers become plain
// loads and its dependences can be tested.
//
//	for i < n                          for i < 1:       as before
//	  y[i] = x[max(i-1, 0)]            for i < n-1:     y[i] = x[i-1] + x[i+1]
//	       + x[(i+1) % n]              for i < n:       as before

// maxEdge is the most iterations at one end.
const maxEdge = 8

// A margin is how many iterations at the start and at the end of a loop are special.
type margin struct{ head, tail int64 }

func (m margin) cover(other margin) margin {
	return margin{max(m.head, other.head), max(m.tail, other.tail)}
}

// An interior is the iterations of a loop within a margin, and what is simpler there.
type interior struct {
	*trial
	loop *pdg.Loop
	// The number of the last iteration is top/unit, rounded down.
	top  affine.Poly
	unit int64
	margin
	forms    map[*pdg.Value]affine.Poly // of the integers that become linear
	outcomes map[*pdg.Value]bool        // of the comparisons that become fixed
	// rewrites simplify the copies of those values, in the order of the loop.
	rewrites []func(r run)
}

func (t *trial) canTrim(l *pdg.Loop) bool { return t.findInterior(l) != nil }

// findInterior returns nil unless some irregular address in l becomes simpler.
func (t *trial) findInterior(l *pdg.Loop) *interior {
	irregular := slices.DeleteFunc(slices.Clone(l.Items), func(v *pdg.Value) bool { return !v.Op.IsMemory() || t.isLinear(l, v.Args[0]) })
	top, unit := t.lastAsQuotient(l)
	if len(irregular) == 0 || unit == 0 || !t.Vector || len(l.Inner()) > 0 || isRange(l) || t.trips(l) < 4*minSafeLength || !isSmall(l, 2*maxSplitSize) {
		return nil
	}
	in := &interior{trial: t, loop: l, top: top, unit: unit, forms: map[*pdg.Value]affine.Poly{}, outcomes: map[*pdg.Value]bool{}}
	for _, v := range l.Items {
		if t.work().needed.Get(v) {
			in.simplify(v)
		}
	}
	var addresses []*pdg.Value
	for _, ref := range irregular {
		addresses = append(addresses, ref.Args[0])
	}
	for v := range feeding(l, addresses...) {
		if _, simpler := in.forms[v]; simpler {
			return in
		}
	}
	return nil
}

// lastAsQuotient returns the top and the unit of an interior, or a unit of 0 if l is not so counted.
func (t *trial) lastAsQuotient(l *pdg.Loop) (top affine.Poly, unit int64) {
	if last, counted := t.deps.Affine.Last(l); counted {
		return last, 1
	}
	if count := t.exactCount(l); count != nil && (count.Guarded || !count.Span.MayOverflow()) {
		if step, fixed := count.Step.Constant(); fixed {
			return count.Span.Plus(step - 1), step
		}
	}
	return nil, 0
}

// form returns what an integer is in the interior.
func (in *interior) form(v *pdg.Value) affine.Poly {
	p := in.deps.Affine.Of(v)
	for atom := range p.Atoms() {
		if known, ok := in.forms[atom]; ok {
			p = p.Substitute(atom, known)
		}
	}
	return p
}

// holds reports whether all of some polynomials are at least zero outside a narrow
// margin, and if so widens the margin of the interior to that.
func (in *interior) holds(polys ...affine.Poly) bool {
	forms, needed := in.deps.Affine, margin{}
	for _, p := range polys {
		first, slope, ok := line(p, in.loop)
		step, fixed := slope.Constant()
		if !ok || !fixed || step == 0 || max(step, -step) > maxEdge || step < 0 && step%in.unit != 0 {
			return false
		}
		least := first // at the end where it is least
		if step < 0 {
			least = first.Add(in.top.Scale(step / in.unit))
		}
		known, width, gain := forms.Facts(in.loop.Parent(), in.loop.Item.Pred), int64(maxEdge), max(step, -step)
		if least.MayOverflow() || !forms.Proves(known, least.Plus(gain*width)) {
			return false
		}
		for width > 0 && forms.Proves(known, least.Plus(gain*(width-1))) {
			width--
		}
		if step < 0 {
			needed = needed.cover(margin{tail: width})
		} else {
			needed = needed.cover(margin{head: width})
		}
	}
	in.margin = in.cover(needed)
	return true
}

func (in *interior) simplify(v *pdg.Value) {
	switch {
	case v.Op == pdg.Select:
		if outcome, fixed := in.outcomes[v.Args[0]]; fixed && v.Type.IsInt() {
			in.becomes(v, in.f.Fold(pdg.Select, v.Type, in.f.Bool(outcome), v.Args[1], v.Args[2]))
		}
	case v.Op == pdg.Phi:
		if i := slices.IndexFunc(v.Gates, func(gate *pdg.Pred) bool { return in.passes(gate, v.Pred) }); i >= 0 && v.Type.IsInt() && !v.HasDefault() {
			in.forms[v] = in.form(v.Args[i])
		}
	case !v.Op.IsArithmetic() || len(v.Args) != 2 || !v.Args[0].Type.IsInt() || slices.ContainsFunc(v.Args, in.deps.Affine.MayWrap):
	case v.Op.IsComparison():
		if outcome, fixed := in.compare(v.Op, in.form(v.Args[0]), in.form(v.Args[1])); fixed {
			in.outcomes[v] = outcome
			in.rewrites = append(in.rewrites, func(r run) { r.Value(v).ReplaceWith(in.f.Bool(outcome)) })
		}
	case v.Op == pdg.Min || v.Op == pdg.Max:
		gap := in.form(v.Args[1]).Sub(in.form(v.Args[0]))
		if v.Op == pdg.Max {
			gap = gap.Scale(-1)
		}
		if in.holds(gap) {
			in.becomes(v, v.Args[0])
		} else if in.holds(gap.Scale(-1)) {
			in.becomes(v, v.Args[1])
		}
	case v.Op == pdg.Rem || v.Op == pdg.RemU:
		in.unwrap(v, v.Args[1])
	case v.Op == pdg.And:
		if mask, fixed := v.Args[1].Int(); fixed && 0 < mask && mask < 1<<30 && mask&(mask+1) == 0 {
			in.unwrap(v, in.f.Int(v.Type, mask+1))
		}
	}
}

// passes reports whether p holds in the interior wherever its ancestor does.
func (in *interior) passes(p, ancestor *pdg.Pred) bool {
	if p == ancestor || p.Parent == nil {
		return p == ancestor
	}
	if p.Cond == nil {
		return slices.ContainsFunc(p.Terms, func(term *pdg.Pred) bool { return in.passes(term, ancestor) })
	}
	outcome, fixed := in.outcomes[p.Cond]
	return fixed && outcome == (p.Arm == 1) && in.passes(p.Parent, ancestor)
}

func (in *interior) compare(op pdg.Op, x, y affine.Poly) (outcome, fixed bool) {
	gap := y.Sub(x)
	if op == pdg.Le || op == pdg.LeU {
		gap = gap.Plus(1)
	}
	switch op {
	case pdg.Eq, pdg.Ne:
		return op == pdg.Ne, in.holds(gap.Plus(-1)) || in.holds(gap.Scale(-1).Plus(-1))
	case pdg.LtU, pdg.LeU:
		if y.VariesIn(in.loop) {
			c, constant := x.Constant()
			return true, constant && c >= 0 && in.holds(gap.Plus(-1))
		}
		return true, in.holds(x, gap.Plus(-1))
	}
	if in.holds(gap.Plus(-1)) {
		return true, true
	}
	return false, in.holds(gap.Scale(-1))
}

func (in *interior) becomes(v, x *pdg.Value) {
	in.forms[v] = in.form(x)
	in.rewrites = append(in.rewrites, func(r run) { r.Value(v).ReplaceWith(r.Value(x)) })
}

// unwrap simplifies v, which is its first operand modulo period, if that operand
// stays in its first period or in its second.
func (in *interior) unwrap(v, period *pdg.Value) {
	x, n := in.form(v.Args[0]), in.form(period)
	within := func(x affine.Poly) bool { return !n.VariesIn(in.loop) && in.holds(x, n.Sub(x).Plus(-1)) }
	if within(x) {
		in.becomes(v, v.Args[0])
	} else if within(x.Sub(n)) {
		in.forms[v] = x.Sub(n)
		in.rewrites = append(in.rewrites, func(r run) {
			w := r.Value(v)
			w.Op, w.Flags, w.Args[1] = pdg.Sub, pdg.NoSignedWrap, r.Value(period)
		})
	}
}

func (t *trial) trim(l *pdg.Loop) bool {
	in := t.findInterior(l)
	if in == nil || !t.require([]depend.Condition{{in.top.Plus(-in.unit * (in.head + in.tail))}}, l.Parent()) {
		return false
	}
	b, likely := t.f.Builder(l.Parent()).At(l.Item), t.trips(l)
	end := difference(b, t.deps.Affine.Count(l).Trips(b, t.atom), b.Int(in.tail))
	tp := t.template(l)
	r := run{state: tp.firsts()}
	edge := func(first *pdg.Value, trips int64) {
		if trips > 0 {
			r = tp.run(b, first, b.Int(trips), r.state, float64(trips))
			r.loop.Plan.Fallback = true
		}
	}
	edge(b.Int(0), in.head)
	r = tp.run(b, b.Int(in.head), difference(b, end, b.Int(in.head)), r.state, likely-float64(in.head+in.tail))
	for _, rewrite := range in.rewrites {
		rewrite(r)
	}
	edge(end, in.tail)
	replace(l, b.Items)
	for _, exit := range l.Exits {
		exit.ReplaceWith(r.exit(t.f, exit))
	}
	t.did(l, pdg.Split, "its edges are split off: %d iterations at the start and %d at the end", in.head, in.tail)
	t.changed()
	t.widen()
	return true
}
