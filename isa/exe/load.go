package exe

import (
	"bytes"
	"cmp"
	"debug/elf"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/weft/weft/isa"
)

// ErrForeign says that a file is not an executable that Weft made.
var ErrForeign = errors.New("not a Weft executable")

// IsELF reports whether a file starts as an ELF file does.
func IsELF(file []byte) bool { return bytes.HasPrefix(file, []byte(elf.ELFMAG)) }

// asDamage words an error of the loader. It also turns into one the panics
// that debug/elf and debug/dwarf are documented to raise on malformed files.
func asDamage(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%v", cause)
	}
	if *err != nil && *err != ErrForeign {
		*err = fmt.Errorf("the executable cannot be loaded: %w", *err)
	}
}

// Load reads an ELF file that [Executable.Bytes] wrote. The result keeps
// pointing into the file.
func Load(file []byte) (_ *Executable, err error) {
	defer asDamage(&err)
	if !IsELF(file) {
		return nil, ErrForeign
	}
	f, err := elf.NewFile(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("it is cut short or damaged (%w)", err)
	}
	notes := f.Section(noteSection)
	if notes == nil || f.Class != elf.ELFCLASS64 || f.Data != elf.ELFDATA2LSB || f.Type != elf.ET_EXEC {
		return nil, ErrForeign
	}
	for _, s := range f.Sections {
		compressed := s.Flags&elf.SHF_COMPRESSED != 0 || strings.HasPrefix(s.Name, ".zdebug")
		if _, ok := slice(file, s.Offset, s.Size); compressed || !ok && s.Type != elf.SHT_NOBITS {
			return nil, fmt.Errorf("section %q is compressed or lies outside the file", s.Name)
		}
	}
	e := &Executable{Entry: f.Entry, Lines: sync.OnceValues(func() ([]Line, error) { return readLines(f) })}
	contents, _ := slice(file, notes.Offset, notes.Size)
	if err := e.readNotes(contents); err != nil {
		return nil, err
	}
	if err := e.readSegments(f, file); err != nil {
		return nil, err
	}
	if err := cmp.Or(e.readSymbols(f), e.checkLoops()); err != nil {
		return nil, err
	}
	return e, nil
}

func slice(file []byte, offset, size uint64) ([]byte, bool) {
	if offset > uint64(len(file)) || size > uint64(len(file))-offset {
		return nil, false
	}
	return file[offset : offset+size : offset+size], true
}

func (e *Executable) readSegments(f *elf.File, file []byte) error {
	if len(f.Progs) != len(segmentForms) {
		return fmt.Errorf("it has %d segments, not %d", len(f.Progs), len(segmentForms))
	}
	end := uint64(MinAddress)
	for i, p := range f.Progs {
		contents, ok := slice(file, p.Off, p.Filesz)
		placed := end <= p.Vaddr && p.Vaddr%PageSize == 0 && p.Vaddr < MaxAddress && p.Memsz <= MaxAddress-p.Vaddr
		if !ok || !placed || p.Filesz > p.Memsz || p.Type != elf.PT_LOAD || p.Flags != segmentForms[i].programFlags {
			return fmt.Errorf("segment %d is malformed", i)
		}
		e.Segments, end = append(e.Segments, Segment{SegmentKind(i), p.Vaddr, p.Memsz, contents}), p.Vaddr+p.Memsz
	}
	if text := e.Text(); text.Size != uint64(len(text.Bytes)) || !e.isCode(text.Address, text.Size) {
		return errors.New("its code is not a whole number of instructions")
	}
	if !e.isCode(e.Entry, uint64(e.Machine.WordBytes())) {
		return errors.New("its entry point is not an instruction")
	}
	return nil
}

// isCode reports whether a range is made of whole instruction words.
func (e *Executable) isCode(address, size uint64) bool {
	_, ok := slice(e.Text().Bytes, address-e.Text().Address, size)
	return ok && (address|size)%uint64(e.Machine.WordBytes()) == 0
}

func (e *Executable) readSymbols(f *elf.File) error {
	symbols, err := f.Symbols()
	if err != nil && !errors.Is(err, elf.ErrNoSymbols) {
		return err
	}
	e.Symbols = make([]Symbol, len(symbols))
	for i, s := range symbols {
		binding, function := slices.Index(elfBindings, elf.ST_BIND(s.Info)), elf.ST_TYPE(s.Info) == elf.STT_FUNC
		if binding < 0 || function && !e.isCode(s.Value, s.Size) {
			return fmt.Errorf("symbol %q is malformed", s.Name)
		}
		e.Symbols[i] = Symbol{s.Name, s.Value, s.Size, function, isa.Binding(binding)}
	}
	slices.SortStableFunc(e.Symbols, func(a, b Symbol) int { return cmp.Compare(a.Address, b.Address) })
	return nil
}

func (e *Executable) checkLoops() error {
	for i, l := range e.Loops {
		if l.Parent < 0 || l.Parent > i || !e.isCode(l.Header, 0) {
			return fmt.Errorf("the note on loop %d is malformed", i+1)
		}
	}
	for i, s := range e.Spans {
		if s.Loop < 0 || s.Loop > len(e.Loops) || !e.isCode(s.Address, 0) || i > 0 && s.Address <= e.Spans[i-1].Address {
			return errors.New("the extents of its loops are malformed")
		}
	}
	return nil
}
