package frontend

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/nest"
	"github.com/weft/weft/pdg"
)

// This file turns control flow into predicates.
//
// It visits the nodes of each loop in order. An edge leaves an arrival at its
// target: its predicate, and the operands of the target's phis. A node runs
// under the predicate of its twin, or else the join of its arrivals.
//
// Arrivals cross the boundary of a loop as a bundle: which target was meant, if
// there are several, and then the operands for each. Bundles go in and around
// through carried values and come out through exits, and on the far side they
// are arrivals again.
//
//	for (...) {                 loop
//	    if (c) goto found;        ...
//	}                             t = phi c: true, !c&!more: false
//	missing: ...                while !c&more
//	found: ...                    e = exit t
//	                            missing   if !e

// An arrival is one way to reach a node.
type arrival struct {
	pred   *pdg.Pred
	values parts
}

type edge struct{ from, to int }

// A region is the state of the walk through one loop.
type region struct {
	arrivals map[*nest.Node][]arrival
	preds    map[*nest.Node]*pdg.Pred
}

func newRegion() *region {
	return &region{arrivals: map[*nest.Node][]arrival{}, preds: map[*nest.Node]*pdg.Pred{}}
}

func (r *region) arrive(target *nest.Node, pred *pdg.Pred, values parts) {
	if !pred.IsFalse() {
		r.arrivals[target] = append(r.arrivals[target], arrival{pred, values})
	}
}

func (f *function) body() {
	body, err := nest.Build(f.flowGraph())
	if err != nil {
		f.fail("%v", err)
	}
	r := newRegion()
	r.arrive(body.Entries()[0], f.out.True, nil)
	f.walk(body, r)
	f.b.Pred = f.out.True
	results := f.merge(f.out.Results, f.returns, true)
	f.returnTrampolines()
	f.b.Emit(pdg.Return, pdg.Void, results...)
}

// maxCopied limits the instructions of a block that counts as small.
const maxCopied = 24

// flowGraph numbers the blocks, notes what each edge passes, and returns the graph.
func (f *function) flowGraph() []nest.Block {
	f.blocks, f.phis = make(map[value.Value]int, len(f.source.Blocks)), map[edge][]value.Value{}
	for i, block := range f.source.Blocks {
		f.blocks[block] = i
	}
	graph := make([]nest.Block, len(f.source.Blocks))
	for i, block := range f.source.Blocks {
		_, returns := block.Term.(*ir.TermRet)
		graph[i] = nest.Block{Succs: f.branchOf(block).targets, Returns: returns, Small: len(block.Insts) <= maxCopied}
		for n, phi := range phisOf(block) {
			for _, incoming := range phi.Incs {
				if e := (edge{f.blocks[incoming.Pred], i}); len(f.phis[e]) == n {
					f.phis[e] = append(f.phis[e], incoming.X)
				}
			}
		}
	}
	return graph
}

func phisOf(block *ir.Block) []*ir.InstPhi {
	var phis []*ir.InstPhi
	for _, inst := range block.Insts {
		phi, ok := inst.(*ir.InstPhi)
		if !ok {
			break
		}
		phis = append(phis, phi)
	}
	return phis
}

// phiShape returns the types of the values that an arrival at n holds.
func (f *function) phiShape(n *nest.Node) []pdg.Type {
	var shape []pdg.Type
	if n.Kind != nest.Relay {
		for _, phi := range phisOf(f.source.Blocks[n.Block]) {
			shape = append(shape, f.shape(phi.Type())...)
		}
	}
	return shape
}

func (f *function) walk(l *nest.Loop, r *region) {
	r.preds[l.Nodes[0]] = f.out.True
	for _, n := range l.Nodes[1:] {
		targets := []*nest.Node{n}
		if n.Kind == nest.Inner {
			targets = n.Loop.Entries()
		}
		gates := r.gates(targets)
		if len(gates) == 0 || n.Kind == nest.Latch {
			continue
		}
		if f.b.Pred = r.preds[n.Twin]; f.b.Pred == nil {
			f.b.Pred = f.out.Join(gates...)
		}
		r.preds[n] = f.b.Pred
		switch n.Kind {
		case nest.Inner:
			f.loop(n, r)
		case nest.Relay:
			f.jump(n, n.Succs[0], f.b.Pred, r)
		default:
			f.block(n, r)
		}
	}
}

func (r *region) gates(targets []*nest.Node) []*pdg.Pred {
	var gates []*pdg.Pred
	for _, target := range targets {
		for _, a := range r.arrivals[target] {
			gates = append(gates, a.pred)
		}
	}
	return gates
}

func (f *function) block(n *nest.Node, r *region) {
	block := f.source.Blocks[n.Block]
	phis := phisOf(block)
	merged := f.merge(f.phiShape(n), r.arrivals[n], true)
	for _, phi := range phis {
		count := len(f.shape(phi.Type()))
		f.values.set(phi, merged[:count])
		merged = merged[count:]
	}
	f.static, f.moves = n.Block == 0, nil
	for _, inst := range block.Insts[len(phis):] {
		f.at(inst)
		if result, ok := inst.(value.Value); ok {
			f.values.set(result, f.compute(inst))
		} else {
			f.compute(inst)
		}
	}
	f.at(block.Term)
	f.terminate(n, block, r)
}

func (f *function) terminate(n *nest.Node, block *ir.Block, r *region) {
	switch term := block.Term.(type) {
	case *ir.TermRet:
		f.returns = append(f.returns, arrival{f.b.Pred, f.give(term.X)})
	case *ir.TermUnreachable:
		if !endsInNoReturn(block) {
			f.b.Emit(pdg.Trap, pdg.Void)
		}
	case *ir.TermCallBr:
		f.refuse("inline assembly (asm goto)")
	case *ir.TermBr, *ir.TermCondBr, *ir.TermSwitch, *ir.TermIndirectBr:
	default:
		f.refuse("exception handling")
	}
	var selector *pdg.Value
	if len(n.Succs) > 1 {
		selector = f.selector(f.branchOf(block))
	}
	for arm, succ := range n.Succs {
		f.jump(n, succ, f.arm(selector, arm), r)
	}
}

func endsInNoReturn(block *ir.Block) bool {
	if len(block.Insts) == 0 {
		return false
	}
	call, ok := block.Insts[len(block.Insts)-1].(*ir.InstCall)
	return ok && callHas(call, enum.FuncAttrNoReturn)
}

// arm returns the predicate that selector, which is nil if there is no choice, picks an arm.
func (f *function) arm(selector *pdg.Value, arm int) *pdg.Pred {
	if selector == nil {
		return f.b.Pred
	}
	return f.out.Test(f.b.Pred, selector, arm)
}

func (f *function) jump(from, to *nest.Node, pred *pdg.Pred, r *region) {
	var values parts
	if to.Kind != nest.Relay {
		operands := f.phis[edge{from.Block, to.Block}]
		for i, phi := range phisOf(f.source.Blocks[to.Block]) {
			if i >= len(operands) {
				f.fail("phi %s has no value for this predecessor", phi.Ident())
			}
			values = append(values, f.registers(phi.Type(), f.value(operands[i]))...)
		}
	}
	r.arrive(to, pred, values)
}

// merge returns, for each type of shape, the value of whichever arrival came.
// If defined is set, the results are used under the current predicate, which
// may hold although none came.
func (f *function) merge(shape []pdg.Type, arrivals []arrival, defined bool) parts {
	merged := make(parts, len(shape))
	for i, t := range shape {
		var gates []*pdg.Pred
		var args parts
		for _, a := range arrivals {
			gates, args = append(gates, a.pred), append(args, a.values[i])
		}
		switch {
		case len(args) == 0:
			merged[i] = f.out.Undef(t)
		case args.alike() && (!defined || args[0].In != f.b.In || f.b.Pred.Under(args[0].Pred)):
			merged[i] = args[0]
		default:
			merged[i] = f.b.Phi(t, gates, args)
		}
	}
	return merged
}

func (p parts) alike() bool {
	return !slices.ContainsFunc(p, func(v *pdg.Value) bool { return v != p[0] })
}

// bundle merges the arrivals at several targets into one list of values.
func (f *function) bundle(targets []*nest.Node, r *region, defined bool) parts {
	var values parts
	var choices []arrival
	choiceType := pdg.I32
	if len(targets) == 2 {
		choiceType = pdg.Bool
	}
	for i, target := range targets {
		values = append(values, f.merge(f.phiShape(target), r.arrivals[target], defined)...)
		for _, a := range r.arrivals[target] {
			choices = append(choices, arrival{a.pred, parts{f.out.Int(choiceType, int64(i))}})
		}
	}
	if len(targets) > 1 {
		values = append(values, f.merge([]pdg.Type{choiceType}, choices, defined)...)
	}
	return values
}

// unbundle is the inverse of bundle.
func (f *function) unbundle(targets []*nest.Node, values parts, r *region) {
	var selector *pdg.Value
	if len(targets) > 1 {
		selector = values[len(values)-1]
	}
	if len(targets) > 2 {
		var cases []pdg.Case
		for arm := 1; arm < len(targets); arm++ {
			cases = append(cases, pdg.Case{Value: int64(arm), Arm: arm})
		}
		selector = f.switchOn(selector, len(targets), cases)
	}
	for arm, target := range targets {
		count := len(f.phiShape(target))
		r.arrive(target, f.arm(selector, arm), values[:count])
		values = values[count:]
	}
}

func (f *function) loop(n *nest.Node, outer *region) {
	entries := n.Loop.Entries()
	carried := f.bundle(entries, outer, true)
	f.at(f.source.Blocks[n.Block].Term)
	leave := f.enter()
	loop := f.b.In
	for i, first := range carried {
		carried[i] = f.out.NewCarried(loop, first)
	}
	r := newRegion()
	f.unbundle(entries, carried, r)
	f.walk(n.Loop, r)

	again := f.out.Join(r.gates(n.Loop.Latches)...)
	if f.b.Pred = again; !again.IsFalse() {
		for i, next := range f.bundle(n.Loop.Latches, r, true) {
			carried[i].Args[1] = next
		}
	}
	f.b.Pred = f.out.True
	exits := slices.DeleteFunc(slices.Clone(n.Succs), func(exit *nest.Node) bool { return r.arrivals[exit] == nil })
	last := f.bundle(exits, r, false)
	leave(again)
	for i, v := range last {
		last[i] = f.outside(v)
	}
	f.unbundle(exits, last, outer)
	f.annotate(loop, n.Loop)
	f.record(loop, n.Loop)
}
