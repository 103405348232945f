package main

import (
	"runtime"
	"runtime/debug"

	"golang.org/x/sys/unix"
)

// prepareHeap asks for huge pages under the start of the heap, which it does not touch.
// Without them, page faults take a third of the time of a small compilation, and misses
// in the TLB a fifth of a giant one.
func prepareHeap(size int64) {
	var host unix.Sysinfo_t
	if unix.Sysinfo(&host) != nil {
		return
	}
	size = min(size, int64(host.Totalram)*int64(host.Unit)/4) // the kernel may refuse more
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))           // or the collection spins while it waits for other threads
	debug.SetGCPercent(-1)
	heap := make([]byte, size)
	_ = unix.Madvise(heap, unix.MADV_HUGEPAGE) // it is only advice
	debug.FreeOSMemory()                       // for all that follows. Go does not clear again what it has given back.
}
