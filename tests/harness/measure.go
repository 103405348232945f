package harness

import (
	"context"
	"fmt"
	"log"
	"math"
	"strings"

	"github.com/weft/weft"
)

// maxCycles ends a program that a wrong compilation has made endless.
const maxCycles = 20_000_000_000

// A Run is what came of compiling and simulating a program.
type Run struct {
	*weft.Stats
	Compiled *weft.Result
	Output   string
}

// Simulate compiles a program and runs it, which must end with status 0. Of the
// options of the run it fills in the environment and the limit.
func Simulate(ctx context.Context, options weft.Options, how weft.RunOptions, paths ...string) (*Run, error) {
	compiled, err := weft.Compile(ctx, options, weft.Files(paths...)...)
	if err != nil {
		return nil, err
	}
	var output strings.Builder
	how.Config, how.MaxCycles = weft.Environment{Args: []string{"program"}, Stdout: &output}, maxCycles
	result, err := weft.Run(ctx, compiled.Output, how)
	if err != nil {
		return nil, err
	}
	if result.Status != 0 {
		return nil, fmt.Errorf("exit status %d, after printing %.2000q", result.Status, output.String())
	}
	return &Run{result.Stats, compiled, output.String()}, nil
}

// IsKernel reports whether a function is one that the measurements single out.
func IsKernel(function string) bool { return strings.HasPrefix(function, "kernel") }

// Ratios collects figures for their geometric mean.
type Ratios []float64

// Add adds x/y, and returns it.
func (r *Ratios) Add(x, y int64) float64 {
	*r = append(*r, float64(x)/float64(y))
	return (*r)[len(*r)-1]
}

// Mean returns the geometric mean.
func (r Ratios) Mean() float64 {
	sum := 0.0
	for _, x := range r {
		sum += math.Log(x)
	}
	return math.Exp(sum / float64(len(r)))
}

// Require ends a command if there is an error.
func Require(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// Must is [Require] for a call that has a result.
func Must[T any](x T, err error) T {
	Require(err)
	return x
}
