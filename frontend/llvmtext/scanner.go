package llvmtext

import (
	"fmt"
	"strconv"
	"strings"
)

// A kind classifies a token. A punctuation mark is its own kind.
type kind byte

const (
	endOfFile   kind = iota
	word             // define, i32, DW_TAG_member
	number           // 12, -1.5e+00, 0x3FF0000000000000
	quoted           // "text"
	label            // name: or "name": or 12:
	localName        // %x
	globalName       // @x
	comdatName       // $x
	metaName         // !dbg, !12, !DILocation
	hashName         // #0, #dbg_value
	summaryName      // ^0
)

// A place is a point from which scanning can resume.
type place struct{ offset, line int }

type token struct {
	kind     kind
	numbered bool   // the name is a bare number, as in %12
	text     string // without sigil, quotes, escapes or colon
	place
}

// A scanner holds the current token of a text.
type scanner struct {
	file, src string
	tok       token
	rest      place // what follows tok
}

var (
	nameBytes = byteSet("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-$._")
	skipStops = byteSet("\"\n;(){}[]")
	sigils    = [256]kind{'%': localName, '@': globalName, '$': comdatName, '!': metaName, '#': hashName, '^': summaryName}
)

func byteSet(members string) (set [256]bool) {
	for _, c := range []byte(members) {
		set[c] = true
	}
	return set
}

func isDigit(c byte) bool { return c-'0' < 10 }

// seek makes the token at p current.
func (s *scanner) seek(p place) {
	s.rest = p
	s.next()
}

// next advances to the next token.
func (s *scanner) next() {
	src, i, line := s.src, s.rest.offset, s.rest.line
space:
	for ; i < len(src); i++ {
		switch src[i] {
		case ' ', '\t', '\r':
		case '\n':
			line++
		case ';':
			i = lineEnd(src, i) - 1
		default:
			break space
		}
	}
	s.tok.place, s.tok.numbered, s.rest.line = place{i, line}, false, line
	if i == len(src) {
		s.tok.kind, s.tok.text, s.rest.offset = endOfFile, "", i
		return
	}
	c := src[i]
	switch {
	case sigils[c] != 0 && i+1 < len(src) && nameBytes[src[i+1]]:
		s.tok.kind, i = sigils[c], s.scanName(i+1)
	case sigils[c] != 0 && c != '!' && i+1 < len(src) && src[i+1] == '"':
		s.tok.kind, i = sigils[c], s.scanQuoted(i+1)
	case nameBytes[c] || c == '+':
		i = s.scanLabel(s.scanWord(i))
	case c == '"':
		s.tok.kind = quoted
		i = s.scanLabel(s.scanQuoted(i))
	case c > ' ' && c < 0x7f:
		s.tok.kind, s.tok.text = kind(c), src[i:i+1]
		i++
	default:
		s.failf("unexpected byte 0x%02x", c)
	}
	s.rest.offset = i
}

func lineEnd(src string, i int) int {
	if n := strings.IndexByte(src[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(src)
}

// The scan methods take the token's text from offset start and return its end.

func (s *scanner) scanName(start int) int {
	src, i := s.src, start
	for i < len(src) && isDigit(src[i]) {
		i++
	}
	digits := i
	for i < len(src) && nameBytes[src[i]] {
		i++
	}
	s.tok.text, s.tok.numbered = src[start:i], i == digits
	return i
}

func (s *scanner) scanWord(start int) int {
	c, end := s.src[start], s.scanName(start)
	if !isDigit(c) && c != '-' && c != '+' {
		s.tok.kind = word
		return end
	}
	if end < len(s.src) && s.src[end] == '+' { // the sign of the number or of its exponent
		end = s.scanName(end + 1)
		s.tok.text, s.tok.numbered = s.src[start:end], false
	}
	s.tok.kind = number
	return end
}

func (s *scanner) scanLabel(end int) int {
	if end < len(s.src) && s.src[end] == ':' {
		s.tok.kind = label
		return end + 1
	}
	return end
}

func (s *scanner) scanQuoted(start int) int {
	text, _, closed := strings.Cut(s.src[start+1:], `"`)
	if !closed {
		s.failf("string has no closing quote")
	}
	s.rest.line += strings.Count(text, "\n")
	s.tok.text = Unescape(text)
	return start + len(text) + 2
}

// Unescape decodes \\ and \XX. Any other backslash stands for itself.
func Unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	out := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' && i+1 < len(text) && text[i+1] == '\\' {
			i++
		} else if c == '\\' && i+2 < len(text) {
			if b, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(b), i+2
			}
		}
		out = append(out, c)
	}
	return string(out)
}

// skipGroup passes the current opening bracket and all up to its partner.
func (s *scanner) skipGroup() { s.skip(false) }

// skipLine passes all up to the first line end that is outside brackets.
func (s *scanner) skipLine() { s.skip(true) }

// skip forms no tokens, which makes it several times faster than next.
func (s *scanner) skip(toLineEnd bool) {
	src, line, depth := s.src, s.tok.line, 0
	for i := s.tok.offset; i < len(src); i++ {
		if !skipStops[src[i]] {
			continue
		}
		switch src[i] {
		case '"':
			text, _, _ := strings.Cut(src[i+1:], `"`)
			line += strings.Count(text, "\n")
			i += len(text) + 1
		case ';':
			i = lineEnd(src, i) - 1
		case '\n':
			if toLineEnd && depth <= 0 {
				s.seek(place{i, line})
				return
			}
			line++
		case '(', '[', '{':
			depth++
		default:
			if depth--; depth == 0 && !toLineEnd {
				s.seek(place{i + 1, line})
				return
			}
		}
	}
	if depth > 0 {
		s.failAt(line, "unexpected end of file: a bracket opened on line %d is not closed", s.tok.line)
	}
	s.seek(place{len(src), line})
}

func (s *scanner) at(k kind) bool       { return s.tok.kind == k }
func (s *scanner) atWord(w string) bool { return s.tok.kind == word && s.tok.text == w }

func (s *scanner) accept(k kind) bool {
	found := s.at(k)
	if found {
		s.next()
	}
	return found
}

func (s *scanner) acceptWord(w string) bool { return s.atWord(w) && s.accept(word) }

func (s *scanner) expect(mark kind) {
	if !s.accept(mark) {
		s.expected(strconv.Quote(string(rune(mark))))
	}
}

func (s *scanner) expectWord(w string) {
	if !s.acceptWord(w) {
		s.expected(strconv.Quote(w))
	}
}

// take returns the current token, which must be of kind k, and advances.
func (s *scanner) take(k kind, what string) token {
	if !s.at(k) {
		s.expected(what)
	}
	t := s.tok
	s.next()
	return t
}

func (s *scanner) string() string { return s.take(quoted, "a string").text }

func (s *scanner) unsigned() uint64 {
	n, err := strconv.ParseUint(s.tok.text, 10, 64)
	if !s.at(number) || err != nil {
		s.expected("an unsigned 64-bit number")
	}
	s.next()
	return n
}

// more drives a loop over a comma-separated list that ends with the given mark.
// Read counts the elements so far.
func (s *scanner) more(read int, closing kind) bool {
	if s.accept(closing) {
		return false
	}
	if read > 0 && !s.accept(',') {
		s.expected(fmt.Sprintf(`"," or "%c"`, closing))
	}
	return true
}

// id returns the number in a name such as %12 or !12.
func (s *scanner) id(t token) int {
	if len(t.text) > 9 {
		s.failAt(t.line, "number %.20s is too large for a name", t.text)
	}
	n := 0
	for _, c := range []byte(t.text) {
		n = 10*n + int(c-'0')
	}
	return n
}

func (s *scanner) expected(what string) {
	if s.at(endOfFile) {
		s.failf("unexpected end of file: expected %s", what)
	}
	s.failf("expected %s, found %.40q", what, s.src[s.tok.offset:s.rest.offset])
}

func (s *scanner) failf(format string, args ...any) { s.failAt(s.tok.line, format, args...) }

func (s *scanner) failAt(line int, format string, args ...any) {
	panic(&Error{s.file, line, fmt.Sprintf(format, args...)})
}
