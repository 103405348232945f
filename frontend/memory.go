package frontend

import (
	"math/bits"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// A reference is an address, and what is known of the access through it.
type reference struct {
	address *pdg.Value
	tag     *metadata.Tuple // type-based alias data, or nil
	array   *metadata.Tuple // the alias scope that Polly gave it, or nil
	flags   pdg.Flags
}

func (f *function) reference(inst llvmtext.Entity, pointer value.Value, volatile bool) reference {
	if t, ok := elementOf(pointer.Type()).(*types.PointerType); ok && t.AddrSpace != 0 {
		f.refuse("an access to another address space")
	}
	r := reference{address: f.scalar(pointer), tag: llvmtext.Attachment(inst, "tbaa"), array: f.pollyArray(inst)}
	if volatile {
		r.flags = pdg.Volatile
	}
	return r
}

func (f *function) advance(r reference, bytes int64) reference {
	r.address = f.offset(r.address, bytes)
	return r
}

// integerCell returns the type in memory of an integer of 1, 2, 4 or 8 bytes.
func integerCell(size int64) isa.Type { return isa.I8 + isa.Type(bits.TrailingZeros64(uint64(size))) }

// isAddressable reports whether one load can fetch exactly a t.
func isAddressable(t types.Type) bool {
	width := widthOf(t)
	return width == 8 || width == 16 || width == 32 || width == 64
}

// cellOf returns the type in memory of an addressable scalar.
func (f *function) cellOf(t types.Type) isa.Type {
	if float, ok := t.(*types.FloatType); ok {
		return f.floatType(float).Elem()
	}
	return integerCell(storedSize(t))
}

// largestCell returns the size of the widest integer that fits in some bytes.
func largestCell(bytes int64) int64 { return min(8, int64(1)<<(bits.Len64(uint64(bytes))-1)) }

func (f *function) loadCell(r reference, cell isa.Type) *pdg.Value {
	v := f.b.Load(f.accessOf(r, cell), r.address)
	v.Flags = r.flags
	if f.unit.fortran && (r.address.Op == pdg.Param || r.address.Op == pdg.Address) {
		v.Name = r.address.Name // in the source, the value has the variable's name
	}
	return v
}

func (f *function) storeCell(r reference, cell isa.Type, x *pdg.Value) {
	f.b.Store(f.accessOf(r, cell), r.address, x).Flags = r.flags
}

func (f *function) load(r reference, t types.Type) parts {
	if f.shape(t) == nil {
		return nil
	}
	switch t := t.(type) {
	case *types.ArrayType, *types.StructType:
		var all parts
		for i := range members(t) {
			member, at := f.member(t, i)
			all = append(all, f.load(f.advance(r, at), member)...)
		}
		return all
	case *types.VectorType:
		if !isAddressable(t.ElemType) {
			whole := asInteger(t)
			return f.bitcast(f.load(r, whole), whole, t)
		}
		return f.loadVector(t, f.contiguous(r, t), nil, nil)
	case *types.FloatType:
		return parts{f.loadCell(r, f.cellOf(t))}
	}
	size := storedSize(t)
	x := integer{bits: 8 * int(size)}
	for at := int64(0); at < size; {
		cell := largestCell(size - at)
		piece := f.convert(pdg.ConvertU, limbType(x.bits), f.loadCell(f.advance(r, at), integerCell(cell)))
		if at%8 == 0 {
			x.limbs = append(x.limbs, piece)
		} else {
			x = x.withTop(f.op(pdg.Or, x.top(), f.op(pdg.Shl, piece, f.like(piece, at%8*8))))
		}
		at += cell
	}
	return f.resize(x, widthOf(t), false).limbs
}

func asInteger(t *types.VectorType) *types.IntType { return types.NewInt(t.Len * uint64(widthOf(t))) }

func (f *function) store(r reference, t types.Type, x parts) {
	switch t := t.(type) {
	case *types.ArrayType, *types.StructType:
		for i := 0; len(x) > 0; i++ {
			member, at := f.member(t, i)
			count := len(f.shape(member))
			f.store(f.advance(r, at), member, x[:count])
			x = x[count:]
		}
	case *types.VectorType:
		if isAddressable(t.ElemType) {
			f.storeVector(t, f.contiguous(r, t), nil, x)
		} else {
			f.store(r, asInteger(t), f.bitcast(x, t, asInteger(t)))
		}
	case *types.FloatType:
		f.storeCell(r, f.cellOf(t), x[0])
	default:
		size := storedSize(t)
		x = f.resize(integer{widthOf(t), x}, 8*int(size), false).limbs
		for at := int64(0); at < size; {
			cell := integerCell(largestCell(size - at))
			piece := f.op(pdg.ShrU, x[at/8], f.like(x[at/8], at%8*8))
			f.storeCell(f.advance(r, at), cell, f.convert(pdg.Convert, pdg.Holding(cell), piece))
			at += int64(cell.Size())
		}
	}
}

func (f *function) storeInstruction(inst *ir.InstStore) {
	if inst.Atomic {
		f.atomicStore(inst)
		return
	}
	r, x := f.reference(inst, inst.Dst, inst.Volatile), f.value(inst.Src)
	if o := f.reductions.listed[inst]; o != nil {
		x = parts{o.slot}
	}
	if len(x) == 1 && x[0].Op == pdg.Param && r.address.Op == pdg.Slot {
		f.homes[r.address] = x[0]
	}
	if source := copiedIn(inst); source != nil {
		outer := f.b.Pred
		defer func() { f.b.Pred = outer }()
		f.b.Pred = f.out.If(outer, f.op(pdg.Ne, r.address, f.scalar(source)))
	}
	f.store(r, inst.Src.Type(), x)
}

// maxSlot limits the size of a variable on the stack.
const maxSlot = 1 << 40

func (f *function) alloca(inst *ir.InstAlloca) *pdg.Value {
	element, count := f.layout(inst.ElemType), f.b.Int(1)
	if inst.NElems != nil {
		count = f.resize(f.integer(inst.NElems), 64, false).top()
	}
	align := element.Align
	if inst.Align != 0 {
		align = int64(inst.Align)
	}
	size := f.op(pdg.Mul, count, f.b.Int(element.Size))
	var address *pdg.Value
	if f.static && count.Op == pdg.Const {
		if element.Size > 0 && count.Bits > uint64(maxSlot/element.Size) {
			f.fail("local variable is larger than the limit of %d bytes", maxSlot)
		}
		address = f.newSlot(int64(size.Bits), align)
	} else {
		address = f.b.Emit(pdg.StackAlloc, pdg.I64, size)
		address.Bits = uint64(align)
	}
	if f.PoisonStack && !f.unit.runtime {
		f.fill(reference{address: address}, f.out.Int(pdg.I32, 0xff), size, inst.ElemType)
	}
	return address
}

// elementAddress lowers getelementptr to one Offset for the sum of the variable
// indices, and one more for the constant ones.
func (f *function) elementAddress(inst *ir.InstGetElementPtr) parts {
	var flags pdg.Flags
	if llvmtext.FlagsOf(inst)&llvmtext.InBounds != 0 {
		flags = pdg.NoSignedWrap
	}
	return f.each(inst.Type(), func(x ...parts) parts {
		variable, fixed := f.b.Int(0), int64(0)
		t := types.Type(&types.ArrayType{ElemType: inst.ElemType})
		for i, operand := range inst.Indices {
			switch outer := t.(type) {
			case *types.StructType:
				field, _ := intOf(operand)
				var at int64
				t, at = f.member(outer, int(field))
				fixed += at
				continue
			case *types.ArrayType:
				t = outer.ElemType
			default:
				t = elementOf(t)
			}
			switch index := f.resize(integer{widthOf(operand.Type()), x[i+1]}, 64, true).top(); {
			case index.IsInt(0):
			case index.Op == pdg.Const:
				fixed += int64(index.Bits) * f.layout(t).Size
			default:
				variable = f.opWith(flags, pdg.Add, variable, f.opWith(flags, pdg.Mul, index, f.b.Int(f.layout(t).Size)))
			}
		}
		op := pdg.Offset
		if x[0][0].Op == pdg.Const {
			op = pdg.Add // a constant points into no object
		}
		return parts{f.op(op, f.op(op, x[0][0], variable), f.b.Int(fixed))}
	}, append([]value.Value{inst.Src}, inst.Indices...)...)
}
