package frontend

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/pdg"
)

func (f *function) conversion(inst ir.Instruction) parts {
	switch inst := inst.(type) {
	case *ir.InstTrunc:
		return f.truncate(inst)
	case *ir.InstZExt:
		return f.cast(inst.From, inst.To, llvmtext.FlagsOf(inst)&llvmtext.NonNegative != 0 && widthOf(inst.From.Type()) == 32)
	case *ir.InstSExt:
		return f.cast(inst.From, inst.To, true)
	case *ir.InstFPTrunc:
		return f.cast(inst.From, inst.To, true)
	case *ir.InstFPExt:
		return f.cast(inst.From, inst.To, true)
	case *ir.InstFPToUI:
		return f.cast(inst.From, inst.To, false)
	case *ir.InstFPToSI:
		return f.cast(inst.From, inst.To, true)
	case *ir.InstUIToFP:
		return f.cast(inst.From, inst.To, llvmtext.FlagsOf(inst)&llvmtext.NonNegative != 0)
	case *ir.InstSIToFP:
		return f.cast(inst.From, inst.To, true)
	case *ir.InstPtrToInt:
		return f.cast(inst.From, inst.To, false)
	case *ir.InstIntToPtr:
		return f.cast(inst.From, inst.To, false)
	case *ir.InstAddrSpaceCast:
		return f.value(inst.From)
	case *ir.InstBitCast:
		return f.bitcast(f.value(inst.From), inst.From.Type(), inst.To)
	}
	panic(f.failure("instruction %T is not supported", inst))
}

// cast converts by value; signed describes the integers involved.
func (f *function) cast(v value.Value, to types.Type, signed bool) parts {
	from := elementOf(v.Type())
	float, toFloat := elementOf(to).(*types.FloatType)
	return f.each(to, func(x ...parts) parts {
		switch n := (integer{widthOf(from), x[0]}); {
		case types.IsFloat(from) && toFloat:
			return parts{f.convert(pdg.Convert, f.floatType(float), x[0][0])}
		case types.IsFloat(from):
			return f.truncateFloat(x[0][0], widthOf(to), signed).limbs
		case toFloat:
			return parts{f.floatOf(n, f.floatType(float), signed)}
		default:
			return f.resize(n, widthOf(to), signed).limbs
		}
	}, v)
}

// helperModes are the letters by which the runtime's helpers name floating types.
var helperModes = map[pdg.Type]string{pdg.F32: "sf", pdg.F64: "df"}

func (f *function) requireDoubleWord(bits int) {
	if bits > 128 {
		f.fail("conversion between i%d and a floating type is not supported", bits)
	}
}

func (f *function) floatOf(x integer, t pdg.Type, signed bool) *pdg.Value {
	switch {
	case x.bits > 64:
		f.requireDoubleWord(x.bits)
		name := "__floatunti"
		if signed {
			name = "__floatti"
		}
		return f.callLibrary(name+helperModes[t], []pdg.Type{t}, f.resize(x, 128, signed).limbs...)[0]
	case x.bits == 32 || x.bits == 64:
		if !signed {
			return f.convert(pdg.ConvertU, t, x.top())
		}
	default:
		x = f.resize(x, registerBits(x.bits), signed)
	}
	return f.convert(pdg.Convert, t, x.top())
}

// registerBits returns the width of the register for an integer of up to 64 bits.
func registerBits(bits int) int { return 32 * ((bits + 31) / 32) }

func (f *function) truncateFloat(x *pdg.Value, bits int, signed bool) integer {
	if bits > 64 {
		f.requireDoubleWord(bits)
		name := "__fixuns"
		if signed {
			name = "__fix"
		}
		return f.resize(integer{128, f.callLibrary(name+helperModes[x.Type]+"ti", []pdg.Type{pdg.I64, pdg.I64}, x)}, bits, false)
	}
	op, full := pdg.Convert, registerBits(bits)
	if !signed && bits == full {
		op = pdg.ConvertU
	}
	return f.resize(integer{full, parts{f.convert(op, limbType(full), x)}}, bits, false)
}

// bitsOf returns the bits of a scalar t, or of a machine vector of them.
func (f *function) bitsOf(x parts, t types.Type) integer {
	if types.IsFloat(t) {
		return f.floatAsInteger(x[0])
	}
	return integer{widthOf(t), x}
}

func (f *function) floatAsInteger(x *pdg.Value) integer {
	bits := x.Type.Elem().Bits()
	return integer{bits, parts{f.emit(0, pdg.Bitcast, limbType(bits), x)}}
}

// fromBits is the inverse of bitsOf.
func (f *function) fromBits(x integer, t types.Type) parts {
	if float, ok := t.(*types.FloatType); ok {
		return parts{f.emit(0, pdg.Bitcast, f.floatType(float), x.top())}
	}
	return x.limbs
}

// bitcast regroups the bits of x, lane 0 lowest.
func (f *function) bitcast(x parts, from, to types.Type) parts {
	f.shape(to)
	source, target := elementOf(from), elementOf(to)
	fromVector, isVector := from.(*types.VectorType)
	toVector, staysVector := to.(*types.VectorType)
	switch {
	case isVector && staysVector && fromVector.Len == toVector.Len && f.isLong(toVector):
		var result parts
		for i, strip := range f.strips(toVector) {
			f.work(strip)
			result = append(result, f.fromBits(f.bitsOf(x[i:i+1], source), target)...)
		}
		return result
	case isVector && f.isLong(fromVector) && widthOf(from) == 1 && types.IsInt(to):
		return f.maskAsInteger(x, fromVector).limbs
	case (isVector && f.isLong(fromVector) || staysVector && f.isLong(toVector)) && isAddressable(source) && isAddressable(target):
		scratch := reference{address: f.newSlot(storedSize(from), 8)}
		f.store(scratch, from, x)
		return f.load(scratch, to)
	}
	var pieces []integer
	for _, element := range f.elements(from, x) {
		pieces = append(pieces, f.bitsOf(element, source))
	}
	var lanes parts
	for at, width := 0, widthOf(to); at < len(pieces)*widthOf(from); at += width {
		lanes = append(lanes, f.fromBits(f.bitField(pieces, at, width), target)...)
	}
	if staysVector {
		return f.fromLanes(toVector, lanes)
	}
	return lanes
}

// bitField returns width bits, from bit at, of pieces of one width laid end to end.
func (f *function) bitField(pieces []integer, at, width int) integer {
	size := pieces[0].bits
	field := f.small(width, 0)
	for i := at / size; i*size < at+width; i++ {
		piece := pieces[i]
		if skipped := at - i*size; skipped > 0 {
			piece = f.shift(pdg.ShrU, piece, skipped)
		}
		piece = f.resize(piece, width, false)
		if position := i*size - at; position > 0 {
			piece = f.shift(pdg.Shl, piece, position)
		}
		field = f.arith(pdg.Or, field, piece)
	}
	return field
}
