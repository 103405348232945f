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

func (v *version) price(thorough bool) (cycles float64) {
	m := v.mode
	m.scheduled, m.restructure = true, false
	for _, l := range v.code.box.Inner() {
		cycles += v.planner.price(l, m, thorough)
	}
	return cycles
}

// price returns the cycles of a nest as it will be planned, or if not thorough, as it
// would be with no restructuring.
func (p *planner) price(l *pdg.Loop, m mode, thorough bool) float64 {
	m.pricing = true
	cycles, t := p.compute(l, m, thorough)
	return p.prices.cache().Delayed(cycles, t.traffic())
}

func (p *planner) compute(l *pdg.Loop, m mode, thorough bool) (cycles float64, t *trial) {
	if t = p.prepared(l, m, nil); thorough && len(t.box.Inner()) > 0 {
		t = t.restructured()
	}
	m.nested, m.restructure = true, m.restructure && len(t.steps) == 0
	for _, top := range t.box.Inner() {
		if c := t.choiceFor(top); c.vector || c.stream {
			cycles += t.chance(top) * c.estimate
			continue
		}
		iteration := t.scalarTime(top)
		for _, inner := range top.Inner() {
			own, it := p.compute(inner, m, thorough)
			if it.endsInVectors() && !t.about(top).summary.Independent() {
				own += 1.5 * p.prices.drain
			}
			iteration += t.odds(inner.Item) * own
		}
		cycles += t.chance(top) * t.trips(top) * iteration
	}
	return cycles, t
}

// endsInVectors reports whether a trial leaves vector references that the next nest may
// have to wait for. A streamed loop has waited already.
func (t *trial) endsInVectors() bool {
	return slices.ContainsFunc(t.box.Inner(), func(l *pdg.Loop) bool { return t.choiceFor(l).vector && !t.choiceFor(l).stream })
}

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

// stepsOf returns how a reference moves in each loop around it. The lanes of a vector
// loop count as one more, innermost.
func (t *trial) stepsOf(ref *pdg.Value) (steps []traffic.Step) {
	var path []*pdg.Loop
	for l := ref.In; l != t.box; l = l.Parent() {
		path = slices.Insert(path, 0, l)
	}
	var lanes []traffic.Step
	for _, l := range path {
		step := traffic.Step{Stride: t.likelyStride(ref.Args[0], l), Trips: max(1, t.chance(l)*t.trips(l))}
		if length := float64(t.prices.length); lanes == nil && t.choiceFor(l).vector {
			lanes = []traffic.Step{{Stride: step.Stride, Trips: min(step.Trips, length)}}
			step = traffic.Step{Stride: step.Stride * length, Trips: max(1, step.Trips/length)}
		}
		steps = append(steps, step)
	}
	return append(steps, lanes...)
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
			case atom.Op == pdg.Min || atom.Op == pdg.Max:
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

// outline returns the figures that the search for hyperplanes goes by.
func (p *prices) outline(stream, vector bool) hyperplane.Machine {
	add := p.of(pdg.Add, isa.F64, true)
	m := hyperplane.Machine{
		Cache: p.cache(), Lanes: 1, Processors: 1, Reference: p.element,
		Operation: float64(add.Busy(p.length)) / float64(p.length) / 2, // sums and products overlap
		Issue:     p.instruction, Latency: float64(p.of(pdg.Add, isa.F64, false).Latency),
		Sync: 1.5 * p.drain, Fold: p.fold(), Region: p.region,
	}
	if vector {
		m.Lanes = p.length
	}
	if stream {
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
	_, busy := p.spacing(&ref, affine.Const(stride), true, p.length, sharers)
	return busy / float64(p.length)
}
