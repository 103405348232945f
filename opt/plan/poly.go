package plan

import (
	"errors"
	"fmt"
	"slices"

	"github.com/weft/weft/opt/poly/hyperplane"
	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/opt/poly/schedule"
	"github.com/weft/weft/opt/poly/scop"
	"github.com/weft/weft/pdg"
)

// This file takes candidates from the polyhedral model. Before the loops of a list are
// planned, each nest, and each run of neighbours, is modelled. The best few schedules
// are written out and priced like any other code. One that beats all that the planner
// can do with the source goes in behind its tests; its loops are then planned in their
// turn, though only jamming may still restructure them.
//
//	for i                          if a is n wide
//	  for j < i                      for j
//	    for k < j ...                  for i > j          stream, vector
//	                                     for k < j ...
//	                               else as before

const (
	// polyBudget bounds the solver's operations on one nest: about a quarter of a second.
	polyBudget = 100_000_000
	// minScheduleGain is the share of its cycles that a schedule must save. It is more
	// than minGain, as prices of unlike code are less comparable.
	minScheduleGain = 0.1
	// tileDoubt scales the price of tiles, whose gain rests on a rough count of misses.
	tileDoubt = 1.3
	// How many schedules are priced, without and with tiles, and how far the estimate of
	// one may be above that of the first of its kind.
	maxPriced      = 4
	maxPricedTiled = 2
	maxSpread      = 1.5
)

// reschedule gives the loops among the items of l the schedules that pay.
func (p *planner) reschedule(l *pdg.Loop, m mode) {
	if !p.Polyhedral || p.Quantize || !m.restructure || m.modelled || m.fallback || p.f.Symbol.Runtime {
		return
	}
	for _, run := range p.runs(l) {
		each := make([]*version, len(run))
		for i := range run {
			each[i] = p.decide(run[i:i+1], m, nil)
		}
		if len(run) > 1 {
			if fused := p.decide(run, m, each); fused != nil {
				each = []*version{fused}
			}
		}
		for _, v := range each {
			if v != nil && p.f.AllowAt(v.loops[0].Item, "schedule") {
				v.install()
			}
		}
	}
}

// decide looks for a schedule of one nest or, given those found for each of
// several, for one that gains by fusing them. It returns nil if none pays.
func (p *planner) decide(loops []*pdg.Loop, m mode, each []*version) *version {
	if !slices.ContainsFunc(loops, func(l *pdg.Loop) bool { return len(l.Inner()) > 0 }) {
		return nil // the planner's own moves do all that a single loop allows
	}
	r, err := p.newRegion(loops, m)
	var proposals []hyperplane.Proposal
	if err == nil {
		proposals, err = r.promising(each != nil)
	}
	if each == nil {
		p.noteModel(loops[0], r, err)
	}
	if len(proposals) == 0 {
		return nil
	}
	return r.choose(proposals, func(contender *version) (cycles float64) {
		for i, l := range loops {
			if each != nil && each[i] != nil {
				cycles += each[i].cycles
			} else {
				cycles += r.priceOf(l, contender)
			}
		}
		return cycles
	})
}

// choose returns the code of the best proposal, if it beats a rival. The rival's full
// price takes a search, so it is asked for only if the rough one is beaten.
func (r *region) choose(proposals []hyperplane.Proposal, rival func(contender *version) float64) *version {
	best := r.cheapest(proposals, rival(nil)*(1-minScheduleGain))
	if best == nil {
		return nil
	}
	if best.rival = rival(best); best.cycles > best.rival*(1-minScheduleGain) {
		return nil
	}
	return best
}

// noteModel keeps the loops inside a nest from being modelled again, unless that
// could show more, and tells the user if the model was given up.
func (p *planner) noteModel(l *pdg.Loop, r *region, err error) {
	spent := errors.Is(err, ilp.ErrBudget) || errors.Is(err, ilp.ErrOverflow)
	if spent || err == nil && r.Whole() {
		p.standings[l] = modelled
	}
	if spent || errors.Is(err, scop.ErrTooLarge) {
		p.f.Remark(pdg.Remark{
			Pos: l.Item.Pos, Topic: "schedule", Remedy: "split the nest",
			Message: fmt.Sprintf("no polyhedral schedule, so it is planned as at -O2: %v", err),
		})
	}
}

// promising returns the proposals whose estimates beat that of the source. For a run
// of nests, those must fuse some of them.
func (r *region) promising(fusing bool) (proposals []hyperplane.Proposal, err error) {
	err = r.solver.Do(func() {
		search := hyperplane.New(r.solver, &r.Nest, r.figures())
		source := search.Estimate(r.Source())
		shortlist := func(all []hyperplane.Proposal, most int) []hyperplane.Proposal {
			all = slices.DeleteFunc(all, func(p hyperplane.Proposal) bool {
				return p.Cycles > source*(1-minGain) || fusing && !slices.ContainsFunc(p.Schedule, r.fusesNests)
			})
			far := slices.IndexFunc(all, func(p hyperplane.Proposal) bool { return search.Rank(p) > maxSpread*search.Rank(all[0]) })
			if far >= 0 {
				all = all[:far]
			}
			return all[:min(len(all), most)]
		}
		plain, tiled := search.Proposals()
		proposals = slices.Concat(shortlist(plain, maxPriced), shortlist(tiled, maxPricedTiled))
	})
	return proposals, err
}

// fusesNests reports whether a node has statements that share no loop in the source.
func (r *region) fusesNests(n *schedule.Node) bool {
	return slices.ContainsFunc(n.Rows, func(row schedule.Row) bool {
		return r.Statements[row.Statement].Shared(r.Statements[n.Rows[0].Statement]) == 0
	})
}

// cheapest returns the code of the cheapest proposal, or nil if none is below a limit.
func (r *region) cheapest(proposals []hyperplane.Proposal, limit float64) (best *version) {
	for _, p := range proposals {
		v, err := r.write(r.solver, p.Schedule)
		if err != nil {
			continue
		}
		doubt := 1.0
		if slices.ContainsFunc(slices.Collect(p.Schedule.Loops()), func(n *schedule.Node) bool { return n.Tile > 0 }) {
			doubt = tileDoubt
		}
		if v.cycles = v.price(); v.cycles*doubt < limit {
			best, limit = v, v.cycles*doubt*(1-minGain)
		}
	}
	return best
}

// A standing is what the polyhedral model has made of a loop.
type standing uint8

const (
	_             standing = iota
	modelled               // its nest has been weighed, and left as it is
	framing                // it runs in order, around loops that have a schedule
	generated              // it runs once, and holds the loops of a schedule
	generatedWarm          // likewise, and their data fits the cache
	displaced              // it runs once, and holds the source for when a schedule's tests fail
)

// enter returns the mode for l, and whether only the loops inside it are to be planned.
func (p *planner) enter(l *pdg.Loop, m mode) (_ mode, passing bool) {
	switch p.standings[l] {
	case modelled:
		m.modelled = true
	case framing:
		return m, true
	case generated, generatedWarm:
		m.scheduled, m.restructure, m.warm = true, false, p.standings[l] == generatedWarm
		return m, true
	case displaced:
		m.fallback, m.restructure = true, m.restructure && p.Polyhedral // -O3 must not lose to -O2 there
		m.modelled = true
		return m, true
	}
	return m, false
}

// restructured returns the cheapest version of a trial that its mode allows.
func (t *trial) restructured() *trial {
	t.noteFrame()
	switch {
	case t.mode.restructure && t.worthRestructuring():
		return t.search()
	case t.mode.scheduled && t.marksAny():
		return t.jammed()
	}
	return t
}

// jammed returns the cheapest form of a scheduled nest that jamming can make.
func (t *trial) jammed() *trial {
	s := t.newSearch()
	for last := (*trial)(nil); s.best != last; s.try(last, jams) {
		last = s.best
	}
	return s.best
}
