package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// This file turns the conditional stores that keep an extremum in memory into plain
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
