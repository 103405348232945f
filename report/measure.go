package report

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/weft/weft"
	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/sim/stats"
)

// This file charges the work of a run to source loops.
//
// An instruction belongs to the loops whose text holds its position, to those whose
// machine loops hold its address, and to the loops of the calls that led to it. The
// first rule follows statements through interchange, fusion and unwinding, the
// second through inlining, and the third into libraries and streamed regions. A
// function's work is divided among its callers in proportion to their time in it.

// A chain is a set of loops that are running, innermost first. Chains are interned,
// and nil is the empty one.
type chain struct {
	loop  *Loop
	outer *chain
}

type meter struct {
	*Report
	program   *exe.Executable
	breakdown *stats.Breakdown

	functions  map[string]bool // the user's
	chains     map[chain]*chain
	contexts   []*chain // by number
	total      map[*Loop]*stats.Work
	own        map[*Loop]int64
	inLoop     map[int][]*stats.Site // by the number of the innermost machine loop
	hadVectors map[int]bool          // the machine loops in which a vector reference ran, at any depth
}

func (r *Report) measure(ctx context.Context, executable []byte, options weft.RunOptions) error {
	options.Breakdown = true
	result, stopped := weft.Run(ctx, executable, options)
	if result == nil {
		return stopped
	}
	program, err := exe.Load(executable)
	if err != nil {
		return err
	}
	s := result.Stats
	r.Run = &Run{
		Status: result.Status, Cycles: s.Cycles, Flops: s.Flops, ShareOfPeak: ratio(s.Flops, s.Cycles) / s.PeakFlopsPerCycle,
		Stalls: s.Stalls, Hottest: []int{}, Stats: s, lines: map[Place]int64{},
	}
	if stopped != nil {
		r.Run.Stopped = stopped.Error()
	}
	m := &meter{
		Report: r, program: program, breakdown: result.Breakdown, functions: map[string]bool{}, chains: map[chain]*chain{},
		total: map[*Loop]*stats.Work{}, own: map[*Loop]int64{}, inLoop: map[int][]*stats.Site{},
	}
	for _, f := range r.code {
		m.functions[f.Name] = true
	}
	m.charge()
	m.summarize()
	r.Run.timeline = m.timeline()
	return stopped
}

func ratio(a, b int64) float64 { return float64(a) / float64(max(b, 1)) }

// push returns c with l innermost, and with the loops around l in the source.
func (m *meter) push(c *chain, l *Loop) *chain {
	if l == nil || c.has(l) {
		return c
	}
	key := chain{l, m.push(c, l.parent)}
	if m.chains[key] == nil {
		m.chains[key] = &key
	}
	return m.chains[key]
}

func (c *chain) has(l *Loop) bool { return c != nil && (c.loop == l || c.outer.has(l)) }

// within returns inner, run from outer.
func (m *meter) within(outer, inner *chain) *chain {
	if inner == nil {
		return outer
	}
	return m.push(m.within(outer, inner.outer), inner.loop)
}

// chainAt returns the loops that an instruction belongs to in its own function.
func (m *meter) chainAt(address uint64) *chain {
	return m.push(m.machineChain(m.program.LoopAt(address)), m.around(posOf(m.program.PosAt(address))))
}

func (m *meter) machineChain(number int) *chain {
	if number == 0 {
		return nil
	}
	l := m.program.Loops[number-1]
	return m.push(m.machineChain(l.Parent), m.byPos[posOf(l.Pos)])
}

// A call is the share of a function's time that one chain of loops called for.
type call struct {
	from  *chain
	share float64
}

// calls fills in m.contexts, and returns the calls of each function by its address.
func (m *meter) calls() map[uint64][]call {
	calls, cycles := map[uint64][]call{}, map[uint64]int64{}
	for _, c := range m.breakdown.Contexts {
		cycles[c.Function] += c.Cycles + 1
	}
	m.contexts = make([]*chain, len(m.breakdown.Contexts)+1)
	// A region starts at the position of its first loop, but may hold others too.
	around := make([]*chain, len(m.contexts))
	for i, c := range m.breakdown.Contexts {
		if c.Caller != 0 {
			m.contexts[i+1], around[i+1] = m.within(m.contexts[c.Caller], m.chainAt(c.Call)), around[c.Caller]
			if m.isOwn(c.Call) {
				around[i+1] = m.within(m.contexts[c.Caller], m.machineChain(m.program.LoopAt(c.Call)))
			}
			if symbol := m.program.SymbolAt(c.Function); symbol != nil && strings.Contains(symbol.Name, ".region") {
				m.contexts[i+1] = around[i+1]
			}
		}
		list := calls[c.Function]
		at := slices.IndexFunc(list, func(old call) bool { return old.from == m.contexts[i+1] })
		if at < 0 {
			at, list = len(list), append(list, call{from: m.contexts[i+1]})
		}
		list[at].share += ratio(c.Cycles+1, cycles[c.Function])
		calls[c.Function] = list
	}
	return calls
}

// isOwn reports whether an address is in one of the user's functions.
func (m *meter) isOwn(address uint64) bool {
	symbol := m.program.SymbolAt(address)
	return symbol != nil && m.functions[symbol.Name]
}

func (m *meter) charge() {
	type part struct {
		function uint64
		chain    *chain
	}
	parts := map[part]*stats.Work{}
	for i := range m.breakdown.Sites {
		site := &m.breakdown.Sites[i]
		number := m.program.LoopAt(site.Address)
		m.inLoop[number] = append(m.inLoop[number], site)
		m.Run.lines[placeOf(posOf(m.program.PosAt(site.Address)))] += site.LeadCycles
		if symbol := m.program.SymbolAt(site.Address); symbol != nil {
			add(parts, part{symbol.Address, m.chainAt(site.Address)}, &site.Work, 1)
		}
	}
	calls := m.calls()
	for p, work := range parts { // the sums are of integers, so their order does not matter
		for _, call := range calls[p.function] {
			c := m.within(call.from, p.chain)
			if innermost := cmp.Or(p.chain, c); innermost != nil {
				m.own[innermost.loop] += int64(float64(float64(work.LeadCycles)*call.share) + 0.5)
			}
			for ; c != nil; c = c.outer {
				add(m.total, c.loop, work, call.share)
			}
		}
	}
}

func add[K comparable](sums map[K]*stats.Work, key K, work *stats.Work, share float64) {
	if sums[key] == nil {
		sums[key] = new(stats.Work)
	}
	sums[key].Add(work, share)
}

func (m *meter) summarize() {
	numbers, counted := map[*Loop][]int{}, map[int]stats.Loop{}
	for i, note := range m.program.Loops {
		if l := m.byPos[posOf(note.Pos)]; !note.Helper {
			numbers[l] = append(numbers[l], i+1)
		}
	}
	for _, l := range m.Run.Stats.Loops {
		counted[l.Number] = l
	}
	m.findVectorLoops()
	for _, l := range m.Loops {
		w := m.total[l]
		if w == nil || w.Runs == 0 {
			continue
		}
		l.Run = &LoopRun{
			Cycles: w.LeadCycles, OwnCycles: m.own[l], TripCount: m.tripCount(l, numbers[l], counted),
			Instructions: w.Runs, Elsewhere: w.Runs - w.LeadRuns,
			VectorElements: w.Elements, MeanVectorLength: ratio(w.Elements, w.VectorRuns), ActiveLanes: ratio(w.Active, w.Elements),
			Flops: w.Flops, Bytes: w.Bytes, ShareOfPeak: ratio(w.Flops, w.LeadCycles) / m.Run.Stats.PeakFlopsPerCycle, Stalls: w.Stalls,
		}
		l.Run.Versions = m.versions(l, numbers[l], counted)
		m.Run.Hottest = append(m.Run.Hottest, l.ID)
	}
	slices.SortStableFunc(m.Run.Hottest, func(a, b int) int { return cmp.Compare(m.Loops[b-1].Run.OwnCycles, m.Loops[a-1].Run.OwnCycles) })
}

func (m *meter) findVectorLoops() {
	m.hadVectors = map[int]bool{}
	for n, sites := range m.inLoop {
		if slices.ContainsFunc(sites, isVectorReference) {
			for ; n != 0 && !m.hadVectors[n]; n = m.program.Loops[n-1].Parent {
				m.hadVectors[n] = true
			}
		}
	}
}

func isVectorReference(site *stats.Site) bool { return site.VectorRuns > 0 && site.Bytes > 0 }

// tripCount returns the iterations in one run of the busiest machine loop of l,
// with those of the loop that does its odd ones.
func (m *meter) tripCount(l *Loop, numbers []int, counted map[int]stats.Loop) float64 {
	if len(numbers) == 0 {
		return 0
	}
	busiest := slices.MaxFunc(numbers, func(a, b int) int { return cmp.Compare(counted[a].Cycles, counted[b].Cycles) })
	main, entries, iterations := m.program.Loops[busiest-1], int64(0), 0.0
	for _, n := range numbers {
		other := m.program.Loops[n-1]
		beside := other.Parent == main.Parent && other.Failed == main.Failed && m.program.SymbolAt(other.Header) == m.program.SymbolAt(main.Header)
		if n == busiest || beside && other.Unrolled != main.Unrolled && other.Vector == main.Vector {
			entries, iterations = max(entries, counted[n].Entries), iterations+m.iterations(n, counted[n])
		}
	}
	if main.Streamed {
		iterations *= float64(l.plan.Level.Sharers(m.program.Machine))
	}
	return math.Round(10*iterations/float64(max(entries, 1))) / 10
}

// iterations returns how many of the source's a machine loop has made. For a vector
// loop the elements of its references tell.
func (m *meter) iterations(number int, counted stats.Loop) float64 {
	note := m.program.Loops[number-1]
	group := float64(max(note.Unrolled, 1))
	if !note.Vector {
		return group * float64(counted.Trips)
	}
	var most, sum, references int64
	for _, site := range m.inLoop[number] {
		if isVectorReference(site) {
			most, sum, references = max(most, site.Elements), sum+site.Elements, references+1
		}
	}
	switch {
	case references == 0:
		return group * float64(counted.Trips) * counted.MeanVectorLength
	case group > 1:
		return group * ratio(sum, references)
	}
	return float64(most)
}

// versions tells which copies of a tested loop ran.
func (m *meter) versions(l *Loop, numbers []int, counted map[int]stats.Loop) []Version {
	all := []Version{{Vector: l.marks&pdg.Vectorized != 0, Stream: l.marks&pdg.Streamed != 0}}
	fellBack := false
	for _, n := range numbers {
		note, ran := m.program.Loops[n-1], counted[n].Trips > 0
		if note.Failed == 0 {
			all[0].Ran = all[0].Ran || ran
			continue
		}
		at := slices.IndexFunc(all, func(v Version) bool { return v.Failed == note.Failed })
		if at < 0 {
			at, all = len(all), append(all, Version{Failed: note.Failed, Within: l.hasCopy(note.Failed, WithinVector)})
		}
		v := &all[at]
		v.Vector, v.Stream, v.Ran, v.Entries = v.Vector || note.Vector, v.Stream || note.Streamed, v.Ran || ran, max(v.Entries, counted[n].Entries)
		// The inner loops have tests of their own, which may all have failed.
		v.Around = v.Around || l.hasCopy(note.Failed, Enclosing) && (m.hadVectors[n] || l.Run.Elsewhere > 0)
		fellBack = fellBack || ran
	}
	all[0].Ran = all[0].Ran || !fellBack // a few iterations may need no loop
	if len(all) == 1 {
		return nil
	}
	slices.SortFunc(all, func(a, b Version) int { return a.Failed - b.Failed })
	return all
}

// hasCopy reports whether a copy of l that so many failed tests lead to has an outcome.
func (l *Loop) hasCopy(failed int, outcome Outcome) bool {
	return slices.ContainsFunc(l.copies, func(c loopCopy) bool { return c.plan.Failed == failed && c.outcome == outcome })
}

// The states of a processor in a timeline, besides the ID of a loop.
const (
	outsideLoops = 0
	waiting      = -1
	idle         = -2
)

// A timeline has the state of each processor every Interval cycles.
type timeline struct {
	Interval   int64   `json:"interval"`
	Processors [][]int `json:"processors"`
}

func (m *meter) timeline() timeline {
	t := timeline{Interval: m.breakdown.Interval}
	for _, moments := range m.breakdown.Timeline {
		states := make([]int, len(moments))
		for i, moment := range moments {
			switch c := cmp.Or(m.chainAt(moment.Address), m.contexts[moment.Context]); {
			case moment.Context == 0:
				states[i] = idle
			case moment.Waiting:
				states[i] = waiting
			case c == nil:
				states[i] = outsideLoops
			default:
				states[i] = c.loop.ID
			}
		}
		t.Processors = append(t.Processors, states)
	}
	return t
}
