package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// This file runs, at compile time, a short loop that computes only with constants.
// Programs find their sizes that way, as in Fortran's 2**m or a logarithm by halving.
//
//	loop
//	  n = carried 512, h; m = carried 0, k
//	  h = shr n, 1; k = add m, 1
//	while 1 < h
//	... exit k                                 ... 9

const (
	maxEvaluatedItems = 32
	maxEvaluatedTrips = 64 // enough for the bits of a word
)

// evaluate replaces the exits of l by constants, and reports whether it could.
func (s *simplifier) evaluate(l *pdg.Loop) bool {
	if len(l.Items) > maxEvaluatedItems || !isClosed(l) {
		return false
	}
	run := evaluation{}
	for _, v := range l.Carried {
		run[v] = v.Args[0]
	}
	for range maxEvaluatedTrips {
		if !run.iterate(s.f, l) {
			return false
		}
		if !run.holds(l.Continue) {
			if slices.ContainsFunc(l.Exits, func(exit *pdg.Value) bool { return run.of(exit.Args[0]) == nil }) {
				return false
			}
			for _, exit := range l.Exits {
				exit.ReplaceWith(run.of(exit.Args[0]))
			}
			s.copies = true
			return true
		}
		next := evaluation{}
		for _, v := range l.Carried {
			next[v] = run.of(v.Args[1])
		}
		run = next
	}
	return false
}

// isClosed reports whether l has only scalar arithmetic, on its own values and constants.
func isClosed(l *pdg.Loop) bool {
	seen := pdg.PredSet{}
	for v := range l.Values() {
		if v.Type.IsVector() || !v.Op.IsArithmetic() && v.Op != pdg.Phi && v.Op != pdg.Carried {
			return false
		}
		for input := range seen.Inputs(v) {
			if input = input.Source(); input.Op != pdg.Const && input.In != l {
				return false
			}
		}
	}
	for cond := range seen.Conds(l.Continue) {
		if cond.Source().In != l {
			return false
		}
	}
	return true
}

// An evaluation has the constant for each value that one iteration has computed.
type evaluation map[*pdg.Value]*pdg.Value

func (e evaluation) of(v *pdg.Value) *pdg.Value {
	if v = v.Source(); v.Op == pdg.Const {
		return v
	}
	return e[v]
}

// holds may be asked only once the conditions that are reached have their values.
func (e evaluation) holds(p *pdg.Pred) bool {
	if p.Parent == nil {
		return p.IsTrue()
	}
	return p.Cond != nil && e.holds(p.Parent) && int(e.of(p.Cond).Bits) == p.Arm || slices.ContainsFunc(p.Terms, e.holds)
}

// iterate reports whether all that one iteration computes is defined.
func (e evaluation) iterate(f *pdg.Func, l *pdg.Loop) bool {
	if slices.ContainsFunc(l.Carried, func(v *pdg.Value) bool { return e.of(v) == nil }) {
		return false
	}
	for _, v := range l.Items {
		if !e.holds(v.Pred) {
			continue
		}
		args := make([]*pdg.Value, len(v.Args))
		for i, arg := range v.Args {
			if args[i] = e.of(arg); v.Op == pdg.Phi && e.holds(v.Gates[i]) {
				e[v] = args[i]
			}
		}
		if v.Op != pdg.Phi && !slices.Contains(args, nil) {
			e[v] = f.Fold(v.Op, v.Type, args...)
		}
		if e[v] == nil {
			return false
		}
	}
	return true
}
