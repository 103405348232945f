package ipo

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file finds the COMMON blocks in which a subscript may lead from one member into
// another, so that they must not be divided. To do that on purpose a program needs to know
// the layout, so its subscripts come from constants. Those are followed down every chain
// of calls, and through the variables that they are stored in.
//
//	common /w/ a(100), b(100), n       subroutine zero(x, m)
//	n = 200                              do i = 1, m
//	call zero(a, n)                        x(i) = 0          reaches 1600 bytes into a
//
// A block also stays whole if its first member is cleared or copied for a length that is
// not known, and that the program uses for nothing else in the block.

// A Member is one of the variables into which a block has been divided.
type Member struct {
	Block       string
	First, Last bool
}

// An Overrun is a reference that may leave its member.
type Overrun struct {
	Block string
	At    pdg.Pos
}

// Limits on the search. Past the first, all blocks stay whole.
const (
	maxContexts    = 50000 // of functions with different arguments
	maxCallDepth   = 24
	maxValueDepth  = 8
	maxAssignments = 8 // to one variable, other than of constants
)

// Overruns returns one for each block that has any.
func Overruns(m *pdg.Module, members map[*pdg.Symbol]Member) []Overrun {
	s := &overrunSearch{members: members, outlines: map[*pdg.Func]*outline{}, assignments: map[variable][]assignment{}, visited: map[string]bool{}}
	for f := range m.Funcs() {
		for v := range f.Body.Values() {
			s.noteAssignments(f, v)
		}
	}
	for f := range m.Funcs() {
		if !f.Symbol.Runtime {
			s.visit(&activation{f: f})
		}
	}
	for _, u := range s.unbounded {
		if u.clears && !slices.ContainsFunc(s.unbounded, func(other stretch) bool {
			return other.length == u.length && members[other.member].Block == members[u.member].Block && (other.member != u.member || !other.moves)
		}) {
			s.report(u.member, u.at)
		}
	}
	for _, member := range m.Symbols {
		if _, divided := members[member]; divided && len(s.visited) > maxContexts {
			s.report(member, pdg.Pos{})
		}
	}
	return s.found
}

type overrunSearch struct {
	members     map[*pdg.Symbol]Member
	outlines    map[*pdg.Func]*outline
	assignments map[variable][]assignment
	visited     map[string]bool
	unbounded   []stretch
	found       []Overrun
}

type assignment struct {
	in    *pdg.Func
	value *pdg.Value // nil if it is not known
}

// A stretch is a reference that goes through a member for an unknown length.
type stretch struct {
	member *pdg.Symbol
	length string // in elements, by the variables that it comes from
	moves  bool   // it only fills or copies
	clears bool   // and does so from the start of the block
	at     pdg.Pos
}

// An outline is what is needed of a function, whatever its arguments.
type outline struct {
	forms  *affine.Analysis
	values []*pdg.Value // its references and calls
	copied map[*pdg.Value]bool
}

// An activation is a function, and the call that has led to it if that is known.
type activation struct {
	f      *pdg.Func
	caller *activation
	call   *pdg.Value
	depth  int
}

func (s *overrunSearch) report(member *pdg.Symbol, at pdg.Pos) {
	if block := s.members[member].Block; !slices.ContainsFunc(s.found, func(o Overrun) bool { return o.Block == block }) {
		s.found = append(s.found, Overrun{block, at})
	}
}

func (s *overrunSearch) outline(f *pdg.Func) *outline {
	if s.outlines[f] == nil {
		o := &outline{forms: affine.New(f), copied: map[*pdg.Value]bool{}}
		for v := range f.Body.Values() {
			if v.Op.IsMemory() || v.Op == pdg.Call {
				o.values = append(o.values, v)
			}
			if v.Op == pdg.Store && (v.Stored().Op == pdg.Load || !v.In.Defines(v.Stored())) {
				o.copied[v], o.copied[v.Stored()] = true, true
			}
		}
		s.outlines[f] = o
	}
	return s.outlines[f]
}

func (s *overrunSearch) visit(a *activation) {
	key, informed := a.f.Symbol.Name, a.caller == nil
	for _, param := range a.f.Params {
		if !param.Type.IsInt() {
			continue
		}
		object, offset := s.locate(a, param)
		value := s.atom(a, param, maxValueDepth)
		if object != nil {
			_, divided := s.members[object.Symbol]
			value = s.contents(a, param, maxValueDepth)
			informed = informed || divided
			key += fmt.Sprint(" ", nameOf(object), offset)
		} else if !value.known {
			key += s.spell(a, affine.Atom(param))
		}
		key, informed = key+fmt.Sprint(" ", value), informed || value.known && !a.f.Symbol.Runtime
	}
	if !informed || s.visited[key] || len(s.visited) > maxContexts || a.depth > maxCallDepth {
		return
	}
	s.visited[key] = true
	for _, v := range s.outline(a.f).values {
		if v.Op != pdg.Call {
			s.check(a, v, v.Args[0], int64(v.Access.Elem.Size()))
			continue
		}
		if fits(v) && !a.isIn(v.Callee()) {
			s.visit(&activation{v.Callee(), a, v, a.depth + 1})
		}
		for _, arg := range v.Args[1:] {
			if arg.Type == pdg.I64 {
				s.check(a, v, arg, 0)
			}
		}
	}
}

func nameOf(object *pdg.Value) string {
	if object.Symbol == nil {
		return ""
	}
	return object.Symbol.Name
}

func (a *activation) isIn(f *pdg.Func) bool { return a != nil && (a.f == f || a.caller.isIn(f)) }

// argument returns what the caller passes for a parameter, or nil.
func (a *activation) argument(param *pdg.Value) *pdg.Value {
	if param.Op != pdg.Param || a.caller == nil {
		return nil
	}
	return a.call.Args[1+param.Bits]
}

// locate returns the variable that an address leads into, or nil, and the offsets in it.
func (s *overrunSearch) locate(a *activation, address *pdg.Value) (*pdg.Value, interval) {
	object, base := s.base(a, address)
	if object == nil {
		return nil, interval{}
	}
	least, most := s.extremes(a, address)
	low, high := s.evaluate(a, least, maxValueDepth), s.evaluate(a, most, maxValueDepth)
	return object, base.plus(interval{low.low, high.high, low.known && high.known})
}

// base is like locate, for the root of an address.
func (s *overrunSearch) base(a *activation, address *pdg.Value) (*pdg.Value, interval) {
	switch root := s.outline(a.f).forms.Root(address); {
	case root == nil:
	case root.Op == pdg.Address || root.Op == pdg.Slot:
		return root, exactly(0)
	case a.argument(root) != nil:
		return s.locate(a.caller, a.argument(root))
	}
	return nil, interval{}
}

// extremes bounds the offset of an address from its root, as far as counts of loops can.
func (s *overrunSearch) extremes(a *activation, address *pdg.Value) (least, most affine.Poly) {
	forms := s.outline(a.f).forms
	offset := forms.Of(address).Sub(affine.Atom(forms.Root(address)))
	least, most = offset, offset
	for l := address.In; l != nil && l.Item != nil; l = l.Parent() {
		if last, counted := lastIteration(forms, l); counted {
			least, most = atEnd(least, l, last, -1), atEnd(most, l, last, 1)
		}
	}
	return least, most
}

// lastIteration returns about the greatest number that an iteration of l can have.
func lastIteration(forms *affine.Analysis, l *pdg.Loop) (affine.Poly, bool) {
	if last, ok := forms.Last(l); ok {
		return last, true
	}
	count := forms.Count(l)
	if count == nil || !count.Step.Equal(affine.Const(1)) {
		return nil, false
	}
	return count.Span, true
}

// atEnd returns p in the iteration of l in which it is greatest, or with sign -1 least, if
// its slope is a constant. Otherwise the counter stays, for intervals to deal with.
func atEnd(p affine.Poly, l *pdg.Loop, last affine.Poly, sign int64) affine.Poly {
	slope, rest, linear := p.Split(l.Item)
	switch stride, fixed := slope.Constant(); {
	case !linear || !fixed:
		return p
	case stride*sign > 0:
		return rest.Add(last.Scale(stride))
	}
	return rest
}

// check looks at an item's use of so many bytes at an address.
func (s *overrunSearch) check(a *activation, v, address *pdg.Value, bytes int64) {
	object, offsets := s.locate(a, address)
	if object == nil {
		return
	}
	member, divided := s.members[object.Symbol]
	if !divided {
		return
	}
	o := s.outline(a.f)
	_, base := s.base(a, address)
	offset, size := o.forms.Of(address).Sub(affine.Atom(o.forms.Root(address))), object.Symbol.Data.Size
	switch {
	case !offsets.known && bytes > 0:
		least, most := s.extremes(a, address)
		if length, whole := most.Sub(least).DivideBy(bytes); whole {
			slope := offset.Slope(v.In.Item)
			first := base.plus(s.evaluate(a, least, maxValueDepth))
			clears := o.copied[v] && member.First && !member.Last && first == exactly(0) && slope.Equal(affine.Const(bytes)) && !length.Uses(affine.IsCounter)
			u := stretch{object.Symbol, s.spell(a, length), o.copied[v], clears, v.Pos}
			if u.length != "" && !slices.Contains(s.unbounded, u) {
				s.unbounded = append(s.unbounded, u)
			}
		}
	case !offsets.known:
	case !member.Last && offsets.high > float64(size-bytes) && s.canHold(a, v, offset.Plus(int64(base.high)+bytes-size-1)),
		!member.First && offsets.low < 0 && bytes > 0 && s.canHold(a, v, affine.Const(-1-int64(base.low)).Sub(offset)):
		s.report(object.Symbol, v.Pos)
	}
}

// canHold reports whether p can be at least zero, for all the tests that lead to an item.
func (s *overrunSearch) canHold(a *activation, v *pdg.Value, p affine.Poly) bool {
	forms := s.outline(a.f).forms
	facts := forms.Define(append(slices.Clip(forms.Facts(v.In, v.Pred)), p))
	for l := v.In; l.Item != nil; l = l.Parent() {
		if last, ok := lastIteration(forms, l); ok {
			facts = append(slices.Clip(facts), last.Sub(affine.Counter(l)))
		}
	}
	var atoms []*pdg.Value
	for _, fact := range facts {
		for atom := range fact.Atoms() {
			if !slices.Contains(atoms, atom) {
				atoms = append(atoms, atom)
			}
		}
	}
	for _, atom := range atoms {
		switch i := s.atom(a, atom, maxValueDepth); {
		case !i.known || affine.IsCounter(atom) || max(-i.low, i.high) > math.MaxInt32:
		case i.low == i.high:
			facts = slices.Clone(facts)
			for k := range facts {
				facts[k] = facts[k].Substitute(atom, affine.Const(int64(i.low)))
			}
		default:
			facts = append(slices.Clip(facts), affine.Atom(atom).Plus(-int64(i.low)), affine.Const(int64(i.high)).Sub(affine.Atom(atom)))
		}
	}
	return affine.Feasible(facts)
}

// spell names the varying part of a length by the variables that it comes from.
func (s *overrunSearch) spell(a *activation, p affine.Poly) string {
	var terms []string
	for _, term := range p {
		text := ""
		for _, atom := range term.Atoms {
			v, in := affine.Origin(atom), a
			if v.Op == pdg.Max && v.Args[1].Op == pdg.Const { // an extent is never negative
				v = v.Args[0]
			}
			for v.Op == pdg.Convert || v.Op == pdg.Load && (v.Args[0].Op == pdg.Address || v.Args[0].Op == pdg.Slot || v.Args[0].Op == pdg.Param) || in.argument(v) != nil {
				if arg := in.argument(v); arg != nil {
					v, in = arg, in.caller
				} else {
					v = v.Args[0]
				}
			}
			if text += "*" + nameOf(v); v.Symbol == nil {
				text += fmt.Sprint(in.f.Symbol.Name, ":", v.ID)
			}
		}
		if text != "" {
			terms = append(terms, fmt.Sprint(term.Coef, text))
		}
	}
	slices.Sort(terms)
	return strings.Join(terms, "+")
}
