package sim

import (
	"cmp"
	"maps"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/sim/stats"
)

// A tally is what all processors did at one instruction, or at several.
type tally struct {
	runs, vectorRuns, elements, active, flops int64
	stalls                                    stats.Stalls
}

func (t *tally) add(other *tally) {
	t.runs += other.runs
	t.vectorRuns += other.vectorRuns
	t.elements += other.elements
	t.active += other.active
	t.flops += other.flops
	t.stalls.Add(&other.stalls)
}

// An instructionTally is the tally of the instruction at an address, in cycles.
type instructionTally struct {
	address uint64
	tally
}

// settle brings all processors to the end of the run, charging the time that is
// left, and ends the calls that are open.
func (s *simulation) settle() {
	end := s.totals().Cycles * s.cycle
	for _, p := range s.processors {
		if p.waiting != nil {
			p.wait(end)
		} else {
			p.charge(p.next.site, stats.Dependence, p.finished())
			p.stall(p.next.site, stats.Idle, end)
		}
		for len(p.frames) > 0 {
			p.pop()
		}
	}
	s.chargeHosts()
}

// tallies returns the tally of each instruction that was decoded, by address.
func (s *simulation) tallies() []instructionTally {
	byAddress := map[uint64]*tally{}
	for _, p := range s.processors {
		for _, b := range p.decoded {
			p.tallyBlock(b, byAddress)
		}
	}
	// Ticks become cycles with the remainder carried on, so that none is lost.
	var list []instructionTally
	var carry int64
	for _, address := range slices.Sorted(maps.Keys(byAddress)) {
		t := *byAddress[address]
		for cause, ticks := range t.stalls {
			t.stalls[cause], carry = (carry+ticks)/s.cycle, (carry+ticks)%s.cycle
		}
		list = append(list, instructionTally{address, t})
	}
	return list
}

func (p *processor) tallyBlock(b *block, byAddress map[uint64]*tally) {
	for i := range b.uops {
		u := &b.uops[i]
		if u.kind == observe || u.kind == compute || u.site.isHelper {
			continue
		}
		s := u.site
		t := tally{b.runs, s.vectorRuns, s.elements, s.active, s.flops, s.stalls}
		if row := s.inst.Row; !row.UsesLength {
			t.flops = b.runs * int64(row.Flops())
		}
		issue := min(u.spent, b.runs*p.simulation.slot)
		if s.inst.Row.Meaning.Op == isa.Idle {
			issue = 0
		}
		t.stalls[stats.Issue] += issue
		t.stalls[stats.Dependence] += u.spent - issue
		if byAddress[s.address] == nil {
			byAddress[s.address] = new(tally)
		}
		byAddress[s.address].add(&t)
	}
}

// report returns the statistics of a settled run.
func (s *simulation) report(tallies []instructionTally) *stats.Stats {
	m := s.machine
	r := &stats.Stats{
		Machine: m.Name, Processors: m.Processors, ClockMHz: m.ClockMHz, PeakFlopsPerCycle: m.PeakFlops(),
		Counters: s.totals(), MemoryBytes: s.bytesMoved(),
	}
	for i := range tallies {
		r.Stalls.Add(&tallies[i].stalls)
	}
	r.ServiceCycles = r.Stalls[stats.Service]
	if s.options.Detail {
		r.Functions, r.Loops, r.Lines = s.reportFunctions(tallies), s.reportLoops(tallies), s.reportLines(tallies)
	}
	return r
}

func (s *simulation) reportFunctions(tallies []instructionTally) map[string]stats.Function {
	for i := range tallies {
		s.functionOf(s.program.SymbolAt(tallies[i].address)).Stalls.Add(&tallies[i].stalls)
	}
	for _, p := range s.processors {
		for f, a := range p.activities {
			f.Cycles = max(f.Cycles, s.cycles(a.ticks))
		}
	}
	functions := map[string]stats.Function{}
	for name, f := range s.byName {
		functions[name] = f.Function
	}
	return functions
}

func (s *simulation) reportLines(tallies []instructionTally) []stats.Line {
	lines, index := []stats.Line{}, map[stats.Frame]int{}
	for _, t := range tallies {
		frame := s.frameAt(t.address)
		frame.Function = s.functionOf(s.program.SymbolAt(t.address)).name
		if _, seen := index[frame]; !seen {
			index[frame] = len(lines)
			lines = append(lines, stats.Line{Function: frame.Function, File: frame.File, Line: frame.Line})
		}
		line := &lines[index[frame]]
		line.Cycles += t.stalls.Total()
		line.Instructions += t.runs
		line.Stalls.Add(&t.stalls)
	}
	slices.SortStableFunc(lines, func(a, b stats.Line) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return lines
}

func (s *simulation) frameAt(address uint64) stats.Frame {
	pos := s.program.PosAt(address)
	return stats.Frame{Function: symbolName(s.program.SymbolAt(address)), File: pos.File, Line: int(pos.Line)}
}

// reportLoops lists the loops that ran, each after the one around it.
func (s *simulation) reportLoops(tallies []instructionTally) []stats.Loop {
	notes := s.program.Loops
	sums, runs := make([]tally, len(notes)+1), map[uint64]int64{}
	for i, t := range tallies {
		sums[s.program.LoopAt(t.address)].add(&tallies[i].tally)
		runs[t.address] = t.runs
	}
	for i, note := range slices.Backward(notes) {
		sums[note.Parent].add(&sums[i+1])
	}
	entries, loops := s.loopEntries(), []stats.Loop{}
	for i, note := range notes {
		sum := &sums[i+1]
		if sum.runs == 0 {
			continue
		}
		loops = append(loops, stats.Loop{
			Function: s.functionOf(s.program.SymbolAt(note.Header)).name, File: note.Pos.File, Line: int(note.Pos.Line),
			Number: i + 1, Vector: note.Vector, Streamed: note.Streamed,
			Entries: entries[i+1], Trips: runs[note.Header],
			Cycles: sum.stalls.Total(), Instructions: sum.runs, Flops: sum.flops, VectorElements: sum.elements,
			MeanVectorLength: ratio(sum.elements, sum.vectorRuns), ActiveLanes: ratio(sum.active, sum.elements),
			Stalls: sum.stalls,
		})
	}
	return loops
}

func ratio(a, b int64) float64 { return float64(a) / float64(max(b, 1)) }

// loopEntries counts, by loop number, how often control came to each header
// from outside its loop.
func (s *simulation) loopEntries() []int64 {
	notes := s.program.Loops
	entries, headed := make([]int64, len(notes)+1), map[uint64][]int{}
	for i, note := range notes {
		headed[note.Header] = append(headed[note.Header], i+1)
	}
	edge := func(from, to uint64, count int64) {
		for _, loop := range headed[to] {
			around := s.program.LoopAt(from)
			for around != 0 && around != loop {
				around = notes[around-1].Parent
			}
			if around == 0 {
				entries[loop] += count
			}
		}
	}
	for _, p := range s.processors {
		for _, b := range p.decoded {
			edge(0, b.address, b.calls)
			for i := range b.sites[1:] {
				edge(b.sites[i].address, b.sites[i+1].address, b.runs)
			}
			switch last := b.lastSite().address; {
			case b.exit == isa.Jump && b.next != nil:
				edge(last, b.target.bits, b.runs)
			case b.exit == isa.Branch && b.fixed:
				edge(last, b.target.bits, b.takenRuns)
				edge(last, b.end, b.runs-b.takenRuns)
			case b.exit != isa.Jump && b.exit != isa.Return:
				edge(last, b.end, b.runs-b.takenRuns)
			}
		}
	}
	return entries
}
