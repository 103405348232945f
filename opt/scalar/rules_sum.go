package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// maxSumDepth limits the operations that are opened on the way to a term.
const maxSumDepth = 3

// A sum is a tree of additions and subtractions, flattened.
type sum struct {
	terms     [1 << maxSumDepth]signedTerm
	count     int
	constant  int64
	cancelled bool
	exact     pdg.Flags // NoSignedWrap, if the whole tree has it
}

type signedTerm struct {
	value    *pdg.Value
	negative bool
}

func (u *sum) add(v *pdg.Value, negative bool, depth int) {
	if c, ok := v.Int(); ok {
		if negative {
			c = -c
		}
		u.constant += c
		return
	}
	if i := slices.Index(u.terms[:u.count], signedTerm{v, !negative}); i >= 0 {
		u.count, u.cancelled = len(slices.Delete(u.terms[:u.count], i, i+1)), true
		return
	}
	if depth == 0 || v.Op != pdg.Add && v.Op != pdg.Sub && v.Op != pdg.Neg && v.Op != pdg.Offset {
		u.terms[u.count] = signedTerm{v, negative}
		u.count++
		return
	}
	u.exact &= v.Flags
	for i, arg := range v.Operands() {
		u.add(arg, negative != (v.Op == pdg.Neg || v.Op == pdg.Sub && i == 1), depth-1)
	}
}

// cancelTerms rebuilds a sum in which terms cancel and at most two are left.
func (s *simplifier) cancelTerms(v *pdg.Value) *pdg.Value {
	if v.Op == pdg.Sub && v.Args[0] == v.Args[1] {
		return s.like(v, 0)
	}
	// A shallow view keeps whole the operands that a deep one would take apart.
	for depth := 2; depth <= maxSumDepth; depth++ {
		u := sum{exact: pdg.NoSignedWrap}
		if u.add(v, false, depth); u.cancelled && u.count <= 2 {
			return s.rebuild(v, &u)
		}
	}
	return nil
}

func (s *simplifier) rebuild(v *pdg.Value, u *sum) *pdg.Value {
	terms := u.terms[:u.count]
	if len(terms) == 2 && terms[0].negative {
		terms[0], terms[1] = terms[1], terms[0]
	}
	// The whole is known to fit, but not its parts.
	operations := len(terms) - 1
	if u.constant != 0 || len(terms) > 0 && terms[0].negative {
		operations++
	}
	flags := u.exact
	if operations > 1 || v.Type.Elem().Wrap(uint64(u.constant)) != uint64(u.constant) {
		flags = 0
	}
	total := s.like(v, u.constant)
	for _, term := range terms {
		op := pdg.Add
		if term.negative {
			op = pdg.Sub
		}
		total = s.opWith(flags, op, v.Type, total, term.value)
	}
	return total
}
