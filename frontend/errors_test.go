package frontend_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/frontend"
	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/frontend/nest"
)

// inFunction puts code on line 2 of a function f.
func inFunction(code string, rest ...string) string {
	return "define void @f(ptr %p) {\n" + code + "\nret void\n}\n" + strings.Join(rest, "\n")
}

var refusals = map[string]string{
	inFunction(`call void asm "nop", ""()`):                                            "a.ll:2: inline assembly is not supported",
	inFunction("%x = load x86_fp80, ptr %p"):                                           "a.ll:2: type x86_fp80 (long double) is not supported",
	inFunction("%x = load half, ptr %p"):                                               "a.ll:2: type half is not supported",
	inFunction("%x = load fp128, ptr %p"):                                              "a.ll:2: type fp128 is not supported",
	inFunction("%x = load i5000, ptr %p"):                                              "a.ll:2: integer type i5000 is wider than the limit",
	inFunction("%x = load [100000 x i8], ptr %p"):                                      "a.ll:2: value has more than the limit",
	inFunction("%x = load atomic i128, ptr %p seq_cst, align 16"):                      "a.ll:2: an atomic operation on i128 is not supported",
	inFunction("%x = load i8, ptr addrspace(256) null"):                                "a.ll:2: an access to another address space",
	inFunction("%x = alloca [4000000000000 x i8]"):                                     "a.ll:2: local variable is larger than the limit",
	inFunction("%x = alloca [4000000000000 x [4000000000000 x i8]]"):                   "a.ll:2: type is larger than the address space",
	inFunction("call void @llvm.x86.pause()", "declare void @llvm.x86.pause()"):        "a.ll:2: intrinsic llvm.x86.pause is not supported",
	inFunction("call void @llvm.memcpy(ptr %p)", "declare void @llvm.memcpy(ptr)"):     "a.ll:2: wrong arguments for llvm.memcpy",
	inFunction("call i8 @llvm.fabs(float 0.0)", "declare i8 @llvm.fabs(float)"):        "a.ll:2: wrong result type for llvm.fabs",
	inFunction("call void @llvm.va_start(ptr %p)", "declare void @llvm.va_start(ptr)"): "a.ll:2: va_start in a function that is not variadic",
	inFunction("%x = add i32 %y, 1\n%y = add i32 1, 1"):                                "a.ll:2: %y is used where its definition may not have run",
	inFunction("store ptr @a, ptr %p", "@a = alias i8, ptr @b\n@b = alias i8, ptr @a"): "refers to itself",
	inFunction("store ptr @a, ptr %p", "@a = global i32 ptrtoint (ptr @a to i32)"):     "a.ll:5: initializer is neither a constant nor an address",
	inFunction("store ptr @a, ptr %p", "@a = global ptr @b\n@b = external global i8"):  "a.ll:5: undefined symbol b",
	"target triple = \"aarch64-linux\"\n" + inFunction(""):                             "a.ll:1: target aarch64-linux is not supported",

	inFunction("%c = load i1, ptr %p\nbr i1 %c, label %a, label %b\na: %x = load i8, ptr %p\nbr label %b\nb: store i8 %x, ptr %p"): "a.ll:6: %x is used where",
	inFunction("invoke void @f(ptr %p) to label %b unwind label %a\na: landingpad {ptr, i32} cleanup\nbr label %b\nb:"):            "a.ll:2: exception handling is not supported",
}

func TestRefusals(t *testing.T) {
	for text, want := range refusals {
		_, err := lower(frontend.Options{Roots: []string{"f"}}, text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestDuplicateDefinition(t *testing.T) {
	_, err := lower(frontend.Options{}, "@x = global i32 1", "\n@x = global i32 1")
	assert.EqualError(t, err, "b.ll:2: duplicate definition of x, first defined at a.ll:1")
}

func TestNestingLimit(t *testing.T) {
	nested := func(depth int) string {
		var code strings.Builder
		code.WriteString("%c = load i1, ptr %p\nbr label %b0\n")
		for i := range depth {
			fmt.Fprintf(&code, "b%d: br label %%b%d\n", i, i+1)
		}
		for i := range depth {
			fmt.Fprintf(&code, "b%d: br i1 %%c, label %%b%d, label %%b%d\n", depth+i, depth-1-i, depth+i+1)
		}
		return inFunction(fmt.Sprintf("%sb%d:", &code, 2*depth))
	}
	options := frontend.Options{Roots: []string{"f"}}
	_, err := lower(options, nested(nest.MaxDepth))
	assert.NoError(t, err)
	_, err = lower(options, nested(nest.MaxDepth+1))
	assert.ErrorContains(t, err, nest.ErrTooDeep.Error())
}

// Whatever the reader accepts, lowering refuses or turns into a well-formed PDG.
func FuzzLower(f *testing.F) {
	for text := range refusals {
		f.Add(text)
	}
	for operation := range integerOperations {
		f.Add(integerProgram(operation, 72))
	}
	for _, archive := range shapes(f) {
		f.Add(string(archive.Files[0].Data))
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := llvmtext.Parse("a.ll", text)
		if err != nil {
			return
		}
		if _, err := lowerInputs(frontend.Options{Partial: true, VectorLength: 16}, &frontend.Input{Module: m}); err != nil {
			require.IsType(t, &frontend.Error{}, err, "%v", err)
		}
	})
}
