package pdg

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/weft/weft/isa"
)

// A Value is an instruction, a leaf, or the item of a loop.
type Value struct {
	ID    int // dense within the function
	Op    Op
	Type  Type
	Flags Flags
	Args  []*Value
	Pred  *Pred // when it runs, within an iteration of In
	In    *Loop // nil for a leaf; for an Exit, the loop around the one that it leaves
	Pos   Pos
	Name  string // the source variable, if known
	Bits  uint64

	Gates   []*Pred // of a Phi, one for each operand
	Loop    *Loop   // of a Repeat, or the one that an Exit leaves
	Access  *Access // of a memory reference; shared, so replace it rather than edit it
	Symbol  *Symbol // of an Address
	Frame   *Frame  // of a Slot
	Cases   *Cases  // of a Switch; shared
	Results []Type  // of a Call: all of them
}

// Flags qualify an operation.
type Flags uint32

// The flags. Those up to Contract are permissions: dropping one is always right.
const (
	NoSignedWrap   Flags = 1 << iota // the result is unspecified if it overflows as signed
	NoUnsignedWrap                   // likewise, as unsigned
	Reassociate                      // floating operations may be regrouped
	FiniteOnly                       // operands and result are neither NaN nor infinite
	NoSignedZeros                    // the sign of a zero does not matter
	Reciprocal                       // x/y may be x*(1/y)
	Contract                         // a product and a sum may be fused

	Volatile    // the reference happens exactly as written
	Speculative // the load may read past its object, if that data goes unused
	NoAllocate  // the reference should not displace cached data
	NoInline    // the call stays a call
	Serial      // in a loop planned for vectors, it runs for one lane at a time
	Sparse      // in such a loop, it runs with the lanes of its predicate moved together
	Isolated    // for the planner, the call writes nothing, and reads nothing that its nest writes
	Restrict    // during the call, what the Param points to is reached only through it
	Borrowed    // the function neither keeps nor returns a copy of the Param
	Seldom      // the Bool is expected to be false nearly always
	Mostly      // the Bool is expected to be true nearly always

	// Laned marks a vector operation. Its last two Args are a mask (the constant
	// true for none) and a length (an I64), which together choose the active
	// lanes; other lanes of the result are undefined. A scalar operand stands
	// for a vector of copies. Every vector operation is Laned except Extract,
	// Insert and MaskFill, and the Phi, Carried, Exit and Copy that pass vectors on.
	Laned

	// Permissions are the flags that two values must share to be merged with them.
	Permissions = Volatile - 1
)

// A Pos is a place in the source; the zero Pos is unknown.
type Pos struct {
	File      string
	Line, Col int32
}

func (p Pos) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// An Access describes what a memory reference touches.
type Access struct {
	Elem isa.Type
	// Class is the type-based alias class, as a path such as "any pointer/p1 int".
	// References may alias only if one's class is a leading part of the other's,
	// so the empty class aliases everything.
	Class string
	// Record and Field name a struct type and a byte offset in it. Different
	// fields of one struct type do not alias.
	Record string
	Field  int64
	Tags   []Tag
	// Distant says that it may be in global memory. Placement sets it.
	Distant bool
	// FedBy has the places of the loads that a store follows with no sync, because it is
	// computed from them. Placing the syncs sets it.
	FedBy []Pos
}

// A Scope names one claim that groups of references do not overlap, such as an
// inlined restrict or a run-time test that passed.
type Scope int

// A Tag puts a reference in a group of a scope. References of different groups
// do not overlap during one run of a loop that holds both and lists the scope.
type Tag struct {
	Scope Scope
	Group int
}

// A Frame is a fixed piece of a function's stack frame.
type Frame struct {
	Size, Align int64
	// Private gives each processor its own copy within a region.
	Private bool
	// Lasting marks a variable declared outside every loop. Any other slot may
	// stand for a new object in each iteration, of which a loop's claims say nothing.
	Lasting bool
	Place   Place
}

// Cases maps the operand of a Switch to arms. Arm 0 takes every other value.
type Cases struct {
	Arms int
	List []Case // in increasing order of Value
}

// A Case sends one value, sign-extended, to an arm.
type Case struct {
	Value int64
	Arm   int
}

// Arm returns the arm that x selects.
func (c *Cases) Arm(x int64) int {
	if i, ok := slices.BinarySearchFunc(c.List, x, func(c Case, x int64) int { return cmp.Compare(c.Value, x) }); ok {
		return c.List[i].Arm
	}
	return 0
}

// Has reports whether v has all of flags.
func (v *Value) Has(flags Flags) bool { return v.Flags&flags == flags }

// Operands returns Args without the mask and length of a Laned operation.
func (v *Value) Operands() []*Value {
	if v.Has(Laned) {
		return v.Args[:len(v.Args)-2]
	}
	return v.Args
}

// Lanes returns the mask and length of a Laned operation.
func (v *Value) Lanes() Lanes {
	return Lanes{Mask: v.Args[len(v.Args)-2], Length: v.Args[len(v.Args)-1]}
}

// Stored returns the data operand of a store.
func (v *Value) Stored() *Value { return v.Operands()[len(v.Operands())-1] }

// Int returns the value of an integer or Bool constant, sign-extended.
func (v *Value) Int() (int64, bool) { return int64(v.Bits), v.Op == Const && !v.Type.IsFloat() }

// IsInt reports whether v is the integer constant x, or the Bool that x spells.
func (v *Value) IsInt(x int64) bool {
	y, ok := v.Int()
	return ok && x == y
}

// Arms returns how many outcomes a predicate can ask of the condition v.
func (v *Value) Arms() int {
	if v.Op == Switch {
		return v.Cases.Arms
	}
	return 2
}

// Callee returns the function that a Call names, or nil if the call is indirect
// or the function is defined elsewhere.
func (v *Value) Callee() *Func {
	if target := v.Args[0]; target.Op == Address {
		return target.Symbol.Func
	}
	return nil
}

// Variant returns the vector variant that can stand for v, if that is a call, or nil.
func (v *Value) Variant() *Variant {
	if v.Op != Call || v.Callee() == nil {
		return nil
	}
	f := v.Callee()
	sameType := func(arg, param *Value) bool { return arg.Type == param.Type }
	if f.Variant == nil || f.Variant.Original == nil || !slices.Equal(v.Results, f.Results) || !slices.EqualFunc(v.Args[1:], f.Params, sameType) {
		return nil
	}
	return f.Variant
}

// CanSpeculate reports whether v may run although its predicate is false.
func (v *Value) CanSpeculate() bool {
	if v.Op.Primitive().IsDivision() && v.Type.IsInt() {
		divisor, ok := v.Args[1].Int()
		return ok && divisor != 0
	}
	return v.Op.IsPure() && v.Op != Phi && v.Op != Result
}

// ReplaceWith makes v a Copy of w, which must be available wherever v is used.
func (v *Value) ReplaceWith(w *Value) {
	*v = Value{ID: v.ID, Op: Copy, Type: v.Type, Args: []*Value{w}, Pred: v.Pred, In: v.In, Pos: v.Pos}
}

// Source returns v with copies looked through.
func (v *Value) Source() *Value {
	source := v
	for source.Op == Copy {
		source = source.Args[0]
	}
	for v != source {
		next := v.Args[0]
		v.Args[0] = source
		v = next
	}
	return source
}
