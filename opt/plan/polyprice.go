package plan

import (
	"math"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/opt/poly/hyperplane"
	"github.com/weft/weft/opt/poly/traffic"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file prices nests that do the same work in very different loops. That needs
// three things which cancel out between the planner's own candidates: true counts of
// iterations, the syncs of a serial loop, and the traffic to memory.

func (v *version) price() float64 {
	m := v.mode
	m.scheduled, m.restructure, m.pricing = true, false, true
	v.code.mode = m
	cycles, counts := 0.0, map[string]int{}
	for _, l := range v.code.box.Inner() {
		key := part{v.trees[l], counts[v.trees[l]]}
		if _, known := v.priced[key]; !known || key.tree == "" {
			v.priced[key] = v.loopPrice(l)
		}
		cycles += v.priced[key]
		counts[key.tree]++
	}
	return v.prices.cache().Delayed(cycles, v.code.traffic())
}

// loopPrice returns the cycles of one of a version's loops, if its data is in the cache.
func (v *version) loopPrice(l *pdg.Loop) float64 {
	if m := v.code.mode; !v.serial[l] {
		m.nested = l.Parent() != v.code.box
		return v.code.rival(l, m, true).compute(true, v.serial[l.Parent()])
	}
	iteration := v.code.scalarTime(l)
	for _, inner := range l.Inner() {
		iteration += v.loopPrice(inner)
	}
	return float64(v.code.chance(l) * v.code.trips(l) * iteration)
}

// maxUndercount bounds what the planner's own price of a nest leaves out.
const maxUndercount = 8

// priceOf returns the cycles of one of the region's nests as it will be planned, if there
// is a contender for their place, and else as it would be with no restructuring. It
// settles for an upper bound where even that beats the contender.
func (r *region) priceOf(l *pdg.Loop, contender *version) float64 {
	m, thorough := r.mode, contender != nil
	m.modelled, m.warm = true, false
	t := r.searched[l]
	if t == nil {
		if t = r.rival(l, m, thorough); len(t.steps) > 0 && r.standings[l] == modelled {
			r.searched[l] = t
		}
	}
	if thorough && len(r.loops) == 1 && t.cycles()*maxUndercount < contender.cycles {
		return t.cycles() * maxUndercount
	}
	t, _ = t.fork()
	t.mode.pricing, t.mode.warm = true, r.mode.warm
	return r.prices.cache().Delayed(t.compute(thorough, false), t.traffic())
}

// rival returns the version of a nest that the planner would take.
func (p *planner) rival(l *pdg.Loop, m mode, thorough bool) *trial {
	t := p.prepared(l, m, nil)
	if thorough && len(t.box.Inner()) > 0 {
		return t.restructured()
	}
	return t
}

// compute returns the cycles of a nest whose data is in the cache. If it waits, it is in
// a loop that carries dependences.
func (t *trial) compute(thorough, waits bool) (cycles float64) {
	m := t.mode
	m.nested, m.restructure = true, m.restructure && len(t.steps) == 0
	for _, top := range t.box.Inner() {
		c, once := t.choiceFor(top), 0.0
		switch {
		case c.vector && c.stream:
			once = c.estimate
		case c.vector:
			if once = c.estimate; waits {
				once += t.prices.sync()
			}
		case c.stream:
			sharers := min(t.trips(top), float64(t.prices.m.Processors))
			once = c.estimate + t.syncs(top)/sharers
			if t.isRagged(top) { // the others wait for half of the last iteration
				once *= 1 + float64(sharers/t.trips(top)/2)
			}
		default:
			once = t.scalarTime(top)
			for _, inner := range top.Inner() {
				// The inner trial finds its own chance again.
				once += float64(t.odds(inner.Item) / t.chance(inner) * t.rival(inner, m, thorough).compute(thorough, !t.about(top).summary.Independent()))
			}
			once *= t.trips(top)
		}
		cycles += float64(t.chance(top) * once)
	}
	return cycles
}

// isRagged reports whether the bounds of a loop inside l depend on its iteration.
func (t *trial) isRagged(l *pdg.Loop) bool {
	return slices.ContainsFunc(slices.Collect(l.Nest())[1:], func(inner *pdg.Loop) bool { return !t.fixedIn(inner, l) })
}

// syncs returns the time that the vector loops within l wait for one another. It also
// takes back the favour that their prices show to a mark.
func (t *trial) syncs(l *pdg.Loop) (cycles float64) {
	for _, inner := range l.Inner() {
		c := t.choose(option{loop: inner, sharers: 1})
		own := c.estimate - c.cycles
		if !c.vector {
			own = t.syncs(inner)
		} else if !t.about(l).summary.Independent() {
			own += t.prices.sync()
		}
		cycles += float64(t.trips(l) * t.odds(inner.Item) * own)
	}
	return cycles
}

// sync returns the wait of a vector loop for the references of the one before.
func (p *prices) sync() float64 { return float64(1.5 * p.drain) }

func (p *prices) cache() traffic.Cache {
	memory := p.m.Memory
	return traffic.Cache{Size: float64(memory.SharedCache.Bytes), Line: float64(memory.SharedCache.Line), Bandwidth: memory.Main.Bytes}
}

// traffic returns the bytes that a trial moves to and from memory.
func (t *trial) traffic() (bytes float64) {
	var roots []*pdg.Value
	for _, l := range t.loops() {
		var walks []traffic.Walk
		for _, v := range l.Items {
			if !v.Op.IsMemory() {
				continue
			}
			root := t.deps.Affine.Root(v.Args[0])
			if !slices.Contains(roots, root) {
				roots = append(roots, root)
			}
			walks = append(walks, traffic.Walk{Array: slices.Index(roots, root), Write: isStore(v), Size: float64(v.Access.Elem.Size()), Steps: t.stepsOf(v)})
		}
		bytes += t.prices.cache().Moved(walks)
	}
	return bytes
}

// stepsOf returns how a reference moves in each loop around it. The lanes of an outer
// loop that has been given vectors count as one more, innermost.
func (t *trial) stepsOf(ref *pdg.Value) (steps []traffic.Step) {
	lanes, length := traffic.Step{Trips: 1}, float64(t.prices.length)
	for l := ref.In; l != t.box; l = l.Parent() {
		step := traffic.Step{Stride: t.likelyStride(ref.Args[0], l), Trips: max(1, t.chance(l)*t.trips(l))}
		c := t.choices[option{loop: l, sharers: t.prices.m.Processors}]
		if l.Parent() == t.box {
			c = t.choices[option{loop: l, stream: t.mode.stream, reach: t.mode.reach, sharers: 1}]
		}
		if c != nil && c.vector && lanes.Trips == 1 {
			lanes = traffic.Step{Stride: step.Stride, Trips: min(step.Trips, length)}
			step = traffic.Step{Stride: step.Stride * length, Trips: max(1, step.Trips/length)}
		}
		steps = slices.Insert(steps, 0, step)
	}
	return append(steps, lanes)
}

// likelyStride returns how far an address moves in an iteration of l. A bound that is the
// greatest of several is taken to move as the last of them that does, and a quotient as
// its dividend.
func (t *trial) likelyStride(address *pdg.Value, l *pdg.Loop) float64 {
	var slope func(v *pdg.Value, depth int) float64
	slope = func(v *pdg.Value, depth int) (sum float64) {
		for _, term := range t.deps.Affine.Of(v) {
			at := slices.IndexFunc(term.Atoms, func(atom *pdg.Value) bool { return l.Encloses(affine.Home(atom)) })
			if at < 0 {
				continue
			}
			moves := 0.0
			switch atom := term.Atoms[at]; {
			case atom == l.Item:
				moves = 1
			case depth == 0:
			case affine.IsChoice(atom):
				if moves = slope(atom.Args[1], depth-1); moves == 0 {
					moves = slope(atom.Args[0], depth-1)
				}
			case atom.Op == pdg.Shr:
				shift, _ := atom.Args[1].Int()
				moves = math.Ldexp(slope(atom.Args[0], depth-1), -int(shift))
			}
			sum += float64(float64(term.Coef) * moves * math.Pow(guessedTrips, float64(len(term.Atoms)-1)))
		}
		return sum
	}
	const maxDepth = 4
	return slope(address, maxDepth)
}

// figures returns what the search for hyperplanes goes by.
func (r *region) figures() hyperplane.Machine {
	p := r.memory()
	add := p.of(pdg.Add, isa.F64, true)
	m := hyperplane.Machine{
		Cache: p.cache(), Lanes: 1, Processors: 1, Reference: p.element,
		Operation: float64(add.Busy(p.length)) / float64(p.length) / 2, // sums and products overlap
		Issue:     p.instruction, Latency: float64(p.of(pdg.Add, isa.F64, false).Latency),
		Sync: p.sync(), Fold: p.fold(), Region: p.region,
	}
	if r.Vector {
		m.Lanes = p.length
	}
	if r.mode.stream {
		m.Processors = p.m.Processors
	}
	return m
}

// element returns the time of one element of an evenly spaced vector reference.
func (p *prices) element(write bool, size, stride int64, sharers int) float64 {
	ref := pdg.Value{Op: pdg.Load, Access: &pdg.Access{Elem: isa.I64}}
	if write {
		ref.Op = pdg.Store
	}
	if size < int64(isa.I64.Size()) {
		ref.Access.Elem, stride = isa.I32, stride*int64(isa.I32.Size())/size
	}
	if p.spansLines(stride) { // another loop most likely sweeps it
		sharers = 1
	}
	_, busy := p.spacing(&ref, affine.Const(stride), true, p.length, sharers)
	return busy / float64(p.length)
}
