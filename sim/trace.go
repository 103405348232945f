package sim

import (
	"fmt"

	"github.com/weft/weft/sim/stats"
)

// A tracer collects the timeline. The fast loop knows nothing of it: each
// instruction is given an observe, which reads the times of the one before.
type tracer struct {
	from  int64
	spans []stats.Span
}

// trace records that an instruction held a unit.
func (p *processor) trace(s *site, unit string, start, end int64) {
	t := p.tracer
	if end < t.from || len(t.spans) == TraceLimit {
		return
	}
	source := symbolName(p.program.SymbolAt(s.address))
	if pos := p.program.PosAt(s.address); pos.File != "" {
		source = fmt.Sprintf("%s (%v)", source, pos)
	}
	cycle := float64(p.cycle)
	t.spans = append(t.spans, stats.Span{
		Processor: p.id, Unit: unit, Instruction: s.inst.String(), Source: source,
		Start: float64(start) / cycle, End: float64(end) / cycle,
	})
}

// traceScalar records the last instruction of the scalar unit, before u can
// overwrite the time of its result.
func (p *processor) traceScalar(u *uop) {
	if last := p.traced; last != nil {
		row, start := last.site.inst.Row, last.d.ready-int64(last.latency)
		p.trace(last.site, row.Units[0].Name, start, start+p.ticks(row.Latency))
	}
	p.traced = u
	if u.kind == vectorOperation || u.kind == compute || u.site.isHelper {
		p.traced = nil
	}
}
