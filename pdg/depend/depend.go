// Package depend finds the dependences of a loop nest: which references may
// touch one byte, in which iterations, and what order that forces on the items.
//
// Two references meet where their addresses differ by less than their sizes.
// The difference is a polynomial in two copies of the loop counters. Flat
// addresses hide array shapes, so it is first split into one equation a
// dimension:
//
//	8n(i-i') + 8(j-j') = 0,  0 <= j, j' < n    gives    i = i',  j = j'
//
// The equations, the loop bounds and the tests that guard the references then
// go to the solver of package affine. Where a proof needs a fact that only the
// running program knows, such as j < n or that two arrays lie apart, the answer
// can be conditional on a run-time test.
package depend

import (
	"cmp"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/cycle"
)

// An Analysis answers questions about one function, while it does not change.
type Analysis struct {
	F      *pdg.Func
	Affine *affine.Analysis
	Alias  *alias.Analysis

	twins   map[*pdg.Value]*pdg.Value // an atom in the other reference's iteration
	origins map[*pdg.Value]*pdg.Value // the inverse
	lanes   [2]*pdg.Value
}

// New returns an analysis of f.
func New(f *pdg.Func, aliases *alias.Analysis) *Analysis {
	return &Analysis{
		F: f, Affine: affine.New(f), Alias: aliases,
		twins: map[*pdg.Value]*pdg.Value{}, origins: map[*pdg.Value]*pdg.Value{},
	}
}

// A Condition holds if any of its polynomials is at least zero. They are fixed
// during a run of the loop that was asked about.
type Condition []affine.Poly

// A Query asks whether From, in some iteration of Loop, and To, in a later one
// of the same run, may touch one byte.
type Query struct {
	From, To *pdg.Value
	Loop     *pdg.Loop
	// Same asks about one iteration instead.
	Same bool
	// Within, if not 0, asks only about iterations at most this far apart.
	Within int64
	// Inner asks only about instances that are so ordered in loops inside Loop.
	Inner []Order
	// Assume allows an answer that depends on conditions.
	Assume bool
}

// An Order gives the sign of To's iteration number less From's, in one loop.
type Order struct {
	Loop *pdg.Loop
	Sign int64
}

// Meets reports whether the references may overlap as the query describes. If
// not, that is so provided that all the conditions hold.
func (a *Analysis) Meets(q Query) (meets bool, provided []Condition) {
	if a.Alias.Distinct(q.From, q.To, q.Loop) || q.Same && q.From.In == q.Loop && q.To.In == q.Loop && q.From.Pred.Excludes(q.To.Pred) {
		return false, nil
	}
	t := test{Analysis: a, Query: q, fromSize: size(q.From), toSize: size(q.To)}
	from, fromFacts, ok := a.address(q.From, 0)
	to, toFacts, ok2 := a.address(q.To, 1)
	if !ok || !ok2 {
		return true, nil
	}
	t.from, t.to = from, to
	t.gap = from.Sub(t.twin(to))
	if meets, sure := t.inStep(); sure {
		return meets, nil
	}
	t.collectFacts(fromFacts, toFacts)
	if t.apart(false) {
		return false, nil
	}
	if q.Assume && (t.sameObject() && t.apart(true) || t.rangesApart()) {
		return false, t.provided
	}
	return true, nil
}

func size(ref *pdg.Value) int64 { return int64(ref.Access.Elem.Size()) }

// address returns where a reference points. For a vector that involves an atom
// for the lane, and facts about it.
func (a *Analysis) address(ref *pdg.Value, side int) (address affine.Poly, facts []affine.Poly, ok bool) {
	address = a.Affine.Of(ref.Args[0])
	if !ref.Has(pdg.Laned) {
		return address, nil, true
	}
	if ref.Op == pdg.Gather || ref.Op == pdg.Scatter {
		return nil, nil, false
	}
	if a.lanes[side] == nil {
		a.lanes[side] = a.F.NewValue(pdg.Undef, pdg.I64)
	}
	lane, length := affine.Atom(a.lanes[side]), ref.Lanes().Length
	if length.Op == pdg.StripLength && length.In.Plan.Vector {
		// Counting lanes from the first strip cancels the strip's counter, and
		// leaves the address as it was in the scalar loop.
		length = length.Args[0]
		for _, t := range a.Affine.Of(length) {
			if len(t.Atoms) == 1 && t.Coef < 0 && t.Atoms[0].Op == pdg.Repeat && t.Atoms[0].Loop == ref.Lanes().Length.In {
				lane = lane.Add(affine.Poly{t})
				facts = append(facts, affine.Const(-t.Coef-1).Sub(lane))
			}
		}
	}
	facts = append(facts, lane, a.Affine.Of(length).Sub(lane).Plus(-1))
	return address.Add(a.Affine.Of(ref.Args[1]).Mul(lane)), facts, true
}

// A test is the state of one query.
type test struct {
	*Analysis
	Query
	from, to         affine.Poly // the addresses
	gap              affine.Poly // from, less to in its own iteration
	fromSize, toSize int64
	facts            []affine.Poly
	provided         []Condition
}

// differs reports whether an atom can have two values in the two instances.
func (t *test) differs(atom *pdg.Value) bool {
	home := affine.Home(atom)
	return t.Loop.Encloses(home) && !(t.Same && home == t.Loop)
}

// twin restates p for the iteration of To.
func (t *test) twin(p affine.Poly) affine.Poly {
	if !p.Uses(t.differs) {
		return p
	}
	return p.Rename(func(atom *pdg.Value) *pdg.Value {
		if !t.differs(atom) {
			return atom
		}
		if t.twins[atom] == nil {
			twin := t.F.NewValue(pdg.Undef, pdg.I64)
			t.twins[atom], t.origins[twin] = twin, atom
		}
		return t.twins[atom]
	})
}

// inStep settles the commonest case without the solver: two scalar references
// that move together, a constant apart, with the counter of Loop alone.
func (t *test) inStep() (meets, sure bool) {
	offset, constant := t.from.Sub(t.to).Constant()
	slope, rest, _ := t.from.Split(t.Loop.Item)
	stride, steady := slope.Constant()
	switch {
	case !constant || t.From.Has(pdg.Laned) || t.To.Has(pdg.Laned) || rest.Uses(t.differs):
		return false, false
	case t.Same:
		return -t.fromSize < offset && offset < t.toSize, true
	case !steady:
		return false, false
	}
	// Each further iteration takes stride off the gap, so it may only be widening.
	widening := stride > 0 && offset-stride <= -t.fromSize || stride < 0 && offset-stride >= t.toSize
	return false, widening
}

func (t *test) collectFacts(from, to []affine.Poly) {
	describe := func(ref *pdg.Value, address affine.Poly, own []affine.Poly) []affine.Poly {
		facts := slices.Concat(t.Affine.Facts(ref.In, ref.Pred), own)
		// The address is no fact, but its atoms need defining too.
		return slices.Delete(t.Affine.Define(append(facts, address)), len(facts), len(facts)+1)
	}
	t.facts = describe(t.From, t.from, from)
	for _, fact := range describe(t.To, t.to, to) {
		t.facts = append(t.facts, t.twin(fact))
	}
	if t.Same {
		return
	}
	t.facts = append(t.facts, t.distance(t.Loop).Plus(-1))
	if t.Within > 0 {
		t.facts = append(t.facts, affine.Const(t.Within).Sub(t.distance(t.Loop)))
	}
	for _, order := range t.Inner {
		if d := t.distance(order.Loop); order.Sign == 0 {
			t.facts = append(t.facts, d, d.Scale(-1))
		} else {
			t.facts = append(t.facts, d.Scale(order.Sign).Plus(-1))
		}
	}
	for _, carried := range t.Loop.Carried {
		if index := affine.Atom(carried); t.from.Mentions(carried) {
			if least, ok := cycle.LeastAdvance(carried, t.From); ok {
				t.facts = append(t.facts, t.twin(index).Sub(index).Plus(-least))
			}
		}
	}
}

func (t *test) distance(l *pdg.Loop) affine.Poly {
	return t.twin(affine.Counter(l)).Sub(affine.Counter(l))
}

func (t *test) sameObject() bool {
	return t.Affine.Root(t.From.Args[0]) == t.Affine.Root(t.To.Args[0])
}

// apart splits the gap into dimensions and reports whether it can never close.
func (t *test) apart(assume bool) bool {
	t.provided = nil
	facts, gap := slices.Clip(t.facts), t.gap
	closes := func() bool {
		return affine.Feasible(append(slices.Clip(facts), gap.Plus(t.fromSize-1), affine.Const(t.toSize-1).Sub(gap)))
	}
	for closes() {
		more, rest, ok := t.splitDimension(facts, gap, assume)
		if !ok {
			return false
		}
		facts, gap = more, rest
	}
	return true
}

// rangesApart makes it a condition that the gap stay on one side of zero.
func (t *test) rangesApart() bool {
	t.provided = nil
	bounder := t.bounder(true)
	var either Condition
	for _, clearance := range []affine.Poly{t.gap.Plus(-t.toSize), t.gap.Scale(-1).Plus(-t.fromSize)} {
		if least, ok := t.lower(bounder, clearance); ok && !t.refutes(least) && t.plausible(least, typicalSize) {
			either = append(either, least)
		}
	}
	t.provide(bounder.Guesses...)
	t.provided = append(t.provided, either)
	return len(either) > 0
}

func (t *test) bounder(guess bool) *affine.Bounder {
	return &affine.Bounder{Analysis: t.Affine, Nest: t.Loop, Inside: t.Same, Guess: guess}
}

func (t *test) provide(polys ...affine.Poly) {
	for _, p := range polys {
		t.provided = append(t.provided, Condition{p})
	}
}

// refutes reports whether the condition p >= 0 fails whenever there is a
// dependence to rule out, so that a test of it would be no use.
func (t *test) refutes(p affine.Poly) bool {
	return !affine.Feasible(append(slices.Clip(t.facts), p))
}

// lower bounds p, which has atoms of both instances, by one that has neither's.
func (t *test) lower(b *affine.Bounder, p affine.Poly) (affine.Poly, bool) {
	var from, to, ahead affine.Poly
	for _, term := range p {
		if part := (affine.Poly{term}); part.Uses(func(atom *pdg.Value) bool { return t.origins[atom] != nil }) {
			to = to.Add(part.Rename(func(atom *pdg.Value) *pdg.Value { return cmp.Or(t.origins[atom], atom) }))
		} else {
			from = append(from, term)
		}
	}
	// If both move alike with Loop, only their distance counts, and that is positive.
	fromSlope, fromRest, _ := from.Split(t.Loop.Item)
	slope, toRest, _ := to.Split(t.Loop.Item)
	if !t.Same && len(slope) > 0 && !slope.VariesIn(t.Loop) && len(slope.Add(fromSlope)) == 0 {
		sign, ok := b.Sign(slope, t.Loop)
		if ahead = slope; sign < 0 && t.Within > 0 {
			ahead = slope.Scale(t.Within)
		} else if ok && sign < 0 {
			ahead, ok = b.Lower(slope.Mul(affine.Counter(t.Loop)), t.Loop)
		}
		if from, to = fromRest, toRest; !ok {
			return nil, false
		}
	}
	from, ok := b.Lower(from, t.From.In)
	to, ok2 := b.Lower(to, t.To.In)
	least := from.Add(to).Add(ahead)
	return least, ok && ok2 && !least.Uses(func(atom *pdg.Value) bool { return t.differs(atom) || slices.Contains(t.lanes[:], atom) })
}
