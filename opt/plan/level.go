package plan

import (
	"math"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
)

// This file prices the levels at which a loop can be streamed, and decides how its
// iterations are dealt. A machine of one level has only AllProcessors. One with
// clusters starts a cluster much sooner than the whole, so it has three:
//
//	xdoall i            cdoall i            sdoall i
//	  do j                do j                cdoall j
//
// When the work is not known, a test picks between the first two.

// A reach says which processors are still free for a loop.
type reach uint8

const (
	wholeMachine reach = iota
	firstCluster
	ownCluster // in an SDO loop, so that other clusters run the same code at once
)

// hasClusters reports whether one cluster can run a loop by itself.
func (p *prices) hasClusters() bool { return len(p.m.Levels) > 1 && p.m.Has(isa.ClusterBarrier) }

// levels returns those that are open to a loop.
func (t *trial) levels(o option) []pdg.Level {
	hints, levels := o.loop.Hints, []pdg.Level{pdg.AllProcessors, pdg.OneCluster, pdg.EachCluster}
	switch {
	case !t.prices.hasClusters():
		return levels[:1]
	case o.reach == ownCluster && len(t.about(o.loop).private) > 0:
		return nil // the copies would be those of one cluster
	case o.reach != wholeMachine || hints.ClusterData:
		return levels[1:2]
	case len(o.loop.Inner()) == 0 || len(t.about(o.loop).private) > 0:
		levels = levels[:2]
	}
	if hints.LevelGiven && slices.Contains(levels, hints.Level) {
		return []pdg.Level{hints.Level}
	}
	return levels
}

// isBounded reports whether the trips of l are known when compiling.
func (t *trial) isBounded(l *pdg.Loop) bool {
	_, known := t.deps.Affine.Trips(l)
	return known
}

// retriesOnCluster reports whether, when its tests fail, a streamed nest is worth
// planning again for one cluster: it may have been too small for more, or its inner
// loops may need less.
func (t *trial) retriesOnCluster(l *pdg.Loop) bool {
	spans := t.leavesCluster(l.Plan.Level) && (t.sized || len(l.Inner()) > 0)
	return !t.mode.fallback && t.mode.reach != ownCluster && (spans || (l.Plan.Across || l.Plan.Critical) && len(l.Inner()) > 0)
}

// tier returns the hardware that starts and shares out a loop.
func (p *prices) tier(level pdg.Level) isa.Level {
	if level == pdg.OneCluster {
		return p.m.Levels[0]
	}
	return p.m.Levels[len(p.m.Levels)-1]
}

// Guesses at the words that pass through memory around a region.
const (
	guessedArguments = 5
	partsPerResult   = 2 // each has an add beside its load
)

// startTime returns what it costs to stream l at a level, however few its iterations.
func (t *trial) startTime(l *pdg.Loop, level pdg.Level) float64 {
	p, m := t.prices, t.prices.m
	time := t.regionTime(l) + float64(2*(p.tier(level).Barrier-m.Levels[0].Barrier)) + t.rehearsalTime(l) + t.copyingTime(t.about(l).private, level.Sharers(m))
	time += t.segmentTime(l) + t.mergingTime(t.about(l).private, level.Sharers(m)) + t.savingTime(l, level.Sharers(m))
	if m.Issue.Window == 1 { // so each load waits for the one before
		latency, parts := m.Memory.ScalarCache.Latency, level.Sharers(m)
		if level != pdg.OneCluster && m.HasGlobalMemory() {
			latency, parts = m.Memory.Global.Latency, min(parts, m.ClusterSize()+m.Clusters())
		}
		time += float64(guessedArguments*latency + len(l.Exits)*parts*(latency+partsPerResult))
	}
	return time
}

// streamOffers prices each way to give the iterations of a loop to processors. The
// function prices one iteration, with what is then left open to its inner loops.
func (t *trial) streamOffers(o option, vectorizes bool, iteration func(inner option) float64) (offers []offer) {
	l := o.loop
	if t.streamObstacle(l) != nil {
		return t.turnOffers(o, iteration)
	}
	for _, level := range t.levels(o) {
		sharers, start := level.Sharers(t.prices.m), t.startTime(l, level)
		share := math.Ceil(t.trips(l) / float64(sharers))
		inner := option{sharers: sharers}
		if level == pdg.EachCluster {
			inner.stream, inner.reach = true, ownCluster
		}
		each := iteration(inner)
		if slices.ContainsFunc(t.about(l).private, isStamped) {
			each *= stampedFactor
		}
		offers = append(offers, offer{stream: true, level: level, cycles: start + float64(share*each)})
		if vectorizes && len(t.about(l).private) == 0 && level != pdg.EachCluster {
			cycles, _ := t.vectorTime(l, share, sharers*o.sharers, true)
			if t.isTriangular(l) {
				cycles *= 2 // blocks of it are uneven
			}
			offers = append(offers, offer{vector: true, stream: true, level: level, cycles: start + cycles})
		}
	}
	return offers
}

// withoutLevel returns the cycles of l if it is not to have the level chosen for it.
func (t *trial) withoutLevel(l *pdg.Loop) float64 {
	if t.leavesCluster(t.choiceFor(l).level) {
		return t.choose(option{loop: l, stream: true, sharers: 1, reach: firstCluster}).cycles
	}
	return t.choiceFor(l).solo
}

// saving returns the value of [pdg.Plan.Saving].
func (t *trial) saving(l *pdg.Loop) int {
	c := t.choiceFor(l)
	// The copies of tallies and of stamps are merged from as many processors as were planned.
	merged := t.hasTally(l) || slices.ContainsFunc(t.about(l).private, isStamped)
	if !c.stream || !t.leavesCluster(c.level) || l.Hints.PreferStream && !isRange(l) || merged {
		return 0
	}
	if l.Hints.PreferStream { // the planner's own wish, for a stretch of a search
		return int(max(1, (t.withoutLevel(l)-c.cycles)/preferred))
	}
	return int(max(1, min(t.withoutLevel(l)-c.cycles, math.MaxInt64/2)))
}

func (t *trial) hasTally(l *pdg.Loop) bool {
	return slices.ContainsFunc(t.about(l).private, func(a *privateArray) bool { return a.sum != nil })
}

func (t *trial) leavesCluster(level pdg.Level) bool {
	return t.prices.hasClusters() && level != pdg.OneCluster
}

// How many times the cost of a ticket an iteration must take, for tickets to pay.
const (
	ticketsIfUneven = 4
	ticketsIfEven   = 25
)

// wantsTickets reports whether the processors should draw the iterations of a scalar
// loop one by one. Otherwise each is dealt its share at the start, which lets loops
// share a region and arrays be partitioned.
func (t *trial) wantsTickets(l *pdg.Loop) bool {
	c, facts, m := t.choiceFor(l), t.about(l), t.prices.m
	// These results would depend on who ran which iteration.
	ordered := func(c *cycle.Cycle) bool {
		return c.Kind == cycle.Selection || c.Kind == cycle.Reduction && c.Carried.Type.IsFloat()
	}
	share := math.Ceil(t.trips(l) / float64(c.level.Sharers(m)))
	if !m.Has(isa.Ticket) || share < 2 || slices.ContainsFunc(facts.cycles, ordered) || t.hasTally(l) {
		return false
	}
	tickets := (c.estimate - t.startTime(l, c.level)) / share / float64(max(1, t.prices.tier(c.level).Dispatch))
	return tickets >= ticketsIfUneven && t.isUneven(l) || tickets >= ticketsIfEven && c.level == pdg.OneCluster
}

// isUneven reports whether data decide how long an iteration of l takes.
func (t *trial) isUneven(l *pdg.Loop) bool {
	onData := func(atom *pdg.Value) bool {
		return !affine.IsCounter(atom) && l.Defines(atom) && t.work().onData.Get(affine.Origin(atom))
	}
	for v := range l.Values() {
		if v.Op != pdg.Repeat && v.Op != pdg.Call {
			continue
		}
		if t.odds(v) < 1 {
			return true
		}
		if v.Op == pdg.Repeat {
			if count := t.exactCount(v.Loop); count == nil || count.Span.Uses(onData) {
				return true
			}
		}
	}
	return false
}
