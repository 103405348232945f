package depend

import (
	"cmp"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
)

// This file tests one pair of references. To tell the two instances apart, the
// atoms that can differ between them get twins, which the second one uses.

// A test is the state of one query.
type test struct {
	*Analysis
	Query
	from, to         affine.Poly // the addresses
	gap              affine.Poly // from, less to in its own iteration
	fromSize, toSize int64
	facts            []affine.Poly
	nonzero          []affine.Poly
	outermost        affine.Term // the stride by which the gap was first split
	sums             []namedSum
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
		if t.twins.Get(atom) == nil {
			twin := t.F.NewValue(pdg.Undef, pdg.I64)
			t.twins.Set(atom, twin)
			t.origins.Set(twin, atom)
		}
		return t.twins.Get(atom)
	})
}

// inStep settles the commonest case without the solver: two scalar references
// that move together, a constant apart, with the counter of Loop alone.
func (t *test) inStep() (meets, sure bool) {
	offset, constant := t.from.Exceeds(t.to)
	if !constant || t.From.Has(pdg.Laned) || t.To.Has(pdg.Laned) {
		return false, false
	}
	slope, rest, _ := t.from.Split(t.Loop.Item)
	stride, steady := slope.Constant()
	switch {
	case rest.Uses(t.differs):
		return false, false
	case t.Same: // the slope of a[i*j] is an inner counter
		return -t.fromSize < offset && offset < t.toSize, !slope.Uses(t.differs)
	case !steady:
		return false, false
	}
	// Each further iteration takes stride off the gap, so it may only be widening.
	widening := stride > 0 && offset-stride <= -t.fromSize || stride < 0 && offset-stride >= t.toSize
	return false, widening
}

func (t *test) collectFacts(from, to []affine.Poly) {
	describe := func(ref *pdg.Value, address affine.Poly, own []affine.Poly) []affine.Poly {
		known := t.Affine.Facts(ref.In, ref.Pred)
		// The address is no fact, but its atoms need defining too.
		at := len(known) + len(own)
		return slices.Delete(t.Affine.Define(slices.Concat(known, own, []affine.Poly{address})), at, at+1)
	}
	const spare = 12 // for those added below, and by one attempt after another
	from, to = describe(t.From, t.from, from), describe(t.To, t.to, to)
	t.facts = append(make([]affine.Poly, 0, len(from)+len(to)+spare), from...)
	for _, fact := range to {
		if fact.Uses(t.differs) {
			t.facts = append(t.facts, t.twinFact(fact))
		} else if !slices.ContainsFunc(from, fact.Equal) {
			t.facts = append(t.facts, fact)
		}
	}
	if skipped, ok := t.skips(t.From); ok {
		t.nonzero = append(t.nonzero, skipped)
	}
	if skipped, ok := t.skips(t.To); ok {
		t.nonzero = append(t.nonzero, t.twin(skipped))
	}
	for _, order := range t.Inner {
		if d := t.twin(affine.Counter(cmp.Or(order.Other, order.Loop))).Sub(affine.Counter(order.Loop)); order.Sign == 0 {
			t.facts = append(t.facts, d, d.Scale(-1))
		} else {
			t.facts = append(t.facts, d.Scale(order.Sign).Plus(-1))
		}
	}
	if t.Same {
		return
	}
	t.facts = append(t.facts, t.distance(t.Loop).Plus(-1))
	if t.Within > 0 {
		t.facts = append(t.facts, affine.Const(t.Within).Sub(t.distance(t.Loop)))
	}
	for _, carried := range t.Loop.Carried {
		if index := affine.Atom(carried); t.from.Mentions(carried) {
			if least, ok := cycle.LeastAdvance(carried, t.From); ok {
				t.facts = append(t.facts, t.twin(index).Sub(index).Plus(-least))
			}
		}
	}
}

// A twinning is a fact, known by where its terms lie, and the query that restates it.
type twinning struct {
	first *affine.Term
	terms int
	loop  *pdg.Loop
	same  bool
}

// twinFact is twin for the facts that many references share.
func (t *test) twinFact(p affine.Poly) affine.Poly {
	key := twinning{&p[0], len(p), t.Loop, t.Same}
	twin, ok := t.twinned[key]
	if !ok {
		twin = t.twin(p)
		t.twinned[key] = twin
	}
	return twin
}

// skips returns what is zero in the one iteration that a reference is kept out of,
// as by if (i != pivot).
func (t *test) skips(ref *pdg.Value) (affine.Poly, bool) {
	for v := ref; t.Loop.Defines(v); v = v.In.Item {
		for c := range affine.Comparisons(v.Pred) {
			if c.Op == pdg.Ne && t.Affine.Gap(c).Uses(func(atom *pdg.Value) bool { return atom.Op == pdg.Repeat }) {
				return t.Affine.Gap(c), true
			}
		}
		if v.In.Item == nil {
			break
		}
	}
	return nil, false
}

func (t *test) distance(l *pdg.Loop) affine.Poly {
	return t.twin(affine.Counter(l)).Sub(affine.Counter(l))
}

// closes reports whether a gap may be less than the sizes of the references.
func (t *test) closes(facts []affine.Poly, gap affine.Poly) bool {
	return feasible(facts, t.nonzero, gap.Plus(t.fromSize-1), affine.Const(t.toSize-1).Sub(gap))
}

// shapesApart reports whether the shape of an array keeps apart references whose gap seems to close.
func (t *test) shapesApart(sameObject bool) bool {
	if !sameObject && t.Affine.Root(t.From.Args[0]) != nil && t.Affine.Root(t.To.Args[0]) != nil {
		return false // two pointers share no shape
	}
	return !t.subscriptsMeet() && (t.apart(false) || t.Assume && sameObject && t.apart(true))
}

// subscriptsMeet reports whether the references meet even if their likeliest shape is taken
// on trust. That is several times as quick as failing to prove any shape.
func (t *test) subscriptsMeet() bool {
	facts, gap := t.facts, t.gap
	for range maxStrides {
		strides := t.strides(gap)
		if len(strides) == 0 {
			return t.closes(facts, gap)
		}
		rows, rest := divide(gap, strides[0])
		facts, gap = append(facts, rows, rows.Scale(-1)), rest
	}
	return false
}

// apart reports whether the gap can never close. Where either of two strides may
// be the greater, as in a routine that is called for rows and for columns, the
// conditions allow both.
func (t *test) apart(assume bool) bool {
	strides := t.strides(t.gap)
	if !t.splits(strides, assume) {
		return false
	}
	first := t.provided
	rivals := slices.DeleteFunc(strides, func(s affine.Term) bool {
		return slices.ContainsFunc(s.Atoms, func(atom *pdg.Value) bool { return slices.Contains(t.outermost.Atoms, atom) })
	})
	if len(first) == 0 || len(t.outermost.Atoms) == 0 || len(rivals) == 0 || !t.splits(rivals, assume) {
		t.provided = first
		return true
	}
	var either []Condition
	for _, c := range Conjoin(nil, first...) {
		for _, d := range Conjoin(nil, t.provided...) {
			either = append(either, slices.Concat(c, d))
		}
	}
	t.provided = either
	return true
}

// splits takes the gap apart into dimensions, the outermost of which has one of some
// strides, until it cannot close.
func (t *test) splits(strides []affine.Term, assume bool) bool {
	t.provided, t.outermost = nil, affine.Term{}
	facts, gap := t.facts, t.gap
	for {
		more, rest, ok := t.splitDimension(facts, gap, strides, assume)
		if !ok || !t.closes(more, rest) {
			return ok
		}
		facts, gap, strides = more, rest, t.strides(rest)
	}
}

// feasible is [affine.Feasible] with some polynomials known not to be zero.
func feasible(facts, nonzero []affine.Poly, more ...affine.Poly) bool {
	if !affine.Feasible(facts, more...) {
		return false
	}
	return len(nonzero) == 0 || feasible(facts, nonzero[1:], append(slices.Clip(more), nonzero[0].Plus(-1))...) ||
		feasible(facts, nonzero[1:], append(slices.Clip(more), nonzero[0].Scale(-1).Plus(-1))...)
}

// rangesApart makes it a condition that the gap stay on one side of zero.
func (t *test) rangesApart() bool {
	t.provided = nil
	bounder := t.bounder(true)
	var either Condition
	for _, clearance := range []affine.Poly{t.gap.Plus(-t.toSize), t.gap.Scale(-1).Plus(-t.fromSize)} {
		if least, ok := t.lower(bounder, clearance); ok && !t.refutes(least, bounder.Guesses...) && t.plausible(least, typicalSize) {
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
// dependence to rule out and some others hold, so that a test of it would be no use.
func (t *test) refutes(p affine.Poly, others ...affine.Poly) bool {
	return !affine.Feasible(t.facts, append(slices.Clip(others), p)...)
}

// lower bounds p, which has atoms of both instances, by one that has neither's.
func (t *test) lower(b *affine.Bounder, p affine.Poly) (affine.Poly, bool) {
	sides := t.relation(p)
	from, to, ahead := sides.From, sides.To, affine.Poly(nil)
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
	return least, ok && ok2 && !least.Uses(func(atom *pdg.Value) bool {
		return t.differs(atom) || slices.Contains(t.lanes[:], atom)
	})
}
