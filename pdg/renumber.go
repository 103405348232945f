package pdg

import (
	"maps"
	"slices"

	"github.com/weft/weft/internal/long"
)

// Renumber makes the IDs of f dense again, after a pass that deleted much. Tables
// indexed by ID, and values and predicates that f no longer refers to, are void afterwards.
func (f *Func) Renumber() {
	seen := make([]bool, f.values)
	var kept []*Value
	keep := func(v *Value) {
		if !seen[v.ID] {
			seen[v.ID], kept = true, long.Append(kept, v)
		}
	}
	for _, param := range f.Params {
		keep(param)
	}
	for v := range f.Body.Values() {
		for _, arg := range v.Args {
			if arg.Op.IsLeaf() {
				keep(arg)
			}
		}
		keep(v)
	}
	clear(f.recent[:])
	for key, v := range f.leaves {
		if !seen[v.ID] {
			delete(f.leaves, key)
		}
	}
	for id, v := range kept {
		v.ID = id
	}
	f.values = len(kept)
	f.forgetPreds()
}

// Discard frees the code of a function that has been compiled. What its callers know of it stays.
func (f *Func) Discard() {
	f.Body, f.leaves, f.preds = &Loop{Continue: f.False}, nil, predTable{}
	clear(f.recent[:])
}

// forgetPreds drops the predicates that f no longer uses. Through its condition,
// each keeps alive all the code that was discarded with it.
func (f *Func) forgetPreds() {
	if len(f.preds.tests) == 0 {
		return
	}
	used := PredSet{}
	for v := range f.Body.Values() {
		for range used.Inputs(v) {
		}
	}
	unused := func(p *Pred) bool { return !used.Has(p) }
	maps.DeleteFunc(f.preds.tests, func(_ testKey, p *Pred) bool { return unused(p) })
	maps.DeleteFunc(f.preds.joins, func(_ string, p *Pred) bool { return unused(p) })
	for cond, tests := range f.preds.ofCond {
		if f.preds.ofCond[cond] = slices.DeleteFunc(tests, unused); len(f.preds.ofCond[cond]) == 0 {
			delete(f.preds.ofCond, cond)
		}
	}
}
