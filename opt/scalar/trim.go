package scalar

import (
	"math"
	"math/bits"
	"slices"

	"github.com/weft/weft/pdg"
)

// TrimMasks drops the masks and sign extensions that change only bits which nothing
// looks at, as C's arithmetic on chars and shorts leaves after every step. It goes
// backward, collecting the bits of each value that its uses demand. The other bits
// may then overflow, so it comes after what needs NoSignedWrap.
//
//	a = add x, y                     a = add x, y
//	b = and a, 255          =>       c = mul a, 3
//	c = mul b, 3                     store.i8 p, c
//	store.i8 p, c
func TrimMasks(f *pdg.Func) {
	t := &trimmer{f: f, demanded: make([]uint64, f.NumValues())}
	if t.list(f.Body); t.changed {
		for _, v := range t.partial {
			v.Flags &^= pdg.NoSignedWrap | pdg.NoUnsignedWrap
		}
		f.RemoveCopies()
	}
}

type trimmer struct {
	f        *pdg.Func
	demanded []uint64     // by value ID
	partial  []*pdg.Value // the values of which some bits are not demanded
	changed  bool
}

func (t *trimmer) list(l *pdg.Loop) {
	for _, v := range slices.Concat(l.Carried, l.Exits) {
		for _, arg := range v.Args {
			t.demanded[arg.ID] = allBits
		}
	}
	for _, v := range slices.Backward(l.Items) {
		if v.Op == pdg.Repeat {
			t.list(v.Loop)
		}
		wanted := allBits
		if full := v.Type.Elem().Unsigned(allBits); v.Type.IsInt() && t.demanded[v.ID]&full != full {
			wanted, t.partial = t.demanded[v.ID]&full, append(t.partial, v)
		}
		if wanted != 0 && passesOn(v)&wanted == wanted && v.Args[0].Type == v.Type && t.f.AllowAt(v, "trim") {
			v.ReplaceWith(v.Args[0])
			t.changed = true
		}
		for i, arg := range v.Args {
			t.demanded[arg.ID] |= demandOn(v, i, wanted)
		}
	}
}

// passesOn returns the bits in which a mask or an extension equals its operand.
func passesOn(v *pdg.Value) uint64 {
	switch {
	case v.Op == pdg.And && v.Args[1].Op == pdg.Const:
		return v.Args[1].Bits
	case v.Op == pdg.Extend8:
		return math.MaxUint8
	case v.Op == pdg.Extend16:
		return math.MaxUint16
	}
	return 0
}

// demandOn returns the bits of operand i that decide the wanted bits of v.
func demandOn(v *pdg.Value, i int, wanted uint64) uint64 {
	switch data := len(v.Operands()) - 1; {
	case v.Op.IsStore() && i == data:
		return lowBytes(v.Access.Elem)
	case i > data || !v.Type.IsInt():
		return allBits
	}
	switch v.Op {
	case pdg.And:
		if v.Args[1].Op == pdg.Const {
			return wanted & v.Args[1].Bits
		}
		return wanted
	case pdg.Or, pdg.Xor, pdg.Not, pdg.Select, pdg.Phi, pdg.Copy:
		return wanted
	case pdg.Add, pdg.Sub, pdg.Mul, pdg.Neg:
		return 1<<bits.Len64(wanted) - 1
	case pdg.Extend8, pdg.Extend16:
		return passesOn(v)
	case pdg.Shl:
		if k, constant := shiftCount(v); constant {
			return v.Type.Elem().Unsigned(wanted) >> k
		}
	case pdg.ShrU:
		if k, constant := shiftCount(v); constant {
			return wanted << k
		}
	}
	return allBits
}
