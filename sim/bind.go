package sim

// This file binds the meaning of a scalar row to a case of the fast loop. It
// goes by the shape of the meaning alone, so a user's new row is as fast as a
// built-in one of the same shape. Any other shape becomes a plan (plan.go).

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/weft/weft/isa"
)

// A binding is the case for a primitive, with the constant that the case needs
// in place of a second operand, if any.
type binding struct {
	kind     kind
	constant uint64
}

type signature struct {
	op      isa.Op
	t, from isa.Type
}

var bindings = func() map[signature]binding {
	table := map[signature]binding{}
	for op, kinds := range map[isa.Op][4]kind{ // on I32, I64, F32 and F64; move stands for none
		isa.Add: {add32, add64, addF32, addF64}, isa.Sub: {sub32, sub64, subF32, subF64},
		isa.Mul: {mul32, mul64, mulF32, mulF64}, isa.Div: {div32, div64, divF32, divF64},
		isa.DivU: {divU32, divU64}, isa.Rem: {rem64, rem64}, isa.RemU: {remU32, remU64},
		isa.MulHigh: {mulHigh32, mulHigh64}, isa.MulHighU: {mulHighU32, mulHighU64},
		isa.Min: {minimum, minimum}, isa.Max: {maximum, maximum}, isa.Sqrt: {2: sqrtF32, 3: sqrtF64},
		isa.And: {and, and}, isa.Or: {or, or}, isa.Xor: {xor, xor},
		isa.Shl: {shl32, shl64}, isa.Shr: {shr32, shr64}, isa.ShrU: {shrU32, shrU64},
		isa.Extend8: {extend8, extend8}, isa.Extend16: {extend16, extend16},
		isa.Eq: {equal, equal, equalF32, equalF64}, isa.Ne: {unequal, unequal, unequalF32, unequalF64},
		isa.Lt: {less, less, lessF32, lessF64}, isa.Le: {lessOrEqual, lessOrEqual, lessOrEqualF32, lessOrEqualF64},
		isa.LtU: {lessU, lessU}, isa.LeU: {lessOrEqualU, lessOrEqualU},
	} {
		for i, from := range []isa.Type{isa.I32, isa.I64, isa.F32, isa.F64} {
			t := from
			if op.IsComparison() {
				t = isa.Bool
			}
			if kinds[i] != move {
				table[signature{op, t, from}] = binding{kind: kinds[i]}
			}
		}
	}
	const i32, i64, f32, f64 = isa.I32, isa.I64, isa.F32, isa.F64
	for s, b := range map[signature]binding{
		{isa.Neg, i32, i32}: {mul32, math.MaxUint64}, {isa.Neg, i64, i64}: {mul64, math.MaxUint64},
		{isa.Not, i32, i32}: {xor, math.MaxUint64}, {isa.Not, i64, i64}: {xor, math.MaxUint64},
		{isa.Neg, f32, f32}: {xor, f32.SignBit()}, {isa.Neg, f64, f64}: {xor, f64.SignBit()},
		{isa.Abs, f32, f32}: {and, ^f32.SignBit()}, {isa.Abs, f64, f64}: {and, ^f64.SignBit()},
		{isa.Convert, i32, i64}: {kind: extend32}, {isa.Convert, i64, i32}: {kind: move},
		{isa.ConvertU, i64, i32}: {and, math.MaxUint32},
		{isa.Convert, f64, i32}:  {kind: intToF64}, {isa.Convert, f64, i64}: {kind: intToF64},
		{isa.Convert, f32, i32}: {kind: intToF32}, {isa.Convert, f32, i64}: {kind: intToF32},
		{isa.Convert, i32, f64}: {kind: f64ToInt}, {isa.Convert, i64, f64}: {kind: f64ToInt},
		{isa.Convert, i32, f32}: {kind: f32ToInt}, {isa.Convert, i64, f32}: {kind: f32ToInt},
		{isa.Convert, f64, f32}: {kind: f32ToF64}, {isa.Convert, f32, f64}: {kind: f64ToF32},
		{isa.Bitcast, i64, f64}: {kind: move}, {isa.Bitcast, f64, i64}: {kind: move},
		{isa.Bitcast, i32, f32}: {kind: extend32}, {isa.Bitcast, f32, i32}: {and, math.MaxUint32},
	} {
		table[s] = b
	}
	return table
}()

var (
	loadKinds  = [isa.NumTypes]kind{isa.I8: loadI32, isa.I16: loadI32, isa.I32: loadI32, isa.F32: loadF32, isa.I64: load64, isa.F64: load64}
	storeKinds = [isa.NumTypes]kind{isa.I8: store8, isa.I16: store16, isa.I32: store32, isa.F32: store32, isa.I64: store64, isa.F64: store64}
)

// bind tries to make u compute e, an expression of the instruction at its site.
func (p *processor) bind(u *uop, e *isa.Expr) bool {
	if e.Vector {
		return false
	}
	switch {
	case e.Kind != isa.ApplyExpr || e.Op == isa.Processor:
		u.kind = move
		return p.bindOperands(u, e)
	case e.Op == isa.Select:
		u.kind = choose
		return p.bindOperands(u, e.Args...)
	case e.Op == isa.StripLength:
		u.kind, u.b = clamp, p.constant(uint64(p.machine.Vector.Length))
		return p.bindOperands(u, e.Args...)
	case e.Op == isa.Load:
		u.kind = loadKinds[e.Type]
		return u.kind.refers() && p.bindAddress(u, e.Args[0])
	case e.Op == isa.Store:
		u.kind, u.c = storeKinds[e.Type], p.leaf(u.site, e.Args[1])
		return u.kind.refers() && u.c != nil && p.bindAddress(u, e.Args[0])
	case isWide(e, isa.Add) && e.Args[1].Op == isa.Mul:
		u.kind = addScaled
		return p.bindAddress(u, e)
	case isWide(e, isa.Or) && e.Args[0].Op == isa.Shl && e.Args[0].Args[1].Kind == isa.ConstExpr:
		u.kind, u.shift = shiftOr, uint8(e.Args[0].Args[1].Value)
		return p.bindOperands(u, e.Args[0].Args[0], e.Args[1])
	}
	b, found := bindings[signature{e.Op, e.Type, e.From}]
	u.kind, u.b = b.kind, p.constant(b.constant)
	return found && p.bindOperands(u, e.Args...)
}

func isWide(e *isa.Expr, op isa.Op) bool { return e.Op == op && e.Type == isa.I64 }

// bindOperands makes a, b and c, in turn, the given expressions, if they are leaves.
func (p *processor) bindOperands(u *uop, args ...*isa.Expr) bool {
	for i, operand := range []**scalar{&u.a, &u.b, &u.c}[:len(args)] {
		if *operand = p.leaf(u.site, args[i]); *operand == nil {
			return false
		}
	}
	return true
}

// bindAddress matches a, a+b, and a+b*k for a power of two k.
func (p *processor) bindAddress(u *uop, e *isa.Expr) bool {
	if !isWide(e, isa.Add) {
		return p.bindOperands(u, e)
	}
	index := e.Args[1]
	if index.Op == isa.Mul && index.Args[1].Kind == isa.ConstExpr {
		if k := uint64(index.Args[1].Value); bits.OnesCount64(k) == 1 {
			index, u.shift = index.Args[0], uint8(bits.TrailingZeros64(k))
		}
	}
	return p.bindOperands(u, e.Args[0], index)
}

// leaf returns the register or constant that e is, or nil if it must be computed.
func (p *processor) leaf(s *site, e *isa.Expr) *scalar {
	switch {
	case e.Op == isa.Processor:
		return p.constant(uint64(p.id))
	case e.Kind == isa.ApplyExpr || e.Vector:
		return nil
	case e.Kind == isa.ConstExpr:
		return p.immediate(e.Type, uint64(e.Value))
	}
	operand, value := &s.inst.Row.Operands[e.Operand], s.inst.Args[e.Operand]
	switch {
	case operand.Class != nil:
		r := isa.Reg{Class: operand.Class, Number: int(value)}
		return cmp.Or(p.standIns[r], p.scalar(r))
	case operand.Relative:
		return p.constant(s.address + uint64(value))
	}
	return p.immediate(e.Type, uint64(value))
}

func (p *processor) immediate(t isa.Type, bits uint64) *scalar {
	if t == isa.I32 {
		bits = t.Wrap(bits)
	}
	return p.constant(bits)
}

func (p *processor) constant(bits uint64) *scalar {
	r := p.constants[bits]
	if r == nil {
		r = &scalar{bits: bits}
		p.constants[bits] = r
	}
	return r
}
