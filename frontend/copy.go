package frontend

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// This file copies and fills memory. A small block of constant size becomes
// loads and stores, so that a struct can live in registers. They follow its
// fields where the IR shows a type, and cover its padding too, which a union's
// other members may use.
//
//	memcpy(&a, &b, 16)      x = load f64 b;  y = load i32 b+8;  z = load i32 b+12
//	struct {double; int}    store a, x;      store a+8, y;      store a+12, z

// maxCells limits the loads or stores that replace a call.
const maxCells = 16

// A cell is one piece of a block of memory.
type cell struct {
	at int64
	t  isa.Type
}

// A cellCutter divides a block into cells.
type cellCutter struct {
	*function
	size, done int64
	cells      []cell
	visits     int
}

// cut divides size bytes that hold a t, which may be nil. It reports false if
// they take too many cells.
func (f *function) cut(size *pdg.Value, t types.Type) ([]cell, bool) {
	if size.Op != pdg.Const || size.Bits > 8*maxCells {
		return nil, false
	}
	c := &cellCutter{function: f, size: int64(size.Bits)}
	if t != nil {
		c.follow(t, 0)
	}
	if c.pad(c.size); len(c.cells) > maxCells && t != nil {
		return f.cut(size, nil)
	}
	return c.cells, len(c.cells) <= maxCells
}

func (c *cellCutter) follow(t types.Type, at int64) {
	if c.visits++; at >= c.size || c.visits > 8*maxCells {
		return
	}
	switch t := t.(type) {
	case *types.ArrayType, *types.StructType:
		if array, ok := t.(*types.ArrayType); ok && c.layout(array.ElemType).Size < 4 {
			return // strings go faster by the word
		}
		for i := range min(members(t), 8*maxCells) {
			member, offset := c.member(t, i)
			c.follow(member, at+offset)
		}
	case *types.IntType, *types.PointerType, *types.FloatType:
		if size := storedSize(t); isAddressable(t) && (size > 2 || types.IsInt(t)) && at+size <= c.size {
			c.pad(at)
			c.cells, c.done = append(c.cells, cell{at, c.cellOf(t)}), at+size
		}
	}
}

// pad covers the bytes up to end with integers.
func (c *cellCutter) pad(end int64) {
	for c.done < end {
		size := largestCell(end - c.done)
		c.cells, c.done = append(c.cells, cell{c.done, integerCell(size)}), c.done+size
	}
}

// pointee returns the type that the IR shows at one of the pointers, or nil.
func pointee(pointers ...value.Value) types.Type {
	var fallback types.Type
	for _, pointer := range pointers {
		switch p := uncast(pointer).(type) {
		case *ir.InstAlloca:
			return p.ElemType
		case *ir.Global:
			if p.Init != nil {
				fallback = p.ContentType
			}
		case *ir.InstGetElementPtr:
			if t := indexedType(p); types.IsStruct(t) || types.IsArray(t) {
				fallback = t
			}
		}
	}
	return fallback
}

func indexedType(inst *ir.InstGetElementPtr) types.Type {
	t := inst.ElemType
	for _, index := range inst.Indices[min(1, len(inst.Indices)):] {
		switch outer := t.(type) {
		case *types.StructType:
			field, _ := intOf(index)
			t = outer.Fields[field]
		case *types.ArrayType:
			t = outer.ElemType
		}
	}
	return t
}

// uncast looks through the casts that typed pointers need.
func uncast(pointer value.Value) value.Value {
	switch p := bare(pointer).(type) {
	case *ir.InstBitCast:
		return p.From
	case *constant.ExprBitCast:
		return uncast(p.From)
	default:
		return p
	}
}

// copy copies size bytes that hold a t, or calls the library function that would.
func (f *function) copy(library string, to, from reference, size *pdg.Value, t types.Type) {
	cells, ok := f.cut(size, t)
	if !ok {
		f.callLibrary(library, []pdg.Type{pdg.I64}, to.address, from.address, size)
		return
	}
	contents := make(parts, len(cells))
	for i, c := range cells {
		contents[i] = f.loadCell(f.advance(from, c.at), c.t)
	}
	for i, c := range cells {
		f.storeCell(f.advance(to, c.at), c.t, contents[i])
	}
}

// fill sets size bytes that hold a t to the byte b.
func (f *function) fill(to reference, b, size *pdg.Value, t types.Type) {
	cells, ok := f.cut(size, t)
	if !ok {
		f.callLibrary("memset", []pdg.Type{pdg.I64}, to.address, b, size)
		return
	}
	word := f.op(pdg.Mul, f.convert(pdg.ConvertU, pdg.I64, b), f.b.Int(0x0101010101010101))
	for _, c := range cells {
		x := f.resize(integer{64, parts{word}}, c.t.Bits(), false).top()
		if c.t.IsFloat() {
			x = f.emit(0, pdg.Bitcast, pdg.Type(c.t), x)
		}
		f.storeCell(f.advance(to, c.at), c.t, x)
	}
}

// blockAt returns a reference through a pointer argument of memcpy, memmove or
// memset, whose alias data describes whole structs and is of no use to cells.
func (f *function) blockAt(c *ir.InstCall, pointer value.Value) reference {
	volatile, _ := intOf(c.Args[3])
	r := f.reference(c, pointer, volatile != 0)
	r.tag = nil
	return r
}

func copying(library string) lowering {
	return func(f *function, c *ir.InstCall) parts {
		f.copy(library, f.blockAt(c, c.Args[0]), f.blockAt(c, c.Args[1]), f.index(c.Args[2]), pointee(c.Args[:2]...))
		return nil
	}
}

func (f *function) memset(c *ir.InstCall) parts {
	f.fill(f.blockAt(c, c.Args[0]), f.resize(f.integer(c.Args[1]), 32, false).top(), f.index(c.Args[2]), pointee(c.Args[0]))
	return nil
}
