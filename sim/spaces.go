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
	"github.com/weft/weft/sim/stats"
)

// spaces are the memories of a machine with global memory.
type spaces struct {
	banks  *cache.Global
	places []exe.Place // of the static data and the heap

	latency, prefetchLatency int64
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

// trespasses reports whether either end of a reference is in another cluster's memory.
func (p *processor) trespasses(address, size uint64) bool {
	foreign := func(home int) bool { return home != exe.Global && home != p.cluster.number }
	return p.spaces != nil && (foreign(p.homeOf(address)) || foreign(p.homeOf(address+size-1)))
}

func (v *validator) trespass(o *offence) string {
	p := v.processors[o.by.Processor()]
	home := p.homeOf(o.address)
	if home == exe.Global || home == p.cluster.number {
		home = p.homeOf(o.address + o.size - 1)
	}
	return fmt.Sprintf("%s by cluster %d at address %s, in the private memory of cluster %d",
		accessName(o.wrote), p.cluster.number, v.place(o.address), home)
}

// serveGlobal is like serveScalar. Only a store does not wait for the reply.
func (p *processor) serveGlobal(s *site, isStore bool, start int64) int64 {
	start = p.spaces.banks.Scattered(start, 1)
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
		served := max(p.spaces.banks.Strided(start, address, stride, n), start+p.ticks(n))
		p.buffer = prefetchBuffer{address, stride, n, served + p.spaces.prefetchLatency}
	}
	p.clock = p.advance(p, &u.spent, start+int64(u.latency))
}

// serveGlobalVector returns when the last element of a reference has left or come.
func (p *processor) serveGlobalVector(st *step, n int, start int64) (end int64, cause stats.Cause) {
	r, banks := st.reference, p.spaces.banks
	if st.Op != isa.LoadStrided && st.Op != isa.StoreStrided {
		end = banks.Scattered(start, len(r.lanes))
	} else if b, stride := &p.buffer, st.b.scalar.bits; !r.Write && b.address == r.origin && b.stride == stride && b.elements >= n {
		b.elements = 0
		return b.full, stats.Bandwidth
	} else {
		end = banks.Strided(start, r.origin, stride, len(r.lanes))
	}
	requests := p.machine.Memory.Global.Requests
	if replies := start + int64((len(r.lanes)+requests-1)/requests)*p.spaces.latency; !r.Write && replies > end {
		return replies, stats.Cache
	}
	return end, stats.Bandwidth
}
