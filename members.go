package weft

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/weft/weft/isa"
)

// selectMembers leaves out the members of archives that define nothing that the
// program needs. The order of archives matters only where two define one symbol.
// As in GNU ld, a COMMON block draws in the BLOCK DATA that initializes it.
func selectMembers(units []*unit) []*unit {
	definers, sharers := map[string]*unit{}, map[string]*unit{} // the latter have the name in common
	defined, shared := map[string]bool{}, map[string]bool{}
	needed := []string{"main"}
	include := func(u *unit) {
		s := u.symbols()
		for _, name := range s.exports {
			defined[name] = true
		}
		for _, name := range s.commons {
			shared[name] = true
		}
		u.optional, needed = false, append(append(needed, s.imports...), s.commons...)
	}
	for _, u := range slices.Backward(units) {
		if !u.optional {
			include(u)
			continue
		}
		s := u.symbols()
		for _, name := range s.exports {
			definers[name] = u
		}
		for _, name := range s.commons {
			sharers[name] = u
		}
	}
	for i := 0; i < len(needed); i++ {
		switch name := needed[i]; {
		case defined[name]:
		case definers[name] != nil:
			include(definers[name])
		case sharers[name] != nil && !shared[name]:
			include(sharers[name])
		}
	}
	return slices.DeleteFunc(units, func(u *unit) bool { return u.optional })
}

// symbols are what a unit defines for others, has in common with them, and must have from them.
type symbols struct{ exports, commons, imports []string }

func (u *unit) symbols() (s symbols) {
	if u.code != nil {
		for name, binding := range u.code.Definitions() {
			if binding != isa.Local {
				s.exports = append(s.exports, name)
			}
		}
		s.imports = u.code.Undefined()
		return s
	}
	add := func(name string, linkage enum.Linkage, defined bool) {
		switch {
		case linkage == enum.LinkageInternal, linkage == enum.LinkagePrivate, linkage == enum.LinkageExternWeak:
		case linkage == enum.LinkageCommon:
			s.commons = append(s.commons, name)
		case defined && linkage != enum.LinkageAvailableExternally:
			s.exports = append(s.exports, name)
		default:
			s.imports = append(s.imports, name)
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
	return s
}
