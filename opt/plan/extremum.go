package plan

import (
	"math"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/cycle"
)

// This file lets an outer loop be streamed although its inner loops keep an extremum,
// with its place, or a last value. Each run of the inner loop starts afresh, and its
// winner then meets that of the outer.
//
//	for j                          for j                     streamed
//	  for i                          m1 = lowest
//	    if x > m: m = x, at = i      for i: if x > m1: m1 = x, at1 = i
//	                                 if m1 > m: m = m1, at = at1

// continuesOuterChoice reports whether l may have such a selection.
func (t *trial) continuesOuterChoice(l *pdg.Loop) bool {
	return t.mode.stream && l.Parent() != t.box && slices.ContainsFunc(l.Carried, func(v *pdg.Value) bool {
		return isCarriedBy(l.Parent(), v.Args[0]) && v.Args[1].Op == pdg.Select && v.Args[1].Args[2] == v
	})
}

func (t *trial) restartSelections(l *pdg.Loop) {
	if !slices.Contains(t.loops(), l) { // it was dead
		return
	}
	f, outer := t.f, l.Parent()
	cycles := cycle.Classify(f, l, t.deps.Affine)
	after, body := f.Builder(outer).At(l.Item), f.Builder(l)
	for _, c := range cycles {
		first := c.Carried.Args[0]
		if c.Kind != cycle.Selection || c.Key != nil && c.Key != c || !isCarriedBy(outer, first) || c.Take.Op == pdg.Const || !c.Next().Pred.IsTrue() {
			continue
		}
		exits, winners := slices.Clone(l.Exits), map[*cycle.Cycle]*pdg.Value{}
		var wins *pdg.Value
		switch rule := c.Rule; {
		case c.Key == nil:
			found := f.NewCarried(l, f.Int(pdg.I32, 0))
			found.Args[1] = body.At(c.Next()).Emit(pdg.Select, pdg.I32, c.Take, f.Int(pdg.I32, 1), found)
			wins = after.Binary(pdg.Ne, f.NewExit(l, found.Args[1]), found.Args[0])
		case rule.ReplaceNaN || rule.Unsigned || rule.LastTie && !(c.Take.Op.IsComparison() && isOrderly(c.Take)):
			continue // a run in which nothing is taken could seem to win
		default:
			winners[c] = f.NewExit(l, c.Next())
			wins = rule.Takes(after, winners[c], first)
		}
		for _, member := range cycles {
			if member != c && member.Key != c {
				continue
			}
			held := member.Carried.Args[0]
			if member.Carried.Args[0] = f.Const(held.Type, 0); member == c.Key {
				member.Carried.Args[0] = weakest(f, held.Type, c.Rule.Greatest)
			} else {
				winners[member] = f.NewExit(l, member.Next())
			}
			for _, exit := range exits {
				if exit.Op == pdg.Exit && exit.Args[0] == member.Next() {
					exit.ReplaceWith(after.Emit(pdg.Select, held.Type, wins, winners[member], held))
				}
			}
		}
	}
	l.Items = append(l.Items, body.Items...)
	replace(l, append([]*pdg.Value{l.Item}, after.Items...))
}

func isCarriedBy(l *pdg.Loop, v *pdg.Value) bool { return v.Op == pdg.Carried && v.In == l }

// isOrderly reports whether the operands of v are in one order, with no NaNs and no two zeros.
func isOrderly(v *pdg.Value) bool {
	return v.Args[0].Type.IsInt() || v.Has(pdg.FiniteOnly|pdg.NoSignedZeros)
}

// weakest returns what no value loses to, in a search for the greatest or for the least.
func weakest(f *pdg.Func, kind pdg.Type, greatest bool) *pdg.Value {
	switch sign := kind.Elem().SignBit(); {
	case kind.IsFloat() && greatest:
		return f.Float(kind, math.Inf(-1))
	case kind.IsFloat():
		return f.Float(kind, math.Inf(1))
	case greatest:
		return f.Const(kind, sign)
	default:
		return f.Const(kind, sign-1)
	}
}

// formExtrema turns the conditional stores that keep an extremum in memory into plain
// ones, where all the iterations of the nest share the cell. It is then a reduction.
//
//	store h[k], x  if h[k] < x     store h[k], max(h[k], x)
//	store h[k], x  if h[k] != x    store h[k], x
func (t *trial) formExtrema() {
	changed := false
	for _, l := range t.loops() {
		for _, store := range slices.Clone(l.Items) {
			load, op := t.replaced(store)
			if load == nil {
				continue
			}
			b, x := t.f.Builder(l).At(store), store.Stored()
			if b.Pred = store.Pred.Parent; op != pdg.Copy {
				x = b.OpWith(store.Pred.Cond.Flags&pdg.Permissions, op, x.Type, x, load)
			}
			b.Store(store.Access, load.Args[0], x)
			at := slices.Index(l.Items, store)
			l.Items, changed = slices.Replace(l.Items, at, at+1, b.Items...), true
		}
	}
	if changed {
		t.changed()
	}
}

// replaced returns the load of what such a store replaces, or nil, and Min, Max or Copy.
func (t *trial) replaced(store *pdg.Value) (load *pdg.Value, op pdg.Op) {
	l, test, forms := store.In, store.Pred.Cond, t.deps.Affine
	if store.Op != pdg.Store || test == nil || !test.Op.IsComparison() {
		return nil, op
	}
	compared := slices.Clone(test.Args)
	for i, v := range compared {
		if test.Op != pdg.Lt && test.Op != pdg.Le && v.Op == pdg.Bitcast {
			compared[i] = v.Args[0]
		}
	}
	side := slices.Index(compared, store.Stored())
	switch ordered := (test.Op == pdg.Lt || test.Op == pdg.Le) && isOrderly(test); {
	case side >= 0 && ordered && side == store.Pred.Arm:
		op = pdg.Max
	case side >= 0 && ordered:
		op = pdg.Min
	case side >= 0 && test.Args[0].Type.IsInt() && (test.Op == pdg.Ne && store.Pred.Arm == 1 || test.Op == pdg.Eq && store.Pred.Arm == 0):
		op = pdg.Copy
	default:
		return nil, op
	}
	load, address := compared[1-side], forms.Of(store.Args[0])
	if load.Op != pdg.Load || load.In != l || load.Flags|store.Flags != 0 || load.Access.Elem != load.Type.Elem() || store.Access.Elem != load.Access.Elem ||
		!forms.Of(load.Args[0]).Equal(address) || address.Mentions(t.box.ItemOf(store)) || !t.mayStoreAgain(forms.Root(store.Args[0])) {
		return nil, op
	}
	between := l.Items[slices.Index(l.Items, load):slices.Index(l.Items, store)]
	if slices.ContainsFunc(between, func(v *pdg.Value) bool { return t.aliases.MayWrite(v, load) }) {
		return nil, op
	}
	return load, op
}

// mayStoreAgain reports whether the nest may store to an object the value that it holds
// already: it is writable, and no other processor can be at work.
func (t *trial) mayStoreAgain(root *pdg.Value) bool {
	return root != nil && t.mode.stream && t.mode.reach != ownCluster && !t.original.Hints.NoStream && !t.isHaunted() &&
		t.Program != nil && t.Program.IsWritable(t.f, root)
}
