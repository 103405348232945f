package isa

// This file turns the [[instruction]] entries of a table into rows. An entry
// stands for one row for each choice of a line from each set in its "for":
//
//	sets.int = ["t T", "w i32", "l i64"]
//	for = "int", syntax = "neg.$t {d:a}, {a:a}", meaning = "d = neg.$T(a)"
//
// gives neg.w and neg.l.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A set is a small table whose columns name variables.
type set struct {
	names []string
	lines [][]string
}

// A variable is a column of a set, with its value in the row being built.
type variable struct{ name, value string }

type rowBuilder struct {
	*Machine
	formats                map[string]format
	sets                   map[string]set
	variables              []variable
	byShape                map[string]*Row
	built                  int
	latencies, occupancies namedTimes
	pools                  pools
	text                   []byte
}

func (m *Machine) buildRows() error {
	b := rowBuilder{Machine: m, formats: map[string]format{}, sets: map[string]set{}, byShape: make(map[string]*Row, 1024)}
	b.latencies = namedTimes{"latency", m.table.Latency, map[string]bool{}}
	b.occupancies = namedTimes{"occupancy", m.table.Occupancy, map[string]bool{}}
	for _, name := range sortedKeys(m.table.Formats) {
		var err error
		if b.formats[name], err = parseFormat(m.table.Formats[name], m.WordBits); err != nil {
			return m.keyError("formats."+name, "%v", err)
		}
	}
	for _, name := range sortedKeys(m.table.Sets) {
		var err error
		if b.sets[name], err = parseSet(m.table.Sets[name]); err != nil {
			return m.keyError("sets."+name, "%v", err)
		}
	}
	for i := range m.table.Instructions {
		spec := &m.table.Instructions[i]
		sets := strings.Fields(spec.For)
		if len(sets) > maxSets {
			return m.rowError(spec.origin, "for", fmt.Errorf("more than %d sets", maxSets))
		}
		if err := b.expand(spec, sets); err != nil {
			return err
		}
	}
	return cmp.Or(b.checkUsed(b.latencies), b.checkUsed(b.occupancies), m.buildDecoder())
}

// checkUsed catches a misspelled key, which would silently change nothing.
func (b *rowBuilder) checkUsed(t namedTimes) error {
	for _, name := range sortedKeys(t.cycles) {
		if !t.used[name] {
			return b.keyError(t.section+"."+name, "no row uses it; they use %s", strings.Join(sortedKeys(t.used), ", "))
		}
	}
	return nil
}

func (m *Machine) buildDecoder() error {
	if len(m.Rows) == 0 {
		return m.keyError("instruction", "a machine needs instructions")
	}
	m.decoder = &decoder{rows: slices.Clone(m.Rows)}
	if r, other := m.decoder.split(0); r != nil {
		if cmp.Or(cmp.Compare(r.origin.layer, other.origin.layer), cmp.Compare(r.Index, other.Index)) < 0 {
			r, other = other, r
		}
		first := m.rowError(other.origin, "encoding", errors.New(""))
		return m.rowError(r.origin, "encoding", fmt.Errorf("%q clashes with %q (%s:%d)", r, other, first.File, first.Line))
	}
	return nil
}

func parseSet(lines []string) (set, error) {
	if len(lines) < 2 {
		return set{}, errors.New("a set is a line of names and then lines of values")
	}
	s := set{names: strings.Fields(lines[0])}
	if len(s.names) > maxColumns {
		return set{}, fmt.Errorf("more than %d columns", maxColumns)
	}
	for _, line := range lines[1:] {
		values := strings.Fields(line)
		if len(values) != len(s.names) {
			return set{}, fmt.Errorf("%q does not have %d values", line, len(s.names))
		}
		for i, value := range values {
			if value == "-" {
				values[i] = ""
			}
		}
		s.lines = append(s.lines, values)
	}
	return s, nil
}

func (b *rowBuilder) expand(spec *rowSpec, sets []string) error {
	if len(sets) == 0 {
		return b.add(spec)
	}
	s, ok := b.sets[sets[0]]
	if !ok {
		return b.rowError(spec.origin, "for", fmt.Errorf("unknown set %q", sets[0]))
	}
	outer := len(b.variables)
	for _, line := range s.lines {
		for i, name := range s.names {
			b.variables = append(b.variables, variable{name, line[i]})
		}
		if err := b.expand(spec, sets[1:]); err != nil {
			return err
		}
		b.variables = b.variables[:outer]
	}
	return nil
}

// substitute replaces each $name in text.
func (b *rowBuilder) substitute(text string) (string, error) {
	b.text = b.text[:0]
	for {
		before, after, found := strings.Cut(text, "$")
		if !found {
			if len(b.text) == 0 {
				return text, nil
			}
			b.text = append(b.text, text...)
			return string(b.text), nil
		}
		name := after[:letters(after)]
		i := slices.IndexFunc(b.variables, func(v variable) bool { return v.name == name })
		if i < 0 {
			return "", fmt.Errorf("no set in \"for\" has a column %q", name)
		}
		if b.text = append(append(b.text, before...), b.variables[i].value...); len(b.text) > maxRowText {
			return "", fmt.Errorf("longer than %d bytes", maxRowText)
		}
		text = after[len(name):]
	}
}

// rowKeys are the keys of a row, in the order in which they are read.
var rowKeys = []struct {
	name  string
	text  func(*rowSpec) string
	parse func(*rowBuilder, *Row, string) error
}{
	{"syntax", func(s *rowSpec) string { return s.Syntax }, (*rowBuilder).parseSyntax},
	{"encoding", func(s *rowSpec) string { return s.Encoding },
		func(b *rowBuilder, r *Row, text string) error { return parseEncoding(r, text, b.formats) }},
	{"meaning", func(s *rowSpec) string { return s.Meaning },
		func(b *rowBuilder, r *Row, text string) error { return parseMeaning(r, text, &b.pools) }},
	{"hint", func(s *rowSpec) string { return s.Hint }, (*rowBuilder).parseHint},
	{"unit", func(s *rowSpec) string { return s.Unit }, (*rowBuilder).parseUnits},
	{"latency", func(s *rowSpec) string { return s.Latency.text }, (*rowBuilder).parseLatency},
	{"occupancy", func(s *rowSpec) string { return s.Occupancy.text }, (*rowBuilder).parseOccupancy},
}

func (b *rowBuilder) add(spec *rowSpec) error {
	if b.built++; b.built > maxRows {
		return b.rowError(spec.origin, "for", fmt.Errorf("the table has more than %d rows", maxRows))
	}
	r := &b.pools.rows.take(1)[0]
	r.origin = spec.origin
	for _, key := range rowKeys {
		text, err := b.substitute(key.text(spec))
		if err == nil {
			err = key.parse(b, r, text)
		}
		if err != nil {
			return b.rowError(spec.origin, key.name, err)
		}
	}
	shape := r.String()
	switch old := b.byShape[shape]; {
	case old == nil:
		r.Index, b.Rows = len(b.Rows), append(b.Rows, r)
	case old.origin.layer == r.origin.layer:
		return b.rowError(spec.origin, "syntax", fmt.Errorf("%q is defined twice", shape))
	default:
		r.Index, b.Rows[old.Index] = old.Index, r
	}
	b.byShape[shape] = r
	return nil
}

// parseSyntax reads a mnemonic and then text with operands in braces, such as
// "ld.l {d:a}, [{a:a}, {k:int}]".
func (b *rowBuilder) parseSyntax(r *Row, text string) error {
	r.Mnemonic, _, _ = strings.Cut(text, " ")
	if letters(text) == 0 || strings.ContainsAny(r.Mnemonic, "{:") {
		return errors.New("must start with a mnemonic")
	}
	if strings.ContainsAny(text, ";\"\t\r\n") {
		return errors.New("cannot hold a semicolon, a quote, a tab or a line break")
	}
	count := strings.Count(text, "{")
	if count > MaxOperands {
		return fmt.Errorf("more than %d operands", MaxOperands)
	}
	r.Operands, r.Immediate, text = b.pools.operands.take(count), None, text[len(r.Mnemonic):]
	for i := range r.Operands {
		o := &r.Operands[i]
		o.Prefix, text, _ = strings.Cut(text, "{")
		inside, rest, closed := strings.Cut(text, "}")
		name, kind, _ := strings.Cut(inside, ":")
		taken := slices.ContainsFunc(r.Operands[:i], func(o Operand) bool { return o.Name == name })
		if !closed || letters(name) == 0 || taken {
			return fmt.Errorf("operand %d is not {NAME:KIND} with a name of its own", i+1)
		}
		o.Name, text = name, rest
		if err := b.parseKind(o, kind); err != nil {
			return err
		}
		if o.Class == nil {
			r.Immediate = i
		}
	}
	r.Suffix = text
	return nil
}

func (b *rowBuilder) parseKind(o *Operand, text string) error {
	if o.Class = b.ClassNamed(text); o.Class != nil {
		return nil
	}
	kind, shift, _ := strings.Cut(text, "<<")
	n, err := strconv.ParseUint(cmp.Or(shift, "0"), 10, 6)
	o.Shift, o.Signed, o.Relative = int(n), kind != "uint", kind == "label"
	if err != nil || o.Kind() != kind {
		return fmt.Errorf("operand %s: %q is not a register class, nor int, uint or label with an optional <<SHIFT", o.Name, text)
	}
	return nil
}

func (b *rowBuilder) parseHint(r *Row, text string) error {
	for hint := range strings.FieldsSeq(text) {
		switch {
		case r.Reference() == nil:
			return errors.New("only a memory reference takes a hint")
		case hint == "speculative" && r.Dest != None:
			r.Speculative = true
		case hint == "nonallocating":
			r.NonAllocating = true
		default:
			return fmt.Errorf("%q is neither nonallocating nor, on a load, speculative", hint)
		}
	}
	return nil
}

func (b *rowBuilder) parseUnits(r *Row, text string) error {
	r.Units = b.pools.units.take(1 + strings.Count(text, "|"))[:0]
	for name := range strings.SplitSeq(text, "|") {
		i := slices.IndexFunc(b.Units, func(u *Unit) bool { return u.Name == name })
		if i < 0 {
			return fmt.Errorf("%q is not one of %s", name, strings.Join(sortedKeys(b.table.Units), ", "))
		}
		r.Units = append(r.Units, b.Units[i])
	}
	return nil
}

// namedTimes are the keys of [latency] or of [occupancy].
type namedTimes struct {
	section string
	cycles  map[string]int
	used    map[string]bool
}

func (t namedTimes) parse(text string) (int, error) {
	if n, ok := t.cycles[text]; ok {
		t.used[text] = true
		return n, nil
	}
	if n, err := strconv.Atoi(text); err == nil && 1 <= n && n <= maxCycles {
		return n, nil
	}
	return 0, fmt.Errorf("%q is neither a number from 1 to %d nor a key of [%s]", text, maxCycles, t.section)
}

// parseLatency lets a load leave its latency to the memory system.
func (b *rowBuilder) parseLatency(r *Row, text string) (err error) {
	if text != "" || r.Reference() == nil {
		r.Latency, err = b.latencies.parse(text)
		return err
	}
	switch r.Reference().Op {
	case Load, Store:
		r.Latency = b.Memory.ScalarCache.Latency
	case AtomicAdd, CompareSwap:
		r.Latency = b.Memory.SharedCache.Latency
	default:
		r.Latency = b.Memory.SharedCache.VectorLatency
	}
	return nil
}

// parseOccupancy assumes a full pipeline if the table says nothing.
func (b *rowBuilder) parseOccupancy(r *Row, text string) (err error) {
	r.Occupancy = b.Issue.Period
	if r.Units[0].Vector {
		r.Occupancy = 1
	}
	if text != "" {
		r.Occupancy, err = b.occupancies.parse(text)
	}
	if e := r.Meaning; e.Op != Extract && e.Op != Insert && slices.ContainsFunc(r.Operands, func(o Operand) bool { return o.is(VectorReg) }) {
		r.ElementsPerStep, r.Startup = b.Vector.Lanes, b.Vector.Startup
		if e.Find((*Expr).needsWholePipe) == nil {
			r.ElementsPerStep *= b.Vector.NarrowRate
		}
	}
	return err
}

// needsWholePipe reports whether e has 64-bit elements or an address for each.
func (e *Expr) needsWholePipe() bool {
	return e.Vector && (e.Type.Bits() == 64 || e.Type == Void || e.Op.IsMemory() && !e.isContiguous())
}
