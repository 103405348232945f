package tune

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/weft/weft"
)

// This file searches one nest. Every strategy works in rounds: it proposes many
// schedules, the cost model drops the illegal ones and ranks the rest, and the
// first few are simulated. The fastest so far are the parents of the next round.

const (
	pricesPerRun = 5  // schedules that a round may price for each that it simulates
	minPrices    = 24 // that any round may
	maxFusions   = 64
	// A schedule that the model prices at over so many times the cheapest waits for
	// what is left of the budget at the end.
	modelMargin = 3
	// maxEnumerated bounds the schedules that an exhaustive search prices.
	maxEnumerated = 200_000
)

// A version is a legal schedule of the nest.
type version struct {
	schedule weft.Schedule
	point    [][]int64 // its rows in the space, if it comes from there
	origin   string
	price    float64
	cycles   int64 // once it has run and been right
	refined  bool  // its neighbours have been proposed
}

func byPrice(a, b *version) int { return cmp.Compare(a.price, b.price) }

// An explorer searches one nest.
type explorer struct {
	*searcher
	nest   *weft.Nest
	space  *weft.ScheduleSpace // nil if the nest has none with small coefficients
	budget int                 // of simulations that are left

	versions map[string]*version // by key; nil for an illegal schedule
	codes    map[string]*version // by what decides the code; see propose
	waiting  []*version          // proposed and not yet run
	ranked   []*version          // run and right, fastest first
	cheapest float64             // of the prices
}

// fittest returns the versions that have run, fastest first, and then the others by price.
func (e *explorer) fittest() []*version {
	return slices.Concat(e.ranked, slices.SortedStableFunc(slices.Values(e.waiting), byPrice))
}

func (s *searcher) explore(nest *weft.Nest, budget int) *explorer {
	e := &explorer{searcher: s, nest: nest, budget: budget, versions: map[string]*version{}, codes: map[string]*version{}, cheapest: math.Inf(1)}
	if untouched, err := nest.Price(nil); err == nil {
		e.cheapest = untouched
	}
	e.space, _ = nest.Space() // without it there are still the model's candidates and their knobs
	return e
}

// A stage is one step of a strategy. It may simulate so many versions.
type stage struct {
	run   func(e *explorer, ctx context.Context, runs int) error
	share int // of the budget that is left when it starts, in percent
}

func (e *explorer) run(ctx context.Context) error {
	seed, refine, rest := stage{(*explorer).seed, 25}, stage{(*explorer).refine, 100}, stage{(*explorer).runBest, 100}
	stages := map[Strategy][]stage{
		Automatic:  {seed, {(*explorer).scan, 25}, {(*explorer).refine, 50}, {(*explorer).evolve, 50}, refine, rest},
		Exhaustive: {{(*explorer).enumerate, 100}},
		Decoupling: {{(*explorer).decouple, 60}, {(*explorer).runBest, 20}, refine, rest},
		Genetic:    {seed, {(*explorer).evolve, 100}, rest},
	}[e.Strategy]
	for _, s := range stages {
		if e.budget == 0 {
			break
		}
		if err := s.run(e, ctx, part(e.budget*s.share, 100)); err != nil {
			return err
		}
	}
	return nil
}

// part returns n/parts, rounded up.
func part(n, parts int) int { return (n + parts - 1) / parts }

// prices returns how many schedules a round of so many runs may price.
func prices(runs int) int { return max(minPrices, pricesPerRun*runs) }

// propose prices a schedule and lets it wait for a run, unless it is known. It
// returns nil for one that is illegal.
func (e *explorer) propose(s weft.Schedule, point [][]int64, origin string) *version {
	key := s.Key()
	v, known := e.versions[key]
	if known {
		if v != nil && v.point == nil {
			v.point = point
		}
		return v
	}
	e.Priced++
	if price, err := e.nest.Price(s); err == nil {
		// A knob that leaves the price exactly as it was has changed no code: the mark
		// asks for what the planner does anyway, or the tile holds its whole loop.
		code := fmt.Sprint(bare(s).Key(), price)
		if v = e.codes[code]; v == nil {
			v = &version{schedule: s, point: point, origin: origin, price: price}
			e.codes[code], e.waiting, e.cheapest = v, append(e.waiting, v), min(e.cheapest, price)
		}
	}
	e.versions[key] = v
	return v
}

func (e *explorer) proposePoint(point [][]int64, origin string) *version {
	return e.propose(e.space.Schedule(point), point, origin)
}

// A round is the versions that have been proposed since it began.
type round struct {
	*explorer
	first, lastPrice int
	runs             int
	margin           float64 // how many times the cheapest price a version may have, to be run
}

func (e *explorer) newRound(runs int) round {
	return round{e, len(e.waiting), e.Priced + prices(runs), runs, modelMargin}
}

// isOpen reports whether the round may price another schedule.
func (r round) isOpen(ctx context.Context) bool { return r.Priced < r.lastPrice && ctx.Err() == nil }

// finish simulates the versions of the round that the model ranks first.
func (r round) finish(ctx context.Context) error {
	own := r.waiting[r.first:]
	slices.SortStableFunc(own, byPrice)
	chosen := slices.Clone(own[:min(len(own), r.runs, r.budget)])
	chosen = slices.DeleteFunc(chosen, func(v *version) bool { return v.price > r.margin*max(r.cheapest, 1) })
	if len(chosen) == 0 {
		return ctx.Err()
	}
	r.waiting, r.budget = slices.Delete(r.waiting, r.first, r.first+len(chosen)), r.budget-len(chosen)

	candidates := make([]*Candidate, len(chosen))
	for i, v := range chosen {
		entry := r.nest.Entry(v.schedule)
		candidates[i] = &Candidate{
			Schedules: with(r.Best.Schedules, entry), Origin: v.origin, ModelCycles: v.price,
			Nest: fmt.Sprintf("%s at %v", r.nest.Function, r.nest.Pos), Schedule: outline(entry, entry.Schedule),
		}
	}
	if err := r.measure(ctx, candidates); err != nil {
		return err
	}
	for i, v := range chosen {
		if candidates[i].Outcome == Right {
			v.cycles = candidates[i].Cycles
			// One that ties is most likely the same code, with the same neighbours.
			v.refined = slices.ContainsFunc(r.ranked, func(old *version) bool { return old.cycles == v.cycles })
			r.ranked = append(r.ranked, v)
		}
	}
	slices.SortStableFunc(r.ranked, func(a, b *version) int { return cmp.Compare(a.cycles, b.cycles) })
	return nil
}

// runBest simulates the best of all the versions that earlier rounds passed over.
func (e *explorer) runBest(ctx context.Context, runs int) error {
	return round{explorer: e, runs: runs, margin: slowdownLimit}.finish(ctx)
}

// seeds returns the schedules that the compiler itself thinks likely, and one for
// each way of fusing the statements.
func (e *explorer) seeds() (likely, fusions []weft.Schedule) {
	return e.nest.Candidates(), e.nest.Fusions(maxFusions)
}

func (e *explorer) seed(ctx context.Context, runs int) error {
	r := e.newRound(runs)
	likely, fusions := e.seeds()
	for i, s := range slices.Concat(likely, fusions) {
		switch {
		case !r.isOpen(ctx):
		case i < len(likely):
			e.propose(s, nil, "model")
		default:
			e.propose(s, nil, "fusion")
		}
	}
	return r.finish(ctx)
}

// scan tries every point of a small space, and decouples a large one.
func (e *explorer) scan(ctx context.Context, runs int) error {
	points, all := e.points(prices(runs))
	if !all {
		return e.decouple(ctx, runs)
	}
	r := e.newRound(runs)
	for _, point := range points {
		if r.isOpen(ctx) {
			e.proposePoint(point, string(Exhaustive))
		}
	}
	return r.finish(ctx)
}

// points returns all the points of the space, or false if there are over limit.
func (e *explorer) points(limit int) (points [][][]int64, all bool) {
	if e.space == nil {
		return nil, true
	}
	points = [][][]int64{nil}
	for _, dimension := range e.space.Dimensions {
		var longer [][][]int64
		for row := range dimension.Points(nil) {
			for _, point := range points {
				longer = append(longer, append(slices.Clip(point), row))
			}
			if len(longer) > limit {
				return nil, false
			}
		}
		points = longer
	}
	return points, true
}

// enumerate prices every seed and point with every setting of each knob in turn,
// and simulates as many as it may.
func (e *explorer) enumerate(ctx context.Context, runs int) error {
	const origin, knobSettings = string(Exhaustive), 100 // about so many for each point
	tooLarge := fmt.Errorf("the nest at %v has too many schedules to enumerate; choose another strategy", e.nest.Pos)
	points, all := e.points(maxEnumerated / knobSettings)
	if !all {
		return tooLarge
	}
	r := round{e, 0, e.Priced + maxEnumerated, runs, math.Inf(1)}
	likely, schedules := e.seeds()
	for _, point := range points {
		schedules = append(schedules, e.space.Schedule(point))
	}
	for _, s := range slices.Concat(likely, schedules) {
		e.propose(s, nil, origin)
	}
	for _, k := range knobs {
		for _, v := range e.waiting {
			if !r.isOpen(ctx) {
				return cmp.Or(ctx.Err(), tooLarge)
			}
			for _, s := range k.settings(e.nest, v.schedule) {
				e.propose(s, nil, origin)
			}
		}
	}
	return r.finish(ctx)
}

// outline writes a schedule on one line, as in "for S1: i, S2: i { S1; for S2: j { S2 } }".
func outline(entry weft.ScheduledNest, s weft.Schedule) string {
	parts := make([]string, len(s))
	for i, node := range s {
		if parts[i] = fmt.Sprint("S", node.Statement+1); node.IsLoop() {
			parts[i] = fmt.Sprintf("%s { %s }", entry.Loop(node), outline(entry, node.Body))
		}
	}
	return strings.Join(parts, "; ")
}
