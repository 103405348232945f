package exe

// The debugging data is one DWARF 4 compilation unit that spans the code and
// holds nothing but a line table.

import (
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
	"errors"
	"io"

	"github.com/weft/weft/isa"
)

const dwarfVersion = 4

// Attribute forms.
const (
	formAddress = 0x01
	formData8   = 0x07
	formString  = 0x08
	formOffset  = 0x17
)

// Opcodes of the line program.
const (
	lineExtended    = 0
	lineAdvancePC   = 2
	lineAdvanceLine = 3
	lineSetFile     = 4
	lineSetColumn   = 5

	lineEndSequence = 1 // extended
	lineSetAddress  = 2 // extended
)

// A special opcode advances the address and the line together, within these bounds.
const (
	lineBase   = -5
	lineRange  = 14
	opcodeBase = 13
)

type debugSection struct {
	name     string
	contents []byte
}

func (e *Executable) dwarf() []debugSection {
	lines, _ := e.Lines() // a damaged table is dropped
	files, program := e.lineProgram(lines)
	if len(files) == 0 {
		return nil
	}
	abbreviations := []byte{
		1, byte(dwarf.TagCompileUnit), 0,
		byte(dwarf.AttrProducer), formString, byte(dwarf.AttrName), formString,
		byte(dwarf.AttrLowpc), formAddress, byte(dwarf.AttrHighpc), formData8, byte(dwarf.AttrStmtList), formOffset,
		0, 0, 0,
	}
	const addressSize = 8
	info := append(order.AppendUint32(order.AppendUint16(nil, dwarfVersion), 0), addressSize, 1)
	info = append(info, "weft\x00"+files[0]+"\x00"...)
	info = order.AppendUint32(order.AppendUint64(order.AppendUint64(info, e.Text().Address), e.Text().Size), 0)

	header := []byte{
		byte(e.Machine.WordBytes()), 1, 1, lineBase & 0xff, lineRange, opcodeBase,
		0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1, // the operand counts of the standard opcodes
		0, // no directories
	}
	for _, file := range files {
		header = append(append(header, file...), 0, 0, 0, 0)
	}
	table := append(order.AppendUint16(nil, dwarfVersion), withLength(append(header, 0))...)
	return []debugSection{
		{".debug_abbrev", abbreviations},
		{".debug_info", withLength(info)},
		{".debug_line", withLength(append(table, program...))},
	}
}

func withLength(b []byte) []byte { return append(order.AppendUint32(nil, uint32(len(b))), b...) }

// lineProgram encodes the lines. An unknown position is line 0 of any file.
func (e *Executable) lineProgram(lines []Line) (files []string, program []byte) {
	text, word := e.Text(), uint64(e.Machine.WordBytes())
	numbers := map[string]int{}
	address, last := text.Address, isa.Pos{Line: 1}
	program = order.AppendUint64([]byte{lineExtended, 9, lineSetAddress}, address)
	for _, l := range lines {
		pos := l.Pos
		if pos.File == "" {
			pos = isa.Pos{File: last.File}
		}
		if pos.File != last.File {
			if numbers[pos.File] == 0 {
				files = append(files, pos.File)
				numbers[pos.File] = len(files)
			}
			program = binary.AppendUvarint(append(program, lineSetFile), uint64(numbers[pos.File]))
		}
		if pos.Column != last.Column {
			program = binary.AppendUvarint(append(program, lineSetColumn), uint64(pos.Column))
		}
		program = appendRow(program, (l.Address-address)/word, int64(pos.Line)-int64(last.Line))
		address, last = l.Address, pos
	}
	program = binary.AppendUvarint(append(program, lineAdvancePC), (text.Address+text.Size-address)/word)
	return files, append(program, lineExtended, 1, lineEndSequence)
}

func appendRow(program []byte, words uint64, lines int64) []byte {
	if lines < lineBase || lines >= lineBase+lineRange {
		program, lines = appendSigned(append(program, lineAdvanceLine), lines), 0
	}
	if words > (256-opcodeBase)/lineRange-1 {
		program, words = binary.AppendUvarint(append(program, lineAdvancePC), words), 0
	}
	return append(program, byte(opcodeBase+words*lineRange+uint64(lines-lineBase)))
}

// appendSigned appends x as signed LEB128.
func appendSigned(b []byte, x int64) []byte {
	for ; x < -64 || x > 63; x >>= 7 {
		b = append(b, byte(x)|0x80)
	}
	return append(b, byte(x)&0x7f)
}

func readLines(f *elf.File) (lines []Line, err error) {
	defer asDamage(&err)
	if f.Section(".debug_line") == nil {
		return nil, nil
	}
	data, err := f.DWARF()
	if err != nil {
		return nil, err
	}
	unit, err := data.Reader().Next()
	if err != nil || unit == nil {
		return nil, errors.New("it has no compilation unit")
	}
	table, err := data.LineReader(unit)
	if err != nil || table == nil {
		return nil, errors.New("its line table cannot be read")
	}
	for {
		var entry dwarf.LineEntry
		if err := table.Next(&entry); err == io.EOF || entry.EndSequence {
			return lines, nil
		} else if err != nil {
			return nil, err
		}
		l := Line{Address: entry.Address}
		if entry.File != nil && entry.Line != 0 {
			l.Pos = isa.Pos{File: entry.File.Name, Line: int32(entry.Line), Column: int32(entry.Column)}
		}
		lines = append(lines, l)
	}
}
