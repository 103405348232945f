package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/weft/weft"
	"github.com/weft/weft/sim/stats"
)

// This file repeats the experiments of the paper's section 4.2, and the rank-64
// update, on the programs beside it.

const (
	clusters    = 4
	clusterSize = 8
	clockMHz    = 5.882
)

func (b build) without(features weft.Features) build {
	b.Disable |= features
	return b
}

func (b build) placed(place weft.Place) build {
	b.Placement = place
	return b
}

func (b build) on(machine string) build {
	b.machine = machine
	return b
}

// scaled returns b on one cluster, on two, and so on.
func (b build) scaled() (builds []build) {
	for n := range clusters {
		b.settings = []string{fmt.Sprint("processors=", (n+1)*clusterSize)}
		builds = append(builds, b)
	}
	return builds
}

// An experiment gives a figure for each build after the first, which is its baseline.
type experiment struct {
	title, program string
	figure         func(baseline, c stats.Counters) float64
	builds         []build
}

func megaflops(_, c stats.Counters) float64 { return float64(c.Flops) / float64(c.Cycles) * clockMHz }

func experiments() []experiment {
	plain := optimized()
	global, oneCluster := plain.placed(weft.GlobalPlace), plain.on("fx8")
	after := func(baseline build, rest []build) []build { return append([]build{baseline}, rest...) }
	fusions := func(machine string, columns int) (builds []build) {
		for _, variant := range []string{"-DINNER", "-DOUTER", "-DFUSED"} {
			builds = append(builds, optimized(variant, fmt.Sprint("-DCOLUMNS=", columns)).on(machine))
		}
		return builds
	}
	return []experiment{
		{"gain from prefetch, conjugate gradients", "gradient", gain, []build{global.without(weft.Prefetching), global}},
		{"gain from prefetch, integrals", "integrals", gain, []build{plain.without(weft.Prefetching), plain}},
		{"gain from private over expanded arrays", "molecules", gain, []build{optimized("-DEXPANDED").without(weft.Partitioning), plain}},
		{"global data on 1 to 4 clusters, against cluster data on one", "gradient", gain, after(oneCluster, global.scaled())},
		{"partitioned data, likewise", "gradient", gain, after(oneCluster, plain.scaled())},
		{"outer loops, and those fused, against inner ones of 192, on fx8", "flow", gain, fusions("fx8", 192)},
		{"likewise on cedar", "flow", gain, fusions("cedar", 192)},
		{"against inner ones of 2000, on fx8", "flow", gain, fusions("fx8", 2000)},
		{"likewise on cedar", "flow", gain, fusions("cedar", 2000)},
		{"rank-64 Mflop/s on 1 to 4 clusters, no prefetch", "rank64", megaflops, after(global, global.without(weft.Prefetching).scaled())},
		{"with prefetch", "rank64", megaflops, after(global, global.scaled())},
		{"staged through the cache", "rank64", megaflops, after(global, optimized("-DSTAGED").placed(weft.GlobalPlace).scaled())},
	}
}

func effects(table *tabwriter.Writer) error {
	for _, e := range experiments() {
		counters, err := compareBuilds("tests/cedar/programs/"+e.program+".c", "kernel", e.builds...)
		if err != nil {
			return err
		}
		var figures []string
		for _, c := range counters[1:] {
			figures = append(figures, fmt.Sprintf("%.2f", e.figure(counters[0], c)))
		}
		fmt.Fprintf(table, "%s\t%s\n", e.title, strings.Join(figures, "  "))
	}
	return nil
}
