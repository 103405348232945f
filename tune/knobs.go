package tune

import (
	"context"
	"slices"

	"github.com/weft/weft"
)

// A knob is a choice that leaves the rows of a schedule alone.
type knob struct {
	name string
	// settings returns copies of s with the choice made otherwise. Some may be illegal.
	settings func(nest *weft.Nest, s weft.Schedule) []weft.Schedule
}

var knobs = []knob{{"tiles", tileSettings}, {"vector", vectorSettings}, {"stream", streamSettings}, {"unroll", unrollSettings}}

var (
	tileSizes     = []int{16, 32, 64, 128, 256}
	unrollFactors = []int{1, 2, 4, 8}
)

// edits returns a copy of s for each of its loops that edit changes.
func edits(s weft.Schedule, edit func(whole weft.Schedule, loop *weft.ScheduleNode) bool) (copies []weft.Schedule) {
	for i := range slices.Collect(s.Loops()) {
		if edited := s.Clone(); edit(edited, slices.Collect(edited.Loops())[i]) {
			copies = append(copies, edited)
		}
	}
	return copies
}

// tileSettings tiles a schedule that has no tiles, or else halves or doubles one.
func tileSettings(nest *weft.Nest, s weft.Schedule) (settings []weft.Schedule) {
	const smallest, largest = 2, 4096
	for _, scale := range []float64{2, 0.5} {
		settings = append(settings, edits(s, func(_ weft.Schedule, loop *weft.ScheduleNode) bool {
			loop.Tile = int(float64(loop.Tile) * scale)
			return smallest <= loop.Tile && loop.Tile <= largest
		})...)
	}
	if len(settings) > 0 {
		return settings
	}
	for _, size := range tileSizes {
		if tiled, ok := nest.Tile(s, size); ok {
			settings = append(settings, tiled)
		}
	}
	return settings
}

func vectorSettings(_ *weft.Nest, s weft.Schedule) []weft.Schedule {
	return choices(s, func(loop *weft.ScheduleNode) *weft.Choice { return &loop.Vector })
}

func streamSettings(_ *weft.Nest, s weft.Schedule) []weft.Schedule {
	return choices(s, func(loop *weft.ScheduleNode) *weft.Choice { return &loop.Stream })
}

// choices gives vectors, or processors, to each loop in turn, and then keeps them
// from each outermost loop and all in it.
func choices(s weft.Schedule, choice func(*weft.ScheduleNode) *weft.Choice) []weft.Schedule {
	always := edits(s, func(whole weft.Schedule, loop *weft.ScheduleNode) bool {
		for other := range whole.Loops() {
			if encloses(other, loop) || encloses(loop, other) {
				*choice(other) = weft.Auto
			}
		}
		*choice(loop) = weft.Always
		return true
	})
	never := edits(s, func(whole weft.Schedule, loop *weft.ScheduleNode) bool {
		for inner := range (weft.Schedule{loop}).Loops() {
			*choice(inner) = weft.Never
		}
		return slices.Contains(whole, loop)
	})
	return append(always, never...)
}

func encloses(outer, inner *weft.ScheduleNode) bool {
	return slices.Contains(slices.Collect(outer.Body.Loops()), inner)
}

func unrollSettings(_ *weft.Nest, s weft.Schedule) (settings []weft.Schedule) {
	for _, factor := range unrollFactors {
		settings = append(settings, edits(s, func(_ weft.Schedule, loop *weft.ScheduleNode) bool {
			loop.Unroll = factor
			return loop.Tile == 0
		})...)
	}
	return settings
}

// bare returns s without its tiles and marks.
func bare(s weft.Schedule) (nodes weft.Schedule) {
	for _, node := range s {
		if node.Tile > 0 && !node.Wavefront {
			nodes = append(nodes, bare(node.Body)...)
		} else {
			nodes = append(nodes, &weft.ScheduleNode{Statement: node.Statement, Rows: node.Rows, Wavefront: node.Wavefront, Body: bare(node.Body)})
		}
	}
	return nodes
}

// A neighbour is a schedule with one knob turned.
type neighbour struct {
	schedule weft.Schedule
	knob     string
}

// neighbours returns those of v, in random order.
func (e *explorer) neighbours(v *version) (all []neighbour) {
	for _, k := range knobs {
		for _, s := range k.settings(e.nest, v.schedule) {
			all = append(all, neighbour{s, k.name})
		}
	}
	e.random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

// refine climbs: each round turns the knobs of the fastest versions whose knobs
// have not been turned yet.
func (e *explorer) refine(ctx context.Context, runs int) error {
	const rounds = 3
	for left, end := rounds, e.budget-runs; left > 0 && e.budget > end; left-- {
		r := e.newRound(part(e.budget-end, left))
		for _, v := range e.ranked {
			if v.refined {
				continue
			}
			for _, n := range e.neighbours(v) {
				if v.refined = r.isOpen(ctx); v.refined {
					e.propose(n.schedule, v.point, n.knob)
				}
			}
			if len(e.waiting)-r.first >= r.runs || !r.isOpen(ctx) {
				break
			}
		}
		if err := r.finish(ctx); err != nil {
			return err
		}
	}
	return nil
}
