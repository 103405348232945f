package cfg

// This file sends a jump straight past a branch whose outcome is known where the
// jump starts, copying the few steps in between. That undoes the flags and
// selectors by which the PDG leaves a loop in several ways:
//
//	a: way = 1; goto c           a: way = 1; goto x
//	b: way = 2; goto c     =>    b: way = 2; goto y
//	c: switch way: x, y
//
// No jump is sent past the header of a loop, so the graph stays reducible.

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// The budgets for one jump.
const (
	maxThreads      = 32  // branches skipped
	maxCrossed      = 12  // blocks passed on the way to each
	maxCopiedItems  = 3   // computations copied from those blocks
	maxCopiedMoves  = 32  // and moves, most of which cost nothing in the end
	maxLookBack     = 400 // steps and blocks searched for the value of a condition
	maxOperandDepth = 4
)

func threadJumps(entry *Block) {
	// A block comes after all that jump to it, so its Preds are final when it is
	// reached, and empty if threading has left it behind.
	for _, b := range reversePostorder(entry) {
		if b != entry && len(b.Preds) == 0 {
			continue
		}
		if b.Cond != nil {
			resolveBranch(b)
		}
		for n := 0; n < maxThreads && len(b.Succs) == 1 && thread(b); n++ {
		}
		for _, succ := range b.Succs {
			succ.Preds = append(succ.Preds, b)
		}
	}
}

// resolveBranch simplifies the branch of b with what is known there.
func resolveBranch(b *Block) {
	t := &trail{block: b, budget: maxLookBack}
	if arm, ok := t.constant(b.Cond, 0); ok {
		b.Cond, b.Succs = nil, b.Succs[arm:arm+1]
	} else if from, _, _ := t.find(Holder(b.Cond)); from != nil {
		b.Cond = from
	}
}

// thread sends the jump of b past one branch, and reports whether it could.
func thread(b *Block) bool {
	t := &trail{block: b, budget: maxLookBack}
	items := 0
	next := b.Succs[0]
	for range maxCrossed {
		if next.heads != nil || len(next.Succs) == 0 || len(t.ahead)+len(next.Steps) > maxCopiedItems+maxCopiedMoves {
			return false
		}
		for _, step := range next.Steps {
			if step.From != nil {
				continue
			}
			if items++; items > maxCopiedItems || !isCopyable(step.Item) {
				return false
			}
		}
		t.ahead = append(t.ahead, next.Steps...)
		if next.Cond == nil {
			next = next.Succs[0]
			continue
		}
		arm, ok := t.constant(next.Cond, 0)
		if ok {
			b.Steps, b.Succs = append(b.Steps, t.ahead...), slices.Clone(next.Succs[arm].Succs)
		}
		return ok
	}
	return false
}

func isCopyable(v *pdg.Value) bool {
	return v.Op == pdg.Switch || v.Op.IsArithmetic() && !v.Has(pdg.Laned)
}

// A trail is the one way that leads to a point: the blocks that must run before
// block, then that, and then the steps ahead.
type trail struct {
	block  *Block
	ahead  []pdg.Step
	budget int
}

// find looks back for the move that sets v, or else a branch on v and its arm.
func (t *trail) find(v *pdg.Value) (from *pdg.Value, arm int, tested bool) {
	if from := t.moveTo(v, t.ahead); from != nil {
		return from, 0, false
	}
	for b := t.block; t.budget > 0; b = b.Preds[0] {
		if from := t.moveTo(v, b.Steps); from != nil {
			return from, 0, false
		}
		if t.budget--; b.heads != nil || len(b.Preds) != 1 {
			break
		}
		if pred := b.Preds[0]; pred.Cond != nil && Holder(pred.Cond) == v {
			t.budget -= len(pred.Succs) / 16
			return nil, slices.Index(pred.Succs, b), true
		}
	}
	return nil, 0, false
}

func (t *trail) moveTo(v *pdg.Value, steps []pdg.Step) *pdg.Value {
	if v.Op != pdg.Phi {
		return nil
	}
	for _, step := range slices.Backward(steps) {
		if step.Item == v {
			return step.From
		}
		if t.budget--; t.budget <= 0 {
			break
		}
	}
	return nil
}

// constant returns the value that v has at the end of the trail, if that is known.
func (t *trail) constant(v *pdg.Value, depth int) (uint64, bool) {
	switch v = Holder(v); {
	case v.Op == pdg.Const || v.Op == pdg.Undef:
		return v.Bits, true
	case depth > maxOperandDepth:
		return 0, false
	case v.Op == pdg.Phi || v.Op == pdg.Switch || v.Type == pdg.Bool:
		if from, arm, tested := t.find(v); from != nil {
			return t.constant(from, depth)
		} else if tested {
			return uint64(arm), true
		}
	}
	if !isCopyable(v) {
		return 0, false
	}
	var args [3]uint64
	for i, arg := range v.Args {
		var ok bool
		if args[i], ok = t.constant(arg, depth+1); !ok {
			return 0, false
		}
	}
	if v.Op == pdg.Switch {
		return uint64(v.Cases.Arm(int64(args[0]))), true
	}
	return isa.Eval(v.Op.Primitive(), v.Type.Elem(), v.Args[0].Type.Elem(), args[0], args[1], args[2])
}
