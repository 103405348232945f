package llvmtext

import (
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/metadata"
)

// A metadataTable makes numbered nodes on demand. A node is created empty when
// first mentioned and filled later from a work list, so that neither cycles nor
// long chains recurse.
type metadataTable struct {
	nodes    numbering[*definition]
	unfilled []*definition
}

// A definition is a line such as "!7 = distinct !DILocation(...)".
type definition struct {
	start    place // of what follows "=" and "distinct"
	distinct bool
	node     node // nil until mentioned
}

type node interface {
	metadata.Definition
	metadata.MDNode
}

// unnumbered is llir's number for a node that is written in place.
const unnumbered = -1

// indexMetadata notes where a numbered node lies. Named metadata is skipped.
func (p *parser) indexMetadata() {
	name := p.take(metaName, "")
	p.expect('=')
	distinct := p.acceptWord("distinct")
	if !p.at(metaName) && !p.at('!') {
		p.expected("a metadata node")
	}
	if name.numbered {
		if p.nodes.get(p.id(name)) != nil {
			p.failAt(name.line, "!%s is defined twice", name.text)
		}
		p.nodes.set(p.id(name), p.definitions.new(definition{start: p.tok.place, distinct: distinct}))
	}
	p.skipGroup()
}

// attachment reads "!name !node". It returns nil for one that Weft never reads.
func (p *parser) attachment() *metadata.Attachment {
	name := p.take(metaName, "a metadata attachment").text
	switch name {
	case "DIAssignID", "srcloc", "heapallocsite":
		if p.at(metaName) && p.tok.numbered {
			p.next()
			return nil
		}
	}
	return p.attachments.new(metadata.Attachment{Name: name, Node: p.node()})
}

// node reads a reference to a node, or a node written in place.
func (p *parser) node() node {
	if !p.at(metaName) || !p.tok.numbered {
		n := p.emptyNode(p.tok.offset)
		n.SetID(unnumbered)
		p.descend()
		p.fill(n)
		p.depth--
		return n
	}
	id := p.id(p.tok)
	def := p.nodes.get(id)
	if def == nil {
		p.failf("undefined metadata !%d", id)
	}
	if def.node == nil {
		def.node = p.emptyNode(def.start.offset)
		def.node.SetID(int64(id))
		def.node.SetDistinct(def.distinct)
		p.unfilled = append(p.unfilled, def)
	}
	p.next()
	return def.node
}

// emptyNode makes a node of the kind that is written at offset. Of the debug
// data, only positions, variables and their types are kept; any other kind of
// node reads as an empty tuple.
func (p *parser) emptyNode(offset int) node {
	const longestKind = len("!DIGlobalVariableExpression(")
	kind, _, _ := strings.Cut(p.src[offset:min(offset+longestKind, len(p.src))], "(")
	switch kind {
	case "!DILocation":
		return p.locations.new(metadata.DILocation{})
	case "!DIFile":
		return &metadata.DIFile{}
	case "!DISubprogram":
		return &metadata.DISubprogram{}
	case "!DILexicalBlock":
		return &metadata.DILexicalBlock{}
	case "!DILexicalBlockFile":
		return &metadata.DILexicalBlockFile{}
	case "!DILocalVariable":
		return &metadata.DILocalVariable{}
	case "!DIGlobalVariable":
		return &metadata.DIGlobalVariable{}
	case "!DIGlobalVariableExpression":
		return &metadata.DIGlobalVariableExpression{}
	case "!DIBasicType":
		return &metadata.DIBasicType{}
	case "!DIDerivedType":
		return &metadata.DIDerivedType{}
	case "!DICompositeType":
		return &metadata.DICompositeType{}
	case "!DIStringType":
		return &metadata.DIStringType{}
	case "!DICommonBlock":
		return &metadata.DICommonBlock{}
	case "!DISubrange":
		return &metadata.DISubrange{}
	}
	return &metadata.Tuple{}
}

// fillMetadata reads the nodes that have been mentioned. It moves the scanner.
func (p *parser) fillMetadata() {
	for i := 0; i < len(p.unfilled); i++ {
		p.seek(p.unfilled[i].start)
		p.fill(p.unfilled[i].node)
	}
	p.unfilled = p.unfilled[:0]
}

func (p *parser) fill(n node) {
	tuple, isTuple := n.(*metadata.Tuple)
	if isTuple && p.accept('!') {
		function := p.current
		p.current = nil // a tuple holds no local values
		for p.expect('{'); p.more(len(tuple.Fields), '}'); {
			tuple.Fields = append(tuple.Fields, p.metadataOperand())
		}
		p.current = function
		return
	}
	if p.take(metaName, "a metadata node"); !p.at('(') {
		p.expected(`"("`)
	}
	if isTuple {
		p.skipGroup()
		return
	}
	p.next()
	for i := 0; p.more(i, ')'); i++ {
		if !p.debugField(n, p.take(label, "a field name").text) {
			p.skipField()
		}
	}
}

func (p *parser) metadataOperand() metadata.Field {
	switch {
	case p.at('!') && strings.HasPrefix(p.src[p.rest.offset:], `"`):
		p.next()
		return &metadata.String{Value: p.string()}
	case p.at('!'), p.at(metaName):
		return p.node()
	case p.acceptWord("null"):
		return metadata.Null
	}
	return p.typedValue()
}

func (p *parser) skipField() {
	for !p.at(',') && !p.at(')') && !p.at(endOfFile) {
		if p.at('(') || p.at('{') {
			p.skipGroup()
		} else {
			p.next()
		}
	}
}

// debugField reads the named field of n, if it is one that is kept.
func (p *parser) debugField(n node, name string) bool {
	switch n := n.(type) {
	case *metadata.DILocation:
		return p.integerField(name, "line", &n.Line) || p.integerField(name, "column", &n.Column) ||
			nodeField(p, name, "scope", &n.Scope) || nodeField(p, name, "inlinedAt", &n.InlinedAt)
	case *metadata.DIFile:
		return p.stringField(name, "filename", &n.Filename) || p.stringField(name, "directory", &n.Directory)
	case *metadata.DISubprogram:
		return p.stringField(name, "name", &n.Name) || nodeField(p, name, "file", &n.File) || p.integerField(name, "line", &n.Line)
	case *metadata.DILexicalBlock:
		return nodeField(p, name, "scope", &n.Scope) || nodeField(p, name, "file", &n.File) ||
			p.integerField(name, "line", &n.Line) || p.integerField(name, "column", &n.Column)
	case *metadata.DILexicalBlockFile:
		return nodeField(p, name, "scope", &n.Scope) || nodeField(p, name, "file", &n.File)
	case *metadata.DILocalVariable:
		return p.stringField(name, "name", &n.Name) || nodeField(p, name, "file", &n.File) ||
			p.integerField(name, "line", &n.Line) || nodeField(p, name, "type", &n.Type)
	case *metadata.DIGlobalVariable:
		return p.stringField(name, "name", &n.Name) || nodeField(p, name, "file", &n.File) ||
			p.integerField(name, "line", &n.Line) || nodeField(p, name, "type", &n.Type) || nodeField(p, name, "scope", &n.Scope)
	case *metadata.DIGlobalVariableExpression:
		return nodeField(p, name, "var", &n.Var) || p.offsetField(name, &n.Expr)
	case *metadata.DICommonBlock:
		return p.stringField(name, "name", &n.Name) || nodeField(p, name, "scope", &n.Scope)
	case *metadata.DIStringType:
		return p.sizeField(name, &n.Size)
	case *metadata.DIBasicType:
		return p.stringField(name, "name", &n.Name) || p.sizeField(name, &n.Size)
	case *metadata.DIDerivedType:
		if name == "tag" {
			n.Tag = dwarfTags[p.tok.text]
		}
		return p.stringField(name, "name", &n.Name) || nodeField(p, name, "baseType", &n.BaseType)
	case *metadata.DICompositeType:
		if name == "tag" {
			n.Tag = dwarfTags[p.tok.text]
		}
		isArray := n.Tag == dwarfTags["DW_TAG_array_type"] // members would bring in most of a program's types
		return p.stringField(name, "name", &n.Name) || nodeField(p, name, "baseType", &n.BaseType) ||
			p.sizeField(name, &n.Size) || isArray && nodeField(p, name, "elements", &n.Elements)
	case *metadata.DISubrange:
		return p.boundField(name, "count", &n.Count) ||
			p.boundField(name, "lowerBound", &n.LowerBound) || p.boundField(name, "upperBound", &n.UpperBound)
	}
	return false
}

// The field readers each take a value if the field's name is the one wanted.

func (p *parser) integerField(name, want string, field *int64) bool {
	if name != want || !p.at(number) {
		return false
	}
	n, err := strconv.ParseInt(p.tok.text, 10, 64)
	if err != nil {
		p.expected("an integer")
	}
	*field = n
	p.next()
	return true
}

func (p *parser) stringField(name, want string, field *string) bool {
	if name == want {
		*field = p.string()
	}
	return name == want
}

func (p *parser) boundField(name, want string, field *metadata.FieldOrInt) bool {
	var n int64
	if p.integerField(name, want, &n) {
		*field = metadata.IntLit(n)
		return true
	}
	return nodeField(p, name, want, field)
}

// nodeField leaves the field nil if the node is null or of another kind.
func nodeField[N metadata.Field](p *parser, name, want string, field *N) bool {
	if name != want || p.atWord("null") {
		return false
	}
	*field, _ = p.node().(N)
	return true
}
