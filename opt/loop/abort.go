package loop

import (
	"slices"

	"github.com/weft/weft/pdg"
)

const (
	maxAbortingSize = 600
	maxAborts       = 6 // in one loop
)

// ExtractAborts turns into exits the paths of a loop that end in a call that does not
// return, if that leaves the loop with no other such call or effect. It can then be
// optimized as any other, and vectorized as a search.
//
//	loop                               loop
//	  c = lt x, 0                        c = lt x, 0
//	  call report, i  if c               store a[i]  if !c
//	  call abort      if c             while !c & ...
//	  store a[i]                       call report, (exit i)  if exit c
//	while ...                          call abort             if exit c
func ExtractAborts(f *pdg.Func) {
	if f.Is(pdg.CallsSetjmp) {
		return
	}
	rewriteLoops(f, func(b *pdg.Builder, l *pdg.Loop) bool {
		if c, ok := survey(l, maxAbortingSize); !ok || c.fences || !onlyCallsToAbort(l) {
			return false
		}
		after := f.Builder(b.In)
		for range maxAborts {
			at := slices.IndexFunc(l.Items, isAbort)
			if at < 0 || !canExtract(l, at) || !f.AllowAt(l.Item, "extract abort") {
				break
			}
			extract(after.At(l.Item), l, at)
		}
		if len(after.Items) > 0 {
			b.Keep(l.Item)
			b.Keep(after.Items...)
		}
		return len(after.Items) > 0
	})
}

func isAbort(v *pdg.Value) bool {
	return v.Op == pdg.Trap || v.Op == pdg.Call && v.Callee() != nil && v.Callee().Is(pdg.NoReturn)
}

// onlyCallsToAbort reports whether l aborts somewhere, and all its calls that write
// memory lead there.
func onlyCallsToAbort(l *pdg.Loop) bool {
	aborts := slices.DeleteFunc(slices.Clone(l.Items), func(v *pdg.Value) bool { return !isAbort(v) })
	return len(aborts) > 0 && !slices.ContainsFunc(l.Items, func(v *pdg.Value) bool {
		writes := v.Op == pdg.Service || v.Op == pdg.Call && (v.Callee() == nil || !v.Callee().Is(pdg.NoWrites))
		return writes && !slices.ContainsFunc(aborts, func(abort *pdg.Value) bool { return v.Pred.Under(abort.Pred) })
	})
}

// canExtract reports whether the items that lead only to the abort at index at can
// wait until the loop has ended, and all that follows it can be skipped.
func canExtract(l *pdg.Loop, at int) bool {
	fatal := l.Items[at].Pred
	if l.Continue.IsFalse() || l.Continue.Under(fatal) {
		return false
	}
	going, begun := fatal.Common(l.Continue), false
	for i, v := range l.Items {
		harmless := v.CanSpeculate() || v.Op == pdg.Phi || v.Op == pdg.Copy || v.Pred.Excludes(fatal)
		outside := func(p *pdg.Pred) bool { return !p.Under(fatal) }
		switch {
		case v.Op == pdg.Copy:
		case v.Pred.Under(fatal):
			if begun = true; v.Op == pdg.Repeat || slices.ContainsFunc(v.Gates, outside) {
				return false
			}
		case i < at && begun && (!harmless || usesUnder(v, fatal)):
			return false
		case i > at && !v.Pred.Under(going) && (!harmless || !v.Pred.Excludes(fatal) && v.Op != pdg.Phi):
			return false
		}
	}
	return true
}

// usesUnder reports whether v takes a value that is computed under p.
func usesUnder(v *pdg.Value, p *pdg.Pred) bool {
	return slices.ContainsFunc(slices.Collect(pdg.PredSet{}.Inputs(v)), func(input *pdg.Value) bool {
		return input.In == v.In && input.Source().Pred.Under(p)
	})
}

func extract(after *pdg.Builder, l *pdg.Loop, at int) {
	f, fatal := after.F, l.Items[at].Pred
	going := fatal.Common(l.Continue)
	var moved []*pdg.Value
	body := f.Builder(l)
	body.Pos = l.Items[at].Pos
	for _, v := range l.Items[:at+1] {
		if v.Op != pdg.Copy && v.Pred.Under(fatal) {
			moved = append(moved, v)
		} else {
			body.Keep(v)
		}
	}
	failed := body.Where(fatal, f.Bool(true), f.Bool(false))
	after.Pred = f.If(after.Pred, f.NewExit(l, failed))
	cloner, seen := after.Cloner(), pdg.PredSet{}.Add(fatal)
	cloner.SetPred(fatal, after.Pred)
	for _, v := range moved {
		for input := range seen.Inputs(v) {
			if x := input.Source(); l.Defines(x) && cloner.Value(x) == x && !slices.Contains(moved, x) {
				cloner.Set(x, f.NewExit(l, x))
			}
		}
	}
	cloner.Items(moved...)

	safe := f.Unless(going, failed)
	if fatal.Parent == going && fatal.Cond != nil && fatal.Cond.Type == pdg.Bool {
		safe = f.Test(going, fatal.Cond, 1-fatal.Arm)
	}
	root := f.True
	if going.IsTrue() {
		root = safe
	}
	later := f.NewPredMap(root, (*pdg.Value).Source)
	later.Set(going, safe)
	later.Set(fatal, f.False)
	for _, v := range l.Items[at+1:] {
		v.SetPred(later.Of(v.Pred))
		v.MapGates(later.Of, f.False)
		if v.Pred.IsFalse() {
			f.Retire(v)
		}
		body.Keep(v)
	}
	for _, v := range moved {
		f.Retire(v)
	}
	body.While(later.Of(l.Continue))
}
