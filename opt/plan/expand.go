package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/depend"
)

// This file is scalar expansion. A value that ties two parts of a loop together
// goes through memory, so that the loop can be distributed between them: through
// the array that it is stored to anyway, or else through a temporary one.
//
//	for i                          for i                vector, streamed
//	  s += exp(x[i])                 t[i] = exp(x[i])
//	                               for i
//	                                 s += t[i]

// maxTemporary bounds the elements of a temporary array, which is on the stack.
const maxTemporary = 1 << 19

// A crossing is a value, and the items that are to read it from memory.
type crossing struct {
	value *pdg.Value
	users []*pdg.Value
}

// crossings lists what passes into and out of the serial items of a loop, or else
// the results of inner loops that later ones use.
func (t *trial) crossings(l *pdg.Loop) (found []crossing) {
	var crosses func(x, user *pdg.Value) bool
	switch form := t.vectorForm(l); {
	case t.Vector && form.obstacle == nil && form.hindrance != nil:
		crosses = func(x, user *pdg.Value) bool {
			if slices.Contains(form.serial, x) {
				return !slices.Contains(form.serial, user) && !isStore(user) && t.storeOf(x) != nil
			}
			return slices.Contains(form.serial, user) && x.Op != pdg.Load && (x.Type.IsFloat() || t.work().onData.Get(x))
		}
	case slices.ContainsFunc(l.Inner(), func(inner *pdg.Loop) bool { return t.steersDependence(l, inner) }):
		crosses = func(x, _ *pdg.Value) bool { return x.Op == pdg.Exit && t.steersDependence(l, x.Loop) }
	case len(l.Inner()) > 0:
		crosses = func(x, user *pdg.Value) bool { return user.In != l && x.Op != pdg.Load && t.work().onData.Get(x) }
	default:
		return nil
	}
	for user := range l.Values() {
		for _, x := range user.Args {
			if x.In != l || x.Op == pdg.Carried || x.Type == pdg.Bool || user.Op == pdg.Carried && user.In == l ||
				user.Op.IsMemory() && x == user.Args[0] || !crosses(x, user) {
				continue
			}
			if x.Type == pdg.I64 && alias.IsMerge(x) {
				continue // it may be a pointer, whose object alias analysis would lose in memory
			}
			i := slices.IndexFunc(found, func(c crossing) bool { return c.value == x })
			if i < 0 {
				i, found = len(found), append(found, crossing{value: x})
			}
			found[i].users = append(found[i].users, user)
		}
	}
	return found
}

// steersDependence reports whether an inner loop finds the address of a store that the
// iterations of l may share, as a search for the nearest centre does of its sums.
func (t *trial) steersDependence(l, inner *pdg.Loop) bool {
	return slices.ContainsFunc(t.about(l).summary.Carried, func(d depend.Dependence) bool {
		return isStore(d.From) && t.deps.Affine.Of(d.From.Args[0]).Uses(func(atom *pdg.Value) bool {
			return affine.Origin(atom).Op == pdg.Exit && affine.Origin(atom).Loop == inner
		})
	})
}

// storeOf returns a store of x from which it can be loaded again, or nil.
func (t *trial) storeOf(x *pdg.Value) *pdg.Value {
	refs := t.about(x.In).summary.Refs
	for _, store := range refs {
		if isStore(store) && store.In == x.In && store.Stored() == x && store.Pred == x.Pred &&
			store.Access.Elem == x.Type.Elem() &&
			t.isLinear(x.In, store.Args[0]) && t.deps.Affine.Of(store.Args[0]).VariesIn(x.In) {
			return store
		}
	}
	return nil
}

func (t *trial) canExpand(l *pdg.Loop) bool {
	const maxCrossings = 4
	if t.exactCount(l) == nil || l.Parent() != t.box {
		return false
	}
	n := len(t.crossings(l))
	return 0 < n && n <= maxCrossings
}

func (t *trial) expand(l *pdg.Loop) bool {
	before := t.f.Builder(t.box).At(l.Item)
	for _, c := range t.crossings(l) {
		first := c.users[0]
		for first.In != l {
			first = first.In.Item
		}
		b, store := t.f.Builder(l).At(c.value), t.storeOf(c.value)
		place := slices.Index(l.Items, store)
		if store == nil || place >= slices.Index(l.Items, first) {
			temporary := t.temporary(before, l, c.value.Type)
			if temporary == nil {
				return false
			}
			offset := b.OpWith(pdg.NoSignedWrap, pdg.Mul, pdg.I64, t.atom(l.Item), b.Int(int64(c.value.Type.Elem().Size())))
			store = b.Store(&pdg.Access{Elem: c.value.Type.Elem()}, b.Binary(pdg.Offset, temporary, offset), c.value)
			if place = slices.Index(l.Items, c.value); place < 0 {
				place = slices.Index(l.Items, c.value.Loop.Item)
			}
		}
		again := b.Load(store.Access, store.Args[0])
		l.Items = slices.Insert(l.Items, place+1, b.Items...)
		for _, user := range c.users {
			user.Args[slices.Index(user.Args, c.value)] = again
		}
	}
	replace(l, append(before.Items, l.Item))
	t.changed()
	return t.distribute(l)
}
