package stream

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// This file translates what depends on the level of a loop, on a machine with
// clusters or with hardware that hands out iterations.

// member returns this processor's number among those that share the loop. In an SDO
// loop only the first of each cluster takes part, so it narrows the predicate.
func (t *translator) member() *pdg.Value {
	size := t.b.Int(int64(t.machine.ClusterSize()))
	switch t.loop.Plan.Level {
	case pdg.OneCluster:
		return t.b.Binary(pdg.RemU, t.processor, size)
	case pdg.EachCluster:
		t.b.Pred = leads(t.b, t.machine, t.processor)
		return t.b.Binary(pdg.DivU, t.processor, size)
	}
	return t.processor
}

// leads returns the predicate that a processor is the first of its cluster.
func leads(b *pdg.Builder, m *isa.Machine, processor *pdg.Value) *pdg.Pred {
	return b.F.If(b.Pred, b.Binary(pdg.Eq, b.Binary(pdg.RemU, processor, b.Int(int64(m.ClusterSize()))), b.Int(0)))
}

// isSpread reports whether every cluster may be running l at once, for an SDO loop.
func isSpread(l *pdg.Loop) bool {
	for l = l.Parent(); l != nil; l = l.Parent() {
		if l.Plan.Level == pdg.EachCluster {
			return true
		}
	}
	return false
}

// takeAmbles removes the ambles of one kind from the loop, for its region to run.
func (t *translator) takeAmbles(kind pdg.Amble) (ambles []*pdg.Value) {
	t.loop.Items = slices.DeleteFunc(t.loop.Items, func(v *pdg.Value) bool {
		if v.Op != pdg.Repeat || v.Loop.Plan.Amble != kind {
			return false
		}
		v.SetPred(t.b.Pred)
		v.In, v.Loop.Plan, ambles = t.b.In, pdg.Plan{}, append(ambles, v)
		return true
	})
	return ambles
}

// draw returns the next iteration of a self-scheduled loop. Each processor starts
// with the one of its own number, and needs no ticket for that.
func (t *translator) draw(b *pdg.Builder) *pdg.Value {
	level := len(t.machine.Levels) - 1
	if t.loop.Plan.Level == pdg.OneCluster {
		level = 0
	}
	return b.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, b.Emit(pdg.Ticket, pdg.I64, b.Int(int64(level))), b.Int(t.processors))
}

// lock turns the await and the advance of a critical loop into the taking and the
// freeing of a lock, which it appends the clearing of.
func (t *translator) lock() {
	f, l, access := t.f, t.loop, &pdg.Access{Elem: isa.I64}
	lock := f.NewSlot(pdg.Frame{Size: cellSize, Align: cellSize})
	t.b.Store(access, lock, t.b.Int(0))
	b := f.Builder(l)
	for _, v := range l.Items {
		switch b.At(v); v.Op {
		case pdg.Await:
			spin := b.Loop()
			old := spin.Emit(pdg.CompareSwap, pdg.I64, lock, b.Int(0), b.Int(1))
			old.Access = access
			spin.While(f.If(f.True, spin.Binary(pdg.Ne, old, b.Int(0))))
		case pdg.Advance:
			b.Emit(pdg.AtomicAdd, pdg.I64, lock, b.Int(-1)).Access = access
		default:
			b.Keep(v)
		}
	}
	l.Items = b.Items
}
