package frontend

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/layout"
	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// This file passes unnamed arguments. They lie in a block laid out as x86-64's
// overflow area, so the code that clang emits for va_arg reads them as it is.

// packUnnamed returns the address of a block that holds args. All the calls of
// a function share one.
func (f *function) packUnnamed(args []value.Value) *pdg.Value {
	if len(args) == 0 {
		return f.b.Int(0)
	}
	if f.outgoing == nil {
		f.outgoing = f.newSlot(8, 16)
	}
	frame, at := f.outgoing.Frame, int64(0)
	for _, arg := range args {
		t, align := f.byval(attrsOf(arg))
		copied := t != nil
		if !copied {
			t, align = arg.Type(), f.layout(arg.Type()).Align
		}
		at = layout.RoundUp(at, max(align, 8))
		size, to := f.layout(t).Size, f.advance(reference{address: f.outgoing}, at)
		switch {
		case copied:
			f.copy("memcpy", to, reference{address: f.scalar(arg)}, f.b.Int(size), t)
		case types.IsInt(t) && widthOf(t) < 32:
			f.storeCell(to, isa.I32, f.argument(arg)[0])
		default:
			f.store(to, t, f.value(arg))
		}
		at += size
		frame.Size, frame.Align = max(frame.Size, layout.RoundUp(at, 8)), max(frame.Align, align)
	}
	return f.outgoing
}

// listType is x86-64's va_list: the bytes used of the integer and of the floating
// registers, the overflow area, and the saved registers.
var listType = types.NewStruct(types.I32, types.I32, llvmtext.Ptr, llvmtext.Ptr)

const listOverflowArea = 8

// startList makes a va_list that has no register left, so that all of va_arg
// reads the overflow area.
func (f *function) startList(call *ir.InstCall) parts {
	if f.unnamed == nil {
		f.fail("va_start in a function that is not variadic")
	}
	const integersUsedUp, floatsUsedUp = 48, 176
	list := parts{f.out.Int(pdg.I32, integersUsedUp), f.out.Int(pdg.I32, floatsUsedUp), f.unnamed, f.b.Int(0)}
	f.store(reference{address: f.scalar(call.Args[0])}, listType, list)
	return nil
}

func (f *function) nextUnnamed(inst *ir.InstVAArg) parts {
	field := f.advance(reference{address: f.scalar(inst.ArgList)}, listOverflowArea)
	next, l := f.loadCell(field, isa.I64), f.layout(inst.ArgType)
	if l.Align > 8 {
		next = f.op(pdg.And, f.offset(next, l.Align-1), f.b.Int(-l.Align))
	}
	f.storeCell(field, isa.I64, f.offset(next, layout.RoundUp(l.Size, 8)))
	return f.load(reference{address: next}, inst.ArgType)
}

func (f *function) copyList(c *ir.InstCall) parts {
	f.store(reference{address: f.scalar(c.Args[0])}, listType, f.load(reference{address: f.scalar(c.Args[1])}, listType))
	return nil
}
