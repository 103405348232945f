package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/weft/weft"
	"github.com/weft/weft/internal/numeral"
	"github.com/weft/weft/internal/usercache"
	"github.com/weft/weft/tune/job"
)

func jobCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "job FILE...",
		Short: "Run jobs that sweep or tune has exported",
		Long: `Run jobs that sweep or tune has exported, and leave their results in the same
folder. It needs no front end and no sources. A job that has run is not run again.`,
		Example: `  find work/jobs -name '*.json' | parallel weft job
  sbatch --array=1-100 --wrap 'weft job work/jobs/$SLURM_ARRAY_TASK_ID.json'`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			for _, path := range paths {
				result, err := job.RunFile(command.Context(), path)
				if err != nil {
					return failure(err)
				}
				if result.Failure != "" {
					fmt.Printf("%s: %s\n", path, result.Failure)
				} else {
					fmt.Printf("%s: %s cycles\n", path, numeral.Grouped(result.Cycles))
				}
			}
			return nil
		},
	}
}

// jobFlags are the flags of the commands that run many simulations.
type jobFlags struct {
	job.Measurement
	stdin, csv, plot string
	export, merge    string
	workers          uint16
	quiet            bool
}

func (f *jobFlags) register(flags *pflag.FlagSet) {
	flags.StringVar(&f.csv, "csv", "", "write every run to `FILE`, or with - to stdout")
	flags.StringVar(&f.plot, "plot", "", "draw the runs in `FILE`, as SVG")
	flags.StringVar(&f.stdin, "stdin", "", "give every run `FILE` as its input")
	flags.BoolVar(&f.Validate, "validate", false, "fail a run at a missing lsync, a race or a wild reference")
	registerCycleLimit(flags, &f.MaxCycles)
	flags.Uint16VarP(&f.workers, "jobs", "j", 0, "run `N` simulations at a time (default one a core)")
	flags.StringVar(&f.export, "export", "", "run nothing; write the jobs that lack results to `DIR`, for weft job")
	flags.StringVar(&f.merge, "merge", "", "take the results in `DIR`, run the other jobs here, and keep all there")
	flags.BoolVarP(&f.quiet, "quiet", "q", false, "print no progress")
}

// prepare reads the program's input, and checks that the outputs can be written.
func (f *jobFlags) prepare(paths []string, env weft.Environment, outputs ...string) (err error) {
	if f.export != "" && f.merge != "" {
		return errors.New("give only one of --export and --merge")
	}
	if err := checkOutputs(append(outputs, f.csv, f.plot), append([]string{f.stdin}, paths...)); err != nil {
		return failure(err)
	}
	if f.Args = env.Args; f.stdin != "" {
		f.Stdin, err = weft.ReadFile(f.stdin)
	}
	return failure(err)
}

// withRunner does work. Its results stay, if it fails, where the same command
// will find them again.
func (f *jobFlags) withRunner(meter *jobMeter, work func(*job.Runner) error) (err error) {
	runner := &job.Runner{Folder: job.Folder{Path: f.export + f.merge}, Workers: int(f.workers), Export: f.export != ""}
	named := runner.Path != ""
	if !named {
		if runner.Path, err = resumptionFolder(); err != nil {
			return failure(err)
		}
	}
	if !f.quiet {
		runner.Progress = meter.show
	}
	err = work(runner)
	meter.clear()
	if exported, ok := errors.AsType[*job.Exported](err); ok {
		printExport(exported)
		return nil
	}
	if err == nil && !named {
		err = os.RemoveAll(runner.Path)
	}
	return failure(err)
}

// resumptionFolder returns a folder in the user's cache that belongs to this
// command line in this working directory.
func resumptionFolder() (string, error) {
	cache, err := usercache.Folder()
	if err != nil {
		return "", err
	}
	here, err := os.Getwd()
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q", here, os.Args[1:]))
	return filepath.Join(cache, "jobs", fmt.Sprintf("%x", sum[:8])), err
}

func printExport(e *job.Exported) {
	folder := e.Folder
	if strings.HasPrefix(folder, "-") {
		folder = "./" + folder
	}
	folder = shellWord(folder)
	fmt.Fprintf(os.Stderr, `weft: %v. Run them in one of these ways:
  find %s -name '*.json' | parallel weft job
  sbatch --array=1-%d --wrap %s
Then give this command again, to merge their results.
`, e, folder, e.Count, shellWord("weft job "+folder+"/$SLURM_ARRAY_TASK_ID.json"))
}

// shellWord quotes text, if a shell needs that to leave it alone.
func shellWord(text string) string {
	if strings.Trim(strings.ToLower(text), "abcdefghijklmnopqrstuvwxyz0123456789_-./") == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// A jobMeter shows progress: on one line of a terminal, or as a line now and then
// in a log.
type jobMeter struct {
	progress
	describe func(job.Progress) string
	found    int // results that were there already, and have not been told of
}

func (m *jobMeter) show(p job.Progress) {
	const logInterval = 5 * time.Second
	if p.Done == p.Found { // a round starts
		if m.found += p.Found; m.found > 0 && p.Found < p.Total {
			m.clear()
			fmt.Fprintf(os.Stderr, "weft: resuming, with %d results found\n", m.found)
			m.found = 0
		}
	}
	switch now := time.Now(); {
	case isTerminal(os.Stderr):
		m.draw(m.describe(p))
	case p.Done > p.Found && now.After(m.next):
		fmt.Fprintln(os.Stderr, "weft:", m.describe(p))
		m.next = now.Add(logInterval)
	}
}
