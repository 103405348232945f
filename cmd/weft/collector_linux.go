package main

import (
	"runtime"
	"runtime/debug"

	"golang.org/x/sys/unix"
)

// prepareHeap asks for huge pages under the start of the heap. Without them, page
// faults take a third of the time of a small compilation.
func prepareHeap(size int) {
	debug.SetGCPercent(-1)
	_ = unix.Madvise(make([]byte, size), unix.MADV_HUGEPAGE) // it is only advice
	runtime.GC()                                             // which frees that space for all that follows
}
