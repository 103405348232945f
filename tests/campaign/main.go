// Campaign compares Weft with native runs, at greater length than CI can afford.
// Run it from the top of the repository:
//
//	go run ./tests/campaign stock            the corpus, from stock IR of each clang at -O0, -O2 and -O3
//	go run ./tests/campaign tables           the corpus, on each variant of the machine
//	go run ./tests/campaign lsyncs           the corpus: each lsync has a remark, or is missed when deleted
//	go run ./tests/campaign csmith -n 2000   random programs; -seed, -O and -machines choose which and how
//	go run ./tests/campaign verdicts FOLDER  weft explain's verdicts, against the source and the simulator's counters
//
// It prints each failure, and keeps the files of the failed trials.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/weft/weft"
	"github.com/weft/weft/tests/harness"
)

const (
	csmithHeaders = "-I/usr/include/csmith"

	// Many random programs are endless. Those that end take a few milliseconds.
	nativeLimit = 200 * time.Millisecond
)

// errNoOracle says that a trial shows nothing, since the native run did not end.
var errNoOracle = errors.New("no native result")

// A trial is one comparison, which may leave files in a folder of its own.
type trial struct {
	name string
	run  func(ctx context.Context, folder string) error
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: campaign (stock | tables | lsyncs) [-only REGEXP] | csmith [-n COUNT] [-seed FIRST] [-O LEVEL] [-machines LIST] | verdicts [FLAGS] FOLDER...")
	}
	if os.Args[1] == "verdicts" {
		auditVerdicts(os.Args[2:])
		return
	}
	count, seed, level := flag.Int("n", 100, "number of programs"), flag.Int("seed", 1, "first seed"), flag.Int("O", 2, "level")
	only := flag.String("only", "", "take only the corpus programs whose paths match this regular expression")
	machines := flag.String("machines", weft.DefaultMachine, "those that each random program runs on, with commas between")
	functions := flag.Int("functions", 10, "the most in a random program")
	verify := flag.Bool("verify", true, "check the compiler's own invariants after every pass")
	flag.CommandLine.Parse(os.Args[2:])
	corpus, err := harness.Programs("tests/cases", "tests/corpus/*")
	if err != nil {
		log.Fatal(err)
	}
	chosen, err := regexp.Compile(*only)
	if err != nil {
		log.Fatal(err)
	}
	corpus = slices.DeleteFunc(corpus, func(p harness.Program) bool { return !chosen.MatchString(p.Path) })
	c := harness.Configuration{Machine: weft.DefaultMachine, Level: weft.O0 + weft.Level(*level), Unverified: !*verify}
	switch os.Args[1] {
	case "stock":
		conduct(stockTrials(corpus, c))
	case "tables":
		conduct(tableTrials(corpus))
	case "lsyncs":
		census := new(syncCensus)
		passed := tryAll(census.trials(corpus, c))
		if fmt.Println(census); !passed {
			os.Exit(1)
		}
	case "csmith":
		conduct(csmithTrials(*seed, *count, *functions, c, strings.Split(*machines, ",")))
	default:
		log.Fatalf("no campaign is named %q", os.Args[1])
	}
}

func stockTrials(corpus []harness.Program, c harness.Configuration) (trials []trial) {
	for _, p := range corpus {
		for _, clang := range harness.Clangs {
			for _, level := range []string{"-O0", "-O2", "-O3"} {
				trials = append(trials, trial{p.Name() + "-" + clang + level, func(ctx context.Context, folder string) error {
					ir, err := p.StockIR(ctx, folder, clang, level)
					if err != nil {
						return err
					}
					return p.Check(ctx, c, ir)
				}})
			}
		}
	}
	return trials
}

func tableTrials(corpus []harness.Program) (trials []trial) {
	for _, p := range corpus {
		for _, c := range harness.Variants {
			trials = append(trials, trial{p.Name() + "-" + c.String(), func(ctx context.Context, _ string) error {
				return p.Check(ctx, c, p.Path)
			}})
		}
	}
	return trials
}

func csmithTrials(first, count, functions int, c harness.Configuration, machines []string) (trials []trial) {
	for seed := first; seed < first+count; seed++ {
		trials = append(trials, trial{fmt.Sprint("csmith-", seed), func(ctx context.Context, folder string) error {
			p, err := randomProgram(ctx, folder, seed, functions)
			if err != nil {
				return err
			}
			object, err := p.Object(ctx, folder, csmithHeaders, "-w")
			if err != nil {
				return err
			}
			for _, machine := range machines {
				c := c
				c.Machine = machine
				if err := p.Check(ctx, c, object); err != nil {
					return fmt.Errorf("on %s: %w", machine, err)
				}
			}
			return nil
		}})
	}
	return trials
}

func randomProgram(ctx context.Context, folder string, seed, functions int) (p harness.Program, err error) {
	p.Path = filepath.Join(folder, "random.c")
	csmith := exec.CommandContext(ctx, "csmith", "--seed", fmt.Sprint(seed), "--max-funcs", fmt.Sprint(functions), "--output", p.Path)
	csmith.Dir = folder // it leaves a file where it runs
	if err := csmith.Run(); err != nil {
		return p, fmt.Errorf("csmith: %w", err)
	}
	native, err := p.Native(ctx, folder, csmithHeaders)
	if err != nil {
		return p, err
	}
	ctx, cancel := context.WithTimeout(ctx, nativeLimit)
	defer cancel()
	if p.Output, err = harness.Command(ctx, native); err != nil {
		return p, errNoOracle
	}
	return p, nil
}

func conduct(trials []trial) {
	if !tryAll(trials) {
		os.Exit(1)
	}
}

// tryAll reports whether no trial failed.
func tryAll(trials []trial) bool {
	var passed, failed, void atomic.Int64
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, t := range trials {
		group.Go(func() error {
			folder, err := os.MkdirTemp("", "weft-"+t.name+"-")
			if err != nil {
				return err
			}
			switch err := t.run(context.Background(), folder); {
			case err == nil:
				passed.Add(1)
			case errors.Is(err, errNoOracle):
				void.Add(1)
			default:
				failed.Add(1)
				log.Printf("FAIL %s (files in %s): %v", t.name, folder, err)
				return nil
			}
			return os.RemoveAll(folder)
		})
	}
	if err := group.Wait(); err != nil {
		log.Fatal(err)
	}
	log.Printf("%d passed, %d failed, %d left out because the native run did not end", passed.Load(), failed.Load(), void.Load())
	return failed.Load() == 0
}
