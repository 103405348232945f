package depend

import (
	"cmp"
	"math"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
)

// This file is the array dataflow analysis: it decides whether all that a load
// reads has been written earlier in the same iteration of a loop.
//
// For each store it solves for the instance that has the load's address, and states
// when that instance runs. Those of the load's instances for which it may not run
// are left to the other stores.
//
//	w[0] = 0                           for w[k]:  k = 0
//	for j in 1..n: w[j] = ...                     j = k, which runs if 1 <= k <= n
//	for k in 0..m: ... = w[k]          left:      k > n, ruled out by a test of m <= n

// maxCases bounds the pieces into which the instances of one load are cut.
const maxCases = 24

// A Covering asks whether Stores write, in each iteration of Loop, all that Ref
// touches in it.
type Covering struct {
	Loop   *pdg.Loop
	Stores []*pdg.Value
	Ref    *pdg.Value
	// AnyOrder also counts what they write after Ref.
	AnyOrder bool
	// Object, if not nil, is the span of addresses within which Ref stays.
	Object *Span
}

// A Span is the bytes from Start up to End.
type Span struct{ Start, End affine.Poly }

// An uncovered case is a set of instances of the reference.
type uncovered struct {
	facts  []affine.Poly
	failed []affine.Poly // the conditions whose negations are among them
}

// Covers answers the question. A yes holds provided that the conditions do, and
// those are fixed during a run of the loop.
func (a *Analysis) Covers(q Covering) (covered bool, provided []Condition) {
	address, facts, _ := a.pose(q)
	return a.covers(q, address, q.within(address, facts))
}

// pose returns the address of the reference, what is known there, and whether it is indexed.
func (a *Analysis) pose(q Covering) (address affine.Poly, facts []affine.Poly, indexed bool) {
	facts = slices.Concat(a.Affine.Facts(q.Ref.In, q.Ref.Pred), testedFlags(q.Ref, q.Loop))
	address = a.Affine.Of(q.Ref.Args[0])
	for atom := range address.Atoms() {
		if !affine.IsCounter(atom) && q.Loop.Defines(atom) {
			facts, indexed = append(facts, a.contents(affine.Origin(atom), q.Loop)...), true
		}
	}
	return address, facts, indexed
}

// within returns facts, and that an address lies in the object.
func (q Covering) within(address affine.Poly, facts []affine.Poly) []affine.Poly {
	if q.Object == nil {
		return facts
	}
	return append(slices.Clip(facts), address.Sub(q.Object.Start), q.Object.End.Plus(-size(q.Ref)).Sub(address))
}

// Fills is like Covers, for an index that cannot be bounded and so may pick any element
// of the object. The conditions show that the last is written, and then all of them are.
func (a *Analysis) Fills(q Covering) (covered bool, provided []Condition) {
	address, facts, indexed := a.pose(q)
	if q.Object == nil || !indexed {
		return false, nil
	}
	last := q.Object.End.Plus(-size(q.Ref))
	if covered, provided = a.covers(q, last, facts); !covered {
		return false, nil
	}
	for _, condition := range provided {
		facts = append(facts, condition[0])
	}
	covered, more := a.covers(q, address, q.within(address, facts))
	for i := range provided {
		provided[i] = provided[i][:1]
	}
	return covered, Conjoin(provided, more...)
}

// contents returns bounds on an index that is loaded from a list which the same
// iteration of l has filled.
func (a *Analysis) contents(index *pdg.Value, l *pdg.Loop) []affine.Poly {
	if index.Op != pdg.Load || !index.Type.IsInt() || a.Affine.Of(index.Args[0]).Uses(func(atom *pdg.Value) bool {
		return affine.Origin(atom).Op == pdg.Load && l.Defines(atom)
	}) {
		return nil
	}
	for scope := index.In; scope != l.Parent(); scope = scope.Parent() {
		stores := a.writers(index, scope)
		if len(stores) == 0 {
			continue
		}
		store := stores[0]
		if len(stores) > 1 || store.Op != pdg.Store || store.Access.Elem != index.Access.Elem || store.Stored().Type.Elem() != index.Access.Elem {
			return nil
		}
		bounder := &affine.Bounder{Analysis: a.Affine, Nest: scope, Inside: true}
		least, ok := bounder.Lower(a.Affine.Of(store.Stored()), store.In)
		most, ok2 := bounder.Upper(a.Affine.Of(store.Stored()), store.In)
		if covered, provided := a.Covers(Covering{Loop: scope, Stores: stores, Ref: index}); ok && ok2 && covered && provided == nil {
			return []affine.Poly{affine.Atom(index).Sub(least), most.Sub(affine.Atom(index))}
		}
		break
	}
	return nil
}

func (a *Analysis) covers(q Covering, address affine.Poly, facts []affine.Poly) (covered bool, provided []Condition) {
	cases := []uncovered{{facts: facts}}
	for _, run := range slices.Backward(a.runs(q)) {
		for _, conditions := range a.instances(q, run, address, facts) {
			if rest := a.subtract(cases, conditions); len(rest) <= maxCases {
				cases = rest
			}
			if len(cases) == 0 {
				return true, nil
			}
		}
	}
	t := test{Analysis: a, Query: Query{From: q.Ref, To: q.Ref, Loop: q.Loop}, facts: facts}
	bounder := t.bounder(true)
	for _, c := range cases {
		var either Condition
		for _, condition := range c.failed {
			if least, ok := bounder.Lower(condition, q.Ref.In); ok && !t.refutes(least) && t.plausible(least, typicalSize) && !least.Uses(isFlag) {
				either = append(either, least)
			}
		}
		if len(either) == 0 {
			return false, nil
		}
		t.provided = Conjoin(t.provided, either)
	}
	t.provide(bounder.Guesses...)
	return true, t.provided
}

// A run is stores that are made together and fill a span, as those of an unrolled
// loop or of a complex number do.
type run struct {
	store *pdg.Value // any of them
	early bool       // they come before the reference, in the lists
	Span
	given []affine.Poly // the span is the run's only if these are at least zero
}

func (a *Analysis) runs(q Covering) (runs []run) {
	for _, store := range q.Stores {
		common := store.In
		for !common.Defines(q.Ref) {
			common = common.Parent()
		}
		start := a.Affine.Of(store.Args[0])
		r := run{store, slices.Index(common.Items, common.ItemOf(store)) < slices.Index(common.Items, common.ItemOf(q.Ref)), Span{start, start.Plus(size(store))}, nil}
		for i := len(runs) - 1; i >= 0; i-- {
			switch old := runs[i]; {
			case old.store.In != store.In || old.store.Pred != store.Pred || old.early != r.early:
			case old.End.Equal(r.Start):
				r.Start, runs = old.Start, slices.Delete(runs, i, i+1)
			case r.End.Equal(old.Start):
				r.End, runs = old.End, slices.Delete(runs, i, i+1)
			}
		}
		runs = append(runs, r)
	}
	const maxChoices = 3
	for range maxChoices {
		var chosen []run
		for _, r := range runs {
			chosen = append(chosen, a.choose(r)...)
		}
		runs = chosen
	}
	return runs
}

// choose splits a run whose address picks between two values, as that of a sweep in
// either direction does.
func (a *Analysis) choose(r run) []run {
	for atom := range r.Start.Atoms() {
		if atom.Op != pdg.Select {
			continue
		}
		var both []run
		for arm, x := range []*pdg.Value{atom.Args[2], atom.Args[1]} {
			if given, ok := a.suffice(a.F.Test(a.F.True, atom.Args[0], arm)); ok {
				span := Span{r.Start.Substitute(atom, a.Affine.Of(x)), r.End.Substitute(atom, a.Affine.Of(x))}
				both = append(both, run{r.store, r.early, span, slices.Concat(r.given, given)})
			}
		}
		return both
	}
	return []run{r}
}

// subtract returns the parts of cases in which some of the conditions fails.
func (a *Analysis) subtract(cases []uncovered, conditions []affine.Poly) (rest []uncovered) {
	for _, c := range cases {
		if !affine.Feasible(a.Affine.Define(slices.Concat(c.facts, conditions))) {
			rest = append(rest, c)
			continue
		}
		facts := slices.Clip(c.facts)
		for _, condition := range conditions {
			if !a.Affine.Proves(facts, condition) {
				rest = append(rest, uncovered{append(facts, affine.Const(-1).Sub(condition)), append(slices.Clip(c.failed), condition)})
				facts = slices.Clip(append(facts, condition))
			}
		}
	}
	return rest
}

// A flag is a condition that is no comparison of integers. It counts as 0 or 1.
func isFlag(atom *pdg.Value) bool { return atom.Type == pdg.Bool }

func flagIs(test *pdg.Pred) affine.Poly {
	if test.Arm == 1 {
		return affine.Atom(test.Cond).Plus(-1)
	}
	return affine.Atom(test.Cond).Scale(-1)
}

func testedFlags(ref *pdg.Value, l *pdg.Loop) (facts []affine.Poly) {
	for v := ref; v != l.Item; v = v.In.Item {
		for p := v.Pred; p.Parent != nil; p = p.Parent {
			if p.Cond != nil && isFlag(p.Cond) && !comparesIntegers(p.Cond) {
				facts = append(facts, flagIs(p))
			}
		}
	}
	return facts
}

func comparesIntegers(cond *pdg.Value) bool {
	return cond.Op.IsComparison() && cond.Args[0].Type.IsInt()
}

// instances returns, for each way in which an instance of a run may write what the
// reference touches, the conditions for that.
func (a *Analysis) instances(q Covering, r run, address affine.Poly, facts []affine.Poly) (ways [][]affine.Poly) {
	common := Dependence{r.store, q.Ref}.CommonLoops(q.Loop)
	for n := len(common); n >= 0; n-- {
		w := writer{Analysis: a, ref: q.Ref, store: r.store, shared: q.Loop, facts: facts, unknowns: map[*pdg.Value]*pdg.Value{}}
		w.conditions = slices.Clone(r.given)
		if w.address, w.bytes = r.Start, r.End.Sub(r.Start); n > 0 {
			w.shared = common[n-1]
		}
		if n == len(common) && !r.early && !q.AnyOrder || !w.describe() {
			continue
		}
		if n < len(common) && !q.AnyOrder {
			w.conditions = append(w.conditions, affine.Counter(common[n]).Sub(w.unknown(common[n].Item)).Plus(-1))
		}
		gap := address.Sub(w.address)
		ways = append(ways, w.solve(gap, w.strides(), append(w.conditions, gap, w.bytes.Sub(gap).Plus(-size(q.Ref))))...)
	}
	return ways
}

// A writer describes the instances of a store in one iteration of shared, in terms
// of unknowns that stand for the counters of the loops inside that.
type writer struct {
	*Analysis
	ref, store *pdg.Value
	shared     *pdg.Loop
	facts      []affine.Poly // at ref
	unknowns   map[*pdg.Value]*pdg.Value
	order      []*pdg.Value // the unknowns

	address, bytes affine.Poly
	conditions     []affine.Poly
}

func (w *writer) unknown(atom *pdg.Value) affine.Poly {
	if w.unknowns[atom] == nil {
		w.unknowns[atom] = w.F.NewValue(pdg.Undef, pdg.I64)
		w.order = append(w.order, w.unknowns[atom])
	}
	return affine.Atom(w.unknowns[atom])
}

// isInner reports whether an atom can change within the iteration.
func (w *writer) isInner(atom *pdg.Value) bool {
	home := affine.Home(atom)
	return home != w.shared && w.shared.Encloses(home)
}

// describe fills in the writer, and reports whether polynomials can say it all.
func (w *writer) describe() bool {
	v := w.store
	if v.In != w.shared && len(w.conditions) == 0 && w.packs() {
		return !w.address.Uses(w.isInner)
	}
	for v.In != w.shared && w.fills(v) {
		v = v.In.Item
	}
	for ; v.In != w.shared; v = v.In.Item {
		if !w.require(v) {
			return false
		}
		counter := w.unknown(v.In.Item)
		runs := counter.Scale(-1) // of a loop that may leave early, only the first iteration is sure
		if count := w.Affine.Count(v.In); count != nil && count.Exact {
			runs = count.Span.Add(count.Step).Sub(count.Step.Mul(counter)).Plus(-1)
		}
		w.conditions = append(w.conditions, counter, runs)
	}
	ok := w.require(v)
	rename := func(p affine.Poly) affine.Poly {
		return p.Rename(func(atom *pdg.Value) *pdg.Value {
			ok = ok && (w.unknowns[atom] != nil || !w.isInner(atom))
			return cmp.Or(w.unknowns[atom], atom)
		})
	}
	w.address, w.bytes = rename(w.address), rename(w.bytes)
	for i, condition := range w.conditions {
		w.conditions[i] = rename(condition)
	}
	return ok
}

// fills takes an item that goes up through memory as one wide store before its loop.
func (w *writer) fills(item *pdg.Value) bool {
	l := item.In
	slope, start, _ := w.address.Split(l.Item)
	count := w.Affine.Count(l)
	if !slope.Equal(w.bytes) || !item.Pred.IsTrue() || w.bytes.VariesIn(l) ||
		slices.ContainsFunc(w.conditions, func(c affine.Poly) bool { return c.VariesIn(l) }) || l.Defines(w.ref) || count == nil || !count.Exact {
		return false
	}
	last, ok := count.Span, count.Step.Equal(affine.Const(1))
	if !ok {
		last, ok = w.Affine.Last(l)
	}
	if ok {
		if _, fixed := slope.Constant(); !fixed { // two negative counts must not make a span
			w.conditions = append(w.conditions, slope.Plus(-1))
		}
		w.address, w.bytes = start, slope.Mul(last.Plus(1))
	}
	return ok
}

// packs does the same for a store that appends to a list, if the reference's
// bounds speak of the list's final length.
func (w *writer) packs() bool {
	l := w.store.In
	for _, index := range l.Carried {
		slope, start, _ := w.address.Split(index)
		if !slope.Equal(w.bytes) || l.Parent() != w.shared || l.Defines(w.ref) || !cycle.StepsOnlyWith(index, w.store) {
			continue
		}
		for _, fact := range w.facts {
			for atom := range fact.Atoms() {
				if isFinal(affine.Origin(atom), index) {
					first := w.Affine.Of(index.Args[0])
					w.address, w.bytes = start.Add(slope.Mul(first)), slope.Mul(w.Affine.Of(affine.Origin(atom)).Sub(first))
					return true
				}
			}
		}
	}
	return false
}

// isFinal reports whether v is what a carried value is after its loop, or before it
// where the loop does not run.
func isFinal(v, carried *pdg.Value) bool {
	if v.Op == pdg.Phi {
		return len(v.Args) > 0 && !slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return arg != carried.Args[0] && !isFinal(arg, carried) })
	}
	return v.Op == pdg.Exit && v.Loop == carried.In && v.Args[0] == carried.Args[1]
}

// require adds conditions under which an item runs, once its list does.
func (w *writer) require(item *pdg.Value) bool {
	for p := item.Pred; p.Parent != nil; p = p.Parent {
		if item.In == w.shared && w.shared.ItemOf(w.ref).Pred.Implies(p) {
			break
		}
		conditions, ok := w.suffice(p)
		if w.conditions = append(w.conditions, conditions...); !ok {
			return false
		}
	}
	return true
}

// suffice returns conditions that imply the last test of a predicate.
func (a *Analysis) suffice(p *pdg.Pred) ([]affine.Poly, bool) {
	if p.Cond == nil || !isFlag(p.Cond) {
		return nil, false
	}
	if !comparesIntegers(p.Cond) {
		return []affine.Poly{flagIs(p)}, true
	}
	for c := range affine.Comparisons(p) {
		switch gap := a.Affine.Gap(c); {
		case a.Affine.MayWrap(c.X) || a.Affine.MayWrap(c.Y):
		case c.Op == pdg.Eq:
			return []affine.Poly{gap, gap.Scale(-1)}, true
		case c.Op == pdg.Ne && len(gap) > 0 && gap[len(gap)-1].Coef < 0:
			return []affine.Poly{gap.Scale(-1).Plus(-1)}, true
		case c.Unsigned() && c.X.Type == pdg.I64:
			return []affine.Poly{a.Affine.Of(c.X), gap.Plus(-1)}, true
		default:
			return []affine.Poly{gap.Plus(-1)}, true
		}
		break
	}
	return nil, false
}

// strides returns the unknowns, those that move the address furthest first.
func (w *writer) strides() []*pdg.Value {
	lead := func(unknown *pdg.Value) affine.Term {
		stride := w.address.Slope(unknown)
		return leading(stride)
	}
	return slices.SortedStableFunc(slices.Values(w.order), func(x, y *pdg.Value) int {
		s, t := lead(x), lead(y)
		return cmp.Or(len(t.Atoms)-len(s.Atoms), cmp.Compare(max(t.Coef, -t.Coef), max(s.Coef, -s.Coef)))
	})
}

// leading returns the term of highest degree.
func leading(p affine.Poly) affine.Term {
	if len(p) == 0 {
		return affine.Term{}
	}
	return slices.MaxFunc(p, func(s, t affine.Term) int { return len(s.Atoms) - len(t.Atoms) })
}

// solve picks values for the unknowns that bring the gap between the addresses
// near to zero. Any choice is sound, as the rest of the gap joins the conditions.
func (w *writer) solve(gap affine.Poly, unknowns []*pdg.Value, conditions []affine.Poly) (ways [][]affine.Poly) {
	if len(unknowns) == 0 {
		return [][]affine.Poly{conditions}
	}
	stride, rest, _ := gap.Split(unknowns[0])
	unit := leading(stride.Scale(-1))
	// A term that is no multiple of the stride, as on a diagonal, is rounded both ways.
	var down, up affine.Poly
	for _, term := range rest {
		atoms, ok := without(term.Atoms, unit.Atoms)
		if !ok || unit.Coef == 0 || (affine.Poly{term}).Uses(func(atom *pdg.Value) bool { return slices.Contains(w.order, atom) }) {
			continue
		}
		ratio, once := float64(term.Coef)/float64(unit.Coef), affine.Poly{{Coef: 1, Atoms: atoms}}
		down, up = down.Add(once.Scale(int64(ratio))), up.Add(once.Scale(int64(math.Round(ratio))))
	}
	values := []affine.Poly{down}
	if !up.Equal(down) {
		values = append(values, up)
	}
	if offset, _ := rest.Constant(); len(unit.Atoms) == 0 && unit.Coef != 0 && offset%unit.Coef != 0 {
		values = append(values, down.Plus(-1), down.Plus(1))
	}
	for _, value := range values {
		solved := make([]affine.Poly, len(conditions))
		for i, condition := range conditions {
			solved[i] = condition.Substitute(unknowns[0], value)
		}
		ways = append(ways, w.solve(gap.Substitute(unknowns[0], value), unknowns[1:], solved)...)
	}
	return ways
}
