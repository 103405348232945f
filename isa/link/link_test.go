package link_test

import (
	"encoding/binary"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/asm"
	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/isa/link"
)

const start = ".function global start\nret\n"

func objects(t *testing.T, texts ...string) (objects []*isa.Object) {
	m, err := isa.Open("x1")
	require.NoError(t, err)
	for i, text := range texts {
		o, err := asm.Parse(fmt.Sprintf("%c.s", 'a'+i), []byte(text), m)
		require.NoError(t, err)
		objects = append(objects, o)
	}
	return objects
}

func linked(t *testing.T, texts ...string) *exe.Executable {
	e, err := link.Link("start", objects(t, texts...)...)
	require.NoError(t, err)
	return e
}

func instAt(t *testing.T, e *exe.Executable, address uint64) isa.Inst {
	in, ok := e.Machine.Decode(e.Text().Bytes[address-e.Text().Address:])
	require.True(t, ok)
	return in
}

func TestBindings(t *testing.T) {
	e := linked(t,
		".weakref none\n"+start+".const local own\n.i8 1\n.const weak shared\n.i8 2\n.data global table\n.i64 own, shared, none+3, other",
		".const local own\n.i8 3\n.const global shared\n.i8 4\n.alias global other own")
	constants, table := e.Segments[exe.ReadOnly], e.Segments[exe.Writable].Bytes[exe.Margin:]
	entry := func(i int) uint64 { return binary.LittleEndian.Uint64(table[8*i:]) }
	assert.EqualValues(t, 1, constants.Bytes[entry(0)-constants.Address], "a local is its object's own")
	assert.EqualValues(t, 4, constants.Bytes[entry(1)-constants.Address], "a global overrides a weak one")
	assert.EqualValues(t, 3, entry(2), "a weak reference is zero")
	assert.EqualValues(t, 3, constants.Bytes[entry(3)-constants.Address], "an alias is its target")
}

func TestUndefinedSymbols(t *testing.T) {
	o := objects(t, ".weakref w\n.function global start\ncall f\ncall f\ncall w\ncall start\n.data local d\n.i64 g")
	assert.Equal(t, []string{"f", "g"}, o[0].Undefined())
	_, err := link.Link("start", o...)
	require.EqualError(t, err, "a.s:3: undefined symbol f, used by start\na.s: undefined symbol g, used by d")
	assert.ErrorAs(t, err, new(*link.UndefinedError))
}

func TestErrors(t *testing.T) {
	for want, texts := range map[string][]string{
		"b.s: duplicate symbol start, first defined in a.s": {start, start},
		"undefined symbol start, the entry point":           {""},
		"the entry point start is not code":                 {".data global start"},
		"were built for different machine tables":           {start, `.machine "x1-ssp"`},
		"in d: static data does not fit in 8 GiB":           {start + ".data local d\n.zero 0x200000000"},
		"a.s:3: in start: the address of start":             {start + "add.l a1, a0, start"},
		"does not fit in 4 bytes":                           {start + ".data local d\n.i32 d+0x80000000"},
	} {
		_, err := link.Link("start", objects(t, texts...)...)
		assert.ErrorContains(t, err, want)
	}
}

func TestLayout(t *testing.T) {
	e := linked(t, `.function global start
		lui a1, %hi(last+8191)
		ld.l a1, [a1, %lo(last+8191)]
		.data local huge
		.zero 0x100000000
		.data local last align=4096
		.zero 8
		.data local filled
		.i8 1`)
	data, last := e.Segments[exe.Writable], e.SymbolNamed("last")
	assert.Len(t, data.Bytes, exe.Margin+1, "zeros take no room")
	assert.Zero(t, last.Address%4096)
	assert.GreaterOrEqual(t, data.Address+data.Size, last.Address+last.Size+exe.Margin)
	assert.Equal(t, data.Address+exe.Margin, e.SymbolNamed("filled").Address)
	assert.EqualValues(t, last.Address+8191, instAt(t, e, e.Entry).Args[1]+instAt(t, e, e.Entry+4).Args[2])
}

func TestFarBranches(t *testing.T) {
	o := objects(t, ".function global start\nfirst: bz a1, last\nbnz a2, first\ntrap\nlast: bltz s1, first\nret")[0]
	const filler = 140_000
	f := o.Functions[0]
	f.Code = slices.Insert(f.Code, 2, slices.Repeat(f.Code[2:3], filler)...)
	f.Labels[1] += filler
	e, err := link.Link("start", o)
	require.NoError(t, err)
	last := uint64(4 * (5 + filler))
	for offset, want := range map[uint64]string{
		0: "bz a1, .+8", 4: "j .+8", 8: fmt.Sprintf("j .+%d", last-8), 12: "bnz a2, .-12",
		last: "bltz s1, .+8", last + 8: fmt.Sprintf("j .-%d", last+8), last + 12: "ret",
	} {
		assert.Equal(t, want, instAt(t, e, e.Entry+offset).String())
	}
}
