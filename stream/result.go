package stream

import (
	"slices"
	"sync"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/cycle"
)

// This file brings a streamed loop's results to processor 0. Each processor
// leaves its part in a shared slot, and after the region processor 0 combines
// the parts in the order of the iterations.

// A result appends the code that combines the parts of one exit value.
type result func() *pdg.Value

// publish stores this processor's part of each exit value.
func (t *translator) publish(cycles []*cycle.Cycle, exits []*pdg.Value, iteration, trips *pdg.Value) []result {
	combined := map[*pdg.Value]result{}
	var all []*parts
	for _, c := range cycles {
		switch {
		case c.Kind == cycle.Reduction:
			all = append(all, t.reduction(c, combined))
		case c.Kind == cycle.Selection && (c.Key == nil || c.Key == c):
			all = append(all, t.selection(c, cycles, combined))
		}
	}
	if len(all) > 0 && t.step() > 1 {
		t.mergeClusters(all)
	}
	results := make([]result, len(exits))
	for i, exit := range exits {
		if results[i] = combined[exit.Args[0]]; results[i] == nil {
			results[i] = t.lastValue(exit.Args[0], iteration, trips)
		}
	}
	return results
}

// A mailbox is a slot with room for one value from each processor.
type mailbox struct {
	b          *pdg.Builder
	slot, base *pdg.Value
	t          pdg.Type
}

const cellSize = 8

func (t *translator) newMailbox(of pdg.Type) mailbox {
	return mailbox{t.b, t.f.NewSlot(pdg.Frame{Size: cellSize * int64(t.machine.Processors), Align: cellSize}), t.base, of}
}

func (m mailbox) cell(i *pdg.Value) (*pdg.Access, *pdg.Value) {
	return cellAccess(m.t), m.b.Binary(pdg.Offset, m.slot, m.b.Binary(pdg.Add, m.base, m.b.Binary(pdg.Mul, i, m.b.Int(cellSize))))
}

func (m mailbox) put(i, x *pdg.Value) {
	access, address := m.cell(i)
	store(m.b, access, address, x)
}

func (m mailbox) get(i *pdg.Value) *pdg.Value {
	access, address := m.cell(i)
	return load(m.b, access, address, m.t)
}

// cellAccess, store and load pass any scalar through memory, a Bool included.
func cellAccess(t pdg.Type) *pdg.Access {
	if t == pdg.Bool {
		return &pdg.Access{Elem: isa.I32}
	}
	return &pdg.Access{Elem: t.Elem()}
}

func store(b *pdg.Builder, access *pdg.Access, address, x *pdg.Value) {
	b.Store(access, address, b.Op(pdg.Convert, pdg.Holding(access.Elem), x))
}

func load(b *pdg.Builder, access *pdg.Access, address *pdg.Value, t pdg.Type) *pdg.Value {
	x := b.Load(access, address)
	if t == pdg.Bool {
		return b.Binary(pdg.Ne, x, b.F.Int(x.Type, 0))
	}
	return x
}

// post stores the last x of this processor's share, or idle if it has none.
func (t *translator) post(x, idle *pdg.Value) mailbox {
	box := t.newMailbox(x.Type)
	box.put(t.id, t.b.Where(t.working, t.f.NewExit(t.loop, x), idle))
	return box
}

// parts are the mailboxes of values that combine together.
type parts struct {
	boxes []mailbox
	held  []*pdg.Value // before the loop; after [translator.combine], the results
	// merge updates held with the values of later iterations.
	merge func(held, later []*pdg.Value)
}

func (p *parts) get(i *pdg.Value) []*pdg.Value {
	values := make([]*pdg.Value, len(p.boxes))
	for j, box := range p.boxes {
		values[j] = box.get(i)
	}
	return values
}

// step returns how many processors' parts one cell holds when they are combined.
func (t *translator) step() int64 {
	if t.loop.Plan.Level == pdg.AllProcessors && t.machine.Clusters() > 1 && t.machine.Has(isa.ClusterBarrier) {
		return int64(t.machine.ClusterSize())
	}
	return 1
}

// mergeClusters has the first processor of each cluster merge the parts of the rest
// into its own, which the clusters do side by side.
func (t *translator) mergeClusters(all []*parts) {
	b, region := t.b, t.b.Pred
	b.Emit(pdg.ClusterBarrier, pdg.Void)
	b.Pred = leads(b, t.machine, t.id)
	for _, p := range all {
		held := p.get(t.id)
		for i := range t.step() - 1 {
			p.merge(held, p.get(b.Binary(pdg.Add, t.id, b.Int(i+1))))
		}
		for j, box := range p.boxes {
			box.put(t.id, held[j])
		}
	}
	b.Pred = region
}

// combine gives each of the cycles its result from p.
func (t *translator) combine(p *parts, cycles []*cycle.Cycle, combined map[*pdg.Value]result) *parts {
	once := sync.OnceFunc(func() {
		for i := int64(0); i < t.processors; i += t.step() {
			p.merge(p.held, p.get(t.b.Int(i)))
		}
	})
	for i, c := range cycles {
		combined[c.Next()] = func() *pdg.Value { once(); return p.held[i] }
	}
	return p
}

func (t *translator) reduction(c *cycle.Cycle, combined map[*pdg.Value]result) *parts {
	p, identity := &parts{held: []*pdg.Value{c.Carried.Args[0]}}, c.Identity(t.f)
	c.Carried.Args[0] = identity
	p.boxes = []mailbox{t.post(c.Next(), identity)}
	p.merge = func(held, later []*pdg.Value) { held[0] = t.b.OpWith(c.Flags, c.Op, held[0].Type, held[0], later[0]) }
	return t.combine(p, []*cycle.Cycle{c}, combined)
}

// selection combines an extremum and its companions, or one last value. Each
// processor also reports whether it took any value.
func (t *translator) selection(key *cycle.Cycle, cycles []*cycle.Cycle, combined map[*pdg.Value]result) *parts {
	f, b := t.f, t.b
	group := slices.DeleteFunc(slices.Clone(cycles), func(c *cycle.Cycle) bool { return c != key && c.Key != key })
	own, p, no := slices.Index(group, key), &parts{}, f.Int(pdg.I32, 0)
	for _, c := range group {
		p.held, p.boxes = append(p.held, c.Carried.Args[0]), append(p.boxes, t.post(c.Next(), c.Carried.Args[0]))
	}
	if key.Key == nil || key.Rule.LastTie { // otherwise the value it started with loses anyway
		took, body := f.NewCarried(t.loop, no), f.Builder(t.loop).At(key.Next())
		took.Args[1] = body.Emit(pdg.Select, took.Type, key.Take, f.Int(took.Type, 1), took)
		t.loop.Items = append(t.loop.Items, body.Items...)
		p.held, p.boxes = append(p.held, no), append(p.boxes, t.post(took.Args[1], no))
	}
	p.merge = func(held, later []*pdg.Value) {
		take := f.Bool(true)
		if len(later) > len(group) {
			take = b.Binary(pdg.Ne, later[len(group)], no)
		}
		if key.Key != nil {
			take = b.Binary(pdg.And, take, key.Rule.Takes(b, later[own], held[own]))
		}
		for i, x := range later {
			held[i] = b.Op(pdg.Select, x.Type, take, x, held[i])
		}
	}
	return t.combine(p, group, combined)
}

// lastValue has the processor that ran the last iteration store its x.
func (t *translator) lastValue(x, iteration, trips *pdg.Value) result {
	f, b, box := t.f, t.b, t.newMailbox(x.Type)
	region := b.Pred
	b.Pred = t.working
	b.Pred = f.If(t.working, b.Binary(pdg.Eq, f.NewExit(t.loop, iteration), b.Binary(pdg.Sub, trips, b.Int(1))))
	box.put(b.Int(0), f.NewExit(t.loop, x))
	b.Pred = region
	return func() *pdg.Value { return box.get(b.Int(0)) }
}
