package llvmtext

import (
	"fmt"
	"os/exec"
	"reflect"
	"slices"
	"testing"

	"github.com/llir/llvm/asm"
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// stock returns what a clang makes of the program in testdata.
func stock(t testing.TB, clang string, flags ...string) string {
	command := exec.Command(clang, append(flags, "--target=x86_64-linux-gnu", "-fexceptions", "-w", "-S", "-emit-llvm", "-o", "-", "testdata/variety.c")...)
	command.Stderr = t.Output()
	text, err := command.Output()
	require.NoError(t, err, "make test installs %s", clang)
	return string(text)
}

func TestAgreesWithLlir(t *testing.T) {
	for _, flags := range [][]string{{"-O0"}, {"-O0", "-g", "-fno-discard-value-names"}, {"-O3", "-ffast-math", "-mavx2"}} {
		t.Run(fmt.Sprint(flags), func(t *testing.T) {
			text := stock(t, "clang-14", flags...)
			ours, err := Parse("variety.ll", text)
			require.NoError(t, err)
			theirs, err := asm.ParseString("variety.ll", text)
			require.NoError(t, err)
			assert.Equal(t, outline(theirs), outline(ours.Module))
		})
	}
}

func TestReadsEveryClang(t *testing.T) {
	for _, clang := range []string{"clang-14", "clang-19", "clang-22"} {
		for _, flags := range [][]string{{"-O0", "-g"}, {"-O3", "-g", "-ffast-math", "-march=skylake-avx512"}} {
			t.Run(fmt.Sprint(clang, flags), func(t *testing.T) {
				m, err := Parse("variety.ll", stock(t, clang, flags...))
				require.NoError(t, err)
				f := function(t, m, "saxpy")
				assert.Equal(t, "testdata/variety.c", PositionOf(f).File)
				assert.Subset(t, variableNames(f), []string{"a", "x", "y"})
			})
		}
	}
}

func variableNames(f *ir.Func) (names []string) {
	for _, b := range f.Blocks {
		for _, inst := range b.Insts {
			if call, ok := inst.(*ir.InstCall); ok {
				_, name, _ := Variable(call)
				names = append(names, name)
			}
		}
	}
	return names
}

func BenchmarkParse(b *testing.B) {
	text := stock(b, "clang-22", "-O0", "-g")
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		_, err := Parse("variety.ll", text)
		require.NoError(b, err)
	}
}

// outline spells, one entity a line, all that the two parsers should agree on.
// It goes through the accessors, which so are tested on plain llir modules too.
func outline(m *ir.Module) (lines []string) {
	for _, g := range m.Globals {
		lines = append(lines, fmt.Sprint(g.Ident(), g.Linkage, g.Immutable, g.Align, g.TLSModel, spell(g.ContentType), spell(g.Init), SourceName(g)))
	}
	for _, a := range m.Aliases {
		lines = append(lines, fmt.Sprint(a.Ident(), a.Linkage, spell(a.Aliasee)))
	}
	for _, f := range m.Funcs {
		lines = append(lines, fmt.Sprint(f.Ident(), f.Linkage, spell(f.Sig), HasAttr(f.FuncAttrs, enum.FuncAttrNoInline), StringAttr(f.FuncAttrs, "no-nans-fp-math")))
		for _, b := range f.Blocks {
			for _, inst := range b.Insts {
				lines = append(lines, spellInstruction(inst))
			}
			lines = append(lines, spellInstruction(b.Term))
		}
	}
	return lines
}

func spellInstruction(inst Entity) string {
	text := fmt.Sprint(fieldsOf(reflect.ValueOf(inst)), FlagsOf(inst), PositionOf(inst), Attachment(inst, "tbaa").Ident())
	_, mistyped := inst.(*ir.InstCmpXchg) // llir's parser makes its flag an i8
	if v, ok := inst.(value.Value); ok && !mistyped {
		text += spell(v.Type())
	}
	if call, ok := inst.(*ir.InstCall); ok {
		_, name, _ := Variable(call)
		text += spell(Signature(call)) + name
	}
	return text
}

func spell(x any) string {
	switch x := x.(type) {
	case nil:
		return "nil"
	case *types.PointerType:
		return "ptr"
	case *metadata.Value:
		return "metadata"
	case *constant.Int:
		return spell(x.Typ) + x.X.String()
	case *constant.Float:
		return fmt.Sprint(x.Typ, FloatBits(x))
	case *constant.Index:
		return spell(x.Constant)
	case *ir.Arg:
		return spell(x.Value) + spell(x.Attrs)
	case value.Named:
		return x.Ident()
	case *ir.AttrGroupDef:
		return fmt.Sprint("#", x.ID)
	}
	return fieldsOf(reflect.ValueOf(x))
}

func fieldsOf(v reflect.Value) string {
	uncompared := []string{"Metadata", "Successors", "CallingConv", "ReturnAttrs", "FastMathFlags", "Typ"}
	v = reflect.Indirect(v)
	var parts []string
	switch v.Kind() {
	case reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, spell(v.Index(i).Interface()))
		}
		return fmt.Sprint(parts)
	case reflect.Struct:
		for field, x := range v.Fields() {
			if !slices.Contains(uncompared, field.Name) {
				parts = append(parts, spell(x.Interface()))
			}
		}
		return fmt.Sprint(v.Type().Name(), parts)
	}
	return fmt.Sprint(v)
}
