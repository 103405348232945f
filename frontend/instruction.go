package frontend

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/pdg"
)

// compute lowers an instruction other than a phi, and returns its result.
func (f *function) compute(inst ir.Instruction) parts {
	switch inst := inst.(type) {
	case *ir.InstAlloca:
		return parts{f.alloca(inst)}
	case *ir.InstLoad:
		if inst.Atomic {
			return f.atomicLoad(inst)
		}
		return f.load(f.reference(inst, inst.Src, inst.Volatile), inst.ElemType)
	case *ir.InstStore:
		f.storeInstruction(inst)
		return nil
	case *ir.InstGetElementPtr:
		return f.elementAddress(inst)
	case *ir.InstCall:
		return f.callWithOffers(inst)
	case *ir.InstICmp:
		return f.each(inst.Type(), func(x ...parts) parts {
			bits := widthOf(inst.X.Type())
			return parts{f.compare(inst.Pred, integer{bits, x[0]}, integer{bits, x[1]})}
		}, inst.X, inst.Y)
	case *ir.InstFCmp:
		return f.each(inst.Type(), func(x ...parts) parts {
			return parts{f.compareFloats(f.flags(inst), inst.Pred, x[0][0], x[1][0])}
		}, inst.X, inst.Y)
	case *ir.InstSelect:
		return f.each(inst.Type(), func(x ...parts) parts {
			return f.chooseParts(x[0][0], x[1], x[2])
		}, inst.Cond, inst.ValueTrue, inst.ValueFalse)
	case *ir.InstFNeg:
		return f.floating(inst, pdg.Neg, inst.X)
	case *ir.InstFreeze:
		return f.freeze(inst.X)
	case *ir.InstExtractValue:
		start, end := f.span(inst.X.Type(), inst.Indices)
		return f.value(inst.X)[start:end]
	case *ir.InstInsertValue:
		whole := f.value(inst.X)
		start, end := f.span(inst.X.Type(), inst.Indices)
		return slices.Concat(whole[:start], f.value(inst.Elem), whole[end:])
	case *ir.InstExtractElement:
		return f.extractElement(inst)
	case *ir.InstInsertElement:
		return f.insertElement(inst)
	case *ir.InstShuffleVector:
		return f.shuffleVector(inst)
	case *ir.InstAtomicRMW:
		return f.atomicUpdate(inst)
	case *ir.InstCmpXchg:
		return f.compareExchange(inst)
	case *ir.InstFence:
		return nil // every atomic operation is a full fence, and nothing else orders processors
	case *ir.InstVAArg:
		return f.nextUnnamed(inst)
	case *ir.InstPhi:
		f.fail("phi %s is not at the start of its block", inst.Ident())
	case *ir.InstLandingPad, *ir.InstCatchPad, *ir.InstCleanupPad:
		f.refuse("exception handling")
	}
	return f.binary(inst)
}

func (f *function) binary(inst ir.Instruction) parts {
	switch inst := inst.(type) {
	case *ir.InstAdd:
		return f.integral(inst, pdg.Add, inst.X, inst.Y)
	case *ir.InstSub:
		return f.integral(inst, pdg.Sub, inst.X, inst.Y)
	case *ir.InstMul:
		return f.integral(inst, pdg.Mul, inst.X, inst.Y)
	case *ir.InstSDiv:
		return f.integral(inst, pdg.Div, inst.X, inst.Y)
	case *ir.InstUDiv:
		return f.integral(inst, pdg.DivU, inst.X, inst.Y)
	case *ir.InstSRem:
		return f.integral(inst, pdg.Rem, inst.X, inst.Y)
	case *ir.InstURem:
		return f.integral(inst, pdg.RemU, inst.X, inst.Y)
	case *ir.InstShl:
		return f.integral(inst, pdg.Shl, inst.X, inst.Y)
	case *ir.InstAShr:
		return f.integral(inst, pdg.Shr, inst.X, inst.Y)
	case *ir.InstLShr:
		return f.integral(inst, pdg.ShrU, inst.X, inst.Y)
	case *ir.InstAnd:
		return f.integral(inst, pdg.And, inst.X, inst.Y)
	case *ir.InstOr:
		return f.integral(inst, pdg.Or, inst.X, inst.Y)
	case *ir.InstXor:
		return f.integral(inst, pdg.Xor, inst.X, inst.Y)
	case *ir.InstFAdd:
		return f.floating(inst, pdg.Add, inst.X, inst.Y)
	case *ir.InstFSub:
		return f.floating(inst, pdg.Sub, inst.X, inst.Y)
	case *ir.InstFMul:
		return f.floating(inst, pdg.Mul, inst.X, inst.Y)
	case *ir.InstFDiv:
		return f.floating(inst, pdg.Div, inst.X, inst.Y)
	case *ir.InstFRem:
		return f.callMath("fmod", inst.Type(), inst.X, inst.Y)
	}
	return f.conversion(inst)
}

var permissions = []struct {
	needs llvmtext.Flags
	gives pdg.Flags
}{
	{llvmtext.NSW, pdg.NoSignedWrap},
	{llvmtext.NUW, pdg.NoUnsignedWrap},
	{llvmtext.Reassoc, pdg.Reassociate},
	{llvmtext.NoNaNs | llvmtext.NoInfs, pdg.FiniteOnly},
	{llvmtext.NoSignedZeros, pdg.NoSignedZeros},
	{llvmtext.Reciprocal, pdg.Reciprocal},
	{llvmtext.Contract, pdg.Contract},
}

func (f *function) flags(inst llvmtext.Entity) pdg.Flags {
	var flags pdg.Flags
	written := llvmtext.FlagsOf(inst)
	for _, p := range permissions {
		if written&p.needs == p.needs {
			flags |= p.gives
		}
	}
	if f.reductions.steps[inst] {
		flags |= pdg.Reassociate
	}
	return flags &^ (pdg.Contract &^ f.contraction())
}

// contraction returns the Contract flag if the user allows it. The runtime's
// results must not depend on the program's flags.
func (f *function) contraction() pdg.Flags {
	if f.Contract && !f.unit.runtime {
		return pdg.Contract
	}
	return 0
}

func (f *function) integral(inst llvmtext.Entity, op pdg.Op, x, y value.Value) parts {
	bits, flags := widthOf(x.Type()), f.flags(inst)
	if op == pdg.Or && llvmtext.FlagsOf(inst)&llvmtext.Disjoint != 0 && (bits == 32 || bits == 64) {
		op, flags = pdg.Add, pdg.NoSignedWrap|pdg.NoUnsignedWrap
	}
	exact := llvmtext.FlagsOf(inst)&llvmtext.Exact != 0 && (op == pdg.Div || op == pdg.DivU) && bits <= 64
	return f.each(x.Type(), func(x ...parts) parts {
		if divisor, ok := x[1][0].Int(); exact && ok && divisor > 0 && divisor>>(bits-1) == 0 {
			return f.divideExactly(op, integer{bits, x[0]}, uint64(divisor)).limbs
		}
		return f.arithWith(flags, op, integer{bits, x[0]}, integer{bits, x[1]}).limbs
	}, x, y)
}

func (f *function) floating(inst llvmtext.Entity, op pdg.Op, operands ...value.Value) parts {
	return f.each(operands[0].Type(), func(x ...parts) parts {
		return parts{f.opWith(f.flags(inst), op, slices.Concat(x...)...)}
	}, operands...)
}

// freeze fixes a value. Poison in the lanes of a masked load may not even have
// zeros above its width.
func (f *function) freeze(v value.Value) parts {
	return f.each(v.Type(), func(x ...parts) parts {
		frozen := slices.Clone(x[0])
		for i, part := range frozen {
			if part.Op == pdg.Undef {
				frozen[i] = f.like(part, 0)
			}
		}
		if types.IsVector(v.Type()) && frozen.hasVector() {
			return f.masked(integer{widthOf(v.Type()), frozen}).limbs
		}
		return frozen
	}, v)
}

// opposites pairs each comparison that the machine lacks with the one that it negates.
var opposites = map[enum.FPred]enum.FPred{
	enum.FPredUGE: enum.FPredOLT, enum.FPredUGT: enum.FPredOLE, enum.FPredULE: enum.FPredOGT,
	enum.FPredULT: enum.FPredOGE, enum.FPredUEQ: enum.FPredONE, enum.FPredORD: enum.FPredUNO,
}

// finiteForms are the plainer comparisons that serve where there are no NaNs.
var finiteForms = map[enum.FPred]enum.FPred{
	enum.FPredUGE: enum.FPredOGE, enum.FPredUGT: enum.FPredOGT, enum.FPredULE: enum.FPredOLE,
	enum.FPredULT: enum.FPredOLT, enum.FPredUEQ: enum.FPredOEQ, enum.FPredONE: enum.FPredUNE,
}

func (f *function) compareFloats(flags pdg.Flags, pred enum.FPred, x, y *pdg.Value) *pdg.Value {
	if plain, ok := finiteForms[pred]; ok && flags&pdg.FiniteOnly != 0 {
		pred = plain
	}
	switch pred {
	case enum.FPredFalse, enum.FPredTrue:
		return f.out.Bool(pred == enum.FPredTrue)
	case enum.FPredOEQ:
		return f.opWith(flags, pdg.Eq, x, y)
	case enum.FPredUNE:
		return f.opWith(flags, pdg.Ne, x, y)
	case enum.FPredOLT:
		return f.opWith(flags, pdg.Lt, x, y)
	case enum.FPredOLE:
		return f.opWith(flags, pdg.Le, x, y)
	case enum.FPredOGT:
		return f.opWith(flags, pdg.Lt, y, x)
	case enum.FPredOGE:
		return f.opWith(flags, pdg.Le, y, x)
	case enum.FPredONE:
		return f.op(pdg.Or, f.op(pdg.Lt, x, y), f.op(pdg.Lt, y, x))
	case enum.FPredUNO:
		if x == y {
			return f.isNaN(x)
		}
		return f.op(pdg.Or, f.isNaN(x), f.isNaN(y))
	}
	return f.op(pdg.Not, f.compareFloats(flags, opposites[pred], x, y))
}

func (f *function) isNaN(x *pdg.Value) *pdg.Value { return f.op(pdg.Ne, x, x) }

// each applies a rule for one lane to the operands, and returns a t. The rule
// sees a short vector an element at a time, a long one a machine vector at a
// time, and any other operand whole.
func (f *function) each(t types.Type, rule func(x ...parts) parts, operands ...value.Value) parts {
	whole := make([]parts, len(operands))
	for i, operand := range operands {
		whole[i] = f.value(operand)
	}
	vector, ok := t.(*types.VectorType)
	if f.shape(t); !ok {
		return rule(whole...)
	}
	var result parts
	strips := f.strips(vector)
	for n, strip := range strips {
		args := slices.Clone(whole)
		for i, x := range whole {
			if types.IsVector(operands[i].Type()) {
				size := len(x) / len(strips)
				args[i] = x[n*size : (n+1)*size]
			}
		}
		f.work(strip)
		result = append(result, rule(args...)...)
	}
	return result
}
