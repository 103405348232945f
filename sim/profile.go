package sim

// The profile is exact by function and calling context, and exact by line. A
// line's cycles are divided among the contexts of its function in proportion to
// their time, which keeps the profile out of the fast loop.

import (
	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/sim/stats"
)

// maxContexts bounds the profile; further contexts lose their callers.
const maxContexts = 20_000

// A callContext is a function reached by one chain of calls, less any recursion.
type callContext struct {
	contextKey
	number int   // in order of first use, from 1
	ticks  int64 // in the function itself
}

type contextKey struct {
	caller *callContext
	call   uint64 // the address of the call
	symbol *exe.Symbol
}

type profiler struct {
	contexts map[contextKey]*callContext
	bySymbol map[*exe.Symbol][]*callContext

	// Where processor 0 was when it gave the others their work.
	host        *callContext
	hostAddress uint64
}

func newProfiler() *profiler {
	return &profiler{contexts: map[contextKey]*callContext{}, bySymbol: map[*exe.Symbol][]*callContext{}}
}

// sample gives the current context the time since the last call or return.
func (p *processor) sample() {
	p.top().context.ticks += p.charged - p.sampled
	p.sampled = p.charged
}

// enterContext returns the context that a call leads to.
func (p *processor) enterContext(from, to *block) *callContext {
	pr, key := p.profiler, contextKey{symbol: to.symbol}
	if from != nil {
		p.sample()
		key.caller, key.call = p.top().context, from.lastSite().address
		if p.id != 0 && p.isAtRoot() {
			key.caller, key.call = pr.host, pr.hostAddress
		}
	}
	for c := key.caller; c != nil; c = c.caller {
		if c.symbol == to.symbol {
			return c
		}
	}
	if pr.contexts[key] == nil && len(pr.contexts) >= maxContexts {
		key = contextKey{symbol: to.symbol}
	}
	return pr.context(key)
}

func (pr *profiler) context(key contextKey) *callContext {
	if pr.contexts[key] == nil {
		pr.contexts[key] = &callContext{contextKey: key, number: len(pr.contexts) + 1}
		pr.bySymbol[key.symbol] = append(pr.bySymbol[key.symbol], pr.contexts[key])
	}
	return pr.contexts[key]
}

// samples returns the profile of a settled run.
func (s *simulation) samples(tallies []instructionTally) (samples []stats.Sample) {
	for len(tallies) > 0 {
		symbol := s.program.SymbolAt(tallies[0].address)
		var lines []stats.Sample
		index := map[stats.Frame]int{}
		for ; len(tallies) > 0 && s.program.SymbolAt(tallies[0].address) == symbol; tallies = tallies[1:] {
			frame := s.frameAt(tallies[0].address)
			if _, seen := index[frame]; !seen {
				index[frame] = len(lines)
				lines = append(lines, stats.Sample{Stack: []stats.Frame{frame}})
			}
			lines[index[frame]].Stalls.Add(&tallies[0].stalls)
		}
		samples = append(samples, s.divide(lines, s.profiler.bySymbol[symbol])...)
	}
	return samples
}

// divide shares the lines of a function out among its contexts.
func (s *simulation) divide(lines []stats.Sample, contexts []*callContext) (samples []stats.Sample) {
	var ticksLeft int64
	for _, c := range contexts {
		ticksLeft += c.ticks
	}
	if ticksLeft == 0 {
		return lines
	}
	for _, c := range contexts {
		share := ratio(c.ticks, ticksLeft)
		ticksLeft -= c.ticks
		var callers []stats.Frame
		for outer := c; outer.caller != nil; outer = outer.caller {
			callers = append(callers, s.frameAt(outer.call))
		}
		for i := range lines {
			var part stats.Stalls
			for cause, left := range lines[i].Stalls {
				part[cause] = int64(float64(left) * share)
				lines[i].Stalls[cause] -= part[cause]
			}
			if part.Total() > 0 {
				samples = append(samples, stats.Sample{Stack: append([]stats.Frame{lines[i].Stack[0]}, callers...), Stalls: part})
			}
		}
	}
	return samples
}
