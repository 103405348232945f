package llvmtext

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
)

type integerKey struct {
	typ *types.IntType
	n   int64
}

func (p *parser) typedConstant() constant.Constant { return p.constant(p.typ()) }

// constant reads a constant, which must have type t.
func (p *parser) constant(t types.Type) constant.Constant {
	line := p.tok.line
	p.descend()
	c := p.uncheckedConstant(t)
	p.depth--
	p.requireType(c.Type(), t, line)
	return c
}

func (p *parser) requireType(found, want types.Type, line int) {
	if found != want {
		p.failAt(line, "operand has type %s where %s is expected", describe(found), describe(want))
	}
}

func (p *parser) uncheckedConstant(t types.Type) constant.Constant {
	switch p.tok.kind {
	case number:
		return p.numeral(t)
	case globalName:
		return p.global()
	case '[', '{', '<':
		return p.aggregate(t)
	case word:
		return p.wordConstant(t)
	}
	p.expected("a value")
	return nil
}

func (p *parser) global() constant.Constant {
	name := p.take(globalName, "a global name")
	g := p.globals[name.symbol()]
	if g == nil {
		p.failAt(name.line, "undefined value @%s", name.text)
	}
	return g
}

func (p *parser) wordConstant(t types.Type) constant.Constant {
	w := p.take(word, "")
	switch w.text {
	case "true":
		return constant.True
	case "false":
		return constant.False
	case "none":
		return constant.None
	case "undef":
		return constant.NewUndef(t)
	case "poison":
		return constant.NewPoison(t)
	case "zeroinitializer":
		return constant.NewZeroInitializer(t)
	case "null":
		if pointer, ok := t.(*types.PointerType); ok {
			return constant.NewNull(pointer)
		}
	case "c":
		text := p.string()
		if array, ok := t.(*types.ArrayType); ok && array.ElemType == types.I8 && array.Len == uint64(len(text)) {
			return &constant.CharArray{Typ: array, X: []byte(text)}
		}
	case "splat":
		if vector, ok := t.(*types.VectorType); ok {
			p.expect('(')
			elem := p.element(vector.ElemType)
			p.expect(')')
			return &constant.Vector{Typ: vector, Elems: slices.Repeat([]constant.Constant{elem}, int(vector.Len))}
		}
	case "dso_local_equivalent", "no_cfi": // one image, and no control-flow checks
		return p.global()
	default:
		return p.expression(w)
	}
	p.failAt(w.line, "this %q constant cannot have type %s", w.text, describe(t))
	return nil
}

func (p *parser) numeral(t types.Type) (c constant.Constant) {
	switch t := t.(type) {
	case *types.IntType:
		c = p.integer(t)
	case *types.FloatType:
		c = p.float(t)
	default:
		p.failf("a number cannot have type %s", describe(t))
	}
	p.next()
	return c
}

func (p *parser) integer(t *types.IntType) *constant.Int {
	text := p.tok.text
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		if len(text) <= MaxIntegerWidth { // conversion is quadratic
			if wide, ok := new(big.Int).SetString(text, 10); ok {
				return &constant.Int{Typ: t, X: wide}
			}
		}
		p.expected("an integer")
	}
	if n != int64(int16(n)) { // too rare to be worth sharing
		return constant.NewInt(t, n)
	}
	key := integerKey{t, n}
	c := p.integers[key]
	if c == nil {
		c = constant.NewInt(t, n)
		p.integers[key] = c
	}
	return c
}

// float reads a decimal number or the bits of a double. Formats with a letter
// of their own (0xK..., 0xH...) are rare enough to leave to llir.
func (p *parser) float(t *types.FloatType) *constant.Float {
	digits, isHex := strings.CutPrefix(p.tok.text, "0x")
	if !isHex {
		if x, err := strconv.ParseFloat(digits, 64); err == nil && !math.IsNaN(x) {
			return floatConstant(t, math.Float64bits(x))
		}
	} else if bits, err := strconv.ParseUint(digits, 16, 64); err == nil {
		return floatConstant(t, bits)
	} else if bits, err := strconv.ParseUint(strings.TrimPrefix(digits, "R"), 16, 16); err == nil && t == BFloat {
		return floatConstant(t, math.Float64bits(float64(math.Float32frombits(uint32(bits)<<16))))
	} else if format, ok := hexFormats[t]; ok && len(digits) == 1+format.digits && digits[0] == format.letter {
		if c, err := constant.NewFloatFromString(t, p.tok.text); err == nil {
			return c
		}
	}
	p.expected("a constant of type " + describe(t))
	return nil
}

var hexFormats = map[*types.FloatType]struct {
	letter byte
	digits int
}{types.Half: {'H', 4}, types.X86_FP80: {'K', 20}, types.FP128: {'L', 32}}

// Fields of a double.
const (
	exponentBits = 0x7ff << 52
	exponentOne  = 0x3ff << 52
	fractionBits = 1<<52 - 1
	quietBit     = 1 << 51
)

// floatConstant keeps the sign and payload of a NaN, for which llir has no
// field, as those of a number between 1 and 2.
func floatConstant(t *types.FloatType, bits uint64) *constant.Float {
	isNaN := math.IsNaN(math.Float64frombits(bits))
	if isNaN {
		bits = bits&^exponentBits | exponentOne
	}
	return &constant.Float{Typ: t, X: big.NewFloat(math.Float64frombits(bits)), NaN: isNaN}
}

// FloatBits returns the bits of c as a double. A NaN keeps its sign and payload.
func FloatBits(c *constant.Float) uint64 {
	var x float64
	if c.X != nil {
		x, _ = c.X.Float64()
	}
	bits := math.Float64bits(x)
	if !c.NaN {
		return bits
	}
	if bits&fractionBits == 0 {
		bits |= quietBit
	}
	return bits | exponentBits
}

// element reads a type, which must be t, and a constant of it.
func (p *parser) element(t types.Type) constant.Constant {
	line := p.tok.line
	p.requireType(p.typ(), t, line)
	return p.constant(t)
}

func (p *parser) elements(opening, closing kind, n uint64, typeOf func(int) types.Type) []constant.Constant {
	var elems []constant.Constant
	for p.expect(opening); uint64(len(elems)) < n; {
		if p.at(closing) {
			p.failf("constant has %d elements, but its type has %d", len(elems), n)
		}
		if len(elems) > 0 {
			p.expect(',')
		}
		elems = append(elems, p.element(typeOf(len(elems))))
	}
	p.expect(closing)
	return elems
}

func (p *parser) aggregate(t types.Type) constant.Constant {
	switch t := t.(type) {
	case *types.ArrayType:
		return &constant.Array{Typ: t, Elems: p.elements('[', ']', t.Len, func(int) types.Type { return t.ElemType })}
	case *types.VectorType:
		return &constant.Vector{Typ: t, Elems: p.elements('<', '>', t.Len, func(int) types.Type { return t.ElemType })}
	case *types.StructType:
		if t.Packed {
			p.expect('<')
		}
		fields := p.elements('{', '}', uint64(len(t.Fields)), func(i int) types.Type { return t.Fields[i] })
		if t.Packed {
			p.expect('>')
		}
		return &constant.Struct{Typ: t, Fields: fields}
	}
	p.failf("an aggregate cannot have type %s", describe(t))
	return nil
}

// expression reads the constant expression that starts with op.
func (p *parser) expression(op token) (c constant.Constant) {
	if op.text != "blockaddress" && !isOpcode(op.text) {
		p.failAt(op.line, "expected a value, found %.40q", op.text)
	}
	flags := p.flags()
	if p.atWord("inrange") {
		p.skipAttribute()
	}
	switch op.text {
	case "icmp":
		pred := keyword(p, intPredicates, "a comparison")
		xs := p.operandList(2)
		return &constant.ExprICmp{Pred: pred, X: xs[0], Y: xs[1], Typ: p.comparisonType(op, xs[0].Type(), xs[1].Type())}
	case "fcmp":
		pred := keyword(p, realPredicates, "a comparison")
		xs := p.operandList(2)
		return &constant.ExprFCmp{Pred: pred, X: xs[0], Y: xs[1], Typ: p.comparisonType(op, xs[0].Type(), xs[1].Type())}
	case "select":
		xs := p.operandList(3)
		return &constant.ExprSelect{Cond: xs[0], X: xs[1], Y: xs[2], Typ: p.selectType(op, xs[0].Type(), xs[1].Type(), xs[2].Type())}
	case "extractelement":
		xs := p.operandList(2)
		return &constant.ExprExtractElement{X: xs[0], Index: xs[1], Typ: p.indexedVector(op, xs[0].Type(), xs[1].Type()).ElemType}
	case "insertelement":
		xs := p.operandList(3)
		t := p.indexedVector(op, xs[0].Type(), xs[2].Type())
		p.requireType(xs[1].Type(), t.ElemType, op.line)
		return &constant.ExprInsertElement{X: xs[0], Elem: xs[1], Index: xs[2], Typ: t}
	case "shufflevector":
		xs := p.operandList(3)
		return &constant.ExprShuffleVector{X: xs[0], Y: xs[1], Mask: xs[2], Typ: p.shuffleType(op, xs[0].Type(), xs[1].Type(), xs[2])}
	}
	if b := binaries[op.text]; b.expression != nil {
		xs := p.operandList(2)
		p.requireType(xs[1].Type(), p.requireClass(op, xs[0].Type(), b.class), op.line)
		return b.expression(xs[0], xs[1], flags)
	}
	p.expect('(')
	switch conv := conversions[op.text]; {
	case op.text == "getelementptr":
		c = p.addressExpression(op, flags)
	case op.text == "blockaddress":
		c = p.blockAddress()
	case conv.expression != nil:
		from := p.typedConstant()
		c = conv.expression(from, p.conversionTarget(op, conv, from.Type()))
	default:
		p.failAt(op.line, "%s is not supported in a constant expression", op.text)
	}
	p.expect(')')
	return c
}

func (p *parser) operandList(n int) []constant.Constant {
	xs := make([]constant.Constant, n)
	for i := range xs {
		if i == 0 {
			p.expect('(')
		} else {
			p.expect(',')
		}
		xs[i] = p.typedConstant()
	}
	p.expect(')')
	return xs
}

func (p *parser) addressExpression(op token, flags Flags) constant.Constant {
	e := &constant.ExprGetElementPtr{ElemType: p.sizedType(), InBounds: flags&InBounds != 0}
	p.expect(',')
	e.Src = p.typedConstant()
	for p.accept(',') {
		p.acceptWord("inrange")
		e.Indices = append(e.Indices, p.typedConstant())
	}
	e.Typ = addressType(p, op, e.ElemType, e.Src.Type(), e.Indices)
	return e
}

func (p *parser) blockAddress() constant.Constant {
	f, _ := p.global().(*ir.Func)
	if p.bodies[f] == nil {
		p.failf("blockaddress needs a function that this file defines")
	}
	p.expect(',')
	return &constant.BlockAddress{Func: f, Block: p.addressedBlock(f, p.take(localName, "a label"))}
}
