// Package pipeline times the decoupled vector unit of one processor.
//
// An instruction is timed as a whole, by when its first and its last element
// pass. Each functional unit takes its instructions in program order, and the
// units slip against each other as far as their registers allow:
//
//	vld  v1         port  |0======32|          v1 arrives from 32 to 64
//	vmul v2, v1     multiply        |32======64|    v2 from 42 to 74
//	vadd v3, v2     add                |42======74|
package pipeline

import (
	"slices"

	"github.com/weft/weft/sim/cache"
	"github.com/weft/weft/sim/stats"
)

// A Register holds the times of a vector or mask register.
type Register struct {
	First, Last         int64       // the first element is ready; all are
	ReadFirst, ReadLast int64       // its latest readers have started; have ended
	Cause               stats.Cause // of waiting for it
}

// Config describes a vector unit, in ticks.
type Config struct {
	Units       []int // how many there are of each kind
	Queue       int   // instructions that may wait to start
	LoadBuffers int   // loads whose data may be on its way, or waiting for its register
	Chaining    bool
	MissLatency int64 // takes the place of the latency of a reference that misses
}

// A Pipeline is the state of a vector unit.
type Pipeline struct {
	Fence          int64 // no reference starts earlier
	ReferencesDone int64 // all references so far are complete
	Done           int64 // all instructions so far are

	config   Config
	units    []Unit
	queue    ring  // when the latest instructions started
	buffers  ring  // when the latest loads emptied their buffers
	lastLoad int64 // when the first element of the latest load arrived
}

// A Unit is one functional unit.
type Unit struct {
	kind int
	free int64 // when it next is
}

// A ring remembers the last few times put in it.
type ring struct {
	times []int64
	next  int
}

func (r *ring) oldest() int64 { return r.times[r.next] }

func (r *ring) put(time int64) {
	r.times[r.next] = time
	if r.next++; r.next == len(r.times) {
		r.next = 0
	}
}

// New returns an idle vector unit.
func New(config Config) *Pipeline {
	p := &Pipeline{config: config}
	p.queue.times, p.buffers.times = make([]int64, config.Queue), make([]int64, config.LoadBuffers)
	for kind, count := range config.Units {
		p.units = append(p.units, slices.Repeat([]Unit{{kind: kind}}, count)...)
	}
	return p
}

// Units returns the units of a kind.
func (p *Pipeline) Units(kind int) (units []*Unit) {
	for i := range p.units {
		if p.units[i].kind == kind {
			units = append(units, &p.units[i])
		}
	}
	return units
}

// An Instruction is what the timing needs to know of one.
type Instruction struct {
	Units   []*Unit // those that can run it
	Latency int64
	Sources []*Register
	Dest    *Register // or nil
	// Refer, if not nil, makes its references, from the given time on.
	Refer func(start int64) cache.Served
	// Buffered marks a load, which need not wait for its destination to be free.
	Buffered bool
}

// A Bound is a time, and what kept it from being earlier.
type Bound struct {
	Time  int64
	Cause stats.Cause
}

func (b Bound) raised(time int64, cause stats.Cause) Bound {
	if time > b.Time {
		return Bound{time, cause}
	}
	return b
}

// A Schedule says when an instruction holds a unit, and when its result is complete.
type Schedule struct {
	Unit       int // the kind
	Start, End Bound
	Done       int64
}

// Room returns when the queue can take another instruction.
func (p *Pipeline) Room() int64 { return p.queue.oldest() }

// Issue schedules an instruction that enters the queue at arrival and needs a
// unit for busy ticks.
func (p *Pipeline) Issue(in *Instruction, arrival, busy int64, s *Schedule) {
	unit := in.firstFree()
	start, fed := p.start(in, arrival, unit.free)
	end := Bound{start.Time + busy, stats.Unit}
	latency := in.Latency
	if in.Refer != nil {
		served := in.Refer(start.Time)
		end = end.raised(served.Banks, stats.Bank).raised(served.Paths, stats.Bandwidth)
		if served.Missed {
			latency = max(latency, p.config.MissLatency)
		}
	}
	// The last element can neither overtake its producers nor its register's readers.
	end = end.raised(fed.Time, fed.Cause)
	dest := in.Dest
	if dest != nil && !in.Buffered {
		end = end.raised(max(dest.ReadLast, dest.Last-latency), stats.Dependence)
	}

	done := end.Time + latency
	unit.free, s.Unit, s.Start, s.End, s.Done = end.Time, unit.kind, start, end, done
	p.queue.put(start.Time)
	p.Done = max(p.Done, done)
	if in.Refer != nil {
		p.ReferencesDone = max(p.ReferencesDone, done)
	}
	for _, source := range in.Sources {
		source.ReadFirst, source.ReadLast = max(source.ReadFirst, start.Time), max(source.ReadLast, end.Time)
	}
	switch {
	case in.Buffered:
		p.deliver(dest, s, start.Time+latency, busy)
	case dest != nil:
		dest.First, dest.Last, dest.Cause = start.Time+latency, done, end.Cause
		if end.Cause == stats.Unit {
			dest.Cause = stats.Dependence
		}
	}
}

func (in *Instruction) firstFree() *Unit {
	first := in.Units[0]
	for _, unit := range in.Units[1:] {
		if unit.free < first.free {
			first = unit
		}
	}
	return first
}

// start returns when an instruction can start, and when its sources are complete.
func (p *Pipeline) start(in *Instruction, arrival, unitFree int64) (start, fed Bound) {
	var chained Bound
	for _, source := range in.Sources {
		chained, fed = chained.raised(source.First, source.Cause), fed.raised(source.Last, source.Cause)
	}
	if !p.config.Chaining {
		chained = fed
	}
	start = Bound{arrival, stats.Issue}.raised(unitFree, stats.Unit).raised(chained.Time, chained.Cause)
	if in.Refer != nil {
		start = start.raised(p.Fence, stats.Lsync)
	}
	switch {
	case in.Buffered:
		start = start.raised(p.buffers.oldest(), stats.Cache)
	case in.Dest != nil: // registers are not renamed
		start = start.raised(max(in.Dest.ReadFirst, in.Dest.First-in.Latency), stats.Dependence)
	}
	return start, fed
}

// deliver moves a load's data, which starts to arrive at first, from its buffer
// to its register. Loads arrive in order.
func (p *Pipeline) deliver(dest *Register, s *Schedule, first, busy int64) {
	p.lastLoad = max(p.lastLoad, first)
	dest.First = max(p.lastLoad, dest.First, dest.ReadFirst)
	dest.Last = max(s.Done, dest.First+busy, dest.Last, dest.ReadLast)
	p.buffers.put(dest.Last)
	p.Done = max(p.Done, dest.Last)

	// A wait for the data is the fault of whatever held the load up.
	switch {
	case s.End.Cause != stats.Unit:
		dest.Cause = s.End.Cause
	case s.Start.Cause == stats.Unit || s.Start.Cause == stats.Lsync:
		dest.Cause = s.Start.Cause
	default:
		dest.Cause = stats.Cache
	}
}
