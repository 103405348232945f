package frontend

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/internal/whole"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// This file passes unnamed arguments. They lie in a block laid out as x86-64's
// register save area followed by its overflow area, so the code that clang emits
// for va_arg reads them as it is.
//
//	0: 6 integer slots of 8 bytes    48: 8 floating slots of 16    176: the rest
//
// The overflow area alone would not do. Clang splits an argument that it expects
// in registers into words, which hides the alignment that it has in memory.

// A registerClass is one kind of slot in the save area.
type registerClass struct {
	index     int   // of its offset in a va_list
	slot, end int64 // the size of one slot, and the offset past the last
}

const integersEnd, saveAreaSize = 48, 176

var (
	integerClass  = &registerClass{index: 0, slot: 8, end: integersEnd}
	floatingClass = &registerClass{index: 1, slot: 16, end: saveAreaSize}
)

// classify returns the registers that a t takes, and the bytes of their slots.
// The class is nil if it always goes to memory.
func (f *function) classify(t types.Type) (class *registerClass, size int64) {
	switch t.(type) {
	case *types.IntType, *types.PointerType:
		class = integerClass
	case *types.FloatType, *types.VectorType:
		class = floatingClass
	}
	if size = f.layout(t).Size; class == nil || size > 16 {
		return nil, 0
	}
	return class, whole.RoundUp(size, class.slot)
}

// unnamedAlign returns the alignment of a t in the overflow area. That of an
// i128 is C's, which the data layout of older IR understates.
func (f *function) unnamedAlign(t types.Type) int64 {
	if types.IsInt(t) && widthOf(t) == 128 {
		return 16
	}
	return f.layout(t).Align
}

// saveOffsets holds the offset of the first free slot of each class.
type saveOffsets [2]int64

func noRegistersTaken() saveOffsets { return saveOffsets{0, integersEnd} }

// takeRegisters gives an argument its slots, if it can have all that it needs.
func (f *function) takeRegisters(free *saveOffsets, t types.Type, attrs []ir.ParamAttribute) (at int64, ok bool) {
	class, size := f.classify(t)
	if copied, _ := f.byval(attrs); copied != nil || class == nil || free[class.index]+size > class.end {
		return 0, false
	}
	at = free[class.index]
	free[class.index] += size
	return at, true
}

// packUnnamed returns the address of a block that holds the unnamed arguments.
// All the calls of a function share one, which ends with the last slot in use.
func (f *function) packUnnamed(named, unnamed []value.Value) *pdg.Value {
	if len(unnamed) == 0 {
		return f.b.Int(0)
	}
	if f.outgoing == nil {
		f.outgoing = f.newSlot(8, 16)
	}
	frame, free, overflow := f.outgoing.Frame, noRegistersTaken(), int64(saveAreaSize)
	for _, arg := range named {
		f.takeRegisters(&free, arg.Type(), attrsOf(arg))
	}
	for _, arg := range unnamed {
		t, align := f.byval(attrsOf(arg))
		copied := t != nil
		if !copied {
			t, align = arg.Type(), f.unnamedAlign(arg.Type())
		}
		size := f.layout(t).Size
		at, inRegisters := f.takeRegisters(&free, t, attrsOf(arg))
		if !inRegisters {
			at = whole.RoundUp(overflow, max(align, 8))
			overflow = at + size
		}
		switch to := f.advance(reference{address: f.outgoing}, at); {
		case copied:
			f.copy("memcpy", to, reference{address: f.scalar(arg)}, f.b.Int(size), t)
		case types.IsInt(t) && widthOf(t) < 32:
			f.storeCell(to, isa.I32, f.argument(arg)[0])
		default:
			f.store(to, t, f.value(arg))
		}
		frame.Size, frame.Align = max(frame.Size, whole.RoundUp(at+size, 8)), max(frame.Align, align)
	}
	return f.outgoing
}

// listType is x86-64's va_list: the offsets of the next integer and floating
// slots, the rest of the overflow area, and the save area.
var listType = types.NewStruct(types.I32, types.I32, llvmtext.Ptr, llvmtext.Ptr)

const listOverflowArea, listSaveArea = 8, 16

// startList makes a va_list that starts past the slots of the named arguments.
func (f *function) startList(call *ir.InstCall) parts {
	if f.unnamed == nil {
		f.fail("va_start in a function that is not variadic")
	}
	free := noRegistersTaken()
	for _, param := range f.source.Params {
		f.takeRegisters(&free, param.Typ, param.Attrs)
	}
	list := parts{f.out.Int(pdg.I32, free[0]), f.out.Int(pdg.I32, free[1]), f.offset(f.unnamed, saveAreaSize), f.unnamed}
	f.store(reference{address: f.scalar(call.Args[0])}, listType, list)
	return nil
}

func (f *function) nextUnnamed(inst *ir.InstVAArg) parts {
	list := reference{address: f.scalar(inst.ArgList)}
	overflow := f.loadCell(f.advance(list, listOverflowArea), isa.I64)
	next := overflow
	if align := f.unnamedAlign(inst.ArgType); align > 8 {
		next = f.op(pdg.And, f.offset(next, align-1), f.b.Int(-align))
	}
	rest := f.offset(next, whole.RoundUp(f.layout(inst.ArgType).Size, 8))
	if class, size := f.classify(inst.ArgType); class != nil {
		field := f.advance(list, 4*int64(class.index))
		at := f.convert(pdg.Convert, pdg.I64, f.loadCell(field, isa.I32))
		fits := f.op(pdg.Le, at, f.b.Int(class.end-size))
		slot := f.op(pdg.Offset, f.loadCell(f.advance(list, listSaveArea), isa.I64), at)
		next, rest = f.choose(fits, slot, next), f.choose(fits, overflow, rest)
		f.storeCell(field, isa.I32, f.convert(pdg.Convert, pdg.I32, f.choose(fits, f.offset(at, size), at)))
	}
	f.storeCell(f.advance(list, listOverflowArea), isa.I64, rest)
	return f.load(reference{address: next}, inst.ArgType)
}

func (f *function) copyList(c *ir.InstCall) parts {
	f.store(reference{address: f.scalar(c.Args[0])}, listType, f.load(reference{address: f.scalar(c.Args[1])}, listType))
	return nil
}
