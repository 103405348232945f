// Compiletime measures the CPU time and the memory of weft cc.
//
//	go run ./tests/compiletime peers FILE.c...       against opt -O3 and llc -O3, from the same IR
//	go run ./tests/compiletime giant [SHAPE...]      growth from a tenth of a giant program to all of it
//	go run ./tests/compiletime source SHAPE N        prints one such program
//
// Each measurement is of a process of its own, so start-up counts.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/weft/weft/tests/harness"
)

var (
	weftPath = flag.String("weft", "bin/weft", "the command to measure")
	runs     = flag.Int("runs", 3, "compile each giant so many times, and take the median")
	shrink   = flag.Int("shrink", 1, "divide the giant sizes by this")
	check    = flag.Bool("check", false, "run each giant program, and compare with a native build")
)

// unoptimized makes clang emit what its optimizer would be given.
var unoptimized = []string{"-w", "-O2", "-ffp-contract=off", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm"}

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	folder, err := os.MkdirTemp("", "weft-compiletime-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	switch w := workshop(folder); {
	case len(args) > 1 && args[0] == "peers":
		return w.peers(args[1:])
	case len(args) > 0 && args[0] == "giant":
		return w.giant(args[1:])
	case len(args) == 3 && args[0] == "source":
		s, unknown := shapeNamed(args[1])
		n, err := strconv.Atoi(args[2])
		if err = errors.Join(unknown, err); err == nil {
			fmt.Print(s.source(n))
		}
		return err
	}
	return errors.New("usage: compiletime [FLAG...] (peers FILE.c... | giant [SHAPE...] | source SHAPE N)")
}

func shapeNamed(name string) (shape, error) {
	var names []string
	for _, s := range shapes {
		if names = append(names, s.name); s.name == name {
			return s, nil
		}
	}
	return shape{}, fmt.Errorf("the shapes are %s", strings.Join(names, ", "))
}

// A cost is what one process used.
type cost struct {
	cpu   time.Duration
	bytes int64
}

func (c cost) String() string { return fmt.Sprintf("%7.2f s %5d MiB", c.cpu.Seconds(), c.bytes>>20) }

func measure(name string, args ...string) (cost, error) {
	command := exec.Command(name, args...)
	if output, err := command.CombinedOutput(); err != nil {
		return cost{}, fmt.Errorf("%s: %w\n%.2000s", name, err, output)
	}
	state := command.ProcessState
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" { // which alone counts bytes
		peak <<= 10
	}
	return cost{state.UserTime() + state.SystemTime(), peak}, nil
}

// A workshop is a folder for the files in between.
type workshop string

func (w workshop) path(name string) string { return filepath.Join(string(w), name) }

// translate makes p.ll of a C file.
func (w workshop) translate(path string) error {
	_, err := measure("clang-22", slices.Concat(unoptimized, []string{path, "-o", w.path("p.ll")})...)
	return err
}

func (w workshop) peers(paths []string) error {
	var own, peer time.Duration
	for _, path := range paths {
		if err := w.translate(path); err != nil {
			return err
		}
		weft, weftErr := measure(*weftPath, "cc", "-S", w.path("p.ll"), "-o", w.path("weft.s"))
		opt, optErr := measure("opt-22", "-O3", w.path("p.ll"), "-o", w.path("p.bc"))
		llc, llcErr := measure("llc-22", "-O3", w.path("p.bc"), "-o", w.path("llvm.s"))
		if err := errors.Join(weftErr, optErr, llcErr); err != nil {
			return err
		}
		llvm := cost{opt.cpu + llc.cpu, max(opt.bytes, llc.bytes)}
		fmt.Printf("%-28s weft %v   LLVM %v   %.2f\n", filepath.Base(path), weft, llvm, weft.cpu.Seconds()/llvm.cpu.Seconds())
		own, peer = own+weft.cpu, peer+llvm.cpu
	}
	fmt.Printf("in all, %.2f s against %.2f s: %.2f\n", own.Seconds(), peer.Seconds(), own.Seconds()/peer.Seconds())
	return nil
}

func (w workshop) giant(names []string) error {
	for _, name := range names {
		if _, err := shapeNamed(name); err != nil {
			return err
		}
	}
	for _, s := range shapes {
		if len(names) > 0 && !slices.Contains(names, s.name) {
			continue
		}
		n := s.size / *shrink
		small, smallErr := w.build(s.source(n / 10))
		large, largeErr := w.build(s.source(n))
		if err := errors.Join(smallErr, largeErr); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		fmt.Printf("%-14s %8d: %v %8d: %v   growth %.1f\n", s.name, n/10, small, n, large, large.cpu.Seconds()/small.cpu.Seconds())
		if *check {
			if err := w.compare(); err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
		}
	}
	return nil
}

// build measures the way from a program's IR to its executable, by the median run.
func (w workshop) build(source string) (cost, error) {
	if err := errors.Join(os.WriteFile(w.path("p.c"), []byte(source), 0o666), w.translate(w.path("p.c"))); err != nil {
		return cost{}, err
	}
	costs := make([]cost, max(*runs, 1))
	for i := range costs {
		var err error
		if costs[i], err = measure(*weftPath, "cc", w.path("p.ll"), "-o", w.path("simulated")); err != nil {
			return cost{}, err
		}
	}
	slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.cpu, b.cpu) })
	return costs[len(costs)/2], nil
}

// compare runs the last program that was built, and its native build.
func (w workshop) compare() error {
	ctx := context.Background()
	native, err := harness.Program{Path: w.path("p.c")}.Native(ctx, string(w), "-O0")
	if err != nil {
		return err
	}
	want, err := harness.Command(ctx, native)
	if err != nil {
		return err
	}
	got, err := harness.Command(ctx, *weftPath, "run", "--validate", w.path("simulated"))
	if err != nil {
		return err
	}
	return harness.Program{Output: want}.Expect(got)
}
