package vector

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
)

// This file translates the loop's own list, for a counted loop and for a search.

// counted translates the items of a loop that makes all its trips.
//
// The load port works in order, so a load that waits for its mask or its offsets
// holds up the next strip's loads too. Where one load feeds another in that way
// the loop is pipelined: the first is made a strip ahead.
func (t *translator) counted() {
	s, items := t.strip, t.loop.Items
	t.findIdle()
	leaders, follower := t.leadingLoads()
	for _, v := range leaders {
		t.values[v] = t.f.NewCarried(s.b.In, t.loadFrom(t.before, v, t.before.Int(0)))
	}
	s.items(slices.DeleteFunc(slices.Clone(items[:follower]), func(v *pdg.Value) bool { return slices.Contains(leaders, v) }))
	for _, v := range leaders {
		t.values[v].Args[1] = t.loadFrom(s.unconditional(), v, t.start.Args[1])
	}
	s.items(items[follower:])
}

// findIdle finds the arithmetic that serves only to count the iterations and to make evenly
// spaced addresses. In a small loop that is most of the items.
func (t *translator) findIdle() {
	l := t.loop
	if !t.isPlain() {
		return
	}
	var used pdg.Table[*pdg.Value, bool]
	for _, exit := range l.Exits {
		used.Set(exit.Args[0], true)
	}
	for _, v := range l.Carried {
		if t.cycles[v].Kind != cycle.Induction {
			used.Set(v.Args[1], true)
		}
	}
	tests := pdg.PredSet{}
	for _, v := range slices.Backward(l.Items) {
		if v.Op.IsArithmetic() && v.Pred.IsTrue() && t.shape.Varies(v) && !used.Get(v) {
			t.idle.Set(v, true)
			continue
		}
		strided := false
		if v.Op.IsMemory() && t.shape.Varies(v) {
			_, _, strided = t.shape.Stride(v.Args[0])
		}
		for input := range tests.Inputs(v) {
			if !strided {
				used.Set(input, true)
			}
			strided = false // only the first is the address
		}
	}
}

// isPlain reports whether all the items of the loop run once a strip, on its own lanes.
func (t *translator) isPlain() bool {
	return !slices.ContainsFunc(t.loop.Items, func(v *pdg.Value) bool { return v.Op == pdg.Repeat || v.Flags&(pdg.Serial|pdg.Sparse) != 0 })
}

// loadFrom appends the load v for the strip that starts at an iteration.
func (t *translator) loadFrom(b *pdg.Builder, v, start *pdg.Value) *pdg.Value {
	first, stride, _ := t.shape.Stride(v.Args[0])
	value := func(atom *pdg.Value) *pdg.Value {
		if atom == t.loop.Item {
			return start
		}
		return t.value(atom)
	}
	b.Pos = v.Pos
	address := affine.ExpandAddress(b, first, t.forms.Root(v.Args[0]), value)
	w := b.Vector(pdg.LoadStrided, v.Type.Vector(), t.f.First(t.lengthFrom(b, start)), address, affine.Expand(b, stride, value))
	w.Flags, w.Access = w.Flags|v.Flags, v.Access
	return w
}

// leadingLoads finds the first load that waits for others, and those of them that
// can be made early because nothing in the loop writes what they read.
func (t *translator) leadingLoads() (leaders []*pdg.Value, follower int) {
	l := t.loop
	if t.start.Op != pdg.Carried || l.Plan.Reverse || !t.isPlain() {
		return nil, 0
	}
	for i, v := range l.Items {
		if v.Op != pdg.Load || !t.shape.Varies(v) {
			continue
		}
		seen, preds := map[*pdg.Value]bool{}, pdg.PredSet{}
		var visit func(*pdg.Value)
		visit = func(x *pdg.Value) {
			if seen[x] || x.In != l || x.Op == pdg.Carried {
				return
			}
			if seen[x] = true; x.Op == pdg.Load && t.canLead(x) {
				leaders = append(leaders, x)
			}
			for input := range preds.Inputs(x) {
				visit(input)
			}
		}
		_, _, even := t.shape.Stride(v.Args[0])
		if !even {
			visit(v.Args[0])
		}
		if !v.Has(pdg.Speculative) {
			for cond := range preds.Conds(v.Pred) {
				visit(cond)
			}
		}
		if len(leaders) > 0 {
			if !even && v.Pred.IsTrue() && t.fillsWait(seen) {
				break
			}
			return leaders, i
		}
	}
	return nil, 0
}

// fillsWait reports whether some other load can use the port while a gather waits for
// its indices.
func (t *translator) fillsWait(awaited map[*pdg.Value]bool) bool {
	return slices.ContainsFunc(t.loop.Items, func(v *pdg.Value) bool {
		if v.Op != pdg.Load || awaited[v] || !t.shape.Varies(v) {
			return false
		}
		_, _, even := t.shape.Stride(v.Args[0])
		return even && v.Pred.IsTrue()
	})
}

func (t *translator) canLead(load *pdg.Value) bool {
	first, _, even := t.shape.Stride(load.Args[0])
	return even && load.Pred.IsTrue() && t.shape.Varies(load) &&
		!first.Uses(func(atom *pdg.Value) bool { return t.loop.Defines(atom) }) &&
		!slices.ContainsFunc(t.loop.Items, func(v *pdg.Value) bool {
			return v.Op == pdg.Store && !t.aliases.Distinct(v, load, t.loop)
		})
}

// search translates the items of a loop that may leave at any iteration, and
// returns whether another strip follows. The items that decide the exit come
// first. The strip is then cut after the first lane that leaves, so that the
// rest have no effect beyond it.
func (t *translator) search() *pdg.Value {
	s, items := t.strip, t.loop.Items
	if t.trips == nil {
		t.stopAtLimit()
	}
	whole, deciding := t.length, 0
	for cond := range (pdg.PredSet{}).Conds(t.loop.Continue) {
		deciding = max(deciding, slices.Index(items, cond)+1)
	}
	for i, v := range items[:deciding] {
		// A load may run past an exit only if the strip's first lane really makes it.
		if v.Has(pdg.Speculative) && t.shape.Mask(v.Pred) != nil {
			t.cut(v.Pred, t.length)
		}
		s.items(items[i : i+1])
	}
	// The earlier cuts may have been decided by junk beyond the exit, so nothing
	// that has an effect must depend on them.
	again := t.cut(t.loop.Continue, whole)
	s.items(items[deciding:])
	return again
}

// stopAtLimit ends the strip where a 64-bit counter meets its limit. Such a loop has no
// count, as the limit may be out of all reach. No data beyond it must decide anything.
func (t *translator) stopAtLimit() {
	b := t.strip.b
	for c := range affine.Comparisons(t.loop.Continue) {
		gap := t.forms.Gap(c)
		slope, rest, linear := gap.Split(t.loop.Item)
		if c.X.Type == pdg.I64 && (c.Op == pdg.Lt || c.Op == pdg.LtU || c.Op == pdg.Ne) && linear && slope.Equal(affine.Const(-1)) &&
			!rest.VariesIn(t.loop) && available(rest, t.before) {
			left := affine.ExpandAs(b, pdg.I64, gap, t.strip.value)
			t.length = b.Op(pdg.Select, pdg.I64, b.Binary(pdg.LtU, left, t.length), b.Binary(pdg.Add, left, b.Int(1)), t.length)
			return
		}
	}
}

// cut ends the strip with the first lane in which p fails, and returns whether
// there was no such lane. A strip in which p never fails has the given length.
func (t *translator) cut(p *pdg.Pred, length *pdg.Value) *pdg.Value {
	s := t.strip
	stopped := splat(s.b, s.logic(pdg.Not, s.lanesOf(p, t.f.True)), s.all())
	first := s.b.Vector(pdg.MaskFirst, pdg.I64, s.all(), stopped)
	none := s.b.Binary(pdg.Eq, first, length)
	t.length = s.b.Binary(pdg.Min, s.b.Binary(pdg.Add, first, s.b.Int(1)), length)
	return none
}
