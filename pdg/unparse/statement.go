package unparse

import (
	"fmt"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file arranges the items of a list as statements in nested ifs.

const (
	indent   = "  "
	maxTests = 24 // in the condition of one if
)

// A statement is a line of text, or the head of an if or a loop.
type statement struct {
	text      string
	note      string // a comment after it
	pos       pdg.Pos
	body      *block // nil for a plain statement
	otherwise *block
	orElse    string
	end       string
	// gap is positive exactly when the body runs, if that can be said.
	gap affine.Poly
}

type block struct {
	statements []*statement
	pred       *pdg.Pred
	owner      *statement // the if that it belongs to
	last       int        // the order of the last item before it was closed
}

func (b *block) add(s *statement) { b.statements = append(b.statements, s) }

// A cursor is the place in a loop's body where statements go.
type cursor struct {
	open   []*block // each under the predicate of the one before
	latest map[*pdg.Pred]*block
}

func newCursor(body *block, always *pdg.Pred) *cursor {
	return &cursor{open: []*block{body}, latest: map[*pdg.Pred]*block{always: body}}
}

// enter returns the open block that runs under p, closing and opening ifs to get there.
func (w *writer) enter(c *cursor, p *pdg.Pred) *block {
	var closed *block
	for len(c.open) > 1 && !p.Under(c.open[len(c.open)-1].pred) {
		closed, c.open = c.open[len(c.open)-1], c.open[:len(c.open)-1]
		closed.last = w.order[w.at] - 1
	}
	var path []*pdg.Pred
	for ; p.Parent != nil && (len(c.open) == 1 || p != c.open[len(c.open)-1].pred); p = p.Parent {
		path = append(path, p)
	}
	for _, p := range slices.Backward(path) {
		b := closed.opposite(p)
		if b == nil {
			b = w.branch(c.open[len(c.open)-1], p)
		}
		b.last, closed = len(w.order), nil
		c.open, c.latest[p] = append(c.open, b), b
	}
	return c.open[len(c.open)-1]
}

// opposite gives the if of b an else for p, if p is the other arm of its test.
func (b *block) opposite(p *pdg.Pred) *block {
	if b == nil || b.owner == nil || b.owner.otherwise != nil || p.Cond == nil || p.Cond != b.pred.Cond || p.Parent != b.pred.Parent || p.Cond.Arms() != 2 {
		return nil
	}
	b.owner.otherwise = &block{pred: p, owner: b.owner, last: b.last}
	return b.owner.otherwise
}

func (w *writer) branch(in *block, p *pdg.Pred) *block {
	s := &statement{orElse: w.orElse, end: w.endIf, pos: w.at.Pos}
	format := w.ifThen
	if w.section != nil {
		format, s.orElse, s.end = "WHERE (%s)", "ELSEWHERE", "END WHERE"
	}
	w.tests = 0
	s.text, s.body = fmt.Sprintf(format, w.test(p, p.Parent).text), &block{pred: p, owner: s}
	if p.Cond != nil {
		s.pos = p.Cond.Pos
		for c := range affine.Comparisons(p) {
			if c.Cond == p.Cond && (c.Op == pdg.Lt || c.Op == pdg.Le) {
				s.gap = w.forms.Gap(c)
			}
			break
		}
	}
	in.add(s)
	return s.body
}

func (w *writer) say(b *block, pos pdg.Pos, text string) *statement {
	s := &statement{text: text + w.end, pos: pos}
	b.add(s)
	return s
}

func (w *writer) assign(b *block, pos pdg.Pos, to, from expression) *statement {
	if to == from {
		return nil
	}
	return w.say(b, pos, to.text+" = "+from.text)
}

// list writes the items of l.
func (w *writer) list(c *cursor, l *pdg.Loop) {
	for _, v := range l.Items {
		if v.Op != pdg.Repeat && !w.held[v] && !hasEffect(v) || v.Pred.IsFalse() {
			continue
		}
		switch w.at, w.in = v, l; v.Op {
		case pdg.Repeat:
			w.loop(w.enter(c, v.Pred), v.Loop)
		case pdg.Phi:
			w.phi(c, v)
		default:
			w.item(w.enter(c, v.Pred), v)
		}
	}
}

func (w *writer) item(b *block, v *pdg.Value) {
	var s *statement
	switch {
	case v.Op == pdg.Return && len(v.Args) == 0, v.Op == pdg.StackSave, v.Op == pdg.StackRestore:
	case v.Op == pdg.Return && len(v.Args) == 1:
		w.say(b, v.Pos, "return "+w.use(v.Args[0]).text)
	case v.Op == pdg.Store && !v.Has(pdg.Laned):
		s = w.say(b, v.Pos, w.element(v).text+" = "+w.use(v.Stored()).text)
	case w.held[v]:
		s = w.assign(b, v.Pos, w.variable(v), w.compute(v))
	default:
		s = w.say(b, v.Pos, w.call+w.compute(v).text)
	}
	if s != nil && v.Has(pdg.Serial) {
		s.note = "lane by lane"
	}
}

// phi sets the variable of v in each arm. An arm that has just been written takes
// the assignment at its end.
func (w *writer) phi(c *cursor, v *pdg.Value) {
	w.written[v] = true
	hasDefault := len(v.Gates) > 1 && v.Gates[1].Implies(v.Gates[0])
	for i, gate := range v.Gates {
		arg := v.Args[i].Source()
		if arg.Op == pdg.Undef {
			continue
		}
		b := c.latest[gate]
		if b == nil && gate.Cond != nil {
			b = c.latest[w.otherArm(c, gate)].opposite(gate)
		}
		if b == nil || w.order[arg] > b.last && arg.Op != pdg.Exit || hasDefault {
			b = w.enter(c, gate)
		}
		c.latest[gate] = b
		w.assign(b, v.Pos, w.variable(v), w.use(arg))
	}
}

// otherArm returns the predicate that is the opposite of a test, if it has been written.
func (w *writer) otherArm(c *cursor, p *pdg.Pred) *pdg.Pred {
	for _, gate := range w.at.Gates {
		if gate != p && gate.Cond == p.Cond && gate.Parent == p.Parent && c.latest[gate] != nil {
			return gate
		}
	}
	return nil
}

func (w *writer) printBlock(lines []Line, b *block, margin string) []Line {
	for _, s := range b.statements {
		if s.isGuard() {
			s = s.body.statements[0]
		}
		text := s.text
		switch {
		case text == "" && s.note != "":
			text = w.comment + s.note
		case s.note != "":
			text += "  " + w.comment + s.note
		}
		if text != "" {
			lines = append(lines, Line{margin + text, s.pos})
		}
		switch {
		case s.body == nil:
		case s.end == "": // it only groups them
			lines = w.printBlock(lines, s.body, margin)
		default:
			if lines = w.printBlock(lines, s.body, margin+indent); s.hasElse() {
				lines = w.printBlock(append(lines, Line{Text: margin + s.orElse}), s.otherwise, margin+indent)
			}
			lines = append(lines, Line{Text: margin + s.end})
		}
	}
	return lines
}

func (s *statement) hasElse() bool { return s.otherwise != nil && len(s.otherwise.statements) > 0 }

// isGuard reports whether s is an if that only skips a loop with no iterations.
func (s *statement) isGuard() bool {
	if s.orElse == "" || len(s.gap) == 0 || s.hasElse() || len(s.body.statements) != 1 {
		return false
	}
	inner := s.body.statements[0]
	return inner.orElse == "" && inner.gap.Equal(s.gap)
}
