package ipo

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file follows constants into the subscripts that overrun.go examines. What it finds
// is evidence, not proof: it heeds neither the order of assignments nor their conditions.

// An interval holds the values that constants can give an integer.
type interval struct {
	low, high float64
	known     bool
}

func exactly(x int64) interval { return interval{float64(x), float64(x), true} }

func (i interval) plus(j interval) interval {
	return interval{i.low + j.low, i.high + j.high, i.known && j.known}
}

// corners applies an operation that is monotonic in each operand.
func (i interval) corners(j interval, op func(x, y float64) float64) interval {
	all := []float64{op(i.low, j.low), op(i.low, j.high), op(i.high, j.low), op(i.high, j.high)}
	return interval{slices.Min(all), slices.Max(all), i.known && j.known}
}

func (i interval) or(j interval) interval {
	return interval{min(i.low, j.low), max(i.high, j.high), i.known && j.known}
}

// either returns what a variable with these assignments may hold. If some are not known,
// a small constant among them is only where it starts, but a large one may be a length.
func either(assigned []interval) (all interval) {
	partly := false
	for _, i := range assigned {
		switch {
		case !i.known:
			partly = true
		case all.known:
			all = all.or(i)
		default:
			all = i
		}
	}
	if partly {
		return interval{all.high, all.high, all.high > 1}
	}
	return all
}

func (s *overrunSearch) evaluate(a *activation, p affine.Poly, depth int) interval {
	total := exactly(0)
	for _, term := range p {
		product := exactly(term.Coef)
		for _, atom := range term.Atoms {
			if product = product.corners(s.atom(a, atom, depth), func(x, y float64) float64 { return x * y }); !product.known {
				return interval{}
			}
		}
		total = total.plus(product)
	}
	return total
}

func (s *overrunSearch) value(a *activation, v *pdg.Value, depth int) interval {
	return s.evaluate(a, s.outline(a.f).forms.Of(v), depth-1)
}

func (s *overrunSearch) atom(a *activation, atom *pdg.Value, depth int) interval {
	v := affine.Origin(atom)
	if depth <= 0 {
		return interval{}
	}
	operand := func(i int) interval { return s.value(a, v.Args[i], depth) }
	switch v.Op {
	case pdg.Repeat:
		if last, ok := lastIteration(s.outline(a.f).forms, v.Loop); ok {
			trips := s.evaluate(a, last, depth-1)
			return interval{0, max(trips.high, 0), trips.known}
		}
	case pdg.Param:
		if arg := a.argument(v); arg != nil {
			return s.evaluate(a.caller, s.outline(a.caller.f).forms.Of(arg), depth)
		}
	case pdg.Load:
		return s.contents(a, v.Args[0], depth)
	case pdg.Convert:
		if v.Args[0].Type.IsInt() {
			return operand(0)
		}
	case pdg.Add:
		return operand(0).plus(operand(1))
	case pdg.Mul:
		return operand(0).corners(operand(1), func(x, y float64) float64 { return x * y })
	case pdg.Min:
		return operand(0).corners(operand(1), math.Min)
	case pdg.Max:
		return operand(0).corners(operand(1), math.Max)
	case pdg.Div:
		if divisor := operand(1); divisor.known && divisor.low > 0 {
			return operand(0).corners(divisor, func(x, y float64) float64 { return math.Trunc(x / y) })
		}
	case pdg.Select:
		return operand(1).or(operand(2))
	case pdg.Phi:
		if len(v.Args) == 2 {
			return operand(0).or(operand(1))
		}
	}
	return interval{}
}

// contents returns what the program stores in the scalar variable at an address.
func (s *overrunSearch) contents(a *activation, address *pdg.Value, depth int) interval {
	if arg := a.argument(address); arg != nil {
		return s.contents(a.caller, arg, depth)
	}
	var all []interval
	if address.Op == pdg.Address {
		data := address.Symbol.Data
		if data == nil || data.Size > 8 {
			return interval{}
		}
		if initial := int64(binary.LittleEndian.Uint64(slices.Concat(data.Bytes, make([]byte, 8)))); initial > 0 && initial <= math.MaxInt32 {
			all = append(all, exactly(initial))
		}
	}
	for _, set := range s.assignments[variableAt(address)] {
		switch {
		case set.value == nil:
			all = append(all, interval{})
		case set.in == a.f:
			all = append(all, s.value(a, set.value, depth/2))
		default:
			all = append(all, s.value(&activation{f: set.in}, set.value, depth/2))
		}
	}
	return either(all)
}

// A variable is a slot or a symbol.
type variable struct {
	slot   *pdg.Value
	symbol *pdg.Symbol
}

func variableAt(address *pdg.Value) variable {
	if address.Op == pdg.Address {
		return variable{symbol: address.Symbol}
	}
	return variable{slot: address}
}

// noteAssignments records what an item may store in the variables that it names.
func (s *overrunSearch) noteAssignments(f *pdg.Func, v *pdg.Value) {
	for i, arg := range v.Args {
		if arg.Op != pdg.Address && arg.Op != pdg.Slot || v.Op == pdg.Load {
			continue
		}
		set, known := assignment{in: f}, s.assignments[variableAt(arg)]
		if v.Op == pdg.Store && i == 0 && v.Stored().Type.IsInt() && (v.Stored().Op == pdg.Const || len(known) < maxAssignments) {
			set.value = v.Stored()
		}
		if len(known) < maxAssignments*maxAssignments && !slices.Contains(known, set) {
			s.assignments[variableAt(arg)] = append(known, set)
		}
	}
}
