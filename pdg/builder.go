package pdg

import (
	"github.com/weft/weft/internal/long"
	"github.com/weft/weft/isa"
)

// A Builder makes a new list of items for a loop. The caller puts Items in place.
type Builder struct {
	F     *Func
	In    *Loop
	Pred  *Pred // of the items to come
	Pos   Pos   // likewise
	Items []*Value
}

// Builder returns a builder of unconditional items for l.
func (f *Func) Builder(l *Loop) *Builder { return &Builder{F: f, In: l, Pred: f.True} }

// Rebuilder is [Func.Builder] with room for all the items that l has now.
func (f *Func) Rebuilder(l *Loop) *Builder {
	b := f.Builder(l)
	b.Items = make([]*Value, 0, len(l.Items))
	return b
}

// At gives the items to come the predicate and position of v.
func (b *Builder) At(v *Value) *Builder {
	b.Pred, b.Pos = v.Pred, v.Pos
	return b
}

// Keep appends existing items, with the predicates that they have.
func (b *Builder) Keep(items ...*Value) {
	for _, v := range items {
		v.In = b.In
		if v.Op == Repeat {
			for _, exit := range v.Loop.Exits {
				exit.In = b.In
			}
		}
	}
	b.Items = append(b.Items, items...)
}

// Emit appends a new item, exactly as given.
func (b *Builder) Emit(op Op, t Type, args ...*Value) *Value {
	v := b.F.NewValue(op, t, args...)
	v.Pred, v.Pos, v.In = b.Pred, b.Pos, b.In
	b.Items = long.Append(b.Items, v)
	return v
}

// Op returns the result of scalar arithmetic. Constant operands and integer
// identities fold, so the result may be an existing value.
func (b *Builder) Op(op Op, t Type, args ...*Value) *Value { return b.OpWith(0, op, t, args...) }

// OpWith is Op for an operation with flags.
func (b *Builder) OpWith(flags Flags, op Op, t Type, args ...*Value) *Value {
	if v := b.F.Fold(op, t, args...); v != nil {
		return v
	}
	v := b.Emit(op, t, args...)
	v.Flags = flags
	return v
}

// Binary is Op for two operands whose type decides that of the result.
func (b *Builder) Binary(op Op, x, y *Value) *Value {
	if op.IsComparison() {
		return b.Op(op, Bool, x, y)
	}
	return b.Op(op, x.Type, x, y)
}

// Int returns an I64 constant.
func (b *Builder) Int(x int64) *Value { return b.F.Int(I64, x) }

// Fold returns the existing value that scalar arithmetic plainly equals, or nil.
func (f *Func) Fold(op Op, t Type, args ...*Value) *Value {
	if !op.IsArithmetic() || t.IsVector() {
		return nil
	}
	var bits [3]uint64
	constant := true
	for i, arg := range args {
		bits[i], constant = arg.Bits, constant && arg.Op == Const
	}
	x := args[0]
	switch {
	case constant:
		if r, ok := isa.Eval(op.Primitive(), t.Elem(), x.Type.Elem(), bits[0], bits[1], bits[2]); ok {
			return f.Const(t, r)
		}
	case op == Select && x.Op == Const:
		return args[2-x.Bits]
	case (op == Convert || op == ConvertU) && x.Type == t:
		return x
	case len(args) == 2 && !x.Type.IsFloat():
		if v := foldIdentity(op, x, args[1]); v != nil || op == Offset || !op.Primitive().Commutes(t.Elem()) {
			return v
		}
		return foldIdentity(op, args[1], x)
	}
	return nil
}

func foldIdentity(op Op, x, y *Value) *Value {
	switch zero, one := y.IsInt(0), y.IsInt(1); {
	case zero && (op == Add || op == Offset || op == Sub || op == Or || op == Xor || op == Shl || op == Shr || op == ShrU),
		one && (op == Mul || op == Div || op == DivU || op == And && y.Type == Bool):
		return x
	case zero && (op == Mul || op == And), one && op == Or && y.Type == Bool:
		return y
	}
	return nil
}

// Load appends a scalar load.
func (b *Builder) Load(access *Access, address *Value) *Value {
	v := b.Emit(Load, Holding(access.Elem), address)
	v.Access = access
	return v
}

// Store appends a scalar store.
func (b *Builder) Store(access *Access, address, x *Value) *Value {
	v := b.Emit(Store, Void, address, x)
	v.Access = access
	return v
}

// Call appends a call of the function at target.
func (b *Builder) Call(target *Value, results []Type, args ...*Value) *Value {
	v := b.Emit(Call, Void, append([]*Value{target}, args...)...)
	if v.Results = results; len(results) > 0 {
		v.Type = results[0]
	}
	return v
}

// Phi appends a phi that is args[i] where gates[i] holds.
func (b *Builder) Phi(t Type, gates []*Pred, args []*Value) *Value {
	v := b.Emit(Phi, t, args...)
	v.Gates = gates
	v.MapGates(func(p *Pred) *Pred { return p }, b.F.False)
	return v
}

// Where returns x where p holds and otherwise elsewhere; p lies under b.Pred.
func (b *Builder) Where(p *Pred, x, otherwise *Value) *Value {
	switch {
	case p == b.Pred:
		return x
	case p.IsFalse():
		return otherwise
	case p.Parent == b.Pred && p.Cond != nil && p.Cond.Type == Bool:
		return b.Phi(x.Type, []*Pred{p, b.F.Test(b.Pred, p.Cond, 1-p.Arm)}, []*Value{x, otherwise})
	}
	return b.Phi(x.Type, []*Pred{b.Pred, p}, []*Value{otherwise, x})
}

// Differs returns whether the scalars x and y differ in any bit.
func (b *Builder) Differs(x, y *Value) *Value {
	switch x.Type {
	case F32:
		x, y = b.Op(Bitcast, I32, x), b.Op(Bitcast, I32, y)
	case F64:
		x, y = b.Op(Bitcast, I64, x), b.Op(Bitcast, I64, y)
	}
	return b.Binary(Ne, x, y)
}

// Loop appends a new loop, and returns a builder for its items. Finish it with
// [Builder.While].
func (b *Builder) Loop() *Builder {
	item := b.Emit(Repeat, Void)
	item.Loop = &Loop{Item: item, Continue: b.F.False}
	return &Builder{F: b.F, In: item.Loop, Pred: b.F.True, Pos: b.Pos}
}

// While puts the items in their loop, which is to repeat while p holds.
func (b *Builder) While(p *Pred) { b.In.Items, b.In.Continue = b.Items, p }

// NewCarried adds a carried value to l. It stays at first until its next value,
// Args[1], is set.
func (f *Func) NewCarried(l *Loop, first *Value) *Value {
	v := f.NewValue(Carried, first.Type, first, nil)
	v.Args[1], v.In, v.Pos = v, l, l.Item.Pos
	l.Carried = append(l.Carried, v)
	return v
}

// NewExit makes the last x of l available after it.
func (f *Func) NewExit(l *Loop, x *Value) *Value {
	v := f.NewValue(Exit, x.Type, x)
	v.Loop, v.In, v.Pred, v.Pos = l, l.Item.In, l.Item.Pred, l.Item.Pos
	l.Exits = append(l.Exits, v)
	return v
}
