package sim

import (
	"unsafe"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/sim/cache"
	"github.com/weft/weft/sim/lanes"
	"github.com/weft/weft/sim/memory"
	"github.com/weft/weft/sim/stats"
)

// A reference is the memory that one step of a plan touches: either a span, or
// an element for each active lane.
type reference struct {
	cache.Access
	size     uint64 // of an element
	atomic   bool
	adjacent bool // the elements are neighbours, if some are left out

	isSpan        bool
	address, span uint64

	addresses []uint64
	lanes     []int // of each address
}

// data returns the operand that a store writes.
func (st *step) data() operand { return st.args[len(st.args)-1] }

func writes(op isa.Op) bool { return op != isa.Load && op != isa.LoadStrided && op != isa.Gather }

// refer does a step that refers to memory.
func (p *processor) refer(s *site, st *step, n int, mask []uint64) error {
	if len(p.references) == cap(p.references) {
		p.references = append(p.references, reference{})
	} else {
		p.references = p.references[:len(p.references)+1] // with its buffers
	}
	r := &p.references[len(p.references)-1]
	r.locate(st, n, mask)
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
		p.transferScalar(st, r.address)
	case r.Write:
		store(p.base, r, st.data().vector.lanes[:n])
	default:
		load(p.base, r, st.Type, st.result.vector.lanes[:n])
	}
	return nil
}

// locate works out the addresses of a step.
func (r *reference) locate(st *step, n int, mask []uint64) {
	r.Write, r.atomic = writes(st.Op), st.Op == isa.AtomicAdd || st.Op == isa.CompareSwap
	r.address, r.size = st.args[0].scalar.bits, uint64(st.Type.Size())
	r.isSpan, r.span, r.adjacent = true, r.size, false
	var stride uint64
	var offsets []uint64
	switch st.Op {
	case isa.LoadStrided, isa.StoreStrided:
		stride = st.args[1].scalar.bits
		r.adjacent = stride == r.size || stride == -r.size
		if stride == r.size && mask == nil {
			r.span *= uint64(n)
			return
		}
	case isa.Gather, isa.Scatter:
		offsets = st.args[1].vector.lanes[:n]
	default:
		if st.Vector { // a whole mask
			r.span = uint64(n / 8)
		}
		return
	}
	if cap(r.addresses) < n {
		r.addresses, r.lanes = make([]uint64, n), make([]int, n)
	}
	addresses, active, count := r.addresses[:n], r.lanes[:n], 0
	for i := range addresses {
		offset := stride * uint64(i)
		if offsets != nil {
			offset = offsets[i]
		}
		addresses[count], active[count] = r.address+offset, i
		if mask == nil {
			count++
		} else {
			count += int(mask[i] & 1)
		}
	}
	r.isSpan, r.addresses, r.lanes = false, addresses[:count], active[:count]
}

func (p *processor) checkMapped(r *reference) error {
	if r.isSpan {
		return p.memory.Check(r.address, r.span, r.Write)
	}
	var known memory.Range
	for _, address := range r.addresses {
		if !known.Contains(address, r.size) {
			if err := p.memory.Check(address, r.size, r.Write); err != nil {
				return err
			}
			known = p.memory.Around(address, r.Write)
		}
	}
	return nil
}

// load fills the active lanes of d. Elements of 8 and 16 bits are read as 32.
func load(base memory.Base, r *reference, t isa.Type, d []uint64) {
	switch {
	case r.size == 8 && r.isSpan:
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
	if r.isSpan {
		address, size := r.address, r.size
		for i := range d {
			d[i] = uint64(*memory.At[T](base, address))
			address += size
		}
		return
	}
	active := r.lanes[:len(r.addresses)]
	for i, address := range r.addresses {
		d[active[i]] = uint64(*memory.At[T](base, address))
	}
}

// store writes the active lanes of data, in order.
func store(base memory.Base, r *reference, data []uint64) {
	switch {
	case r.size == 8 && r.isSpan:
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
	if r.isSpan {
		elements := unsafe.Slice(memory.At[T](base, r.address), len(data))
		for i, x := range data {
			elements[i] = T(x)
		}
		return
	}
	active := r.lanes[:len(r.addresses)]
	for i, address := range r.addresses {
		*memory.At[T](base, address) = T(data[active[i]])
	}
}

// transferScalar does a scalar load, store or atomic as a reference of one lane.
func (p *processor) transferScalar(st *step, address uint64) {
	r := &reference{isSpan: true, address: address, size: uint64(st.Type.Size())}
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
