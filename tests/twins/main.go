// Twins compares the cycles of twenty loops that are written in both C and Fortran.
// Run it from the top of the repository:
//
//	go run ./tests/twins [-machine NAME] [-O LEVEL]
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/weft/weft"
	"github.com/weft/weft/tests/harness"
)

func main() {
	log.SetFlags(0)
	machine := flag.String("machine", weft.DefaultMachine, "the machine's `name`")
	level := flag.Int("O", 2, "the `level` of optimization")
	flag.Parse()
	pairs, err := measure(context.Background(), "tests/twins/loops", harness.Configuration{Machine: *machine, Level: weft.O0 + weft.Level(*level)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%-12s %9s %9s %6s\n", "loop", "C", "Fortran", "ratio")
	for _, p := range pairs {
		fmt.Printf("%-12s %9d %9d %6.2f\n", p.name, p.c, p.fortran, p.ratio())
	}
}

// A pair is the cycles of one loop in each language.
type pair struct {
	name       string
	c, fortran int64
}

func (p pair) ratio() float64 { return float64(p.fortran) / float64(p.c) }

func measure(ctx context.Context, folder string, c harness.Configuration) (pairs []pair, err error) {
	options, err := c.Options()
	if err != nil {
		return nil, err
	}
	paths, _ := filepath.Glob(filepath.Join(folder, "*"))
	run, err := harness.Simulate(ctx, options, weft.RunOptions{Detail: true, Validate: true}, paths...)
	if err != nil { // the status counts the loops whose results differ
		return nil, err
	}
	functions := run.Stats.Functions
	for _, symbol := range slices.Sorted(maps.Keys(functions)) {
		if name, ok := strings.CutPrefix(symbol, "c_"); ok {
			pairs = append(pairs, pair{name, functions[symbol].Cycles, functions["f_"+name+"_"].Cycles})
		}
	}
	return pairs, nil
}
