package sim

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/asm"
	"github.com/weft/weft/isa/link"
)

const (
	prologue = `.function global main
		li a9, 1024
		setvl vl, a9
		ssp a9
		lui a10, %hi(x)
		add.l a10, a10, %lo(x)
	`
	epilogue = `
		trap
	.function global exit
		li a1, 0
		li a2, 0
		li a3, 0
		service
	.data global x align=4096
		.zero 67108864`
)

// assemble makes an executable of a text, case.s, that starts inside the entry
// function. The vector length is then the longest, a9 is the processor's number,
// and a10 is the 64 MiB array x. The function exit ends the program.
func assemble(t testing.TB, m *isa.Machine, text string) []byte {
	object, err := asm.Parse("case.s", []byte(prologue+text+epilogue), m)
	require.NoError(t, err)
	for _, f := range object.Functions {
		for i := range f.Code {
			f.Code[i].Pos.Line = max(0, f.Code[i].Pos.Line-int32(strings.Count(prologue, "\n")))
		}
	}
	program, err := link.Link("main", object)
	require.NoError(t, err)
	return program.Bytes()
}

func open(t testing.TB, name string, settings ...string) *isa.Machine {
	m, err := isa.Open(name, settings...)
	require.NoError(t, err)
	return m
}

// An example is one file of an archive in testdata. A line ";; KEY VALUE" says
// how to run it or what to expect; ";; machine" overrides x1-ssp.
type example struct {
	text    string
	keys    map[string][]string
	machine *isa.Machine
}

func eachExample(t *testing.T, file string, test func(*testing.T, example)) {
	archive, err := txtar.ParseFile("testdata/" + file)
	require.NoError(t, err)
	require.NotEmpty(t, archive.Files)
	for _, f := range archive.Files {
		t.Run(f.Name, func(t *testing.T) {
			e := example{text: string(f.Data), keys: map[string][]string{"machine": {"x1-ssp"}}}
			for line := range strings.Lines(e.text) {
				if rest, found := strings.CutPrefix(strings.TrimSpace(line), ";; "); found {
					key, value, _ := strings.Cut(rest, " ")
					e.keys[key] = append(e.keys[key], value)
				}
			}
			words := strings.Fields(e.keys["machine"][len(e.keys["machine"])-1])
			e.machine = open(t, words[0], words[1:]...)
			test(t, e)
		})
	}
}

// expectStop runs an example, which must exit, or stop with each ";; error" in its message.
func (e example) expectStop(t *testing.T, options Options) error {
	options.MaxCycles, options.Detail = 100_000_000, true
	result, err := Run(t.Context(), assemble(t, e.machine, e.text), options)
	require.NotNil(t, result)
	assertConsistent(t, e.machine, result.Stats)
	if len(e.keys["error"]) == 0 {
		assert.NoError(t, err)
	}
	for _, part := range e.keys["error"] {
		assert.ErrorContains(t, err, part)
	}
	return err
}

func TestValidation(t *testing.T) {
	eachExample(t, "validation.txtar", func(t *testing.T, e example) {
		if err := e.expectStop(t, Options{Validate: true}); err != nil {
			assert.ErrorAs(t, err, new(*Finding))
		}
	})
}

func TestFaults(t *testing.T) {
	eachExample(t, "faults.txtar", func(t *testing.T, e example) {
		if err := e.expectStop(t, Options{}); err != nil {
			assert.ErrorAs(t, err, new(*Fault))
		}
	})
}

func TestUnloadable(t *testing.T) {
	result, err := Run(t.Context(), []byte("#!/bin/sh\n"), Options{})
	assert.Nil(t, result)
	assert.Error(t, err)
}
