// Bench measures the cycles of the kernels of C and Fortran programs, as scalar code, as
// vector code on one SSP and on four, and as LLVM's vectorizer compiles them.
// Run it from the top of the repository:
//
//	go run ./tests/bench [-polly] [-fast-math] [-D MACRO] [-json FILE] [FOLDER | FILE.c]...
//
// With -polly it compares -O2, -O3 and Polly on four SSPs instead.
// A kernel is a function whose name starts with "kernel", or main if a program
// has none. Without -fast-math, Weft's builds must all print the same.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/weft/weft"
)

func main() {
	log.SetFlags(0)
	fastMath := flag.Bool("fast-math", false, "give Weft -ffast-math, as LLVM always has")
	jsonPath := flag.String("json", "", "also write the results to this `file`")
	withPolly := flag.Bool("polly", false, "compare -O2, -O3 and Polly")
	var defines []string
	flag.Func("D", "define a `macro`", func(macro string) error { defines = append(defines, "-D"+macro); return nil })
	flag.Parse()
	chosen := vectorSuite
	if *withPolly {
		chosen = pollySuite
	}
	paths, err := sources(flag.Args())
	if err != nil {
		log.Fatal(err)
	}

	kernels := make([][]kernel, len(paths))
	var failed atomic.Bool
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, path := range paths {
		group.Go(func() (err error) {
			if kernels[i], err = chosen.measure(context.Background(), path, *fastMath, defines...); err != nil {
				log.Printf("%s: %v", path, err)
				failed.Store(true)
			}
			return nil
		})
	}
	group.Wait()

	r := newReport(chosen, slices.Concat(kernels...), *fastMath)
	if err := r.print(os.Stdout); err != nil {
		log.Fatal(err)
	}
	if *jsonPath != "" {
		if err := writeJSON(*jsonPath, r); err != nil {
			log.Fatal(err)
		}
	}
	if failed.Load() {
		os.Exit(1)
	}
}

func sources(args []string) (paths []string, err error) {
	if len(args) == 0 {
		for _, folder := range []string{"numeric", "science", "applied", "image", "integer", "text"} {
			args = append(args, filepath.Join("tests/corpus", folder))
		}
	}
	for _, arg := range args {
		before := len(paths)
		err := filepath.WalkDir(arg, func(path string, _ os.DirEntry, err error) error {
			if weft.IsSource(path) {
				paths = append(paths, path)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		if len(paths) == before {
			return nil, fmt.Errorf("no programs in %s", arg)
		}
	}
	return paths, nil
}

func writeJSON(path string, r report) error {
	text, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o666)
}
