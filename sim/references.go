package sim

import (
	"slices"
	"unsafe"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/sim/cache"
	"github.com/weft/weft/sim/lanes"
	"github.com/weft/weft/sim/memory"
	"github.com/weft/weft/sim/stats"
)

// A reference is the memory that one step of a plan touches: either a span of
// adjacent elements, from the first active lane to the last, or a list of them.
type reference struct {
	cache.Access
	atomic bool
	isSpan bool
	full   bool     // every lane is active
	lanes  []uint64 // those that are
	size   uint64   // of an element
	origin uint64   // the address operand

	address, span uint64

	addresses []uint64 // of the active lanes
	adjacent  bool     // they descend by one element
}

// element returns the address of the i-th active lane.
func (r *reference) element(i int) uint64 {
	if r.isSpan {
		return r.origin + r.lanes[i]*r.size
	}
	return r.addresses[i]
}

// data returns the operand that a store writes.
func (st *step) data() operand { return st.args[len(st.args)-1] }

func writes(op isa.Op) bool { return op != isa.Load && op != isa.LoadStrided && op != isa.Gather }

// refer does a step that refers to memory.
func (p *processor) refer(s *site, st *step, n int, active []uint64) error {
	if len(p.references) == cap(p.references) {
		p.references = append(p.references, reference{})
	} else {
		p.references = p.references[:len(p.references)+1] // with its buffers
	}
	r := &p.references[len(p.references)-1]
	r.locate(st, n, active)
	r.Bypass = s.inst.Row.NonAllocating
	if err := p.checkMapped(r); err != nil {
		return err
	}
	if p.check != nil {
		if err := p.check.refer(s, st, r, n); err != nil {
			return err
		}
	}
	switch {
	case st.Type == isa.Bool && st.Op == isa.Load:
		lanes.Unpack(st.result.vector.lanes, p.memory.Bytes(r.address, r.span))
	case st.Type == isa.Bool && st.Op == isa.Store:
		lanes.Pack(p.memory.Bytes(r.address, r.span), st.data().vector.lanes)
	case !st.Vector:
		p.transferScalar(st, r)
	case r.Write:
		store(p.base, r, st.data().vector.lanes[:n])
	default:
		load(p.base, r, st.Type, st.result.vector.lanes[:n])
	}
	return nil
}

// locate works out the addresses of a step.
func (r *reference) locate(st *step, n int, active []uint64) {
	r.Write, r.atomic = writes(st.Op), st.Op == isa.AtomicAdd || st.Op == isa.CompareSwap
	r.origin, r.size, r.lanes, r.full = st.args[0].scalar.bits, uint64(st.Type.Size()), active, len(active) == n
	r.isSpan, r.address, r.span, r.adjacent = true, r.origin, r.size, false
	switch st.Op {
	case isa.LoadStrided, isa.StoreStrided:
		switch stride := st.args[1].scalar.bits; {
		case stride != r.size:
			r.adjacent = stride == -r.size
			r.list(lanes.Numbers(n), stride)
		case len(active) == 0:
			r.span = 0
		default:
			r.address += active[0] * r.size
			r.span *= active[len(active)-1] - active[0] + 1
		}
	case isa.Gather, isa.Scatter:
		r.list(st.args[1].vector.lanes, st.scale)
	default:
		if r.full = true; st.Vector { // a whole mask
			r.span = uint64(n / 8)
		}
	}
}

// list makes r refer to its origin plus each active offset times scale.
func (r *reference) list(offsets []uint64, scale uint64) {
	origin, addresses := r.origin, slices.Grow(r.addresses[:0], len(r.lanes))[:len(r.lanes)]
	for i, lane := range r.lanes {
		addresses[i] = origin + offsets[lane]*scale
	}
	r.isSpan, r.addresses = false, addresses
}

func (p *processor) checkMapped(r *reference) error {
	if r.isSpan {
		return p.memory.Check(r.address, r.span, r.Write)
	}
	var low, room uint64 // an element may start at any of room addresses from low on
	for _, address := range r.addresses {
		if address-low >= room {
			if err := p.memory.Check(address, r.size, r.Write); err != nil {
				return err
			}
			mapped := p.memory.Around(address, r.Write)
			low, room = mapped.Start, mapped.End-mapped.Start-r.size+1
		}
	}
	return nil
}

// load fills the active lanes of d. Elements of 8 and 16 bits are read as 32.
func load(base memory.Base, r *reference, t isa.Type, d []uint64) {
	switch {
	case r.size == 8 && r.isSpan && r.full:
		copy(d, unsafe.Slice(memory.At[uint64](base, r.address), len(d)))
	case r.size == 8:
		loadAs[uint64](base, r, d)
	case t == isa.F32:
		loadAs[uint32](base, r, d)
	default:
		loadAs[int32](base, r, d)
	}
}

func loadAs[T int32 | uint32 | uint64](base memory.Base, r *reference, d []uint64) {
	switch address, size := r.origin, r.size; {
	case !r.isSpan:
		active := r.lanes[:len(r.addresses)]
		for i, address := range r.addresses {
			d[active[i]] = uint64(*memory.At[T](base, address))
		}
	case r.full:
		for i := range d {
			d[i] = uint64(*memory.At[T](base, address))
			address += size
		}
	default:
		for _, lane := range r.lanes {
			d[lane] = uint64(*memory.At[T](base, address+lane*size))
		}
	}
}

// store writes the active lanes of data, in order.
func store(base memory.Base, r *reference, data []uint64) {
	switch {
	case r.size == 8 && r.isSpan && r.full:
		copy(unsafe.Slice(memory.At[uint64](base, r.address), len(data)), data)
	case r.size == 8:
		storeAs[uint64](base, r, data)
	case r.size == 4:
		storeAs[uint32](base, r, data)
	case r.size == 2:
		storeAs[uint16](base, r, data)
	default:
		storeAs[uint8](base, r, data)
	}
}

func storeAs[T uint8 | uint16 | uint32 | uint64](base memory.Base, r *reference, data []uint64) {
	switch {
	case !r.isSpan:
		active := r.lanes[:len(r.addresses)]
		for i, address := range r.addresses {
			*memory.At[T](base, address) = T(data[active[i]])
		}
	case r.full:
		elements := unsafe.Slice(memory.At[T](base, r.address), len(data))
		for i, x := range data {
			elements[i] = T(x)
		}
	default:
		origin, size := r.origin, r.size
		for _, lane := range r.lanes {
			*memory.At[T](base, origin+lane*size) = T(data[lane])
		}
	}
}

// transferScalar does a scalar load, store or atomic as a reference of one lane.
func (p *processor) transferScalar(st *step, r *reference) {
	var old [1]uint64
	load(p.base, r, st.Type, old[:])
	if updated, changes := st.update(old[0]); changes {
		store(p.base, r, []uint64{updated})
	}
	if st.Op != isa.Store {
		st.result.scalar.bits = old[0]
	}
}

// update returns what a scalar reference leaves in place of old, if it changes it.
func (st *step) update(old uint64) (updated uint64, changes bool) {
	updated = old
	switch x := st.data().scalar.bits; {
	case st.Op == isa.AtomicAdd:
		updated += x
	case st.Op == isa.Store, st.Op == isa.CompareSwap && st.Type.Unsigned(old^st.args[1].scalar.bits) == 0:
		updated = x
	}
	return updated, st.Type.Unsigned(updated^old) != 0
}

// serve times the references of a vector instruction.
func (p *processor) serve(start int64) (all cache.Served) {
	for i := range p.references {
		var served cache.Served
		switch r := &p.references[i]; {
		case !r.isSpan:
			served = p.caches.Scattered(start, r.Access, r.addresses, int(r.size), r.adjacent)
		case r.span > 0:
			served = p.caches.Contiguous(start, r.Access, r.address, r.span)
		}
		all = cache.Served{Banks: max(all.Banks, served.Banks), Paths: max(all.Paths, served.Paths), Missed: all.Missed || served.Missed}
	}
	return all
}

// serveScalar times a reference that the scalar unit makes at start, and
// returns when the latency of a hit can begin.
func (p *processor) serveScalar(s *site, address uint64, write bool, start int64) int64 {
	line, served := p.caches.Scalar(start, p.id, address, write)
	line.Used = p.count
	if queued := max(served.Banks, served.Paths); queued > start {
		p.charge(s, stats.Bank, served.Banks)
		p.charge(s, stats.Bandwidth, served.Paths)
		if start = queued; write { // it waits for no data, but later references queue behind it
			p.fence = max(p.fence, queued)
		}
	}
	if atomic := s.plan != nil && s.plan.atomic; line.Arrives > start && (atomic || !write) {
		start = line.Arrives
		p.charge(s, stats.Cache, start)
	}
	return start
}

// fetch gets a line into the scalar cache for a bound load or store.
func (p *processor) fetch(u *uop) error {
	address, write := u.address(), u.kind.stores()
	if size := u.site.size; !p.memory.Allows(address, size, write) {
		return p.memory.Check(address, size, write)
	}
	p.serveScalar(u.site, address, write, max(p.dispatch, u.a.ready, u.b.ready, p.fence))
	return nil
}
