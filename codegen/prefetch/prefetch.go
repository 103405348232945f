// Package prefetch asks for each vector in global memory before it is loaded.
//
// It works on allocated code, and uses the registers of the load itself, so it adds
// no pressure. The buffer holds one vector, so a prefetch floats up its block as far
// as the load that empties the buffer, or a store that may change its data:
//
//	vld   v0, [a1]              prefetch [a1]
//	vsqrt v0, v0                vld   v0, [a1]
//	vadd  v0, v0, [a2]    =>    prefetch [a2]
//	                            vsqrt v0, v0
//	                            vadd  v0, v0, [a2]
package prefetch

import (
	"slices"

	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// maxRise bounds the instructions that a prefetch passes.
const maxRise = 32

// Func adds the prefetches of f, if the machine has rows for them.
func Func(f *mir.Func, aliases *alias.Analysis) {
	if !f.Target.HasGlobalMemory() {
		return
	}
	for id, old := range f.Code {
		code := make([]*mir.Instr, 0, len(old))
		for _, in := range old {
			if request := requestFor(f, in); request != nil {
				at := len(code)
				for at > max(0, len(code)-maxRise) && passes(request, code[at-1], aliases) {
					at--
				}
				code = slices.Insert(code, at, request)
			}
			code = append(code, in)
		}
		f.Code[id] = code
	}
}

// distantLoad returns the strided load in the meaning of in, if it may read global memory.
func distantLoad(in *mir.Instr) *isa.Expr {
	if in.Op != mir.Row || in.Source == nil || in.Source.Access == nil || !in.Source.Access.Distant {
		return nil
	}
	return in.Row.Meaning.Find(func(e *isa.Expr) bool { return e.Op == isa.LoadStrided })
}

// requestFor returns the prefetch that in wants, or nil.
func requestFor(f *mir.Func, in *mir.Instr) *mir.Instr {
	load := distantLoad(in)
	if load == nil {
		return nil
	}
	for _, form := range f.Target.Forms(isa.Prefetch, isa.Void, false) {
		request := &mir.Instr{Row: form.Row, Immediate: in.Immediate, Lanes: in.Lanes, Source: in.Source}
		request.Uses[mir.Length] = in.Uses[mir.Length]
		if slices.EqualFunc(form.Meaning.Args, load.Args, func(e, like *isa.Expr) bool { return bind(request, e, in, like) }) {
			return request
		}
	}
	return nil
}

// bind gives the operands in e, a part of the request, the values that those in
// like have in the load. It reports whether the two have one shape.
func bind(request *mir.Instr, e *isa.Expr, load *mir.Instr, like *isa.Expr) bool {
	if e.Kind != like.Kind || e.Op != like.Op || e.Value != like.Value {
		return false
	}
	if e.Kind != isa.OperandExpr {
		return slices.EqualFunc(e.Args, like.Args, func(e, like *isa.Expr) bool { return bind(request, e, load, like) })
	}
	operand := &request.Row.Operands[e.Operand]
	request.Uses[e.Operand] = load.Uses[like.Operand]
	return operand.Class == load.Row.Operands[like.Operand].Class && (operand.Class != nil || operand.Fits(load.Value))
}

// passes reports whether a request can go before an instruction.
func passes(request, in *mir.Instr, aliases *alias.Analysis) bool {
	switch op := in.Primitive(); {
	case in.Call != nil || op.Coordinates() || distantLoad(in) != nil:
		return false
	case in.Def != mir.NoReg && slices.Contains(request.Uses[:], in.Def):
		return false
	case in.Op == mir.Spill || in.Op == mir.Reload:
		return request.Lanes != 0 // else a vector among them would change the length twice more
	case in.Op != mir.Row:
		return true
	case in.Row.UsesLength && (in.Lanes != request.Lanes || in.Uses[mir.Length] != request.Uses[mir.Length]):
		return false
	default:
		return !op.IsMemory() || pdg.Op(op).IsLoad() || pdg.Op(op).IsStore() && !aliases.MayAlias(in.Source, request.Source)
	}
}
