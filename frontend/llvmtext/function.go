package llvmtext

import (
	"strconv"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

// A body is where a function's blocks lie in the text.
type body struct {
	start  place
	loaded bool

	// Blocks that a blockaddress named before the function was read.
	addressed []mention
	blocks    map[symbol]*ir.Block
}

// A scope holds the local names of the function being read.
type scope struct {
	current    *ir.Func
	numbered   numbering[value.Value]
	named      map[string]value.Value
	nextNumber int

	labels   []mention    // blocks used before their definition
	forwards []*forward   // other values so used
	users    []value.User // the instructions that hold those

	typeScratch       []types.Type
	blockScratch      []ir.Instruction
	attachmentScratch []*metadata.Attachment
}

type mention struct {
	name  token
	block *ir.Block
}

// A forward stands for a value until the end of the function.
type forward struct {
	name   token
	typ    types.Type
	target value.Value
}

func (f *forward) Type() types.Type { return f.typ }
func (f *forward) Ident() string    { return "%" + f.name.text }
func (f *forward) String() string   { return f.Ident() }

// identified is what llir's instructions, blocks and parameters have in common.
type identified interface {
	value.Named
	SetID(int64)
}

func (p *parser) lookup(name token) value.Value {
	if name.numbered {
		return p.numbered.get(p.id(name))
	}
	return p.named[name.text]
}

func (p *parser) bind(name token, v identified) {
	if name.numbered {
		v.SetID(int64(p.id(name)))
		p.numbered.set(p.id(name), v)
	} else {
		v.SetName(name.text)
		p.named[name.text] = v
	}
}

// define gives v its name, which must be new.
func (p *parser) define(name token, v identified) {
	if old := p.lookup(name); old != nil && old != value.Value(v) {
		p.failAt(name.line, "%%%s is defined twice, or is used as a label", name.text)
	}
	if name.numbered {
		p.nextNumber = p.id(name) + 1
	}
	p.bind(name, v)
}

// implicitName returns the name of a block or value that the text leaves unnamed.
func (p *parser) implicitName(line int) token {
	return token{text: strconv.Itoa(p.nextNumber), numbered: true, place: place{line: line}}
}

func nameOf(id ir.LocalIdent, line int) token {
	if id.IsUnnamed() {
		return token{text: id.Name(), numbered: true, place: place{line: line}}
	}
	return token{text: id.LocalName, place: place{line: line}}
}

func (p *parser) typedValue() value.Value { return p.value(p.typ()) }

// value reads an operand, which must have type t.
func (p *parser) value(t types.Type) value.Value {
	if !p.at(localName) || p.current == nil {
		return p.constant(t)
	}
	v := p.lookup(p.tok)
	if v == nil {
		f := &forward{name: p.tok, typ: t}
		p.forwards, v = append(p.forwards, f), f
	}
	p.requireType(v.Type(), t, p.tok.line)
	p.next()
	return v
}

// target reads "label %name".
func (p *parser) target() *ir.Block {
	p.expectWord("label")
	return p.block(p.take(localName, "a label"))
}

func (p *parser) block(name token) *ir.Block {
	v := p.lookup(name)
	if v == nil {
		b := &ir.Block{}
		p.bind(name, b)
		p.labels = append(p.labels, mention{name, b})
		return b
	}
	b, ok := v.(*ir.Block)
	if !ok {
		p.failAt(name.line, "%%%s is not a label", name.text)
	}
	return b
}

// addressedBlock returns a block of f, which need not have been read yet.
func (p *parser) addressedBlock(f *ir.Func, name token) *ir.Block {
	if f == p.current {
		return p.block(name)
	}
	b := p.bodies[f]
	if b.blocks == nil {
		b.blocks = map[symbol]*ir.Block{}
	}
	if b.loaded && len(b.blocks) < len(f.Blocks) {
		for _, block := range f.Blocks {
			b.blocks[nameOf(block.LocalIdent, 0).symbol()] = block
		}
	}
	block := b.blocks[name.symbol()]
	if block == nil {
		if b.loaded {
			p.failAt(name.line, "undefined label %%%s", name.text)
		}
		block = &ir.Block{}
		b.blocks[name.symbol()], b.addressed = block, append(b.addressed, mention{name, block})
	}
	return block
}

// functionBody reads what the first pass skipped of f.
func (p *parser) functionBody(f *ir.Func, b *body) {
	p.enter(f, b)
	p.seek(b.start)
	for !p.accept('{') {
		if p.acceptWord("personality") {
			f.Personality = p.typedConstant()
		} else if !p.at(metaName) {
			p.expected(`"{"`)
		} else if a := p.attachment(); a != nil {
			f.Metadata = append(f.Metadata, a)
		}
	}
	for len(f.Blocks) == 0 || !p.at('}') && !p.atWord("uselistorder") {
		f.Blocks = append(f.Blocks, p.basicBlock())
	}
	p.resolveForwards()
	p.checkEdges(f)
	p.current, b.loaded = nil, true
	p.fillMetadata()
}

func (p *parser) enter(f *ir.Func, b *body) {
	p.current, p.nextNumber, p.named = f, 0, map[string]value.Value{}
	p.labels, p.forwards, p.users = append(p.labels[:0], b.addressed...), p.forwards[:0], p.users[:0]
	p.numbered.reset()
	for _, m := range b.addressed {
		p.bind(m.name, m.block)
	}
	line := p.globalLines[f]
	for _, param := range f.Params {
		p.requireSized(param.Typ, line)
		p.define(nameOf(param.LocalIdent, line), param)
	}
	if f.Sig.RetType != types.Void {
		p.requireSized(f.Sig.RetType, line)
	}
}

func (p *parser) basicBlock() *ir.Block {
	name := p.tok
	if !p.accept(label) {
		name = p.implicitName(name.line)
	}
	b, _ := p.lookup(name).(*ir.Block)
	if b == nil || b.Parent != nil {
		b = &ir.Block{}
	}
	p.define(name, b)
	b.Parent = p.current
	insts := p.blockScratch[:0]
	for b.Term == nil {
		switch s := p.statement().(type) {
		case ir.Instruction:
			insts = append(insts, s)
		case ir.Terminator:
			b.Term = s
		}
	}
	b.Insts, p.blockScratch = p.instructions.clone(insts), insts
	return b
}

func (p *parser) resolveForwards() {
	for _, m := range p.labels {
		if m.block.Parent == nil {
			p.failAt(m.name.line, "undefined label %%%s", m.name.text)
		}
	}
	for _, f := range p.forwards {
		if f.target = p.lookup(f.name); f.target == nil {
			p.failAt(f.name.line, "undefined value %%%s", f.name.text)
		}
		p.requireType(f.target.Type(), f.typ, f.name.line)
	}
	for _, user := range p.users {
		for _, operand := range user.Operands() {
			resolve(operand)
		}
	}
}

func resolve(operand *value.Value) {
	switch v := (*operand).(type) {
	case *forward:
		*operand = v.target
	case *ir.Arg:
		resolve(&v.Value)
	case *metadata.Value:
		if f, ok := v.Value.(*forward); ok {
			v.Value = f.target
		}
	}
}

// checkEdges checks that nothing jumps to the entry, and that phis head their
// blocks and name each predecessor.
func (p *parser) checkEdges(f *ir.Func) {
	predecessors := map[*ir.Block][]*ir.Block{}
	for _, b := range f.Blocks {
		for _, succ := range b.Term.Succs() {
			if succ == f.Blocks[0] {
				p.failAt(Line(b.Term), "the entry block cannot be the target of a branch")
			}
			if len(succ.Insts) > 0 && isPhi(succ.Insts[0]) {
				predecessors[succ] = append(predecessors[succ], b)
			}
		}
	}
	namedBy := map[value.Value]*ir.InstPhi{}
	for _, b := range f.Blocks {
		for i, inst := range b.Insts {
			phi, ok := inst.(*ir.InstPhi)
			if !ok {
				continue
			}
			if i > 0 && !isPhi(b.Insts[i-1]) {
				p.failAt(Line(phi), "phi must come before the other instructions of its block")
			}
			if len(phi.Incs) != len(predecessors[b]) {
				p.failAt(Line(phi), "phi has %d values, but its block has %d incoming edges", len(phi.Incs), len(predecessors[b]))
			}
			for _, in := range phi.Incs {
				namedBy[in.Pred] = phi
			}
			for _, pred := range predecessors[b] {
				if namedBy[pred] != phi {
					p.failAt(Line(phi), "phi has no value for its predecessor %s", pred.Ident())
				}
			}
		}
	}
}

func isPhi(inst ir.Instruction) bool {
	_, ok := inst.(*ir.InstPhi)
	return ok
}
