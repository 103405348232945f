package frontend_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/frontend"
	"github.com/weft/weft/pdg"
)

// printing is a module whose main prints the result of f.
const printing = `
@format = private constant [3 x i8] c"%d\00"
declare i32 @printf(ptr, ...)
declare i32 @f()
define i32 @main() {
	%x = call i32 @f()
	call i32 (ptr, ...) @printf(ptr @format, i32 %x)
	ret i32 0
}`

func TestResolution(t *testing.T) {
	const readX = "@x = external global i32\ndefine i32 @f() { %x = load i32, ptr @x\n ret i32 %x }"
	for name, c := range map[string]struct {
		modules []string
		want    string
	}{
		"strong beats weak":  {[]string{"define weak i32 @f() { ret i32 1 }", "define i32 @f() { ret i32 2 }"}, "2"},
		"first weak wins":    {[]string{"define linkonce_odr i32 @f() { ret i32 1 }", "define weak i32 @f() { ret i32 2 }"}, "1"},
		"inline yields":      {[]string{"define available_externally i32 @f() { ret i32 1 }", "define weak i32 @f() { ret i32 2 }"}, "2"},
		"inline alone":       {[]string{"define available_externally i32 @f() { ret i32 1 }"}, "1"},
		"common beats weak":  {[]string{readX, "@x = weak global i32 1", "@x = common global i32 0"}, "0"},
		"strong over common": {[]string{readX, "@x = common global i32 0", "@x = global i32 3"}, "3"},
		"internal is apart":  {[]string{readX, "@x = internal global i32 1", "@x = global i32 2"}, "2"},
		"alias into array": {[]string{readX, `@a = internal global [2 x i32] [i32 5, i32 6]
			@x = alias i32, ptr getelementptr (i32, ptr @a, i64 1)`}, "6"},
		"packed vector": {[]string{readX, "@x = global <8 x i4> <i4 1, i4 2, i4 0, i4 0, i4 0, i4 0, i4 0, i4 0>"}, "33"},
		"countless empty members": {[]string{`define i32 @f() { %x = load [99999999999 x {}], ptr null
			store [99999999999 x {}] %x, ptr null
			ret i32 1 }`}, "1"},
		"missing weak is null": {[]string{`declare extern_weak void @g()
			define i32 @f() { %p = ptrtoint ptr @g to i32
				ret i32 %p }`}, "0"},
		"program replaces the runtime": {[]string{"define i32 @rand() { ret i32 4 }", `declare i32 @rand()
			define i32 @f() { %x = call i32 @rand()
				ret i32 %x }`}, "4"},
		"program replaces a primitive": {[]string{"define double @sqrt(double %x) { ret double 7.0 }", `declare double @sqrt(double)
			define i32 @f() { %x = call double @sqrt(double 4.0)
				%n = fptosi double %x to i32
				ret i32 %n }`}, "7"},
		"rounding keeps its meaning": {[]string{"define double @floor(double %x) { ret double 7.0 }", `declare double @llvm.floor.f64(double)
			define i32 @f() { %x = call double @llvm.floor.f64(double 4.5)
				%n = fptosi double %x to i32
				ret i32 %n }`}, "4"},
		"prototypes differ": {[]string{"define signext i8 @g(i64 %x, double %y) { %n = trunc i64 %x to i8\n ret i8 %n }", `declare i32 @g(double, i32, i32)
			define i32 @f() { %x = call i32 @g(double 1.0, i32 254, i32 9)
				ret i32 %x }`}, "-2"},
		"many results": {[]string{`define internal [6 x i16] @g() { ret [6 x i16] [i16 1, i16 2, i16 3, i16 4, i16 5, i16 -6] }
			define i32 @f() { %all = call [6 x i16] @g()
				%x = extractvalue [6 x i16] %all, 5
				%n = sext i16 %x to i32
				ret i32 %n }`}, "-6"},
		"unreachable faults are ignored": {[]string{`declare void @missing()
			define x86_fp80 @g(x86_fp80 %x) { call void @missing()
				ret x86_fp80 %x }
			define i32 @f() { ret i32 8 }`}, "8"},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, c.want, mustRun(t, executable(64), append(c.modules, printing)...))
		})
	}
}

func TestLargestCommonWins(t *testing.T) {
	m, err := lower(frontend.Options{Roots: []string{"x"}}, "@x = common global i32 0", "@x = common global [3 x i32] zeroinitializer")
	require.NoError(t, err)
	assert.EqualValues(t, 12, m.Lookup("x").Data.Size)
}

func TestPartialModule(t *testing.T) {
	const helper = "define internal void @helper() { ret void }\n"
	m, err := lower(frontend.Options{Partial: true, Runtime: runtimeUnit},
		helper+"define void @f() { call void @helper()\n ret void }\n@g = alias void (), ptr @f",
		helper+`declare ptr @malloc(i64)
		declare i64 @strlen(ptr)
		declare void @elsewhere()
		define weak void @h() {
			call void @helper()
			call void @elsewhere()
			%p = call ptr @malloc(i64 1)
			%n = call i64 @strlen(ptr %p)
			ret void
		}`)
	require.NoError(t, err)
	type facts struct{ defined, exported, weak, runtime bool }
	for name, want := range map[string]facts{
		"f": {defined: true, exported: true}, "g": {defined: true, exported: true}, "h": {defined: true, exported: true, weak: true},
		"helper": {defined: true}, "helper.1": {defined: true}, "strlen": {defined: true, runtime: true},
		"malloc": {defined: true, runtime: true}, "elsewhere": {},
	} {
		s := m.Lookup(name)
		require.NotNil(t, s, name)
		assert.Equal(t, want, facts{s.Func != nil, s.Exported, s.Weak, s.Runtime}, name)
	}
}

func TestThreadLocalsArePerProcessorOnlyWithThreads(t *testing.T) {
	const variable = "@x = thread_local global i32 7\ndefine ptr @f() { ret ptr @x }\n"
	data := func(text string) *pdg.Data {
		m, err := lower(frontend.Options{Roots: []string{"f"}, Processors: 4}, text)
		require.NoError(t, err)
		return m.Lookup("x").Data
	}
	assert.EqualValues(t, 4, data(variable).Size)
	copies := data(variable + "declare void @__kmpc_fork_call(ptr, i32, ptr, ...)")
	assert.EqualValues(t, 7, copies.Bytes[copies.Size/4*3])
}

func TestConstantQueriesAreSettled(t *testing.T) {
	m, err := lower(executable(64), printing, `declare i1 @llvm.is.constant.i32(i32)
		@x = global i32 0
		define i32 @f() {
			%x = load i32, ptr @x
			%sum = add i32 2, 3
			%variable = call i1 @llvm.is.constant.i32(i32 %x)
			%known = call i1 @llvm.is.constant.i32(i32 %sum)
			%n = select i1 %known, i32 1, i32 2
			%r = select i1 %variable, i32 3, i32 %n
			ret i32 %r
		}`)
	require.NoError(t, err)
	frontend.SettleConstantQueries(m)
	output, err := run(m, executable(64))
	require.NoError(t, err)
	assert.Equal(t, "1", output)
}
