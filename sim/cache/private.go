package cache

import "math"

// A Private cache serves the scalar references of one processor.
//
// A hit must cost the host next to nothing. A large table of hints leads from
// an address straight to the line that probably holds it, whatever the
// associativity. Only checked addresses get lines, so a hit is also the proof
// that the guest may make the reference.
type Private struct {
	shift uint8
	ways  int
	sets  uint64
	lines []Line // set after set
	hints [hintCount]*Line
}

const (
	hintCount = 4096
	wayBits   = 8
	noLine    = ^uint64(0)
)

// A Line is one line of a private cache.
type Line struct {
	Readable uint64 // the number of the line held
	Writable uint64 // the same, if the shared cache has it dirty and no other processor has it
	Arrives  int64  // when its data is there
	Used     int64  // orders the lines of a set for replacement; the caller sets it
}

func newPrivate(shape Shape) *Private {
	c := &Private{shift: shape.shift(), ways: shape.Ways, sets: uint64(shape.Bytes / shape.Line / shape.Ways), lines: make([]Line, shape.Bytes/shape.Line)}
	for i := range c.lines {
		c.lines[i].invalidate()
	}
	for i := range c.hints {
		c.hints[i] = &c.lines[0]
	}
	return c
}

func (l *Line) invalidate() { *l = Line{Readable: noLine, Writable: noLine} }

// Guess returns the number of the line that address is in, and the Line that
// holds it unless that has another number.
func (c *Private) Guess(address uint64) (uint64, *Line) {
	number := address >> (c.shift & 63)
	return number, c.hints[number%hintCount]
}

// find returns the line with this number, or else the one that it would replace.
func (c *Private) find(number uint64) *Line {
	first := int(number&(c.sets-1)) * c.ways
	set := c.lines[first : first+c.ways]
	oldest := int64(math.MaxInt64) // its time above its way, so that the host need not branch
	for way := range set {
		if set[way].Readable == number {
			return &set[way]
		}
		oldest = min(oldest, set[way].Used<<wayBits|int64(way))
	}
	return &set[oldest&(1<<wayBits-1)]
}
