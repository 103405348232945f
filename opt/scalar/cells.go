package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// PromoteCells carries round a loop, as a value, a location that the loop writes
// at an invariant address and that nothing else in it may write. If nothing else
// may read it either, one store after the loop replaces those inside. It is meant
// to follow [Hoist], and takes the outermost loop that will do.
//
//	loop                           x0 = load p
//	    x = load p                 loop
//	    y = add x, a       =>          x = carried x0, y
//	    store p, y                     y = add x, a
//	                               store p, (exit y)
//
// If the loop's stores are conditional, a flag says whether to make the final one,
// so that no other processor sees a write that the program did not make. For an
// extremum, or what is noted with one, a flag would depend on every partial result. Those
// are stored if they have changed.
func PromoteCells(f *pdg.Func) {
	if len(f.Body.Inner()) == 0 || f.Is(pdg.CallsSetjmp) {
		return
	}
	p := &cellPromoter{trace: newTrace(f), f: f, around: map[*pdg.Value][]*loopCell{}, owner: map[*pdg.Value]*loopCell{}}
	for l := range f.Body.Nest() {
		if l.Item != nil && len(p.itemsIn(l)) <= 4*maxScan {
			p.choose(l)
		}
	}
	if len(p.cells) > 0 {
		rewriteItems(f, p.rewrite)
		f.RemoveCopies()
		promoteCells(f, p.cells)
	}
}

// maxLoopCells limits the locations that are tried in one loop.
const maxLoopCells = 24

type cellPromoter struct {
	*trace
	f      *pdg.Func
	cells  []*cell
	uses   []int32                    // nil until needed
	around map[*pdg.Value][]*loopCell // by the item of their loop
	owner  map[*pdg.Value]*loopCell   // by reference
}

// A loopCell is a location for the length of one loop.
type loopCell struct {
	cell
	members     []*pdg.Value // the loop's references to it
	load, store pdg.Value    // patterns for those outside the loop
	sinks       bool         // the stores leave the loop
	tally       bool         // it may not be readable, so the cell holds only what the loop adds to it
	compared    bool         // it is stored only if it differs from first
	first       *pdg.Value
	dirty       *cell // whether one has run, unless that is certain
}

func (p *cellPromoter) choose(l *pdg.Loop) {
	var candidates []*loopCell
	byLocation := map[location]*loopCell{}
	for _, ref := range p.itemsIn(l) {
		at, ok := p.locate(ref)
		if !ok || p.owner[ref] != nil || slices.ContainsFunc(addressing(ref), l.Defines) {
			continue
		}
		c := byLocation[at]
		if c == nil {
			c = new(loopCell)
			byLocation[at], candidates = c, append(candidates, c)
		}
		c.members = append(c.members, ref)
	}
	candidates = slices.DeleteFunc(candidates, func(c *loopCell) bool { return !slices.ContainsFunc(c.members, isStore) })
	for _, c := range candidates[:min(len(candidates), maxLoopCells)] {
		if p.suits(c, l) && p.f.AllowAt(l.Item, "cell") {
			p.cells, p.around[l.Item] = append(p.cells, &c.cell), append(p.around[l.Item], c)
			if c.dirty != nil {
				p.cells = append(p.cells, c.dirty)
			}
			for _, ref := range c.members {
				p.owner[ref] = c
			}
		}
	}
}

func isStore(v *pdg.Value) bool { return v.Op.IsStore() }

// addressing returns the operands of a load or store other than its data.
func addressing(ref *pdg.Value) []*pdg.Value {
	if !ref.Op.IsStore() {
		return ref.Args
	}
	data := len(ref.Operands()) - 1
	return slices.Concat(ref.Args[:data], ref.Args[data+1:])
}

// suits decides whether and how c can be promoted in l.
func (p *cellPromoter) suits(c *loopCell, l *pdg.Loop) bool {
	store := c.members[slices.IndexFunc(c.members, isStore)]
	c.describe(p.f, store)
	readable := !store.Has(pdg.Laned) && p.Dereferenceable(store.Args[0], int64(store.Access.Elem.Size()))
	if base := p.Base(store.Args[0]); readable && (l.UnderClaim() || isStreamed(l)) && (base.Op != pdg.Slot || base.Frame.Lasting) {
		readable = false // another processor may be storing it
	}
	written := false
	for _, ref := range c.members {
		if ref.Access.Elem != store.Access.Elem || !covers(ref, store) || !covers(store, ref) {
			return false
		}
		if p.certain(ref, l) {
			readable, written = true, written || ref.Op.IsStore()
		}
	}
	if c.tally = !readable; c.tally && !p.onlyAdds(c.members) {
		return false
	}
	c.sinks = p.Base(store.Args[0]).Op == pdg.Slot || !p.stopsBetween(p.before[l.Item.ID], p.after[l])
	for _, ref := range distinctAccesses(c.members) {
		probe := movedTo(ref, l)
		for _, other := range p.itemsIn(l) {
			if p.owner[other] == c || other.Op.IsMemory() && slices.Contains(c.members, other) {
				continue
			}
			if p.MayWrite(other, probe) {
				return false
			}
			c.sinks = c.sinks && !p.MayRead(other, probe)
		}
	}
	isRead := slices.ContainsFunc(c.members, func(v *pdg.Value) bool { return v.Op.IsLoad() })
	c.compared = c.sinks && !written && !c.tally && !c.t.IsVector() && slices.ContainsFunc(c.members, followsExtremum)
	if !written && !isRead && !c.compared && len(l.Inner()) > 0 {
		return false // a register and a flag would be held through the inner loops for little
	}
	if c.sinks && !written && !c.compared {
		c.dirty = &cell{t: pdg.I32, initial: p.f.Undef(pdg.I32)}
	}
	return c.sinks || !c.tally && len(l.Inner()) == 0 && isRead
}

// isStreamed reports whether l, or a loop around it, is shared among processors.
func isStreamed(l *pdg.Loop) bool { return l != nil && (l.Plan.Stream || isStreamed(l.Parent())) }

// followsExtremum reports whether v is a store that is made when a comparison finds a new extremum.
func followsExtremum(v *pdg.Value) bool {
	test := v.Pred.Cond
	return isStore(v) && test != nil && test.Op.IsComparison() && slices.ContainsFunc(test.Args, func(held *pdg.Value) bool {
		if held.Op == pdg.Carried {
			next := held.Args[1].Op
			return next == pdg.Phi || next == pdg.Select || next == pdg.Min || next == pdg.Max
		}
		return held.Op == pdg.Load && slices.ContainsFunc(v.In.Items, func(store *pdg.Value) bool {
			return isStore(store) && store.Pred == v.Pred && store.Args[0] == held.Args[0]
		})
	})
}

// onlyAdds reports whether refs come in pairs that add an integer to their location,
// and show its contents to nothing else.
func (p *cellPromoter) onlyAdds(refs []*pdg.Value) bool {
	if p.uses == nil {
		p.uses = countUses(p.f)
	}
	for pair := range slices.Chunk(refs, 2) {
		load, store := pair[0], pair[len(pair)-1]
		if load.Op != pdg.Load || store.Op != pdg.Store || load.Flags != 0 || !load.Type.IsInt() || load.In != store.In {
			return false
		}
		sum := store.Stored()
		if sum.Op != pdg.Add || !slices.Contains(sum.Args, load) || p.uses[load.ID] != 1 || p.uses[sum.ID] != 1 {
			return false
		}
	}
	return true
}

// describe makes the patterns of c from one of its stores.
func (c *loopCell) describe(f *pdg.Func, store *pdg.Value) {
	c.store = *store
	c.store.Access = commonAccess(c.members)
	c.t = pdg.Holding(store.Access.Elem)
	if store.Has(pdg.Laned) {
		c.t = c.t.Vector()
	}
	c.initial = f.Undef(c.t)
	c.load = pdg.Value{Op: pdg.Load, Type: c.t, Flags: store.Flags, Args: addressing(store), Access: c.store.Access}
	if store.Op == pdg.StoreStrided {
		c.load.Op = pdg.LoadStrided
	}
}

// certain reports whether every run of l runs ref.
func (p *cellPromoter) certain(ref *pdg.Value, l *pdg.Loop) bool {
	for v := ref; v != l.Item; v = v.In.Item {
		if !v.Pred.IsTrue() {
			return false
		}
	}
	return !p.stopsBetween(p.before[l.Item.ID], p.before[ref.ID])
}

func (p *cellPromoter) rewrite(b *pdg.Builder, v *pdg.Value) *pdg.Value {
	if cells := p.around[v]; cells != nil {
		wrap(b, v, cells)
		return v
	}
	c := p.owner[v]
	switch {
	case c == nil:
		return nil
	case v.Op.IsLoad():
		return c.read(b, v.Args[0])
	}
	if c.tally {
		v.Stored().Flags = 0 // the partial sums may overflow
	}
	c.write(b, v.Args[0], contents(b, v, &c.load))
	if c.dirty != nil {
		// An Or rather than a plain 1 makes the flag a reduction.
		c.dirty.write(b, v.Args[0], b.Binary(pdg.Or, c.dirty.read(b, v.Args[0]), p.f.Int(pdg.I32, 1)))
	}
	if c.sinks {
		return p.f.Undef(pdg.Void)
	}
	return nil
}

// wrap places the item of a loop between the loads and the stores of its cells.
func wrap(b *pdg.Builder, item *pdg.Value, cells []*loopCell) {
	emit := func(pattern *pdg.Value) *pdg.Value {
		v := b.Emit(pattern.Op, pattern.Type, slices.Clone(pattern.Args)...)
		v.Flags, v.Access = pattern.Flags, pattern.Access
		return v
	}
	clean := b.F.Int(pdg.I32, 0)
	for _, c := range cells {
		if c.tally {
			c.write(b, c.load.Args[0], b.F.Int(c.t, 0))
		} else {
			c.first = emit(&c.load)
			c.write(b, c.load.Args[0], c.first)
		}
		if c.dirty != nil {
			c.dirty.write(b, c.load.Args[0], clean)
		}
	}
	b.Keep(item)
	for _, c := range cells {
		if !c.sinks {
			continue
		}
		last := c.read(b.At(item), c.load.Args[0])
		if c.dirty != nil {
			b.Pred = b.F.If(b.Pred, b.Binary(pdg.Ne, c.dirty.read(b, c.load.Args[0]), clean))
		}
		if c.compared {
			b.Pred = b.F.If(b.Pred, b.Differs(last, c.first))
		}
		if c.tally {
			last = b.Binary(pdg.Add, emit(&c.load), last)
		}
		store := emit(&c.store)
		store.Args[len(store.Operands())-1], store.Pos = last, c.store.Pos
	}
}
