// Package expand rewrites a function's PDG so that a row of the machine covers
// each item. It builds what the table lacks from what it has, and puts the rest
// in the shapes that rows are most likely to have:
//
//	x = load.i8 p          raw = load.i8 p
//	y = extend8 x    =>    y   = extend8 raw
//	c = le y, 9            c   = lt y, 10
package expand

import (
	"math/bits"
	"slices"

	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

type expander struct {
	*pdg.Builder
	t        *target.Target
	outgoing int64
	item     *pdg.Value // in hand; what replaces it takes its lanes
	depth    int        // of expansions within expansions
	changed  bool
	masks    map[maskKey]*pdg.Value
}

// Func rewrites f. Its calls need outgoing bytes at the stack pointer.
func Func(t *target.Target, f *pdg.Func, outgoing int64) {
	e := &expander{t: t, outgoing: outgoing, masks: map[maskKey]*pdg.Value{}}
	e.loop(f, f.Body)
	if e.changed {
		f.RemoveCopies()
	}
}

func (e *expander) loop(f *pdg.Func, l *pdg.Loop) {
	b := f.Builder(l)
	b.Items = make([]*pdg.Value, 0, len(l.Items))
	for _, v := range l.Items {
		if v.Op == pdg.Repeat {
			e.loop(f, v.Loop)
		}
		e.Builder, e.item = b.At(v), v
		for i, arg := range v.Args {
			v.Args[i] = arg.Source()
		}
		if w := e.rewrite(v); w != nil {
			v.ReplaceWith(w)
			e.changed = true
		} else {
			b.Keep(v)
		}
	}
	l.Items = b.Items
}

// rewrite returns the replacement of v, or edits v and returns nil.
func (e *expander) rewrite(v *pdg.Value) *pdg.Value {
	if v.Has(pdg.Laned) {
		useScalarMasks(v)
	}
	switch op := v.Op; {
	case op.IsLoad() && isNarrow(v):
		raw := e.Emit(op, v.Type, v.Args...)
		raw.Flags, raw.Access = v.Flags, v.Access
		return e.binary(pdg.And, raw, e.int(v.Type, 1<<v.Access.Elem.Bits()-1))
	case op.IsStore() && isNarrow(v):
		v.Args[len(v.Operands())-1] = lowBitsOf(v.Stored(), v.Access.Elem.Bits())
	case op == pdg.StackAlloc:
		return e.stackAlloc(v)
	case op == pdg.RegionBegin:
		v.Op, v.Args = pdg.Processor, nil
		return e.alone(v)
	case op == pdg.Processor || op == pdg.Barrier || op == pdg.AtomicAdd || op == pdg.CompareSwap:
		return e.alone(v)
	case op == pdg.RegionEnd:
		return e.F.Undef(v.Type)
	case op.IsArithmetic():
		if w := e.normalize(v); w != nil {
			return w
		}
		return e.arithmetic(v.Op, v.Type, v.Operands())
	case op == pdg.Blend || op.Primitive().IsLane():
		return e.lanes(v)
	}
	return nil
}

func isNarrow(ref *pdg.Value) bool { return ref.Access.Elem == isa.I8 || ref.Access.Elem == isa.I16 }

// useScalarMasks replaces a splat of a constant Bool by the constant.
func useScalarMasks(v *pdg.Value) {
	for i, arg := range v.Args {
		if arg.Op == pdg.Splat && arg.Type == pdg.Mask && arg.Args[0].Op == pdg.Const {
			v.Args[i] = arg.Args[0]
		}
	}
}

// lowBitsOf returns the simplest value that has the same n low bits as x.
func lowBitsOf(x *pdg.Value, n int) *pdg.Value {
	for {
		switch low := uint64(1)<<n - 1; {
		case x.Op == pdg.And && x.Args[1].Op == pdg.Const && x.Args[1].Bits&low == low,
			x.Op == pdg.Extend8 && n <= 8, x.Op == pdg.Extend16 && n <= 16:
			x = x.Args[0]
		default:
			return x
		}
	}
}

// normalize prefers the operations that have immediates, and the cheaper ones.
func (e *expander) normalize(v *pdg.Value) *pdg.Value {
	args := v.Operands()
	x, y := args[0], args[len(args)-1]
	k, constant := y.Int()
	switch scalar := !v.Has(pdg.Laned); {
	case v.Op == pdg.Extend8:
		args[0] = lowBitsOf(x, 8)
	case v.Op == pdg.Extend16:
		args[0] = lowBitsOf(x, 16)
	case v.Op == pdg.ConvertU && isNatural(x) && !v.Type.IsFloat(), v.Op == pdg.ConvertU && x.Type.Scalar() == pdg.Bool:
		v.Op = pdg.Convert
	case v.Op == pdg.And && constant && k >= 0:
		args[0] = lowBitsOf(x, bits.Len64(uint64(k)))
	case v.Op == pdg.Mul && constant && k > 0 && k&(k-1) == 0:
		v.Op, args[1] = pdg.Shl, e.int(v.Type, int64(bits.TrailingZeros64(uint64(k))))
	case v.Op == pdg.Sub && constant:
		v.Op, v.Flags, args[1] = pdg.Add, v.Flags&^pdg.Permissions, e.int(v.Type, -k)
	case scalar && (v.Op == pdg.Le || v.Op == pdg.LeU) && x.Type.IsInt():
		e.strictly(v)
	}
	if (v.Op == pdg.Convert || v.Op == pdg.ConvertU) && x.Type.Scalar() == v.Type.Scalar() {
		if x.Type == v.Type {
			return x
		}
		v.Op = pdg.Splat
	}
	return nil
}

// isNatural reports whether x is an integer that is plainly not negative.
func isNatural(x *pdg.Value) bool {
	if x.Op != pdg.And {
		return false
	}
	k, constant := x.Args[1].Int()
	return constant && k >= 0
}

// strictly turns a comparison with a constant from x <= y into x < y + 1.
func (e *expander) strictly(v *pdg.Value) {
	t, strict := v.Args[0].Type, pdg.Lt
	least := int64(t.Elem().Wrap(t.Elem().SignBit()))
	if v.Op == pdg.LeU {
		strict, least = pdg.LtU, 0
	}
	if k, ok := v.Args[1].Int(); ok && !e.int(t, k+1).IsInt(least) {
		v.Op, v.Args[1] = strict, e.int(t, k+1)
	} else if k, ok := v.Args[0].Int(); ok && k != least {
		v.Op, v.Args[0] = strict, e.int(t, k-1)
	}
}

// stackAlloc takes the space from above the outgoing arguments, which move down.
func (e *expander) stackAlloc(v *pdg.Value) *pdg.Value {
	align := max(int64(v.Bits), int64(e.t.Convention.StackAlign))
	top := e.Binary(pdg.Add, e.Emit(pdg.StackSave, pdg.I64), e.Int(e.outgoing))
	space := e.Binary(pdg.And, e.Binary(pdg.Sub, top, v.Args[0]), e.Int(-align))
	e.Emit(pdg.StackRestore, pdg.Void, e.Binary(pdg.Add, space, e.Int(-e.outgoing)))
	return space
}

// lanes expands the lane primitives on masks, which rows move only as a whole.
func (e *expander) lanes(v *pdg.Value) *pdg.Value {
	switch {
	case v.Op == pdg.Extract && !v.Args[0].Type.IsVector():
		return v.Args[0]
	case v.Op == pdg.MaskCount || v.Op == pdg.MaskFirst || v.Op == pdg.MaskLast:
		if on := v.Lanes(); !on.Mask.IsInt(1) {
			v.Args[0], v.Args[1] = e.Vector(pdg.And, pdg.Mask, e.F.First(on.Length), v.Args[0], on.Mask), e.F.Bool(true)
		}
	case v.Op == pdg.Blend && v.Type != pdg.Mask:
		return e.blend(v)
	case v.Type != pdg.Mask:
	case v.Op == pdg.Blend:
		active := e.Emit(pdg.MaskFill, pdg.Mask, v.Lanes().Length)
		if mask := v.Lanes().Mask; !mask.IsInt(1) {
			active = e.Vector(pdg.And, pdg.Mask, e.allLanes(), active, mask)
		}
		return e.mergeMasks(active, v.Args[1], v.Args[0])
	case v.Op == pdg.Insert:
		below := e.Emit(pdg.MaskFill, pdg.Mask, v.Args[1])
		upTo := e.Emit(pdg.MaskFill, pdg.Mask, e.Binary(pdg.Add, v.Args[1], e.Int(1)))
		return e.mergeMasks(e.Vector(pdg.Xor, pdg.Mask, e.allLanes(), below, upTo), v.Args[2], v.Args[0])
	case v.Op == pdg.Compress:
		ints := pdg.I32.Vector()
		packed := e.Vector(pdg.Compress, ints, v.Lanes(), e.Vector(pdg.Convert, ints, v.Lanes(), v.Args[0]))
		return e.Vector(pdg.Lt, pdg.Mask, e.F.First(v.Lanes().Length), e.int(ints, 0), packed)
	}
	return nil
}

func (e *expander) allLanes() pdg.Lanes { return e.F.First(e.Int(int64(e.t.Vector.Length))) }

// mergeMasks returns x in the lanes of where, and y in all the others.
func (e *expander) mergeMasks(where, x, y *pdg.Value) *pdg.Value {
	logic := func(op pdg.Op, args ...*pdg.Value) *pdg.Value { return e.Vector(op, pdg.Mask, e.allLanes(), args...) }
	return logic(pdg.Or, logic(pdg.And, x, where), logic(pdg.And, y, logic(pdg.Not, where)))
}

// int returns a constant that can be an operand of an operation on t.
func (e *expander) int(t pdg.Type, k int64) *pdg.Value { return e.F.Int(t.Scalar(), k) }

// op appends arithmetic on the lanes of the item in hand, expanding it if need be.
func (e *expander) op(op pdg.Op, t pdg.Type, args ...*pdg.Value) *pdg.Value {
	laned := e.item.Has(pdg.Laned)
	if t = t.Scalar(); laned {
		t = t.Vector()
	}
	if v := e.arithmetic(op, t, args); v != nil {
		return v
	}
	if laned {
		return e.Vector(op, t, e.item.Lanes(), slices.Clone(args)...)
	}
	return e.Op(op, t, args...)
}

func (e *expander) binary(op pdg.Op, x, y *pdg.Value) *pdg.Value {
	if op.IsComparison() {
		return e.op(op, pdg.Bool, x, y)
	}
	return e.op(op, x.Type, x, y)
}

// by is binary with a constant.
func (e *expander) by(op pdg.Op, x *pdg.Value, k int64) *pdg.Value {
	return e.binary(op, x, e.int(x.Type, k))
}
