package unparse

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

const (
	maxDepth  = 12 // of an expression
	maxTerms  = 8  // of a polynomial that is written in place of its operations
	maxString = 60 // bytes of a string that is shown
)

type expression struct {
	text  string
	binds precedence
}

func word(text string) expression { return expression{text, primary} }

// within returns the text of e for a place that needs some precedence.
func (e expression) within(needed precedence) string {
	if e.binds < needed {
		return "(" + e.text + ")"
	}
	return e.text
}

func infix(x expression, op operator, y expression) expression {
	left := op.binds
	if left == bitwise || left == shifting { // few readers know these by heart
		return expression{x.within(prefix) + op.text + y.within(prefix), op.binds}
	}
	return expression{x.within(left) + op.text + y.within(left+1), op.binds}
}

// use returns what stands for v in the statement being written.
func (w *writer) use(v *pdg.Value) expression {
	v = v.Source()
	if p, ok := w.polynomial(v); ok && !w.held[v] {
		return w.sum(w.shifted(p))
	}
	return w.atom(v)
}

// atom is use for a value that is not to be taken apart as a polynomial.
func (w *writer) atom(v *pdg.Value) expression {
	switch {
	case v.Op.IsLeaf():
		return w.leaf(v)
	case v.Op == pdg.Exit:
		return w.exit(v)
	case v.Op == pdg.Carried:
		if w.updated[v] {
			w.hold(v)
		}
		return word(w.name(variable{v, w.held[v]}))
	case w.needsVariable(v):
		if w.hold(v); !w.written[v] {
			w.stale = true // what it uses is yet to be seen
		}
		return w.variable(v)
	}
	return w.compute(v)
}

func (w *writer) variable(v *pdg.Value) expression {
	name := w.name(variable{value: v})
	if w.section != nil && v.In == w.section.Loop {
		name += "(:)"
	}
	return word(name)
}

func (w *writer) needsVariable(v *pdg.Value) bool {
	switch {
	case w.held[v] || hasEffect(v) || v.Op == pdg.Result:
		return true
	case v.Op.IsComparison() && v.Args[0].Type.IsInt() || isWidening(v) || w.isArgument(v):
		return false // shorter than a variable would be
	}
	return w.written[v] || w.depth > maxDepth || v.Op == pdg.Phi || repeating(v.In) != repeating(w.in) ||
		v.Op.IsLoad() && w.writes[v] != w.writes[w.at]
}

func isWidening(v *pdg.Value) bool {
	return (v.Op == pdg.Convert || v.Op == pdg.ConvertU) && v.Type.IsInt() && v.Args[0].Type.IsInt()
}

// repeating returns the innermost loop around l, or l itself, that can repeat.
func repeating(l *pdg.Loop) *pdg.Loop {
	for l.Item != nil && l.Continue.IsFalse() {
		l = l.Parent()
	}
	return l
}

// polynomial returns the form of an integer, unless that is only v itself.
func (w *writer) polynomial(v *pdg.Value) (affine.Poly, bool) {
	if v.Type != pdg.I32 && v.Type != pdg.I64 || v.Op.IsLeaf() {
		return nil, false
	}
	p := w.forms.Of(v)
	isHash := slices.ContainsFunc(p, func(t affine.Term) bool { return len(t.Atoms) > 0 && max(t.Coef, -t.Coef) > math.MaxInt32 })
	return p, len(p) <= maxTerms && !isHash && !p.Uses(func(atom *pdg.Value) bool { return affine.Origin(atom) == v })
}

// sum writes a polynomial, with its positive terms first and its constant last.
func (w *writer) sum(p affine.Poly) expression {
	rank := func(t affine.Term) int {
		switch {
		case len(t.Atoms) == 0 && t.Coef < 0:
			return 4
		case t.Coef < 0:
			return 3
		case len(t.Atoms) == 0:
			return 2
		case !slices.ContainsFunc(t.Atoms, affine.IsCounter):
			return 1
		}
		return 0
	}
	terms := slices.SortedStableFunc(slices.Values(p), func(a, b affine.Term) int { return cmp.Compare(rank(a), rank(b)) })
	total := word("0")
	for i, t := range terms {
		switch product := w.product(t); {
		case i > 0 && t.Coef < 0:
			total = infix(total, operator{" - ", adding}, product)
		case i > 0:
			total = infix(total, operator{" + ", adding}, product)
		case t.Coef < 0:
			total = expression{"-" + product.within(multiplying), adding}
		default:
			total = product
		}
	}
	return total
}

// product writes a term without its sign.
func (w *writer) product(t affine.Term) expression {
	var factors []expression
	if size := strings.TrimPrefix(strconv.FormatInt(t.Coef, 10), "-"); size != "1" || len(t.Atoms) == 0 {
		factors = append(factors, word(size))
	}
	for _, atom := range t.Atoms {
		if affine.IsCounter(atom) {
			factors = append(factors, w.counter(atom.Loop))
		} else {
			factors = append(factors, w.atom(affine.Origin(atom)))
		}
	}
	for _, factor := range factors[1:] {
		factors[0] = infix(factors[0], operator{"*", multiplying}, factor)
	}
	return factors[0]
}

func (w *writer) leaf(v *pdg.Value) expression {
	switch v.Op {
	case pdg.Const:
		return w.constant(v)
	case pdg.Undef:
		return word("undefined")
	case pdg.Address:
		if text, ok := literal(v); ok {
			return word(text)
		}
		name := cmp.Or(v.Name, pdg.FunctionName(v.Symbol.Name, w.f.Pos))
		if key := (variable{value: v}); w.names[key] == "" && v.Symbol.Data != nil && !v.Symbol.Runtime {
			w.names[key], w.taken[name] = name, true
			w.objects = append(w.objects, object{name, &v.Symbol.Data.Place})
		}
		return word(name)
	}
	return word(w.name(variable{value: v}))
}

// literal returns the string constant that an address points to, if it is one.
func literal(address *pdg.Value) (string, bool) {
	data := address.Symbol.Data
	if data == nil || !data.ReadOnly || address.Name != "" || len(data.Pointers) > 0 {
		return "", false
	}
	text := bytes.TrimRight(data.Bytes, "\x00")
	if len(text) == 0 || int64(len(text)) < data.Size-1 || bytes.ContainsFunc(text, func(r rune) bool { return r < '\t' }) {
		return "", false
	}
	if len(text) > maxString {
		text = append(slices.Clip(text[:maxString]), "..."...)
	}
	return strconv.Quote(string(text)), true
}

func (w *writer) constant(v *pdg.Value) expression {
	var text string
	switch v.Type {
	case pdg.Bool:
		text = w.truth[v.Bits&1]
	case pdg.F32:
		text = strconv.FormatFloat(float64(math.Float32frombits(uint32(v.Bits))), 'g', -1, 32)
	case pdg.F64:
		text = strconv.FormatFloat(math.Float64frombits(v.Bits), 'g', -1, 64)
	default:
		text = strconv.FormatInt(int64(v.Bits), 10)
	}
	if v.Type.IsFloat() && !strings.ContainsAny(text, ".eIN") {
		text += ".0"
	}
	if text[0] == '-' {
		return expression{text, prefix}
	}
	return word(text)
}

// compute writes the operation of v.
func (w *writer) compute(v *pdg.Value) expression {
	w.written[v] = true
	w.depth++
	defer func() { w.depth-- }()
	if p, ok := w.polynomial(v); ok {
		return w.sum(w.shifted(p))
	}
	op, isInfix := w.operators[v.Op]
	switch {
	case v.Has(pdg.Laned):
		return w.apply(v.Op.String(), v.Operands()...)
	case v.Op == pdg.Load:
		return w.element(v)
	case v.Op == pdg.Call:
		return w.apply(w.use(v.Args[0]).within(primary), v.Args[1:]...)
	case v.Op == pdg.Switch || isWidening(v):
		return w.use(v.Args[0])
	case v.Op.IsComparison():
		return w.compare(v, true)
	case v.Type == pdg.Bool && v.Op == pdg.Not:
		return w.condition(v.Args[0], false)
	case v.Type == pdg.Bool && v.Op == pdg.And:
		op, isInfix = operator{w.and, both}, true
	case v.Type == pdg.Bool && v.Op == pdg.Or:
		op, isInfix = operator{w.or, either}, true
	case v.Op == pdg.Neg:
		return expression{"-" + w.use(v.Args[0]).within(primary), prefix}
	case v.Op == pdg.Select:
		return w.choice(w.use(v.Args[0]), w.use(v.Args[1]), w.use(v.Args[2]))
	case (v.Op == pdg.Convert || v.Op == pdg.ConvertU) && w.casts[v.Type] != "":
		return w.cast(v)
	}
	if isInfix {
		return infix(w.use(v.Args[0]), op, w.use(v.Args[1]))
	}
	return w.apply(cmp.Or(w.functions[v.Op], v.Op.String()), v.Args...)
}

func (w *writer) cast(v *pdg.Value) expression {
	x := w.use(v.Args[0])
	if w.fortran {
		return word(fmt.Sprintf(w.casts[v.Type], x.text))
	}
	return expression{fmt.Sprintf(w.casts[v.Type], x.within(prefix)), prefix}
}

func (w *writer) apply(function string, args ...*pdg.Value) expression {
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = w.use(arg).text
	}
	return word(function + "(" + strings.Join(texts, ", ") + ")")
}

func (w *writer) choice(c, x, y expression) expression {
	if w.fortran {
		return word(fmt.Sprintf("merge(%s, %s, %s)", x.text, y.text, c.text))
	}
	return expression{c.within(either) + " ? " + x.within(either) + " : " + y.text, choosing}
}

// condition writes that a Bool is true, or that it is false.
func (w *writer) condition(v *pdg.Value, truth bool) expression {
	switch v = v.Source(); {
	case truth:
		return w.use(v)
	case v.Op.IsComparison() && v.Args[0].Type.IsInt() && !w.held[v]:
		return w.compare(v, false)
	}
	return expression{w.not + w.use(v).within(primary), prefix}
}

// compare writes a comparison, or the opposite of one between integers. A constant
// goes on the right.
func (w *writer) compare(v *pdg.Value, truth bool) expression {
	x, y, op := v.Args[0].Source(), v.Args[1].Source(), v.Op
	if !truth {
		x, y = y, x
		op = map[pdg.Op]pdg.Op{pdg.Eq: pdg.Ne, pdg.Ne: pdg.Eq, pdg.Lt: pdg.Le, pdg.Le: pdg.Lt, pdg.LtU: pdg.LeU, pdg.LeU: pdg.LtU}[op]
	}
	relation := cmp.Or(w.operators[op].text, map[pdg.Op]string{pdg.Lt: " < ", pdg.Le: " <= ", pdg.LtU: " < ", pdg.LeU: " <= "}[op])
	if p, ok := w.polynomial(y); ok && op == pdg.Lt && x.IsInt(-1) {
		return w.inequality(w.shifted(p))
	}
	if x.Op == pdg.Const {
		x, y, relation = y, x, strings.Replace(relation, "<", ">", 1)
	}
	left := w.use(x)
	if op == pdg.LtU || op == pdg.LeU {
		left = word("unsigned(" + left.text + ")")
	}
	return expression{left.within(adding) + relation + w.use(y).within(adding), comparing}
}

// inequality writes p >= 0 with no negative term on either side.
func (w *writer) inequality(p affine.Poly) expression {
	more, less := p.Sides()
	if _, constant := more.Constant(); constant {
		return infix(w.sum(less), operator{" <= ", comparing}, w.sum(more))
	}
	return infix(w.sum(more), operator{" >= ", comparing}, w.sum(less))
}

// test writes that p holds, given that one of its ancestors does.
func (w *writer) test(p, given *pdg.Pred) expression {
	var own expression
	switch {
	case p.IsFalse():
		return word(w.truth[0])
	case p == given || p.IsTrue():
		return word(w.truth[1])
	case p.Cond == nil:
		own = w.test(p.Terms[0], p.Parent)
		for _, term := range p.Terms[1:] {
			own = infix(own, operator{w.or, either}, w.joined(term, p.Parent))
		}
	case p.Cond.Source().Op == pdg.Switch:
		own = w.arm(p.Cond.Source(), p.Arm)
	default:
		own = w.condition(p.Cond, p.Arm == 1)
	}
	if p.Parent == given || p.Parent.Parent == nil {
		return own
	}
	return infix(w.joined(p.Parent, given), operator{w.and, both}, own)
}

// joined is test for a part of a larger test. Joins share their parts, so the text
// of one can be exponentially long.
func (w *writer) joined(p, given *pdg.Pred) expression {
	if w.tests++; w.tests > maxTests {
		return word("...")
	}
	return w.test(p, given)
}

// arm writes that a switch takes an arm.
func (w *writer) arm(v *pdg.Value, arm int) expression {
	var values []string
	for _, c := range v.Cases.List {
		if c.Arm == arm || arm == 0 {
			values = append(values, strconv.FormatInt(c.Value, 10))
		}
	}
	relation := " in "
	if arm == 0 {
		relation = " not in "
	}
	return expression{w.use(v.Args[0]).within(adding) + relation + "(" + strings.Join(values, ", ") + ")", comparing}
}
