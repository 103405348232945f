package fortran

import (
	"cmp"
	"math/big"
	"slices"
	"strings"
)

// writeEdited writes a datum under a data edit descriptor.
func (s *statement) writeEdited(e edit, d datum) error {
	var text string
	switch e.code {
	case "A":
		if text = string(d.bytes); e.width > 0 {
			text = text[:min(len(text), e.width)]
		}
	case "L":
		text = logicalText(d)
	case "I", "B", "O", "Z":
		text = integerText(e, s.modes, d)
	default:
		text = realText(e, s.modes, d)
	}
	return s.unit.put([]byte(justify(text, e.width)))
}

// justify puts text at the right of a field, or fills one that is too narrow with stars.
func justify(text string, width int) string {
	if 0 < width && width < len(text) {
		return strings.Repeat("*", width)
	}
	return strings.Repeat(" ", max(width-len(text), 0)) + text
}

func zeros(n int) string { return strings.Repeat("0", max(n, 0)) }

func (m modes) sign(negative bool) string { return either(negative, "-", either(m.plus, "+", "")) }

func logicalText(d datum) string {
	return either(slices.Max(d.bytes) != 0, "T", "F")
}

func integerText(e edit, m modes, d datum) string {
	bytes := slices.Clone(d.bytes)
	slices.Reverse(bytes)
	n, sign := new(big.Int).SetBytes(bytes), ""
	if e.code == "I" {
		negative := d.category == integer && bytes[0] >= 0x80
		if sign = m.sign(negative); negative {
			n.Sub(new(big.Int).Lsh(big.NewInt(1), uint(8*len(bytes))), n)
		}
	}
	if n.Sign() == 0 && e.digits == 0 {
		return " "
	}
	digits := strings.ToUpper(n.Text(bases[e.code]))
	return sign + zeros(e.digits-len(digits)) + digits
}

// listState is what list-directed transfers remember between items.
type listState struct {
	afterText bool // the last item written was undelimited text

	begun    bool // a value has been read, so a separator may follow
	ended    bool // by a slash
	repeats  int  // of value, still to be used
	value    listValue
	namelist bool
}

// listWidth is where list-directed output starts a new line, unless RECL= says otherwise.
const listWidth = 79

// room returns how much more fits on a line of list-directed output.
func (u *unit) room() int { return int(cmp.Or(u.length, listWidth)) - u.position }

// writeListed writes one item of list-directed output.
func (s *statement) writeListed(d datum) error {
	afterText := s.list.afterText
	s.list.afterText = false
	switch d.category {
	case character:
		return s.writeListedText(string(d.bytes), afterText)
	case logical:
		return s.writeWord(logicalText(d))
	case floating:
		return s.writeWord(listedReal(s.modes, d))
	case complexPair:
		parts := d.parts()
		re, im := "("+listedReal(s.modes, parts[0])+string(s.modes.separator()), listedReal(s.modes, parts[1])+")"
		if err := s.writeWord(re); err != nil {
			return err
		}
		if err := s.makeRoom(len(im)); err != nil {
			return err
		}
		return s.unit.put([]byte(im))
	}
	return s.writeWord(integerText(edit{code: "I", digits: absent}, s.modes, d))
}

// makeRoom starts a new line if this one is begun and has no room for width more.
func (s *statement) makeRoom(width int) error {
	if s.unit.position > 0 && width > s.unit.room() {
		return s.nextRecord()
	}
	return nil
}

// writeWord writes a blank and a word, on one line.
func (s *statement) writeWord(word string) error {
	if err := s.makeRoom(len(word) + 1); err != nil {
		return err
	}
	return s.unit.put([]byte(" " + word))
}

// writeListedText writes text, which may run over lines. Undelimited texts join up.
func (s *statement) writeListedText(text string, afterText bool) error {
	u, margin := s.unit, " "
	if quote := string(s.modes.delimiter); s.modes.delimiter != 0 {
		text, margin, afterText = quote+strings.ReplaceAll(text, quote, quote+quote)+quote, "", false
	} else {
		s.list.afterText = true
	}
	if err := s.makeRoom(min(len(text), 1) + either(afterText, 0, 1)); err != nil {
		return err
	}
	if !afterText || u.position == 0 {
		text = " " + text
	}
	for {
		n := min(len(text), max(u.room(), len(margin)+1))
		if err := u.put([]byte(text[:n])); err != nil || n == len(text) {
			return err
		}
		if err := s.nextRecord(); err != nil {
			return err
		}
		text = margin + text[n:]
	}
}
