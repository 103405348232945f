package frontend

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/nest"
	"github.com/weft/weft/pdg"
)

// This file supplies what Fortran guarantees and flang's IR leaves unsaid.
// Before optimization a program's own variables are in memory, so a phi at the head
// of a loop is one of flang's counters.

// adaptFortranLoop notes that a counted loop ends, and moves a loop of a WHERE or
// FORALL, which has its procedure's position, to that of its assignment.
func (f *function) adaptFortranLoop(loop *pdg.Loop, graph *nest.Loop) {
	if entry := graph.Entries()[0]; len(graph.Latches) == 1 && entry.Kind == nest.Code {
		loop.Hints.MustProgress = countsDown(f.source.Blocks[entry.Block])
	}
	if loop.Item.Pos.Line != f.out.Pos.Line {
		return
	}
	for v := range loop.Values() {
		if v.Op == pdg.Store && v.Pos.Line != f.out.Pos.Line {
			loop.Item.Pos = v.Pos
		}
	}
}

// countsDown reports whether the head of a loop tests the number of trips that remain.
func countsDown(head *ir.Block) bool {
	branch, ok := head.Term.(*ir.TermCondBr)
	if !ok {
		return false
	}
	test, ok := branch.Cond.(*ir.InstICmp)
	if !ok || test.Pred != enum.IPredSGT {
		return false
	}
	trips, ok := test.X.(*ir.InstPhi)
	return ok && slices.ContainsFunc(trips.Incs, func(in *ir.Incoming) bool {
		next, ok := in.X.(*ir.InstSub)
		return ok && next.X == trips
	})
}

// truncate lowers a trunc. Flang counts the index of a FORALL, a DO CONCURRENT or an
// implied DO in 64 bits, although its values all fit the variable's 32.
func (f *function) truncate(inst *ir.InstTrunc) parts {
	if _, counter := inst.From.(*ir.InstPhi); counter && f.unit.fortran && widthOf(inst.From.Type()) == 64 && widthOf(inst.To) == 32 {
		if x := f.scalar(inst.From); x.Op == pdg.Carried {
			return parts{f.emit(pdg.NoSignedWrap, pdg.Convert, pdg.I32, x)}
		}
	}
	return f.cast(inst.From, inst.To, false)
}

// copiedIn returns the address from which a store copies to a THREADPRIVATE variable, or
// nil. In a COPYIN thread 0 copies its variable onto itself, which would race with the others.
func copiedIn(store *ir.InstStore) value.Value {
	call, isCall := store.Dst.(*ir.InstCall)
	load, isLoad := store.Src.(*ir.InstLoad)
	if isCall && isLoad && calleeOf(call) != nil && calleeOf(call).GlobalName == threadPrivate {
		return load.Src
	}
	return nil
}

const threadPrivate = "__kmpc_threadprivate_cached"

// regrouped has the routines that stand for intrinsics whose sums may be regrouped.
// They take only the array.
var regrouped = map[string]string{
	"_FortranANorm2_4": "__weft_regrouped_norm2_4",
	"_FortranANorm2_8": "__weft_regrouped_norm2_8",
}

func (f *function) regroupedIntrinsic(call *ir.InstCall, callee *ir.Func) (parts, bool) {
	name, known := regrouped[callee.GlobalName]
	if !known || len(call.Args) == 0 || f.flags(call)&pdg.Reassociate == 0 {
		return nil, false
	}
	return f.callLibrary(name, f.shape(call.Type()), f.scalar(call.Args[0])), true
}
