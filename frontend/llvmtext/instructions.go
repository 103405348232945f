package llvmtext

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

// statement reads an instruction or a terminator with its name and attachments.
// It returns nil for a debug record that says nothing of use.
func (p *parser) statement() value.User {
	name, forwards := p.tok, len(p.forwards)
	n := p.notes.new(note{line: int32(name.line)})
	n.attachment.Name, n.attachment.Node = noteName, n
	p.attachmentScratch = append(p.attachmentScratch[:0], &n.attachment)

	var inst value.User
	named := p.accept(localName)
	if named {
		p.expect('=')
	} else if p.at(hashName) {
		if inst = p.debugRecord(); inst == nil {
			return nil
		}
	}
	if inst == nil {
		inst = p.operation(p.take(word, "an instruction"), n)
	}
	for p.at(metaName) || p.accept(',') {
		if a := p.attachment(); a != nil {
			p.attachmentScratch = append(p.attachmentScratch, a)
		}
	}
	*metadataField(inst) = p.lists.clone(p.attachmentScratch)

	if v, ok := inst.(identified); ok && v.Type() != types.Void {
		if !named {
			name = p.implicitName(name.line)
		}
		p.define(name, v)
	} else if named {
		p.failAt(name.line, "%%%s names an instruction that has no result", name.text)
	}
	if len(p.forwards) > forwards {
		p.users = append(p.users, inst)
	}
	return inst
}

// moreOperands reads a comma, and reports whether an operand follows it rather
// than an attachment.
func (p *parser) moreOperands() bool { return p.accept(',') && !p.at(metaName) }

// nextOperand reads a comma and a typed value.
func (p *parser) nextOperand() value.Value {
	p.expect(',')
	return p.typedValue()
}

// operandPair reads "T x, y".
func (p *parser) operandPair() (x, y value.Value) {
	x = p.typedValue()
	p.expect(',')
	return x, p.value(x.Type())
}

func (p *parser) operation(op token, n *note) value.User {
	switch op.text {
	case "load":
		return p.load(op)
	case "store":
		return p.store(op)
	case "alloca":
		return p.alloca(op)
	case "br":
		return p.branch(op)
	case "call", "tail", "musttail", "notail":
		return p.call(op, n)
	case "invoke":
		return p.invoke(op)
	case "callbr":
		return p.callBranch(op)
	case "ret":
		return p.ret(op)
	case "switch":
		return p.switchTerminator(op)
	case "indirectbr":
		address := p.pointer(op)
		p.expect(',')
		return &ir.TermIndirectBr{Addr: address, ValidTargets: p.targets()}
	case "unreachable":
		return &ir.TermUnreachable{}
	case "resume":
		return &ir.TermResume{X: p.typedValue()}
	case "landingpad":
		return p.landingPad()
	case "fence":
		return &ir.InstFence{Ordering: p.ordering()}
	case "cmpxchg":
		return p.compareExchange(op)
	case "atomicrmw":
		return p.readModifyWrite(op)
	case "va_arg":
		list := p.pointer(op)
		p.expect(',')
		return &ir.InstVAArg{ArgList: list, ArgType: p.sizedType()}
	}
	n.flags = p.flags()
	return p.computation(op, n.flags)
}

// computation reads an instruction that only makes a value from others.
func (p *parser) computation(op token, flags Flags) result {
	switch op.text {
	case "getelementptr":
		return p.address(op, flags)
	case "icmp":
		pred := keyword(p, intPredicates, "a comparison")
		x, y := p.operandPair()
		return &ir.InstICmp{Pred: pred, X: x, Y: y, Typ: p.comparisonType(op, x.Type(), y.Type())}
	case "fcmp":
		pred := keyword(p, realPredicates, "a comparison")
		x, y := p.operandPair()
		return &ir.InstFCmp{Pred: pred, X: x, Y: y, Typ: p.comparisonType(op, x.Type(), y.Type()), FastMathFlags: flags.fastMath()}
	case "phi":
		return p.phi(flags)
	case "select":
		c, x, y := p.typedValue(), p.nextOperand(), p.nextOperand()
		t := p.selectType(op, c.Type(), x.Type(), y.Type())
		return &ir.InstSelect{Cond: c, ValueTrue: x, ValueFalse: y, Typ: t, FastMathFlags: flags.fastMath()}
	case "fneg":
		x := p.typedValue()
		return &ir.InstFNeg{X: x, Typ: p.requireClass(op, x.Type(), floats), FastMathFlags: flags.fastMath()}
	case "freeze":
		x := p.value(p.sizedType())
		return &ir.InstFreeze{X: x, Typ: x.Type()}
	case "extractvalue":
		x := p.value(p.sizedType())
		indices, member := p.memberPath(op, x.Type())
		return &ir.InstExtractValue{X: x, Indices: indices, Typ: member}
	case "insertvalue":
		x, elem := p.value(p.sizedType()), p.nextOperand()
		indices, member := p.memberPath(op, x.Type())
		p.requireType(elem.Type(), member, op.line)
		return &ir.InstInsertValue{X: x, Elem: elem, Indices: indices, Typ: x.Type()}
	case "extractelement":
		x, index := p.typedValue(), p.nextOperand()
		return &ir.InstExtractElement{X: x, Index: index, Typ: p.indexedVector(op, x.Type(), index.Type()).ElemType}
	case "insertelement":
		x, elem, index := p.typedValue(), p.nextOperand(), p.nextOperand()
		t := p.indexedVector(op, x.Type(), index.Type())
		p.requireType(elem.Type(), t.ElemType, op.line)
		return &ir.InstInsertElement{X: x, Elem: elem, Index: index, Typ: t}
	case "shufflevector":
		x, y := p.typedValue(), p.nextOperand()
		p.expect(',')
		mask := p.typedConstant()
		return &ir.InstShuffleVector{X: x, Y: y, Mask: mask, Typ: p.shuffleType(op, x.Type(), y.Type(), mask)}
	}
	if b, ok := binaries[op.text]; ok {
		x, y := p.operandPair()
		p.requireClass(op, x.Type(), b.class)
		return b.instruction(x, y, flags)
	}
	conv, ok := conversions[op.text]
	if !ok {
		p.failAt(op.line, "unknown instruction %.40q", op.text)
	}
	x := p.typedValue()
	return conv.instruction(x, p.conversionTarget(op, conv, x.Type()))
}

func (p *parser) address(op token, flags Flags) result {
	inst := &ir.InstGetElementPtr{ElemType: p.sizedType(), Src: p.nextOperand(), InBounds: flags&InBounds != 0}
	inst.Indices = make([]value.Value, 0, 2)
	for p.moreOperands() {
		inst.Indices = append(inst.Indices, p.typedValue())
	}
	inst.Typ = addressType(p, op, inst.ElemType, inst.Src.Type(), inst.Indices)
	return inst
}

func (p *parser) phi(flags Flags) result {
	inst := &ir.InstPhi{Typ: p.sizedType(), FastMathFlags: flags.fastMath()}
	for more := p.at('['); more; more = p.moreOperands() {
		p.expect('[')
		x := p.value(inst.Typ)
		p.expect(',')
		inst.Incs = append(inst.Incs, &ir.Incoming{X: x, Pred: p.block(p.take(localName, "a label"))})
		p.expect(']')
	}
	return inst
}

// memberPath reads indices into the aggregate t, and returns the type they reach.
func (p *parser) memberPath(op token, t types.Type) ([]uint64, types.Type) {
	var indices []uint64
	p.expect(',')
	for more := true; more; more = p.moreOperands() {
		i := p.unsigned()
		indices, t = append(indices, i), p.memberType(op, t, i)
	}
	return indices, t
}

func (p *parser) pointer(op token) value.Value {
	v := p.typedValue()
	if !types.IsPointer(v.Type()) {
		p.badOperand(op, v.Type())
	}
	return v
}

func (p *parser) optionalAlignment() ir.Align {
	if !p.moreOperands() {
		return 0
	}
	p.expectWord("align")
	return p.alignment()
}

func (p *parser) ordering() enum.AtomicOrdering {
	if p.atWord("syncscope") {
		p.skipAttribute()
	}
	return keyword(p, orderings, "an atomic ordering")
}

func (p *parser) alloca(op token) result {
	inst := &ir.InstAlloca{ElemType: p.sizedType(), Typ: Ptr}
	for p.moreOperands() {
		if p.acceptWord("align") {
			inst.Align = p.alignment()
		} else if inst.NElems = p.typedValue(); !types.IsInt(inst.NElems.Type()) {
			p.badOperand(op, inst.NElems.Type())
		}
	}
	return inst
}

func (p *parser) load(op token) result {
	inst := p.loads.new(ir.InstLoad{Atomic: p.acceptWord("atomic"), Volatile: p.acceptWord("volatile"), ElemType: p.sizedType()})
	p.expect(',')
	if inst.Src = p.pointer(op); inst.Atomic {
		inst.Ordering = p.ordering()
	}
	inst.Align = p.optionalAlignment()
	return inst
}

func (p *parser) store(op token) ir.Instruction {
	inst := p.stores.new(ir.InstStore{Atomic: p.acceptWord("atomic"), Volatile: p.acceptWord("volatile"), Src: p.value(p.sizedType())})
	p.expect(',')
	if inst.Dst = p.pointer(op); inst.Atomic {
		inst.Ordering = p.ordering()
	}
	inst.Align = p.optionalAlignment()
	return inst
}

func (p *parser) compareExchange(op token) result {
	inst := &ir.InstCmpXchg{
		Weak: p.acceptWord("weak"), Volatile: p.acceptWord("volatile"),
		Ptr: p.pointer(op), Cmp: p.nextOperand(), New: p.nextOperand(),
		SuccessOrdering: p.ordering(), FailureOrdering: p.ordering(),
	}
	t := p.requireClass(op, inst.Cmp.Type(), integers|pointers)
	p.requireType(inst.New.Type(), t, op.line)
	inst.Typ = p.types.structure([]types.Type{t, types.I1}, false)
	p.optionalAlignment()
	return inst
}

func (p *parser) readModifyWrite(op token) result {
	inst := &ir.InstAtomicRMW{
		Volatile: p.acceptWord("volatile"), Op: keyword(p, atomicOps, "an atomic operation"),
		Dst: p.pointer(op), X: p.nextOperand(), Ordering: p.ordering(),
	}
	inst.Typ = p.requireClass(op, inst.X.Type(), scalars)
	p.optionalAlignment()
	return inst
}

func (p *parser) landingPad() result {
	inst := &ir.InstLandingPad{ResultType: p.sizedType(), Cleanup: p.acceptWord("cleanup")}
	for {
		clause, ok := acceptKeyword(p, clauseTypes)
		if !ok {
			return inst
		}
		inst.Clauses = append(inst.Clauses, &ir.Clause{Type: clause, X: p.typedConstant()})
	}
}

func (p *parser) ret(op token) ir.Terminator {
	t := p.typ()
	p.requireType(t, p.current.Sig.RetType, op.line)
	if t == types.Void {
		return &ir.TermRet{}
	}
	return &ir.TermRet{X: p.value(t)}
}

func (p *parser) branch(op token) ir.Terminator {
	if p.atWord("label") {
		return &ir.TermBr{Target: p.target()}
	}
	term := &ir.TermCondBr{Cond: p.typedValue()}
	p.requireType(term.Cond.Type(), types.I1, op.line)
	p.expect(',')
	term.TargetTrue = p.target()
	p.expect(',')
	term.TargetFalse = p.target()
	return term
}

func (p *parser) switchTerminator(op token) ir.Terminator {
	term := &ir.TermSwitch{X: p.typedValue()}
	if !types.IsInt(term.X.Type()) {
		p.badOperand(op, term.X.Type())
	}
	p.expect(',')
	term.TargetDefault = p.target()
	seen := map[*constant.Int]bool{}
	for p.expect('['); !p.accept(']'); {
		x, ok := p.element(term.X.Type()).(*constant.Int)
		if !ok || seen[x] {
			p.failf("the cases of a switch must be distinct integers")
		}
		seen[x] = true
		p.expect(',')
		term.Cases = append(term.Cases, &ir.Case{X: x, Target: p.target()})
	}
	return term
}

func (p *parser) targets() (blocks []value.Value) {
	for p.expect('['); p.more(len(blocks), ']'); {
		blocks = append(blocks, p.target())
	}
	return blocks
}
