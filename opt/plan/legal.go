package plan

import (
	"cmp"
	"slices"

	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
	"github.com/weft/weft/pdg/vary"
)

// This file decides whether a loop can have lanes or processors.

const (
	// minSafeLength is the shortest dependence distance that is worth a vector.
	minSafeLength = 4
	// maxCases bounds the comparisons that stand for a switch under masks.
	maxCases = 32
)

// A vectorForm says how a loop can be vectorized, or why not.
type vectorForm struct {
	obstacle *obstacle
	// hindrance is why some items are serial, if any are.
	hindrance   *obstacle
	shape       *vary.Analysis
	order       []*pdg.Value // the items, in an order that is right for whole strips
	serial      []*pdg.Value // items and carried values
	speculative []*pdg.Value
	updates     []update
	sparse      []sparsePart
	length      int                // if not 0, a limit on the vector length
	provided    []depend.Condition // beyond those of the loop's summary
	reverse     bool
	search      bool // the loop may leave at any iteration

	// A thorough form is made only to explain a loop. It goes on past an obstacle.
	thorough   bool
	hindrances []*obstacle
}

// hinder notes why some items are serial. Wording that may take a search, so the
// planner keeps only the first reason.
func (form *vectorForm) hinder(why func() *obstacle) {
	if form.hindrance == nil || form.thorough {
		form.hindrances = append(form.hindrances, why())
		form.hindrance = form.hindrances[0]
	}
}

func (t *trial) vectorForm(l *pdg.Loop) *vectorForm {
	facts := t.about(l)
	if facts.vector == nil {
		facts.vector = &vectorForm{}
		facts.vector.obstacle = t.findVectorForm(l, facts.vector)
	}
	return facts.vector
}

func (t *trial) findVectorForm(l *pdg.Loop, form *vectorForm) *obstacle {
	facts := t.about(l)
	form.search = t.exactCount(l) == nil
	switch {
	case t.span != nil && l.Parent() == t.box && (t.isHaunted() || !isSmall(l, maxNestSize)):
		return t.span.unvectored
	case l.Hints.NoVector:
		return refuse("", "a directive forbids it")
	case facts.summary.Opaque != nil:
		return opaqueObstacle(facts.summary)
	case form.search && len(l.Inner()) > 0:
		return refuse("", "its number of iterations is not known when it starts")
	}
	graph, components, obstacle := t.orderItems(l, form)
	if obstacle != nil {
		return obstacle
	}
	// The translator will find the same shapes from the same flags.
	serial := slices.Concat(form.serial, slices.Concat(form.updates...))
	setFlag(serial, pdg.Serial, true)
	form.shape = vary.New(l, t.deps.Affine, t.aliases)
	setFlag(serial, pdg.Serial, false)
	if obstacle := t.checkItems(l, form); obstacle != nil {
		return obstacle
	}
	if form.search {
		deciding, obstacle := t.checkSearch(graph, form)
		if obstacle != nil {
			return obstacle
		}
		components = graph.Components(slices.Concat(deciding, graph.All()))
	} else {
		form.speculative, form.reverse = t.safeLoads(l, form), t.prefersReverse(l, form)
		components = gatherCycles(graph, components, form.serial)
	}
	for _, node := range slices.Concat(components...) {
		if v := graph.Nodes[node]; v.Op != pdg.Carried {
			form.order = append(form.order, v)
		}
	}
	form.sparse = t.sparseParts(l, form)
	return nil
}

func setFlag(values []*pdg.Value, flag pdg.Flags, on bool) {
	for _, v := range values {
		if v.Flags &^= flag; on {
			v.Flags |= flag
		}
	}
}

// orderItems sorts the items of l by their dependences. Those on a cycle are serial.
func (t *trial) orderItems(l *pdg.Loop, form *vectorForm) (*depend.Graph, [][]int, *obstacle) {
	facts := t.about(l)
	carried := facts.summary.Carried
	if l.Hints.IgnoreVector || l.Hints.Concurrent {
		claimed := func(d depend.Dependence) bool { return !t.deps.IsTemporary(d.From) || !t.deps.IsTemporary(d.To) }
		carried, form.length = slices.DeleteFunc(slices.Clone(carried), claimed), l.Hints.SafeLength
	}
	graph, components := t.sortItems(l, carried)
	onCycle := func(d depend.Dependence) bool {
		from, to := graph.Node(d.From), graph.Node(d.To)
		if from == to {
			return !t.deps.SurvivesLockstep(facts.summary, d)
		}
		return from > to && slices.ContainsFunc(components, func(c []int) bool {
			return slices.Contains(c, from) && slices.Contains(c, to)
		})
	}
	var kept []depend.Dependence
	for _, d := range carried {
		if onCycle(d) {
			if distance := t.deps.Distance(l, d, t.prices.length); distance >= minSafeLength {
				form.length = min(distance, cmp.Or(form.length, distance))
				continue
			}
			// The distance may be one that only the running program knows.
			if meets, provided := t.deps.Meets(depend.Query{From: d.From, To: d.To, Loop: l, Within: int64(t.prices.length - 1), Assume: true}); !meets {
				if provided, ok := t.testable(l, provided); ok {
					form.provided = depend.Conjoin(form.provided, provided...)
					continue
				}
			}
			form.hinder(func() *obstacle { return t.dependenceObstacle(l, d) })
			if (d.From.In != l || d.To.In != l) && !form.thorough {
				return nil, nil, form.hindrance
			}
		}
		kept = append(kept, d)
	}
	if form.length >= t.prices.length {
		form.length = 0
	}
	if len(kept) < len(carried) {
		graph, components = t.sortItems(l, kept)
	}
	for _, component := range components {
		nodes := make([]*pdg.Value, len(component))
		for i, node := range component {
			nodes[i] = graph.Nodes[node]
		}
		recurs := nodes[0].Op == pdg.Carried && facts.cycles[component[0]].Kind == cycle.Recurrence
		if len(nodes) == 1 && !recurs {
			continue
		}
		if u := t.asUpdate(l, nodes); u != nil && !form.search {
			form.updates = append(form.updates, u)
			continue
		}
		if nodes[0].Op == pdg.Carried {
			form.hinder(func() *obstacle { return cycleObstacle(facts.cycles[component[0]]) })
		}
		unfit := func(node int) bool {
			return graph.Nodes[node].Op == pdg.Repeat || node < len(l.Carried) && facts.cycles[node].Kind == cycle.Induction
		}
		if (nodes[len(nodes)-1].Op == pdg.Carried || slices.ContainsFunc(component, unfit)) && !form.thorough {
			return nil, nil, cmp.Or(form.hindrance, refuse("", "its inner loops depend on each other across its iterations"))
		}
		form.serial = append(form.serial, nodes...)
	}
	if len(form.serial) == 0 && len(form.updates) > 0 {
		form.hindrance, form.hindrances = nil, nil
	}
	return graph, components, nil
}

// sortItems builds the graph of l. A carried value on a cycle becomes a plain
// recurrence, which puts its next value on that cycle too.
func (t *trial) sortItems(l *pdg.Loop, carried []depend.Dependence) (*depend.Graph, [][]int) {
	facts := t.about(l)
	graph := t.deps.Graph(facts.summary, facts.cycles, carried)
	tied := map[int]bool{}
	for {
		components, before := graph.Components(graph.All()), len(tied)
		for _, component := range components {
			for _, node := range component {
				if v := graph.Nodes[node]; len(component) > 1 && v.Op == pdg.Carried {
					tied[node] = true
					graph.Add(v, v.Args[1])
					graph.Add(v.Args[1], v)
				}
			}
		}
		if len(tied) == before {
			return graph, components
		}
	}
}

// checkItems finds the calls, which run lane by lane, and what cannot run at all.
func (t *trial) checkItems(l *pdg.Loop, form *vectorForm) *obstacle {
	shape := form.shape
	for v := range l.Values() {
		switch {
		case !shape.Varies(v) || slices.Contains(form.serial, v):
		case v.Op == pdg.Switch && len(v.Cases.List) > maxCases:
			return refuse("", "the switch at line %d has too many cases", v.Pos.Line)
		case isCallOrResult(v) && v.Variant() == nil:
			form.serial = append(form.serial, v)
		}
	}
	return nil
}

// checkSearch returns the nodes that decide whether a loop goes on, provided
// that they can run for iterations that the scalar loop never reaches.
func (t *trial) checkSearch(graph *depend.Graph, form *vectorForm) ([]int, *obstacle) {
	l := graph.Loop
	for _, c := range t.about(l).cycles {
		if c.Kind == cycle.Selection {
			return nil, refuse("", "it may leave early, and selects a value at line %d", c.Next().Pos.Line)
		}
	}
	var conds []int
	for cond := range (pdg.PredSet{}).Conds(l.Continue) {
		if node := graph.Node(cond); node >= 0 {
			conds = append(conds, node)
		}
	}
	if form.shape.Mask(l.Continue) == nil {
		return nil, refuse("", "nothing that it computes ends it")
	}
	slices.Sort(conds)
	for _, node := range slices.Concat(graph.Components(conds)...) {
		switch v := graph.Nodes[node]; {
		case slices.Contains(form.serial, v):
			return nil, cmp.Or(form.hindrance, refuse("", "its exit depends on the call at line %d", v.Pos.Line))
		case v.Op == pdg.Load && form.shape.Varies(v):
			_, stride, even := form.shape.Stride(v.Args[0])
			if bytes, fixed := stride.Constant(); !even || !fixed || bytes < 0 ||
				bytes*int64(t.prices.length) > exe.Margin || !l.Continue.Under(v.Pred) {
				return nil, refuse("", "it may leave early, and the %s could fault beyond the exit", t.deps.Describe(v))
			}
			form.speculative = append(form.speculative, v)
		case form.shape.Varies(v) && !v.CanSpeculate() && v.Op != pdg.Phi && v.Op != pdg.Carried:
			return nil, refuse("", "it may leave early, and the %v at line %d cannot be done ahead of the exit", v.Op, v.Pos.Line)
		}
	}
	return conds, nil
}

// streamObstacle returns why the iterations of l cannot go to different
// processors, or nil.
func (t *trial) streamObstacle(l *pdg.Loop) *obstacle {
	facts := t.about(l)
	switch {
	case l.Hints.NoStream:
		return refuse("", "a directive forbids it, or OpenMP threads may run it")
	case facts.summary.Opaque != nil:
		return opaqueObstacle(facts.summary)
	case t.exactCount(l) == nil:
		return refuse("", "its number of iterations is not known when it starts")
	}
	var remaining *depend.Dependence
	if facts.private, remaining = t.privateArrays(l); remaining != nil {
		return t.dependenceObstacle(l, *remaining)
	}
	for _, c := range facts.cycles {
		if !t.canShare(l, c) {
			if slices.ContainsFunc(facts.private, func(a *privateArray) bool { return a.stamped || a.segmented }) {
				facts.private = nil // a loop that takes turns has only plain copies
			}
			return cycleObstacle(c)
		}
	}
	return nil
}

// canShare reports whether each processor can carry a value of its own.
func (t *trial) canShare(l *pdg.Loop, c *cycle.Cycle) bool {
	combines := c.Kind == cycle.Reduction || c.Kind == cycle.Selection
	return c.Kind == cycle.Induction || combines && t.leavesWhole(l, c) && !(c.Rule.LastTie && c.Rule.ReplaceNaN)
}
