package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// TrustSubscripts flags the 32-bit sums and products from which a Fortran program
// makes its subscripts as not wrapping, so that analysis can see through them.
//
//	k = add k, 1                   k = add k, 1 [nsw]
//	store a + 8*(convert k)
//
// The language forbids any overflow, but old random number generators rely on it.
// They never use the raw result as a subscript, only a remainder or some bits of it.
func TrustSubscripts(f *pdg.Func) {
	seen := make([]bool, f.NumValues())
	var work []*pdg.Value
	for v := range f.Body.Values() {
		if v.Op.IsMemory() && v.Pos.InFortran() {
			work = append(work, v.Args[0])
		}
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		if work = work[:len(work)-1]; seen[v.ID] || !v.Type.IsInt() || isRemainder(v) {
			continue
		}
		switch seen[v.ID] = true; v.Op {
		case pdg.Add, pdg.Sub, pdg.Mul:
			if v.Type == pdg.I32 && v.Pos.InFortran() {
				v.Flags |= pdg.NoSignedWrap
			}
			work = append(work, v.Args...)
		case pdg.Offset, pdg.Phi, pdg.Carried, pdg.Exit, pdg.Select:
			work = append(work, v.Args...)
		case pdg.Convert:
			if v.Type == pdg.I64 {
				work = append(work, v.Args...)
			}
		}
	}
}

// isRemainder reports whether v is MOD written out, as x - x/n*n.
func isRemainder(v *pdg.Value) bool {
	return v.Op == pdg.Sub && v.Args[1].Op == pdg.Mul && slices.ContainsFunc(v.Args[1].Args, func(factor *pdg.Value) bool {
		return factor.Op == pdg.Div && factor.Args[0] == v.Args[0]
	})
}
