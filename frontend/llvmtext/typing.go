package llvmtext

import (
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

// This file holds the typing rules that instructions and constant expressions
// share. Each checks the operands of op and returns the type of its result.

// A class is a set of scalar types, and of the vectors of those.
type class uint8

const (
	integers class = 1 << iota
	floats
	pointers
	scalars = integers | floats | pointers
)

var floatWidths = [...]uint64{
	types.FloatKindHalf: 16, types.FloatKindFloat: 32, types.FloatKindDouble: 64,
	types.FloatKindX86_FP80: 80, types.FloatKindFP128: 128, types.FloatKindPPC_FP128: 128,
}

// classify returns the class of t and the width of one of its lanes.
func classify(t types.Type) (class, uint64) {
	switch t := scalarOf(t).(type) {
	case *types.IntType:
		return integers, t.BitSize
	case *types.FloatType:
		return floats, floatWidths[t.Kind]
	case *types.PointerType:
		return pointers, 64
	case *types.MMXType:
		return integers, 64
	}
	return 0, 0
}

func (p *parser) badOperand(op token, t types.Type) {
	p.failAt(op.line, "%s cannot take an operand of type %s here", op.text, describe(t))
}

func (p *parser) requireClass(op token, t types.Type, want class) types.Type {
	if c, _ := classify(t); c&want == 0 {
		p.badOperand(op, t)
	}
	return t
}

// conversionTarget reads the "to T" of a cast.
func (p *parser) conversionTarget(op token, conv conversion, from types.Type) types.Type {
	p.expectWord("to")
	to := p.typ()
	fromClass, fromWidth := classify(from)
	toClass, toWidth := classify(to)
	valid := lanesOf(from) == lanesOf(to)
	switch conv.widths {
	case narrower:
		valid = valid && toWidth < fromWidth
	case wider:
		valid = valid && toWidth > fromWidth
	case sameTotal:
		valid = fromWidth*max(lanesOf(from), 1) == toWidth*max(lanesOf(to), 1) && (fromClass == pointers) == (toClass == pointers)
	}
	if !valid || fromClass&conv.from == 0 || toClass&conv.to == 0 {
		p.failAt(op.line, "%s cannot convert %s to %s", op.text, describe(from), describe(to))
	}
	return to
}

func (p *parser) comparisonType(op token, x, y types.Type) types.Type {
	operands := integers | pointers
	if op.text == "fcmp" {
		operands = floats
	}
	p.requireType(y, p.requireClass(op, x, operands), op.line)
	return p.types.like(x, types.I1)
}

func (p *parser) selectType(op token, condition, x, y types.Type) types.Type {
	if condition != types.I1 && condition != p.types.like(x, types.I1) {
		p.badOperand(op, condition)
	}
	p.requireType(y, x, op.line)
	return x
}

func (p *parser) indexedVector(op token, t, index types.Type) *types.VectorType {
	if !types.IsVector(t) {
		p.badOperand(op, t)
	}
	if !types.IsInt(index) {
		p.badOperand(op, index)
	}
	return t.(*types.VectorType)
}

func (p *parser) shuffleType(op token, x, y types.Type, mask constant.Constant) *types.VectorType {
	vector := p.indexedVector(op, x, types.I32)
	p.requireType(y, x, op.line)
	if p.indexedVector(op, mask.Type(), types.I32).ElemType != types.I32 {
		p.badOperand(op, mask.Type())
	}
	if lanes, ok := mask.(*constant.Vector); ok {
		for _, lane := range lanes.Elems {
			if n, ok := lane.(*constant.Int); ok && (!n.X.IsUint64() || n.X.Uint64() >= 2*vector.Len) {
				p.failAt(op.line, "shufflevector has no lane %s to take", n.X)
			}
		}
	}
	return p.types.vector(lanesOf(mask.Type()), vector.ElemType)
}

// memberType returns the type of member i of an array or structure.
func (p *parser) memberType(op token, t types.Type, i uint64) types.Type {
	switch t := t.(type) {
	case *types.ArrayType:
		if i < t.Len {
			return t.ElemType
		}
	case *types.StructType:
		if i < uint64(len(t.Fields)) {
			return t.Fields[i]
		}
	}
	p.failAt(op.line, "%s: type %s has no member %d", op.text, describe(t), i)
	return nil
}

// addressType is the rule of getelementptr.
func addressType[V value.Value](p *parser, op token, elem, base types.Type, indices []V) types.Type {
	result := p.requireClass(op, base, pointers)
	for i, index := range indices {
		t := p.requireClass(op, index.Type(), integers)
		if lanesOf(result) == 0 {
			result = p.types.like(t, result)
		} else if lanesOf(t) != 0 && lanesOf(t) != lanesOf(result) {
			p.badOperand(op, t)
		}
		if i == 0 {
			continue
		}
		switch aggregate := elem.(type) {
		case *types.ArrayType:
			elem = aggregate.ElemType
		case *types.VectorType:
			elem = aggregate.ElemType
		default:
			elem = p.memberType(op, elem, p.fieldNumber(op, index))
		}
	}
	return result
}

func (p *parser) fieldNumber(op token, index value.Value) uint64 {
	switch c := index.(type) {
	case *constant.ZeroInitializer:
		return 0
	case *constant.Vector:
		return p.fieldNumber(op, c.Elems[0])
	case *constant.Int:
		if c.X.IsUint64() {
			return c.X.Uint64()
		}
	}
	p.failAt(op.line, "%s needs a constant field number here", op.text)
	return 0
}
