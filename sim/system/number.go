package system

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// A source is input that can be looked at one byte ahead.
type source interface {
	peek() (b byte, ok bool)
	skip()
}

// guestText is a source that reads a C string no further than it must.
type guestText struct {
	call    *call
	address uint64
	next    byte
	loaded  bool
}

func (t *guestText) peek() (byte, bool) {
	if !t.loaded {
		t.next, t.loaded = byte(t.call.loadInteger(t.address, 1)), true
	}
	return t.next, t.next != 0
}

func (t *guestText) skip() { t.address, t.loaded = t.address+1, false }

// A lexer gathers one field from a source.
type lexer struct {
	source
	limit    int // on the length of the field
	field    []byte
	consumed int  // in all, with white space and earlier fields
	ended    bool // the source was found empty
}

func (l *lexer) start(limit int) { l.field, l.limit = l.field[:0], limit }

// acceptIf adds the next byte to the field if it is wanted.
func (l *lexer) acceptIf(wanted func(byte) bool) bool {
	if len(l.field) >= l.limit {
		return false
	}
	b, ok := l.peek()
	if l.ended = !ok; !ok || !wanted(b) {
		return false
	}
	l.skip()
	l.field = append(l.field, b)
	l.consumed++
	return true
}

func (l *lexer) accept(set string) bool {
	return l.acceptIf(func(b byte) bool { return strings.IndexByte(set, b) >= 0 })
}

// acceptAll reports whether it accepted anything.
func (l *lexer) acceptAll(wanted func(byte) bool) (some bool) {
	for l.acceptIf(wanted) {
		some = true
	}
	return some
}

// acceptWord accepts as much of a word as matches, in either case.
func (l *lexer) acceptWord(word string) bool {
	for _, letter := range []byte(word) {
		if !l.acceptIf(func(b byte) bool { return lower(b) == letter }) {
			return false
		}
	}
	return true
}

func isSpace(b byte) bool { return b == ' ' || '\t' <= b && b <= '\r' }

func (l *lexer) skipSpace() {
	l.start(math.MaxInt)
	l.acceptAll(isSpace)
}

// digitValue returns the value of a digit in any base, or 36 for another byte.
func digitValue(b byte) int {
	switch {
	case isDigit(b):
		return int(b - '0')
	case 'a' <= lower(b) && lower(b) <= 'z':
		return int(lower(b)-'a') + 10
	}
	return 36
}

func digitsOf(base int) func(byte) bool { return func(b byte) bool { return digitValue(b) < base } }

// integer reads a number in a base, or by its prefix for base 0. As strtol and
// strtoul do, it gives the nearest limit for one that is out of range.
func (l *lexer) integer(base int, signed bool) (value uint64, ok bool) {
	negative := l.accept("+-") && l.field[0] == '-'
	zero := l.accept("0")
	switch {
	case zero && (base == 0 || base == 16) && l.accept("xX"):
		base = 16
	case zero && base == 0:
		base = 8
	case base == 0:
		base = 10
	}
	first := len(l.field)
	if !l.acceptAll(digitsOf(base)) {
		return 0, zero
	}
	value, err := strconv.ParseUint(string(l.field[first:]), base, 64)
	switch {
	case signed && negative:
		return -min(value, 1<<63), true
	case signed:
		return min(value, math.MaxInt64), true
	case negative && err == nil:
		return -value, true
	}
	return value, true
}

// float reads what may be a floating number. It returns the longest prefix of the
// field that is one, which is empty if none is.
func (l *lexer) float() string {
	l.accept("+-")
	sign, valid := len(l.field), 0
	validIf := func(ok bool) bool {
		if ok {
			valid = len(l.field)
		}
		return ok
	}
	switch {
	case validIf(l.acceptWord("inf")):
		validIf(l.acceptWord("inity"))
	case len(l.field) == sign && validIf(l.acceptWord("nan")):
		if l.accept("(") {
			l.acceptAll(func(b byte) bool { return digitValue(b) < 36 || b == '_' })
			validIf(l.accept(")"))
		}
	case len(l.field) == sign:
		digit, marks, digits := digitsOf(10), "eE", validIf(l.accept("0"))
		if digits && l.accept("xX") {
			digit, marks, digits = digitsOf(16), "pP", false
		}
		digits = l.acceptAll(digit) || digits
		digits = l.accept(".") && l.acceptAll(digit) || digits
		if validIf(digits) && l.accept(marks) {
			l.accept("+-")
			validIf(l.acceptAll(isDigit))
		}
	}
	return string(l.field[:valid])
}

// floatBits converts a result of [lexer.float] to a number of size bytes. It also
// reports overflow, and underflow that loses digits.
func floatBits(text string, size int) (bits uint64, outOfRange bool) {
	negative := strings.HasPrefix(text, "-")
	text = strings.ToLower(strings.TrimLeft(text, "+-"))
	fractionBits, smallest := 52, 0x1p-1022
	if size == 4 {
		fractionBits, smallest = 23, 0x1p-126
	}
	if payload, ok := strings.CutPrefix(text, "nan"); ok {
		value, _ := strconv.ParseUint(strings.Trim(payload, "()"), 0, 64)
		bits = (1<<(8*size-fractionBits)-1)<<(fractionBits-1) | value&(1<<fractionBits-1)
	} else {
		mark := "e"
		if strings.HasPrefix(text, "0x") {
			if mark = "p"; !strings.Contains(text, mark) {
				text += "p0"
			}
		}
		x, err := strconv.ParseFloat(text, 8*size)
		if bits = math.Float64bits(x); size == 4 {
			bits = uint64(math.Float32bits(float32(x)))
		}
		digits, _, _ := strings.Cut(text, mark)
		outOfRange = err != nil || x < smallest && strings.Trim(digits, "0.x") != "" && !isExactly(text, x)
	}
	if negative {
		bits |= 1 << (8*size - 1)
	}
	return bits, outOfRange
}

// isExactly reports whether text, which is not zero, was converted to x without rounding.
func isExactly(text string, x float64) bool {
	if x == 0 {
		return false
	}
	value, ok := new(big.Rat).SetString(text)
	return ok && value.Cmp(new(big.Rat).SetFloat64(x)) == 0
}

func (c *call) parseFloat() (int64, error) {
	size := c.int(2)
	if size != 4 && size != 8 {
		return 0, errInvalid
	}
	l := lexer{source: &guestText{call: c, address: c.args[0]}}
	l.skipSpace()
	spaces := l.consumed
	l.start(maxText)
	text := l.float()
	if text == "" {
		return 0, nil
	}
	bits, outOfRange := floatBits(text, size)
	c.storeInteger(c.args[1], size, bits)
	return withFlag(spaces+len(text), outOfRange), nil
}

// withFlag packs a count and a flag in a service's result.
func withFlag(count int, flag bool) int64 {
	if flag {
		return 2*int64(count) + 1
	}
	return 2 * int64(count)
}
