package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"text/tabwriter"
	"time"

	"github.com/spf13/pflag"

	"github.com/weft/weft"
	"github.com/weft/weft/cmd/weft/internal/ccflags"
)

const compilerFlagsHelp = `
Flags of a C compiler work as clang spells them: -O0 to -O3 (default -O2), -I, -D,
-U, -std=, -W..., -M..., -f... Those that concern only a host, such as -march=
and -fPIC, are accepted and do nothing.`

// machineFlags choose a machine table.
type machineFlags struct {
	name     string
	settings []string
}

func (f *machineFlags) register(flags *pflag.FlagSet) {
	flags.StringVar(&f.name, "machine", "", "built-in machine or table file, `NAME|FILE` (default "+weft.DefaultMachine+")")
	flags.StringArrayVar(&f.settings, "set", nil, "override one entry of the machine table, as `KEY=VALUE`")
}

func (f *machineFlags) given() bool { return f.name != "" || f.settings != nil }

func (f *machineFlags) open() (*weft.Machine, error) {
	return weft.OpenMachine(cmp.Or(f.name, weft.DefaultMachine), f.settings...)
}

// compileFlags are the flags of every command that compiles.
type compileFlags struct {
	weft.Options
	machine                                              machineFlags
	level                                                int
	libraries                                            []string
	noVector, noStream, noPipeline, noCompact, keepLsync bool
	compactBlocks                                        bool
	noPrefetch, noPartition                              bool
	schedule                                             string
	remarks                                              bool
}

func (f *compileFlags) register(flags *pflag.FlagSet) {
	flags.SortFlags = false
	f.machine.register(flags)
	flags.StringArrayVarP(&f.libraries, "library", "l", nil, "link the archive lib`NAME`.a")
	flags.StringArrayVarP(&f.LibraryPaths, "library-path", "L", nil, "look for archives in `DIR`")
	flags.BoolVar(&f.noVector, "no-vector", false, "do not vectorize loops")
	flags.BoolVar(&f.noStream, "no-stream", false, "do not spread loops over processors")
	flags.BoolVar(&f.compactBlocks, "compact-blocks", false, "compact microcode only within basic blocks, and unwind and pipeline no loop")
	flags.BoolVar(&f.noCompact, "no-compact", false, "put one operation in each word of microcode, and unroll no loop")
	flags.BoolVar(&f.noPipeline, "no-pipeline", false, "do not software-pipeline loops")
	flags.BoolVar(&f.keepLsync, "keep-lsync", false, "do not prune lsync instructions")
	flags.BoolVar(&f.noPrefetch, "no-prefetch", false, "do not prefetch vectors from global memory")
	flags.BoolVar(&f.noPartition, "no-partition", false, "do not divide arrays among clusters")
	flags.Func("placement", "`PLACE` of interface data on a machine with global memory: auto (default), global or cluster", f.setPlacement)
	flags.Func("candidates", "price at most `N` versions of a nest (default 12; 50 at -O3 and on cedar)", f.setCandidates)
	flags.StringVar(&f.schedule, "schedule", "", "run nests as the schedule `FILE` says, after checking it")
	flags.BoolVar(&f.PoisonStack, "poison-stack", false, "fill new stack frames with a pattern that is NaN at both widths")
	flags.BoolVar(&f.remarks, "remarks", false, "tell what was done to each loop, and why")

	flags.BoolVar(&f.Measure, "time-passes", false, "print the memory and the time that each pass takes")
	flags.BoolVar(&f.Verify, "verify", false, "check the program after every pass")
	flags.StringSliceVar(&f.Dump, "dump", nil, "print the program after `PASS`, or after all")
	flags.StringVar(&f.DumpFunction, "dump-function", "", "dump only the function `NAME`")
	flags.StringSliceVar(&f.Skip, "skip", nil, "leave `PASS` out")
	flags.StringVar(&f.Bisect, "bisect", "", "make only the rewrites that the `PATTERN` of Go's bisect tool allows")

	flags.StringArrayVar(&f.ClangFlags, ccflags.Clang, nil, "")
	flags.IntVar(&f.level, ccflags.Level, -1, "")
	flags.BoolVar(&f.Contract, ccflags.Contract, false, "")
	for _, name := range []string{ccflags.Clang, ccflags.Level, ccflags.Contract} {
		flags.Lookup(name).Hidden = true
	}
}

func (f *compileFlags) setPlacement(name string) error {
	place, known := map[string]weft.Place{"auto": weft.AutomaticPlace, "global": weft.GlobalPlace, "cluster": weft.ClusterPlace}[name]
	if f.Placement = place; !known {
		return errors.New("must be auto, global or cluster")
	}
	return nil
}

func (f *compileFlags) setCandidates(text string) (err error) {
	if f.Candidates, err = strconv.Atoi(text); err != nil || f.Candidates < 1 || f.Candidates > weft.MaxCandidates {
		return fmt.Errorf("must be from 1 to %d", weft.MaxCandidates)
	}
	return nil
}

// resolve completes Options, once the flags are parsed.
func (f *compileFlags) resolve() (err error) {
	if f.level >= 0 {
		f.Level = weft.O0 + weft.Level(f.level)
	}
	for feature, off := range map[weft.Features]bool{
		weft.Vectorization: f.noVector, weft.Streaming: f.noStream, weft.Pipelining: f.noPipeline,
		weft.Compaction: f.noCompact, weft.Percolation: f.compactBlocks, weft.LsyncPruning: f.keepLsync,
		weft.Prefetching: f.noPrefetch, weft.Partitioning: f.noPartition,
	} {
		if off {
			f.Disable |= feature
		}
	}
	f.Stdin, f.Diagnostics = os.Stdin, os.Stderr
	if f.schedule != "" {
		if f.Schedules, err = weft.OpenSchedules(f.schedule); err != nil {
			return err
		}
	}
	if f.machine.given() {
		f.Machine, err = f.machine.open()
	}
	return err
}

// inputs returns the files, and for an executable the libraries too.
func (f *compileFlags) inputs(paths []string) []weft.Input {
	inputs := weft.Files(paths...)
	if f.Emit == weft.Executable {
		for _, name := range f.libraries {
			inputs = append(inputs, weft.Library(name))
		}
	}
	return inputs
}

func (f *compileFlags) compile(ctx context.Context, paths ...string) ([]byte, error) {
	result, err := weft.Compile(ctx, f.Options, f.inputs(paths)...)
	if err != nil {
		return nil, err
	}
	f.report(result)
	return result.Output, nil
}

func (f *compileFlags) report(result *weft.Result) {
	if f.remarks {
		for _, remark := range result.Remarks {
			fmt.Fprintln(os.Stderr, remark)
		}
	}
	if f.Measure {
		table := tabwriter.NewWriter(os.Stderr, 0, 0, 2, ' ', tabwriter.AlignRight)
		for _, t := range result.Timings {
			fmt.Fprintf(table, "%.1f MiB\t%.2f ms\t  %s\n", float64(t.Allocated)/(1<<20), float64(t.Time)/float64(time.Millisecond), t.Pass)
		}
		table.Flush()
	}
}
