package plan

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/weft/weft/internal/whole"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file prices single operations and references from the table of the machine.

// prices are the figures of a machine's table, in the terms that plans are
// compared in. All are cycles.
type prices struct {
	m      *isa.Machine
	length int

	instruction float64 // to issue one
	mispredict  float64
	scattered   float64 // times the time of a reference that is not contiguous
	// roundTrip is what the vector unit idles while a scalar waits for one of its results.
	roundTrip float64
	// drain is the wait for vector references to complete, at a sync.
	drain  float64
	region float64 // to start and end a streamed region of the innermost level

	triads, memoryOperands bool // the machine has vector rows of these kinds
}

// Guesses at what cannot be known when compiling.
const (
	guessedTrips      = 256 // of a counted loop
	guessedLongTrips  = 4096
	guessedShortTrips = 24 // of one whose bounds are data, or that has no count
	guessedSearch     = 64
	callInstructions  = 60
	// scatteredFactor charges a reference that is not contiguous for using only a
	// part of each cache line that it brings in.
	scatteredFactor = 1.75
	indexedFactor   = 1.25 // likewise; indices often run close together
)

func newPrices(m *isa.Machine) *prices {
	p := &prices{m: m, scattered: scatteredFactor, length: m.Vector.Length, mispredict: float64(m.Issue.Mispredict)}
	p.instruction = float64(m.Issue.Period) / float64(m.Issue.Width)
	shared := m.Memory.SharedCache
	add, count := p.of(pdg.Add, isa.F64, true), p.of(pdg.MaskCount, isa.I64, true)
	p.roundTrip = float64(add.Busy(p.length) + add.Latency + count.Latency)
	p.drain = float64(2 * shared.VectorLatency)
	if p.isInOrder() {
		p.adjustInOrder()
	}
	if len(m.Levels) > 0 {
		p.region = float64(2*(m.Levels[0].Barrier+shared.Latency)) + float64(2*p.drain) + float64(callInstructions*p.instruction)
	}
	return p
}

// of returns the cost of an operation, or of the like that stands in for one
// that the machine lacks.
func (p *prices) of(op pdg.Op, t isa.Type, vector bool) isa.Cost {
	for _, like := range []isa.Op{op.Primitive(), isa.Mul, isa.And} {
		if cost, ok := p.m.Cost(like, t, vector); ok && like != isa.Invalid {
			return cost
		}
	}
	return isa.Cost{}
}

// cost returns the cost of v's own operation.
func (p *prices) cost(v *pdg.Value, vector bool) isa.Cost {
	op, t := v.Op, v.Type.Elem()
	switch {
	case op.IsMemory():
		t = v.Access.Elem
	case op.IsComparison():
		t = v.Args[0].Type.Elem()
	case op == pdg.Phi:
		op = pdg.Select
	}
	return p.of(op, t, vector)
}

// fold returns the time to reduce a vector to a scalar.
func (p *prices) fold() float64 {
	if p.isInOrder() {
		_, cycles := p.m.FoldTime()
		splat := p.of(pdg.Splat, isa.F64, true)
		return float64(cycles + splat.Busy(p.length))
	}
	compress, add := p.of(pdg.Compress, isa.F64, true), p.of(pdg.Add, isa.F64, true)
	steps := bits.Len(uint(p.length - 1))
	return float64(steps*(compress.Latency+add.Latency+8*int(p.instruction))+compress.Busy(2*p.length)) + p.roundTrip
}

// spacing returns how long a vector reference of a given stride holds its port.
// Processors that stream share the banks, and the paths to them.
func (p *prices) spacing(v *pdg.Value, stride affine.Poly, even bool, elements, sharers int) (isa.Cost, float64) {
	contiguous, strided, indexed := pdg.Load, pdg.LoadStrided, pdg.Gather
	if v.Op.IsStore() {
		contiguous, strided, indexed = pdg.Store, pdg.StoreStrided, pdg.Scatter
	}
	bytes, fixed := stride.Constant()
	switch {
	case !even:
		cost := p.of(indexed, v.Access.Elem, true)
		return cost, float64(cost.Busy(elements)) * indexedFactor
	case fixed && bytes == int64(v.Access.Elem.Size()):
		cost, rate := p.of(contiguous, v.Access.Elem, true), p.m.Memory.SharedCache.LoadBytes
		if v.Op.IsStore() {
			rate = p.m.Memory.SharedCache.StoreBytes
		}
		if rate == 0 {
			return cost, float64(cost.Busy(elements))
		}
		return cost, max(float64(cost.Busy(elements)), float64(int64(elements*sharers)*bytes)/rate)
	}
	cost, shared := p.of(strided, v.Access.Elem, true), p.m.Memory.SharedCache
	busy, line := float64(cost.Busy(elements)), int64(max(shared.Line, 1))
	if bytes = max(bytes, -bytes); fixed && bytes > 0 && bytes < line {
		return cost, busy * (1 + (p.scattered-1)*float64(bytes)/float64(line))
	}
	if fixed && bytes%line == 0 && shared.Banks > 0 {
		banks := int64(shared.Banks) / whole.GCD(bytes/line, int64(shared.Banks))
		busy = max(busy, float64(elements*sharers)/float64(banks))
	}
	return cost, busy * p.scattered
}

// A tally adds up the work of one iteration.
type tally struct {
	busy   []float64 // by unit
	issue  float64
	stalls float64 // during which nothing else goes on
}

func (p *prices) newTally() *tally { return &tally{busy: make([]float64, len(p.m.Units))} }

// add charges the least busy of the units that can run an instruction.
func (t *tally) add(cost isa.Cost, busy float64) {
	if len(cost.Units) > 0 {
		unit := slices.MinFunc(cost.Units, func(a, b *isa.Unit) int { return cmp.Compare(t.busy[a.Index], t.busy[b.Index]) })
		t.busy[unit.Index] += busy / float64(unit.Count)
	}
}

// time returns how long the work takes if the units overlap as well as a
// recurrence of the given latency lets them.
func (t *tally) time(recurrence float64) float64 {
	return max(slices.Max(t.busy), t.issue, recurrence) + t.stalls
}
