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
	for _, c := range cycles {
		switch {
		case c.Kind == cycle.Reduction:
			combined[c.Next()] = t.reduction(c)
		case c.Kind == cycle.Selection && (c.Key == nil || c.Key == c):
			t.selection(c, cycles, combined)
		}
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
	b    *pdg.Builder
	slot *pdg.Value
	t    pdg.Type
}

const cellSize = 8

func (t *translator) newMailbox(of pdg.Type) mailbox {
	return mailbox{t.b, t.f.NewSlot(pdg.Frame{Size: cellSize * t.processors, Align: cellSize}), of}
}

func (m mailbox) cell(i *pdg.Value) (*pdg.Access, *pdg.Value) {
	return cellAccess(m.t), m.b.Binary(pdg.Offset, m.slot, m.b.Binary(pdg.Mul, i, m.b.Int(cellSize)))
}

func (m mailbox) put(i, x *pdg.Value) {
	access, address := m.cell(i)
	store(m.b, access, address, x)
}

func (m mailbox) get(i int64) *pdg.Value {
	access, address := m.cell(m.b.Int(i))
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

func (t *translator) reduction(c *cycle.Cycle) result {
	total, identity := c.Carried.Args[0], c.Identity(t.f)
	c.Carried.Args[0] = identity
	box := t.post(c.Next(), identity)
	return sync.OnceValue(func() *pdg.Value {
		for i := range t.processors {
			total = t.b.OpWith(c.Flags, c.Op, total.Type, total, box.get(i))
		}
		return total
	})
}

// selection combines an extremum and its companions, or one last value. Each
// processor also reports whether it took any value.
func (t *translator) selection(key *cycle.Cycle, cycles []*cycle.Cycle, combined map[*pdg.Value]result) {
	f, b := t.f, t.b
	group := slices.DeleteFunc(slices.Clone(cycles), func(c *cycle.Cycle) bool { return c != key && c.Key != key })
	own := slices.Index(group, key)
	boxes, held := make([]mailbox, len(group)), make([]*pdg.Value, len(group))
	for i, c := range group {
		held[i] = c.Carried.Args[0]
		boxes[i] = t.post(c.Next(), held[i])
	}
	var took *mailbox
	if key.Key == nil || key.Rule.LastTie { // otherwise the value it started with loses anyway
		no := f.Int(pdg.I32, 0)
		flag, body := f.NewCarried(t.loop, no), f.Builder(t.loop).At(key.Next())
		flag.Args[1] = body.Emit(pdg.Select, flag.Type, key.Take, f.Int(flag.Type, 1), flag)
		t.loop.Items = append(t.loop.Items, body.Items...)
		took = new(t.post(flag.Args[1], no))
	}
	combine := sync.OnceFunc(func() {
		for p := range t.processors {
			take := f.Bool(true)
			if took != nil {
				take = b.Binary(pdg.Ne, took.get(p), f.Int(pdg.I32, 0))
			}
			if key.Key != nil {
				take = b.Binary(pdg.And, take, key.Rule.Takes(b, boxes[own].get(p), held[own]))
			}
			for i, box := range boxes {
				held[i] = b.Op(pdg.Select, box.t, take, box.get(p), held[i])
			}
		}
	})
	for i, c := range group {
		combined[c.Next()] = func() *pdg.Value { combine(); return held[i] }
	}
}

// lastValue has the processor that ran the last iteration store its x.
func (t *translator) lastValue(x, iteration, trips *pdg.Value) result {
	f, b, box := t.f, t.b, t.newMailbox(x.Type)
	region := b.Pred
	b.Pred = t.working
	b.Pred = f.If(t.working, b.Binary(pdg.Eq, f.NewExit(t.loop, iteration), b.Binary(pdg.Sub, trips, b.Int(1))))
	box.put(b.Int(0), f.NewExit(t.loop, x))
	b.Pred = region
	return func() *pdg.Value { return box.get(0) }
}
