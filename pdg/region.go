package pdg

// Tied holds those of the items of a region that must stay in it: the ones that
// refer to memory or depend on the processor. Nothing after the region may use them.
type Tied map[*Value]bool

// Add takes the next items of the region, and keeps the ones that are tied.
func (tied Tied) Add(items ...*Value) Tied {
	for _, v := range items {
		own := !v.Op.IsPure()
		for input := range (PredSet{}).Inputs(v) {
			own = own || tied[input.Item()]
		}
		if own {
			tied[v] = true
		}
	}
	return tied
}

// Holds reports whether v is, or is computed by, an item that is tied.
func (tied Tied) Holds(v *Value) bool {
	for v = v.Item(); v != nil && v.In != nil; v = v.In.Item {
		if tied[v] {
			return true
		}
	}
	return false
}

// Item returns the item that computes v: the loop, for an exit, or else v itself.
func (v *Value) Item() *Value {
	if v.Op == Exit {
		return v.Loop.Item
	}
	return v
}

// ItemOf returns the item of l that is v or holds it.
func (l *Loop) ItemOf(v *Value) *Value {
	for v.In != l {
		v = v.In.Item
	}
	return v
}

// Outputs returns the values that an item gives to its list: the exits of a loop,
// or the item itself unless it is void.
func (v *Value) Outputs() []*Value {
	switch {
	case v.Op == Repeat:
		return v.Loop.Exits
	case v.Type == Void:
		return nil
	}
	return []*Value{v}
}

// Reads yields what an item reads, with all that a loop reads inside it.
func (v *Value) Reads(yield func(*Value) bool) {
	seen := PredSet{}
	read := func(v *Value) bool {
		for input := range seen.Inputs(v) {
			if !yield(input) {
				return false
			}
		}
		return true
	}
	if !read(v) || v.Op != Repeat {
		return
	}
	for inner := range v.Loop.Values() {
		if !read(inner) {
			return
		}
	}
	for _, exit := range v.Loop.Exits {
		if !yield(exit.Args[0]) {
			return
		}
	}
}
