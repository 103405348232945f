package mir

import (
	"fmt"
	"strings"

	"github.com/weft/weft/isa"
)

// String lists the blocks of f. A virtual register is its class and its number,
// as in %a170.
func (f *Func) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "func %s\n", f.Source.Symbol.Name)
	for _, block := range f.Blocks {
		fmt.Fprintf(&b, "b%d: freq %.3g", block.ID, block.Freq)
		if block.Loop != nil {
			fmt.Fprintf(&b, " in b%d", block.Loop.Header.ID)
		}
		b.WriteByte('\n')
		for _, in := range f.Code[block.ID] {
			fmt.Fprintf(&b, "\t%s\n", f.Format(in))
		}
		if len(block.Succs) > 0 {
			b.WriteString("\t->")
			for _, succ := range block.Succs {
				fmt.Fprintf(&b, " b%d", succ.ID)
			}
			b.WriteByte('\n')
		}
	}
	return b.String()
}

// RegName spells a register.
func (f *Func) RegName(r Reg) string {
	switch {
	case r == NoReg:
		return "_"
	case f.IsVirtual(r):
		return fmt.Sprintf("%%%s%d", f.Class(r).Name, r)
	}
	return f.Target.Physical(r).String()
}

// Format spells an instruction of f.
func (f *Func) Format(in *Instr) string {
	def, use := f.RegName(in.Def), f.RegName(in.Uses[0])
	switch in.Op {
	case Copy:
		return def + " = " + use
	case Constant:
		return def + " = " + in.Immediate.String()
	case Undefined:
		return def + " = undefined"
	case Spill:
		return "[" + in.Immediate.String() + "] = " + use
	case Reload:
		return def + " = [" + in.Immediate.String() + "]"
	}
	text := in.Row.Format(func(i int, o *isa.Operand) string {
		switch {
		case o.Class == nil:
			return in.Immediate.String()
		case i == in.Row.Dest:
			return def
		}
		return f.RegName(in.Uses[i])
	})
	switch {
	case in.Uses[Length] != NoReg:
		text += " length " + f.RegName(in.Uses[Length])
	case in.Row.UsesLength:
		text += fmt.Sprint(" length ", in.Lanes)
	case in.Call != nil:
		text += " (" + f.regNames(in.Call.Args) + ") (" + f.regNames(in.Call.Results) + ")"
	}
	return text
}

func (f *Func) regNames(regs []Reg) string {
	names := make([]string, len(regs))
	for i, r := range regs {
		names[i] = f.RegName(r)
	}
	return strings.Join(names, " ")
}

func (k Immediate) String() string {
	switch {
	case k.Symbol != nil:
		return fmt.Sprintf("%s%s%+d", [...]string{isa.High: "high ", isa.Low: "low "}[k.Part], k.Symbol.Name, k.Value)
	case k.Slot == nil:
		return fmt.Sprint(k.Value)
	case k.Slot.Area == Local:
		return fmt.Sprintf("slot%d%+d", k.Slot.ID, k.Value)
	}
	return fmt.Sprintf("%s%+d", [...]string{Outgoing: "outgoing", Incoming: "incoming"}[k.Slot.Area], k.Slot.Offset+k.Value)
}
