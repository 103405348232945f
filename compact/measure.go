package compact

// This file profiles a function by running the program. The counts become the odds
// of the graph's edges, which the transformations then carry along, so the estimate
// after each later move rests on them.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/weft/weft"
	"github.com/weft/weft/codegen/percolate"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/exe"
)

// window is how many references back a collision is looked for. Those further apart
// are no obstacle to compaction.
const window = 64

// A measurement is what a run showed of a function.
type measurement struct {
	calls      int64
	collisions []Collision
}

// A Collision tells how often two references that may overlap really did.
type Collision struct {
	First, Second *percolate.Op
	// Of the runs of Second with First among the references just before: all, and
	// those in which they shared a byte.
	Near, Hits int64
}

type access struct {
	op            *percolate.Op
	address, size uint64
}

type opPair struct{ first, second int }

// A counter follows the instructions of one function.
type counter struct {
	graph       *percolate.Graph
	start, size uint64 // of the code, and of an instruction
	places      []percolate.Place

	last    *percolate.Node
	calls   int64
	taken   map[*percolate.Edge]int64
	recent  []access
	pairs   map[opPair]*Collision // nil for references that are known to be distinct
	counted map[int]bool
}

func (k *counter) observe(instruction, memory, size uint64) {
	i := (instruction - k.start) / k.size
	if i >= uint64(len(k.places)) {
		return
	}
	place := k.places[i]
	if place.First {
		k.enter(place.Node)
	}
	if size > 0 && place.Op != nil {
		k.refer(access{place.Op, memory, size})
	}
}

func (k *counter) enter(n *percolate.Node) {
	var e *percolate.Edge
	if k.last != nil && (k.last.Transfer == nil || len(k.last.Out) > 1) {
		e = k.last.EdgeTo(n)
	}
	if k.last = n; e != nil {
		k.taken[e]++
	} else if n == k.graph.Entry() {
		k.calls++
	}
}

func (k *counter) refer(a access) {
	clear(k.counted)
	for _, earlier := range slices.Backward(k.recent[max(len(k.recent)-window, 0):]) {
		c := k.pair(earlier.op, a.op)
		if c == nil {
			continue
		}
		hit, seen := k.counted[earlier.op.ID]
		if !seen {
			c.Near++
		}
		if !hit && earlier.address < a.address+a.size && a.address < earlier.address+earlier.size {
			c.Hits, hit = c.Hits+1, true
		}
		k.counted[earlier.op.ID] = hit
	}
	if len(k.recent) == 2*window {
		k.recent = slices.Delete(k.recent, 0, window)
	}
	k.recent = append(k.recent, a)
}

func (k *counter) pair(first, second *percolate.Op) *Collision {
	if !first.IsStore() && !second.IsStore() || first.Loop != second.Loop {
		return nil
	}
	key := opPair{first.ID, second.ID}
	c, known := k.pairs[key]
	if !known {
		if k.graph.MayEverCollide(first, second) {
			c = &Collision{First: first, Second: second}
		}
		k.pairs[key] = c
	}
	return c
}

// measure runs the program, and gives a graph of the present function its odds.
func (c *call) measure(g *percolate.Graph) (*measurement, error) {
	function, places := g.Settled()
	functions := []*isa.Function{function}
	for name, other := range c.state.graphs {
		if name != function.Name {
			f, _ := other.Settled()
			functions = append(functions, f)
		}
	}
	executable, err := c.program.Link(functions...)
	if err != nil {
		return nil, err
	}
	loaded, err := exe.Load(executable)
	if err != nil {
		return nil, err
	}
	k := &counter{
		graph: g, start: loaded.SymbolNamed(function.Name).Address, size: uint64(c.Machine().WordBytes()), places: places,
		taken: map[*percolate.Edge]int64{}, pairs: map[opPair]*Collision{}, counted: map[int]bool{},
	}
	o, err := c.simulate(c.ctx, executable, weft.RunOptions{Observe: k.observe})
	switch {
	case err != nil:
		return nil, err
	case o.stopped != nil:
		return nil, fmt.Errorf("the program does not run to its end: %w", o.stopped)
	case k.calls == 0:
		return nil, fmt.Errorf("the run never called %s", function.Name)
	}
	k.setOdds()
	m := &measurement{calls: k.calls}
	for _, key := range slices.SortedFunc(maps.Keys(k.pairs), func(p, q opPair) int { return cmp.Or(p.first-q.first, p.second-q.second) }) {
		if c := k.pairs[key]; c != nil {
			m.collisions = append(m.collisions, *c)
		}
	}
	slices.SortStableFunc(m.collisions, func(a, b Collision) int { return cmp.Compare(b.Near, a.Near) })
	return m, nil
}

// setOdds leaves their guesses to the nodes that never ran.
func (k *counter) setOdds() {
	for _, n := range k.graph.Nodes() {
		var runs int64
		for _, e := range n.Out {
			runs += k.taken[e]
		}
		for _, e := range n.Out {
			if runs > 0 {
				e.Odds = float64(k.taken[e]) / float64(runs)
			}
		}
	}
	k.graph.Refresh()
}
