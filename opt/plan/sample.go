package plan

import (
	"math"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file counts the iterations of loops whose bounds vary, by Knuth's estimator. It
// goes down the nest several times, picks one iteration of each loop, works out the
// bounds and guards inside it, and weighs what it finds by the trips on the way. The
// picks are a fixed sequence, so the estimate is the same on every run.

const samples = 64

// A tripCount sums over the samples how often a loop is reached, entered and repeated.
type tripCount struct {
	reached, entered, iterations float64
	unknown                      bool // its bounds need data, or are the same each time
}

// sampled returns the count of l, or nil if it has none.
func (t *trial) sampled(l *pdg.Loop) *tripCount {
	if !t.mode.scheduled && !t.mode.pricing {
		return nil
	}
	if t.counts == nil {
		t.counts = map[*pdg.Loop]*tripCount{} // loops without counts are guessed at meanwhile
		s := sampler{trial: t, found: map[*pdg.Loop]*tripCount{}, picks: map[*pdg.Loop]int64{}}
		for l := t.box; l.Item != nil; l = l.Parent() {
			s.path = append(s.path, l)
		}
		for s.number = range samples {
			s.visit(s.path[len(s.path)-1], 0, 1)
		}
		t.counts = s.found
	}
	return t.counts[l]
}

// sampledTrips returns the mean trips of l when it is entered.
func (t *trial) sampledTrips(l *pdg.Loop) (float64, bool) {
	if c := t.sampled(l); c != nil && !c.unknown && c.entered > 0 {
		return c.iterations / c.entered, true
	}
	return 0, false
}

// chance returns how often the tests of counters ahead of l let it run.
func (t *trial) chance(l *pdg.Loop) float64 {
	if c := t.sampled(l); c != nil {
		return max(c.entered/c.reached, 1.0/samples)
	}
	return 1
}

type sampler struct {
	*trial
	path   []*pdg.Loop // the box and the loops around it
	number int
	picks  map[*pdg.Loop]int64
	found  map[*pdg.Loop]*tripCount
}

func (s *sampler) visit(l *pdg.Loop, depth int, weight float64) {
	if s.found[l] == nil {
		s.found[l] = &tripCount{}
	}
	c := s.found[l]
	if c.reached += weight; !s.enters(l) {
		return
	}
	trips, known := s.count(l)
	c.entered, c.iterations, c.unknown = c.entered+weight, c.iterations+float64(weight*trips), c.unknown || !known
	// The square roots of primes step evenly through the unit cube.
	primes := []float64{2, 3, 5, 7, 11, 13, 17, 19}
	_, fraction := math.Modf(float64(float64(s.number+1) * math.Sqrt(primes[depth%len(primes)])))
	if s.picks[l] = int64(fraction * trips); trips > 1 {
		depth++
	}
	inner := l.Inner()
	if i := slices.Index(s.path, l); i > 0 {
		inner = s.path[i-1 : i]
	}
	for _, next := range inner {
		s.visit(next, depth, weight*trips)
	}
}

func (s *sampler) enters(l *pdg.Loop) bool {
	for c := range affine.Comparisons(l.Item.Pred) {
		if gap, ok := s.evaluate(s.deps.Affine.Gap(c)); ok && gap.varies && c.Op != pdg.Eq && c.Op != pdg.Ne && gap.value <= 0 {
			return false
		}
	}
	return true
}

// count returns the trips of l in this sample, and whether they are more than a guess.
func (s *sampler) count(l *pdg.Loop) (trips float64, known bool) {
	if l.Continue.IsFalse() {
		return 1, false
	}
	if count := s.exactCount(l); count != nil {
		span, ok := s.evaluate(count.Span)
		step, steady := count.Step.Constant()
		// When nests are compared, a lone loop must be no longer than it is in any other.
		if ok && steady && (span.varies || s.mode.pricing && span.value >= guessedShortTrips*step) {
			return float64((max(span.value, 0)+step-1)/step + 1), true
		}
	}
	return s.trips(l), false
}

// A sample is the value of an integer in the iterations that have been picked.
type sample struct {
	value  int64
	varies bool
}

// evaluate reports false if p depends on what the loops load.
func (s *sampler) evaluate(p affine.Poly) (sum sample, ok bool) {
	for _, term := range p {
		product := term.Coef
		for _, atom := range term.Atoms {
			x, ok := s.evaluateAtom(atom)
			if !ok {
				return sum, false
			}
			product, sum.varies = product*x.value, sum.varies || x.varies
		}
		sum.value += product
	}
	return sum, true
}

func (s *sampler) evaluateAtom(atom *pdg.Value) (sample, bool) {
	switch {
	case affine.IsCounter(atom):
		return sample{s.picks[atom.Loop], true}, true
	case slices.Contains([]pdg.Op{pdg.Min, pdg.Max, pdg.Shr, pdg.Div, pdg.Rem, pdg.And}, atom.Op):
		x, ok := s.evaluate(s.deps.Affine.Of(atom.Args[0]))
		y, ok2 := s.evaluate(s.deps.Affine.Of(atom.Args[1]))
		bits, ok3 := isa.Eval(atom.Op.Primitive(), isa.I64, isa.I64, uint64(x.value), uint64(y.value), 0)
		return sample{int64(bits), x.varies || y.varies}, ok && ok2 && ok3
	}
	_, high := affine.Range(atom)
	return sample{value: min(guessedTrips, high)}, !s.box.Defines(atom)
}
