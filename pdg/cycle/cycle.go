// Package cycle classifies the values that a loop carries from one iteration to
// the next, for the planner and for the vector and stream translators.
package cycle

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// A Kind says how the next value of a cycle follows from the present one, c.
type Kind uint8

// The kinds. The last three are recognized in the form that [Normalize] gives them.
const (
	Recurrence Kind = iota // none of the others: iterations must take turns
	Induction              // c + an invariant
	Reduction              // c op x, for any number of x, with no other use of c
	Selection              // take ? x : c, kept for after the loop: a last value, an extremum or its companion
	Previous               // take ? x : c, where the loop uses c
	Packed                 // c + (take ? a constant : 0) + ..., where the loop uses c
)

func (k Kind) String() string {
	return [...]string{"recurrence", "induction", "reduction", "selection", "previous value", "packed index"}[k]
}

// A Cycle describes one carried value.
type Cycle struct {
	Carried *pdg.Value
	Kind    Kind

	Step affine.Poly // of an Induction

	Op    pdg.Op              // of a Reduction: Add, Mul, And, Or, Xor, Min or Max
	Flags pdg.Flags           // the permissions that all its operations have
	Chain map[*pdg.Value]bool // its partial results
	// Ordered marks a Recurrence that would be a Reduction if floating
	// operations could be regrouped.
	Ordered bool

	Take, Taken *pdg.Value // of a Selection or Previous; Take is true if it is unconditional
	// Key is the Selection that decides for this one by comparing: itself, for an
	// extremum. It is nil for a last value.
	Key  *Cycle
	Rule Rule // of a Key

	Terms []Term // of a Packed
}

// A Term adds Step to a packed index where Take holds.
type Term struct {
	Take *pdg.Value
	Step int64
}

// Next returns the value that the cycle takes into the next iteration.
func (c *Cycle) Next() *pdg.Value { return c.Carried.Args[1] }

// Inputs returns what must be known of the earlier iterations before the
// carried value is known for one.
func (c *Cycle) Inputs() []*pdg.Value {
	switch c.Kind {
	case Recurrence:
		return []*pdg.Value{c.Next()}
	case Previous:
		return []*pdg.Value{c.Take, c.Taken}
	}
	var takes []*pdg.Value
	for _, term := range c.Terms {
		takes = append(takes, term.Take)
	}
	return takes
}

// Identity returns what the partial results of a Reduction start from.
func (c *Cycle) Identity(f *pdg.Func) *pdg.Value {
	t := c.Carried.Type
	switch {
	case c.Op == pdg.Min || c.Op == pdg.Max || c.Op == pdg.And || c.Op == pdg.Or:
		return c.Carried.Args[0] // counting it more than once does no harm
	case c.Op == pdg.Mul && t.IsFloat():
		return f.Float(t, 1)
	case c.Op == pdg.Mul:
		return f.Int(t, 1)
	case t.IsFloat():
		return f.Const(t, t.Elem().SignBit())
	}
	return f.Int(t, 0)
}

// A classifier knows who uses what within one loop.
type classifier struct {
	f      *pdg.Func
	loop   *pdg.Loop
	users  pdg.Table[*pdg.Value, []*pdg.Value] // as an operand; the loop's own exits and carried values are left out
	tested pdg.Table[*pdg.Value, bool]         // by some predicate
	fed    pdg.Table[*pdg.Value, []*pdg.Value] // the carried values that it is next of
}

// Classify describes each of the carried values of l, in order. One that is
// flagged Serial is a Recurrence.
func Classify(f *pdg.Func, l *pdg.Loop, forms *affine.Analysis) []*Cycle {
	cycles := make([]*Cycle, len(l.Carried))
	var cl *classifier
	for i, v := range l.Carried {
		c := &Cycle{Carried: v}
		cycles[i] = c
		if step, ok := forms.Step(v); ok {
			c.Kind, c.Step = Induction, step
			continue
		}
		if cl == nil {
			cl = newClassifier(f, l)
		}
		if !v.Has(pdg.Serial) && !cl.reduction(c) && !cl.packed(c) {
			cl.previous(c)
		}
	}
	if cl != nil {
		cl.selections(cycles)
	}
	return cycles
}

func newClassifier(f *pdg.Func, l *pdg.Loop) *classifier {
	cl := &classifier{f: f, loop: l}
	seen := pdg.PredSet{}
	for cond := range seen.Conds(l.Continue) {
		cl.tested.Set(cond, true)
	}
	for v := range l.Values() {
		if v.Op == pdg.Carried && v.In == l {
			cl.fed.Set(v.Args[1], append(cl.fed.Get(v.Args[1]), v))
			continue
		}
		n := 0
		for input := range seen.Inputs(v) {
			if n++; n <= len(v.Args) {
				cl.users.Set(input, append(cl.users.Get(input), v))
			} else {
				cl.tested.Set(input, true)
			}
		}
	}
	return cl
}

// feedsOther reports whether v is the next value of a cycle other than c.
func (cl *classifier) feedsOther(v *pdg.Value, c *Cycle) bool {
	return slices.ContainsFunc(cl.fed.Get(v), func(carried *pdg.Value) bool { return carried != c.Carried })
}

// closure returns v and all that is computed from it, in the order found.
func (cl *classifier) closure(v *pdg.Value) ([]*pdg.Value, map[*pdg.Value]bool) {
	list, set := []*pdg.Value{v}, map[*pdg.Value]bool{v: true}
	for i := 0; i < len(list); i++ {
		for _, user := range cl.users.Get(list[i]) {
			if !set[user] {
				list, set[user] = append(list, user), true
			}
		}
	}
	return list, set
}

func (cl *classifier) reduction(c *Cycle) bool {
	members, chain := cl.closure(c.Carried)
	outside := func(v *pdg.Value) bool { return !chain[v] && v.Op != pdg.Undef }
	var op pdg.Op
	tieless := true // a minimum or maximum passes over NaNs, and never meets both zeros
	flags := pdg.Permissions &^ (pdg.NoSignedWrap | pdg.NoUnsignedWrap)
	for _, v := range members {
		if cl.tested.Get(v) || cl.feedsOther(v, c) {
			return false
		}
		switch v.Op {
		case pdg.Carried, pdg.Phi, pdg.Exit:
			if v != c.Carried && slices.ContainsFunc(v.Args, outside) {
				return false
			}
		case pdg.Select:
			if chain[v.Args[0]] || slices.ContainsFunc(v.Args[1:], outside) {
				return false
			}
		case pdg.Add, pdg.Sub, pdg.Mul, pdg.And, pdg.Or, pdg.Xor, pdg.Min, pdg.Max:
			own := v.Op
			if own == pdg.Sub && chain[v.Args[0]] {
				own = pdg.Add
			}
			if own == pdg.Sub || chain[v.Args[0]] == chain[v.Args[1]] || op != 0 && own != op {
				return false
			}
			op, flags = own, flags&v.Flags
			tieless = tieless && chain[v.Args[1]] && neverMinusZero(v.Args[0])
		default:
			return false
		}
	}
	if op == 0 || !chain[c.Next()] || c.Carried.Type == pdg.Bool {
		return false
	}
	if c.Carried.Type.IsFloat() {
		if op == pdg.Min || op == pdg.Max {
			if !tieless && flags&(pdg.FiniteOnly|pdg.NoSignedZeros) != pdg.FiniteOnly|pdg.NoSignedZeros {
				return false
			}
		} else if c.Ordered = flags&pdg.Reassociate == 0; c.Ordered {
			return true
		}
	}
	c.Kind, c.Op, c.Flags, c.Chain = Reduction, op, flags, chain
	return true
}

func neverMinusZero(v *pdg.Value) bool {
	switch v.Op {
	case pdg.Abs:
		return true
	case pdg.Mul:
		return v.Args[0] == v.Args[1]
	case pdg.Add:
		return slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return arg.Op != pdg.Add && neverMinusZero(arg) })
	case pdg.Sqrt, pdg.Convert:
		return !v.Args[0].Type.IsFloat() || v.Op == pdg.Sqrt && neverMinusZero(v.Args[0])
	}
	return false
}

func (cl *classifier) packed(c *Cycle) bool {
	var terms []Term
	for v := c.Next(); v != c.Carried; v = v.Args[0] {
		if v.Op != pdg.Add && v.Op != pdg.Offset || !v.Type.IsInt() {
			return false
		}
		addend := v.Args[1]
		if addend.Op != pdg.Select || addend.Args[1].Op != pdg.Const || !addend.Args[2].IsInt(0) {
			return false
		}
		terms = append(terms, Term{addend.Args[0], int64(addend.Args[1].Bits)})
	}
	if len(terms) > 0 {
		c.Kind, c.Terms = Packed, terms
	}
	return len(terms) > 0
}

func (cl *classifier) previous(c *Cycle) {
	c.Kind, c.Take, c.Taken = Previous, cl.f.Bool(true), c.Next()
	if next := c.Next(); next.Op == pdg.Select && next.Args[2] == c.Carried {
		c.Take, c.Taken = next.Args[0], next.Args[1]
	}
	if _, derived := cl.closure(c.Carried); derived[c.Taken] || c.Carried.Type == pdg.Bool && !cl.keptOnly(c) {
		c.Kind = Recurrence
	}
}

// LeastAdvance returns how much a carried integer grows, at the least, in an
// iteration that runs the item v. It reports false if it might ever shrink.
func LeastAdvance(carried, v *pdg.Value) (int64, bool) {
	if !carried.Type.IsInt() || carried.Type.IsVector() {
		return 0, false
	}
	for v.In != carried.In {
		v = v.In.Item
	}
	var least int64
	for x := carried.Args[1]; x != carried; x = x.Args[0] {
		if x.Op != pdg.Add && x.Op != pdg.Offset || x.Type == pdg.I32 && !x.Has(pdg.NoSignedWrap) {
			return 0, false
		}
		addend := x.Args[1]
		if addend.Op != pdg.Select || !addend.Args[2].IsInt(0) {
			return 0, false
		}
		step, ok := addend.Args[1].Int()
		if !ok || step < 0 {
			return 0, false
		}
		if holdsWhere(addend.Args[0], v.Pred) {
			least += step
		}
	}
	return least, true
}

// holdsWhere reports whether the Bool v is plainly true wherever p holds.
func holdsWhere(v *pdg.Value, p *pdg.Pred) bool {
	arm := 1
	switch v.Op {
	case pdg.Const:
		return v.IsInt(1)
	case pdg.Not:
		v, arm = v.Args[0], 0
	case pdg.Phi:
		for i, gate := range v.Gates {
			if p.Implies(gate) && !(i == 0 && v.HasDefault()) {
				return holdsWhere(v.Args[i], p)
			}
		}
	}
	for ; p.Parent != nil; p = p.Parent {
		if p.Cond == v {
			return p.Arm == arm
		}
	}
	return false
}
