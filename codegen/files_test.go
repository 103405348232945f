package codegen

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg/pdgtest"
)

// update is the flag of package pdgtest.
func update() bool { return flag.Lookup("update").Value.String() == "true" }

// TestFiles compiles the module in each data file:
//
//	Any comment.
//	machine: testdata/cramped.toml
//	run: f 3 0.5 @a
//	-- in --
//	a module
//	-- out --
//	its assembly
//
// Each run line is checked against the interpreter. The flag -update rewrites out,
// and a file without that part checks only the runs.
func TestFiles(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) { checkFile(t, path) })
	}
}

func checkFile(t *testing.T, path string) {
	archive, err := txtar.ParseFile(path)
	require.NoError(t, err)
	machine, text := "x1", string(archive.Files[0].Data)
	var calls []string
	for line := range strings.Lines(string(archive.Comment)) {
		switch key, rest, _ := strings.Cut(line, ":"); key {
		case "machine":
			machine = strings.TrimSpace(rest)
		case "run":
			calls = append(calls, strings.TrimSpace(rest))
		}
	}
	g := generator(t, machine)
	for _, call := range calls {
		checkCall(t, g, pdgtest.Parse(t, text), call)
	}
	if len(archive.Files) == 1 {
		require.NotEmpty(t, calls, "the file checks nothing")
		return
	}
	object := compile(t, g, pdgtest.Parse(t, text))
	listing := assembly(t, object)
	listing = listing[strings.Index(listing, ".function"):]
	if update() {
		archive.Files[1].Data = []byte(listing)
		require.NoError(t, os.WriteFile(path, txtar.Format(archive), 0o644))
	}
	assert.Equal(t, string(archive.Files[1].Data), listing)
}

func TestLongjmp(t *testing.T) {
	// jumper overwrites the callee-saved register in which main keeps its product.
	m := pdgtest.Parse(t, `pdg 1
extern @setjmp
extern @longjmp
data @buffer [size=200 align=8]
func @nothing() {
  return
}
func @jumper(%x i32) {
  %y = mul i32 %x, %x
  call @nothing
  call @nothing
  call @longjmp, @buffer, %y
  return
}
func @catcher(%x i32) i32 [callssetjmp] {
  %kept = add i32 %x, 100:i32
  %got = call i32 @setjmp, @buffer
  %first = eq bool %got, 0:i32
  call @jumper, %x if %first
  %sum = add i32 %kept, %got
  return %sum
}
func @main(%x i32) i32 {
  %product = mul i32 %x, 1000:i32
  %a = call i32 @catcher, %x
  %b = call i32 @catcher, 0:i32
  %c = add i32 %a, %b
  %sum = add i32 %c, %product
  return %sum
}
`)
	got, _, err := simulate(t, generator(t, "x1"), m, "main 5")
	require.NoError(t, err)
	assert.EqualValues(t, 5000+(105+25)+(100+1), got.Results[0].Bits)
}

func TestMissingRows(t *testing.T) {
	m := pdgtest.Parse(t, `pdg 1
func @f(%x f64) f64 {
  %y = fma f64 %x, %x, %x at "f.c":3:1
  return %y
}
`)
	_, err := generator(t, "x1").Compile(m.Lookup("f").Func)
	assert.EqualError(t, err, "f: f.c:3: machine x1 has no instruction for fma on f64")

	_, err = New(without(t, func(r *isa.Row) bool { return r.Meaning.Op == isa.Jump }), Options{})
	assert.EqualError(t, err, "machine x1-ssp has no row that means jump(k); jump(a)")
}

func TestSameCodeEachTime(t *testing.T) {
	g := generator(t, "testdata/cramped.toml")
	for seed := range uint64(8) {
		listing := func() string {
			return assembly(t, compile(t, g, randomModule(seed, g.t.Vector.Length, (*opGenerator).anything))) +
				assembly(t, compile(t, g, pdgtest.Random(seed)))
		}
		require.Equal(t, listing(), listing())
	}
}
