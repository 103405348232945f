// Cedar measures Weft's model of that machine against "Restructuring Fortran Programs
// for Cedar". Run it from the top of the repository:
//
//	go run ./tests/cedar applications [FILE]...   speed-ups of whole programs
//	go run ./tests/cedar routines [FILE]...       those of the routines of the paper's Table 1
//	go run ./tests/cedar effects                  prefetch, privatization, partitioning and fusion
//
// A speed-up is that of -O3 over -O1, both with -ffast-math and -DFULL. The two builds
// must print the same, to within a tolerance.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/weft/weft"
	"github.com/weft/weft/internal/compare"
	"github.com/weft/weft/sim/stats"
	"github.com/weft/weft/tests/harness"
)

const tolerance = 1e-4

// tableOne holds the paper's speed-ups.
var tableOne = map[string]float64{
	"cg": 163, "ludcmp": 9.2, "lubksb": 6.8, "sparse": 29, "gaussj": 10,
	"svbksb": 32, "svdcmp": 7.2, "mprove": 1079, "toeplz": 1.3, "tridag": 2.1,
}

func main() {
	log.SetFlags(0)
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	var err error
	switch args := append(os.Args[1:], ""); args[0] {
	case "applications":
		err = speedUps(table, "tests/corpus/fortran", "", os.Args[2:])
	case "routines":
		err = speedUps(table, "tests/corpus/linear", "kernel_", os.Args[2:])
	case "effects":
		err = effects(table)
	default:
		log.Fatal("usage: cedar (applications | routines) [FILE]... | cedar effects")
	}
	if table.Flush(); err != nil {
		log.Fatal(err)
	}
}

// A build is one way to compile a program.
type build struct {
	machine  string
	settings []string
	weft.Options
}

func optimized(flags ...string) build {
	return build{machine: "cedar", Options: weft.Options{Level: weft.O3, ClangFlags: append(flags, "-ffast-math", "-DFULL")}}
}

// run returns what a program prints, and the counters of one function or of all.
func (b build) run(path, function string) (output string, counters stats.Counters, err error) {
	if b.Machine, err = weft.OpenMachine(b.machine, b.settings...); err != nil {
		return "", counters, err
	}
	run, err := harness.Simulate(context.Background(), b.Options, weft.RunOptions{Detail: true}, path)
	switch {
	case err != nil:
		return "", counters, fmt.Errorf("%s: %w", path, err)
	case function == "":
		return run.Output, run.Counters, nil
	}
	return run.Output, run.Functions[function].Counters, nil
}

// compareBuilds runs a program in each build, and checks that all print the same.
func compareBuilds(path, function string, builds ...build) (all []stats.Counters, err error) {
	var first string
	for i, b := range builds {
		output, counters, err := b.run(path, function)
		if err != nil {
			return nil, err
		}
		if i == 0 {
			first = output
		} else if d := compare.Texts(first, output, tolerance); d != nil {
			return nil, fmt.Errorf("%s: line %d of the output is %q in one build and %q in another", path, d.Line, d.Left, d.Right)
		}
		all = append(all, counters)
	}
	return all, nil
}

func gain(slow, fast stats.Counters) float64 { return float64(slow.Cycles) / float64(fast.Cycles) }

func speedUps(table *tabwriter.Writer, folder, function string, paths []string) error {
	if len(paths) == 0 {
		paths, _ = filepath.Glob(filepath.Join(folder, "*.F"))
	}
	if len(paths) == 0 {
		return fmt.Errorf("no Fortran programs in %s", folder)
	}
	serial := optimized()
	serial.Level = weft.O1
	var all harness.Ratios
	fmt.Fprintln(table, "program\t-O1 cycles\t-O3 cycles\tspeed-up\t")
	for _, path := range paths {
		counters, err := compareBuilds(path, function, serial, optimized())
		if err != nil {
			return err
		}
		name, speedUp := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), gain(counters[0], counters[1])
		fmt.Fprintf(table, "%s\t%d\t%d\t%.1f\t", name, counters[0].Cycles, counters[1].Cycles, speedUp)
		if paper, listed := tableOne[name]; listed {
			fmt.Fprintf(table, "paper: %g", paper)
		}
		fmt.Fprintln(table)
		all = append(all, speedUp)
	}
	fmt.Fprintf(table, "geometric mean\t\t\t%.1f\t\nworst\t\t\t%.1f\t\n", all.Mean(), slices.Min(all))
	return nil
}
