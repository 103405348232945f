package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/weft/weft"
	"github.com/weft/weft/report"
)

type explain struct {
	compileFlags
	run, json, restructured bool
	html, passes            string
	simulation              weft.RunOptions
}

func explainCommand() *cobra.Command {
	var e explain
	command := &cobra.Command{
		Use:   "explain FILE... [-- ARG...]",
		Short: "Tell what became of each loop, why, and what it cost",
		Long: `List the source with marks in the margin, and one verdict for each loop: what was
done, or all that stood in the way and what to do about it. The files need not
make a whole program, unless they are to be run.

With --run the program's own output goes to the standard error.
` + compilerFlagsHelp,
		Example: `  weft explain kernel.c
  weft explain --run heat.c
  weft explain --run --html report.html solver.f90 -- input.dat
  weft explain --restructured --machine cedar solver.f`,
		RunE: func(command *cobra.Command, args []string) error {
			paths, env, err := program(command, args)
			switch {
			case err != nil:
				return err
			case !e.run && (len(env.Args) > 1 || e.simulation.MaxCycles != 0):
				return errors.New("--max-cycles and arguments for the program need --run")
			}
			env.Stdout, env.Terminal = os.Stderr, isTerminal(os.Stderr)
			e.simulation.Config = env
			return failure(e.explain(command.Context(), paths))
		},
	}
	flags := command.Flags()
	flags.BoolVar(&e.run, "run", false, "simulate the program, and measure its loops")
	registerCycleLimit(flags, &e.simulation.MaxCycles)
	flags.BoolVar(&e.json, "json", false, "print the report as JSON")
	flags.BoolVar(&e.restructured, "restructured", false, "print the loops as source, as they are planned to run")
	flags.StringVar(&e.html, "html", "", "write the report as one web page to `FILE`")
	flags.StringVar(&e.passes, "passes", "", "write a web page of the optimizer's form after each pass to `FILE`")
	e.register(flags)
	command.MarkFlagsMutuallyExclusive("json", "restructured", "passes")
	command.MarkFlagsMutuallyExclusive("passes", "html")
	command.MarkFlagsMutuallyExclusive("passes", "run")
	return command
}

func (e *explain) explain(ctx context.Context, paths []string) error {
	if err := errors.Join(e.resolve(), checkOutputs([]string{e.html, e.passes}, paths)); err != nil {
		return err
	}
	options := report.Options{Options: e.Options, Libraries: e.libraries}
	if e.passes != "" {
		return saveWith(e.passes, func(w io.Writer) error { return report.WritePasses(ctx, w, options, paths...) })
	}
	var meter progress
	if e.run {
		if options.Run = &e.simulation; isTerminal(os.Stderr) {
			meter.attach(options.Run)
		}
	}
	r, stopped := report.Explain(ctx, options, paths...)
	if meter.clear(); r == nil {
		return stopped
	}
	if weft.Status(stopped) == weft.StatusCycleLimit { // it was asked for, and the report says so
		stopped = nil
	}
	e.report(r.Compiled)
	return errors.Join(e.write(r), stopped)
}

func (e *explain) write(r *report.Report) (err error) {
	if e.html != "" {
		err = saveWith(e.html, r.WriteHTML)
	}
	switch {
	case e.json:
		return errors.Join(err, r.WriteJSON(os.Stdout))
	case e.restructured:
		return errors.Join(err, r.WriteRestructured(os.Stdout))
	case e.html == "":
		return r.WriteListing(os.Stdout, hasColour(os.Stdout))
	}
	return err
}

// saveWith writes a file, unless making its contents fails.
func saveWith(path string, write func(io.Writer) error) error {
	var contents bytes.Buffer
	if err := write(&contents); err != nil {
		return err
	}
	return writeOutput(path, contents.Bytes(), 0o666)
}
