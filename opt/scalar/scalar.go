package scalar

import "github.com/weft/weft/pdg"

// Clean simplifies f and removes what that leaves unused.
func Clean(f *pdg.Func) {
	Simplify(f)
	RemoveDead(f)
}

// Tidy is the quick round for code fresh from lowering or inlining. Each promotion
// may show where another slot's address goes.
func Tidy(f *pdg.Func) {
	Promote(f)
	Clean(f)
	f.Renumber()
	if promoted, forwarded := promote(f), forwardLoads(f); promoted || forwarded {
		Clean(f)
	}
}
