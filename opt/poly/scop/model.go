package scop

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft/opt/poly"
	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/opt/poly/schedule"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file writes statements and their dependences as integer sets. Parameters come
// first in those, so all the constraints are gathered before any is written.

// A meeting is two references that may touch one byte, at least one of them a store.
type meeting struct {
	from, to  int // statements, in the order of the source
	refs      [2]reference
	relations []depend.Relation // restated and affine
	reduction bool
}

func (s *Scop) model() error {
	meetings := s.meetings()
	for _, b := range s.bodies {
		s.addParameters(b.instances...)
	}
	for _, m := range meetings {
		for _, r := range m.relations {
			s.addParameters(r.From, r.To)
		}
	}
	if len(s.parameters) > maxParameters || slices.ContainsFunc(s.parameters, func(p affine.Poly) bool { return !s.limit(p) }) {
		return ErrTooLarge
	}
	for i, p := range s.parameters {
		var names []string
		for atom := range p.Atoms() {
			names = append(names, atom.Name)
		}
		s.Parameters = append(s.Parameters, uniqueName(strings.Join(names, "_"), fmt.Sprint("p", i+1), s.Parameters))
	}
	loops := slices.Collect(s.frame.Nest())
	var arrays []*pdg.Value
	for i, b := range s.bodies {
		statement := &poly.Statement{Index: i, Domain: s.solver.Simplify(s.set(b.instances, s.places(b.loops, 0)), nil)}
		for depth, l := range b.loops {
			statement.Loops = append(statement.Loops, slices.Index(loops, l))
			name := uniqueName(s.dimensions[l].name, fmt.Sprint("i", depth+1), slices.Concat(s.Parameters, statement.Iterators))
			statement.Iterators = append(statement.Iterators, name)
		}
		s.describe(statement, b, &arrays)
		s.Statements = append(s.Statements, statement)
	}
	for _, m := range meetings {
		s.addDependences(m)
	}
	return nil
}

// uniqueName returns a name from the source if it can be used, and else the other.
// Either keeps the sign that marks a loop which counts down.
func uniqueName(name, other string, taken []string) string {
	bare := strings.TrimPrefix(name, "-")
	sign := name[:len(name)-len(bare)]
	if !schedule.IsName(bare) {
		bare = other
	}
	for slices.Contains(taken, bare) || slices.Contains(taken, "-"+bare) {
		bare += "_"
	}
	return sign + bare
}

func (s *Scop) meetings() (meetings []meeting) {
	refs := make([][]reference, len(s.bodies))
	for i, b := range s.bodies {
		refs[i] = b.references()
	}
	for from, b := range s.bodies {
		chain := s.reduction(b)
		for to := from; to < len(s.bodies); to++ {
			for i, x := range refs[from] {
				for j, y := range refs[to] {
					if !x.writes && !y.writes || from == to && j < i || s.areApart(x.Value, y.Value) {
						continue
					}
					reduction := from == to && slices.Contains(chain, x.Value) && slices.Contains(chain, y.Value)
					meetings = append(meetings, meeting{from, to, [2]reference{x, y}, s.relations(x.Value, y.Value), reduction})
				}
			}
		}
	}
	return meetings
}

// areApart reports whether two references are to different arrays.
func (s *Scop) areApart(x, y *pdg.Value) bool {
	return s.host.Analysis().Alias.Distinct(x, y, s.frame) ||
		s.forms().Root(x.Args[0]) != s.forms().Root(y.Args[0]) && !s.conflicts(x, y, s.frame)
}

// relations returns what holds of the iterations in which two references meet: their
// subscripts agree, and the loops and tests within their statements let them run.
func (s *Scop) relations(x, y *pdg.Value) (relations []depend.Relation) {
	s.solver.Spend(queryCost)
	if subscripts, provided := s.host.Analysis().Subscripts(x, y, s.frame); s.host.Require(provided, s.frame) {
		for _, r := range subscripts {
			if r = (depend.Relation{From: s.restate(r.From), To: s.restate(r.To)}); s.isAffine(r.From) && s.isAffine(r.To) {
				relations = append(relations, r)
			}
		}
	}
	for _, p := range s.domain(x.In, x.Pred) {
		relations = append(relations, depend.Relation{From: p})
	}
	for _, p := range s.domain(y.In, y.Pred) {
		relations = append(relations, depend.Relation{To: p})
	}
	return relations
}

func (s *Scop) addParameters(polys ...affine.Poly) {
	for _, term := range slices.Concat(polys...) {
		if len(term.Atoms) > 0 && !s.isIterator(term.Atoms[0]) && s.parameter(term) < 0 {
			s.parameters = append(s.parameters, affine.Poly{{Coef: 1, Atoms: term.Atoms}})
		}
	}
}

func (s *Scop) parameter(term affine.Term) int {
	return slices.IndexFunc(s.parameters, func(p affine.Poly) bool { return slices.Equal(p[0].Atoms, term.Atoms) })
}

// places numbers the iterators of loops, after the parameters and so many others.
func (s *Scop) places(loops []*pdg.Loop, others int) map[*pdg.Loop]int {
	places := map[*pdg.Loop]int{}
	for i, l := range loops {
		places[l] = 1 + len(s.parameters) + others + i
	}
	return places
}

func (s *Scop) form(p affine.Poly, places map[*pdg.Loop]int) (f ilp.Form) {
	for _, term := range p {
		variable := 0
		if len(term.Atoms) > 0 {
			variable = cmp.Or(places[term.Atoms[0].Loop], 1+s.parameter(term))
		}
		f = f.Add(ilp.Var(variable).Scale(term.Coef))
	}
	return f
}

func (s *Scop) set(polys []affine.Poly, places map[*pdg.Loop]int) (set ilp.Set) {
	for _, p := range polys {
		set = append(set, s.form(p, places))
	}
	return set
}

// pairs returns the instances of two statements in which their references meet.
func (s *Scop) pairs(from, to int, refs [2]reference, relations []depend.Relation) ilp.Set {
	before := len(s.bodies[from].loops)
	places := [2]map[*pdg.Loop]int{s.places(s.bodies[from].loops, 0), s.places(s.bodies[to].loops, before)}
	width := len(s.parameters) + before + len(s.bodies[to].loops)
	last := width
	for side, ref := range refs { // loops within the statements
		for l := ref.In; l != s.frame && places[side][l] == 0; l = l.Parent() {
			last++
			places[side][l] = last
		}
	}
	pairs := s.Statements[from].Domain.With(s.Statements[to].Domain.Shift(1+len(s.parameters), before)...)
	for _, r := range relations {
		pairs = pairs.With(s.form(r.From, places[0]).Add(s.form(r.To, places[1])))
	}
	for ; last > width; last-- {
		pairs = s.solver.Project(pairs, last)
	}
	return pairs
}

// addDependences adds those of a meeting, in both directions.
func (s *Scop) addDependences(m meeting) {
	s.addOrdered(m)
	if m.refs[0] == m.refs[1] && m.from == m.to {
		return
	}
	m.from, m.to, m.refs, m.relations = m.to, m.from, [2]reference{m.refs[1], m.refs[0]}, slices.Clone(m.relations)
	for i, r := range m.relations {
		m.relations[i] = depend.Relation{From: r.To, To: r.From}
	}
	s.addOrdered(m)
}

// addOrdered adds a dependence for each loop that can put the first reference of a
// meeting before the second, and one for the order of the text.
func (s *Scop) addOrdered(m meeting) {
	from, to := s.Statements[m.from], s.Statements[m.to]
	if m.from >= m.to && from.Shared(to) == 0 {
		return
	}
	d := poly.Dependence{From: from, To: to, Reduction: m.reduction}
	d.Cause = fmt.Sprintf("the %s and the %s", s.name(m.refs[0]), s.name(m.refs[1]))
	pairs := s.pairs(m.from, m.to, m.refs, m.relations)
	tied := s.solver.Tableau(pairs, s.Width(&d))
	for ; d.Level < from.Shared(to) && !tied.Empty(); d.Level++ {
		distance := s.Distance(&d, s.Iterator(d.Level), s.Iterator(d.Level))
		if d.Pairs = pairs.With(distance.Plus(-1)); !tied.Implies(distance.Scale(-1)) {
			s.addDependence(d)
		}
		pairs, tied = pairs.With(ilp.Zero(distance)...), tied.With(ilp.Zero(distance)...)
	}
	if d.Pairs = pairs; m.from < m.to && !tied.Empty() {
		s.addDependence(d)
	}
}

// addDependence adds d, unless it has the very constraints of one that is there.
func (s *Scop) addDependence(d poly.Dependence) {
	s.solver.Spend(len(s.Dependences))
	if !slices.ContainsFunc(s.Dependences, func(old *poly.Dependence) bool {
		return old.From == d.From && old.To == d.To && old.Level == d.Level && (d.Reduction || !old.Reduction) &&
			!slices.ContainsFunc(old.Pairs, func(f ilp.Form) bool { return !d.Pairs.Has(f) })
	}) {
		s.Dependences = append(s.Dependences, &d)
	}
}

func (s *Scop) name(ref reference) string {
	name := s.host.Analysis().Describe(ref.Value)
	if !ref.writes {
		name = strings.Replace(name, "store to", "load from", 1)
	}
	return name
}

// describe fills in what a statement is, for people and for estimates.
func (s *Scop) describe(statement *poly.Statement, b *body, arrays *[]*pdg.Value) {
	places := map[*pdg.Loop]int{}
	for i, l := range b.loops {
		places[l] = 1 + i
	}
	for _, ref := range b.references() {
		root := s.forms().Root(ref.Args[0])
		if !slices.Contains(*arrays, root) {
			*arrays = append(*arrays, root)
		}
		address := s.restate(s.forms().Of(ref.Args[0]))
		statement.References = append(statement.References, poly.Reference{
			Array: slices.Index(*arrays, root), Write: ref.writes, Size: int64(ref.Access.Elem.Size()),
			Address: s.likelyAddress(address, root, places), Irregular: !s.isRegular(address), Repeats: s.repeats(ref.In, b),
		})
		if ref.writes {
			statement.Label = s.name(ref)
		}
	}
	onData := map[*pdg.Value]bool{}
	for _, v := range b.values() {
		onData[v] = v.Op == pdg.Load || v.Type.IsFloat() || slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return onData[arg] })
		if onData[v] && (v.Op.IsArithmetic() || v.Op == pdg.Call) {
			statement.Operations += s.repeats(v.In, b)
		}
	}
}

// likelyAddress evaluates all that is not an iterator in a restated address.
func (s *Scop) likelyAddress(address affine.Poly, root *pdg.Value, places map[*pdg.Loop]int) (f ilp.Form) {
	for _, term := range address {
		variable, coef := 0, float64(term.Coef)
		for _, atom := range term.Atoms {
			switch {
			case atom == root || s.isIterator(atom) && places[atom.Loop] == 0:
				coef = 0
			case s.isIterator(atom):
				variable = places[atom.Loop]
			default:
				coef *= poly.LikelySize + 1 // an odd length has no bank conflicts to avoid
			}
		}
		f = f.Add(ilp.Var(variable).Scale(int64(max(-maxSize, min(coef, maxSize)))))
	}
	return f
}

// repeats estimates how often a list runs in one instance of a statement.
func (s *Scop) repeats(l *pdg.Loop, b *body) float64 {
	if l == s.frame || slices.Contains(b.loops, l) {
		return 1
	}
	trips, known := s.forms().Trips(l)
	if !known {
		trips = poly.LikelySize / 2
	}
	return float64(trips) * s.repeats(l.Parent(), b)
}
