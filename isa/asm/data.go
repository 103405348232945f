package asm

import (
	"encoding/binary"
	"strings"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/exe"
)

// maxInnerZeros bounds the memory that a short .zero line can ask of the assembler.
const maxInnerZeros = 1 << 28

func (p *parser) openData(readOnly bool) {
	binding, name := p.define()
	p.data = &isa.Data{Name: name, Binding: binding, ReadOnly: readOnly, Align: 8}
	if p.accept("align=") {
		if p.data.Align = p.bounded(1, exe.MaxAlign); p.data.Align&(p.data.Align-1) != 0 {
			p.fail("the alignment is not a power of two")
		}
	}
	if p.accept("place=") {
		if p.data.Global = p.accept("global"); !p.data.Global {
			p.data.Share = p.bounded(1, exe.MaxAddress)
		}
	}
	p.object.Data = append(p.object.Data, p.data)
}

// contents reads a directive that adds to the open data.
func (p *parser) contents(directive string) {
	t, _ := isa.TypeNamed(strings.TrimPrefix(directive, "."))
	switch {
	case t <= isa.Bool && directive != ".bytes" && directive != ".zero":
		p.fail("unknown directive %.40q", directive)
	case p.data == nil:
		p.fail("%s is outside any .data or .const", directive)
	case directive == ".bytes":
		p.emit([]byte(p.quoted()))
	case directive == ".zero":
		p.data.Size += p.bounded(0, max(exe.MaxAddress-p.data.Size, 0))
	default:
		for p.value(t); p.accept(","); {
			p.value(t)
		}
	}
}

func (p *parser) value(t isa.Type) {
	var bits uint64
	switch {
	case t.IsFloat():
		bits = t.FromFloat(p.float(t.Bits()))
	case !p.atNumber() && t.Size() >= 4:
		p.reloc(t.Size())
		return
	case t == isa.I64:
		bits = uint64(p.integer())
	default:
		bits = uint64(p.bounded(-int64(t.SignBit()), 1<<t.Bits()-1))
	}
	p.emit(binary.LittleEndian.AppendUint64(nil, bits)[:t.Size()])
}

func (p *parser) reloc(size int) {
	d, index := p.data, len(p.data.Relocs)
	target, addend := p.address()
	d.Relocs = append(d.Relocs, isa.Reloc{Offset: d.Size, Size: size, Addend: addend})
	d.Size += int64(size)
	p.later(target, func(ref isa.Ref) { d.Relocs[index].Ref = ref })
}

func (p *parser) emit(bytes []byte) {
	d := p.data
	gap := d.Size - int64(len(d.Bytes))
	if p.innerZeros += gap; p.innerZeros > maxInnerZeros {
		p.fail("more than %d zero bytes come before other contents", maxInnerZeros)
		return
	}
	d.Bytes = append(append(d.Bytes, make([]byte, gap)...), bytes...)
	d.Size = int64(len(d.Bytes))
}
