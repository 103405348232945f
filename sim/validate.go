package sim

// This file validates references to memory. doubts.go follows values through
// registers, meetings.go checks barriers and spinning, and claims.go directives.

import (
	"fmt"
	"slices"
	"unsafe"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/sim/memory"
	"github.com/weft/weft/sim/shadow"
)

// A validator is the state of validation that all processors share.
type validator struct {
	*simulation
	history   *shadow.History
	data      uint64 // the first writable address
	heap      uint64 // the first address of the heap's margin
	doubts    []offence
	doubtOf   map[offence]shadow.Doubt
	changes   int64 // counts the events that could end a spin
	hasAtomic bool
}

// A checker validates the instructions of one processor.
type checker struct {
	*validator
	p           *processor
	inAllocator bool
	hasDoubts   bool // a scalar register may be in doubt
	spin        spin
	strip       strip
	stackDigest uint64 // see watchStore
	scratch     []shadow.Lane
	// spills keeps the loads behind the values lately stored to the stack, which
	// a reload still follows.
	spills [1024]struct {
		address uint64
		after   shadow.Loads
	}
}

func newValidator(s *simulation) (*validator, error) {
	if len(s.text.Bytes)>>s.wordShift > shadow.MaxInstructions {
		return nil, fmt.Errorf("cannot validate a program of more than %d instructions", shadow.MaxInstructions)
	}
	v := &validator{
		simulation: s, history: shadow.NewHistory(s.machine.Processors, s.memory.Size()),
		data: s.memory.Writable().Start, heap: s.memory.Heap().Start - exe.Margin,
		doubts: []offence{{}}, doubtOf: map[offence]shadow.Doubt{},
	}
	v.history.Stale = v.isStale
	if s.machine.Memory.Ordered {
		v.history.KeepProgramOrder()
	}
	return v, nil
}

// isStale reports whether address is in a stack frame that is younger than a reference.
func (v *validator) isStale(address uint64, earlier shadow.Stamp) bool {
	owner := memory.StackOwner(address)
	if owner < 0 {
		return false
	}
	for _, f := range slices.Backward(v.processors[owner].frames) {
		if memory.OwnStack(address) < f.stack {
			return earlier < f.entered
		}
	}
	return false
}

// An offence is what is wrong with a reference, or with reading a lane.
type offence struct {
	kind    offenceKind
	by      shadow.Stamp // the reference, or the reader of the lane
	wrote   bool
	address uint64
	size    uint64
	earlier shadow.Conflict
	lane    shadow.Lane // as it was written
}

type offenceKind uint8

const (
	noOffence offenceKind = iota
	unordered
	outsideBlock
	outsideStack
	unmapped
	outsideCluster
	otherWidth
)

type access uint8

const (
	reading access = iota
	peeking        // a speculative load
	writing
)

func accessOf(s *site, write bool) access {
	switch {
	case write:
		return writing
	case s.inst.Row.Speculative:
		return peeking
	}
	return reading
}

// touch validates and records a reference to mapped memory. It returns nil if all is well.
func (c *checker) touch(by shadow.Stamp, how access, after shadow.Loads, address, size uint64) *offence {
	if c.spaces != nil {
		if o := c.p.trespass(by, how == writing, address, size); o != nil {
			return o
		}
	}
	kind := noOffence
	switch {
	case address < c.data:
		return nil // nothing writes here
	case address < c.heap:
	case address >= memory.HeapLimit:
		if memory.OwnStack(address) < c.processors[memory.StackOwner(address)].stack.bits {
			kind = outsideStack
		}
	case c.inAllocator:
		return nil
	case !c.history.Live(address, size):
		kind = outsideBlock
	}
	var conflict shadow.Conflict
	switch {
	case kind != noOffence:
		return &offence{kind: kind, by: by, wrote: how == writing, address: address, size: size}
	case how == reading:
		conflict = c.history.Read(by, address, size)
	case how == writing:
		conflict = c.history.Write(by, after, address, size)
	default:
		conflict = c.history.Peek(by, address, size)
	}
	if conflict.Earlier == 0 {
		return nil
	}
	return &offence{kind: unordered, by: by, wrote: how == writing, address: conflict.Address, earlier: conflict}
}

// before validates the instruction that an observe precedes, having followed
// those that ran since the last one.
func (c *checker) before(observer *uop) error {
	first := (*uop)(unsafe.Add(unsafe.Pointer(observer), -int(observer.skipped)*int(unsafe.Sizeof(uop{}))))
	for u := first; u != observer; u = u.following() {
		c.followBound(u)
	}
	switch u := observer.following(); {
	case u.kind.refers():
		return c.boundReference(u)
	case u.last:
		if c.followBound(u); u.d.shadow.Doubt != 0 && u.block.exit != isa.Invalid {
			return c.use(u.d.shadow.Doubt, u.site)
		}
	}
	return nil
}

func (c *checker) boundReference(u *uop) error {
	s, address, write := u.site, u.address(), u.kind.stores()
	if address >= c.memory.Size()-memory.PageSize {
		return nil // it is about to fault
	}
	by := c.history.Begin(c.p.id, false, s.number)
	after, doubt := u.a.shadow.After|u.b.shadow.After|u.c.shadow.After, max(u.a.shadow.Doubt, u.b.shadow.Doubt)
	how, onStack := accessOf(s, write), address >= memory.HeapLimit
	if !onStack {
		doubt = max(doubt, u.c.shadow.Doubt)
	}
	if doubt != 0 && how != peeking {
		return c.use(doubt, s)
	}
	if o := c.touch(by, how, after, address, s.size); o != nil {
		switch {
		case !c.memory.Allows(address, s.size, write):
			return nil
		case how != peeking:
			return c.finding(o)
		}
		doubt, c.hasDoubts = c.doubt(*o), true
	}
	if onStack {
		after = c.spill(address, write, after)
	}
	if !write {
		u.d.shadow = shadow.Scalar{After: after | by.Load(), Doubt: doubt}
	} else if c.hasAtomic {
		c.watchStore(address, s.size, u.c.bits)
	}
	return nil
}

// spill passes the loads behind a value through a slot of the stack.
func (c *checker) spill(address uint64, write bool, after shadow.Loads) shadow.Loads {
	switch slot := &c.spills[address/4%uint64(len(c.spills))]; {
	case write:
		slot.address, slot.after = address, after
	case slot.address == address:
		after |= slot.after
	case slot.address != 0:
		after = ^shadow.Loads(0) // forgotten, so it may follow any
	}
	return after
}

// refer validates a step of a plan that is about to refer to memory.
func (c *checker) refer(s *site, st *step, r *reference, n int) error {
	if !st.Vector || st.Type == isa.Bool {
		return c.referScalar(s, st, r, n)
	}
	c.changes++
	by, how := c.history.Begin(c.p.id, true, s.number), accessOf(s, r.Write)
	after, onStack := c.loadsBehind(s, st), r.origin >= memory.HeapLimit
	if doubt := c.doubtOfReference(s, st, r, n, onStack); doubt != 0 && how != peeking {
		return c.use(doubt, s)
	}
	if err := c.checkClaims(s, by, r); err != nil {
		return err
	}
	o := c.touchElements(by, how, after, r)
	if o != nil && how != peeking {
		return c.finding(c.narrow(o, r.size))
	}
	if onStack {
		after = c.spill(r.origin, r.Write, after)
	}
	if r.Write {
		return nil
	}

	dest, loaded := st.result.vector, shadow.Lane{Width: widthOf(st.Type), Writer: int32(s.number)}
	if onStack && r.size == 8 { // it may be a spill
		loaded.Width = shadow.AnyWidth
	}
	if o == nil && (r.full || dest.shadow.IsLike(n, loaded)) {
		dest.shadow.Fill(n, loaded)
	} else {
		dest.shadow.Set(c.loadedLanes(by, r, c.lanesOf(dest, n), loaded, o != nil))
	}
	dest.shadow.Follows(after|by.Load(), n, r.full)
	return nil
}

// touchElements touches the elements of a vector reference, each run of adjacent
// ones at once, up to the first offence.
func (c *checker) touchElements(by shadow.Stamp, how access, after shadow.Loads, r *reference) *offence {
	if r.isSpan && r.full && r.span > 0 {
		return c.touch(by, how, after, r.address, r.span)
	}
	for i := 0; i < len(r.lanes); {
		start, size := r.element(i), r.size
		for i++; i < len(r.lanes) && r.element(i) == start+size; i++ {
			size += r.size
		}
		if o := c.touch(by, how, after, start, size); o != nil {
			return o
		}
	}
	return nil
}

// loadedLanes updates the state of the active lanes of a load. If it is a
// speculative one that has offended, the guilty lanes are put in doubt.
func (c *checker) loadedLanes(by shadow.Stamp, r *reference, result []shadow.Lane, loaded shadow.Lane, offended bool) []shadow.Lane {
	for i, lane := range r.lanes {
		if result[lane] = loaded; offended {
			if o := c.touch(by, peeking, 0, r.element(i), r.size); o != nil {
				result[lane].Doubt = c.doubt(*o)
			}
		}
	}
	return result
}

// narrow moves an offence of a span to the first element that is outside the heap's blocks.
func (c *checker) narrow(o *offence, size uint64) *offence {
	for o.size = size; o.kind == outsideBlock && c.history.Live(o.address, size); {
		o.address += size
	}
	return o
}

func (c *checker) referScalar(s *site, st *step, r *reference, n int) error {
	if doubt := st.args[0].scalar.shadow.Doubt; doubt != 0 {
		return c.use(doubt, s)
	}
	after, write := c.loadsBehind(s, st), r.Write
	if r.atomic {
		// One that leaves memory as it is, as in a spin, only reads.
		_, write = st.update(*memory.At[uint64](c.p.base, r.address))
		c.history.Acquire(c.p.id, r.address)
	}
	by := c.history.Begin(c.p.id, false, s.number)
	if o := c.touch(by, accessOf(s, write), after, r.address, r.span); o != nil && !s.inst.Row.Speculative {
		return c.finding(o)
	}
	if r.address >= memory.HeapLimit {
		after = c.spill(r.address, r.Write, after)
	}
	if write {
		c.changes++
	}
	switch after |= by.Load(); {
	case st.Op == isa.Store:
	case st.Vector:
		st.result.vector.shadow.Fill(n, shadow.Lane{})
		st.result.vector.shadow.Follows(after, n, true)
	default:
		st.result.scalar.shadow = shadow.Scalar{After: after}
	}
	if r.atomic {
		c.history.Release(c.p.id, r.address)
		return c.watchSpin(s)
	}
	return nil
}

// service validates a reference that a service makes.
func (c *checker) service(s *site, address, size uint64, write bool) error {
	c.changes++
	if o := c.touch(c.history.Begin(c.p.id, false, s.number), accessOf(s, write), 0, address, size); o != nil {
		return c.finding(c.narrow(o, 1))
	}
	return nil
}

func (c *checker) sync(op isa.Op) {
	for _, kind := range [...]struct {
		op             isa.Op
		earlier, later bool // is vector
	}{{isa.SyncSV, false, true}, {isa.SyncVS, true, false}, {isa.SyncVV, true, true}} {
		if op == kind.op || op == isa.SyncAll {
			c.history.Sync(c.p.id, kind.earlier, kind.later)
		}
	}
}

func (c *checker) callers(s *site) shadow.Callers {
	callers := shadow.Callers{Processor: c.p.id, Count: 1}
	callers.Instructions[0] = int32(s.number)
	for i := len(c.p.frames) - 1; i > 0 && callers.Count < len(callers.Instructions); i-- {
		callers.Instructions[callers.Count] = int32(c.p.frames[i].from.lastSite().number)
		callers.Count++
	}
	return callers
}

func (c *checker) allocated(s *site, address, size uint64) {
	if c.memory.Heap().Contains(address, size) {
		c.history.Allocate(address, size, c.callers(s))
	}
}

func (c *checker) freed(s *site, address uint64) error {
	if c.history.Free(address, c.callers(s)) {
		return nil
	}
	return c.badFree(address, c.callers(s))
}
