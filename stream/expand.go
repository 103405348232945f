package stream

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file expands regions. Streamed loops that follow one another, or that a
// serial loop repeats, share one region, and the processors meet only where a
// dependence passes from one to another.
//
//	for t                          id = regionbegin
//	  for i: b[i] = f(a)  stream   for t
//	  b[0] = b[n]                    for i in id's share: b[i] = f(a)
//	  for i: a[i] = b[i]  stream     barrier
//	                                 b[0] = b[n]                   if id = 0
//	                                 barrier
//	                                 for i in id's share: a[i] = b[i]
//	                                 barrier
//	                               regionend
//
// A frame is a serial loop with streamed loops in it. Every processor runs the
// frames, and what they and the streamed loops need. Processor 0 runs the rest.

// An expander finds the stretches of a function's lists that become regions.
type expander struct {
	f       *pdg.Func
	forms   *affine.Analysis
	regions []*region
}

// expand returns the processor's number for each streamed loop that it has put in
// a region.
func expand(f *pdg.Func) map[*pdg.Loop]*pdg.Value {
	e := &expander{f: f, forms: affine.New(f)}
	if e.list(f.Body); len(e.regions) == 0 {
		return nil
	}
	f.RemoveCopies()
	placeBarriers(f, e.regions)
	numbers := map[*pdg.Loop]*pdg.Value{}
	for _, r := range e.regions {
		for _, l := range r.streamed {
			numbers[l] = r.begin
			f.Remark(pdg.Remark{Pos: l.Item.Pos, Topic: "region", Done: true, Message: fmt.Sprintf(
				"it shares the region that starts at line %d, in which the processors meet only where they must", r.begin.Pos.Line)})
		}
	}
	return numbers
}

// streamedIn returns the streamed loops among items, at any depth.
func streamedIn(items ...*pdg.Value) (streamed []*pdg.Loop) {
	for _, item := range items {
		if item.Op == pdg.Repeat && item.Loop.Plan.Stream {
			streamed = append(streamed, item.Loop)
		} else if item.Op == pdg.Repeat {
			streamed = append(streamed, streamedIn(item.Loop.Items...)...)
		}
	}
	return streamed
}

func streams(item *pdg.Value) bool { return len(streamedIn(item)) > 0 }

func isFrame(item *pdg.Value) bool { return streams(item) && !item.Loop.Plan.Stream }

// list makes a region of each longest stretch of l that is worth it.
func (e *expander) list(l *pdg.Loop) {
	if !slices.ContainsFunc(l.Items, streams) {
		return
	}
	b, lastUse := e.f.Builder(l), lastUses(l)
	for at := 0; at < len(l.Items); {
		end := e.stretch(l, at, lastUse)
		if items := l.Items[at:end]; e.isWorthwhile(items) && e.f.Allow("expand region") {
			e.regions = append(e.regions, newRegion(b, items, func(v *pdg.Value) bool { return lastUse[v] >= end }))
			at = end
			continue
		}
		if b.Keep(l.Items[at]); isFrame(l.Items[at]) {
			e.list(l.Items[at].Loop)
		}
		at++
	}
	l.Items = b.Items
}

// lastUses returns the index of the last item of l that reads each value, or the
// length of the list if the loop itself does.
func lastUses(l *pdg.Loop) map[*pdg.Value]int {
	last := map[*pdg.Value]int{}
	for i, item := range l.Items {
		for input := range item.Reads {
			last[input] = i
		}
	}
	for cond := range (pdg.PredSet{}).Conds(l.Continue) {
		last[cond] = len(l.Items)
	}
	for _, v := range slices.Concat(l.Carried, l.Exits) {
		last[v.Args[len(v.Args)-1]] = len(l.Items)
	}
	return last
}

// Limits on one region, past which its code would gain nothing.
const (
	maxRegionLoops = 32  // streamed ones, in its outermost list
	maxSerialItems = 400 // between two of those
	// maxPrivateBytes bounds the copies of arrays, which all lie in the region's frame.
	maxPrivateBytes = 16 << 20
)

// stretch returns the end of the items from start that can share a region. They
// begin and end with items that stream.
func (e *expander) stretch(l *pdg.Loop, start int, lastUse map[*pdg.Value]int) (end int) {
	end = start
	if !streams(l.Items[start]) {
		return end
	}
	d := newDemand()
	loops, switchUsed, private := 0, 0, int64(0)
	for i := start; i < len(l.Items) && i-end <= maxSerialItems && loops < maxRegionLoops; i++ {
		item := l.Items[i]
		private += privateBytes(item)
		if d.add(item); d.unmet || private > maxPrivateBytes || !e.fits(item, l.Items[i+1:], d.tied.Holds) {
			break
		}
		if d.tied[item] && item.Op == pdg.Switch {
			switchUsed = max(switchUsed, lastUse[item]) // its arm cannot be handed out of the region
		}
		if streams(item) && switchUsed <= i {
			loops, end = loops+1, i+1
		}
	}
	return end
}

// privateBytes returns the stack that each processor needs for an item.
func privateBytes(item *pdg.Value) (bytes int64) {
	seen := map[*pdg.Value]bool{}
	for input := range item.Reads {
		if isPrivate(input) && !seen[input] {
			seen[input], bytes = true, bytes+input.Frame.Size
		}
	}
	return bytes
}

// fits reports whether an item, which the later ones follow in its list, can be in a
// region with the values that are inside.
func (e *expander) fits(item *pdg.Value, later []*pdg.Value, inside func(*pdg.Value) bool) bool {
	if streams(item) && !isSettled(item, later, inside) {
		return false
	}
	switch op := item.Op; {
	case item.Type.IsVector() || item.Has(pdg.Volatile) || len(item.Results) > 1:
		return false
	case op == pdg.Repeat && item.Loop.Plan.Stream:
		plan := item.Loop.Plan
		return plan.Level == pdg.AllProcessors && !plan.SelfScheduled && !plan.Across && !plan.Critical
	case op == pdg.Repeat:
		fits, items := streams(item) || e.isBrief(item.Loop), item.Loop.Items
		for ; fits && len(items) > 0; items = items[1:] {
			fits = e.fits(items[0], items[1:], inside)
		}
		return fits
	case op == pdg.Call:
		return depend.IsPureCall(item) || item.Callee() != nil && item.Callee().Is(pdg.Solo)
	default:
		return op.IsPure() || op.IsLoad() || op.IsStore() || op == pdg.Service || op == pdg.Trap
	}
}

// isBrief reports whether a serial loop should be over soon. A long one gains
// nothing from being in a region, and loses what is known of the code around it.
func (e *expander) isBrief(l *pdg.Loop) bool {
	const few = 64
	trips, counted := e.forms.Trips(l)
	return l.Continue.IsFalse() || l.Plan.Fallback || len(l.Inner()) == 0 && (l.Plan.Vector || counted && trips <= few)
}

// isSettled reports whether the choice between an item that streams and its
// fallback is known before the region. The processors need not start otherwise.
func isSettled(item *pdg.Value, later []*pdg.Value, inside func(*pdg.Value) bool) bool {
	next := slices.IndexFunc(later, func(v *pdg.Value) bool { return v.Op == pdg.Repeat })
	if next < 0 || !later[next].Pred.Excludes(item.Pred) {
		return true
	}
	for p := item.Pred; !later[next].Pred.Under(p); p = p.Parent {
		if p.Cond == nil || !isForeseeable(p.Cond, inside, maxForesight) {
			return false
		}
	}
	return true
}

// maxForesight bounds the depth of the arithmetic that is repeated ahead of a region.
const maxForesight = 40

func isForeseeable(v *pdg.Value, inside func(*pdg.Value) bool, depth int) bool {
	return !inside(v) || depth > 0 && v.CanSpeculate() &&
		!slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return !isForeseeable(arg, inside, depth-1) })
}

// isWorthwhile reports whether items would start the processors more than once.
func (e *expander) isWorthwhile(items []*pdg.Value) bool {
	return starts(items) > 1 && !slices.ContainsFunc(items, e.mostlyIdles) && !mayBeTiny(items)
}

// mayBeTiny reports whether items are a few single loops of unknown size, as for a
// memcpy and a memset. A region would save little if they are long, and even when
// nothing streams it costs a call.
func mayBeTiny(items []*pdg.Value) bool {
	const few = 3
	repeats := func(l *pdg.Loop) bool { return len(l.Inner()) > 0 && !l.Continue.IsFalse() }
	fallbacks := 0
	for v := range (&pdg.Loop{Items: items}).Values() {
		if v.Op == pdg.Repeat && repeats(v.Loop) {
			return false
		} else if v.Op == pdg.Repeat && v.Loop.Plan.Failed > 0 {
			fallbacks++
		}
	}
	return fallbacks > 0 && starts(items) <= few
}

// starts returns at least how many streamed loops may run in one pass through items.
func starts(items []*pdg.Value) (n int) {
	var first *pdg.Value
	for _, v := range items {
		if !streams(v) || first != nil && v.Pred.Excludes(first.Pred) {
			continue
		}
		switch first = cmp.Or(first, v); {
		case v.Loop.Plan.Stream:
			n++
		case v.Loop.Continue.IsFalse():
			n += starts(v.Loop.Items)
		default:
			n += 2
		}
	}
	return n
}

// mostlyIdles reports whether an item is a frame that may go round many times
// without streaming, as when its data decide that.
func (e *expander) mostlyIdles(item *pdg.Value) bool {
	if !isFrame(item) {
		return false
	}
	frame := item.Loop
	usual := func(v *pdg.Value) bool {
		for p := v.Pred; !frame.Continue.Under(p) && p.Parent != nil; p = p.Parent {
			if p.Cond == nil || !isForeseeable(p.Cond, frame.Defines, maxForesight) && !e.isBound(p.Cond, frame) {
				return false
			}
		}
		return true
	}
	return !slices.ContainsFunc(frame.Items, func(v *pdg.Value) bool {
		return streams(v) && !e.mostlyIdles(v) && (frame.Continue.IsFalse() || usual(v))
	})
}

// isBound reports whether cond only compares the counter of l with a limit.
func (e *expander) isBound(cond *pdg.Value, l *pdg.Loop) bool {
	return (cond.Op == pdg.Lt || cond.Op == pdg.Le) && cond.Args[0].Type.IsInt() &&
		!e.forms.Of(cond.Args[0]).Sub(e.forms.Of(cond.Args[1])).Uses(func(atom *pdg.Value) bool {
			return !affine.IsCounter(atom) && l.Defines(atom)
		})
}
