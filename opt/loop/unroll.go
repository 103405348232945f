package loop

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/weft/weft/opt/scalar"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// A limit bounds complete unrolling.
type limit struct {
	trips int64
	// lookupTrips applies to an inner or a tiny loop that indexes a local array or a
	// constant table, whose elements then become values.
	lookupTrips int64
	size        int // of all the copies
}

var (
	beforePlanning = limit{trips: 8, lookupTrips: 27, size: 800} // longer loops are the vector unit's
	afterPlanning  = limit{trips: 32, lookupTrips: 32, size: 400}
)

// plainCopy is the size of a loop that does little but move elements.
const plainCopy = 10

// UnrollFully replaces each loop of a few trips by copies of its body, from the
// inside out, so that the loops around it can get the lanes.
func UnrollFully(f *pdg.Func) { unrollFully(f, beforePlanning) }

// Flatten is [UnrollFully] for the longer loops that have stayed scalar.
func Flatten(f *pdg.Func) { unrollFully(f, afterPlanning) }

func unrollFully(f *pdg.Func, most limit) {
	room, analysis := newGrowth(f), affine.New(f)
	changed := rewriteLoops(f, func(b *pdg.Builder, l *pdg.Loop) bool {
		c, ok := surveyCopy(l, most.size)
		if !ok || c.nested || c.vectors || l.Hints.NoUnroll || l.Hints.PreferVector || l.Hints.PreferStream ||
			l.Plan != (pdg.Plan{}) || f.Is(pdg.CallsSetjmp) {
			return false
		}
		trips, ok := analysis.Trips(l)
		size := c.size * int(trips)
		few := trips <= most.trips || trips <= most.lookupTrips && (l.Parent().Item != nil || c.size <= plainCopy) && looksUp(l, trips)
		if !ok || !few || size > most.size || c.calls && trips > 2 || !room.take(size-c.size) || !f.AllowAt(l.Item, "unroll fully") {
			return false
		}
		f.Remark(pdg.Remark{Pos: b.Pos, Topic: "unroll", Done: true, Marks: pdg.Unwound, Message: fmt.Sprintf("all %d iterations are unrolled", trips)})
		s := firstState(l)
		for range trips - 1 {
			s = nextState(copyIteration(b, l, s, true), l)
		}
		last := copyIteration(b, l, s, false)
		for _, exit := range l.Exits {
			exit.ReplaceWith(available(b, b.Pred, last.Value(exit.Args[0])))
		}
		analysis = affine.New(f)
		return true
	})
	if changed {
		scalar.Simplify(f) // promotion needs to see the constant subscripts
	}
}

// looksUp reports whether l walks a slot or a constant table that has about as many
// elements as it has trips.
func looksUp(l *pdg.Loop, trips int64) bool {
	return slices.ContainsFunc(l.Items, func(v *pdg.Value) bool {
		if !v.Op.IsMemory() || !l.Defines(v.Args[0]) {
			return false
		}
		const slack = 4 // for an array of small records
		base, most := v.Args[0], slack*trips*int64(v.Access.Elem.Size())
		for base.Op == pdg.Offset || base.Op == pdg.Copy {
			base = base.Args[0]
		}
		if base.Op == pdg.Address && base.Symbol.Data != nil {
			return base.Symbol.Data.ReadOnly && base.Symbol.Data.Size <= most
		}
		return base.Op == pdg.Slot && base.Frame.Size <= most
	})
}

// copyIteration copies an iteration of a loop with one test, whose outcome is known.
func copyIteration(b *pdg.Builder, l *pdg.Loop, s state, continues bool) *pdg.Cloner {
	f, c := b.F, iteration(b, b.Pred, l, s)
	taken, other := l.Continue, f.Test(f.True, l.Continue.Cond, 1-l.Continue.Arm)
	if !continues {
		taken, other = other, taken
	}
	c.SetPred(taken, b.Pred)
	c.SetPred(other, f.False)
	c.Items(l.Items...)
	return c
}

// Partial unrolling pays for a loop's counters and branch once in several
// iterations. The original loop finishes what is left over.
//
//	loop                     if n/4 != 0
//	  body(i)                  loop  body(i) body(i+1) body(i+2) body(i+3)  n/4 times
//	n times                  if n%4 != 0
//	                           loop  body(i)  n%4 times

const (
	maxFactor       = 4
	maxUnrolledSize = 100
)

// Unroll partly unrolls the small counted innermost loops that are scalar.
func Unroll(f *pdg.Func) {
	room, analysis := newGrowth(f), affine.New(f)
	plans := map[*pdg.Loop]unrolling{}
	for l := range f.Body.Nest() {
		size, ok := canUnroll(analysis, l, maxUnrolledSize/2)
		if !ok {
			continue
		}
		factor := min(maxFactor, 1<<(bits.Len(uint(maxUnrolledSize/size))-1))
		if trips, constant := analysis.Trips(l); (!constant || trips >= int64(2*factor)) && room.take(factor*size) && f.AllowAt(l.Item, "unroll") {
			plans[l] = planUnrolling(analysis, l, factor)
		}
	}
	unroll(f, plans)
}

func unroll(f *pdg.Func, plans map[*pdg.Loop]unrolling) {
	counters := affine.NewCounters(f)
	rewriteLoops(f, func(b *pdg.Builder, l *pdg.Loop) bool {
		u, ok := plans[l]
		if ok {
			u.apply(b, l, counters)
		}
		return ok
	})
	if counters.Done(); len(plans) > 0 {
		SimplifyInductions(f) // or the unrolled loops would keep counters just to hand them on
	}
}

type unrolling struct {
	count     *affine.Count
	factor    int
	widenings []widening
}

// A widening is an extension of a 32-bit value that only the loop's own test shows
// to advance evenly. The unrolled loop has no such test.
type widening struct {
	item *pdg.Value
	line
}

// canUnroll reports whether l is a counted innermost loop of a size up to limit.
func canUnroll(a *affine.Analysis, l *pdg.Loop, limit int) (size int, ok bool) {
	c, ok := surveyCopy(l, limit)
	if !ok || c.size == 0 || !testsLast(l) || c.nested || c.calls || c.vectors || l.Hints.NoUnroll || l.Plan.Fallback || l.Plan.Vector {
		return 0, false
	}
	return c.size, exactCount(a, l) != nil
}

func planUnrolling(a *affine.Analysis, l *pdg.Loop, factor int) unrolling {
	u := unrolling{count: exactCount(a, l), factor: factor}
	for _, v := range l.Items {
		if isExtension(v) && (v.Op == pdg.ConvertU || !stepsWithoutWrap(v.Args[0])) {
			if line, ok := lineOf(a.Of(v), l); ok {
				u.widenings = append(u.widenings, widening{v, line})
			}
		}
	}
	return u
}

func isExtension(v *pdg.Value) bool {
	return (v.Op == pdg.Convert || v.Op == pdg.ConvertU) && v.Type == pdg.I64 && v.Args[0].Type == pdg.I32
}

func stepsWithoutWrap(v *pdg.Value) bool {
	if v.Op == pdg.Carried {
		v = v.Args[1]
	}
	return v.Has(pdg.NoSignedWrap)
}

func (u unrolling) apply(b *pdg.Builder, l *pdg.Loop, counters *affine.Counters) {
	f, around := b.F, b.Pred
	f.Remark(pdg.Remark{Pos: b.Pos, Topic: "unroll", Done: true, Marks: pdg.Unrolled, Message: fmt.Sprintf("unrolled %d times", u.factor)})
	x := expander{b, counters}
	for _, w := range u.widenings {
		wide := f.NewCarried(l, x.expand(w.first, nil))
		body := f.Builder(l).At(w.item)
		body.Pred = f.True
		wide.Args[1] = body.Binary(pdg.Add, wide, x.expand(w.step, nil))
		l.Items = append(body.Items, l.Items...)
		w.item.ReplaceWith(wide)
	}
	trips := x.trips(u.count)
	rounds := b.Binary(pdg.ShrU, trips, b.Int(int64(bits.TrailingZeros(uint(u.factor)))))
	hasRounds := b.Binary(pdg.Ne, rounds, b.Int(0))
	b.Pred = f.If(around, hasRounds)
	main, last := u.mainLoop(b, l, rounds)
	ran, skipped := b.Pred, f.Unless(around, hasRounds)

	b.Pred = around
	for i, next := range nextState(last, l) {
		v := l.Carried[i]
		v.Args[0] = choose(b, v.Type, outcome{ran, f.NewExit(main, next)}, outcome{skipped, v.Args[0]})
	}
	hasRest := b.Binary(pdg.Ne, b.Binary(pdg.And, trips, b.Int(int64(u.factor-1))), b.Int(0))
	l.Item.SetPred(f.If(around, hasRest))
	l.Hints.NoUnroll, l.Hints.Short = true, true
	b.Keep(l.Item)
	for _, exit := range slices.Clone(l.Exits) {
		fromMain, fromRest := f.NewExit(main, last.Value(exit.Args[0])), f.NewExit(l, exit.Args[0])
		exit.ReplaceWith(choose(b, exit.Type, outcome{l.Item.Pred, fromRest}, outcome{f.Unless(around, hasRest), fromMain}))
	}
}

// mainLoop emits the unrolled loop, and returns it with the cloner of its last copy.
func (u unrolling) mainLoop(b *pdg.Builder, l *pdg.Loop, rounds *pdg.Value) (*pdg.Loop, *pdg.Cloner) {
	f, body := b.F, b.Loop()
	main := body.In
	main.Hints, main.Plan, main.Scopes = l.Hints, l.Plan, slices.Clone(l.Scopes)
	main.Hints.NoUnroll, main.Plan.Unrolled = true, u.factor
	for _, v := range l.Carried {
		f.NewCarried(main, v.Args[0]).Name = v.Name
	}
	s := state(slices.Clone(main.Carried))
	var last *pdg.Cloner
	scope := f.NewScope()
	for turn := range u.factor {
		from := len(body.Items)
		last = copyIteration(body, l, s, true)
		s = nextState(last, l)
		for _, v := range body.Items[from:] {
			if l.Plan.Independent && v.Op.IsMemory() { // so the copies are too
				v.Access = v.Access.Tagged(pdg.Tag{Scope: scope, Group: turn})
			}
		}
	}
	if l.Plan.Independent {
		main.Scopes = append(main.Scopes, scope)
	}
	for i, next := range s {
		main.Carried[i].Args[1] = next
	}
	left := f.NewCarried(main, rounds)
	left.Args[1] = body.Binary(pdg.Add, left, body.Int(-1))
	body.While(f.If(f.True, body.Binary(pdg.Ne, left.Args[1], body.Int(0))))
	return main, last
}
