package vector

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// This file compresses the work under a condition. A lane that a mask turns off
// still takes its time, so a run of Sparse items moves the lanes that are on to the
// front, works at that shorter length, and spreads its results out again. Lanes
// cannot move up within a register, so the results go through memory.
//
//	c = lt x, 0                    c = lt x, 0
//	y = ... x ...  if c, sparse    n = maskcount c
//	                               if n != 0
//	                                 u = compress x          mask c
//	                                 w = ... u ...           length n
//	                                 scatter buffer, (the lanes of c), w
//	                                 y = load buffer         mask c

// A packing is the state of one run of Sparse items. It becomes a loop that runs once.
type packing struct {
	outer   *list
	pred    *pdg.Pred
	defined map[*pdg.Value]bool
	lanes   pdg.Lanes    // of the strip, in which pred holds
	length  *pdg.Value   // their number
	entry   *pdg.Builder // of what it compresses
	packed  map[*pdg.Value]*pdg.Value
}

// sparseRun returns how many of items, from the first, are compressed together.
func sparseRun(items []*pdg.Value) int {
	n := slices.IndexFunc(items, func(v *pdg.Value) bool { return !v.Has(pdg.Sparse) || !v.Pred.Under(items[0].Pred) })
	if n < 0 {
		return len(items)
	}
	return n
}

func (s *list) sparse(items []*pdg.Value) {
	var kept []*pdg.Value
	for _, v := range s.loop.Carried {
		kept = append(append(kept, s.cycles[v].Take, s.cycles[v].Taken), s.cycles[v].Inputs()...)
	}
	for v := range (&pdg.Loop{Items: items}).Values() { // a later address may be rebuilt from any uniform integer
		if v.In == items[0].In && v.Type.IsInt() && v.Op != pdg.Switch && !s.shape.Varies(v) {
			kept = append(kept, v)
		}
	}
	f, part, pred := s.f, s.shape.Part(items, kept...), items[0].Pred
	if part.SharesSwitch() { // the run has changed since it was planned, and masks are always right
		for _, v := range items {
			v.Flags &^= pdg.Sparse
		}
		s.items(items)
		return
	}
	g := s.guard(pred)
	b := s.under(g.when)
	p := &packing{outer: s, pred: pred, defined: part.Defined, lanes: s.on(g.mask), packed: map[*pdg.Value]*pdg.Value{}}
	p.length = b.Vector(pdg.MaskCount, pdg.I64, s.all(), splat(b, g.mask, s.all()))

	// The box joins the list last, after whatever its inputs add to that.
	holder := f.Builder(b.In).At(items[0])
	holder.Pred = f.If(g.when, b.Binary(pdg.Ne, p.length, b.Int(0)))
	body := holder.Loop()
	p.entry = f.Builder(body.In)
	p.entry.Pos = body.Pos
	in := s.newList(body, f.Bool(true))
	in.packing, in.guards[pred] = p, in.guards[f.True]
	in.items(items)
	results := p.expand(in, part.Outputs)
	body.Items = append(p.entry.Items, body.Items...)
	body.While(f.False)
	s.b.Keep(holder.Items...)
	for i, v := range part.Outputs {
		s.values[v] = afterSkipped(s.under(g.when), holder.Pred, f.NewExit(body.In, results[i]))
		s.expanded[v] = true
		delete(s.lasts, v)
	}
}

// value returns the compressed lanes of v, whose translation is w.
func (p *packing) value(v, w *pdg.Value) *pdg.Value {
	if p.defined[v] || !w.Type.IsVector() {
		return w
	}
	f, b := p.outer.f, p.entry
	if arm, known := f.KnownArm(p.pred, v); known && v.Type == pdg.Bool {
		return f.Bool(arm == 1)
	}
	if p.packed[v] == nil {
		x := asNumbers(b, p.outer.anywhere(v), p.outer.all())
		p.packed[v] = asType(b, w.Type, b.Vector(pdg.Compress, x.Type, p.lanes, x), f.First(p.length))
	}
	return p.packed[v]
}

// expand returns each output with its elements back in their own lanes.
func (p *packing) expand(in *list, outputs []*pdg.Value) []*pdg.Value {
	results, buffers := make([]*pdg.Value, len(outputs)), make([]*pdg.Value, len(outputs))
	stores := make([]*pdg.Value, len(outputs))
	b, whole := in.b, p.outer.all()
	for i, v := range outputs {
		if results[i] = in.anywhere(v); !results[i].Type.IsVector() {
			continue
		}
		x := asNumbers(b, results[i], in.all())
		size := int64(x.Type.Elem().Size())
		places := b.Vector(pdg.Compress, pdg.I64.Vector(), p.lanes, b.Vector(pdg.Iota, pdg.I64.Vector(), whole, b.Int(size)))
		buffers[i] = in.buffer(size)
		stores[i] = b.Vector(pdg.Scatter, pdg.Void, in.all(), buffers[i], places, x)
		stores[i].Access = &pdg.Access{Elem: x.Type.Elem()}
	}
	for i, store := range stores { // apart from the stores, so that one sync serves all
		if store != nil {
			x := b.Vector(pdg.LoadStrided, store.Stored().Type, p.lanes, buffers[i], b.Int(int64(store.Access.Elem.Size())))
			x.Access = store.Access
			results[i] = asType(b, results[i].Type, x, whole)
		}
	}
	return results
}

// buffer returns room for one vector with elements of a size.
func (t *translator) buffer(size int64) *pdg.Value {
	return t.f.NewSlot(pdg.Frame{Size: size * int64(t.width), Align: size, Private: true})
}

// asNumbers turns a mask into zeros and ones, which can move between lanes, and
// leaves any other value as it is.
func asNumbers(b *pdg.Builder, x *pdg.Value, on pdg.Lanes) *pdg.Value {
	if x.Type != pdg.Mask {
		return x
	}
	return b.Vector(pdg.Convert, pdg.I32.Vector(), on, x)
}

// asType undoes [asNumbers] for a vector that had type t.
func asType(b *pdg.Builder, t pdg.Type, x *pdg.Value, on pdg.Lanes) *pdg.Value {
	if t != pdg.Mask {
		return x
	}
	return b.Vector(pdg.Ne, pdg.Mask, on, x, b.F.Int(pdg.I32, 0))
}
