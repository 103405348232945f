package place

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file weighs, over the whole program, what a variable gains in global memory
// against what it loses. The planner sees one nest at a time, so a loop that only
// clears a table could otherwise slow every scalar load from that table:
//
//	xdoall i: table(i) = 0               cdoall i: table(i) = 0
//	do k: look up table(hash(k))    =>   do k: look up table(hash(k))

const (
	// lossMargin favours the clusters, since a wrong guess costs more without them.
	lossMargin = 2
	// weighingBudget bounds the nodes that all searches visit. Past it the plans stand.
	weighingBudget = 1 << 21
)

// A use is what the references through one address stand to lose in global memory,
// and the loops among theirs that span clusters.
type use struct {
	loss  float64
	loops []*pdg.Loop
}

type scales struct {
	calls  map[*pdg.Func]float64
	uses   map[node]use
	gains  map[*pdg.Loop]float64 // of spanning clusters, in the whole run
	hosts  map[*pdg.Loop]*pdg.Func
	within map[*pdg.Func]*pdg.Loop // a loop that spans clusters and calls it
}

// Weigh keeps loops to one cluster where their data is better left in its memory. It
// runs on the planner's marks, before they are translated.
func Weigh(m *pdg.Module, machine *isa.Machine, options Options) {
	if !hasChoice(m, machine, options) {
		return
	}
	s := &scales{map[*pdg.Func]float64{}, map[node]use{}, map[*pdg.Loop]float64{}, map[*pdg.Loop]*pdg.Func{}, map[*pdg.Func]*pdg.Loop{}}
	s.survey(m, machine)
	g := newFlow(m)
	wanted, budget := g.backward(), weighingBudget
	for address, u := range s.uses {
		if len(u.loops) > 0 {
			wanted.add(address, pdg.Pos{})
		}
	}
	for _, o := range append(g.objects, object{node: node{shared: memory}}) {
		if wanted.has(o.node) && o.asked() != pdg.InGlobal && budget > 0 {
			reached := g.aliases(o.node)
			budget -= len(reached)
			s.judge(o, reached)
		}
	}
}

// aliases returns the nodes that may hold the address of an object, in a fixed order.
// Memory counts as an object, for all that is reached only through it.
func (g *flow) aliases(object node) []node {
	seen := map[node]bool{object: true, {shared: memory}: object.shared != heap}
	reached := []node{object}
	for i := 0; i < len(reached); i++ {
		for _, next := range g.to[reached[i]] {
			if !seen[next] {
				seen[next], reached = true, append(reached, next)
			}
		}
	}
	return reached
}

func (s *scales) judge(o object, addresses []node) {
	var loss, gain float64
	var loops []*pdg.Loop
	for _, address := range addresses {
		loss += s.uses[address].loss
		for _, l := range s.uses[address].loops {
			if spansClusters(l) && !slices.Contains(loops, l) {
				gain, loops = gain+s.gains[l], append(loops, l)
			}
		}
	}
	if loss <= lossMargin*gain {
		return
	}
	for _, l := range loops {
		if l.Plan.Level == pdg.EachCluster {
			l.Plan = pdg.Plan{Independent: l.Plan.Independent, Fallback: l.Plan.Fallback, Failed: l.Plan.Failed}
		} else {
			l.Plan.Level = pdg.OneCluster
		}
		s.hosts[l].Remark(pdg.Remark{Pos: l.Item.Pos, Topic: "place", Done: true, Message: fmt.Sprintf(
			"kept to one cluster after all: in global memory %s would cost other code about %.0f cycles, and save %.0f", o.name(), loss, gain)})
	}
}

// survey visits each function after its callers, but for recursion.
func (s *scales) survey(m *pdg.Module, machine *isa.Machine) {
	var order []*pdg.Func
	state, recursive := map[*pdg.Func]int{}, map[*pdg.Func]bool{}
	const open, closed = 1, 2
	var descend func(*pdg.Func)
	descend = func(f *pdg.Func) {
		if recursive[f] = recursive[f] || state[f] == open; state[f] != 0 {
			return
		}
		state[f] = open
		for v := range f.Body.Values() {
			if v.Op == pdg.Call && v.Callee() != nil {
				descend(v.Callee())
			}
		}
		state[f], order = closed, append(order, f)
	}
	for f := range m.Funcs() {
		descend(f)
	}
	for _, f := range slices.Backward(order) {
		runs := max(s.calls[f], 1)
		if recursive[f] {
			runs *= guessedRecursion
		}
		visit := func(e estimator, v *pdg.Value, often float64) { s.visit(f, e, v, often) }
		estimator{machine: machine, forms: affine.New(f), visit: visit, spanning: s.within[f]}.list(f.Body, runs)
	}
}

// visit notes an item of f that one processor runs so often.
func (s *scales) visit(f *pdg.Func, e estimator, v *pdg.Value, often float64) {
	switch {
	case v.Op == pdg.Repeat && spansClusters(v.Loop):
		if s.hosts[v.Loop], s.gains[v.Loop] = f, often*float64(v.Loop.Plan.Saving); v.Loop.Plan.Saving == 0 {
			s.gains[v.Loop] = math.Inf(1)
		}
	case v.Op == pdg.Call:
		s.calls[v.Callee()] += often
		s.within[v.Callee()] = cmp.Or(s.within[v.Callee()], e.spanning)
		for _, arg := range v.Args[1:] {
			s.note(arg, 0, e.spanning)
		}
	case v.Op.IsMemory() && e.spanning == nil:
		s.note(v.Args[0], often*e.penalty(v), nil)
	case v.Op.IsMemory():
		s.note(v.Args[0], 0, e.spanning)
	}
}

func (s *scales) note(address *pdg.Value, loss float64, spanning *pdg.Loop) {
	u := s.uses[nodeOf(address)]
	if u.loss += loss; spanning != nil && !slices.Contains(u.loops, spanning) {
		u.loops = append(u.loops, spanning)
	}
	s.uses[nodeOf(address)] = u
}
