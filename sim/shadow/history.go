// Package shadow is the state that validation keeps beside a running program:
// who last read and wrote each byte, which heap bytes are live, and what is
// known about the value in each register.
package shadow

import (
	"math"
	"math/bits"
)

// A Stamp identifies one execution of an instruction that refers to memory.
// Stamps grow in the order of simulation; zero is no reference. From the top
// it holds a serial number, the instruction's number and the stream.
type Stamp uint64

// A stream is the scalar or the vector references of one processor.
const (
	streamBits      = 7
	streams         = 1 << streamBits
	instructionBits = 24
	serialShift     = streamBits + instructionBits
)

// MaxInstructions is what a Stamp has room for.
const MaxInstructions = 1 << instructionBits

func stream(processor int, vector bool) int {
	if vector {
		return 2*processor + 1
	}
	return 2 * processor
}

// Processor returns the processor that made the reference.
func (s Stamp) Processor() int { return int(s % streams / 2) }

// Vector reports whether it was a vector reference.
func (s Stamp) Vector() bool { return s&1 != 0 }

// Instruction returns the number given to [History.Begin].
func (s Stamp) Instruction() int { return int(s >> streamBits % MaxInstructions) }

// Site returns what all executions of the instruction on that processor have in common.
func (s Stamp) Site() Stamp { return s % (1 << serialShift) }

// Loads is a set of loads. It may seem to hold some that it does not, which
// can hide a missing sync but never invents one.
type Loads uint64

// Load returns the set that holds the load s.
func (s Stamp) Load() Loads { return 1 << (s >> serialShift % 64) }

// A horizon is a vector clock: for each stream, the stamp below which its
// references are known to have happened.
type horizon [streams]Stamp

// A cell is the history of some adjacent bytes since they were last written.
type cell struct {
	write, read Stamp
	// earlier is a read that the latest displaced: by another processor if any
	// has read, or else of the other kind.
	earlier Stamp
}

// A page's cells are as wide as the narrowest reference to it so far allows.
type page struct {
	cells []cell
	shift uint8
	live  *liveness // of a page of the heap
}

const (
	pageBits   = 12
	pageSize   = 1 << pageBits
	tablePages = 1024
	widestCell = 3 // as a shift
)

// A History finds pairs of references to one byte, at least one a write, that
// nothing orders.
type History struct {
	// Stale, consulted before a conflict is reported, tells whether the bytes at
	// an address have been given a new use since a reference.
	Stale func(address uint64, earlier Stamp) bool

	ordered  bool
	now      Stamp
	horizons []horizon          // of each stream
	released map[uint64][]Stamp // what the atomics at each address have passed on
	tables   []*[tablePages]page
	blocks   map[uint64]Block
}

// NewHistory returns an empty history of the addresses below size.
func NewHistory(processors int, size uint64) *History {
	h := &History{
		horizons: make([]horizon, 2*processors),
		tables:   make([]*[tablePages]page, size/pageSize/tablePages+1),
		blocks:   map[uint64]Block{},
	}
	h.restart()
	return h
}

// restart forgets every reference.
func (h *History) restart() {
	h.now, h.released = 0, map[uint64][]Stamp{}
	for _, table := range h.tables {
		for i := 0; table != nil && i < tablePages; i++ {
			table[i].cells = nil
		}
	}
	for i := range h.horizons {
		for other := range h.horizons {
			h.horizons[i][other] = 1
		}
		if scalar := i%2 == 0; scalar {
			h.horizons[i][i] = math.MaxUint64
		}
		if h.ordered {
			h.horizons[i][i], h.horizons[i][i^1] = math.MaxUint64, math.MaxUint64
		}
	}
}

// KeepProgramOrder makes a new history order all the references of one processor.
func (h *History) KeepProgramOrder() {
	h.ordered = true
	h.restart()
}

// Now returns a stamp above all that were given and below all that will be.
func (h *History) Now() Stamp { return h.now + 1<<serialShift - 1 }

// Begin stamps a reference.
func (h *History) Begin(processor int, vector bool, instruction int) Stamp {
	if h.now >= math.MaxUint64-2<<serialShift {
		h.restart()
	}
	h.now += 1 << serialShift
	return h.now | Stamp(instruction<<streamBits|stream(processor, vector))
}

// Sync orders a processor's earlier references of one kind before its later
// ones of another. At least one of the kinds is vector.
func (h *History) Sync(processor int, earlierVector, laterVector bool) {
	known := &h.horizons[stream(processor, laterVector)][stream(processor, earlierVector)]
	*known = max(*known, h.Now())
}

// Barrier orders the later references of count processors, from first on, after
// their earlier ones and all that any of those follows.
func (h *History) Barrier(first, count int) {
	group := h.horizons[stream(first, false):stream(first+count, false)]
	for other := range h.horizons {
		var known Stamp
		if first <= other/2 && other/2 < first+count {
			known = h.Now()
		} else {
			for i := range group {
				known = max(known, group[i][other])
			}
		}
		for i := range group {
			group[i][other] = max(group[i][other], known)
		}
	}
}

// Acquire orders a processor's later references after all that the atomics at
// address have released.
func (h *History) Acquire(processor int, address uint64) {
	scalar, vector := &h.horizons[stream(processor, false)], &h.horizons[stream(processor, true)]
	for other, stamp := range h.released[address] {
		if other/2 != processor {
			scalar[other], vector[other] = max(scalar[other], stamp), max(vector[other], stamp)
		}
	}
}

// Release passes a processor's earlier references, and those that it has
// acquired, on to later atomics at address.
func (h *History) Release(processor int, address uint64) {
	passed := h.released[address]
	if passed == nil {
		passed = make([]Stamp, len(h.horizons))
		h.released[address] = passed
	}
	copy(passed, h.horizons[stream(processor, false)][:])
	passed[stream(processor, false)], passed[stream(processor, true)] = h.Now(), h.Now()
}

// A Conflict is the earlier of two unordered references. Its zero value is none.
type Conflict struct {
	Address uint64
	Earlier Stamp
	Wrote   bool
}

// Read checks and records a load of size bytes.
func (h *History) Read(s Stamp, address, size uint64) Conflict {
	known := &h.horizons[s%streams]
	for size > 0 {
		cells, shift := h.cells(address, size)
		for i := range cells {
			c := &cells[i]
			if at := address + uint64(i)<<shift; c.write >= known[c.write%streams] && !h.Stale(at, c.write) {
				return Conflict{at, c.write, true}
			}
			if differs := (c.read ^ s) % streams; differs != 0 && c.read != 0 {
				if differs > 1 || c.earlier.Processor() == s.Processor() || c.earlier < known[c.earlier%streams] {
					c.earlier = c.read
				}
			}
			c.read = s
		}
		done := uint64(len(cells)) << shift
		address, size = address+done, size-done
	}
	return Conflict{}
}

// Peek checks a load without recording it, as its data may never be used.
func (h *History) Peek(s Stamp, address, size uint64) Conflict {
	known := &h.horizons[s%streams]
	for size > 0 {
		cells, shift := h.cells(address, size)
		for i, c := range cells {
			if at := address + uint64(i)<<shift; c.write >= known[c.write%streams] && !h.Stale(at, c.write) {
				return Conflict{at, c.write, true}
			}
		}
		done := uint64(len(cells)) << shift
		address, size = address+done, size-done
	}
	return Conflict{}
}

// Write checks and records a store of size bytes whose operands were computed
// from the given loads.
func (h *History) Write(s Stamp, after Loads, address, size uint64) Conflict {
	known := &h.horizons[s%streams]
	for size > 0 {
		cells, shift := h.cells(address, size)
		for i := range cells {
			c := &cells[i]
			unknown := c.write >= known[c.write%streams] || c.earlier >= known[c.earlier%streams] ||
				c.read >= known[c.read%streams] && !s.dependsOn(c.read, after)
			if unknown {
				if conflict := h.conflictOfWrite(s, after, address+uint64(i)<<shift, c); conflict.Earlier != 0 {
					return conflict
				}
			}
			*c = cell{write: s}
		}
		done := uint64(len(cells)) << shift
		address, size = address+done, size-done
	}
	return Conflict{}
}

// dependsOn reports whether the store s, computed from the loads after, waits for load.
func (s Stamp) dependsOn(load Stamp, after Loads) bool {
	return (s^load)%streams <= 1 && after&load.Load() != 0
}

func (h *History) conflictOfWrite(s Stamp, after Loads, address uint64, c *cell) Conflict {
	known := &h.horizons[s%streams]
	followsWrite := c.write == s // the lanes of one store are in order
	for _, read := range [...]Stamp{c.read, c.earlier} {
		switch {
		case read != 0 && s.dependsOn(read, after):
			followsWrite = true // as that load was checked against the write
		case read >= known[read%streams] && !h.Stale(address, read):
			return Conflict{address, read, false}
		}
	}
	if !followsWrite && c.write >= known[c.write%streams] && !h.Stale(address, c.write) {
		return Conflict{address, c.write, true}
	}
	return Conflict{}
}

func (h *History) page(address uint64) *page {
	table := &h.tables[address/pageSize/tablePages]
	if *table == nil {
		*table = new([tablePages]page)
	}
	return &(*table)[address/pageSize%tablePages]
}

// cells returns the cells, each 1<<shift bytes wide, for as much of a range as
// lies in its first page.
func (h *History) cells(address, size uint64) (cells []cell, shift uint8) {
	p, offset := h.page(address), address%pageSize
	if p.cells == nil || (address|size)&(1<<(p.shift&63)-1) != 0 {
		p.refine(uint8(min(bits.TrailingZeros64(address|size), widestCell)))
	}
	shift = p.shift & 63
	return p.cells[offset>>shift : min(offset+size, pageSize)>>shift], shift
}

func (p *page) refine(shift uint8) {
	cells := make([]cell, pageSize>>shift)
	for i := 0; p.cells != nil && i < len(cells); i++ {
		cells[i] = p.cells[i>>(p.shift-shift)]
	}
	p.cells, p.shift = cells, shift
}
