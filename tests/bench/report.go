package main

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/weft/weft/tests/harness"
)

// A speedup compares two builds.
type speedup struct{ slow, fast string }

func (s speedup) String() string { return s.slow + "/" + s.fast }

func (s speedup) of(k kernel) (float64, bool) {
	slow, fast := k.Cycles[s.slow], k.Cycles[s.fast]
	return float64(slow) / float64(fast), slow > 0 && fast > 0
}

type report struct {
	suite    `json:"-"`
	Version  int                `json:"version"`
	FastMath bool               `json:"fast_math"`
	Kernels  []kernel           `json:"kernels"`
	Means    map[string]float64 `json:"geometric_means"` // of each speedup, over the kernels that have it
}

func newReport(all suite, kernels []kernel, fastMath bool) report {
	r := report{suite: all, Version: 1, FastMath: fastMath, Kernels: kernels, Means: map[string]float64{}}
	for _, s := range r.speedups {
		var ratios harness.Ratios
		for _, k := range kernels {
			if ratio, ok := s.of(k); ok {
				ratios = append(ratios, ratio)
			}
		}
		if len(ratios) > 0 {
			r.Means[s.String()] = ratios.Mean()
		}
	}
	return r
}

func (r report) print(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	row := func(title string, cycles func(build) string, ratio func(speedup) string) {
		fmt.Fprint(table, title, "\t")
		for _, b := range r.builds {
			fmt.Fprint(table, cycles(b), "\t")
		}
		for _, s := range r.speedups {
			fmt.Fprint(table, ratio(s), "\t")
		}
		fmt.Fprintln(table)
	}
	row("cycles", func(b build) string { return b.name }, speedup.String)
	row("", func(b build) string { return b.machine + " " + b.level.String() }, func(speedup) string { return "" })
	for _, k := range r.Kernels {
		row(k.Program+" "+k.Function,
			func(b build) string { return cell("%d", k.Cycles[b.name], k.Cycles[b.name] > 0) },
			func(s speedup) string { ratio, ok := s.of(k); return cell("%.2f", ratio, ok) })
	}
	row("geometric mean", func(build) string { return "" },
		func(s speedup) string { mean, ok := r.Means[s.String()]; return cell("%.2f", mean, ok) })
	return table.Flush()
}

func cell[T int64 | float64](format string, value T, known bool) string {
	if !known {
		return "-"
	}
	return fmt.Sprintf(format, value)
}
