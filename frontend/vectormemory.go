package frontend

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// This file loads and stores vectors. Every form, plain, masked, indexed or
// packed, is one loop over strips, which differ only in how they find addresses.

// An addresser returns where strip number i lies: the address of its first lane
// and the stride, or an address and a vector of offsets.
type addresser func(i int, s strip, mask *pdg.Value) (r reference, spacing *pdg.Value)

func (f *function) contiguous(r reference, t *types.VectorType) addresser {
	size := storedSize(t.ElemType)
	return func(_ int, s strip, _ *pdg.Value) (reference, *pdg.Value) {
		return f.advance(r, int64(s.start)*size), f.b.Int(size)
	}
}

// indexed addresses each lane through its own pointer.
func (f *function) indexed(call *ir.InstCall, pointers value.Value) addresser {
	r, addresses := f.reference(call, pointers, false), f.value(pointers)
	return func(i int, _ strip, _ *pdg.Value) (_ reference, offsets *pdg.Value) {
		r.address, offsets = f.splitAddresses(addresses[i])
		return r, offsets
	}
}

// splitAddresses parts a vector of addresses into a scalar base and offsets.
func (f *function) splitAddresses(x *pdg.Value) (base, offsets *pdg.Value) {
	switch {
	case !x.Type.IsVector():
		return x, f.b.Int(0)
	case x.Op != pdg.Offset:
		return f.b.Int(0), x
	}
	base, offsets = f.splitAddresses(x.Args[0])
	if more := x.Args[1]; !more.Type.IsVector() && base.Op != pdg.Const {
		return f.op(pdg.Offset, base, more), offsets
	}
	return base, f.op(pdg.Add, offsets, x.Args[1])
}

// packed addresses the active lanes as consecutive elements.
func (f *function) packed(r reference, t *types.VectorType) addresser {
	size := f.b.Int(storedSize(t.ElemType))
	return func(_ int, _ strip, mask *pdg.Value) (reference, *pdg.Value) {
		here, spacing := r, size
		if mask.Type.IsVector() {
			spacing = f.b.Vector(pdg.Scan, pdg.I64.Vector(), f.all(), mask, size)
		}
		r.address = f.op(pdg.Offset, r.address, f.op(pdg.Mul, f.countLanes(mask), size))
		return here, spacing
	}
}

func (f *function) countLanes(mask *pdg.Value) *pdg.Value {
	if mask.Type.IsVector() {
		return f.b.Vector(pdg.MaskCount, pdg.I64, f.all(), mask)
	}
	return f.choose(mask, f.length, f.b.Int(0))
}

func (f *function) under(mask *pdg.Value) pdg.Lanes {
	if mask.IsInt(1) {
		return f.all()
	}
	return pdg.Lanes{Mask: f.spread(mask), Length: f.length}
}

func (f *function) loadStrip(r reference, cell isa.Type, spacing *pdg.Value, on pdg.Lanes) *pdg.Value {
	op := pdg.LoadStrided
	if spacing.Type.IsVector() {
		op = pdg.Gather
	}
	v := f.b.Vector(op, pdg.Holding(cell).Vector(), on, r.address, spacing)
	v.Access, v.Flags = f.accessOf(r, cell), v.Flags|r.flags
	return v
}

func (f *function) storeStrip(r reference, cell isa.Type, spacing, x *pdg.Value, on pdg.Lanes) {
	op := pdg.StoreStrided
	if spacing.Type.IsVector() {
		op = pdg.Scatter
	}
	v := f.b.Vector(op, pdg.Void, on, r.address, spacing, f.spread(x))
	v.Access, v.Flags = f.accessOf(r, cell), v.Flags|r.flags
}

type stripVisitor func(i int, mask *pdg.Value, r reference, spacing *pdg.Value)

// eachStrip visits the strips of a reference with their masks and addresses.
// For a short vector, the items that visit emits run only if the mask is set.
func (f *function) eachStrip(t *types.VectorType, masks parts, locate addresser, visit stripVisitor) {
	if !isAddressable(t.ElemType) {
		f.refuse("a masked access to " + t.String())
	}
	outer := f.b.Pred
	for i, s := range f.strips(t) {
		mask := f.out.Bool(true)
		if f.work(s); masks != nil {
			mask = masks[i]
		}
		r, spacing := locate(i, s, mask)
		if !f.isLong(t) {
			f.b.Pred = f.out.If(outer, mask)
		}
		if !f.b.Pred.IsFalse() {
			visit(i, mask, r, spacing)
		}
		f.b.Pred = outer
	}
}

// loadVector loads the lanes that masks choose, and takes the others from
// otherwise. Both are nil to load all.
func (f *function) loadVector(t *types.VectorType, locate addresser, masks, otherwise parts) parts {
	if otherwise == nil {
		otherwise = f.undefined(t)
	}
	result, outer := otherwise, f.b.Pred
	f.eachStrip(t, masks, locate, func(i int, mask *pdg.Value, r reference, spacing *pdg.Value) {
		if !f.isLong(t) {
			x, loaded := f.loadCell(r, f.cellOf(t.ElemType)), f.b.Pred
			f.b.Pred = outer
			result[i] = f.b.Where(loaded, x, otherwise[i])
			return
		}
		x := f.loadStrip(r, f.cellOf(t.ElemType), spacing, f.under(mask))
		if otherwise[i].Op != pdg.Undef {
			x = f.choose(mask, x, otherwise[i])
		}
		result[i] = x
	})
	return result
}

func (f *function) storeVector(t *types.VectorType, locate addresser, masks, x parts) {
	f.eachStrip(t, masks, locate, func(i int, mask *pdg.Value, r reference, spacing *pdg.Value) {
		if f.isLong(t) {
			f.storeStrip(r, f.cellOf(t.ElemType), spacing, x[i], f.under(mask))
		} else {
			f.storeCell(r, f.cellOf(t.ElemType), x[i])
		}
	})
}

// An addressing makes the addresser for the pointer argument of a masked intrinsic.
type addressing func(f *function, call *ir.InstCall, pointer value.Value, t *types.VectorType) addresser

func byElement(f *function, call *ir.InstCall, pointer value.Value, t *types.VectorType) addresser {
	return f.contiguous(f.reference(call, pointer, false), t)
}

func byPointers(f *function, call *ir.InstCall, pointers value.Value, t *types.VectorType) addresser {
	f.requireLanes(pointers, t, 64)
	return f.indexed(call, pointers)
}

func byActiveLane(f *function, call *ir.InstCall, pointer value.Value, t *types.VectorType) addresser {
	return f.packed(f.reference(call, pointer, false), t)
}

// requireLanes checks that v is a vector as long as t, of elements of a width.
func (f *function) requireLanes(v value.Value, t *types.VectorType, bits int) {
	if own, ok := v.Type().(*types.VectorType); !ok || own.Len != t.Len || widthOf(own) != bits {
		f.fail("operand of type %v does not go with %v", v.Type(), t)
	}
}

// maskedLoad takes (pointer, mask, otherwise). Before LLVM 22 an alignment comes second.
func maskedLoad(by addressing) lowering {
	return func(f *function, c *ir.InstCall) parts {
		mask, otherwise := c.Args[len(c.Args)-2], c.Args[len(c.Args)-1]
		t := f.vectorType(otherwise.Type())
		f.requireLanes(mask, t, 1)
		rest := f.value(otherwise)
		if _, isPoison := bare(otherwise).(*constant.Poison); isPoison && f.isLong(t) {
			rest = slices.Repeat(parts{f.out.Undef(rest[0].Type)}, len(rest))
		}
		return f.loadVector(t, by(f, c, c.Args[0], t), f.value(mask), rest)
	}
}

// maskedStore takes (data, pointer, mask). Before LLVM 22 an alignment comes third.
func maskedStore(by addressing) lowering {
	return func(f *function, c *ir.InstCall) parts {
		t, mask := f.vectorType(c.Args[0].Type()), c.Args[len(c.Args)-1]
		f.requireLanes(mask, t, 1)
		f.storeVector(t, by(f, c, c.Args[1], t), f.value(mask), f.value(c.Args[0]))
		return nil
	}
}

func (f *function) vectorType(t types.Type) *types.VectorType {
	vector, ok := t.(*types.VectorType)
	if !ok {
		f.fail("type %v is not a vector", t)
	}
	f.shape(t)
	return vector
}
