// Streaming measures what the X1's four processors, its syncs and software
// pipelining come to, on C programs. Run it from the top of the repository:
//
//	go run ./tests/streaming speedup FOLDER...      x1 against x1-ssp, with -ffast-math
//	go run ./tests/streaming syncs FOLDER...        lsyncs with and without pruning, and no program slower on x1
//	go run ./tests/streaming pipelining FOLDER...   each pipelined loop, with and without
//	go run ./tests/streaming processors FOLDER...   the same output on 1, 2, 4 and 16, and on every run
//
// A kernel is a function whose name starts with "kernel".
package main

import (
	"context"
	"fmt"
	"log"
	"math"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/weft/weft"
	"github.com/weft/weft/tests/harness"
)

// A measurement takes programs one by one, and then sums up.
type measurement interface {
	take(p program)
	summary() string
}

var table = tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)

func main() {
	log.SetFlags(0)
	measurements := map[string]measurement{"speedup": new(speedup), "syncs": new(syncs), "pipelining": new(pipelining), "processors": new(processors)}
	if len(os.Args) < 3 || measurements[os.Args[1]] == nil {
		log.Fatal("usage: streaming (speedup | syncs | pipelining | processors) FOLDER...")
	}
	m := measurements[os.Args[1]]
	for _, p := range must(harness.Programs(os.Args[2:]...)) {
		folder := must(os.MkdirTemp("", "weft-streaming-"))
		m.take(program{p, folder})
		os.RemoveAll(folder)
	}
	table.Flush()
	fmt.Println(m.summary())
}

func must[T any](x T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return x
}

type program struct {
	harness.Program
	folder string
}

func (p program) object(flags ...string) string {
	return must(p.Object(context.Background(), p.folder, flags...))
}

// A run is what came of one build.
type run struct {
	*weft.Stats
	output  string
	remarks []weft.Remark
}

func simulate(object, machine string, disable weft.Features, settings ...string) run {
	ctx, options := context.Background(), weft.Options{Machine: must(weft.OpenMachine(machine, settings...)), Disable: disable}
	compiled := must(weft.Compile(ctx, options, weft.File(object)))
	var output strings.Builder
	env := weft.Environment{Args: []string{"program"}, Stdout: &output}
	return run{must(weft.Run(ctx, compiled.Output, weft.RunOptions{Config: env, Detail: true})).Stats, output.String(), compiled.Remarks}
}

func isKernel(function string) bool { return strings.HasPrefix(function, "kernel") }

// ratios collects figures for their geometric mean.
type ratios []float64

func (r *ratios) add(x, y int64) float64 {
	*r = append(*r, float64(x)/float64(y))
	return (*r)[len(*r)-1]
}

func (r ratios) mean() float64 {
	sum := 0.0
	for _, x := range r {
		sum += math.Log(x)
	}
	return math.Exp(sum / float64(len(r)))
}
