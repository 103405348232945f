package llvmtext

import (
	"fmt"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/value"
)

// metadataField returns the attachments of an instruction for writing, which
// llir offers no method for.
func metadataField(inst value.User) *ir.Metadata {
	switch inst := inst.(type) {
	case *ir.InstLoad:
		return &inst.Metadata
	case *ir.InstStore:
		return &inst.Metadata
	case *ir.InstAlloca:
		return &inst.Metadata
	case *ir.InstCall:
		return &inst.Metadata
	case *ir.InstGetElementPtr:
		return &inst.Metadata
	case *ir.InstAdd:
		return &inst.Metadata
	case *ir.InstSub:
		return &inst.Metadata
	case *ir.InstMul:
		return &inst.Metadata
	case *ir.InstShl:
		return &inst.Metadata
	case *ir.InstUDiv:
		return &inst.Metadata
	case *ir.InstSDiv:
		return &inst.Metadata
	case *ir.InstLShr:
		return &inst.Metadata
	case *ir.InstAShr:
		return &inst.Metadata
	case *ir.InstURem:
		return &inst.Metadata
	case *ir.InstSRem:
		return &inst.Metadata
	case *ir.InstAnd:
		return &inst.Metadata
	case *ir.InstOr:
		return &inst.Metadata
	case *ir.InstXor:
		return &inst.Metadata
	case *ir.InstFNeg:
		return &inst.Metadata
	case *ir.InstFAdd:
		return &inst.Metadata
	case *ir.InstFSub:
		return &inst.Metadata
	case *ir.InstFMul:
		return &inst.Metadata
	case *ir.InstFDiv:
		return &inst.Metadata
	case *ir.InstFRem:
		return &inst.Metadata
	case *ir.InstICmp:
		return &inst.Metadata
	case *ir.InstFCmp:
		return &inst.Metadata
	case *ir.InstPhi:
		return &inst.Metadata
	case *ir.InstSelect:
		return &inst.Metadata
	case *ir.InstFreeze:
		return &inst.Metadata
	case *ir.InstTrunc:
		return &inst.Metadata
	case *ir.InstZExt:
		return &inst.Metadata
	case *ir.InstSExt:
		return &inst.Metadata
	case *ir.InstFPTrunc:
		return &inst.Metadata
	case *ir.InstFPExt:
		return &inst.Metadata
	case *ir.InstFPToUI:
		return &inst.Metadata
	case *ir.InstFPToSI:
		return &inst.Metadata
	case *ir.InstUIToFP:
		return &inst.Metadata
	case *ir.InstSIToFP:
		return &inst.Metadata
	case *ir.InstPtrToInt:
		return &inst.Metadata
	case *ir.InstIntToPtr:
		return &inst.Metadata
	case *ir.InstAddrSpaceCast:
		return &inst.Metadata
	case *ir.InstBitCast:
		return &inst.Metadata
	case *ir.InstExtractValue:
		return &inst.Metadata
	case *ir.InstInsertValue:
		return &inst.Metadata
	case *ir.InstExtractElement:
		return &inst.Metadata
	case *ir.InstInsertElement:
		return &inst.Metadata
	case *ir.InstShuffleVector:
		return &inst.Metadata
	case *ir.InstFence:
		return &inst.Metadata
	case *ir.InstCmpXchg:
		return &inst.Metadata
	case *ir.InstAtomicRMW:
		return &inst.Metadata
	case *ir.InstVAArg:
		return &inst.Metadata
	case *ir.InstLandingPad:
		return &inst.Metadata
	case *ir.TermRet:
		return &inst.Metadata
	case *ir.TermBr:
		return &inst.Metadata
	case *ir.TermCondBr:
		return &inst.Metadata
	case *ir.TermSwitch:
		return &inst.Metadata
	case *ir.TermIndirectBr:
		return &inst.Metadata
	case *ir.TermInvoke:
		return &inst.Metadata
	case *ir.TermCallBr:
		return &inst.Metadata
	case *ir.TermResume:
		return &inst.Metadata
	case *ir.TermUnreachable:
		return &inst.Metadata
	}
	panic(fmt.Sprintf("llvmtext: no metadata in %T", inst))
}
