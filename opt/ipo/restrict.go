package ipo

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// InferRestrict flags a parameter as restrict if, at every call, nothing else that
// the callee touches can lie in the same object, or neither is written:
//
//	a = malloc(n); b = malloc(n);
//	scale(a, b, n); scale(b, a, n);      scale(double *restrict, double *restrict, long)
//
// Callers come first, so that the flag passes down a chain of calls.
func InferRestrict(m *pdg.Module) {
	effects, g := summarizeAll(m), newGraph(m)
	analyses := map[*pdg.Func]*alias.Analysis{}
	for f := range m.Funcs() {
		analyses[f] = alias.New(f)
	}
	for _, f := range topDown(m) {
		if g.open[f] || effects[f].anything {
			continue
		}
		for i, p := range f.Params {
			shared := func(s site) bool { return !effects[f].isolates(i, s, analyses[s.caller]) }
			if effects[f].params[i] != 0 && !p.Has(pdg.Restrict) && !slices.ContainsFunc(g.sites[f], shared) && f.Allow("restrict") {
				p.Flags |= pdg.Restrict
			}
		}
	}
}

// isolates reports whether, in one call, no dependence runs between references
// through parameter i and any others.
func (s *summary) isolates(i int, at site, objects *alias.Analysis) bool {
	pointer := at.argument(i)
	conflicts := func(how use) bool { return how != 0 && (how|s.params[i])&write != 0 }
	for j, how := range s.params {
		if j != i && conflicts(how) && !objects.Separate(pointer, at.argument(j)) {
			return false
		}
	}
	for global, how := range s.globals {
		if conflicts(how) && !separateFromGlobal(objects, pointer, global) {
			return false
		}
	}
	return !conflicts(s.escaped) || objects.Private(pointer)
}

func separateFromGlobal(objects *alias.Analysis, pointer *pdg.Value, global *pdg.Symbol) bool {
	if global.Data != nil && global.Data.Confined { // it is never an argument
		return true
	}
	return !slices.ContainsFunc(objects.Objects(pointer), func(v *pdg.Value) bool { return !alias.IsIdentified(v) || v.Symbol == global })
}
