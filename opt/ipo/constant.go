package ipo

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// freeze makes read-only the internal variables that nothing can write, and
// returns the functions that name them.
func freeze(m *pdg.Module, effects summaries) []*pdg.Func {
	variable := map[*pdg.Symbol]bool{}
	for _, s := range m.Symbols {
		if s.Data != nil {
			for _, pointer := range s.Data.Pointers {
				variable[pointer.Symbol] = true
			}
		}
	}
	for f := range m.Funcs() {
		markWritten(f, effects, variable)
	}
	frozen := map[*pdg.Symbol]bool{}
	var users []*pdg.Func
	for f := range m.Funcs() {
		uses := false
		for s := range named(f) {
			if s.Data != nil && !s.Data.ReadOnly && !s.Exported && !variable[s] {
				variable[s] = !f.Allow("freeze")
				s.Data.ReadOnly, frozen[s] = !variable[s], !variable[s]
			}
			uses = uses || frozen[s]
		}
		if uses {
			users = append(users, f)
		}
	}
	return users
}

// markWritten marks the symbols that f may write, or lets escape.
func markWritten(f *pdg.Func, effects summaries, variable map[*pdg.Symbol]bool) {
	objects, lost := alias.New(f), false
	written := func(address *pdg.Value) {
		for _, object := range objects.Objects(address) {
			variable[object.Symbol], lost = true, lost || alias.IsMerge(object)
		}
	}
	for v := range f.Body.Values() {
		if v.Op.IsMemory() && (!v.Op.IsLoad() || v.Has(pdg.Volatile)) {
			written(v.Args[0])
		}
		for i, arg := range v.Args {
			if arg.Op == pdg.Address && objects.Escapes(arg) {
				variable[arg.Symbol] = true
			}
			if v.Op == pdg.Call && i > 0 && (!fits(v) || effects[v.Callee()].anything || effects[v.Callee()].params[i-1]&write != 0) {
				written(arg)
			}
		}
	}
	if lost {
		for s := range named(f) {
			variable[s] = true
		}
	}
}

// propagate gives each closed function the constants on which all its calls
// agree, and drops the parameters that it does not use. It returns the functions
// that gained a constant.
func propagate(m *pdg.Module) []*pdg.Func {
	g := newGraph(m)
	var changed []*pdg.Func
	for _, f := range topDown(m) {
		if g.open[f] {
			continue
		}
		constants := make([]*pdg.Value, len(f.Params))
		for i := range f.Params {
			constants[i] = agreed(f, i, g.sites[f])
		}
		if bind(f, constants) {
			changed = append(changed, f)
		}
		dropUnusedParams(f, g.sites[f])
	}
	return changed
}

// agreed returns the constant that every call passes as argument i, or nil.
func agreed(f *pdg.Func, i int, sites []site) *pdg.Value {
	var constant *pdg.Value
	for _, s := range sites {
		switch arg := s.argument(i); {
		case arg == f.Params[i] || arg.Op == pdg.Undef:
		case isConstant(arg) && (constant == nil || sameConstant(arg, constant)):
			constant = arg
		default:
			return nil
		}
	}
	return constant
}

// sameConstant compares constants of different functions; either may be nil.
func sameConstant(x, y *pdg.Value) bool {
	return x == y || x != nil && y != nil && x.Op == y.Op && x.Bits == y.Bits && x.Symbol == y.Symbol
}

// bind makes f use each constant that is not nil in place of its parameter, and
// reports whether there was one.
func bind(f *pdg.Func, constants []*pdg.Value) bool {
	if !slices.ContainsFunc(constants, func(c *pdg.Value) bool { return c != nil }) || !f.Allow("propagate") {
		return false
	}
	importer := f.Builder(f.Body).Importer()
	for i, constant := range constants {
		if old := f.Params[i]; constant != nil {
			f.Params[i] = f.NewValue(pdg.Param, old.Type)
			f.Params[i].Bits = old.Bits
			old.ReplaceWith(importer.Value(constant))
		}
	}
	// Calls that can no longer run stay until the clean-up, since sites list them.
	for v := range f.Body.Values() {
		for i, arg := range v.Args {
			v.Args[i] = arg.Source()
		}
	}
	return true
}

func dropUnusedParams(f *pdg.Func, sites []site) {
	used := map[*pdg.Value]bool{}
	seen := pdg.PredSet{}
	for v := range f.Body.Values() {
		for input := range seen.Inputs(v) {
			if input.Op == pdg.Param {
				used[input] = true
			}
		}
	}
	if len(used) == len(f.Params) || !f.Allow("drop parameters") {
		return
	}
	for _, s := range sites {
		args := s.call.Args[:1]
		for i, p := range f.Params {
			if used[p] {
				args = append(args, s.argument(i))
			}
		}
		s.call.Args = args
	}
	f.Params = slices.DeleteFunc(f.Params, func(p *pdg.Value) bool { return !used[p] })
	for i, p := range f.Params {
		p.Bits = uint64(i)
	}
}
