// Package lanes carries out vector primitives on the lanes of registers.
//
// A register is a slice with one uint64 a lane, in the form that [isa.Eval]
// takes; a mask is a register of Bool. Callers cut slices to the vector length.
package lanes

import (
	"math"
	"unsafe"

	"github.com/weft/weft/isa"
)

// A kernel is a tight loop for the ordinary cases of one typed primitive. It
// stops at the first lane that needs care, such as a NaN or a zero divisor, and
// returns how many lanes it did. The destination may be one of the sources.
type kernel func(d, a, b, c []uint64) int

// An activeKernel is like a kernel, but does only the listed lanes.
type activeKernel func(d, a, b, active []uint64) int

// An Operation is an arithmetic primitive bound to its types.
type Operation struct {
	op      isa.Op
	t, from isa.Type
	fast    kernel
	masked  activeKernel
}

// Bind returns the operation that applies isa.Eval(op, t, from, ...) to each lane.
func Bind(op isa.Op, t, from isa.Type) *Operation {
	return &Operation{op, t, from, choose(op, t, from), activeKernels[from][op]}
}

// Apply computes every lane of d, reading as many lanes of all three sources.
// It reports false if a lane divides by zero that is set in mask, or any lane,
// if mask is nil.
func (o *Operation) Apply(d, a, b, c, mask []uint64) bool {
	for i := 0; i < len(d); i++ {
		if o.fast != nil {
			if i += o.fast(d[i:], a[i:], b[i:], c[i:]); i == len(d) {
				break
			}
		}
		var ok bool
		if d[i], ok = Eval(o.op, o.t, o.from, a[i], b[i], c[i]); !ok && (mask == nil || mask[i] != 0) {
			return false
		}
	}
	return true
}

// ApplyActive computes the active lanes of d in place and leaves the others. It
// does nothing and reports false if the operation has no such shortcut.
func (o *Operation) ApplyActive(d, a, b, active []uint64) bool {
	if o.masked == nil {
		return false
	}
	for {
		if active = active[o.masked(d, a, b, active):]; len(active) == 0 {
			return true
		}
		lane := active[0]
		d[lane], _ = Eval(o.op, o.t, o.from, a[lane], b[lane], b[lane])
		active = active[1:]
	}
}

// Eval is [isa.Eval] for registers, which may hold junk of another width: the
// upper half of a 32-bit divisor does not make it other than zero.
func Eval(op isa.Op, t, from isa.Type, a, b, c uint64) (uint64, bool) {
	if op.IsDivision() {
		b = t.Wrap(b)
	}
	return isa.Eval(op, t, from, a, b, c)
}

type (
	signed   interface{ int32 | int64 }
	unsigned interface{ uint32 | uint64 }
	floating interface{ float32 | float64 }
	number   interface{ signed | unsigned | floating }
)

// as reads a lane, whose low bytes come first on the host.
func as[T number](lane *uint64) T { return *(*T)(unsafe.Pointer(lane)) }

// bitsOf is the inverse of [as].
func bitsOf[T number](x T) uint64 {
	switch {
	case T(1)/2 == 0: // an integer
		return uint64(x)
	case unsafe.Sizeof(x) == 4:
		return uint64(math.Float32bits(float32(x)))
	}
	return math.Float64bits(float64(x))
}

func truth(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// choose returns the kernel for a primitive, or nil if it has none.
func choose(op isa.Op, t, from isa.Type) kernel {
	switch {
	case op == isa.Select:
		return selectLanes
	case op == isa.Convert && from == isa.Bool:
		return choose(op, t, isa.I64)
	case op == isa.Convert:
		return conversions[[2]isa.Type{t, from}]
	case op == isa.ConvertU && t == isa.I64 && from == isa.I32:
		return convertInt[int64, uint32]
	case op == isa.Bitcast && t == isa.I32:
		return convertInt[int32, int32]
	case op == isa.Bitcast && t == isa.F32:
		return convertInt[int64, uint32]
	case op == isa.Bitcast:
		return convertInt[int64, int64]
	}
	switch from {
	case isa.Bool:
		return logicKernel(op, notBool)
	case isa.I32:
		return intKernel[int32, uint32](op)
	case isa.I64:
		return intKernel[int64, uint64](op)
	case isa.F32:
		return floatKernel[float32](op)
	case isa.F64:
		return floatKernel[float64](op)
	}
	return nil
}

var conversions = map[[2]isa.Type]kernel{
	{isa.I32, isa.I64}: convertInt[int32, int64], {isa.I64, isa.I64}: convertInt[int64, int64], {isa.I64, isa.I32}: convertInt[int64, int32],
	{isa.F32, isa.I32}: toFloat[float32, int32], {isa.F32, isa.I64}: toFloat[float32, int64],
	{isa.F64, isa.I32}: toFloat[float64, int32], {isa.F64, isa.I64}: toFloat[float64, int64],
	{isa.F32, isa.F64}: toFloat[float32, float64], {isa.F64, isa.F32}: toFloat[float64, float32],
	{isa.I32, isa.F32}: truncate[float32], {isa.I32, isa.F64}: truncate[float64],
	{isa.I64, isa.F32}: truncate[float32], {isa.I64, isa.F64}: truncate[float64],
}

var activeKernels = [isa.NumTypes]map[isa.Op]activeKernel{
	isa.I32: {isa.Add: addActive[int32], isa.Sub: subActive[int32], isa.Mul: mulActive[int32]},
	isa.I64: {isa.Add: addActive[int64], isa.Sub: subActive[int64], isa.Mul: mulActive[int64]},
	isa.F32: {isa.Add: addActive[float32], isa.Sub: subActive[float32], isa.Mul: mulActive[float32]},
	isa.F64: {isa.Add: addActive[float64], isa.Sub: subActive[float64], isa.Mul: mulActive[float64]},
}

func logicKernel(op isa.Op, not kernel) kernel {
	return map[isa.Op]kernel{isa.And: and, isa.Or: or, isa.Xor: xor, isa.Not: not}[op]
}

func intKernel[S signed, U unsigned](op isa.Op) kernel {
	kernels := map[isa.Op]kernel{
		isa.Add: addInt[S], isa.Sub: subInt[S], isa.Mul: mulInt[S], isa.Div: divInt[S, S], isa.DivU: divInt[S, U],
		isa.Rem: remInt[S, S], isa.RemU: remInt[S, U], isa.Neg: negInt[S], isa.Abs: absInt[S],
		isa.Min: minimum[S], isa.Max: maximum[S], isa.MulHigh: mulHigh[S], isa.MulHighU: mulHighUnsigned[S, U],
		isa.Shl: shiftLeft[S], isa.Shr: shiftRight[S, S], isa.ShrU: shiftRight[S, U],
		isa.PopCount: popCount[U], isa.LeadingZeros: leadingZeros[U], isa.Extend8: extend[int8], isa.Extend16: extend[int16],
		isa.Eq: equal[S], isa.Ne: unequal[S], isa.Lt: less[S], isa.Le: lessOrEqual[S], isa.LtU: less[U], isa.LeU: lessOrEqual[U],
	}
	if k := kernels[op]; k != nil {
		return k
	}
	return logicKernel(op, notInt)
}

func floatKernel[F floating](op isa.Op) kernel {
	return map[isa.Op]kernel{
		isa.Add: addFloat[F], isa.Sub: subFloat[F], isa.Mul: mulFloat[F], isa.Div: divFloat[F], isa.Sqrt: sqrt[F],
		isa.Neg: negFloat[F], isa.Abs: absFloat[F], isa.CopySign: copySign[F], isa.Min: minimum[F], isa.Max: maximum[F],
		isa.Eq: equal[F], isa.Ne: unequal[F], isa.Lt: less[F], isa.Le: lessOrEqual[F],
	}[op]
}
