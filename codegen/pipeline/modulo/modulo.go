// Package modulo finds modulo schedules: a start time for each operation of a loop,
// such that a new iteration can begin every so many cycles, the interval.
//
// It knows only a graph of latencies and some pools of units. The method is Rau's
// iterative one. Operations are placed in order of their height, each in the first
// cycle from its earliest on that has room modulo the interval. One that finds none
// takes a place by force, and whatever is then in its way is placed again.
package modulo

import (
	"cmp"
	"slices"
	"sort"
)

// placementsPerOperation is the budget of one attempt at one interval.
const placementsPerOperation = 12

// A Use is a unit of a pool, held for some cycles from the start of an operation.
type Use struct{ Pool, Cycles int }

// An Edge makes To start at least Latency cycles after From did, Distance
// iterations earlier. An edge of distance 0 goes to a higher number.
type Edge struct{ From, To, Latency, Distance int }

// A Problem is a loop to be scheduled.
type Problem struct {
	pools        []int // the units in each
	uses         [][]Use
	preds, succs [][]Edge
}

// New returns the problem of operations with the given uses, and no edges yet.
func New(pools []int, uses [][]Use) *Problem {
	return &Problem{pools, uses, make([][]Edge, len(uses)), make([][]Edge, len(uses))}
}

// Add adds an edge.
func (p *Problem) Add(e Edge) {
	p.succs[e.From], p.preds[e.To] = append(p.succs[e.From], e), append(p.preds[e.To], e)
}

// ResourceBound returns the least interval that the units allow, and the pool that
// sets it, or -1 if there are no pools.
func (p *Problem) ResourceBound() (cycles, pool int) {
	load := make([]int, len(p.pools))
	for _, uses := range p.uses {
		for _, u := range uses {
			load[u.Pool] += u.Cycles
		}
	}
	cycles, pool = 1, -1
	for i, units := range p.pools {
		if pool < 0 || load[i]*p.pools[pool] > load[pool]*units {
			cycles, pool = max(1, (load[i]+units-1)/units), i
		}
	}
	return cycles, pool
}

// RecurrenceBound returns the least interval that the cycles of the graph allow.
func (p *Problem) RecurrenceBound() int {
	longest := 0
	for _, edges := range p.succs {
		if len(edges) > 0 {
			longest += slices.MaxFunc(edges, func(e, f Edge) int { return e.Latency - f.Latency }).Latency
		}
	}
	return 1 + sort.Search(longest, func(i int) bool { return p.heights(i+1, longest) != nil })
}

// heights returns the longest way on from each operation at an interval, or nil if
// one passes limit, as it does round a cycle that needs a longer interval.
func (p *Problem) heights(interval, limit int) []int {
	heights := make([]int, len(p.uses))
	for range len(heights) + 1 {
		changed := false
		for i, edges := range slices.Backward(p.succs) {
			for _, e := range edges {
				if h := heights[e.To] + e.Latency - e.Distance*interval; h > heights[i] {
					heights[i], changed = h, true
				}
			}
			if heights[i] > limit {
				return nil
			}
		}
		if !changed {
			return heights
		}
	}
	return nil
}

// A Schedule gives each operation its start, counted from that of its iteration.
type Schedule struct {
	*Problem
	Interval int
	Times    []int

	placed []bool
	busy   [][]int // by pool and cycle of the interval
}

// Schedule returns a schedule at an interval no less than both bounds, or nil if
// it finds none.
func (p *Problem) Schedule(interval int) *Schedule {
	heights, order := p.heights(interval, Far), p.operations()
	slices.SortStableFunc(order, func(a, b int) int { return heights[b] - heights[a] })
	s, evictions := p.attempt(interval, order, 0)
	// What has least choice goes first in the next attempt: what holds its unit
	// longest, and then what keeps being evicted.
	const retries = 3
	for i := 0; s == nil && i < retries; i++ {
		slices.SortStableFunc(order, func(a, b int) int {
			return cmp.Or(p.hold(b)-p.hold(a), i*(min(evictions[b], 2)-min(evictions[a], 2)))
		})
		s, evictions = p.attempt(interval, order, 0)
	}
	return s
}

// Paced is like [Problem.Schedule], but spreads the operations over the interval in
// the order of their numbers. In a long body that keeps fewer values waiting.
func (p *Problem) Paced(interval int) *Schedule {
	s, _ := p.attempt(interval, p.operations(), interval)
	return s
}

func (p *Problem) operations() []int {
	all := make([]int, len(p.uses))
	for i := range all {
		all[i] = i
	}
	return all
}

func (p *Problem) hold(op int) (cycles int) {
	for _, u := range p.uses[op] {
		cycles = max(cycles, u.Cycles)
	}
	return cycles
}

// attempt starts no operation before its share of a span of cycles.
func (p *Problem) attempt(interval int, order []int, span int) (_ *Schedule, evictions []int) {
	s := &Schedule{Problem: p, Interval: interval, Times: make([]int, len(order)), placed: make([]bool, len(order))}
	for range p.pools {
		s.busy = append(s.busy, make([]int, interval))
	}
	evictions = make([]int, len(order))
	evict := func(op int) { s.remove(op); evictions[op]++ }
	for range placementsPerOperation * len(order) {
		next := slices.IndexFunc(order, func(op int) bool { return !s.placed[op] })
		if next < 0 {
			return s, nil
		}
		op := order[next]
		earliest := max(op*span/len(order), s.Earliest(op))
		at, ok := s.firstRoom(op, earliest)
		if !ok && evictions[op] > 0 {
			at = max(earliest, s.Times[op]+1) // or it would repeat itself
		}
		s.place(op, at)
		for _, other := range slices.Backward(order) {
			if !ok && other != op && s.placed[other] && s.crowds(other) {
				evict(other)
			}
		}
		for _, e := range s.succs[op] {
			if s.placed[e.To] && s.Times[e.To] < at+s.delay(e) {
				evict(e.To)
			}
		}
	}
	return nil, evictions
}

func (s *Schedule) delay(e Edge) int { return e.Latency - e.Distance*s.Interval }

// Far stands for no limit on a time.
const Far = 1 << 28

// Earliest returns the first time that the predecessors of op allow, or -[Far].
func (s *Schedule) Earliest(op int) int {
	earliest := -Far
	for _, e := range s.preds[op] {
		if e.From != op && s.placed[e.From] {
			earliest = max(earliest, s.Times[e.From]+s.delay(e))
		}
	}
	return earliest
}

// Latest returns the last time that the successors of op allow, or [Far].
func (s *Schedule) Latest(op int) int {
	latest := Far
	for _, e := range s.succs[op] {
		if e.To != op {
			latest = min(latest, s.Times[e.To]-s.delay(e))
		}
	}
	return latest
}

// MoveToward puts op as near to a time as its neighbours and the units allow.
func (s *Schedule) MoveToward(op, goal int) {
	at := min(max(goal, s.Earliest(op), 0), s.Latest(op))
	s.remove(op)
	for !s.hasRoom(op, at) {
		at += cmp.Compare(s.Times[op], at)
	}
	s.place(op, at)
}

func (s *Schedule) firstRoom(op, from int) (at int, ok bool) {
	for at = from; at < from+s.Interval; at++ {
		if full, found := s.lastFull(op, at); found {
			at = full // any start up to there would need that cycle too
		} else if s.hasRoom(op, at) {
			return at, true
		}
	}
	return from, false
}

// lastFull returns a cycle that op would need if it started at a time, and in which a pool has no unit left.
func (s *Schedule) lastFull(op, at int) (cycle int, found bool) {
	for _, u := range s.uses[op] {
		for t := at + u.Cycles - 1; t >= at; t-- {
			if s.busy[u.Pool][t%s.Interval] >= s.pools[u.Pool] {
				return t, true
			}
		}
	}
	return 0, false
}

func (s *Schedule) hasRoom(op, at int) bool {
	s.book(op, at, 1)
	defer s.book(op, at, -1)
	return !s.isOverbooked(op, at)
}

// crowds reports whether op holds a unit in a cycle that has too few.
func (s *Schedule) crowds(op int) bool { return s.isOverbooked(op, s.Times[op]) }

func (s *Schedule) isOverbooked(op, at int) bool {
	for _, u := range s.uses[op] {
		for t := at; t < at+u.Cycles; t++ {
			if s.busy[u.Pool][t%s.Interval] > s.pools[u.Pool] {
				return true
			}
		}
	}
	return false
}

func (s *Schedule) book(op, at, units int) {
	for _, u := range s.uses[op] {
		for t := at; t < at+u.Cycles; t++ {
			s.busy[u.Pool][t%s.Interval] += units
		}
	}
}

func (s *Schedule) place(op, at int) {
	s.book(op, at, 1)
	s.Times[op], s.placed[op] = at, true
}

func (s *Schedule) remove(op int) {
	s.book(op, s.Times[op], -1)
	s.placed[op] = false
}
