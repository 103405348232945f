// Package ipo holds the transformations that look across calls: inlining,
// specialization for constant arguments, summaries of side effects, inference of
// restrict, and removal of tail recursion and of unused symbols.
package ipo

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"golang.org/x/sync/errgroup"

	"github.com/weft/weft/pdg"
)

// A Simplifier cleans up one function. It runs on several functions at once, so of
// other functions it may read only parameters, traits and globals.
type Simplifier func(*pdg.Func)

// Optimize runs all the transformations on a module whose functions are already
// simplified. The result does not depend on how many run in parallel.
func Optimize(m *pdg.Module, simplify Simplifier) {
	Prune(m)
	PassByValue(m, simplify)
	Inline(m, simplify)
	Prune(m)
	Specialize(m, simplify)
	InferRestrict(m)
}

// inParallel applies work to each function. A panic reaches the caller, with the
// name of the function.
func inParallel(funcs []*pdg.Func, work func(*pdg.Func)) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	failures := make([]error, len(funcs))
	for i, f := range funcs {
		group.Go(func() error {
			defer func() {
				if cause := recover(); cause != nil {
					failures[i] = fmt.Errorf("in %s: %v\n%s", f.Symbol.Name, cause, debug.Stack())
				}
			}()
			work(f)
			return nil
		})
	}
	_ = group.Wait() // the failures are kept in order instead
	for _, failure := range failures {
		if failure != nil {
			panic(failure)
		}
	}
}
