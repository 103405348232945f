package pdg

// A Node is a value or a predicate.
type Node interface {
	*Value | *Pred
	number() int
}

func (v *Value) number() int { return v.ID }
func (p *Pred) number() int  { return p.ID }

// A Table maps nodes to Ts, and its zero value is empty. It is several times as quick
// as a Go map, since it hashes by ID and so keeps neighbours together. Unlike a slice it
// takes no room for the rest of the function. [Func.Renumber] voids it.
type Table[N Node, T any] struct {
	slots []tableSlot[N, T] // a power of two of them
	used  int
}

type tableSlot[N Node, T any] struct {
	node  N
	entry T
}

// slot returns where n is or would go.
func (t *Table[N, T]) slot(n N) *tableSlot[N, T] {
	const scatter = 0x9e3779b97f4a7c15 // so that a run of IDs that meets another does not crawl through it
	at, mask := uint64(n.number()), uint64(len(t.slots)-1)
	for step := at*scatter>>32 | 1; ; at += step {
		if s := &t.slots[at&mask]; s.node == n || s.node == nil {
			return s
		}
	}
}

// Lookup returns the entry for n, and whether there is one.
func (t *Table[N, T]) Lookup(n N) (entry T, found bool) {
	if t.used == 0 || n == nil {
		return entry, false
	}
	s := t.slot(n)
	return s.entry, s.node != nil
}

// Get returns the entry for n, or the zero T.
func (t *Table[N, T]) Get(n N) T {
	entry, _ := t.Lookup(n)
	return entry
}

// Set makes the entry for n.
func (t *Table[N, T]) Set(n N, entry T) {
	if 4*t.used >= 3*len(t.slots) {
		t.grow()
	}
	s := t.slot(n)
	if s.node == nil {
		t.used++
	}
	s.node, s.entry = n, entry
}

// All yields the nodes and their entries, in no useful order.
func (t *Table[N, T]) All(yield func(N, T) bool) {
	for _, s := range t.slots {
		if s.node != nil && !yield(s.node, s.entry) {
			return
		}
	}
}

func (t *Table[N, T]) grow() {
	const fewest, many = 16, 1024
	old := t.slots
	t.slots = make([]tableSlot[N, T], max(fewest, min(4*len(old), many), 2*len(old)))
	for _, s := range old {
		if s.node != nil {
			*t.slot(s.node) = s
		}
	}
}
