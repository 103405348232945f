package sim

// This file decodes microcode for the same fast loop that runs other machines.
//
// All that is special about a word is settled here, once. Its operations are put
// in an order in which none overwrites what a later one reads, with a copy where
// there is no such order. They take no time, but for the last, which takes the
// cycle. Each jump after the first becomes a block of its own:
//
//	add.l r1, r1, 8 |              t = r1
//	ld.l r2, [r1, 0] |     =>      ld.l r2, [r1, 0]; add.l r1, r1, 8
//	bz r3, x |                     bz r3, x          one cycle
//	bnz r1, y                      bnz t, y

import (
	"fmt"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/sim/cache"
	"github.com/weft/weft/sim/shadow"
)

// A word is the operations that start in one cycle.
type word struct {
	sites []site
	work  int    // how many of them come before the transfers
	end   uint64 // the address after it
}

// microcode is what a processor without interlocks keeps beside its blocks.
type microcode struct {
	words   map[uint64]*word
	entered map[arrival]*block
	// stale keeps what a register held before a write that is still in flight.
	stale map[isa.Reg]*scalar
	// standIns are what the word being decoded reads in place of some registers.
	standIns map[isa.Reg]*scalar
	helpers  int64 // micro-operations that have run and are no instruction
}

// An arrival is a way of coming to a word. Each has a block of its own.
type arrival struct {
	address uint64
	flight  string
}

// flatMemory is a memory system that takes no time. Its one cache only remembers
// which addresses have been checked.
var flatMemory = cache.Config{
	Processors: 1, Banks: 1,
	Private: cache.Shape{Bytes: 1 << 20, Ways: 1, Line: 256}, Shared: cache.Shape{Bytes: 256, Ways: 1, Line: 256},
}

func (p *processor) startMicrocode() {
	p.slot = 0
	p.microcode = microcode{words: map[uint64]*word{}, entered: map[arrival]*block{}, stale: map[isa.Reg]*scalar{}}
}

// blockAfter returns the block at an address to which control goes from a block,
// or from none.
func (p *processor) blockAfter(from *block, address uint64) (*block, error) {
	if !p.machine.IsMicrocoded() {
		return p.blockAt(address)
	}
	var inFlight flight
	if from != nil {
		if next := from.jumps[address]; next != nil && (address == from.end || address > from.end && p.machine.Microcode.JumpTrees) {
			return next, nil
		}
		inFlight = from.flight
	}
	key := arrival{address, inFlight.key()}
	if p.entered[key] == nil {
		b, err := p.decodeWords(address, inFlight)
		if err != nil {
			return nil, err
		}
		p.entered[key] = b
	}
	return p.entered[key], nil
}

func (p *processor) wordAt(address uint64) (*word, error) {
	if w := p.words[address]; w != nil {
		return w, nil
	}
	if err := p.checkTarget(address); err != nil {
		return nil, err
	}
	size := uint64(p.machine.WordBytes())
	if address > p.text.Address {
		if before, ok := p.machine.Decode(p.text.Bytes[address-size-p.text.Address:]); ok && before.More {
			return nil, fmt.Errorf("jump to address %#x, which is in the middle of a word", address)
		}
	}
	w := &word{end: address}
	for more := true; more; w.end += size {
		s, err := p.siteAt(w.end)
		if err == nil && len(w.sites) > 0 {
			err = s.inst.Row.CheckAfter(w.sites[len(w.sites)-1].inst.Row)
		}
		if err != nil {
			return nil, err
		}
		if len(w.sites) == isa.MaxWord {
			return nil, fmt.Errorf("the word at address %#x has more than %d operations", address, isa.MaxWord)
		}
		if w.sites, more = append(w.sites, s), s.inst.More; !s.inst.Row.Transfers() {
			w.work++
		}
	}
	p.words[address] = w
	return w, nil
}

// decodeWords makes the block that runs from an address through the first jump.
func (p *processor) decodeWords(address uint64, inFlight flight) (*block, error) {
	words, err := p.straightRun(address)
	if err != nil {
		return nil, err
	}
	b := p.newBlock(address)
	for _, w := range words {
		b.sites = append(b.sites, w.sites[:min(w.work+1, len(w.sites))]...)
	}
	b.flight, b.end = inFlight, b.lastSite().address+uint64(p.machine.WordBytes())
	rest := b.sites
	for _, w := range words {
		if p.check != nil {
			if b.finding = p.checkWord(w, b.flight); b.finding != nil {
				b.sites, b.exit = b.sites[:len(b.sites)-len(rest)+1], isa.Trap
				break
			}
		}
		p.translateWord(b, w, rest)
		rest = rest[min(w.work+1, len(w.sites)):]
	}
	if b.exit == isa.Invalid || b.finding != nil { // what ends a block must never need help
		b.uops = append(b.uops, p.helper(b, b.lastSite(), &p.sink, p.constant(0)))
	}
	p.finishWords(b)
	return b, nil
}

// straightRun returns the words from an address through the first transfer.
func (p *processor) straightRun(address uint64) (words []*word, err error) {
	for size := 0; size < longBlock; {
		w, err := p.wordAt(address)
		if err != nil {
			return nil, err
		}
		if words, size, address = append(words, w), size+len(w.sites), w.end; w.work < len(w.sites) {
			break
		}
	}
	return words, nil
}

func (p *processor) finishWords(b *block) {
	p.finishBlock(b)
	b.least, p.decoded = 0, append(p.decoded, b)
}

// translateWord appends the micro-operations of a word, whose sites start the given ones.
func (p *processor) translateWord(b *block, w *word, sites []site) {
	p.standIns = map[isa.Reg]*scalar{}
	for _, pending := range b.flight {
		if stale := p.stale[pending.reg]; stale != nil {
			p.standIns[pending.reg] = stale
		}
	}
	from := len(b.uops)
	p.translateWork(b, w, sites[:w.work])
	if w.work < len(w.sites) {
		p.translate(b, &sites[w.work])
	}
	for i := range b.uops[from:] {
		b.uops[from+i].latency = 0
	}
	b.uops[len(b.uops)-1].latency, b.flight = int32(p.cycle), b.flight.after(w)
	if w.work+1 < len(w.sites) {
		p.translateJumps(b, w.sites[w.work+1:])
	}
}

// translateWork appends each operation once nothing is left that must see the
// state before it.
func (p *processor) translateWork(b *block, w *word, work []site) {
	readers, loads := map[isa.Reg]int{}, 0
	count := func(s *site, n int) {
		for r := range s.inst.Reads {
			readers[r] += n
		}
		if s.inst.Row.Meaning.Op == isa.Load {
			loads += n
		}
	}
	for i := range w.sites {
		count(&w.sites[i], 1)
	}
	isFree := func(s *site) bool {
		count(s, -1)
		defer count(s, 1)
		r, writes := s.inst.Writes()
		return (!writes || readers[r] == 0 || p.standIns[r] != nil) && (loads == 0 || s.inst.Row.Meaning.Op != isa.Store)
	}
	waiting := make([]*site, len(work))
	for i := range work {
		waiting[i] = &work[i]
	}
	for len(waiting) > 0 {
		before := len(waiting)
		waiting = slices.DeleteFunc(waiting, func(s *site) bool {
			if !isFree(s) {
				return false
			}
			count(s, -1)
			p.keepStale(b, w, s)
			p.translate(b, s)
			return true
		})
		if len(waiting) == before {
			s := waiting[slices.IndexFunc(waiting, func(s *site) bool { _, writes := s.inst.Writes(); return writes })]
			r, _ := s.inst.Writes()
			p.standIns[r] = new(scalar)
			b.uops = append(b.uops, p.helper(b, s, p.standIns[r], p.scalar(r)))
		}
	}
}

// keepStale saves the old value of an operation's destination, if some path would
// read that before the new one is there. Validation stops such a path instead.
func (p *processor) keepStale(b *block, w *word, s *site) {
	r, writes := s.inst.Writes()
	if !writes || p.check != nil || !p.mayRead(w, r, s.inst.Row.Latency-1) {
		return
	}
	if p.stale[r] == nil {
		p.stale[r] = new(scalar)
	}
	if p.standIns[r] != p.stale[r] {
		b.uops = append(b.uops, p.helper(b, s, p.stale[r], p.scalar(r)))
	}
}

// helper returns a copy that belongs to no instruction.
func (p *processor) helper(b *block, near *site, to, from *scalar) uop {
	b.helpers++
	s, zero := &site{address: near.address, number: near.number, inst: near.inst, isHelper: true}, p.constant(0)
	return uop{kind: move, a: from, b: zero, c: zero, d: to, site: s, block: b}
}

// translateJumps makes a block of each jump of a word after the first.
func (p *processor) translateJumps(first *block, jumps []site) {
	first.jumps = map[uint64]*block{}
	for _, s := range jumps {
		b := p.newBlock(s.address)
		b.sites, b.end, b.flight, b.jumps = []site{s}, s.address+uint64(p.machine.WordBytes()), first.flight, first.jumps
		p.translate(b, &b.sites[0])
		b.uops[len(b.uops)-1].latency, b.jumps[s.address] = 0, b
		p.finishWords(b)
	}
}

// admit lets the fast loop make a reference. A speculative load that would fault
// gives zero instead.
func (p *processor) admit(u *uop) error {
	address, write, s := u.address(), u.kind.stores(), u.site
	switch {
	case p.memory.Allows(address, s.size, write):
		p.private.Admit(address, write)
		return nil
	case !s.inst.Row.Speculative:
		return p.memory.Check(address, s.size, write)
	case p.check != nil:
		by := p.check.history.Begin(p.id, false, s.number)
		u.d.shadow, p.check.hasDoubts = shadow.Scalar{Doubt: p.check.doubt(offence{kind: unmapped, by: by, address: address})}, true
	}
	u.d.bits, u.d.ready = 0, p.dispatch+int64(u.latency)
	p.clock, p.next = p.advance(p, &u.spent, u.d.ready), u.following()
	return nil
}
