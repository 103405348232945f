package interp_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/pdg/pdgtest"
)

const prelude = `
extern @elsewhere
data @a [size=32 align=8 bytes="\x01\x00\x00\x00\x02\x00\x00\x00\x03\x00\x00\x00\xff"]
data @k [size=8 align=8 readonly pointer=0:@a+4]
`

var config = interp.Config{VectorLength: 4, Processors: 3, MaxSteps: 1000}

// run returns the value of %r after body.
func run(t *testing.T, body string) (interp.Word, error) {
	m := pdgtest.Parse(t, prelude+"func @f() i64 {\n"+body+"\n%result = convert i64 %r\nreturn %result\n}")
	results, err := interp.Load(m, config).Call(m.Lookup("f").Func)
	if err != nil {
		return interp.Word{}, err
	}
	return results[0], nil
}

func TestResults(t *testing.T) {
	const odd = "%v = load vi32 @a on true, 4\n%b = and vi32 %v, 1:i32 on true, 4\n%m = ne vbool %b, 0:i32 on true, 4\n"
	for body, want := range map[string]uint64{
		"%p = load i64 @k\n%r = load i32 %p":                                                                                                         2,
		"%p = offset i64 @a, 12\n%r = load i32 %p [elem=i8]":                                                                                         255,
		"%x = and i32 undef:i32, 240:i32\n%y = or i32 %x, 5:i32\n%r = and i32 %y, 15:i32":                                                            5,
		"%r = select i64 false, undef:i64, 7":                                                                                                        7,
		"%x = atomicadd i32 @a, 9:i32\n%r = compareswap i32 @a, 10:i32, 0:i32":                                                                       10,
		"%r = striplength i64 9":                                                                                                                     4,
		odd + "%r = maskcount i64 %m on true, 4":                                                                                                     3,
		odd + "%r = masklast i64 %m on true, 2":                                                                                                      0,
		odd + "%w = compress vi32 %v on %m, 4\n%r = extract i32 %w, 1":                                                                               3,
		odd + "%w = scan vi64 %m, 10 on true, 4\n%r = extract i64 %w, 3":                                                                             20,
		odd + "%w = blend vi32 %v, 0:i32 on %m, 4\n%r = extract i32 %w, 1":                                                                           2,
		odd + "%w = insert vi32 %v, 2, 8:i32\nstorestrided @a, 0, %w on true, 3\n%r = load i32 @a":                                                   8,
		"%i = iota vi64 8 on true, 2\n%w = gather vi32 @a, %i on true, 2\n%r = extract i32 %w, 1":                                                    3,
		"%m = maskfill vbool 0\n%w = load vi32 0 on %m, 4\n%r = maskfirst i64 %m on true, 4":                                                         4,
		"%n = regionbegin i64 true\n%x = atomicadd i64 @a, %n\nbarrier\nregionend %n\n%r = load i32 @a":                                              4,
		"%s = slot i64 [size=8 private]\n%n = regionbegin i64 true\nstore %s, 5\n%x = atomicadd i64 %s, %n\nbarrier\nregionend %n\n%r = load i64 %s": 5,
	} {
		got, err := run(t, body)
		require.NoError(t, err, body)
		assert.Equal(t, interp.Word{Bits: want}, got, body)
	}
}

func TestUndefinedResults(t *testing.T) {
	for _, body := range []string{
		"%r = add i32 2147483647:i32, 1:i32 [nsw]",
		"%r = sub i64 0, 1 [nuw]",
		"%s = slot i64 [size=8]\n%r = load i64 %s",
		"%r = load i64 0 [speculative]",
		"%v = splat vi64 1 on true, 2\n%r = extract i64 %v, 2",
		"%c = lt bool 1, 0\n%r = phi i64 %c: 1",
		"%c = lt bool 1, 0\nloop {\n%x = neg i64 1 if %c\n} while false\n%r = exit i64 %x",
	} {
		got, err := run(t, body)
		require.NoError(t, err, body)
		assert.NotZero(t, got.Undefined, body)
	}
}

func TestFaults(t *testing.T) {
	for body, want := range map[string]string{
		"%c = lt bool undef:i64, 1\ntrap if %c": "undefined condition",
		"store undef:i64, 1":                    "undefined address",
		"%x = div i64 1, 0":                     "division by zero",
		"%p = offset i64 @a, 28\nstore %p, 1":   "outside any object",
		"store @k, 1":                           "store to the constant k",
		"call @elsewhere":                       "not a function of this module",
		"%v = splat vi64 1 on true, 5":          "the vector length is 5",
		"store @a, 1 on undef:vbool, 1":         "undefined mask bit 0",
		"loop {\n} while true":                  "too many steps",
		"%s = stacksave i64\n%p = stackalloc i64 8\nstackrestore %s\nstore %p, 1":    "outside any object",
		"%n = regionbegin i64 true\n%c = eq bool %n, 0\nbarrier if %c\nregionend %n": "1 processors wait at a barrier that 2 never reach",
	} {
		_, err := run(t, body+"\n%r = neg i64 0")
		assert.ErrorContains(t, err, want, body)
	}
}

func TestStartRunsAllProcessorsUntilAServiceFails(t *testing.T) {
	m := pdgtest.Parse(t, prelude+`func @f() {
		%n = processor i64
		%x = service i64 1, %n
		barrier
		%y = service i64 0, @a
		return
	}`)
	var arrived []uint64
	config := config
	config.Service = func(p *interp.Process, number uint64, args [5]uint64) (uint64, error) {
		if number == 1 {
			arrived = append(arrived, args[0])
			return 0, nil
		}
		heap := p.GrowHeap(16)
		require.NoError(t, p.Write(heap, []byte("hello")))
		text, err := p.CString(heap, 100)
		require.NoError(t, err)
		assert.Equal(t, "hello", text)
		return 0, assert.AnError
	}
	assert.ErrorIs(t, interp.Load(m, config).Start(m.Lookup("f").Func), assert.AnError)
	assert.Equal(t, []uint64{2, 1, 0}, arrived)
}
