package asm

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/weft/weft/isa"
)

// A scanner reads the items of one line. After its first error it reads nothing.
type scanner struct {
	rest string
	err  error
}

func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err, s.rest = fmt.Errorf(format, args...), ""
	}
}

func (s *scanner) expected(what string) {
	if s.atEnd() {
		s.fail("expected %s at the end of the line", what)
	}
	s.fail("expected %s at %.40q", what, s.rest)
}

func (s *scanner) skipSpace() { s.rest = strings.TrimLeft(s.rest, " \t\r\n") }

func (s *scanner) atEnd() bool {
	s.skipSpace()
	return s.rest == "" || s.rest[0] == ';'
}

func (s *scanner) accept(text string) (ok bool) {
	s.skipSpace()
	s.rest, ok = strings.CutPrefix(s.rest, text)
	return ok
}

func (s *scanner) expect(text string) {
	if !s.accept(text) {
		s.expected(strconv.Quote(text))
	}
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

// nameLength returns the length of the unquoted name that text starts with.
func nameLength(text string) int {
	for i := range len(text) {
		if c := text[i]; !isLetter(c) && c != '.' && c != '$' && (i == 0 || !isDigit(c)) {
			return i
		}
	}
	return len(text)
}

func (s *scanner) take(n int) (text string) {
	text, s.rest = s.rest[:n], s.rest[n:]
	return text
}

// word returns the next unquoted name, or "".
func (s *scanner) word() string {
	s.skipSpace()
	return s.take(nameLength(s.rest))
}

// alphanumeric returns the next run of letters and digits, or "".
func (s *scanner) alphanumeric() string {
	s.skipSpace()
	n := 0
	for n < len(s.rest) && (isLetter(s.rest[n]) || isDigit(s.rest[n])) {
		n++
	}
	return s.take(n)
}

func (s *scanner) atQuote() bool {
	s.skipSpace()
	return strings.HasPrefix(s.rest, `"`)
}

func (s *scanner) quoted() string {
	if s.atQuote() {
		if literal, err := strconv.QuotedPrefix(s.rest); err == nil {
			text, _ := strconv.Unquote(s.take(len(literal)))
			return text
		}
	}
	s.expected("a string")
	return ""
}

func (s *scanner) symbol() (name string) {
	if s.atQuote() {
		name = s.quoted()
	} else {
		name = s.word()
	}
	if name == "" || strings.Contains(name, "\x00") {
		s.expected("a name")
	}
	return name
}

func (s *scanner) atNumber() bool {
	s.skipSpace()
	return s.rest != "" && (isDigit(s.rest[0]) || s.rest[0] == '-' || s.rest[0] == '+')
}

// integer reads a number of 64 bits, signed or not.
func (s *scanner) integer() int64 {
	start := *s
	negative := !s.accept("+") && s.accept("-")
	x, err := strconv.ParseUint(s.alphanumeric(), 0, 64)
	if err != nil || negative && x > 1<<63 {
		*s = start
		s.expected("an integer of at most 64 bits")
		return 0
	}
	if negative {
		x = -x
	}
	return int64(x)
}

func (s *scanner) bounded(low, high int64) int64 {
	x := s.integer()
	if x < low || x > high {
		s.fail("%d is not from %d to %d", x, low, high)
		return low
	}
	return x
}

func (s *scanner) float(bits int) float64 {
	s.skipSpace()
	text := s.take(strings.IndexAny(s.rest+" ", " \t\r\n,;"))
	x, err := strconv.ParseFloat(text, bits)
	if err != nil {
		s.fail("%.40q is not a floating number of %d bits", text, bits)
	}
	return x
}

func (s *scanner) binding() isa.Binding {
	word := s.word()
	for b := isa.Local; b <= isa.Weak; b++ {
		if word == b.String() {
			return b
		}
	}
	s.fail("expected local, global or weak, not %.40q", word)
	return isa.Local
}

// A name is an address as it is written, before labels are known.
type name struct {
	symbol string
	label  string // of the function that symbol names, or ""
	bare   bool   // one unquoted word: a label if the function has it, and else a symbol
	part   isa.Part
}

// address reads NAME or FUNCTION:LABEL, with an optional offset, possibly inside %hi() or %lo().
func (s *scanner) address() (n name, addend int64) {
	for _, part := range []isa.Part{isa.High, isa.Low} {
		if n.part == isa.Whole && s.accept(partNames[part]) {
			n.part = part
			s.expect("(")
		}
	}
	n.bare = !s.atQuote()
	if n.symbol = s.symbol(); s.accept(":") {
		n.label, n.bare = s.symbol(), false
	}
	if s.atNumber() {
		addend = s.integer()
	}
	if n.part != isa.Whole {
		s.expect(")")
	}
	return n, addend
}
