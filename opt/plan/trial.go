package plan

import (
	"slices"

	"github.com/weft/weft/opt/scalar"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// A trial is one candidate version of a nest. It lies in a box: a loop that runs
// once, has the exits of the original, and is in no list until it is installed.
type trial struct {
	*planner
	mode    mode
	box     *pdg.Loop
	prelude []*pdg.Value       // items that run ahead of the box, and of the tests that are not yet made
	tests   []depend.Condition // that it needs, on values from outside the box
	made    []depend.Condition // those of them that already have their code
	steps   []pdg.Remark       // how it was restructured
	rivals  []*trial           // of the winner of a search: the versions that were priced

	rehearsals  []*pdg.Loop  // more tests, to follow the others: see rehearse.go and segment.go
	speculation *speculation // nil unless a marked loop may have to be run again
	original    *pdg.Loop
	inspects    bool                       // it may go through tables and indices ahead of its tests
	inspection  float64                    // the cycles that this takes
	scouted     map[*pdg.Value]depend.Span // by root
	span        *span                      // nil unless its calls have been written out

	divides, keepsPeriods bool // it has made remainders of periodic counters; it is not to

	trusted    map[*pdg.Access]bool // the loads that were hoisted before it was known to be right
	overtaking map[*pdg.Access]bool // see [trial.noteOvertaking]; nil once the prelude has all its loads
	sized      bool                 // one of its tests asks that there be work enough
	waived     bool                 // it does without that test
	replicated bool                 // one asks for enough trips to repay the copies of a tally
	wantsLanes bool                 // one asks for enough trips of an outer loop
	strict     bool                 // its tests ask for more than vectors alone would need

	// What has been worked out since the box last changed.
	own     *affine.Counters // of its loops
	deps    *depend.Analysis
	facts   map[*pdg.Loop]*facts
	choices map[option]*choice
	limits  map[*pdg.Loop]float64 // on trips
	cached  *work
	counts  map[*pdg.Loop]*tripCount
}

// facts caches what is known of one loop of a trial.
type facts struct {
	summary  *depend.Summary
	cycles   []*cycle.Cycle
	vector   *vectorForm
	turns    *turns
	varies   map[*pdg.Value]bool // from one iteration to the next; nil until needed
	private  []*privateArray     // if it is to be streamed
	strict   bool                // its tests ask for more than vectors need
	handedOn []*pdg.Value        // see [trial.handedOn]
	followed bool                // those have been looked for
	shifted  bool                // they ask that distances within one array be long
}

// newTrial boxes a copy of l.
func (p *planner) newTrial(l *pdg.Loop, m mode) *trial {
	t := &trial{planner: p, mode: m, original: l}
	b := p.f.Builder(l.Parent()).At(l.Item).Loop()
	cloner := b.Cloner()
	for guard := l.Item.Pred; guard.Parent != nil; guard = guard.Parent {
		cloner.SetPred(guard, p.f.True)
	}
	cloner.Items(l.Item)
	b.While(p.f.False)
	t.box = b.In
	t.box.Hints.MustProgress = true
	for _, exit := range l.Exits {
		p.f.NewExit(t.box, cloner.Value(exit))
	}
	t.reset()
	return t
}

// fork returns a copy of the trial, and what each of its values has become.
func (t *trial) fork() (*trial, func(*pdg.Value) *pdg.Value) {
	cloner := t.f.Builder(t.box.Parent()).Cloner()
	cloner.SetPred(t.box.Item.Pred, t.box.Item.Pred) // as it is, although it may test copies
	cloner.Items(t.box.Item)
	forked := *t
	forked.box, forked.tests, forked.steps = cloner.Value(t.box.Item).Loop, slices.Clone(t.tests), slices.Clone(t.steps)
	forked.deps = nil
	forked.reset()
	return &forked, cloner.Value
}

// reset forgets all analysis.
func (t *trial) reset() {
	if t.deps != nil {
		t.solved += t.deps.Solved()
	}
	t.deps, t.cached, t.counts = depend.New(t.f, t.aliases), nil, nil
	t.limits = map[*pdg.Loop]float64{}
	t.own = affine.NewCounters(t.f)
	t.facts, t.choices = map[*pdg.Loop]*facts{}, map[option]*choice{}
	for _, test := range t.tests {
		if len(test) == 1 {
			t.deps.Affine.Given = append(t.deps.Affine.Given, test[0])
		}
	}
}

// changed tidies the box after an edit.
func (t *trial) changed() {
	t.own.Done()
	t.f.RemoveCopiesIn(t.box)
	scalar.RemoveDeadIn(t.box)
	t.reset()
}

// atom returns the value of an atom, for code in the box.
func (t *trial) atom(atom *pdg.Value) *pdg.Value {
	if t.box.Defines(atom) {
		return t.own.Value(atom)
	}
	return t.counters.Value(atom)
}

// loops returns the loops in the box, outer before inner.
func (t *trial) loops() []*pdg.Loop { return slices.Collect(t.box.Nest())[1:] }

func (t *trial) about(l *pdg.Loop) *facts {
	if t.facts[l] != nil {
		return t.facts[l]
	}
	facts := &facts{cycles: cycle.Classify(t.f, l, t.deps.Affine)}
	facts.summary = t.deps.Summarize(l, func(d depend.Dependence, conditions []depend.Condition) ([]depend.Condition, bool) {
		// Vectors can live with a dependence that runs down the list, or that spans a
		// strip, at the price of a sync. A lenient plan does, rather than fail again.
		if d.From.In == l && d.To.In == l {
			forward, shifted := slices.Index(l.Items, d.From) < slices.Index(l.Items, d.To), t.isShifted(d)
			facts.strict, facts.shifted = facts.strict || forward, facts.shifted || shifted
			if t.mode.lenient && (forward || t.keepsPace(d)) {
				return nil, false
			}
		}
		// Nor does it rest a whole nest on a guess at the shape of one array.
		if len(l.Inner()) > 0 && t.deps.Affine.Root(d.From.Args[0]) == t.deps.Affine.Root(d.To.Args[0]) {
			// No test helps an array that each iteration writes over.
			overwrites := func(ref *pdg.Value) bool { return isStore(ref) && !t.deps.Affine.Of(ref.Args[0]).Mentions(l.Item) }
			if overwrites(d.From) || overwrites(d.To) {
				return nil, false
			}
			if facts.shifted = true; t.mode.lenient {
				return nil, false
			}
		}
		return t.testable(l, conditions)
	})
	t.facts[l] = facts
	return facts
}

// isShifted reports whether two references are to one array, an unknown distance apart.
func (t *trial) isShifted(d depend.Dependence) bool {
	return t.keepsPace(d) && t.deps.Affine.Root(d.From.Args[0]) == t.deps.Affine.Root(d.To.Args[0])
}

// keepsPace reports whether two references stay an unknown distance apart.
func (t *trial) keepsPace(d depend.Dependence) bool {
	shift := t.deps.Affine.Of(d.From.Args[0]).Sub(t.deps.Affine.Of(d.To.Args[0]))
	_, known := shift.Constant()
	return !known && !shift.Uses(affine.IsCounter)
}
