package llvmtext

import (
	"math/bits"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// maxAlignment is LLVM's own limit.
const maxAlignment = 1 << 32

type attributeGroup struct {
	ir.AttrGroupDef
	defined bool
}

// skipAttribute passes a word and its arguments in parentheses.
func (p *parser) skipAttribute() {
	if p.next(); p.at('(') {
		p.skipGroup()
	}
}

// alignment reads what follows the word "align".
func (p *parser) alignment() ir.Align {
	line := p.tok.line
	var n uint64
	if p.at('(') {
		n = p.parenthesizedNumber()
	} else {
		n = p.unsigned()
	}
	if bits.OnesCount64(n) != 1 || n > maxAlignment {
		p.failAt(line, "alignment %d is not a power of two up to 2^32", n)
	}
	return ir.Align(n)
}

// returnAttributes reads all up to a function's result type, which includes a
// visibility and a calling convention that mean nothing to Weft.
func (p *parser) returnAttributes() (attrs []ir.ReturnAttribute) {
	for p.at(word) && !p.atType() {
		if a, ok := acceptKeyword(p, returnAttrs); ok {
			attrs = append(attrs, a)
		} else if p.acceptWord("align") {
			attrs = append(attrs, p.alignment())
		} else if p.acceptWord("cc") {
			p.unsigned()
		} else {
			p.skipAttribute()
		}
	}
	return attrs
}

func (p *parser) paramAttributes() (attrs []ir.ParamAttribute) {
	for {
		if p.at(quoted) {
			p.stringAttribute()
			continue
		}
		if a, ok := acceptKeyword(p, paramAttrs); ok {
			attrs = append(attrs, a)
			continue
		}
		switch {
		case !p.at(word) || isValueWord(p.tok.text):
			return attrs
		case p.acceptWord("align"):
			attrs = append(attrs, p.alignment())
		case p.acceptWord("byval"):
			attrs = append(attrs, ir.Byval{Typ: p.attributeType()})
		case p.acceptWord("sret"):
			attrs = append(attrs, ir.SRet{Typ: p.attributeType()})
		case p.acceptWord("dereferenceable"):
			attrs = append(attrs, ir.Dereferenceable{N: p.parenthesizedNumber()})
		case p.acceptWord("captures"):
			if p.capturesNothing() {
				attrs = append(attrs, enum.ParamAttrNoCapture)
			}
		default:
			p.skipAttribute()
		}
	}
}

func (p *parser) attributeType() types.Type {
	line := p.tok.line
	p.expect('(')
	t := p.typ()
	p.expect(')')
	p.whenIndexed(func() { p.requireSized(t, line) })
	return t
}

func (p *parser) whenIndexed(check func()) {
	if p.indexed {
		check()
	} else {
		p.secondPass = append(p.secondPass, check)
	}
}

func (p *parser) capturesNothing() bool {
	start := p.tok.place
	p.expect('(')
	if p.acceptWord("none") && p.accept(')') {
		return true
	}
	p.seek(start)
	p.skipGroup()
	return false
}

func (p *parser) stringAttribute() ir.FuncAttribute {
	key := p.string()
	if p.accept('=') {
		return ir.AttrPair{Key: key, Value: p.string()}
	}
	return ir.AttrString(key)
}

// atFuncAttribute reports whether an attribute of a function or call is next.
// Nothing but a line's end closes such a list, so an unknown word that starts a
// line is not taken for one.
func (p *parser) atFuncAttribute() bool {
	switch p.tok.kind {
	case quoted:
		return true
	case hashName:
		return p.tok.numbered
	case word:
		if _, known := funcAttrs[p.tok.text]; known {
			return true
		}
		switch p.tok.text {
		case "to", "personality", "prefix", "prologue", "define", "declare", "attributes":
			return false
		}
		return !p.startsLine() && !isOpcode(p.tok.text)
	}
	return false
}

func (p *parser) startsLine() bool {
	i := p.tok.offset
	for i > 0 && (p.src[i-1] == ' ' || p.src[i-1] == '\t') {
		i--
	}
	return i == 0 || p.src[i-1] == '\n'
}

// funcAttribute reads one attribute and appends what it stands for.
func (p *parser) funcAttribute(attrs []ir.FuncAttribute) []ir.FuncAttribute {
	switch {
	case p.at(hashName):
		return append(attrs, &p.group().AttrGroupDef)
	case p.at(quoted):
		return append(attrs, p.stringAttribute())
	case p.acceptWord("memory"):
		return p.memoryEffects(attrs)
	}
	if a, ok := funcAttrs[p.tok.text]; ok {
		attrs = append(attrs, a)
	}
	if p.skipAttribute(); p.accept('=') { // alignstack=16
		p.unsigned()
	}
	return attrs
}

func (p *parser) group() *attributeGroup {
	if !p.tok.numbered {
		p.expected("an attribute group")
	}
	name := p.take(hashName, "an attribute group")
	g := p.groups[p.id(name)]
	if g == nil {
		g = &attributeGroup{AttrGroupDef: ir.AttrGroupDef{ID: int64(p.id(name))}}
		p.groups[p.id(name)] = g
		p.whenIndexed(func() {
			if !g.defined {
				p.failAt(name.line, "undefined attribute group #%s", name.text)
			}
		})
	}
	return g
}

func (p *parser) groupDefinition() {
	g := p.group()
	g.defined = true
	p.expect('=')
	for p.expect('{'); !p.accept('}'); {
		if !p.at(word) && !p.at(quoted) {
			p.expected("an attribute")
		}
		g.FuncAttrs = p.funcAttribute(g.FuncAttrs)
	}
	p.module.AttrGroupDefs = append(p.module.AttrGroupDefs, &g.AttrGroupDef)
}

// An access is the set of ways in which a function touches some memory.
type access uint8

const (
	reads access = 1 << iota
	writes
)

var accesses = map[string]access{"none": 0, "read": reads, "write": writes, "readwrite": reads | writes}

// memoryEffects reads the arguments of memory(...) and appends the attributes
// of LLVM 14 that they imply.
func (p *parser) memoryEffects(attrs []ir.FuncAttribute) []ir.FuncAttribute {
	var argument, inaccessible, other access
	p.expect('(')
	for i := 0; p.more(i, ')'); i++ {
		location := ""
		if p.at(label) {
			location = p.take(label, "").text
		}
		switch a := keyword(p, accesses, "a kind of memory access"); location {
		case "":
			argument, inaccessible, other = a, a, a
		case "argmem":
			argument = a
		case "inaccessiblemem":
			inaccessible = a
		default:
			other |= a
		}
	}
	switch argument | inaccessible | other {
	case 0:
		return append(attrs, enum.FuncAttrReadNone)
	case reads:
		attrs = append(attrs, enum.FuncAttrReadOnly)
	case writes:
		attrs = append(attrs, enum.FuncAttrWriteOnly)
	}
	switch {
	case other != 0:
		return attrs
	case inaccessible == 0:
		return append(attrs, enum.FuncAttrArgMemOnly)
	case argument == 0:
		return append(attrs, enum.FuncAttrInaccessibleMemOnly)
	}
	return append(attrs, enum.FuncAttrInaccessibleMemOrArgMemOnly)
}
