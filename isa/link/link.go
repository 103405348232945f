// Package link makes an executable of objects.
//
// From exe.MinAddress up come the code, the read-only data, and the writable data
// with its zero-filled part last. An unmapped page lies between segments, and
// each data segment starts and ends with a mapped exe.Margin.
package link

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/exe"
)

const maxErrors = 20

type linker struct {
	machine   *isa.Machine
	out       *exe.Executable
	functions []*symbol
	data      []*symbol
	aliases   []*symbol
	globals   map[string]*symbol
	lines     []exe.Line
	jump      *isa.Row
	undefined []string
	errors    []error
}

// Link joins objects for one machine into a program that starts at the symbol
// entry. Its error joins the first few faults, among them each [*UndefinedError]
// and [*DuplicateError].
func Link(entry string, objects ...*isa.Object) (*exe.Executable, error) {
	if len(objects) == 0 {
		return nil, errors.New("nothing to link")
	}
	m := objects[0].Machine
	l := &linker{machine: m, out: &exe.Executable{Machine: m}, globals: map[string]*symbol{}}
	for _, o := range objects {
		if o.Machine != m && o.Machine.Hash() != m.Hash() {
			return nil, fmt.Errorf("%s (machine %s) and %s (machine %s) were built for different machine tables",
				objects[0].Name, m.Name, o.Name, o.Machine.Name)
		}
		l.addObject(o)
	}
	if l.layOut(); l.errors == nil {
		l.emit(entry)
	}
	if l.errors != nil {
		return nil, errors.Join(l.errors...)
	}
	return l.out, nil
}

func (l *linker) fail(err error) {
	if len(l.errors) < maxErrors {
		l.errors = append(l.errors, err)
	}
}

func (l *linker) failIn(s *symbol, pos isa.Pos, err error) {
	l.fail(fmt.Errorf("%sin %s: %w", where(s.unit.Name, pos), s.name, err))
}

func alignUp(x, align int64) int64 { return (x + align - 1) &^ (align - 1) }

func (l *linker) layOut() {
	end := l.layOutCode()
	l.addSegment(exe.Code, exe.MinAddress, end, end)
	var readOnly, filled, zero []*symbol
	for _, s := range l.data {
		switch d := s.data; {
		case d.ReadOnly:
			readOnly = append(readOnly, s)
		case len(d.Bytes)+len(d.Relocs) > 0:
			filled = append(filled, s)
		default:
			zero = append(zero, s)
		}
	}
	end = l.layOutData(exe.ReadOnly, end, readOnly)
	writable := append(groupByPlace(filled), groupByPlace(zero)...)
	l.layOutData(exe.Writable, end, writable)
	l.notePlaces(writable)
	l.placeAliases()
}

func (l *linker) placeAliases() {
	for _, s := range l.aliases {
		s.address = s.target.address + s.offset
	}
}

func (l *linker) addSegment(kind exe.SegmentKind, start, filled, end int64) {
	if filled-start > exe.MaxFileBytes/4 {
		l.fail(fmt.Errorf("the program has more than %d bytes of code or of initialized data", exe.MaxFileBytes/4))
		return
	}
	l.out.Segments = append(l.out.Segments,
		exe.Segment{Kind: kind, Address: uint64(start), Size: uint64(end - start), Bytes: make([]byte, filled-start)})
}

// layOutData places a segment of data after an address, and returns its end.
func (l *linker) layOutData(kind exe.SegmentKind, after int64, symbols []*symbol) int64 {
	const limit = exe.MaxAddress - 1<<20 // leaves room for the margins, and for rounding a High part up
	line := int64(l.machine.Memory.SharedCache.Line)
	start := alignUp(after, exe.PageSize) + exe.PageSize
	filled, end := start, start+exe.Margin
	for i, s := range symbols {
		d := s.data
		align := max(d.Align, 1)
		if d.Size >= 4*line {
			align = max(align, line) // a vector then touches the fewest lines
		}
		if i > 0 && d.Global != symbols[i-1].data.Global {
			align = max(align, line) // no cache line holds global data
		}
		s.address, s.size = alignUp(end, align), d.Size
		if d.Size > limit-s.address {
			l.failIn(s, isa.Pos{}, fmt.Errorf("static data does not fit in %d GiB", exe.MaxAddress>>30))
			return end
		}
		if n := initializedBytes(d); n > 0 {
			filled = s.address + n
		}
		end = s.address + max(d.Size, 1)
	}
	end = alignUp(end+exe.Margin, exe.PageSize)
	l.addSegment(kind, start, filled, end)
	return end
}

func initializedBytes(d *isa.Data) int64 {
	n := int64(len(d.Bytes))
	for _, r := range d.Relocs {
		n = max(n, r.Offset+int64(r.Size))
	}
	return n
}

func (l *linker) emit(entry string) {
	for _, s := range l.functions {
		l.emitFunction(s)
	}
	for _, s := range l.data {
		l.emitData(s)
	}
	for _, s := range slices.Concat(l.functions, l.data, l.aliases) {
		binding := s.binding
		if s.overridden {
			binding = isa.Local
		}
		l.out.Symbols = append(l.out.Symbols,
			exe.Symbol{Name: s.name, Address: uint64(s.address), Size: uint64(s.size), Function: s.function != nil, Binding: binding})
	}
	slices.SortStableFunc(l.out.Symbols, func(a, b exe.Symbol) int { return cmp.Compare(a.Address, b.Address) })
	lines := l.lines
	l.out.Lines = func() ([]exe.Line, error) { return lines, nil }
	switch s, text := l.out.SymbolNamed(entry), l.out.Text(); {
	case s == nil:
		l.fail(&UndefinedError{Symbol: entry})
	case s.Address-text.Address >= text.Size:
		l.fail(fmt.Errorf("the entry point %s is not code", entry))
	default:
		l.out.Entry = s.Address
	}
}

func (l *linker) emitData(s *symbol) {
	d := s.data
	if initializedBytes(d) == 0 {
		return
	}
	segment := &l.out.Segments[exe.Writable]
	if d.ReadOnly {
		segment = &l.out.Segments[exe.ReadOnly]
	}
	bytes := segment.Bytes[uint64(s.address)-segment.Address:]
	copy(bytes, d.Bytes)
	for _, r := range d.Relocs {
		address := l.resolve(s, r.Ref, isa.Pos{})
		value := l.machine.Part(r.Ref.Part, address+r.Addend)
		if r.Size == 4 && value != int64(int32(value)) {
			l.failIn(s, isa.Pos{}, fmt.Errorf("the address of %s does not fit in 4 bytes", r.Ref.Symbol))
		}
		for i := range int64(r.Size) {
			bytes[r.Offset+i] = byte(value >> (8 * i))
		}
	}
}
