package frontend

import (
	"iter"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/llvmtext"
)

// This file finds the sums and products that a reduction clause of OpenMP lets
// the compiler regroup. Clang leaves no flag on them, so they are known by the
// private variable that they update:
//
//   - in a parallel or shared loop, its address goes on the list for __kmpc_reduce;
//   - in a simd loop, it is a clause's copy, and the loop only accumulates in it.

// reductionSteps returns the instructions that add to or multiply such a variable.
func reductionSteps(f *ir.Func) map[llvmtext.Entity]bool {
	lists, copies := map[value.Value]bool{}, map[value.Value]bool{}
	for call := range instructions[*ir.InstCall](f) {
		switch callee := calleeOf(call); {
		case callee == nil:
		case strings.HasPrefix(callee.GlobalName, "__kmpc_reduce") && len(call.Args) > reductionList:
			lists[objectOf(call.Args[reductionList])] = true
		case callee.GlobalName == "llvm.dbg.declare":
			if variable, _, ok := llvmtext.Variable(call); ok && !hasLine(call.Args[1]) {
				copies[variable] = true
			}
		}
	}
	if len(lists) == 0 && len(copies) == 0 {
		return nil
	}
	private := accumulators(f, copies)
	for store := range instructions[*ir.InstStore](f) {
		if lists[objectOf(store.Dst)] {
			private[objectOf(store.Src)] = true
		}
	}
	steps := map[llvmtext.Entity]bool{}
	for store := range instructions[*ir.InstStore](f) {
		if private[objectOf(store.Dst)] {
			for _, step := range updateOf(store) {
				steps[step] = true
			}
		}
	}
	return steps
}

// reductionList is the place of the list among the arguments of __kmpc_reduce.
const reductionList = 4

// hasLine reports whether the variable of a debug record has a line of its own,
// as the copies that OpenMP's clauses make do not.
func hasLine(variable value.Value) bool {
	return variable.(*metadata.Value).Value.(*metadata.DILocalVariable).Line != 0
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
