package plan

import (
	"cmp"
	"math"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
)

// This file estimates the cycles of a loop, scalar and vectorized. The units of
// the machine overlap, so an iteration takes as long as its busiest unit or its
// longest recurrence. It anticipates the late passes: address arithmetic and
// what does not change in a loop are taken to cost nothing there.

// trips estimates how many times l runs.
func (t *trial) trips(l *pdg.Loop) float64 {
	if l.Hints.Trips > 0 {
		return float64(l.Hints.Trips)
	}
	if n, ok := t.deps.Affine.Trips(l); ok {
		return float64(n)
	}
	if trips, ok := t.sampledTrips(l); ok {
		return trips
	}
	count := t.deps.Affine.Count(l)
	switch {
	case l.Hints.Short || count == nil && len(l.Inner()) > 0:
		return guessedShortTrips
	case count == nil:
		return guessedSearch
	}
	data := false
	guess := func(atom *pdg.Value) float64 {
		if atom.Op == pdg.Repeat {
			return t.trips(atom.Loop) / 2
		}
		origin := affine.Origin(atom)
		data = data || t.box.Defines(atom) && origin.Op == pdg.Load || isGeometric(origin) && !t.isLevel(l, origin.In)
		_, high := affine.Range(atom)
		return min(guessedTrips, float64(high))
	}
	step, fixed := count.Step.Constant()
	trips := count.Span.Estimate(guess)/float64(max(step, 1)) + 1
	if _, known := count.Span.Constant(); data {
		trips = guessedShortTrips
	} else if trips < guessedShortTrips && !known && (!count.Span.Uses(affine.IsCounter) || count.Span.Uses(isClamp)) || !fixed {
		trips = guessedTrips // a difference of unknowns says nothing
	}
	// A lone loop is taken to be long, since a test will keep it off the other
	// processors when it is not.
	if !data && t.mode.stream && l.Parent() == t.box && len(l.Inner()) == 0 && len(t.original.Inner()) == 0 &&
		count.Span.Uses(func(atom *pdg.Value) bool {
			return !affine.IsCounter(atom) || t.prices.hasClusters() && !t.isBounded(atom.Loop)
		}) {
		trips = guessedLongTrips
	}
	if !count.Exact {
		trips = min(trips, guessedSearch)
	}
	return max(min(trips, t.mostTrips(l, count)), 2)
}

// isClamp reports whether an atom is the lesser or the greater of two, as the end of a tile is.
func isClamp(atom *pdg.Value) bool {
	v := affine.Origin(atom)
	return affine.IsChoice(v) || v.Op == pdg.Select
}

// isGeometric reports whether v doubles or halves in a loop, as the sizes in the
// passes of an FFT do. It is then mostly small.
func isGeometric(v *pdg.Value) bool {
	scales := func(v *pdg.Value) bool {
		return v.Op == pdg.Mul || v.Op == pdg.Shl || v.Op == pdg.Shr || v.Op == pdg.ShrU || v.Op == pdg.Div || v.Op == pdg.DivU
	}
	if v.Op == pdg.Carried {
		return scales(v.Args[1]) && v.Args[1].Args[0] == v
	}
	return scales(v) && slices.ContainsFunc(v.Args, isGeometric)
}

// isLevel reports whether l is by itself a pass of an outer loop, as a level of a wavelet
// or of a tree sum is. Most of its iterations are then in its longest runs.
func (t *trial) isLevel(l, outer *pdg.Loop) bool {
	parent := l.Parent()
	if parent == t.box {
		parent = t.original.Parent()
	}
	return parent == outer && len(l.Inner()) == 0 && (l.Parent() != t.box || len(t.original.Inner()) == 0)
}

// odds estimates how often p holds. Tests of counters and invariants mostly
// guard loops and edges, and are taken to pass; each test of data is an even bet.
func odds(p *pdg.Pred, onData func(cond *pdg.Value) bool) float64 {
	chance := 1.0
	for ; p.Parent != nil && chance > 0.1; p = p.Parent {
		if p.Cond != nil && onData(p.Cond) {
			chance /= float64(p.Cond.Arms())
		}
	}
	return chance
}

// A work describes the items of a nest that cost anything.
type work struct {
	needed pdg.Table[*pdg.Value, bool] // other than to compute evenly spaced addresses
	onData pdg.Table[*pdg.Value, bool] // it depends on something loaded or carried
	paid   map[*pdg.Loop][]*pdg.Value  // the operations that each iteration pays for
}

func (t *trial) work() *work {
	if t.cached != nil {
		return t.cached
	}
	w := &work{paid: map[*pdg.Loop][]*pdg.Value{}}
	values := slices.Collect(t.box.Values())
	var changes pdg.Table[*pdg.Value, *pdg.Loop] // the innermost loop in which each does
	for _, v := range values {
		induction := false
		if v.Op == pdg.Carried {
			_, induction = t.deps.Affine.Step(v)
		}
		if v.Op == pdg.Load || v.Op == pdg.Call || v.Op == pdg.Carried && !induction || slices.ContainsFunc(v.Args, w.onData.Get) {
			w.onData.Set(v, true)
		}
		innermost := t.box
		for _, arg := range v.Args {
			if home := changes.Get(arg); home != nil && innermost.Encloses(home) {
				innermost = home
			}
		}
		if !v.CanSpeculate() {
			innermost = v.In
		}
		changes.Set(v, innermost)
	}
	seen := pdg.PredSet{}
	var need func(v *pdg.Value)
	need = func(v *pdg.Value) {
		if w.needed.Get(v) || !t.box.Defines(v) {
			return
		}
		w.needed.Set(v, true)
		inputs := seen.Inputs(v)
		if v.Op == pdg.Repeat { // it passes over some tests that other items may need
			inputs = pdg.PredSet{}.Inputs(v)
		}
		for input := range inputs {
			if v.Op.IsMemory() && input == v.Args[0] {
				for atom := range t.deps.Affine.Of(input).Atoms() {
					need(affine.Origin(atom))
				}
			} else if v.Op != pdg.Repeat || w.onData.Get(input) {
				need(input)
			}
		}
	}
	for _, v := range values {
		if !v.Op.IsPure() && !v.Op.IsLoad() && v.Op != pdg.Carried || v.Op == pdg.Exit {
			need(v)
		}
	}
	for _, l := range t.loops() {
		for _, load := range t.repeatedLoads(l) {
			w.needed.Set(load, false)
		}
	}
	for _, v := range values {
		if l := changes.Get(v); w.needed.Get(v) && l.Defines(v) && v.Op != pdg.Repeat && v.Op != pdg.Carried && v.Op != pdg.Exit {
			w.paid[l] = append(w.paid[l], v)
		}
	}
	t.cached = w
	return w
}

// paidIn returns the operations that each iteration of l pays for. The list is shared.
func (t *trial) paidIn(l *pdg.Loop) []*pdg.Value { return t.work().paid[l] }

// paidAmong returns those of them that are among some items.
func (t *trial) paidAmong(l *pdg.Loop, items []*pdg.Value) []*pdg.Value {
	return slices.DeleteFunc(slices.Clone(t.paidIn(l)), func(v *pdg.Value) bool { return !slices.Contains(items, v) })
}

// loopControl is the instructions that an iteration spends on its counter and branch.
const loopControl = 3

// scalarTime estimates one iteration of l without its inner loops.
func (t *trial) scalarTime(l *pdg.Loop) float64 {
	return t.scalarWork(l, t.paidIn(l))
}

func (t *trial) scalarWork(l *pdg.Loop, items []*pdg.Value) float64 {
	p, w := t.prices, t.work()
	sum := p.newTally()
	if sum.issue = loopControl * p.instruction; len(l.Inner()) == 0 {
		sum.issue /= loopControl // it will be unrolled
	}
	tested, misses := map[*pdg.Value]bool{}, 0.0
	for _, v := range items {
		chance := t.odds(v)
		if cond := v.Pred.Cond; w.onData.Get(cond) && !tested[cond] && !l.Continue.Under(v.Pred) {
			tested[cond] = true
			sum.stalls += float64(chance * p.mispredict / 2)
		}
		switch cost := p.cost(v, false); {
		case v.Op == pdg.Phi:
		case v.Variant() != nil:
			sum.stalls += float64(chance * float64(max(callInstructions, 2*v.Variant().Work)) * p.instruction)
		case v.Op == pdg.Call:
			sum.stalls += float64(chance * callInstructions * p.instruction)
		default:
			sum.add(cost, chance*float64(cost.Busy(1)))
			sum.issue += float64(chance * p.instruction)
		}
		if v.Op == pdg.Load { // the window hides some of the misses in the scalar cache
			const overlap = 3
			sum.stalls += float64(chance * t.remoteWait(v))
			slope := t.deps.Affine.Of(v.Args[0]).Slope(l.Item)
			bytes, fixed := slope.Constant()
			missRate := 1.0
			if fixed && !w.onData.Get(v.Args[0]) {
				missRate = min(1, math.Abs(float64(bytes))/float64(max(1, p.m.Memory.ScalarCache.Line)))
			} else if t.elementsOf(v)*float64(v.Access.Elem.Size()) <= float64(p.m.Memory.ScalarCache.Bytes)/2 && w.onData.Get(v.Args[0]) {
				missRate = 0 // a small table stays there
			}
			misses += float64(chance * missRate * float64(p.m.Memory.SharedCache.Latency) / overlap / 2)
		}
	}
	recurrence := t.recurrence(l, func(*pdg.Value) bool { return false })
	if recurrence >= sum.issue { // the loads then run well ahead of the chain
		misses /= 2
	}
	sum.issue += misses
	return sum.time(recurrence)
}

func (t *trial) odds(v *pdg.Value) float64 {
	chance := odds(v.Pred, func(cond *pdg.Value) bool { return t.work().onData.Get(cond) && !v.In.Continue.Under(v.Pred) })
	if v.Op == pdg.Repeat {
		chance *= t.chance(v.Loop)
	}
	return chance
}

// recurrence returns the latency of the longest chain from one iteration of l to
// the next, through a carried value or through memory.
func (t *trial) recurrence(l *pdg.Loop, isVector func(*pdg.Value) bool) float64 {
	chain := func(from, to *pdg.Value) int {
		var known pdg.Table[*pdg.Value, int]
		var after func(v *pdg.Value) int // the cycles since from, or -1 if v does not need that
		after = func(v *pdg.Value) int {
			if v == from {
				return 0
			} else if v.In != l || v.Op == pdg.Carried || v.Op == pdg.Exit {
				return -1
			}
			cycles, ok := known.Lookup(v)
			if !ok {
				cycles = -1
				for _, arg := range v.Args {
					cycles = max(cycles, after(arg))
				}
				if cycles >= 0 && v.Op != pdg.Phi {
					cycles += t.prices.cost(v, isVector(v)).Latency
				}
				known.Set(v, cycles)
			}
			return cycles
		}
		return after(to)
	}
	longest := 0
	for _, carried := range l.Carried {
		longest = max(longest, chain(carried, carried.Args[1]))
	}
	if len(l.Inner()) == 0 {
		for _, d := range t.about(l).summary.Carried {
			slope := t.deps.Affine.Of(d.To.Args[0]).Slope(l.Item)
			if isStore(d.From) && !isStore(d.To) &&
				t.deps.Affine.Of(d.From.Args[0]).Sub(t.deps.Affine.Of(d.To.Args[0])).Equal(slope) {
				longest = max(longest, chain(d.To, d.From.Stored()))
			}
		}
	}
	return float64(longest)
}

// A vectorPrice splits the cycles of a vectorized loop.
type vectorPrice struct {
	*trial
	loop     *pdg.Loop
	form     *vectorForm
	elements int // in a typical strip
	sharers  int
	strips   float64
}

func (t *trial) vectorPrice(l *pdg.Loop, trips float64, sharers int) vectorPrice {
	form := t.vectorForm(l)
	strips := math.Ceil(trips / float64(cmp.Or(form.length, t.prices.length)))
	return vectorPrice{t, l, form, int(math.Ceil(trips / strips)), sharers, strips}
}

// vectorTime estimates a run of l for so many trips, on each of so many
// processors, and the part of that which does not grow with the trips.
func (t *trial) vectorTime(l *pdg.Loop, trips float64, sharers int, streamed bool) (total, fixed float64) {
	p, price := t.prices, t.vectorPrice(l, trips, sharers)
	for _, c := range t.about(l).cycles {
		switch {
		case c.Kind == cycle.Reduction && !streamed && continuesOuter(c):
		case c.Kind == cycle.Reduction, c.Kind == cycle.Selection && c.Key == nil:
			fixed += p.fold()
		case c.Kind == cycle.Selection && c.Key == c:
			fixed += 2 * p.fold()
		}
	}
	// The scalar unit's work between two runs overlaps with the vectors of the first.
	return fixed + max(price.strips*price.iteration(l), 2*p.mispredict), fixed
}

// continuesOuter reports whether a reduction goes on from one in a loop around
// it, and so will be folded only after that loop.
func continuesOuter(c *cycle.Cycle) bool {
	first := c.Carried.Args[0]
	return first.Op == pdg.Carried && first.In.Encloses(c.Carried.In)
}

// iteration estimates one pass through the list of the loop or of one inside it.
func (vp vectorPrice) iteration(l *pdg.Loop) float64 {
	p, shape := vp.prices, vp.form.shape
	sum := p.newTally()
	sum.issue = loopControl * p.instruction
	var serial []*pdg.Value
	for _, v := range vp.paidIn(l) {
		sum.issue += p.instruction
		switch {
		case slices.Contains(vp.form.serial, v):
			serial = append(serial, v)
		case !shape.Varies(v):
			cost := p.cost(v, false)
			if sum.add(cost, float64(cost.Busy(1))); v.Op == pdg.Load {
				sum.stalls += vp.remoteWait(v)
			}
		case v.Variant() != nil:
			sum.stalls += vp.variantTime(v)
		case v.Op == pdg.Load && vp.isHandedOn(v):
		case v.Op.IsMemory():
			_, stride, even := shape.Stride(v.Args[0])
			if vp.form.reverse {
				stride = stride.Scale(-1)
			}
			sum.add(vp.reference(v, stride, even))
			sum.issue += p.instruction
		case v.Op != pdg.Phi || len(v.Args) > 1:
			cost := p.cost(v, true)
			sum.add(cost, float64(cost.Busy(vp.elements)))
		}
	}
	lanes, _ := vp.serialTime(l, serial)
	sum.stalls += lanes + vp.waits(l) + vp.updateTime(l) - vp.savings(l)
	time := sum.time(max(vp.recurrence(l, shape.Varies), vp.exposedLatency(l)))
	if p.isInOrder() {
		time += sum.issue - vp.absorbed(l)
	}
	for _, inner := range l.Inner() {
		trips := vp.trips(inner)
		if shape.Divergent(inner) {
			trips *= 1.5 // it runs as long as its longest lane
		}
		if time += float64(trips * vp.iteration(inner)); shape.Mask(inner.Item.Pred) != nil {
			time += p.roundTrip
		}
	}
	return time
}

// exposedLatency returns the longest time from a unit's first operation in a list to
// its last. A unit takes its instructions in order, and short vectors do not fill the wait.
func (vp vectorPrice) exposedLatency(l *pdg.Loop) float64 {
	const shortest = 4 // parts of a whole vector
	if vp.elements*shortest > vp.prices.length || l == vp.loop {
		return 0
	}
	ready, first, longest := map[*pdg.Value]int{}, map[*isa.Unit]int{}, 0
	for _, v := range l.Items {
		for _, arg := range v.Args {
			ready[v] = max(ready[v], ready[arg])
		}
		cost := vp.prices.cost(v, true)
		if v.Op == pdg.Phi || len(cost.Units) == 0 || !vp.form.shape.Varies(v) || !vp.work().needed.Get(v) {
			continue
		}
		if _, used := first[cost.Units[0]]; !used {
			first[cost.Units[0]] = ready[v]
		}
		longest = max(longest, ready[v]-first[cost.Units[0]])
		ready[v] += cost.Latency
	}
	return float64(longest)
}

// waits estimates the syncs and the waits for masks in one pass through a list.
func (vp vectorPrice) waits(l *pdg.Loop) float64 {
	p, facts, time := vp.prices, vp.about(l), 0.0
	if vp.needsSync(l) {
		time += p.sync()
	}
	if l != vp.loop {
		if vp.form.shape.Divergent(l) {
			time += p.roundTrip
		}
		return time
	}
	if vp.form.search {
		time += float64(float64(max(1, len(vp.form.speculative))) * (p.roundTrip + float64(p.drain/2)))
	}
	for _, c := range facts.cycles {
		switch {
		case slices.Contains(vp.form.serial, c.Carried):
		case c.Kind == cycle.Previous:
			time += float64(3*p.drain) + p.roundTrip
		case c.Kind == cycle.Packed:
			time += p.roundTrip
		}
	}
	return time
}

// floor returns cycles that no restructuring can beat: those of the nest's
// arithmetic on the busiest vector unit of every processor.
func (t *trial) floor() float64 {
	sum, runs := t.prices.newTally(), map[*pdg.Loop]float64{t.box: 1}
	for _, l := range t.loops() {
		runs[l] = runs[l.Parent()] * t.trips(l)
		for _, v := range t.paidIn(l) {
			if cost := t.prices.cost(v, true); v.Op.IsArithmetic() && v.Type.IsFloat() {
				sum.add(cost, runs[l]*float64(cost.Busy(t.prices.length))/float64(t.prices.length))
			}
		}
	}
	if t.mode.stream {
		return sum.time(0) / float64(t.prices.m.Processors)
	}
	return sum.time(0)
}
