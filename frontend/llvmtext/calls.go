package llvmtext

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

func (p *parser) call(op token, n *note) result {
	if op.text != "call" {
		p.expectWord("call")
	}
	n.flags = p.flags()
	inst, sig := p.callSite(op)
	inst.Tail, inst.FastMathFlags, n.signature = tails[op.text], n.flags.fastMath(), sig
	return inst
}

func (p *parser) invoke(op token) ir.Terminator {
	c, _ := p.callSite(op)
	term := &ir.TermInvoke{Invokee: c.Callee, Args: c.Args, Typ: c.Typ, ReturnAttrs: c.ReturnAttrs, FuncAttrs: c.FuncAttrs}
	p.expectWord("to")
	term.NormalRetTarget = p.target()
	p.expectWord("unwind")
	term.ExceptionRetTarget = p.target()
	return term
}

func (p *parser) callBranch(op token) ir.Terminator {
	c, _ := p.callSite(op)
	p.expectWord("to")
	return &ir.TermCallBr{
		Callee: c.Callee, Args: c.Args, Typ: c.Typ, ReturnAttrs: c.ReturnAttrs, FuncAttrs: c.FuncAttrs,
		NormalRetTarget: p.target(), OtherRetTargets: p.targets(),
	}
}

// callSite reads what call, invoke and callbr have in common.
func (p *parser) callSite(op token) (*ir.InstCall, *types.FuncType) {
	inst := &ir.InstCall{ReturnAttrs: p.returnAttributes(), Typ: p.typ(), Callee: p.callee()}
	argTypes := p.typeScratch[:0]
	for p.expect('('); p.more(len(inst.Args), ')'); {
		arg := p.argument()
		inst.Args, argTypes = append(inst.Args, arg), append(argTypes, arg.Type())
	}
	p.typeScratch = argTypes
	for p.atFuncAttribute() {
		inst.FuncAttrs = p.funcAttribute(inst.FuncAttrs)
	}
	if p.at('[') { // operand bundles carry only assumptions
		p.skipGroup()
	}

	sig, explicit := inst.Typ.(*types.FuncType)
	if !explicit {
		sig = p.types.function(inst.Typ, argTypes, false)
	}
	if len(argTypes) < len(sig.Params) || len(argTypes) > len(sig.Params) && !sig.Variadic {
		p.failAt(op.line, "call has %d arguments, but its type has %d parameters", len(argTypes), len(sig.Params))
	}
	for i, t := range sig.Params {
		p.requireType(argTypes[i], t, op.line)
	}
	if inst.Typ = sig.RetType; inst.Typ != types.Void && inst.Typ != types.Token {
		p.requireSized(inst.Typ, op.line)
	}
	return inst, sig
}

func (p *parser) callee() value.Value {
	if !p.acceptWord("asm") {
		return p.value(Ptr)
	}
	asm := &ir.InlineAsm{
		Typ: Ptr, SideEffect: p.acceptWord("sideeffect"),
		AlignStack: p.acceptWord("alignstack"), IntelDialect: p.acceptWord("inteldialect"),
	}
	p.acceptWord("unwind")
	asm.Asm = p.string()
	p.expect(',')
	asm.Constraint = p.string()
	return asm
}

func (p *parser) argument() value.Value {
	line, t := p.tok.line, p.typ()
	if t == types.Metadata {
		return &metadata.Value{Value: p.metadataOperand()}
	}
	if t != types.Token {
		p.requireSized(t, line)
	}
	if attrs := p.paramAttributes(); attrs != nil {
		return &ir.Arg{Value: p.value(t), Attrs: attrs}
	}
	return p.value(t)
}

// The intrinsics whose calls stand for debug records. No module lists them.
var (
	debugDeclare = debugIntrinsic("llvm.dbg.declare")
	debugValue   = debugIntrinsic("llvm.dbg.value")
)

func debugIntrinsic(name string) *ir.Func {
	operand := func(name string) *ir.Param { return ir.NewParam(name, types.Metadata) }
	return ir.NewFunc(name, types.Void, operand("value"), operand("variable"), operand("expression"))
}

// debugRecord reads #dbg_declare(value, variable, expression, location) or its
// like, and returns the call that LLVM 14 would have had in its place.
func (p *parser) debugRecord() value.User {
	record := p.take(hashName, "")
	callee := debugValue
	switch record.text {
	case "dbg_declare":
		callee = debugDeclare
	case "dbg_value", "dbg_assign":
	default:
		if !p.at('(') {
			p.failAt(record.line, "unknown instruction %.40q", "#"+record.text)
		}
		p.skipGroup()
		return nil
	}
	inst := &ir.InstCall{Callee: callee, Typ: types.Void, Args: make([]value.Value, 0, len(callee.Params))}
	var last metadata.Field
	p.expect('(')
	for i := 0; p.more(i, ')'); i++ {
		if last = p.metadataOperand(); i < len(callee.Params) {
			inst.Args = append(inst.Args, &metadata.Value{Value: last})
		}
	}
	location, ok := last.(*metadata.DILocation)
	if !ok || len(inst.Args) < len(callee.Params) {
		p.failAt(record.line, "#%s needs a value, a variable, an expression and a location", record.text)
	}
	p.attachmentScratch = append(p.attachmentScratch, p.attachments.new(metadata.Attachment{Name: "dbg", Node: location}))
	return inst
}
