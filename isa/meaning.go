package isa

// This file parses and checks the meaning of a row:
//
//	statement = [operand "="] expr ["if" operand]
//	expr      = operand ["." type] | integer | primitive ["." type ["." type]] "(" [expr {"," expr}] ")"
//
// Types flow down: a primitive without one takes the type that its place needs.
// Whether a value is a vector flows up from the operands.

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const maxMeaningNodes = 32

// A signature lists the arguments of a primitive and then its result, each as a
// letter. Types: t its own, f its source type, b Bool, x I64, and - for no
// result. A capital is a vector; a small letter is a scalar, unless the
// primitive is arithmetic, which applies to all scalars or to all vectors.
type signature string

var signatures = [NumOps]signature{
	Select:      "bttt",
	StripLength: "xx", Splat: "tT", Iota: "tT", Scan: "BtT", Compress: "TT", Extract: "Txt", Insert: "TxtT",
	MaskFill: "xB", MaskCount: "Bx", MaskFirst: "Bx", MaskLast: "Bx",
	Load: "xt", Store: "xt-", LoadStrided: "xxT", StoreStrided: "xxT-", Gather: "xXT", Scatter: "xXT-",
	AtomicAdd: "xtt", CompareSwap: "xttt",
	SyncSV: "-", SyncVS: "-", SyncVV: "-", SyncAll: "-", Barrier: "-", Processor: "x", Idle: "-", Service: "-", Trap: "-",
	ClusterBarrier: "-", Ticket: "xx", Await: "xx-", Advance: "xx-", Prefetch: "xx-",
	Jump: "x-", Branch: "bx-", Call: "x-", Return: "-",
}

func (op Op) signature() signature {
	switch {
	case signatures[op] != "":
		return signatures[op]
	case op.IsComparison():
		return "ffb"
	case op.converts():
		return "ft"
	}
	return signature("tttt")[:op.Arity()+1]
}

func (op Op) hasResult() bool { return !strings.HasSuffix(string(op.signature()), "-") }

func isVectorLetter(c byte) bool { return 'A' <= c && c <= 'Z' }

func (e *Expr) typeOfLetter(c byte) Type {
	switch c {
	case 'f':
		return e.From
	case 'b', 'B':
		return Bool
	case 'x', 'X':
		return I64
	}
	return e.Type
}

// inRegister returns the type in which data of type t is held.
func (t Type) inRegister() Type {
	if t == I8 || t == I16 {
		return I32
	}
	return t
}

type meaningParser struct {
	rest  string
	row   *Row
	nodes int
	pools *pools
}

func parseMeaning(r *Row, text string, pools *pools) (err error) {
	p := meaningParser{rest: text, row: r, pools: pools}
	r.Dest, r.Mask = None, None
	if name := p.word(); p.accept('=') {
		if r.Dest = p.operandNamed(name); r.Dest == None || r.Operands[r.Dest].Class == nil {
			return fmt.Errorf("%q is not a register operand", name)
		}
	} else {
		p.rest = text
	}
	if r.Meaning, err = p.expr(Void); err != nil {
		return err
	}
	if tail := strings.TrimSpace(p.rest); tail != "" {
		name, ok := strings.CutPrefix(tail, "if ")
		if !ok {
			return fmt.Errorf("unexpected %q", tail)
		}
		r.Mask = p.operandNamed(strings.TrimSpace(name))
		if r.Mask == None || !r.Operands[r.Mask].is(MaskReg) {
			return fmt.Errorf("%q is not a mask operand", name)
		}
		r.Operands[r.Mask].Read = true
	}
	return r.checkStatement()
}

func (o *Operand) is(kind RegKind) bool { return o.Class != nil && o.Class.Kind == kind }

func (p *meaningParser) skipSpace() {
	for p.rest != "" && p.rest[0] == ' ' {
		p.rest = p.rest[1:]
	}
}

func (p *meaningParser) accept(c byte) bool {
	p.skipSpace()
	if p.rest == "" || p.rest[0] != c {
		return false
	}
	p.rest = p.rest[1:]
	return true
}

func (p *meaningParser) word() string {
	p.skipSpace()
	n := 0
	for n < len(p.rest) && (isLetter(p.rest[n]) || isDigit(p.rest[n]) || p.rest[n] == '-') {
		n++
	}
	word := p.rest[:n]
	p.rest = p.rest[n:]
	return word
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

func (p *meaningParser) operandNamed(name string) int {
	for i := range p.row.Operands {
		if p.row.Operands[i].Name == name {
			return i
		}
	}
	return None
}

// expr parses an expression whose place needs the type want, or any if Void.
func (p *meaningParser) expr(want Type) (*Expr, error) {
	if p.nodes++; p.nodes > maxMeaningNodes {
		return nil, fmt.Errorf("more than %d terms", maxMeaningNodes)
	}
	e := &p.pools.exprs.take(1)[0]
	e.Type = want
	word := p.word()
	switch {
	case word == "":
		return nil, fmt.Errorf("expected an expression at %q", p.rest)
	case !isLetter(word[0]):
		value, err := strconv.ParseInt(word, 0, 64)
		if err != nil || want.IsFloat() {
			return nil, fmt.Errorf("%q is not a constant of type %v", word, want)
		}
		e.Kind, e.Value = ConstExpr, value
		return e, nil
	}
	parse := p.apply
	if p.operandNamed(word) != None {
		parse = p.leaf
	}
	if err := parse(e, word); err != nil {
		return nil, err
	}
	if want != Void && e.Type.inRegister() != want {
		return nil, fmt.Errorf("%v gives %v where %v is needed", word, e.Type, want)
	}
	if e.Op == Mul && e.Args[1].isOne() {
		return e.Args[0], nil // so that one row can scale an index by every size
	}
	return e, nil
}

func (e *Expr) isOne() bool {
	if e.Op == Splat {
		e = e.Args[0]
	}
	return e.Kind == ConstExpr && e.Value == 1
}

func (p *meaningParser) leaf(e *Expr, name string) error {
	e.Kind, e.Operand = OperandExpr, p.operandNamed(name)
	if err := p.types(e); err != nil {
		return err
	}
	o := &p.row.Operands[e.Operand]
	o.Read = true
	if o.Class == nil {
		return nil
	}
	e.Vector = o.Class.HasLanes()
	if e.Type != Void && !o.Class.Holds(e.Type) {
		return fmt.Errorf("operand %s: class %s cannot hold %v", name, o.Class.Name, e.Type)
	}
	return nil
}

func (p *meaningParser) apply(e *Expr, name string) error {
	var ok bool
	if e.Op, ok = OpNamed(name); !ok {
		return fmt.Errorf("%q is neither an operand nor a primitive", name)
	}
	sig := e.Op.signature()
	args, result := sig[:len(sig)-1], sig[len(sig)-1]
	if err := p.types(e); err != nil {
		return err
	}
	e.Type = e.typeOfLetter(result)
	e.Args = p.pools.args.take(len(args))
	for i := range e.Args {
		if !p.accept("(,"[min(i, 1)]) {
			return fmt.Errorf("%v takes %d arguments", e.Op, len(args))
		}
		arg, err := p.expr(e.typeOfLetter(args[i]).inRegister())
		if err != nil {
			return err
		}
		if arg.Kind == ApplyExpr && !arg.Op.hasResult() {
			return fmt.Errorf("%v has no value", arg.Op)
		}
		e.Args[i] = arg
	}
	if len(args) == 0 && !p.accept('(') || !p.accept(')') {
		return fmt.Errorf("%v takes %d arguments", e.Op, len(args))
	}
	if len(args) > 0 {
		e.From = e.Args[0].Type
	}
	return e.check(args, result)
}

// types parses the type suffixes of a primitive.
func (p *meaningParser) types(e *Expr) error {
	slots := []*Type{&e.Type, &e.From}
	if e.Op.IsComparison() {
		slots = slots[1:]
	} else if !e.Op.converts() {
		slots = slots[:1]
	}
	for i := 0; i < len(slots) && p.accept('.'); i++ {
		name := p.word()
		var ok bool
		if *slots[i], ok = TypeNamed(name); !ok {
			return fmt.Errorf("unknown type %q", name)
		}
	}
	return nil
}

// check settles whether the application e is a vector, and checks its arguments.
func (e *Expr) check(args signature, result byte) error {
	if e.Op.IsArithmetic() {
		e.Vector = e.Args[0].Vector
		for _, arg := range e.Args {
			if arg.Vector != e.Vector {
				return fmt.Errorf("%v mixes vectors and scalars: use splat", e.Op)
			}
		}
		if !e.Op.DefinedOn(e.Type, e.From) {
			return fmt.Errorf("%v is not defined from %v to %v", e.Op, e.From, e.Type)
		}
		return nil
	}
	if e.Type == Void && strings.ContainsAny(string(e.Op.signature()), "tT") {
		return fmt.Errorf("%v needs a type", e.Op)
	}
	wholeMask := e.Type == Bool && (e.Op == Load || e.Op == Store)
	for i, arg := range e.Args {
		if want := isVectorLetter(args[i]) || wholeMask && i == 1; arg.Vector != want {
			return fmt.Errorf("argument %d of %v must be a %s", i+1, e.Op, scalarOrVector(want))
		}
	}
	e.Vector = wholeMask || isVectorLetter(result) || e.Op == StoreStrided || e.Op == Scatter
	return nil
}

func scalarOrVector(vector bool) string {
	if vector {
		return "vector"
	}
	return "scalar"
}

// checkStatement checks the destination and the mask against the meaning.
func (r *Row) checkStatement() error {
	e := r.Meaning
	hasValue := e.Kind != ApplyExpr || e.Op.hasResult()
	switch {
	case hasValue && r.Dest == None:
		return errors.New("the value goes nowhere: start with an operand and =")
	case !hasValue && r.Dest != None:
		return fmt.Errorf("%v has no value", e.Op)
	case r.Mask != None && !e.Vector:
		return errors.New("only a vector operation takes a mask")
	}
	for i, o := range r.Operands {
		if !o.Read && i != r.Dest {
			return fmt.Errorf("operand %s is not used", o.Name)
		}
	}
	if r.Dest != None {
		class := r.Operands[r.Dest].Class
		untyped := e.Type == Void && (!e.Vector || e.Op == Invalid && r.Operands[e.Operand].Class == class)
		if class.HasLanes() != e.Vector || !untyped && !class.Holds(e.Type.inRegister()) {
			return fmt.Errorf("class %s cannot hold a %s of type %v", class.Name, scalarOrVector(e.Vector), e.Type)
		}
	}
	r.UsesLength = r.Mask != None || e.Find((*Expr).usesLength) != nil
	return nil
}

func (e *Expr) usesLength() bool {
	switch e.Op {
	case MaskCount, MaskFirst, MaskLast, Prefetch:
		return true
	case Invalid, Insert:
		return false
	}
	return e.Vector && (e.Type != Bool || e.Op.IsComparison())
}

// pools hold the many small objects of a machine's rows in a few allocations:
// a table is loaded at every compile and every run.
type pools struct {
	rows     pool[Row]
	operands pool[Operand]
	exprs    pool[Expr]
	args     pool[*Expr]
	units    pool[*Unit]
}

type pool[T any] []T

func (p *pool[T]) take(n int) []T {
	if len(*p) < n {
		*p = make([]T, max(n, 128))
	}
	taken := (*p)[:n:n]
	*p = (*p)[n:]
	return taken
}
