package weft

import (
	"cmp"
	"slices"

	"github.com/weft/weft/codegen"
	"github.com/weft/weft/codegen/lsync"
	"github.com/weft/weft/frontend"
	"github.com/weft/weft/opt/ipo"
	"github.com/weft/weft/opt/loop"
	"github.com/weft/weft/opt/plan"
	"github.com/weft/weft/opt/scalar"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/rt"
	"github.com/weft/weft/stream"
	"github.com/weft/weft/stream/place"
	"github.com/weft/weft/vector"
)

// passes lists, in order, all that happens between lowering and code generation.
var passes = slices.Concat(wholeProgram, canonical, parallel, final)

// wholeProgram inlines, specializes and summarizes.
var wholeProgram = []pass{
	{name: "prepare-streams", level: O2, needs: Streaming, module: func(_ *target, m *pdg.Module) { stream.Prepare(m) }},
	{name: "prune", module: func(_ *target, m *pdg.Module) { ipo.Prune(m) }},
	onFunctions("tidy", func(f *pdg.Func) { scalar.Tidy(f); f.Pack() }),
	{name: "ipo", level: O1, module: func(_ *target, m *pdg.Module) { ipo.Optimize(m, scalar.Tidy) }},
	{name: "constant-p", module: func(_ *target, m *pdg.Module) { frontend.SettleConstantQueries(m) }},
}

// canonical leaves good scalar code, with loops in the form that the planner takes.
var canonical = []pass{
	onFunctions("subscripts", scalar.TrustSubscripts),
	onFunctions("factor", scalar.Factor),
	onFunctions("loads", scalar.ForwardLoads),
	onFunctions("merge-stores", scalar.MergeStores),
	onLoops("factor", scalar.Factor),
	onFunctions("selects", scalar.FormSelects),
	onLoops("hoist", scalar.Hoist),
	onLoops("limits", loop.MergeLimits),
	onLoops("rotate", loop.Rotate),
	onLoops("aborts", loop.ExtractAborts),
	onFunctions("clean", scalar.Clean),
	onLoops("hoist", scalar.Hoist),
	findOverruns,
	unrolling("unroll-fully", loop.UnrollFully),
	onFunctions("promote", scalar.Promote),
	onFunctions("loads", scalar.ForwardLoads),
	onFunctions("clean", scalar.Clean),
	onLoops("unswitch", loop.Unswitch),
	{name: "uncollapse", level: O2, function: func(_ *target, f *pdg.Func) { loop.Uncollapse(f) }},
	onLoops("peel", loop.Peel),
	onLoops("hoist", scalar.Hoist),
	onLoops("cells", scalar.PromoteCells),
	onLoops("loads", scalar.ForwardLoads),
	onLoops("inductions", loop.SimplifyInductions),
	onLoops("selects", scalar.FormSelects),
	onFunctions("stores", scalar.RemoveDeadStores),
	onLoops("products", scalar.FactorProducts),
	onLoops("clean", scalar.Clean),
	findOverruns,
}

// parallel plans each nest, and translates it for vectors and processors.
var parallel = []pass{
	{name: "fuse", level: O2, needs: Vectorization, function: func(t *target, f *pdg.Func) { plan.Fuse(f, t.machine) }},
	{name: "confine", level: O2, needs: Streaming, module: func(t *target, m *pdg.Module) { place.Confine(m, t.machine, t.placeOptions()) }},
	{name: "survey", level: O2, module: func(t *target, m *pdg.Module) { t.program = plan.Survey(m, t.machine) }},
	{name: "offer-variants", level: O2, needs: Vectorization, module: func(_ *target, m *pdg.Module) { vector.OfferVariants(m) }},
	{name: PlanPass, level: O2, function: func(t *target, f *pdg.Func) { plan.Mark(f, t.machine, t.planOptions()) }},
	{name: "solo", level: O2, needs: Streaming, module: markSolos},
	{name: "variants", level: O2, needs: Vectorization, module: func(t *target, m *pdg.Module) { vector.DefineVariants(m, t.machine) }},
	{name: "weigh", level: O2, needs: Streaming, module: func(t *target, m *pdg.Module) { place.Weigh(m, t.machine, t.placeOptions()) }},
	{name: "partition", level: O2, needs: Streaming | Partitioning, module: func(t *target, m *pdg.Module) { place.Partition(m, t.machine, t.placeOptions()) }},
	{name: "stage", level: O2, needs: Streaming | Vectorization, function: func(t *target, f *pdg.Func) { place.Stage(f, t.machine) }},
	// The planner's trials have used up many IDs, which later tables would pay for.
	{name: "renumber", level: O2, function: func(_ *target, f *pdg.Func) { f.Renumber() }},
	{name: "stream", level: O2, needs: Streaming, function: func(t *target, f *pdg.Func) { stream.Translate(f, t.machine) }},
	{name: "vector", level: O2, needs: Vectorization, function: func(t *target, f *pdg.Func) { vector.Translate(f, t.machine) }},
	{name: "renumber", level: O2, function: func(_ *target, f *pdg.Func) { f.Pack() }},
	// The results of a region and the operands of a lane loop go through memory, and they may be pointers.
	{name: "release", level: O2, module: func(t *target, m *pdg.Module) {
		if t.has(Streaming) || t.has(Vectorization) {
			alias.Release(m)
		}
	}},
	{name: "clean", level: O2, function: func(_ *target, f *pdg.Func) { scalar.Clean(f) }},
}

// final fits the code to the machine, at the price of hiding its structure.
var final = []pass{
	onLoops("rotate-all", loop.RotateAll),
	unrolling("flatten", loop.Flatten),
	onFunctions("promote", scalar.Promote),
	onFunctions("clean", scalar.Clean),
	onLoops("hoist", scalar.Hoist),
	onFunctions("loads", scalar.ForwardLoads),
	onLoops("cells", scalar.PromoteCells),
	// Syncs are placed while addresses can still be analysed, and while regions
	// still see what is known of the objects around them.
	{name: "lsync", function: func(t *target, f *pdg.Func) {
		if !t.machine.Memory.Ordered {
			lsync.Insert(f, t.has(LsyncPruning))
		}
	}},
	{name: "place", module: func(t *target, m *pdg.Module) { place.Globalize(m, t.machine, t.placeOptions()) }},
	{name: "repair", level: O2, needs: Streaming, module: func(t *target, m *pdg.Module) { stream.Repair(m, t.machine) }},
	onLoops("unswitch", loop.Unswitch),
	onLoops("reuse-loads", loop.ReuseLoads),
	onLoops("inductions", loop.SimplifyInductions),
	{name: "searches", level: O1, needs: Percolation, function: func(t *target, f *pdg.Func) {
		if t.machine.IsMicrocoded() {
			loop.BranchSearches(f)
			loop.UnconditionSums(f)
		}
	}},
	{name: "unroll", level: O1, needs: Compaction | Percolation, function: unroll},
	onLoops("clean", scalar.Clean),
	onFunctions("stores", scalar.RemoveDeadStores),
	{name: "reduce", level: O1, function: func(t *target, f *pdg.Func) { loop.Reduce(f, t.machine) }},
	onLoops("reassociate", scalar.Reassociate),
	onLoops("hoist", scalar.Hoist),
	{name: "arithmetic", level: O1, function: func(t *target, f *pdg.Func) { scalar.ReduceArithmetic(f, t.machine) }},
	{name: "height", level: O2, needs: Compaction, function: func(t *target, f *pdg.Func) {
		if t.machine.IsMicrocoded() {
			scalar.ReduceHeight(f, t.machine)
		}
	}},
	onFunctions("dead", scalar.RemoveDead),
	onFunctions("trim", scalar.TrimMasks),
	{name: "recheck", level: O1, function: func(_ *target, f *pdg.Func) { lsync.Recheck(f) }},
	onFunctions("sink", scalar.Sink),
	onFunctions("renumber", (*pdg.Func).Renumber),
}

func markSolos(t *target, m *pdg.Module) {
	plan.MarkSolos(m, t.machine, t.planOptions())
	t.program = nil // it holds a copy of the whole program
}

func unroll(t *target, f *pdg.Func) {
	switch {
	case len(f.Body.Inner()) == 0:
	case t.machine.IsMicrocoded():
		loop.Unwind(f, t.machine)
	default:
		loop.Unroll(f)
	}
}

func (t *target) planOptions() plan.Options {
	options := plan.Options{Program: t.program, Vector: t.has(Vectorization), Stream: t.has(Streaming), Candidates: 12}
	const many = 50
	if len(t.machine.Levels) > 1 { // more levels leave more to choose
		options.Candidates = many
	}
	if t.level >= O3 {
		options.ModelledCandidates, options.Candidates = cmp.Or(t.candidates, options.Candidates), many
	}
	options.Quantize = t.machine.IsMicrocoded() && t.has(Compaction|Percolation)
	options.Polyhedral, options.Replay = t.level >= O3, t.replay
	options.Candidates = cmp.Or(t.candidates, options.Candidates)
	return options
}

func (t *target) placeOptions() place.Options {
	inRuntime := func(name string) bool {
		_, defined := rt.Lookup(name)
		return defined || codegen.Provides(name)
	}
	return place.Options{Interface: t.placement, Prefetch: t.has(Prefetching), InRuntime: inRuntime}
}

// onFunctions is the row of an optimization that needs only its function.
func onFunctions(name string, run func(*pdg.Func)) pass {
	return pass{name: name, level: O1, function: func(_ *target, f *pdg.Func) { run(f) }}
}

// onLoops is like onFunctions, but skips the functions that have no loop.
func onLoops(name string, run func(*pdg.Func)) pass {
	return onFunctions(name, func(f *pdg.Func) {
		if len(f.Body.Inner()) > 0 {
			run(f)
		}
	})
}

// unrolling is like onLoops, for a pass that makes copies of iterations.
func unrolling(name string, run func(*pdg.Func)) pass {
	p := onLoops(name, run)
	p.needs = Compaction
	return p
}
