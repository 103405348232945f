package pipeline

// No interval is shorter than a cycle, or a fraction longer, so a loop that could
// start iterations faster than that is first unwound. Each copy keeps its branches,
// and the copies of an induction all start from the value that the trip was given:
//
//	                              i1 = add i2@1, 1; bz i1, out
//	i = add i@1, 1; bz i    =>    i2 = add i2@1, 2; bz i2, out

import (
	"slices"

	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/isa"
)

// unwound returns n iterations of b as one, ready to be scheduled.
func (b *body) unwound(n int) *body {
	u := &body{Func: b.Func, loop: b.loop, turns: n}
	copies := map[*step][]*step{}
	for turn := range n {
		for _, s := range b.steps {
			c := &step{Instr: s.Instr, turn: turn, operands: s.operands, before: map[int]mir.Reg{}}
			if s.exit != nil {
				c.exit = &exit{from: s.exit.from, way: s.exit.way, regs: s.exit.regs, results: slices.Clone(s.exit.results)}
				u.branches = append(u.branches, c)
			}
			u.steps, copies[s] = append(u.steps, c), append(copies[s], c)
		}
	}
	earlier := func(s *step, turn, lag int) value {
		trips := (lag - turn + n - 1) / n
		return value{step: copies[s][turn-lag+trips*n], lag: trips}
	}
	for _, s := range b.steps {
		for lag, r := range s.before {
			v := earlier(s, 0, lag)
			v.before[v.lag] = r
		}
		for turn, c := range copies[s] {
			for v := range c.inputs {
				if v.step != nil {
					*v = earlier(v.step, turn, v.lag)
				}
			}
		}
		u.leap(s, copies[s])
	}
	u.deferSteps()
	return u
}

// leap makes the copies of s independent of one another, if it is an induction.
func (u *body) leap(s *step, copies []*step) {
	if s.Primitive() != isa.Add || s.Row.Meaning.Type.IsFloat() || s.Slot != nil || s.Symbol != nil {
		return
	}
	x, y := s.Row.Meaning.Args[0], s.Row.Meaning.Args[1]
	if x.Kind != isa.OperandExpr || y.Kind != isa.OperandExpr {
		return
	}
	self, stride := x.Operand, y.Operand
	if s.operands[self].step == nil {
		self, stride = stride, self
	}
	if s.operands[self] != (value{step: s, lag: 1}) || s.operands[stride].step != nil ||
		stride == s.Row.Immediate && !s.Row.Operands[stride].Fits(s.Value*int64(len(copies))) {
		return
	}
	multiples := []mir.Reg{1: s.operands[stride].reg}
	for i, c := range copies[1:] {
		n := i + 2
		c.Instr, c.operands[self] = new(*s.Instr), copies[0].operands[self]
		if stride == s.Row.Immediate {
			c.Value *= int64(n)
			continue
		}
		multiples = append(multiples, u.NewReg(u.Class(s.Def)))
		in := mir.NewRow(s.Row, multiples[n], multiples[n/2], multiples[n-n/2])
		if product := u.quickProduct(s.Row, n); product != nil {
			in = mir.NewRow(product, multiples[n], multiples[1]).With(mir.Immediate{Value: int64(n)})
		}
		in.Source, c.operands[stride].reg, u.setup = s.Source, multiples[n], append(u.setup, in)
	}
}

// quickProduct returns the row that multiplies by n as fast as another adds, or nil.
func (u *body) quickProduct(add *isa.Row, n int) *isa.Row {
	for _, form := range u.Target.Forms(isa.Mul, add.Meaning.Type, false) {
		for _, row := range form.Rows {
			if row.Immediate != isa.None && row.Operands[row.Immediate].Fits(int64(n)) && row.Latency <= add.Latency &&
				row.Operands[row.Dest].Class == add.Operands[add.Dest].Class {
				return row
			}
		}
	}
	return nil
}
