package frontend

import (
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/layout"
	"github.com/weft/weft/pdg"
)

// parts are the PDG values that one LLVM value becomes:
//
//   - i1 is a Bool, and a pointer an I64;
//   - any other integer is one I32, or as many I64s as it needs, lowest first,
//     with zeros above its width;
//   - an array, a struct and a short vector are their elements in order;
//   - a long vector is as many machine vectors as it needs. A scalar may stand
//     for one whose lanes are all alike.
type parts []*pdg.Value

// Limits on the values that are held in registers.
const (
	maxParts   = 1 << 16
	maxIntBits = 1 << 12
)

func (u *unit) layout(t types.Type, pos pdg.Pos) layout.Layout {
	l, err := u.layouts.Of(t)
	if err != nil {
		fail(pos, "%v", err)
	}
	return l
}

func (f *function) layout(t types.Type) layout.Layout { return f.unit.layout(t, f.b.Pos) }

// isEmpty reports whether an aggregate holds nothing, however many members it has.
func (f *function) isEmpty(t types.Type) bool { return f.layout(t).Size == 0 }

// shape returns the types of the parts of a t.
func (f *function) shape(t types.Type) []pdg.Type {
	switch t := t.(type) {
	case *types.VoidType:
		return nil
	case *types.PointerType:
		return []pdg.Type{pdg.I64}
	case *types.IntType:
		if t.BitSize > maxIntBits {
			f.fail("integer type %v is wider than the limit of %d bits", t, maxIntBits)
		}
		return f.repeated([]pdg.Type{limbType(int(t.BitSize))}, uint64(limbCount(int(t.BitSize))))
	case *types.FloatType:
		return []pdg.Type{f.floatType(t)}
	case *types.VectorType:
		if t.Scalable {
			f.refuse("a scalable vector")
		}
		elem := f.shape(t.ElemType)
		if !f.isLong(t) {
			return f.repeated(elem, t.Len)
		}
		if len(elem) > 1 {
			f.refuse("a long vector of " + t.ElemType.String())
		}
		return f.repeated([]pdg.Type{elem[0].Vector()}, uint64(len(f.strips(t))))
	case *types.ArrayType:
		if f.isEmpty(t) {
			return nil
		}
		return f.repeated(f.shape(t.ElemType), t.Len)
	case *types.StructType:
		if f.isEmpty(t) {
			return nil
		}
		var all []pdg.Type
		for _, field := range t.Fields {
			all = f.repeated(append(all, f.shape(field)...), 1)
		}
		return all
	}
	panic(f.failure("type %v is not supported", t))
}

func (f *function) repeated(shape []pdg.Type, n uint64) []pdg.Type {
	if len(shape) > 0 && n > uint64(maxParts/len(shape)) {
		f.fail("value has more than the limit of %d scalars", maxParts)
	}
	if n == 1 || len(shape) == 0 {
		return shape
	}
	all := make([]pdg.Type, 0, len(shape)*int(n))
	for range n {
		all = append(all, shape...)
	}
	return all
}

func (f *function) floatType(t *types.FloatType) pdg.Type {
	switch t.Kind {
	case types.FloatKindFloat:
		return pdg.F32
	case types.FloatKindDouble:
		return pdg.F64
	case types.FloatKindX86_FP80:
		f.fail("type x86_fp80 (long double) is not supported: compile with -mlong-double-64")
	}
	panic(f.failure("type %v is not supported", t))
}

func limbType(bits int) pdg.Type {
	switch {
	case bits == 1:
		return pdg.Bool
	case bits <= 32:
		return pdg.I32
	}
	return pdg.I64
}

func limbCount(bits int) int { return (bits + 63) / 64 }

// elementOf returns the type of one lane of t, which need not be a vector.
func elementOf(t types.Type) types.Type {
	if v, ok := t.(*types.VectorType); ok {
		return v.ElemType
	}
	return t
}

// laneCount returns the length of a vector, and 0 for any other type.
func laneCount(t types.Type) uint64 {
	if v, ok := t.(*types.VectorType); ok {
		return v.Len
	}
	return 0
}

// widthOf returns the bits of one lane of t.
func widthOf(t types.Type) int { return int(layout.Bits(elementOf(t))) }

// storedSize returns the bytes that a store of a scalar or vector writes.
func storedSize(t types.Type) int64 { return (layout.Bits(t) + 7) / 8 }

// members returns the number of members of an array or struct.
func members(t types.Type) int {
	if array, ok := t.(*types.ArrayType); ok {
		return int(array.Len)
	}
	return len(t.(*types.StructType).Fields)
}

// member returns the type and offset of member i of an array or struct.
func (f *function) member(t types.Type, i int) (types.Type, int64) {
	if array, ok := t.(*types.ArrayType); ok {
		return array.ElemType, int64(i) * f.layout(array.ElemType).Size
	}
	return t.(*types.StructType).Fields[i], f.layout(t).Offsets[i]
}

// span returns which parts of an aggregate t belong to the member at a path.
func (f *function) span(t types.Type, path []uint64) (start, end int) {
	for _, i := range path {
		if array, ok := t.(*types.ArrayType); ok {
			start += int(i) * len(f.shape(array.ElemType))
		} else {
			for _, field := range t.(*types.StructType).Fields[:i] {
				start += len(f.shape(field))
			}
		}
		t, _ = f.member(t, int(i))
	}
	return start, start + len(f.shape(t))
}

// intOf returns the low bits of an integer constant, or of the first lane of a vector of them.
func intOf(v value.Value) (int64, bool) {
	switch c := bare(v).(type) {
	case *constant.Int:
		return int64(limbOf(c.X, 0)), true
	case *constant.ZeroInitializer:
		return 0, true
	case *constant.Vector:
		return intOf(c.Elems[0])
	}
	return 0, false
}
