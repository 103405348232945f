package frontend

import (
	"encoding/binary"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"github.com/weft/weft/pdg"
)

// This file holds vectors in registers. A short one is scalars. A long one is
// strips of the machine's length, each a Laned value of constant length, or a
// scalar if its lanes are alike.

// minLong is the fewest lanes that repay a vector instruction's start-up and
// the syncs around its references.
const minLong = 16

func (f *function) isLong(t *types.VectorType) bool { return f.VectorLength > 1 && t.Len >= minLong }

// A strip is the lanes of a vector that one part holds.
type strip struct{ start, count int }

func (f *function) strips(t *types.VectorType) []strip {
	step := 1
	if f.isLong(t) {
		step = f.VectorLength
	}
	var strips []strip
	for start := 0; start < int(t.Len); start += step {
		strips = append(strips, strip{start, min(step, int(t.Len)-start)})
	}
	return strips
}

// work sets the length of the vector operations to come.
func (f *function) work(s strip) { f.length = f.b.Int(int64(s.count)) }

func (f *function) all() pdg.Lanes { return f.out.First(f.length) }

func (p parts) hasVector() bool {
	return slices.ContainsFunc(p, func(v *pdg.Value) bool { return v.Type.IsVector() })
}

func (f *function) emitVector(flags pdg.Flags, op pdg.Op, t pdg.Type, args parts) *pdg.Value {
	if v := f.out.Fold(op, t.Scalar(), args...); v != nil {
		return v
	}
	args = slices.Clone(args)
	for i, arg := range args {
		if arg.Type == pdg.Bool {
			args[i] = f.spread(arg)
		}
	}
	v := f.b.Vector(op, t, f.all(), args...)
	v.Flags |= flags
	return v
}

// spread returns a strip as a true vector.
func (f *function) spread(x *pdg.Value) *pdg.Value {
	switch {
	case x.Type.IsVector():
		return x
	case x.Op == pdg.Undef:
		return f.out.Undef(x.Type.Vector())
	case x.Type == pdg.Bool:
		return f.firstLanes(f.choose(x, f.length, f.b.Int(0)))
	}
	return f.b.Vector(pdg.Splat, x.Type.Vector(), f.all(), x)
}

func (f *function) firstLanes(count *pdg.Value) *pdg.Value {
	return f.b.Emit(pdg.MaskFill, pdg.Mask, count)
}

// A ramp with a start and step below these cannot wrap, even in 32-bit lanes.
const (
	smallLane = 1 << 30
	smallStep = smallLane / maxParts
)

// ramp returns the vector whose lane i is first + i*step.
func (f *function) ramp(first *pdg.Value, step int64) *pdg.Value {
	var flags pdg.Flags
	if start, ok := first.Int(); ok && start > -smallLane && start < smallLane && step > -smallStep && step < smallStep {
		if flags = pdg.NoSignedWrap; start >= 0 && step >= 0 {
			flags |= pdg.NoUnsignedWrap
		}
	}
	steps := f.b.Vector(pdg.Iota, first.Type.Vector(), f.all(), f.like(first, step))
	steps.Flags |= flags
	return f.opWith(flags, pdg.Add, steps, first)
}

// registers gives the parts of a t exactly the types of its shape, as phis need.
func (f *function) registers(t types.Type, x parts) parts {
	var exact parts
	switch t := t.(type) {
	case *types.VectorType:
		if !f.isLong(t) {
			return x
		}
		for i, s := range f.strips(t) {
			f.work(s)
			exact = append(exact, f.spread(x[i]))
		}
	case *types.ArrayType, *types.StructType:
		for i := 0; len(x) > 0; i++ {
			member, _ := f.member(t, i)
			count := len(f.shape(member))
			exact, x = append(exact, f.registers(member, x[:count])...), x[count:]
		}
	default:
		return x
	}
	return exact
}

// elements returns the lanes of a vector, or any other t as one element.
func (f *function) elements(t types.Type, x parts) []parts {
	vector, ok := t.(*types.VectorType)
	if !ok {
		return []parts{x}
	}
	all := make([]parts, vector.Len)
	for i := range all {
		all[i] = f.element(vector, x, i)
	}
	return all
}

func (f *function) element(t *types.VectorType, x parts, i int) parts {
	if f.isLong(t) {
		return parts{f.lane(x[i/f.VectorLength], f.b.Int(int64(i%f.VectorLength)))}
	}
	size := len(x) / int(t.Len)
	return x[i*size : (i+1)*size : (i+1)*size]
}

func (f *function) lane(x, i *pdg.Value) *pdg.Value {
	switch {
	case x.Op == pdg.Insert && x.Args[1] == i:
		return x.Args[2]
	case x.Op == pdg.Splat:
		return x.Args[0]
	}
	return f.b.Lane(x, i)
}

// withLane returns the strip x with y in lane i.
func (f *function) withLane(x, i, y *pdg.Value) *pdg.Value {
	switch {
	case x == y || y.Op == pdg.Undef:
		return x
	case x.Op == pdg.Undef:
		return y
	case y.Type == pdg.Bool:
		return f.choose(f.op(pdg.Eq, f.ramp(f.b.Int(0), 1), i), y, x)
	}
	return f.b.Emit(pdg.Insert, y.Type.Vector(), f.spread(x), i, y)
}

// fromLanes makes a vector from the parts of its elements.
func (f *function) fromLanes(t *types.VectorType, lanes parts) parts {
	if f.shape(t); !f.isLong(t) {
		return lanes
	}
	var x parts
	for _, s := range f.strips(t) {
		f.work(s)
		x = append(x, f.pack(lanes[s.start:s.start+s.count]))
	}
	return x
}

// pack makes one strip.
func (f *function) pack(lanes parts) *pdg.Value {
	if !slices.ContainsFunc(lanes, func(v *pdg.Value) bool { return v.Op != pdg.Const && v.Op != pdg.Undef }) {
		return f.constantStrip(lanes)
	}
	x := lanes[0]
	for i, y := range lanes {
		if y != lanes[0] {
			x = f.withLane(x, f.b.Int(int64(i)), y)
		}
	}
	return x
}

func (f *function) constantStrip(lanes parts) *pdg.Value {
	defined := slices.DeleteFunc(slices.Clone(lanes), func(v *pdg.Value) bool { return v.Op == pdg.Undef })
	switch t := lanes[0].Type; {
	case len(defined) == 0:
		return lanes[0]
	case defined.alike():
		return defined[0]
	case t == pdg.Bool:
		if count := slices.Index(lanes, f.out.Bool(false)); lanes[count:].alike() {
			return f.firstLanes(f.b.Int(int64(count)))
		}
		return f.op(pdg.Ne, f.table(pdg.I32, lanes), f.out.Int(pdg.I32, 0))
	case t.IsInt():
		step, even := lanes[1].Bits-lanes[0].Bits, true
		for i, v := range lanes {
			even = even && (v.Op == pdg.Undef || v.Bits == lanes[0].Bits+uint64(i)*step)
		}
		if even {
			return f.ramp(f.out.Const(t, lanes[0].Bits), int64(step))
		}
	}
	return f.table(lanes[0].Type, lanes)
}

// table loads constant lanes from read-only data.
func (f *function) table(t pdg.Type, lanes parts) *pdg.Value {
	size := t.Elem().Size()
	var bytes []byte
	for _, v := range lanes {
		bytes = binary.LittleEndian.AppendUint64(bytes, v.Bits)[:len(bytes)+size]
	}
	s := f.tables[string(bytes)]
	if s == nil {
		s = f.module.Add(&pdg.Symbol{Name: ".vector", Data: &pdg.Data{Size: int64(len(bytes)), Align: 8, ReadOnly: true, Bytes: bytes}})
		f.tables[string(bytes)], f.sources[s] = s, &definition{strength: local}
	}
	return f.loadStrip(reference{address: f.out.Address(s)}, t.Elem(), f.b.Int(int64(size)), f.all())
}

func (f *function) extractElement(inst *ir.InstExtractElement) parts {
	t, x, index := inst.X.Type().(*types.VectorType), f.value(inst.X), f.index(inst.Index)
	switch {
	case index.Op != pdg.Const:
	case index.Bits >= t.Len:
		return f.undefined(t.ElemType)
	default:
		return f.element(t, x, int(index.Bits))
	}
	var result parts
	strips := f.strips(t)
	for i, candidate := range slices.Collect(slices.Chunk(x, len(x)/len(strips))) {
		inside, lane := f.within(strips[i], index)
		if f.isLong(t) {
			candidate = parts{f.lane(candidate[0], lane)}
		}
		if i > 0 {
			candidate = f.chooseParts(inside, candidate, result)
		}
		result = candidate
	}
	return result
}

// within returns whether a strip holds a lane and, if so, where.
func (f *function) within(s strip, index *pdg.Value) (inside, lane *pdg.Value) {
	lane = f.op(pdg.Sub, index, f.b.Int(int64(s.start)))
	inside = f.op(pdg.LtU, lane, f.b.Int(int64(s.count)))
	if s.count == 1 {
		return inside, f.b.Int(0)
	}
	return inside, f.choose(inside, lane, f.b.Int(0))
}

func (f *function) insertElement(inst *ir.InstInsertElement) parts {
	t, x, index := inst.X.Type().(*types.VectorType), f.value(inst.X), f.index(inst.Index)
	element := f.value(inst.Elem)
	var result parts
	for i, s := range f.strips(t) {
		old, changed := x[i*len(element):(i+1)*len(element)], element
		inside, lane := f.within(s, index)
		if f.work(s); f.isLong(t) && !inside.IsInt(0) {
			changed = parts{f.withLane(old[0], lane, element[0])}
		}
		result = append(result, f.chooseParts(inside, changed, old)...)
	}
	return result
}

// maskAsInteger returns the integer whose bit i is lane i of a long mask.
func (f *function) maskAsInteger(x parts, t *types.VectorType) integer {
	result := f.small(int(t.Len), 0)
	for i, s := range f.strips(t) {
		for from := 0; from < s.count; from += 64 {
			count := min(64, s.count-from)
			f.work(s)
			weights := f.op(pdg.Shl, f.b.Int(1), f.ramp(f.b.Int(int64(-from)), 1))
			bits := f.b.Reduce(pdg.Or, 0, f.from(f.spread(f.choose(x[i], weights, f.b.Int(0))), from), count)
			result = f.arith(pdg.Or, result, f.shift(pdg.Shl, f.resize(integer{64, parts{bits}}, result.bits, false), s.start+from))
		}
	}
	return result
}

// from moves the lanes of x from start on to the front.
func (f *function) from(x *pdg.Value, start int) *pdg.Value {
	if start == 0 {
		return x
	}
	return f.b.From(x, f.b.Int(int64(start)), f.length)
}

// callOnLanes calls a scalar function for each lane, in a loop over copies of
// the operands in memory.
func (f *function) callOnLanes(target *pdg.Value, result pdg.Type, args parts) parts {
	const stride = 8
	buffer := func() reference { return reference{address: f.newSlot(stride*int64(f.length.Bits), stride)} }
	inputs, output := make([]reference, len(args)), buffer()
	for i, arg := range args {
		if arg.Type.IsVector() {
			inputs[i] = buffer()
			f.storeStrip(inputs[i], arg.Type.Elem(), f.b.Int(stride), arg, f.all())
		}
	}
	f.repeat(f.length, nil, func(lane *pdg.Value, _ parts) parts {
		offset := f.opWith(pdg.NoSignedWrap, pdg.Mul, lane, f.b.Int(stride))
		at := func(r reference) reference { return reference{address: f.op(pdg.Offset, r.address, offset)} }
		scalars := slices.Clone(args)
		for i, arg := range args {
			if arg.Type.IsVector() {
				scalars[i] = f.loadCell(at(inputs[i]), arg.Type.Elem())
			}
		}
		f.storeCell(at(output), result.Elem(), f.emitCall(0, target, []pdg.Type{result}, scalars)[0])
		return nil
	})
	return parts{f.loadStrip(output, result.Elem(), f.b.Int(stride), f.all())}
}
