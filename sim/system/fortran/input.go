package fortran

import (
	"bytes"
	"errors"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/weft/weft/internal/lazy"
)

// readEdited reads a field under a data edit descriptor.
func (s *statement) readEdited(e edit, d datum) error {
	u, width := s.unit, e.width
	rest := u.record[min(u.position, len(u.record)):]
	if e.code == "A" && width <= 0 {
		width = len(d.bytes)
	} else if width <= 0 { // the field is whatever comes next
		start := len(rest) - len(bytes.TrimLeft(rest, " \t"))
		width = start + bytes.IndexAny(append(slices.Clip(rest[start:]), ' '), " \t")
	}
	field := string(rest[:min(width, len(rest))])
	if i := strings.IndexByte(field, s.modes.separator()); i >= 0 && e.code != "A" { // it ends a short field
		field, width = field[:i], i+1
	}
	u.position, s.count = u.position+width, s.count+int64(min(width, len(rest)))
	var short error
	switch {
	case width <= len(rest):
	case !s.advancing:
		short = errEndOfRecord
	case s.modes.noPad:
		return failure(recordReadOverrun, "Read past the end of a record with PAD='NO'")
	}
	if e.code == "A" {
		setText(d, field[min(max(width-len(d.bytes), 0), len(field)):])
		return short
	}
	if s.modes.blankZero { // the blanks that pad a short record count too
		field += strings.Repeat(" ", max(width-len(rest), 0))
	}
	if err := convert(e, s.modes, field, d); err != nil {
		return err
	}
	return short
}

func setText(d datum, text string) {
	for i := copy(d.bytes, text); i < len(d.bytes); i++ {
		d.bytes[i] = ' '
	}
}

// convert gives d the value of a numeric or logical field.
func convert(e edit, m modes, field string, d datum) error {
	field = strings.TrimLeft(field, " \t")
	if e.code == "L" {
		word := strings.ToUpper(strings.TrimPrefix(field, "."))
		if clear(d.bytes); strings.HasPrefix(word, "T") {
			d.bytes[0] = 1
		} else if !strings.HasPrefix(word, "F") {
			return failure(genericError, "Bad LOGICAL input value '%.40s'", field)
		}
		return nil
	}
	blank := either(m.blankZero, "0", "")
	field = strings.ToUpper(strings.ReplaceAll(strings.ReplaceAll(field, " ", blank), "\t", blank))
	if bases[e.code] != 0 {
		return convertInteger(bases[e.code], field, d)
	}
	return convertReal(e, m, field, d)
}

func convertInteger(base int, field string, d datum) error {
	n, bits := new(big.Int), 8*len(d.bytes)
	if _, ok := n.SetString(field, base); !ok && field != "" && field != "+" && field != "-" {
		return failure(genericError, "Bad INTEGER input value '%.40s'", field)
	}
	magnitude := n
	if n.Sign() < 0 {
		magnitude = new(big.Int).Not(n)
	}
	switch {
	case base != 10 && magnitude.BitLen() > bits:
		return failure(bitsOverflow, "B/O/Z input overflows its variable")
	case base == 10 && magnitude.BitLen() > either(d.category == integer, bits-1, bits):
		return failure(integerOverflow, "Decimal input overflows INTEGER(%d) variable", len(d.bytes))
	}
	n.Mod(n, new(big.Int).Lsh(big.NewInt(1), uint(bits))).FillBytes(d.bytes)
	slices.Reverse(d.bytes)
	return nil
}

var (
	realField      = lazy.Regexp(`^([-+]?)(\d*)(\.\d*)?(?:[EDQ]([-+]?\d*)|([-+]\d+))?$`)
	nonFiniteField = lazy.Regexp(`^[-+]?(INF|INFINITY|NAN(\(\w*\))?)$`)
	hexField       = lazy.Regexp(`^[-+]?0X[0-9A-F.]+P[-+]?\d+$`)
)

func convertReal(e edit, m modes, field string, d datum) error {
	text := strings.Replace(field, string(m.point()), ".", 1)
	switch part := realField().FindStringSubmatch(text); {
	case part != nil:
		exponent := -m.scale
		if written := part[4] + part[5]; written != "" {
			power, _ := strconv.ParseInt(written, 10, 24) // out of range, it is the nearest
			exponent = int(power)
		}
		if part[3] == "" {
			exponent -= max(e.digits, 0)
		}
		text = part[1] + "0" + part[2] + part[3] + "E" + strconv.Itoa(exponent)
	case nonFiniteField().MatchString(text) && strings.Contains(text, "NAN"):
		d.setFloat(math.Float64frombits(0x7ff8 << 48))
		return nil
	case !nonFiniteField().MatchString(text) && !hexField().MatchString(text):
		text = ""
	}
	x, err := strconv.ParseFloat(text, 8*len(d.bytes))
	if errors.Is(err, strconv.ErrSyntax) {
		return failure(badRealInput, "Bad REAL input value '%.40s'", field)
	}
	d.setFloat(x)
	return nil
}

// A listValue is one value of list-directed input, not yet converted.
type listValue struct {
	text string
	null bool
	pair bool // it was in parentheses
}

// peek skips blanks and ends of records, and returns the next character.
func (s *statement) peek() (byte, error) {
	for u := s.unit; ; {
		for ; u.position < len(u.record); u.position++ {
			if b := u.record[u.position]; b == '!' && s.list.namelist {
				break
			} else if b != ' ' && b != '\t' {
				return b, nil
			}
		}
		if err := s.nextRecord(); err != nil {
			return 0, err
		}
	}
}

// word reads up to a blank or one of the characters of stops.
func (s *statement) word(stops string) string {
	rest := s.unit.record[s.unit.position:]
	if end := bytes.IndexAny(rest, " \t"+stops+either(s.list.namelist, "!", "")); end >= 0 {
		rest = rest[:end]
	}
	s.unit.position += len(rest)
	return string(rest)
}

var repeatCount = lazy.Regexp(`^(\d{1,9})\*`)

// scanValue reads the separator after the last value, and then the next one.
func (s *statement) scanValue(c category) error {
	l, u, separator := &s.list, s.unit, s.modes.separator()
	b, err := s.peek()
	if err == nil && l.begun && b == separator {
		u.position++
		b, err = s.peek()
	}
	l.begun, l.repeats, l.value = true, 1, listValue{null: true}
	if l.ended = err == nil && (b == '/' || l.namelist && s.atName()); err != nil || l.ended || b == separator {
		return err
	}
	stops := string(separator) + "/"
	if count := repeatCount().FindSubmatch(u.record[u.position:]); count != nil {
		l.repeats, _ = strconv.Atoi(string(count[1]))
		if u.position += len(count[0]); u.position == len(u.record) || strings.IndexByte(stops+" \t", u.record[u.position]) >= 0 {
			return nil
		}
		b = u.record[u.position]
	}
	l.value.null = false
	switch {
	case b == '\'' || b == '"':
		l.value.text, err = s.scanTo(b, true)
	case b == '(' && c != character:
		l.value.text, err = s.scanTo(')', false)
		l.value.pair = true
	default:
		l.value.text = s.word(stops)
	}
	return err
}

// scanTo reads what lies between the current character and a closing one, on any record.
func (s *statement) scanTo(closing byte, doubles bool) (string, error) {
	var text []byte
	u := s.unit
	for u.position++; len(text) < maxRecord; {
		part, rest, found := bytes.Cut(u.record[u.position:], []byte{closing})
		text, u.position = append(text, part...), len(u.record)-len(rest)
		switch {
		case !found:
			if err := s.nextRecord(); err != nil {
				return "", err
			}
		case doubles && len(rest) > 0 && rest[0] == closing:
			text, u.position = append(text, closing), u.position+1
		default:
			return string(text), nil
		}
	}
	return "", errTooLong
}

// readListed reads one item of list-directed input, and reports whether it had a value.
func (s *statement) readListed(d datum) (bool, error) {
	l := &s.list
	if !l.ended && l.repeats <= 0 {
		if err := s.scanValue(d.category); err != nil {
			return false, err
		}
	}
	if l.repeats--; l.ended || l.value.null {
		return false, nil
	}
	m, text := modes{comma: s.modes.comma}, l.value.text
	var err error
	switch re, im, isPair := strings.Cut(text, string(m.separator())); {
	case d.category == character:
		setText(d, text)
	case l.value.pair != (d.category == complexPair) || l.value.pair && !isPair || text == "":
		err = failure(badSeparator, "Bad list-directed input '%.40s' for a %v item", text, d.category)
	case l.value.pair:
		err = errors.Join(convert(edit{code: "F"}, m, re, d.parts()[0]), convert(edit{code: "F"}, m, im, d.parts()[1]))
	default:
		err = convert(edit{code: either(d.category == floating, "F", either(d.category == logical, "L", "I"))}, m, text, d)
	}
	return err == nil, err
}
