package alias

import "github.com/weft/weft/pdg"

// Escapes reports whether a copy of the pointer object may outlive the calls that
// it is passed to, or be used in a way that the analysis does not follow.
func (a *Analysis) Escapes(object *pdg.Value) bool {
	if a.escapes == nil {
		a.escapes = findEscapes(a.f, lending)
	}
	return object.ID >= len(a.escapes) || a.escapes[object.ID]
}

// A pardon is a set of uses that do not count as an escape.
type pardon uint8

const (
	lending   pardon = 1 << iota // to a callee that keeps no copy
	returning                    // to the caller
)

// ReturnsFresh reports whether f deserves [pdg.FreshResult], as a wrapper of malloc does.
func ReturnsFresh(f *pdg.Func) bool {
	if len(f.Results) != 1 || f.Results[0] != pdg.I64 {
		return false
	}
	objects := findObjects(f.Body.Items[len(f.Body.Items)-1].Args[0])
	if !all(objects, isFresh) {
		return false
	}
	escapes := findEscapes(f, lending|returning)
	return all(objects, func(v *pdg.Value) bool { return !escapes[v.ID] })
}

// findEscapes marks, by ID, each value that may end up somewhere other than in
// the address of a reference or in a comparison.
func findEscapes(f *pdg.Func, pardoned pardon) []bool {
	escapes := make([]bool, f.NumValues())
	var work []*pdg.Value
	for v := range f.Body.Values() {
		switch {
		case v.Op == pdg.Offset:
			work = append(work, v.Args[1])
		case v.Op.IsMemory():
			work = append(work, v.Args[1:]...)
		case v.Op.IsComparison() || sources(v) != nil || v.Op == pdg.Return && pardoned&returning != 0:
		case v.Op == pdg.Call && pardoned&lending != 0 && v.Callee() != nil:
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
		escapes := findEscapes(f, 0)
		for v := range f.Body.Values() {
			for _, arg := range v.Args {
				if arg.Op == pdg.Address && escapes[arg.ID] {
					release(arg.Symbol)
				}
			}
		}
	}
}
