package llvmtext

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

// A result is an instruction that defines a value.
type result interface {
	ir.Instruction
	value.Value
}

// A binary describes an operator on two values of one type.
type binary struct {
	class       class
	instruction func(x, y value.Value, f Flags) result
	expression  func(x, y constant.Constant, f Flags) constant.Constant
}

var binaries = map[string]binary{
	"add": {integers,
		func(x, y value.Value, f Flags) result {
			return &ir.InstAdd{X: x, Y: y, Typ: x.Type(), OverflowFlags: f.overflow()}
		},
		func(x, y constant.Constant, f Flags) constant.Constant {
			return &constant.ExprAdd{X: x, Y: y, Typ: x.Type(), OverflowFlags: f.overflow()}
		}},
	"sub": {integers,
		func(x, y value.Value, f Flags) result {
			return &ir.InstSub{X: x, Y: y, Typ: x.Type(), OverflowFlags: f.overflow()}
		},
		func(x, y constant.Constant, f Flags) constant.Constant {
			return &constant.ExprSub{X: x, Y: y, Typ: x.Type(), OverflowFlags: f.overflow()}
		}},
	"mul": {integers,
		func(x, y value.Value, f Flags) result {
			return &ir.InstMul{X: x, Y: y, Typ: x.Type(), OverflowFlags: f.overflow()}
		},
		func(x, y constant.Constant, f Flags) constant.Constant {
			return &constant.ExprMul{X: x, Y: y, Typ: x.Type(), OverflowFlags: f.overflow()}
		}},
	"shl": {integers,
		func(x, y value.Value, f Flags) result {
			return &ir.InstShl{X: x, Y: y, Typ: x.Type(), OverflowFlags: f.overflow()}
		},
		func(x, y constant.Constant, f Flags) constant.Constant {
			return &constant.ExprShl{X: x, Y: y, Typ: x.Type(), OverflowFlags: f.overflow()}
		}},
	"udiv": {integers,
		func(x, y value.Value, f Flags) result {
			return &ir.InstUDiv{X: x, Y: y, Typ: x.Type(), Exact: f&Exact != 0}
		},
		func(x, y constant.Constant, f Flags) constant.Constant {
			return &constant.ExprUDiv{X: x, Y: y, Typ: x.Type(), Exact: f&Exact != 0}
		}},
	"sdiv": {integers,
		func(x, y value.Value, f Flags) result {
			return &ir.InstSDiv{X: x, Y: y, Typ: x.Type(), Exact: f&Exact != 0}
		},
		func(x, y constant.Constant, f Flags) constant.Constant {
			return &constant.ExprSDiv{X: x, Y: y, Typ: x.Type(), Exact: f&Exact != 0}
		}},
	"lshr": {integers,
		func(x, y value.Value, f Flags) result {
			return &ir.InstLShr{X: x, Y: y, Typ: x.Type(), Exact: f&Exact != 0}
		},
		func(x, y constant.Constant, f Flags) constant.Constant {
			return &constant.ExprLShr{X: x, Y: y, Typ: x.Type(), Exact: f&Exact != 0}
		}},
	"ashr": {integers,
		func(x, y value.Value, f Flags) result {
			return &ir.InstAShr{X: x, Y: y, Typ: x.Type(), Exact: f&Exact != 0}
		},
		func(x, y constant.Constant, f Flags) constant.Constant {
			return &constant.ExprAShr{X: x, Y: y, Typ: x.Type(), Exact: f&Exact != 0}
		}},
	"urem": {integers,
		func(x, y value.Value, _ Flags) result { return &ir.InstURem{X: x, Y: y, Typ: x.Type()} },
		func(x, y constant.Constant, _ Flags) constant.Constant {
			return &constant.ExprURem{X: x, Y: y, Typ: x.Type()}
		}},
	"srem": {integers,
		func(x, y value.Value, _ Flags) result { return &ir.InstSRem{X: x, Y: y, Typ: x.Type()} },
		func(x, y constant.Constant, _ Flags) constant.Constant {
			return &constant.ExprSRem{X: x, Y: y, Typ: x.Type()}
		}},
	"and": {integers,
		func(x, y value.Value, _ Flags) result { return &ir.InstAnd{X: x, Y: y, Typ: x.Type()} },
		func(x, y constant.Constant, _ Flags) constant.Constant {
			return &constant.ExprAnd{X: x, Y: y, Typ: x.Type()}
		}},
	"or": {integers,
		func(x, y value.Value, _ Flags) result { return &ir.InstOr{X: x, Y: y, Typ: x.Type()} },
		func(x, y constant.Constant, _ Flags) constant.Constant {
			return &constant.ExprOr{X: x, Y: y, Typ: x.Type()}
		}},
	"xor": {integers,
		func(x, y value.Value, _ Flags) result { return &ir.InstXor{X: x, Y: y, Typ: x.Type()} },
		func(x, y constant.Constant, _ Flags) constant.Constant {
			return &constant.ExprXor{X: x, Y: y, Typ: x.Type()}
		}},
	"fadd": {floats,
		func(x, y value.Value, f Flags) result {
			return &ir.InstFAdd{X: x, Y: y, Typ: x.Type(), FastMathFlags: f.fastMath()}
		},
		func(x, y constant.Constant, _ Flags) constant.Constant {
			return &constant.ExprFAdd{X: x, Y: y, Typ: x.Type()}
		}},
	"fsub": {floats,
		func(x, y value.Value, f Flags) result {
			return &ir.InstFSub{X: x, Y: y, Typ: x.Type(), FastMathFlags: f.fastMath()}
		},
		func(x, y constant.Constant, _ Flags) constant.Constant {
			return &constant.ExprFSub{X: x, Y: y, Typ: x.Type()}
		}},
	"fmul": {floats,
		func(x, y value.Value, f Flags) result {
			return &ir.InstFMul{X: x, Y: y, Typ: x.Type(), FastMathFlags: f.fastMath()}
		},
		func(x, y constant.Constant, _ Flags) constant.Constant {
			return &constant.ExprFMul{X: x, Y: y, Typ: x.Type()}
		}},
	"fdiv": {floats,
		func(x, y value.Value, f Flags) result {
			return &ir.InstFDiv{X: x, Y: y, Typ: x.Type(), FastMathFlags: f.fastMath()}
		},
		func(x, y constant.Constant, _ Flags) constant.Constant {
			return &constant.ExprFDiv{X: x, Y: y, Typ: x.Type()}
		}},
	"frem": {floats,
		func(x, y value.Value, f Flags) result {
			return &ir.InstFRem{X: x, Y: y, Typ: x.Type(), FastMathFlags: f.fastMath()}
		},
		func(x, y constant.Constant, _ Flags) constant.Constant {
			return &constant.ExprFRem{X: x, Y: y, Typ: x.Type()}
		}},
}

// A conversion describes a cast.
type conversion struct {
	from, to    class
	widths      widthRule
	instruction func(x value.Value, t types.Type) result
	expression  func(x constant.Constant, t types.Type) constant.Constant
}

// A widthRule says how the width of a cast's result relates to its operand's.
type widthRule uint8

const (
	anyWidth widthRule = iota
	narrower
	wider
	sameTotal // of all lanes, whose number may change
)

var conversions = map[string]conversion{
	"trunc": {integers, integers, narrower,
		func(x value.Value, t types.Type) result { return &ir.InstTrunc{From: x, To: t} },
		func(x constant.Constant, t types.Type) constant.Constant { return &constant.ExprTrunc{From: x, To: t} }},
	"zext": {integers, integers, wider,
		func(x value.Value, t types.Type) result { return &ir.InstZExt{From: x, To: t} },
		func(x constant.Constant, t types.Type) constant.Constant { return &constant.ExprZExt{From: x, To: t} }},
	"sext": {integers, integers, wider,
		func(x value.Value, t types.Type) result { return &ir.InstSExt{From: x, To: t} },
		func(x constant.Constant, t types.Type) constant.Constant { return &constant.ExprSExt{From: x, To: t} }},
	"fptrunc": {floats, floats, narrower,
		func(x value.Value, t types.Type) result { return &ir.InstFPTrunc{From: x, To: t} },
		func(x constant.Constant, t types.Type) constant.Constant {
			return &constant.ExprFPTrunc{From: x, To: t}
		}},
	"fpext": {floats, floats, wider,
		func(x value.Value, t types.Type) result { return &ir.InstFPExt{From: x, To: t} },
		func(x constant.Constant, t types.Type) constant.Constant { return &constant.ExprFPExt{From: x, To: t} }},
	"fptoui": {floats, integers, anyWidth,
		func(x value.Value, t types.Type) result { return &ir.InstFPToUI{From: x, To: t} },
		func(x constant.Constant, t types.Type) constant.Constant { return &constant.ExprFPToUI{From: x, To: t} }},
	"fptosi": {floats, integers, anyWidth,
		func(x value.Value, t types.Type) result { return &ir.InstFPToSI{From: x, To: t} },
		func(x constant.Constant, t types.Type) constant.Constant { return &constant.ExprFPToSI{From: x, To: t} }},
	"uitofp": {integers, floats, anyWidth,
		func(x value.Value, t types.Type) result { return &ir.InstUIToFP{From: x, To: t} },
		func(x constant.Constant, t types.Type) constant.Constant { return &constant.ExprUIToFP{From: x, To: t} }},
	"sitofp": {integers, floats, anyWidth,
		func(x value.Value, t types.Type) result { return &ir.InstSIToFP{From: x, To: t} },
		func(x constant.Constant, t types.Type) constant.Constant { return &constant.ExprSIToFP{From: x, To: t} }},
	"ptrtoint": {pointers, integers, anyWidth,
		func(x value.Value, t types.Type) result { return &ir.InstPtrToInt{From: x, To: t} },
		func(x constant.Constant, t types.Type) constant.Constant {
			return &constant.ExprPtrToInt{From: x, To: t}
		}},
	"ptrtoaddr": {pointers, integers, anyWidth,
		func(x value.Value, t types.Type) result { return &ir.InstPtrToInt{From: x, To: t} },
		func(x constant.Constant, t types.Type) constant.Constant {
			return &constant.ExprPtrToInt{From: x, To: t}
		}},
	"inttoptr": {integers, pointers, anyWidth,
		func(x value.Value, t types.Type) result { return &ir.InstIntToPtr{From: x, To: t} },
		func(x constant.Constant, t types.Type) constant.Constant {
			return &constant.ExprIntToPtr{From: x, To: t}
		}},
	"addrspacecast": {pointers, pointers, anyWidth,
		func(x value.Value, t types.Type) result { return &ir.InstAddrSpaceCast{From: x, To: t} },
		func(x constant.Constant, t types.Type) constant.Constant {
			return &constant.ExprAddrSpaceCast{From: x, To: t}
		}},
	"bitcast": {scalars, scalars, sameTotal,
		func(x value.Value, t types.Type) result { return &ir.InstBitCast{From: x, To: t} },
		func(x constant.Constant, t types.Type) constant.Constant {
			return &constant.ExprBitCast{From: x, To: t}
		}},
}
