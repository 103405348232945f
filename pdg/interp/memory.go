package interp

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// An address holds the number of an object above the offset in it, so objects
// are far apart and aligned to anything.
const (
	offsetBits = 36
	maxHeap    = 1 << 30
	maxStack   = 1 << 28 // for one object
)

type object struct {
	symbol *pdg.Symbol // nil on the heap and the stack
	bytes  []byte
	// undefined has a bit set for each bit of bytes that is undefined.
	undefined []byte
}

func newObject(s *pdg.Symbol, size int64) *object {
	return &object{symbol: s, bytes: make([]byte, size), undefined: make([]byte, size)}
}

type memory struct {
	objects []*object // nil once freed
	free    []int
	heap    uint64
}

func (m *memory) allocate(o *object) uint64 {
	// Freed numbers rest for a while, so that dangling pointers are caught.
	const resting = 64
	if len(m.free) <= resting {
		m.objects = append(m.objects, o)
		return uint64(len(m.objects)) << offsetBits
	}
	i := m.free[0]
	m.objects[i], m.free = o, m.free[1:]
	return uint64(i+1) << offsetBits
}

func (m *memory) release(address uint64) {
	i := int(address>>offsetBits) - 1
	m.objects[i], m.free = nil, append(m.free, i)
}

// Allocate returns the address of a new object with undefined contents.
func (m *memory) Allocate(size int64) uint64 {
	return m.allocate(&object{bytes: make([]byte, size), undefined: bytes.Repeat([]byte{0xff}, int(size))})
}

// GrowHeap adds zeroed bytes to the heap and returns their address, or 0.
func (m *memory) GrowHeap(size uint64) uint64 {
	heap, _, _ := m.find(m.heap, 0)
	used := uint64(len(heap.bytes))
	if size > maxHeap-used {
		return 0
	}
	heap.bytes, heap.undefined = append(heap.bytes, make([]byte, size)...), append(heap.undefined, make([]byte, size)...)
	return m.heap + used
}

func (p *Process) initialize(s *pdg.Symbol) {
	o, _, _ := p.find(p.addresses[s], 0)
	copy(o.bytes, s.Data.Bytes)
	for _, pointer := range s.Data.Pointers {
		binary.LittleEndian.PutUint64(o.bytes[pointer.Offset:], p.addresses[pointer.Symbol]+uint64(pointer.Addend))
	}
}

// find returns the object that holds size bytes at address, and their offset.
func (m *memory) find(address uint64, size int) (*object, int, error) {
	i, offset := address>>offsetBits-1, int(address&(1<<offsetBits-1))
	if i >= uint64(len(m.objects)) || m.objects[i] == nil || offset+size > len(m.objects[i].bytes) {
		return nil, 0, fmt.Errorf("%d bytes at %#x are outside any object", size, address)
	}
	return m.objects[i], offset, nil
}

// Read fills p from the memory at address.
func (m *memory) Read(address uint64, p []byte) error {
	if len(p) == 0 {
		return nil
	}
	o, offset, err := m.find(address, len(p))
	if err == nil {
		copy(p, o.bytes[offset:])
	}
	return err
}

// Write copies p to the memory at address.
func (m *memory) Write(address uint64, p []byte) error {
	return m.write(address, p, make([]byte, len(p)))
}

func (m *memory) write(address uint64, p, undefined []byte) error {
	if len(p) == 0 {
		return nil
	}
	o, offset, err := m.find(address, len(p))
	if err != nil {
		return err
	}
	if o.symbol != nil && o.symbol.Data.ReadOnly {
		return errors.New("store to the constant " + o.symbol.Name)
	}
	copy(o.bytes[offset:], p)
	copy(o.undefined[offset:], undefined)
	return nil
}

// CString returns the bytes at address that precede a zero, at most limit of them.
func (m *memory) CString(address uint64, limit int) (string, error) {
	o, offset, err := m.find(address, 0)
	if err != nil {
		return "", err
	}
	text := o.bytes[offset:]
	text, _, ended := bytes.Cut(text[:min(limit, len(text))], []byte{0})
	if !ended && len(text) < limit {
		return "", fmt.Errorf("the string at %#x runs past its object", address)
	}
	return string(text), nil
}

// Contents returns the bytes of a data symbol, and which of their bits are undefined.
func (p *Process) Contents(s *pdg.Symbol) (data, undefined []byte) {
	o, _, _ := p.find(p.addresses[s], 0)
	return slices.Clone(o.bytes), slices.Clone(o.undefined)
}

func (m *memory) load(t isa.Type, address uint64) (Word, error) {
	o, offset, err := m.find(address, t.Size())
	if err != nil {
		return unknown, err
	}
	read := func(from []byte) uint64 {
		var word [8]byte
		copy(word[:t.Size()], from[offset:])
		return t.Wrap(binary.LittleEndian.Uint64(word[:]))
	}
	return Word{Bits: read(o.bytes), Undefined: read(o.undefined)}, nil
}

func (m *memory) store(t isa.Type, address uint64, x Word) error {
	var bits, undefined [8]byte
	binary.LittleEndian.PutUint64(bits[:], x.Bits)
	binary.LittleEndian.PutUint64(undefined[:], x.Undefined)
	return m.write(address, bits[:t.Size()], undefined[:t.Size()])
}
