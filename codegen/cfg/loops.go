package cfg

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// findLoops finds the natural loops of g, whose blocks are in reverse postorder,
// and makes the blocks of each adjacent.
func (g *Graph) findLoops() {
	for _, header := range slices.Backward(g.Blocks) {
		if header.heads != nil && len(header.Preds) > 1 {
			collect(header)
		}
	}
	members := map[*Loop][]*Block{} // its own blocks and the headers of its children
	for _, b := range g.Blocks {
		l := b.Loop
		if b.IsHeader() {
			l = l.Parent
		}
		members[l] = append(members[l], b)
	}
	g.Blocks = g.Blocks[:0]
	var place func(l *Loop)
	place = func(l *Loop) {
		for _, b := range members[l] {
			g.Blocks = append(g.Blocks, b)
			if inner := b.Loop; inner != l {
				g.Loops = append(g.Loops, inner)
				place(inner)
				inner.Last = g.Blocks[len(g.Blocks)-1]
			}
		}
	}
	place(nil)
	number(g.Blocks)
}

// collect makes the loop of a header, after the loops within it.
func collect(header *Block) {
	l := &Loop{Source: header.heads, Header: header, Preheader: header.Preds[0]}
	header.Loop = l
	for work := slices.Clone(header.Preds[1:]); len(work) > 0; {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		inner := b.Loop
		if inner == nil {
			b.Loop, work = l, append(work, b.Preds...)
			continue
		}
		for inner.Parent != nil {
			inner = inner.Parent
		}
		if inner != l {
			inner.Parent, work = l, append(work, inner.Preheader)
		}
	}
}

// The guesses behind frequencies.
const (
	trips        = 10
	exitOdds     = 1.0 / trips // against staying in the loop
	rareOdds     = 1.0 / 1024  // of a path that never returns, or calls a cold function
	skipOdds     = 1.0 / 3     // of going round a loop rather than into it
	fallbackOdds = 1.0 / 8     // of a loop that runs when a run-time test fails
	seldomOdds   = 1.0 / 64    // of the outcome that a test is marked against
	equalOdds    = 2.0 / 3     // of two values being equal

	leastFreq, greatestFreq = 1e-30, 1e30
)

// estimateFrequencies spreads one call over the blocks. A loop runs a fixed
// number of times, and its exits share what entered it.
func (g *Graph) estimateFrequencies() {
	g.guessOdds()
	exits := map[*Loop][]*Block{}
	g.Blocks[0].Freq = 1
	for _, b := range g.Blocks {
		if b.IsHeader() {
			b.Freq *= trips
		}
		b.Freq = min(max(b.Freq, leastFreq), greatestFreq)
		for i, succ := range b.Succs {
			if succ.ID > b.ID {
				succ.Freq += float64(b.Freq * b.Odds[i])
			}
			if b.Loop != nil && !b.Loop.Contains(succ) {
				exits[b.Loop] = append(exits[b.Loop], succ)
			}
		}
		for l := b.Loop; l != nil && l.Last == b; l = l.Parent {
			total := 0.0
			for _, exit := range exits[l] {
				total += exit.Freq
			}
			for _, exit := range exits[l] {
				exit.Freq *= l.Preheader.Freq / total
				if l.Parent != nil && !l.Parent.Contains(exit) {
					exits[l.Parent] = append(exits[l.Parent], exit)
				}
			}
		}
	}
}

// guessOdds gives each edge the chance that its block takes it.
func (g *Graph) guessOdds() {
	rare := make([]bool, len(g.Blocks))
	for _, b := range slices.Backward(g.Blocks) {
		returns := len(b.Steps) > 0 && b.Steps[len(b.Steps)-1].Item.Op == pdg.Return
		rare[b.ID] = !returns && !slices.ContainsFunc(b.Succs, func(succ *Block) bool { return !rare[succ.ID] }) ||
			slices.ContainsFunc(b.Steps, callsCold)
	}
	for _, b := range g.Blocks {
		b.Odds = make([]float64, len(b.Succs))
		total := 0.0
		for i, succ := range b.Succs {
			switch {
			case rare[succ.ID]:
				b.Odds[i] = rareOdds
			case b.Loop != nil && !b.Loop.Contains(succ) && b.isUnexpected(i):
				b.Odds[i] = exitOdds * seldomOdds
			case b.Loop != nil && !b.Loop.Contains(succ):
				b.Odds[i] = exitOdds
			default:
				b.Odds[i] = b.bias(i)
			}
			total += b.Odds[i]
		}
		for i := range b.Odds {
			b.Odds[i] /= total
		}
	}
}

// bias weighs the edge to successor i by what is tested and by where it leads.
func (b *Block) bias(i int) float64 {
	if len(b.Succs) != 2 || b.Table != nil {
		return 1
	}
	switch entered, other := b.Succs[i].entersLoop(), b.Succs[1-i].entersLoop(); {
	case b.isUnexpected(i):
		return seldomOdds
	case b.Succs[i].Table != nil:
		return float64(len(b.Succs[i].Succs))
	case entered != nil && entered.Source.Plan.Fallback:
		return fallbackOdds
	case entered == nil && other != nil && !other.Source.Plan.Fallback:
		return skipOdds
	case b.Cond.Op == pdg.Eq && i == 1, b.Cond.Op == pdg.Ne && i == 0:
		return equalOdds
	}
	return 1
}

// isUnexpected reports whether the condition is marked as seldom leading to successor i.
func (b *Block) isUnexpected(i int) bool {
	return len(b.Succs) == 2 && b.Table == nil && (b.Cond.Has(pdg.Seldom) && i == 1 || b.Cond.Has(pdg.Mostly) && i == 0)
}

// entersLoop returns the loop whose preheader b is, or nil.
func (b *Block) entersLoop() *Loop {
	if len(b.Succs) == 1 && b.Succs[0].IsHeader() && b.Succs[0].ID > b.ID {
		return b.Succs[0].Loop
	}
	return nil
}

func callsCold(step pdg.Step) bool {
	call := step.Item
	return call != nil && call.Op == pdg.Call && call.Callee() != nil && call.Callee().Is(pdg.Cold)
}
