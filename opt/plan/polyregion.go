package plan

import (
	"fmt"
	"slices"

	"github.com/weft/weft/opt/poly"
	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/opt/poly/schedule"
	"github.com/weft/weft/opt/poly/scop"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
	"github.com/weft/weft/pdg/vary"
)

// This file finds the loops that can be modelled, and puts the code of a schedule in
// their place. The model is of a trial, so it may lean on run-time tests.

// maxRunStores ends a run of neighbours, whose fusions are many more than each one's orders.
const maxRunStores = 12

// runs returns the loops among the items of l that might have a model, with those
// that only arithmetic lies between in one run.
func (p *planner) runs(l *pdg.Loop) (runs [][]*pdg.Loop) {
	open, stores := false, 0
	for _, v := range l.Items {
		if v.Op != pdg.Repeat || p.standings[v.Loop] != 0 || !mayHaveModel(v.Loop) {
			open = open && v.Op.IsPure()
			continue
		}
		refs, _ := depend.References(v.Loop)
		own := len(slices.DeleteFunc(refs, func(ref *pdg.Value) bool { return !isStore(ref) }))
		if stores += own; open && stores <= maxRunStores {
			longer := append(slices.Clip(runs[len(runs)-1]), v.Loop)
			if _, _, ok := framed(longer); ok {
				runs[len(runs)-1] = longer
				continue
			}
		}
		runs, open, stores = append(runs, []*pdg.Loop{v.Loop}), true, own
	}
	return runs
}

// mayHaveModel rules out the nests that have results or effects other than stores, and
// those whose directives would mean nothing in another order.
func mayHaveModel(l *pdg.Loop) bool {
	if len(l.Exits) > 0 || l.Plan.Fallback || hopeless(l, maxNestSize) != nil {
		return false
	}
	for inner := range l.Nest() {
		plain := pdg.Hints{MustProgress: inner.Hints.MustProgress, NoStream: l.Hints.NoStream, ClusterData: inner.Hints.ClusterData}
		if inner.Hints != plain {
			return false
		}
	}
	return true
}

// framed returns the items that a frame of some loops must hold, and its predicate. It
// needs copies of what the loops use that is computed only where they themselves run.
func framed(loops []*pdg.Loop) (items []*pdg.Value, where *pdg.Pred, ok bool) {
	list, where := loops[0].Parent(), loops[0].Item.Pred
	for _, l := range loops {
		where = where.Common(l.Item.Pred)
	}
	seen, preds := map[*pdg.Value]bool{}, pdg.PredSet{}
	var bring func(v *pdg.Value) bool
	bringInputs := func(v *pdg.Value) bool {
		return !slices.ContainsFunc(slices.Collect(preds.Inputs(v)), func(input *pdg.Value) bool { return !bring(input) })
	}
	bring = func(v *pdg.Value) bool {
		if v.In != list || seen[v] || affine.Available(v, list, where) {
			return true
		}
		seen[v] = true
		ok := v.Op.IsPure() && v.Op != pdg.Result && bringInputs(v)
		items = append(items, v)
		return ok
	}
	for _, l := range loops {
		for v := range l.Values() {
			if !bringInputs(v) {
				return nil, nil, false
			}
		}
		if !bringInputs(l.Item) || l.Hints.NoStream != loops[0].Hints.NoStream {
			return nil, nil, false
		}
		items = append(items, l.Item)
	}
	return items, where, true
}

// frame returns a loop that runs copies of some neighbours once, and is in no list. It
// returns nil if they use something that cannot be copied.
func (p *planner) frame(loops []*pdg.Loop) *pdg.Loop {
	items, where, ok := framed(loops)
	if !ok {
		return nil
	}
	b := p.f.Builder(loops[0].Parent()).At(loops[0].Item)
	b.Pred = where
	b = b.Loop()
	cloner := b.Cloner()
	for guard := where; guard.Parent != nil; guard = guard.Parent {
		cloner.SetPred(guard, p.f.True)
	}
	cloner.Items(items...)
	b.While(p.f.False)
	b.In.Hints = pdg.Hints{MustProgress: true, NoStream: loops[0].Hints.NoStream}
	for _, l := range loops {
		b.In.Hints.ClusterData = b.In.Hints.ClusterData || l.Hints.ClusterData
	}
	if len(loops) == 1 {
		b.In.Scopes = loops[0].Scopes
	}
	return b.In
}

// A region is some neighbouring loops, and their model.
type region struct {
	*trial
	*scop.Scop
	loops  []*pdg.Loop
	source *pdg.Loop // a frame of them as they are
	frame  *pdg.Loop // the one in the trial
	solver *ilp.Solver
	priced map[part]float64 // the cycles of those that have been, in any version
}

// A part is one of the outermost loops of a version. Its code depends only on the tree of
// the schedule that it comes from.
type part struct {
	tree   string
	number int // among the loops from that tree
}

// host lends a trial to package scop.
type host struct{ *trial }

func (h host) Analysis() *depend.Analysis      { return h.deps }
func (h host) Changed()                        { h.changed() }
func (h host) Atom(atom *pdg.Value) *pdg.Value { return h.atom(atom) }

func (h host) Require(conditions []depend.Condition, l *pdg.Loop) bool {
	const maxTests = 2 * maxOverlapTests
	return len(conditions) == 0 || len(h.tests) < maxTests && h.require(conditions, l)
}

func (p *planner) newRegion(loops []*pdg.Loop, m mode) (r *region, err error) {
	r = &region{loops: loops, source: p.frame(loops), solver: ilp.NewSolver(polyBudget), priced: map[part]float64{}}
	if r.source == nil {
		return nil, scop.ErrNotAffine
	}
	if r.trial = p.newTrial(r.source, m); !r.trial.expose() {
		return nil, scop.ErrNotAffine
	}
	r.frame = r.box.Inner()[0]
	if r.Scop, err = scop.Extract(r.solver, host{r.trial}, r.frame); err != nil {
		return nil, err
	}
	counted := *r.trial
	counted.mode.pricing = true
	r.mode.warm = len(r.Parameters) == 0 && counted.traffic() == 0
	return r, nil
}

// expose does the part of [trial.prepare] that uncovers bounds and subscripts. It
// leaves the references where they are.
func (t *trial) expose() bool {
	t.trusted, t.overtaking = map[*pdg.Access]bool{}, map[*pdg.Access]bool{}
	for settled := false; !settled && len(t.box.Inner()) == 1; {
		t.hoistArithmetic(t.box.Inner()[0])
		if settled = !t.lacksBounds(); !settled {
			t.promoteWith(t.trust)
		}
		if len(t.box.Inner()) == 1 {
			t.hoistPrelude()
			settled = settled || !t.settle()
		}
	}
	if len(t.box.Items) != 1 || len(t.box.Inner()) != 1 {
		return false
	}
	t.widen()
	return t.separate()
}

// A version is the code of one schedule of a region, in a box of its own.
type version struct {
	*region
	code   *trial
	legal  *poly.Legal
	serial map[*pdg.Loop]bool   // the outer loops that can only run in order
	trees  map[*pdg.Loop]string // for each outermost loop, the key of the tree that it comes from

	cycles, rival float64 // its price, and what it beat, if the planner chose it
}

// write checks a schedule and makes its code.
func (r *region) write(solver *ilp.Solver, s schedule.Schedule) (*version, error) {
	legal, err := r.Check(solver, s)
	if err != nil {
		return nil, err
	}
	b := r.f.Builder(r.box.Parent()).At(r.box.Item).Loop()
	made, err := r.Emit(solver, b, legal)
	if err != nil {
		return nil, err
	}
	b.While(r.f.False)
	v := &version{region: r, code: new(*r.trial), legal: legal, trees: map[*pdg.Loop]string{}}
	v.code.box, v.code.tests, v.code.deps = b.In, slices.Clone(r.tests), nil
	b.In.Hints, b.In.Scopes = r.frame.Hints, r.frame.Scopes
	for l := range made {
		l.Hints.NoStream, l.Hints.ClusterData = l.Hints.NoStream || r.frame.Hints.NoStream, r.frame.Hints.ClusterData
	}
	v.code.own = affine.NewCounters(r.f)
	v.code.changed()
	if err := v.unrollAsAsked(made); err != nil {
		return nil, err
	}
	v.serial = map[*pdg.Loop]bool{}
	for _, l := range v.code.loops() {
		n := made[l]
		ordered := n != nil && legal.Orders[n] && n.Marks == schedule.Marks{} && len(l.Inner()) > 0
		v.serial[l] = (ordered || l.Hints.NoVector && l.Hints.NoStream) && (l.Parent() == b.In || v.serial[l.Parent()])
	}
	return v, nil
}

// unrollAsAsked jams the loops that the schedule wants unrolled. It also notes the tree
// that each outermost loop comes from.
func (v *version) unrollAsAsked(made map[*pdg.Loop]*schedule.Node) error {
	for _, top := range slices.Backward(v.code.box.Inner()) {
		others := slices.DeleteFunc(v.code.box.Inner(), func(l *pdg.Loop) bool { return l == top })
		for _, l := range slices.Backward(slices.Collect(top.Nest())) {
			if n := made[l]; n != nil && n.Unroll > 1 && !v.code.unroll(l, n.Unroll) {
				return fmt.Errorf("`%s` cannot be unrolled: its iterations must be independent, with inner loops that do not vary with it", v.Names().Loop(n))
			}
		}
		for _, l := range v.code.box.Inner() {
			if n := made[top]; n != nil && !slices.Contains(others, l) {
				v.trees[l] = schedule.Schedule(v.legal.Schedule.Path(n.Rows[0].Statement)[:1]).Key()
			}
		}
	}
	return nil
}

// unroll jams so many iterations of l into one, if that is legal.
func (t *trial) unroll(l *pdg.Loop, copies int) bool {
	if !t.countsOnly(l) || !t.about(l).summary.Independent() {
		return false
	}
	shape, size := vary.New(l, t.deps.Affine, t.aliases), 0
	for v := range l.Values() {
		if size += copies; size > maxNestSize || v.Op == pdg.Repeat && (shape.Divergent(v.Loop) || shape.Mask(v.Pred) != nil) {
			return false
		}
	}
	return t.jam(l, copies)
}

// checkMarks returns an error if a loop cannot have the vectors or the processors that
// its schedule asks for.
func (v *version) checkMarks() error {
	for _, top := range v.code.box.Inner() {
		marked := func(l *pdg.Loop) bool { return l.Hints.PreferVector || l.Hints.PreferStream }
		if !slices.ContainsFunc(slices.Collect(top.Nest()), marked) {
			continue
		}
		t := v.prepared(top, v.mode, nil)
		for _, l := range t.loops() {
			if l.Hints.PreferVector && v.Vector && t.vectorForm(l).obstacle != nil {
				return fmt.Errorf("the loop from line %d cannot have vectors: %s", l.Item.Pos.Line, t.vectorForm(l).obstacle.Reason)
			}
			if l.Hints.PreferStream && v.mode.stream && t.streamObstacle(l) != nil {
				return fmt.Errorf("the loop from line %d cannot be streamed: %s", l.Item.Pos.Line, t.streamObstacle(l).Reason)
			}
		}
	}
	return nil
}

// install puts the version and its tests where the last of its loops stood, with the
// source for when a test fails.
func (v *version) install() {
	v.remark()
	for _, step := range v.code.steps {
		v.f.Remark(step)
	}
	list := v.source.Parent()
	b := v.f.Builder(list)
	failed := v.code.install(b, v.source)
	if v.standings[v.code.box] = generated; v.mode.warm {
		v.standings[v.code.box] = generatedWarm
	}
	for _, l := range v.code.loops() {
		if v.serial[l] {
			v.standings[l] = framing
			v.remarkSerial(l)
		}
	}
	if !failed.IsFalse() {
		v.source.Item.SetPred(failed)
		b.Keep(v.source.Item)
		v.standings[v.source] = displaced
		for l := range v.source.Nest() {
			l.Plan.Fallback = true
			l.Plan.Failed++
		}
	}
	replace(v.loops[len(v.loops)-1], b.Items)
	list.Items = slices.DeleteFunc(list.Items, func(item *pdg.Value) bool { return item.Op == pdg.Repeat && slices.Contains(v.loops, item.Loop) })
}
