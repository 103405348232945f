package isa

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func open(t testing.TB, name string, settings ...string) *Machine {
	m, err := Open(name, settings...)
	require.NoError(t, err)
	return m
}

func extended(text string) (*Machine, error) {
	return Build(append(BuiltinLayers("x1"), Layer{"my.toml", "version = 1\n" + text}))
}

func TestBuiltinsMarkEveryFigure(t *testing.T) {
	for _, name := range Builtins() {
		m := open(t, name)
		assert.Equal(t, name, m.Name)
		for _, f := range m.Figures() {
			assert.NotEqual(t, Unmarked, f.Status, "%s: %s", name, f.Key)
		}
	}
}

func TestX1(t *testing.T) {
	m := open(t, "x1")
	assert.Equal(t, 16.0, m.PeakFlops())
	assert.Equal(t, 4.0, open(t, "x1-ssp").PeakFlops())
	assert.Equal(t, "a63", m.Convention.StackPointer.String())
	assert.Equal(t, "a", m.Convention.Class(I32, false).Name)
	assert.Equal(t, "s", m.Convention.Class(F32, false).Name)
	assert.Equal(t, "m", m.Convention.Class(Bool, true).Name)
	for _, c := range []struct {
		op            Op
		t             Type
		latency, busy int
	}{
		{Add, F64, 10, 32}, {Mul, F32, 10, 16}, {Div, F64, 30, 128}, {Lt, F64, 10, 32}, {Load, F64, 32, 32},
		{Load, F32, 32, 16}, {LoadStrided, F32, 32, 32}, {Store, F64, 32, 64}, {Gather, I32, 32, 64},
	} {
		cost, ok := m.Cost(c.op, c.t, true)
		require.True(t, ok, "%v.%v", c.op, c.t)
		assert.Equal(t, []int{c.latency, c.busy}, []int{cost.Latency, cost.Busy(64)}, "%v.%v", c.op, c.t)
	}
	for op := Add; op.IsArithmetic(); op++ {
		for typ := I32; typ <= F64; typ++ {
			_, scalar := m.Cost(op, typ, false)
			_, vector := m.Cost(op, typ, true)
			if op.DefinedOn(typ, typ) {
				assert.Equal(t, []bool{op != FMA, op != FMA}, []bool{scalar, vector}, "%v.%v", op, typ)
			}
		}
	}
}

func TestSettings(t *testing.T) {
	m := open(t, "x1", "vector.lanes=4", "vector.length = 256", "registers.v.count=8", "registers.a.count=32",
		"processors=16", "latency.vector_add=7", "name=wide", "memory.main.bytes=100")
	assert.Equal(t, "wide", m.Name)
	assert.Equal(t, 16, m.Levels[0].Processors)
	assert.Len(t, m.ClassNamed("v").Allocatable, 8)
	assert.Equal(t, "a31", m.Convention.StackPointer.String())
	assert.Equal(t, 17, m.ClassNamed("a").CalleeSaved[0], "arguments are not callee-saved")
	add, _ := m.Cost(Add, F64, true)
	assert.Equal(t, []int{7, 64}, []int{add.Latency, add.Busy(256)})
	assert.Contains(t, m.Figures(), Figure{"vector.lanes", "4", Unmarked, SettingLayer})
	assert.NotEqual(t, m.Hash(), open(t, "x1").Hash())

	for setting, want := range map[string]string{
		"lanes":                 `--set: "lanes" is not KEY=VALUE`,
		"vector.lane=4":         "--set: vector.lane: unknown key",
		"latency.vector_ad=4":   "--set: latency.vector_ad: no row uses it",
		"vector.length=48":      "--set: vector.length: must be a power of two from 8 to 256, not 48",
		"vector.lanes=many":     "--set: vector.lanes: the value has the wrong type",
		"processors=0":          "--set: processors: must be from 1 to 64, not 0",
		"registers.v.count=100": "cannot number the 100 registers of class v",
	} {
		_, err := Open("x1", setting)
		assert.ErrorContains(t, err, want)
	}
}

func TestRowsAreAddedAndReplaced(t *testing.T) {
	base, m := open(t, "x1"), open(t, "testdata/fma.toml")
	assert.Len(t, m.Rows, len(base.Rows)+4)
	cost, ok := m.Cost(FMA, F64, false)
	assert.True(t, ok)
	assert.Equal(t, 10, cost.Latency)
	assert.Equal(t, 24.0, m.PeakFlops())

	m, err := extended(`instruction = [{syntax = "trap", encoding = "J op=63", meaning = "trap()", unit = "branch", latency = 9}]`)
	require.NoError(t, err)
	assert.Len(t, m.Rows, len(base.Rows))
	assert.Equal(t, 9, m.RowsNamed("trap")[0].Latency)
}

func TestFilesExtendFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my tables")
	require.NoError(t, os.Mkdir(dir, 0o777))
	for name, text := range map[string]string{
		"a.toml":      "\ufeffversion = 1\r\nextends = 'b.toml'\r\nprocessors = 2\r\n",
		"b.toml":      "version = 1\nextends = 'x1-ssp'\nvector.lanes = 8\n",
		"circle.toml": "version = 1\nextends = 'circle.toml'\n",
		"orphan.toml": "version = 1\nextends = 'x2'\n",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	m := open(t, filepath.Join(dir, "a.toml"))
	assert.Equal(t, []int{2, 8}, []int{m.Processors, m.Vector.Lanes})
	_, err := Open(filepath.Join(dir, "circle.toml"))
	assert.ErrorContains(t, err, "circle.toml:2: extends: tables extend each other in a circle")
	_, err = Open(filepath.Join(dir, "orphan.toml"))
	assert.ErrorContains(t, err, "orphan.toml:2: extends: unknown machine")
}

func TestTableErrors(t *testing.T) {
	const row = `[[instruction]]
syntax = "mac {d:s}, {a:s}, {b:s}, {c:s}"
encoding = "R4 op=60"
meaning = "d = add.i64(mul(a, b), c)"
unit = "integer"
latency = 4
`
	_, err := extended(row)
	require.NoError(t, err)
	edit := func(old, new string) string { return strings.Replace(row, old, new, 1) }
	for text, want := range map[string]string{
		"[vector]\n\nlenght = 3":               "my.toml:4: vector.lenght: unknown key",
		"[vector\n":                            "my.toml:2: ",
		"[issue]\nwidth = 0":                   "my.toml:3: issue.width: must be from 1 to 64",
		"registers.a.holds = ['i128']":         `my.toml:2: registers.a.holds: unknown type "i128"`,
		"convention.scratch = 'q1'":            `my.toml:2: convention.scratch: "q1" is not a register`,
		"formats.Z = 'a:5-0 b:5'":              "my.toml:2: formats.Z: field b overlaps another",
		"sets.z = ['a b', '1']":                `my.toml:2: sets.z: "1" does not have 2 values`,
		"deep = " + strings.Repeat("[", 90000): "my.toml:2: ",
		strings.Repeat("#", 200000):            "my.toml: with what it extends, the table is larger than 128 KiB",
		row + row:                              `my.toml:9: instruction[2].syntax: "mac s, s, s, s" is defined twice`,
		row + "for = 'none'":                   `my.toml:8: instruction[1].for: unknown set "none"`,
		row + "hint = 'speculative'":           "instruction[1].hint: only a memory reference takes a hint",
		edit("mac", "mac.$t"):                  `my.toml:3: instruction[1].syntax: no set in "for" has a column "t"`,
		edit("{c:s}", "{c:q}"):                 `instruction[1].syntax: operand c: "q" is not a register class`,
		edit("op=60", "op=4"):                  `my.toml:4: instruction[1].encoding: "mac s, s, s, s" clashes with "sel a, a, a, a" (x1:`,
		edit("op=60", "op=64"):                 "fits the 6 bits of field op",
		edit("R4", "R"):                        "format R has no field for operand c",
		edit("mul(", "times("):                 `my.toml:5: instruction[1].meaning: "times" is neither an operand nor a primitive`,
		edit("mul(", "mul.f64("):               "mul gives f64 where i64 is needed",
		edit("add.i64", "or.f64"):              "or is not defined",
		edit("(a, b)", "(a)"):                  "mul takes 2 arguments",
		edit(", c)", ", b)"):                   "operand c is not used",
		edit("{c:s}", "{c:v}"):                 "add mixes vectors and scalars",
		edit("d = ", ""):                       "the value goes nowhere",
		edit(`"integer"`, `"alu"`):             `my.toml:6: instruction[1].unit: "alu" is not one of`,
		edit("latency = 4\n", ""):              "my.toml:2: instruction[1].latency:",
	} {
		_, err := extended(text)
		assert.ErrorContains(t, err, want)
	}
	_, err = Build([]Layer{{"my.toml", "version = 2\nnovelty = 1"}})
	assert.ErrorContains(t, err, "my.toml:1: version: must be 1")
}

// FuzzTable checks that any table is refused with a position, or else works.
func FuzzTable(f *testing.F) {
	fma, err := os.ReadFile("testdata/fma.toml")
	require.NoError(f, err)
	f.Add(string(fma), true)
	f.Add(BuiltinLayers("x1")[0].Text, false)
	f.Add("version = 1\nregisters.v = {count = 8}\n[formats]\nR = 'op:31-26,3'", true)
	f.Fuzz(func(t *testing.T, text string, extends bool) {
		layers := []Layer{{"my.toml", text}}
		if extends {
			layers = append(BuiltinLayers("x1"), layers...)
		}
		m, err := Build(layers)
		if err != nil {
			require.ErrorAs(t, err, new(*TableError))
			return
		}
		require.NotEmpty(t, m.Resolved())
		require.NotEmpty(t, m.Figures())
		require.GreaterOrEqual(t, m.PeakFlops(), 0.0)
		for _, r := range m.Rows {
			code, err := m.Encode(nil, Inst{Row: r})
			require.NoError(t, err)
			in, _ := m.Decode(code)
			require.Same(t, r, in.Row, r.Statement())
		}
	})
}

func BenchmarkBuild(b *testing.B) {
	layers := BuiltinLayers("x1")
	for b.Loop() {
		_, err := build(layers)
		require.NoError(b, err)
	}
}
