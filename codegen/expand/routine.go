package expand

// This file stands in for hardware that a small machine does without: a divider,
// and what coordinates processors where there is only one.

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// A routine is a function of the runtime that computes a primitive.
type routine struct {
	op   pdg.Op
	t    pdg.Type
	name string
}

var routines = []routine{
	{pdg.Div, pdg.I32, "__weft_div_i32"}, {pdg.DivU, pdg.I32, "__weft_divu_i32"},
	{pdg.Div, pdg.I64, "__weft_div_i64"}, {pdg.DivU, pdg.I64, "__weft_divu_i64"},
	{pdg.Div, pdg.F64, "__weft_div_f64"}, {pdg.Sqrt, pdg.F64, "__weft_sqrt_f64"},
}

// Routines returns the functions of the runtime that code for m may call in place
// of a primitive.
func Routines(m *isa.Machine) (names []string) {
	for _, r := range routines {
		if _, ok := m.Cost(r.op.Primitive(), r.t.Elem(), false); !ok {
			names = append(names, r.name)
		}
	}
	return names
}

// divide returns a scalar quotient or square root that the runtime computes, or nil.
func (e *expander) divide(op pdg.Op, t pdg.Type, args []*pdg.Value) *pdg.Value {
	if t == pdg.F32 { // a double has bits enough that rounding twice is harmless
		wide := make([]*pdg.Value, len(args))
		for i, arg := range args {
			wide[i] = e.op(pdg.Convert, pdg.F64, arg)
		}
		return e.op(pdg.Convert, t, e.op(op, pdg.F64, wide...))
	}
	for _, r := range routines {
		if r.op == op && r.t == t {
			return e.Call(e.F.Address(&pdg.Symbol{Name: r.name}), []pdg.Type{t}, args...)
		}
	}
	return nil
}

// alone returns what an item that coordinates processors comes to on a machine
// that has one of them and no row for it, or else nil.
func (e *expander) alone(v *pdg.Value) *pdg.Value {
	if e.t.Processors > 1 || slices.ContainsFunc(e.t.Rows, func(r *isa.Row) bool { return r.Meaning.Op == v.Op.Primitive() }) {
		return nil
	}
	switch v.Op {
	case pdg.Processor:
		return e.Int(0)
	case pdg.AtomicAdd, pdg.CompareSwap:
		old := e.Load(v.Access, v.Args[0])
		var updated *pdg.Value
		if v.Op == pdg.AtomicAdd {
			updated = e.binary(pdg.Add, old, v.Args[1])
		} else {
			updated = e.op(pdg.Select, v.Type, e.binary(pdg.Eq, old, v.Args[1]), v.Args[2], old)
		}
		e.Store(v.Access, v.Args[0], updated)
		return old
	}
	return e.F.Undef(v.Type)
}
