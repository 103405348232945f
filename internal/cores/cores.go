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
	"time"
)

// patience is how long the caller works alone. Waking other cores costs more than they
// would save on shorter work.
const patience = time.Millisecond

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
	workers.Add(1)
	help := time.AfterFunc(patience, func() {
		defer workers.Done()
		for range min(n-int(next.Load()), runtime.GOMAXPROCS(0)-1) {
			workers.Go(worker)
		}
	})
	if worker(); help.Stop() {
		workers.Done()
	}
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
