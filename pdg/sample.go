package pdg

import "math/rand/v2"

// A sample has one bit for each of a fixed set of trials, in which conditions
// have pseudo-random outcomes.
type sample [4]uint64

var everyTrial = sample{}.not()

func (s sample) not() sample { return sample{^s[0], ^s[1], ^s[2], ^s[3]} }

func (s sample) and(t sample) sample {
	return sample{s[0] & t[0], s[1] & t[1], s[2] & t[2], s[3] & t[3]}
}

func (s sample) or(t sample) sample { return s.not().and(t.not()).not() }

func (s sample) within(t sample) bool { return s.and(t) == s }

// A sampler evaluates predicates in all trials at once.
type sampler struct {
	random *rand.Rand
	preds  map[*Pred]sample
	arms   map[*Value][]sample // the trials in which a condition selects each arm
}

func newSampler() *sampler {
	return &sampler{random: rand.New(rand.NewPCG(1, 2)), preds: map[*Pred]sample{}, arms: map[*Value][]sample{}}
}

func (s *sampler) pred(p *Pred) sample {
	if p.IsTrue() {
		return everyTrial
	}
	holds, ok := s.preds[p]
	if !ok {
		if p.Cond != nil {
			holds = s.pred(p.Parent).and(s.cond(p.Cond)[p.Arm])
		}
		for _, term := range p.Terms {
			holds = holds.or(s.pred(term))
		}
		s.preds[p] = holds
	}
	return holds
}

func (s *sampler) cond(v *Value) []sample {
	arms := s.arms[v]
	if arms != nil {
		return arms
	}
	if v.Op == Switch {
		arms = make([]sample, v.Arms())
		for trial := range 64 * len(sample{}) {
			arms[s.random.IntN(len(arms))][trial/64] |= 1 << (trial % 64)
		}
	} else {
		holds := s.truth(v)
		arms = []sample{holds.not(), holds}
	}
	s.arms[v] = arms
	return arms
}

// truth follows logic on Bools, so that related conditions agree.
func (s *sampler) truth(v *Value) sample {
	arg := func(i int) sample { return s.cond(v.Args[i])[1] }
	switch {
	case v.IsInt(0):
		return sample{}
	case v.IsInt(1):
		return everyTrial
	case v.Op == Not:
		return arg(0).not()
	case v.Op == And:
		return arg(0).and(arg(1))
	case v.Op == Or:
		return arg(0).or(arg(1))
	case v.Op == Phi:
		var holds sample
		for i, gate := range v.Gates {
			holds = holds.and(s.pred(gate).not()).or(arg(i).and(s.pred(gate)))
		}
		return holds
	}
	// Half the trials lean one way, in order to get far down chains of tests.
	r := s.random.Uint64
	a, b, c := r(), r(), r()
	return sample{r(), r(), a & b & c, a | b | c}
}
