package pdg

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/weft/weft/internal/lazy"
	"github.com/weft/weft/isa"
)

// Limits of the text form.
const (
	maxLoopDepth = 1000
	maxNumbered  = 1 << 20 // arms of a switch, and scopes
)

// Parse reads the text that [Module.String] writes. Any word may follow the % of
// a value, // starts a comment, and the version line is optional. An error has
// the form "file:line: message". The functions are not verified.
func Parse(file, text string) (m *Module, err error) {
	p := &parser{m: &Module{}, symbols: map[string]*Symbol{}, firstUse: map[*Symbol]int{}}
	p.lines = strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n")
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case syntaxError:
			m, err = nil, fmt.Errorf("%s:%d: %s", file, p.line, problem)
		default:
			panic(problem)
		}
	}()
	p.module()
	return p.m, nil
}

type syntaxError string

type parser struct {
	lines  []string
	line   int      // the number of the current line
	tokens []string // what is left of it

	m        *Module
	symbols  map[string]*Symbol
	firstUse map[*Symbol]int // the line, or 0 once the symbol is declared

	f      *Func
	values map[string]*Value
	preds  map[string]*Pred
}

var tokenPattern = lazy.Regexp(`//.*|@?"(?:[^"\\]|\\.)*"|[-+]?[0-9.]+e[-+][0-9]+|[-+%@]?[\w.]+|\S`)

func (p *parser) fail(format string, args ...any) { panic(syntaxError(fmt.Sprintf(format, args...))) }

// nextLine moves to the next line that is not blank, if there is one.
func (p *parser) nextLine() bool {
	if len(p.tokens) > 0 {
		p.fail("unexpected %q", p.peek())
	}
	for len(p.tokens) == 0 && p.line < len(p.lines) {
		p.tokens = tokenPattern().FindAllString(p.lines[p.line], -1)
		p.tokens = slices.DeleteFunc(p.tokens, func(token string) bool { return strings.HasPrefix(token, "//") })
		p.line++
	}
	return len(p.tokens) > 0
}

func (p *parser) peek() string {
	if len(p.tokens) == 0 {
		return ""
	}
	return p.tokens[0]
}

func (p *parser) take() string {
	if len(p.tokens) == 0 {
		p.fail("unexpected end of line")
	}
	token := p.tokens[0]
	p.tokens = p.tokens[1:]
	return token
}

func (p *parser) accept(token string) bool { return p.peek() == token && p.take() != "" }

func (p *parser) expect(token string) {
	if found := p.take(); found != token {
		p.fail("expected %q, found %q", token, found)
	}
}

func (p *parser) integer() int64 {
	token := p.take()
	x, err := strconv.ParseInt(token, 0, 64)
	if err != nil {
		p.fail("expected an integer, found %q", token)
	}
	return x
}

func (p *parser) numbered() int {
	x := p.integer()
	if x < 0 || x > maxNumbered {
		p.fail("%d is not from 0 to %d", x, maxNumbered)
	}
	return int(x)
}

func (p *parser) unquote(token string) string {
	text, err := strconv.Unquote(token)
	if err != nil {
		p.fail("expected a string, found %s", token)
	}
	return text
}

func (p *parser) module() {
	for p.nextLine() {
		switch keyword := p.take(); keyword {
		case "pdg":
			if version := p.take(); version != textVersion {
				p.fail("version %s is not supported; this is version %s", version, textVersion)
			}
		case "extern":
			s := p.declare()
			p.attributes(func(name string) bool { return setField(p, s, name) })
		case "data":
			p.data(p.declare())
		case "func":
			p.function(p.declare())
		default:
			p.fail("expected extern, data or func, found %q", keyword)
		}
	}
	var missing []*Symbol
	for s, line := range p.firstUse {
		if line != 0 {
			missing = append(missing, s)
		}
	}
	if len(missing) > 0 {
		s := slices.MinFunc(missing, func(a, b *Symbol) int { return cmp.Or(p.firstUse[a]-p.firstUse[b], cmp.Compare(a.Name, b.Name)) })
		p.line = p.firstUse[s]
		p.fail("%s is not declared", symbolText(s))
	}
}

func (p *parser) symbol() *Symbol {
	name, ok := strings.CutPrefix(p.take(), "@")
	if !ok {
		p.fail("expected a symbol, found %q", name)
	}
	if strings.HasPrefix(name, `"`) {
		name = p.unquote(name)
	}
	if p.symbols[name] == nil {
		p.symbols[name] = &Symbol{Name: name}
		p.firstUse[p.symbols[name]] = p.line
	}
	return p.symbols[name]
}

func (p *parser) declare() *Symbol {
	s := p.symbol()
	if p.firstUse[s] == 0 {
		p.fail("%s is declared twice", symbolText(s))
	}
	p.firstUse[s] = 0
	return p.m.Add(s)
}

func (p *parser) data(s *Symbol) {
	s.Data = &Data{}
	p.attributes(func(name string) bool {
		switch name {
		case "bytes":
			s.Data.Bytes = []byte(p.unquote(p.take()))
		case "pointer":
			offset := p.integer()
			p.expect(":")
			s.Data.Pointers = append(s.Data.Pointers, Pointer{Offset: offset, Symbol: p.symbol(), Addend: p.integer()})
		default:
			return setField(p, s, name) || setField(p, s.Data, name)
		}
		return true
	})
}

// attributes reads a list in brackets, if one comes next. set reads the value of
// each, and reports whether it knows the name.
func (p *parser) attributes(set func(name string) bool) {
	for open := p.accept("["); open && !p.accept("]"); {
		name := p.take()
		p.accept("=")
		if !set(name) {
			p.fail("unknown attribute %q", name)
		}
	}
}

func setField[T any](p *parser, record *T, name string) bool {
	if record == nil {
		return false
	}
	for field, x := range plainFields(record) {
		switch {
		case field != name:
			continue
		case x.Kind() == reflect.Bool:
			x.SetBool(true)
		case x.CanInt():
			x.SetInt(p.integer())
		default:
			x.SetString(p.unquote(p.take()))
		}
		return true
	}
	return false
}

func setBit[T Flags | Traits](bits *T, names map[T]string, name string) bool {
	for bit, known := range names {
		if known == name {
			*bits |= bit
			return true
		}
	}
	return false
}

func (p *parser) scope() Scope {
	scope := p.numbered()
	p.f.scopes = max(p.f.scopes, scope)
	return Scope(scope)
}

func (p *parser) loopAttribute(l *Loop, name string) bool {
	if name == "scope" {
		l.Scopes = append(l.Scopes, p.scope())
		return true
	}
	return setField(p, &l.Hints, name) || setField(p, &l.Plan, name)
}

func (p *parser) valueAttribute(v *Value, name string) bool {
	switch {
	case name == "name":
		v.Name = p.unquote(p.take())
	case name == "bits" && !v.Op.IsLeaf():
		v.Bits = uint64(p.numbered())
	case name == "arms" && v.Cases != nil:
		v.Cases.Arms = p.numbered()
	case name == "case" && v.Cases != nil:
		x := p.integer()
		p.expect(":")
		v.Cases.List = append(v.Cases.List, Case{Value: x, Arm: p.numbered()})
	case name == "elem" && v.Access != nil:
		v.Access.Elem, _ = isa.TypeNamed(p.take())
	case name == "tag" && v.Access != nil:
		scope := p.scope()
		p.expect(":")
		v.Access.Tags = append(v.Access.Tags, Tag{Scope: scope, Group: int(p.integer())})
	default:
		return setBit(&v.Flags, flagNames, name) || setField(p, v.Access, name) || setField(p, v.Frame, name) ||
			v.Op == Repeat && p.loopAttribute(v.Loop, name)
	}
	return true
}
