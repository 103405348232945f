package isa

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A field is a named set of the bits of an instruction word.
type field struct {
	name   string
	pieces []piece // least significant first
	width  int
	bits   uint64
}

type piece struct{ low, width int }

func (f *field) deposit(x uint64) (word uint64) {
	for _, p := range f.pieces {
		word |= x & (1<<p.width - 1) << p.low
		x >>= p.width
	}
	return word
}

func (f *field) extract(word uint64) (x uint64) {
	at := 0
	for _, p := range f.pieces {
		x |= word >> p.low & (1<<p.width - 1) << at
		at += p.width
	}
	return x
}

// A format divides an instruction word into fields.
type format []*field

// parseFormat reads fields such as "op:31-26 k:25,5-0". The pieces of a split
// field come most significant first.
func parseFormat(text string, wordBits int) (format, error) {
	var fields format
	var used uint64
	for item := range strings.FieldsSeq(text) {
		name, ranges, _ := strings.Cut(item, ":")
		if fields.named(name) != nil {
			return nil, fmt.Errorf("field %s appears twice", name)
		}
		f := &field{name: name}
		for _, span := range slices.Backward(strings.Split(ranges, ",")) {
			p, ok := parsePiece(span, wordBits)
			if !ok {
				return nil, fmt.Errorf("field %s: %q is not a bit or a range HIGH-LOW of a %d-bit word", name, span, wordBits)
			}
			bits := uint64(1<<p.width-1) << p.low
			if used&bits != 0 {
				return nil, fmt.Errorf("field %s overlaps another", name)
			}
			used |= bits
			f.pieces, f.width, f.bits = append(f.pieces, p), f.width+p.width, f.bits|bits
		}
		fields = append(fields, f)
	}
	return fields, nil
}

func parsePiece(span string, wordBits int) (piece, bool) {
	first, last, isRange := strings.Cut(span, "-")
	if !isRange {
		last = first
	}
	high, highErr := strconv.Atoi(first)
	low, lowErr := strconv.Atoi(last)
	return piece{low, high - low + 1}, highErr == nil && lowErr == nil && 0 <= low && low <= high && high < wordBits
}

func (f format) named(name string) *field {
	for _, field := range f {
		if field.name == name {
			return field
		}
	}
	return nil
}

// noField encodes an operand that has only one possible value.
var noField = &field{}

// parseEncoding reads a format's name and its constant fields, such as
// "R op=1 fn=8+3". Each operand takes the field of its name; other bits are zero.
func parseEncoding(r *Row, text string, formats map[string]format) error {
	name, constants, _ := strings.Cut(text, " ")
	f, ok := formats[name]
	if !ok {
		return fmt.Errorf("unknown format %q", name)
	}
	r.fixed = ^uint64(0)
	for i := range r.Operands {
		o := &r.Operands[i]
		if o.field = f.named(o.Name); o.field == nil {
			if o.field = noField; o.Class == nil || o.Class.Count > 1 {
				return fmt.Errorf("format %s has no field for operand %s", name, o.Name)
			}
		}
		if o.Class != nil && (o.Class.Count-1)>>o.field.width != 0 {
			return fmt.Errorf("the %d bits of field %s cannot number the %d registers of class %s",
				o.field.width, o.Name, o.Class.Count, o.Class.Name)
		}
		r.fixed &^= o.field.bits
	}
	unset := r.fixed
	for item := range strings.FieldsSeq(constants) {
		fieldName, sum, _ := strings.Cut(item, "=")
		field := f.named(fieldName)
		if field == nil || field.bits&unset == 0 {
			return fmt.Errorf("format %s has no free field %q", name, fieldName)
		}
		value, ok := parseSum(sum)
		if !ok || value>>field.width != 0 {
			return fmt.Errorf("%q is not a number that fits the %d bits of field %s", sum, field.width, fieldName)
		}
		r.match |= field.deposit(value)
		unset &^= field.bits
	}
	return nil
}

func parseSum(text string) (sum uint64, ok bool) {
	for term := range strings.SplitSeq(text, "+") {
		x, err := strconv.ParseUint(term, 0, 62)
		if err != nil {
			return 0, false
		}
		sum += x
	}
	return sum, true
}

// Pattern returns the encoding of r, highest bit first: a digit for each fixed
// bit, and for each other the first letter of its operand's name.
func (m *Machine) Pattern(r *Row) string {
	pattern := make([]byte, m.WordBits)
	for i := range pattern {
		bit := m.WordBits - 1 - i
		pattern[i] = '0' + byte(r.match>>bit&1)
		for _, o := range r.Operands {
			if o.field.bits>>bit&1 != 0 {
				pattern[i] = o.Name[0]
			}
		}
	}
	if m.IsMicrocoded() {
		pattern[m.WordBits-1-m.Microcode.MoreBit] = '+'
	}
	return string(pattern)
}

// Check returns an error if an operand of the instruction is out of range.
func (in Inst) Check() error {
	for i := range in.Row.Operands {
		if o := &in.Row.Operands[i]; !o.Fits(in.Args[i]) {
			return fmt.Errorf("%s does not fit operand %d of %q", in.Spell(i), i+1, in.Row)
		}
	}
	return nil
}

// Encode appends the little-endian word of an instruction to code.
func (m *Machine) Encode(code []byte, in Inst) ([]byte, error) {
	if err := in.Check(); err != nil {
		return code, err
	}
	word := in.Row.match
	if in.More {
		word |= m.moreMask()
	}
	for i := range in.Row.Operands {
		o := &in.Row.Operands[i]
		word |= o.field.deposit(uint64(in.Args[i] >> o.Shift))
	}
	for i := range m.WordBytes() {
		code = append(code, byte(word>>(8*i)))
	}
	return code, nil
}

// Decode returns the instruction at the start of code, if there is one.
func (m *Machine) Decode(code []byte) (Inst, bool) {
	if len(code) < m.WordBytes() {
		return Inst{}, false
	}
	var word uint64
	for i, b := range code[:m.WordBytes()] {
		word |= uint64(b) << (8 * i)
	}
	in := Inst{Row: m.decoder.find(word &^ m.moreMask()), More: word&m.moreMask() != 0}
	if in.Row == nil {
		return Inst{}, false
	}
	for i := range in.Row.Operands {
		o := &in.Row.Operands[i]
		if in.Args[i] = o.extend(o.field.extract(word)); !o.Fits(in.Args[i]) {
			return Inst{}, false
		}
	}
	return in, true
}

// A decoder is a tree that divides rows by the bits that all of them fix.
type decoder struct {
	key      uint64 // the value, in these rows, of the parent's bits
	bits     uint64
	children []decoder // sorted by key
	rows     []*Row    // of a leaf
}

// split grows the tree under d, whose rows agree on the bits in known. It
// returns two rows that one word would encode, if there are such.
func (d *decoder) split(known uint64) (a, b *Row) {
	d.bits = ^known
	for _, r := range d.rows {
		d.bits &= r.fixed
	}
	if len(d.rows) <= 8 || d.bits == 0 {
		return findClash(d.rows)
	}
	rows := d.rows
	d.rows = nil
	slices.SortFunc(rows, func(a, b *Row) int { return cmp.Compare(a.match&d.bits, b.match&d.bits) })
	for len(rows) > 0 {
		key, n := rows[0].match&d.bits, 1
		for n < len(rows) && rows[n].match&d.bits == key {
			n++
		}
		d.children, rows = append(d.children, decoder{key: key, rows: rows[:n]}), rows[n:]
		if a, b = d.children[len(d.children)-1].split(known | d.bits); a != nil {
			break
		}
	}
	return a, b
}

func findClash(rows []*Row) (a, b *Row) {
	for i, a := range rows {
		for _, b := range rows[:i] {
			if (a.match^b.match)&a.fixed&b.fixed == 0 {
				return a, b
			}
		}
	}
	return nil, nil
}

func (d *decoder) find(word uint64) *Row {
	for d.children != nil {
		i, ok := slices.BinarySearchFunc(d.children, word&d.bits, func(c decoder, key uint64) int {
			return cmp.Compare(c.key, key)
		})
		if !ok {
			return nil
		}
		d = &d.children[i]
	}
	for _, r := range d.rows {
		if word&r.fixed == r.match {
			return r
		}
	}
	return nil
}
