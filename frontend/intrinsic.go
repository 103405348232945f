package frontend

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// A rule lowers a call of a function that the front end knows.
type rule struct {
	// operands has a letter for each leading argument: i, f and p for an integer,
	// float or pointer or a vector of them, capitals for only a scalar, v for any
	// vector, and = for the type of the argument before.
	operands string
	lower    lowering
}

type lowering func(f *function, call *ir.InstCall) parts

// intrinsics are named without "llvm." and their type suffixes. Package
// initialization fills the table, since its rules lead back to it.
var intrinsics, primitiveFunctions map[string]rule

func init() {
	intrinsics = map[string]rule{
		"memcpy":  {"PPII", copying("memcpy")},
		"memmove": {"PPII", copying("memmove")},
		"memset":  {"PIII", (*function).memset},

		"va_start": {"P", func(f *function, c *ir.InstCall) parts { f.startList(f.scalar(c.Args[0])); return nil }},
		"va_copy":  {"PP", (*function).copyList},

		"stacksave":       {"", emitting(pdg.StackSave, pdg.I64, 0)},
		"stackrestore":    {"P", emitting(pdg.StackRestore, pdg.Void, 1)},
		"frameaddress":    {"", func(f *function, _ *ir.InstCall) parts { return parts{f.newSlot(16, 16)} }},
		"eh.sjlj.setjmp":  {"P", (*function).builtinSetjmp},
		"eh.sjlj.longjmp": {"P", (*function).builtinLongjmp},
		"load.relative":   {"PI", (*function).loadRelative},
		"objectsize":      {"PI", (*function).unknownSize},
		"ptrmask":         {"pi", onIntegers(2, primitive(pdg.And))},
		"is.constant":     {"*", (*function).isConstant},
		"lifetime.start":  {"*", (*function).beginLife},
		"dbg":             {"", (*function).nameVariable},

		"abs":        {"i", onInteger((*function).absolute)},
		"ctpop":      {"i", onInteger((*function).popCount)},
		"ctlz":       {"i", onInteger((*function).leadingZeros)},
		"cttz":       {"i", onInteger((*function).trailingZeros)},
		"bswap":      {"i", onInteger(func(f *function, x integer) integer { return f.reverse(x, 8) })},
		"bitreverse": {"i", onInteger(func(f *function, x integer) integer { return f.reverse(x, 1) })},
		"smin":       {"i=", onIntegers(2, primitive(pdg.Min))},
		"smax":       {"i=", onIntegers(2, primitive(pdg.Max))},
		"umin":       {"i=", onIntegers(2, func(f *function, x ...integer) integer { return f.unsignedMin(x[0], x[1]) })},
		"umax":       {"i=", onIntegers(2, func(f *function, x ...integer) integer { return f.unsignedMax(x[0], x[1]) })},
		"fshl":       {"i==", onIntegers(3, func(f *function, x ...integer) integer { return f.funnel(pdg.Shl, x[0], x[1], x[2]) })},
		"fshr":       {"i==", onIntegers(3, func(f *function, x ...integer) integer { return f.funnel(pdg.ShrU, x[0], x[1], x[2]) })},
		"scmp":       {"i=", ordering(enum.IPredSLT)},
		"ucmp":       {"i=", ordering(enum.IPredULT)},

		"sqrt":       {"f", floatPrimitive(pdg.Sqrt)},
		"fabs":       {"f", floatPrimitive(pdg.Abs)},
		"copysign":   {"f=", floatPrimitive(pdg.CopySign)},
		"fmuladd":    {"f==", onFloats(3, func(f *function, flags pdg.Flags, x parts) *pdg.Value { return f.multiplyAdd(flags, x[0], x[1], x[2]) })},
		"powi":       {"fI", (*function).powi},
		"is.fpclass": {"fI", (*function).fpclass},
		"fptosi.sat": {"f", saturatingCast(true)},
		"fptoui.sat": {"f", saturatingCast(false)},
		"ldexp":      {"fi", mathFunction("ldexp")},
		"fma":        {"f==", mathFunction("fma")},
		"pow":        {"f=", mathFunction("pow")},
		"atan2":      {"f=", mathFunction("atan2")},
		"frexp":      {"F", func(f *function, c *ir.InstCall) parts { return f.callWithOutputs("frexp", 1, c) }},
		"modf":       {"F", func(f *function, c *ir.InstCall) parts { return f.callWithOutputs("modf", 1, c) }},
		"sincos":     {"F", func(f *function, c *ir.InstCall) parts { return f.callWithOutputs("sincos", 0, c) }},
	}
	add := func(names string, r rule) {
		for name := range strings.FieldsSeq(names) {
			intrinsics[name] = r
		}
	}
	add("trap debugtrap ubsantrap", rule{"", emitting(pdg.Trap, pdg.Void, 0)})
	add(`assume lifetime.end invariant.start invariant.end experimental.noalias.scope.decl prefetch donothing sideeffect
		va_end var.annotation fake.use clear_cache returnaddress readcyclecounter`, rule{"", giving(0)})
	add("get.rounding flt.rounds", rule{"", giving(1)})
	add(`expect annotation ptr.annotation ssa.copy launder.invariant.group strip.invariant.group
		threadlocal.address canonicalize arithmetic.fence`, rule{"*", func(f *function, c *ir.InstCall) parts { return f.value(c.Args[0]) }})
	for name := range strings.FieldsSeq(`sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10
		floor ceil trunc rint nearbyint round roundeven lrint llrint lround llround`) {
		add(name, rule{"f", mathFunction(name)})
	}
	for name, op := range map[string]pdg.Op{"add": pdg.Add, "sub": pdg.Sub, "mul": pdg.Mul, "shl": pdg.Shl} {
		for sign, signed := range map[string]bool{"s": true, "u": false} {
			if op != pdg.Shl {
				add(sign+name+".with.overflow", rule{"i=", withOverflow(op, signed)})
			}
			if op != pdg.Mul {
				add(sign+name+".sat", rule{"i=", onIntegers(2, func(f *function, x ...integer) integer { return f.saturating(op, signed, x[0], x[1]) })})
			}
		}
	}
	for name, op := range map[string]pdg.Op{"min": pdg.Min, "max": pdg.Max} {
		add(name+"num", rule{"f=", onFloats(2, func(f *function, flags pdg.Flags, x parts) *pdg.Value { return f.extremeNumber(flags, op, x[0], x[1]) })})
		add(name+"imum", rule{"f=", onFloats(2, func(f *function, flags pdg.Flags, x parts) *pdg.Value { return f.extreme(flags, op, x[0], x[1]) })})
		add(name+"imumnum", rule{"f=", onFloats(2, func(f *function, flags pdg.Flags, x parts) *pdg.Value {
			return f.orderZeros(op, x[0], x[1], f.extremeNumber(flags, op, x[0], x[1]))
		})})
	}
	addVectorIntrinsics(add)

	primitiveFunctions = map[string]rule{
		"__weft_processor":  {"", emitting(pdg.Processor, pdg.I64, 0)},
		"__weft_processors": {"", func(f *function, _ *ir.InstCall) parts { return parts{f.b.Int(int64(max(f.Processors, 1)))} }},
		"__weft_barrier":    {"", emitting(pdg.Barrier, pdg.Void, 0)},
		"__weft_service":    {"I=====", emitting(pdg.Service, pdg.I64, 6)},
	}
	for _, name := range []string{"sqrt", "fabs", "copysign"} {
		primitiveFunctions[name], primitiveFunctions[name+"f"] = intrinsics[name], intrinsics[name]
	}
}

// builtin lowers a call of an intrinsic, or of a function that is a primitive
// of the machine, and reports whether it was one.
func (f *function) builtin(call *ir.InstCall, callee *ir.Func) (parts, bool) {
	name := callee.GlobalName
	stem, isIntrinsic := strings.CutPrefix(name, "llvm.")
	r, known := primitiveFunctions[name]
	if !isIntrinsic {
		d := f.unit.defined[callee]
		replaced := d != nil && d.strength == local || f.userDefines(name)
		if !known || replaced || !accepts(r.operands, call.Args) || r.operands != "" && call.Type() != call.Args[0].Type() {
			return nil, false
		}
	}
	for !known {
		if r, known = intrinsics[stem]; !known {
			dot := strings.LastIndexByte(stem, '.')
			if dot < 0 {
				f.refuse("intrinsic " + name)
			}
			stem = stem[:dot]
		}
	}
	if !accepts(r.operands, call.Args) {
		f.fail("wrong arguments for %s", name)
	}
	result := r.lower(f, call)
	if !slices.EqualFunc(result, f.shape(call.Type()), func(v *pdg.Value, t pdg.Type) bool { return v.Type == t || v.Type.Vector() == t }) {
		f.fail("wrong result type for %s", name)
	}
	return result, true
}

func accepts(operands string, args []value.Value) bool {
	if len(args) < len(operands) {
		return false
	}
	for i, letter := range operands {
		t := args[i].Type()
		if 'a' <= letter && letter != 'v' {
			t, letter = elementOf(t), letter-'a'+'A'
		}
		if letter == 'I' && !types.IsInt(t) || letter == 'F' && !types.IsFloat(t) || letter == 'P' && !types.IsPointer(t) ||
			letter == 'v' && !types.IsVector(t) || letter == '=' && !t.Equal(args[i-1].Type()) {
			return false
		}
	}
	return true
}

func emitting(op pdg.Op, t pdg.Type, count int) lowering {
	return func(f *function, c *ir.InstCall) parts {
		var args parts
		for _, arg := range c.Args[:count] {
			args = append(args, f.scalar(arg))
		}
		if v := f.b.Emit(op, t, args...); t != pdg.Void {
			return parts{v}
		}
		return nil
	}
}

// giving does nothing but give n, if there is a result.
func giving(n int64) lowering {
	return func(f *function, c *ir.InstCall) parts {
		result := f.zero(c.Type())
		for i, v := range result {
			result[i] = f.like(v, n)
		}
		return result
	}
}

func onIntegers(count int, compute func(*function, ...integer) integer) lowering {
	return func(f *function, c *ir.InstCall) parts {
		return f.each(c.Args[0].Type(), func(x ...parts) parts {
			operands := make([]integer, count)
			for i := range operands {
				operands[i] = integer{widthOf(c.Args[i].Type()), x[i]}
			}
			return compute(f, operands...).limbs
		}, c.Args[:count]...)
	}
}

func onInteger(compute func(*function, integer) integer) lowering {
	return onIntegers(1, func(f *function, x ...integer) integer { return compute(f, x[0]) })
}

func primitive(op pdg.Op) func(*function, ...integer) integer {
	return func(f *function, x ...integer) integer { return f.arith(op, x[0], x[1]) }
}

func ordering(less enum.IPred) lowering {
	return func(f *function, c *ir.InstCall) parts {
		return onIntegers(2, func(f *function, x ...integer) integer { return f.order(less, x[0], x[1], max(widthOf(c.Type()), 2)) })(f, c)
	}
}

func withOverflow(op pdg.Op, signed bool) lowering {
	flag := onIntegers(2, func(f *function, x ...integer) integer { return integer{1, parts{f.overflows(op, signed, x[0], x[1])}} })
	return func(f *function, c *ir.InstCall) parts {
		return append(onIntegers(2, primitive(op))(f, c), flag(f, c)...)
	}
}

func onFloats(count int, compute func(*function, pdg.Flags, parts) *pdg.Value) lowering {
	return func(f *function, c *ir.InstCall) parts {
		return f.each(c.Args[0].Type(), func(x ...parts) parts {
			return parts{compute(f, f.flags(c), slices.Concat(x...))}
		}, c.Args[:count]...)
	}
}

func floatPrimitive(op pdg.Op) lowering {
	return func(f *function, c *ir.InstCall) parts { return f.floating(c, op, c.Args[:op.Primitive().Arity()]...) }
}

func mathFunction(name string) lowering {
	return func(f *function, c *ir.InstCall) parts { return f.callMath(name, c.Type(), c.Args...) }
}

func saturatingCast(signed bool) lowering {
	return func(f *function, c *ir.InstCall) parts {
		return f.each(c.Args[0].Type(), func(x ...parts) parts {
			return f.truncateSaturating(x[0][0], max(widthOf(c.Type()), 1), signed).limbs
		}, c.Args[0])
	}
}

func (f *function) powi(c *ir.InstCall) parts {
	return onFloats(1, func(f *function, flags pdg.Flags, x parts) *pdg.Value {
		return f.power(flags, x[0], f.integer(c.Args[1]))
	})(f, c)
}

func (f *function) fpclass(c *ir.InstCall) parts {
	mask, _ := intOf(c.Args[1])
	return onFloats(1, func(f *function, _ pdg.Flags, x parts) *pdg.Value { return f.isClass(x[0], mask) })(f, c)
}

// unknownSize answers llvm.objectsize with the bound that says nothing.
func (f *function) unknownSize(c *ir.InstCall) parts {
	if least, _ := intOf(c.Args[1]); least != 0 {
		return giving(0)(f, c)
	}
	return giving(-1)(f, c)
}

// index returns an unsigned operand as an I64.
func (f *function) index(v value.Value) *pdg.Value { return f.resize(f.integer(v), 64, false).top() }

// blockAt returns a reference through a pointer argument of memcpy, memmove or
// memset, whose alias data describes whole structs and is of no use to cells.
func (f *function) blockAt(c *ir.InstCall, pointer value.Value) reference {
	volatile, _ := intOf(c.Args[3])
	r := f.reference(c, pointer, volatile != 0)
	r.tag = nil
	return r
}

func copying(library string) lowering {
	return func(f *function, c *ir.InstCall) parts {
		f.copy(library, f.blockAt(c, c.Args[0]), f.blockAt(c, c.Args[1]), f.index(c.Args[2]), pointee(c.Args[:2]...))
		return nil
	}
}

func (f *function) memset(c *ir.InstCall) parts {
	f.fill(f.blockAt(c, c.Args[0]), f.resize(f.integer(c.Args[1]), 32, false).top(), f.index(c.Args[2]), pointee(c.Args[0]))
	return nil
}

func (f *function) copyList(c *ir.InstCall) parts {
	f.store(reference{address: f.scalar(c.Args[0])}, listType, f.load(reference{address: f.scalar(c.Args[1])}, listType))
	return nil
}

// __builtin_setjmp has only five words, so the second points to a real jmp_buf.
const (
	builtinJumpWord = 8
	jumpBufferSize  = 200
)

func (f *function) builtinSetjmp(c *ir.InstCall) parts {
	buffer := f.newSlot(jumpBufferSize, 16)
	f.storeCell(f.advance(reference{address: f.scalar(c.Args[0])}, builtinJumpWord), isa.I64, buffer)
	return f.callLibrary("_setjmp", []pdg.Type{pdg.I32}, buffer)
}

func (f *function) builtinLongjmp(c *ir.InstCall) parts {
	buffer := f.loadCell(f.advance(reference{address: f.scalar(c.Args[0])}, builtinJumpWord), isa.I64)
	return f.callLibrary("_longjmp", nil, buffer, f.out.Int(pdg.I32, 1))
}

// beginLife makes a scalar variable undefined, so that no loop need carry its
// value from the iteration before.
func (f *function) beginLife(c *ir.InstCall) parts {
	variable, ok := uncast(c.Args[len(c.Args)-1]).(*ir.InstAlloca)
	if ok && variable.NElems == nil && !f.PoisonStack && isAddressable(variable.ElemType) && !types.IsVector(variable.ElemType) {
		cell := f.cellOf(variable.ElemType)
		f.storeCell(reference{address: f.scalar(variable)}, cell, f.out.Undef(pdg.Holding(cell)))
	}
	return nil
}

// nameVariable passes the name in a debug record on to the value.
func (f *function) nameVariable(c *ir.InstCall) parts {
	v, name, ok := llvmtext.Variable(c)
	if x := f.values[v]; ok && len(x) == 1 {
		for _, part := range []*pdg.Value{x[0], f.homes[x[0]]} {
			if part != nil && part.Name == "" && part.Op != pdg.Const && part.Op != pdg.Undef && part.Op != pdg.Address {
				part.Name = name
			}
		}
	}
	return nil
}
