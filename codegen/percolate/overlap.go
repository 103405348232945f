package percolate

// This file overlaps the iterations of a loop, whatever its branches and
// exits. It unwinds the likeliest lap and compacts it. It then breaks the cycle
// after the first words and compacts again, for as long as that helps: those words
// come last, as part of the next trip, and percolate into this one.
//
//	load            load                load
//	mul      =>  L: mul  load    =>     mul  load
//	add             add              L: add  mul  load
//
// All this is done on drafts, and only the best result joins the graph.

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/weft/weft/internal/numeral"
	"github.com/weft/weft/pdg"
)

const (
	maxRotations   = 12
	patience       = 2        // attempts in a row that may bring nothing
	minLapOdds     = 0.3      // of getting round, for a loop to be overlapped
	minGain        = 1.0 / 16 // of the time of an iteration, for unwinding further
	maxGuessedExit = 1.0 / 8  // the odds of an exit of which nothing is known are below this
	loopShare      = 3.0 / 4  // of the room in the microstore that loops may take
)

// An overlap is a loop as a prologue and a kernel.
type overlap struct {
	prologue, kernel chain
	laps             int
	cost             float64 // of an iteration, in cycles
	size             Size
}

// overlapLoops treats the innermost loops, and then those that may skip their inner ones.
func (g *Graph) overlapLoops(options Options) {
	for _, inner := range []bool{true, false} {
		var loops [][]*Node
		for _, h := range g.Refresh() {
			if !h.Header || h.Fixed || h.scheduled || h.Freq < minHotFreq {
				continue
			}
			if body := g.body(h, func(n *Node) bool { return !inner || !n.Header }); body != nil && g.lap(body).odds() >= minLapOdds {
				loops = append(loops, body)
			}
		}
		g.shareOut(loops, options)
	}
}

// shareOut overlaps loops, each within its share of the microstore. What the colder
// ones leave goes to the hotter.
func (g *Graph) shareOut(loops [][]*Node, options Options) {
	slices.SortStableFunc(loops, func(a, b []*Node) int { return cmp.Compare(a[0].Freq, b[0].Freq) })
	weight := 0.0
	for _, body := range loops {
		weight += math.Sqrt(body[0].Freq)
	}
	reserve := g.room().times(1 - loopShare)
	for _, body := range loops {
		own := math.Sqrt(body[0].Freq)
		g.overlapLoop(body, options, g.room().minus(reserve).times(own/max(weight, own)))
		weight -= own
	}
}

// odds returns the chance of getting to the end of t, or 0 if it is empty.
func (t trace) odds() float64 {
	odds := float64(min(len(t.steps), 1))
	for _, s := range t.steps {
		odds *= s.Odds
	}
	return odds
}

func (s Size) times(factor float64) Size {
	return Size{int(float64(s.Words) * factor), int(float64(s.Operations) * factor)}
}

func (g *Graph) overlapLoop(body []*Node, options Options, room Size) {
	t, size := g.lap(body), 0
	for _, s := range t.steps {
		size += s.From.size().Operations
	}
	if t.laps == 0 || size > g.maxTrace() {
		return
	}
	assumeLong(t, body, options.Trips)
	freed, _ := t.freed()
	_, span := g.countedLoop(body[0])
	var best *overlap
	limit := ""
	for times, misses := 1, 0; misses < patience; times *= 2 {
		if times > 1 && times*max(size, 1) > min(options.Unwinding, g.maxTrace()) {
			if misses == 0 {
				limit = "; this level unwinds it no further"
			}
			break
		}
		o := g.rotate(t.unwound(times, span), times*span, t.odds(), room.plus(freed))
		if o == nil {
			limit = "; the microstore or the registers hold no more"
			break
		}
		if misses++; best == nil || o.cost < best.cost*(1-minGain) {
			best, misses = o, 0
		}
	}
	if best != nil {
		g.install(best, t)
		g.remark(best, t.loop, limit)
	}
}

// remark tells of a loop whose iterations now overlap, and of any budget that held it back.
func (g *Graph) remark(o *overlap, loop int32, limit string) {
	if loop == 0 || o.laps == 1 && len(o.prologue) == 0 {
		return
	}
	note := g.loops[loop-1]
	message := fmt.Sprintf("percolated: %s in %s on its likeliest path%s", numeral.Counted(max(note.Unrolled, 1), "iteration"), numeral.Counted(len(o.kernel), "word"), limit)
	pos := pdg.Pos{File: note.Pos.File, Line: note.Pos.Line, Col: note.Pos.Column}
	g.remarks = append(slices.Clip(g.remarks), pdg.Remark{Pos: pos, Topic: "pipeline", Done: true, Marks: pdg.Pipelined, Message: message})
}

// assumeLong makes leaving the loop as rare as it is in so many trips. An exit that
// was guessed to be likely stays so.
func assumeLong(t trace, body []*Node, trips float64) {
	for _, s := range t.steps {
		for _, e := range s.From.Out {
			if trips > 0 && e.Odds > 1/trips && e.Odds < maxGuessedExit && !slices.Contains(body, e.To) {
				s.Odds, e.Odds = s.Odds+e.Odds-1/trips, 1/trips
			}
		}
	}
}

// rotate returns the best overlap of a trace that is span iterations long, or nil.
// A lap gets round with the given odds.
func (g *Graph) rotate(t trace, span int, odds float64, limit Size) (best *overlap) {
	// A trip that leaves the kernel comes back, sooner or later, through the prologue.
	iterations, leaving := 0.0, 1-math.Pow(odds, float64(t.laps))
	for i := range t.laps {
		iterations += math.Pow(odds, float64(i))
	}
	var prologue chain
	var prologueSize Size
	for turn, misses := 0, 0; turn <= maxRotations && misses <= patience; turn++ {
		p, kernel := g.best(t, pathStyles, nil, limit.minus(prologueSize))
		if p == nil {
			break
		}
		cost := (p.merit() + float64(leaving*float64(len(prologue)))) / iterations
		if misses++; best == nil || cost < best.cost {
			best, misses = &overlap{prologue, kernel, t.laps, cost, prologueSize.plus(p.size)}, 0
		}
		cut := kernel.firstCut()
		if cut == len(kernel) || len(kernel)+p.stall() <= p.unitBound() {
			break
		}
		prologue, prologueSize = slices.Concat(prologue, kernel[:cut]), prologueSize.plus(p.size)
		for _, e := range kernel[cut:] { // the code on their exits stays, behind that of the next kernel
			prologueSize = prologueSize.minus(e.From.size())
		}
		t.steps = nil
		for _, e := range kernel {
			t.steps = append(t.steps, step{Edge: e})
		}
		t = t.rotated(cut, span)
	}
	return best
}

// firstCut returns how many words of c to rotate: a quarter, and the idle ones after them.
func (c chain) firstCut() int {
	cut := max(len(c)/4, 1)
	for cut < len(c) && c[cut].From.IsEmpty() {
		cut++
	}
	if cut == len(c) && len(c) > 1 {
		return 1
	}
	return cut
}

// unitBound returns the fewest words in which the units could do the plan's work.
func (p *plan) unitBound() int {
	bound := 1
	for pool, units := range p.t.Pools {
		busy := 0
		for _, use := range p.use {
			busy += use[pool]
		}
		bound = max(bound, (busy+units.Count-1)/units.Count)
	}
	return bound
}

// install replaces the lap of a loop. Paths that left the lap come back to the prologue.
func (g *Graph) install(o *overlap, lap trace) {
	h, whole := lap.steps[0].From, slices.Concat(o.prologue, o.kernel)
	for i, e := range whole[:len(whole)-1] {
		e.To = whole[i+1].From
	}
	whole[len(whole)-1].To = o.kernel.head()
	g.noteUnwinding(h, o.laps)
	o.kernel.head().Header, o.kernel.head().heads, h.heads = true, h.heads, nil
	g.supplant(h, whole.head())
	// With one way round, the prologue belongs to the path that enters the loop.
	if len(o.prologue) > 0 && !slices.ContainsFunc(whole.head().In, func(e *Edge) bool { return e.From.order == 0 || e.From.order >= h.order }) {
		whole.head().Header = false
		for _, e := range o.prologue {
			e.From.scheduled = false
		}
	}
}
