package plan

import (
	"cmp"
	"math"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file picks the marks of a trial. A loop may get lanes, processors, both
// or neither; each of those leaves its inner loops a smaller choice, so the
// cheapest marking of a nest follows from the cheapest of its parts.

// An option is a loop, and what the loops around it have left open.
type option struct {
	loop    *pdg.Loop
	stream  bool
	sharers int // the processors that run it at once
}

// A choice is the cheapest way to run a loop.
type choice struct {
	vector, stream bool
	cycles         float64
	estimate       float64 // the cycles of a marked loop, with no favour for a directive
	scalar         float64 // with no marks on it or in it
	solo           float64 // the cheapest on one processor
}

// preferred scales the price of what a directive asks for.
const preferred = 1e-3

func (t *trial) choose(o option) *choice {
	if t.choices[o] != nil {
		return t.choices[o]
	}
	l, processors := o.loop, t.prices.m.Processors
	trips, own := t.trips(l), t.scalarTime(l)
	// iteration prices one iteration in which the inner loops have a free hand.
	iteration := func(inner option, price func(*choice) float64) float64 {
		time := own
		for _, inner.loop = range l.Inner() {
			time += t.odds(inner.loop.Item) * price(t.choose(inner))
		}
		return time
	}
	best := func(c *choice) float64 { return c.cycles }
	c := &choice{cycles: trips * iteration(o, best), scalar: trips * iteration(o, func(c *choice) float64 { return c.scalar })}
	c.solo = trips * iteration(o, func(c *choice) float64 { return c.solo })
	consider := func(vector, stream bool, cycles float64) {
		biased := cycles
		if vector && l.Hints.PreferVector {
			biased *= preferred
		}
		if stream && l.Hints.PreferStream {
			biased *= preferred
		}
		if biased < c.cycles {
			c.vector, c.stream, c.cycles, c.estimate = vector, stream, biased, cycles
		}
	}
	vectorizes := t.Vector && t.vectorForm(l).obstacle == nil
	if vectorizes {
		cycles, _ := t.vectorTime(l, trips, o.sharers, false)
		c.solo = min(c.solo, cycles)
		consider(true, false, cycles)
	}
	if o.stream && t.streamObstacle(l) == nil {
		private := t.about(l).private
		share := math.Ceil(trips / float64(processors))
		consider(false, true, t.prices.region+t.copyingTime(private)+share*iteration(option{sharers: processors}, best))
		if vectorizes && len(private) == 0 {
			cycles, _ := t.vectorTime(l, share, processors, true)
			if t.isTriangular(l) {
				cycles *= 2 // blocks of it are uneven
			}
			consider(true, true, t.prices.region+cycles)
		}
	}
	t.choices[o] = c
	return c
}

func (t *trial) choiceFor(l *pdg.Loop) *choice {
	return t.choose(option{loop: l, stream: t.mode.stream, sharers: 1})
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

// mark writes the choices for the outermost loops into them, and adds the tests
// that those need. The loops inside a loop without lanes are planned afterwards.
func (t *trial) mark() {
	t.remark()
	for _, l := range t.box.Inner() {
		c, facts := t.choiceFor(l), t.about(l)
		if !c.vector && !c.stream {
			// That spares the vector loops inside it their syncs.
			l.Plan.Independent = facts.summary.Independent() && c.cycles < c.scalar && t.require(facts.summary.Provided, l)
			t.strict = t.strict || len(l.Inner()) > 0
			continue
		}
		t.tests = depend.Conjoin(t.tests, facts.summary.Provided...)
		if c.vector {
			t.tests = depend.Conjoin(t.tests, facts.vector.provided...)
		}
		l.Plan.Vector, l.Plan.Stream, l.Plan.Independent = c.vector, c.stream, facts.summary.Independent()
		selects := slices.ContainsFunc(facts.cycles, func(c *cycle.Cycle) bool { return c.Kind == cycle.Selection })
		l.Plan.Cyclic = c.stream && !c.vector && !selects && t.isTriangular(l)
		t.strict = t.strict || facts.strict || len(l.Inner()) > 0
		for inner := range l.Nest() {
			if s := t.about(inner).summary; inner != l && c.vector && l.Plan.Independent {
				inner.Plan.Independent = s.Independent() && t.require(s.Provided, inner)
			}
		}
	}
	t.testWorth()
	t.rewriteMarked()
	t.freeStack()
}

// testWorth makes it a condition that the nest have work enough for its plan,
// if that is not known.
func (t *trial) testWorth() {
	loops := t.box.Inner()
	l := slices.MaxFunc(loops, func(a, b *pdg.Loop) int { return cmp.Compare(t.choiceFor(a).scalar, t.choiceFor(b).scalar) })
	c := t.choiceFor(l)
	var share float64 // of the estimated work, at which the plan breaks even
	switch {
	case l.Hints.PreferVector || l.Hints.PreferStream:
		return
	case c.stream:
		overhead := t.prices.region + t.copyingTime(t.about(l).private)
		share = overhead / (c.solo - c.cycles + overhead)
	case c.vector && len(l.Inner()) == 0 && !t.vectorForm(l).search:
		_, fixed := t.vectorTime(l, t.trips(l), 1, false)
		if fixed < t.prices.fold() && len(t.tests) == 0 && len(t.vectorForm(l).serial) == 0 {
			return // it loses too little to be worth a second loop
		}
		share = (fixed + t.prices.drain/2) / (c.scalar - c.cycles + fixed)
	default:
		return
	}
	// The work is taken to grow with the trips along the busiest path of loops.
	size, estimate := affine.Const(1), 1.0
	for ; ; l = slices.MaxFunc(l.Inner(), func(a, b *pdg.Loop) int { return cmp.Compare(t.choiceFor(a).scalar, t.choiceFor(b).scalar) }) {
		if count := t.deps.Affine.Count(l); count != nil && count.Exact && !count.Span.VariesIn(t.box) {
			if step, ok := count.Step.Constant(); ok && count.Span.Uses(func(*pdg.Value) bool { return true }) {
				size, estimate = size.Mul(count.Span.Plus(1)), estimate*t.trips(l)*float64(step)
			}
		}
		if len(l.Inner()) == 0 || len(size) > 4 {
			break
		}
	}
	if _, known := size.Constant(); !known && share > 0 && share*estimate > 2 {
		t.tests = depend.Conjoin(t.tests, depend.Condition{size.Plus(-int64(min(share, 1) * estimate))})
	}
}

// rewriteMarked puts the marked loops in the form that the translators take.
func (t *trial) rewriteMarked() {
	b := t.f.Builder(t.box)
	var searches []*pdg.Loop
	for _, v := range t.box.Items {
		if l := v.Loop; v.Op == pdg.Repeat && (l.Plan.Vector || l.Plan.Stream) {
			if form := t.about(l).vector; l.Plan.Vector {
				l.Items, l.Plan.Length, l.Plan.Reverse, l.Plan.Narrow = form.order, form.length, form.reverse, t.isNarrow(l)
				setFlag(form.serial, pdg.Serial, true)
				setFlag(form.speculative, pdg.Speculative, true)
				if l.Plan.Independent {
					t.tagArms(l)
				}
				if form.search {
					searches = append(searches, l)
					b.Keep(v)
					continue
				}
			}
			t.deps.Affine.Pin(b.At(v), l, t.own, t.atom)
			after := t.f.Builder(t.box).At(v)
			for _, array := range t.about(l).private {
				if l.Plan.Stream {
					t.privatize(b.At(v), after, l, array)
				}
			}
			b.Keep(v)
			b.Keep(after.Items...)
			continue
		}
		b.Keep(v)
	}
	t.box.Items = b.Items
	t.own.Done()
	for _, l := range searches {
		t.startScalar(l)
	}
}

// startScalar runs the first iterations of a search in a scalar copy of it. Many
// searches end at once, before a vector would have paid for itself.
func (t *trial) startScalar(l *pdg.Loop) {
	f, b := t.f, t.f.Builder(t.box)
	total, _ := t.vectorTime(l, float64(t.prices.length), 1, false)
	limit := int64(total / t.scalarTime(l))
	cloner := b.Cloner()
	cloner.Items(l.Item)
	lead := cloner.Value(l.Item).Loop
	lead.Plan = pdg.Plan{Fallback: true}
	setFlag(slices.Collect(lead.Values()), pdg.Serial|pdg.Speculative, false)
	nexts := make([]*pdg.Value, len(l.Carried))
	for i, v := range lead.Carried {
		nexts[i] = f.NewExit(lead, v.Args[1])
	}
	body, left := f.Builder(lead).At(l.Item), f.NewCarried(lead, b.Int(limit))
	body.Items, body.Pred = lead.Items, lead.Continue
	left.Args[1] = body.Binary(pdg.Add, left, b.Int(-1))
	more := body.Binary(pdg.Lt, b.Int(0), left.Args[1])
	body.Pred = f.True
	unfinished := f.NewExit(lead, body.Where(lead.Continue, f.Bool(true), f.Bool(false)))
	body.While(f.If(lead.Continue, more))

	for i, v := range l.Carried {
		v.Args[0] = nexts[i]
	}
	exits, where := l.Exits, l.Item.Pred
	l.Exits = nil
	l.Item.SetPred(f.If(where, unfinished))
	b.Keep(l.Item)
	b.Pred = where
	for _, exit := range exits {
		exit.ReplaceWith(b.Where(l.Item.Pred, f.NewExit(l, exit.Args[0]), cloner.Value(exit)))
	}
	replace(l, b.Items)
}
