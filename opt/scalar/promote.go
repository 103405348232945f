package scalar

import (
	"slices"

	"github.com/weft/weft/internal/long"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// Promote keeps in values the slots that are only loaded and stored at constant
// offsets. It cuts a slot into cells wherever a reference starts or ends, so
// aggregates fall apart into their fields. A reference that spans several cells,
// or has another type than its cell, is rebuilt with shifts and bit casts.
//
//	store.i32 s, x
//	store.i32 s+4, y     =>     r = or (convertu x), (shl (convertu y), 32)
//	r = load.i64 s
func Promote(f *pdg.Func) { promote(f) }

// promote reports whether it changed f.
func promote(f *pdg.Func) bool {
	p := &promoter{f: f, pointers: make([]slotPointer, f.NumValues()), misfits: map[*pdg.Value][]*piece{}}
	if f.Is(pdg.CallsSetjmp) || !p.findReferences() {
		return false
	}
	var cells []*cell
	for _, s := range p.slots {
		if !s.pinned && s.cut() && f.Allow("promote") {
			cells = append(cells, p.assign(s)...)
		}
	}
	if len(p.misfits) > 0 {
		rewriteItems(f, p.split)
	}
	promoteCells(f, cells)
	return len(cells) > 0
}

type promoter struct {
	f        *pdg.Func
	slots    []*slot
	pointers []slotPointer           // by value ID
	misfits  map[*pdg.Value][]*piece // the references that are not exactly one cell
}

type slot struct {
	value  *pdg.Value
	pinned bool // it must stay in memory
	refs   []reference
	cuts   []int64
}

// A reference has all that promotion needs to know of a load or store. Those of one
// slot lie far apart in memory, so they are best not looked at again.
type reference struct {
	*pdg.Value
	from, to     int64 // the bytes that it touches
	t            pdg.Type
	laned, loads bool
	copies       *pdg.Value // the load or conversion whose result it stores, or nil
}

// A slotPointer is a constant offset in a slot, or in none.
type slotPointer struct {
	slot   *slot
	offset int64
}

// A piece is a cell of a slot. One of fewer bytes than its type is zero-extended.
type piece struct {
	cell
	offset, size int64
}

func (p *promoter) pointer(v *pdg.Value) slotPointer {
	if v.Op == pdg.Slot && p.pointers[v.ID].slot == nil {
		p.slots = append(p.slots, &slot{value: v})
		p.pointers[v.ID].slot = p.slots[len(p.slots)-1]
	}
	return p.pointers[v.ID]
}

// findReferences reports false if processors may share the function's slots.
func (p *promoter) findReferences() bool {
	for v := range p.f.Body.Values() {
		if v.Op == pdg.RegionBegin {
			return false
		}
		others := v.Args
		if v.Op != pdg.Carried && len(others) > 0 && p.follow(v, p.pointer(others[0])) {
			others = others[1:]
		}
		p.pin(others)
	}
	for l := range p.f.Body.Nest() {
		for _, v := range l.Carried {
			p.pin(v.Args) // the next value was not known to be a pointer the first time
		}
	}
	return true
}

func (p *promoter) pin(uses []*pdg.Value) {
	for _, use := range uses {
		if s := p.pointer(use).slot; s != nil {
			s.pinned = true
		}
	}
}

// follow reports whether v puts its first operand, base, to a harmless use.
func (p *promoter) follow(v *pdg.Value, base slotPointer) bool {
	s := base.slot
	switch {
	case s == nil:
		return true
	case v.Op == pdg.Offset && v.Args[1].Op == pdg.Const && !v.Has(pdg.Laned):
		p.pointers[v.ID] = slotPointer{s, base.offset + int64(v.Args[1].Bits)}
		return true
	case v.Op != pdg.Load && v.Op != pdg.Store || v.Has(pdg.Volatile):
		return false
	}
	size := int64(v.Access.Elem.Size())
	if v.Has(pdg.Laned) {
		n, constant := v.Lanes().Length.Int()
		if !constant || !v.Lanes().Mask.IsInt(1) || size < 4 || !contentType(v).IsVector() {
			return false
		}
		size *= n
	}
	ref := reference{Value: v, from: base.offset, to: base.offset + size, t: contentType(v), laned: v.Has(pdg.Laned), loads: v.Op == pdg.Load}
	if !ref.loads && (v.Stored().Op == pdg.Load || v.Stored().Op == pdg.Convert) {
		ref.copies = v.Stored()
	}
	s.refs = long.Append(s.refs, ref)
	return size > 0 && base.offset >= 0 && base.offset <= s.value.Frame.Size-size
}

// contentType returns the type of what a load or store moves.
func contentType(ref *pdg.Value) pdg.Type {
	if ref.Op.IsStore() {
		return ref.Stored().Type
	}
	return ref.Type
}

// cut finds the bounds of the cells. It reports false unless all references agree
// on those that are vectors.
func (s *slot) cut() bool {
	for i, ref := range s.refs {
		if i == 0 || ref.from != s.refs[i-1].from || ref.to != s.refs[i-1].to {
			s.cuts = append(s.cuts, ref.from, ref.to)
		}
	}
	slices.Sort(s.cuts)
	s.cuts = slices.Compact(s.cuts)
	if !slices.ContainsFunc(s.refs, func(ref reference) bool { return ref.laned }) {
		return true
	}
	types := make([]pdg.Type, len(s.cuts))
	for _, ref := range s.refs {
		first, end := s.covered(ref)
		if end-first > 1 || types[first] != pdg.Void && types[first] != ref.t {
			return false
		}
		types[first] = ref.t
	}
	return true
}

// covered returns the range of cells that a reference touches.
func (s *slot) covered(ref reference) (first, end int) {
	first, _ = slices.BinarySearch(s.cuts, ref.from)
	end, _ = slices.BinarySearch(s.cuts, ref.to)
	return first, end
}

// assign makes the cells of s, and gives them the references that fit.
func (p *promoter) assign(s *slot) []*cell {
	pieces := make([]*piece, max(len(s.cuts)-1, 0))
	for i := range pieces {
		size := s.cuts[i+1] - s.cuts[i]
		pieces[i] = &piece{cell{t: integerOfSize(size), name: s.value.Name}, s.cuts[i], size}
	}
	for _, ref := range s.refs {
		if first, end := s.covered(ref); end == first+1 && (ref.t.IsFloat() || ref.laned) {
			pieces[first].t = ref.t
		}
		if ref.copies != nil && len(pieces) == 1 && ref.copies.Name == "" {
			ref.copies.Name = s.value.Name // so that remarks can speak of the variable
		}
	}
	cells := make([]*cell, len(pieces))
	for i, c := range pieces {
		cells[i], c.initial = &c.cell, p.f.Undef(c.t)
	}
	for _, ref := range s.refs {
		first, end := s.covered(ref)
		c := pieces[first]
		if end == first+1 && c.t == ref.t && (ref.loads || c.size >= 4) {
			c.refs = long.Append(c.refs, ref.Value)
		} else {
			p.misfits[ref.Value] = pieces[first:end]
		}
	}
	return cells
}

func integerOfSize(bytes int64) pdg.Type {
	if bytes > 4 {
		return pdg.I64
	}
	return pdg.I32
}

// split replaces a misfit by references to whole cells.
func (p *promoter) split(b *pdg.Builder, ref *pdg.Value) *pdg.Value {
	pieces := p.misfits[ref]
	if pieces == nil {
		return nil
	}
	whole := integerOfSize(int64(ref.Access.Elem.Size()))
	shift := func(c *piece) *pdg.Value { return p.f.Int(whole, 8*(c.offset-pieces[0].offset)) }
	if ref.Op == pdg.Store {
		bits := reinterpret(b, ref.Stored(), whole)
		for _, c := range pieces {
			c.store(b, ref.Args[0], b.Op(pdg.Convert, integerOfSize(c.size), b.Binary(pdg.ShrU, bits, shift(c))))
		}
		return p.f.Undef(pdg.Void)
	}
	bits := p.f.Int(whole, 0)
	for _, c := range pieces {
		if len(pieces) > 1 {
			c.initial = p.f.Const(c.t, 0) // stray high bits would spoil its neighbours
		}
		part := b.Op(pdg.ConvertU, whole, c.load(b, ref.Args[0]))
		bits = b.Binary(pdg.Or, bits, b.Binary(pdg.Shl, part, shift(c)))
	}
	return reinterpret(b, bits, ref.Type)
}

func (c *piece) load(b *pdg.Builder, address *pdg.Value) *pdg.Value {
	return reinterpret(b, c.read(b, address), integerOfSize(c.size))
}

func (c *piece) store(b *pdg.Builder, address, bits *pdg.Value) {
	if c.size != int64(bits.Type.Elem().Size()) {
		bits = b.Binary(pdg.And, bits, b.F.Const(bits.Type, 1<<(8*c.size)-1))
	}
	c.write(b, address, reinterpret(b, bits, c.t))
}

// read appends a load of c, which lasts only until c is promoted.
func (c *cell) read(b *pdg.Builder, address *pdg.Value) *pdg.Value {
	v := b.Emit(pdg.Load, c.t, address)
	c.refs = append(c.refs, v)
	return v
}

// write is the counterpart of read.
func (c *cell) write(b *pdg.Builder, address, x *pdg.Value) {
	c.refs = append(c.refs, b.Emit(pdg.Store, pdg.Void, address, x))
}

func reinterpret(b *pdg.Builder, x *pdg.Value, t pdg.Type) *pdg.Value {
	if x.Type == t {
		return x
	}
	return b.Op(pdg.Bitcast, t, x)
}

// lowBytes returns the mask of the bits that a store of elem keeps.
func lowBytes(elem isa.Type) uint64 { return elem.Unsigned(^uint64(0)) }
