// Package traffic estimates how many bytes a loop nest moves between the cache and
// memory.
//
// Going outward, it finds the first loop whose iterations each touch more than the
// cache holds. Nothing is reused from one of those iterations to the next, so each
// moves its whole footprint. A nest that fits is taken to find its data there.
package traffic

import (
	"cmp"
	"math"
	"slices"
)

// A Cache is the one that vector references go through.
type Cache struct {
	Size, Line float64 // in bytes
	Bandwidth  float64 // to memory, in bytes a cycle
}

// Room returns how much of the cache a nest can count on, as its arrays collide.
func (c Cache) Room() float64 { return c.Size * 3 / 4 }

// A Walk is how one reference moves in the loops around it.
type Walk struct {
	Array int
	Write bool
	Size  float64
	Steps []Step // outermost first; all the walks of a nest have as many
}

// A Step is one loop of a walk.
type Step struct {
	Stride, Trips float64
}

// lines returns the bytes in the lines that some steps touch.
func (c Cache) lines(size float64, steps []Step) float64 {
	steps = slices.Clone(steps)
	slices.SortFunc(steps, func(a, b Step) int { return cmp.Compare(math.Abs(a.Stride), math.Abs(b.Stride)) })
	span := max(size, c.Line)
	touched := span
	for _, step := range steps {
		stride := math.Abs(step.Stride)
		wider := span + float64(stride*(step.Trips-1))
		if stride <= span { // it goes over much the same ground again
			touched *= wider / span
		} else {
			touched *= step.Trips
		}
		span = wider
	}
	return touched
}

// footprint returns the bytes that one run of the loop at a depth touches, and those
// that it moves: what it writes goes back to memory too.
func (c Cache) footprint(walks []Walk, depth int) (touched, moved float64) {
	var arrays []int
	most, written := map[int]float64{}, map[int]float64{}
	for _, w := range walks {
		if most[w.Array] == 0 {
			arrays = append(arrays, w.Array)
		}
		bytes := c.lines(w.Size, w.Steps[depth:])
		if most[w.Array] = max(most[w.Array], bytes); w.Write {
			written[w.Array] = max(written[w.Array], bytes)
		}
	}
	for _, array := range arrays {
		touched, moved = touched+most[array], moved+most[array]+written[array]
	}
	return touched, moved
}

// Footprint returns the bytes that a whole nest touches.
func (c Cache) Footprint(walks []Walk) float64 {
	touched, _ := c.footprint(walks, 0)
	return touched
}

// Moved returns the bytes that a nest moves.
func (c Cache) Moved(walks []Walk) float64 {
	if len(walks) == 0 || c.Size == 0 || c.Footprint(walks) <= c.Room() {
		return 0
	}
	runs, depth := 1.0, 0
	for ; depth+1 < len(walks[0].Steps); depth++ {
		if touched, _ := c.footprint(walks, depth+1); touched <= c.Room() {
			break
		}
		runs *= walks[0].Steps[depth].Trips
	}
	_, moved := c.footprint(walks, depth)
	return runs * moved
}

// Delayed returns the cycles of work that also moves some bytes. The two overlap,
// though not perfectly.
func (c Cache) Delayed(cycles, bytes float64) float64 {
	if bytes == 0 {
		return cycles
	}
	return math.Hypot(cycles, bytes/c.Bandwidth)
}
