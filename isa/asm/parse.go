package asm

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/weft/weft/isa"
)

// An Error is a fault in assembly text.
type Error struct {
	File string
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

type parser struct {
	scanner
	object     *isa.Object
	line       int
	layers     []isa.Layer
	files      map[int64]string
	defined    map[string]bool
	functions  map[string]*function
	fixups     []fixup
	innerZeros int64

	// At most one of these is open.
	function *function
	data     *isa.Data
}

// A function is an isa.Function while it is read.
type function struct {
	*isa.Function
	labels map[string]isa.Label
	pos    isa.Pos
	loop   int32
}

// A fixup is a use of a name, to be resolved when all labels are known.
type fixup struct {
	name
	line  int
	from  *function // nil in data
	store func(isa.Ref)
}

// Parse assembles the text of a file, exactly as written. The machine is that of
// the text's directives or, if it has none, m. Instructions take their positions
// from .loc directives or, in a text with no .file, from their own lines.
func Parse(file string, text []byte, m *isa.Machine) (*isa.Object, error) {
	p := parser{
		object: &isa.Object{Name: file, Machine: m},
		files:  map[int64]string{0: ""}, defined: map[string]bool{}, functions: map[string]*function{},
	}
	for line := range strings.Lines(strings.TrimPrefix(string(text), "\ufeff")) {
		p.line++
		p.scanner = scanner{rest: line}
		if p.statement(); !p.atEnd() {
			p.expected("the end of the line")
		}
		if p.err != nil {
			return nil, &Error{file, p.line, p.err}
		}
	}
	p.closeFunction()
	if p.settleMachine(); p.err != nil {
		return nil, &Error{file, max(p.line, 1), p.err}
	}
	for _, f := range p.fixups {
		if err := p.resolve(f); err != nil {
			return nil, &Error{file, f.line, err}
		}
	}
	return p.object, nil
}

func (p *parser) statement() {
	for !p.atEnd() {
		word := p.word()
		switch {
		case word == "":
			p.expected("an instruction, a label or a directive")
		case p.accept(":"):
			p.label(word)
			continue
		case word[0] == '.':
			p.directive(word)
		default:
			p.instruction(word)
		}
		return
	}
}

func (p *parser) directive(word string) {
	switch word {
	case ".version":
		if v := p.integer(); v != Version {
			p.fail("the assembly is of version %d, and this program reads version %d", v, Version)
		}
	case ".machine", ".table", ".set":
		p.layer(word)
	case ".file":
		number := p.bounded(1, math.MaxInt32)
		p.files[number] = p.quoted()
	case ".function":
		p.openFunction()
	case ".data", ".const":
		p.openData(word == ".const")
	case ".alias":
		p.alias()
	case ".weakref":
		p.object.WeakRefs = append(p.object.WeakRefs, p.symbol())
	case ".loc", ".loop", ".within":
		p.note(word)
	default:
		p.contents(word)
	}
}

func (p *parser) layer(directive string) {
	if len(p.defined) > 0 {
		p.fail("%s must come before every definition", directive)
	}
	text := p.quoted()
	switch directive {
	case ".machine":
		if p.layers = isa.BuiltinLayers(text); p.layers == nil {
			p.fail("machine %.40q is not one of %s", text, strings.Join(isa.Builtins(), ", "))
		}
	case ".table":
		p.layers = append(p.layers, isa.Layer{Name: text, Text: p.quoted()})
	case ".set":
		if p.layers == nil && p.object.Machine != nil {
			p.layers = append(p.layers, p.object.Machine.Layers...)
		}
		layer, err := isa.Setting(text)
		if p.layers = append(p.layers, layer); err != nil {
			p.fail("%w", err)
		}
	}
}

// settleMachine builds the machine of the directives read so far.
func (p *parser) settleMachine() {
	if p.layers != nil {
		var err error
		if p.object.Machine, err = isa.Build(p.layers); err != nil {
			p.fail("%w", err)
		}
		p.layers = nil
	}
	if p.object.Machine == nil {
		p.fail("no .machine directive names the machine")
	}
}

// define reads the binding and name of a new symbol.
func (p *parser) define() (isa.Binding, string) {
	p.settleMachine()
	binding, name := p.binding(), p.symbol()
	if p.defined[name] {
		p.fail("%s is defined twice", name)
	}
	p.closeFunction()
	p.defined[name], p.data = true, nil
	return binding, name
}

func (p *parser) openFunction() {
	binding, name := p.define()
	p.function = &function{Function: &isa.Function{Name: name, Binding: binding}, labels: map[string]isa.Label{}}
	p.functions[name] = p.function
	p.object.Functions = append(p.object.Functions, p.function.Function)
}

func (p *parser) alias() {
	binding, name := p.define()
	target, offset := p.address()
	if target.label != "" || target.part != isa.Whole {
		p.fail("an alias names a symbol and an offset")
	}
	p.object.Aliases = append(p.object.Aliases, isa.Alias{Name: name, Binding: binding, Target: target.symbol, Offset: offset})
}

func (p *parser) inFunction(what string) bool {
	if p.function == nil {
		p.fail("%.40q is outside any .function", what)
	}
	return p.function != nil
}

func (p *parser) label(name string) {
	if !p.inFunction(name) {
		return
	}
	f := p.function
	if f.labels[name] != 0 {
		p.fail("label %s is defined twice", name)
	}
	f.labels[name] = f.NewLabel()
	f.Place(f.labels[name])
}

func (p *parser) instruction(mnemonic string) {
	if !p.inFunction(mnemonic) {
		return
	}
	r, err := readInstruction(p.object.Machine, mnemonic, p.take(len(p.rest)))
	if err != nil {
		p.fail("%w", err)
		return
	}
	f, at := p.function, len(p.function.Code)
	if p.inWord() {
		if err := r.Row.CheckAfter(f.Code[at-1].Row); err != nil {
			p.fail("%w", err)
		}
	}
	if len(p.files) == 1 {
		f.pos = isa.Pos{File: p.object.Name, Line: int32(p.line)}
	}
	f.Code = append(f.Code, isa.Instruction{Inst: r.Inst, Pos: f.pos, Loop: f.loop})
	if r.address != nil {
		p.later(*r.address, func(ref isa.Ref) { f.Code[at].Ref = ref })
	}
}

// inWord reports whether the last instruction has left its word open.
func (p *parser) inWord() bool {
	f := p.function
	return f != nil && len(f.Code) > 0 && f.Code[len(f.Code)-1].More
}

func (p *parser) closeFunction() {
	if p.inWord() {
		p.fail("function %s ends in the middle of a word", p.function.Name)
	}
	p.function = nil
}

func (p *parser) note(directive string) {
	if !p.inFunction(directive) {
		return
	}
	switch f := p.function; directive {
	case ".loc":
		f.pos = p.pos()
	case ".within":
		f.loop = int32(p.bounded(0, int64(len(f.Loops))))
	case ".loop":
		p.loop(f)
	}
}

// pos reads FILE:LINE:COLUMN, the file by its number.
func (p *parser) pos() (pos isa.Pos) {
	number := p.integer()
	var ok bool
	if pos.File, ok = p.files[number]; !ok {
		p.fail("no .file has the number %d", number)
	}
	for _, part := range []*int32{&pos.Line, &pos.Column} {
		p.expect(":")
		*part = int32(p.bounded(0, math.MaxInt32))
	}
	return pos
}

func (p *parser) loop(f *function) {
	index := len(f.Loops)
	if p.integer() != int64(index+1) {
		p.fail("this is loop %d of its function", index+1)
	}
	p.later(name{symbol: f.Name, label: p.symbol()}, func(ref isa.Ref) { f.Loops[index].Header = ref.Label })
	var l isa.Loop
	for !p.atEnd() {
		switch {
		case p.accept("at="):
			l.Pos = p.pos()
		case p.accept("parent="):
			l.Parent = int32(p.bounded(0, int64(index)))
		case p.accept("failed="):
			l.Failed = int(p.bounded(0, math.MaxInt32))
		case p.accept("unrolled="):
			l.Unrolled = int(p.bounded(0, math.MaxInt32))
		case p.accept("interval="):
			l.Pipeline.Interval = int(p.bounded(0, math.MaxInt32))
		case p.accept("resource="):
			l.Pipeline.Resource = int(p.bounded(0, math.MaxInt32))
		case p.accept("recurrence="):
			l.Pipeline.Recurrence = int(p.bounded(0, math.MaxInt32))
		case p.accept("iterations="):
			l.Pipeline.Iterations = int(p.bounded(0, math.MaxInt32))
		case p.accept("claim="):
			l.Claims = append(l.Claims, p.quoted())
		case p.accept("vector"):
			l.Vector = true
		case p.accept("helper"):
			l.Helper = true
		case p.accept("streamed"):
			l.Streamed = true
		default:
			p.expected("at=, parent=, failed=, unrolled=, interval=, resource=, recurrence=, iterations=, claim=, vector or streamed")
		}
	}
	f.Loops = append(f.Loops, l)
}

func (p *parser) later(n name, store func(isa.Ref)) {
	p.fixups = append(p.fixups, fixup{n, p.line, p.function, store})
}

func (p *parser) resolve(f fixup) error {
	ref := isa.Ref{Symbol: f.symbol, Part: f.part}
	switch {
	case f.bare && f.from != nil && f.from.labels[f.symbol] != 0:
		ref.Symbol, ref.Label = "", f.from.labels[f.symbol]
	case f.bare && strings.HasPrefix(f.symbol, labelPrefix):
		return errors.New("undefined label " + f.symbol)
	case f.label != "":
		if owner := p.functions[f.symbol]; owner != nil {
			ref.Label = owner.labels[f.label]
		}
		if ref.Label == 0 {
			return fmt.Errorf("undefined label %s:%s", f.symbol, f.label)
		}
	}
	f.store(ref)
	return nil
}
