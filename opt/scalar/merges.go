package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// This file simplifies the values at which paths meet: phis, and the carried
// values and exits of loops.

// operand returns the simplest value that equals v at the current item.
func (s *simplifier) operand(v *pdg.Value) *pdg.Value {
	v = v.Source()
	for v.Op == pdg.Phi && v.In == s.b.In && s.b.Pred != v.Pred && len(v.Gates) <= maxThreadedWays {
		w := chosen(v, s.b.Pred)
		if w == nil {
			break
		}
		v = w.Source()
	}
	if v.Type == pdg.Bool {
		if truth, known := s.truth(v); known {
			return s.f.Bool(truth)
		}
	}
	return v
}

// chosen returns the operand that phi is wherever p holds, or nil.
func chosen(phi *pdg.Value, p *pdg.Pred) *pdg.Value {
	for i := len(phi.Gates) - 1; i >= 0; i-- {
		if p.Under(phi.Gates[i]) {
			if i == 0 && phi.HasDefault() {
				return nil
			}
			return phi.Args[i]
		}
	}
	return nil
}

// complete reports whether some gate of phi holds wherever its predicate does.
func (s *simplifier) complete(phi *pdg.Value) bool {
	gates := phi.Gates
	return len(gates) == 2 && siblings(gates[0], gates[1]) && gates[0].Parent == phi.Pred ||
		len(gates) == len(phi.Pred.Terms) && slices.Equal(gates, phi.Pred.Terms) ||
		phi.Pred.Under(s.f.Join(gates...))
}

// siblings reports whether p and q are the two arms of a Bool test.
func siblings(p, q *pdg.Pred) bool {
	return p != q && p.Cond != nil && p.Cond == q.Cond && p.Parent == q.Parent && p.Cond.Type == pdg.Bool
}

func (s *simplifier) phi(v *pdg.Value) *pdg.Value {
	hadDefault := v.HasDefault() && !s.pred(v.Gates[0]).IsFalse()
	v.MapGates(s.pred, s.f.False)
	for i, gate := range v.Gates {
		v.Args[i] = v.Args[i].Source()
		if v.Args[i].Op == pdg.Phi {
			s.b.Pred = gate
			v.Args[i] = s.operand(v.Args[i])
		}
	}
	s.b.Pred = v.Pred
	if hadDefault {
		if i := slices.Index(v.Gates[1:], v.Gates[0]); i >= 0 { // the default is always overridden
			v.Gates, v.Args = v.Gates[i+1:i+2], v.Args[i+1:i+2]
		}
	}
	if len(v.Gates) > 2 && !hadDefault {
		fuseGates(v)
	}
	if w := s.phiRules(v); w != nil && s.f.AllowAt(v, "phi") {
		return w
	}
	if w := s.equalPhi(v); w != nil {
		return w
	}
	s.place(v)
	return v
}

// fuseGates replaces neighbouring gates that are the arms of one test, and bring
// the same value, by their parent.
func fuseGates(phi *pdg.Value) {
	n := 0
	for i, gate := range phi.Gates {
		arg := phi.Args[i]
		for n > 0 && phi.Args[n-1] == arg && siblings(phi.Gates[n-1], gate) {
			n, gate = n-1, gate.Parent
		}
		phi.Gates[n], phi.Args[n] = gate, arg
		n++
	}
	phi.Gates, phi.Args = phi.Gates[:n], phi.Args[:n]
}

func (s *simplifier) phiRules(v *pdg.Value) *pdg.Value {
	if w := chosen(v, v.Pred); w != nil {
		return w
	}
	only := s.f.Undef(v.Type)
	for _, arg := range v.Args {
		if arg.Op != pdg.Undef && arg != only {
			if only.Op != pdg.Undef {
				return s.flag(v)
			}
			only = arg
		}
	}
	if s.available(only) {
		return only
	}
	return nil
}

// flag recognizes a phi that only restates the condition of its two gates.
func (s *simplifier) flag(v *pdg.Value) *pdg.Value {
	if v.Type != pdg.Bool || len(v.Gates) != 2 || !siblings(v.Gates[0], v.Gates[1]) ||
		v.Args[0].Op != pdg.Const || v.Args[1].Op != pdg.Const || !s.available(v.Gates[0].Cond) {
		return nil
	}
	if v.Args[0].IsInt(int64(v.Gates[0].Arm)) {
		return v.Gates[0].Cond
	}
	return s.op(pdg.Not, v.Gates[0].Cond)
}

// equalPhi looks for a twin of v among the phis just before it.
func (s *simplifier) equalPhi(v *pdg.Value) *pdg.Value {
	for _, w := range slices.Backward(s.b.Items[max(0, len(s.b.Items)-maxCandidates):]) {
		if w.Op == pdg.Phi && w.Pred == v.Pred && slices.Equal(w.Args, v.Args) && slices.Equal(w.Gates, v.Gates) {
			return w
		}
	}
	return nil
}

func (s *simplifier) loop(item *pdg.Value) {
	l := item.Loop
	for _, v := range l.Carried {
		v.Args[0] = s.operand(v.Args[0])
	}
	s.dropSteady(l)
	for _, v := range l.Carried {
		s.studyCarried(v)
	}
	s.list(l)
	s.copies = s.dropSteady(l) || s.copies
	if l.Continue.IsFalse() {
		s.dissolve(item)
		return
	}
	if !s.evaluate(l) {
		s.place(item)
		s.exits(l)
	}
}

// dropSteady replaces the carried values that never change, or that repeat an
// earlier one, and reports whether there were any.
func (s *simplifier) dropSteady(l *pdg.Loop) bool {
	type recurrence struct{ first, next, step *pdg.Value }
	seen := map[recurrence]*pdg.Value{}
	before := len(l.Carried)
	l.Carried = slices.DeleteFunc(l.Carried, func(v *pdg.Value) bool {
		first, next := v.Args[0], v.Args[1].Source()
		if budget := maxMerges; neverChanges(v, next, &budget) {
			v.ReplaceWith(first)
			return true
		}
		key := recurrence{first: first, next: next}
		if next.Op == pdg.Add && next.Args[0].Source() == v && !next.Has(pdg.Laned) {
			key = recurrence{first: first, step: next.Args[1].Source()}
		}
		twin := seen[key]
		if twin == nil || twin.Args[1].Source().Flags&^next.Flags != 0 {
			seen[key] = v
			return false
		}
		v.ReplaceWith(twin)
		return true
	})
	return len(l.Carried) < before
}

// maxMerges limits the phis and exits that a carried value is followed through.
const maxMerges = 32

// neverChanges reports whether x can only be the carried value v or its first value.
func neverChanges(v, x *pdg.Value, budget *int) bool {
	x = x.Source()
	if x == v || x == v.Args[0] || x.Op == pdg.Undef {
		return true
	}
	if *budget--; *budget < 0 || x.Op != pdg.Phi && x.Op != pdg.Exit {
		return false
	}
	return !slices.ContainsFunc(x.Args, func(arg *pdg.Value) bool { return !neverChanges(v, arg, budget) })
}

func (s *simplifier) exits(l *pdg.Loop) {
	seen := map[*pdg.Value]*pdg.Value{}
	l.Exits = slices.DeleteFunc(l.Exits, func(exit *pdg.Value) bool {
		x := lastValue(l, exit.Args[0].Source())
		switch last := l.Continue; {
		case !l.Defines(x):
			exit.ReplaceWith(x)
		case seen[x] != nil:
			exit.ReplaceWith(seen[x])
		case x == last.Cond && x.Type == pdg.Bool && last.Parent.IsTrue():
			exit.ReplaceWith(s.f.Bool(last.Arm == 0))
		default:
			exit.Args[0], seen[x] = x, exit
			return false
		}
		return true
	})
}

// lastValue looks through a phi that has one operand for all ways out of l.
func lastValue(l *pdg.Loop, x *pdg.Value) *pdg.Value {
	if x.Op != pdg.Phi || x.In != l || x.HasDefault() {
		return x
	}
	var only *pdg.Value
	for i, gate := range x.Gates {
		if arg := x.Args[i].Source(); arg != only && !gate.Under(l.Continue) {
			if only != nil {
				return x
			}
			only = arg
		}
	}
	if only == nil {
		return x
	}
	return only
}

// dissolve puts the items of a loop that never continues in its place.
func (s *simplifier) dissolve(item *pdg.Value) {
	l, root := item.Loop, item.Pred
	for _, v := range l.Carried {
		v.ReplaceWith(v.Args[0])
	}
	within := s.f.NewPredMap(root, (*pdg.Value).Source)
	items := l.Items
	for _, v := range items {
		v.SetPred(within.Of(v.Pred))
		v.MapGates(within.Of, s.f.False)
	}
	for _, exit := range l.Exits {
		x := exit.Args[0].Source()
		if x.In != l || x.Pred == root {
			exit.ReplaceWith(x)
			continue
		}
		exit.Op, exit.Loop, exit.Gates = pdg.Phi, nil, []*pdg.Pred{x.Pred}
		items = append(items, exit)
	}
	// The predicates above are already in the new terms.
	old := s.preds
	s.preds = pdg.Table[*pdg.Pred, *pdg.Pred]{}
	s.preds.Set(root, root)
	for _, v := range items {
		s.item(v, s.pred(v.Pred))
	}
	s.preds = old
}

func (s *simplifier) switchRules(v *pdg.Value) *pdg.Value {
	if r := s.boundsAt(v.Args[0]); r.lo == r.hi {
		return s.f.Int(pdg.I32, int64(v.Cases.Arm(r.lo)))
	}
	return nil
}
