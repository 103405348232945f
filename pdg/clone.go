package pdg

import "slices"

// A Cloner copies items into a builder. The copies run under the predicate that
// the builder had when the cloner was made, and use copies in place of originals.
type Cloner struct {
	b      *Builder
	values Table[*Value, *Value]
	preds  PredMap
	nested PredMap // for the lists of inner loops, where true stays true
	scopes map[Scope]Scope
}

// Cloner returns a cloner for items of the builder's own function.
func (b *Builder) Cloner() *Cloner {
	c := &Cloner{b: b}
	value := c.Value
	c.preds, c.nested = *b.F.NewPredMap(b.Pred, value), *b.F.NewPredMap(b.F.True, value)
	return c
}

// Importer returns a cloner for items of another function. It brings over their
// leaves and scopes; the caller maps parameters with [Cloner.Set].
func (b *Builder) Importer() *Cloner {
	c := b.Cloner()
	c.scopes = map[Scope]Scope{}
	return c
}

// Set makes the copies use w in place of v.
func (c *Cloner) Set(v, w *Value) { c.values.Set(v, w) }

// SetPred makes the copies run under q in place of p.
func (c *Cloner) SetPred(p, q *Pred) { c.preds.Set(p, q) }

// Pred returns the copy of a predicate of the outermost list.
func (c *Cloner) Pred(p *Pred) *Pred { return c.preds.Of(p) }

// Value returns what stands for v among the copies.
func (c *Cloner) Value(v *Value) *Value {
	if w := c.values.Get(v); w != nil {
		return w
	}
	switch f := c.b.F; {
	case v.Op == Copy:
		return c.Value(v.Args[0])
	case c.scopes == nil:
		return v
	case v.Op == Slot:
		slot := f.NewSlot(*v.Frame)
		slot.Frame.Lasting = v.Frame.Lasting && c.b.In == f.Body
		slot.Name = v.Name
		c.values.Set(v, slot)
		return slot
	case v.Op == Const || v.Op == Undef || v.Op == Address:
		return f.leaf(v.Op, v.Type, v.Bits, v.Symbol)
	}
	panic("pdg: imported " + v.Op.String() + " has no counterpart")
}

// Items copies items in order, leaving out those that cannot run.
func (c *Cloner) Items(items ...*Value) { c.list(c.b, &c.preds, items) }

func (c *Cloner) list(b *Builder, preds *PredMap, items []*Value) {
	f := b.F
	for _, v := range items {
		if v.Op == Copy {
			continue
		}
		if preds.Of(v.Pred).IsFalse() {
			c.values.Set(v, f.Undef(v.Type))
			if v.Op == Repeat {
				for _, exit := range v.Loop.Exits {
					if !isCopy(exit) {
						c.values.Set(exit, f.Undef(exit.Type))
					}
				}
			}
			continue
		}
		w := b.Copy(v, preds, c.Value)
		w.Access = c.access(v.Access)
		c.values.Set(v, w)
		if v.Op == Repeat {
			c.loop(v.Loop, w)
		}
	}
}

// Copy appends a copy of one item, with its predicates and operands mapped. The
// copy of a Repeat still needs a loop of its own.
func (b *Builder) Copy(v *Value, preds *PredMap, operand func(*Value) *Value) *Value {
	w := b.Emit(v.Op, v.Type, v.Args...)
	id, args := w.ID, w.Args
	*w = *v
	w.ID, w.Args, w.Gates, w.In = id, args, slices.Clone(v.Gates), b.In
	w.Pred = preds.Of(v.Pred)
	if v.Op == Phi {
		w.MapGates(preds.Of, b.F.False)
	}
	for i, arg := range w.Args {
		w.Args[i] = operand(arg)
	}
	return w
}

func (c *Cloner) loop(l *Loop, item *Value) {
	f := c.b.F
	item.Loop = &Loop{Item: item, Hints: l.Hints, Plan: l.Plan}
	for _, scope := range l.Scopes {
		item.Loop.Scopes = append(item.Loop.Scopes, c.Scope(scope))
	}
	carried := slices.DeleteFunc(slices.Clone(l.Carried), isCopy)
	for _, v := range carried {
		w := f.NewCarried(item.Loop, c.Value(v.Args[0]))
		w.Name, w.Flags = v.Name, v.Flags
		c.values.Set(v, w)
	}
	body := f.Builder(item.Loop)
	body.Items = make([]*Value, 0, len(l.Items))
	c.list(body, &c.nested, l.Items)
	body.While(c.nested.Of(l.Continue))
	for _, v := range carried {
		c.Value(v).Args[1] = c.Value(v.Args[1])
	}
	for _, exit := range l.Exits {
		if exit.Op != Copy {
			c.values.Set(exit, f.NewExit(item.Loop, c.Value(exit.Args[0])))
		}
	}
}

// Scope returns what stands for s among the copies.
func (c *Cloner) Scope(s Scope) Scope {
	if c.scopes == nil {
		return s
	}
	if c.scopes[s] == 0 {
		c.scopes[s] = c.b.F.NewScope()
	}
	return c.scopes[s]
}

func (c *Cloner) access(a *Access) *Access {
	if a == nil || len(a.Tags) == 0 || c.scopes == nil {
		return a
	}
	renamed := *a
	renamed.Tags = slices.Clone(a.Tags)
	for i, tag := range a.Tags {
		renamed.Tags[i].Scope = c.Scope(tag.Scope)
	}
	return &renamed
}

// Tagged returns a with one more tag.
func (a *Access) Tagged(tag Tag) *Access {
	tagged := *a
	tagged.Tags = append(slices.Clip(a.Tags), tag)
	return &tagged
}
