package bound

// This file weighs if-conversion. Without it a loop runs only the work on its path,
// but waits for what decides each branch. With it iterations overlap freely, but
// each does the work of all paths and waits for every recurrence that any has.

import (
	"slices"

	"github.com/weft/weft/pdg"
)

const (
	// exposedShare is how much of the longest path through an iteration is left
	// when compaction has overlapped what it can.
	exposedShare = 0.6
	// branchGain is what the branches must gain to stay, as their odds are guesses.
	branchGain = 1.2

	countedTrips, searchTrips = 32, 8 // that share the time to fill a pipeline
)

// KeepsBranches reports whether the loop will be faster as it is than if-converted.
func (b *Loop) KeepsBranches() bool {
	trips := float64(searchTrips)
	if b.counted {
		trips = countedTrips
	}
	converted := max(b.Resource(Times(1)), float64(max(b.Recurrence, b.Reduction))) + b.longestPath(func(*pdg.Pred) float64 { return 1 })/trips
	odds := b.guessOdds()
	branching := b.load(func(v *pdg.Value) float64 {
		if v.Op == pdg.Phi {
			return 0
		}
		return odds(v.Pred)
	}) + float64(exposedShare*b.longestPath(odds))
	return branching*branchGain < converted
}

// guessOdds takes a test to stay in the loop, or else to go each way equally often.
func (b *Loop) guessOdds() func(*pdg.Pred) float64 {
	known := map[*pdg.Pred]float64{}
	var odds func(*pdg.Pred) float64
	odds = func(p *pdg.Pred) float64 {
		chance, ok := known[p]
		switch {
		case ok:
		case b.l.Continue.Under(p):
			chance = 1
		case p.Excludes(b.l.Continue):
		case p.Cond != nil:
			chance = odds(p.Parent) / float64(p.Cond.Arms())
		default:
			for _, term := range p.Terms {
				chance += odds(term)
			}
		}
		known[p] = min(chance, 1)
		return known[p]
	}
	return odds
}

// longestPath returns the latency of an iteration, each item weighed by its odds.
func (b *Loop) longestPath(odds func(*pdg.Pred) float64) (longest float64) {
	ready := map[*pdg.Value]float64{}
	for _, v := range b.work {
		start := 0.0
		for input := range (pdg.PredSet{}).Inputs(v) {
			start = max(start, ready[input])
		}
		ready[v] = start + float64(odds(v.Pred)*float64(b.cost(v).Latency))
		longest = max(longest, ready[v])
	}
	return longest + 1 // for the last branch
}

// disarming returns the integer operations that if-conversion adds for v.
func disarming(v *pdg.Value) int {
	switch {
	case v.Op == pdg.Phi:
		nested := slices.DeleteFunc(slices.Clone(v.Gates), func(gate *pdg.Pred) bool { return gate.Parent == v.Pred && gate.Cond != nil })
		return max(0, len(v.Args)-2) + len(nested)
	case v.Op == pdg.Store && !v.In.Continue.Under(v.Pred):
		return 1 + v.Pred.Depth() // its address, the choice of it, and the predicate
	}
	return 0
}
