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
	"os"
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
	for _, p := range harness.Must(harness.Programs(os.Args[2:]...)) {
		folder := harness.Must(os.MkdirTemp("", "weft-streaming-"))
		m.take(program{p, folder})
		os.RemoveAll(folder)
	}
	table.Flush()
	fmt.Println(m.summary())
}

type program struct {
	harness.Program
	folder string
}

func (p program) object(flags ...string) string {
	return harness.Must(p.Object(context.Background(), p.folder, flags...))
}

func simulate(object, machine string, disable weft.Features, settings ...string) *harness.Run {
	options := weft.Options{Machine: harness.Must(weft.OpenMachine(machine, settings...)), Disable: disable}
	return harness.Must(harness.Simulate(context.Background(), options, weft.RunOptions{Detail: true}, object))
}
