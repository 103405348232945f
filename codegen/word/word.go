// Package word holds the code of a microcoded machine between emission and
// linking, and maps it to the machine's words.
//
// A [Func] means what it would on a machine with interlocks: each word sees the
// results of all before it. Compaction regroups its operations, and [Settle] then
// adds the idle words that make it mean the same without them.
package word

import (
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// A Func is a function that is allocated and laid out, with what is still known
// of its operations. The words of a loop whose note has an interval are final.
type Func struct {
	*isa.Function
	Target *target.Target
	Source *pdg.Func
	Data   []*isa.Data // its jump tables, which name its labels, and its literals
	// Origins is indexed by [isa.Instruction.Origin]. The first stands for none.
	Origins []Origin
	// Sources gives each of Loops as the PDG has it.
	Sources []*pdg.Loop
	// Free lists the registers that need no saving: any may be given a new value
	// wherever it is dead. A call changes them all.
	Free    []isa.Reg
	Aliases *alias.Analysis
}

// An Origin is what an operation does not say of itself.
type Origin struct {
	Source *pdg.Value // what it computes or refers to; may be nil
	Slot   *mir.Slot  // of a spill, a save or a passed value: the piece of the frame
	Freq   float64    // estimated runs for each call of the function
	Taken  float64    // of a branch: the estimated odds that it is taken

	// Of a call, a service or a return: the registers that the convention has it
	// read, the stack pointer and those that a return preserves among them, and
	// those in which it gives results. It uses them in the cycle after its word.
	Reads, Writes []isa.Reg
	Clobbers      bool        // it changes the free registers and the return address
	Targets       []isa.Label // of a jump through a table
	// Overlapped marks an operation of a pipelined loop, its prologue or its
	// epilogue, whose neighbours may belong to other iterations.
	Overlapped *mir.Overlap
	Cycle      int32 // that the pipeliner gave it, from 1
}

// Origin returns what is known of an operation.
func (f *Func) Origin(in *isa.Instruction) *Origin { return &f.Origins[in.Origin] }

// IsOrdered reports whether a reference must happen exactly as written: never on
// another path, nor out of order with another.
func (f *Func) IsOrdered(in *isa.Instruction) bool {
	v := f.Origin(in).Source
	return in.Row.Reference() != nil && v != nil && v.Op.IsMemory() && v.Has(pdg.Volatile)
}

// MayAlias reports whether two references may touch the same byte. Across is the
// outermost loop, numbered as in [isa.Instruction.Loop], that may repeat between
// the two, or 0 if none does.
func (f *Func) MayAlias(a, b *isa.Instruction, across int32) bool {
	x, y := f.Origin(a), f.Origin(b)
	switch {
	case f.IsOrdered(a) || f.IsOrdered(b):
		return true
	case a.Ref.Symbol == Literals(f.Name) || b.Ref.Symbol == Literals(f.Name):
		return false
	case x.isSpill() || y.isSpill():
		return x.Slot == y.Slot
	case !x.isReference() || !y.isReference():
		return true
	case x.Overlapped != nil && x.Overlapped == y.Overlapped && (across == 0 || f.Sources[across-1] == x.Overlapped.Loop):
		return x.Overlapped.Meet(x.Source, y.Source)
	case across != 0:
		return !f.Aliases.Distinct(x.Source, y.Source, enclosing(f.Sources[across-1], x.Source, y.Source))
	case x.Overlapped != nil || y.Overlapped != nil: // its address may be that of any iteration
		return !f.Aliases.Distinct(x.Source, y.Source, enclosing(x.Source.In, x.Source, y.Source))
	}
	return f.Aliases.MayAlias(x.Source, y.Source)
}

// Literals returns the symbol of the constants that a function loads.
func Literals(function string) string { return function + ".literals" }

func (o *Origin) isReference() bool { return o.Source != nil && o.Source.Op.IsMemory() }

func (o *Origin) isSpill() bool { return o.Slot != nil && o.Slot.Spill }

// enclosing returns l, or the nearest loop around it that holds both values.
func enclosing(l *pdg.Loop, x, y *pdg.Value) *pdg.Loop {
	for !l.Defines(x) || !l.Defines(y) {
		l = l.Parent()
	}
	return l
}
