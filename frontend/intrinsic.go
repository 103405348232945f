package frontend

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/layout"
	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// A rule lowers a call of a function that the front end knows.
type rule struct {
	// operands has a letter for each leading argument: i, f and p for an integer,
	// float or pointer or a vector of them, capitals for only a scalar, v for any
	// vector, * for anything, and = for the type of the argument before.
	operands string
	lower    lowering
}

type lowering func(f *function, call *ir.InstCall) parts

// A ruleTable finds rules by name.
type ruleTable map[string]rule

// add gives a rule to each of the names in a list.
func (t ruleTable) add(names, operands string, lower lowering) {
	for name := range strings.FieldsSeq(names) {
		t[name] = rule{operands, lower}
	}
}

// Intrinsics are named without "llvm." and their type suffixes. The rules lead
// back to these tables, so they cannot be in their initializers.
var intrinsics, primitiveFunctions = ruleTable{}, ruleTable{}

func init() {
	addMemoryIntrinsics(intrinsics)
	addControlIntrinsics(intrinsics)
	addIntegerIntrinsics(intrinsics)
	addFloatIntrinsics(intrinsics)
	addConstrainedOperations(intrinsics)
	addVectorIntrinsics(intrinsics)
	addPrimitiveFunctions(primitiveFunctions)
}

func addMemoryIntrinsics(t ruleTable) {
	t.add("memcpy", "PPII", copying("memcpy"))
	t.add("memmove", "PPII", copying("memmove"))
	t.add("memset", "PIII", (*function).memset)
	t.add("stacksave", "", (*function).saveStack)
	t.add("stackrestore", "P", (*function).restoreStack)
	t.add("init.trampoline", "PPP", (*function).initTrampoline)
	t.add("adjust.trampoline", "P", (*function).adjustTrampoline)
	t.add("frameaddress", "", func(f *function, _ *ir.InstCall) parts { return parts{f.newSlot(16, 16)} })
	t.add("lifetime.start", "*", (*function).beginLife)
	t.add("load.relative", "PI", (*function).loadRelative)
	t.add("objectsize", "PI", (*function).unknownSize)
	t.add("ptrmask", "pi", func(f *function, c *ir.InstCall) parts {
		if layout.Bits(c.Args[0].Type()) != layout.Bits(c.Args[1].Type()) || widthOf(c.Args[1].Type()) != 64 {
			f.fail("mask is not as wide as its pointer")
		}
		return onIntegers(2, primitive(pdg.And))(f, c)
	})
}

func addControlIntrinsics(t ruleTable) {
	t.add("va_start", "P", (*function).startList)
	t.add("va_copy", "PP", (*function).copyList)
	t.add("eh.sjlj.setjmp", "P", (*function).builtinSetjmp)
	t.add("eh.sjlj.longjmp", "P", (*function).builtinLongjmp)
	t.add("trap debugtrap ubsantrap", "", emitting(pdg.Trap, pdg.Void, 0))
	t.add("is.constant", "*", (*function).isConstant)
	t.add("dbg", "", (*function).nameVariable)
	t.add("get.rounding flt.rounds", "", giving(1))
	t.add(`assume lifetime.end invariant.start invariant.end experimental.noalias.scope.decl prefetch donothing
		sideeffect va_end var.annotation fake.use clear_cache returnaddress readcyclecounter`, "", giving(0))
	t.add(`expect annotation ptr.annotation ssa.copy launder.invariant.group strip.invariant.group threadlocal.address
		canonicalize arithmetic.fence`, "*", func(f *function, c *ir.InstCall) parts { return f.value(c.Args[0]) })
}

func addPrimitiveFunctions(t ruleTable) {
	t.add("__weft_processor", "", emitting(pdg.Processor, pdg.I64, 0))
	t.add("__weft_processors", "", func(f *function, c *ir.InstCall) parts { return giving(int64(max(f.Processors, 1)))(f, c) })
	t.add("__weft_barrier", "", emitting(pdg.Barrier, pdg.Void, 0))
	t.add("__weft_service", "I=====", emitting(pdg.Service, pdg.I64, 6))
	t.add("sqrt sqrtf", "F", floatPrimitive(pdg.Sqrt))
	t.add("fabs fabsf", "F", floatPrimitive(pdg.Abs))
	t.add("copysign copysignf", "F=", floatPrimitive(pdg.CopySign))
}

// builtin lowers a call of an intrinsic, or of a function that is a primitive
// of the machine, and reports whether it was one.
func (f *function) builtin(call *ir.InstCall, callee *ir.Func) (parts, bool) {
	name := callee.GlobalName
	r, ok := f.primitiveFunction(call, callee)
	if strings.HasPrefix(name, constrainedPrefix) {
		name, call = f.unconstrained(name, call)
	}
	if strings.HasPrefix(name, "llvm.") {
		r = f.intrinsic(name)
	} else if !ok {
		return nil, false
	}
	if !accepts(r.operands, call.Args) {
		f.fail("wrong arguments for %s", name)
	}
	result := r.lower(f, call)
	fits := func(v *pdg.Value, t pdg.Type) bool { return v.Type == t || v.Type.Vector() == t }
	if !slices.EqualFunc(result, f.shape(call.Type()), fits) {
		f.fail("wrong result type for %s", name)
	}
	return result, true
}

// primitiveFunction returns the rule for a callee, unless the program has its own
// function of that name or calls it with other types.
func (f *function) primitiveFunction(call *ir.InstCall, callee *ir.Func) (rule, bool) {
	r, ok := primitiveFunctions[callee.GlobalName]
	if !ok || f.userDefines(callee.GlobalName) || !accepts(r.operands, call.Args) {
		return rule{}, false
	}
	d := f.unit.defined[callee]
	return r, (d == nil || d.strength != local) && (r.operands == "" || call.Type().Equal(call.Args[0].Type()))
}

// intrinsic returns the rule with the longest name that leads the one given.
func (f *function) intrinsic(name string) rule {
	for stem := strings.TrimPrefix(name, "llvm."); ; {
		if r, ok := intrinsics[stem]; ok {
			return r
		}
		dot := strings.LastIndexByte(stem, '.')
		if dot < 0 {
			f.refuse("intrinsic " + name)
		}
		stem = stem[:dot]
	}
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

// unknownSize answers llvm.objectsize with the bound that says nothing.
func (f *function) unknownSize(c *ir.InstCall) parts {
	if least, _ := intOf(c.Args[1]); least != 0 {
		return giving(0)(f, c)
	}
	return giving(-1)(f, c)
}

// index returns an unsigned operand as an I64.
func (f *function) index(v value.Value) *pdg.Value { return f.resize(f.integer(v), 64, false).top() }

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

// nameVariable passes the name in a debug record on to the value, and notes a
// variable that is declared outside every loop.
func (f *function) nameVariable(c *ir.InstCall) parts {
	v, name, ok := llvmtext.Variable(c)
	defined, _ := f.values.lookup(v)
	if !ok || len(defined) != 1 || strings.HasPrefix(name, ".") { // flang's own variables start so
		return nil
	}
	x := defined[0]
	if x.Op == pdg.Slot && f.b.In == f.out.Body && isDeclaration(c) && !isClauseCopy(c) {
		x.Frame.Lasting = true
	}
	for _, part := range []*pdg.Value{x, f.homes[x]} {
		if part != nil && part.Name == "" && part.Op != pdg.Const && part.Op != pdg.Undef && part.Op != pdg.Address {
			part.Name = name
		}
	}
	return nil
}

func isDeclaration(call *ir.InstCall) bool {
	callee := calleeOf(call)
	return callee != nil && callee.GlobalName == "llvm.dbg.declare"
}
