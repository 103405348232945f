package asm_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/asm"
	"github.com/weft/weft/isa/link"
)

func x1(t testing.TB) *isa.Machine {
	m, err := isa.Open("x1")
	require.NoError(t, err)
	return m
}

func sample(t testing.TB) []byte {
	text, err := os.ReadFile("testdata/sample.s")
	require.NoError(t, err)
	return text
}

func printed(t testing.TB, o *isa.Object) string {
	var b strings.Builder
	require.NoError(t, asm.Print(&b, o))
	return b.String()
}

func TestTextReadsBack(t *testing.T) {
	text := sample(t)
	windows := append([]byte("\ufeff"), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))...)
	for _, input := range [][]byte{text, windows} {
		o, err := asm.Parse("sample.s", input, nil)
		require.NoError(t, err)
		assert.Equal(t, string(text), printed(t, o))
		assert.Equal(t, 8, o.Machine.ClassNamed("v").Count)
	}
}

func TestEveryRowReadsBack(t *testing.T) {
	m := x1(t)
	f := &isa.Function{Name: "f"}
	for _, r := range m.Rows {
		in := isa.Inst{Row: r}
		for i, o := range r.Operands {
			if in.Args[i] = int64(i+1) << o.Shift; !o.Fits(in.Args[i]) {
				in.Args[i] = 0
			}
		}
		f.Code = append(f.Code, isa.Instruction{Inst: in})
	}
	o, err := asm.Parse("all.s", []byte(printed(t, &isa.Object{Machine: m, Functions: []*isa.Function{f}})), nil)
	require.NoError(t, err)
	for i, in := range o.Functions[0].Code {
		assert.Equal(t, f.Code[i].Row.Index, in.Row.Index, f.Code[i].String())
		assert.Equal(t, f.Code[i].Args, in.Args)
	}
}

func TestUserTableTravelsInText(t *testing.T) {
	m, err := isa.Build(append(isa.BuiltinLayers("x1"), isa.Layer{Name: "mine.toml", Text: "version = 1\nname = \"mine\"\n"}))
	require.NoError(t, err)
	o, err := asm.Parse("p.s", []byte(printed(t, &isa.Object{Machine: m})), x1(t))
	require.NoError(t, err)
	assert.Equal(t, m.Hash(), o.Machine.Hash())
}

func TestTextWrittenByHand(t *testing.T) {
	o, err := asm.Parse("p.s", []byte(`.function global f
again: add.l a1,a1,-0x1 ; count down
	bnz a1, again
.data global x
	.f64 1.5
	.i16 -1, 2`), x1(t))
	require.NoError(t, err)
	branch := o.Functions[0].Code[1]
	assert.Equal(t, isa.Ref{Label: 1}, branch.Ref)
	assert.Equal(t, "p.s:3", branch.Pos.String())
	assert.Equal(t, []byte{0, 0, 0, 0, 0, 0, 0xf8, 0x3f, 0xff, 0xff, 2, 0}, o.Data[0].Bytes)
}

func TestErrors(t *testing.T) {
	const f = ".function global f\n"
	for text, want := range map[string]string{
		".version 2":                     "p.s:1: the assembly is of version 2",
		`.machine "vax"`:                 `p.s:1: machine "vax" is not one of`,
		"ret":                            `p.s:1: "ret" is outside any .function`,
		f + "fma.d s1, s2, s3, s4":       `p.s:2: machine x1 has no instruction "fma.d"`,
		f + "add.l a1, s2, a3":           "p.s:2: the operands match no form of add.l",
		f + "add.l a1, a2, s3":           "p.s:2: the operands match no form of add.l",
		f + "add.l a1, a2, a64":          "p.s:2: a64 does not fit operand 3",
		f + "add.l a1, a2, 8192":         "p.s:2: 8192 does not fit operand 3",
		f + "vld.d v1, [a1, 4], m0":      "p.s:2: 4 does not fit operand 3",
		f + "j .L9\nret":                 "p.s:2: undefined label .L9",
		f + "x:\nx:":                     "p.s:3: label x is defined twice",
		f + f:                            "p.s:2: f is defined twice",
		f + ".within 1":                  "p.s:2: 1 is not from 0 to 0",
		f + ".loc 4:1:1":                 "p.s:2: no .file has the number 4",
		f + `.set "processors=2"`:        "p.s:2: .set must come before every definition",
		".data local d\n.i8 256":         "p.s:2: 256 is not from -128 to 255",
		".data local d align=3":          "p.s:1: the alignment is not a power of two",
		".data local d\n.bytes \"open":   "p.s:2: expected a string",
		".data local d\n.zero 1e99":      "p.s:2: expected an integer",
		".data local d\n.quad 1":         `p.s:2: unknown directive ".quad"`,
		".data local d\n.i64 nowhere:.L": "p.s:2: undefined label nowhere:.L",
	} {
		_, err := asm.Parse("p.s", []byte(text), x1(t))
		assert.ErrorContains(t, err, want)
	}
}

func TestDisassemble(t *testing.T) {
	o, err := asm.Parse("sample.s", sample(t), nil)
	require.NoError(t, err)
	e, err := link.Link("start", o)
	require.NoError(t, err)
	var b strings.Builder
	require.NoError(t, asm.Disassemble(&b, e))
	for _, want := range []string{
		"\nstart:\n; my dir/daxpy.c:2\n\tlui a1, ", "\tcall helper ", "\tbgtz a2, start+0x10 ", "\tlsync v,s ",
		`; loop at my dir/daxpy.c:4:3 vector claim="safevl=8"`,
	} {
		assert.Contains(t, b.String(), want)
	}
}

// FuzzParse checks that any text is refused with a position, or else prints,
// reads back and goes through the linker.
func FuzzParse(f *testing.F) {
	f.Add(sample(f))
	f.Add([]byte(".function global start\nl: j l\n.data local d\n.f32 1, 2\n.i8 3"))
	m := x1(f)
	f.Fuzz(func(t *testing.T, text []byte) {
		o, err := asm.Parse("p.s", text, m)
		if err != nil {
			require.ErrorAs(t, err, new(*asm.Error))
			return
		}
		for _, d := range o.Data {
			if d.Size > 1<<22 {
				return // too slow to be worth printing
			}
		}
		_, err = asm.Parse("p.s", []byte(printed(t, o)), nil)
		require.NoError(t, err)
		if e, err := link.Link("start", o); err == nil {
			require.NotEmpty(t, e.Bytes())
		}
	})
}
