package plan

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/depend"
)

// This file gives slots to the arrays that each iteration makes and frees, on the stack
// or on the heap. A streamed loop then has one of each for every processor.
//
//	for i                          if 8n <= room
//	  w = malloc(8n)                 for i                   streamed
//	  ...                              w = this processor's slot
//	  free(w)                          ...

// heapAlign is the alignment that malloc promises.
const heapAlign = 16

// fixAllocations does that for all the arrays of variable size in l, or for none.
func (t *trial) fixAllocations(l *pdg.Loop) {
	var arrays, releases []*pdg.Value
	for v := range l.Values() {
		switch {
		case v.Op == pdg.StackSave || v.Op == pdg.StackRestore:
			releases = append(releases, v)
		case v.Op == pdg.StackAlloc:
			if endOf(v, func(w *pdg.Value) bool { return w.Op == pdg.StackRestore }) == nil {
				return
			}
			arrays = append(arrays, v)
		case alias.IsAllocation(v) && v.Args[0].Symbol.Name != "aligned_alloc" && !t.isHaunted():
			end := endOf(v, func(w *pdg.Value) bool { return alias.IsRelease(w) && w.Args[1] == v })
			if end == nil || !isOnlyAddressed(v, end) {
				return
			}
			arrays, releases = append(arrays, v), append(releases, end)
		}
	}
	forms, room := affine.New(t.f), privateRoom(len(arrays))
	var tests []depend.Condition
	for _, v := range arrays {
		bytes := affine.Const(1)
		var fits []depend.Condition
		for _, factor := range sizeFactors(v) {
			if bytes = bytes.Mul(forms.Of(factor)); v.Op == pdg.Call { // to the heap, a negative size is a huge one
				fits = append(fits, depend.Condition{forms.Of(factor)}, depend.Condition{affine.Const(room).Sub(forms.Of(factor))})
			}
		}
		lifted, ok := t.lift(append(fits, depend.Condition{affine.Const(room).Sub(bytes)}), v.In)
		if tests = depend.Conjoin(tests, lifted...); !ok {
			return
		}
	}
	t.tests = depend.Conjoin(t.tests, tests...)
	for _, v := range releases {
		v.ReplaceWith(t.f.Undef(v.Type))
	}
	for _, v := range arrays {
		slot := t.f.NewSlot(pdg.Frame{Size: room + privatePadding, Align: max(heapAlign, int64(v.Bits))})
		if slot.Name = t.deps.ObjectName(v); v.Op == pdg.Call && v.Args[0].Symbol.Name == "calloc" {
			clearSlot(t.f, l, v, slot)
		}
		v.ReplaceWith(slot)
	}
}

// sizeFactors returns the values whose product is the bytes that v allocates.
func sizeFactors(v *pdg.Value) []*pdg.Value {
	if v.Op == pdg.Call {
		return v.Args[1:]
	}
	return v.Args
}

// endOf returns a later item of v's list that passes a test, and is sure to run if v does.
func endOf(v *pdg.Value, test func(*pdg.Value) bool) *pdg.Value {
	later := v.In.Items[slices.Index(v.In.Items, v):]
	if i := slices.IndexFunc(later, func(w *pdg.Value) bool { return test(w) && v.Pred.Implies(w.Pred) }); i >= 0 {
		return later[i]
	}
	return nil
}

// isOnlyAddressed reports whether a pointer goes into nothing but addresses, comparisons
// and its end. Alias analysis would not know where else its slot had gone.
func isOnlyAddressed(pointer, end *pdg.Value) bool {
	derived := map[*pdg.Value]bool{pointer: true}
	for before := 0; len(derived) > before; {
		before = len(derived)
		for v := range pointer.In.Values() {
			at := slices.IndexFunc(v.Args, func(arg *pdg.Value) bool { return derived[arg] })
			switch {
			case at < 0 || v == end || v.Op.IsComparison():
			case v.Op == pdg.Offset && at == 0, v.Op == pdg.Carried && v.In != pointer.In, v.Op == pdg.Exit, v.Op == pdg.Phi:
				derived[v] = true
			case !v.Op.IsMemory() || at > 0 || isStore(v) && derived[v.Stored()]:
				return false
			}
		}
	}
	return !slices.ContainsFunc(pointer.In.Exits, func(exit *pdg.Value) bool { return derived[exit.Args[0]] })
}

// clearSlot inserts a loop that zeroes the slot which is to stand for a call of calloc.
func clearSlot(f *pdg.Func, like *pdg.Loop, call, slot *pdg.Value) {
	access := &pdg.Access{Elem: isa.I64}
	size, b := int64(access.Elem.Size()), f.Builder(call.In).At(call)
	words := sum(b, b.Binary(pdg.DivU, product(b, call.Args[1], call.Args[2]), b.Int(size)), b.Int(1))
	body, i := openCounted(b, like)
	body.In.Hints, body.In.Plan.Fallback = pdg.Hints{MustProgress: true}, true
	body.Store(access, element(body, slot, i, size), b.Int(0))
	closeCounted(body, i, words)
	call.In.Items = slices.Insert(call.In.Items, slices.Index(call.In.Items, call), b.Items...)
}
