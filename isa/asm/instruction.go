package asm

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/weft/weft/isa"
)

// A reading is the operands of a line, read by the syntax of one row.
type reading struct {
	isa.Inst
	address *name
}

// readInstruction tries each row that has the mnemonic on the rest of the line.
func readInstruction(m *isa.Machine, mnemonic, operands string) (reading, error) {
	rows := m.RowsNamed(mnemonic)
	if len(rows) == 0 {
		return reading{}, fmt.Errorf("machine %s has no instruction %.40q", m.Name, mnemonic)
	}
	var outOfRange error
	for _, row := range rows {
		if r, ok := readOperands(m, row, scanner{rest: operands}); ok {
			if outOfRange = r.check(); outOfRange == nil {
				return r, nil
			}
		}
	}
	if outOfRange != nil {
		return reading{}, outOfRange
	}
	forms := make([]string, len(rows))
	for i, row := range rows {
		forms[i] = row.String()
	}
	return reading{}, fmt.Errorf("the operands match no form of %s:\n\t%s", mnemonic, strings.Join(forms, "\n\t"))
}

// check leaves an address for the linker to check.
func (r reading) check() error {
	if r.address != nil {
		r.Args[r.Row.Immediate] = 0
	}
	return r.Check()
}

func readOperands(m *isa.Machine, row *isa.Row, s scanner) (r reading, ok bool) {
	r.Row = row
	for i := range row.Operands {
		o := &row.Operands[i]
		if !s.literal(o.Prefix) {
			return r, false
		}
		ahead := s
		switch reg, isRegister := register(m, ahead.alphanumeric()); {
		case o.Class != nil:
			if reg.Class != o.Class {
				return r, false
			}
			s, r.Args[i] = ahead, int64(reg.Number)
		case o.Relative && (s.accept(".+") || s.peek(".-") && s.accept(".")), !o.Relative && s.atNumber():
			r.Args[i] = s.integer()
		case i != row.Immediate || isRegister && nameLength(ahead.rest) == 0:
			return r, false
		default:
			r.address = new(name)
			*r.address, r.Args[i] = s.address()
		}
	}
	ok = s.literal(row.Suffix)
	r.More = m.IsMicrocoded() && s.accept(moreMark)
	return r, ok && s.atEnd() && s.err == nil
}

func (s *scanner) peek(text string) bool {
	ahead := *s
	return ahead.accept(text)
}

// literal reads a piece of a row's syntax, in which spaces do not matter.
func (s *scanner) literal(text string) bool {
	for i := range len(text) {
		if text[i] != ' ' && !s.accept(text[i:i+1]) {
			return false
		}
	}
	return true
}

// register returns the register that a word names. Its number may be too high.
func register(m *isa.Machine, word string) (isa.Reg, bool) {
	className := strings.TrimRight(word, "0123456789")
	class := m.ClassNamed(className)
	if class == nil {
		return isa.Reg{}, false
	}
	number, _ := strconv.Atoi(word[len(className):])
	if reg := (isa.Reg{Class: class, Number: number}); reg.String() == word {
		return reg, true
	}
	return isa.Reg{}, false
}
