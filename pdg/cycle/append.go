package cycle

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// StepsOnlyWith reports whether a packed index grows by at most one in an iteration,
// and only in those that run the item v.
func StepsOnlyWith(index, v *pdg.Value) bool {
	next := index.Args[1]
	if next.Op != pdg.Add || next.Args[0] != index || next.Type == pdg.I32 && !next.Has(pdg.NoSignedWrap) {
		return false
	}
	step := next.Args[1]
	return step.Op == pdg.Select && step.Args[1].IsInt(1) && step.Args[2].IsInt(0) && onlyWhere(step.Args[0], step.Pred, v.Pred)
}

// onlyWhere reports whether p holds wherever the Bool v is true under given.
func onlyWhere(v *pdg.Value, given, p *pdg.Pred) bool {
	switch {
	case v.IsInt(0) || given.Implies(p):
		return true
	case v.Op == pdg.Phi:
		i := -1
		return !slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { i++; return !onlyWhere(arg, v.Gates[i], p) })
	case v.Op == pdg.Not:
		return p.Cond == v.Args[0] && p.Arm == 0 && given.Implies(p.Parent)
	}
	return p.Cond == v && p.Arm == 1 && given.Implies(p.Parent)
}
