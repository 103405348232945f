package scalar

import (
	"math/bits"

	"github.com/weft/weft/pdg"
)

// This file holds what the rules share.
//
// A rule returns a simpler value for v, or nil. Values keep no count of their
// uses, so a rule must pay even if the operands that it looks through stay alive.

// constantOperand matches v against op(x, c).
func constantOperand(v *pdg.Value, op pdg.Op) (x *pdg.Value, c int64, ok bool) {
	if v.Op != op {
		return nil, 0, false
	}
	c, ok = v.Args[1].Int()
	return v.Args[0], c, ok
}

// exactIf returns NoSignedWrap if ok and all of values have it.
func exactIf(ok bool, values ...*pdg.Value) pdg.Flags {
	if !ok {
		return 0
	}
	flags := pdg.NoSignedWrap
	for _, v := range values {
		flags &= v.Flags
	}
	return flags
}

// powerOfTwo returns the exponent of c as an unsigned t, if it is a power of two.
func powerOfTwo(t pdg.Type, c int64) (int64, bool) {
	u := t.Elem().Unsigned(uint64(c))
	return int64(bits.TrailingZeros64(u)), bits.OnesCount64(u) == 1
}

// withoutConstant splits v into x+c, where c is 0 unless v adds a constant.
func withoutConstant(v *pdg.Value) (*pdg.Value, int64) {
	if v.Op == pdg.Add || v.Op == pdg.Offset {
		if c, ok := v.Args[1].Int(); ok {
			return v.Args[0], c
		}
	}
	return v, 0
}

// counterpart pairs the operations that rules exchange. A comparison fails exactly
// when its counterpart holds of the swapped operands, NaNs apart.
var counterpart = [...]pdg.Op{
	pdg.Add: pdg.Sub, pdg.Sub: pdg.Add, pdg.And: pdg.Or, pdg.Or: pdg.And, pdg.Rem: pdg.Div, pdg.RemU: pdg.DivU,
	pdg.Eq: pdg.Ne, pdg.Ne: pdg.Eq, pdg.Lt: pdg.Le, pdg.Le: pdg.Lt, pdg.LtU: pdg.LeU, pdg.LeU: pdg.LtU,
}
