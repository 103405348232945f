package isa

import (
	"encoding/binary"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestEveryRowDecodesAsEncoded(t *testing.T) {
	m := open(t, "x1")
	for _, r := range m.Rows {
		for _, bits := range []uint64{0, 0x5555_5555, 0xaaaa_aaaa, 0xffff_ffff} {
			in := Inst{Row: r}
			for i, o := range r.Operands {
				if in.Args[i] = o.extend(bits >> i); o.Class != nil {
					in.Args[i] %= int64(o.Class.Count)
				}
			}
			code, err := m.Encode(nil, in)
			require.NoError(t, err)
			decoded, _ := m.Decode(code)
			require.True(t, in == decoded, in.String())
		}
	}
	for _, code := range [][]byte{{0, 0, 0, 0}, {0xff, 0xff, 0xff, 0xff}, {1}} {
		_, ok := m.Decode(code)
		assert.False(t, ok)
	}
}

func TestStatementsParseBack(t *testing.T) {
	for _, r := range open(t, "x1").Rows {
		again := Row{Operands: append([]Operand(nil), r.Operands...)}
		require.NoError(t, parseMeaning(&again, r.Statement(), &pools{}), r.Statement())
		require.Equal(t, r.Statement(), again.Statement())
	}
}

// The format must be able to state a real ISA: this is RISC-V's beq.
func TestSplitImmediate(t *testing.T) {
	hardware, _, _ := strings.Cut(open(t, "x1").Resolved(), "[latency]")
	m, err := Build([]Layer{{"riscv.toml", hardware + `
[formats]
B = "k:31,7,30-25,11-8 b:24-20 a:19-15 funct:14-12 op:6-0"
[[instruction]]
syntax = "beq {a:a}, {b:a}, {k:label<<1}"
encoding = "B op=0b1100011"
meaning = "branch(eq.i64(a, b), k)"
unit = "branch"
latency = 1`}, {SettingLayer, "registers.a.count=32"}})
	require.NoError(t, err)
	code, err := m.Encode(nil, Inst{Row: m.Rows[0], Args: [MaxOperands]int64{10, 11, -2050}})
	require.NoError(t, err)
	assert.Equal(t, uint32(0xfeb50f63), binary.LittleEndian.Uint32(code))
}

func evaluate(e *Expr, in Inst, register uint64) uint64 {
	switch {
	case e.Kind == ConstExpr:
		return uint64(e.Value)
	case e.Kind == ApplyExpr:
		x, _ := Eval(e.Op, e.Type, e.From, evaluate(e.Args[0], in, register), evaluate(e.Args[1], in, register), 0)
		return x
	case e.Operand == in.Row.Immediate:
		return uint64(in.Args[e.Operand])
	}
	return register
}

func TestConstants(t *testing.T) {
	m := open(t, "x1")
	reg := Reg{m.ClassNamed("s"), 5}
	for value, length := range map[uint64]int{
		0: 1, 100_000: 1, math.MaxUint64: 1, math.Float64bits(-1.5): 1, F32.FromFloat(-1.5): 1,
		0x7fff_ffff: 2, 0xffff_ffff: 2, math.Float64bits(1001): 3, math.Float64bits(math.Pi): 4,
	} {
		assert.Len(t, m.Constant(reg, value), length, "%#x", value)
	}
	rapid.Check(t, func(t *rapid.T) {
		value := rapid.Uint64().Draw(t, "bits") * 0x9e3779b97f4a7c15 >> rapid.IntRange(0, 63).Draw(t, "right") << rapid.IntRange(0, 63).Draw(t, "left")
		code, register := m.Constant(reg, value), uint64(0xbad)
		for _, in := range code {
			require.NoError(t, in.Check())
			register = evaluate(in.Row.Meaning, in, register)
		}
		assert.Equal(t, value, register)
		assert.LessOrEqual(t, len(code), 4)
	})
	address := m.Address(reg, Ref{Symbol: "x"}, 0)
	assert.Equal(t, []string{"lui s, int", "add.l s, s, int"}, []string{address[0].Row.String(), address[1].Row.String()})
}
