package pdg

import "github.com/weft/weft/isa"

// A Type is a scalar type or a vector of one. Addresses are I64. Narrower
// integers exist only in memory: a load zero-extends them to I32, and a store
// keeps the low bytes of an I32. A vector of Bool is a mask.
type Type uint8

// The scalar types.
const (
	Void = Type(isa.Void)
	Bool = Type(isa.Bool)
	I32  = Type(isa.I32)
	I64  = Type(isa.I64)
	F32  = Type(isa.F32)
	F64  = Type(isa.F64)

	vectorBit Type = 0x80

	// Mask is the vector of Bool.
	Mask = Bool | vectorBit
)

// Holding returns the scalar type of a value loaded from a t in memory.
func Holding(t isa.Type) Type {
	if t == isa.I8 || t == isa.I16 {
		return I32
	}
	return Type(t)
}

// Vector returns the vector type with the elements of t.
func (t Type) Vector() Type { return t | vectorBit }

// Scalar returns the type of one element of t.
func (t Type) Scalar() Type { return t &^ vectorBit }

// Elem is Scalar, as the primitives spell it.
func (t Type) Elem() isa.Type { return isa.Type(t.Scalar()) }

// IsVector reports whether t is a vector or a mask.
func (t Type) IsVector() bool { return t&vectorBit != 0 }

// IsInt reports whether the elements of t are I32 or I64.
func (t Type) IsInt() bool { return t.Elem().IsInt() }

// IsFloat reports whether the elements of t are F32 or F64.
func (t Type) IsFloat() bool { return t.Elem().IsFloat() }

func (t Type) String() string {
	if t.IsVector() {
		return "v" + t.Elem().String()
	}
	return t.Elem().String()
}
