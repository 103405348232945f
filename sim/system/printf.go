package system

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

func (c *call) print(d *descriptor) (int64, error) {
	text, err := c.format(c.args[1], c.args[2])
	if err != nil {
		return 0, err
	}
	return c.putText(d, text)
}

func (c *call) printString() (int64, error) {
	text, err := c.format(c.args[2], c.args[3])
	if size := c.args[1]; err == nil && size > 0 {
		c.storeString(c.args[0], text[:min(uint64(len(text)), size-1)])
	}
	return int64(len(text)), err
}

// A formatText is the unread part of a format of printf or scanf.
type formatText string

func (f *formatText) accept(prefix string) bool {
	rest, found := strings.CutPrefix(string(*f), prefix)
	*f = formatText(rest)
	return found
}

// next returns the next byte, or 0 at the end.
func (f *formatText) next() (b byte) {
	if *f != "" {
		b, *f = (*f)[0], (*f)[1:]
	}
	return b
}

// number reads a decimal number, which is 0 if absent and stops growing past maxText.
func (f *formatText) number() (n int) {
	for *f != "" && isDigit((*f)[0]) {
		n = min(10*n+int(f.next()-'0'), maxText+1)
	}
	return n
}

// position reads the "n$" that picks an argument, and returns 0 if there is none.
func (f *formatText) position() int {
	rest := *f
	if n := rest.number(); n > 0 && rest.accept("$") {
		*f = rest
		return n
	}
	return 0
}

// size reads a length modifier, and returns the bytes of the integer it stands for.
func (f *formatText) size() int {
	switch {
	case f.accept("hh"):
		return 1
	case f.accept("h"):
		return 2
	case f.accept("ll"):
		return 8
	case *f != "" && strings.IndexByte("lLqjzZt", (*f)[0]) >= 0:
		f.next()
		return 8
	}
	return 4
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// A conversion is one parsed directive of printf.
type conversion struct {
	position                           int
	left, plus, space, alternate, zero bool
	width                              int
	precision                          int // negative if absent
	size                               int
	verb                               byte
}

// parseConversion reads a directive. It calls star for the argument of each "*".
func parseConversion(f *formatText, star func(position int) uint64) conversion {
	v := conversion{position: f.position(), precision: -1}
	for *f != "" && strings.IndexByte("-+ #0'", (*f)[0]) >= 0 {
		switch f.next() {
		case '-':
			v.left = true
		case '+':
			v.plus = true
		case ' ':
			v.space = true
		case '#':
			v.alternate = true
		case '0':
			v.zero = true
		}
	}
	amount := func() int {
		if f.accept("*") {
			return int(int32(star(f.position())))
		}
		return f.number()
	}
	if v.width = amount(); v.width < 0 {
		v.left, v.width = true, -v.width
	}
	if f.accept(".") {
		v.precision = amount()
	}
	v.size, v.verb = f.size(), f.next()
	return v
}

func (v conversion) isFloat() bool { return strings.IndexByte("eEfFgGaA", v.verb) >= 0 }

// floatPositions returns, in order, each n that a floating conversion picks with "n$".
func floatPositions(f formatText) (positions []int) {
	for {
		_, directive, found := strings.Cut(string(f), "%")
		if !found {
			slices.Sort(positions)
			return slices.Compact(positions)
		}
		f = formatText(directive)
		if v := parseConversion(&f, func(int) uint64 { return 0 }); v.position > 0 && v.isFloat() {
			positions = append(positions, v.position)
		}
	}
}

// format returns what printf prints, which is what glibc's does in the C locale.
func (c *call) format(format, list uint64) (out []byte, err error) {
	f, args := formatText(c.loadString(format)), c.argumentList(list)
	args.floatPositions = floatPositions(f)
	for c.stop == nil {
		plain, directive, found := strings.Cut(string(f), "%")
		if out = append(out, plain...); !found {
			break
		}
		f = formatText(directive)
		v := parseConversion(&f, args.integer)
		if len(out)+v.width > maxText || v.precision > maxText && v.verb != 's' {
			return nil, errOverflow
		}
		if v.isFloat() {
			out = v.appendFloat(out, args.float(v.position))
			continue
		}
		switch v.verb {
		case 'd', 'i', 'u', 'o', 'x', 'X', 'b', 'B':
			out = v.appendInteger(out, args.integer(v.position))
		case 'p':
			out = v.appendPointer(out, args.integer(v.position))
		case 'c', 'C':
			out = v.appendText(out, v.character(args.integer(v.position)))
		case 's', 'S':
			out = v.appendText(out, v.text(c, args.integer(v.position)))
		case 'n':
			c.storeInteger(args.integer(v.position), v.size, uint64(len(out)))
		case '%':
			out = append(out, '%')
		case 0:
			return nil, errInvalid
		default:
			out = append(append(out, '%'), directive[:len(directive)-len(f)]...)
		}
	}
	c.result.Bytes += len(out)
	return out, nil
}

// appendField appends prefix and body, padded to the width. Zeros go between the two.
func (v conversion) appendField(out []byte, prefix, body string) []byte {
	padding := max(0, v.width-len(prefix)-len(body))
	switch {
	case v.left:
		return append(append(append(out, prefix...), body...), bytes.Repeat([]byte(" "), padding)...)
	case v.zero:
		out = append(append(out, prefix...), bytes.Repeat([]byte("0"), padding)...)
	default:
		out = append(append(out, bytes.Repeat([]byte(" "), padding)...), prefix...)
	}
	return append(out, body...)
}

func (v conversion) appendText(out []byte, text string) []byte {
	v.zero = false
	return v.appendField(out, "", text)
}

func (v conversion) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case v.plus:
		return "+"
	case v.space:
		return " "
	}
	return ""
}

// cased gives text the case of the verb.
func (v conversion) cased(text string) string {
	if v.verb < 'a' {
		return strings.ToUpper(text)
	}
	return text
}

func (v conversion) appendInteger(out []byte, bits uint64) []byte {
	unused := 64 - 8*v.size
	magnitude, base, prefix := bits<<unused>>unused, 10, ""
	switch v.verb {
	case 'd', 'i':
		value := int64(bits<<unused) >> unused
		magnitude, prefix = uint64(max(value, -value)), v.sign(value < 0)
	case 'o':
		base = 8
	case 'x', 'X':
		base = 16
	case 'b', 'B':
		base = 2
	}
	digits := ""
	if magnitude != 0 || v.precision != 0 {
		digits = v.cased(strconv.FormatUint(magnitude, base))
	}
	if v.precision >= 0 {
		digits, v.zero = strings.Repeat("0", max(0, v.precision-len(digits)))+digits, false
	}
	switch {
	case !v.alternate || base == 10:
	case base == 8 && !strings.HasPrefix(digits, "0"):
		digits = "0" + digits
	case base != 8 && magnitude != 0:
		prefix = "0" + string(v.verb)
	}
	return v.appendField(out, prefix, digits)
}

func (v conversion) appendPointer(out []byte, address uint64) []byte {
	if address == 0 {
		return v.appendText(out, "(nil)")
	}
	v.verb, v.size, v.alternate = 'x', 8, true
	return v.appendInteger(out, address)
}

func (v conversion) wide() bool { return v.size == 8 || v.verb < 'a' }

func (v conversion) character(code uint64) string {
	if v.wide() {
		return string(rune(code))
	}
	return string([]byte{byte(code)})
}

// text returns as much of the string at address as the precision allows.
func (v conversion) text(c *call, address uint64) string {
	const null = "(null)"
	limit := v.precision
	if limit < 0 {
		limit = maxText
	}
	switch {
	case address == 0 && limit < len(null):
		return ""
	case address == 0:
		return null
	case !v.wide():
		return c.loadPrefix(address, limit)
	}
	var text []byte
	for ; len(text) < limit; address += 4 {
		r := rune(c.loadInteger(address, 4))
		if r == 0 || len(text)+utf8.RuneLen(r) > limit {
			break
		}
		text = utf8.AppendRune(text, r)
	}
	return string(text)
}

func (v conversion) appendFloat(out []byte, x float64) []byte {
	prefix, style := v.sign(math.Signbit(x)), lower(v.verb)
	x = math.Abs(x)
	if v.precision < 0 && style != 'a' {
		v.precision = 6
	}
	var digits, exponent string
	switch {
	case math.IsNaN(x):
		return v.appendText(out, prefix+v.cased("nan"))
	case math.IsInf(x, 0):
		return v.appendText(out, prefix+v.cased("inf"))
	case style == 'a':
		prefix += "0x"
		digits, exponent = hexadecimal(x, v.precision)
	case style == 'g':
		digits, exponent = general(x, max(v.precision, 1), v.alternate)
	default:
		digits, exponent = decimal(x, style, v.precision)
	}
	if v.alternate && !strings.Contains(digits, ".") {
		digits += "."
	}
	return v.appendField(out, v.cased(prefix), v.cased(digits+exponent))
}

// lower returns the lower case of a letter.
func lower(letter byte) byte { return letter | 0x20 }

// decimal formats x as %e or %f does. The exponent starts with its letter.
func decimal(x float64, style byte, precision int) (digits, exponent string) {
	text := strconv.FormatFloat(x, style, precision, 64)
	if i := strings.IndexByte(text, 'e'); i >= 0 {
		return text[:i], text[i:]
	}
	return text, ""
}

// general formats x as %g does.
func general(x float64, significant int, keepZeros bool) (digits, exponent string) {
	digits, exponent = decimal(x, 'e', significant-1)
	if power, _ := strconv.Atoi(exponent[1:]); -4 <= power && power < significant {
		digits, exponent = decimal(x, 'f', significant-1-power)
	}
	if !keepZeros && strings.Contains(digits, ".") {
		digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
	}
	return digits, exponent
}

// hexadecimal formats x as glibc's %a does: the first digit is the bit before the
// binary point, or 2 if rounding carries into it.
func hexadecimal(x float64, precision int) (digits, exponent string) {
	const fractionDigits = 13
	bits := math.Float64bits(x)
	significand, power := bits&(1<<52-1), int(bits>>52)-1023
	switch {
	case x == 0:
		power = 0
	case power == -1023:
		power++
	default:
		significand |= 1 << 52
	}
	if 0 <= precision && precision < fractionDigits {
		dropped := 4 * (fractionDigits - precision)
		significand += 1<<(dropped-1) - 1 + significand>>dropped&1
	}
	all := strconv.FormatUint(significand|1<<56, 16)[1:] // the extra bit keeps leading zeros
	fraction := strings.TrimRight(all[1:], "0")
	if precision >= 0 {
		fraction = (all[1:] + strings.Repeat("0", precision))[:precision]
	}
	exponent = "p" + conversion{plus: true}.sign(power < 0) + strconv.Itoa(max(power, -power))
	return strings.TrimSuffix(all[:1]+"."+fraction, "."), exponent
}
