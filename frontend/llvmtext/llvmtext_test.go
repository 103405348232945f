package llvmtext

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

//go:embed testdata/modern.ll
var modern string

func function(t *testing.T, m *Module, name string) *ir.Func {
	i := slices.IndexFunc(m.Funcs, func(f *ir.Func) bool { return f.GlobalName == name })
	require.GreaterOrEqual(t, i, 0, "no function %s", name)
	return m.Funcs[i]
}

func TestModernSyntax(t *testing.T) {
	m, err := Parse("modern.ll", modern)
	require.NoError(t, err)
	f, old := function(t, m, "modern"), function(t, m, "old")

	assert.Equal(t, `odd name"`, m.Globals[0].GlobalName)
	assert.Equal(t, "sevens", SourceName(m.Globals[0]))
	assert.Equal(t, "<i32 7, i32 7, i32 7, i32 7>", m.Globals[0].Init.Ident())
	assert.EqualValues(t, uint64(0xFFF8000000000123), FloatBits(m.Globals[1].Init.(*constant.Float)))
	assert.EqualValues(t, 0x3FF0000000000000, FloatBits(m.Globals[2].Init.(*constant.Float)))
	assert.Same(t, f.Blocks[1], m.Globals[3].Init.(*constant.BlockAddress).Block)
	assert.Equal(t, 7, m.Line(m.Globals[1]))

	assert.Equal(t, []ir.ParamAttribute{enum.ParamAttrNoAlias, enum.ParamAttrNoCapture}, f.Params[0].Attrs)
	assert.Equal(t, []ir.ParamAttribute{ir.Byval{Typ: m.TypeDefs[0]}, ir.Align(8)}, f.Params[1].Attrs)
	assert.True(t, HasAttr(f.FuncAttrs, enum.FuncAttrNoInline))
	assert.False(t, HasAttr(f.FuncAttrs, enum.FuncAttrArgMemOnly))
	assert.Equal(t, "true", StringAttr(f.FuncAttrs, "no-nans-fp-math"))
	assert.Equal(t, []ir.FuncAttribute{enum.FuncAttrReadOnly, enum.FuncAttrArgMemOnly}, old.FuncAttrs)

	insts := f.Blocks[0].Insts
	require.Len(t, insts, 7)
	for i, want := range []Flags{NonNegative, Disjoint, SameSign, 0, NSW | NUW, 0, Fast} {
		assert.Equal(t, want, FlagsOf(insts[i]), "instruction %d", i)
	}
	assert.Equal(t, 13, Line(insts[0]))
	assert.Equal(t, Position{"m.c", 5, 6}, PositionOf(insts[0]))
	assert.Zero(t, PositionOf(insts[1]))
	v, name, _ := Variable(insts[3].(*ir.InstCall))
	assert.Same(t, insts[4], v)
	assert.Equal(t, "count", name)
	assert.Equal(t, AtomicOpFMax, insts[5].(*ir.InstAtomicRMW).Op)
	assert.Equal(t, "double (double, ...)", Signature(insts[6].(*ir.InstCall)).String())
	assert.Len(t, Attachment(f.Blocks[0].Term, "llvm.loop").Fields, 3)
}

func TestWindowsText(t *testing.T) {
	m, err := Parse("modern.ll", "\ufeff"+strings.ReplaceAll(modern, "\n", "\r\n"))
	require.NoError(t, err)
	assert.Equal(t, 13, Line(m.Funcs[0].Blocks[0].Insts[0]))
}

func TestBodiesWaitForLoad(t *testing.T) {
	m, err := Open("f.ll", "define void @good() { ret void }\ndeclare void @none()\ndefine void @bad() {\n  nonsense\n}")
	require.NoError(t, err)
	good := m.Funcs[0]
	assert.True(t, m.Defines(good))
	assert.False(t, m.Defines(m.Funcs[1]))
	assert.Empty(t, good.Blocks)
	for range 2 {
		require.NoError(t, m.Load(good))
		assert.Len(t, good.Blocks, 1)
	}
	assert.EqualError(t, m.Load(m.Funcs[2]), `f.ll:4: unknown instruction "nonsense"`)
}

func TestErrors(t *testing.T) {
	const deep = 500_000
	body := func(lines string) string { return "define i32 @f(ptr %p, i32 %n) {\n" + lines + "\n}" }
	var chain strings.Builder
	for i := range 2 * MaxNesting {
		fmt.Fprintf(&chain, "%%t%d = type { %%t%d } ", i, i+1)
	}
	fmt.Fprintf(&chain, "%%t%d = type {}", 2*MaxNesting)

	for _, c := range []struct{ want, text string }{
		{`1: expected an LLVM IR definition, found "Dear"`, "Dear reader, this is prose."},
		{"2: unexpected byte 0x00", "\n\x00"},
		{"1: string has no closing quote", `source_filename = "a`},
		{"2: unexpected end of file: a bracket opened on line 1 is not closed", "define void @f() {\n  ret"},
		{"1: unexpected end of file: expected a value", "@g = global i32"},
		{`3: unknown instruction "frobnicate"`, body("call void @f()\n frobnicate i32 1")},
		{"2: undefined value %x", body("ret i32 %x")},
		{"2: undefined label %nowhere", body("br label %nowhere")},
		{"1: undefined value @h", "@g = global ptr @h"},
		{"1: undefined type %t", "declare void @f(%t)"},
		{"2: undefined metadata !7", body("ret i32 0, !dbg !7")},
		{"1: undefined attribute group #3", "declare void @f() #3"},
		{"2: @g is defined twice", "@g = global i8 0\n@g = global i8 0"},
		{"2: %n is defined twice", body("%n = add i32 1, 2")},
		{`1: unknown type "quad"`, "@g = global quad 0"},
		{"2: operand has type ptr where i32 is expected", body("ret i32 %p")},
		{"2: fadd cannot take an operand of type i32", body("%x = fadd i32 %n, %n")},
		{"2: zext cannot convert i32 to i8", body("%x = zext i32 %n to i8")},
		{"2: getelementptr: type { i8 } has no member 1", body("%x = getelementptr {i8}, ptr %p, i32 0, i32 1")},
		{"2: type void has no size", body("%x = alloca void")},
		{"2: call has 0 arguments, but its type has 1", body("call void (i32) %p()")},
		{"3: expected an instruction", body("%x = add i32 1, 2")},
		{"4: phi has no value for its predecessor %0", body("br label %b\nb:\n%x = phi i32 [1, %b]\nret i32 %x")},
		{"1: constant has 1 elements, but its type has 2", "@g = global [2 x i8] [i8 1]"},
		{"1: alignment 3 is not a power of two", "@g = global i8 0, align 3"},
		{"1: type contains itself", "%t = type { [1 x %t] }"},
		{"1: type contains itself, or nests deeper", chain.String()},
		{"1: nesting is deeper than the limit", "@g = global " + strings.Repeat("[1 x ", deep) + "i8" + strings.Repeat("]", deep) + " undef"},
		{"1: nesting is deeper than the limit", "@g = global ptr " + strings.Repeat("bitcast (ptr ", deep) + "null" + strings.Repeat(" to ptr)", deep)},
		{"1: vector length must be between", "@g = global <4000000000 x i8> splat (i8 0)"},
	} {
		_, err := Parse("f.ll", c.text)
		assert.ErrorContains(t, err, "f.ll:"+c.want)
	}
}

func TestEveryTruncationIsAnError(t *testing.T) {
	for end := strings.Index(modern, "define") + 1; end < len(modern)-1; end++ {
		_, err := Parse("cut.ll", modern[:end])
		require.IsType(t, &Error{}, err, "cut at byte %d", end)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(modern)
	for _, part := range strings.Split(stock(f, "clang-22", "-O2"), "\n\n; Function") {
		f.Add(strings.NewReplacer(" #", " ;", ", !", " ;").Replace(";" + part))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Parse("fuzz.ll", text); err != nil {
			assert.Regexp(t, `^fuzz\.ll:[1-9]\d*: `, err.Error())
		}
	})
}
