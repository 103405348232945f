package percolate

// Tree-height reduction regroups a chain of sums or products so that the operands
// that are ready first are combined first:
//
//	((s + a) + b) + c   =>   s + ((a + b) + c)

import (
	"cmp"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// operands returns the indices of the two operands of t, if t may be regrouped with
// others of its row.
func (p *plan) operands(t *task) (a, b int, ok bool) {
	e := t.op.Row.Meaning
	if len(e.Args) != 2 || !e.Op.Commutes(e.Type) || e.Op.IsComparison() || e.Op == isa.MulHigh || e.Op == isa.MulHighU || !p.isMovable(t) {
		return 0, 0, false
	}
	for _, arg := range e.Args {
		if arg.Kind != isa.OperandExpr || t.args[arg.Operand] == nil || !p.isMovable(t.args[arg.Operand]) {
			return 0, 0, false
		}
	}
	source := p.f.Origin(&t.op.Instruction).Source
	return e.Args[0].Operand, e.Args[1].Operand, !e.Type.IsFloat() || source != nil && source.Has(pdg.Reassociate)
}

// reduceHeights regroups each chain whose partial results nothing else uses.
func (p *plan) reduceHeights() {
	depth := map[*task]int{}
	inner := map[*task]bool{} // the links of chains, but for the last of each
	for _, t := range p.tasks {
		if a, b, ok := p.operands(t); ok {
			for _, arg := range []*task{t.args[a], t.args[b]} {
				if arg.op != nil && arg.op.Row == t.op.Row && arg.users == 1 {
					_, _, inner[arg] = p.operands(arg)
				}
			}
		}
	}
	tasks := make([]*task, 0, len(p.tasks))
	add := func(t *task) {
		for _, arg := range &t.args {
			depth[t] = max(depth[t], depth[arg]+t.op.Row.Latency)
		}
		t.index, tasks = int32(len(tasks)), append(tasks, t)
	}
	for _, t := range p.tasks {
		switch _, _, ok := p.operands(t); {
		case inner[t]:
		case ok:
			p.regroup(t, inner, depth, add)
		default:
			add(t)
		}
	}
	p.tasks = tasks
}

// regroup rebuilds the chain that ends in last, at the place of last.
func (p *plan) regroup(last *task, inner map[*task]bool, depth map[*task]int, add func(*task)) {
	a, b, _ := p.operands(last)
	links, leaves := []*task{last}, []*task(nil)
	for i := 0; i < len(links); i++ {
		for _, arg := range []*task{links[i].args[a], links[i].args[b]} {
			if inner[arg] {
				links = append(links, arg)
			} else {
				leaves = append(leaves, arg)
			}
		}
	}
	if len(links) == 1 {
		add(last)
		return
	}
	// What the last trip of a loop accumulated comes in last.
	lateness := func(v *task) int {
		if p.laps > 0 && v.op == nil && p.written.has(v.home) && v.home == last.home {
			return unscheduled
		}
		return depth[v]
	}
	byLateness := func(v, w *task) int { return cmp.Compare(lateness(v), lateness(w)) }
	slices.SortStableFunc(leaves, byLateness)
	for _, link := range slices.Backward(links) {
		link.args[a], link.args[b], link.guard, link.reach = leaves[0], leaves[1], last.guard, last.reach
		add(link)
		i, _ := slices.BinarySearchFunc(leaves[2:], link, func(v, link *task) int { return cmp.Or(byLateness(v, link), -1) })
		leaves = slices.Insert(leaves[2:], i, link)
	}
}
