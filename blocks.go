package weft

import (
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft/frontend"
	"github.com/weft/weft/opt/ipo"
	"github.com/weft/weft/pdg"
)

// blocks tracks how Fortran's COMMON blocks are divided. Only the optimizer can tell that
// a program runs from one member into the next; it then starts again with that block whole.
type blocks struct {
	members  map[*pdg.Symbol]ipo.Member
	overruns []ipo.Overrun
}

// findOverruns runs twice: before loops are unrolled, and when their bounds are plainest.
var findOverruns = pass{name: "overruns", level: O1, module: func(t *target, m *pdg.Module) {
	if b := &t.blocks; len(b.members) > 0 {
		b.overruns = append(b.overruns, slices.DeleteFunc(ipo.Overruns(m, b.members), func(o ipo.Overrun) bool { return !b.divides(o.Block) })...)
	}
}}

func (b *blocks) divides(block string) bool {
	return !slices.ContainsFunc(b.overruns, func(o ipo.Overrun) bool { return o.Block == block })
}

// divide has the front end divide those that have no overrun so far.
func (b *blocks) divide(options *frontend.Options) {
	b.members, options.Divides = map[*pdg.Symbol]ipo.Member{}, b.divides
	options.Divided = func(member *pdg.Symbol, block string, first, last bool) {
		if !first || !last {
			b.members[member] = ipo.Member{Block: block, First: first, Last: last}
		}
	}
}

func (b *blocks) remark(m *pdg.Module) {
	main := m.Lookup("main")
	for _, o := range b.overruns {
		if main != nil && main.Func != nil {
			main.Func.Remarks = append(main.Func.Remarks, pdg.Remark{Pos: o.At, Topic: "common", Done: true,
				Message: fmt.Sprintf("the block %s stays one variable, as this may run from one of its members into another", strings.TrimSuffix(o.Block, "_"))})
		}
	}
}
