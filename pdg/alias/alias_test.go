package alias_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/pdgtest"
)

const program = `pdg 1
extern @malloc
extern @unknown
data @a [exported size=64 align=8]
data @b [exported size=64 align=8]
data @own [size=64 align=8]
data @table [size=64 align=8 readonly]
func @reader(%%x i64) [nowrites onlyargmemory nocapture] {
  return
}
func @f(%%p i64, %%q i64, %%r i64 [restrict], %%c bool, %%n i32) {
  %%kept = slot i64 [size=16 align=8]
  %%lost = slot i64 [size=16 align=8]
  store @a, %%lost
  %%loaded = load i64 @b
  %%heap = call i64 @malloc, 16
  %%more = call i64 @malloc, 16
  %%maybe = select i64 %%c, %%heap, 0
  %%other = select i64 %%c, 0, %%more
  %%either = select i64 %%c, @a, %%kept
  %%sum = add i64 %%p, %%q
  %%p4 = offset i64 %%p, 4
  %%p8 = offset i64 %%p, 8
  %%zero = offset i64 0, %%q
  loop [scope=1] {
    %%i = carried i32 0:i32, %%j
    %%walk = carried i64 @a, %%next
    %%next = offset i64 %%walk, 4
    %%j = add i32 %%i, 1:i32 [nsw]
    %%k = add i32 %%i, 4:i32
    %%wi = convert i64 %%i
    %%wj = convert i64 %%j
    %%wk = convert i64 %%k
    %%pi = offset i64 %%p, %%wi
    %%pj = offset i64 %%p, %%wj
    %%pk = offset i64 %%p, %%wk
    %s
    %s
  } while %%c
  return
}`

// analyse returns the two items, placed at the end of the loop of program.
func analyse(t *testing.T, first, second string) (a *alias.Analysis, x, y *pdg.Value) {
	m := pdgtest.Parse(t, fmt.Sprintf(program, first, second))
	alias.Confine(m)
	f := m.Lookup("f").Func
	items := f.Body.Inner()[0].Items
	return alias.New(f), items[len(items)-2], items[len(items)-1]
}

func TestReferences(t *testing.T) {
	const (
		may = iota
		apartInOneIteration
		distinct
	)
	for _, test := range []struct {
		x, y string
		want int
	}{
		{"@a, %n", "@b, %n", distinct},
		{"%walk, %n", "@b, %n", distinct},
		{"%walk, %n", "@a, %n", may},
		{"%either, %n", "@b, %n", distinct},
		{"%either, %n", "%kept, %n", may},
		{"%p, %n", "%q, %n", may},
		{"%p, %n", "@a, %n", may},
		{"%p, %n", "@own, %n", distinct},
		{"%p, %n", "%r, %n", distinct},
		{"%p, %n", "%lost, %n", distinct},
		{"%loaded, %n", "%kept, %n", distinct},
		{"%loaded, %n", "%lost, %n", may},
		{"%sum, %n", "@own, %n", may},
		{"%zero, %n", "@a, %n", may},
		{"%maybe, %n", "%other, %n", distinct},
		{"%maybe, %n", "%heap, %n", may},
		{"%p, %n", "%p4, %n", distinct},
		{"%p, 0", "%p4, %n", may},
		{"%p, %n on true, 2", "%p8, %n", distinct},
		{"%p, %n on true, %q", "%p8, %n", may},
		{"%p8, %n on true, %q", "%p, %n", distinct},
		{"%pi, %n [elem=i8]", "%pj, %n [elem=i8]", apartInOneIteration},
		{"%pi, %n [elem=i8]", "%pk, %n [elem=i8]", may},
		{`%p, %n [class="int"]`, `%q, %n [class="float"]`, distinct},
		{`%p, %n [class="int"]`, `%p, %n [class="float"]`, may},
		{`%p, 0 [class="ptr"]`, `%q, 0 [class="ptr/int"]`, may},
		{`%p, 0 [class="ptr/in"]`, `%q, 0 [class="ptr/int"]`, distinct},
		{`%p, %n [record="s" field=0]`, `%q, %n [record="s" field=4]`, distinct},
		{`%p, %n [record="s" field=0]`, `%q, %n [record="t" field=4]`, may},
		{"%p, %n [tag=1:1]", "%q, %n [tag=1:2]", distinct},
		{"%p, %n [tag=1:1]", "%q, %n [tag=1:1]", may},
		{"%p, %n [tag=2:1]", "%q, %n [tag=2:2]", may},
	} {
		a, x, y := analyse(t, "store "+test.x, "store "+test.y)
		for range 2 {
			assert.Equal(t, test.want == distinct, a.Distinct(x, y, x.In), "Distinct of %v", test)
			assert.Equal(t, test.want == may, a.MayAlias(x, y), "MayAlias of %v", test)
			x, y = y, x
		}
	}
}

func TestEffects(t *testing.T) {
	for _, test := range []struct {
		item, address string
		reads, writes bool
	}{
		{"call @unknown", "@a", true, true},
		{"call @unknown", "%lost", true, true},
		{"call @unknown", "%kept", false, false},
		{"call @unknown", "@table", false, false},
		{"call @reader, %kept", "%kept", true, false},
		{"call @reader, %kept", "@a", false, false},
		{"%x = call i64 @malloc, 8", "%p", false, false},
		{"%x = atomicadd i32 @a, %n", "@b", true, true},
		{"%x = atomicadd i32 @a, %n", "%kept", false, false},
		{"barrier", "%kept", true, true},
		{"syncvs", "%kept", true, true},
		{"store @a, %n [volatile]", "%kept", true, true},
		{"%x = load i32 @a", "%p", true, false},
	} {
		a, item, ref := analyse(t, test.item, "%y = load i32 "+test.address)
		assert.Equal(t, test.reads, a.MayRead(item, ref), "MayRead of %v", test)
		assert.Equal(t, test.writes, a.MayWrite(item, ref), "MayWrite of %v", test)
	}
}

func TestDereferenceable(t *testing.T) {
	for address, want := range map[string]bool{"%kept, 8": true, "%kept, 9": false, "@a, -1": false, "@a, %q": false, "%p, 0": false, "@unknown, 0": false} {
		a, x, _ := analyse(t, "%x = offset i64 "+address, "barrier")
		assert.Equal(t, want, a.Dereferenceable(x, 8), address)
	}
}

func TestReturnsFresh(t *testing.T) {
	for body, want := range map[string]bool{"store %new, 0\nreturn %new": true, "store %p, %new\nreturn %new": false, "return %p": false} {
		m := pdgtest.Parse(t, "pdg 1\nextern @malloc\nfunc @f(%p i64) i64 {\n%new = call i64 @malloc, 8\n"+body+"\n}")
		assert.Equal(t, want, alias.ReturnsFresh(m.Lookup("f").Func), body)
	}
}
