package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/weft/weft/cmd/weft/internal/ccflags"
	"github.com/weft/weft/tune"
	"github.com/weft/weft/tune/job"
)

type sweep struct {
	compile compileFlags
	jobFlags
	axes []tune.Axis
}

func sweepCommand() *cobra.Command {
	var s sweep
	command := &cobra.Command{
		Use:   "sweep FILE... --vary KEY=V1,V2 [-- ARG...]",
		Short: "Run a program over machines, table entries, macros and flags",
		Long: `Compile and simulate a program at every combination of the values of --vary, on
all cores, and print a table. After a kill, the same command resumes.

  KEY            VALUES
  machine        built-in machines or table files
  vector.length  or any other entry that 'weft machine show' prints
  -DNAME         values of a macro; plain NAME will do if it starts with a capital
  flags          flags of the compiler
  args           further arguments of the program

A value may be a range: 1..4, 0..100+25 or 16..256*2.
` + compilerFlagsHelp,
		Example: `  weft sweep heat.c --vary 'vector.length=16..256*2' --vary machine=x1-ssp,x1 --plot heat.svg
  weft sweep matmul.c --vary N=64,128 --vary 'flags=-O1,-O2 --no-stream,-O3' --csv matmul.csv`,
		RunE: s.run,
	}
	flags := command.Flags()
	flags.Func("vary", "add an axis, as `KEY=V1,V2`", func(text string) error {
		axis, err := tune.ParseAxis(text, applyFlags)
		s.axes = append(s.axes, axis)
		return err
	})
	flags.StringVar(&s.Function, "function", "", "count only the calls of the function `NAME`")
	s.jobFlags.register(flags)
	s.compile.register(flags)
	return command
}

func (s *sweep) run(command *cobra.Command, args []string) error {
	paths, env, err := program(command, args)
	if err != nil {
		return err
	}
	if len(s.axes) == 0 {
		return errors.New("nothing to sweep: give --vary KEY=V1,V2")
	}
	if err := s.prepare(paths, env); err != nil {
		return err
	}
	work := &tune.Sweep{Inputs: s.compile.inputs(paths), Axes: s.axes, Measurement: s.Measurement}
	if work.Base, err = s.compile.variant(); err != nil {
		return failure(err)
	}
	start := time.Now()
	meter := &jobMeter{describe: func(p job.Progress) string {
		text := fmt.Sprintf("%d of %d points", p.Done, p.Total)
		if ran := p.Done - p.Found; ran > 0 {
			left := time.Since(start) / time.Duration(ran) * time.Duration(p.Total-p.Done)
			text += fmt.Sprintf(", about %v left", left.Round(time.Second))
		}
		return text
	}}
	var survey *tune.Survey
	err = s.withRunner(meter, func(runner *job.Runner) (err error) {
		if survey, err = work.Run(command.Context(), runner); err != nil {
			return err
		}
		meter.clear()
		return s.write(survey, strings.Join(paths, " "))
	})
	if err == nil && survey != nil && survey.Failures() > 0 {
		return failure(fmt.Errorf("%d of the %d points failed", survey.Failures(), len(survey.Points)))
	}
	return err
}

func (s *sweep) write(survey *tune.Survey, title string) (err error) {
	if s.csv != "-" && s.plot != "-" {
		err = survey.Summary().Print(os.Stdout)
	}
	if s.Function != "" {
		title = s.Function + " in " + title
	}
	return errors.Join(err, save(s.csv, survey.Table().CSV()), save(s.plot, survey.Plot(title)))
}

// variant returns the flags with the machine left open, for the axes to change.
func (f *compileFlags) variant() (tune.Variant, error) {
	v := tune.Variant{Machine: f.machine.name, Settings: f.machine.settings}
	f.machine = machineFlags{}
	err := f.resolve()
	v.Options = f.Options
	return v, err
}

// applyFlags changes a variant as if words had ended its command line.
func applyFlags(v *tune.Variant, words []string) error {
	var f compileFlags
	flags := pflag.NewFlagSet("flags", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	f.register(flags)
	f.Options, f.machine.name = v.Options, v.Machine
	words, err := ccflags.Rewrite(words, flags)
	if err == nil {
		err = flags.Parse(words)
	}
	if err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%q is not a flag", flags.Arg(0))
	}
	// The first use of a repeatable flag replaces what it held.
	if flags.Changed(ccflags.Clang) {
		f.ClangFlags = append(v.Options.ClangFlags, f.ClangFlags...)
	}
	f.machine.settings = append(v.Settings, f.machine.settings...)
	changed, err := f.variant()
	if !flags.Changed("placement") {
		changed.Options.Placement = v.Options.Placement
	}
	v.Options, v.Machine, v.Settings = changed.Options, changed.Machine, changed.Settings
	return err
}
