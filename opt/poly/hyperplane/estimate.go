package hyperplane

import (
	"math"
	"slices"

	"github.com/weft/weft/opt/poly"
	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/opt/poly/traffic"
)

// This file estimates the cycles of one statement in given loops, from the model
// alone. It anticipates the planner: it tries each loop for vectors and each for
// processors, keeps in registers what the innermost loops do not move, and shares
// loads among jammed iterations.

// A Machine is what the estimate knows of one. Times are in cycles.
type Machine struct {
	traffic.Cache
	Lanes, Processors int
	// Reference returns the time of one element of a vector reference with a stride
	// in bytes, while so many processors make such references.
	Reference func(write bool, size, stride int64, sharers int) float64
	Operation float64 // on one element of a vector, given that the units overlap
	Issue     float64 // of one instruction
	Latency   float64 // of an operation
	Sync      float64 // between vector references that depend on each other
	Fold      float64 // to reduce a vector to a scalar
	Region    float64 // to start and end the other processors
}

// jammed is how many iterations the planner is expected to jam.
const jammed = 4

// A shape sums up the domain of a statement, for likely sizes.
type shape struct {
	instances float64
	centre    []float64 // a point: 1, the parameters, the iterators
	bytes     float64   // that it touches
}

func (s *Search) measure(statement *poly.Statement) shape {
	first := 1 + len(s.Parameters)
	point := slices.Repeat([]float64{poly.LikelySize}, first+statement.Depth())
	point[0] = 1
	whole := shape{centre: make([]float64, len(point))}
	samples := max(2, 6-statement.Depth()/2)
	bounds := make([]ilp.Set, len(point)) // of each iterator, given those before
	for x, set := len(point)-1, statement.Domain; x >= first; x, set = x-1, s.solver.Project(set, x) {
		bounds[x] = set
	}
	var visit func(x int, weight float64)
	visit = func(x int, weight float64) {
		if x == len(point) {
			whole.instances += weight
			for i := range point {
				whole.centre[i] += float64(weight * point[i])
			}
			return
		}
		point[x] = 0
		low, high := chord(bounds[x], point, ilp.Var(x))
		for i := 0; i < samples && low <= high; i++ {
			point[x] = low + (high-low)*(float64(i)+0.5)/float64(samples)
			visit(x+1, weight*(high-low+1)/float64(samples))
		}
	}
	if visit(first, 1); whole.instances == 0 {
		return shape{instances: 1, centre: point}
	}
	for i := range whole.centre {
		whole.centre[i] /= whole.instances
	}
	var loops []loop
	for i := range statement.Depth() {
		loops = append(loops, loop{direction: ilp.Var(1 + i), trips: s.length(statement, whole.centre, ilp.Var(1+i))})
	}
	whole.bytes = s.machine.Footprint(walks(statement, loops))
	return whole
}

// chord returns how far a point can go along a direction, back and forth, within a set.
func chord(set ilp.Set, point []float64, direction ilp.Form) (low, high float64) {
	const far = 4 * poly.LikelySize * poly.LikelySize
	low, high = -far, far
	for _, f := range set {
		room := 0.0
		for i, c := range f {
			room += float64(float64(c) * point[i])
		}
		if slope := float64(f.Dot(direction)); slope > 0 {
			low = max(low, -room/slope)
		} else if slope < 0 {
			high = min(high, -room/slope)
		}
	}
	return low, high
}

// length returns the instances of a statement on a line, whose direction numbers
// the iterators from 1.
func (s *Search) length(statement *poly.Statement, through []float64, direction ilp.Form) float64 {
	low, high := chord(statement.Domain, through, direction.Shift(1, len(s.Parameters)))
	return max(high-low+1, 1)
}

// A loop is a level as one statement sees it.
type loop struct {
	level
	direction ilp.Form // of one step, with the iterators numbered from 1; nil if it has one iteration
	trips     float64
	entries   float64
}

// loops returns those of a statement that has all it needs, and whether every
// iteration of them has an instance.
func (s *Search) loops(statement *poly.Statement, path []level) (loops []loop, dense bool) {
	var spanned ilp.Basis
	var own []int // the levels that fix a new direction
	for i, l := range path {
		loops = append(loops, loop{level: l, trips: 1})
		if more, isNew := spanned.With(s.Linear(l.row[statement.Index])); isNew && l.tile == 0 {
			spanned, own = more, append(own, i)
		}
	}
	dense = len(own) == statement.Depth()
	for _, i := range own {
		var others ilp.Basis
		for _, j := range own {
			if j != i {
				others = append(others, s.Linear(path[j].row[statement.Index]))
			}
		}
		direction := others.Kernel(statement.Depth())[0]
		step := s.Linear(path[i].row[statement.Index]).Dot(direction)
		loops[i].direction, dense = direction.Scale(step/max(step, -step, 1)).Shift(0, 1), dense && step*step == 1
		loops[i].trips = s.length(statement, s.shapes[statement.Index].centre, loops[i].direction)
	}
	s.cutToTiles(statement, loops)
	// The outermost loop has whatever trips the others leave unexplained.
	runs := s.shapes[statement.Index].instances
	for i := len(loops) - 1; i >= 0; i-- {
		if i == 0 {
			loops[i].trips = max(runs, 1)
		}
		runs /= loops[i].trips
		loops[i].entries = max(runs, 1)
	}
	return loops, dense
}

// cutToTiles moves to each tile loop the trips that it takes from the loop within.
func (s *Search) cutToTiles(statement *poly.Statement, loops []loop) {
	for i := range loops {
		tile := &loops[i]
		for j := len(loops) - 1; tile.tile > 0 && j > i; j-- {
			inner, size := &loops[j], float64(tile.tile)
			if inner.tile > 0 || s.Linear(tile.row[statement.Index]).Shift(0, 1).Dot(inner.direction) == 0 || inner.trips <= size {
				continue
			}
			if tile.direction == nil {
				tile.direction, tile.trips = inner.direction.Scale(int64(tile.tile)), inner.trips/size
			}
			inner.trips = size
		}
	}
	for i, l := range loops {
		if l.wavefront { // its front crosses as many tiles as the shorter side has, at most
			loops[i+1].trips = l.trips * loops[i+1].trips / (l.trips + loops[i+1].trips - 1)
		}
	}
}

func stride(ref poly.Reference, l loop) int64 {
	if ref.Irregular {
		return math.MaxInt32
	}
	return ref.Address.Dot(l.direction)
}

// walks returns how the references of a statement move in some loops.
func walks(statement *poly.Statement, loops []loop) (walks []traffic.Walk) {
	for _, ref := range statement.References {
		w := traffic.Walk{Array: ref.Array, Write: ref.Write, Size: float64(ref.Size)}
		for _, l := range loops {
			w.Steps = append(w.Steps, traffic.Step{Stride: float64(ref.Address.Dot(l.direction)), Trips: l.trips})
		}
		walks = append(walks, w)
	}
	return walks
}

func (s *Search) estimate(statement *poly.Statement, path []level) float64 {
	s.solver.Spend(len(path) * len(path) * len(statement.References) * 20)
	loops, dense := s.loops(statement, path)
	e := estimate{Machine: s.machine, Statement: statement, loops: loops, instances: s.shapes[statement.Index].instances}
	e.refs = s.ownReferences(statement, loops)
	best := math.Inf(1)
	for vector := -1; vector < len(loops); vector++ {
		for stream := -1; stream < len(loops); stream++ {
			if e.allows(vector, stream) {
				best = min(best, e.cycles(vector, stream))
			}
		}
	}
	if !dense {
		best *= 4 // its innermost loop tests for divisibility
	}
	return s.machine.Delayed(best, s.machine.Moved(walks(statement, loops)))
}

// ownReferences leaves out the loads that an earlier statement of the same innermost
// loop has just made, or whose value it has just stored.
func (s *Search) ownReferences(statement *poly.Statement, loops []loop) []poly.Reference {
	refs := slices.Clone(statement.References)
	if len(loops) == 0 {
		return refs
	}
	var path []level
	for _, l := range loops {
		path = append(path, l.level)
	}
	for _, other := range path[len(path)-1].members {
		if other.Index >= statement.Index || other.Depth() != statement.Depth() || s.freedom(group{path: path}, other) > 0 {
			continue
		}
		theirs, _ := s.loops(other, path)
		refs = slices.DeleteFunc(refs, func(ref poly.Reference) bool {
			return !ref.Write && slices.ContainsFunc(other.References, func(made poly.Reference) bool {
				return made.Array == ref.Array && made.Address.At(0) == ref.Address.At(0) &&
					slices.EqualFunc(loops, theirs, func(l, m loop) bool { return stride(ref, l) == stride(made, m) })
			})
		})
	}
	return refs
}

type estimate struct {
	Machine
	*poly.Statement
	refs      []poly.Reference
	loops     []loop
	instances float64
}

// allows reports whether two loops can have the lanes and the processors; -1 is none.
func (e *estimate) allows(vector, stream int) bool {
	if vector >= 0 {
		l := e.loops[vector]
		folds := l.kind == reducing && vector == len(e.loops)-1
		if e.Lanes < 2 || l.tile > 0 || l.direction == nil || l.kind != parallel && !folds || stream > vector {
			return false
		}
	}
	return stream < 0 || e.Processors > 1 && e.loops[stream].kind == parallel
}

func (e *estimate) cycles(vector, stream int) float64 {
	sharers, share, start := 1, 1.0, 0.0
	if stream >= 0 {
		l := e.loops[stream]
		sharers, share = e.Processors, math.Ceil(l.trips/float64(e.Processors))/l.trips
		if l.tile > 0 { // the tiles of a front are few, and those at its ends are partly empty
			share += 1 / l.trips
		}
		start = l.entries * e.Region / float64(len(l.members))
	}
	if vector < 0 {
		return start + float64(share*e.instances*e.scalarTime())
	}
	trips := e.loops[vector].trips
	if stream == vector {
		trips *= share
	}
	length := trips / math.Ceil(trips/float64(e.Lanes))
	best := math.Inf(1)
	for jam := -1; jam < len(e.loops)-1; jam++ {
		if jam < 0 || jam != vector && e.loops[jam].kind == parallel && e.loops[jam].trips >= 2*jammed {
			best = min(best, e.vectorTime(vector, jam, sharers, length))
		}
	}
	return start + float64(share*e.instances*best) + e.waits(vector, stream, share, length)
}

// frequency returns how often a reference is made for each instance, if it can stay in
// a register across the innermost loops, which start at from.
func (e *estimate) frequency(ref poly.Reference, from int) float64 {
	often := ref.Repeats
	for i := len(e.loops) - 1; i >= from && ref.Repeats == 1 && stride(ref, e.loops[i]) == 0; i-- {
		often /= e.loops[i].trips
	}
	return often
}

func (e *estimate) scalarTime() float64 {
	instructions := 2 + e.Operations
	for _, ref := range e.refs {
		instructions += 2 * e.frequency(ref, 0)
	}
	if n := len(e.loops); n > 0 && e.loops[n-1].kind != parallel {
		return max(instructions*e.Issue, e.Latency*(1+float64(e.Operations/2)))
	}
	return instructions * e.Issue
}

// vectorTime returns that of one instance, in vectors of some length.
func (e *estimate) vectorTime(vector, jam, sharers int, length float64) float64 {
	var loads, stores float64
	instructions := 3 + e.Operations
	for _, ref := range e.refs {
		often, bytes := e.frequency(ref, vector+1), stride(ref, e.loops[vector])
		if jam >= 0 && stride(ref, e.loops[jam]) == 0 {
			often /= jammed
		}
		switch instructions += 2 * often; {
		case bytes == 0:
		case ref.Write:
			stores += float64(often * e.Reference(true, ref.Size, bytes, sharers))
		default:
			loads += float64(often * e.Reference(false, ref.Size, bytes, sharers))
		}
	}
	// A little of the sum breaks ties in favour of less work.
	arithmetic := e.Operations * e.Operation
	return max(loads, stores, arithmetic, instructions*e.Issue/length) + float64((loads+stores)/64)
}

// waits returns the time of syncs and folds. A loop that carries a dependence needs a
// sync in each iteration, unless the value can stay in a register.
func (e *estimate) waits(vector, stream int, share, length float64) (cycles float64) {
	inRegister := func(from int) bool {
		return !slices.ContainsFunc(e.References, func(ref poly.Reference) bool {
			return ref.Write && slices.ContainsFunc(e.loops[from:], func(l loop) bool { return stride(ref, l) != 0 })
		})
	}
	for i, l := range e.loops {
		times := l.entries * l.trips
		if stream >= 0 && i >= stream {
			times *= share
		}
		switch {
		case l.kind == parallel || l.direction == nil:
		case i == vector:
			cycles += float64(times / l.trips * e.Fold)
		case i < vector: // one for each loop in its body
			cycles += times * e.Sync / float64(len(e.loops[i+1].members))
		case !inRegister(i) && !(i == len(e.loops)-1 && e.handsOn(l)):
			cycles += float64(times / length * e.Sync)
		}
	}
	return cycles
}

// handsOn reports whether an iteration of l reads what the one before has written.
func (e *estimate) handsOn(l loop) bool {
	return slices.ContainsFunc(e.References, func(write poly.Reference) bool {
		return write.Write && slices.ContainsFunc(e.References, func(read poly.Reference) bool {
			return read.Array == write.Array && read.Address.Plus(stride(write, l)).Equal(write.Address)
		})
	})
}
