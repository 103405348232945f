package codegen

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/asm"
	"github.com/weft/weft/isa/link"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/pdg/pdgtest"
	"github.com/weft/weft/sim"
	"github.com/weft/weft/sim/system"
)

// The services that a test program uses.
const (
	exitService  = 0
	writeService = 27
	stdout       = 1
)

func generator(t testing.TB, machine string, settings ...string) *Generator {
	m, err := isa.Open(machine, append(settings, "processors=1")...)
	require.NoError(t, err)
	g, err := New(m, Options{Verify: true})
	require.NoError(t, err)
	return g
}

func compile(t testing.TB, g *Generator, m *pdg.Module) *isa.Object {
	var codes []*Code
	for f := range m.Funcs() {
		code, err := g.Compile(f)
		require.NoError(t, err)
		codes = append(codes, code)
	}
	object, err := g.Object(m, codes)
	require.NoError(t, err)
	return object
}

func assembly(t testing.TB, o *isa.Object) string {
	var text strings.Builder
	require.NoError(t, asm.Print(&text, o))
	return text.String()
}

// checkCall fails unless a call, spelled as for [pdgtest.Observe], does the same
// in the interpreter and, compiled and validated, on the simulator. It consumes m.
func checkCall(t testing.TB, g *Generator, m *pdg.Module, call string) {
	source := m.String()
	want, err := pdgtest.Observe(m, interp.Config{VectorLength: g.t.Vector.Length}, call)
	require.NoError(t, err, source)
	got, object, err := simulate(t, g, m, call)
	if err == nil {
		err = want.Allows(got)
	}
	if err != nil {
		t.Fatalf("%s: %v\n%s\n%s", call, err, source, assembly(t, object))
	}
}

func simulate(t testing.TB, g *Generator, m *pdg.Module, call string) (pdgtest.Outcome, *isa.Object, error) {
	results, shown := addStart(t, m, call)
	object := compile(t, g, m)
	program, err := link.Link("start", object)
	require.NoError(t, err)
	var out bytes.Buffer
	options := sim.Options{Config: system.Config{Stdout: &out}, Validate: true, MaxCycles: 100_000_000}
	outcome := pdgtest.Outcome{Data: map[string][]interp.Word{}}
	if _, err := sim.Run(t.Context(), program.Bytes(), options); err != nil {
		return outcome, object, err
	}
	for _, result := range results {
		outcome.Results = append(outcome.Results, interp.Word{Bits: result.Elem().Wrap(binary.LittleEndian.Uint64(out.Next(8)))})
	}
	for _, s := range shown {
		for _, b := range out.Next(int(s.Data.Size)) {
			outcome.Data[s.Name] = append(outcome.Data[s.Name], interp.Word{Bits: uint64(b)})
		}
	}
	return outcome, object, nil
}

// addStart adds an entry that makes the call, and then writes out its results and
// the exported data.
func addStart(t testing.TB, m *pdg.Module, call string) (results []pdg.Type, shown []*pdg.Symbol) {
	for _, s := range m.Symbols {
		if s.Data != nil && s.Exported {
			shown = append(shown, s)
		}
	}
	words := strings.Fields(call)
	callee := m.Lookup(words[0]).Func
	f := m.Define(m.Add(&pdg.Symbol{Name: "start", Exported: true}), nil, nil)
	b := f.Builder(f.Body)
	var args []*pdg.Value
	for i, word := range words[1:] {
		arg, err := argument(f, callee.Params[i].Type, word)
		require.NoError(t, err)
		args = append(args, arg)
	}
	made := b.Call(f.Address(callee.Symbol), callee.Results, args...)
	write := func(address *pdg.Value, size int64) {
		b.Emit(pdg.Service, pdg.I64, b.Int(writeService), b.Int(stdout), address, b.Int(size))
	}
	for i, typ := range callee.Results {
		result, slot := made, f.NewSlot(pdg.Frame{Size: 8, Align: 8})
		if i > 0 {
			result = b.Emit(pdg.Result, typ, made)
			result.Bits = uint64(i)
		}
		b.Store(&pdg.Access{Elem: typ.Elem()}, slot, result)
		write(slot, 8)
	}
	for _, s := range shown {
		write(f.Address(s), s.Data.Size)
	}
	b.Emit(pdg.Service, pdg.I64, b.Int(exitService), b.Int(0), b.Int(0))
	b.Emit(pdg.Return, pdg.Void)
	f.Body.Items = b.Items
	return callee.Results, shown
}

func argument(f *pdg.Func, t pdg.Type, word string) (*pdg.Value, error) {
	if name, ok := strings.CutPrefix(word, "@"); ok {
		if s := f.Module.Lookup(name); s != nil {
			return f.Address(s), nil
		}
		return nil, fmt.Errorf("no symbol %s", name)
	}
	if t.IsFloat() {
		x, err := strconv.ParseFloat(word, 64)
		return f.Float(t, x), err
	}
	x, err := strconv.ParseInt(word, 0, 64)
	return f.Int(t, x), err
}
