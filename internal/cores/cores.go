// Package cores spreads numbered work over the host's cores, with a result that
// does not depend on timing.
package cores

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// Each does work for 0 to n-1. Indices start in order, and the error is that
// of the lowest one that fails, so it does not depend on timing.
func Each(ctx context.Context, n int, work func(i int) error) error {
	var (
		next    atomic.Int64
		failed  atomic.Bool
		workers sync.WaitGroup
	)
	errs := make([]error, n)
	worker := func() {
		for !failed.Load() && ctx.Err() == nil {
			i := int(next.Add(1) - 1)
			if i >= n {
				return
			}
			if errs[i] = work(i); errs[i] != nil {
				failed.Store(true)
			}
		}
	}
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		workers.Go(worker)
	}
	worker() // the caller's stack has grown already
	workers.Wait()
	if i := slices.IndexFunc(errs, func(err error) bool { return err != nil }); i >= 0 {
		return errs[i]
	}
	return ctx.Err()
}

// InOrder is [Each] on one core.
func InOrder(ctx context.Context, n int, work func(i int) error) (err error) {
	for i := 0; i < n && err == nil; i++ {
		err = cmp.Or(ctx.Err(), work(i))
	}
	return err
}
