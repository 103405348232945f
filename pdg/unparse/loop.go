package unparse

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file writes loops.

// A loop is how one loop is shown. The counter starts at first and moves by step.
type loop struct {
	*pdg.Loop
	wanted string // the counter's name
	first  affine.Poly
	step   int64
	count  *affine.Count // nil unless the head of the loop can say when it ends
	counts bool          // something uses the counter
	whole  bool          // it is written as array assignments

	name     string // in this draft
	from, to affine.Poly
}

func (w *writer) about(l *pdg.Loop) *loop {
	if w.loops[l] != nil {
		return w.loops[l]
	}
	shown := &loop{Loop: l, step: 1}
	w.loops[l] = shown
	if count := w.forms.Count(l); count != nil && count.Exact {
		if _, constant := count.Step.Constant(); constant {
			shown.count = count
		}
	}
	if shown.wanted = w.Counter(l.Item.Pos); shown.hasUnitCount() && !l.Continue.IsFalse() {
		w.chooseCounter(shown)
	} else {
		shown.wanted += shown.wanted // it counts trips, where the source's counter does not
	}
	shown.whole = w.fortran && shown.count != nil && shown.hasUnitCount() && w.fitsSections(l)
	return shown
}

// chooseCounter takes the source's counter if it is still there, or else a subscript
// that moves by one.
func (w *writer) chooseCounter(l *loop) {
	take := func(p affine.Poly) bool {
		slope, first, _ := p.Split(l.Item)
		step, constant := slope.Constant()
		if !constant || step != 1 && step != -1 || first.VariesIn(l.Loop) {
			return false
		}
		l.first, l.step = first, step
		return true
	}
	for _, v := range l.Carried {
		if p, ok := w.polynomial(v); ok && v.Name != "" && (l.wanted == "" || v.Name == l.wanted) && take(p) {
			l.wanted = v.Name
			return
		}
	}
	for v := range l.Values() {
		if v.Op != pdg.Store {
			continue
		}
		if root, index, ok := w.locate(v); ok {
			for _, subscript := range w.arrays[root].subscripts(index) {
				if len(subscript) <= 2 && take(subscript.Plus(w.base)) {
					return
				}
			}
		}
	}
	l.first = affine.Const(w.base)
}

func (l *loop) hasUnitCount() bool {
	return l.count == nil || l.count.Step.Equal(affine.Const(1))
}

// fitsSections reports whether a loop runs a statement at a time for all its iterations.
func (w *writer) fitsSections(l *pdg.Loop) bool {
	return l.Plan.Vector && l.Plan.Length == 0 && len(l.Inner()) == 0 && len(l.Exits) == 0 && len(w.variables(l)) == 0 &&
		!slices.ContainsFunc(l.Items, func(v *pdg.Value) bool { return v.Has(pdg.Serial) })
}

// keepLoop gives up writing l as array assignments.
func (w *writer) keepLoop(l *loop) { w.stale, l.whole = w.stale || l.whole, false }

// variables returns the carried values of l that its counter does not give.
func (w *writer) variables(l *pdg.Loop) []*pdg.Value {
	return slices.DeleteFunc(slices.Clone(l.Carried), func(v *pdg.Value) bool {
		_, counted := w.polynomial(v)
		return counted || v.Op == pdg.Copy
	})
}

// shifted restates a polynomial in the counters as they are shown.
func (w *writer) shifted(p affine.Poly) affine.Poly {
	done := map[*pdg.Value]bool{}
	for {
		var innermost *pdg.Value
		for atom := range p.Atoms() {
			if affine.IsCounter(atom) && !done[atom] && (innermost == nil || w.order[atom] > w.order[innermost]) {
				innermost = atom
			}
		}
		if innermost == nil {
			return p
		}
		l := w.about(innermost.Loop)
		p, done[innermost] = p.Substitute(innermost, affine.Atom(innermost).Sub(l.first).Scale(l.step)), true
	}
}

func (w *writer) counter(of *pdg.Loop) expression {
	l := w.about(of)
	if of.Continue.IsFalse() {
		return word("0")
	}
	if !l.counts && l.count == nil {
		l.counts, w.stale = true, true
	}
	if l == w.section {
		w.keepLoop(l)
	}
	return word(l.name)
}

// exit returns the variable that holds the last value of something in a loop.
func (w *writer) exit(v *pdg.Value) expression {
	x, l := v.Args[0].Source(), v.Loop
	if l.Continue.IsFalse() && x.Op == pdg.Exit || !l.Defines(x) {
		return w.use(x)
	}
	if w.about(l).count != nil { // its last iteration ends with the updates
		for _, carried := range w.variables(l) {
			if carried.Args[1].Source() == x {
				return word(w.name(variable{value: carried}))
			}
		}
	}
	if x.Op == pdg.Exit {
		return w.exit(x)
	}
	if w.hold(x); !w.written[x] {
		w.stale = true
	}
	return word(w.name(variable{x, x.Op == pdg.Carried}))
}

func (w *writer) loop(b *block, of *pdg.Loop) {
	l, variables := w.about(of), w.variables(of)
	for _, v := range variables {
		if first := v.Args[0].Source(); first.Op != pdg.Undef {
			w.assign(b, of.Item.Pos, word(w.name(variable{value: v})), w.use(first))
		}
	}
	s := &statement{pos: of.Item.Pos, body: &block{}, note: w.marks(of)}
	if !of.Continue.IsFalse() {
		l.name = w.fresh(cmp.Or(l.wanted, "k"))
		defer delete(w.taken, l.name)
		w.head(s, l)
	}
	if b.add(s); l.whole {
		w.section = l
		defer func() { w.section = nil }()
	}
	for _, v := range of.Carried {
		if w.at, w.in = v, of; w.held[v] {
			w.assign(s.body, of.Item.Pos, word(w.name(variable{v, true})), w.top(v))
		}
	}
	w.list(newCursor(s.body, w.f.True), of)
	if !of.Continue.IsFalse() {
		w.tail(s.body, l, variables)
	}
}

// top returns a carried value as it is at the top of its loop.
func (w *writer) top(v *pdg.Value) expression {
	w.written[v] = true
	if p, ok := w.polynomial(v); ok {
		return w.sum(w.shifted(p))
	}
	return word(w.name(variable{value: v}))
}

// tail writes the end of an iteration: the way out, and then the next values.
func (w *writer) tail(body *block, l *loop, variables []*pdg.Value) {
	w.in, w.at = l.Loop, w.afterBody(l.Loop)
	if p := l.Continue; l.count == nil && !p.IsTrue() {
		w.tests = 0
		if p.Parent.IsTrue() && p.Cond != nil && p.Cond.Type == pdg.Bool {
			w.say(body, p.Cond.Pos, fmt.Sprintf(w.leave, w.condition(p.Cond, p.Arm == 0).text))
		} else {
			w.say(body, l.Item.Pos, fmt.Sprintf(w.leave, w.not+w.test(p, w.f.True).within(primary)))
		}
	}
	for _, v := range variables {
		next := v.Args[1].Source()
		if s := w.assign(body, next.Pos, word(w.name(variable{value: v})), w.use(next)); s != nil && v.Has(pdg.Serial) {
			s.note = "lane by lane"
		}
		w.updated[v] = true
	}
}

// afterBody returns a stand-in for a statement after the last item of l.
func (w *writer) afterBody(l *pdg.Loop) *pdg.Value {
	last, after := l.Item, &pdg.Value{Pos: l.Item.Pos}
	for last = range l.Values() {
	}
	if w.order[after], w.writes[after] = w.order[last], w.writes[last]; hasEffect(last) {
		w.writes[after]++
	}
	return after
}

// marks words the plan of a loop. Fortran's keywords say some of it.
func (w *writer) marks(l *pdg.Loop) string {
	var marks []string
	mark := func(set bool, text string) {
		if set {
			marks = append(marks, text)
		}
	}
	mark(l.Plan.Stream && !w.fortran, "streamed")
	mark(l.Plan.Cyclic, "iterations dealt in turn")
	mark(l.Plan.SelfScheduled, "self-scheduled")
	mark(l.Plan.Across && !w.fortran, "taking turns")
	mark(l.Plan.Critical, "with a critical section")
	mark(l.Plan.Vector && !w.about(l).whole, "vector")
	mark(l.Plan.Length > 0, fmt.Sprintf("at most %d at a time", l.Plan.Length))
	mark(l.Plan.Unrolled > 1, fmt.Sprintf("%d iterations a trip", l.Plan.Unrolled))
	mark(l.Plan.Failed > repeating(l.Parent()).Plan.Failed && !l.Continue.IsFalse(), "fallback")
	return strings.Join(marks, ", ")
}

// head fills in the first and last lines of a loop.
func (w *writer) head(s *statement, l *loop) {
	s.text, s.end, l.from = w.forever, w.endLoop, w.shifted(l.first)
	var last expression
	switch {
	case l.count == nil && !l.counts:
		return
	case l.count == nil:
	case l.hasUnitCount():
		s.gap, l.to = l.count.Span.Plus(1), w.shifted(l.first.Add(l.count.Span.Scale(l.step)))
	default:
		step, _ := l.count.Step.Constant()
		s.gap = l.count.Span.Plus(step)
		if n, known := l.count.Span.Constant(); known {
			l.to = affine.Const(max(n+step-1, 0) / step)
		} else if span, whole := l.count.Span.DivideBy(step); whole {
			l.to = w.shifted(span)
		} else {
			last = infix(w.sum(w.shifted(l.count.Span.Plus(step-1))), operator{" / ", multiplying}, word(fmt.Sprint(step)))
		}
	}
	if w.fortran {
		w.fortranHead(s, l, last)
		return
	}
	test, move := "", map[int64]string{1: "++", -1: "--"}[l.step]
	switch {
	case l.count == nil:
	case last.text != "":
		test = l.name + " <= " + last.text
	case l.step < 0:
		test = l.name + " >= " + w.sum(l.to).within(adding)
	default:
		test = l.name + " < " + w.sum(l.to.Plus(1)).within(adding)
	}
	s.text = fmt.Sprintf("for (%s = %s; %s; %s%s) {", l.name, w.sum(l.from).text, test, l.name, move)
}

// fortranHead is head for Fortran. Last is empty if l.to is the counter's last value.
func (w *writer) fortranHead(s *statement, l *loop, last expression) {
	keyword := Keyword(l.Plan, w.Machine)
	if s.end = "END " + keyword; l.whole && !l.Plan.Stream {
		s.text, s.end = "", ""
		return
	}
	switch {
	case l.count == nil:
		last = word("...")
	case last.text == "":
		last = w.sum(l.to)
	}
	switch s.text = fmt.Sprintf("%s %s = %s, %s", keyword, l.name, w.sum(l.from).text, last.text); {
	case l.whole && l.step < 0:
		w.keepLoop(l)
	case l.whole:
		s.text += ", strip"
		w.say(s.body, s.pos, fmt.Sprintf("upper = min(%s + strip - 1, %s)", l.name, last.text))
	case l.step < 0:
		s.text += ", -1"
	}
}

// HasLoopLevels reports whether a machine deals out iterations itself, as the
// concurrent loops of Cedar Fortran have it.
func HasLoopLevels(m *isa.Machine) bool {
	return slices.ContainsFunc(m.Levels, func(l isa.Level) bool { return l.Dispatch > 0 })
}

// Keyword returns Cedar Fortran's word for a loop.
func Keyword(plan pdg.Plan, m *isa.Machine) string {
	switch {
	case !plan.Stream:
		return "DO"
	case plan.Across:
		return plan.Level.Name(m) + "ACROSS"
	}
	return plan.Level.Name(m) + "ALL"
}

// upper stands, in a polynomial, for the last iteration of a processor's strip.
var upper = &pdg.Value{ID: -1, Op: pdg.Address, Type: pdg.I64, Name: "upper", Symbol: &pdg.Symbol{}}

// triplet writes the values that a subscript takes in the vector loop at hand.
func (w *writer) triplet(subscript affine.Poly) string {
	l := w.section
	slope, rest, linear := subscript.Split(l.Item)
	if !linear || rest.VariesIn(l.Loop) || slope.VariesIn(l.Loop) {
		w.keepLoop(l)
		return ""
	}
	from, to := l.from, l.to
	if l.Plan.Stream {
		from, to = affine.Atom(l.Item), affine.Atom(upper)
	}
	w.section = nil // the counter may stand for the start of a strip
	defer func() { w.section = l }()
	text := w.sum(slope.Mul(from).Add(rest)).text + ":" + w.sum(slope.Mul(to).Add(rest)).text
	if stride := slope.Scale(l.step); !stride.Equal(affine.Const(1)) {
		text += ":" + w.sum(stride).text
	}
	return text
}
