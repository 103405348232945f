// Package vector translates the loops that the planner marked for vectors.
//
// The loop becomes a loop over strips, each as long as the vector length allows.
// What varies from one iteration to the next becomes a vector; the rest stays
// scalar. A varying predicate becomes a mask and a uniform one stays a branch.
// Inner loops are translated by the same rules, so there is no separate
// algorithm for outer loops.
//
//	loop                           loop
//	  i = carried 0, i+1             k  = carried 0, k+64
//	  x = load a[i]                  vl = striplength n-k
//	  c = lt 0, x                    x  = loadstrided a[k], 8       vl
//	  store b[i], x    if c          c  = lt 0, x                   vl
//	while i+1 < n                    storestrided b[k], 8, x        vl, mask c
//	                               while k+64 < n
//
// The translator decides nothing. The planner has put the items in an order that
// is right for whole strips, and has flagged those that must run one lane at a
// time as Serial, those whose lanes are to be compressed as Sparse, and the loads
// that run ahead of an exit or a mask as Speculative.
package vector

import (
	"cmp"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/vary"
)

// Translate vectorizes the marked loops of f. It leaves dead items behind.
func Translate(f *pdg.Func, m *isa.Machine) {
	aliases, counters := alias.Unreleased(f), affine.NewCounters(f)
	defer counters.Done()
	scalarLanes, _ := m.FoldTime()
	sinks := sinkFolds(f, m.Vector.Length, scalarLanes)
	f.RewriteLoops(func(l *pdg.Loop) bool { return l.Plan.Vector }, func(b *pdg.Builder, l *pdg.Loop) {
		t := newTranslator(l, f, m, aliases, counters)
		t.outside, t.sinks, t.scalarLanes = b, sinks, scalarLanes
		t.translate()
	})
}

// A translator holds the state for one loop.
type translator struct {
	f           *pdg.Func
	loop        *pdg.Loop
	forms       *affine.Analysis
	shape       *vary.Analysis
	aliases     *alias.Analysis
	searching   bool
	scalarLanes int // of a fold, that scalar instructions finish
	longest     int // of the machine's vectors
	grain       int // the most elements that a unit takes at once

	width  int        // the most iterations in a strip
	step   *pdg.Value // those in each but the last
	start  *pdg.Value // the number of the strip's first iteration
	first  *pdg.Value // and of the one in lane 0
	trips  *pdg.Value // the most iterations in all, or nil
	length *pdg.Value // its iterations; an early exit shortens it on the way

	outside *pdg.Builder // of the list around the loop
	before  *pdg.Builder // of what the strips need made once
	strip   *list

	values   map[*pdg.Value]*pdg.Value   // the vector, or if uniform the scalar, for each value
	lasts    map[*pdg.Value]*pdg.Value   // the scalar in a strip's last lane, for Serial values
	merged   map[*pdg.Value]bool         // the operands of phis, which are best computed under their masks
	expanded map[*pdg.Value]bool         // the results of compressed work, whose operands are in other lanes
	idle     pdg.Table[*pdg.Value, bool] // the items whose vectors nothing would use
	ramps    []heldRamp
	sinks    map[*pdg.Value]*sink
	cycles   map[*pdg.Value]*carried
	counters *affine.Counters
}

func newTranslator(l *pdg.Loop, f *pdg.Func, m *isa.Machine, aliases *alias.Analysis, counters *affine.Counters) *translator {
	forms := affine.New(f)
	t := &translator{
		f: f, loop: l, forms: forms, shape: vary.New(l, forms, aliases), aliases: aliases, counters: counters,
		longest: m.Vector.Length, grain: m.Vector.Lanes * max(1, m.Vector.NarrowRate), width: cmp.Or(l.Plan.Length, m.Vector.Length),
		values: map[*pdg.Value]*pdg.Value{}, lasts: map[*pdg.Value]*pdg.Value{},
		cycles: map[*pdg.Value]*carried{}, merged: map[*pdg.Value]bool{}, expanded: map[*pdg.Value]bool{},
	}
	for v := range l.Values() {
		for i := range v.Gates {
			t.merged[v.Args[i]] = true
		}
	}
	return t
}

func (t *translator) translate() {
	f, l := t.f, t.loop
	t.before = f.Builder(t.outside.In).At(l.Item)
	holder := f.Builder(t.outside.In).At(l.Item)
	b := holder.Loop()
	b.In.Hints, b.In.Scopes, b.In.Plan = l.Hints, l.Scopes, l.Plan
	t.strip = t.newList(b, f.Bool(true))

	count := t.forms.Count(l)
	if count != nil {
		t.trips = count.Trips(t.before, t.value)
	}
	again := t.openStrip()
	if t.first = t.start; l.Plan.Reverse {
		t.first = b.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, t.start, b.Binary(pdg.Sub, t.length, b.Int(1)))
	}
	var cycles []*carried
	for _, c := range cycle.Classify(f, l, t.forms) {
		cycles = append(cycles, t.openCycle(c))
	}
	if t.searching = count == nil || !count.Exact; t.searching {
		again = t.search()
	} else {
		t.counted()
	}
	for _, c := range cycles {
		t.closeCycle(c)
	}
	after := f.Builder(t.outside.In).At(l.Item)
	for _, exit := range l.Exits {
		exit.ReplaceWith(t.exit(after, exit.Args[0]))
	}
	t.advanceRamps()
	b.While(f.If(f.True, again))
	for _, part := range []*pdg.Builder{t.before, holder, after} {
		t.outside.Keep(part.Items...)
	}
}

// openStrip defines the start and length of a strip, and returns whether
// another follows it if the trips, which may be unknown, are all made.
func (t *translator) openStrip() (again *pdg.Value) {
	b, trips := t.strip.b, t.trips
	t.step = b.Int(int64(t.width))
	if trips != nil {
		n, fixed := trips.Int()
		if fixed && n <= int64(t.width) {
			t.width = int(n)
		}
		if fixed && n == int64(t.width) {
			t.start, t.length = b.Int(0), trips
			return t.f.Bool(false)
		}
		if t.loop.Plan.OneStrip {
			t.start, t.length = b.Int(0), t.lengthFrom(b, b.Int(0))
			return t.f.Bool(false)
		}
	}
	if t.loop.Plan.Balanced && trips != nil {
		t.step = t.balancedWidth()
	}
	t.start = t.f.NewCarried(b.In, b.Int(0))
	t.start.Args[1] = b.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, t.start, t.step)
	t.length = t.step
	if trips == nil {
		return nil
	}
	n, fixed := trips.Int()
	if step, steady := t.step.Int(); !fixed || !steady || n%step != 0 {
		t.length = t.lengthFrom(b, t.start)
	}
	return b.Binary(pdg.Lt, t.start.Args[1], trips)
}

// lengthFrom returns the length of the strip that starts at an iteration, which
// is zero past the last.
func (t *translator) lengthFrom(b *pdg.Builder, start *pdg.Value) *pdg.Value {
	left := b.OpWith(pdg.NoSignedWrap, pdg.Sub, pdg.I64, t.trips, start)
	if !t.step.IsInt(int64(t.longest)) {
		left = b.Binary(pdg.Min, left, t.step)
	}
	return b.Emit(pdg.StripLength, pdg.I64, left)
}

// along returns how much something that grows by step with each iteration
// grows from one lane to the next.
func (t *translator) along(step affine.Poly) affine.Poly {
	if t.loop.Plan.Reverse {
		return step.Scale(-1)
	}
	return step
}

// value returns what stands for v in the new loop: a vector if v varies. For
// the item of a loop it is a counter, as [affine.Expand] wants.
func (t *translator) value(v *pdg.Value) *pdg.Value {
	v = v.Source()
	w, ok := t.values[v]
	switch {
	case v == t.loop.Item:
		return t.first
	case v.Op == pdg.Repeat:
		return t.counters.Value(cmp.Or(w, v))
	case ok:
		return w
	case t.idle.Get(v):
		panic("vector: an item that was taken for idle is used")
	case t.cycles[v] != nil:
		t.values[v] = t.spread(t.cycles[v])
		return t.values[v]
	}
	return v
}

// whole returns every lane of a full strip.
func (t *translator) whole() pdg.Lanes { return t.f.First(t.f.Int(pdg.I64, int64(t.width))) }

// splat returns x as a vector.
func splat(b *pdg.Builder, x *pdg.Value, on pdg.Lanes) *pdg.Value {
	switch {
	case x.Type.IsVector():
		return x
	case x.Op == pdg.Undef:
		return b.F.Undef(x.Type.Vector())
	}
	return b.Vector(pdg.Splat, x.Type.Vector(), on, x)
}

// exit appends to after what the last iteration of the scalar loop had in x.
func (t *translator) exit(after *pdg.Builder, x *pdg.Value) *pdg.Value {
	b := t.strip.unconditional()
	leave := func(v *pdg.Value) *pdg.Value { return t.f.NewExit(b.In, v) }
	if !t.shape.Varies(x) {
		return leave(t.value(x))
	}
	if last := t.lasts[x]; last != nil {
		return leave(last)
	}
	for _, c := range t.cycles {
		if c.Kind == cycle.Reduction && c.Chain[x] {
			return t.reduce(after, c, x)
		}
		if c.Kind == cycle.Selection && c.Next() == x {
			return t.selected(after, c)
		}
	}
	lane := after.Binary(pdg.Sub, leave(t.length), b.Int(1))
	if last := t.inIteration(after, x, after.Binary(pdg.Add, leave(t.start), lane)); last != nil {
		return last
	}
	if t.loop.Plan.Reverse {
		lane = b.Int(0)
	}
	return after.Lane(leave(t.value(x)), lane)
}

// inIteration appends to after what x was in some iteration, if that follows from its
// number alone, and otherwise returns nil.
func (t *translator) inIteration(after *pdg.Builder, x, iteration *pdg.Value) *pdg.Value {
	if !x.Type.IsInt() {
		return nil
	}
	p := t.forms.Modular(x)
	if p.Uses(func(atom *pdg.Value) bool { return atom != t.loop.Item && t.loop.Encloses(affine.Home(atom)) }) || !available(p, after) {
		return nil
	}
	return affine.ExpandAs(after, x.Type, p, func(atom *pdg.Value) *pdg.Value {
		if atom == t.loop.Item {
			return iteration
		}
		return t.value(atom)
	})
}

func available(p affine.Poly, b *pdg.Builder) bool {
	return !p.Uses(func(atom *pdg.Value) bool { return atom.Op != pdg.Repeat && !affine.Available(atom, b.In, b.Pred) })
}
