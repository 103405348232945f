package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file streams a long search. After a start on one processor, it looks through
// ever longer stretches for the first iteration that would leave, which is a plain
// minimum. The loop itself then runs only that iteration.
//
//	for i < n                      for i < lead, until a[i] = x
//	  if a[i] = x: break           if not found, for each stretch until found
//	                                 for i in the stretch               streamed
//	                                   first = min(first, a[i] = x ? i : n)
//	                               for i from first: as before
//
// A stretch reads past the exit, so all its loads must lie within known objects.

const (
	// leadRegions is how long the start takes, in starts of a region.
	leadRegions = 8
	// minLeads is the shortest search that is worth it, in starts.
	minLeads = 4
)

// seek returns a version of the trial that streams its search, or nil.
func (t *trial) seek() *trial {
	l := t.box.Inner()[0]
	count := t.deps.Affine.Count(l)
	if !t.mode.stream || t.mode.fallback || l.Hints.NoStream || count == nil || count.Exact || !t.onlyLooks(l) {
		return nil
	}
	lead := 1 + int64(leadRegions*t.prices.region*t.trips(l)/t.choiceFor(l).solo)
	tests, most, ok := t.staysInBounds(l)
	if span, known := count.Span.Constant(); known {
		most = min(most, span)
	}
	if !ok || most < minLeads*lead {
		return nil
	}
	next, counterpart := t.fork()
	if !next.require(slices.Concat(tests, t.outlasts(l, lead)), next.box) {
		return nil
	}
	next.stretch(counterpart(l.Item).Loop, lead)
	return next
}

// outlasts returns tests that a search could go on past its start. Where the trips of an
// inner loop are a guess, so is the time that the start takes, and the whole is measured.
func (t *trial) outlasts(l *pdg.Loop, lead int64) []depend.Condition {
	count := t.deps.Affine.Count(l)
	tests := []depend.Condition{{count.Span.Sub(count.Step.Scale(lead))}}
	if inner := t.busiest(l); inner != nil {
		row := t.deps.Affine.Count(inner)
		if _, known := row.Span.Constant(); !known && !row.Span.VariesIn(t.box) && !row.Step.VariesIn(t.box) {
			least := count.Step.Mul(row.Step).Scale(lead * int64(t.trips(inner)))
			tests = append(tests, depend.Condition{count.Span.Plus(1).Mul(row.Span.Plus(1)).Sub(least)})
		}
	}
	return tests
}

// onlyLooks reports whether any iteration of l can run by itself, to no effect.
func (t *trial) onlyLooks(l *pdg.Loop) bool {
	for v := range l.Values() {
		switch {
		case v.Op == pdg.Repeat:
			if count := t.deps.Affine.Count(v.Loop); count == nil || count.Span.Uses(dataIn(t.box)) {
				return false
			}
		case v.Op == pdg.Load && !v.Has(pdg.Volatile), v.Op == pdg.Carried, v.Op == pdg.Exit, v.Op == pdg.Phi:
		case !v.CanSpeculate():
			return false
		}
	}
	return !slices.ContainsFunc(t.about(l).cycles, func(c *cycle.Cycle) bool { return c.Kind != cycle.Induction })
}

// staysInBounds returns tests that the loads of l, up to its limit, are within their
// objects, and how many iterations those have room for.
func (t *trial) staysInBounds(l *pdg.Loop) (tests []depend.Condition, most int64, ok bool) {
	const plenty = 1 << 40
	if most = plenty; l.Hints.SafeAddress {
		return nil, most, true
	}
	bounder := &affine.Bounder{Analysis: t.deps.Affine, Nest: t.box, Guess: true, Address: true}
	for _, ref := range t.about(l).summary.Refs {
		root, address := bounder.Root(ref.Args[0]), bounder.Of(ref.Args[0])
		if root == nil || t.box.Defines(root) {
			return nil, 0, false
		}
		room := affine.Const(alias.Size(root))
		if alias.IsAllocation(root) && len(root.Args) == 2 {
			room = bounder.Of(root.Args[1])
		} else if t.Program != nil && len(room) == 0 {
			room = affine.Const(t.Program.Room(t.f, root))
		}
		least, ok := bounder.Lower(address.Sub(affine.Atom(root)), ref.In)
		end, ok2 := bounder.Upper(address.Sub(affine.Atom(root)).Plus(int64(ref.Access.Elem.Size())), ref.In)
		if !ok || !ok2 || len(room) == 0 {
			return nil, 0, false
		}
		tests = depend.Conjoin(tests, depend.Condition{least}, depend.Condition{room.Sub(end)})
		slope := address.Slope(l.Item)
		if bytes, fixed := room.Constant(); fixed && len(slope) == 1 {
			most = min(most, bytes/max(slope[0].Coef, -slope[0].Coef))
		}
	}
	for _, guess := range bounder.Guesses {
		tests = append(tests, depend.Condition{guess})
	}
	return tests, most, true
}

func (t *trial) stretch(l *pdg.Loop, lead int64) {
	f, b := t.f, t.f.Builder(t.box).At(l.Item)
	trips := t.deps.Affine.Count(l).Trips(b, t.atom)
	// from appends a copy of l that starts at an iteration, and opens its list.
	from := func(b *pdg.Builder, first *pdg.Value) (body *pdg.Builder, iteration *pdg.Value, copies *pdg.Cloner) {
		copies = f.Builder(b.In).Cloner()
		copies.Items(l.Item)
		copied := copies.Value(l.Item).Loop
		iteration = f.NewCarried(copied, first)
		affine.New(f).Restate(copied, iteration, t.atom)
		copied.Item.SetPred(b.Pred)
		b.Keep(copied.Item)
		body = f.Builder(copied)
		body.Pos, body.Items, copied.Hints.MustProgress = b.Pos, copied.Items, true
		iteration.Args[1] = sum(body, iteration, b.Int(1))
		return body, iteration, copies
	}
	body, i, _ := from(b, b.Int(0))
	body.While(f.If(body.In.Continue, body.Binary(pdg.Lt, i.Args[1], b.Int(lead))))
	reached, around := f.NewExit(body.In, i), b.Pred

	b.Pred = f.If(around, b.Binary(pdg.Eq, reached, b.Int(lead-1)))
	rounds := b.Loop()
	rounds.In.Hints.MustProgress, rounds.In.Plan.Fallback = true, true
	start := f.NewCarried(rounds.In, reached)
	start.Args[1] = rounds.Binary(pdg.Min, sum(rounds, sum(rounds, start, rounds.Binary(pdg.Shr, start, b.Int(1))), b.Int(2*lead)), trips)
	body, i, _ = from(rounds, start)
	body.In.Hints.PreferStream = true
	first := f.NewCarried(body.In, trips)
	first.Args[1] = body.Binary(pdg.Min, first, body.Where(body.In.Continue, trips, i))
	body.While(f.If(f.True, body.Binary(pdg.Lt, i.Args[1], start.Args[1])))
	found := f.NewExit(body.In, first.Args[1])
	rounds.While(f.If(f.True, rounds.Binary(pdg.Eq, found, trips)))
	searched := b.Pred
	b.Pred = around

	body, _, copies := from(b, b.Where(searched, f.NewExit(rounds.In, found), reached))
	body.While(body.In.Continue)
	body.In.Plan.Fallback, body.In.Hints.NoVector = true, true
	replace(l, b.Items)
	for _, exit := range l.Exits {
		exit.ReplaceWith(copies.Value(exit))
	}
	t.did(l, pdg.Blocked, "after %d iterations, the search goes through ever longer stretches on all processors", lead)
	t.changed()
}
