package frontend

import (
	"iter"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/pdg"
)

// This file recovers OpenMP's reduction clauses. They let a sum be regrouped, but
// clang leaves no flag on it, so it is known by the private variable that it updates:
//
//   - in a simd loop, that is a clause's copy in which the loop only accumulates;
//   - in a parallel or shared loop, its address goes on a list for the runtime.
//
// Listing a stand-in keeps the variable from escaping, so that it can live in a register.
//
//	loop { sum += x[i] }         loop { sum += x[i], in any order }
//	list[0] = &sum               list[0] = &offered
//	__kmpc_reduce(list)          offered = sum; __kmpc_reduce(list); sum = offered

// reductions is what a function's reduction clauses say about its instructions.
type reductions struct {
	steps  map[llvmtext.Entity]bool // the floating operations that accumulate
	offers map[value.Value][]*offer // by the list that holds them
	listed map[*ir.InstStore]*offer // by the store of the address
}

// An offer is a private variable, and the slot that the runtime sees in its place.
type offer struct {
	variable *ir.InstAlloca
	slot     *pdg.Value
}

func (f *function) findReductions() reductions {
	lists, copies := map[value.Value]bool{}, map[value.Value]bool{}
	for call := range instructions[*ir.InstCall](f.source) {
		if list := reductionList(call); list != nil {
			lists[list] = true
		} else if variable, _, ok := llvmtext.Variable(call); ok && isDeclaration(call) && isClauseCopy(call) {
			copies[variable] = true
		}
	}
	if len(lists) == 0 && len(copies) == 0 {
		return reductions{}
	}
	r := reductions{map[llvmtext.Entity]bool{}, map[value.Value][]*offer{}, map[*ir.InstStore]*offer{}}
	private := accumulators(f.source, copies)
	for store := range instructions[*ir.InstStore](f.source) {
		list := objectOf(store.Dst)
		if !lists[list] {
			continue
		}
		private[objectOf(store.Src)] = true
		if v, ok := uncast(store.Src).(*ir.InstAlloca); ok && v.NElems == nil && isAddressable(v.ElemType) {
			l := f.layout(v.ElemType)
			r.listed[store] = &offer{v, f.newSlot(l.Size, l.Align)}
			r.offers[list] = append(r.offers[list], r.listed[store])
		}
	}
	for store := range instructions[*ir.InstStore](f.source) {
		if private[objectOf(store.Dst)] {
			for _, step := range updateOf(store) {
				r.steps[step] = true
			}
		}
	}
	return r
}

// reductionList returns the list that a call of __kmpc_reduce passes, or else nil.
func reductionList(call *ir.InstCall) value.Value {
	const listArgument = 4
	callee := calleeOf(call)
	if callee == nil || !strings.HasPrefix(callee.GlobalName, "__kmpc_reduce") || len(call.Args) <= listArgument {
		return nil
	}
	return objectOf(call.Args[listArgument])
}

// callWithOffers lowers a call, which may be one that combines the threads' variables.
func (f *function) callWithOffers(call *ir.InstCall) parts {
	offers := f.reductions.offers[reductionList(call)]
	move := func(t types.Type, to, from *pdg.Value) {
		f.store(reference{address: to}, t, f.load(reference{address: from}, t))
	}
	for _, o := range offers {
		move(o.variable.ElemType, o.slot, f.scalar(o.variable))
	}
	result := f.call(call)
	for _, o := range offers {
		move(o.variable.ElemType, f.scalar(o.variable), o.slot)
	}
	return result
}

// isClauseCopy reports whether the variable of a debug record has no line of its
// own, like the copies that OpenMP's clauses make.
func isClauseCopy(record *ir.InstCall) bool {
	return record.Args[1].(*metadata.Value).Value.(*metadata.DILocalVariable).Line == 0
}

// accumulators returns those of the variables that simd loops load only to update
// and store only when updated.
func accumulators(f *ir.Func, variables map[value.Value]bool) map[value.Value]bool {
	inSimd := func(inst llvmtext.Entity) bool { return llvmtext.Attachment(inst, "llvm.access.group") != nil }
	unmatched := map[value.Value]int{} // loads, less updates
	for load := range instructions[*ir.InstLoad](f) {
		if variables[load.Src] && inSimd(load) {
			unmatched[load.Src]++
		}
	}
	overwritten := map[value.Value]bool{}
	for store := range instructions[*ir.InstStore](f) {
		if _, loaded := unmatched[store.Dst]; loaded && inSimd(store) {
			unmatched[store.Dst]--
			overwritten[store.Dst] = overwritten[store.Dst] || updateOf(store) == nil
		}
	}
	found := map[value.Value]bool{}
	for variable, loads := range unmatched {
		found[variable] = loads == 0 && !overwritten[variable]
	}
	return found
}

// maxUpdateSteps limits the operations between the load and the store of an update.
const maxUpdateSteps = 8

// updateOf returns the operations that lead to a store from a load of the same place.
func updateOf(store *ir.InstStore) []llvmtext.Entity {
	var path func(v value.Value, depth int) ([]llvmtext.Entity, bool)
	path = func(v value.Value, depth int) ([]llvmtext.Entity, bool) {
		switch v := v.(type) {
		case *ir.InstLoad:
			return nil, v.Src == store.Dst
		case *ir.InstFAdd, *ir.InstFSub, *ir.InstFMul:
			for _, operand := range v.(ir.Instruction).Operands() {
				if depth == maxUpdateSteps {
					break
				}
				if steps, ok := path(*operand, depth+1); ok {
					return append(steps, v.(ir.Instruction)), true
				}
			}
		}
		return nil, false
	}
	steps, _ := path(store.Src, 0)
	return steps
}

// objectOf returns the pointer from which casts and offsets derive another.
func objectOf(pointer value.Value) value.Value {
	for range maxUpdateSteps {
		element, ok := uncast(pointer).(*ir.InstGetElementPtr)
		if !ok {
			break
		}
		pointer = element.Src
	}
	return uncast(pointer)
}

// instructions yields the instructions of one kind in f.
func instructions[T ir.Instruction](f *ir.Func) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, block := range f.Blocks {
			for _, inst := range block.Insts {
				if inst, ok := inst.(T); ok && !yield(inst) {
					return
				}
			}
		}
	}
}
