package llvmtext

import (
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/types"
)

var (
	// Ptr is the type of every pointer into the default address space. It is the
	// type that llir gives a blockaddress, which cannot be changed.
	Ptr = types.I8Ptr

	// BFloat is the 16-bit "brain" floating-point type, which llir lacks.
	BFloat = &types.FloatType{TypeName: "bfloat", Kind: types.FloatKindHalf}
)

// A typeTable interns types, so that == compares them.
type typeTable struct {
	derived map[typeKey]types.Type
	lists   map[listKey]*typeList
	named   map[string]*namedType
	mention []*namedType // in order of first mention
	shapes  map[types.Type]shape
}

// A typeKey identifies a type by its constructor and that one's arguments.
type typeKey struct {
	constructor string
	n           uint64
	elem        types.Type
	list        *typeList
}

// A typeList is an interned sequence of types: its last one and those before.
type typeList listKey

type listKey struct {
	before *typeList
	last   types.Type
}

type namedType struct {
	name    string
	typ     types.Type
	line    int // of the definition, or else of the first mention
	defined bool
}

func (t *typeTable) intern(key typeKey, create func() types.Type) types.Type {
	typ := t.derived[key]
	if typ == nil {
		typ = create()
		t.derived[key] = typ
	}
	return typ
}

func (t *typeTable) list(ts []types.Type) *typeList {
	var list *typeList
	for _, typ := range ts {
		key := listKey{list, typ}
		if list = t.lists[key]; list == nil {
			list = &typeList{key.before, key.last}
			t.lists[key] = list
		}
	}
	return list
}

func (t *typeTable) pointer(space uint64) types.Type {
	if space == 0 {
		return Ptr
	}
	return t.intern(typeKey{constructor: "ptr", n: space}, func() types.Type {
		return &types.PointerType{ElemType: types.I8, AddrSpace: types.AddrSpace(space)}
	})
}

func (t *typeTable) vector(n uint64, elem types.Type) *types.VectorType {
	key := typeKey{constructor: "vector", n: n, elem: elem}
	return t.intern(key, func() types.Type { return types.NewVector(n, elem) }).(*types.VectorType)
}

func (t *typeTable) structure(fields []types.Type, packed bool) *types.StructType {
	key := typeKey{constructor: "struct", list: t.list(fields)}
	if packed {
		key.constructor = "packed struct"
	}
	return t.intern(key, func() types.Type { return &types.StructType{Fields: fields, Packed: packed} }).(*types.StructType)
}

func (t *typeTable) function(result types.Type, params []types.Type, variadic bool) *types.FuncType {
	key := typeKey{constructor: "function", elem: result, list: t.list(params)}
	if variadic {
		key.constructor = "variadic function"
	}
	return t.intern(key, func() types.Type {
		return &types.FuncType{RetType: result, Params: append([]types.Type(nil), params...), Variadic: variadic}
	}).(*types.FuncType)
}

// like returns elem, or a vector of it if model is a vector.
func (t *typeTable) like(model, elem types.Type) types.Type {
	if v, ok := model.(*types.VectorType); ok {
		return t.vector(v.Len, elem)
	}
	return elem
}

// scalarOf returns the element type of a vector, and any other type itself.
func scalarOf(t types.Type) types.Type {
	if v, ok := t.(*types.VectorType); ok {
		return v.ElemType
	}
	return t
}

// lanesOf returns the length of a vector type, and 0 for any other.
func lanesOf(t types.Type) uint64 {
	if v, ok := t.(*types.VectorType); ok {
		return v.Len
	}
	return 0
}

// describe spells a type for a message.
func describe(t types.Type) string { return strings.ReplaceAll(t.String(), Ptr.String(), "ptr") }

func (p *parser) atType() bool {
	switch p.tok.kind {
	case localName, '[', '{', '<':
		return true
	case word:
		w := p.tok.text
		return simpleType(w) != nil || len(w) > 1 && w[0] == 'i' && isDigit(w[1])
	}
	return false
}

func (p *parser) typ() types.Type {
	t := p.baseType()
	for {
		switch {
		case p.accept('*'):
			t = Ptr
		case p.atWord("addrspace"):
			t = p.types.pointer(p.addressSpace())
			p.accept('*')
		case p.at('('):
			t = p.functionType(t)
		default:
			return t
		}
	}
}

func (p *parser) addressSpace() uint64 {
	if !p.acceptWord("addrspace") {
		return 0
	}
	return p.parenthesizedNumber()
}

func (p *parser) parenthesizedNumber() uint64 {
	p.expect('(')
	n := p.unsigned()
	p.expect(')')
	return n
}

func (p *parser) baseType() types.Type {
	switch p.tok.kind {
	case word:
		t := simpleType(p.tok.text)
		if t == nil {
			t = p.integerType()
		}
		p.next()
		return t
	case localName:
		return p.namedType(p.take(localName, "a type")).typ
	case '[', '{', '<':
		p.descend()
		t := p.compositeType()
		p.depth--
		return t
	}
	p.expected("a type")
	return nil
}

func (p *parser) integerType() types.Type {
	digits, isInteger := strings.CutPrefix(p.tok.text, "i")
	width, err := strconv.ParseUint(digits, 10, 64)
	if !isInteger || err != nil || digits[0] == '0' {
		p.failf("unknown type %.40q", p.tok.text)
	}
	if width > MaxIntegerWidth {
		p.failf("integer type is wider than the limit of %d bits", MaxIntegerWidth)
	}
	return p.types.intern(typeKey{constructor: "integer", n: width}, func() types.Type { return types.NewInt(width) })
}

func (p *parser) compositeType() types.Type {
	if p.accept('[') {
		n, elem := p.sequence(']')
		return p.types.intern(typeKey{constructor: "array", n: n, elem: elem}, func() types.Type { return types.NewArray(n, elem) })
	}
	angled := p.accept('<')
	if p.at('{') {
		return p.types.structure(p.fields(angled), angled)
	}
	if p.atWord("vscale") {
		p.failf("scalable vector types are not supported")
	}
	line := p.tok.line
	n, elem := p.sequence('>')
	if n == 0 || n > MaxVectorLength {
		p.failAt(line, "vector length must be between 1 and %d", MaxVectorLength)
	}
	if !types.IsInt(elem) && !types.IsFloat(elem) && !types.IsPointer(elem) {
		p.failAt(line, "%s cannot be the element of a vector", describe(elem))
	}
	return p.types.vector(n, elem)
}

// sequence reads the "4 x i32]" of an array or vector type.
func (p *parser) sequence(closing kind) (uint64, types.Type) {
	n := p.unsigned()
	p.expectWord("x")
	elem := p.typ()
	p.expect(closing)
	return n, elem
}

func (p *parser) fields(packed bool) []types.Type {
	var fields []types.Type
	for p.expect('{'); p.more(len(fields), '}'); {
		fields = append(fields, p.typ())
	}
	if packed {
		p.expect('>')
	}
	return fields
}

func (p *parser) functionType(result types.Type) types.Type {
	if types.IsFunc(result) {
		p.failf("a function cannot return a function")
	}
	p.descend()
	var params []types.Type
	variadic := false
	for p.expect('('); p.more(len(params), ')'); {
		if variadic = p.acceptEllipsis(); variadic {
			break
		}
		params = append(params, p.typ())
	}
	p.depth--
	return p.types.function(result, params, variadic)
}

// acceptEllipsis reads the "...)" that ends a variadic parameter list.
func (p *parser) acceptEllipsis() bool {
	found := p.acceptWord("...")
	if found {
		p.expect(')')
	}
	return found
}

// namedType looks a name up. Until its definition, it stands for a structure.
func (p *parser) namedType(name token) *namedType {
	n := p.types.named[name.text]
	if n == nil {
		if p.indexed {
			p.failAt(name.line, "undefined type %%%s", name.text)
		}
		n = &namedType{name: name.text, typ: &types.StructType{TypeName: name.text, Opaque: true}, line: name.line}
		p.types.named[name.text] = n
		p.types.mention = append(p.types.mention, n)
	}
	return n
}

func (p *parser) typeDefinition() {
	name := p.take(localName, "a type name")
	p.expect('=')
	p.expectWord("type")
	mentioned := p.types.named[name.text] != nil
	n := p.namedType(name)
	if n.defined {
		p.failAt(name.line, "type %%%s is defined twice", name.text)
	}
	n.defined, n.line = true, name.line
	if !p.acceptWord("opaque") {
		literal := p.at('{') || p.at('<')
		t := p.typ()
		if body, ok := t.(*types.StructType); ok && literal {
			*n.typ.(*types.StructType) = types.StructType{TypeName: name.text, Fields: body.Fields, Packed: body.Packed}
		} else if mentioned {
			p.failAt(name.line, "type %%%s is not a structure, and is used before its definition", name.text)
		} else {
			n.typ = t
			return
		}
	}
	p.module.TypeDefs = append(p.module.TypeDefs, n.typ)
}

func (p *parser) checkNamedTypes() {
	for _, n := range p.types.mention {
		if !n.defined {
			p.failAt(n.line, "undefined type %%%s", n.name)
		}
	}
	for _, n := range p.types.mention {
		p.shapeOf(n.typ, n.line, 0)
	}
}

// A shape is what the reader must know of a type to trust it.
type shape struct {
	depth int
	sized bool
}

// shapeOf refuses a type that, through names, contains itself or nests too deep.
func (p *parser) shapeOf(t types.Type, line, enclosing int) shape {
	var parts []types.Type
	s := shape{sized: true}
	switch t := t.(type) {
	case *types.IntType, *types.FloatType, *types.PointerType, *types.VectorType, *types.MMXType:
		return s
	case *types.ArrayType:
		parts = []types.Type{t.ElemType}
	case *types.StructType:
		parts, s.sized = t.Fields, !t.Opaque
	default:
		return shape{}
	}
	if known, ok := p.types.shapes[t]; ok {
		return known
	}
	for i := 0; i < len(parts) && enclosing <= MaxNesting; i++ {
		part := p.shapeOf(parts[i], line, enclosing+1)
		s = shape{max(s.depth, part.depth+1), s.sized && part.sized}
	}
	if enclosing+s.depth > MaxNesting {
		p.failAt(line, "type contains itself, or nests deeper than the limit of %d", MaxNesting)
	}
	p.types.shapes[t] = s
	return s
}

// sizedType reads a type whose values can live in memory.
func (p *parser) sizedType() types.Type {
	line := p.tok.line
	return p.requireSized(p.typ(), line)
}

func (p *parser) requireSized(t types.Type, line int) types.Type {
	if !p.shapeOf(t, line, 0).sized {
		p.failAt(line, "type %s has no size", describe(t))
	}
	return t
}
