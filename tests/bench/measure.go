package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/weft/weft"
	"github.com/weft/weft/tests/harness"
)

// A build is one way to compile a program.
type build struct {
	name    string
	machine string
	level   weft.Level
	stock   []string // if not nil, it starts from the IR that clang makes with these flags
}

// The names of the builds.
const (
	scalar    = "scalar"
	vector    = "vector"
	streamed  = "streamed"
	llvm      = "llvm"
	scheduled = "scheduled"
	polly     = "polly"
)

// A suite is some builds of each program, and the ratios between them that matter.
// The first build is the one whose output the others must match.
type suite struct {
	builds   []build
	speedups []speedup
}

var (
	vectorSuite = suite{
		[]build{{scalar, "x1-ssp", weft.O1, nil}, {vector, "x1-ssp", weft.O2, nil}, {streamed, "x1", weft.O2, nil}, {llvm, "x1-ssp", weft.O1, llvmFlags}},
		[]speedup{{scalar, vector}, {vector, streamed}, {llvm, vector}},
	}
	pollySuite = suite{
		[]build{{streamed, "x1", weft.O2, nil}, {scheduled, "x1", weft.O3, nil}, {polly, "x1", weft.O1, pollyFlags}},
		[]speedup{{streamed, scheduled}, {polly, scheduled}},
	}
)

// llvmFlags make clang vectorize for 64 lanes, with masks for the last strip.
// A forced width lets it reorder sums, so it may as well have -ffast-math.
var llvmFlags = strings.Fields(`-O3 -ffast-math -march=x86-64-v4 -mprefer-vector-width=512 -fno-slp-vectorize -fno-unroll-loops
	-mllvm -force-vector-width=64 -mllvm -force-vector-interleave=1
	-mllvm -prefer-predicate-over-epilogue=predicate-else-scalar-epilogue -mllvm -force-tail-folding-style=data
	-mllvm -enable-interleaved-mem-accesses=false -mllvm -enable-masked-interleaved-mem-accesses=false`)

// pollyFlags add Polly, with the setting under which it makes the most parallel loops.
var pollyFlags = slices.Concat(llvmFlags, strings.Fields(`-mllvm -polly -mllvm -polly-parallel -mllvm -polly-omp-backend=LLVM
	-mllvm -polly-scheduling=static -mllvm -polly-opt-outer-coincidence=yes`))

// A kernel is a function with its cycles in each build that ran.
type kernel struct {
	Program  string           `json:"program"`
	Function string           `json:"function"`
	Cycles   map[string]int64 `json:"cycles"`
}

// measure returns the kernels of a program, even if some of its builds fail.
func (s suite) measure(ctx context.Context, path string, fastMath bool, defines ...string) ([]kernel, error) {
	folder, err := os.MkdirTemp("", "weft-bench-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	p := harness.Program{Path: path}
	flags := slices.Clone(defines)
	if fastMath {
		flags = append(flags, "-ffast-math")
	}
	object, err := p.Object(ctx, folder, flags...)
	if err != nil {
		return nil, err
	}

	var kernels []kernel
	var failures []error
	for i, b := range s.builds {
		input := object
		if b.stock != nil {
			stockFlags := slices.DeleteFunc(slices.Concat(b.stock, defines), func(flag string) bool { return p.IsFortran() && flag == "-fno-slp-vectorize" })
			if input, err = p.StockIR(ctx, folder, harness.Clangs[len(harness.Clangs)-1], stockFlags...); err != nil {
				return nil, err
			}
		}
		run, err := b.run(ctx, input)
		if err == nil && i == 0 {
			p.Output, kernels = run.Output, kernelsOf(p.Name(), run.Stats)
		} else if err == nil && kernels != nil && !fastMath && b.stock == nil {
			err = p.Expect(run.Output)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", b.name, err))
			continue
		}
		for _, k := range kernels {
			if cycles := run.Functions[k.Function].Cycles; cycles > 0 {
				k.Cycles[b.name] = cycles
			}
		}
	}
	return kernels, errors.Join(failures...)
}

func (b build) run(ctx context.Context, input string) (*harness.Run, error) {
	machine, err := weft.OpenMachine(b.machine)
	if err != nil {
		return nil, err
	}
	return harness.Simulate(ctx, weft.Options{Machine: machine, Level: b.level}, weft.RunOptions{Detail: true}, input)
}

func kernelsOf(program string, stats *weft.Stats) (kernels []kernel) {
	for _, name := range slices.Sorted(maps.Keys(stats.Functions)) {
		if harness.IsKernel(name) {
			kernels = append(kernels, kernel{program, name, map[string]int64{}})
		}
	}
	if kernels == nil {
		return []kernel{{program, "main", map[string]int64{}}}
	}
	return kernels
}
