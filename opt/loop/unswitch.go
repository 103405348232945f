package loop

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

const (
	maxUnswitchedSize = 300 // of all the versions of one loop but the first
	maxUnswitchedArms = 4
)

// Unswitch makes a version of a loop for each outcome of an invariant condition that
// an innermost loop tests. It picks the outermost loop that is small enough, which
// keeps nests perfect. One run takes one condition of a nest, since the planner may
// copy each version again.
//
//	loop                     loop     if c
//	  x                        x
//	  y  if c                  y
//	while ...                loop     if !c
//	                           x
func Unswitch(f *pdg.Func) {
	if len(f.Body.Inner()) == 0 || f.Is(pdg.CallsSetjmp) {
		return
	}
	u := &unswitcher{f: f, room: newGrowth(f)}
	if u.list(f.Body); u.changed {
		f.RemoveCopies()
	}
}

type unswitcher struct {
	f       *pdg.Func
	room    growth
	changed bool
}

func (u *unswitcher) list(l *pdg.Loop) {
	b := u.f.Builder(l)
	for _, v := range l.Items {
		if v.Op == pdg.Repeat {
			u.loop(b.At(v), v.Loop)
		} else {
			b.Keep(v)
		}
	}
	l.Items = b.Items
}

// loop appends l, or versions of it.
func (u *unswitcher) loop(b *pdg.Builder, l *pdg.Loop) {
	c, small := surveyCopy(l, maxUnswitchedSize)
	var cond *pdg.Value
	if small && !c.calls && !c.vectors && !l.Plan.Fallback {
		cond = invariantCondition(l)
	}
	added := 0
	if cond != nil {
		added = c.size * (cond.Arms() - 1)
	}
	if cond == nil || added > maxUnswitchedSize || !u.room.take(added) || !u.f.AllowAt(l.Item, "unswitch") {
		b.Keep(l.Item)
		u.list(l)
		return
	}
	u.changed = true
	u.f.Remark(pdg.Remark{Pos: b.Pos, Topic: "unswitch", Done: true, Message: "an invariant condition is tested outside the loop"})
	around := b.Pred
	outcomes := make([][]outcome, len(l.Exits))
	for arm := range cond.Arms() {
		b.Pred = u.f.Test(around, cond, arm)
		cloner := b.Cloner()
		cloner.Set(cond, u.f.Int(cond.Type, int64(arm)))
		cloner.SetPred(around, b.Pred)
		cloner.Items(l.Item)
		for i, exit := range l.Exits {
			outcomes[i] = append(outcomes[i], outcome{b.Pred, cloner.Value(exit)})
		}
	}
	b.Pred = around
	for i, exit := range l.Exits {
		exit.ReplaceWith(choose(b, exit.Type, outcomes[i]...))
	}
}

// invariantCondition returns a condition that is computed before l and tested in one
// of its innermost loops, or nil.
func invariantCondition(l *pdg.Loop) *pdg.Value {
	seen := pdg.PredSet{}
	for inner := range l.Nest() {
		if len(inner.Inner()) > 0 {
			continue
		}
		tested := []*pdg.Pred{inner.Continue}
		for _, v := range inner.Items {
			tested = append(append(tested, v.Pred), v.Gates...)
		}
		for _, p := range tested {
			conds := slices.Collect(seen.Conds(p))
			for _, cond := range slices.Backward(conds) {
				if cond.Op != pdg.Copy && !l.Defines(cond) && cond.Arms() <= maxUnswitchedArms && affine.Available(cond, l.Parent(), l.Item.Pred) {
					return cond
				}
			}
		}
	}
	return nil
}
