package alias

import "github.com/weft/weft/pdg"

// Release clears [pdg.Data.Confined] on the globals whose addresses a pass has
// since put in memory. Unlike [Confine] it sets none, so summaries stay true.
func Release(m *pdg.Module) {
	var loose []*pdg.Data
	for _, s := range m.Symbols {
		if s.Data != nil && !s.Data.Confined {
			loose = append(loose, s.Data)
		}
	}
	Confine(m)
	for _, data := range loose {
		data.Confined = false
	}
}

// Unreleased is [New] for the passes between the planner and [Release]. By then f may have
// put the address of a confined global in a temporary, and loaded it again.
func Unreleased(f *pdg.Func) *Analysis { return &Analysis{f: f, wary: true} }
