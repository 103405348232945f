package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// This file picks the marks of a trial. A loop may get lanes, processors, both
// or neither; each of those leaves its inner loops a smaller choice, so the
// cheapest marking of a nest follows from the cheapest of its parts.

// An option is a loop, and what the loops around it have left open.
type option struct {
	loop    *pdg.Loop
	stream  bool
	reach   reach
	sharers int // the processors that run it at once
}

// A choice is the cheapest way to run a loop.
type choice struct {
	vector, stream bool
	level          pdg.Level
	turns          bool // the iterations wait for each other
	cycles         float64
	estimate       float64 // the cycles of a marked loop, with no favour for a directive
	scalar         float64 // with no marks on it or in it
	solo           float64 // the cheapest on one processor
	offers         []offer // all that was priced, for remarks
}

// preferred scales the price of what a directive asks for.
const preferred = 1e-3

func (t *trial) choose(o option) *choice {
	if t.choices[o] != nil {
		return t.choices[o]
	}
	l := o.loop
	if o.stream && l.Parent() == t.box && len(l.Inner()) > 0 && t.prices.m.HasGlobalMemory() {
		t.streamObstacle(l) // the prices inside it depend on which arrays have copies
	}
	trips, own := t.trips(l), t.scalarTime(l)
	// iteration prices one iteration in which the inner loops have a free hand.
	iteration := func(inner option, price func(*choice) float64) float64 {
		time := own
		for _, inner.loop = range l.Inner() {
			time += float64(t.odds(inner.loop.Item) * price(t.choose(inner)))
		}
		return time
	}
	best := func(c *choice) float64 { return c.cycles }
	c := &choice{cycles: trips * iteration(o, best), scalar: trips * iteration(o, func(c *choice) float64 { return c.scalar })}
	c.solo = trips * iteration(o, func(c *choice) float64 { return c.solo })
	c.offers = []offer{{cycles: c.cycles}}
	consider := func(way offer) {
		c.offers = append(c.offers, way)
		biased := way.cycles
		if way.vector && t.mayRunShort(l, way) {
			biased *= shortDoubt
		}
		if way.vector && t.isMostlySerial(l) {
			biased *= serialDoubt
		}
		if way.stream && t.mayNotRepayCopies(l) {
			biased *= tallyDoubt
		}
		if way.vector && l.Hints.PreferVector {
			biased *= preferred
		}
		if way.stream && l.Hints.PreferStream {
			biased *= preferred
		}
		if biased < c.cycles {
			c.vector, c.stream, c.level, c.turns, c.cycles, c.estimate = way.vector, way.stream, way.level, way.turns, biased, way.cycles
		}
	}
	vectorizes := t.Vector && t.vectorForm(l).obstacle == nil
	if vectorizes {
		cycles, _ := t.vectorTime(l, trips, o.sharers, false)
		c.solo = min(c.solo, cycles)
		consider(offer{vector: true, cycles: cycles})
	}
	if o.stream {
		for _, way := range t.streamOffers(o, vectorizes, func(inner option) float64 { return iteration(inner, best) }) {
			consider(way)
		}
	}
	t.choices[o] = c
	return c
}

func (t *trial) choiceFor(l *pdg.Loop) *choice {
	return t.choose(option{loop: l, stream: t.mode.stream, reach: t.mode.reach, sharers: 1})
}

// cycles returns the price of the whole trial.
func (t *trial) cycles() (total float64) {
	for _, l := range t.box.Inner() {
		total += t.choiceFor(l).cycles
	}
	return total
}

// marksAny reports whether one of the trial's outermost loops gets a mark.
func (t *trial) marksAny() bool {
	return slices.ContainsFunc(t.box.Inner(), func(l *pdg.Loop) bool { return t.choiceFor(l).vector || t.choiceFor(l).stream })
}

// helpsInside reports whether the tests of a trial would tell the vector loops
// inside its loop something that spares them tests or syncs.
func (t *trial) helpsInside() bool {
	l := t.box.Inner()[0]
	c, summary := t.choiceFor(l), t.about(l).summary
	return c.cycles < c.scalar && (t.strict || summary.Independent() && len(summary.Provided) > 0)
}

// isTriangular reports whether the work of an iteration of l depends on its number.
func (t *trial) isTriangular(l *pdg.Loop) bool {
	for inner := range l.Nest() {
		if count := t.deps.Affine.Count(inner); inner != l && count != nil && count.Span.Mentions(l.Item) {
			return true
		}
	}
	return false
}
