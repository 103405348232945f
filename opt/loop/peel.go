package loop

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

const (
	maxPeeledSize = 120
	maxPeels      = 2
)

// Peel copies the first iteration of an innermost loop out of it, where all later
// ones are simpler: a test has a fixed outcome, or a wrap-around value is an
// induction or an invariant.
//
//	for (i = 0, p = n-1; i < n; p = i++)        a[0] = b[n-1];
//	    a[i] = b[p];                            for (i = 1; i < n; i++)
//	                                                a[i] = b[i-1];
func Peel(f *pdg.Func) {
	room := newGrowth(f)
	for range maxPeels {
		analysis := affine.New(f)
		plans := map[*pdg.Loop][]settled{}
		for l := range f.Body.Nest() {
			c, ok := surveyCopy(l, maxPeeledSize)
			if !ok || !testsLast(l) || c.nested || c.calls || c.vectors {
				continue
			}
			if found := findSettled(f, analysis, l); len(found) > 0 && room.take(c.size) && f.AllowAt(l.Item, "peel") {
				plans[l] = found
			}
		}
		if len(plans) == 0 {
			return
		}
		rewriteLoops(f, func(b *pdg.Builder, l *pdg.Loop) bool { return plans[l] != nil && peel(b, l, plans[l]) })
	}
}

// A settled value is, in every iteration but the first, as minus lag.
type settled struct {
	value, as *pdg.Value
	lag       int64
}

func findSettled(f *pdg.Func, a *affine.Analysis, l *pdg.Loop) []settled {
	var found []settled
	for _, v := range l.Carried {
		switch next := v.Args[1]; {
		case !l.Defines(next):
			if next != v.Args[0] && v.Args[0].Op != pdg.Undef && affine.Available(next, l.Parent(), l.Item.Pred) {
				found = append(found, settled{v, next, 0})
			}
		case next.Op == pdg.Carried && next != v:
			step, ok := a.Step(next)
			if lag, constant := step.Constant(); ok && constant && v.Args[0].Op != pdg.Undef {
				found = append(found, settled{v, next, lag})
			}
		}
	}
	for _, v := range l.Items {
		if v.Op.IsComparison() && isScalarInt(v.Args[0]) && v != l.Continue.Cond {
			if later, ok := settledComparison(a, l, v); ok {
				found = append(found, settled{v, f.Bool(later), 0})
			}
		}
	}
	return found
}

// settledComparison returns the outcome of v after the first iteration, if that is
// fixed and is not its outcome in the first.
func settledComparison(a *affine.Analysis, l *pdg.Loop, v *pdg.Value) (later, ok bool) {
	gap, ok := lineOf(a.Of(v.Args[1]).Sub(a.Of(v.Args[0])), l)
	first, fixed := gap.first.Constant()
	step, steady := gap.step.Constant()
	if !ok || !fixed || !steady {
		return false, false
	}
	if v.Op == pdg.Eq || v.Op == pdg.Ne {
		return v.Op == pdg.Ne, first == 0
	}
	// Only comparisons with a constant are safe from a 64-bit operand's wrapping.
	if v.Op != pdg.Lt && v.Op != pdg.Le || v.Args[0].Type == pdg.I64 && v.Args[0].Op != pdg.Const && v.Args[1].Op != pdg.Const {
		return false, false
	}
	holds := func(gap int64) bool { return gap > 0 || gap == 0 && v.Op == pdg.Le }
	return step > 0, holds(first) != holds(first+step)
}

func peel(b *pdg.Builder, l *pdg.Loop, values []settled) bool {
	f := b.F
	f.Remark(pdg.Remark{Pos: b.Pos, Topic: "peel", Done: true, Message: "the first iteration is peeled"})
	first := iteration(b, b.Pred, l, firstState(l))
	first.Items(l.Items...)
	for i, next := range nextState(first, l) {
		l.Carried[i].Args[0] = next
	}
	l.Item.SetPred(first.Pred(l.Continue))
	b.Keep(l.Item)
	ended := f.Test(b.Pred, first.Value(l.Continue.Cond), 1-l.Continue.Arm)
	for _, exit := range slices.Clone(l.Exits) {
		x := exit.Args[0]
		exit.ReplaceWith(choose(b, exit.Type, outcome{l.Item.Pred, f.NewExit(l, x)}, outcome{ended, first.Value(x)}))
	}
	body := f.Builder(l)
	body.Pos = b.Pos
	for _, s := range values {
		as := s.as
		if s.lag != 0 {
			as = advance(body, isPointer(s.as), s.as, body.Int(-s.lag))
			if as.Op == pdg.Add { // it undoes the last step
				as.Flags = s.as.Args[1].Flags & pdg.NoSignedWrap
			}
		}
		s.value.ReplaceWith(as)
	}
	l.Items = append(body.Items, l.Items...)
	return true
}
