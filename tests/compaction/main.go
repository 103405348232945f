// Compaction measures what percolation gains. Run it from the top of the repository:
//
//	go run ./tests/compaction speedup [FOLDER...]
//	go run ./tests/compaction paths [FOLDER...]
//
// Speedup divides the useful operations of -O1 --no-compact by the cycles of -O3 on
// ideal, as Aiken and Nicolau did, for the function named kernel and for the whole
// program. Paths divides the cycles of --compact-blocks by those of -O2 on trace28,
// and by those of -O2 --no-pipeline. Every run is validated, and its output checked.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/weft/weft"
	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/tests/harness"
)

const kernel = "kernel"

// A measure gives each program some ratios.
type measure struct {
	folders []string
	columns string
	ratios  func(p harness.Program) []float64
}

var measures = map[string]measure{
	"speedup": {[]string{"tests/corpus/microcode"}, "kernel\tits growth\twhole program", speedup},
	"paths":   {[]string{"tests/corpus/integer", "tests/corpus/language", "tests/corpus/text"}, "-O2\t--no-pipeline", paths},
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 || measures[os.Args[1]].ratios == nil {
		log.Fatal("usage: compaction speedup|paths [FOLDER...]")
	}
	m := measures[os.Args[1]]
	if len(os.Args) > 2 {
		m.folders = os.Args[2:]
	}
	programs := harness.Must(harness.Programs(m.folders...))
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "\t%s\t\n", m.columns)
	columns := make([]harness.Ratios, 1+strings.Count(m.columns, "\t"))
	for _, p := range programs {
		fmt.Fprintf(table, "%s\t", p.Name())
		for i, ratio := range m.ratios(p) {
			fmt.Fprintf(table, "%.2f\t", ratio)
			columns[i] = append(columns[i], ratio)
		}
		fmt.Fprintln(table)
	}
	fmt.Fprint(table, "geometric mean\t")
	for _, ratios := range columns {
		fmt.Fprintf(table, "%.2f\t", ratios.Mean())
	}
	fmt.Fprintln(table)
	harness.Require(table.Flush())
}

func speedup(p harness.Program) []float64 {
	plain, plainSize := run(p, "ideal", weft.O1, weft.Compaction)
	best, size := run(p, "ideal", weft.O3, 0)
	return []float64{
		ratio(plain.Functions[kernel].UsefulOperations, best.Functions[kernel].Cycles),
		ratio(size, plainSize),
		ratio(plain.UsefulOperations, best.Cycles),
	}
}

func paths(p harness.Program) []float64 {
	blocks, _ := run(p, "trace28", weft.O2, weft.Percolation)
	all, _ := run(p, "trace28", weft.O2, 0)
	unpipelined, _ := run(p, "trace28", weft.O2, weft.Pipelining)
	return []float64{ratio(blocks.Cycles, all.Cycles), ratio(blocks.Cycles, unpipelined.Cycles)}
}

func ratio(x, y int64) float64 { return float64(x) / float64(y) }

// run also returns the bytes of the kernel, if the program has one.
func run(p harness.Program, machine string, level weft.Level, disable weft.Features) (stats *weft.Stats, size int64) {
	options := harness.Must(harness.Configuration{Machine: machine, Level: level}.Options())
	options.Disable = disable
	r := harness.Must(harness.Simulate(context.Background(), options, weft.RunOptions{Validate: true, Detail: true}, p.Path))
	harness.Require(p.Expect(r.Output))
	if symbol := harness.Must(exe.Load(r.Compiled.Output)).SymbolNamed(kernel); symbol != nil {
		size = int64(symbol.Size)
	}
	return r.Stats, size
}
