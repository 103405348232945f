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
	"encoding/binary"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
)

// An Analysis answers questions about one function, while it does not change.
type Analysis struct {
	F      *pdg.Func
	Affine *affine.Analysis
	Alias  *alias.Analysis

	twins   pdg.Table[*pdg.Value, *pdg.Value] // an atom in the other reference's iteration
	origins pdg.Table[*pdg.Value, *pdg.Value] // the inverse
	twinned map[twinning]affine.Poly
	lanes   [2]*pdg.Value
	names   []*pdg.Value // for the sums of each query in turn
	answers map[question]answer
}

// Solved returns how many queries have needed the solver, as a measure of work.
func (a *Analysis) Solved() int { return len(a.answers) }

// New returns an analysis of f.
func New(f *pdg.Func, aliases *alias.Analysis) *Analysis {
	return &Analysis{
		F: f, Affine: affine.New(f), Alias: aliases,
		answers: map[question]answer{}, twinned: map[twinning]affine.Poly{},
	}
}

// A Condition holds if any of its polynomials is at least zero. They are fixed
// during a run of the loop that was asked about, or during the one iteration.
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
	// Other, if not nil, is the loop around To that stands for Loop.
	Other *pdg.Loop
}

// Meets reports whether the references may overlap as the query describes. If
// not, that is so provided that all the conditions hold.
func (a *Analysis) Meets(q Query) (meets bool, provided []Condition) {
	if a.Alias.Distinct(q.From, q.To, q.Loop) || q.Same && q.From.In == q.Loop && q.To.In == q.Loop &&
		q.From.Pred.Excludes(q.To.Pred) {
		return false, nil
	}
	t := test{Analysis: a, Query: q, fromSize: size(q.From), toSize: size(q.To)}
	from, fromFacts, ok := a.address(q.From, 0)
	to, toFacts, ok2 := a.address(q.To, 1)
	if !ok || !ok2 {
		return true, nil
	}
	if root := a.Affine.Root(q.From.Args[0]); root != nil && root.Op == pdg.Load && t.differs(root) &&
		root == a.Affine.Root(q.To.Args[0]) && a.isReloaded(root, q.Loop) {
		from, to = from.Sub(affine.Atom(root)), to.Sub(affine.Atom(root))
	}
	t.from, t.to = from, to
	if meets, sure := t.inStep(); sure {
		return meets, nil
	}
	t.gap = from.Sub(t.twin(to))
	// The references of a stencil or an unrolled loop ask the same many times over.
	key := t.key()
	known, ok := a.answers[key]
	if !ok {
		t.collectFacts(fromFacts, toFacts)
		t.nameSums()
		known = answer{meets: true}
		if !t.closes(t.facts, t.gap) || t.shapesApart(key.sameObject) || q.Assume && t.rangesApart() {
			known = answer{provided: t.conditions()}
		}
		a.answers[key] = known
	}
	return known.meets, known.provided
}

// isReloaded reports whether a load has one value throughout a run of l. It can stay
// there only because some condition guards it.
func (a *Analysis) isReloaded(load *pdg.Value, l *pdg.Loop) bool {
	return !load.Has(pdg.Volatile) && !load.Has(pdg.Laned) && !a.Affine.Of(load.Args[0]).VariesIn(l) && len(a.writers(load, l)) == 0
}

// writers returns the values of l that may change what a load reads.
func (a *Analysis) writers(load *pdg.Value, l *pdg.Loop) (found []*pdg.Value) {
	for v := range l.Values() {
		if v.Op.IsStore() && !a.Alias.Distinct(v, load, l) || !v.Op.IsMemory() && a.Alias.Writes(v) && a.Alias.MayWrite(v, load) {
			found = append(found, v)
		}
	}
	return found
}

// A question is all that the answer to a query depends on.
type question struct {
	loops                    [3]*pdg.Loop
	preds                    [2]*pdg.Pred
	lengths                  [2]*pdg.Value
	sizes                    [2]int64
	within                   int64
	same, assume, sameObject bool
	orderAndGap              string
}

type answer struct {
	meets    bool
	provided []Condition
}

func (t *test) key() question {
	q := question{
		loops: [3]*pdg.Loop{t.Loop, t.From.In, t.To.In}, preds: [2]*pdg.Pred{t.From.Pred, t.To.Pred},
		sizes: [2]int64{t.fromSize, t.toSize}, within: t.Within, same: t.Same, assume: t.Assume,
		sameObject: t.Affine.Root(t.From.Args[0]) == t.Affine.Root(t.To.Args[0]),
	}
	for i, ref := range []*pdg.Value{t.From, t.To} {
		if ref.Has(pdg.Laned) {
			q.lengths[i] = ref.Lanes().Length
		}
	}
	text := binary.AppendVarint(make([]byte, 0, 64), int64(len(t.Inner)))
	for _, order := range t.Inner {
		text = binary.AppendVarint(binary.AppendVarint(text, int64(order.Loop.Item.ID)), order.Sign)
		text = binary.AppendVarint(text, int64(cmp.Or(order.Other, order.Loop).Item.ID))
	}
	for _, term := range t.gap {
		text = binary.AppendVarint(binary.AppendVarint(text, term.Coef), int64(len(term.Atoms)))
		for _, atom := range term.Atoms {
			text = binary.AppendVarint(text, int64(atom.ID))
		}
	}
	q.orderAndGap = string(text)
	return q
}

func size(ref *pdg.Value) int64 { return int64(ref.Access.Elem.Size()) }

// address returns where a reference points. For a vector that involves an atom
// for the lane, and facts about it.
func (a *Analysis) address(ref *pdg.Value, side int) (address affine.Poly, facts []affine.Poly, ok bool) {
	address = a.signed(a.Affine.Of(ref.Args[0]), ref)
	if !ref.Has(pdg.Laned) {
		return address, nil, true
	}
	if ref.Op == pdg.Gather || ref.Op == pdg.Scatter {
		return nil, nil, false
	}
	if a.lanes[side] == nil {
		a.lanes[side] = a.F.NewValue(pdg.Undef, pdg.I64)
	}
	lane, facts := a.lane(affine.Atom(a.lanes[side]), ref.Lanes().Length, address)
	return address.Add(a.signed(a.Affine.Of(ref.Args[1]), ref).Mul(lane)), facts, true
}

// lane returns the lane of a vector reference in terms of an unknown, and facts about it.
// In a strip, the unknown counts from the first one. That cancels the strip's counter,
// and leaves the address as it was in the scalar loop.
func (a *Analysis) lane(unknown affine.Poly, length *pdg.Value, address affine.Poly) (lane affine.Poly, facts []affine.Poly) {
	if length.Op != pdg.StripLength || !length.In.Plan.Vector {
		return unknown, []affine.Poly{unknown, a.Affine.Of(length).Sub(unknown).Plus(-1)}
	}
	left, strips := a.Affine.Of(a.iterationsLeft(length)), length.In.Item
	slope := left.Slope(strips)
	width, fixed := slope.Scale(-1).Constant()
	switch lane = unknown.Add(slope.Mul(affine.Atom(strips))); {
	case !fixed && length.In.Plan.Balanced: // the bounds of one strip are not linear
		return lane, []affine.Poly{unknown, left.Sub(lane).Plus(-1)}
	case !fixed || width <= 0:
		lane = unknown
	default:
		facts = append(facts, affine.Const(width-1).Sub(lane))
		if strip := affine.Atom(length); address.Mentions(length) { // a reversed strip starts from its end
			facts = append(facts, affine.Const(width).Sub(strip), strip.Sub(lane).Plus(-1))
		}
	}
	return lane, append(facts, lane, left.Sub(lane).Plus(-1))
}

// iterationsLeft returns those that the length of a strip is cut from.
func (a *Analysis) iterationsLeft(length *pdg.Value) *pdg.Value {
	left := length.Args[0]
	if left.Op == pdg.Min && length.In.Plan.Balanced {
		if i := slices.IndexFunc(left.Args, func(arg *pdg.Value) bool { return a.Affine.Of(arg).Mentions(length.In.Item) }); i >= 0 {
			return left.Args[i]
		}
	}
	return left
}

// signed drops the zero extensions in p of sizes that are not negative at ref. A row
// length often comes both ways in one nest.
func (a *Analysis) signed(p affine.Poly, ref *pdg.Value) affine.Poly {
	for atom := range p.Atoms() {
		if x := affine.Origin(atom); x != atom && (x.In == nil || x.In.Item == nil) && p.Mentions(atom) && a.Affine.Proves(a.Affine.Facts(ref.In, ref.Pred), a.Affine.Of(x)) {
			p = p.Substitute(atom, a.Affine.Of(x))
		}
	}
	return p
}
