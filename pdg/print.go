package pdg

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// This file writes the text form, which [Parse] reads back.
//
//	pdg 1
//	extern @puts
//	data @a [size=16 align=8 bytes="\x01" pointer=8:@a+4]
//
//	func @sum(%n.0 i32) i32 [exported] at "sum.c":3:1 {
//	  loop [mustprogress] at 4:5 {
//	    %i.1 = carried i32 0:i32, %3
//	    %2 = lt bool %i.1, %n.0
//	    %3 = add i32 %i.1, 1:i32 [nsw] if %2
//	  } while %2
//	  %4 = exit i32 %i.1
//	  return %4
//	}
//
// An item is: result, operation, type, operands, "on" mask and length,
// [attributes], "if" predicate, "at" position. Constants are I64 or F64 unless
// they name a type. A predicate is made of %c, !%c, %switch=arm, & and |; long
// ones get a name, p1, on a line of their own. A phi lists gate: operand pairs.

const (
	textVersion = "1"

	// inlineTests is the longest chain of tests that is spelled out at each use.
	inlineTests = 3
)

type printer struct {
	strings.Builder
	indent string
	file   string // what a position without a file means
	// numbers renumbers the values of a function. Without it they go by their IDs.
	numbers map[*Value]int
	preds   map[*Pred]string
	named   int
}

func (m *Module) String() string {
	var text strings.Builder
	text.WriteString("pdg " + textVersion + "\n")
	for _, s := range m.Symbols {
		switch {
		case s.Func != nil:
			text.WriteString("\n" + s.Func.String())
		case s.Data != nil:
			text.WriteString(words("data", symbolText(s), dataAttributes(s).String()) + "\n")
		default:
			text.WriteString(words("extern", symbolText(s), fieldAttributes(s).String()) + "\n")
		}
	}
	return text.String()
}

func (f *Func) String() string { return f.Numbered(map[*Value]int{}) }

// Numbered returns the text of f with the numbers given, and adds those of the
// other values. A value then has one name in all the texts of a changing function.
func (f *Func) Numbered(numbers map[*Value]int) string {
	p, slots := newPrinter(f, numbers)
	params := make([]string, len(f.Params))
	for i, v := range f.Params {
		params[i] = words(p.operand(v), v.Type.String(), valueAttributes(v).String())
	}
	head := fmt.Sprintf("func %s(%s)", symbolText(f.Symbol), strings.Join(params, ", "))
	p.line(head, joinTypes(f.Results), funcAttributes(f).String(), p.position(f.Pos), "{")
	p.file, p.indent = f.Pos.File, "  "
	for _, slot := range slots {
		p.line(p.item(slot))
	}
	p.list(f.Body.Items)
	return p.String() + "}\n"
}

// String returns the line that defines v, with IDs for numbers.
func (v *Value) String() string {
	p := &printer{preds: map[*Pred]string{}}
	if v.Op.IsLeaf() {
		return p.operand(v)
	}
	return p.withNames(p.item(v))
}

func (p *Pred) String() string {
	w := &printer{preds: map[*Pred]string{}}
	return w.withNames(w.spell(p))
}

// withNames appends the definitions of the predicates that text names.
func (p *printer) withNames(text string) string {
	if p.Len() == 0 {
		return text
	}
	return text + " where " + strings.ReplaceAll(strings.TrimSpace(p.String()), "\n", "; ")
}

// newPrinter numbers the values of f, and finds the slots that it uses.
func newPrinter(f *Func, numbers map[*Value]int) (p *printer, slots []*Value) {
	p = &printer{numbers: numbers, preds: map[*Pred]string{}}
	number := func(v *Value) {
		if _, has := numbers[v]; !has {
			numbers[v] = len(numbers)
		}
	}
	seen := map[*Value]bool{}
	for _, v := range f.Params {
		number(v)
	}
	for v := range f.Body.Values() {
		for _, arg := range v.Args {
			if arg != nil && arg.Op == Slot && !seen[arg] {
				number(arg)
				seen[arg], slots = true, append(slots, arg)
			}
		}
	}
	for v := range f.Body.Values() {
		if v.Type != Void {
			number(v)
		}
	}
	return p, slots
}

// words joins the parts that are not empty.
func words(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " ")
}

func (p *printer) line(parts ...string) { p.WriteString(p.indent + words(parts...) + "\n") }

func (p *printer) list(items []*Value) {
	for _, v := range items {
		if v.Op == Repeat {
			p.loop(v.Loop)
		} else {
			p.line(p.item(v))
		}
	}
}

func (p *printer) loop(l *Loop) {
	p.line(p.item(l.Item), "{")
	outer := p.indent
	p.indent += "  "
	p.list(l.Carried)
	p.list(l.Items)
	while := p.pred(l.Continue)
	p.indent = outer
	p.line("} while", while)
	p.list(l.Exits)
}

func (p *printer) item(v *Value) string {
	head := v.Op.String()
	if v.Type != Void {
		head = words(p.operand(v), "=", head, v.Type.String())
	}
	if v.Op == Call && len(v.Results) > 1 {
		head += ", " + joinTypes(v.Results[1:])
	}
	operands := make([]string, len(v.Args))
	for i, arg := range v.Args {
		if operands[i] = p.operand(arg); i < len(v.Gates) {
			operands[i] = p.pred(v.Gates[i]) + ": " + operands[i]
		}
	}
	var lanes, condition, position string
	if n := len(operands) - 2; v.Has(Laned) && n >= 0 {
		operands, lanes = operands[:n], "on "+strings.Join(operands[n:], ", ")
	}
	if v.Op != Exit && (v.Pred == nil || !v.Pred.IsTrue()) {
		condition = "if " + p.pred(v.Pred)
	}
	if v.Op != Exit && v.Op != Carried {
		position = p.position(v.Pos)
	}
	return words(head, strings.Join(operands, ", "), lanes, valueAttributes(v).String(), condition, position)
}

func joinTypes(types []Type) string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.String()
	}
	return strings.Join(names, ", ")
}

func (p *printer) position(pos Pos) string {
	switch {
	case pos == Pos{}:
		return ""
	case pos.File == p.file:
		return fmt.Sprintf("at %d:%d", pos.Line, pos.Col)
	}
	return fmt.Sprintf("at %q:%d:%d", pos.File, pos.Line, pos.Col)
}

func (p *printer) operand(v *Value) string {
	switch {
	case v == nil:
		return "<nil>"
	case v.Op == Const:
		return constantText(v)
	case v.Op == Undef:
		return "undef:" + v.Type.String()
	case v.Op == Address:
		return symbolText(v.Symbol)
	}
	label := "%"
	if isIdentifier(v.Name) {
		label += v.Name + "."
	}
	if n, ok := p.numbers[v]; ok {
		return label + strconv.Itoa(n)
	}
	if p.numbers != nil {
		label += "<stray " + v.Op.String() + ">"
	}
	return label + strconv.Itoa(v.ID)
}

func constantText(v *Value) string {
	text := strconv.FormatInt(int64(v.Bits), 10)
	switch t := v.Type.Elem(); {
	case v.Type == Bool:
		return strconv.FormatBool(v.Bits != 0)
	case t.IsFloat():
		x := t.Float(v.Bits)
		if math.IsNaN(x) || math.IsInf(x, 0) {
			return fmt.Sprintf("%#x:%v", v.Bits, t)
		}
		if text = strconv.FormatFloat(x, 'g', -1, t.Bits()); !strings.ContainsAny(text, ".e") {
			text += ".0"
		}
	}
	if v.Type == I64 || v.Type == F64 {
		return text
	}
	return text + ":" + v.Type.String()
}

func symbolText(s *Symbol) string {
	if s.Name == "" || strings.ContainsFunc(s.Name, func(r rune) bool { return !isNameRune(r) && r != '.' }) {
		return "@" + strconv.Quote(s.Name)
	}
	return "@" + s.Name
}

func isNameRune(r rune) bool {
	return r == '_' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}

func isIdentifier(s string) bool {
	return s != "" && s[0] > '9' && !strings.ContainsFunc(s, func(r rune) bool { return !isNameRune(r) })
}

// pred returns the text that stands for q, after defining the names in it.
func (p *printer) pred(q *Pred) string {
	if q == nil {
		return "<nil>"
	}
	text, ok := p.preds[q]
	if !ok {
		if text = p.spell(q); q.Terms != nil || strings.Count(text, "&") >= inlineTests {
			p.named++
			name := "p" + strconv.Itoa(p.named)
			p.line(name, "=", text)
			text = name
		}
		p.preds[q] = text
	}
	return text
}

func (p *printer) spell(q *Pred) string {
	switch {
	case q.Parent == nil:
		return strconv.FormatBool(q.IsTrue())
	case q.Terms != nil:
		var terms []string
		for _, term := range slices.SortedStableFunc(slices.Values(q.Terms), p.comparePreds) {
			terms = append(terms, p.pred(term))
		}
		return strings.Join(terms, " | ")
	}
	test := p.operand(q.Cond)
	if q.Cond.Op == Switch {
		test += "=" + strconv.Itoa(q.Arm)
	} else if q.Arm == 0 {
		test = "!" + test
	}
	if q.Parent.IsTrue() {
		return test
	}
	return p.pred(q.Parent) + "&" + test
}

// comparePreds orders terms by their shape, since parsing does not keep their IDs.
func (p *printer) comparePreds(a, b *Pred) int {
	for a != b && a.Cond != nil && b.Cond != nil {
		if order := cmp.Or(p.numbers[a.Cond]-p.numbers[b.Cond], a.Arm-b.Arm); order != 0 {
			return order
		}
		a, b = a.Parent, b.Parent
	}
	return cmp.Or(len(a.Terms)-len(b.Terms), a.depth-b.depth)
}
