package sim

// This file follows two things through the registers.
//
// One is the loads that each value was computed from, since a store is ordered
// after those with no sync.
//
// The other is doubt. Correct vector code computes on junk: on what a
// speculative load found out of bounds, and on inactive lanes of any width. So
// such a lane is only marked, and is reported when it decides an address, a
// branch, or what is stored outside the stack.

import (
	"github.com/weft/weft/isa"
	"github.com/weft/weft/sim/shadow"
)

// doubt returns the mark for an offence. Those of one instruction share a mark,
// which describes the first of its latest execution.
func (v *validator) doubt(o offence) shadow.Doubt {
	key := offence{kind: o.kind, by: o.by.Site()}
	d, known := v.doubtOf[key]
	if !known {
		d = shadow.Doubt(len(v.doubts))
		v.doubtOf[key], v.doubts = d, append(v.doubts, o)
	}
	if v.doubts[d].by != o.by {
		v.doubts[d] = o
	}
	return d
}

func widthOf(t isa.Type) shadow.Width {
	switch t {
	case isa.Void, isa.Bool:
		return shadow.AnyWidth
	case isa.I64, isa.F64:
		return shadow.Wide
	}
	return shadow.Narrow
}

// enter notes a call, and returns the time of the new frame. A callee that saves
// registers does not use them.
func (c *checker) enter() shadow.Stamp {
	for i := 0; c.hasDoubts && i < len(c.machine.Classes); i++ {
		for _, n := range c.machine.Classes[i].CalleeSaved {
			if registers := c.p.scalars[i]; registers != nil {
				registers[n].shadow.Doubt = 0
			}
		}
	}
	c.hasDoubts = false
	return c.history.Now()
}

// followBound follows an instruction of the fast loop. Its operands may have
// been overwritten since, so one that can discard an operand clears its doubt.
func (c *checker) followBound(u *uop) {
	a, b := &u.a.shadow, &u.b.shadow
	result := shadow.Scalar{After: a.After | b.After | u.c.shadow.After}
	if a.Doubt|b.Doubt != 0 {
		result.Doubt = u.doubt()
	}
	u.d.shadow = result
}

func (u *uop) doubt() shadow.Doubt {
	a, b := u.a.shadow.Doubt, u.b.shadow.Doubt
	switch u.kind {
	case choose:
		return a
	case and, or:
		if u.site.inst.Row.Immediate == isa.None {
			return min(a, b)
		}
	}
	return max(a, b)
}

// loadsBehind returns the loads that the operands of a step were computed from.
func (c *checker) loadsBehind(s *site, st *step) (after shadow.Loads) {
	if s.inst.Row.UsesLength {
		after = c.p.length.shadow.After
	}
	if mask := s.plan.mask; mask != nil {
		after |= mask.shadow.After
	}
	for _, arg := range st.args {
		if arg.vector != nil {
			after |= arg.vector.shadow.After
		} else {
			after |= arg.scalar.shadow.After
		}
	}
	return after
}

// lanesOf returns a scratch copy of the state of the first n lanes of v.
func (c *checker) lanesOf(v *vector, n int) []shadow.Lane {
	c.scratch = c.scratch[:0]
	for i := range n {
		c.scratch = append(c.scratch, v.shadow.Lane(i))
	}
	return c.scratch
}

// argumentWidth returns the width at which a step reads its i-th argument.
func (st *step) argumentWidth(i int) shadow.Width {
	if st.Op == isa.Invalid {
		return widthOf(st.Type)
	}
	return widthOf(st.Args[i].Type)
}

// isPlain reports whether the mask and all arguments of a step are beyond doubt.
func (c *checker) isPlain(s *site, st *step, n int) bool {
	for i, arg := range st.args {
		if arg.vector == nil && arg.scalar.shadow.Doubt != 0 || arg.vector != nil && !arg.vector.shadow.IsPlain(n, st.argumentWidth(i)) {
			return false
		}
	}
	return s.plan.mask == nil || s.plan.mask.shadow.IsPlain(n, shadow.AnyWidth)
}

// read returns the doubt about the i-th argument of a step in one lane.
func (c *checker) read(s *site, st *step, i, lane int) shadow.Doubt {
	arg := st.args[i]
	if arg.vector == nil {
		return arg.scalar.shadow.Doubt
	}
	l := arg.vector.shadow.Lane(lane)
	if l.Doubt == 0 && !l.Width.Agrees(st.argumentWidth(i)) {
		return c.doubt(offence{kind: otherWidth, by: c.history.Begin(c.p.id, true, s.number), lane: l})
	}
	return l.Doubt
}

// doubtOfReference returns any doubt about the addresses of a vector reference,
// or about what it stores outside the stack.
func (c *checker) doubtOfReference(s *site, st *step, r *reference, n int, onStack bool) shadow.Doubt {
	doubt := c.p.length.shadow.Doubt
	if doubt != 0 || c.isPlain(s, st, n) {
		return doubt
	}
	decisive := len(st.args)
	if r.Write && onStack {
		decisive--
	}
	for _, number := range r.lanes {
		lane := int(number)
		for i := range decisive {
			doubt = max(doubt, c.read(s, st, i, lane))
		}
		if r.Write && s.plan.mask != nil {
			doubt = max(doubt, s.plan.mask.shadow.Lane(lane).Doubt)
		}
	}
	return doubt
}

// follow follows a step that is about to run and does not refer to memory.
func (c *checker) follow(s *site, st *step, n int, mask []uint64) {
	after := c.loadsBehind(s, st)
	if st.result.vector == nil {
		st.result.scalar.shadow = shadow.Scalar{After: after, Doubt: c.scalarDoubt(s, st, n)}
		c.hasDoubts = c.hasDoubts || st.result.scalar.shadow.Doubt != 0
		return
	}
	c.changes++
	dest, written := st.result.vector, shadow.Lane{Width: widthOf(st.Type), Writer: int32(s.number)}
	if st.merge != nil {
		dest = st.merge
	} else if st.Op != isa.Compress {
		mask = nil // a temporary is written in all lanes
	}
	if st.Op == isa.Invalid && st.Type == isa.Void {
		written = st.args[0].vector.shadow.Lane(0)
	}
	if c.isPlain(s, st, n) && (mask == nil || dest.shadow.IsLike(n, written)) {
		dest.shadow.Fill(n, written)
	} else {
		dest.shadow.Set(c.followLanes(s, st, c.lanesOf(dest, n), mask, written))
	}
	dest.shadow.Follows(after, n, mask == nil)
}

// followLanes updates the state of each active lane of a result.
func (c *checker) followLanes(s *site, st *step, result []shadow.Lane, mask []uint64, written shadow.Lane) []shadow.Lane {
	var sticky shadow.Doubt // of the earlier lanes, on which Scan and Compress depend
	packed := 0
	for i := range result {
		var chosen shadow.Doubt // of whether the lane is active
		if mask != nil {
			chosen = s.plan.mask.shadow.Lane(i).Doubt
		}
		switch active := mask == nil || mask[i] != 0; {
		case st.Op == isa.Compress:
			if sticky = max(sticky, chosen); active {
				result[packed] = st.args[0].vector.shadow.Lane(i)
				result[packed].Doubt = max(result[packed].Doubt, sticky)
				packed++
			}
		case st.Op == isa.Scan:
			result[i], result[i].Doubt = written, max(sticky, c.read(s, st, 1, i))
			sticky = max(sticky, c.read(s, st, 0, i))
		case active:
			result[i] = c.followLane(s, st, i, written)
			result[i].Doubt = max(result[i].Doubt, chosen)
		}
	}
	return result
}

func (c *checker) followLane(s *site, st *step, i int, written shadow.Lane) shadow.Lane {
	// A move carries a lane along as it is, whatever its width.
	switch a := st.args[0].vector; st.Op {
	case isa.Invalid:
		return a.shadow.Lane(i)
	case isa.Select:
		l := st.args[2-truth(a.lanes[i] != 0)].vector.shadow.Lane(i)
		l.Doubt = max(l.Doubt, a.shadow.Lane(i).Doubt)
		return l
	case isa.Insert:
		if i != c.p.lane(st.args[1].scalar) {
			return a.shadow.Lane(i)
		}
		written.Doubt = max(c.read(s, st, 1, i), c.read(s, st, 2, i))
		return written
	}
	for arg := range st.args {
		doubt := c.read(s, st, arg, i)
		if doubt == 0 && st.decides(arg, i) {
			written.Doubt = 0
			break
		}
		written.Doubt = max(written.Doubt, doubt)
	}
	return written
}

// decides reports whether one argument settles a lane of the result by itself.
func (st *step) decides(arg, lane int) bool {
	return st.Op == isa.And && st.args[arg].vector.lanes[lane] == 0 ||
		st.Op == isa.Or && st.Type == isa.Bool && st.args[arg].vector.lanes[lane] != 0
}

// scalarDoubt returns the doubt about the scalar result of a step.
func (c *checker) scalarDoubt(s *site, st *step, n int) (doubt shadow.Doubt) {
	switch st.Op {
	case isa.Extract:
		return max(c.read(s, st, 0, c.p.lane(st.args[1].scalar)), c.read(s, st, 1, 0))
	case isa.MaskCount, isa.MaskFirst, isa.MaskLast:
		return searchDoubt(st.Op, st.args[0].vector, n)
	}
	for i := range st.args {
		doubt = max(doubt, c.read(s, st, i, 0))
	}
	return doubt
}

// searchDoubt returns the doubt about the lanes that a search of a mask passes
// before one that is surely set. A count is taken to ask if any is.
func searchDoubt(op isa.Op, mask *vector, n int) (doubt shadow.Doubt) {
	if mask.shadow.IsPlain(n, shadow.AnyWidth) {
		return 0
	}
	for i := range n {
		if op == isa.MaskLast {
			i = n - 1 - i
		}
		switch l := mask.shadow.Lane(i); {
		case l.Doubt != 0:
			doubt = l.Doubt
		case mask.lanes[i] != 0 && op == isa.MaskCount:
			return 0
		case mask.lanes[i] != 0:
			return doubt
		}
	}
	return doubt
}
