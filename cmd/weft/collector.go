package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// headroom is how far the heap may grow between collections, at the least. Most
// compilations never fill it.
const headroom = 128 << 20

// tuneCollector trades memory for time, while the heap is small.
func tuneCollector() {
	prepareHeap(headroom)
	pace(struct{}{})
}

// pace sets the size at which the next collection starts, and has itself called
// after that one.
func pace(struct{}) {
	const usualPercent, leastHeap = 100, 4 << 20 // Go's own
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(usualPercent, int(100*headroom/max(live[0].Value.Uint64(), leastHeap))))
	runtime.AddCleanup(new([64]byte), pace, struct{}{})
}
