package weft

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/weft/weft/isa"
)

// selectMembers leaves out the members of archives that define nothing that the
// program needs. The order of archives matters only where two define one symbol.
func selectMembers(units []*unit) []*unit {
	provider, defined := map[string]*unit{}, map[string]bool{}
	needed := []string{"main"}
	include := func(u *unit) {
		exports, imports := u.symbols()
		for _, name := range exports {
			defined[name] = true
		}
		u.optional, needed = false, append(needed, imports...)
	}
	for _, u := range slices.Backward(units) {
		if !u.optional {
			include(u)
			continue
		}
		exports, _ := u.symbols()
		for _, name := range exports {
			provider[name] = u
		}
	}
	for i := 0; i < len(needed); i++ {
		if u := provider[needed[i]]; u != nil && !defined[needed[i]] {
			include(u)
		}
	}
	return slices.DeleteFunc(units, func(u *unit) bool { return u.optional })
}

// symbols returns what u defines for other units, and what it must have from them.
func (u *unit) symbols() (exports, imports []string) {
	if u.code != nil {
		for name, binding := range u.code.Definitions() {
			if binding != isa.Local {
				exports = append(exports, name)
			}
		}
		return exports, u.code.Undefined()
	}
	add := func(name string, linkage enum.Linkage, defined bool) {
		switch {
		case linkage == enum.LinkageInternal, linkage == enum.LinkagePrivate, linkage == enum.LinkageExternWeak:
		case defined && linkage != enum.LinkageAvailableExternally:
			exports = append(exports, name)
		default:
			imports = append(imports, name)
		}
	}
	for _, f := range u.module.Funcs {
		add(f.GlobalName, f.Linkage, u.module.Defines(f))
	}
	for _, g := range u.module.Globals {
		add(g.GlobalName, g.Linkage, g.Init != nil)
	}
	for _, a := range u.module.Aliases {
		add(a.GlobalName, a.Linkage, true)
	}
	return exports, imports
}
