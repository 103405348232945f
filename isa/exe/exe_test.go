package exe_test

import (
	"bytes"
	"io"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/asm"
	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/isa/link"
)

func sample(t testing.TB) *exe.Executable {
	text, err := os.ReadFile("../asm/testdata/sample.s")
	require.NoError(t, err)
	o, err := asm.Parse("sample.s", text, nil)
	require.NoError(t, err)
	e, err := link.Link("start", o)
	require.NoError(t, err)
	return e
}

func TestFileReadsBack(t *testing.T) {
	e := sample(t)
	loaded, err := exe.Load(e.Bytes())
	require.NoError(t, err)
	assert.Equal(t, e.Machine.Hash(), loaded.Machine.Hash())
	assert.Equal(t, e.Segments, loaded.Segments)
	assert.Equal(t, e.Symbols, loaded.Symbols)
	assert.Equal(t, e.Loops, loaded.Loops)
	assert.Equal(t, e.Bytes(), loaded.Bytes())

	assert.Equal(t, "my dir/daxpy.c:2:1", loaded.PosAt(e.Entry+4).String())
	assert.Equal(t, "/usr/include/helper.h:900:17", loaded.PosAt(e.Entry+16).String())
	assert.Equal(t, []int{0, 1, 2}, []int{loaded.LoopAt(e.Entry), loaded.LoopAt(e.Entry + 12), loaded.LoopAt(e.Entry + 16)})
	assert.Equal(t, "zeros", loaded.SymbolAt(loaded.SymbolNamed("second").Address).Name)
	assert.Nil(t, loaded.SymbolAt(0))
}

func TestLinesReadBack(t *testing.T) {
	e := sample(t)
	e.Segments[0].Bytes, e.Segments[0].Size = make([]byte, exe.PageSize), exe.PageSize
	rapid.Check(t, func(t *rapid.T) {
		var lines []exe.Line
		for at := e.Entry; at < e.Entry+exe.PageSize; at += 4 * rapid.Uint64Range(1, 200).Draw(t, "words") {
			lines = append(lines, exe.Line{Address: at, Pos: isa.Pos{
				File:   rapid.SampledFrom([]string{"a.c", "../b.c", "/c.h"}).Draw(t, "file"),
				Line:   rapid.Int32Min(1).Draw(t, "line"),
				Column: rapid.Int32Range(0, 300).Draw(t, "column"),
			}})
		}
		e.Lines = func() ([]exe.Line, error) { return lines, nil }
		loaded, err := exe.Load(e.Bytes())
		require.NoError(t, err)
		read, err := loaded.Lines()
		require.NoError(t, err)
		assert.Equal(t, lines, read)
	})
}

func TestDamagedFiles(t *testing.T) {
	file := sample(t).Bytes()
	for size := 0; size < len(file); size += 97 {
		_, err := exe.Load(file[:size])
		require.Error(t, err, "cut to %d bytes", size)
	}
	_, err := exe.Load([]byte("#!/bin/sh\n"))
	assert.ErrorIs(t, err, exe.ErrForeign)
	_, err = exe.Load(bytes.Replace(file, []byte("Weft\x00\x00\x00\x001"), []byte("Weft\x00\x00\x00\x009"), 1))
	assert.ErrorContains(t, err, "it is of version 9")

	for want, damage := range map[string]func(*exe.Executable){
		"entry point": func(e *exe.Executable) { e.Entry++ },
		"segment 1":   func(e *exe.Executable) { e.Segments[1].Address = e.Segments[0].Address },
		"segment 2":   func(e *exe.Executable) { e.Segments[2].Size = 1 << 62 },
		"symbol":      func(e *exe.Executable) { e.Symbols[0].Size = 1 << 20 },
		"loop 1":      func(e *exe.Executable) { e.Loops[0].Parent = 1 },
		"its loops":   func(e *exe.Executable) { e.Spans[0].Loop = 3 },
	} {
		e := sample(t)
		damage(e)
		_, err := exe.Load(e.Bytes())
		assert.ErrorContains(t, err, want)
	}
}

// FuzzLoad checks that whatever loads can be listed.
func FuzzLoad(f *testing.F) {
	f.Add(sample(f).Bytes())
	f.Fuzz(func(t *testing.T, file []byte) {
		if e, err := exe.Load(file); err == nil {
			_, damage := e.Lines()
			require.Equal(t, damage, asm.Disassemble(io.Discard, e))
		}
	})
}
