package frontend

import (
	"fmt"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/lanes"
	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/pdg"
)

// A function is the state of lowering one function.
type function struct {
	*linker
	unit   *unit
	source *ir.Func
	out    *pdg.Func

	b      *pdg.Builder               // of the innermost open loop
	open   map[*pdg.Loop]*pdg.Builder // the loops around the current point
	length *pdg.Value                 // of the vector operations to come

	values     locals
	exits      map[*pdg.Value]*pdg.Value
	blocks     map[value.Value]int
	phis       map[edge][]value.Value // the operands that an edge passes
	returns    []arrival
	reductions reductions
	idleSaves  map[value.Value]bool
	borrowed   []*ir.InstCall // the calls that make trampolines
	accesses   map[accessKey]*pdg.Access
	divisions  map[*metadata.Tuple]division
	static     bool // allocas of constant size are slots: this is the entry block

	resultArea *pdg.Value                // where results go that are too many for registers
	unnamed    *pdg.Value                // the block of this function's own variadic arguments
	outgoing   *pdg.Value                // the slot for those of its calls
	homes      map[*pdg.Value]*pdg.Value // the parameter that each slot was given
	moves      map[move]*pdg.Value       // the shuffles of the current block
}

func (l *linker) newFunction(u *unit, out *pdg.Func, pos pdg.Pos) *function {
	f := &function{
		linker: l, unit: u, out: out, b: out.Builder(out.Body),
		exits: map[*pdg.Value]*pdg.Value{},
		homes: map[*pdg.Value]*pdg.Value{}, accesses: map[accessKey]*pdg.Access{},
	}
	f.b.Pos, out.Pos = pos, pos
	f.open = map[*pdg.Loop]*pdg.Builder{out.Body: f.b}
	return f
}

func (l *linker) lowerFunction(d *definition, source *ir.Func) {
	pos := d.pos()
	params, results := l.newInitializer(d.unit, pos).convention(source.Sig)
	f := l.newFunction(d.unit, l.module.Define(d.symbol, params, results), pos)
	instructions := 0
	for _, block := range source.Blocks {
		instructions += len(block.Insts)
	}
	f.source, f.values = source, newLocals(len(source.Params)+len(source.Blocks)+instructions)
	f.receive()
	f.out.Traits |= f.traits()
	f.reductions = f.findReductions()
	f.body()
	f.b.While(f.out.False)
	f.applyDirectives()
	f.applyDeclaratives()
	if f.length != nil && f.VectorLength > 1 {
		lanes.Refine(f.out, f.VectorLength)
	}
}

var declaredTraits = []struct {
	attr   enum.FuncAttr
	traits pdg.Traits
}{
	{enum.FuncAttrNoInline, pdg.NeverInline},
	{enum.FuncAttrCold, pdg.Cold},
	{enum.FuncAttrAlwaysInline, pdg.AlwaysInline},
	{enum.FuncAttrInlineHint, pdg.InlineHint},
	{enum.FuncAttrNoReturn, pdg.NoReturn},
	{enum.FuncAttrWillReturn, pdg.Terminates},
	{enum.FuncAttrReadNone, pdg.NoReads | pdg.NoWrites},
	{enum.FuncAttrReadOnly, pdg.NoWrites},
	{enum.FuncAttrWriteOnly, pdg.NoReads},
	{enum.FuncAttrArgMemOnly, pdg.OnlyArgMemory},
}

func (f *function) traits() pdg.Traits {
	var traits pdg.Traits
	for _, t := range declaredTraits {
		if llvmtext.HasAttr(f.source.FuncAttrs, t.attr) {
			traits |= t.traits
		}
	}
	if f.passesInMemory() {
		traits &^= pdg.NoReads | pdg.NoWrites | pdg.OnlyArgMemory
	}
	return traits
}

// failure returns what fail panics with, for use where Go needs to see the panic.
func (f *function) failure(format string, args ...any) failure {
	return failure{&Error{Pos: f.b.Pos, Message: fmt.Sprintf(format, args...)}}
}

func (f *function) fail(format string, args ...any) { panic(f.failure(format, args...)) }

func (f *function) refuse(what string) { f.fail("%s is not supported", what) }

// at gives the items to come the position of inst. Code that debug data leaves
// without a line keeps the one before.
func (f *function) at(inst llvmtext.Entity) {
	switch p := llvmtext.PositionOf(inst); {
	case p.Line != 0 && p.File != "":
		f.b.Pos = posOf(p)
	case llvmtext.PositionOf(f.source).File == "":
		f.b.Pos = pdg.Pos{File: f.unit.Name, Line: int32(llvmtext.Line(inst))}
	}
}

// bare returns an argument without its attributes.
func bare(v value.Value) value.Value {
	if arg, ok := v.(*ir.Arg); ok {
		return arg.Value
	}
	return v
}

// value returns the parts of an operand. The caller must not edit them.
func (f *function) value(v value.Value) parts {
	v = bare(v)
	if c, ok := v.(constant.Constant); ok {
		return f.constant(c)
	}
	defined, ok := f.values.lookup(v)
	visible := make(parts, len(defined))
	for i, part := range defined {
		if visible[i] = part; part.In == nil || part.In == f.b.In && part.Pred == f.b.Pred {
			continue
		}
		visible[i] = f.outside(part)
		ok = ok && f.open[visible[i].In].Pred.Implies(visible[i].Pred)
	}
	if !ok {
		f.fail("%s is used where its definition may not have run", v.Ident())
	}
	return visible
}

// scalar returns an operand that has one part.
func (f *function) scalar(v value.Value) *pdg.Value { return f.value(v)[0] }

// outside returns v as the current point sees it, through the exit of each
// finished loop around it.
func (f *function) outside(v *pdg.Value) *pdg.Value {
	for v.In != nil && f.open[v.In] == nil {
		if f.exits[v] == nil {
			f.exits[v] = f.out.NewExit(v.In, v)
		}
		v = f.exits[v]
	}
	return v
}

// op emits arithmetic whose first operand decides the type of the result.
func (f *function) op(op pdg.Op, args ...*pdg.Value) *pdg.Value { return f.opWith(0, op, args...) }

func (f *function) opWith(flags pdg.Flags, op pdg.Op, args ...*pdg.Value) *pdg.Value {
	t := args[0].Type
	switch {
	case op.IsComparison():
		t = pdg.Bool
	case op == pdg.Select:
		t = args[1].Type
	}
	return f.emit(flags, op, t, args...)
}

// emit emits arithmetic whose result has the elements of t. It works on vectors
// if any operand is one, so that each rule of lowering serves both kinds.
func (f *function) emit(flags pdg.Flags, op pdg.Op, t pdg.Type, args ...*pdg.Value) *pdg.Value {
	if parts(args).hasVector() {
		return f.emitVector(flags, op, t.Vector(), args)
	}
	return f.b.OpWith(flags, op, t.Scalar(), args...)
}

// like returns the constant n with the element type of x.
func (f *function) like(x *pdg.Value, n int64) *pdg.Value { return f.out.Int(x.Type.Scalar(), n) }

func (f *function) offset(address *pdg.Value, bytes int64) *pdg.Value {
	return f.op(pdg.Offset, address, f.b.Int(bytes))
}

// choose returns x where c holds, and y elsewhere.
func (f *function) choose(c, x, y *pdg.Value) *pdg.Value {
	switch {
	case x == y:
		return x
	case x.Type.Scalar() != pdg.Bool:
		return f.op(pdg.Select, c, x, y)
	case x.IsInt(1):
		return f.op(pdg.Or, c, y)
	case y.IsInt(0):
		return f.op(pdg.And, c, x)
	}
	return f.op(pdg.Or, f.op(pdg.And, c, x), f.op(pdg.And, f.op(pdg.Not, c), y))
}

// enter opens a new loop under the current predicate, and returns the function
// that closes it, given the predicate under which it repeats.
func (f *function) enter() (leave func(again *pdg.Pred)) {
	outer := f.b
	f.b = outer.Loop()
	f.open[f.b.In] = f.b
	return func(again *pdg.Pred) {
		f.b.While(again)
		delete(f.open, f.b.In)
		f.b = outer
	}
}

// repeat emits a loop that applies step to state count times, and at least once.
func (f *function) repeat(count *pdg.Value, state parts, step func(i *pdg.Value, state parts) parts) parts {
	leave := f.enter()
	i, carried := f.out.NewCarried(f.b.In, f.b.Int(0)), make(parts, len(state))
	for n, first := range state {
		carried[n] = f.out.NewCarried(f.b.In, first)
	}
	next := step(i, carried)
	i.Args[1] = f.opWith(pdg.NoSignedWrap, pdg.Add, i, f.b.Int(1))
	leave(f.out.If(f.out.True, f.op(pdg.Lt, i.Args[1], count)))
	last := make(parts, len(next))
	for n, v := range next {
		carried[n].Args[1], last[n] = v, f.outside(v)
	}
	return last
}

func (f *function) newSlot(size, align int64) *pdg.Value {
	return f.out.NewSlot(pdg.Frame{Size: max(size, 1), Align: align})
}
