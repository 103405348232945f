package vector

import (
	"math"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
)

// This file translates the values that the loop carries.
//
// A reduction or a selection keeps one partial result in each lane and folds
// them after the loop. The other kinds carry a scalar from strip to strip, and
// spread it over the lanes of each.

// A carried is a cycle of the scalar loop and its state in the strip loop.
type carried struct {
	*cycle.Cycle
	state *pdg.Value // carried by the strip loop
	// For a selection that decides for itself: in which iteration each lane last
	// took a value, and after the loop the iteration that wins.
	taken, winner *pdg.Value
}

func (t *translator) openCycle(c *cycle.Cycle) *carried {
	state := &carried{Cycle: c}
	t.cycles[c.Carried] = state
	first := c.Carried.Args[0]
	switch c.Kind {
	case cycle.Induction:
		return state
	case cycle.Reduction:
		if sink := t.sinks[c.Carried]; sink != nil {
			first = sink.in
		} else {
			first = splat(t.before, c.Identity(t.f), t.whole())
		}
	case cycle.Selection:
		first = splat(t.before, first, t.whole())
		if c.Key == nil || c.Key == c {
			state.taken = t.f.NewCarried(t.strip.b.In, splat(t.before, t.f.Int(t.numbering(), -1), t.whole()))
		}
	}
	state.state = t.f.NewCarried(t.strip.b.In, first)
	if first.Type.IsVector() {
		t.values[c.Carried] = state.state
	}
	return state
}

// numbering returns the narrowest type that can number the iterations.
func (t *translator) numbering() pdg.Type {
	if t.loop.Plan.Narrow {
		return pdg.I32
	}
	return pdg.I64
}

// spread returns the value of a cycle in each iteration of the strip.
func (t *translator) spread(c *carried) *pdg.Value {
	s, scalar := t.strip, c.Carried.Type
	defer s.under(s.b.Pred)
	switch c.Kind {
	case cycle.Induction:
		if p := t.forms.Modular(c.Carried); p.Mentions(t.loop.Item) && available(p, t.before) {
			return t.integers(s.unconditional(), scalar, p, c.Step)
		}
		step := affine.ExpandAs(t.before, scalar, c.Step, t.value)
		spacing := affine.ExpandAs(t.before, scalar, t.along(c.Step), t.value)
		steps := t.before.Vector(pdg.Iota, scalar.Vector(), t.whole(), spacing)
		b := s.unconditional()
		first := b.Binary(pdg.Add, c.Carried.Args[0], b.Binary(pdg.Mul, b.Op(pdg.Convert, scalar, t.first), step))
		return b.Vector(pdg.Add, steps.Type, s.all(), steps, first)
	case cycle.Packed:
		sum := c.state
		for _, term := range c.Terms {
			take := splat(s.b, s.anywhere(term.Take), s.all())
			steps := s.b.Vector(pdg.Scan, scalar.Vector(), s.all(), take, t.f.Int(scalar, term.Step))
			sum = s.b.Vector(pdg.Add, steps.Type, s.all(), steps, sum)
		}
		return sum
	}
	return t.previous(c)
}

// previous gives each lane the value that was last taken before it. Lanes
// cannot move up within a register, so the values taken go through memory.
func (t *translator) previous(c *carried) *pdg.Value {
	s, scalar := t.strip, c.Carried.Type
	take, x := s.anywhere(c.Take), s.anywhere(c.Taken)
	b, size := s.b, int64(scalar.Elem().Size())
	buffer := t.f.NewSlot(pdg.Frame{Size: size * int64(t.width+1), Align: size, Private: true})
	refer := func(op pdg.Op, result pdg.Type, args ...*pdg.Value) *pdg.Value {
		v := b.Vector(op, result, s.all(), args...)
		v.Access = &pdg.Access{Elem: scalar.Elem()}
		return v
	}
	x = splat(b, x, s.all())
	if !take.IsInt(1) {
		take = splat(b, take, s.all())
		x = b.Vector(pdg.Compress, x.Type, s.on(take), x)
	}
	refer(pdg.StoreStrided, pdg.Void, b.Binary(pdg.Offset, buffer, b.Int(size)), b.Int(size), x)
	if take.IsInt(1) {
		return b.Emit(pdg.Insert, x.Type, refer(pdg.LoadStrided, x.Type, buffer, b.Int(size)), b.Int(0), c.state)
	}
	offsets := b.Vector(pdg.Scan, pdg.I64.Vector(), s.all(), take, b.Int(size))
	noneYet := b.Vector(pdg.Eq, pdg.Mask, s.all(), offsets, b.Int(0))
	return b.Vector(pdg.Select, x.Type, s.all(), noneYet, c.state, refer(pdg.Gather, x.Type, buffer, offsets))
}

// closeCycle sets what a cycle takes into the next strip.
func (t *translator) closeCycle(c *carried) {
	s, next := t.strip, c.Next()
	switch c.Kind {
	case cycle.Reduction:
		c.state.Args[1] = t.accumulate(c.state, s.anywhere(next), s.lanesOf(next.Pred, t.f.True))
	case cycle.Selection:
		take := s.logic(pdg.And, s.anywhere(c.Take), s.lanesOf(next.Pred, t.f.True))
		c.state.Args[1] = t.accumulate(c.state, s.anywhere(c.Taken), take)
		if c.taken != nil {
			steps := t.before.Vector(pdg.Iota, c.taken.Type, t.whole(), t.f.Int(t.numbering(), 1))
			start := s.b.Op(pdg.Convert, t.numbering(), t.start)
			c.taken.Args[1] = t.accumulate(c.taken, s.b.Vector(pdg.Add, steps.Type, s.on(take), steps, start), take)
		}
	case cycle.Packed:
		sum := c.state
		for _, term := range c.Terms {
			count := s.b.Vector(pdg.MaskCount, pdg.I64, s.all(), splat(s.b, s.anywhere(term.Take), s.all()))
			sum = s.b.Binary(pdg.Add, sum, s.b.Binary(pdg.Mul, s.b.Op(pdg.Convert, sum.Type, count), t.f.Int(sum.Type, term.Step)))
		}
		c.state.Args[1] = sum
	case cycle.Previous:
		x := s.anywhere(next)
		c.state.Args[1] = s.b.Lane(x, s.b.Binary(pdg.Sub, t.length, s.b.Int(1)))
	}
}

// accumulate returns state with x in the strip's lanes that are in mask.
func (t *translator) accumulate(state, x, mask *pdg.Value) *pdg.Value {
	if mask.IsInt(1) {
		base := x
		for base.Op == pdg.Blend && base.Lanes().Length == t.length {
			base = base.Args[0]
		}
		if base == state { // x already keeps the other lanes
			return x
		}
	}
	return t.strip.overlay(guard{t.f.True, mask}, state, x)
}

// reduce appends the fold of a reduction whose last iteration got as far as x.
func (t *translator) reduce(after *pdg.Builder, c *carried, x *pdg.Value) *pdg.Value {
	s, partials := t.strip, c.state.Args[1]
	if sink := t.sinks[c.Carried]; sink != nil {
		sink.out.ReplaceWith(t.f.NewExit(s.b.In, partials))
		return c.Carried.Args[0]
	}
	if x != c.Next() || !x.Pred.IsTrue() {
		reached := s.anywhere(x)
		last := s.logic(pdg.Not, s.b.Emit(pdg.MaskFill, pdg.Mask, s.b.Binary(pdg.Sub, t.length, s.b.Int(1))))
		partials = s.overlay(guard{t.f.True, last}, partials, reached)
	}
	total := after.ReduceTo(c.Op, c.Flags, t.f.NewExit(s.b.In, partials), t.width, t.scalarLanes)
	if first := c.Carried.Args[0]; first != c.Identity(t.f) {
		return after.OpWith(c.Flags, c.Op, total.Type, first, total)
	}
	return total
}

// selected appends the final value of a selection.
func (t *translator) selected(after *pdg.Builder, c *carried) *pdg.Value {
	key := c
	if c.Key != nil {
		key = t.cycles[c.Key.Carried]
	}
	if key.winner == nil {
		key.winner = after.Op(pdg.Convert, pdg.I64, t.winningIteration(after, key))
	}
	if taken := t.inIteration(after, c.Taken, key.winner); taken != nil { // a place needs no vector of its own
		return after.Op(pdg.Select, taken.Type, after.Binary(pdg.LtU, key.winner, t.trips), taken, c.Carried.Args[0])
	}
	lane := after.Binary(pdg.RemU, after.Binary(pdg.Max, key.winner, after.Int(0)), after.Int(int64(t.width)))
	return after.Lane(t.f.NewExit(t.strip.b.In, c.state.Args[1]), lane)
}

// winningIteration finds the iteration whose value the scalar loop would have
// kept, which decides between equal extrema such as +0 and -0. It is out of
// range if none took a value.
func (t *translator) winningIteration(b *pdg.Builder, key *carried) *pdg.Value {
	f, all := t.f, t.whole()
	taken := f.NewExit(t.strip.b.In, key.taken.Args[1])
	if key.Key == nil {
		return b.ReduceTo(pdg.Max, 0, taken, t.width, t.scalarLanes)
	}
	held := f.NewExit(t.strip.b.In, key.state.Args[1])
	scalar, op, worst := held.Type.Scalar(), pdg.Min, math.Inf(1)
	if key.Rule.Greatest {
		op, worst = pdg.Max, -worst
	}
	if key.Rule.Unsigned {
		held = b.Vector(pdg.Xor, held.Type, all, held, f.Const(scalar, scalar.Elem().SignBit()))
	}
	ordered := held
	if scalar.IsFloat() {
		ordered = b.Vector(op, held.Type, all, held, f.Float(scalar, worst)) // a NaN loses
	}
	best := b.Vector(pdg.Eq, pdg.Mask, all, held, b.ReduceTo(op, 0, ordered, t.width, t.scalarLanes))
	tie, loser := pdg.Min, int64(t.numbering().Elem().SignBit()-1)
	if key.Rule.LastTie {
		tie, loser = pdg.Max, -1
	}
	return b.ReduceTo(tie, 0, b.Vector(pdg.Select, taken.Type, all, best, taken, f.Int(t.numbering(), loser)), t.width, t.scalarLanes)
}
