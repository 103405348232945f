package plan

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/opt/loop"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file streams a loop in spite of its dependences, by having the iterations
// take turns at the items that carry them. The items are first sorted, so that those
// lie together and all else runs in parallel.
//
// In a DOACROSS loop the turns go in order. A variable passes through a cell:
//
//	for i                          for i                     dealt in turn
//	  s = s*a[i] + f(i)              x = f(i)
//	  b[i] = g(s)                    await; s = cell*a[i] + x; cell = s; advance
//	                                 b[i] = g(s)
//
// If all that the iterations share is sums that may be taken in any order, an
// unordered critical section will do, and the loop can span clusters.

// A section is the stretch between an await and its advance, by positions in the
// sorted items. Where the source of a dependence comes before its sink, so does the
// advance, and nobody is delayed.
type section struct {
	first, last int       // the await goes before the one, and the advance after the other
	distance    int       // the fewest iterations that a dependence spans
	when        *pdg.Pred // any of its sinks runs only there
	cells       []*cycle.Cycle
}

func (s section) length() int { return max(0, s.last-s.first+1) }

func (s section) joined(other section) section {
	return section{
		min(s.first, other.first), max(s.last, other.last), min(s.distance, other.distance),
		s.when.Common(other.when), slices.Concat(s.cells, other.cells),
	}
}

// turns say how the iterations of a loop wait for each other.
type turns struct {
	order    []*pdg.Value
	sections []section
	critical bool
}

// turnsFor returns the turns that would let l be streamed, or nil.
func (t *trial) turnsFor(l *pdg.Loop) *turns {
	facts, count := t.about(l), t.exactCount(l)
	if facts.turns != nil || !t.prices.m.Has(isa.Await) || l.Hints.NoStream || t.isHaunted() || facts.summary.Opaque != nil || count == nil {
		return facts.turns
	}
	// A test that the loop is too short for some dependence would mostly fail.
	onlyOnTrips := func(p affine.Poly) bool {
		return !p.Uses(func(atom *pdg.Value) bool { return !count.Span.Mentions(atom) })
	}
	if slices.ContainsFunc(facts.summary.Provided, func(c depend.Condition) bool { return len(c) == 1 && onlyOnTrips(c[0]) }) {
		return nil
	}
	carried := facts.summary.Carried
	if len(facts.private) > 0 {
		carried = nil
	}
	graph, components := t.sortItems(l, carried)
	plan, position := &turns{}, map[int]int{}
	for _, node := range slices.Concat(components...) {
		if v := graph.Nodes[node]; v.Op != pdg.Carried {
			position[node], plan.order = len(plan.order), append(plan.order, v)
		}
	}
	var sections []section
	for _, c := range facts.cycles {
		if c.Kind == cycle.Induction || c.Kind == cycle.Reduction && t.leavesWhole(l, c) {
			continue
		}
		last, isItem := position[graph.Node(c.Next())]
		if !isItem || !c.Next().Pred.IsTrue() || c.Carried.Type == pdg.Bool || len(l.Inner()) > 0 && t.hidesObject(c.Carried) {
			return nil
		}
		first := slices.IndexFunc(plan.order[:last+1], func(v *pdg.Value) bool {
			return v == plan.order[last] || slices.Contains(slices.Collect(v.Reads), c.Carried)
		})
		sections = append(sections, section{first, last, 1, t.f.True, []*cycle.Cycle{c}})
	}
	plan.critical = len(sections) == 0 && t.onlySums(l)
	for _, d := range carried {
		s := section{first: position[graph.Node(d.To)], last: position[graph.Node(d.From)], distance: 1}
		if s.when = plan.order[s.first].Pred; !plan.critical {
			s.distance = t.deps.Distance(l, d, t.prices.m.ClusterSize())
		}
		sections = append(sections, s)
	}
	if plan.sections = fewest(sections, plan.critical); len(sections) > 0 {
		facts.turns = plan
	}
	return facts.turns
}

// hidesObject reports whether v may point into an object that alias analysis takes to be
// out of the reach of loaded pointers. Loops that are planned later would then be misled
// if v came from a cell.
func (t *trial) hidesObject(v *pdg.Value) bool {
	return v.Type == pdg.I64 && slices.ContainsFunc(t.aliases.Objects(v), func(object *pdg.Value) bool {
		return alias.IsIdentified(object) || alias.IsMerge(object)
	})
}

// onlySums reports whether every dependence of l is between sums into one array.
func (t *trial) onlySums(l *pdg.Loop) bool {
	summary, forms, checked := t.about(l).summary, t.deps.Affine, map[*pdg.Value]bool{}
	for _, d := range summary.Carried {
		root := forms.Root(d.From.Args[0])
		if root == nil || root != forms.Root(d.To.Args[0]) {
			return false
		}
		refs := slices.DeleteFunc(slices.Clone(summary.Refs), func(v *pdg.Value) bool { return forms.Root(v.Args[0]) != root })
		if !checked[root] && !t.isPlainTally(l, refs) {
			return false
		}
		checked[root] = true
	}
	return true
}

// fewest joins sections wherever that delays nothing more, and then as far as the
// machine's points, or a single lock, demand.
func fewest(sections []section, single bool) (kept []section) {
	slices.SortStableFunc(sections, func(a, b section) int { return cmp.Compare(a.first, b.first) })
	for _, s := range sections {
		i := slices.IndexFunc(kept, func(old section) bool { return single || old.joined(s).length() <= old.length()+s.length() })
		if i < 0 && len(kept) < isa.SyncPoints {
			kept = append(kept, s)
			continue
		} else if i < 0 {
			i = len(kept) - 1
		}
		kept[i] = kept[i].joined(s)
	}
	return kept
}

// canCarry reports whether turns might pass the elements that l writes and soon reads
// through cells, which are in cluster memory wherever the array is.
func (t *trial) canCarry(l *pdg.Loop) bool {
	return t.mode.stream && t.prices.m.Has(isa.Await) && len(l.Inner()) == 0 && t.choiceFor(l).turns && len(t.about(l).summary.Carried) > 0
}

func (t *trial) carry(l *pdg.Loop) bool {
	b := t.f.Builder(l.Parent()).At(l.Item)
	if !loop.CarryStores(b, l, 1, t.deps.Affine, t.aliases, t.atom) {
		return false
	}
	replace(l, append(b.Items, l.Item))
	t.did(l, 0, "each iteration hands the next the element that it has stored")
	t.changed()
	return true
}

// turnsMargin makes up for the waits that uneven iterations add.
const turnsMargin = 1.4

// turnOffers prices the streaming of a loop whose iterations must take turns. It can
// go no faster than its longest section, less what the distance lets overlap.
func (t *trial) turnOffers(o option, iteration func(inner option) float64) (offers []offer) {
	l, m := o.loop, t.prices.m
	plan := t.turnsFor(l)
	if plan == nil || t.mode.fallback || o.reach == ownCluster { // in an SDO loop the clusters would share its cells
		return nil
	}
	for _, level := range t.levels(o) {
		if level == pdg.EachCluster || t.leavesCluster(level) && !plan.critical {
			continue
		}
		inner, trips := option{sharers: level.Sharers(m)}, t.trips(l)
		each, delay := iteration(inner), 0.0
		for _, s := range plan.sections {
			signals, inside := t.signalTime(s, plan.critical, inner.sharers), t.sectionTime(l, plan.order[s.first:][:s.length()], inner)
			each, delay = each+signals, max(delay, (inside+signals)/float64(s.distance))
		}
		time := max(math.Ceil(trips/float64(inner.sharers))*each, float64(trips*delay)+each)
		offers = append(offers, offer{stream: true, turns: true, level: level, cycles: t.startTime(l, level) + float64(turnsMargin*time)})
	}
	return offers
}

// signalTime estimates entering and leaving a section, and passing its cells.
func (t *trial) signalTime(s section, critical bool, sharers int) float64 {
	p := t.prices
	reference := p.m.Memory.SharedCache.Latency
	if p.m.HasGlobalMemory() && sharers > p.m.ClusterSize() {
		reference = p.m.Memory.Global.Latency
	}
	if critical {
		const references = 4 // two for the lock, and a sum's
		return float64(references*reference) * odds(s.when, func(cond *pdg.Value) bool { return t.work().onData.Get(cond) })
	}
	return float64(2*p.of(pdg.Await, isa.Void, false).Latency + 2*len(s.cells)*reference + loopControl)
}

func (t *trial) sectionTime(l *pdg.Loop, items []*pdg.Value, inner option) float64 {
	time := t.scalarWork(l, t.paidAmong(l, items))
	for _, v := range items {
		if inner.loop = v.Loop; v.Op == pdg.Repeat {
			time += float64(t.odds(v) * t.choose(inner).cycles)
		}
	}
	return time
}

// takeTurns adds the awaits and advances to l, whose items are in the order of the
// turns, and fills its cells with b. Package stream makes a lock of a critical pair.
func (t *trial) takeTurns(b *pdg.Builder, l *pdg.Loop, plan *turns) {
	f, iteration := t.f, t.atom(l.Item)
	for point, s := range plan.sections {
		first, last := plan.order[s.first], plan.order[s.last]
		enter, leave := f.Builder(l).At(first), f.Builder(l).At(last)
		if enter.Pred, leave.Pred = s.when, f.True; plan.critical {
			leave.Pred = s.when
		}
		enter.Emit(pdg.Await, pdg.Void, b.Int(int64(point)), enter.Binary(pdg.Add, iteration, b.Int(int64(1-s.distance))))
		for _, c := range s.cells {
			access := &pdg.Access{Elem: c.Carried.Type.Elem()}
			cell := f.NewSlot(pdg.Frame{Size: int64(access.Elem.Size()), Align: int64(access.Elem.Size())})
			cell.Name = c.Carried.Name
			b.At(l.Item).Store(access, cell, c.Carried.Args[0])
			leave.Store(access, cell, c.Next())
			c.Carried.ReplaceWith(enter.Load(access, cell))
		}
		leave.Emit(pdg.Advance, pdg.Void, b.Int(int64(point)), iteration)
		l.Items = slices.Insert(l.Items, slices.Index(l.Items, first), enter.Items...)
		l.Items = slices.Insert(l.Items, slices.Index(l.Items, last)+1, leave.Items...)
	}
	f.RemoveCopiesIn(l)
}

// remark words the turns of a loop.
func (plan *turns) remark(l *pdg.Loop, blockers []obstacle) pdg.Remark {
	r := pdg.Remark{Pos: l.Item.Pos, Topic: "stream", Done: true, Marks: pdg.Partial, Blockers: blockers}
	if r.Message = "its sums into shared arrays are in an unordered critical section"; !plan.critical {
		r.Message = fmt.Sprintf("it is a DOACROSS loop; await and advance pairs: %d", len(plan.sections))
	}
	if len(blockers) > 0 {
		r.Message, r.Remedy = r.Message+", as "+blockers[0].Reason, blockers[0].Remedy
	}
	return r
}
