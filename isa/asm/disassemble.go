package asm

import (
	"bufio"
	"fmt"
	"io"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/exe"
)

// Disassemble lists the functions of an executable with their source lines and
// loops. Each instruction is followed by its address and its bytes.
func Disassemble(w io.Writer, e *exe.Executable) error {
	if _, err := e.Lines(); err != nil {
		return err
	}
	headers := map[uint64][]exe.Loop{}
	for _, l := range e.Loops {
		headers[l.Header] = append(headers[l.Header], l)
	}
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "; machine %s, entry %s\n", e.Machine.Name, place(e, e.Entry))
	size := uint64(e.Machine.WordBytes())
	for _, s := range e.Symbols {
		if !s.Function || s.Size == 0 {
			continue
		}
		fmt.Fprintf(out, "\n%s:\n", s.Name)
		var last isa.Pos
		for address := s.Address; address+size <= s.Address+s.Size; address += size {
			for _, l := range headers[address] {
				fmt.Fprintf(out, "; loop at %v%s\n", l.Pos, loopMarks(l.LoopNote))
			}
			pos := e.PosAt(address)
			if pos.Column = 0; pos != last && pos.File != "" {
				fmt.Fprintf(out, "; %v\n", pos)
				last = pos
			}
			in, _ := e.Machine.Decode(codeAt(e, address))
			fmt.Fprintf(out, "\t%-44s ; %x: %x\n", InstructionAt(e, address)+continuation(in), address, codeAt(e, address)[:size])
		}
	}
	return out.Flush()
}

func codeAt(e *exe.Executable, address uint64) []byte {
	text := e.Text()
	return text.Bytes[min(address-text.Address, uint64(len(text.Bytes))):]
}

// InstructionAt returns the text of the instruction at an address, with the
// target of a jump named by its function.
func InstructionAt(e *exe.Executable, address uint64) string {
	in, ok := e.Machine.Decode(codeAt(e, address))
	if !ok {
		return "(not an instruction)"
	}
	return in.Row.Format(func(i int, o *isa.Operand) string {
		if o.Relative {
			return place(e, address+uint64(in.Args[i]))
		}
		return in.Spell(i)
	})
}

func place(e *exe.Executable, address uint64) string {
	switch s := e.SymbolAt(address); {
	case s == nil:
		return fmt.Sprintf("%#x", address)
	case s.Address == address:
		return s.Name
	default:
		return fmt.Sprintf("%s+%#x", s.Name, address-s.Address)
	}
}
