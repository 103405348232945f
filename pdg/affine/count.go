package affine

import (
	"github.com/weft/weft/internal/whole"
	"github.com/weft/weft/pdg"
)

// A Count says that a loop goes on after iteration k only if Step*k < Span.
// Both are fixed during a run of the loop.
type Count struct {
	Span, Step Poly
	// Exact means that the loop has no other way out.
	Exact bool
	// Guarded means that Span+Step > 0, as when the test is also made on entry.
	// Then every iteration has Step*k < Span+Step.
	Guarded bool

	// wide says that Span is limit minus another 64-bit value, and that it may be
	// so far below zero as to wrap.
	wide  bool
	limit Poly
}

// Count returns the test that limits the trips of l, or nil if it has none.
func (a *Analysis) Count(l *pdg.Loop) *Count {
	if count, ok := a.counts[l]; ok || l.Item == nil {
		return count
	}
	a.counts[l] = nil
	test := l.Continue
	for c := range Comparisons(test) {
		only := test.Parent.IsTrue() && test.Cond == c.Cond
		if count := a.countBy(l, c, only); count != nil {
			a.counts[l] = count
			break
		}
	}
	return a.counts[l]
}

func (a *Analysis) countBy(l *pdg.Loop, c Comparison, only bool) *Count {
	gap := a.Gap(c)
	if c.Op == pdg.Ne {
		gap = a.Of(c.Y).Sub(a.Of(c.X))
	}
	slope, span, linear := gap.Split(l.Item)
	if !linear || len(slope) == 0 || slope.VariesIn(l) || span.VariesIn(l) {
		return nil
	}
	count := &Count{Span: span, Step: slope.Scale(-1), Exact: only}
	step, constant := count.Step.Constant()
	// A loop with another way out may never come near its limit, so a 64-bit
	// limit may be huge and one tested for equality may have been passed.
	if _, fixed := span.Constant(); !only && (c.Op == pdg.Ne || c.X.Type == pdg.I64 && !fixed) {
		return nil
	}
	known := a.Facts(l.Parent(), l.Item.Pred)
	switch {
	case c.Op == pdg.Eq:
		return nil
	case c.Op == pdg.Ne:
		if step < 0 {
			count.Span, count.Step = span.Scale(-1), slope
		}
		if fixed, ok := count.Span.Constant(); !constant || ok && (fixed < 0 || fixed%step != 0) {
			return nil
		}
		count.Guarded = true
		return count
	case !a.Proves(known, count.Step.Plus(-1)) && (a.hopeful == nil || constant):
		return nil
	}
	entry := span.Add(count.Step)
	if c.X.Type == pdg.I64 && c.Unsigned() {
		// Read as signed, the operands are in order only if they were on entry.
		count.Guarded = step > 0 && a.testedOnEntry(l, c, entry)
		if !count.Guarded {
			return nil
		}
		return count
	}
	count.Guarded = a.Proves(known, entry.Plus(-1))
	count.limit = a.Of(c.Y).Substitute(l.Item, nil)
	cancels := count.limit.Uses(func(atom *pdg.Value) bool { return !span.Mentions(atom) })
	if cancels && a.MayWrap(c.Y) { // as in h+i < h+n, where only one side may have wrapped
		return nil
	}
	count.wide = c.X.Type == pdg.I64 && span.Uses(isUnbounded) && !cancels
	return count
}

// testedOnEntry reports whether the unsigned 64-bit test c, whose gap before
// the first iteration is entry, held then and cannot be stepped over.
func (a *Analysis) testedOnEntry(l *pdg.Loop, c Comparison, entry Poly) bool {
	x, y := a.Of(c.X), a.Of(c.Y)
	if y.VariesIn(l) { // counting down, it may wrap past zero rather than stop
		slope := y.Slope(l.Item)
		if step, _ := slope.Constant(); step != -1 || c.Op == pdg.LeU || x.VariesIn(l) {
			return false
		}
	}
	before := func(p Poly) Poly { return p.Substitute(l.Item, Const(-1)) }
	x, y = before(x), before(y)
	if known := a.Facts(l.Parent(), l.Item.Pred); a.Proves(known, x) && a.Proves(known, entry.Plus(-1)) {
		return true
	}
	for outer := l; outer.Item != nil; outer = outer.Parent() {
		for guard := range Comparisons(outer.Item.Pred) {
			gx, gy := a.Of(guard.X), a.Of(guard.Y)
			nonzero := guard.Op == pdg.Ne && len(x) == 0 && len(gy) == 0 && gx.Equal(y)
			if guard.X.Type == pdg.I64 && (nonzero || guard.Unsigned() && a.Gap(guard).Equal(entry)) {
				return true
			}
		}
	}
	return false
}

// Last returns the number of the last iteration of l, if that is a polynomial.
func (a *Analysis) Last(l *pdg.Loop) (Poly, bool) {
	count := a.Count(l)
	if count == nil || !count.Exact {
		return nil, false
	}
	step, ok := count.Step.Constant()
	if span, fixed := count.Span.Constant(); ok && fixed {
		return Const((max(span, 0) + step - 1) / step), true
	}
	if !ok || !count.Guarded {
		return nil, false
	}
	offset, _ := count.Span.Constant()
	last, ok := count.Span.Plus(-offset).DivideBy(step)
	return last.Plus(whole.FloorDiv(offset+step-1, step)), ok
}

// Trips returns how many times l runs, if that is a constant.
func (a *Analysis) Trips(l *pdg.Loop) (int64, bool) {
	last, counted := a.Last(l)
	n, constant := last.Constant()
	return n + 1, counted && constant
}
