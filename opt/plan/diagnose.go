package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file finds every reason why a loop is refused. The planner stops at the
// first. To learn the rest, the same questions are put again to a probe, whose
// work counts against no budget, with the known reasons taken away.

// maxProbed is the most references in a loop with calls that is searched for more
// reasons. Each pair of them may be one.
const maxProbed = 48

// A diagnosis lists what keeps a loop, or part of it, from lanes and from processors.
type diagnosis struct {
	vector, stream []obstacle
	graph          *pdg.LoopGraph
}

// add appends the obstacles that are not nil and say something new.
func add(list []obstacle, more ...*obstacle) []obstacle {
	for _, o := range more {
		if o != nil && !slices.ContainsFunc(list, func(old obstacle) bool { return old.Reason == o.Reason }) {
			list = append(list, *o)
		}
	}
	return list
}

// diagnose returns the planner's own reasons, and the others too if they are wanted.
func (t *trial) diagnose(l *pdg.Loop) (found diagnosis) {
	if t.Vector {
		form := t.vectorForm(l)
		found.vector = add(nil, form.obstacle, form.hindrance)
	}
	if t.mode.stream {
		found.stream = add(nil, t.streamObstacle(l))
	}
	if t.f.Module.Explaining {
		t.probe().complete(l, &found)
	}
	return found
}

// probe returns a trial of the same box, with analyses and budgets of its own.
func (t *trial) probe() *trial {
	probe := *t
	probe.planner, probe.deps = new(*t.planner), nil
	probe.reset()
	return &probe
}

// complete adds to the lists that are not empty, and draws the graph.
func (t *trial) complete(l *pdg.Loop, found *diagnosis) {
	if t.about(l).summary.Opaque != nil {
		return
	}
	if len(found.stream) > 0 {
		found.stream = add(found.stream, t.streamObstacles(l)...)
	}
	form := &vectorForm{thorough: true}
	if t.orderItems(l, form); len(found.vector) > 0 {
		found.vector = add(found.vector, form.hindrances...)
	}
	found.graph = t.draw(l, len(form.hindrances) > 0 && (len(found.vector) > 0 || !t.Vector))
}

// streamObstacles asks whether l could stream if it carried only one array, or
// only one variable, for each in turn.
func (t *trial) streamObstacles(l *pdg.Loop) (all []*obstacle) {
	facts := t.about(l)
	whole, summary := *facts, *facts.summary
	defer func() { *facts = whole }()
	isInduction := func(c *cycle.Cycle) bool { return c.Kind == cycle.Induction }
	inductions := slices.DeleteFunc(slices.Clone(whole.cycles), func(c *cycle.Cycle) bool { return !isInduction(c) })
	ask := func(carried []depend.Dependence, cycles ...*cycle.Cycle) *obstacle {
		summary.Carried, facts.summary, facts.cycles = carried, &summary, slices.Concat(inductions, cycles)
		return t.streamObstacle(l)
	}
	for _, group := range t.byArray(whole.summary.Carried) {
		if ask(group) != nil {
			for _, d := range group {
				all = append(all, t.dependenceObstacle(l, d))
			}
		}
	}
	for _, c := range whole.cycles {
		if !isInduction(c) {
			all = append(all, ask(nil, c))
		}
	}
	return all
}

func (t *trial) byArray(dependences []depend.Dependence) (groups [][]depend.Dependence) {
	index := map[*pdg.Value]int{}
	for _, d := range dependences {
		root := t.deps.Affine.Root(d.From.Args[0])
		if _, seen := index[root]; !seen {
			index[root], groups = len(groups), append(groups, nil)
		}
		groups[index[root]] = append(groups[index[root]], d)
	}
	return groups
}

// diagnoseEffects lists the calls and other effects of l, and then the dependences
// that would be left without them.
func (p *planner) diagnoseEffects(l *pdg.Loop, m mode) diagnosis {
	var effects []obstacle
	size := 0
	for v := range l.Values() {
		if size++; !depend.HasEffect(v) {
			continue
		}
		// The effect may be all that is left of a routine of the library.
		if callee := p.f.Module.Spellings[pdg.Mention{Op: pdg.Call, Pos: v.Pos}]; callee != "" {
			effects = add(effects, callObstacle(callee, v.Pos))
		} else {
			effects = add(effects, effectObstacle(v))
		}
	}
	var rest diagnosis
	if refs, _ := depend.References(l); len(refs) > maxProbed || size > maxNestSize {
		effects = add(effects, refuse("", "its %d references to memory were not searched for further reasons", len(refs)))
	} else if t := new(*p).newTrial(l, m); t.removeEffects() {
		rest = t.diagnose(t.box.Inner()[0])
	}
	// What is said of the loop's form may be due to the missing calls.
	ofForm := func(o obstacle) bool { return o.Kind == pdg.Form }
	return diagnosis{slices.Concat(effects, slices.DeleteFunc(rest.vector, ofForm)), slices.Concat(effects, slices.DeleteFunc(rest.stream, ofForm)), rest.graph}
}

// removeEffects prepares a trial that is never to run, and reports whether it still has a loop.
func (t *trial) removeEffects() bool {
	passed := map[*pdg.Value]bool{} // the blocks of variadic arguments, which go with their calls
	for v := range t.box.Values() {
		if last := len(v.Args) - 1; v.Op == pdg.Call && v.Args[last].Op == pdg.Slot && v.Args[last].Name == "" {
			passed[v.Args[last]] = true
		}
	}
	for v := range t.box.Values() {
		if v.Op.IsLoad() || v.Op.IsStore() && !passed[baseOf(v.Args[0])] {
			v.Flags &^= pdg.Volatile
		} else if v.Op.IsStore() || depend.HasEffect(v) {
			v.ReplaceWith(t.f.Undef(v.Type))
		}
	}
	if t.changed(); len(t.box.Inner()) != 1 || hopeless(t.box, maxNestSize) != nil {
		return false
	}
	t.prepare(false)
	return len(t.box.Inner()) > 0
}
