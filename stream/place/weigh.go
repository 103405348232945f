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

	// Guesses at how often code runs.
	guessedTrips     = 256
	guessedUncounted = 24
	guessedRecursion = 64
	leastChance      = 0.125
)

// A use is what the references through one address stand to lose in global memory,
// and the loops among theirs that span clusters.
type use struct {
	loss  float64
	loops []*pdg.Loop
}

type scales struct {
	machine *isa.Machine
	uses    map[node]use
	gains   map[*pdg.Loop]float64 // of spanning clusters, in the whole run
	hosts   map[*pdg.Loop]*pdg.Func
	within  map[*pdg.Func]*pdg.Loop // a loop that spans clusters and calls it
}

// Weigh keeps loops to one cluster where their data is better left in its memory. It
// runs on the planner's marks, before they are translated.
func Weigh(m *pdg.Module, machine *isa.Machine, options Options) {
	if !machine.HasGlobalMemory() || machine.Clusters() == 1 || options.Interface == pdg.InGlobal || isOpen(m, options.InRuntime) {
		return
	}
	s := &scales{machine, map[node]use{}, map[*pdg.Loop]float64{}, map[*pdg.Loop]*pdg.Func{}, map[*pdg.Func]*pdg.Loop{}}
	s.survey(m)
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

func spansClusters(l *pdg.Loop) bool { return l.Plan.Stream && l.Plan.Level != pdg.OneCluster }

// survey visits each function after its callers, but for recursion.
func (s *scales) survey(m *pdg.Module) {
	var order []*pdg.Func
	state, recursive := map[*pdg.Func]int{}, map[*pdg.Func]bool{}
	const open, closed = 1, 2
	var visit func(*pdg.Func)
	visit = func(f *pdg.Func) {
		if recursive[f] = recursive[f] || state[f] == open; state[f] != 0 {
			return
		}
		state[f] = open
		for v := range f.Body.Values() {
			if v.Op == pdg.Call && v.Callee() != nil {
				visit(v.Callee())
			}
		}
		state[f], order = closed, append(order, f)
	}
	for f := range m.Funcs() {
		visit(f)
	}
	calls := map[*pdg.Func]float64{}
	for _, f := range slices.Backward(order) {
		runs := max(calls[f], leastChance)
		if recursive[f] {
			runs *= guessedRecursion
		}
		w := walker{scales: s, f: f, forms: affine.New(f), calls: calls, spanning: s.within[f]}
		w.list(f.Body, runs)
	}
}

// A walker surveys one list, with what the loops around it imply.
type walker struct {
	*scales
	f     *pdg.Func
	forms *affine.Analysis
	calls map[*pdg.Func]float64

	spanning, vector *pdg.Loop
}

// list takes the items of l, through which one processor passes so many times.
func (w walker) list(l *pdg.Loop, runs float64) {
	for _, v := range l.Items {
		switch often := runs * chance(v); {
		case v.Op == pdg.Repeat:
			w.loop(v.Loop, often)
		case v.Op == pdg.Call:
			w.calls[v.Callee()] += often
			w.within[v.Callee()] = cmp.Or(w.within[v.Callee()], w.spanning)
			w.note(v.Args[1:], 0)
		case v.Op.IsMemory():
			w.note(v.Args[:1], often*w.penalty(v))
		}
	}
}

// chance guesses how often an item runs. Tests of floats and of loaded values are even
// bets; the rest mostly guard loops.
func chance(v *pdg.Value) float64 {
	onData := func(x *pdg.Value) bool {
		return x.Type.IsFloat() || x.Op == pdg.Load && x.In == v.In && v.In.Item != nil
	}
	odds := 1.0
	for p := v.Pred; p.Parent != nil && odds > leastChance; p = p.Parent {
		if p.Cond != nil && slices.ContainsFunc(p.Cond.Args, onData) {
			odds /= 2
		}
	}
	return odds
}

func (w walker) loop(l *pdg.Loop, runs float64) {
	if l.Plan.Failed > 0 { // the version behind the tests is taken to run instead
		runs = 0
	}
	if spansClusters(l) {
		w.spanning, w.hosts[l], w.gains[l] = l, w.f, runs*float64(l.Plan.Saving)
		if l.Plan.Saving == 0 {
			w.gains[l] = math.Inf(1)
		}
	}
	if l.Plan.Vector {
		w.vector = l
	}
	trips := float64(guessedUncounted)
	if n, known := w.forms.Trips(l); known {
		trips = float64(n)
	} else if l.Continue.IsFalse() {
		trips = 1
	} else if count := w.forms.Count(l); count != nil {
		trips = guessedTrips
	}
	if l.Plan.Stream {
		trips = math.Ceil(trips / float64(l.Plan.Level.Sharers(w.machine)))
	}
	w.list(l, runs*trips)
}

// penalty returns the cycles that global memory adds to a reference, in each iteration.
// Stores do not wait, and prefetch hides the latency of evenly spaced vectors.
func (w walker) penalty(v *pdg.Value) float64 {
	memory := &w.machine.Memory
	scalar := float64(memory.Global.Latency - memory.SharedCache.Latency)
	switch {
	case v.Op.IsStore() || w.spanning != nil:
		return 0
	case w.vector == nil || v.Has(pdg.Serial):
		return scalar
	case w.forms.Of(v.Args[0]).Uses(func(atom *pdg.Value) bool { return !affine.IsCounter(atom) && w.vector.Defines(atom) }):
		return scalar / float64(memory.Global.Requests)
	}
	return 0
}

func (w walker) note(addresses []*pdg.Value, loss float64) {
	for _, address := range addresses {
		u := w.uses[nodeOf(address)]
		if u.loss += loss; w.spanning != nil && !slices.Contains(u.loops, w.spanning) {
			u.loops = append(u.loops, w.spanning)
		}
		w.uses[nodeOf(address)] = u
	}
}
