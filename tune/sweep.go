package tune

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/weft/weft"
	"github.com/weft/weft/tune/job"
	"github.com/weft/weft/tune/plot"
)

// A Sweep compiles and runs a program at every point of a grid.
type Sweep struct {
	Inputs []weft.Input
	Base   Variant // what the axes change
	Axes   []Axis
	job.Measurement
}

// A Survey is the outcome of a sweep.
type Survey struct {
	Axes   []Axis
	Points []Point
}

// A Point is one value from each axis, and the run with those.
type Point struct {
	Values []string
	*job.Result
}

// Run measures every point. A point whose source or machine is faulty is an error,
// before anything runs; one that fails later says so in its result.
func (s *Sweep) Run(ctx context.Context, runner *job.Runner) (*Survey, error) {
	points, err := grid(s.Axes)
	if err != nil {
		return nil, err
	}
	if len(points) == 0 {
		return nil, errors.New("an axis of the sweep has no values")
	}
	p := &preparation{Sweep: s, folder: &runner.Folder, programs: map[string]func() (job.Digest, error){}}
	jobs, faults := make([]job.Job, len(points)), make([]error, len(points))
	err = runner.Each(ctx, len(points), func(_ context.Context, i int) error {
		// A fault does not cancel the points under way, so the first is always found.
		if jobs[i], faults[i] = p.job(ctx, points[i], i == 0); faults[i] != nil {
			faults[i] = fmt.Errorf("with %s: %w", describe(s.Axes, points[i], -1), faults[i])
		}
		return faults[i]
	})
	if err != nil {
		return nil, cmp.Or(append(faults, err)...)
	}
	results, err := runner.Run(ctx, jobs)
	if err != nil {
		return nil, err
	}
	survey := &Survey{Axes: s.Axes}
	for i, values := range points {
		survey.Points = append(survey.Points, Point{values, results[i]})
	}
	return survey, nil
}

// A preparation makes the jobs of a sweep. Points that give the front ends the
// same flags share one run of them.
type preparation struct {
	*Sweep
	folder *job.Folder

	mu       sync.Mutex
	programs map[string]func() (job.Digest, error)
}

func (p *preparation) job(ctx context.Context, values []string, first bool) (j job.Job, err error) {
	v := p.Base
	v.Options.ClangFlags, v.Settings, v.Args = slices.Clip(v.Options.ClangFlags), slices.Clip(v.Settings), slices.Clip(v.Args)
	for i, axis := range p.Axes {
		if err := axis.Apply(&v, values[i]); err != nil {
			return j, err
		}
	}
	if v.Options.Machine = nil; v.Machine != "" || len(v.Settings) > 0 {
		if v.Options.Machine, err = weft.OpenMachine(cmp.Or(v.Machine, weft.DefaultMachine), v.Settings...); err != nil {
			return j, err
		}
	}
	if !first { // the same warnings would come again
		v.Options.Diagnostics = nil
	}
	program, err := p.translation(ctx, v.Options)()
	if err != nil {
		return j, err
	}
	m := p.Measurement
	m.Args = slices.Concat(m.Args, v.Args)
	return p.folder.New(program, v.Options, m)
}

func (p *preparation) translation(ctx context.Context, options weft.Options) func() (job.Digest, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	key := fmt.Sprintf("%q %t %t %t", options.ClangFlags, options.Level == weft.O0, options.Contract, options.PoisonStack)
	if p.programs[key] == nil {
		p.programs[key] = sync.OnceValues(func() (job.Digest, error) { return p.folder.Translate(ctx, options, p.Inputs...) })
	}
	return p.programs[key]
}

// Failures counts the points that did not run to their end.
func (s *Survey) Failures() (n int) {
	for _, p := range s.Points {
		if p.Failure != "" {
			n++
		}
	}
	return n
}

// A column is one figure of each point that ran.
type column struct {
	name string
	cell func(p Point) string
}

// Table returns all the figures of every point, for [Table.CSV]. The column
// "output" numbers the distinct outputs in order of appearance.
func (s *Survey) Table() Table {
	outputs := map[job.Output]int{}
	return s.table("error",
		column{"cycles", func(p Point) string { return integer(p.Cycles) }},
		column{"seconds", func(p Point) string { return fmt.Sprintf("%.6g", p.Seconds()) }},
		column{"instructions", func(p Point) string { return integer(p.Instructions) }},
		column{"flops", func(p Point) string { return integer(p.Flops) }},
		column{"share_of_peak", func(p Point) string { return fixed(p.ShareOfPeak(), 4) }},
		column{"vector_elements", func(p Point) string { return integer(p.VectorElements) }},
		column{"useful_operations", func(p Point) string { return integer(p.UsefulOperations) }},
		column{"lsyncs", func(p Point) string { return integer(p.Lsyncs) }},
		column{"barriers", func(p Point) string { return integer(p.Barriers) }},
		column{"exit_status", func(p Point) string { return integer(p.Status) }},
		column{"output", func(p Point) string {
			if outputs[p.Output] == 0 {
				outputs[p.Output] = len(outputs) + 1
			}
			return integer(outputs[p.Output])
		}},
	)
}

// Summary returns the main figures, for [Table.Print]. Speed-ups are in simulated
// time, over the first point that ran.
func (s *Survey) Summary() Table {
	var first float64
	t := s.table("",
		column{"cycles", func(p Point) string { return integer(p.Cycles) }},
		column{"ms", func(p Point) string { return fixed(1000*p.Seconds(), 3) }},
		column{"speed-up", func(p Point) string {
			first = cmp.Or(first, p.Seconds())
			return fixed(first/p.Seconds(), 2)
		}},
		column{"of peak", func(p Point) string { return fixed(100*p.ShareOfPeak(), 1) + "%" }},
	)
	for i, p := range s.Points {
		if row := t[i+1]; p.Status != 0 {
			row[len(row)-1] = "exit status " + integer(p.Status)
		}
	}
	return t
}

// table has the axes, then the columns, then any failure under a heading.
func (s *Survey) table(failure string, columns ...column) Table {
	var heading []string
	for _, axis := range s.Axes {
		heading = append(heading, axis.Name)
	}
	for _, c := range columns {
		heading = append(heading, c.name)
	}
	t := Table{append(heading, failure)}
	for _, p := range s.Points {
		cells := make([]string, len(columns))
		for i, c := range columns {
			if p.Failure == "" {
				cells[i] = c.cell(p)
			}
		}
		t = append(t, slices.Concat(p.Values, cells, []string{p.Failure}))
	}
	return t
}

// Plot draws cycles, as SVG, along the first of the axes with the most values.
// Each choice from the other axes is a line.
func (s *Survey) Plot(title string) []byte {
	chart := plot.Chart{Title: title, Y: plot.Axis{Label: "cycles"}}
	if len(s.Axes) == 0 {
		return plot.SVG(chart)
	}
	along := 0
	for i, axis := range s.Axes {
		if len(axis.Values) > len(s.Axes[along].Values) {
			along = i
		}
	}
	var places map[string]float64
	chart.X, places = layOut(s.Axes[along])
	lines := map[string]int{}
	for _, p := range s.Points {
		name := describe(s.Axes, p.Values, along)
		if _, ok := lines[name]; !ok {
			lines[name], chart.Series = len(lines), append(chart.Series, plot.Series{Name: name})
		}
		if line := &chart.Series[lines[name]]; p.Failure == "" {
			note := fmt.Sprintf("%s: %d cycles", describe(s.Axes, p.Values, -1), p.Cycles)
			line.Points = append(line.Points, plot.Point{X: places[p.Values[along]], Y: float64(p.Cycles), Note: note})
		}
	}
	for _, line := range chart.Series {
		slices.SortStableFunc(line.Points, func(a, b plot.Point) int { return cmp.Compare(a.X, b.X) })
	}
	return plot.SVG(chart)
}

// layOut places values by their size if all are numbers, or else in their order.
func layOut(axis Axis) (plot.Axis, map[string]float64) {
	named := slices.ContainsFunc(axis.Values, func(value string) bool { _, ok := number(value); return !ok })
	x := plot.Axis{Label: axis.Name, Ticks: map[float64]string{}, Linear: true}
	places := map[string]float64{}
	var last, gap float64
	for i, value := range axis.Values {
		at, _ := number(value)
		if named {
			at = float64(i)
		}
		x.Linear = x.Linear && (i < 2 || at-last == gap)
		x.Ticks[at], places[value], last, gap = value, at, at, at-last
	}
	return x, places
}
