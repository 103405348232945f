package frontend

import (
	"math"
	"math/big"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// constant lowers c where it is used.
func (f *function) constant(c constant.Constant) parts {
	if b, at := f.commonAt(c); b != nil {
		member, name := f.memberPlace(b, at)
		f.out.Address(member.symbol).Name = name
		return parts{f.address(member)}
	}
	switch c := c.(type) {
	case *constant.Int:
		f.shape(c.Typ)
		return f.literal(int(c.Typ.BitSize), c.X).limbs
	case *constant.Float:
		t := f.floatType(c.Typ)
		return parts{f.out.Const(t, floatBits(t, llvmtext.FloatBits(c)))}
	case *constant.Null, *constant.ZeroInitializer:
		return f.zero(c.Type())
	case *constant.Undef, *constant.Poison:
		return f.undefined(c.Type())
	case *constant.Struct:
		return f.concat(c.Fields)
	case *constant.Array:
		return f.concat(c.Elems)
	case *constant.Vector:
		return f.fromLanes(c.Typ, f.concat(c.Elems))
	case *constant.CharArray:
		var all parts
		for _, b := range c.X {
			all = append(all, f.out.Int(pdg.I32, int64(b)))
		}
		return all
	case *ir.Func, *ir.Global, *ir.Alias:
		return parts{f.address(f.locate(f.unit, c))}
	case *ir.IFunc:
		f.refuse("an ifunc")
	case *constant.BlockAddress:
		return parts{f.b.Int(f.labelNumber(c))}
	case *constant.Index:
		return f.constant(c.Constant)
	case *constant.DSOLocalEquivalent:
		return f.constant(c.Func)
	case *constant.NoCFI:
		return f.constant(c.Func)
	}
	if inst := instructionFor(c); inst != nil {
		return f.compute(inst)
	}
	panic(f.failure("constant %T is not supported", c))
}

// floatBits narrows the bits of a double. Unlike a conversion, it leaves a
// signalling NaN signalling.
func floatBits(t pdg.Type, double uint64) uint64 {
	switch x := math.Float64frombits(double); {
	case t == pdg.F64:
		return double
	case math.IsNaN(x):
		return double>>63<<31 | double>>29&0x7fffffff
	default:
		return isa.F32.FromFloat(x)
	}
}

func (f *function) concat(members []constant.Constant) parts {
	var all parts
	for _, c := range members {
		all = append(all, f.constant(c)...)
	}
	return all
}

func (f *function) zero(t types.Type) parts {
	var all parts
	for _, t := range f.shape(t) {
		all = append(all, f.out.Const(t.Scalar(), 0))
	}
	return all
}

// undefined returns any t. A narrow integer must still have zeros above its
// width, and LLVM's undefined aggregates may be copied and frozen.
func (f *function) undefined(t types.Type) parts {
	all := f.zero(t)
	if width := widthOf(t); width == 32 || width == 64 {
		for i, v := range all {
			all[i] = f.out.Undef(v.Type)
		}
	}
	return all
}

// limbOf returns 64 bits of the two's complement of x.
func limbOf(x *big.Int, i int) uint64 {
	if x.IsInt64() {
		return uint64(x.Int64() >> (64 * i))
	}
	shifted := new(big.Int).Rsh(x, uint(64*i))
	return shifted.And(shifted, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
}

func (f *function) address(p place) *pdg.Value {
	if p.symbol == nil {
		return f.b.Int(p.offset)
	}
	base := f.out.Address(p.symbol)
	if d := f.sources[p.symbol]; d != nil && base.Name == "" {
		if g, ok := d.global.(*ir.Global); ok {
			base.Name = llvmtext.SourceName(g)
		}
	}
	if p.stride != 0 {
		base = f.op(pdg.Offset, base, f.op(pdg.Mul, f.b.Emit(pdg.Processor, pdg.I64), f.b.Int(p.stride)))
	}
	return f.offset(base, p.offset)
}

// labelNumber returns what stands for the address of a block: its place in its
// function, from 1.
func (f *function) labelNumber(c *constant.BlockAddress) int64 {
	if owner, ok := c.Func.(*ir.Func); ok {
		check(f.unit.Load(owner))
		if f.unit.labels[owner] == nil {
			numbers := make(map[string]int64, len(owner.Blocks))
			for i, block := range owner.Blocks {
				numbers[block.Ident()] = int64(i + 1)
			}
			f.unit.labels[owner] = numbers
		}
		if n := f.unit.labels[owner][c.Block.Ident()]; n != 0 {
			return n
		}
	}
	panic(f.failure("blockaddress names no block of its function"))
}

// instructionFor returns the instruction that computes a constant expression, or nil.
func instructionFor(c constant.Constant) ir.Instruction {
	switch c := c.(type) {
	case *constant.ExprGetElementPtr:
		indices := make([]value.Value, len(c.Indices))
		for i, index := range c.Indices {
			indices[i] = index
		}
		return &ir.InstGetElementPtr{ElemType: c.ElemType, Src: c.Src, Indices: indices, Typ: c.Type()}
	case *constant.ExprICmp:
		return &ir.InstICmp{Pred: c.Pred, X: c.X, Y: c.Y, Typ: c.Type()}
	case *constant.ExprFCmp:
		return &ir.InstFCmp{Pred: c.Pred, X: c.X, Y: c.Y, Typ: c.Type()}
	case *constant.ExprSelect:
		return &ir.InstSelect{Cond: c.Cond, ValueTrue: c.X, ValueFalse: c.Y, Typ: c.Type()}
	case *constant.ExprFNeg:
		return &ir.InstFNeg{X: c.X}
	case *constant.ExprExtractElement:
		return &ir.InstExtractElement{X: c.X, Index: c.Index}
	case *constant.ExprInsertElement:
		return &ir.InstInsertElement{X: c.X, Elem: c.Elem, Index: c.Index}
	case *constant.ExprShuffleVector:
		return &ir.InstShuffleVector{X: c.X, Y: c.Y, Mask: c.Mask}
	case *constant.ExprExtractValue:
		return &ir.InstExtractValue{X: c.X, Indices: c.Indices}
	case *constant.ExprInsertValue:
		return &ir.InstInsertValue{X: c.X, Elem: c.Elem, Indices: c.Indices}
	case *constant.ExprAdd:
		return &ir.InstAdd{X: c.X, Y: c.Y}
	case *constant.ExprSub:
		return &ir.InstSub{X: c.X, Y: c.Y}
	case *constant.ExprMul:
		return &ir.InstMul{X: c.X, Y: c.Y}
	case *constant.ExprUDiv:
		return &ir.InstUDiv{X: c.X, Y: c.Y}
	case *constant.ExprSDiv:
		return &ir.InstSDiv{X: c.X, Y: c.Y}
	case *constant.ExprURem:
		return &ir.InstURem{X: c.X, Y: c.Y}
	case *constant.ExprSRem:
		return &ir.InstSRem{X: c.X, Y: c.Y}
	case *constant.ExprShl:
		return &ir.InstShl{X: c.X, Y: c.Y}
	case *constant.ExprLShr:
		return &ir.InstLShr{X: c.X, Y: c.Y}
	case *constant.ExprAShr:
		return &ir.InstAShr{X: c.X, Y: c.Y}
	case *constant.ExprAnd:
		return &ir.InstAnd{X: c.X, Y: c.Y}
	case *constant.ExprOr:
		return &ir.InstOr{X: c.X, Y: c.Y}
	case *constant.ExprXor:
		return &ir.InstXor{X: c.X, Y: c.Y}
	case *constant.ExprFAdd:
		return &ir.InstFAdd{X: c.X, Y: c.Y}
	case *constant.ExprFSub:
		return &ir.InstFSub{X: c.X, Y: c.Y}
	case *constant.ExprFMul:
		return &ir.InstFMul{X: c.X, Y: c.Y}
	case *constant.ExprFDiv:
		return &ir.InstFDiv{X: c.X, Y: c.Y}
	case *constant.ExprFRem:
		return &ir.InstFRem{X: c.X, Y: c.Y}
	case *constant.ExprTrunc:
		return &ir.InstTrunc{From: c.From, To: c.To}
	case *constant.ExprZExt:
		return &ir.InstZExt{From: c.From, To: c.To}
	case *constant.ExprSExt:
		return &ir.InstSExt{From: c.From, To: c.To}
	case *constant.ExprFPTrunc:
		return &ir.InstFPTrunc{From: c.From, To: c.To}
	case *constant.ExprFPExt:
		return &ir.InstFPExt{From: c.From, To: c.To}
	case *constant.ExprFPToUI:
		return &ir.InstFPToUI{From: c.From, To: c.To}
	case *constant.ExprFPToSI:
		return &ir.InstFPToSI{From: c.From, To: c.To}
	case *constant.ExprUIToFP:
		return &ir.InstUIToFP{From: c.From, To: c.To}
	case *constant.ExprSIToFP:
		return &ir.InstSIToFP{From: c.From, To: c.To}
	case *constant.ExprPtrToInt:
		return &ir.InstPtrToInt{From: c.From, To: c.To}
	case *constant.ExprIntToPtr:
		return &ir.InstIntToPtr{From: c.From, To: c.To}
	case *constant.ExprBitCast:
		return &ir.InstBitCast{From: c.From, To: c.To}
	case *constant.ExprAddrSpaceCast:
		return &ir.InstAddrSpaceCast{From: c.From, To: c.To}
	}
	return nil
}
