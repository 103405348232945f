package place

import (
	"math"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// Guesses at how often code runs.
const (
	guessedTrips     = 256
	guessedUncounted = 24
	guessedRecursion = 64
	leastChance      = 0.125
)

// An estimator walks planned code, and guesses how often one processor runs each item.
type estimator struct {
	machine *isa.Machine
	forms   *affine.Analysis
	visit   func(e estimator, v *pdg.Value, often float64)

	spanning, vector *pdg.Loop // the loops of these kinds around the item, if any
}

func spansClusters(l *pdg.Loop) bool { return l.Plan.Stream && l.Plan.Level != pdg.OneCluster }

func (e estimator) list(l *pdg.Loop, passes float64) {
	for _, v := range l.Items {
		often := passes * chance(v)
		if v.Op == pdg.Repeat && v.Loop.Plan.Failed > l.Plan.Failed { // the version behind the tests is taken to run instead
			often = 0
		}
		if e.visit(e, v, often); v.Op == pdg.Repeat {
			e.loop(v.Loop, often)
		}
	}
}

func (e estimator) loop(l *pdg.Loop, runs float64) {
	trips := float64(guessedUncounted)
	if n, known := e.forms.Trips(l); known {
		trips = float64(n)
	} else if l.Continue.IsFalse() {
		trips = 1
	} else if e.forms.Count(l) != nil {
		trips = guessedTrips
	}
	if l.Plan.Stream {
		trips = math.Ceil(trips / float64(l.Plan.Level.Sharers(e.machine)))
	}
	if spansClusters(l) {
		e.spanning = l
	}
	if l.Plan.Vector {
		e.vector = l
	}
	e.list(l, runs*trips)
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

// penalty returns the cycles that global memory adds to a reference, in each iteration.
// Stores do not wait, and prefetch hides the latency of evenly spaced vectors.
func (e estimator) penalty(v *pdg.Value) float64 {
	memory, address := &e.machine.Memory, e.forms.Of(v.Args[0])
	scalar := float64(memory.Global.Latency - memory.SharedCache.Latency)
	switch {
	case v.Op.IsStore() || v.In.Item != nil && !address.VariesIn(v.In) && v.Pred.IsTrue(): // it will be hoisted
		return 0
	case e.vector == nil || v.Has(pdg.Serial):
		return scalar
	case address.Uses(func(atom *pdg.Value) bool { return !affine.IsCounter(atom) && e.vector.Defines(atom) }):
		return scalar / float64(memory.Global.Requests)
	case !address.Mentions(e.vector.Item): // one load serves a whole strip
		return scalar / float64(e.machine.Vector.Length)
	}
	return 0
}
