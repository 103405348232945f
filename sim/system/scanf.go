package system

import (
	"encoding/binary"
	"io"
	"strings"
)

// streamText is a source that reads a stream. It keeps the first error.
type streamText struct {
	call *call
	file *descriptor
	err  error
}

func (t *streamText) peek() (byte, bool) {
	if t.err == nil {
		t.err = t.call.fill(t.file)
	}
	if t.err != nil {
		return 0, false
	}
	return t.file.input[0], true
}

func (t *streamText) skip() {
	t.file.input = t.file.input[1:]
	t.call.result.Bytes++
}

func (c *call) scan(d *descriptor) (int64, error) {
	text := &streamText{call: c, file: d}
	result := c.scanFrom(text)
	if text.err == io.EOF {
		return result, nil
	}
	return result, text.err
}

func (c *call) scanString() (int64, error) {
	return c.scanFrom(&guestText{call: c, address: c.args[0]}), nil
}

// A scanner is one call of scanf.
type scanner struct {
	lexer
	call     *call
	format   formatText
	args     argumentList
	assigned int
}

// scanFrom returns one more than scanf's result, so that EOF is not an error
// number, with a flag for the end of the input.
func (c *call) scanFrom(input source) int64 {
	s := scanner{
		lexer: lexer{source: input}, call: c,
		format: formatText(c.loadString(c.args[1])), args: c.argumentList(c.args[2]),
	}
	for s.format != "" && c.stop == nil {
		if !s.directive() {
			if s.assigned == 0 && s.ended && len(s.field) == 0 {
				return withFlag(0, true)
			}
			break
		}
	}
	return withFlag(s.assigned+1, s.ended)
}

// directive carries out the next part of the format, and reports whether it matched.
func (s *scanner) directive() bool {
	b := s.format.next()
	switch {
	case isSpace(b):
		s.skipSpace()
		return true
	case b == '%' && !s.format.accept("%"):
		return s.convert()
	case b == '%':
		s.skipSpace()
	}
	s.start(1)
	return s.acceptIf(func(next byte) bool { return next == b })
}

func (s *scanner) convert() bool {
	position, discard := s.format.position(), s.format.accept("*")
	width, size, verb := s.format.number(), s.format.size(), s.format.next()
	if verb == 'n' {
		if !discard {
			s.call.storeInteger(s.args.integer(position), size, uint64(s.consumed))
		}
		return true
	}
	if verb != 'c' && verb != '[' {
		s.skipSpace()
	}
	if width == 0 {
		if width = maxText; verb == 'c' {
			width = 1
		}
	}
	s.start(width)
	value := s.value(verb, size)
	if value != nil && !discard {
		s.call.store(s.args.integer(position), value)
		s.assigned++
	}
	return value != nil
}

var integerBases = map[byte]int{'i': 0, 'b': 2, 'o': 8, 'd': 10, 'u': 10, 'x': 16, 'X': 16, 'p': 16}

// value reads a field and returns the bytes to assign, or nil if it does not match.
func (s *scanner) value(verb byte, size int) []byte {
	encode := func(bits uint64) []byte { return binary.LittleEndian.AppendUint64(nil, bits)[:size] }
	switch verb {
	case 'p':
		size = 8
		fallthrough
	case 'i', 'b', 'o', 'd', 'u', 'x', 'X':
		if bits, ok := s.integer(integerBases[verb], verb == 'd' || verb == 'i'); ok {
			return encode(bits)
		}
	case 'e', 'E', 'f', 'F', 'g', 'G', 'a', 'A':
		if text := s.float(); text != "" {
			size = max(size, 4)
			bits, _ := floatBits(text, size)
			return encode(bits)
		}
	case 'c':
		return s.text(func(byte) bool { return true }, size, "")
	case 's':
		return s.text(func(b byte) bool { return !isSpace(b) }, size, "\x00")
	case '[':
		return s.text(s.set(), size, "\x00")
	}
	return nil
}

// text reads a run of wanted bytes. A size of 8, from "l", asks for wide characters.
func (s *scanner) text(wanted func(byte) bool, size int, terminator string) (value []byte) {
	if !s.acceptAll(wanted) {
		return nil
	}
	text := string(s.field) + terminator
	if size != 8 {
		return []byte(text)
	}
	for _, r := range text {
		value = binary.LittleEndian.AppendUint32(value, uint32(r))
	}
	return value
}

// set parses the rest of a %[ directive. One with no end matches nothing.
func (s *scanner) set() func(byte) bool {
	negated := s.format.accept("^")
	end := strings.IndexByte(string(s.format[min(1, len(s.format)):]), ']') + 1
	if end == 0 {
		return func(byte) bool { return false }
	}
	list := s.format[:end]
	s.format = s.format[end+1:]
	var members [256]bool
	for i, b := range []byte(list) {
		low, high := b, b
		if b == '-' && 0 < i && i < len(list)-1 && list[i-1] <= list[i+1] {
			low, high = list[i-1], list[i+1]
		}
		for member := int(low); member <= int(high); member++ {
			members[member] = true
		}
	}
	return func(b byte) bool { return members[b] != negated }
}
