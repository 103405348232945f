package frontend

import (
	"math"
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/pdg"
)

// This file holds the floating-point intrinsics.

func addFloatIntrinsics(t ruleTable) {
	t.add("sqrt", "f", floatPrimitive(pdg.Sqrt))
	t.add("fabs", "f", floatPrimitive(pdg.Abs))
	t.add("copysign", "f=", floatPrimitive(pdg.CopySign))
	t.add("fmuladd", "f==", onFloats(3, (*function).multiplyAdd))
	t.add("powi", "fI", (*function).powi)
	t.add("is.fpclass", "fI", (*function).fpclass)
	t.add("fptosi.sat", "f", saturatingCast(true))
	t.add("fptoui.sat", "f", saturatingCast(false))
	for name, op := range map[string]pdg.Op{"min": pdg.Min, "max": pdg.Max} {
		t.add(name+"num", "f=", choosing(op, (*function).extremeNumber))
		t.add(name+"imum", "f=", choosing(op, (*function).extreme))
		t.add(name+"imumnum", "f=", choosing(op, func(f *function, flags pdg.Flags, op pdg.Op, x, y *pdg.Value) *pdg.Value {
			return f.orderZeros(op, x, y, f.extremeNumber(flags, op, x, y))
		}))
	}
	for operands, names := range map[string]string{
		"f": `sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10
			floor ceil trunc rint nearbyint round roundeven lrint llrint lround llround`,
		"f=": "pow atan2", "f==": "fma", "fi": "ldexp",
	} {
		for name := range strings.FieldsSeq(names) {
			t.add(name, operands, func(f *function, c *ir.InstCall) parts { return f.callMath(name, c.Type(), c.Args...) })
		}
	}
	for name, returned := range map[string]int{"frexp": 1, "modf": 1, "sincos": 0} {
		t.add(name, "F", func(f *function, c *ir.InstCall) parts { return f.callWithOutputs(name, returned, c) })
	}
}

// An extremum is one of the ways to take a Min or Max.
type extremum func(f *function, flags pdg.Flags, op pdg.Op, x, y *pdg.Value) *pdg.Value

func choosing(op pdg.Op, take extremum) lowering {
	return onFloats(2, func(f *function, flags pdg.Flags, x parts) *pdg.Value { return take(f, flags, op, x[0], x[1]) })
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

// mathName returns the name of a function of the math library for operands like x.
func mathName(name string, x *pdg.Value) string {
	if x.Type.Scalar() == pdg.F32 {
		return name + "f"
	}
	return name
}

// callMath applies a function of the math library to each lane.
func (f *function) callMath(name string, result types.Type, operands ...value.Value) parts {
	if len(f.shape(elementOf(result))) != 1 || slices.ContainsFunc(operands, func(v value.Value) bool { return laneCount(v.Type()) != laneCount(result) }) {
		f.fail("operands and result of %s do not go together", name)
	}
	return f.each(result, func(x ...parts) parts {
		return f.callLibrary(mathName(name, x[0][0]), f.shape(elementOf(result)), slices.Concat(x...)...)
	}, operands...)
}

// callWithOutputs calls a function of the math library that gives the fields of
// its result from number first on through pointers.
func (f *function) callWithOutputs(name string, first int, inst *ir.InstCall) parts {
	record, ok := inst.Type().(*types.StructType)
	if !ok || len(record.Fields) != 2 || types.IsVector(inst.Args[0].Type()) {
		f.refuse("this form of llvm." + name)
	}
	args := f.value(inst.Args[0])
	for range record.Fields[first:] {
		args = append(args, f.newSlot(8, 8))
	}
	results := f.callLibrary(mathName(name, args[0]), f.shape(types.NewStruct(record.Fields[:first]...)), args...)
	for i, t := range record.Fields[first:] {
		results = append(results, f.load(reference{address: args[i+1]}, t)...)
	}
	return results
}

func (f *function) multiplyAdd(flags pdg.Flags, x parts) *pdg.Value {
	flags |= f.contraction()
	return f.opWith(flags, pdg.Add, f.opWith(flags, pdg.Mul, x[0], x[1]), x[2])
}

// extremeNumber is a Min or Max that prefers a number to a NaN. Of two zeros it
// gives the first, as clang's code for x86-64 does.
func (f *function) extremeNumber(flags pdg.Flags, op pdg.Op, x, y *pdg.Value) *pdg.Value {
	if flags&pdg.FiniteOnly != 0 {
		return f.opWith(flags, op, x, y)
	}
	return f.choose(f.isNaN(x), y, f.opWith(flags, op, y, x))
}

// extreme is a Min or Max that prefers a NaN, and takes -0 to be less than +0.
func (f *function) extreme(flags pdg.Flags, op pdg.Op, x, y *pdg.Value) *pdg.Value {
	if plain := pdg.FiniteOnly | pdg.NoSignedZeros; flags&plain == plain {
		return f.opWith(flags, op, x, y)
	}
	return f.choose(f.isNaN(x), x, f.orderZeros(op, x, y, f.op(op, x, y)))
}

// orderZeros corrects the result of a Min or Max for equal operands.
func (f *function) orderZeros(op pdg.Op, x, y, result *pdg.Value) *pdg.Value {
	merge := pdg.Or
	if op == pdg.Max {
		merge = pdg.And
	}
	tie := f.emit(0, pdg.Bitcast, x.Type, f.arith(merge, f.floatAsInteger(x), f.floatAsInteger(y)).top())
	return f.choose(f.op(pdg.Eq, x, y), tie, result)
}

// power raises x to an integer power, by squaring: in line if that is a constant.
func (f *function) power(flags pdg.Flags, x *pdg.Value, exponent integer) *pdg.Value {
	t := x.Type.Scalar()
	n, ok := f.resize(exponent, 64, true).top().Int()
	if !ok {
		name := map[pdg.Type]string{pdg.F32: "__powisf2", pdg.F64: "__powidf2"}[t]
		return f.callLibrary(name, []pdg.Type{t}, x, f.resize(exponent, 32, true).top())[0]
	}
	one := f.out.Float(t, 1)
	result := one
	for rest := uint64(max(n, -n)); rest > 0; rest /= 2 {
		switch {
		case rest%2 == 0:
		case result == one:
			result = x
		default:
			result = f.opWith(flags, pdg.Mul, result, x)
		}
		if rest > 1 {
			x = f.opWith(flags, pdg.Mul, x, x)
		}
	}
	if n < 0 {
		return f.opWith(flags, pdg.Div, one, result)
	}
	return result
}

// truncateSaturating converts x to the nearest integer toward zero that fits, and NaN to 0.
func (f *function) truncateSaturating(x *pdg.Value, bits int, signed bool) integer {
	least, greatest := f.small(bits, 0), f.small(bits, -1)
	low, high := 0.0, math.Ldexp(1, bits)
	if signed {
		least, greatest = f.lowest(bits), f.shift(pdg.ShrU, greatest, 1)
		low, high = -high/2, high/2
	}
	t := x.Type.Scalar()
	n := f.truncateFloat(x, bits, signed)
	if !signed || bits != 32 && bits != 64 { // those conversions give the least integer of themselves
		n = f.pick(f.op(pdg.Le, x, f.out.Float(t, low)), least, n)
	}
	n = f.pick(f.op(pdg.Le, f.out.Float(t, high), x), greatest, n)
	return f.pick(f.isNaN(x), f.small(bits, 0), n)
}

// isClass implements llvm.is.fpclass. Each class is a range of magnitudes, with
// a bit of the mask for each sign.
func (f *function) isClass(x *pdg.Value, mask int64) *pdg.Value {
	word := f.floatAsInteger(x)
	fraction := map[int]int{32: 23, 64: 52}[word.bits]
	normal, greatest := int64(1)<<fraction, int64(uint64(1)<<(word.bits-1)-1)
	infinity := greatest &^ (normal - 1)
	classes := []struct {
		low, high          int64
		positive, negative int
	}{
		{0, 0, 6, 5}, {1, normal - 1, 7, 4}, {normal, infinity - 1, 8, 3}, {infinity, infinity, 9, 2},
		{infinity + 1, infinity + normal/2 - 1, 0, 0}, {infinity + normal/2, greatest, 1, 1},
	}
	signs := func(i int) int64 { return mask>>classes[i].positive&1 | mask>>classes[i].negative&1<<1 }
	magnitude := f.arith(pdg.And, word, f.small(word.bits, greatest))
	result := f.out.Bool(false)
	for i := 0; i < len(classes); i++ {
		low, wanted := classes[i].low, signs(i)
		for i+1 < len(classes) && signs(i+1) == wanted {
			i++
		}
		subject := magnitude
		switch wanted {
		case 0:
			continue
		case 1:
			subject = word
		case 2:
			subject = f.arith(pdg.Xor, word, f.lowest(word.bits))
		}
		above := f.arith(pdg.Sub, subject, f.small(word.bits, low))
		result = f.op(pdg.Or, result, f.compare(enum.IPredULE, above, f.small(word.bits, classes[i].high-low)))
	}
	return result
}
