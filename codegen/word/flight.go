package word

import (
	"slices"

	"github.com/weft/weft/isa"
)

// A flight says how long each register and unit that is busy will stay so. It is
// never changed in place.
type flight []busy

type busy struct {
	resource
	left int // cycles
}

// A resource is a register or, with no Class, the unit of pool Number that has the
// rank-th longest to go.
type resource struct {
	isa.Reg
	rank int
}

func unit(pool, rank int) resource { return resource{isa.Reg{Number: pool}, rank} }

func (f flight) left(r resource) int {
	for _, b := range f {
		if b.resource == r {
			return b.left
		}
	}
	return 0
}

// hold makes r busy for at least so long. It changes f.
func (f flight) hold(r resource, cycles int) flight {
	for i := range f {
		if f[i].resource == r {
			f[i].left = max(f[i].left, cycles)
			return f
		}
	}
	return append(f, busy{r, cycles})
}

// start returns f with the operations of a word added.
func (f flight) start(ops []isa.Instruction) flight {
	f = slices.Clone(f)
	for i := range ops {
		row := ops[i].Row
		if r, writes := ops[i].Writes(); writes && row.Latency > 1 {
			f = f.hold(resource{Reg: r}, row.Latency)
		}
		for _, pool := range row.Pools {
			for rank, cycles := 0, row.Occupancy; cycles > 1; rank++ {
				other := f.left(unit(pool, rank))
				f, cycles = f.hold(unit(pool, rank), cycles), min(cycles, other)
			}
		}
	}
	return f
}

func (f flight) advance(cycles int) (later flight) {
	for _, b := range f {
		if b.left > cycles {
			later = append(later, busy{b.resource, b.left - cycles})
		}
	}
	return later
}

// merge returns the worse of f and g, and whether that is worse than f.
func (f flight) merge(g flight) (_ flight, grew bool) {
	for _, b := range g {
		if b.left > f.left(b.resource) {
			f, grew = slices.Clone(f).hold(b.resource, b.left), true
		}
	}
	return f, grew
}

// delay returns how long a word must wait.
func (f flight) delay(m *isa.Machine, ops []isa.Instruction) (wait int) {
	if len(f) == 0 {
		return 0
	}
	used := make([]int, len(m.Pools))
	for i := range ops {
		in := &ops[i]
		for r := range in.Reads {
			wait = max(wait, f.left(resource{Reg: r}))
		}
		if r, writes := in.Writes(); writes {
			wait = max(wait, f.left(resource{Reg: r})-in.Row.Latency+1)
		}
		for _, pool := range in.Row.Pools {
			used[pool]++
			wait = max(wait, f.left(unit(pool, m.Pools[pool].Count-used[pool])))
		}
	}
	if drains(ops) {
		for _, b := range f {
			wait = max(wait, b.left-1)
		}
	}
	return wait
}
