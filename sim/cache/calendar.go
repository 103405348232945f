package cache

import (
	"math"
	"math/bits"
)

// A calendar records, one bit a tick, when a shared resource is busy.
//
// Processors are simulated in turns, and each runs ahead by the depth of its
// vector queue, so requests do not come in the order of their times. A calendar
// lets a late-simulated request use the gaps that the others left.
type calendar struct {
	cost  int64 // ticks a request, in fixed point
	owed  int64 // the fraction of a tick that earlier requests have not paid
	pages [calendarPages]struct {
		number int64
		busy   uint64
	}
}

const (
	calendarPages = 1024 // of 64 ticks, reused in a ring
	fractionBits  = 16
)

func (c *calendar) setCost(ticksPerRequest float64) {
	c.cost = int64(math.Ceil(ticksPerRequest * (1 << fractionBits)))
}

// book takes the first free ticks from now on that the requests need, and
// returns the time at which the last is served.
func (c *calendar) book(now int64, requests int) int64 {
	if c.owed += int64(requests) * c.cost; c.owed < 1<<fractionBits {
		return now
	}
	return c.pay(now)
}

func (c *calendar) pay(now int64) int64 {
	ticks := c.owed >> fractionBits
	c.owed -= ticks << fractionBits
	for ticks > 0 {
		page := &c.pages[now>>6&(calendarPages-1)]
		if page.number != now>>6 {
			page.number, page.busy = now>>6, 0
		}
		offset := now & 63
		ahead := page.busy >> offset
		if ahead&1 != 0 {
			now += int64(bits.TrailingZeros64(^ahead))
			continue
		}
		run := min(int64(bits.TrailingZeros64(ahead)), 64-offset, ticks)
		page.busy |= math.MaxUint64 >> (-run & 63) << offset
		now += run
		ticks -= run
	}
	return now
}
