package scalar

import "github.com/weft/weft/pdg"

// The rules for arithmetic serve vectors too. Inactive lanes are undefined, so a
// rule may look through an operand whatever lanes that was computed for. These are
// the rules for what only vectors do.

// idle reports whether no lane is active.
func idle(on pdg.Lanes) bool { return on.Mask.IsInt(0) || on.Length.IsInt(0) }

// splat returns the scalar x in the lanes of the current item.
func (s *simplifier) splat(x *pdg.Value) *pdg.Value {
	if x.Op == pdg.Undef {
		return s.f.Undef(x.Type.Vector())
	}
	return s.reduce(s.newValue(pdg.Laned, pdg.Splat, x.Type.Vector(), x, s.f.Bool(true), s.lanes.Length))
}

func (s *simplifier) laneRules(v *pdg.Value) *pdg.Value {
	switch v.Op {
	case pdg.StripLength:
		if x := v.Args[0]; x.Op == pdg.StripLength || x.IsInt(0) || x.IsInt(1) {
			return x
		}
	case pdg.Extract:
		return s.extractRules(v, v.Args[0], v.Args[1])
	case pdg.Blend:
		switch old, fresh := v.Args[0], v.Args[1]; {
		case !old.Type.IsVector():
		case old == fresh || idle(v.Lanes()) || fresh.Op == pdg.Undef:
			return old
		case old.Op == pdg.Undef:
			return fresh
		}
	case pdg.Result:
		if v.Args[0].Op == pdg.Undef {
			return s.f.Undef(v.Type)
		}
	}
	return nil
}

func (s *simplifier) extractRules(v, vector, lane *pdg.Value) *pdg.Value {
	for range maxRuleDepth {
		switch {
		case vector.Op == pdg.Splat:
			return vector.Args[0]
		case vector.Op == pdg.Insert && vector.Args[1] == lane:
			return vector.Args[2]
		case vector.Op != pdg.Insert || vector.Args[1].Op != pdg.Const || lane.Op != pdg.Const:
			v.Args[0] = vector
			return nil
		}
		vector = vector.Args[0]
	}
	return nil
}
