package system

import (
	"math"
	"slices"
)

// An argumentList reads the arguments that are left in a va_list of x86-64,
// without advancing it. Each is one word. Integers and floats fill their own
// slots of the save area, and then share the overflow area.
type argumentList struct {
	call             *call
	integers, floats slots
	overflow         uint64
	floatPositions   []int // in order: which of the arguments picked by position are floats
}

// slots is the part of the save area that is left for one kind of argument.
type slots struct {
	address     uint64
	size, count int
	used        int // the arguments of this kind read in sequence, here or past here
}

func (c *call) argumentList(list uint64) argumentList {
	const integersEnd, floatsEnd = 48, 176
	saveArea := c.loadInteger(list+16, 8)
	left := func(offset uint64, size, end int) slots {
		return slots{address: saveArea + offset, size: size, count: max(0, end-int(offset)) / size}
	}
	return argumentList{
		call:     c,
		integers: left(c.loadInteger(list, 4), 8, integersEnd),
		floats:   left(c.loadInteger(list+4, 4), 16, floatsEnd),
		overflow: c.loadInteger(list+8, 8),
	}
}

// integer returns the argument at a position counted from 1, or the next one for 0.
func (a *argumentList) integer(position int) uint64 {
	integers, floats := a.before(position, &a.integers)
	return a.load(a.integers, integers, floats-a.floats.count)
}

// float is like integer, for a double.
func (a *argumentList) float(position int) float64 {
	integers, floats := a.before(position, &a.floats)
	return math.Float64frombits(a.load(a.floats, floats, integers-a.integers.count))
}

// before counts the arguments that precede one of a kind.
func (a *argumentList) before(position int, kind *slots) (integers, floats int) {
	if position == 0 {
		integers, floats = a.integers.used, a.floats.used
		kind.used++
		return integers, floats
	}
	floats, _ = slices.BinarySearch(a.floatPositions, position)
	return position - 1 - floats, floats
}

// load returns argument i of a kind. The other kind is by then excess past its own slots.
func (a *argumentList) load(kind slots, i, excess int) uint64 {
	if i < kind.count {
		return a.call.loadInteger(kind.address+uint64(i*kind.size), 8)
	}
	return a.call.loadInteger(a.overflow+8*uint64(i-kind.count+max(0, excess)), 8)
}
