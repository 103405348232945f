package alias

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// An effect is a way of using memory.
type effect uint8

const (
	reads effect = 1 << iota
	writes
)

func traits(call *pdg.Value) pdg.Traits {
	if callee := call.Callee(); callee != nil {
		return callee.Traits
	}
	return 0
}

// IsFence reports whether no reference may cross item, because other processors
// or devices may use any memory there, private objects included.
func IsFence(item *pdg.Value) bool {
	switch item.Op {
	case pdg.SyncSV, pdg.SyncVS, pdg.SyncVV, pdg.SyncAll, pdg.RegionBegin, pdg.RegionEnd:
		return true
	}
	return item.Op.Primitive().Coordinates() || item.Has(pdg.Volatile)
}

func (a *Analysis) effects(item *pdg.Value) effect {
	switch op := item.Op; {
	case IsFence(item) || op == pdg.AtomicAdd || op == pdg.CompareSwap || op == pdg.Service:
		return reads | writes
	case op.IsLoad() || op == pdg.Return:
		return reads
	case op.IsStore() || op == pdg.StackRestore:
		return writes
	case op != pdg.Call:
		return 0
	}
	all := reads | writes
	if declared := traits(item); !a.f.Is(pdg.CallsSetjmp) {
		if declared&pdg.NoReads != 0 {
			all &^= reads
		}
		if declared&pdg.NoWrites != 0 {
			all &^= writes
		}
	}
	return all
}

// Reads reports whether item, which is not a loop, may read any memory.
func (a *Analysis) Reads(item *pdg.Value) bool { return a.effects(item)&reads != 0 }

// Writes reports whether item, which is not a loop, may write any memory.
func (a *Analysis) Writes(item *pdg.Value) bool { return a.effects(item)&writes != 0 }

// MayRead reports whether item may read what the reference ref touches, in one
// iteration of the innermost loop that holds both. A loop's item stands for all
// that is in it, and costs as much.
func (a *Analysis) MayRead(item, ref *pdg.Value) bool { return a.may(reads, item, ref) }

// MayWrite is like [Analysis.MayRead], for writing.
func (a *Analysis) MayWrite(item, ref *pdg.Value) bool { return a.may(writes, item, ref) }

func (a *Analysis) may(e effect, item, ref *pdg.Value) bool {
	if item.Op == pdg.Repeat {
		return slices.ContainsFunc(item.Loop.Items, func(v *pdg.Value) bool { return a.may(e, v, ref) })
	}
	address := ref.Args[0]
	switch {
	case a.effects(item)&e == 0 || a.ReadOnly(address):
		return false
	case IsFence(item) || ref.Has(pdg.Volatile):
		return true
	case item.Op.IsLoad() || item.Op.IsStore():
		return a.MayAlias(item, ref)
	case item.Op == pdg.Return:
		return !all(a.objectsOf(address), inFrame)
	case item.Op == pdg.StackRestore:
		return !all(a.objectsOf(address), func(v *pdg.Value) bool { return v.Op != pdg.StackAlloc && IsIdentified(v) })
	case !a.f.Is(pdg.CallsSetjmp) && spares(e, item, a.objectsOf(address)):
		return false
	case item.Op != pdg.Call:
		return !a.Private(address) || a.reaches(item.Args, address)
	case a.f.Is(pdg.CallsSetjmp):
		return true
	case mayMeetOthers(item) && slices.ContainsFunc(a.objectsOf(address), isParam):
		return true // another processor may have been given the same restrict pointer
	case IsAllocation(item) && !a.f.Symbol.Runtime:
		return a.reaches([]*pdg.Value{item}, address) // the allocator's own data is out of the program's reach
	case traits(item)&pdg.OnlyArgMemory != 0 || a.Private(address):
		return a.reaches(append(item.Args[1:len(item.Args):len(item.Args)], item), address)
	}
	return true
}

// spares reports whether objects are confined variables on which item, a call or
// a service, has no such effect.
func spares(e effect, item *pdg.Value, objects objectSet) bool {
	var named []*pdg.Symbol
	if item.Op == pdg.Call && item.Callee() != nil && item.Callee().Globals != nil {
		if named = item.Callee().Globals.Read; e == writes {
			named = item.Callee().Globals.Written
		}
	} else if item.Op != pdg.Service {
		return false
	}
	return all(objects, func(v *pdg.Value) bool {
		return v.Op == pdg.Address && v.Symbol.Data != nil && v.Symbol.Data.Confined && !slices.Contains(named, v.Symbol)
	})
}

// mayMeetOthers reports whether call may hold a barrier, as far as is known.
func mayMeetOthers(call *pdg.Value) bool {
	callee := call.Callee()
	return callee == nil && !IsAllocation(call) || callee != nil && callee.Globals == nil && !callee.Is(pdg.OnlyArgMemory)
}

func isParam(object *pdg.Value) bool { return object.Op == pdg.Param }

func inFrame(object *pdg.Value) bool { return object.Op == pdg.Slot || object.Op == pdg.StackAlloc }

// reaches reports whether any of pointers may point into the object of address.
func (a *Analysis) reaches(pointers []*pdg.Value, address *pdg.Value) bool {
	objects := a.objectsOf(address)
	return slices.ContainsFunc(pointers, func(p *pdg.Value) bool {
		if p.Type != pdg.I64 || p.Op == pdg.Const {
			return false
		}
		return !a.disjoint(a.objectsOf(p), objects)
	})
}
