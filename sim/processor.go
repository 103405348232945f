package sim

import (
	"errors"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/sim/cache"
	"github.com/weft/weft/sim/lanes"
	"github.com/weft/weft/sim/memory"
	"github.com/weft/weft/sim/pipeline"
	"github.com/weft/weft/sim/shadow"
	"github.com/weft/weft/sim/stats"
)

// A scalar is a scalar register, a temporary or a constant.
type scalar struct {
	bits   uint64
	ready  int64
	shadow shadow.Scalar
}

// A vector is a vector register, a mask register or a temporary.
type vector struct {
	lanes  []uint64
	times  pipeline.Register
	shadow shadow.Vector

	// Of a mask: which of its first lanes are set, and how many lanes that covers.
	set    []uint64
	listed int
}

const unlisted = -1

// active returns the numbers of those of the first n lanes of a mask that are set.
func (v *vector) active(n int) []uint64 {
	if v.listed != n {
		v.set, v.listed = lanes.Active(v.set, v.lanes[:n]), n
	}
	return v.set
}

// A clock is the progress of a scalar unit, in ticks. It has few enough fields
// for Go to keep it in host registers.
type clock struct {
	dispatch int64 // when the next instruction enters the window
	retire   int64 // when the last one left it
	charged  int64 // all time before this has been charged to some instruction
	count    int64 // of instructions
}

const (
	maxWindow    = 1024
	recentStores = 512
)

// A processor executes and times its own stream of instructions. It decodes the
// program for itself, so that micro-operations can point straight at its
// registers and keep its statistics.
type processor struct {
	clock
	// Copies of what the fast loop needs from the simulation.
	slot       int64 // ticks between two instructions
	window     int64
	mispredict int64
	base       memory.Base
	private    *cache.Private

	deadline int64 // its turn ends with the first block that retires after this
	fence    int64 // no scalar reference starts earlier
	blockEnd int64 // when the last block retired
	counters stats.Counters
	retired  [maxWindow]int64 // by count: when the instruction one window earlier retired
	stores   [recentStores]struct {
		address uint64
		ready   int64
	}

	*simulation
	id       int
	next     *uop
	waiting  *site   // the instruction that it waits at, or nil
	awaited  awaited // if that is an await or an advance
	drawing  *uop    // the ticket that it is yet to be given, or nil
	cluster  *cluster
	caches   *cache.System
	buffer   prefetchBuffer
	pipeline *pipeline.Pipeline
	registers
	decoder
	microcode
	calls
	check  *checker // nil without validation
	traced *uop     // the last instruction that is yet to be traced
}

// registers are the state that instructions name.
type registers struct {
	scalars [][]scalar // by class and number
	vectors [][]vector
	length  *scalar // the vector length
	stack   *scalar
	link    *scalar

	// Writes to a hardwired register go to a sink.
	sink       scalar
	vectorSink vector

	scalarTemporaries []*scalar
	vectorTemporaries []*vector
}

func newProcessor(s *simulation, id int) *processor {
	m := s.machine
	p := &processor{
		simulation: s, id: id,
		slot: s.slot, window: int64(m.Issue.Window), mispredict: s.ticks(m.Issue.Mispredict),
		base: s.memory.Base(), caches: s.caches[id/s.cacheSharers()],
	}
	p.private = p.caches.Private(id % s.cacheSharers())
	config := pipeline.Config{
		Queue:       m.Issue.VectorQueue,
		LoadBuffers: max(1, m.Memory.Main.Requests/max(1, m.Vector.Length)),
		Chaining:    m.Vector.Chaining,
		MissLatency: s.ticks(m.Memory.Main.VectorLatency),
	}
	for _, unit := range m.Units {
		config.Units = append(config.Units, unit.Count)
	}
	p.pipeline = pipeline.New(config)
	if m.IsMicrocoded() {
		p.startMicrocode()
	}
	p.makeRegisters()
	p.decoder, p.activities = newDecoder(s), map[*function]*activity{}
	if s.validator != nil {
		p.check = &checker{validator: s.validator, p: p}
	}
	return p
}

func (p *processor) makeRegisters() {
	m := p.machine
	p.scalars, p.vectors = make([][]scalar, len(m.Classes)), make([][]vector, len(m.Classes))
	p.length, p.vectorSink = new(scalar), p.newVector()
	for i, class := range m.Classes {
		if !class.HasLanes() {
			p.scalars[i] = make([]scalar, class.Count)
		}
		for n := 0; class.HasLanes() && n < class.Count; n++ {
			p.vectors[i] = append(p.vectors[i], p.newVector())
		}
		if class.Kind == isa.MaskReg && class.Hardwired {
			lanes.Fill(p.vectors[i][0].lanes, 1)
		}
	}
	if class := m.ClassOfKind(isa.LengthReg); class != nil {
		p.length = p.scalar(isa.Reg{Class: class})
	}
	p.stack, p.link = p.scalar(m.Convention.StackPointer), p.scalar(m.Convention.ReturnAddress)
}

func (p *processor) newVector() vector {
	v := vector{lanes: make([]uint64, p.machine.Vector.Length)}
	if p.validator != nil {
		v.shadow = shadow.NewVector(len(v.lanes))
	}
	return v
}

func (p *processor) scalar(r isa.Reg) *scalar { return &p.scalars[r.Class.Index][r.Number] }

// argument returns the register of the i-th integer argument of a call.
func (p *processor) argument(i int) *scalar {
	class := p.machine.Convention.Class(isa.I64, false)
	return p.scalar(isa.Reg{Class: class, Number: class.Arguments[i]})
}

// advance retires an instruction whose result is ready at done, adding the time
// by which it holds the processor up to *spent, and moves on to the next.
func (c clock) advance(p *processor, spent *int64, done int64) clock {
	c.retire = max(c.retire+p.slot, done)
	charged := max(c.charged, c.retire)
	*spent += charged - c.charged
	c.charged = charged
	p.retired[(c.count+p.window)&(maxWindow-1)] = c.retire
	c.count++
	c.dispatch = max(c.dispatch+p.slot, p.retired[c.count&(maxWindow-1)])
	return c
}

// blame charges the time up to until, if any of it is not yet charged, to a cause.
func (c clock) blame(s *site, cause stats.Cause, until int64) clock {
	if until > c.charged {
		s.stalls[cause] += until - c.charged
		c.charged = until
	}
	return c
}

func (p *processor) charge(s *site, cause stats.Cause, until int64) {
	p.clock = p.blame(s, cause, until)
}

// stall keeps later instructions out until a time.
func (p *processor) stall(s *site, cause stats.Cause, until int64) {
	p.charge(s, cause, until)
	p.dispatch, p.retire = max(p.dispatch, until), max(p.retire, until)
}

// finished returns when all that the processor has started is complete.
func (p *processor) finished() int64 { return max(p.charged, p.pipeline.Done) }

// totals returns the processor's counters, without its cycles.
func (p *processor) totals() *stats.Counters {
	p.counters.Instructions = p.count - p.helpers
	return &p.counters
}

// errYield ends a turn early; the instruction is tried again in the next.
var errYield = errors.New("another processor is behind")

// takeTurn runs until the deadline, a barrier or the end of the program.
func (p *processor) takeTurn() error {
	if u := p.drawing; u != nil {
		if err := p.draw(); err != nil {
			return p.explain(err, u.site)
		}
	}
	for {
		u, ended := p.execute(p.next)
		p.next = u
		if ended {
			if err := p.leave(u); err != nil || p.waiting != nil || p.retire >= p.deadline {
				return p.explain(err, u.site)
			}
			continue
		}
		if err := p.assist(u); err == errYield {
			return nil
		} else if err != nil {
			return p.explain(err, p.next.site)
		}
	}
}

// assist carries out a micro-operation that the fast loop has stopped at.
func (p *processor) assist(u *uop) (err error) {
	switch {
	case u.kind == observe:
		err = p.observe(u)
	case u.kind == vectorOperation:
		return p.runVectors(u)
	case u.kind == compute:
		err = p.compute(u)
	case u.kind == lsync:
		p.lsync(u)
	case u.kind == prefetch:
		p.prefetch(u)
	case u.kind.refers() && p.machine.IsMicrocoded():
		return p.admit(u)
	case u.kind.refers():
		return p.fetch(u) // after which the fast loop can do it
	default:
		err = p.evaluate(u)
	}
	if err == nil {
		p.next = u.following()
	}
	return err
}

// runVectors carries out the vector instructions from u on, sparing each a visit
// to the fast loop.
func (p *processor) runVectors(u *uop) error {
	for ; u.kind == vectorOperation; u = u.following() {
		if err := p.runVector(u); err != nil {
			p.next = u
			return err
		}
	}
	p.next = u
	return nil
}

func (p *processor) observe(u *uop) error {
	if next := u.following(); p.options.Observe != nil && !next.site.isHelper {
		if next.kind.refers() {
			p.options.Observe(next.site.address, next.address(), next.site.size)
		} else {
			p.options.Observe(next.site.address, 0, 0)
		}
	}
	if p.tracer != nil {
		p.traceScalar(u.following())
	}
	if p.check != nil {
		return p.check.before(u)
	}
	return nil
}

var errDivide = errors.New("integer division by zero")

// evaluate does the rare cases of arithmetic: NaNs, overflows and zero divisors.
func (p *processor) evaluate(u *uop) error {
	e := u.site.inst.Row.Meaning
	bits, ok := lanes.Eval(e.Op, e.Type, e.From, u.a.bits, u.b.bits, u.c.bits)
	if !ok {
		return errDivide
	}
	done := max(p.dispatch, u.a.ready, u.b.ready) + int64(u.latency)
	u.d.bits, u.d.ready = bits, done
	p.clock = p.advance(p, &u.spent, done)
	return nil
}

// lsync makes later references of one kind wait for the earlier ones of another.
// Vector instructions always follow the scalar ones before them, so the scalar-
// vector form has only its own latency.
func (p *processor) lsync(u *uop) {
	op := u.site.inst.Row.Meaning.Op
	done := max(p.dispatch, p.retire) + int64(u.latency)
	p.charge(u.site, stats.Lsync, done)
	u.d.ready = done
	p.clock = p.advance(p, &u.spent, done)
	p.counters.Lsyncs++
	if op == isa.SyncVV || op == isa.SyncAll {
		p.pipeline.Fence = p.pipeline.ReferencesDone
	}
	if op == isa.SyncVS || op == isa.SyncAll {
		p.fence = max(p.fence, p.pipeline.ReferencesDone)
		p.charge(u.site, stats.Lsync, p.fence)
	}
	if p.check != nil {
		p.check.sync(op)
	}
}
