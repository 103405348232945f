package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/depend"
)

// This file searches the restructurings of a nest, cheapest first. A move may
// gain nothing by itself, as a distribution that only makes an interchange
// possible, so the search goes on from equal and dearer versions too, until it
// has priced as many as it may.

// A move restructures one loop of a trial, and reports whether it could.
type move struct {
	// fits is a quick check, made before the trial is copied.
	fits  func(t *trial, l *pdg.Loop) bool
	apply func(t *trial, l *pdg.Loop) bool
}

var (
	reorderings = []move{
		{(*trial).canInterchange, (*trial).interchange},
		{(*trial).canCoalesce, (*trial).coalesce},
		{(*trial).canSpread, (*trial).spread},
		{(*trial).canDistribute, (*trial).distribute},
		{(*trial).canExpand, (*trial).expand},
		{(*trial).canSplit, (*trial).split},
		{(*trial).canTrim, (*trial).trim},
		{(*trial).canCollapse, (*trial).collapse},
		{(*trial).canReroll, (*trial).reroll},
		{(*trial).canReplicate, (*trial).replicate},
		{(*trial).canSkew, (*trial).skew},
		deferral,
		tabulation,
		carving,
		{(*trial).canCarry, (*trial).carry},
		scanOn(false),
		scanOn(true),
	}
	jams = []move{jamBy(4), jamBy(2)}
)

// loopsPerCandidate makes a version with many loops count as several, as it costs as
// much to price.
const loopsPerCandidate = 3

// queriesPerCandidate ends the search early in a nest with very many references.
const queriesPerCandidate = 250

// minGain is the share of its cycles that a nest must save to be worth more code.
const minGain = 0.04

// best returns the cheapest version of the nest at l, or nil if nothing is to be
// done with l itself.
func (p *planner) best(l *pdg.Loop, m mode) *trial {
	p.isolateCalls(l)
	if p.Quantize {
		return p.quantized(l, m)
	}
	if obstacle := hopeless(l, maxNestSize); obstacle != nil && isTooDeep(l) {
		p.remarkHopeless(l, m, obstacle)
		return nil
	} else if obstacle != nil {
		return p.spanning(l, m, obstacle)
	}
	plain := p.prepared(l, m, nil)
	plain = cmp.Or(plain.counting(), plain.inspecting(), plain)
	if len(plain.box.Inner()) == 0 { // it turned out to do nothing more than once
		return nil
	}
	if sought := plain.seek(); sought != nil {
		return sought
	}
	best := plain.restructured()
	if best == plain && !plain.marksAny() && !plain.helpsInside() {
		plain.remark()
		return nil
	}
	return best
}

// inspecting returns a trial that looks through data ahead of its tests, if that pays.
func (t *trial) inspecting() *trial {
	m := t.mode
	if m.wary || m.fallback && !m.stream && !m.usual || len(t.box.Inner()) == 0 || t.tables() == nil && t.unbounded() == nil {
		return nil
	}
	other := t.prepared(t.original, m, func(t *trial) bool { t.inspects = true; return true })
	if other.inspection == 0 {
		return nil
	}
	if other.cycles()+other.inspection > t.cycles()*(1-minGain) {
		return nil
	}
	return other
}

// hopeless rules out, without copying it, a nest that cannot be planned whole.
func hopeless(l *pdg.Loop, maxSize int) *obstacle {
	size := 0
	for v := range l.Values() {
		if v.Type.IsVector() || v.Has(pdg.Laned) || v.Op == pdg.Extract {
			return refuse("", "it is vector code already")
		}
		if v.Op == pdg.Repeat && depthIn(l, v.Loop) > maxNestDepth {
			return refuse("", "it is too deep to plan as a whole")
		}
		if size++; size > maxSize {
			return refuse("split the loop", "it is too large to plan as a whole")
		}
	}
	if _, opaque := depend.References(l); opaque != nil {
		return opaqueObstacle(&depend.Summary{Loop: l, Opaque: opaque})
	}
	return nil
}

// maxNestDepth is the most levels of loops that are planned as a whole. The cost
// of dependence tests rises steeply with it.
const maxNestDepth = 8

func isTooDeep(l *pdg.Loop) bool {
	for inner := range l.Nest() {
		if depthIn(l, inner) > maxNestDepth {
			return true
		}
	}
	return false
}

// depthIn counts the loops from outer to inner, with both.
func depthIn(outer, inner *pdg.Loop) (depth int) {
	for depth = 1; inner != outer; inner = inner.Parent() {
		depth++
	}
	return depth
}

// worthRestructuring reports whether the outermost loop can take part. If it is
// only a frame around inner nests, each of those gets a search of its own.
func (t *trial) worthRestructuring() bool {
	l := t.box.Inner()[0]
	return t.about(l).summary.Independent() && t.streamObstacle(l) == nil || t.marksAny() ||
		slices.ContainsFunc(reorderings, func(m move) bool { return m.fits(t, l) }) ||
		len(l.Inner()) == 1 && t.canDistribute(l.Inner()[0])
}

// A search holds the state of the search from one trial.
type search struct {
	best    *trial
	seen    map[string]bool // outlines
	priced  int
	limit   int // on those
	floor   float64
	queries int // the planner's count at which to stop
}

func (t *trial) newSearch() *search {
	limit := t.Candidates
	if t.mode.modelled {
		limit = cmp.Or(t.ModelledCandidates, limit)
	}
	return &search{best: t, seen: map[string]bool{t.outline(): true}, limit: limit, floor: t.floor(), queries: t.solved + limit*queriesPerCandidate}
}

func (t *trial) search() *trial {
	s := t.newSearch()
	byPrice := func(a, b *trial) int { return cmp.Compare(a.cycles(), b.cycles()) }
	all, open := []*trial{t}, []*trial{t}
	for len(open) > 0 && !s.isOver() {
		found := s.try(open[0], reorderings)
		open, all = append(open[1:], found...), append(all, found...)
		slices.SortStableFunc(open, byPrice)
	}
	// Jamming multiplies the code, so it comes last, and for the best few only.
	const finalists = 2
	slices.SortStableFunc(all, byPrice)
	s.priced = 0
	for _, finalist := range all[:min(len(all), finalists)] {
		s.try(finalist, jams)
	}
	for last := t; s.best != last; s.try(last, jams) {
		last = s.best
	}
	s.best.rivals = all
	return s.best
}

func (s *search) isOver() bool {
	return s.priced >= s.limit || s.best.solved > s.queries || s.best.cycles()*(1-2*minGain) < s.floor
}

// try makes each move on each loop of a trial, and returns the new versions.
func (s *search) try(from *trial, moves []move) (found []*trial) {
	for _, l := range from.loops() {
		for _, m := range moves {
			if s.isOver() || l.Plan.Fallback && !from.original.Plan.Fallback || !m.fits(from, l) {
				continue
			}
			next, counterpart := from.fork()
			if !m.apply(next, counterpart(l.Item).Loop) || s.seen[next.outline()] {
				continue
			}
			s.seen[next.outline()] = true
			if next.promote(); len(next.box.Inner()) == 0 {
				continue
			}
			if next.cycles() < s.best.cycles()*(1-minGain) {
				s.best = next
			}
			s.priced += max(1, len(next.loops())/loopsPerCandidate)
			next.solved += next.deps.Solved()
			found = append(found, next)
		}
	}
	return found
}

// outline identifies a version by the tree of its loops and where its stores are.
func (t *trial) outline() string {
	var text strings.Builder
	var write func(*pdg.Loop)
	write = func(l *pdg.Loop) {
		for _, v := range l.Items {
			if v.Op == pdg.Repeat {
				fmt.Fprintf(&text, "%d:%d:%d:%t(", v.Pos.Line, v.Pos.Col, v.Loop.Hints.Trips, v.Loop.Hints.Concurrent)
				if len(v.Loop.Inner()) == 0 && t.prices.isInOrder() { // [trial.carry] changes nothing else
					fmt.Fprint(&text, len(v.Loop.Carried), " ")
				}
				if l != t.box && v.Pos == l.Item.Pos { // the loops of an array statement or a macro
					fmt.Fprint(&text, t.movingRefs(v.Loop))
				}
				write(v.Loop)
				text.WriteString(")")
			} else if v.Op.IsStore() {
				fmt.Fprintf(&text, "%d ", v.Pos.Line)
			}
		}
	}
	write(t.box)
	fmt.Fprint(&text, len(t.prelude)) // [trial.carve] changes nothing else
	return text.String()
}

// movingRefs tells, for each reference in l, by how many bytes it moves there, or -1 if that is not constant.
func (t *trial) movingRefs(l *pdg.Loop) (strides []int64) {
	refs, _ := depend.References(l)
	for _, ref := range refs {
		slope := t.deps.Affine.Of(ref.Args[0]).Slope(l.Item)
		bytes, fixed := slope.Constant()
		if !fixed {
			bytes = -1
		}
		strides = append(strides, bytes)
	}
	return strides
}
