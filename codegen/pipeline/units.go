package pipeline

import (
	"github.com/weft/weft/codegen/pipeline/modulo"
	"github.com/weft/weft/isa"
)

// units are the pools that a machine's scalar instructions draw on. Those of a
// machine with interlocks are its kinds of unit, and last its issue slots.
type units struct {
	*isa.Machine
	pools []isa.Pool
}

func unitsOf(m *isa.Machine) units {
	if m.IsMicrocoded() {
		return units{m, m.Pools}
	}
	u := units{Machine: m}
	for _, unit := range m.Units {
		u.pools = append(u.pools, isa.Pool{Name: unit.Name, Count: unit.Count})
	}
	u.pools = append(u.pools, isa.Pool{Name: "issue", Count: m.Issue.Width})
	return u
}

func (u units) counts() (counts []int) {
	for _, pool := range u.pools {
		counts = append(counts, pool.Count)
	}
	return counts
}

// uses returns what a row holds. One that is nil holds nothing.
func (u units) uses(row *isa.Row) (uses []modulo.Use) {
	switch {
	case row == nil:
	case u.IsMicrocoded():
		for _, pool := range row.Pools {
			uses = append(uses, modulo.Use{Pool: pool, Cycles: row.Occupancy})
		}
	default:
		uses = []modulo.Use{{Pool: row.Units[0].Index, Cycles: row.Occupancy}, {Pool: len(u.Units), Cycles: u.Issue.Period}}
	}
	return uses
}
