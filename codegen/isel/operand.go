package isel

// This file takes a vector load into the arithmetic that uses it, for the rows that
// have an operand in memory.

import (
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// memoryOperand matches the strided load e with v.
func (m matcher) memoryOperand(e *isa.Expr, v *pdg.Value, t tile) tile {
	if !v.Op.IsLoad() || !m.canLoadAt(v, m.root) {
		return failure
	}
	sh := m.shapeOf(v)
	if sh.op != e.Op || sh.elem != e.Type {
		return failure
	}
	t.cost, t.source = t.cost-gainRemoved, v
	return m.operands(e, sh.args, t)
}

// canLoadAt reports whether a load that nothing else uses may be made where user
// runs, on its lanes.
func (s *selector) canLoadAt(load, user *pdg.Value) bool {
	n := s.node(load)
	if !load.Has(pdg.Laned) || !user.Has(pdg.Laned) || load.Flags&(pdg.Volatile|pdg.Speculative) != 0 ||
		n.uses != 1 || n.epoch != s.node(user).epoch {
		return false
	}
	own, wanted := load.Lanes(), user.Lanes()
	return own.Length == wanted.Length && (own.Mask == wanted.Mask || own.Mask.IsInt(1))
}
