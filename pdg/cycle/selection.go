package cycle

import (
	"math"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// This file recognizes extrema and last values.
//
// There are many ways to write "keep the greatest": x > m, !(x <= m), fmax, with
// or without a further condition. Rather than match each, it checks that the
// decision looks at the two values only by comparing them with each other, and
// then tries it on every way in which two values can be ordered.

// A Rule says when an extremum takes a new value.
type Rule struct {
	Greatest   bool // else the least
	LastTie    bool // a later equal value replaces an earlier one
	Unsigned   bool
	ReplaceNaN bool // any number replaces a NaN held from the start
	// replacesByNaN says that another NaN does too, so that the place of the last is kept.
	replacesByNaN bool
}

// Takes appends code for whether x replaces held under the rule.
func (r Rule) Takes(b *pdg.Builder, x, held *pdg.Value) *pdg.Value {
	op := pdg.Lt
	switch {
	case r.LastTie && r.Unsigned:
		op = pdg.LeU
	case r.LastTie:
		op = pdg.Le
	case r.Unsigned:
		op = pdg.LtU
	}
	low, high := x, held
	if r.Greatest {
		low, high = held, x
	}
	takes := b.Binary(op, low, high)
	if r.ReplaceNaN {
		takes = b.Binary(pdg.Or, takes, b.Binary(pdg.Ne, held, held))
	}
	return takes
}

// maxGuards bounds the other conditions in a decision, whose outcomes are all tried.
const maxGuards = 4

// keptOnly reports whether the loop does nothing with a cycle but update it.
func (cl *classifier) keptOnly(c *Cycle) bool {
	return len(cl.users.Get(c.Carried)) == 1 && !cl.tested.Get(c.Carried) && cl.updatesOnly(c)
}

// updatesOnly reports whether a conditional update is the last use of a cycle
// in each iteration, and the only one after the loop.
func (cl *classifier) updatesOnly(c *Cycle) bool {
	next := c.Next()
	return next != c.Taken && len(cl.users.Get(next)) == 0 && !cl.tested.Get(next) &&
		!cl.feedsOther(next, c) && !cl.feedsOther(c.Carried, c) &&
		!slices.ContainsFunc(cl.loop.Exits, func(exit *pdg.Value) bool { return exit.Args[0] == c.Carried })
}

func (cl *classifier) selections(cycles []*Cycle) {
	for _, key := range cycles {
		if key.Kind != Previous || !cl.updatesOnly(key) {
			continue
		}
		if cl.keptOnly(key) {
			key.Kind = Selection
			continue
		}
		group := slices.DeleteFunc(slices.Clone(cycles), func(c *Cycle) bool {
			return c != key && (c.Take != key.Take || c.Kind == Recurrence || !cl.keptOnly(c))
		})
		if rule, ok := ruleOf(key); ok && !(rule.replacesByNaN && len(group) > 1) && cl.decidesOnly(key, group) {
			key.Rule = rule
			for _, c := range group {
				c.Kind, c.Key = Selection, key
			}
		}
	}
}

// decidesOnly reports whether all that depends on an extremum goes into the
// updates of its group, and could harmlessly run more often than it does.
func (cl *classifier) decidesOnly(key *Cycle, group []*Cycle) bool {
	_, derived := cl.closure(key.Carried)
	affected := map[*pdg.Value]bool{key.Carried: true}
	decided := map[*pdg.Pred]bool{}
	var decides func(*pdg.Pred) bool
	decides = func(p *pdg.Pred) bool {
		answer, ok := decided[p]
		if !ok && p.Parent != nil {
			answer = affected[p.Cond] || decides(p.Parent) || slices.ContainsFunc(p.Terms, decides)
			decided[p] = answer
		}
		return answer
	}
	isAffected := func(v *pdg.Value) bool { return affected[v] }
	updates := map[*pdg.Value]bool{}
	for _, c := range group {
		updates[c.Next()] = true
	}
	for v := range cl.loop.Values() {
		if v.Op == pdg.Carried && v.In == cl.loop {
			continue
		}
		if v.Op == pdg.Repeat && decides(v.Loop.Continue) {
			return false
		}
		if !decides(v.Pred) && !slices.ContainsFunc(v.Args, isAffected) && !slices.ContainsFunc(v.Gates, decides) {
			continue
		}
		affected[v] = true
		if !v.CanSpeculate() && v.Op != pdg.Phi || !updates[v] && len(cl.fed.Get(v)) > 0 {
			return false
		}
	}
	return !decides(cl.loop.Continue) &&
		!slices.ContainsFunc(group, func(c *Cycle) bool { return derived[c.Taken] || hasChoice(c.Taken, isAffected) }) &&
		!slices.ContainsFunc(cl.loop.Exits, func(exit *pdg.Value) bool { return affected[exit.Args[0]] && !updates[exit.Args[0]] })
}

// hasChoice reports whether an affected value picks among several others.
func hasChoice(v *pdg.Value, affected func(*pdg.Value) bool) bool {
	return affected(v) && (v.Op == pdg.Phi && len(v.Args) > 1 || slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool {
		return hasChoice(arg, affected)
	}))
}

// A trial evaluates a decision for given values and outcomes of its guards.
type trial struct {
	held, offered *pdg.Value
	values        map[*pdg.Value]uint64
	guards        []*pdg.Value
	outcomes      int // one bit a guard
	signs         map[bool]bool
	finite        bool
	failed        bool
}

func ruleOf(key *Cycle) (Rule, bool) {
	t := trial{held: key.Carried, offered: key.Taken, signs: map[bool]bool{}, finite: true}
	for t.offered.Op == pdg.Phi && len(t.offered.Args) == 1 {
		t.offered = t.offered.Args[0]
	}
	elem := t.held.Type.Elem()
	one, two, nan := uint64(1), uint64(2), uint64(0)
	if elem.IsFloat() {
		one, two, nan = elem.FromFloat(1), elem.FromFloat(2), elem.FromFloat(math.NaN())
	}
	type behaviour struct{ greater, less, tie, offeredNaN, heldNaN, bothNaN bool }
	var found behaviour
	// Guards turn up as the outcomes of earlier ones expose them.
	for t.outcomes = 0; t.outcomes < 1<<maxGuards && !t.failed; t.outcomes++ {
		takes := func(held, offered uint64) bool {
			t.values = map[*pdg.Value]uint64{t.held: held, t.offered: offered}
			return t.value(key.Take) != 0
		}
		this := behaviour{greater: takes(one, two), less: takes(two, one), tie: takes(one, one)}
		if elem.IsFloat() && !t.finite {
			this.offeredNaN, this.heldNaN, this.bothNaN = takes(one, nan), takes(nan, one), takes(nan, nan)
		}
		if this != (behaviour{}) {
			t.failed = t.failed || found != behaviour{} && found != this
			found = this
		}
	}
	rule := Rule{Greatest: found.greater, LastTie: found.tie, Unsigned: t.signs[true], ReplaceNaN: found.heldNaN, replacesByNaN: found.bothNaN}
	return rule, !t.failed && found.greater != found.less && !found.offeredNaN && len(t.signs) == 1
}

func (t *trial) value(v *pdg.Value) uint64 {
	x, ok := t.values[v]
	if !ok {
		x = t.compute(v)
		t.values[v] = x
	}
	return x
}

func (t *trial) compute(v *pdg.Value) uint64 {
	compared := func(x *pdg.Value) bool { return x == t.held || x == t.offered }
	var args [3]uint64
	switch {
	case v.Type != pdg.Bool:
		t.failed = true
		return 0
	case v.Op == pdg.Const:
		return v.Bits
	case v.Op == pdg.Phi && v.In == t.held.In:
		for i, gate := range slices.Backward(v.Gates) {
			if t.holds(gate) {
				return t.value(v.Args[i])
			}
		}
		return 0
	case v.Op.IsComparison() && compared(v.Args[0]) && compared(v.Args[1]):
		t.finite = t.finite && v.Has(pdg.FiniteOnly)
		if v.Op != pdg.Eq && v.Op != pdg.Ne {
			t.signs[v.Op == pdg.LtU || v.Op == pdg.LeU] = true
		}
	case v.Op != pdg.And && v.Op != pdg.Or && v.Op != pdg.Xor && v.Op != pdg.Not && v.Op != pdg.Select:
		return t.guard(v)
	}
	for i, arg := range v.Args {
		args[i] = t.value(arg)
	}
	x, _ := isa.Eval(v.Op.Primitive(), isa.Bool, v.Args[0].Type.Elem(), args[0], args[1], args[2])
	return x
}

func (t *trial) guard(v *pdg.Value) uint64 {
	i := slices.Index(t.guards, v)
	if i < 0 {
		i, t.guards = len(t.guards), append(t.guards, v)
		t.failed = t.failed || i >= maxGuards || dependsOn(v, t.held, pdg.PredSet{}, map[*pdg.Value]bool{})
	}
	return uint64(t.outcomes >> i & 1)
}

func (t *trial) holds(p *pdg.Pred) bool {
	switch {
	case p.Parent == nil:
		return p.IsTrue()
	case p.Cond == nil:
		return slices.ContainsFunc(p.Terms, t.holds)
	}
	return t.holds(p.Parent) && t.value(p.Cond) == uint64(p.Arm)
}

// dependsOn reports whether, within one iteration, the result of v can change
// with that of carried.
func dependsOn(v, carried *pdg.Value, preds pdg.PredSet, seen map[*pdg.Value]bool) bool {
	if v == carried || seen[v] || v.Op == pdg.Carried || !carried.In.Defines(v) {
		return v == carried
	}
	seen[v] = true
	inputs := slices.Clone(v.Args)
	for _, gate := range v.Gates {
		inputs = slices.AppendSeq(inputs, preds.Conds(gate))
	}
	return v.Op == pdg.Exit || slices.ContainsFunc(inputs, func(input *pdg.Value) bool {
		return dependsOn(input, carried, preds, seen)
	})
}
