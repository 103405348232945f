package main

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// prepareHeap asks for huge pages under the start of the heap. Without them, page
// faults take a third of the time of a small compilation.
func prepareHeap(size int) {
	_ = unix.Madvise(make([]byte, size), unix.MADV_HUGEPAGE) // it is only advice
	runtime.GC()                                             // which frees that space for all that follows
}
