package scalar

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// maxIndexDepth is how deep in an index a constant term is looked for.
const maxIndexDepth = 4

// offsetRules moves the constant part of an address outermost, where neighbouring
// references share the rest and an instruction can hold it. A constant that has
// left the loop costs nothing, and stays there.
func (s *simplifier) offsetRules(v *pdg.Value) *pdg.Value {
	if v.Has(pdg.Laned) {
		return nil
	}
	base, c := v.Args[0], int64(0)
	if inner, d, ok := constantOperand(base, pdg.Offset); ok && (base.In == s.b.In || v.Args[1].Op == pdg.Const) {
		base, c = inner, d
	}
	index, d := s.splitIndex(v.Args[1], maxIndexDepth)
	if base == v.Args[0] && (index == v.Args[1] || v.Args[1].Op == pdg.Const) {
		return nil
	}
	return s.withInt(pdg.Offset, s.op(pdg.Offset, base, index), c+d)
}

// splitIndex returns v, an I64 or an I32 that is sign-extended, as the I64 x+c. If
// it finds no constant term, x is v itself.
func (s *simplifier) splitIndex(v *pdg.Value, depth int) (x *pdg.Value, c int64) {
	if c, ok := v.Int(); ok {
		return s.f.Int(pdg.I64, 0), c
	}
	if depth == 0 {
		return v, 0
	}
	if v.Op == pdg.Convert && v.Args[0].Type == pdg.I32 {
		if x, c := s.splitIndex(v.Args[0], depth); x != v.Args[0] {
			return x, c
		}
	}
	if v.Type != pdg.I64 && !v.Has(pdg.NoSignedWrap) {
		return v, 0
	}
	widen := func(w *pdg.Value) *pdg.Value { return s.opWith(0, pdg.Convert, pdg.I64, w) }
	switch v.Op {
	case pdg.Add, pdg.Sub:
		a, c := s.splitIndex(v.Args[0], depth-1)
		b, d := s.splitIndex(v.Args[1], depth-1)
		if v.Op == pdg.Sub {
			d = -d
		}
		if a != v.Args[0] || b != v.Args[1] {
			return s.op(v.Op, widen(a), widen(b)), c + d
		}
	case pdg.Mul, pdg.Shl:
		scale, ok := v.Args[1].Int()
		if count, _ := shiftCount(v); v.Op == pdg.Shl {
			scale = 1 << count
		}
		if !ok {
			break
		}
		if a, c := s.splitIndex(v.Args[0], depth-1); a != v.Args[0] {
			return s.withInt(pdg.Mul, a, scale), c * scale
		}
	}
	return v, 0
}

func (s *simplifier) memoryRules(v *pdg.Value) *pdg.Value {
	switch {
	case v.Has(pdg.Volatile):
	case v.Has(pdg.Laned) && idle(v.Lanes()):
		return s.f.Undef(v.Type)
	case v.Op == pdg.Load && !v.Has(pdg.Laned):
		return s.constantLoad(v)
	case v.Op.IsStore() && (v.Access.Elem == isa.I8 || v.Access.Elem == isa.I16):
		v.Args[len(v.Operands())-1] = s.demand(v.Stored(), lowBytes(v.Access.Elem))
	}
	return nil
}

// constantData returns the read-only data that address is a constant offset into, or nil.
func constantData(address *pdg.Value) (*pdg.Data, int64) {
	base, offset := withoutConstant(address)
	if base.Op != pdg.Address || base.Symbol.Data == nil || !base.Symbol.Data.ReadOnly || offset < 0 || offset >= base.Symbol.Data.Size {
		return nil, 0
	}
	return base.Symbol.Data, offset
}

func (s *simplifier) constantLoad(load *pdg.Value) *pdg.Value {
	data, offset := constantData(load.Args[0])
	size := int64(load.Access.Elem.Size())
	if data == nil || offset+size > data.Size {
		return nil
	}
	const pointerSize = 8
	i, _ := slices.BinarySearchFunc(data.Pointers, offset-pointerSize+1, func(p pdg.Pointer, at int64) int { return cmp.Compare(p.Offset, at) })
	if i < len(data.Pointers) && data.Pointers[i].Offset < offset+size {
		if p := data.Pointers[i]; p.Offset == offset && load.Type == pdg.I64 {
			return s.withInt(pdg.Offset, s.f.Address(p.Symbol), p.Addend)
		}
		return nil
	}
	var word [8]byte
	copy(word[:size], data.Bytes[min(offset, int64(len(data.Bytes))):])
	return s.f.Const(load.Type, binary.LittleEndian.Uint64(word[:]))
}

// callRules knows the exact results of some functions of the C library.
func (s *simplifier) callRules(call *pdg.Value) *pdg.Value {
	target, args := call.Args[0], call.Args[1:]
	if target.Op != pdg.Address || !target.Symbol.Runtime || len(call.Results) != 1 {
		return nil
	}
	switch name := target.Symbol.Name; {
	case name == "strlen" && len(args) == 1 && call.Type == pdg.I64:
		if data, offset := constantData(args[0]); data != nil && data.Pointers == nil {
			text, _, _ := bytes.Cut(data.Bytes[min(offset, int64(len(data.Bytes))):], []byte{0})
			return s.f.Int(pdg.I64, int64(len(text)))
		}
	case (name == "pow" || name == "powf") && len(args) == 2 && call.Type.IsFloat() && args[0].Type == call.Type && args[1].Type == call.Type:
		switch exponent, _ := floatConstant(args[1]); exponent {
		case 1:
			return args[0]
		case 2:
			return s.op(pdg.Mul, args[0], args[0])
		case -1:
			return s.op(pdg.Div, s.f.Float(call.Type, 1), args[0])
		}
	}
	return nil
}
