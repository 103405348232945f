package pdg

// Renumber makes the IDs of f dense again, after a pass that deleted much. Tables
// indexed by ID, and values that f no longer refers to, are void afterwards.
func (f *Func) Renumber() {
	seen := make([]bool, f.values)
	var kept []*Value
	keep := func(v *Value) {
		if !seen[v.ID] {
			seen[v.ID], kept = true, append(kept, v)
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
	for key, v := range f.leaves {
		if !seen[v.ID] {
			delete(f.leaves, key)
		}
	}
	for id, v := range kept {
		v.ID = id
	}
	f.values = len(kept)
}
