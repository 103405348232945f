package asm

import (
	"errors"

	"github.com/weft/weft/isa"
)

// ParseInstruction reads one instruction by itself. A name in it is a symbol.
func ParseInstruction(m *isa.Machine, text string) (isa.Instruction, error) {
	s := scanner{rest: text}
	mnemonic := s.word()
	r, err := readInstruction(m, mnemonic, s.rest)
	switch {
	case err != nil:
		return isa.Instruction{}, err
	case r.address == nil:
		return isa.Instruction{Inst: r.Inst}, nil
	case r.address.label != "":
		return isa.Instruction{}, errors.New("an instruction by itself cannot name a label")
	}
	return isa.Instruction{Inst: r.Inst, Ref: isa.Ref{Symbol: r.address.symbol, Part: r.address.part}}, nil
}
