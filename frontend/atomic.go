package frontend

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/pdg"
)

// This file builds every atomic operation from the machine's two, which work on
// 32 and 64 bits. Even a load is one, since a plain one would be a race.

// An atom is an atomic variable. One of 8 or 16 bits is a field of an aligned word.
type atom struct {
	word  *pdg.Value // its address
	bits  int
	shift integer // where the field lies; it has the width of the word
}

func (f *function) atom(pointer value.Value, t types.Type) atom {
	if f.shape(t); !isAddressable(t) || types.IsVector(t) {
		f.refuse("an atomic operation on " + t.String())
	}
	address, bits := f.scalar(pointer), widthOf(t)
	if bits >= 32 {
		return atom{address, bits, f.small(bits, 0)}
	}
	within := f.op(pdg.And, address, f.b.Int(3))
	shift := f.resize(integer{64, parts{f.op(pdg.Shl, within, f.b.Int(3))}}, 32, false)
	return atom{f.op(pdg.And, address, f.b.Int(^3)), bits, shift}
}

// atomically applies a primitive to the word of a, and returns its old contents.
func (f *function) atomically(op pdg.Op, a atom, operands ...*pdg.Value) integer {
	t := limbType(a.shift.bits)
	v := f.b.Emit(op, t, append(parts{a.word}, operands...)...)
	v.Access = f.access(nil, t.Elem())
	return integer{a.shift.bits, parts{v}}
}

func (f *function) loadWord(a atom) integer {
	return f.atomically(pdg.AtomicAdd, a, f.like(a.shift.top(), 0))
}

func (f *function) fieldOf(a atom, word integer) integer {
	return f.resize(f.arith(pdg.ShrU, word, a.shift), a.bits, false)
}

// update replaces the contents of a with a function of them, and returns the old ones.
func (f *function) update(a atom, change func(old integer) integer) integer {
	first := f.loadWord(a)
	leave := f.enter()
	word := integer{first.bits, parts{f.out.NewCarried(f.b.In, first.top())}}
	old := f.fieldOf(a, word)
	next := change(old)
	if a.bits < word.bits {
		flipped := f.resize(f.arith(pdg.Xor, old, next), word.bits, false)
		next = f.arith(pdg.Xor, word, f.arith(pdg.Shl, flipped, a.shift))
	}
	seen := f.atomically(pdg.CompareSwap, a, word.top(), next.top())
	word.top().Args[1] = seen.top()
	leave(f.out.If(f.out.True, f.compare(enum.IPredNE, seen, word)))
	return old.withTop(f.outside(old.top()))
}

func (f *function) atomicLoad(inst *ir.InstLoad) parts {
	a := f.atom(inst.Src, inst.ElemType)
	return f.fromBits(f.fieldOf(a, f.loadWord(a)), inst.ElemType)
}

func (f *function) atomicStore(inst *ir.InstStore) {
	a := f.atom(inst.Dst, inst.Src.Type())
	x := f.bitsOf(f.value(inst.Src), inst.Src.Type())
	f.update(a, func(integer) integer { return x })
}

func (f *function) compareExchange(inst *ir.InstCmpXchg) parts {
	a := f.atom(inst.Ptr, inst.Cmp.Type())
	expected, x := f.integer(inst.Cmp), f.integer(inst.New)
	var old integer
	if a.bits == a.shift.bits {
		old = f.atomically(pdg.CompareSwap, a, expected.top(), x.top())
	} else {
		old = f.update(a, func(old integer) integer { return f.pick(f.compare(enum.IPredEQ, old, expected), x, old) })
	}
	return parts{old.top(), f.compare(enum.IPredEQ, old, expected)}
}

func (f *function) atomicUpdate(inst *ir.InstAtomicRMW) parts {
	t := inst.X.Type()
	a, operand := f.atom(inst.Dst, t), f.value(inst.X)
	x := f.bitsOf(operand, t)
	switch whole := a.bits == a.shift.bits; {
	case whole && inst.Op == enum.AtomicOpAdd:
		return f.atomically(pdg.AtomicAdd, a, x.top()).limbs
	case whole && inst.Op == enum.AtomicOpSub:
		return f.atomically(pdg.AtomicAdd, a, f.op(pdg.Neg, x.top())).limbs
	}
	return f.fromBits(f.update(a, func(old integer) integer {
		switch {
		case inst.Op == enum.AtomicOpXChg:
			return x
		case types.IsFloat(t):
			return f.floatAsInteger(f.combineFloats(inst.Op, f.fromBits(old, t)[0], operand[0]))
		}
		return f.combine(inst.Op, old, x)
	}), t)
}

var atomicPrimitives = map[enum.AtomicOp]pdg.Op{
	enum.AtomicOpAdd: pdg.Add, enum.AtomicOpSub: pdg.Sub, enum.AtomicOpMin: pdg.Min, enum.AtomicOpMax: pdg.Max,
	enum.AtomicOpAnd: pdg.And, enum.AtomicOpOr: pdg.Or, enum.AtomicOpXor: pdg.Xor,
}

func (f *function) combine(op enum.AtomicOp, old, x integer) integer {
	one := f.small(x.bits, 1)
	switch op {
	case enum.AtomicOpNAnd:
		return f.arith(pdg.Xor, f.arith(pdg.And, old, x), f.small(x.bits, -1))
	case enum.AtomicOpUMin:
		return f.unsignedMin(old, x)
	case enum.AtomicOpUMax:
		return f.unsignedMax(old, x)
	case llvmtext.AtomicOpUIncWrap:
		return f.pick(f.compare(enum.IPredUGE, old, x), f.small(x.bits, 0), f.arith(pdg.Add, old, one))
	case llvmtext.AtomicOpUDecWrap:
		return f.unsignedMin(f.arith(pdg.Sub, old, one), x)
	case llvmtext.AtomicOpUSubCond:
		return f.pick(f.compare(enum.IPredUGE, old, x), f.arith(pdg.Sub, old, x), old)
	case llvmtext.AtomicOpUSubSat:
		return f.saturating(pdg.Sub, false, old, x)
	}
	primitive, ok := atomicPrimitives[op]
	if !ok {
		f.fail("this atomicrmw operation does not apply to integers")
	}
	return f.arith(primitive, old, x)
}

func (f *function) combineFloats(op enum.AtomicOp, old, x *pdg.Value) *pdg.Value {
	switch op {
	case enum.AtomicOpFAdd:
		return f.op(pdg.Add, old, x)
	case enum.AtomicOpFSub:
		return f.op(pdg.Sub, old, x)
	case llvmtext.AtomicOpFMin:
		return f.extremeNumber(0, pdg.Min, old, x)
	case llvmtext.AtomicOpFMax:
		return f.extremeNumber(0, pdg.Max, old, x)
	case llvmtext.AtomicOpFMinimum:
		return f.extreme(0, pdg.Min, old, x)
	case llvmtext.AtomicOpFMaximum:
		return f.extreme(0, pdg.Max, old, x)
	}
	panic(f.failure("this atomicrmw operation does not apply to floating types"))
}
