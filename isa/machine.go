// Package isa describes machines. It defines the primitive operations and their
// meaning, loads machine tables, encodes and decodes instructions from the rows
// of those tables, and holds the [Object] that a code generator emits.
//
// All times are in cycles of the machine's fastest clock.
package isa

import (
	"slices"
	"strconv"
)

// A Machine is a loaded table. It is immutable and safe for concurrent use.
type Machine struct {
	Parameters
	Levels     []Level     // of the processor hierarchy, innermost first
	Classes    []*RegClass // sorted by name
	Convention Convention
	Units      []*Unit // sorted by name
	Rows       []*Row
	Pools      []Pool  // of a microcoded machine: those that can run short
	Idle       *Row    // of a microcoded machine: a word that does nothing
	Layers     []Layer // the texts it was built from, for [Build]

	table   *table
	decoder *decoder
	index   lazyIndex
}

// Parameters are the entries of a table that need no resolving.
type Parameters struct {
	Name        string     `toml:"name"`
	Description string     `toml:"description"`
	ClockMHz    float64    `toml:"clock_mhz"`
	WordBits    int        `toml:"word_bits"` // of an instruction
	Processors  int        `toml:"processors"`
	Issue       Issue      `toml:"issue,omitempty"`
	Vector      VectorUnit `toml:"vector,omitempty"`
	Memory      Memory     `toml:"memory,omitempty"`
	Microcode   Microcode  `toml:"microcode,omitempty"`
	Services    Services   `toml:"services"`
}

// Issue describes how a processor starts instructions.
type Issue struct {
	Width       int `toml:"width"`        // instructions in one scalar clock
	Period      int `toml:"period"`       // cycles in one scalar clock
	Window      int `toml:"window"`       // instructions that may be in flight; 1 is strictly in order
	Mispredict  int `toml:"mispredict"`   // cycles lost to a mispredicted branch
	VectorQueue int `toml:"vector_queue"` // vector instructions that the scalar unit may run ahead of; with 0 it waits for each
}

// A VectorUnit describes the vector hardware of one processor.
type VectorUnit struct {
	Length     int  `toml:"length"`      // elements in a register
	Lanes      int  `toml:"lanes"`       // pipes in each vector unit
	NarrowRate int  `toml:"narrow_rate"` // 32-bit elements that a pipe takes in the time of a 64-bit one
	Chaining   bool `toml:"chaining"`    // a consumer may start on its producer's first element
	Startup    int  `toml:"startup"`     // cycles for which an instruction holds its unit before its first element
}

// Memory describes the memory system.
type Memory struct {
	ScalarCache Cache        `toml:"scalar_cache"` // of each processor; write-through; vector references bypass it
	SharedCache Shared       `toml:"shared_cache"` // write-back
	Main        MainMemory   `toml:"main"`
	Global      GlobalMemory `toml:"global,omitempty"`
	// Ordered says that the references of one processor happen in its order, with no lsync.
	Ordered bool `toml:"ordered"`
}

// A Cache is set-associative. Its sizes are powers of two.
type Cache struct {
	Bytes   int `toml:"bytes"`
	Ways    int `toml:"ways"`
	Line    int `toml:"line"`
	Latency int `toml:"latency"` // of a scalar hit
}

// Shared is the cache that all processors share. Its rates are their total.
type Shared struct {
	Cache
	VectorLatency int     `toml:"vector_latency"` // to the first element of a hit
	Banks         int     `toml:"banks"`          // interleaved by line; each serves one request a cycle
	LoadBytes     float64 `toml:"load_bytes"`     // a cycle
	StoreBytes    float64 `toml:"store_bytes"`    // a cycle
}

// MainMemory lies behind the shared cache.
type MainMemory struct {
	Latency       int     `toml:"latency"`        // of a scalar load, in all
	VectorLatency int     `toml:"vector_latency"` // to the first element, in all
	Bytes         float64 `toml:"bytes"`          // a cycle, to and from the shared cache
	Requests      int     `toml:"requests"`       // words in flight for each processor
}

// Services prices the work that the simulator does for a program.
type Services struct {
	Call int `toml:"call"` // cycles for each request
	Byte int `toml:"byte"` // and for each byte moved
}

// A Level is one tier of the processor hierarchy.
type Level struct {
	Name       string `toml:"-"`
	Processors int    `toml:"processors"` // in one group; a table leaves it out to mean all
	Barrier    int    `toml:"barrier"`    // cycles after the last of the group arrives
	Dispatch   int    `toml:"dispatch"`   // cycles to draw a [Ticket] for the next iteration of a loop
}

// A Unit is a kind of functional unit.
type Unit struct {
	Name   string `toml:"-"`
	Index  int    `toml:"-"` // in Machine.Units
	Count  int    `toml:"count"`
	Vector bool   `toml:"vector"` // fed by the vector queue
}

// A RegKind says what the registers of a class are.
type RegKind uint8

// The kinds of register.
const (
	ScalarReg RegKind = iota
	VectorReg
	MaskReg
	LengthReg // the vector length
)

var regKindNames = []string{ScalarReg: "scalar", VectorReg: "vector", MaskReg: "mask", LengthReg: "length"}

func (k RegKind) String() string { return regKindNames[k] }

// A RegClass is a register file, with its part of the calling convention.
type RegClass struct {
	Name      string
	Index     int // in Machine.Classes
	Kind      RegKind
	Count     int
	Hardwired bool // register 0 reads as zero, or as all true if a mask, and ignores writes
	Types     []Type

	Arguments   []int // in order
	Results     []int // in order
	CalleeSaved []int
	Scratch     []int // never allocated: free for any short sequence of instructions
	Allocatable []int // all but the hardwired and scratch registers and those of the Convention
}

// Holds reports whether a register of c, or a lane of one, can hold a t.
func (c *RegClass) Holds(t Type) bool { return slices.Contains(c.Types, t) }

// HasLanes reports whether c holds vectors or masks.
func (c *RegClass) HasLanes() bool { return c.Kind == VectorReg || c.Kind == MaskReg }

// A Reg is one register.
type Reg struct {
	Class  *RegClass
	Number int
}

func (r Reg) String() string {
	if r.Class.Count == 1 && r.Class.Kind == LengthReg {
		return r.Class.Name
	}
	return r.Class.Name + strconv.Itoa(r.Number)
}

// A Convention is the part of the calling convention that no class owns.
type Convention struct {
	StackPointer  Reg // the stack grows down
	FramePointer  Reg // callee-saved; needed only by frames of varying size
	ReturnAddress Reg // written by Call, read by Return
	StackAlign    int
	LowBits       int // the width of the Low part of an address

	passing []*RegClass
}

// Class returns the class in which a scalar t, or a vector of them, is passed
// and returned, or nil if there is none.
func (c *Convention) Class(t Type, vector bool) *RegClass {
	for _, class := range c.passing {
		if class.HasLanes() == vector && class.Holds(t) {
			return class
		}
	}
	return nil
}

// ClassNamed returns the register class of that name, or nil.
func (m *Machine) ClassNamed(name string) *RegClass {
	for _, c := range m.Classes {
		if c.Name == name {
			return c
		}
	}
	return nil
}

// ClassOfKind returns the first register class of a kind, or nil.
func (m *Machine) ClassOfKind(kind RegKind) *RegClass {
	for _, c := range m.Classes {
		if c.Kind == kind {
			return c
		}
	}
	return nil
}

// WordBytes returns the size of an instruction.
func (m *Machine) WordBytes() int { return m.WordBits / 8 }
