package fortran

import (
	"slices"
	"strings"
)

// A format is the text of a format specification, parsed to a flat list.
type format struct {
	edits   []edit
	restart int // where control reverts to: the last group at the top level
}

// An edit is an edit descriptor, or a parenthesis.
type edit struct {
	code                    string // such as I, ES, TL, "(" or, for text, "'"
	repeat                  int    // or the n of nX and kP
	width, digits, exponent int    // each absent if -1
	text                    string
}

const absent = -1

var (
	dataCodes = []string{"DT", "EN", "ES", "EX", "I", "B", "O", "Z", "F", "E", "D", "G", "L", "A"}
	// A longer code comes before one that it starts with.
	codes = slices.Concat([]string{"BN", "BZ", "DC", "DP", "RU", "RD", "RZ", "RN", "RC", "RP", "SP", "SS", "TL", "TR"},
		dataCodes, []string{"S", "T", "X", "P", "H", "(", ")", "/", ":", "$", "\\", "'", `"`})
)

// A formatScanner reads a format, in which blanks count only within text.
type formatScanner struct{ rest string }

func (f *formatScanner) accept(word string) bool {
	rest := f.rest
	for i := range len(word) {
		if rest = strings.TrimLeft(rest, " \t"); rest == "" || upper(rest[0]) != word[i] {
			return false
		}
		rest = rest[1:]
	}
	f.rest = rest
	return true
}

func upper(b byte) byte { return either('a' <= b && b <= 'z', b-'a'+'A', b) }

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func trimBlanks(s string) string { return strings.TrimRight(s, " ") }

func (f *formatScanner) number() int {
	for n := absent; ; f.rest = f.rest[1:] {
		if f.rest = strings.TrimLeft(f.rest, " \t"); f.rest == "" || !isDigit(f.rest[0]) {
			return n
		}
		n = min(10*max(n, 0)+int(f.rest[0]-'0'), maxRecord)
	}
}

// unquote reads up to the closing quote; a doubled one stands for itself.
func (f *formatScanner) unquote(quote string) (text string, closed bool) {
	for {
		part, rest, found := strings.Cut(f.rest, quote)
		text, f.rest = text+part, rest
		if !found || !strings.HasPrefix(rest, quote) {
			return text, found
		}
		text, f.rest = text+quote, rest[1:]
	}
}

func (f *formatScanner) edit() (e edit, ok bool) {
	for f.accept(",") {
	}
	negative := !f.accept("+") && f.accept("-")
	e = edit{repeat: f.number(), width: absent, digits: absent, exponent: absent}
	if f.accept("*") {
		e.repeat = maxRecord
	}
	i := slices.IndexFunc(codes, f.accept)
	if i < 0 {
		return e, false
	}
	e.code, ok = codes[i], true
	switch counted := e.repeat != absent; e.code {
	case "P":
		e.repeat = either(negative, -e.repeat, e.repeat)
		return e, counted
	case "H":
		if ok = counted && e.repeat <= len(f.rest); ok {
			e.code, e.text, f.rest = "'", f.rest[:e.repeat], f.rest[e.repeat:]
		}
	case "'", `"`:
		e.text, ok = f.unquote(e.code)
		e.code = "'"
	case "T", "TL", "TR":
		e.width = f.number()
		ok = e.width != absent
	}
	if e.isData() {
		if e.width = f.number(); f.accept(".") {
			if e.digits = f.number(); strings.Contains("EGD", e.code[:1]) && (f.accept("E") || f.accept("D")) {
				e.exponent = f.number()
			}
		}
	}
	e.repeat = either(e.repeat == absent, 1, e.repeat)
	return e, ok && !negative
}

func (e edit) isData() bool { return slices.Contains(dataCodes, e.code) }

// parseFormat ignores what follows the parenthesis that closes the format.
func parseFormat(text string) (*format, error) {
	scanner, f := formatScanner{text}, new(format)
	if !scanner.accept("(") {
		return nil, failure(errorInFormat, "Invalid FORMAT: it does not start with '('")
	}
	for depth := 1; ; {
		rest := scanner.rest
		e, ok := scanner.edit()
		switch {
		case !ok:
			return nil, failure(errorInFormat, "Invalid FORMAT at offset %d in '%.200s'", len(text)-len(rest), trimBlanks(text))
		case e.code == "(":
			if depth++; depth == 2 {
				f.restart = len(f.edits)
			}
		case e.code == ")":
			if depth--; depth == 0 {
				return f, nil
			}
		}
		f.edits = append(f.edits, e)
	}
}

// formatControl is a statement's place in its format.
type formatControl struct {
	*format
	at     int
	used   int     // repeats of the edit there
	groups []group // those that are open
	idle   int     // steps since the last data edit
}

type group struct{ start, remaining int }

const (
	maxFormats = 4096    // that are kept parsed
	maxIdle    = 1 << 24 // steps of a format without a data edit
)

func (s *statement) startFormat() (err error) {
	if s.style != Formatted {
		return nil
	}
	source := item{address: uint64(s.format), size: s.formatLength}
	if s.formatArray != 0 {
		source = s.describe(uint64(s.formatArray))
	}
	var text strings.Builder
	for address := range source.elements {
		if text.WriteString(s.text(address, source.size)); text.Len() > maxRecord {
			return errTooLong
		}
	}
	if s.control.format = s.formats[text.String()]; s.control.format == nil {
		if s.control.format, err = parseFormat(text.String()); len(s.formats) < maxFormats {
			s.formats[text.String()] = s.control.format
		}
	}
	return err
}

// nextEdit obeys the format up to its next data edit. After the last item, it
// also stops at a colon and at the end.
func (s *statement) nextEdit(last bool) (edit, error) {
	c, reverted := &s.control, false
	for c.idle = 0; c.idle < maxIdle; c.idle++ {
		if c.at == len(c.edits) {
			if last {
				return edit{}, nil
			}
			if reverted {
				break
			}
			if c.at, reverted = c.restart, true; len(c.edits) > 0 {
				if err := s.nextRecord(); err != nil {
					return edit{}, err
				}
			}
			continue
		}
		e := c.edits[c.at]
		if e.isData() || last && e.code == ":" {
			if c.used++; c.used >= e.repeat {
				c.at, c.used = c.at+1, 0
			}
			return e, nil
		}
		c.at++
		if err := s.obey(e); err != nil {
			return e, err
		}
	}
	return edit{}, failure(errorInFormat, "The FORMAT has no data edit descriptor for an item")
}

// obey performs an edit that takes no item.
func (s *statement) obey(e edit) error {
	c, u, m := &s.control, s.unit, &s.modes
	switch e.code {
	case "(":
		c.groups = append(c.groups, group{c.at, e.repeat})
	case ")":
		g := &c.groups[len(c.groups)-1]
		if g.remaining == maxRecord && !slices.ContainsFunc(c.edits[g.start:c.at], edit.isData) {
			return failure(errorInFormat, "An unlimited group of the FORMAT has no data edit descriptor")
		}
		if g.remaining--; g.remaining > 0 {
			c.at = g.start
		} else {
			c.groups = c.groups[:len(c.groups)-1]
		}
	case "'":
		if s.verb == Write {
			return u.put([]byte(e.text))
		}
		u.position += len(e.text)
	case "/":
		for range e.repeat {
			if err := s.nextRecord(); err != nil {
				return err
			}
		}
	case "X":
		u.position += e.repeat
	case "TR":
		u.position += e.width
	case "TL":
		u.position = max(u.position-e.width, u.leftLimit)
	case "T":
		u.position = u.leftLimit + max(e.width-1, 0)
	case "P":
		m.scale = e.repeat
	case "BN", "BZ":
		m.blankZero = e.code == "BZ"
	case "DC", "DP":
		m.comma = e.code == "DC"
	case "S", "SS", "SP":
		m.plus = e.code == "SP"
	case "RU", "RD", "RZ", "RN", "RC", "RP":
		m.rounding = e.code[1]
	case "$", "\\":
		s.advancing = false
	}
	if u.position > maxRecord {
		return errTooLong
	}
	return nil
}

// editEach converts a datum, or each part of a complex one, by the next data edit.
func (s *statement) editEach(d datum, convert func(edit, datum) error) error {
	if d.category == complexPair {
		parts := d.parts()
		if err := s.editEach(parts[0], convert); err != nil {
			return err
		}
		d = parts[1]
	}
	e, err := s.nextEdit(false)
	if err != nil {
		return err
	}
	if e.code == "G" && d.category != floating {
		e.code, e.digits = map[category]string{integer: "I", unsigned: "I", logical: "L", character: "A"}[d.category], absent
	}
	if !e.suits(d.category) {
		return failure(errorInFormat, "Data edit descriptor '%s' may not be used with a %v data item", e.code[:1], d.category)
	}
	return convert(e, d)
}

// suits allows A for any data, as programs older than CHARACTER need.
func (e edit) suits(c category) bool {
	switch e.code {
	case "A", "B", "O", "Z":
		return true
	case "I":
		return c == integer || c == unsigned
	case "L":
		return c != character
	case "DT":
		return false
	}
	return c == floating
}

var bases = map[string]int{"I": 10, "B": 2, "O": 8, "Z": 16}
