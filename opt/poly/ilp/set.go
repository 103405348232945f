package ilp

import "slices"

// A Set is the integer points at which all its forms are at least zero.
type Set []Form

// With returns the points of s that meet more constraints.
func (s Set) With(more ...Form) Set {
	s = slices.Clone(s)
	for _, f := range more {
		s = s.insert(f)
	}
	return s
}

// insert adds a constraint in place. Of two parallel ones, the stronger stays.
func (s Set) insert(f Form) Set {
	if f = f.Tight(); len(f) == 0 || len(f) == 1 && f[0] > 0 {
		return s
	}
	for i, old := range s {
		if len(old) == len(f) && slices.Equal(old[1:], f[1:]) {
			if f[0] < old[0] {
				s[i] = f
			}
			return s
		}
	}
	return append(s, f)
}

// Zero returns the constraints that f be zero.
func Zero(f Form) Set { return Set{f, f.Scale(-1)} }

// Has reports whether f is one of the constraints of s.
func (s Set) Has(f Form) bool { return slices.ContainsFunc(s, f.Equal) }

// Contains reports whether the point (1, x1, x2, ...) is in s.
func (s Set) Contains(point Form) bool {
	return !slices.ContainsFunc(s, func(f Form) bool { return f.Dot(point) < 0 })
}

// Last returns the last variable that s mentions, or 0.
func (s Set) Last() (last int) {
	for _, f := range s {
		last = max(last, f.Last())
	}
	return last
}

// Shift renumbers the variables from first on, by so many places.
func (s Set) Shift(first, places int) Set {
	shifted := make(Set, len(s))
	for i, f := range s {
		shifted[i] = f.Shift(first, places)
	}
	return shifted
}

// Equality returns a form that s holds to zero and in which variable x has a
// positive coefficient, the least if there are several; or nil.
func (s Set) Equality(x int) (equality Form) {
	for _, f := range s {
		if c := f.At(x); c > 0 && (equality == nil || c < equality[x]) && s.Has(f.Scale(-1)) {
			equality = f
		}
	}
	return equality
}

// Empty is [Tableau.Empty] for a set.
func (s *Solver) Empty(set Set) bool { return s.Tableau(set, set.Last()).Empty() }

// Simplify drops the constraints of set that follow from the others and from the
// context. It tries the last ones first.
func (s *Solver) Simplify(set, context Set) Set {
	set = Set{}.With(set...)
	known := s.Tableau(context, max(set.Last(), context.Last()))
	for i := len(set) - 1; i >= 0; i-- {
		if others := slices.Concat(set[:i], set[i+1:]); !onlyBound(set[i], others, context) &&
			known.With(append(others, set[i].Not())...).Empty() {
			set = others
		}
	}
	return set
}

// onlyBound reports whether nothing but f limits some variable from its side.
func onlyBound(f Form, others, context Set) bool {
	for x := 1; x < len(f); x++ {
		alike := func(g Form) bool { return g.At(x) != 0 && g[x] > 0 == (f[x] > 0) }
		if f[x] != 0 && !slices.ContainsFunc(others, alike) && !slices.ContainsFunc(context, alike) {
			return true
		}
	}
	return false
}

// Project eliminates variable x, by substitution if an equality allows it and
// otherwise by Fourier and Motzkin's method, and drops the redundant constraints
// that the latter makes. The result holds the shadow of every point of the set. It
// holds no more than that if x has unit coefficients on at least one side.
func (s *Solver) Project(set Set, x int) Set {
	var shadow, lowers, uppers Set
	equality := set.Equality(x)
	for _, f := range set {
		switch c := f.At(x); {
		case c == 0:
			shadow = shadow.insert(f)
		case equality != nil:
			shadow = shadow.insert(Combine(equality[x], f, -c, equality))
		case c > 0:
			lowers = append(lowers, f)
		default:
			uppers = append(uppers, f)
		}
	}
	s.Spend((len(set) + len(lowers)*len(uppers)) * (x + len(set)))
	kept := len(shadow)
	for _, lower := range lowers {
		for _, upper := range uppers {
			shadow = shadow.insert(Combine(-upper[x], lower, lower[x], upper))
		}
	}
	if len(shadow) == kept {
		return shadow
	}
	return s.Simplify(shadow, nil)
}
