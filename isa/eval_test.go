package isa

import (
	"math"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestEval(t *testing.T) {
	const minusOne, leastI32, leastI64 = math.MaxUint64, 0xffff_ffff_8000_0000, 1 << 63
	double, single := math.Float64bits, F32.FromFloat
	for _, c := range []struct {
		op            Op
		t, from       Type
		a, b, c, want uint64
	}{
		{Add, I32, I32, math.MaxInt32, 1, 0, leastI32},
		{Div, I32, I32, leastI32, minusOne, 0, leastI32},
		{Div, I64, I64, leastI64, minusOne, 0, leastI64},
		{Rem, I64, I64, minusOne - 6, 4, 0, minusOne - 2},
		{DivU, I32, I32, minusOne, 2, 0, math.MaxInt32},
		{Shl, I32, I32, 1, 63, 0, leastI32},
		{ShrU, I32, I32, leastI32, 31, 0, 1},
		{LeadingZeros, I32, I32, 0, 0, 0, 32},
		{PopCount, I32, I32, minusOne, 0, 0, 32},
		{Extend8, I32, I32, 0x1ff, 0, 0, minusOne},
		{LtU, Bool, I32, 1, leastI32, 0, 1},
		{Not, Bool, Bool, 1, 0, 0, 0},
		{Ne, Bool, F64, 0x7ff8 << 48, 0x7ff8 << 48, 0, 1},
		{Eq, Bool, F64, leastI64, 0, 0, 1},
		{Min, F64, F64, 0x7ff8 << 48, double(1), 0, double(1)},
		{Div, F64, F64, 0, 0, 0, 0xfff8 << 48},
		{Add, F32, F32, single(1), 0x7f80_0001, 0, 0x7fc0_0001},
		{FMA, F32, F32, single(1 + 0x1p-12), single(1 + 0x1p-12), single(0x1p-80), single(1 + 0x1p-11 + 0x1p-23)},
		{Convert, I32, F64, double(3e9), 0, 0, leastI32},
		{Convert, I64, F64, double(-2.9), 0, 0, minusOne - 1},
		{ConvertU, I64, F64, double(0x1.8p63), 0, 0, 3 << 62},
		{ConvertU, F64, I32, minusOne, 0, 0, double(math.MaxUint32)},
		{ConvertU, I64, I32, minusOne, 0, 0, math.MaxUint32},
		{Convert, F64, F32, 0xff80_0001, 0, 0, 0xfff8<<48 | 1<<29},
		{Bitcast, F32, I32, leastI32, 0, 0, 1 << 31},
		{Select, F64, Bool, 0, 1, 2, 2},
	} {
		got, ok := Eval(c.op, c.t, c.from, c.a, c.b, c.c)
		assert.True(t, ok)
		assert.Equal(t, c.want, got, "%v.%v.%v(%#x, %#x)", c.op, c.t, c.from, c.a, c.b)
	}
	_, ok := Eval(RemU, I32, I32, 1, 0, 0)
	assert.False(t, ok)
}

func TestMulHigh(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := rapid.Int64().Draw(t, "a"), rapid.Int64().Draw(t, "b")
		product := new(big.Int).Mul(big.NewInt(a), big.NewInt(b))
		got, _ := Eval(MulHigh, I64, I64, uint64(a), uint64(b), 0)
		assert.Equal(t, product.Rsh(product, 64).Int64(), int64(got))
	})
}

func TestEvalCoversWhatIsDefined(t *testing.T) {
	for op := Add; op.IsArithmetic(); op++ {
		named, _ := OpNamed(op.String())
		assert.Equal(t, op, named)
		for typ := range NumTypes {
			if op.DefinedOn(typ, typ) {
				assert.NotPanics(t, func() { Eval(op, typ, typ, 1, 1, 1) }, "%v.%v", op, typ)
			}
		}
	}
}
