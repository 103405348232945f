// Package plan decides how each loop nest is to run: in what order, which loop
// gets the lanes of vectors and which the processors.
//
// It works from the outside in. For a loop it makes a trial: a copy of the nest,
// off to the side, that may rely on run-time tests. It restructures copies of the
// trial under a limit, prices every way of marking each from the machine's table,
// and keeps the cheapest. If that does something with the loop itself, the trial
// goes into the function behind its tests, with the original as the fallback;
// otherwise the planner moves on to the loops inside.
//
//	for i                          if a and b are apart, and n is large
//	  for j                          for i               stream
//	    a[i*n+j] = b[j]                for j             vector
//	                               else
//	                                 for i, for j        planned again, for vectors alone
//
// Packages vector and stream carry the marks out. Each loop gets a remark.
//
// The files, by concept:
//
//	the driver, and the trial  plan, trial, search, choose, mark, legal, lanes, version
//	shared helpers             query, build, ranges
//	run-time tests             condition, prepare, settle, separate, widen, rows, scout,
//	                           rehearse, quiet, worth, crowd
//	freeing carried values     promote, recompute, periodic, quadratic, narrow, key,
//	                           tabulate
//	restructuring              interchange, jam, distribute, expand, spread, split, skew,
//	                           edges, collapse, reroll, fuse, quantize
//	vector idioms              scan, update, replicate, sparse, column, variant, serial
//	streaming                  level, private, tally, append, seek, calls, ghost, own,
//	                           coalesce, turns, near, pool, segment, window, stamp,
//	                           speculate, extremum, overwrite
//	prices                     price, cost, inorder, stride, sample, repeat, bypass, most,
//	                           frame
//	polyhedral candidates      poly, polyregion, polyprice, polynest, polyremark
//	telling the user           remark, obstacle, diagnose, draw
package plan

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/opt/ipo"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/bound"
)

// Options say what the planner may do.
type Options struct {
	Vector, Stream bool
	// Quantize plans for a microcoded machine, in place of those two.
	Quantize bool
	// Candidates limits the restructured versions that are priced for one nest.
	Candidates int
	// Program, if not nil, lets loops with calls stream. [MarkSolos] must then follow.
	Program *ipo.Program
	// Polyhedral adds the candidates of package poly.
	Polyhedral bool
	// ModelledCandidates, if not 0, replaces Candidates for a nest that it has searched.
	ModelledCandidates int
	// Replay, if not nil, has the schedules that some nests must take.
	Replay *Replay
}

// maxNestSize is the most values in a nest that is planned as a whole. In a
// larger one the inner nests are planned one by one.
const maxNestSize = 4000

// Mark plans the loops of f for machine m.
func Mark(f *pdg.Func, m *isa.Machine, options Options) {
	p, start, ok := newPlanner(f, m, options)
	if !ok {
		return
	}
	p.replay(start)
	p.inside(f.Body, start)
	setFlag(slices.Collect(f.Body.Values()), pdg.Isolated, false)
	p.counters.Done()
	f.RemoveCopies()
	p.bypass()
}

// newPlanner returns a planner for f and the mode of its body, and whether there is
// anything to plan.
func newPlanner(f *pdg.Func, m *isa.Machine, options Options) (*planner, mode, bool) {
	p := &planner{f: f, Options: options, prices: newPrices(m), aliases: alias.New(f), counters: affine.NewCounters(f)}
	p.discarded, p.standings, p.asWritten = map[residue]bool{}, map[*pdg.Loop]standing{}, map[*pdg.Loop]bool{}
	p.noteAsWritten(f.Body)
	p.spans = map[*pdg.Value][2]int64{}
	p.searched, p.frames = map[*pdg.Loop]*trial{}, map[*pdg.Loop]float64{}
	p.Vector = p.Vector && m.Vector.Length > 1
	// A function that touches no memory may itself be called from a streamed loop.
	shared := f.Symbol.Runtime || f.Is(pdg.Solo) || f.Is(pdg.NoReads|pdg.NoWrites) || f.Variant != nil && f.Variant.Original != nil
	p.Stream = p.Stream && m.Processors > 1
	if f.Is(pdg.CallsSetjmp) || !p.Vector && !p.Stream && !options.Quantize {
		return nil, mode{}, false
	}
	if options.Quantize {
		p.room = bound.Room(m, f)
	}
	return p, mode{stream: p.Stream && !shared, restructure: true}, true
}

type planner struct {
	Options
	f         *pdg.Func
	prices    *prices
	aliases   *alias.Analysis
	asWritten map[*pdg.Loop]bool // no restructuring has touched them
	discarded map[residue]bool
	spans     map[*pdg.Value][2]int64 // of the objects of roots
	standings map[*pdg.Loop]standing
	searched  map[*pdg.Loop]*trial  // the best version of a nest that has been weighed against a schedule
	frames    map[*pdg.Loop]float64 // the trips of the serial loops that one region could span
	passed    []*pdg.Value          // the references outside the nest at hand that come before it
	solved    int                   // dependence queries so far
	counters  *affine.Counters      // of the loops around a nest, for its tests
	room      int                   // when quantizing: the operations that the microstore still has for loops
}

// A mode says what is still open for the loops at hand.
type mode struct {
	stream      bool
	reach       reach
	restructure bool
	nested      bool // in a loop that makes no calls
	wary        bool // an inspection of data has failed: make no other
	lenient     bool // a stricter plan has failed its tests: ask no more than vectors need
	fallback    bool // they run only when a test has failed, so little more code is worth it
	usual       bool // but that test often fails, so they may still inspect data
	modelled    bool // the polyhedral model has had its say
	scheduled   bool // they carry out a schedule, whose order is to be kept
	pricing     bool // they are only being compared with another schedule
	warm        bool // their data is known to fit the cache
}

func (p *planner) noteAsWritten(nest *pdg.Loop) {
	for l := range nest.Nest() {
		p.asWritten[l] = true
	}
}

// inside plans the loops among the items of l.
func (p *planner) inside(l *pdg.Loop, m mode) {
	m.nested = l.Item != nil && !slices.ContainsFunc(l.Items, func(v *pdg.Value) bool { return v.Op == pdg.Call })
	p.reschedule(l, m)
	b := p.f.Builder(l)
	for _, v := range l.Items {
		if v.Op == pdg.Repeat && v.Loop.Plan.Amble == 0 {
			p.nest(b, v.Loop, m)
		} else {
			b.Keep(v)
		}
		if v.Op == pdg.Load || v.Op == pdg.Store {
			p.passed = append(p.passed, v)
		}
	}
	l.Items = b.Items
}

// nest plans l, and appends to b what is to run in its place.
func (p *planner) nest(b *pdg.Builder, l *pdg.Loop, m mode) {
	t := p.searched[l]
	delete(p.searched, l) // a fallback plans l again
	m, passing := p.enter(l, m)
	if t == nil && !passing {
		t = p.best(l, m)
	}
	if t == nil || !p.f.AllowAt(l.Item, "plan") {
		b.Keep(l.Item)
		p.inside(l, m)
		return
	}
	t.mark()
	failed := t.install(b, l)
	t.planInside()
	if failed.IsFalse() {
		for i, exit := range l.Exits {
			exit.ReplaceWith(t.box.Exits[i])
		}
		return
	}
	merges := p.f.Builder(b.In).At(l.Item)
	done := t.box.Item.Pred
	if t.speculation != nil {
		done = t.speculation.held
	}
	guard(p.f, l, failed, func(i int, own *pdg.Value) *pdg.Value {
		return merges.Phi(own.Type, []*pdg.Pred{done, failed}, []*pdg.Value{t.box.Exits[i], own})
	})
	for inner := range l.Nest() {
		if !inner.Plan.IsHelper() {
			inner.Plan.Failed++
		}
		inner.Plan.Fallback = inner.Plan.Fallback || !slices.ContainsFunc(t.steps, needsManyTrips)
	}
	if next, ok := t.fallback(); ok {
		p.nest(b, l, next)
	} else if b.Keep(l.Item); t.wantsLanes { // the loops inside may still be long
		p.inside(l, mode{fallback: true, lenient: true})
	}
	b.Keep(merges.Items...)
}

// fallback returns how to plan the original for when the tests of the trial fail,
// and false if it is to stay scalar.
func (t *trial) fallback() (mode, bool) {
	first := slices.IndexFunc(t.box.Inner(), func(l *pdg.Loop) bool { return l.Plan.Stream })
	streamed := first >= 0
	shifted := slices.ContainsFunc(t.box.Inner(), func(l *pdg.Loop) bool { return t.facts[l] != nil && t.facts[l].shifted })
	switch {
	case t.replicated && !t.mode.fallback:
		return mode{fallback: true, usual: true, nested: t.mode.nested}, true
	case t.inspection > 0 || len(t.rehearsals) > 0 || t.speculation != nil:
		return mode{wary: true, stream: t.mode.stream, reach: t.mode.reach, fallback: true, nested: t.mode.nested}, true
	case !t.Vector || t.mode.lenient:
		return mode{}, false
	case streamed && t.retriesOnCluster(t.box.Inner()[first]):
		return mode{wary: t.mode.wary, stream: true, reach: firstCluster, fallback: true, nested: t.mode.nested}, true
	case streamed && !(t.waived && t.box.Inner()[first].Plan.Vector): // most likely the nest was only too small
		return mode{fallback: true, nested: t.mode.nested}, true
	}
	return mode{fallback: true, lenient: true, nested: t.mode.nested}, shifted || !t.mode.fallback && (t.strict || len(t.steps) > 0)
}

// planInside plans the loops that an installed trial has left open.
func (t *trial) planInside() {
	if t.isAsWritten() {
		t.noteAsWritten(t.box)
	}
	b := t.f.Builder(t.box)
	for _, v := range t.box.Items {
		switch m := t.mode; {
		case v.Op != pdg.Repeat || v.Loop.Plan.Vector || v.Loop.Plan.Fallback && t.facts[v.Loop] == nil:
			b.Keep(v)
		case t.facts[v.Loop] == nil: // the plan itself has added it
			t.nest(b, v.Loop, mode{stream: m.stream, reach: m.reach, fallback: true})
		default:
			if v.Loop.Plan.Level == pdg.EachCluster {
				m.reach = ownCluster
			} else if v.Loop.Plan.Stream {
				m.stream = false
			}
			m.restructure = m.restructure && len(t.steps) == 0 &&
				(!v.Loop.Plan.Stream || !m.stream && (t.span != nil || len(t.facts[v.Loop].private) > 0))
			b.Keep(v)
			first := t.f.NumValues()
			if t.inside(v.Loop, m); v.Loop.Plan.Stream && !m.stream {
				ownSlots(v.Loop, first)
			}
		}
	}
	t.box.Items = b.Items
}

// ownSlots gives each processor the temporaries, from an ID on, that the plans of the
// loops inside a streamed one have made.
func ownSlots(l *pdg.Loop, first int) {
	for v := range l.Values() {
		for _, arg := range v.Args {
			if arg.Op == pdg.Slot && arg.ID >= first {
				arg.Frame.Private = true
			}
		}
	}
}
