package interp

import (
	"math/big"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// A Word is a scalar, in the form that package isa gives.
type Word struct {
	Bits      uint64
	Undefined uint64 // the bits that could be anything
}

// Refines reports whether w is one of the values that original allows.
func (w Word) Refines(original Word) bool {
	return (w.Undefined|(w.Bits^original.Bits))&^original.Undefined == 0
}

var unknown = Word{Undefined: ^uint64(0)}

// A value is a vector, or a Word that also stands for a vector of copies.
type value struct {
	Word
	lanes []Word
}

func defined(bits uint64) value { return value{Word: Word{Bits: bits}} }

func (x value) lane(i int) Word {
	if x.lanes == nil {
		return x.Word
	}
	return x.lanes[i]
}

// arithmetic computes one lane of v.
func (fr *frame) arithmetic(v *pdg.Value, a, b, c Word) Word {
	op, t, from := v.Op.Primitive(), v.Type.Elem(), v.Args[0].Type.Elem()
	if op.IsDivision() && t.IsInt() && fr.known(b, "divisor") == 0 {
		fr.fail("division by zero")
	}
	bits, _ := isa.Eval(op, t, from, a.Bits, b.Bits, c.Bits)
	if a.Undefined|b.Undefined|c.Undefined != 0 {
		return Word{Bits: bits, Undefined: t.Wrap(spread(op, t, from, a, b, c))}
	}
	if t.IsInt() && overflows(v, a.Bits, b.Bits, bits) {
		return Word{Bits: bits, Undefined: unknown.Undefined}
	}
	return Word{Bits: bits}
}

// spread returns the undefined bits of a result. It is exact for the operations
// that fill in bit fields and choose between values.
func spread(op isa.Op, t, from isa.Type, a, b, c Word) uint64 {
	either := a.Undefined | b.Undefined
	moved := func() uint64 {
		bits, _ := isa.Eval(op, t, from, a.Undefined, b.Bits, 0)
		return bits
	}
	switch op {
	case isa.And:
		return either & (a.Bits | a.Undefined) & (b.Bits | b.Undefined)
	case isa.Or:
		return either & (^a.Bits | a.Undefined) & (^b.Bits | b.Undefined)
	case isa.Xor, isa.Not, isa.Bitcast:
		return either
	case isa.Add, isa.Sub, isa.Mul:
		if t.IsInt() {
			return either | -either
		}
	case isa.Shl, isa.Shr, isa.ShrU, isa.Extend8, isa.Extend16:
		if b.Undefined == 0 {
			return moved()
		}
	case isa.Convert, isa.ConvertU:
		if !t.IsFloat() && !from.IsFloat() {
			return moved()
		}
	case isa.Select:
		switch {
		case a.Undefined != 0:
			return b.Undefined | c.Undefined | (b.Bits ^ c.Bits)
		case a.Bits != 0:
			return b.Undefined
		}
		return c.Undefined
	}
	return unknown.Undefined
}

// overflows reports whether a result breaks the promise of v's wrap flags.
func overflows(v *pdg.Value, a, b, result uint64) bool {
	t := v.Type.Elem()
	inexact := func(number func(uint64) *big.Int) bool {
		x := number(a)
		switch v.Op {
		case pdg.Add:
			x.Add(x, number(b))
		case pdg.Sub:
			x.Sub(x, number(b))
		case pdg.Mul:
			x.Mul(x, number(b))
		case pdg.Shl:
			x.Lsh(x, uint(b)%uint(t.Bits()))
		default:
			return false
		}
		return x.Cmp(number(result)) != 0
	}
	return v.Has(pdg.NoSignedWrap) && inexact(func(x uint64) *big.Int { return big.NewInt(int64(x)) }) ||
		v.Has(pdg.NoUnsignedWrap) && inexact(func(x uint64) *big.Int { return new(big.Int).SetUint64(t.Unsigned(x)) })
}
