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
	atomic       bool
	size         uint64       // of an element
	displacement *scalar      // adds to the address operand
	scale        uint64       // of the offsets of a Gather or a Scatter
	narrow       bool         // those have 32 bits
	mapped       memory.Range // where it last referred to; nothing is ever unmapped

	isSpan bool
	full   bool     // every lane is active
	lanes  []uint64 // those that are
	origin uint64   // the address operand, displaced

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
func (st *step) data() operand { return st.c }

func writes(op isa.Op) bool { return op != isa.Load && op != isa.LoadStrided && op != isa.Gather }

// refer does a step that refers to memory.
func (p *processor) refer(s *site, st *step, n int, active []uint64) error {
	r := st.reference
	if !r.locate(st, n, active) {
		if err := p.checkMapped(r); err != nil {
			return err
		}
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

// locate works out the addresses of a step, and reports whether all lie in r.mapped.
func (r *reference) locate(st *step, n int, active []uint64) bool {
	r.origin, r.lanes, r.full = st.a.scalar.bits+r.displacement.bits, active, len(active) == n
	r.isSpan, r.address, r.span, r.adjacent = true, r.origin, r.size, false
	switch st.Op {
	case isa.LoadStrided, isa.StoreStrided:
		switch stride := st.b.scalar.bits; {
		case stride != r.size:
			r.adjacent = stride == -r.size
			return list[int64](r, lanes.Numbers(n), stride)
		case len(active) == 0:
			r.span = 0
		default:
			r.address += active[0] * r.size
			r.span *= active[len(active)-1] - active[0] + 1
		}
	case isa.Gather, isa.Scatter:
		if r.narrow {
			return list[int32](r, st.b.vector.lanes, r.scale)
		}
		return list[int64](r, st.b.vector.lanes, r.scale)
	default:
		if r.full = true; st.Vector { // a whole mask
			r.span = uint64(n / 8)
		}
	}
	return r.mapped.Contains(r.address, r.span)
}

// list makes r refer to its origin plus each active offset times scale, and
// reports whether all those elements lie in r.mapped.
func list[Offset int32 | int64](r *reference, offsets []uint64, scale uint64) bool {
	origin, active := r.origin, r.lanes
	r.isSpan, r.addresses = false, slices.Grow(r.addresses[:0], len(active))[:len(active)]
	addresses, low, farthest := r.addresses[:len(active)], r.mapped.Start, uint64(0)
	for i, lane := range active {
		address := origin + uint64(Offset(offsets[lane]))*scale
		addresses[i], farthest = address, max(farthest, address-low)
	}
	return r.mapped.Contains(low+farthest, r.size)
}

// checkMapped checks a reference that has strayed from r.mapped, and moves that.
func (p *processor) checkMapped(r *reference) error {
	starts, size := r.addresses, r.size
	if r.isSpan {
		starts, size = []uint64{r.address}, r.span
	}
	for _, address := range starts {
		if size > 0 && !r.mapped.Contains(address, size) {
			if err := p.memory.Check(address, size, r.Write); err != nil {
				return err
			}
			r.mapped = p.memory.Around(address, r.Write)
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
	case r.full && size == uint64(unsafe.Sizeof(T(0))):
		widen(d, unsafe.Slice(memory.At[T](base, address), len(d)))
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

// widen copies elements to lanes, eight at a time while it can.
func widen[T int32 | uint32 | uint64](d []uint64, elements []T) {
	i := 0
	for ; i+8 <= len(d); i += 8 {
		z, x := (*[8]uint64)(d[i:i+8]), (*[8]T)(elements[i:i+8])
		z[0], z[1], z[2], z[3] = uint64(x[0]), uint64(x[1]), uint64(x[2]), uint64(x[3])
		z[4], z[5], z[6], z[7] = uint64(x[4]), uint64(x[5]), uint64(x[6]), uint64(x[7])
	}
	for ; i < len(d); i++ {
		d[i] = uint64(elements[i])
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
		origin := r.origin
		for _, lane := range r.lanes {
			*memory.At[T](base, origin+lane*uint64(unsafe.Sizeof(T(0)))) = T(data[lane])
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

// server returns what times a reference of a vector instruction, together with
// any earlier ones.
func (p *processor) server(r *reference, earlier func(int64) cache.Served) func(int64) cache.Served {
	if earlier != nil {
		own := p.server(r, nil)
		return func(start int64) cache.Served {
			a, b := earlier(start), own(start)
			return cache.Served{Banks: max(a.Banks, b.Banks), Paths: max(a.Paths, b.Paths), Missed: a.Missed || b.Missed}
		}
	}
	return func(start int64) cache.Served { return p.serveVector(r, start) }
}

func (p *processor) serveVector(r *reference, start int64) cache.Served {
	switch {
	case !r.isSpan:
		return p.caches.Scattered(start, r.Access, r.addresses, int(r.size), r.adjacent)
	case r.span > 0:
		return p.caches.Contiguous(start, r.Access, r.address, r.span)
	}
	return cache.Served{}
}

// serveScalar times a reference that the scalar unit makes at start, and
// returns when the latency of a hit can begin.
func (p *processor) serveScalar(s *site, address uint64, write bool, start int64) int64 {
	if p.isGlobal(address) {
		return p.serveGlobal(s, s.inst.Row.Dest == isa.None, start)
	}
	line, served := p.caches.Scalar(start, p.id%p.cacheSharers(), address, write)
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

// fetch gets a line into the scalar cache for a bound load or store, or does
// the whole of one in global memory.
func (p *processor) fetch(u *uop) error {
	address, write := u.address(), u.kind.stores()
	if size := u.site.size; !p.memory.Allows(address, size, write) {
		return p.memory.Check(address, size, write)
	}
	if p.isGlobal(address) {
		p.referGlobally(u)
		return nil
	}
	p.serveScalar(u.site, address, write, max(p.dispatch, u.a.ready, u.b.ready, p.fence))
	return nil
}
