package scalar

import "github.com/weft/weft/pdg"

// maxCandidates is how many equal values, on other paths, a lookup passes over.
const maxCandidates = 6

// An expression identifies what an item computes.
type expression struct {
	op   pdg.Op
	t    pdg.Type
	args [5]int32 // IDs, from 1
}

// expressionOf reports false unless v gives one result for one set of operands.
func expressionOf(v *pdg.Value) (expression, bool) {
	key := expression{op: v.Op, t: v.Type}
	switch v.Op {
	case pdg.Switch, pdg.Result, pdg.Phi:
		return key, false
	case pdg.Call:
		if len(v.Results) != 1 || len(v.Args) > len(key.args) || v.Has(pdg.NoInline) || !calleeIs(v, pdg.NoReads|pdg.NoWrites) {
			return key, false
		}
	default:
		if !v.Op.IsPure() {
			return key, false
		}
	}
	for i, arg := range v.Args {
		key.args[i] = int32(arg.ID + 1)
	}
	if commutes(v) && key.args[0] > key.args[1] {
		key.args[0], key.args[1] = key.args[1], key.args[0]
	}
	return key, true
}

// find returns an available value of the same expression as v, or nil.
func (s *simplifier) find(v *pdg.Value) *pdg.Value {
	key, _ := expressionOf(v)
	return s.among(s.table[key], v)
}

// among searches a chain of equal values for one that can replace v. A value with
// a permission that v lacks cannot: to take the permission away would undo what
// has been concluded from it.
func (s *simplifier) among(w, v *pdg.Value) *pdg.Value {
	for tries := 0; w != nil && tries < maxCandidates; w, tries = s.note(w).equal, tries+1 {
		if w != v && w.Op == v.Op && w.Flags&^v.Flags == 0 && s.available(w) && s.placed(w) {
			return w
		}
	}
	return nil
}

// share is like find, but records v if it is the first of its kind.
func (s *simplifier) share(v *pdg.Value) *pdg.Value {
	key, ok := expressionOf(v)
	if !ok {
		return nil
	}
	latest := s.table[key]
	if w := s.among(latest, v); w != nil && s.f.AllowAt(v, "share") {
		return w
	}
	s.note(v).equal, s.table[key] = latest, v
	return nil
}

// placed reports whether v has been placed on this visit of its loop. The loops in
// one that is dissolved are visited twice.
func (s *simplifier) placed(v *pdg.Value) bool { return s.note(v).born > s.levelOf(v.In).start }
