// Package ipo holds the transformations that look across calls: inlining,
// passing by value, specialization for constant arguments, summaries of side effects,
// inference of restrict, and removal of tail recursion and of unused symbols. It also
// answers questions about the whole program: see [Program] and [Overruns].
package ipo

import (
	"context"
	"fmt"
	"runtime/debug"

	"github.com/weft/weft/internal/cores"
	"github.com/weft/weft/pdg"
)

// A Simplifier cleans up one function. It runs on several functions at once, so of
// other functions it may read only parameters, traits and globals.
type Simplifier func(*pdg.Func)

// Optimize runs all the transformations on a module whose functions are already
// simplified. The result does not depend on how many run in parallel.
func Optimize(m *pdg.Module, simplify Simplifier) {
	UniteArguments(m, simplify)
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
	err := cores.Each(context.Background(), len(funcs), func(i int) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("in %s: %v\n%s", funcs[i].Symbol.Name, cause, debug.Stack())
			}
		}()
		work(funcs[i])
		return nil
	})
	if err != nil {
		panic(err)
	}
}
