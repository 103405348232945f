package pdg

import "github.com/weft/weft/isa"

// An Op is a primitive of package isa or one of the PDG's own operations.
type Op uint8

// The primitives; package isa gives their operands and meaning. Call takes the
// callee's address first and is itself the first result. Return is the last
// item of a function, and unconditional.
const (
	Add          = Op(isa.Add)
	Sub          = Op(isa.Sub)
	Mul          = Op(isa.Mul)
	Div          = Op(isa.Div)
	DivU         = Op(isa.DivU)
	Rem          = Op(isa.Rem)
	RemU         = Op(isa.RemU)
	MulHigh      = Op(isa.MulHigh)
	MulHighU     = Op(isa.MulHighU)
	Neg          = Op(isa.Neg)
	Abs          = Op(isa.Abs)
	Min          = Op(isa.Min)
	Max          = Op(isa.Max)
	Sqrt         = Op(isa.Sqrt)
	CopySign     = Op(isa.CopySign)
	FMA          = Op(isa.FMA)
	And          = Op(isa.And)
	Or           = Op(isa.Or)
	Xor          = Op(isa.Xor)
	Not          = Op(isa.Not)
	Shl          = Op(isa.Shl)
	Shr          = Op(isa.Shr)
	ShrU         = Op(isa.ShrU)
	PopCount     = Op(isa.PopCount)
	LeadingZeros = Op(isa.LeadingZeros)
	Extend8      = Op(isa.Extend8)
	Extend16     = Op(isa.Extend16)
	Eq           = Op(isa.Eq)
	Ne           = Op(isa.Ne)
	Lt           = Op(isa.Lt)
	Le           = Op(isa.Le)
	LtU          = Op(isa.LtU)
	LeU          = Op(isa.LeU)
	Convert      = Op(isa.Convert)
	ConvertU     = Op(isa.ConvertU)
	Bitcast      = Op(isa.Bitcast)
	Select       = Op(isa.Select)

	StripLength = Op(isa.StripLength)
	Splat       = Op(isa.Splat)
	Iota        = Op(isa.Iota)
	Scan        = Op(isa.Scan)
	Compress    = Op(isa.Compress)
	Extract     = Op(isa.Extract)
	Insert      = Op(isa.Insert)
	MaskFill    = Op(isa.MaskFill)
	MaskCount   = Op(isa.MaskCount)
	MaskFirst   = Op(isa.MaskFirst)
	MaskLast    = Op(isa.MaskLast)

	Load         = Op(isa.Load)
	Store        = Op(isa.Store)
	LoadStrided  = Op(isa.LoadStrided)
	StoreStrided = Op(isa.StoreStrided)
	Gather       = Op(isa.Gather)
	Scatter      = Op(isa.Scatter)
	AtomicAdd    = Op(isa.AtomicAdd)
	CompareSwap  = Op(isa.CompareSwap)

	SyncSV         = Op(isa.SyncSV)
	SyncVS         = Op(isa.SyncVS)
	SyncVV         = Op(isa.SyncVV)
	SyncAll        = Op(isa.SyncAll)
	Barrier        = Op(isa.Barrier)
	ClusterBarrier = Op(isa.ClusterBarrier)
	Ticket         = Op(isa.Ticket)
	Await          = Op(isa.Await)
	Advance        = Op(isa.Advance)
	Processor      = Op(isa.Processor)
	Service        = Op(isa.Service)
	Trap           = Op(isa.Trap)
	Call           = Op(isa.Call)
	Return         = Op(isa.Return)
)

// The PDG's own operations.
const (
	// Leaves belong to no list and are available everywhere.

	Const   Op = iota + Op(isa.NumOps) // the scalar Bits
	Undef                              // any value of its type
	Param                              // parameter number Bits
	Address                            // the address of Symbol
	Slot                               // the address of Frame, a piece of the stack frame

	// Copy (x) is what remains of a replaced value until [Func.RemoveCopies].
	Copy
	// Offset (pointer, bytes) adds, and promises that the result points into
	// the same object. Alias analysis follows it; it does not follow Add.
	Offset
	// Phi (x...) is the operand whose gate holds, and undefined if none does.
	// Gates are disjoint, except that the first may be a default, which all the
	// others imply and override. Each gate implies the predicate of its operand.
	Phi
	// Switch (x) is the arm that Cases gives for x, as an I32. Predicates test it.
	Switch
	// Repeat is the item that stands for its Loop in the enclosing list.
	Repeat
	// Carried (first, next) is first in a loop's first iteration, and then the
	// previous iteration's next.
	Carried
	// Exit (x) is the x of a loop's last iteration, and undefined if that
	// iteration did not compute x. It has the predicate of the loop's item.
	Exit
	// Result (call) is result number Bits of a call, for Bits > 0.
	Result
	// Blend (old, new) has the active lanes of new and every other lane of old.
	Blend

	StackAlloc   // (bytes): the address of new stack space, aligned to Bits
	StackSave    // (): the stack pointer
	StackRestore // (saved): frees what was allocated since

	// RegionBegin (all) and RegionEnd are the weak markers around items that all
	// processors run, or processor 0 alone if all is false. RegionBegin is the
	// processor's number, and RegionEnd takes it. Only memory references and what
	// depends on that number must not cross them; scope repair copes with
	// whatever else does. The Bits of RegionBegin
	// are the [Level] of the region.
	RegionBegin
	RegionEnd

	numOps
)

var ownNames = [numOps - Const]string{
	"const", "undef", "param", "address", "slot", "copy", "offset", "phi", "switch", "loop", "carried",
	"exit", "result", "blend", "stackalloc", "stacksave", "stackrestore", "regionbegin", "regionend",
}

func (op Op) String() string {
	if op < Const {
		return isa.Op(op).String()
	}
	return ownNames[op-Const]
}

// Primitive returns the primitive that computes op, or isa.Invalid.
func (op Op) Primitive() isa.Op {
	switch {
	case op == Offset:
		return isa.Add
	case op < Const:
		return isa.Op(op)
	}
	return isa.Invalid
}

// IsLeaf reports whether values of op belong to no list.
func (op Op) IsLeaf() bool { return Const <= op && op <= Slot }

// IsArithmetic reports whether isa.Eval computes op.
func (op Op) IsArithmetic() bool { return op.Primitive().IsArithmetic() }

// IsComparison reports whether op compares two operands.
func (op Op) IsComparison() bool { return op.Primitive().IsComparison() }

// IsMemory reports whether op refers to the address that is its first operand.
func (op Op) IsMemory() bool { return op.Primitive().IsMemory() }

// IsLoad reports whether op only reads memory.
func (op Op) IsLoad() bool { return op == Load || op == LoadStrided || op == Gather }

// IsStore reports whether op only writes memory; the data is its last operand.
func (op Op) IsStore() bool { return op == Store || op == StoreStrided || op == Scatter }

// IsPure reports whether op depends on nothing but its operands and, unless it
// divides an integer by zero, does nothing but give a result.
func (op Op) IsPure() bool {
	switch op {
	case Copy, Phi, Switch, Result, Blend:
		return true
	}
	return op.IsArithmetic() || op.Primitive().IsLane()
}
