package sim

// This file times and validates a machine with global memory. Every address is in
// global memory or in the memory of one cluster, but for code and constants, of
// which each cluster has a copy.

import (
	"fmt"
	"sort"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/sim/cache"
	"github.com/weft/weft/sim/memory"
	"github.com/weft/weft/sim/shadow"
	"github.com/weft/weft/sim/stats"
)

// spaces are the memories of a machine with global memory.
type spaces struct {
	banks  *cache.Global
	places []exe.Place // of the static data and the heap

	latency, prefetchLatency int64
	crowded                  int64 // when a vector last had to queue
}

func (s *simulation) makeSpaces() {
	global := s.machine.Memory.Global
	s.memory.MapGlobalStacks()
	s.spaces = &spaces{
		banks:   cache.NewGlobal(global.Banks, float64(s.cycle)/global.Bytes),
		places:  append([]exe.Place{{}}, s.program.Places...),
		latency: s.ticks(global.Latency), prefetchLatency: s.ticks(global.PrefetchLatency),
	}
	heap := exe.Place{Address: s.memory.Heap().Start - exe.Margin}
	if symbol := s.program.SymbolNamed(isa.HeapSymbol); symbol != nil {
		heap.Cluster = s.spaces.placeOf(symbol.Address)
	}
	s.spaces.places = append(s.spaces.places, heap)
}

func (s *spaces) placeOf(address uint64) int {
	return s.places[sort.Search(len(s.places), func(i int) bool { return s.places[i].Address > address })-1].Cluster
}

// homeOf returns the cluster in whose memory p finds an address, or exe.Global.
func (p *processor) homeOf(address uint64) int {
	switch owner := memory.StackOwner(address); {
	case address < p.memory.Writable().Start:
		return p.cluster.number
	case owner < 0:
		return p.spaces.placeOf(address)
	case memory.OwnStack(address) != address, owner == 0 && address >= memory.Stack(0).End-2*listRoom:
		return exe.Global
	default:
		return owner / p.machine.ClusterSize()
	}
}

func (p *processor) isGlobal(address uint64) bool {
	return p.spaces != nil && p.homeOf(address) == exe.Global
}

// trespass returns an offence if either end of a reference is in another cluster's memory.
func (p *processor) trespass(by shadow.Stamp, wrote bool, address, size uint64) *offence {
	for _, end := range [...]uint64{address, address + size - 1} {
		if home := p.homeOf(end); home != exe.Global && home != p.cluster.number {
			return &offence{kind: outsideCluster, by: by, wrote: wrote, address: end}
		}
	}
	return nil
}

func (v *validator) wordTrespass(o *offence) string {
	p := v.processors[o.by.Processor()]
	return fmt.Sprintf("%s by cluster %d at address %s, in the private memory of cluster %d",
		accessName(o.wrote), p.cluster.number, v.place(o.address), p.homeOf(o.address))
}

// While the banks are crowded, turns are short: whoever runs ahead books first, and
// would starve the rest. Both figures are in cycles.
const (
	crowdedQuantum = 16
	crowdedFor     = 2048 // after a vector last had to queue
)

// lead returns how far a processor at a time may get ahead of the others.
func (s *simulation) lead(now int64) int64 {
	if s.spaces != nil && s.spaces.crowded > 0 && now < s.spaces.crowded+s.ticks(crowdedFor) {
		return s.ticks(crowdedQuantum)
	}
	return s.ticks(quantum)
}

// serveStrided books a vector on the banks, and returns when its last request is
// served. They leave the processor one a cycle.
func (p *processor) serveStrided(start int64, address, stride uint64, n int) int64 {
	served, sent := p.spaces.banks.Strided(start, address, stride, n), start+p.ticks(n)
	if served > sent {
		p.spaces.crowded = max(p.spaces.crowded, start)
	}
	return max(served, sent)
}

// serveGlobal is like serveScalar. Only a store does not wait for the reply.
func (p *processor) serveGlobal(s *site, isStore bool, start int64) int64 {
	start = max(start, p.spaces.banks.Scattered(start, 1)-1) // the latency covers its own turn
	if p.charge(s, stats.Bandwidth, start); !isStore {
		start += max(0, p.spaces.latency-p.ticks(s.inst.Row.Latency))
		p.charge(s, stats.Cache, start)
	}
	return start
}

// referGlobally does a bound load or store, which the fast loop can do only
// through a cache.
func (p *processor) referGlobally(u *uop) {
	r := reference{isSpan: true, full: true, origin: u.address(), address: u.address(), size: u.site.size}
	start := p.serveGlobal(u.site, u.kind.stores(), max(p.dispatch, u.a.ready, u.b.ready, u.c.ready, p.fence))
	word := [1]uint64{u.c.bits}
	if u.kind.stores() {
		store(p.base, &r, word[:])
	} else {
		load(p.base, &r, u.site.inst.Row.Meaning.Type, word[:])
	}
	u.d.bits, u.d.ready = word[0], start+int64(u.latency)
	p.clock, p.next = p.advance(p, &u.spent, u.d.ready), u.following()
}

// A prefetchBuffer holds the one vector that was last asked for. It only times:
// a load always gets what memory holds.
type prefetchBuffer struct {
	address, stride uint64
	elements        int
	full            int64 // when the last has come
}

func (p *processor) prefetch(u *uop) {
	start, n := max(p.dispatch, u.a.ready, u.b.ready, u.c.ready), min(int(p.length.bits), p.machine.Vector.Length)
	if address, stride := u.address(), u.c.bits; p.isGlobal(address) {
		served := p.serveStrided(start, address, stride, n)
		p.buffer = prefetchBuffer{address, stride, n, served + p.spaces.prefetchLatency}
	}
	p.clock = p.advance(p, &u.spent, start+int64(u.latency))
}

// serveGlobalVector returns when the last element of a reference has left or come.
func (p *processor) serveGlobalVector(st *step, n int, start int64) (end int64, cause stats.Cause) {
	r := st.reference
	if st.Op != isa.LoadStrided && st.Op != isa.StoreStrided {
		end = p.spaces.banks.Scattered(start, len(r.lanes))
	} else if b, stride := &p.buffer, st.b.scalar.bits; !r.Write && b.address == r.origin && b.stride == stride && b.elements >= n {
		b.elements = 0
		return b.full, stats.Bandwidth
	} else {
		end = p.serveStrided(start, r.origin, stride, len(r.lanes))
	}
	requests := p.machine.Memory.Global.Requests
	if replies := start + int64((len(r.lanes)+requests-1)/requests)*p.spaces.latency; !r.Write && replies > end {
		return replies, stats.Cache
	}
	return end, stats.Bandwidth
}
