package tune

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"

	"github.com/weft/weft"
	"github.com/weft/weft/tune/job"
)

// A search starts from two candidates: the program as -O3 leaves it, and with no
// nest rescheduled. Their output is what all others must give, and the profile of
// the first divides the budget among the nests. Then each nest is searched in
// turn, hottest first, with the others at their best so far.

// A Strategy says which schedules a search tries.
type Strategy string

// The strategies.
const (
	Automatic  Strategy = "auto"       // all of the others, as the size of the space suits
	Exhaustive Strategy = "exhaustive" // every schedule, with every choice of tiles and marks
	Decoupling Strategy = "decoupling" // iterator coefficients first, then parameters, then constants
	Genetic    Strategy = "genetic"
)

// Strategies lists the strategies.
var Strategies = []Strategy{Automatic, Exhaustive, Decoupling, Genetic}

// Limits on the budget of a search.
const (
	DefaultBudget = 100
	MaxBudget     = 1_000_000
)

const (
	// slowdownLimit is how many times slower than the start a candidate may be
	// before its run is stopped.
	slowdownLimit = 8
	// minShare is the part of the run that a nest must take to be worth a search.
	minShare = 0.01
)

// A Search looks for the fastest schedules of a program's loop nests.
type Search struct {
	Inputs  []weft.Input
	Options weft.Options // its level is O3 by default
	job.Measurement

	Strategy Strategy // Automatic if empty
	Budget   int      // how many candidates to simulate; DefaultBudget if 0
	Seed     uint64

	// Tolerance is the relative difference that floating fields of the output may have.
	Tolerance float64
	// Ignore, if not nil, matches the lines of the output that may differ, such as timings.
	Ignore *regexp.Regexp

	// Progress, if not nil, is shown the tuning so far after each round of candidates.
	Progress func(*Tuning)
}

// A Tuning is the outcome of a search.
type Tuning struct {
	// Candidates are in the order in which they were tried. The first is the
	// compiler's own choice.
	Candidates []*Candidate
	Best       *Candidate
	Priced     int // how many schedules the model has ranked
}

// A Candidate is one version of the program that was simulated.
type Candidate struct {
	Schedules *weft.ScheduleFile // replays it
	Origin    string             // the step of the search that proposed it

	// These tell of the nest that it differs in from the best before, if it does in one.
	Nest        string
	Schedule    string
	ModelCycles float64

	Outcome Outcome
	Detail  string // of an outcome other than Right
	Cycles  int64  // a lower bound, if it was stopped; 0 if it failed
}

// An Outcome says whether a candidate may be chosen.
type Outcome string

// The outcomes.
const (
	Right   Outcome = "ok"
	Differs Outcome = "output differs"
	Stopped Outcome = "too slow"
	Failed  Outcome = "failed"
)

// A searcher is the state of one run of a search.
type searcher struct {
	Search
	Tuning
	runner    *job.Runner
	program   job.Digest
	random    *rand.Rand
	ceiling   int64        // the cycles that a run has counted, at the least, when it is stopped
	reference []job.Output // a candidate must agree with one of these
}

// Run searches. The same search gives the same tuning, on any number of workers.
func (s *Search) Run(ctx context.Context, runner *job.Runner) (*Tuning, error) {
	r := &searcher{Search: *s, runner: runner, random: rand.New(rand.NewPCG(s.Seed, 0))}
	r.Strategy, r.Budget = cmp.Or(s.Strategy, Automatic), cmp.Or(s.Budget, DefaultBudget)
	r.Options.Level = cmp.Or(s.Options.Level, weft.O3)
	switch {
	case !slices.Contains(Strategies, r.Strategy):
		return nil, fmt.Errorf("no strategy is named %q; the choices are %v", r.Strategy, Strategies)
	case r.Budget < 1 || r.Budget > MaxBudget:
		return nil, fmt.Errorf("the budget must be from 1 to %d candidates", MaxBudget)
	case r.Options.Level < weft.O2:
		return nil, errors.New("loops are scheduled only at -O2 and -O3")
	}
	if err := r.run(ctx); err != nil {
		return nil, err
	}
	return &r.Tuning, nil
}

func (s *searcher) run(ctx context.Context) (err error) {
	if s.program, err = s.runner.Translate(ctx, s.Options, s.Inputs...); err != nil {
		return err
	}
	nests, err := s.nests(ctx)
	if err != nil {
		return err
	}
	profile, err := s.start(ctx, nests)
	if err != nil {
		return err
	}
	hot := weigh(nests, profile)
	for i, h := range hot {
		rest := 0.0
		for _, later := range hot[i:] {
			rest += later.weight
		}
		budget := int(float64(s.Budget-len(s.Candidates)) * (h.weight / rest))
		if err := s.explore(h.Nest, budget).run(ctx); err != nil {
			return err
		}
	}
	return nil
}

// nests returns those to search. If the function that was asked for is inlined, it
// finds its nests by their places, and the whole program is measured.
func (s *searcher) nests(ctx context.Context) ([]*weft.Nest, error) {
	options, input := s.Options, s.runner.Input(s.program)
	options.Schedules = nil
	nests, err := weft.Nests(ctx, options, input)
	if err != nil || s.Function == "" {
		return nests, err
	}
	name := s.Function
	elsewhere := func(n *weft.Nest) bool { return !weft.IsMadeFrom(n.Function, name) }
	if own := slices.DeleteFunc(slices.Clone(nests), elsewhere); len(own) > 0 {
		return own, nil
	}
	options.Skip = append(slices.Clip(options.Skip), "ipo")
	apart, err := weft.Nests(ctx, options, input)
	if err != nil {
		return nil, err
	}
	if apart = slices.DeleteFunc(apart, elsewhere); len(apart) > 0 {
		s.Function = ""
	}
	return slices.DeleteFunc(nests, func(n *weft.Nest) bool {
		return !slices.ContainsFunc(apart, func(own *weft.Nest) bool { return own.Pos == n.Pos })
	}), nil
}

// start measures the candidates that every search has, and returns the profile of
// the first.
func (s *searcher) start(ctx context.Context, nests []*weft.Nest) ([]job.Line, error) {
	own := &Candidate{Schedules: cmp.Or(s.Options.Schedules, &weft.ScheduleFile{}), Origin: s.Options.Level.String()}
	untouched := &Candidate{Schedules: own.Schedules, Origin: "untouched"}
	for _, n := range nests {
		untouched.Schedules = with(untouched.Schedules, n.Entry(nil))
	}
	first := []*Candidate{own, untouched}[:min(2, s.Budget, 1+len(nests))]
	s.Profile = true
	results, err := s.simulate(ctx, first)
	if err != nil {
		return nil, err
	}
	if failure := results[0].Failure; failure != "" {
		return nil, errors.New(failure)
	}
	for _, r := range results {
		if r.Failure == "" {
			s.reference = append(s.reference, r.Output)
		}
	}
	uncounted := results[0].TotalCycles - results[0].Cycles
	if limit := uncounted + slowdownLimit*results[0].Cycles; s.MaxCycles == 0 || limit < s.MaxCycles {
		s.MaxCycles = limit
	}
	s.Profile, s.ceiling = false, s.MaxCycles-uncounted
	if err := s.record(first, results); err != nil {
		return nil, err
	}
	if len(s.reference) > 1 {
		untouched.Detail, err = s.difference(s.reference[1], s.reference[0])
	}
	return results[0].Lines, err
}

// with returns a copy of file in which a nest has a new schedule.
func with(file *weft.ScheduleFile, entry weft.ScheduledNest) *weft.ScheduleFile {
	order := func(a, b weft.ScheduledNest) int {
		return cmp.Or(cmp.Compare(a.Function, b.Function), cmp.Compare(a.Number, b.Number))
	}
	nests := slices.DeleteFunc(slices.Clone(file.Nests), func(old weft.ScheduledNest) bool { return order(old, entry) == 0 })
	nests = append(nests, entry)
	slices.SortFunc(nests, order)
	return &weft.ScheduleFile{Nests: nests}
}

// measure simulates candidates, and adds them to the tuning.
func (s *searcher) measure(ctx context.Context, candidates []*Candidate) error {
	results, err := s.simulate(ctx, candidates)
	if err != nil {
		return err
	}
	return s.record(candidates, results)
}

func (s *searcher) simulate(ctx context.Context, candidates []*Candidate) (_ []*job.Result, err error) {
	jobs := make([]job.Job, len(candidates))
	for i, c := range candidates {
		options := s.Options
		if options.Schedules = c.Schedules; len(c.Schedules.Nests) == 0 {
			options.Schedules = nil // so that the first candidate is the plain compilation
		}
		if jobs[i], err = s.runner.New(s.program, options, s.Measurement); err != nil {
			return nil, err
		}
	}
	return s.runner.Run(ctx, jobs)
}

func (s *searcher) record(candidates []*Candidate, results []*job.Result) error {
	for i, c := range candidates {
		if err := s.judge(c, results[i]); err != nil {
			return err
		}
		if s.Candidates = append(s.Candidates, c); c.Outcome == Right && (s.Best == nil || c.Cycles < s.Best.Cycles) {
			s.Best = c
		}
	}
	if s.Progress != nil {
		s.Progress(&s.Tuning)
	}
	return nil
}

// A hotNest is a nest with the cycles that it took.
type hotNest struct {
	*weft.Nest
	weight float64
}

// weigh returns the nests that are worth a search, hottest first.
func weigh(nests []*weft.Nest, profile []job.Line) (hot []hotNest) {
	total := 0.0
	for _, n := range nests {
		h := hotNest{Nest: n}
		lines, at := n.Lines(), n.Pos
		for _, line := range profile {
			if at.File, at.Line, at.Col = line.File, int32(line.Line), 0; lines[at] && weft.IsMadeFrom(n.Function, line.Function) {
				h.weight += float64(line.Cycles)
			}
		}
		hot, total = append(hot, h), total+h.weight
	}
	slices.SortStableFunc(hot, func(a, b hotNest) int { return cmp.Compare(b.weight, a.weight) })
	return slices.DeleteFunc(hot, func(h hotNest) bool { return h.weight <= minShare*total })
}
