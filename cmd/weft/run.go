package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/weft/weft"
	"github.com/weft/weft/internal/numeral"
)

type run struct {
	compileFlags
	options               weft.RunOptions
	stats, profile, trace string
	quiet                 bool
}

func runCommand() *cobra.Command {
	var r run
	command := &cobra.Command{
		Use:   "run (PROG | FILE...) [-- ARG...]",
		Short: "Simulate an executable, compiling sources first",
		Long: `Simulate an executable, compiling sources first.

The exit status is the program's own, or 124 at the cycle limit, or 125 if Weft
stops it (compile error, fault, finding of --validate).
` + compilerFlagsHelp,
		Example: `  weft run examples/heat.c
  weft run --validate --stats stats.json prog -- input.txt 100
  weft run --set vector.length=128 examples/matmul.c`,
		RunE: func(command *cobra.Command, args []string) error {
			paths, env, err := program(command, args)
			if err != nil {
				return err
			}
			if r.options.TraceFrom != 0 && r.trace == "" {
				return errors.New("--trace-from needs --trace")
			}
			status, err := r.run(command.Context(), paths, env)
			if err != nil {
				status = weft.Status(err)
			}
			return &exit{status, err}
		},
	}
	flags := command.Flags()
	flags.BoolVar(&r.options.Validate, "validate", false, "stop at a missing lsync, a race or a wild reference")
	registerCycleLimit(flags, &r.options.MaxCycles)
	flags.StringVar(&r.stats, "stats", "", "write statistics to `FILE`, as JSON")
	flags.StringVar(&r.profile, "profile", "", "write a pprof profile to `FILE`")
	flags.StringVar(&r.trace, "trace", "", "write a pipeline timeline for Perfetto to `FILE`")
	flags.Int64Var(&r.options.TraceFrom, "trace-from", 0, "start the timeline at `CYCLE`")
	flags.BoolVarP(&r.quiet, "quiet", "q", false, "print no summary and no progress")
	r.register(flags)
	return command
}

func registerCycleLimit(flags *pflag.FlagSet, limit *int64) {
	flags.Func("max-cycles", "stop the program after `N` cycles", func(text string) (err error) {
		if *limit, err = strconv.ParseInt(text, 10, 64); err != nil || *limit < 0 {
			return errors.New("not a number of cycles")
		}
		return nil
	})
}

// program splits FILE... -- ARG... into the files and what the program is given.
func program(command *cobra.Command, args []string) ([]string, weft.Environment, error) {
	paths, arguments := args, []string(nil)
	if dash := command.ArgsLenAtDash(); dash >= 0 {
		paths, arguments = args[:dash], args[dash:]
	}
	if len(paths) == 0 {
		return nil, weft.Environment{}, errors.New("no input files")
	}
	return paths, weft.Environment{
		Args: slices.Concat(paths[:1], arguments), Env: os.Environ(), Paths: arguments,
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Terminal: isTerminal(os.Stdout),
	}, nil
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func (r *run) run(ctx context.Context, paths []string, env weft.Environment) (status int, err error) {
	executable, err := r.executable(ctx, paths)
	if err != nil {
		return 0, err
	}
	var stats, profile, trace bytes.Buffer
	r.options.Config, r.options.Detail = env, r.stats != ""
	if r.profile != "" {
		r.options.Profile = &profile
	}
	if r.trace != "" {
		r.options.Trace = &trace
	}
	var meter progress
	if !r.quiet && isTerminal(os.Stderr) {
		meter.attach(&r.options)
	}
	result, err := weft.Run(ctx, executable, r.options)
	meter.clear()
	if result == nil {
		return 0, fmt.Errorf("%s: %w", paths[0], err)
	}
	if !r.quiet {
		fmt.Fprintln(os.Stderr, "weft:", summary(result.Stats))
	}
	if r.stats != "" {
		err = errors.Join(err, result.Stats.WriteJSON(&stats))
	}
	return result.Status, errors.Join(err, save(r.stats, stats.Bytes()), save(r.profile, profile.Bytes()), save(r.trace, trace.Bytes()))
}

// executable reads the one executable that paths name, or else compiles them.
func (r *run) executable(ctx context.Context, paths []string) ([]byte, error) {
	if err := r.resolve(); err != nil {
		return nil, err
	}
	if err := checkOutputs([]string{r.stats, r.profile, r.trace}, paths); err != nil {
		return nil, err
	}
	data, err := weft.ReadFile(paths[0])
	switch {
	case err != nil || !weft.IsExecutable(data):
		data, err = r.compile(ctx, paths...)
		if errors.Is(err, fs.ErrNotExist) && len(paths) > 1 && filepath.Ext(paths[len(paths)-1]) == "" {
			err = fmt.Errorf("%w (the program's arguments go after --)", err)
		}
		return data, err
	case len(paths) > 1:
		return nil, fmt.Errorf("%s is an executable; put its arguments after --", paths[0])
	case r.Level != weft.DefaultLevel || r.Disable != 0 || r.PoisonStack || r.remarks:
		return nil, fmt.Errorf("%s is compiled already; give the compiler's flags to weft cc", paths[0])
	case r.Machine != nil:
		return data, weft.RequireMachine(data, r.Machine)
	}
	return data, nil
}

func summary(s *weft.Stats) string {
	simulated := time.Duration(s.Seconds() * float64(time.Second))
	text := fmt.Sprintf("%s cycles on %s (%v), %s instructions", numeral.Grouped(s.Cycles), s.Machine, simulated, numeral.Grouped(s.Instructions))
	if s.Flops > 0 {
		share := float64(s.Flops) / float64(s.Cycles) / s.PeakFlopsPerCycle
		text += fmt.Sprintf(", %s flops (%.1f%% of peak)", numeral.Grouped(s.Flops), 100*share)
	}
	return text
}
