package isa

import (
	"fmt"
	"iter"
)

// An Object is machine code and data whose addresses are still symbols. Package
// asm prints and parses it; package link makes executables of it.
type Object struct {
	Name      string // of its file, for messages
	Machine   *Machine
	Functions []*Function
	Data      []*Data
	Aliases   []Alias
	WeakRefs  []string // symbols that are zero if nothing defines them
}

// A Binding says who sees a symbol.
type Binding uint8

// The bindings.
const (
	Local  Binding = iota // only its own object
	Global                // every object
	Weak                  // every object, unless one has a Global of the name
)

var bindingNames = []string{Local: "local", Global: "global", Weak: "weak"}

func (b Binding) String() string { return bindingNames[b] }

// A Pos is a place in a source file. The zero Pos is unknown.
type Pos struct {
	File         string
	Line, Column int32
}

func (p Pos) String() string {
	switch {
	case p.File == "":
		return "?"
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// A Function is a sequence of instructions.
type Function struct {
	Name    string
	Binding Binding
	Code    []Instruction
	Labels  []int  // Label n stands before Code[Labels[n-1]], or at the end
	Loops   []Loop // each after the one around it
}

// A Label names a place in a function. Labels count from 1.
type Label int32

// NewLabel returns a label that is yet to be placed.
func (f *Function) NewLabel() Label {
	f.Labels = append(f.Labels, None)
	return Label(len(f.Labels))
}

// Place puts a label before the instruction that is appended next.
func (f *Function) Place(l Label) { f.Labels[l-1] = len(f.Code) }

// An Instruction is an [Inst] whose immediate may be an address.
type Instruction struct {
	Inst
	Ref  Ref // if not zero, added to Args[Row.Immediate]
	Pos  Pos
	Loop int32 // the innermost loop it is in, as 1 + its index in Function.Loops; 0 for none
	// Origin is the code generator's key to what else it knows. It is not stored.
	Origin int32
}

// A Ref stands for the address of a symbol or of a label.
type Ref struct {
	Symbol string // with a Label, the function that has it; "" is the one that refers
	Label  Label
	Part   Part
}

// IsZero reports whether r refers to nothing.
func (r Ref) IsZero() bool { return r.Symbol == "" && r.Label == 0 }

// A Part selects what an instruction takes of an address, addend included.
type Part uint8

// The parts of an address.
const (
	Whole Part = iota
	High       // the address less its Low part
	Low        // its last Convention.LowBits bits, sign-extended
)

// Part returns a part of an address.
func (m *Machine) Part(p Part, address int64) int64 {
	unused := 64 - m.Convention.LowBits
	low := address << unused >> unused
	switch p {
	case High:
		return address - low
	case Low:
		return low
	}
	return address
}

// A LoopNote describes a loop to the simulator. It never changes what executes.
type LoopNote struct {
	Pos      Pos
	Vector   bool
	Streamed bool
	Helper   bool     `json:",omitempty"` // it only does odd iterations or bookkeeping for the loop at Pos
	Failed   int      `json:",omitempty"` // the run-time tests that fail on the way to this copy
	Unrolled int      `json:",omitempty"` // if not 0, the iterations or strips in one trip
	Pipeline Pipeline `json:",omitzero"`
	Claims   []string // of its directives, such as "ivdep" or "safevl=8"
}

// The claims that validation checks.
const (
	// ClaimConcurrent says that no iteration depends on another through memory.
	ClaimConcurrent = "concurrent"
	// ClaimLanewise says that each trip of a vector loop makes the same vector references
	// in the same order, and that each lane is one iteration throughout. No lane may then
	// touch memory ahead of a lower one that it depends on.
	ClaimLanewise = "lanewise"
	// ClaimOverlong says that a vector loop runs only if its shortloop claim is false.
	ClaimOverlong = "overlong"
)

// A Loop is a loop of a function. Its instructions need not be adjacent.
type Loop struct {
	LoopNote
	Header Label // executed once in each trip
	Parent int32 // numbered like Instruction.Loop
}

// Data is a variable, a constant or a jump table.
type Data struct {
	Name     string
	Binding  Binding
	ReadOnly bool
	Align    int64 // a power of two; 0 means 1
	Size     int64
	Bytes    []byte  // its first bytes; the rest are zero, and take no room in the file if Bytes is empty
	Relocs   []Reloc // by increasing offset

	// On a machine with global memory, writable data is in the first cluster's own
	// unless it is Global, or has a Share: so many bytes for each cluster in turn,
	// the last taking the rest.
	Global bool
	Share  int64
}

// A Reloc puts an address into data.
type Reloc struct {
	Offset int64
	Size   int // 4 or 8 bytes
	Ref    Ref
	Addend int64
}

// An Alias is another name for a place in a function or data of its object.
type Alias struct {
	Name    string
	Binding Binding
	Target  string
	Offset  int64
}

// Definitions lists the symbols that o defines.
func (o *Object) Definitions() iter.Seq2[string, Binding] {
	return func(yield func(string, Binding) bool) {
		for _, f := range o.Functions {
			if !yield(f.Name, f.Binding) {
				return
			}
		}
		for _, d := range o.Data {
			if !yield(d.Name, d.Binding) {
				return
			}
		}
		for _, a := range o.Aliases {
			if !yield(a.Name, a.Binding) {
				return
			}
		}
	}
}

// Undefined returns the symbols that o needs from other objects, in order of
// first use. Weak references are not among them.
func (o *Object) Undefined() []string {
	known := map[string]bool{"": true}
	for name := range o.Definitions() {
		known[name] = true
	}
	for _, name := range o.WeakRefs {
		known[name] = true
	}
	var undefined []string
	use := func(r Ref) {
		if !known[r.Symbol] {
			known[r.Symbol], undefined = true, append(undefined, r.Symbol)
		}
	}
	for _, f := range o.Functions {
		for i := range f.Code {
			use(f.Code[i].Ref)
		}
	}
	for _, d := range o.Data {
		for _, r := range d.Relocs {
			use(r.Ref)
		}
	}
	return undefined
}
