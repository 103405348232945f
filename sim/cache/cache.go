// Package cache times the memory system: a private write-through cache for
// each processor's scalar references, a banked write-back cache that all share,
// and the path to memory. It holds no data, and counts time in the caller's ticks.
package cache

import (
	"math"
	"math/bits"
	"slices"
)

// A Shape is the geometry of a cache, in powers of two.
type Shape struct{ Bytes, Ways, Line int }

func (s Shape) shift() uint8 { return uint8(bits.TrailingZeros(uint(s.Line))) }

// Config describes a memory system.
type Config struct {
	Processors      int
	Private, Shared Shape   // a private line is no longer than a shared one
	Banks           int     // a power of two, interleaved by line
	BankTicks       float64 // for one request
	LineTicks       float64 // to move one line to or from memory

	// For a byte of a vector reference to pass between processors and the shared cache.
	LoadTicks, StoreTicks float64

	// What a scalar load waits for, beyond a hit in the private cache.
	SharedLatency, MemoryLatency int64
}

// A System is the caches and the memory path of all processors.
type System struct {
	config  Config
	shift   uint8
	private []*Private
	recent  []entry // the most recently used line of each set
	older   []entry // the other ways, set after set, the oldest last

	// holders has a bit for each processor that ever held a private line with such
	// low bits, which spares a lone processor from asking the others.
	holders [hintCount]uint64

	memory        calendar
	loads, stores calendar
	allBanks      calendar   // the banks as one resource
	banks         []calendar // booked only by references that favour some banks
	load          []int      // scratch: the requests that one reference makes of each bank
	lines         []uint64   // scratch: an address in each of its lines

	ownBankTurn, ownPathTurns int64 // what a scalar miss takes with nothing in its way
	linesMoved, misses        int64
}

// An entry is a line of the shared cache: its number above two flags.
type entry uint64

const (
	dirty    entry = 1 << iota
	copied         // a private cache may hold it
	flagBits = iota
)

func (e entry) number() uint64 { return uint64(e >> flagBits) }

// New returns a memory system with empty caches.
func New(config Config) *System {
	shift := config.Shared.shift()
	sets := config.Shared.Bytes >> shift / config.Shared.Ways
	s := &System{
		config: config,
		shift:  shift,
		recent: make([]entry, sets),
		older:  make([]entry, sets*(config.Shared.Ways-1)),
		banks:  make([]calendar, config.Banks),
		load:   make([]int, config.Banks),
	}
	for range config.Processors {
		s.private = append(s.private, newPrivate(config.Private))
	}
	s.ownBankTurn, s.ownPathTurns = int64(math.Ceil(config.BankTicks)), int64(math.Ceil(2*config.LineTicks))
	s.memory.setCost(config.LineTicks)
	s.loads.setCost(config.LoadTicks)
	s.stores.setCost(config.StoreTicks)
	s.allBanks.setCost(config.BankTicks / float64(config.Banks))
	for i := range s.banks {
		s.banks[i].setCost(config.BankTicks)
	}
	return s
}

// Private returns the private cache of a processor.
func (s *System) Private(processor int) *Private { return s.private[processor] }

// BytesMoved returns the traffic to and from memory so far.
func (s *System) BytesMoved() int64 { return s.linesMoved << s.shift }

// Misses returns how many lines the shared cache has taken in so far.
func (s *System) Misses() int64 { return s.misses }

// An Access is the kind of a reference.
type Access struct {
	Write  bool
	Bypass bool // a line that misses is not allocated
}

// Served says when the shared resources have served all requests of a reference.
type Served struct {
	Banks, Paths int64
	Missed       bool
}

// touch looks up a line of the shared cache. It returns how many lines must
// move to or from memory for that: 0 on a hit, 2 if a dirty one makes way.
func (s *System) touch(number uint64, access Access) (moves int) {
	set := int(number) & (len(s.recent) - 1)
	line := s.recent[set]
	if line.number() != number {
		others := s.config.Shared.Ways - 1
		older := s.older[set*others:][:others]
		if access.Bypass && !slices.ContainsFunc(older, func(e entry) bool { return e.number() == number }) {
			return 1
		}
		// Each line moves one place back, until the one wanted or the oldest drops out.
		for i := 0; i < len(older) && line.number() != number; i++ {
			line, older[i] = older[i], line
		}
	}
	if line.number() != number {
		if line&copied != 0 {
			s.recall(line.number())
		}
		line, moves = entry(number<<flagBits), 1+int(line&dirty)
		s.misses++
	}
	if access.Write {
		if line&copied != 0 {
			s.recall(number)
		}
		line = line&^copied | dirty
	}
	s.recent[set] = line
	return moves
}

// recall invalidates the private copies of a shared line.
func (s *System) recall(number uint64) {
	for _, c := range s.private {
		for part := number << s.shift >> c.shift; part<<c.shift>>s.shift == number; part++ {
			if line := c.find(part); line.Readable == part {
				line.invalidate()
			}
		}
	}
}

// serve books requests on the banks and moves on the memory path. A move takes
// a turn of its bank too.
func (s *System) serve(now int64, requests, moves int) Served {
	s.linesMoved += int64(moves)
	return Served{s.allBanks.book(now, requests+moves), s.memory.book(now, moves), moves > 0}
}

// carry books the bytes of a vector reference on their path to or from the shared cache.
func (s *System) carry(now int64, access Access, bytes int, served Served) Served {
	path := &s.loads
	if access.Write {
		path = &s.stores
	}
	served.Paths = max(served.Paths, path.book(now, bytes))
	return served
}

// Contiguous makes a vector reference to size adjacent bytes, a request a line.
func (s *System) Contiguous(now int64, access Access, address, size uint64) Served {
	first, last := address>>s.shift, (address+size-1)>>s.shift
	moves := 0
	for number := s.skipUnchanged(first, last, access); number <= last; number = s.skipUnchanged(number+1, last, access) {
		moves += s.touch(number, access)
	}
	return s.carry(now, access, int(size), s.serve(now, int(last-first+1), moves))
}

// settled tells which entries an access would leave as they are: with the ignored
// flags set, they have the wanted ones.
func (a Access) settled() (ignored, wanted entry) {
	if a.Write {
		return 0, dirty
	}
	return dirty | copied, dirty | copied
}

// skipUnchanged returns the first line from number on that the access may have to
// touch, or last+1. Those before it are settled, and the most recent of their sets.
func (s *System) skipUnchanged(number, last uint64, access Access) uint64 {
	ignored, wanted := access.settled()
	set := number & uint64(len(s.recent)-1)
	settled := entry(number<<flagBits) | wanted
	for _, line := range s.recent[set:min(set+last+1-number, uint64(len(s.recent)))] {
		if line|ignored != settled {
			break
		}
		settled += 1 << flagBits
	}
	return settled.number()
}

// Scattered makes a vector reference with a request for each element, or, if
// adjacent is set, for each run of elements in one line.
func (s *System) Scattered(now int64, access Access, addresses []uint64, size int, adjacent bool) Served {
	requests, shift := addresses, s.shift&63
	if adjacent {
		s.lines = append(s.lines[:0], addresses...)
		requests = slices.CompactFunc(s.lines, func(a, b uint64) bool { return a>>shift == b>>shift })
	}
	moves := 0
	for i := s.countUnchanged(requests, 0, access); i < len(requests); i = s.countUnchanged(requests, i+1, access) {
		number, turns := requests[i]>>shift, 1
		if i == 0 || number != requests[i-1]>>shift { // else it shares a move that bypassed the cache
			turns += s.touch(number, access)
		}
		moves += turns - 1
		s.load[number&uint64(len(s.load)-1)] += turns
	}
	served := s.carry(now, access, size*len(addresses), s.serve(now, len(requests), moves))
	crowded := 2 * ((len(requests) + moves + len(s.load) - 1) >> bits.TrailingZeros(uint(len(s.load)))) // twice an even share
	for bank, turns := range s.load {
		if turns > crowded {
			served.Banks = max(served.Banks, s.banks[bank].book(now, turns))
		}
	}
	clear(s.load)
	return served
}

// countUnchanged is like skipUnchanged for the lines of addresses[i:], and counts
// the requests that it passes against their banks. Inlined, it would run out of
// host registers.
//
//go:noinline
func (s *System) countUnchanged(addresses []uint64, i int, access Access) int {
	ignored, wanted := access.settled()
	recent, load, shift := s.recent, s.load, s.shift&63
	_, _ = recent[0], load[0] // which proves the masked indices in range
	for ; uint(i) < uint(len(addresses)); i++ {
		number := int(addresses[i] >> shift)
		if recent[number&(len(recent)-1)]|ignored != entry(number<<flagBits)|wanted {
			break
		}
		load[number&(len(load)-1)]++
	}
	return i
}

// Scalar makes a scalar reference for which [Private.Guess] gave no usable line,
// and leaves it one. It returns when the reference is done queueing; the line
// says when its data arrives.
func (s *System) Scalar(now int64, processor int, address uint64, write bool) (*Line, Served) {
	c := s.private[processor]
	number, shared := address>>c.shift, address>>s.shift
	line := c.find(number)
	c.hints[number%hintCount] = line
	held := line.Readable == number
	if held && (!write || line.Writable == number) {
		return line, Served{Banks: now, Paths: now}
	}

	served := s.serve(now, 1, s.touch(shared, Access{}))
	// The latencies cover the reference's own turns, so only queueing adds to them.
	served.Banks = max(now, served.Banks-s.ownBankTurn)
	served.Paths = max(now, served.Paths-s.ownPathTurns)
	front := &s.recent[shared&uint64(len(s.recent)-1)]
	holders := &s.holders[number%hintCount]
	if *holders |= 1 << processor; *front&copied != 0 && *holders != 1<<processor {
		s.share(number, c, write)
	}
	*front |= copied
	if !held {
		latency := s.config.SharedLatency
		if served.Missed {
			latency = s.config.MemoryLatency
		}
		line.Readable, line.Writable, line.Arrives = number, noLine, max(served.Banks, served.Paths)+latency
	}
	if write {
		*front |= dirty
		line.Writable = number
	}
	return line, served
}

// share tells the other private caches that c is about to read or write a line.
func (s *System) share(number uint64, c *Private, write bool) {
	for _, other := range s.private {
		if other == c {
			continue
		}
		switch line := other.find(number); {
		case line.Readable != number:
		case write:
			line.invalidate()
		default:
			line.Writable = noLine
		}
	}
}
