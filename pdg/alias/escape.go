package alias

import "github.com/weft/weft/pdg"

// Escapes reports whether a copy of the pointer object may outlive the calls that
// it is passed to, or be used in a way that the analysis does not follow.
func (a *Analysis) Escapes(object *pdg.Value) bool {
	if a.escapes == nil {
		a.escapes = findEscapes(a.f, true)
	}
	return object.ID >= len(a.escapes) || a.escapes[object.ID]
}

// findEscapes marks, by ID, each value that may end up somewhere other than in
// the address of a reference or in a comparison. With lend, a callee that keeps
// no copy does not count.
func findEscapes(f *pdg.Func, lend bool) []bool {
	escapes := make([]bool, f.NumValues())
	var work []*pdg.Value
	for v := range f.Body.Values() {
		switch {
		case v.Op == pdg.Offset:
			work = append(work, v.Args[1])
		case v.Op.IsMemory():
			work = append(work, v.Args[1:]...)
		case v.Op.IsComparison() || sources(v) != nil:
		case v.Op == pdg.Call && lend && v.Callee() != nil:
			for i, arg := range v.Args[1:] {
				if callee := v.Callee(); !callee.Is(pdg.NoCapture) && (i >= len(callee.Params) || !callee.Params[i].Has(pdg.Borrowed)) {
					work = append(work, arg)
				}
			}
		default:
			work = append(work, v.Args...)
		}
		for len(work) > 0 {
			w := work[len(work)-1]
			if work = work[:len(work)-1]; !escapes[w.ID] {
				escapes[w.ID] = true
				work = append(work, sources(w)...)
			}
		}
	}
	return escapes
}

// Confine sets [pdg.Data.Confined] throughout m. It must run again after a pass
// that hands a global's address to another function.
func Confine(m *pdg.Module) {
	for _, s := range m.Symbols {
		if s.Data != nil {
			s.Data.Confined = !s.Exported
		}
	}
	release := func(s *pdg.Symbol) {
		if s.Data != nil {
			s.Data.Confined = false
		}
	}
	for _, s := range m.Symbols {
		if s.Data != nil {
			for _, p := range s.Data.Pointers {
				release(p.Symbol)
			}
		}
	}
	for f := range m.Funcs() {
		escapes := findEscapes(f, false)
		for v := range f.Body.Values() {
			for _, arg := range v.Args {
				if arg.Op == pdg.Address && escapes[arg.ID] {
					release(arg.Symbol)
				}
			}
		}
	}
}
