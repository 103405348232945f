// Package layout places LLVM types in memory as x86-64 Linux does.
package layout

import (
	"errors"
	"fmt"
	"math/bits"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/weft/weft/internal/whole"
)

// The limits on a type.
const (
	MaxSize  = 1 << 62 // bytes
	MaxDepth = 1000
)

var (
	errTooLarge = errors.New("type is larger than the address space")
	errTooDeep  = fmt.Errorf("type contains itself or is nested more than %d deep", MaxDepth)
)

// A Layout is the place that a type takes in memory.
type Layout struct {
	Size, Align int64   // Size includes the padding up to the next array element
	Offsets     []int64 // of a struct's fields
}

// Rules lay out the types of one module.
type Rules struct {
	wideAlign int64 // of integers above 64 bits, which LLVM 18 raised
	known     map[types.Type]Layout
}

// New returns the rules for a module's data layout string, which may be empty.
func New(dataLayout string) *Rules {
	r := &Rules{wideAlign: 8, known: map[types.Type]Layout{}}
	if dataLayout == "" || strings.Contains(dataLayout, "i128:128") {
		r.wideAlign = 16
	}
	return r
}

// Of returns the layout of t.
func (r *Rules) Of(t types.Type) (Layout, error) { return r.of(t, 0) }

func (r *Rules) of(t types.Type, depth int) (Layout, error) {
	switch t := t.(type) {
	case *types.IntType, *types.FloatType, *types.PointerType:
		size := (Bits(t) + 7) / 8
		align := min(powerAbove(size), 16)
		if types.IsInt(t) {
			align = min(align, r.wideAlign)
		}
		return Layout{Size: whole.RoundUp(size, align), Align: align}, nil
	case *types.VectorType:
		if t.Len > 1<<32 || Bits(t) == 0 {
			break
		}
		size := powerAbove((Bits(t) + 7) / 8)
		return Layout{Size: size, Align: size}, nil
	case *types.ArrayType, *types.StructType:
		if l, ok := r.known[t]; ok {
			return l, nil
		}
		if depth > MaxDepth {
			return Layout{}, errTooDeep
		}
		l, err := r.aggregate(t, depth+1)
		if err == nil {
			r.known[t] = l
		}
		return l, err
	}
	return Layout{}, fmt.Errorf("type %v has no size", t)
}

func (r *Rules) aggregate(t types.Type, depth int) (Layout, error) {
	if array, ok := t.(*types.ArrayType); ok {
		elem, err := r.of(array.ElemType, depth)
		if elem.Size > 0 && array.Len > uint64(MaxSize/elem.Size) {
			err = errTooLarge
		}
		return Layout{Size: elem.Size * int64(array.Len), Align: elem.Align}, err
	}
	record := t.(*types.StructType)
	if record.Opaque {
		return Layout{}, fmt.Errorf("opaque type %v has no size", t)
	}
	l := Layout{Align: 1}
	for _, t := range record.Fields {
		field, err := r.of(t, depth)
		if err != nil {
			return Layout{}, err
		}
		if !record.Packed {
			l.Size, l.Align = whole.RoundUp(l.Size, field.Align), max(l.Align, field.Align)
		}
		if l.Size > MaxSize-field.Size {
			return Layout{}, errTooLarge
		}
		l.Offsets = append(l.Offsets, l.Size)
		l.Size += field.Size
	}
	l.Size = whole.RoundUp(l.Size, l.Align)
	return l, nil
}

var floatBits = map[types.FloatKind]int64{
	types.FloatKindHalf: 16, types.FloatKindFloat: 32, types.FloatKindDouble: 64,
	types.FloatKindX86_FP80: 80, types.FloatKindFP128: 128, types.FloatKindPPC_FP128: 128,
}

// Bits returns the width of a scalar or vector type, and 0 for any other.
func Bits(t types.Type) int64 {
	switch t := t.(type) {
	case *types.IntType:
		return int64(t.BitSize)
	case *types.FloatType:
		return floatBits[t.Kind]
	case *types.PointerType:
		return 64
	case *types.VectorType:
		return int64(t.Len) * Bits(t.ElemType)
	}
	return 0
}

func powerAbove(n int64) int64 { return 1 << bits.Len64(uint64(max(n, 1)-1)) }
