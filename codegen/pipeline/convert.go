package pipeline

// If-conversion makes the body of a loop one block. Every item then runs in every
// iteration, and those that could do harm where their predicate fails are disarmed:
//
//	x = load p      if c           x = load.speculative p
//	q = div y, x    if c           q = div y, (select c, x, 1)
//	store r, q      if c     =>    store (select c, r, spare), q
//	z = phi c: q, !c: 0            z = select c, q, 0

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// maxCases bounds the comparisons that replace a switch.
const maxCases = 8

// isChain reports whether l has no choices but to leave.
func isChain(l *pdg.Loop) bool {
	for p := l.Continue; p.Parent != nil; p = p.Parent {
		if p.Cond == nil || p.Cond.Op == pdg.Switch {
			return false
		}
	}
	onWay := func(p *pdg.Pred) bool { return l.Continue.Under(p) || p.Excludes(l.Continue) }
	return !slices.ContainsFunc(l.Items, func(v *pdg.Value) bool {
		return !onWay(v.Pred) || slices.ContainsFunc(v.Gates, func(gate *pdg.Pred) bool { return !onWay(gate) })
	})
}

func canConvert(l *pdg.Loop) bool {
	return !slices.ContainsFunc(l.Items, func(v *pdg.Value) bool {
		return v.Op == pdg.Trap || v.Op == pdg.Switch && len(v.Cases.List) > maxCases
	})
}

type converter struct {
	*pdg.Builder
	truths map[truthKey]*pdg.Value
}

// A truthKey asks whether a predicate holds, given that an ancestor does.
type truthKey struct{ p, given *pdg.Pred }

// convert removes the predicates of l. Its references stay the same values.
func convert(f *pdg.Func, l *pdg.Loop) {
	c := &converter{f.Builder(l), map[truthKey]*pdg.Value{}}
	for _, v := range l.Items {
		c.Pos = v.Pos
		if v.Op == pdg.Phi {
			v.ReplaceWith(c.choose(v))
			v.Pred = f.True
			continue
		}
		if !v.Pred.IsTrue() {
			c.disarm(v)
		}
		v.Pred = f.True
		c.Keep(v)
	}
	c.Pos = l.Item.Pos
	c.While(f.If(f.True, c.truth(l.Continue, f.True)))
}

func (c *converter) disarm(v *pdg.Value) {
	unless := func(x, otherwise *pdg.Value) *pdg.Value { return c.pick(v.Pred, c.F.True, x, otherwise) }
	switch v.Flags &^= pdg.NoSignedWrap | pdg.NoUnsignedWrap; {
	case v.Op == pdg.Load:
		v.Flags |= pdg.Speculative
	case v.Op == pdg.Store:
		v.Args[0] = unless(v.Args[0], c.F.NewSlot(pdg.Frame{Size: 8, Align: 8}))
	case v.Op.Primitive().IsDivision() && !v.CanSpeculate():
		v.Args[1] = unless(v.Args[1], c.F.Int(v.Type, 1))
	}
}

// choose returns the value of a phi. Its first operand needs no test: it is the
// default, or else all that is left.
func (c *converter) choose(phi *pdg.Value) (x *pdg.Value) {
	for i, arg := range phi.Args {
		switch arg = arg.Source(); {
		case arg.Op == pdg.Undef:
		case x == nil:
			x = arg
		case arg != x:
			x = c.pick(phi.Gates[i], phi.Gates[i].Common(phi.Pred), arg, x)
		}
	}
	if x == nil {
		return c.F.Const(phi.Type, 0)
	}
	return x
}

// pick returns x where p holds and y where it does not, given an ancestor of p.
func (c *converter) pick(p, given *pdg.Pred, x, y *pdg.Value) *pdg.Value {
	if p.Parent == given && p.Cond != nil && p.Cond.Op != pdg.Switch && p.Arm == 0 {
		return c.Op(pdg.Select, x.Type, p.Cond.Source(), y, x)
	}
	return c.Op(pdg.Select, x.Type, c.truth(p, given), x, y)
}

func (c *converter) truth(p, given *pdg.Pred) *pdg.Value {
	key := truthKey{p, given}
	switch {
	case c.truths[key] != nil:
	case p == given || p.IsFalse():
		return c.F.Bool(p == given)
	case p.Parent != given:
		c.truths[key] = c.Binary(pdg.And, c.truth(p.Parent, given), c.truth(p, p.Parent))
	case p.Cond != nil:
		c.truths[key] = c.selects(p.Cond.Source(), p.Arm)
	default:
		some := c.F.Bool(false)
		for _, term := range p.Terms {
			some = c.Binary(pdg.Or, some, c.truth(term, given))
		}
		c.truths[key] = some
	}
	return c.truths[key]
}

// selects returns whether a condition selects an arm.
func (c *converter) selects(cond *pdg.Value, arm int) *pdg.Value {
	if cond.Op != pdg.Switch {
		if arm == 0 {
			return c.not(cond)
		}
		return cond
	}
	x, some := cond.Args[0].Source(), c.F.Bool(false)
	for _, k := range cond.Cases.List {
		if k.Arm != 0 && (k.Arm == arm || arm == 0) {
			some = c.Binary(pdg.Or, some, c.Binary(pdg.Eq, x, c.F.Int(x.Type, k.Value)))
		}
	}
	if arm == 0 {
		return c.not(some)
	}
	return some
}

// not makes the opposite comparison where there is one, since that need not wait.
func (c *converter) not(x *pdg.Value) *pdg.Value {
	if x.In == c.In && x.Op.IsComparison() {
		switch a, b := x.Args[0].Source(), x.Args[1].Source(); {
		case x.Op == pdg.Eq:
			return c.Binary(pdg.Ne, a, b)
		case x.Op == pdg.Ne:
			return c.Binary(pdg.Eq, a, b)
		case x.Op == pdg.Lt && a.Type.IsInt():
			return c.Binary(pdg.Le, b, a)
		case x.Op == pdg.Le && a.Type.IsInt():
			return c.Binary(pdg.Lt, b, a)
		}
	}
	return c.Binary(pdg.Xor, x, c.F.Bool(true))
}
