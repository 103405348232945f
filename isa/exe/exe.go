// Package exe holds linked programs, and writes and reads them as ELF files with
// symbols, DWARF line tables, and notes that carry the machine and the loops.
package exe

import (
	"sort"

	"github.com/weft/weft/isa"
)

// The layout of an executable's address space.
const (
	PageSize     = 1 << 12
	MinAddress   = 1 << 16 // nothing lower is mapped, so that null pointers fault
	MaxAddress   = 1 << 33 // no segment reaches past this
	MaxAlign     = 1 << 24 // of data
	MaxFileBytes = 1 << 31
)

// Margin is the number of bytes that can be read without a fault before and after
// all of a program's data: static, on the heap or on a stack. A speculative load
// may stray that far.
const Margin = PageSize

// An Executable is a linked program.
type Executable struct {
	Machine  *isa.Machine
	Entry    uint64
	Segments []Segment // by address, each starting on a page; the first is the only one with code
	Symbols  []Symbol  // by address
	Loops    []Loop    // each after the one around it
	Spans    []Span    // by address
	Places   []Place   // by address

	// Lines returns the line table, by address. A loaded executable decodes it on
	// the first call.
	Lines func() ([]Line, error)
}

// A SegmentKind says what a program may do with a segment besides reading it.
type SegmentKind uint8

// The kinds of segment.
const (
	Code SegmentKind = iota
	ReadOnly
	Writable
)

// A Segment is a range of memory that is mapped when the program starts.
type Segment struct {
	Kind    SegmentKind
	Address uint64
	Size    uint64
	Bytes   []byte // its first bytes; the rest are zero
}

// A Symbol names a function or data.
type Symbol struct {
	Name     string
	Address  uint64
	Size     uint64
	Function bool
	Binding  isa.Binding
}

// A Loop is a loop of the program. Loops are numbered from 1, and 0 is none.
type Loop struct {
	isa.LoopNote
	Header uint64 // the instruction executed once in each trip
	Parent int
}

// A Span gives the innermost loop of the code from Address up to the next span.
type Span struct {
	Address uint64
	Loop    int
}

// A Place says whose memory the writable data from Address up to the next place is
// in. Data before the first is in that of cluster 0.
type Place struct {
	Address uint64
	Cluster int // or Global
}

// Global stands for the memory that all clusters share.
const Global = -1

// A Line gives the source of the code from Address up to the next line.
type Line struct {
	Address uint64
	Pos     isa.Pos
}

// Text returns the segment that holds the code.
func (e *Executable) Text() *Segment { return &e.Segments[0] }

// SymbolNamed returns the symbol of that name, a global one if there is one, or nil.
func (e *Executable) SymbolNamed(name string) (found *Symbol) {
	for i := range e.Symbols {
		if s := &e.Symbols[i]; s.Name == name && (found == nil || s.Binding != isa.Local) {
			found = s
		}
	}
	return found
}

// SymbolAt returns the function or data that an address lies in, or nil. Aliases
// have no size, so it is never one of them.
func (e *Executable) SymbolAt(address uint64) *Symbol {
	i := sort.Search(len(e.Symbols), func(i int) bool { return e.Symbols[i].Address > address }) - 1
	for i >= 0 && e.Symbols[i].Size == 0 {
		i--
	}
	if i < 0 || address-e.Symbols[i].Address >= e.Symbols[i].Size {
		return nil
	}
	return &e.Symbols[i]
}

// LoopAt returns the number of the innermost loop around an instruction, or 0.
func (e *Executable) LoopAt(address uint64) int {
	if i := sort.Search(len(e.Spans), func(i int) bool { return e.Spans[i].Address > address }); i > 0 {
		return e.Spans[i-1].Loop
	}
	return 0
}

// PosAt returns the source of an instruction. It is the zero Pos if the line
// table has none or is damaged.
func (e *Executable) PosAt(address uint64) isa.Pos {
	lines, _ := e.Lines()
	if i := sort.Search(len(lines), func(i int) bool { return lines[i].Address > address }); i > 0 {
		return lines[i-1].Pos
	}
	return isa.Pos{}
}
