package tune

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/weft/weft/tune/plot"
)

// Gain returns the cycles of the compiler's own choice over those of the best.
func (t *Tuning) Gain() float64 { return float64(t.Candidates[0].Cycles) / float64(t.Best.Cycles) }

// With returns the candidates that had an outcome.
func (t *Tuning) With(outcome Outcome) []*Candidate {
	return slices.DeleteFunc(slices.Clone(t.Candidates), func(c *Candidate) bool { return c.Outcome != outcome })
}

// convergence returns the cycles of the best candidate up to each.
func (t *Tuning) convergence() (best []int64) {
	least := t.Candidates[0].Cycles
	for _, c := range t.Candidates {
		if c.Outcome == Right {
			least = min(least, c.Cycles)
		}
		best = append(best, least)
	}
	return best
}

// Table returns every candidate, for [Table.CSV].
func (t *Tuning) Table() Table {
	table := Table{{"candidate", "cycles", "best_so_far", "model_cycles", "outcome", "origin", "nest", "schedule", "detail"}}
	for i, best := range t.convergence() {
		c, cycles, model := t.Candidates[i], "", ""
		if c.Outcome != Failed {
			cycles = integer(c.Cycles)
		}
		if c.Nest != "" {
			model = fixed(c.ModelCycles, 0)
		}
		table = append(table, []string{integer(i + 1), cycles, integer(best), model, string(c.Outcome), c.Origin, c.Nest, c.Schedule, c.Detail})
	}
	return table
}

// Plot draws, as SVG, the distribution of the right candidates' cycles and how the
// best of them fell.
func (t *Tuning) Plot(title string) []byte {
	own := t.Candidates[0]
	tried, falling := plot.Series{Name: "candidates", Dots: true}, plot.Series{Name: "best so far"}
	for i, best := range t.convergence() {
		c, x := t.Candidates[i], float64(i+1)
		if n := len(falling.Points); n > 0 {
			falling.Points = append(falling.Points, plot.Point{X: x, Y: falling.Points[n-1].Y})
		}
		falling.Points = append(falling.Points, plot.Point{X: x, Y: float64(best)})
		if c.Outcome == Right {
			note := fmt.Sprintf("candidate %d (%s): %d cycles\n%s", i+1, c.Origin, c.Cycles, c.Schedule)
			tried.Points = append(tried.Points, plot.Point{X: x, Y: float64(c.Cycles), Note: note})
		}
	}
	sorted := tried
	sorted.Points = slices.SortedStableFunc(slices.Values(tried.Points), func(a, b plot.Point) int { return cmp.Compare(a.Y, b.Y) })
	for i := range sorted.Points {
		sorted.Points[i].X = float64(i + 1)
	}
	level := func(n int) plot.Series {
		y := float64(own.Cycles)
		return plot.Series{Name: own.Origin, Level: true, Points: []plot.Point{{X: 0, Y: y}, {X: float64(n), Y: y}}}
	}
	cycles := plot.Axis{Label: "cycles"}
	return plot.SVG(
		plot.Chart{
			Title: "Distribution: " + title, X: plot.Axis{Label: "candidates, fastest first"}, Y: cycles,
			Series: []plot.Series{sorted, level(len(sorted.Points))},
		},
		plot.Chart{
			Title: "Convergence: " + title, X: plot.Axis{Label: "candidates, as they were tried"}, Y: cycles,
			Series: []plot.Series{tried, level(len(t.Candidates)), falling},
		},
	)
}
