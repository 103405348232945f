package main

import (
	"fmt"
	"log"
	"maps"
	"slices"

	"github.com/weft/weft"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/sim/stats"
	"github.com/weft/weft/tests/harness"
)

type speedup struct{ harness.Ratios }

func (s *speedup) take(p program) {
	object := p.object("-ffast-math")
	one, four := simulate(object, "x1-ssp", 0), simulate(object, "x1", 0)
	for _, name := range slices.Sorted(maps.Keys(one.Functions)) {
		if x, y := one.Functions[name].Cycles, four.Functions[name].Cycles; harness.IsKernel(name) {
			fmt.Fprintf(table, "%s\t%s\t%d\t%d\t%.2f\n", p.Name(), name, x, y, s.Add(x, y))
		}
	}
}

func (s *speedup) summary() string {
	return fmt.Sprintf("x1-ssp / x1 over %d kernels: %.2f", len(s.Ratios), s.Mean())
}

type syncs struct {
	left, all       int64
	waiting, cycles int64 // of the kernels
	slowdowns       harness.Ratios
}

func (s *syncs) take(p program) {
	object := p.object()
	pruned, kept, one := simulate(object, "x1", 0), simulate(object, "x1", weft.LsyncPruning), simulate(object, "x1-ssp", 0)
	s.left, s.all = s.left+pruned.Lsyncs, s.all+kept.Lsyncs
	for _, line := range pruned.Lines {
		if harness.IsKernel(line.Function) {
			s.waiting += line.Stalls[stats.Lsync]
			s.cycles += line.Stalls.Total() - line.Stalls[stats.Idle] - line.Stalls[stats.Barrier]
		}
	}
	fmt.Fprintf(table, "%s\t%d of %d lsyncs\tx1 / x1-ssp %.3f\n", p.Name(), pruned.Lsyncs, kept.Lsyncs, s.slowdowns.Add(pruned.Cycles, one.Cycles))
}

func (s *syncs) summary() string {
	return fmt.Sprintf("pruning leaves %.1f%% of the lsyncs, which take %.1f%% of the kernels' working cycles; x1 / x1-ssp is at most %.3f",
		100*float64(s.left)/float64(s.all), 100*float64(s.waiting)/float64(s.cycles), slices.Max(s.slowdowns))
}

type pipelining struct{ loops, programs harness.Ratios }

// minShare is the part of a program's cycles that a loop must take. The cycles of a
// briefer one are mostly those of the vector work that overlaps it.
const minShare = 0.03

func (m *pipelining) take(p program) {
	object := p.object()
	with, without := simulate(object, "x1-ssp", 0), simulate(object, "x1-ssp", weft.Pipelining)
	m.programs.Add(without.Cycles, with.Cycles)
	cycles := func(r *harness.Run, line int32) (n int64) {
		for _, l := range r.Loops {
			if l.File == p.Path && l.Line == int(line) {
				n += l.Cycles
			}
		}
		return n
	}
	listed := map[int32]bool{}
	for _, r := range with.Compiled.Remarks {
		before, after := cycles(without, r.Pos.Line), cycles(with, r.Pos.Line)
		if r.Marks&pdg.Pipelined != 0 && !listed[r.Pos.Line] && float64(before) >= minShare*float64(without.Cycles) {
			listed[r.Pos.Line] = true
			fmt.Fprintf(table, "%s:%d\t%d\t%d\t%.2f\n", p.Name(), r.Pos.Line, before, after, m.loops.Add(before, after))
		}
	}
}

func (m *pipelining) summary() string {
	return fmt.Sprintf("gain on %d loops: %.2f, and at least %.3f; on whole programs at least %.3f",
		len(m.loops), m.loops.Mean(), slices.Min(m.loops), slices.Min(m.programs))
}

type processors struct{ programs int }

func (m *processors) take(p program) {
	object := p.object()
	for _, n := range []int{1, 2, 4, 16} {
		if err := p.Expect(simulate(object, "x1", 0, fmt.Sprint("processors=", n)).Output); err != nil {
			log.Fatalf("%s on %d processors: %v", p.Name(), n, err)
		}
	}
	object = p.object("-ffast-math")
	if first := simulate(object, "x1", 0); simulate(object, "x1", 0).Output != first.Output {
		log.Fatalf("%s prints something else the second time", p.Name())
	}
	m.programs++
}

func (m *processors) summary() string { return fmt.Sprintf("%d programs agree", m.programs) }
