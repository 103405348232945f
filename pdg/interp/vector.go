package interp

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// vector returns a vector whose lanes may be written, starting as those of x.
func (fr *frame) vector(x value) value {
	lanes := make([]Word, fr.config.VectorLength)
	for i := range lanes {
		lanes[i] = x.lane(i)
	}
	return value{lanes: lanes}
}

// unlaned performs the lane primitives that have no mask or length.
func (fr *frame) unlaned(v *pdg.Value, x [3]value) value {
	longest := uint64(fr.config.VectorLength)
	count := min(uint64(max(int64(x[0].Bits), 0)), longest)
	switch v.Op {
	case pdg.StripLength:
		if x[0].Undefined == 0 {
			return defined(count)
		}
	case pdg.MaskFill:
		if x[0].Undefined == 0 {
			mask := fr.vector(defined(0))
			copy(mask.lanes, slices.Repeat([]Word{{Bits: 1}}, int(count)))
			return mask
		}
	case pdg.Extract:
		if x[1].Undefined == 0 && x[1].Bits < longest {
			return value{Word: x[0].lane(int(x[1].Bits))}
		}
	case pdg.Insert:
		if x[1].Undefined == 0 && x[1].Bits < longest {
			result := fr.vector(x[0])
			result.lanes[x[1].Bits] = x[2].Word
			return result
		}
	}
	return value{Word: unknown}
}

// active returns the active lanes of v, those that may be, and the vector length.
func (fr *frame) active(v *pdg.Value) (active, doubtful []int, length int) {
	mask, n := fr.get(v.Lanes().Mask), fr.known(fr.get(v.Lanes().Length).Word, "vector length")
	if n > uint64(fr.config.VectorLength) {
		fr.fail("the vector length is %d", int64(n))
	}
	for i := range int(n) {
		if bit := mask.lane(i); bit.Undefined != 0 {
			doubtful = append(doubtful, i)
		} else if bit.Bits != 0 {
			active = append(active, i)
		}
	}
	return active, doubtful, int(n)
}

func (fr *frame) laned(v *pdg.Value, x [3]value) value {
	active, doubtful, length := fr.active(v)
	result := fr.vector(value{Word: unknown})
	switch v.Op {
	case pdg.Blend:
		result = fr.vector(x[0])
		for _, i := range doubtful {
			result.lanes[i] = unknown
		}
	case pdg.Compress:
		for n, i := range active {
			if len(doubtful) == 0 || i < doubtful[0] {
				result.lanes[n] = x[0].lane(i)
			}
		}
		return result
	case pdg.MaskCount, pdg.MaskFirst, pdg.MaskLast:
		return searchMask(v.Op, x[0], active, doubtful, length)
	}
	if len(doubtful) > 0 && !v.Op.IsPure() {
		fr.fail("undefined mask bit %d", doubtful[0])
	}
	for _, i := range active {
		result.lanes[i] = fr.lane(v, x, i)
	}
	return result
}

func (fr *frame) lane(v *pdg.Value, x [3]value, i int) Word {
	times := func(n uint64, step value) Word {
		return Word{Bits: v.Type.Elem().Wrap(n * step.Bits), Undefined: step.Undefined}
	}
	switch v.Op {
	case pdg.Splat:
		return x[0].Word
	case pdg.Blend:
		return x[1].lane(i)
	case pdg.Iota:
		return times(uint64(i), x[0])
	case pdg.Scan:
		var before uint64
		for j := range i {
			if before += x[0].lane(j).Bits; x[0].lane(j).Undefined != 0 {
				return unknown
			}
		}
		return times(before, x[1])
	}
	if v.Op.IsArithmetic() {
		return fr.arithmetic(v, x[0].lane(i), x[1].lane(i), x[2].lane(i))
	}
	offset := uint64(i * v.Access.Elem.Size())
	switch v.Op {
	case pdg.LoadStrided, pdg.StoreStrided:
		offset = uint64(i) * fr.known(x[1].Word, "stride")
	case pdg.Gather, pdg.Scatter:
		offset = fr.known(x[1].lane(i), "offset")
	}
	return fr.refer(v, fr.known(x[0].Word, "address")+offset, x[len(v.Operands())-1].lane(i))
}

// searchMask counts or finds the set bits among the active lanes of a mask. An
// undefined bit beyond the one that is found does not matter.
func searchMask(op pdg.Op, mask value, active, doubtful []int, length int) value {
	var set []int
	for _, i := range active {
		if bit := mask.lane(i); bit.Undefined != 0 {
			doubtful = append(doubtful, i)
		} else if bit.Bits != 0 {
			set = append(set, i)
		}
	}
	result, sure := len(set), len(doubtful) == 0
	switch op {
	case pdg.MaskFirst:
		result = slices.Min(append(set, length))
		sure = sure || result < slices.Min(doubtful)
	case pdg.MaskLast:
		result = slices.Max(append(set, -1))
		sure = sure || result > slices.Max(doubtful)
	}
	if !sure {
		return value{Word: unknown}
	}
	return defined(uint64(result))
}
