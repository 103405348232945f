package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The heap may grow between collections by as much as is live, within these bounds.
// Most compilations never fill the first.
const (
	minHeadroom = 128 << 20
	maxHeadroom = 512 << 20 // or a quarter of what is live, if that is more
)

// tuneCollector trades memory for time while the heap is small, and time for memory
// once it is huge.
func tuneCollector() {
	prepareHeap(minHeadroom)
	pace(struct{}{})
}

// pace sets the size at which the next collection starts, and has itself called
// after that one.
func pace(struct{}) {
	const leastHeap = 4 << 20 // Go takes a smaller one for this
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(sample[0].Value.Uint64(), leastHeap)
	headroom := max(minHeadroom, min(live, maxHeadroom), live/4)
	debug.SetGCPercent(int(100 * headroom / live))
	runtime.AddCleanup(new([64]byte), pace, struct{}{})
}
