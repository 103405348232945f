// Demo compiles one program as scalar, vector and multistreamed code, runs each
// with validation, and prints the cycles side by side.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/weft/weft"
)

var versions = []struct {
	title, machine string
	level          weft.Level
}{
	{"scalar", "x1-ssp", weft.O1},
	{"vector", "x1-ssp", weft.O2},
	{"multistreamed", "x1", weft.O2},
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: demo FILE...")
	}
	rows := []string{"", "machine", "level", "cycles", "speed-up", "Gflop/s"}
	var scalar *weft.Stats
	var scalarOutput string
	for _, v := range versions {
		output, stats, err := measure(v.machine, v.level, os.Args[1:])
		if err != nil {
			log.Fatal(err)
		}
		if scalar == nil {
			scalar, scalarOutput = stats, output
		} else if output != scalarOutput {
			log.Fatalf("the %s version printed %q, and the scalar one %q", v.title, output, scalarOutput)
		}
		for i, cell := range []string{
			v.title, v.machine, v.level.String(), fmt.Sprint(stats.Cycles),
			fmt.Sprintf("%.1f", float64(scalar.Cycles)/float64(stats.Cycles)),
			fmt.Sprintf("%.2f", float64(stats.Flops)/stats.Seconds()/1e9),
		} {
			rows[i] += "\t" + cell
		}
	}
	fmt.Printf("\nAll three versions print the same:\n%s\n", scalarOutput)
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, strings.Join(rows, "\t\n")+"\t")
	table.Flush()
}

func measure(machineName string, level weft.Level, paths []string) (string, *weft.Stats, error) {
	ctx := context.Background()
	machine, err := weft.OpenMachine(machineName)
	if err != nil {
		return "", nil, err
	}
	compiled, err := weft.Compile(ctx, weft.Options{Machine: machine, Level: level}, weft.Files(paths...)...)
	if err != nil {
		return "", nil, err
	}
	var output strings.Builder
	run, err := weft.Run(ctx, compiled.Output, weft.RunOptions{Config: weft.Environment{Stdout: &output}, Validate: true})
	if err != nil {
		return "", nil, err
	}
	return output.String(), run.Stats, nil
}
