package gen

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

// A Graph lists the successors of each block of a function; block 0 is the entry.
//
// Each block scrambles a state, which then picks its successor. A block with no
// successor returns the state. When the fuel is spent, each takes its shortest
// way to a return, so that every run ends.
type Graph [][]int

const (
	fuel       = 200
	multiplier = 6364136223846793005
	choiceBits = 40 // the state is random above these
)

// RandomGraph returns a graph of jumps and two-way branches.
func RandomGraph(seed int, reducible bool) Graph {
	r := seeded(seed)
	for {
		n := 4 + r.IntN(pick(r, 6, 16, 40))
		g := make(Graph, n)
		for b := range n - 1 {
			g[b] = []int{b + 1}
		}
		for range 2 * n {
			b, to := r.IntN(n-1), 1+r.IntN(n-1)
			if !r.oneIn(3) {
				to = min(max(b+r.IntN(9)-3, 1), n-1)
			}
			old := g[b]
			g[b] = pick(r, []int{old[0], to}, []int{to, old[0]}, []int{old[len(old)-1], to}, []int{to})
			if g[b] = slices.Compact(g[b]); !g.isSound() || reducible && !g.isReducible() {
				g[b] = old
			}
		}
		if g.isReducible() == reducible {
			return g
		}
	}
}

// Interpreter returns a loop around a switch. Some of its cases branch, some run
// on into the next, and one may leave.
func Interpreter(cases int) Graph {
	const dispatch = 1
	exit := 2 + cases
	g := make(Graph, exit+1)
	g[0] = []int{dispatch}
	for b := 2; b < exit; b++ {
		g[dispatch] = append(g[dispatch], b)
		switch {
		case b == exit-1:
			g[b] = []int{dispatch, exit}
		case b%10 == 0:
			g[b] = []int{b + 1}
		case b%4 == 0:
			g[b], g = []int{dispatch, len(g)}, append(g, []int{dispatch})
		default:
			g[b] = []int{dispatch}
		}
	}
	return g
}

// reachable marks the blocks that the entry leads to without passing avoid.
func (g Graph) reachable(avoid int) []bool {
	seen := make([]bool, len(g))
	var visit func(int)
	visit = func(b int) {
		if b != avoid && !seen[b] {
			seen[b] = true
			for _, next := range g[b] {
				visit(next)
			}
		}
	}
	visit(0)
	return seen
}

func (g Graph) isSound() bool {
	return !slices.Contains(g.reachable(-1), false) && !slices.Contains(g.waysOut(), -1)
}

// isReducible reports whether g is acyclic without its edges to dominators.
func (g Graph) isReducible() bool {
	forward, entering := make(Graph, len(g)), make([]int, len(g))
	for to := range g {
		undominated := g.reachable(to)
		for from, succs := range g {
			if undominated[from] && slices.Contains(succs, to) {
				forward[from] = append(forward[from], to)
				entering[to]++
			}
		}
	}
	sorted := []int{0}
	for i := 0; i < len(sorted); i++ {
		for _, to := range forward[sorted[i]] {
			if entering[to]--; entering[to] == 0 {
				sorted = append(sorted, to)
			}
		}
	}
	return len(sorted) == len(g)
}

// waysOut returns for each block which of its successors is nearest to a return,
// or -1 if none leads to one.
func (g Graph) waysOut() []int {
	ways := slices.Repeat([]int{-1}, len(g))
	var queue []int
	for b, succs := range g {
		if len(succs) == 0 {
			ways[b], queue = 0, append(queue, b)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for b, succs := range g {
			if way := slices.Index(succs, queue[0]); way >= 0 && ways[b] < 0 {
				ways[b], queue = way, append(queue, b)
			}
		}
	}
	return ways
}

// Run returns the result of g and the branches that it executes. A switch counts
// as two: the test of its range, and an indexed jump.
func (g Graph) Run(state uint64) (result uint64, branches int) {
	ways := g.waysOut()
	for b, steps := 0, 1; ; steps++ {
		state = state*multiplier + uint64(2*b+1)
		succs := g[b]
		if len(succs) == 0 {
			return state, branches
		}
		way := int(state >> choiceBits % uint64(len(succs)))
		if steps > fuel {
			way = ways[b]
		}
		b, branches = succs[way], branches+min(len(succs)-1, 2)
	}
}

// Define adds g to a module, as a function from i64 to i64 that is never inlined.
func (g Graph) Define(m *ir.Module, name string) *ir.Func {
	f := m.NewFunc(name, types.I64, ir.NewParam("state", types.I64))
	f.FuncAttrs = append(f.FuncAttrs, enum.FuncAttrNoInline)
	entry := f.NewBlock("entry")
	blocks, states, counts := make([]*ir.Block, len(g)), make([]*ir.InstPhi, len(g)), make([]*ir.InstPhi, len(g))
	for b := range g {
		blocks[b], states[b], counts[b] = f.NewBlock(fmt.Sprint("b", b)), &ir.InstPhi{Typ: types.I64}, &ir.InstPhi{Typ: types.I64}
		blocks[b].Insts = append(blocks[b].Insts, states[b], counts[b])
	}
	edge := func(from *ir.Block, to int, state, count value.Value) *ir.Block {
		states[to].Incs = append(states[to].Incs, ir.NewIncoming(state, from))
		counts[to].Incs = append(counts[to].Incs, ir.NewIncoming(count, from))
		return blocks[to]
	}
	entry.NewBr(edge(entry, 0, f.Params[0], i64(0)))
	ways := g.waysOut()
	for b, block := range blocks {
		state := block.NewAdd(block.NewMul(states[b], i64(multiplier)), i64(2*b+1))
		count := block.NewAdd(counts[b], i64(1))
		var targets []*ir.Block
		for _, to := range g[b] {
			targets = append(targets, edge(block, to, state, count))
		}
		terminate(block, targets, state, count, ways[b])
	}
	return f
}

func i64(x int) *constant.Int { return constant.NewInt(types.I64, int64(x)) }

func terminate(block *ir.Block, targets []*ir.Block, state, count value.Value, wayOut int) {
	switch len(targets) {
	case 0:
		block.NewRet(state)
		return
	case 1:
		block.NewBr(targets[0])
		return
	}
	chosen := block.NewURem(block.NewLShr(state, i64(choiceBits)), i64(len(targets)))
	way := block.NewSelect(block.NewICmp(enum.IPredUGT, count, i64(fuel)), i64(wayOut), chosen)
	if len(targets) == 2 {
		block.NewCondBr(block.NewICmp(enum.IPredEQ, way, i64(0)), targets[0], targets[1])
		return
	}
	var cases []*ir.Case
	for i, target := range targets[1:] {
		cases = append(cases, ir.NewCase(i64(i+1), target))
	}
	block.NewSwitch(way, targets[0], cases...)
}
