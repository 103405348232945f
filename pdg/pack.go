package pdg

// manyValues is the size from which a function no longer fits the host's caches.
const manyValues = 20_000

// Pack is [Func.Renumber], and moves the values of a large function side by side in memory.
// Passes leave them scattered, and then every walk waits for memory at each one.
// Earlier pointers to any but leaves are void afterwards.
func (f *Func) Pack() {
	if f.Renumber(); f.values >= manyValues {
		f.pack()
	}
}

func (f *Func) pack() {
	packed, moved := make([]valueWithArgs, f.values), make([]*Value, f.values)
	for v := range f.Body.Values() {
		packed[v.ID].Value = *v
		moved[v.ID] = packed[v.ID].with(v.Args)
	}
	follow := func(list []*Value) {
		for i, v := range list {
			if w := moved[v.ID]; w != nil {
				list[i] = w
			}
		}
	}
	for i := range packed {
		follow(packed[i].Args)
	}
	for l := range f.Body.Nest() {
		follow(l.Carried)
		follow(l.Items)
		follow(l.Exits)
		if l.Item != nil {
			l.Item = moved[l.Item.ID]
		}
	}
	tests, ofCond := make(map[testKey]*Pred, len(f.preds.tests)), make(map[*Value][]*Pred, len(f.preds.ofCond))
	for cond, preds := range f.preds.ofCond {
		if w := moved[cond.ID]; w != nil {
			cond = w
		}
		ofCond[cond] = preds
		for _, p := range preds {
			p.Cond, tests[testKey{p.Parent, cond, p.Arm}] = cond, p
		}
	}
	f.preds.tests, f.preds.ofCond = tests, ofCond
}
