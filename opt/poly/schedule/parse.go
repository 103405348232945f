package schedule

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/scanner"

	"github.com/weft/weft/opt/poly/ilp"
)

// Limits on a file, so that a wrong one is refused quickly.
const (
	maxLine  = 1 << 14
	maxNames = 256 // statements, parameters or iterators
)

// Parse reads a schedule file. It checks the form of each schedule; whether that
// suits its nest is found when it is compiled.
func Parse(name string, data []byte) (*File, error) {
	p := &parser{file: &File{Name: name}}
	for text := range strings.Lines(strings.TrimPrefix(string(data), "\ufeff")) {
		p.line++
		if p.parseLine(text); p.err != nil {
			break
		}
	}
	if p.closeLoops(0); !p.versioned {
		p.line = max(p.line, 1)
		p.fail("a schedule file starts with %q", fmt.Sprint("weft schedule ", Version))
	}
	if p.err != nil {
		return nil, p.err
	}
	return p.file, nil
}

// A parser keeps its first error, after which every token is the end of the line.
type parser struct {
	file      *File
	line      int
	versioned bool
	open      []openNode // the last node at each depth
	tokens    []string   // what is left of the line
	err       error
}

type openNode struct {
	*Node
	indent, line int
}

func (p *parser) fail(format string, args ...any) {
	p.failAt(p.line, fmt.Errorf(format, args...))
}

func (p *parser) failAt(line int, err error) {
	p.err, p.tokens = cmp.Or(p.err, fmt.Errorf("%s:%d: %w", p.file.Name, line, err)), nil
}

func (p *parser) split(text string) {
	if len(text) > maxLine {
		p.fail("the line is longer than %d bytes", maxLine)
		return
	}
	var s scanner.Scanner
	s.Init(strings.NewReader(text))
	s.Mode = scanner.ScanIdents | scanner.ScanInts | scanner.ScanStrings
	s.Error = func(_ *scanner.Scanner, problem string) { p.fail("%s", problem) }
	for token := s.Scan(); token != scanner.EOF && token != '#' && p.err == nil; token = s.Scan() {
		p.tokens = append(p.tokens, s.TokenText())
	}
}

func (p *parser) peek() string {
	if len(p.tokens) == 0 {
		return ""
	}
	return p.tokens[0]
}

func (p *parser) next() string {
	token := p.peek()
	p.tokens = p.tokens[min(1, len(p.tokens)):]
	return token
}

func (p *parser) accept(token string) bool { return p.peek() == token && p.next() == token }

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.unexpected(strconv.Quote(token), p.peek())
	}
}

func (p *parser) unexpected(wanted, found string) {
	if found == "" {
		p.fail("expected %s before the end of the line", wanted)
	} else {
		p.fail("expected %s, not %q", wanted, found)
	}
}

func (p *parser) number(what string, least, most int) int {
	token := p.next()
	n, err := strconv.Atoi(token)
	if err != nil || n < least || n > most {
		p.unexpected(fmt.Sprintf("%s from %d to %d", what, least, most), token)
		return least
	}
	return n
}

// list calls item for each of one or more things with commas between them.
func (p *parser) list(item func()) {
	for item(); p.accept(","); {
		item()
	}
}

func (p *parser) nest() *Nest { return &p.file.Nests[len(p.file.Nests)-1] }

func (p *parser) parseLine(text string) {
	if p.split(text); len(p.tokens) == 0 {
		return
	}
	switch {
	case !p.versioned:
		p.parseVersion()
	case p.accept("nest"):
		p.parseNest()
	case len(p.file.Nests) == 0:
		p.unexpected(`"nest"`, p.peek())
	case p.nest().Statements == nil && p.accept("parameters"):
		p.nest().Parameters = p.names()
	case p.nest().Schedule == nil && p.accept("statement"):
		p.parseStatement()
	default:
		indent := len(text) - len(strings.TrimLeft(text, " "))
		if text[indent] == '\t' {
			p.fail("indent with spaces, not tabs")
		}
		p.place(p.node(), indent)
	}
	if len(p.tokens) > 0 {
		p.unexpected("the end of the line", p.peek())
	}
}

func (p *parser) parseVersion() {
	if p.versioned = p.accept("weft") && p.accept("schedule"); !p.versioned {
		p.fail("a schedule file starts with %q", fmt.Sprint("weft schedule ", Version))
	} else if version := p.next(); version != fmt.Sprint(Version) {
		p.fail("the file has version %q, and this Weft reads version %d", version, Version)
	}
}

func (p *parser) parseNest() {
	p.closeLoops(0)
	n := Nest{Line: p.line, Number: p.number("the number of a nest", 1, MaxConstant)}
	p.expect("of")
	name := p.next()
	var err error
	if n.Function, err = strconv.Unquote(name); err != nil {
		p.unexpected("the name of a function in quotes", name)
	}
	p.expect("source")
	if n.Source = p.next(); n.Source == "" {
		p.unexpected("a digest", "")
	}
	if slices.ContainsFunc(p.file.Nests, func(old Nest) bool { return old.Function == n.Function && old.Number == n.Number }) {
		p.fail("nest %d of %s has a schedule already", n.Number, n.Function)
	}
	p.file.Nests = append(p.file.Nests, n)
}

func (p *parser) names() (names []string) {
	p.list(func() {
		sign := ""
		if p.accept("-") {
			sign = "-"
		}
		name := p.next()
		if !IsName(name) || len(names) == maxNames {
			p.unexpected("a name", name)
		}
		names = append(names, sign+name)
	})
	return names
}

// IsName reports whether text can name an iterator or a parameter.
func IsName(text string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
	return strings.IndexAny(text, letters) == 0 && strings.Trim(text, letters+"0123456789") == ""
}

func (p *parser) parseStatement() {
	n := p.nest()
	if len(n.Statements) == maxNames {
		p.fail("a nest has at most %d statements", maxNames)
	}
	p.expect(fmt.Sprint("S", len(n.Statements)+1))
	p.expect("(")
	var s Statement
	if p.peek() != ")" {
		s.Iterators = p.names()
	}
	p.expect(")")
	n.Statements = append(n.Statements, s)
}

func (p *parser) statement() int {
	token := p.next()
	digits, ok := strings.CutPrefix(token, "S")
	number, err := strconv.Atoi(digits)
	if !ok || err != nil || number < 1 || number > len(p.nest().Statements) {
		p.unexpected("a statement of this nest", token)
	}
	return number - 1
}

func (p *parser) node() *Node {
	if !p.accept("for") {
		return Leaf(p.statement())
	}
	n := &Node{}
	p.list(func() {
		statement := p.statement()
		p.expect(":")
		n.Rows = append(n.Rows, Row{statement, p.form(statement)})
	})
	if p.accept("[") {
		p.list(func() { p.option(n) })
		p.expect("]")
	}
	return n
}

func (p *parser) form(statement int) (sum ilp.Form) {
	for negative := p.accept("-"); p.err == nil; {
		coef, factor := 1, ilp.Const(1)
		named := IsName(p.peek())
		if !named {
			coef = p.number("a name or a number", 0, MaxConstant)
		}
		if named || p.accept("*") {
			name := p.next()
			if factor, named = p.nest().variable(statement, name); !named {
				p.unexpected(fmt.Sprintf("a parameter or an iterator of S%d", statement+1), name)
			}
		}
		if negative {
			coef = -coef
		}
		sum = sum.Add(factor.Scale(int64(coef)))
		if negative = p.accept("-"); !negative && !p.accept("+") {
			break
		}
	}
	return sum
}

func (p *parser) option(n *Node) {
	switch word := p.next(); word {
	case "tile":
		n.Tile = p.number("a size", 1, MaxConstant)
	case "unroll":
		n.Unroll = p.number("a count", 1, MaxUnroll)
	case "wavefront":
		n.Wavefront = true
	case "vector":
		n.Vector = Always
	case "novector":
		n.Vector = Never
	case "stream":
		n.Stream = Always
	case "nostream":
		n.Stream = Never
	default:
		p.unexpected("tile, wavefront, unroll, vector, novector, stream or nostream", word)
	}
}

// place puts a node in the last loop that is indented less.
func (p *parser) place(n *Node, indent int) {
	p.closeLoops(indent)
	into := &p.nest().Schedule
	if len(p.open) > 0 {
		outer := p.open[len(p.open)-1]
		if into = &outer.Body; outer.Rows == nil {
			p.fail("the line is indented under a statement")
		}
	}
	if len(p.open) > MaxDepth {
		p.fail("loops nest at most %d deep", MaxDepth)
	}
	*into, p.open = append(*into, n), append(p.open, openNode{n, indent, p.line})
}

// closeLoops ends the nodes that are indented at least so far.
func (p *parser) closeLoops(indent int) {
	for len(p.open) > 0 && p.open[len(p.open)-1].indent >= indent {
		last := p.open[len(p.open)-1]
		if p.open = p.open[:len(p.open)-1]; last.Rows == nil {
			continue
		}
		if err := last.Validate(); err != nil {
			p.failAt(last.line, err)
		}
	}
}

// Validate returns an error unless the loop n is well formed.
func (n *Node) Validate() error {
	statements := n.Body.Statements()
	for _, statement := range statements {
		if !slices.ContainsFunc(n.Rows, func(row Row) bool { return row.Statement == statement }) {
			return fmt.Errorf("the loop has no row for S%d", statement+1)
		}
	}
	for _, row := range n.Rows {
		for i, c := range row.Form {
			limit := int64(MaxSlope)
			if i == 0 {
				limit = MaxConstant
			}
			if c < -limit || c > limit {
				return fmt.Errorf("the row of S%d has a coefficient beyond %d", row.Statement+1, limit)
			}
		}
	}
	switch {
	case len(statements) != len(n.Rows):
		return errors.New("the loop needs just one row for each statement in it")
	case n.Wavefront && (len(n.Body) != 1 || !n.Body[0].IsLoop()):
		return errors.New("the body of a wavefront must be one loop")
	case n.Tile < 0 || n.Tile > MaxConstant || n.Unroll < 0 || n.Unroll > MaxUnroll:
		return errors.New("the loop's tile size or unrolling is out of range")
	}
	return nil
}
