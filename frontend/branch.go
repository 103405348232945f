package frontend

import (
	"cmp"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/pdg"
)

// A branch is a terminator as a choice among distinct blocks.
type branch struct {
	targets []int // by arm
	on      value.Value
	cases   []branchCase // none if on is a condition
}

type branchCase struct {
	key value.Value // nil for the label number of the target
	arm int
}

// branchOf leaves out the targets that hold nothing but unreachable, unless all do.
func (f *function) branchOf(block *ir.Block) branch {
	var b branch
	arms := map[value.Value]int{}
	add := func(target value.Value) (arm int, ok bool) {
		if isImpossible(target) {
			return 0, false
		}
		if _, ok := arms[target]; !ok {
			arms[target], b.targets = len(b.targets), append(b.targets, f.blocks[target])
		}
		return arms[target], true
	}
	addCase := func(key, target value.Value) {
		if arm, ok := add(target); ok && arm != 0 {
			b.cases = append(b.cases, branchCase{key, arm})
		}
	}
	switch term := block.Term.(type) {
	case nil:
		f.fail("block %s has no terminator", block.Ident())
	case *ir.TermBr:
		b.targets = []int{f.blocks[term.Target]}
	case *ir.TermCondBr:
		b.on = term.Cond
		add(term.TargetFalse)
		add(term.TargetTrue)
	case *ir.TermSwitch:
		b.on = term.X
		add(term.TargetDefault)
		for _, c := range term.Cases {
			addCase(c.X, c.Target)
		}
	case *ir.TermIndirectBr:
		b.on = term.Addr
		for _, target := range term.ValidTargets {
			addCase(nil, target)
		}
	}
	return b
}

func isImpossible(target value.Value) bool {
	block := target.(*ir.Block)
	_, ok := block.Term.(*ir.TermUnreachable)
	return ok && len(block.Insts) == 0
}

// selector returns the Bool or Switch that picks the arm of a branch.
func (f *function) selector(b branch) *pdg.Value {
	if b.cases == nil {
		return f.scalar(b.on)
	}
	x := f.integer(b.on)
	var cases []pdg.Case
	if len(x.limbs) > 1 || x.bits == 1 {
		arm := f.out.Int(pdg.I32, 0)
		for i, c := range b.cases {
			arm = f.choose(f.compare(enum.IPredEQ, x, f.integer(c.key)), f.like(arm, int64(i+1)), arm)
			cases = append(cases, pdg.Case{Value: int64(i + 1), Arm: c.arm})
		}
		return f.switchOn(arm, len(b.targets), cases)
	}
	for _, c := range b.cases {
		key := int64(b.targets[c.arm] + 1)
		if c.key != nil {
			key = int64(f.scalar(c.key).Bits)
		}
		cases = append(cases, pdg.Case{Value: key, Arm: c.arm})
	}
	return f.switchOn(x.limbs[0], len(b.targets), cases)
}

// switchOn returns the selector for x. Of two arms, the second may have a plain test.
func (f *function) switchOn(x *pdg.Value, arms int, list []pdg.Case) *pdg.Value {
	slices.SortStableFunc(list, func(a, b pdg.Case) int { return cmp.Compare(a.Value, b.Value) })
	cases := &pdg.Cases{Arms: arms, List: slices.CompactFunc(list, func(a, b pdg.Case) bool { return a.Value == b.Value })}
	if key, ok := x.Int(); ok {
		return f.out.Int(pdg.I32, int64(cases.Arm(key)))
	}
	if len(cases.List) == 1 {
		return f.op(pdg.Eq, x, f.like(x, cases.List[0].Value))
	}
	v := f.b.Emit(pdg.Switch, pdg.I32, x)
	v.Cases = cases
	return v
}
