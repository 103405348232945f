package scalar

import (
	"slices"
	"sync"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// Simplify rewrites each item, in one forward walk, to the cheapest canonical
// form that it knows. An item's operands are simplified before it, and what a
// rule makes is simplified in turn, so one walk does the work of many. It folds
// constants, applies the rules of the files named rules_*, uses the bounds of
// integers and the tests that guard an item, reuses equal values, and resolves
// tests of phis. It leaves unused items to [RemoveDead].
//
//	a = add x, 1                      a = add x, 1
//	b = add a, 2                      b = add x, 3
//	c = lt 0, x              =>       c = lt 0, x
//	d = rem x, 8    if c              d = and x, 7    if c
//	e = add x, 1    if c
//
// In canonical form a constant is the right operand of a commutative operation,
// x-c is x+(-c), a comparison with a constant is strict, and the constant part of
// an address is its outermost Offset.
func Simplify(f *pdg.Func) { simplify(f, nil) }

func simplify(f *pdg.Func, machine *isa.Machine) {
	s := simplifiers.Get().(*simplifier)
	s.f, s.machine = f, machine
	s.list(f.Body)
	if s.copies {
		f.RemoveCopies()
	}
	clear(s.notes)
	*s = simplifier{notes: s.notes[:0], table: s.table.emptied()}
	simplifiers.Put(s)
}

// simplifiers recycles the tables, as each function is simplified many times.
var simplifiers = sync.Pool{New: func() any { return new(simplifier) }}

// maxRuleDepth limits the rules that are applied to what rules have made.
const maxRuleDepth = 12

type simplifier struct {
	f       *pdg.Func
	machine *isa.Machine // nil until it is time for [ReduceArithmetic]
	*level               // the list being built
	lanes   pdg.Lanes
	depth   int
	copies  bool // a value was replaced after some of its uses were visited

	table  expressionTable
	notes  []note // by value ID
	clock  int32
	merged []int32 // by predicate ID: the clock when an item or a test last needed it as one block
}

// A level is one loop of the nest that the walk is in. Its builder's predicate is
// that of the current item.
type level struct {
	b     *pdg.Builder
	outer *level
	start int32                           // the clock when the walk entered it
	preds pdg.Table[*pdg.Pred, *pdg.Pred] // what the old predicates have become
	forks map[fork][]*pdg.Pred            // the arms of the tests that were threaded
	tests map[*pdg.Value]int              // how many there are of each condition; nil until needed
}

// A note is what the walk has learned about a value.
type note struct {
	facts   *fact
	equal   *pdg.Value // the previous value of the same expression
	bounds  bounds
	born    int32 // the clock when it was placed
	bounded bool
}

func (s *simplifier) note(v *pdg.Value) *note {
	if v.ID >= len(s.notes) {
		n := s.f.NumValues() * 9 / 8
		s.notes = slices.Grow(s.notes, n-len(s.notes))[:n] // all is zero past the end
	}
	return &s.notes[v.ID]
}

// holds reports whether p, a predicate of the list of l, holds at the current item.
func (s *simplifier) holds(l *pdg.Loop, p *pdg.Pred) bool {
	at := s.levelOf(l)
	return at != nil && at.b.Pred.Under(p)
}

// levelOf returns nil unless the walk is in l.
func (s *simplifier) levelOf(l *pdg.Loop) *level {
	at := s.level
	for at != nil && at.b.In != l {
		at = at.outer
	}
	return at
}

// available reports whether the current item may use v, an earlier value.
func (s *simplifier) available(v *pdg.Value) bool { return v.In == nil || s.holds(v.In, v.Pred) }

func (s *simplifier) list(l *pdg.Loop) {
	s.level = &level{b: s.f.Rebuilder(l), outer: s.level, start: s.clock}
	for _, v := range l.Items {
		s.item(v, s.pred(v.Pred))
	}
	s.b.Pred = s.pred(l.Continue)
	for _, v := range l.Carried {
		v.Args[1] = s.operand(v.Args[1])
	}
	s.b.While(s.b.Pred)
	s.level = s.outer
}

// item simplifies v, which is now to run under p.
func (s *simplifier) item(v *pdg.Value, p *pdg.Pred) {
	if p.IsFalse() {
		s.f.Retire(v)
		return
	}
	v.SetPred(p)
	s.b.At(v)
	var w *pdg.Value
	switch v.Op {
	case pdg.Repeat:
		s.loop(v)
		return
	case pdg.Phi:
		w = s.phi(v)
	default:
		for i, arg := range v.Args {
			v.Args[i] = s.operand(arg)
		}
		w = s.reduce(v)
	}
	if w != v {
		if w.Name == "" && w.In != nil {
			w.Name = v.Name
		}
		v.ReplaceWith(w)
	}
}

// reduce returns the simplest value that equals v, and places v if that is itself.
func (s *simplifier) reduce(v *pdg.Value) *pdg.Value {
	if v.Has(pdg.Laned) {
		s.lanes = v.Lanes()
	}
	if s.depth < maxRuleDepth {
		s.depth++
		w := s.rewrite(v)
		s.depth--
		if w != nil && (s.depth > 0 || s.f.AllowAt(v, "simplify")) {
			if v.Type.IsVector() && !w.Type.IsVector() {
				return s.splat(w)
			}
			return w
		}
	}
	if w := s.share(v); w != nil {
		return w
	}
	s.place(v)
	return v
}

func (s *simplifier) place(v *pdg.Value) {
	s.b.Keep(v)
	s.clock++
	s.note(v).born = s.clock
	if v.Op != pdg.Phi && s.testedPhi(v.Pred, v) == nil {
		s.merge(v.Pred)
	}
}

// rewrite returns a simpler value for v, or nil. It may be a scalar that stands
// for a vector.
func (s *simplifier) rewrite(v *pdg.Value) *pdg.Value {
	if !v.Op.IsArithmetic() {
		switch {
		case v.Op == pdg.Switch:
			return s.switchRules(v)
		case v.Op.IsMemory():
			return s.memoryRules(v)
		case v.Op == pdg.Call:
			return s.callRules(v)
		}
		return s.laneRules(v)
	}
	s.normalize(v)
	if w := s.fold(v); w != nil {
		return w
	}
	switch t := v.Args[0].Type; {
	case v.Op == pdg.Select:
		return s.selectRules(v)
	case v.Op == pdg.Convert || v.Op == pdg.ConvertU || v.Op == pdg.Bitcast:
		return s.conversionRules(v)
	case t.IsFloat():
		return s.floatRules(v)
	case t.Scalar() == pdg.Bool:
		return s.logicRules(v)
	case v.Op.IsComparison():
		return s.comparisonRules(v)
	}
	if w := s.integerRules(v); w != nil || s.machine == nil {
		return w
	}
	return s.machineRules(v)
}

// normalize puts the operands of arithmetic in canonical form.
func (s *simplifier) normalize(v *pdg.Value) {
	args := v.Operands()
	for i, arg := range args {
		switch {
		case arg.Op == pdg.Splat:
			args[i] = arg.Args[0]
		case arg.Op == pdg.Undef && v.Op != pdg.Select:
			args[i] = s.f.Const(arg.Type.Scalar(), 0)
		}
	}
	if commutes(v) && args[0].Op == pdg.Const {
		args[0], args[1] = args[1], args[0]
	}
}

func commutes(v *pdg.Value) bool {
	return v.Op != pdg.Offset && v.Op.IsArithmetic() && v.Op.Primitive().Commutes(v.Args[0].Type.Elem())
}

// fold evaluates constants, and does once what all lanes would do alike.
func (s *simplifier) fold(v *pdg.Value) *pdg.Value {
	args := v.Operands()
	if v.Has(pdg.Laned) && !anyVector(args) && v.CanSpeculate() {
		return s.opWith(v.Flags&pdg.Permissions, v.Op, v.Type.Scalar(), slices.Clone(args)...)
	}
	return s.f.Fold(v.Op, v.Type.Scalar(), args...)
}

func anyVector(values []*pdg.Value) bool {
	for _, v := range values {
		if v.Type.IsVector() {
			return true
		}
	}
	return false
}

// opWith returns the simplest value for arithmetic at the current item. With a
// vector operand it has the lanes of that item.
func (s *simplifier) opWith(flags pdg.Flags, op pdg.Op, t pdg.Type, args ...*pdg.Value) *pdg.Value {
	if t = t.Scalar(); anyVector(args) {
		t, flags, args = t.Vector(), flags|pdg.Laned, append(args, s.lanes.Mask, s.lanes.Length)
	}
	return s.reduce(s.newValue(flags, op, t, args...))
}

func (s *simplifier) newValue(flags pdg.Flags, op pdg.Op, t pdg.Type, args ...*pdg.Value) *pdg.Value {
	v := s.f.NewValue(op, t, args...)
	v.Flags, v.Pred, v.Pos = flags, s.b.Pred, s.b.Pos
	return v
}

// op is opWith for no flags, and a result whose type the operands decide.
func (s *simplifier) op(op pdg.Op, args ...*pdg.Value) *pdg.Value {
	if op.IsComparison() {
		return s.opWith(0, op, pdg.Bool, args...)
	}
	return s.opWith(0, op, args[len(args)-1].Type, args...)
}

// withInt is op for a value and a constant.
func (s *simplifier) withInt(op pdg.Op, x *pdg.Value, c int64) *pdg.Value {
	return s.op(op, x, s.like(x, c))
}

// like returns an integer constant with the element type of v.
func (s *simplifier) like(v *pdg.Value, c int64) *pdg.Value { return s.f.Int(v.Type.Scalar(), c) }
