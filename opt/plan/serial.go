package plan

import (
	"cmp"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/depend"
)

// This file orders and prices the part of a vector loop that runs a lane at a time. Where the
// vector unit is decoupled, nothing retires while an element is on its way out of a
// register, so it is mostly quicker to store the operands and load them one by one.

// gatherCycles reorders components so that the serial cycles share as few lane loops
// as they can. Each waits on its own latency, and in one loop they do so together.
func gatherCycles(graph *depend.Graph, components [][]int, serial []*pdg.Value) [][]int {
	isCycle := func(c []int) bool {
		return len(c) > 1 && slices.Contains(serial, graph.Nodes[c[0]]) && !isCallOrResult(graph.Nodes[c[0]])
	}
	if first := slices.IndexFunc(components, isCycle); first < 0 || !slices.ContainsFunc(components[first+1:], isCycle) {
		return components
	}
	phase := make([]int, len(graph.Nodes)) // odd for the cycles
	for _, c := range components {
		earliest := 0
		for _, node := range c {
			for _, pred := range graph.Preds[node] {
				earliest = max(earliest, phase[pred])
			}
		}
		if isCycle(c) != (earliest%2 == 1) {
			earliest++
		}
		for _, node := range c {
			phase[node] = earliest
		}
	}
	slices.SortStableFunc(components, func(a, b []int) int { return phase[a[0]] - phase[b[0]] })
	return components
}

// A laneLoop is what the serial items of one list exchange with the vectors.
type laneLoop struct {
	visited     float64 // the share of the lanes that it runs for
	taken, put  float64 // elements, for each of those lanes
	operands    int     // vectors that it reads
	vectors     int     // and those that it fills too
	work        float64 // the cycles of its own items, for each lane of the strip
	touchesData bool
}

func (vp vectorPrice) laneLoop(l *pdg.Loop, serial []*pdg.Value) laneLoop {
	shape, skipped := vp.form.shape, pdg.PredSet{}
	loop := laneLoop{visited: 1, work: vp.scalarWork(l, serial)}
	loop.touchesData = slices.ContainsFunc(serial, func(v *pdg.Value) bool { return v.Op.IsMemory() })
	if l == vp.loop && !vp.form.search {
		if busy := shape.Busy(vp.f, vp.form.serial); busy != nil {
			loop.visited = odds(busy, func(cond *pdg.Value) bool { return vp.work().onData.Get(cond) })
			skipped.Add(busy)
		}
	}
	shares := map[*pdg.Value]float64{}
	for _, v := range vp.paidIn(l) {
		inside, share := slices.Contains(serial, v), min(1, vp.odds(v)/loop.visited)
		for input := range skipped.Inputs(v) {
			if inside && !slices.Contains(vp.form.serial, input) {
				input = cmp.Or(shape.Displaced(input), input)
			}
			if !shape.Varies(input) || inside == slices.Contains(vp.form.serial, input) || inside && shape.IsRamp(input) {
				continue
			}
			if inside && shares[input] == 0 {
				loop.operands++
			}
			if more := max(0, share-shares[input]); inside {
				loop.taken += more
			} else {
				loop.put += more
			}
			shares[input] = max(shares[input], share)
		}
	}
	loop.vectors = len(shares)
	return loop
}

// serialTime estimates the lane loops of one strip, and whether their operands
// had better pass through memory.
func (vp vectorPrice) serialTime(l *pdg.Loop, serial []*pdg.Value) (time float64, buffered bool) {
	p, elements := vp.prices, float64(vp.elements)
	if !slices.ContainsFunc(serial, func(v *pdg.Value) bool { return !isCallOrResult(v) || v.Pred.IsTrue() }) {
		return p.roundTrip * float64(len(serial)), false // calls for rare cases, most likely
	}
	loop, move := vp.laneLoop(l, serial), p.of(pdg.Extract, isa.F64, true)
	lanes, latency := float64(elements*loop.visited), float64(move.Latency)
	if time = p.roundTrip + p.drain + float64(lanes*p.laneTraffic(loop.vectors)); loop.touchesData {
		time += 2 * p.drain
	}
	if p.isInOrder() {
		return time + float64(elements*loop.work) + float64(lanes*(loop.taken+loop.put)*latency/2), false
	}
	const refill = 4 // instructions that are lost as the window fills again
	time += float64(lanes * loop.put * latency / 2)
	work, take := float64(elements*loop.work), latency+float64(move.Busy(1))+float64(refill*p.instruction)
	direct := max(work, float64(lanes*loop.taken*take)+float64(work/2))
	load, store := p.of(pdg.Load, isa.F64, false), p.of(pdg.Store, isa.F64, true)
	stored := p.drain + work + float64(loop.operands*store.Busy(int(lanes))) + float64(lanes*loop.taken*float64(load.Busy(1))/2)
	return time + min(direct, stored), stored < direct
}

// wantsBuffers reports whether the lane loops of l are to get their operands through memory.
func (t *trial) wantsBuffers(l *pdg.Loop) bool {
	vp := t.vectorPrice(l, t.trips(l), 1)
	_, buffered := vp.serialTime(l, t.paidAmong(l, vp.form.serial))
	return buffered
}

// serialDoubt scales the price of a vector loop that is mostly serial. It has little to gain,
// and its lanes overlap less than the iterations of the scalar loop would, if those can at all.
const serialDoubt = 1.25

func (t *trial) isMostlySerial(l *pdg.Loop) bool {
	serial := t.vectorForm(l).serial
	return len(serial) > 0 && len(l.Inner()) == 0 && !t.prices.isInOrder() && 3*len(serial) > 2*len(t.paidIn(l))
}
