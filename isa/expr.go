package isa

import (
	"slices"
	"strconv"
	"strings"
)

// An ExprKind tells the nodes of an [Expr] apart.
type ExprKind uint8

// The kinds of node.
const (
	ApplyExpr   ExprKind = iota // Op applied to Args
	OperandExpr                 // the row's operand number Operand
	ConstExpr                   // the integer Value
)

// An Expr is the meaning of a row, or a part of it.
//
// The arguments of an operation are those that [Op] lists, but that Call has
// only its target, and Return and Service have none: the calling convention
// implies the rest. A scalar enters a vector operation only through Splat.
// A Load or Store of a mask register, typed Bool, moves all its bits, eight to
// a byte, as a scalar reference.
type Expr struct {
	Kind ExprKind
	Op   Op
	// Type is that of the value or of its lanes; for a memory primitive, that of
	// the data in memory. Copies, constants and scalar selects that serve every
	// type have Void.
	Type    Type
	From    Type // the type of the first argument
	Vector  bool // the value, or the data of a store, is a vector or a mask
	Operand int
	Value   int64
	Args    []*Expr
}

// Find returns the first node of e, in preorder, that the function accepts, or nil.
func (e *Expr) Find(accept func(*Expr) bool) *Expr {
	if accept(e) {
		return e
	}
	for _, arg := range e.Args {
		if found := arg.Find(accept); found != nil {
			return found
		}
	}
	return nil
}

// Equal reports whether e and f mean the same, of operands in the same places.
func (e *Expr) Equal(f *Expr) bool {
	return e.Kind == f.Kind && e.Op == f.Op && e.Type == f.Type && e.Operand == f.Operand && e.Value == f.Value &&
		slices.EqualFunc(e.Args, f.Args, (*Expr).Equal)
}

// Reference returns the memory primitive in the meaning of r, or nil.
func (r *Row) Reference() *Expr {
	return r.Meaning.Find(func(e *Expr) bool { return e.Op.IsMemory() })
}

// Statement returns the meaning of r as a table states it.
func (r *Row) Statement() string {
	s := r.spell(r.Meaning)
	if e := r.Meaning; e.Kind == OperandExpr && e.Type != Void {
		s += "." + e.Type.String()
	}
	if r.Dest != None {
		s = r.Operands[r.Dest].Name + " = " + s
	}
	if r.Mask != None {
		s += " if " + r.Operands[r.Mask].Name
	}
	return s
}

func (r *Row) spell(e *Expr) string {
	switch e.Kind {
	case OperandExpr:
		return r.Operands[e.Operand].Name
	case ConstExpr:
		return strconv.FormatInt(e.Value, 10)
	}
	name := e.Op.String()
	switch {
	case e.Op.IsComparison():
		name += "." + e.From.String()
	case e.Op.converts():
		name += "." + e.Type.String() + "." + e.From.String()
	case e.Type != Void:
		name += "." + e.Type.String()
	}
	args := make([]string, len(e.Args))
	for i, arg := range e.Args {
		args[i] = r.spell(arg)
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}

func (op Op) converts() bool { return op == Convert || op == ConvertU || op == Bitcast }

// DefinedOn reports whether [Eval] defines the arithmetic primitive op for a
// result of type t and a first operand of type from.
func (op Op) DefinedOn(t, from Type) bool {
	integer := t == I32 || t == I64
	switch op {
	case Select:
		return true
	case Add, Sub, Mul, Div, Neg, Abs, Min, Max:
		return integer || t.IsFloat()
	case Sqrt, CopySign, FMA:
		return t.IsFloat()
	case And, Or, Xor, Not:
		return integer || t == Bool
	case Eq, Ne, Lt, Le:
		return from >= I32
	case LtU, LeU:
		return from == I32 || from == I64
	case Convert, ConvertU:
		return t >= I32 && (from >= I32 || from == Bool)
	case Bitcast:
		return t >= I32 && t != from && t.Bits() == from.Bits()
	}
	return integer
}
