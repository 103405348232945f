package sim

import "github.com/weft/weft/sim/stats"

// timeInOrder times a vector instruction on n lanes, on a machine with no vector
// queue. It starts when the instruction before it has ended, and nothing overlaps it.
func (p *processor) timeInOrder(u *uop, n int) {
	s, pl := u.site, u.site.plan
	start := max(p.dispatch, p.retire)
	end := start + max(pl.busy, pl.timing.Latency)
	p.charge(s, stats.Unit, end)
	wait := func(cause stats.Cause, until int64) {
		end = max(end, until)
		p.charge(s, cause, end)
	}
	for i := range pl.steps {
		switch st := &pl.steps[i]; {
		case st.reference == nil || len(st.reference.lanes) == 0:
		case p.isGlobal(st.reference.element(0)):
			until, cause := p.serveGlobalVector(st, n, start)
			wait(cause, until)
		default:
			before := p.caches.Misses()
			served := p.serveVector(st.reference, start)
			wait(stats.Cache, end+p.missTime(p.caches.Misses()-before))
			wait(stats.Bank, served.Banks)
			wait(stats.Bandwidth, served.Paths)
		}
	}
	if pl.dest.scalar != nil {
		pl.dest.scalar.ready = end
	}
	p.clock = p.advance(p, &u.spent, end)
	if p.tracer != nil {
		p.trace(s, s.inst.Row.Units[0].Name, start, end)
	}
}

// missTime returns what so many lines that miss add to a vector reference. As many
// overlap as fit in the words that may be in flight.
func (p *processor) missTime(lines int64) int64 {
	m := &p.machine.Memory
	overlap := int64(max(1, m.Main.Requests*8/m.SharedCache.Line))
	return (lines + overlap - 1) / overlap * p.ticks(max(0, m.Main.VectorLatency-m.SharedCache.VectorLatency))
}
