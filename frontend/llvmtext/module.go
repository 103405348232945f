package llvmtext

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
)

// A parser reads one module by recursive descent.
type parser struct {
	scanner
	module  *ir.Module
	depth   int  // of nested types, constants and metadata
	indexed bool // the first pass is over, so every name is known

	types       typeTable
	globals     map[symbol]constant.Constant
	globalLines map[constant.Constant]int
	bodies      map[*ir.Func]*body
	comdats     map[string]*ir.ComdatDef
	groups      map[int]*attributeGroup
	integers    map[integerKey]*constant.Int
	secondPass  []func() // what must wait until every name is known

	metadataTable
	scope // of the function being read
	slabs
}

// slabs holds the storage for the objects that most lines of text make.
type slabs struct {
	notes        slab[note]
	attachments  slab[metadata.Attachment]
	lists        slab[*metadata.Attachment]
	locations    slab[metadata.DILocation]
	definitions  slab[definition]
	loads        slab[ir.InstLoad]
	stores       slab[ir.InstStore]
	instructions slab[ir.Instruction]
}

// A symbol is a name, which differs from a quoted name of the same digits.
type symbol struct {
	text     string
	numbered bool
}

func (t token) symbol() symbol { return symbol{t.text, t.numbered} }

func newParser(file, text string) *parser {
	return &parser{
		scanner: scanner{file: file, src: text},
		module:  ir.NewModule(),
		types: typeTable{
			derived: map[typeKey]types.Type{},
			lists:   map[listKey]*typeList{},
			named:   map[string]*namedType{},
			shapes:  map[types.Type]shape{},
		},
		globals:     map[symbol]constant.Constant{},
		globalLines: map[constant.Constant]int{},
		bodies:      map[*ir.Func]*body{},
		comdats:     map[string]*ir.ComdatDef{},
		groups:      map[int]*attributeGroup{},
		integers:    map[integerKey]*constant.Int{},
	}
}

func (p *parser) descend() {
	if p.depth++; p.depth > MaxNesting {
		p.failf("nesting is deeper than the limit of %d", MaxNesting)
	}
}

// topLevel reads all but the function bodies.
func (p *parser) topLevel() {
	for p.seek(place{line: 1}); !p.at(endOfFile); {
		p.entity()
	}
	p.indexed = true
	p.checkNamedTypes()
	for _, finish := range p.secondPass {
		finish()
	}
	p.secondPass = nil
	p.fillMetadata()
}

func (p *parser) entity() {
	switch {
	case p.at(metaName):
		p.indexMetadata()
	case p.at(localName):
		p.typeDefinition()
	case p.at(globalName):
		p.globalDefinition()
	case p.at(comdatName):
		c := p.comdat(p.take(comdatName, "a comdat").text)
		p.expect('=')
		p.expectWord("comdat")
		c.Kind = keyword(p, selectionKinds, "a selection kind")
	case p.at(summaryName), p.atWord("uselistorder"), p.atWord("uselistorder_bb"):
		p.skipLine()
	case p.acceptWord("define"):
		p.function(true)
	case p.acceptWord("declare"):
		p.function(false)
	case p.acceptWord("attributes"):
		p.groupDefinition()
	case p.acceptWord("source_filename"):
		p.module.SourceFilename = p.assignedString()
	case p.acceptWord("target"):
		if p.acceptWord("triple") {
			p.module.TargetTriple = p.assignedString()
		} else {
			p.expectWord("datalayout")
			p.module.DataLayout = p.assignedString()
		}
	case p.acceptWord("module"):
		p.expectWord("asm")
		p.module.ModuleAsms = append(p.module.ModuleAsms, p.string())
	default:
		p.expected("an LLVM IR definition")
	}
}

func (p *parser) assignedString() string {
	p.expect('=')
	return p.string()
}

func (p *parser) comdat(name string) *ir.ComdatDef {
	c := p.comdats[name]
	if c == nil {
		c = &ir.ComdatDef{Name: name}
		p.comdats[name] = c
		p.module.ComdatDefs = append(p.module.ComdatDefs, c)
	}
	return c
}

// comdatUse reads what follows the word "comdat" on the global named owner.
func (p *parser) comdatUse(owner string) *ir.ComdatDef {
	if p.accept('(') {
		owner = p.take(comdatName, "a comdat").text
		p.expect(')')
	}
	return p.comdat(owner)
}

// declare enters a global under its name and returns its identifier.
func (p *parser) declare(name token, g constant.Constant) ir.GlobalIdent {
	if p.globals[name.symbol()] != nil {
		p.failAt(name.line, "@%s is defined twice", name.text)
	}
	p.globals[name.symbol()], p.globalLines[g] = g, name.line
	if name.numbered {
		return ir.GlobalIdent{GlobalID: int64(p.id(name))}
	}
	return ir.GlobalIdent{GlobalName: name.text}
}

// postpone leaves the rest of the line to the second pass.
func (p *parser) postpone(read func()) {
	start := p.tok.place
	p.skipLine()
	end := p.tok.offset
	p.secondPass = append(p.secondPass, func() {
		p.seek(start)
		if read(); p.tok.offset != end {
			p.expected("the end of the line")
		}
	})
}

// qualifiers are the words before "global", "constant" or "alias".
type qualifiers struct {
	linkage     enum.Linkage
	threadLocal enum.TLSModel
	unnamedAddr enum.UnnamedAddr
	addrSpace   uint64
}

func (p *parser) qualifiers() (q qualifiers) {
	q.linkage, _ = acceptKeyword(p, linkages)
	for p.at(word) {
		switch p.tok.text {
		case "global", "constant", "alias", "ifunc":
			return q
		case "addrspace":
			q.addrSpace = p.addressSpace()
			continue
		case "thread_local":
			q.threadLocal = enum.TLSModelGeneric
		case "unnamed_addr":
			q.unnamedAddr = enum.UnnamedAddrUnnamedAddr
		case "local_unnamed_addr":
			q.unnamedAddr = enum.UnnamedAddrLocalUnnamedAddr
		}
		p.skipAttribute()
	}
	return q
}

func (p *parser) globalDefinition() {
	name := p.take(globalName, "a name")
	p.expect('=')
	q := p.qualifiers()
	pointer := p.types.pointer(q.addrSpace).(*types.PointerType)
	switch {
	case p.acceptWord("alias"):
		a := &ir.Alias{Typ: pointer, Linkage: q.linkage, TLSModel: q.threadLocal, UnnamedAddr: q.unnamedAddr}
		a.GlobalIdent = p.declare(name, a)
		p.module.Aliases = append(p.module.Aliases, a)
		p.postpone(func() { a.Aliasee = p.aliasee() })
	case p.acceptWord("ifunc"):
		f := &ir.IFunc{Typ: pointer, Linkage: q.linkage}
		f.GlobalIdent = p.declare(name, f)
		p.module.IFuncs = append(p.module.IFuncs, f)
		p.postpone(func() { f.Resolver = p.aliasee() })
	case p.atWord("global"), p.atWord("constant"):
		g := &ir.Global{
			Immutable: p.take(word, "").text == "constant", Typ: pointer, AddrSpace: pointer.AddrSpace,
			Linkage: q.linkage, TLSModel: q.threadLocal, UnnamedAddr: q.unnamedAddr,
		}
		g.GlobalIdent = p.declare(name, g)
		p.module.Globals = append(p.module.Globals, g)
		p.postpone(func() { p.variable(g) })
	default:
		p.expected(`"global", "constant" or "alias"`)
	}
}

func (p *parser) aliasee() constant.Constant {
	p.typ()
	p.expect(',')
	t := types.Type(Ptr) // an expression comes without its type
	if p.atType() {
		t = p.typ()
	}
	if !types.IsPointer(t) {
		p.failf("an alias must stand for a pointer")
	}
	return p.constant(t)
}

// variable reads a global variable from its type on.
func (p *parser) variable(g *ir.Global) {
	if g.Linkage == enum.LinkageExternal || g.Linkage == enum.LinkageExternWeak {
		g.ContentType = p.typ()
	} else {
		g.ContentType = p.sizedType()
		g.Init = p.constant(g.ContentType)
	}
	for p.accept(',') {
		switch {
		case p.at(metaName):
			if a := p.attachment(); a != nil {
				g.Metadata = append(g.Metadata, a)
			}
		case p.acceptWord("align"):
			g.Align = p.alignment()
		case p.acceptWord("section"):
			g.Section = p.string()
		case p.acceptWord("comdat"):
			g.Comdat = p.comdatUse(g.GlobalName)
		default:
			p.take(word, "a property of a global variable")
			p.accept(quoted)
		}
	}
	for p.accept(hashName) {
	}
}

// function reads a declaration or the header of a definition.
func (p *parser) function(defined bool) {
	for p.accept(metaName) { // a declaration's attachments say nothing of use
		p.take(metaName, "a metadata node")
	}
	f := &ir.Func{Typ: Ptr, Parent: p.module}
	f.Linkage, _ = acceptKeyword(p, linkages)
	f.ReturnAttrs = p.returnAttributes()
	result := p.typ()
	f.GlobalIdent = p.declare(p.take(globalName, "a function name"), f)
	f.Sig = p.parameters(f, result)
	p.functionProperties(f)
	p.module.Funcs = append(p.module.Funcs, f)
	if defined {
		p.bodies[f] = &body{start: p.tok.place}
		p.skipBody()
	}
}

func (p *parser) parameters(f *ir.Func, result types.Type) *types.FuncType {
	paramTypes, unnamed := p.typeScratch[:0], 0
	variadic := false
	for p.expect('('); p.more(len(f.Params), ')'); {
		if variadic = p.acceptEllipsis(); variadic {
			break
		}
		param := &ir.Param{Typ: p.typ(), Attrs: p.paramAttributes()}
		if p.at(localName) && !p.tok.numbered {
			param.LocalName = p.tok.text
		} else {
			if p.at(localName) {
				unnamed = p.id(p.tok)
			}
			param.LocalID = int64(unnamed)
			unnamed++
		}
		p.accept(localName)
		f.Params, paramTypes = append(f.Params, param), append(paramTypes, param.Typ)
	}
	p.typeScratch = paramTypes
	return p.types.function(result, paramTypes, variadic)
}

func (p *parser) functionProperties(f *ir.Func) {
	for {
		switch {
		case p.acceptWord("section"):
			f.Section = p.string()
		case p.acceptWord("comdat"):
			f.Comdat = p.comdatUse(f.GlobalName)
		case p.acceptWord("align"):
			f.Align = p.alignment()
		case p.acceptWord("gc"):
			f.GC = p.string()
		case p.atFuncAttribute():
			f.FuncAttrs = p.funcAttribute(f.FuncAttrs)
		default:
			return
		}
	}
}

// skipBody passes a function's personality, attachments and blocks.
func (p *parser) skipBody() {
	for !p.at('{') {
		switch {
		case p.at(endOfFile):
			p.expected(`"{"`)
		case p.at('('):
			p.skipGroup()
		case p.accept('!'):
			p.skipGroup()
		default:
			p.next()
		}
	}
	p.skipGroup()
}
