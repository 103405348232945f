package isa

// A Type is the type of one scalar or of one vector element.
//
// Every value travels in a uint64: a Bool as 0 or 1, an I32 sign-extended, an
// F32 in the low half with the high half clear. I8 and I16 exist only in memory.
type Type uint8

// The types.
const (
	Void Type = iota
	Bool
	I8
	I16
	I32
	I64
	F32
	F64
	NumTypes
)

var types = [NumTypes]struct {
	name string
	bits int
}{
	Void: {"void", 0}, Bool: {"bool", 1},
	I8: {"i8", 8}, I16: {"i16", 16}, I32: {"i32", 32}, I64: {"i64", 64},
	F32: {"f32", 32}, F64: {"f64", 64},
}

func (t Type) String() string { return types[t].name }

// TypeNamed is the inverse of [Type.String].
func TypeNamed(name string) (Type, bool) {
	for t := range NumTypes {
		if types[t].name == name {
			return t, true
		}
	}
	return Void, false
}

// Bits returns the width of t.
func (t Type) Bits() int { return types[t].bits }

// Size returns the bytes that a t takes in memory.
func (t Type) Size() int { return (t.Bits() + 7) / 8 }

// IsInt reports whether t is an integer type other than Bool.
func (t Type) IsInt() bool { return I8 <= t && t <= I64 }

// IsFloat reports whether t is F32 or F64.
func (t Type) IsFloat() bool { return t == F32 || t == F64 }

// Wrap reduces x to the form in which a t travels.
func (t Type) Wrap(x uint64) uint64 {
	if t == I32 {
		return uint64(int32(x))
	}
	return t.Unsigned(x)
}

// Unsigned returns the low t.Bits() bits of x.
func (t Type) Unsigned(x uint64) uint64 { return x & (1<<t.Bits() - 1) }
