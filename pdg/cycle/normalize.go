package cycle

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// Normalize gives the conditional updates in l one form, whatever mix of phis,
// selects, minima and maxima the source had, and reports whether it changed any.
// It separates whether to update from what to update with:
//
//	t = lt m, x                    t = lt m, x
//	n = phi t: x, !t: m            n = select t, x, m
//	j = add k, 1    if u           d = select u, 1, 0
//	l = phi u: j, !u: k            l = add k, d
//
// With serialSums, an ordered sum under a condition adds -0 where that fails, which
// changes nothing and leaves its serial part one addition.
//
// The old items stay for any other users that they have.
func Normalize(f *pdg.Func, l *pdg.Loop, forms *affine.Analysis, serialSums bool) bool {
	n := normalizer{b: f.Builder(l), made: map[string]*pdg.Value{}}
	n.b.Items = slices.Clip(l.Items)
	for _, v := range l.Items {
		if v.Op == pdg.Lt || v.Op == pdg.Le {
			n.made[keyOf(v.Pred, v.Op, nil, v.Args)] = v
		}
	}
	changed := false
	for _, c := range Classify(f, l, forms) {
		next := c.Next()
		if c.Kind == Induction || c.Kind == Reduction || c.Kind == Packed || c.Ordered && !serialSums || next.In != l {
			continue
		}
		n.carried, n.b.Pred, n.b.Pos, n.budget = c.Carried, next.Pred, next.Pos, maxTreeSize
		var normal *pdg.Value
		if c.Ordered {
			normal = n.orderedSum(next)
		} else if normal = n.packed(next); normal == nil {
			n.budget = maxTreeSize
			normal = n.conditional(next)
		}
		if normal == nil {
			continue
		}
		c.Carried.Args[1], changed = normal, true
		for _, exit := range l.Exits {
			if exit.Args[0] == next {
				exit.Args[0] = normal
			}
		}
	}
	l.Items = n.b.Items
	return changed
}

// maxTreeSize bounds the choices that are followed from a next value.
const maxTreeSize = 64

type normalizer struct {
	b       *pdg.Builder
	carried *pdg.Value
	made    map[string]*pdg.Value // so that updates made together share one decision
	budget  int
}

// A tree is the choices that lead to a value. A leaf is a value plus a constant.
type tree struct {
	v        *pdg.Value
	plus     int64
	branches []*tree
}

func (t *tree) leaves(visit func(*tree)) {
	if t.branches == nil {
		visit(t)
	}
	for _, branch := range t.branches {
		branch.leaves(visit)
	}
}

func (t *tree) reaches(v *pdg.Value) (found bool) {
	t.leaves(func(leaf *tree) { found = found || leaf.v == v })
	return found
}

// grow follows choices, and with sums also added constants, back to the carried
// value. It clears flags to those that all the sums have.
func (n *normalizer) grow(v *pdg.Value, plus int64, sums *pdg.Flags) *tree {
	t := &tree{v: v, plus: plus}
	if n.budget--; n.budget < 0 || v.In != n.carried.In {
		return t
	}
	choices := v.Args
	switch v.Op {
	case pdg.Add, pdg.Offset:
		if sums == nil {
			return t
		}
		*sums &= v.Flags
		x, addend := v.Args[0], v.Args[1]
		if c, ok := addend.Int(); ok {
			return n.grow(x, plus+c, sums)
		}
		if isTruth(addend) {
			t.branches = []*tree{n.grow(x, plus+1, sums), n.grow(x, plus, sums)}
		}
		return t
	case pdg.Select:
		choices = v.Args[1:]
	case pdg.Phi, pdg.Min, pdg.Max:
	default:
		return t
	}
	for _, choice := range choices {
		t.branches = append(t.branches, n.grow(choice, plus, sums))
	}
	if !t.reaches(n.carried) {
		t.branches = nil
	}
	return t
}

func isTruth(v *pdg.Value) bool {
	return (v.Op == pdg.Convert || v.Op == pdg.ConvertU) && v.Args[0].Type == pdg.Bool
}

func (n *normalizer) conditional(next *pdg.Value) *pdg.Value {
	t := n.grow(next, 0, nil)
	if t.branches == nil {
		return nil
	}
	f := n.b.F
	take := n.mirror(t, func(leaf *tree) *pdg.Value { return f.Bool(leaf.v != n.carried) })
	taken := n.mirror(t, func(leaf *tree) *pdg.Value {
		if leaf.v == n.carried {
			return nil
		}
		return leaf.v
	})
	if taken == nil {
		return nil
	}
	return n.b.Emit(pdg.Select, next.Type, take, taken, n.carried)
}

func (n *normalizer) orderedSum(next *pdg.Value) *pdg.Value {
	t, kind := n.grow(next, 0, nil), next.Type
	op := pdg.Op(0)
	simple := t.branches != nil
	t.leaves(func(leaf *tree) {
		if v := leaf.v; v != n.carried {
			simple, op = simple && (v.Op == pdg.Add || v.Op == pdg.Sub) && v.Args[0] == n.carried && (op == 0 || op == v.Op), v.Op
		}
	})
	if !simple || op == 0 {
		return nil
	}
	nothing := n.b.F.Const(kind, kind.Elem().SignBit())
	if op == pdg.Sub {
		nothing = n.b.F.Const(kind, 0)
	}
	return n.b.Emit(op, kind, n.carried, n.mirror(t, func(leaf *tree) *pdg.Value {
		if leaf.v == n.carried {
			return nothing
		}
		return leaf.v.Args[1]
	}))
}

func (n *normalizer) packed(next *pdg.Value) *pdg.Value {
	flags := pdg.NoSignedWrap
	t := n.grow(next, 0, &flags)
	var steps []int64
	counting := next.Type.IsInt()
	t.leaves(func(leaf *tree) {
		if counting = counting && leaf.v == n.carried; leaf.plus != 0 && !slices.Contains(steps, leaf.plus) {
			steps = append(steps, leaf.plus)
		}
	})
	if !counting || len(steps) == 0 {
		return nil
	}
	f, sum, add := n.b.F, n.carried, pdg.Add
	if next.Type == pdg.I64 && slices.ContainsFunc(n.carried.In.Items, func(v *pdg.Value) bool {
		return v.Op == pdg.Offset && v.Args[0] == n.carried
	}) {
		add = pdg.Offset
	}
	for _, step := range steps {
		take := n.mirror(t, func(leaf *tree) *pdg.Value { return f.Bool(leaf.plus == step) })
		sum = n.b.Emit(add, next.Type, sum, n.b.Emit(pdg.Select, next.Type, take, f.Int(next.Type, step), f.Int(next.Type, 0)))
		sum.Flags = flags
	}
	return sum
}

// mirror repeats the choices of a tree over other leaves. A nil leaf is one
// whose value does not matter.
func (n *normalizer) mirror(t *tree, leaf func(*tree) *pdg.Value) *pdg.Value {
	if t.branches == nil {
		return leaf(t)
	}
	var args []*pdg.Value
	var gates []*pdg.Pred
	for i, branch := range t.branches {
		if arg := n.mirror(branch, leaf); arg != nil {
			args = append(args, arg)
			if t.v.Op == pdg.Phi {
				gates = append(gates, t.v.Gates[i])
			}
		}
	}
	v := t.v
	if len(args) == 0 {
		return nil
	}
	if x := args[0]; !slices.ContainsFunc(args, func(arg *pdg.Value) bool { return arg != x }) &&
		affine.Available(x, v.In, v.Pred) {
		return x
	}
	switch v.Op {
	case pdg.Phi:
		if len(gates) != 2 || gates[0].Cond != gates[1].Cond || gates[0].Parent != v.Pred || gates[1].Parent != v.Pred ||
			gates[0].Cond == nil || gates[0].Cond.Type != pdg.Bool || args[0].Op != pdg.Const || args[1].Op != pdg.Const {
			return n.make(v, pdg.Phi, args[0].Type, gates, args...)
		}
		return n.choose(v, gates[0].Cond, args[1-gates[0].Arm], args[gates[0].Arm])
	case pdg.Select:
		return n.choose(v, v.Args[0], args[0], args[1])
	case pdg.Min:
		return n.lesser(v, v.Args[0], v.Args[1], args[0], args[1])
	case pdg.Max:
		return n.lesser(v, v.Args[1], v.Args[0], args[0], args[1])
	}
	return n.choose(v, v.Args[1].Args[0], args[0], args[1])
}

// lesser chooses x if a < b and otherwise y, for the minimum or maximum at. Where
// ties do not matter it uses whichever comparison the loop already makes.
func (n *normalizer) lesser(at, a, b, x, y *pdg.Value) *pdg.Value {
	existing := func(op pdg.Op, a, b *pdg.Value) *pdg.Value {
		return n.made[keyOf(at.Pred, op, nil, []*pdg.Value{a, b})]
	}
	if existing(pdg.Lt, a, b) == nil && (at.Type.IsInt() || at.Has(pdg.FiniteOnly|pdg.NoSignedZeros)) {
		if cond := existing(pdg.Le, a, b); cond != nil {
			return n.choose(at, cond, x, y)
		}
		if cond := cmp.Or(existing(pdg.Le, b, a), existing(pdg.Lt, b, a)); cond != nil {
			return n.choose(at, cond, y, x)
		}
	}
	return n.choose(at, n.make(at, pdg.Lt, pdg.Bool, nil, a, b), x, y)
}

func (n *normalizer) choose(at, cond, x, y *pdg.Value) *pdg.Value {
	switch {
	case x.Type != pdg.Bool || x.Op != pdg.Const || y.Op != pdg.Const:
		return n.make(at, pdg.Select, x.Type, nil, cond, x, y)
	case x.IsInt(1):
		return cond
	}
	return n.make(at, pdg.Not, pdg.Bool, nil, cond)
}

// make appends an item under the predicate of at, unless it has made its like.
func (n *normalizer) make(at *pdg.Value, op pdg.Op, t pdg.Type, gates []*pdg.Pred, args ...*pdg.Value) *pdg.Value {
	key := keyOf(at.Pred, op, gates, args)
	if n.made[key] == nil {
		v := n.b.Emit(op, t, args...)
		v.Pred, v.Gates, v.Flags = at.Pred, gates, at.Flags&pdg.FiniteOnly
		n.made[key] = v
	}
	return n.made[key]
}

func keyOf(p *pdg.Pred, op pdg.Op, gates []*pdg.Pred, args []*pdg.Value) string {
	key := fmt.Sprint(op, p.ID)
	for i, arg := range args {
		if key += fmt.Sprint(" ", arg.ID); gates != nil {
			key += fmt.Sprint(":", gates[i].ID)
		}
	}
	return key
}
