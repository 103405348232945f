package sim

// This file gathers what a listing needs in order to charge work to source loops.

import (
	"math"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/sim/stats"
)

const (
	// A timeline that reaches maxMoments drops every other one, and halves its rate.
	maxMoments    = 1200
	firstInterval = 16 // cycles
)

// A timeline samples the processors between their turns.
type timeline struct {
	moments  [][]stats.Moment
	interval int64 // in ticks
}

func (t *timeline) due() int64 { return int64(len(t.moments[0])) * t.interval }

// sample records the moments that have passed before the turn of p. A processor
// that runs alone has long turns, which can be cut short without changing any time.
func (t *timeline) sample(p *processor) {
	for t.due() <= p.retire {
		for i, q := range p.processors {
			t.moments[i] = append(t.moments[i], q.moment())
		}
		if len(t.moments[0]) == maxMoments {
			t.thin()
		}
	}
	if p.others == math.MaxInt64 {
		p.deadline = min(p.deadline, t.due())
	}
}

func (t *timeline) thin() {
	t.interval *= 2
	for i, moments := range t.moments {
		for j := range maxMoments / 2 {
			moments[j] = moments[2*j]
		}
		t.moments[i] = moments[:maxMoments/2]
	}
}

func (p *processor) moment() stats.Moment {
	if p.id != 0 && p.isAtRoot() && !p.hasCalled {
		return stats.Moment{}
	}
	return stats.Moment{Address: p.next.site.address, Context: p.top().context.number, Waiting: p.waiting != nil}
}

// breakdown returns that of a settled run.
func (s *simulation) breakdown(tallies []instructionTally) *stats.Breakdown {
	b := &stats.Breakdown{Timeline: s.timeline.moments, Interval: s.cycles(s.timeline.interval)}
	lead, bytes := map[uint64]*tally{}, map[uint64]int64{}
	for _, p := range s.processors {
		for _, block := range p.decoded {
			if countBytes(block, bytes); p.id == 0 {
				p.tallyBlock(block, lead)
			}
		}
	}
	var carry int64
	for _, t := range tallies {
		work := stats.Work{Runs: t.runs, VectorRuns: t.vectorRuns, Elements: t.elements, Active: t.active, Flops: t.flops, Bytes: bytes[t.address], Stalls: t.stalls}
		if own := lead[t.address]; own != nil {
			ticks := carry + own.stalls.Total()
			work.LeadRuns, work.LeadCycles, carry = own.runs, ticks/s.cycle, ticks%s.cycle
		}
		b.Sites = append(b.Sites, stats.Site{Address: t.address, Work: work})
	}
	b.Contexts = make([]stats.Context, len(s.profiler.contexts))
	for _, c := range s.profiler.contexts {
		out := &b.Contexts[c.number-1]
		if out.Call, out.Cycles = c.call, s.cycles(c.ticks); c.caller != nil {
			out.Caller = c.caller.number
		}
		if c.symbol != nil {
			out.Function = c.symbol.Address
		}
	}
	return b
}

func countBytes(b *block, byAddress map[uint64]int64) {
	for i := range b.sites {
		s := &b.sites[i]
		switch reference := s.inst.Row.Reference(); {
		case reference == nil || reference.Type == isa.Bool:
		case reference.Vector:
			byAddress[s.address] += s.active * int64(reference.Type.Size())
		default:
			byAddress[s.address] += b.runs * int64(reference.Type.Size())
		}
	}
}
