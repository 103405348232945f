// Package memory is the address space of a simulated program.
//
// It is one anonymous host mapping, so a guest address is an offset and only
// the pages that the guest touches cost anything. From the bottom:
//
//	unmapped | read-only | data | gap | heap, growing | gap, stack 0 | gap, stack 1 | ...
//
// Each gap has a margin at either end that may be read.
package memory

import (
	"fmt"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/exe"
)

// Sizes, in bytes.
const (
	PageSize  = exe.PageSize
	HeapLimit = 16 << 30 // the heap lies below this address, and the stacks above
	StackSize = 32 << 20

	// stackSpacing leaves a gap under each stack that no likely frame leaps. It
	// is no power of two, so that the stacks fall in different cache sets.
	stackSpacing = 256<<20 + 17*PageSize
	heapGap      = 1 << 20
)

// A Range is the addresses from Start up to, but without, End.
type Range struct{ Start, End uint64 }

// Contains reports whether the size bytes at address lie within r.
func (r Range) Contains(address, size uint64) bool {
	return address >= r.Start && address <= r.End && size <= r.End-address
}

// Memory is an address space.
type Memory struct {
	host     []byte
	image    Range
	writable Range // the end of the image
	heap     Range
	twins    bool // the stacks have them in global memory
}

// New maps an image that lies where executables may, writable from the given address on, an empty heap, and a
// stack for each processor. All of it is zero.
func New(image Range, writable uint64, processors int) (*Memory, error) {
	// The last page takes the far end of a reference that starts in the last margin.
	size := int(Stack(processors-1).End + exe.Margin + PageSize)
	host, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON|unix.MAP_NORESERVE)
	if err != nil {
		return nil, fmt.Errorf("reserving %d GiB of address space: %w", size>>30, err)
	}
	image = Range{image.Start &^ (PageSize - 1), (image.End + PageSize - 1) &^ (PageSize - 1)}
	heap := image.End + heapGap
	return &Memory{host, image, Range{min(writable, image.End), image.End}, Range{heap, heap}, false}, nil
}

// Close returns the memory to the host.
func (m *Memory) Close() error { return unix.Munmap(m.host) }

// Stack returns the stack of a processor.
func Stack(processor int) Range {
	end := HeapLimit + uint64(processor+1)*stackSpacing - exe.Margin
	return Range{end - StackSize, end}
}

// StackOwner returns the processor whose stack, or the gap under it, would hold
// address, or -1 below them all.
func StackOwner(address uint64) int {
	if address < HeapLimit {
		return -1
	}
	return int((address - HeapLimit) / stackSpacing)
}

// MapGlobalStacks gives each stack its twin in global memory.
func (m *Memory) MapGlobalStacks() { m.twins = true }

// OwnStack returns the address in a stack whose twin is at address, or else address.
func OwnStack(address uint64) uint64 {
	if owner := StackOwner(address); owner >= 0 && address < Stack(owner).End-isa.GlobalStack+exe.Margin {
		return address + isa.GlobalStack
	}
	return address
}

// Size bounds the addresses that can be mapped.
func (m *Memory) Size() uint64 { return uint64(len(m.host)) }

// Writable returns the writable part of the image.
func (m *Memory) Writable() Range { return m.writable }

// Heap returns the heap as grown so far.
func (m *Memory) Heap() Range { return m.heap }

// GrowHeap extends the heap and returns its former end, or 0 if there is no room.
func (m *Memory) GrowHeap(size uint64) uint64 {
	end := m.heap.End
	if size > HeapLimit-exe.Margin-end {
		return 0
	}
	m.heap.End += size
	return end
}

// Around returns the range that holds address, if it may be read or written.
func (m *Memory) Around(address uint64, write bool) Range {
	var r Range
	switch {
	case address < m.image.End && write:
		r = m.writable
	case address < m.image.End+exe.Margin:
		r = m.image
	case address < HeapLimit:
		r = m.heap
	case address < m.Size()-PageSize:
		if r = Stack(StackOwner(address)); m.twins && OwnStack(address) != address {
			r = Range{r.Start - isa.GlobalStack, r.End - isa.GlobalStack}
		}
	default:
		return Range{}
	}
	if !write {
		r = Range{r.Start - exe.Margin, r.End + exe.Margin}
	}
	return r
}

// Allows reports whether the size bytes at address may be read or written.
func (m *Memory) Allows(address, size uint64, write bool) bool {
	return m.Around(address, write).Contains(address, size)
}

// Check is like [Memory.Allows], but says what is wrong.
func (m *Memory) Check(address, size uint64, write bool) error {
	if size == 0 || m.Allows(address, size, write) {
		return nil
	}
	access, problem := "load from", "which is not mapped"
	if write {
		access = "store to"
	}
	switch {
	case address < PageSize:
		problem = "through a null pointer"
	case m.image.Contains(address, size):
		problem = "which is read-only"
	case address >= HeapLimit && address < m.Size()-PageSize && m.justUnderStack(address):
		problem = fmt.Sprintf("past the %d MiB stack (stack overflow)", StackSize>>20)
	}
	return fmt.Errorf("%s address %#x, %s", access, address, problem)
}

func (m *Memory) justUnderStack(address uint64) bool {
	const reach = stackSpacing - 2*StackSize // farther down is nearer to another stack's top
	start := Stack(StackOwner(address)).Start
	return address < start && start-address < reach
}

// Bytes returns guest memory itself, whatever its protection.
func (m *Memory) Bytes(address, size uint64) []byte { return m.host[address : address+size] }

// Base returns the host's address for guest address zero.
func (m *Memory) Base() Base { return Base{unsafe.Pointer(unsafe.SliceData(m.host))} }

// A Base reaches guest memory with no check. The host must be little-endian and
// allow unaligned references, as amd64 and arm64 are and do.
type Base struct{ zero unsafe.Pointer }

// At returns the T at an address that the caller has checked.
func At[T any](base Base, address uint64) *T { return (*T)(unsafe.Add(base.zero, address)) }
