package alias

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// maxSwapped bounds the pairs of pointers that one cycle of swaps may go through.
const maxSwapped = 8

// swapped returns the loop, if there is one, in each iteration of which x and y point
// into different objects, although they trade them from one iteration to the next:
//
//	for (t = 0; t < steps; t++) { relax(old, new); swap(&old, &new); }
func (a *Analysis) swapped(x, y *pdg.Value) *pdg.Loop {
	var seen [][2]*pdg.Value
	pair := [2]*pdg.Value{traded(x), traded(y)}
	l := pair[0].In
	for !slices.Contains(seen, pair) {
		x, y = pair[0], pair[1]
		if x.Op != pdg.Carried || y.Op != pdg.Carried || x.In != l || y.In != l || len(seen) == maxSwapped ||
			!a.disjoint(a.objectsOf(x.Args[0]), a.objectsOf(y.Args[0])) {
			return nil
		}
		seen, pair = append(seen, pair), [2]*pdg.Value{traded(x.Args[1]), traded(y.Args[1])}
	}
	return l
}

// traded looks through offsets, and through carried pointers that only advance.
func traded(v *pdg.Value) *pdg.Value {
	v = withoutOffsets(v)
	for v.Op == pdg.Carried && withoutOffsets(v.Args[1]) == v {
		v = withoutOffsets(v.Args[0])
	}
	return v
}
