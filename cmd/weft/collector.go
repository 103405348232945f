package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// firstHeap is the size at which the first collection starts. Most compilations never reach it.
	firstHeap = 128 << 20
	// Up to roomyHeap, the heap may grow to roomyGrowth times what is live; past it, by a third.
	roomyHeap   = 1500 << 20
	roomyGrowth = 4
)

// tuneCollector trades memory for time while the heap is small, and time for memory
// once it is huge.
func tuneCollector() {
	prepareHeap(likelyHeap(os.Args[1:]))
	pace(struct{}{})
}

// likelyHeap guesses generously how far the heap will grow, from the files among args.
func likelyHeap(args []string) (bytes int64) {
	const perInputByte, most = 500, 4 << 30
	for _, arg := range args {
		if file, err := os.Stat(arg); err == nil {
			bytes += perInputByte * min(file.Size(), most)
		}
	}
	return min(max(bytes, firstHeap), most)
}

// pace sets the size at which the next collection starts, and has itself called
// after that one.
func pace(struct{}) {
	const leastHeap = 4 << 20 // Go takes a smaller one for this
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(sample[0].Value.Uint64(), leastHeap)
	goal := max(live+firstHeap, min(roomyGrowth*live, roomyHeap), live+live/3)
	debug.SetGCPercent(int(100 * (goal - live) / live))
	runtime.AddCleanup(new([64]byte), pace, struct{}{})
}
