package exe

import (
	"debug/elf"
	"encoding/binary"
	"slices"

	"github.com/weft/weft/isa"
)

var order = binary.LittleEndian

// Sizes of the records of a 64-bit ELF file.
const (
	headerSize  = 64
	programSize = 56
	sectionSize = 64
	symbolSize  = 24
)

var segmentForms = []struct {
	section      string
	programFlags elf.ProgFlag
	sectionFlags elf.SectionFlag
}{
	Code:     {".text", elf.PF_R | elf.PF_X, elf.SHF_ALLOC | elf.SHF_EXECINSTR},
	ReadOnly: {".rodata", elf.PF_R, elf.SHF_ALLOC},
	Writable: {".data", elf.PF_R | elf.PF_W, elf.SHF_ALLOC | elf.SHF_WRITE},
}

var elfBindings = []elf.SymBind{isa.Local: elf.STB_LOCAL, isa.Global: elf.STB_GLOBAL, isa.Weak: elf.STB_WEAK}

type writer struct {
	file     []byte
	programs []elf.Prog64
	sections []elf.Section64
	names    stringTable
}

type stringTable []byte

func (t *stringTable) add(s string) uint32 {
	at := len(*t)
	*t = append(append(*t, s...), 0)
	return uint32(at)
}

// record appends a fixed-size value, which cannot fail.
func record[T elf.Header64 | []elf.Prog64 | []elf.Section64](b []byte, value T) []byte {
	b, _ = binary.Append(b, order, value)
	return b
}

func pad(b []byte, align int) []byte { return append(b, make([]byte, -len(b)&(align-1))...) }

// Bytes returns e as an ELF file.
func (e *Executable) Bytes() []byte {
	w := writer{
		file:     make([]byte, headerSize+programSize*len(e.Segments)),
		sections: make([]elf.Section64, 1),
		names:    stringTable{0},
	}
	for _, s := range e.Segments {
		w.segment(s)
	}
	w.symbols(e.Symbols)
	w.section(noteSection, elf.Section64{Type: uint32(elf.SHT_NOTE), Addralign: 4}, e.notes())
	for _, s := range e.dwarf() {
		w.section(s.name, elf.Section64{Type: uint32(elf.SHT_PROGBITS), Addralign: 1}, s.contents)
	}
	const namesSection = ".shstrtab"
	names := slices.Clone(w.names)
	names.add(namesSection)
	w.section(namesSection, elf.Section64{Type: uint32(elf.SHT_STRTAB), Addralign: 1}, names)
	return w.finish(e.Entry)
}

// section appends a section and returns its offset in the file.
func (w *writer) section(name string, s elf.Section64, contents []byte) uint64 {
	w.file = pad(w.file, int(s.Addralign))
	s.Name, s.Off, s.Size = w.names.add(name), uint64(len(w.file)), max(s.Size, uint64(len(contents)))
	w.file, w.sections = append(w.file, contents...), append(w.sections, s)
	return s.Off
}

func (w *writer) segment(s Segment) {
	const align = 16
	form, filled := segmentForms[s.Kind], uint64(len(s.Bytes))
	header := elf.Section64{Type: uint32(elf.SHT_PROGBITS), Flags: uint64(form.sectionFlags), Addr: s.Address, Addralign: align}
	offset := w.section(form.section, header, s.Bytes)
	if filled < s.Size {
		name := form.section + ".zero"
		if s.Kind == Writable {
			name = ".bss"
		}
		header.Type, header.Addr, header.Size, header.Addralign = uint32(elf.SHT_NOBITS), s.Address+filled, s.Size-filled, 1
		w.section(name, header, nil)
	}
	w.programs = append(w.programs, elf.Prog64{
		Type: uint32(elf.PT_LOAD), Flags: uint32(form.programFlags), Off: offset,
		Vaddr: s.Address, Paddr: s.Address, Filesz: filled, Memsz: s.Size, Align: align,
	})
}

func (w *writer) sectionAt(address uint64) elf.SectionIndex {
	for i, s := range w.sections {
		if address-s.Addr < s.Size {
			return elf.SectionIndex(i)
		}
	}
	return elf.SHN_ABS
}

// symbols writes the symbol table, in which ELF wants the local ones first.
func (w *writer) symbols(symbols []Symbol) {
	table, names := make([]byte, symbolSize), stringTable{0}
	add := func(local bool) {
		for _, s := range symbols {
			if local != (s.Binding == isa.Local) {
				continue
			}
			kind := elf.STT_OBJECT
			if s.Function {
				kind = elf.STT_FUNC
			}
			table = append(order.AppendUint32(table, names.add(s.Name)), elf.ST_INFO(elfBindings[s.Binding], kind), 0)
			table = order.AppendUint16(table, uint16(w.sectionAt(s.Address)))
			table = order.AppendUint64(order.AppendUint64(table, s.Address), s.Size)
		}
	}
	add(true)
	firstGlobal := len(table) / symbolSize
	add(false)
	w.section(".symtab", elf.Section64{
		Type: uint32(elf.SHT_SYMTAB), Link: uint32(len(w.sections) + 1), Info: uint32(firstGlobal), Addralign: 8, Entsize: symbolSize,
	}, table)
	w.section(".strtab", elf.Section64{Type: uint32(elf.SHT_STRTAB), Addralign: 1}, names)
}

func (w *writer) finish(entry uint64) []byte {
	w.file = pad(w.file, 8)
	h := elf.Header64{
		Type: uint16(elf.ET_EXEC), Machine: uint16(elf.EM_NONE), Version: uint32(elf.EV_CURRENT), Entry: entry,
		Phoff: headerSize, Phentsize: programSize, Phnum: uint16(len(w.programs)), Ehsize: headerSize,
		Shoff: uint64(len(w.file)), Shentsize: sectionSize, Shnum: uint16(len(w.sections)), Shstrndx: uint16(len(w.sections) - 1),
	}
	copy(h.Ident[:], elf.ELFMAG)
	h.Ident[elf.EI_CLASS], h.Ident[elf.EI_DATA] = byte(elf.ELFCLASS64), byte(elf.ELFDATA2LSB)
	h.Ident[elf.EI_VERSION] = byte(elf.EV_CURRENT)
	copy(w.file, record(record(nil, h), w.programs))
	return record(w.file, w.sections)
}
