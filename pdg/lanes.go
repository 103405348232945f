package pdg

import "math/bits"

// Lanes chooses the active lanes of a vector operation: those below Length, an
// I64 from 0 to the machine's longest vector, whose bit of Mask is set.
type Lanes struct {
	Mask, Length *Value
}

// First returns the lanes below length.
func (f *Func) First(length *Value) Lanes { return Lanes{Mask: f.Bool(true), Length: length} }

// Vector appends a vector operation. Lane counts and positions are I64, and so
// are strides and the offsets of gathers and scatters.
func (b *Builder) Vector(op Op, t Type, on Lanes, args ...*Value) *Value {
	v := b.Emit(op, t, append(args[:len(args):len(args)], on.Mask, on.Length)...)
	v.Flags = Laned
	return v
}

// Lane returns lane i of x, which may be a scalar that stands for a vector.
func (b *Builder) Lane(x, i *Value) *Value {
	switch x.Type {
	case x.Type.Scalar():
		return x
	case Mask:
		upTo := b.F.First(b.Binary(Add, i, b.Int(1)))
		return b.Binary(Eq, b.Vector(MaskLast, I64, upTo, x), i)
	}
	return b.Emit(Extract, x.Type.Scalar(), x, i)
}

// From returns the lanes of x from lane start up to length, moved to the front.
func (b *Builder) From(x, start, length *Value) *Value {
	tail := b.Vector(Not, Mask, b.F.First(length), b.Emit(MaskFill, Mask, start))
	return b.Vector(Compress, x.Type, Lanes{Mask: tail, Length: length}, x)
}

// Reduce folds the first n lanes of x to a scalar, by halves, with an
// associative and commutative op.
func (b *Builder) Reduce(op Op, flags Flags, x *Value, n int) *Value {
	return b.ReduceTo(op, flags, x, n, 1)
}

// ReduceTo is Reduce with the last few lanes folded as scalars, in the same order.
func (b *Builder) ReduceTo(op Op, flags Flags, x *Value, n, scalars int) *Value {
	for n > scalars {
		half := 1 << (bits.Len(uint(n-1)) - 1)
		lower := b.F.First(b.Int(int64(n - half)))
		folded := b.Vector(op, x.Type, lower, x, b.From(x, b.Int(int64(half)), b.Int(int64(n))))
		folded.Flags |= flags
		if n != 2*half {
			folded = b.Vector(Blend, x.Type, lower, x, folded)
		}
		x, n = folded, half
	}
	var fold func(first, spacing int) *Value
	fold = func(first, spacing int) *Value {
		if first+spacing >= n {
			return b.Lane(x, b.Int(int64(first)))
		}
		return b.OpWith(flags, op, x.Type.Scalar(), fold(first, 2*spacing), fold(first+spacing, 2*spacing))
	}
	return fold(0, 1)
}
