package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/weft/weft/internal/numeral"
	"github.com/weft/weft/tune"
	"github.com/weft/weft/tune/job"
)

type tuner struct {
	compile compileFlags
	jobFlags
	search tune.Search
	output string
}

func tuneCommand() *cobra.Command {
	var t tuner
	command := &cobra.Command{
		Use:   "tune FILE... [-o SCHEDULE] [-- ARG...]",
		Short: "Search for the fastest loop schedules",
		Long: `Search the legal schedules of a program's loop nests, with their tiles, unrolling,
and vector and streamed loops. The cost model ranks them; the promising ones are
simulated on all cores, and must print what the untouched program prints. The
fastest is written as a file for --schedule. It is never slower than -O3, the
default level here. After a kill, the same command resumes.
` + compilerFlagsHelp,
		Example: `  weft tune gemm.c --function kernel -o gemm.schedule --csv tried.csv --plot tried.svg
  weft run --schedule gemm.schedule gemm.c`,
		RunE: t.run,
	}
	flags := command.Flags()
	flags.StringVarP(&t.output, "output", "o", "-", "write the best schedule to `FILE`, or with - to stdout")
	flags.StringVar(&t.Function, "function", "", "tune only the function `NAME`")
	flags.IntVar(&t.search.Budget, "budget", tune.DefaultBudget, "simulate at most `N` candidates")
	flags.Uint64Var(&t.search.Seed, "seed", 1, "start the random choices from `N`")
	flags.StringVar((*string)(&t.search.Strategy), "search", string(tune.Automatic), "the `STRATEGY`: auto, exhaustive, decoupling or genetic")
	registerComparison(flags, &t.search.Tolerance, &t.search.Ignore)
	t.jobFlags.register(flags)
	t.compile.register(flags)
	return command
}

func (t *tuner) run(command *cobra.Command, args []string) error {
	paths, env, err := program(command, args)
	switch s := &t.search; {
	case err != nil:
		return err
	case s.Budget < 1 || s.Budget > tune.MaxBudget:
		return fmt.Errorf("--budget must be from 1 to %d", tune.MaxBudget)
	case !slices.Contains(tune.Strategies, s.Strategy):
		return fmt.Errorf("--search must be one of %v", tune.Strategies)
	case t.output == "-" && (t.csv == "-" || t.plot == "-"):
		return errors.New("the schedule goes to stdout too; name a file for it with -o")
	}
	if err := t.prepare(paths, env, t.output); err != nil {
		return err
	}
	if err := t.compile.resolve(); err != nil {
		return failure(err)
	}
	t.search.Inputs, t.search.Options, t.search.Measurement = t.compile.inputs(paths), t.compile.Options, t.Measurement
	tried, best := 0, ""
	t.search.Progress = func(so *tune.Tuning) {
		tried, best = len(so.Candidates), fmt.Sprintf("; the best takes %s cycles", numeral.Grouped(so.Best.Cycles))
	}
	meter := &jobMeter{describe: func(p job.Progress) string {
		return fmt.Sprintf("%d of %d candidates%s", tried+p.Done, t.search.Budget, best)
	}}
	return t.withRunner(meter, func(runner *job.Runner) error {
		tuning, err := t.search.Run(command.Context(), runner)
		if err != nil {
			return err
		}
		meter.clear()
		defer summarize(tuning)
		return errors.Join(save(t.output, tuning.Best.Schedules.Format()),
			save(t.csv, tuning.Table().CSV()), save(t.plot, tuning.Plot(strings.Join(paths, " "))))
	})
}

func summarize(t *tune.Tuning) {
	say := func(format string, args ...any) { fmt.Fprintf(os.Stderr, "weft: "+format+"\n", args...) }
	const advice = "give --tolerance for reordered sums, or --ignore for timings"
	own := t.Candidates[0]
	if len(t.Candidates) > 1 && t.Candidates[1].Outcome == tune.Right && t.Candidates[1].Detail != "" {
		say("%s and the untouched program disagree: %s (%s)", own.Origin, t.Candidates[1].Detail, advice)
	}
	if differing := t.With(tune.Differs); len(differing) > 0 {
		say("candidates left out for their output: %d; in the first, %s (%s)", len(differing), differing[0].Detail, advice)
	}
	if failed := t.With(tune.Failed); len(failed) > 0 {
		say("candidates that failed: %d; the first: %s", len(failed), failed[0].Detail)
	}
	effort := fmt.Sprintf("%d candidates simulated, of %d schedules priced", len(t.Candidates), t.Priced)
	switch {
	case t.Priced == 0 && t.Best == own:
		say("%s takes %s cycles, and no nest was searched; weft explain tells why a loop has no schedule", own.Origin, numeral.Grouped(own.Cycles))
	case t.Best == own:
		say("nothing beats %s, at %s cycles (%s)", own.Origin, numeral.Grouped(own.Cycles), effort)
	default:
		say("the best takes %s cycles, against %s at %s: %.2f times as fast (%s)",
			numeral.Grouped(t.Best.Cycles), numeral.Grouped(own.Cycles), own.Origin, t.Gain(), effort)
	}
}
