package alias

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// An objectSet lists the values from which an address may be derived. Each is an
// object, an opaque pointer such as a parameter, or a merge too wide to follow.
type objectSet []*pdg.Value

const (
	maxObjects = 4  // in a set
	maxMerges  = 32 // followed for one address
)

// Base returns the one value from which address is derived by offsets. Where a
// merge has several such values, it is that merge.
func (a *Analysis) Base(address *pdg.Value) *pdg.Value {
	if objects := a.objectsOf(address); len(objects) == 1 {
		return objects[0]
	}
	return withoutOffsets(address)
}

// Objects returns the values from which address may be derived. A merge stands
// for sources that are too many to follow.
func (a *Analysis) Objects(address *pdg.Value) []*pdg.Value { return a.objectsOf(address) }

// Separate reports whether two addresses that one item uses point into different
// objects, or into one that never changes.
func (a *Analysis) Separate(x, y *pdg.Value) bool {
	return a.disjoint(a.objectsOf(x), a.objectsOf(y)) || a.swapped(x, y) != nil
}

// IsMerge reports whether v chooses among other pointers.
func IsMerge(v *pdg.Value) bool { return sources(v) != nil }

func withoutOffsets(v *pdg.Value) *pdg.Value {
	for v.Op == pdg.Offset || v.Op == pdg.Copy {
		v = v.Args[0]
	}
	return v
}

// sources returns the operands whose object v passes on.
func sources(v *pdg.Value) []*pdg.Value {
	switch v.Op {
	case pdg.Offset, pdg.Copy, pdg.Exit:
		return v.Args[:1]
	case pdg.Phi, pdg.Carried:
		return v.Args
	case pdg.Select:
		return v.Args[1:3]
	}
	return nil
}

func (a *Analysis) objectsOf(address *pdg.Value) objectSet {
	if objects := *a.objects.entry(address); objects != nil && !slices.ContainsFunc(objects, isCopy) {
		return objects
	}
	var objects objectSet
	if address.Op == pdg.Offset || address.Op == pdg.Copy {
		objects = a.objectsOf(address.Args[0])
	} else {
		objects = findObjects(address)
	}
	*a.objects.entry(address) = objects
	return objects
}

func isCopy(v *pdg.Value) bool { return v.Op == pdg.Copy }

func findObjects(root *pdg.Value) objectSet {
	var objects objectSet
	var merges []*pdg.Value
	for work := []*pdg.Value{root}; len(work) > 0; {
		v := work[len(work)-1].Source()
		if work = work[:len(work)-1]; v.IsInt(0) {
			continue // a null pointer is not followed, though an offset from 0 may lead anywhere
		}
		v = withoutOffsets(v)
		switch from := sources(v); {
		case v.Op == pdg.Undef || slices.Contains(objects, v) || slices.Contains(merges, v):
		case len(objects) == maxObjects || len(merges) == maxMerges:
			return objectSet{root}
		case from == nil:
			objects = append(objects, v)
		default:
			merges, work = append(merges, v), append(work, from...)
		}
	}
	if objects == nil {
		return objectSet{root}
	}
	return objects
}

// IsRelease reports whether v is a call of the library's free.
func IsRelease(v *pdg.Value) bool {
	return v.Op == pdg.Call && len(v.Args) == 2 && v.Args[0].Op == pdg.Address && v.Args[0].Symbol.Name == "free" && v.Args[0].Symbol.Runtime
}

// IsAllocation reports whether v is a call that returns new heap memory.
func IsAllocation(v *pdg.Value) bool {
	if v.Op != pdg.Call || v.Args[0].Op != pdg.Address {
		return false
	}
	switch s := v.Args[0].Symbol; s.Name {
	case "malloc", "calloc", "aligned_alloc":
		return s.Runtime || s.Func == nil
	}
	return false
}

// isLocal reports whether nothing but v leads to its object when the function starts.
func isLocal(v *pdg.Value) bool {
	return v.Op == pdg.Slot || v.Op == pdg.StackAlloc || v.Op == pdg.Param && v.Has(pdg.Restrict) || isFresh(v)
}

// isFresh reports whether v is a call whose result is the only pointer to its object.
func isFresh(v *pdg.Value) bool {
	return IsAllocation(v) || v.Op == pdg.Call && traits(v)&pdg.FreshResult != 0
}

// IsIdentified reports whether the base v is an object apart from all others that are.
func IsIdentified(v *pdg.Value) bool { return v.Op == pdg.Address || isLocal(v) }

// isForeign reports whether v can point only to objects that have escaped.
func isForeign(v *pdg.Value) bool {
	return v.Op == pdg.Param || v.Op == pdg.Call || v.Op == pdg.Result || v.Op == pdg.Service || v.Op.IsMemory()
}

func isReadOnly(v *pdg.Value) bool {
	return v.Op == pdg.Address && v.Symbol.Data != nil && v.Symbol.Data.ReadOnly
}

// ReadOnly reports whether address points into memory that never changes.
func (a *Analysis) ReadOnly(address *pdg.Value) bool { return all(a.objectsOf(address), isReadOnly) }

// Private reports whether address points into objects that no other function can
// reach, unless it is handed them in a call.
func (a *Analysis) Private(address *pdg.Value) bool { return all(a.objectsOf(address), a.isPrivate) }

func (a *Analysis) isPrivate(object *pdg.Value) bool { return isLocal(object) && !a.Escapes(object) }

func all(objects objectSet, test func(*pdg.Value) bool) bool {
	for _, object := range objects {
		if !test(object) {
			return false
		}
	}
	return true
}

func (a *Analysis) disjoint(xs, ys objectSet) bool {
	for _, x := range xs {
		for _, y := range ys {
			if !isReadOnly(x) && !isReadOnly(y) && (x == y || !a.hiddenFrom(x, y) && !a.hiddenFrom(y, x)) {
				return false
			}
		}
	}
	return true
}

// hiddenFrom reports whether another base, other, cannot point into object.
func (a *Analysis) hiddenFrom(object, other *pdg.Value) bool {
	switch {
	case !IsIdentified(object):
		return false
	case IsIdentified(other):
		return true
	case object.Op == pdg.Address:
		return isForeign(other) && object.Symbol.Data != nil && object.Symbol.Data.Confined && !(a.wary && a.Escapes(object))
	}
	return other.Op == pdg.Param || isForeign(other) && !a.Escapes(object)
}
