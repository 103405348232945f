package plan

import (
	"cmp"
	"math"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file keeps a plan from the runs that are too small for it. Trip counts that
// were guessed for the price are tested when the program runs.
//
//	for i < n          vector          if n*m >= 400 and n >= 6
//	  for j < m                          for i, for j          as planned

// testWorth makes it a condition that the nest have work enough for its plan,
// if that is not known.
func (t *trial) testWorth() {
	l := t.busiest(t.box)
	share, busiest := t.breakEven(l), l
	// The work is taken to grow with the trips along the busiest path of loops.
	const maxTerms = 4
	size, steps, estimate := affine.Const(1), affine.Const(1), 1.0
	for ; l != nil && len(size) <= maxTerms; l = t.busiest(l) {
		count := t.exactCount(l)
		if count == nil || count.Span.VariesIn(t.box) || count.Step.VariesIn(t.box) {
			continue
		}
		_, known := count.Span.Constant()
		if step, steady := count.Step.Constant(); steady && !known {
			size, estimate = size.Mul(count.Span.Plus(1)), estimate*t.trips(l)*float64(step)
		} else if !steady {
			size, steps, estimate = size.Mul(count.Span.Plus(1)), steps.Mul(count.Step), estimate*t.trips(l)
		}
	}
	test := size.Sub(steps.Scale(int64(min(share, 1) * estimate)))
	if _, known := test.Constant(); !known && share*estimate > 2 && !t.waivesWorth(busiest) {
		t.sized = true
		t.tests = depend.Conjoin(t.tests, depend.Condition{test})
	}
}

// busiest returns the inner loop of l that has the most work, or nil.
func (t *trial) busiest(l *pdg.Loop) *pdg.Loop {
	if len(l.Inner()) == 0 {
		return nil
	}
	return slices.MaxFunc(l.Inner(), func(a, b *pdg.Loop) int {
		return cmp.Compare(t.choiceFor(a).scalar, t.choiceFor(b).scalar)
	})
}

// breakEven returns the share of its estimated work at which the plan of l starts
// to pay, or 0 if it should run however little work there is.
func (t *trial) breakEven(l *pdg.Loop) float64 {
	switch c := t.choiceFor(l); {
	case l.Hints.PreferVector || l.Hints.PreferStream:
	case c.stream:
		overhead := t.startTime(l, c.level)
		return overhead / (t.withoutLevel(l) - c.cycles + overhead)
	case c.vector && len(l.Inner()) == 0 && !t.vectorForm(l).search:
		// Within a nest, one run of a plain loop overlaps with the next. On its own,
		// it must drain before the next call or return.
		_, fixed := t.vectorTime(l, t.trips(l), 1, false)
		if t.prices.isInOrder() && len(t.vectorForm(l).serial) > 0 { // it gains little, so its start-ups count
			fixed, _ = t.vectorTime(l, 1, 1, false)
		}
		if !t.mode.nested {
			fixed += t.prices.drain
		}
		if fixed > 0 || len(t.tests) > 0 || len(t.vectorForm(l).serial) > 0 {
			return (fixed + float64(t.prices.drain/2)) / (c.scalar - c.cycles + fixed)
		}
	}
	return 0
}

// shortDoubt scales the price of short vectors, which hide few latencies.
const shortDoubt = 1.25

// mayRunShort reports whether the vectors of an outer loop, shared out in some way,
// are not known to be more than half full, while a loop inside could fill them.
func (t *trial) mayRunShort(l *pdg.Loop, way offer) bool {
	isLong := func(inner *pdg.Loop) bool {
		return inner != l && t.trips(inner) >= float64(t.prices.length) && (len(inner.Inner()) == 0 || t.about(inner).summary.Independent())
	}
	if !way.stream || !slices.ContainsFunc(slices.Collect(l.Nest()), isLong) {
		return false
	}
	trips, known := t.deps.Affine.Trips(l)
	return !known || 2*trips <= int64(t.prices.length*way.level.Sharers(t.prices.m))
}

// testLength makes it a condition that l fill enough lanes, if a strip of it takes long
// however few they are: it has inner loops, a serial part or a sync.
func (t *trial) testLength(l *pdg.Loop) {
	c, count := t.choiceFor(l), t.exactCount(l)
	if !c.vector || l.Hints.PreferVector || count == nil || count.Span.VariesIn(t.box) || count.Step.VariesIn(t.box) {
		return
	}
	nested, sharers := len(l.Inner()) > 0, 1
	if c.stream {
		sharers = c.level.Sharers(t.prices.m)
	}
	if !nested && (c.stream || len(t.vectorForm(l).serial) == 0 && !t.vectorPrice(l, t.trips(l), 1).needsSync(l)) {
		return
	}
	// The fallback has one processor.
	each, enough := t.choose(option{loop: l, sharers: 1}).offers[0].cycles/t.trips(l), 1.0
	for ; enough < min(t.trips(l), float64(t.prices.length)); enough *= 2 {
		if cycles, _ := t.vectorTime(l, math.Ceil(enough/float64(sharers)), sharers, c.stream); shortDoubt*cycles < enough*each {
			break
		}
	}
	least := int64(math.Ceil(enough * 3 / 4)) // it lies between the last two
	test := count.Span.Sub(count.Step.Scale(least - 1))
	if _, known := test.Constant(); !known && least > 1 {
		t.sized, t.wantsLanes = true, nested
		t.tests = depend.Conjoin(t.tests, depend.Condition{test})
	}
}
