// Package audit checks the verdicts of weft explain against witnesses that it does
// not use: the keywords in the source, and the simulator's counters for the loops
// of the executable.
package audit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft"
	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/report"
	"github.com/weft/weft/sim/stats"
)

// A Tally counts what was checked.
type Tally struct {
	Loops, Ran int
	Outcomes   map[report.Outcome]int
}

// Program explains and runs a program. The error lists each loop that has no
// verdict or several, and each verdict that the counters contradict.
func Program(ctx context.Context, options weft.Options, paths ...string) (Tally, error) {
	r, err := report.Explain(ctx, report.Options{Options: options, Run: &weft.RunOptions{}}, paths...)
	if err != nil {
		return Tally{}, err
	}
	program, err := exe.Load(r.Compiled.Output)
	if err != nil {
		return Tally{}, err
	}
	faults := []error{sameCode(ctx, options, paths, program), census(ctx, options, paths, r)}
	tally, own := Tally{Loops: len(r.Loops), Outcomes: map[report.Outcome]int{}}, int64(0)
	ran := countersByPosition(r, program)
	for _, l := range r.Loops {
		if tally.Outcomes[l.Outcome]++; l.Run != nil {
			tally.Ran, own = tally.Ran+1, own+l.Run.OwnCycles
		}
		if problem := contradiction(l, ran[position{l.Place, l.Column}]); problem != "" {
			faults = append(faults, fmt.Errorf("%s:%d: the verdict is %q [%s], but %s", l.File, l.Line, l.Summary, l.Marks, problem))
		}
	}
	if slack := int64(len(r.Loops)) + r.Run.Cycles/1000; own > r.Run.Cycles+slack {
		faults = append(faults, fmt.Errorf("the loops are charged %d cycles of %d", own, r.Run.Cycles))
	}
	return tally, errors.Join(faults...)
}

// sameCode checks that the verdicts are about what weft cc makes.
func sameCode(ctx context.Context, options weft.Options, paths []string, explained *exe.Executable) error {
	compiled, err := weft.Compile(ctx, options, weft.Files(paths...)...)
	if err != nil {
		return err
	}
	plain, err := exe.Load(compiled.Output)
	if err == nil && !bytes.Equal(plain.Text().Bytes, explained.Text().Bytes) {
		return errors.New("explaining the program changes its code")
	}
	return err
}

type position struct {
	report.Place
	column int
}

// A counted is a loop of the executable that ran.
type counted struct {
	stats.Loop
	innermost bool
}

// countersByPosition leaves out fallbacks and helpers, of which a verdict says nothing.
func countersByPosition(r *report.Report, program *exe.Executable) map[position][]counted {
	outer := map[int]bool{}
	for _, l := range program.Loops {
		outer[l.Parent] = true
	}
	ran := map[position][]counted{}
	for _, l := range r.Run.Stats.Loops {
		if note := program.Loops[l.Number-1]; note.Failed == 0 && !note.Helper && l.Trips > 0 {
			at := position{report.Place{File: l.File, Line: l.Line}, int(note.Pos.Column)}
			ran[at] = append(ran[at], counted{l, !outer[l.Number]})
		}
	}
	return ran
}

// contradiction says how the counters of a loop's copies belie its verdict, if they do.
func contradiction(l *report.Loop, copies []counted) string {
	some := func(test func(counted) bool) bool { return slices.ContainsFunc(copies, test) }
	vectorized, streamed := strings.Contains(l.Marks, "V"), strings.Contains(l.Marks, "M")
	switch gone := []report.Outcome{report.Unwound, report.Deleted, report.Unused}; {
	case slices.Contains(gone, l.Outcome) && len(copies) > 0:
		return "a loop ran"
	case (l.Outcome == report.Deleted || l.Outcome == report.Unused) && l.Run != nil:
		return "its code ran"
	case len(copies) == 0:
	case l.Run == nil:
		return "it ran, and was not measured"
	case !vectorized && some(func(c counted) bool { return c.Vector }):
		return "a vector loop ran"
	case !streamed && some(func(c counted) bool { return c.Streamed }):
		return "a streamed loop ran"
	case some(func(c counted) bool { return c.Vector && c.VectorElements == 0 }):
		return "its vector loop used no vector"
	case vectorized && l.Run.VectorElements == 0 && !mayRunScalar(l):
		return "it used no vector"
	case l.Outcome == report.WithinVector && l.Run.VectorElements == 0 && !mayRunScalar(l):
		return "it used no vector"
	case (l.Outcome == report.Scalar || l.Outcome == report.Pipelined) && !makesCalls(l) && some(func(c counted) bool { return c.innermost && c.VectorElements > 0 }):
		return "it used vectors"
	case some(func(c counted) bool { return c.Streamed && c.Trips > c.Entries }) && l.Run.Elsewhere == 0:
		return "it ran on one processor"
	}
	return ""
}

// makesCalls reports whether a loop may hold vector code that is not its own: that of
// an inlined library routine, or the spills around a call.
func makesCalls(l *report.Loop) bool {
	return slices.ContainsFunc(l.Blockers, func(b report.Blocker) bool { return b.Kind == pdg.Effect && b.Remedy != "" })
}

// mayRunScalar reports whether the verdict owns up to a scalar part or copy.
func mayRunScalar(l *report.Loop) bool {
	return slices.ContainsFunc(l.Notes, func(n report.Note) bool { return n.Topic == "search" }) || strings.Contains(l.Marks, "p") ||
		slices.ContainsFunc(l.Copies, func(c report.Copy) bool { return c.Outcome != l.Outcome })
}
