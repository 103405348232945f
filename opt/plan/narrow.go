package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file makes plain reductions of those on bytes, shorts and truth values. C cuts
// such a value down to size after each step, but the low bits of a sum or a product
// depend only on the low bits of its operands, so once after the loop is enough.
//
//	s = carried 0, u               s = carried 0, t
//	t = add s, x                   t = add s, x
//	u = and t, 255                 ...
//	r = exit u                     r = and (exit t), 255

// widenReductions rewrites those of the outermost loop.
func (t *trial) widenReductions() {
	if !t.Vector || len(t.box.Inner()) == 0 {
		return
	}
	l := t.box.Inner()[0]
	for i := 0; i < len(l.Carried); i++ {
		if v := l.Carried[i]; v.Type == pdg.I32 && (t.countTruth(v) || t.postponeMask(v)) {
			t.changed()
		}
	}
}

// lowBits returns the bits of its operand that v passes on, if it cuts off the others.
func lowBits(v *pdg.Value) int64 {
	switch v.Op {
	case pdg.Extend8:
		return 1<<8 - 1
	case pdg.Extend16:
		return 1<<16 - 1
	case pdg.And:
		if mask, fixed := v.Args[1].Int(); fixed && mask > 0 && mask&(mask+1) == 0 {
			return mask
		}
	}
	return 0
}

// startsWithin sees to it that a carried value starts from 0 to most.
func (t *trial) startsWithin(v *pdg.Value, most int64) bool {
	first := t.deps.Affine.Of(v.Args[0])
	return t.ensure(v.In, first, affine.Const(most).Sub(first))
}

// countTruth keeps as an integer a flag that is turned into a truth value and back.
func (t *trial) countTruth(v *pdg.Value) bool {
	next := v.Args[1]
	if next.Op != pdg.Convert && next.Op != pdg.ConvertU || next.In != v.In {
		return false
	}
	logic := next.Args[0]
	if logic.Type != pdg.Bool || logic.Op != pdg.And && logic.Op != pdg.Or && logic.Op != pdg.Xor {
		return false
	}
	side := slices.IndexFunc(logic.Args, func(truth *pdg.Value) bool {
		return truth.Op == pdg.Ne && truth.Args[1].IsInt(0) &&
			(truth.Args[0] == v || lowBits(truth.Args[0]) != 0 && truth.Args[0].Args[0] == v)
	})
	if side < 0 || !t.startsWithin(v, 1) {
		return false
	}
	b := t.f.Builder(v.In).At(next)
	next.ReplaceWith(b.Binary(logic.Op, v, b.Op(pdg.Convert, v.Type, logic.Args[1-side])))
	v.In.Items = slices.Insert(v.In.Items, slices.Index(v.In.Items, next), b.Items...)
	return true
}

// postponeMask takes the masks and extensions off the cycle of v.
func (t *trial) postponeMask(v *pdg.Value) bool {
	l, chain := v.In, t.modularChain(v)
	var cuts []*pdg.Value
	var mask int64
	for w := range l.Values() {
		if chain[w] && lowBits(w) != 0 {
			if mask != 0 && lowBits(w) != mask {
				return false
			}
			cuts, mask = append(cuts, w), lowBits(w)
		}
	}
	exits := slices.DeleteFunc(slices.Clone(l.Exits), func(exit *pdg.Value) bool { return !chain[exit.Args[0]] })
	unmasked := func(exit *pdg.Value) bool { return !isMasked(exit.Args[0], chain, map[*pdg.Value]bool{}) }
	if len(cuts) == 0 || slices.ContainsFunc(exits, unmasked) || !t.startsWithin(v, mask) {
		return false
	}
	for w := range chain {
		w.Flags &^= pdg.NoSignedWrap | pdg.NoUnsignedWrap
	}
	for _, cut := range cuts {
		cut.ReplaceWith(cut.Args[0])
	}
	after := t.f.Builder(t.box).At(l.Item)
	for _, exit := range exits {
		exit.ReplaceWith(after.Binary(pdg.And, t.f.NewExit(l, exit.Args[0]), t.f.Int(v.Type, mask)))
	}
	replace(l, append([]*pdg.Value{l.Item}, after.Items...))
	return true
}

// modularChain returns all that is computed from a carried value, or nil if any of
// that is more than the low bits of its operands decide.
func (t *trial) modularChain(v *pdg.Value) map[*pdg.Value]bool {
	chain := map[*pdg.Value]bool{v: true}
	inChain := func(arg *pdg.Value) bool { return chain[arg] }
	for w := range v.In.Values() {
		if w.Op == pdg.Carried && !chain[w.Args[0]] || !slices.ContainsFunc(w.Args, inChain) {
			continue
		}
		switch chain[w] = true; w.Op {
		case pdg.Add, pdg.Sub, pdg.Mul, pdg.And, pdg.Or, pdg.Xor, pdg.Extend8, pdg.Extend16, pdg.Select, pdg.Phi, pdg.Carried, pdg.Exit:
		default:
			return nil
		}
	}
	for w := range v.In.Values() {
		if w.Op == pdg.Carried && chain[w] != chain[w.Args[1]] {
			return nil
		}
	}
	return chain
}

// isMasked reports whether a value of a chain has been masked, as its start has.
func isMasked(v *pdg.Value, chain, seen map[*pdg.Value]bool) bool {
	if seen[v] || !chain[v] {
		return seen[v]
	}
	seen[v] = true
	choices := v.Args
	switch v.Op {
	case pdg.Carried:
		if !chain[v.Args[0]] {
			choices = v.Args[1:]
		}
	case pdg.Select:
		choices = v.Args[1:]
	case pdg.Phi, pdg.Exit:
	default:
		return v.Op == pdg.And && lowBits(v) != 0
	}
	return !slices.ContainsFunc(choices, func(arg *pdg.Value) bool { return !isMasked(arg, chain, seen) })
}
