package pdg

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// This file is the part of the parser that reads functions.

var (
	typesByName = func() map[string]Type {
		types := map[string]Type{}
		for _, t := range []Type{Bool, I32, I64, F32, F64} {
			types[t.String()], types[t.Vector().String()] = t, t.Vector()
		}
		return types
	}()
	opsByName = func() map[string]Op {
		ops := map[string]Op{}
		for op := Add; op < numOps; op++ {
			if !op.IsLeaf() || op == Slot {
				ops[op.String()] = op
			}
		}
		return ops
	}()
)

func (p *parser) function(s *Symbol) {
	f := p.m.Define(s, nil, nil)
	p.f, p.values, p.preds = f, map[string]*Value{}, map[string]*Pred{"true": f.True, "false": f.False}
	for p.expect("("); !p.accept(")"); p.accept(",") {
		label, v := p.take(), f.NewValue(Param, p.oneType())
		v.Bits, f.Params = uint64(len(f.Params)), append(f.Params, v)
		p.attributes(func(name string) bool { return p.valueAttribute(v, name) })
		p.define(label, v)
	}
	f.Results = p.types()
	p.attributes(func(name string) bool { return p.funcAttribute(f, name) })
	f.Pos = p.position()
	p.list(f.Body, 0)
}

func (p *parser) funcAttribute(f *Func, name string) bool {
	switch {
	case name == "globals":
		f.Globals = &Globals{}
	case name == "reads" && f.Globals != nil:
		f.Globals.Read = append(f.Globals.Read, p.symbol())
	case name == "writes" && f.Globals != nil:
		f.Globals.Written = append(f.Globals.Written, p.symbol())
	default:
		return setField(p, f.Symbol, name) || setBit(&f.Traits, traitNames, name) || p.loopAttribute(f.Body, name)
	}
	return true
}

func (p *parser) oneType() Type {
	name := p.take()
	if typesByName[name] == Void {
		p.fail("expected a type, found %q", name)
	}
	return typesByName[name]
}

// types reads a list of types, which may be empty.
func (p *parser) types() []Type {
	var types []Type
	for more := typesByName[p.peek()] != Void; more; more = p.accept(",") {
		types = append(types, p.oneType())
	}
	return types
}

func (p *parser) position() (pos Pos) {
	if !p.accept("at") {
		return pos
	}
	if pos.File = p.f.Pos.File; strings.HasPrefix(p.peek(), `"`) {
		pos.File = p.unquote(p.take())
		p.expect(":")
	}
	pos.Line = int32(p.integer())
	p.expect(":")
	pos.Col = int32(p.integer())
	return pos
}

func (p *parser) define(label string, v *Value) {
	if !strings.HasPrefix(label, "%") {
		p.fail("expected a value's name, found %q", label)
	}
	if p.values[label] != nil {
		p.fail("%s is defined twice", label)
	}
	if name, _, _ := strings.Cut(label[1:], "."); isIdentifier(name) {
		v.Name = name
	}
	p.values[label] = v
}

// A nextValue is the unread second operand of a carried value.
type nextValue struct {
	carried *Value
	line    int
	label   string
}

// list reads from an opening brace to the closing one.
func (p *parser) list(l *Loop, depth int) {
	if p.expect("{"); depth > maxLoopDepth {
		p.fail("loops are nested more than %d deep", maxLoopDepth)
	}
	var pending []nextValue
	for p.nextLine() && p.peek() != "}" {
		label := ""
		if len(p.tokens) > 1 && p.tokens[1] == "=" {
			label = p.take()
			p.take()
		}
		if isIdentifier(label) {
			p.preds[label] = p.pred()
			continue
		}
		v := p.item(l, &pending)
		if v.Op == Repeat {
			p.list(v.Loop, depth+1)
			p.expect("while")
			v.Loop.Continue = p.pred()
		}
		if label != "" {
			p.define(label, v)
		}
	}
	if !p.accept("}") {
		p.fail("missing }")
	}
	line := p.line
	for _, next := range pending {
		p.line = next.line
		next.carried.Args[1] = p.lookup(next.label)
	}
	p.line = line
}

// item reads one line and puts the value in its place in l.
func (p *parser) item(l *Loop, pending *[]nextValue) *Value {
	name := p.take()
	op, ok := opsByName[name]
	if !ok {
		p.fail("unknown operation %q", name)
	}
	types := p.types()
	v := p.f.NewValue(op, cmp.Or(types...))
	p.operands(v, pending)
	switch v.In = l; {
	case op == Slot:
		v.In, v.Frame = nil, &Frame{}
	case op == Call:
		v.Results = types
	case op == Switch:
		v.Cases = &Cases{}
	case op == Repeat:
		v.Loop = &Loop{Item: v}
	case op.IsMemory():
		v.Access = &Access{Elem: v.plainElem()}
	}
	p.attributes(func(name string) bool { return p.valueAttribute(v, name) })
	if p.accept("if") {
		v.Pred = p.pred()
	}
	v.Pos = p.position()
	p.place(l, v)
	return v
}

func (p *parser) place(l *Loop, v *Value) {
	switch v.Op {
	case Slot:
	case Carried:
		if l.Item == nil {
			p.fail("a carried value must be in a loop")
		}
		v.Pos, l.Carried = l.Item.Pos, append(l.Carried, v)
	case Exit:
		if len(l.Items) == 0 || l.Items[len(l.Items)-1].Op != Repeat {
			p.fail("an exit must follow its loop")
		}
		item := l.Items[len(l.Items)-1]
		v.Loop, v.Pred, v.Pos, item.Loop.Exits = item.Loop, item.Pred, item.Pos, append(item.Loop.Exits, v)
	default:
		l.Items = append(l.Items, v)
	}
}

func (p *parser) operands(v *Value, pending *[]nextValue) {
	for more := !slices.Contains([]string{"", "[", "{", "on", "if", "at"}, p.peek()); more; more = p.accept(",") {
		if v.Op == Phi {
			v.Gates = append(v.Gates, p.pred())
			p.expect(":")
		}
		if v.Op == Carried && len(v.Args) == 1 && strings.HasPrefix(p.peek(), "%") {
			*pending = append(*pending, nextValue{v, p.line, p.take()})
			v.Args = append(v.Args, nil)
			continue
		}
		v.Args = append(v.Args, p.operand())
	}
	if p.accept("on") {
		mask := p.operand()
		p.expect(",")
		v.Args, v.Flags = append(v.Args, mask, p.operand()), Laned
	}
	// Predicates look through negations, so these must be whole before they are verified.
	if v.Op == Not && len(v.Args) == 0 || v.Op == Copy && len(v.Args) != 1 {
		p.fail("%v takes one operand", v.Op)
	}
}

func (p *parser) lookup(label string) *Value {
	if p.values[label] == nil {
		p.fail("%s is not defined", label)
	}
	return p.values[label]
}

func (p *parser) operand() *Value {
	if strings.HasPrefix(p.peek(), "@") {
		return p.f.Address(p.symbol())
	}
	switch token := p.take(); {
	case token[0] == '%':
		return p.lookup(token)
	case token == "true" || token == "false":
		return p.f.Bool(token == "true")
	case token == "undef":
		p.expect(":")
		return p.f.Undef(p.oneType())
	default:
		return p.number(token)
	}
}

// number returns a constant. One in hexadecimal gives the bits.
func (p *parser) number(token string) *Value {
	hex, t := strings.HasPrefix(token, "0x"), I64
	if p.accept(":") {
		t = p.oneType()
	} else if !hex && strings.ContainsAny(token, ".e") {
		t = F64
	}
	if t.IsVector() {
		p.fail("a constant must be a scalar")
	}
	if bits, err := strconv.ParseUint(token, 0, 64); err == nil && hex {
		return p.f.Const(t, bits)
	}
	if x, err := strconv.ParseFloat(token, t.Elem().Bits()); err == nil && t.IsFloat() {
		return p.f.Float(t, x)
	}
	x, err := strconv.ParseInt(token, 10, 64)
	if err != nil {
		p.fail("expected an operand, found %q", token)
	}
	return p.f.Int(t, x)
}

func (p *parser) pred() *Pred {
	terms := []*Pred{p.term()}
	for p.accept("|") {
		terms = append(terms, p.term())
	}
	return p.f.Join(terms...)
}

func (p *parser) term() *Pred {
	q := p.preds[p.peek()]
	if q != nil {
		p.take()
	} else {
		q = p.test(p.f.True)
	}
	for p.accept("&") {
		q = p.test(q)
	}
	return q
}

func (p *parser) test(parent *Pred) *Pred {
	if p.accept("!") {
		return p.f.Unless(parent, p.lookup(p.take()))
	}
	cond := p.lookup(p.take())
	if cond.Op == Switch {
		p.expect("=")
		return p.f.Test(parent, cond, p.numbered())
	}
	return p.f.If(parent, cond)
}
