package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/weft/weft"
	"github.com/weft/weft/internal/numeral"
)

func checkCommand() *cobra.Command {
	var (
		compile compileFlags
		options weft.CheckOptions
		noBlame bool
	)
	command := &cobra.Command{
		Use:   "check FILE... [-- ARG...]",
		Short: "Compare a program's simulated run with its native one",
		Long: `Build one program from C, Fortran and LLVM IR files, both for the machine and for
this host. Run both, the first with validation, and compare their stdout, stderr and
exit status. The status is 0 only if they agree. If they do not, name the first
line that differs and, by bisection, the loop and the transformation responsible.
` + compilerFlagsHelp,
		Example: `  weft check -O3 main.c solver.c -- 100 < input.txt
  weft check -ffast-math --tolerance 1e-9 examples/heat.c
  weft check --ignore 'seconds|Mflop' benchmark.f90`,
		RunE: func(command *cobra.Command, args []string) error {
			paths, env, err := program(command, args)
			if err != nil {
				return err
			}
			if err := compile.resolve(); err != nil {
				return failure(err)
			}
			var consumed bytes.Buffer
			options.Options, options.Environment = compile.Options, env
			options.Environment.Stdin = io.TeeReader(env.Stdin, &consumed)
			compiled, stats, err := weft.Check(command.Context(), options, paths...)
			if compiled != nil {
				compile.report(compiled)
			}
			switch {
			case err == nil:
				fmt.Fprintln(os.Stderr, "weft: the runs agree;", summary(stats))
			case weft.IsWrongRun(err) && !noBlame && options.Bisect == "":
				printError(err)
				options.Environment.Stdin = &consumed
				return blame(command.Context(), options, paths)
			}
			return failure(err)
		},
	}
	flags := command.Flags()
	registerComparison(flags, &options.Tolerance, &options.Ignore)
	flags.BoolVar(&noBlame, "no-blame", false, "do not look for the cause of a difference")
	registerCycleLimit(flags, &options.MaxCycles)
	compile.register(flags)
	return command
}

// registerComparison adds the flags that say how two outputs may differ.
func registerComparison(flags *pflag.FlagSet, tolerance *float64, ignore **regexp.Regexp) {
	flags.Func("tolerance", "let floating fields of the output differ by the share `REL`", func(text string) (err error) {
		if *tolerance, err = strconv.ParseFloat(text, 64); err != nil || !(*tolerance >= 0) {
			return errors.New("--tolerance must be 0 or more")
		}
		return nil
	})
	flags.Func("ignore", "let the lines of the output that match `REGEXP` differ", func(text string) (err error) {
		*ignore, err = regexp.Compile(text)
		return err
	})
}

// blame ends a check that has failed, with the cause if it can be found.
func blame(ctx context.Context, options weft.CheckOptions, paths []string) error {
	var meter progress
	culprit, err := weft.Blame(ctx, options, func(suspects int) {
		if isTerminal(os.Stderr) {
			meter.draw(fmt.Sprintf("looking for the cause among %s rewrites", numeral.Grouped(int64(suspects))))
		}
	}, paths...)
	meter.clear()
	if err == nil {
		fmt.Fprintln(os.Stderr, "weft:", culprit)
	}
	return &exit{statusError, err}
}
