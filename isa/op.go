package isa

// An Op is a primitive operation. Instruction rows state their meaning in
// primitives and the PDG computes with the same ones, so selection is matching.
type Op uint8

// Arithmetic primitives are pure functions of scalars; [Eval] defines them.
// On vectors they apply to each lane.
const (
	Invalid Op = iota

	Add
	Sub
	Mul
	Div // signed or floating; an integer zero divisor faults
	DivU
	Rem // signed, with the sign of the dividend
	RemU
	MulHigh // the high half of the signed double-width product
	MulHighU
	Neg // on floats, flips the sign bit
	Abs // on floats, clears the sign bit
	Min // a < b ? a : b, signed or floating
	Max // a > b ? a : b
	Sqrt
	CopySign
	FMA // a*b + c with one rounding

	And // also on Bool, as are Or, Xor and Not
	Or
	Xor
	Not
	Shl  // shift counts have the operand's type and are taken modulo its width
	Shr  // arithmetic
	ShrU // logical
	PopCount
	LeadingZeros // the width, for zero
	Extend8      // sign-extends the low byte
	Extend16     // sign-extends the low two bytes

	Eq // comparisons give a Bool; of the floating ones only Ne holds for a NaN
	Ne
	Lt
	Le
	LtU
	LeU

	Convert  // changes type by value, taking integers as signed; a Bool gives 0 or 1
	ConvertU // likewise, taking the integer side (the source, if both) as unsigned
	Bitcast  // between I32 and F32, or I64 and F64
	Select   // (c, a, b): c ? a : b

	endArithmetic
)

// Lane primitives move data across the lanes of a vector. "Active" lanes are
// those below the vector length whose mask bit is set.
const (
	StripLength Op = iota + endArithmetic // (n): n limited to 0..the longest vector
	Splat                                 // (x): x in every lane
	Iota                                  // (step): lane i holds i*step
	Scan                                  // (m, step): lane i holds step times the bits of m set before i
	Compress                              // (v): the active lanes of v, packed to the front; later lanes are unchanged
	Extract                               // (v, i): lane i (modulo the longest vector), as a scalar; needs no vector length
	Insert                                // (v, i, x): all of v, with x in lane i; needs no vector length
	MaskFill                              // (n): a mask whose first n bits are set, n limited as by StripLength
	MaskCount                             // (m): the bits of m set below the vector length
	MaskFirst                             // (m): the lowest of them, or the vector length if none
	MaskLast                              // (m): the highest of them, or -1 if none

	endLanes
)

// Memory primitives. Addresses, strides and offsets count bytes and need no
// alignment. A store writes only its own bytes.
const (
	Load         Op = iota + endLanes // (address)
	Store                             // (address, x)
	LoadStrided                       // (address, stride)
	StoreStrided                      // (address, stride, v), in lane order
	Gather                            // (address, offsets)
	Scatter                           // (address, offsets, v), in lane order
	AtomicAdd                         // (address, x): returns the old contents
	CompareSwap                       // (address, expected, x): returns the old contents

	endMemory
)

// Control and system primitives.
const (
	SyncSV         Op = iota + endMemory // earlier scalar references precede later vector ones
	SyncVS                               // earlier vector references precede later scalar ones
	SyncVV                               // earlier vector references precede later vector ones
	SyncAll                              // the three together
	Barrier                              // all processors meet, with their references complete
	ClusterBarrier                       // waits until the rest of its cluster is at either kind of barrier, and frees just those
	Ticket                               // (level): how many tickets the processor's group at that level has drawn since it last met
	Await                                // (point, n): waits until n iterations of the cluster's loop have advanced a point
	Advance                              // (point, i): waits until i have, and counts one more
	Prefetch                             // (address, stride): starts to bring a vector from global memory to the prefetch buffer
	Processor                            // (): the number of this processor, from 0
	Idle                                 // does nothing, and takes no unit
	Service                              // (number, arguments...): asks the simulator; passed like a call
	Trap                                 // stops the program with a fault
	Jump                                 // (target)
	Branch                               // (condition, target)
	Call                                 // (target, arguments...)
	Return                               // (results...)

	// NumOps bounds the primitives. The PDG numbers its own operations from here.
	NumOps
)

var opNames = [NumOps]string{
	Invalid: "invalid",
	Add:     "add", Sub: "sub", Mul: "mul", Div: "div", DivU: "divu", Rem: "rem", RemU: "remu",
	MulHigh: "mulhigh", MulHighU: "mulhighu", Neg: "neg", Abs: "abs", Min: "min", Max: "max",
	Sqrt: "sqrt", CopySign: "copysign", FMA: "fma",
	And: "and", Or: "or", Xor: "xor", Not: "not", Shl: "shl", Shr: "shr", ShrU: "shru",
	PopCount: "popcount", LeadingZeros: "leadingzeros", Extend8: "extend8", Extend16: "extend16",
	Eq: "eq", Ne: "ne", Lt: "lt", Le: "le", LtU: "ltu", LeU: "leu",
	Convert: "convert", ConvertU: "convertu", Bitcast: "bitcast", Select: "select",
	StripLength: "striplength", Splat: "splat", Iota: "iota", Scan: "scan", Compress: "compress",
	Extract: "extract", Insert: "insert",
	MaskFill: "maskfill", MaskCount: "maskcount", MaskFirst: "maskfirst", MaskLast: "masklast",
	Load: "load", Store: "store", LoadStrided: "loadstrided", StoreStrided: "storestrided",
	Gather: "gather", Scatter: "scatter", AtomicAdd: "atomicadd", CompareSwap: "compareswap",
	SyncSV: "syncsv", SyncVS: "syncvs", SyncVV: "syncvv", SyncAll: "syncall",
	ClusterBarrier: "clusterbarrier", Ticket: "ticket", Await: "await", Advance: "advance", Prefetch: "prefetch",
	Barrier: "barrier", Processor: "processor", Idle: "idle", Service: "service", Trap: "trap",
	Jump: "jump", Branch: "branch", Call: "call", Return: "return",
}

func (op Op) String() string { return opNames[op] }

// OpNamed is the inverse of [Op.String].
func OpNamed(name string) (Op, bool) {
	op, ok := opsByName[name]
	return op, ok
}

var opsByName = func() map[string]Op {
	ops := make(map[string]Op, NumOps)
	for op := Invalid + 1; op < NumOps; op++ {
		ops[op.String()] = op
	}
	return ops
}()

// IsArithmetic reports whether [Eval] defines op.
func (op Op) IsArithmetic() bool { return Invalid < op && op < endArithmetic }

// IsLane reports whether op is a lane primitive.
func (op Op) IsLane() bool { return endArithmetic <= op && op < endLanes }

// IsMemory reports whether op takes an address and refers to it.
func (op Op) IsMemory() bool { return endLanes <= op && op < endMemory }

// Coordinates reports whether op waits for other processors or shares work with them.
func (op Op) Coordinates() bool { return Barrier <= op && op <= Advance }

// IsComparison reports whether op compares two operands and gives a Bool.
func (op Op) IsComparison() bool { return Eq <= op && op <= LeU }

// IsDivision reports whether op faults on an integer zero divisor.
func (op Op) IsDivision() bool { return Div <= op && op <= RemU }

// Arity returns the number of operands of an arithmetic primitive.
func (op Op) Arity() int {
	switch op {
	case Neg, Abs, Sqrt, Not, PopCount, LeadingZeros, Extend8, Extend16, Convert, ConvertU, Bitcast:
		return 1
	case FMA, Select:
		return 3
	}
	return 2
}

// Commutes reports whether the two operands of op, of type t, may be swapped.
// Floating sums and products commute but for the payload of a NaN, which no
// language defines.
func (op Op) Commutes(t Type) bool {
	switch op {
	case Add, Mul, MulHigh, MulHighU, And, Or, Xor, Eq, Ne:
		return true
	case Min, Max:
		return !t.IsFloat()
	}
	return false
}
