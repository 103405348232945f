package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// minHeadroom is the least that the heap grows between collections. Most compilations never fill it.
	minHeadroom = 128 << 20
	// The heap may grow to four times what is live up to roomyHeap, to three times up to
	// largeHeap, and past that to twice.
	roomyHeap, largeHeap = 1500 << 20, 3200 << 20

	// Bytes of heap for each byte of input: while it is read, when little is garbage,
	// and at the most.
	readingRatio, peakRatio = 40, 500
	maxPreparedHeap         = 4 << 30
)

// tuneCollector trades memory for time while the heap is small, and time for memory
// once it is huge.
func tuneCollector() {
	input := inputBytes(os.Args[1:])
	prepareHeap(min(max(peakRatio*input, minHeadroom), maxPreparedHeap))
	pace(min(readingRatio*input, roomyHeap))
}

// inputBytes adds up the sizes of the files among args.
func inputBytes(args []string) (bytes int64) {
	for _, arg := range args {
		if file, err := os.Stat(arg); err == nil {
			bytes += min(file.Size(), maxPreparedHeap)
		}
	}
	return bytes
}

// pace sets the size at which the next collection starts, to least or more, and has
// itself called after that one.
func pace(least int64) {
	const leastLive = 4 << 20 // Go takes a smaller heap for this
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(int64(sample[0].Value.Uint64()), leastLive)
	goal := max(least, live+minHeadroom, min(4*live, roomyHeap), min(3*live, largeHeap), 2*live)
	debug.SetGCPercent(int(100 * (goal - live) / live))
	runtime.AddCleanup(new([64]byte), pace, 0)
}
