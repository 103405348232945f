package frontend

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/pdg"
)

// This file lowers both sides of a call to plain arguments and results.
//
//   - Values travel as scalars, a Bool as an I32. The sender extends a narrow
//     integer as its attribute says and the receiver masks it, so the two agree
//     even when their prototypes do not.
//   - A byval argument is its address, and the callee makes the copy.
//   - More than maxResults results go to memory, through a first argument.
//   - Unnamed arguments go in a block, whose address is the last argument.

const maxResults = 4

// wireShape returns the types in which a t travels.
func (f *function) wireShape(t types.Type) []pdg.Type {
	shape := f.shape(t)
	if vector, ok := t.(*types.VectorType); ok && f.isLong(vector) {
		shape = f.repeated([]pdg.Type{shape[0].Scalar()}, vector.Len)
	}
	for i, t := range shape {
		if t.IsVector() {
			f.refuse("passing an aggregate that holds a long vector")
		}
		if t == pdg.Bool {
			shape[i] = pdg.I32
		}
	}
	return shape
}

// convention returns the parameters and results of a function of a type.
func (f *function) convention(sig *types.FuncType) (params, results []pdg.Type) {
	if results = f.wireShape(sig.RetType); len(results) > maxResults {
		params, results = []pdg.Type{pdg.I64}, nil
	}
	for _, t := range sig.Params {
		params = append(params, f.wireShape(t)...)
	}
	if sig.Variadic {
		params = append(params, pdg.I64)
	}
	return params, results
}

func (f *function) toWire(v value.Value, signed bool) parts {
	f.wireShape(v.Type())
	x := slices.Concat(f.elements(v.Type(), f.value(v))...)
	if bits := widthOf(v.Type()); signed && types.IsInt(v.Type()) && bits < 32 {
		return f.resize(integer{bits, x}, 32, true).limbs
	}
	for i, part := range x {
		if part.Type == pdg.Bool {
			x[i] = f.convert(pdg.Convert, pdg.I32, part)
		}
	}
	return x
}

func (f *function) fromWire(t types.Type, x parts) parts {
	if bits := widthOf(t); types.IsInt(t) && bits < 32 {
		return f.resize(integer{32, x}, bits, false).limbs
	}
	x = slices.Clone(x)
	shape := f.shape(elementOf(t))
	for i, part := range x {
		if shape[i%len(shape)] == pdg.Bool {
			x[i] = f.resize(integer{32, parts{part}}, 1, false).top()
		}
	}
	if vector, ok := t.(*types.VectorType); ok {
		return f.fromLanes(vector, x)
	}
	return x
}

// byval returns the type and alignment of an argument that is passed by copy, or nil.
func (f *function) byval(attrs []ir.ParamAttribute) (t types.Type, align int64) {
	for _, attr := range attrs {
		switch attr := attr.(type) {
		case ir.Byval:
			t = attr.Typ
		case ir.Align:
			align = int64(attr)
		}
	}
	if t != nil && align == 0 {
		align = f.layout(t).Align
	}
	return t, align
}

func attrsOf(arg value.Value) []ir.ParamAttribute {
	if arg, ok := arg.(*ir.Arg); ok {
		return arg.Attrs
	}
	return nil
}

// receive gives the parameters their values.
func (f *function) receive() {
	incoming := parts(f.out.Params)
	if len(f.wireShape(f.source.Sig.RetType)) > maxResults {
		f.resultArea, incoming = incoming[0], incoming[1:]
	}
	for _, param := range f.source.Params {
		count := len(f.wireShape(param.Typ))
		x := f.fromWire(param.Typ, incoming[:count])
		incoming = incoming[count:]
		if t, align := f.byval(param.Attrs); t != nil {
			size := f.layout(t).Size
			own := f.newSlot(size, align)
			f.copy("memcpy", reference{address: own}, reference{address: x[0]}, f.b.Int(size), t)
			x = parts{own}
		} else if types.IsPointer(param.Typ) && slices.Contains(param.Attrs, ir.ParamAttribute(enum.ParamAttrNoAlias)) {
			x[0].Flags |= pdg.Restrict
		}
		f.values.set(param, x)
	}
	if f.source.Sig.Variadic {
		f.unnamed = incoming[0]
	}
}

// passesInMemory reports whether the convention adds references that the IR does not show.
func (f *function) passesInMemory() bool {
	return f.resultArea != nil || f.unnamed != nil || slices.ContainsFunc(f.source.Params, func(p *ir.Param) bool {
		t, _ := f.byval(p.Attrs)
		return t != nil
	})
}

// give returns the results that a ret passes; v is nil if there is none.
func (f *function) give(v value.Value) parts {
	if v == nil {
		return nil
	}
	x := f.toWire(v, slices.Contains(f.source.ReturnAttrs, ir.ReturnAttribute(enum.ReturnAttrSignExt)))
	if f.resultArea == nil {
		return x
	}
	for i, part := range x {
		f.storeCell(f.advance(reference{address: f.resultArea}, 8*int64(i)), part.Type.Elem(), part)
	}
	return nil
}

// calleeOf returns the function that a call names, or nil.
func calleeOf(call *ir.InstCall) *ir.Func {
	callee, _ := uncast(call.Callee).(*ir.Func)
	return callee
}

func (f *function) call(inst *ir.InstCall) parts {
	if asm, ok := inst.Callee.(*ir.InlineAsm); ok {
		return f.emptyAssembly(inst, asm)
	}
	if callee := calleeOf(inst); callee != nil {
		if result, ok := f.builtin(inst, callee); ok {
			return result
		}
		if result, ok := f.regroupedIntrinsic(inst, callee); ok {
			return result
		}
	}
	sig, target := llvmtext.Signature(inst), f.scalar(inst.Callee)
	named, variadic := len(sig.Params), sig.Variadic
	if callee := f.definitionAt(target); callee != nil {
		named, variadic = len(inst.Args), callee.Sig.Variadic
		if variadic {
			named = min(named, len(callee.Sig.Params))
		}
	}
	var args parts
	wire := f.wireShape(inst.Type())
	results := wire
	if len(wire) > maxResults {
		args, results = parts{f.newSlot(8*int64(len(wire)), 8)}, nil
	}
	for _, arg := range inst.Args[:named] {
		args = append(args, f.argument(arg)...)
	}
	if variadic {
		args = append(args, f.packUnnamed(inst.Args[:named], inst.Args[named:]))
	}
	var flags pdg.Flags
	if llvmtext.HasAttr(inst.FuncAttrs, enum.FuncAttrNoInline) {
		flags = pdg.NoInline
	}
	if callHas(inst, enum.FuncAttrReturnsTwice) {
		f.out.Traits |= pdg.CallsSetjmp
	}
	x := f.emitCall(flags, target, results, args)
	for i, t := range wire[len(results):] {
		x = append(x, f.loadCell(f.advance(reference{address: args[0]}, 8*int64(i)), t.Elem()))
	}
	return f.fromWire(inst.Type(), x)
}

func (f *function) argument(arg value.Value) parts {
	return f.toWire(arg, slices.Contains(attrsOf(arg), ir.ParamAttribute(enum.ParamAttrSignExt)))
}

// definitionAt returns the function that an address names, if the link defines it.
func (f *function) definitionAt(target *pdg.Value) *ir.Func {
	d := f.sources[target.Symbol]
	if d == nil {
		return nil
	}
	callee, _ := d.global.(*ir.Func)
	return callee
}

// emitCall emits a call and returns its results. A call of a known function
// gets that function's own types, whatever prototype the caller saw.
func (f *function) emitCall(flags pdg.Flags, target *pdg.Value, results []pdg.Type, args parts) parts {
	actual := results
	if callee := f.definitionAt(target); callee != nil {
		var params []pdg.Type
		params, actual = f.convention(callee.Sig)
		args = f.conform(args, params)
	}
	if target.Op == pdg.Address && strings.HasSuffix(jumpFunctions[target.Symbol.Name], "setjmp") {
		f.out.Traits |= pdg.CallsSetjmp
	}
	call := f.b.Call(target, actual, args...)
	call.Flags = flags
	var x parts
	for i, t := range actual {
		result := call
		if i > 0 {
			result = f.b.Emit(pdg.Result, t, call)
			result.Bits = uint64(i)
		}
		x = append(x, result)
	}
	return f.conform(x, results)
}

// conform fits values to other types as x86-64 does, where integers and floats
// each take the next register of their own kind.
func (f *function) conform(x parts, shape []pdg.Type) parts {
	rest, fitted := slices.Clone(x), make(parts, len(shape))
	for i, t := range shape {
		next := slices.IndexFunc(rest, func(v *pdg.Value) bool { return v.Type.IsFloat() == t.IsFloat() })
		if next < 0 {
			fitted[i] = f.out.Const(t, 0)
			continue
		}
		fitted[i], rest[next] = f.convert(pdg.Convert, t, rest[next]), nil
		if next == 0 {
			rest = rest[1:]
		} else {
			rest = slices.Delete(rest, next, next+1)
		}
	}
	return fitted
}

// callLibrary calls a helper by its name in the runtime.
func (f *function) callLibrary(name string, results []pdg.Type, args ...*pdg.Value) parts {
	target := f.address(f.helper(name))
	if parts(args).hasVector() {
		return f.callOnLanes(target, results[0], args)
	}
	return f.emitCall(0, target, results, args)
}

// callHas reports whether a call, or the function that it names, has an attribute.
func callHas(call *ir.InstCall, attr enum.FuncAttr) bool {
	callee := calleeOf(call)
	return llvmtext.HasAttr(call.FuncAttrs, attr) || callee != nil && llvmtext.HasAttr(callee.FuncAttrs, attr)
}
