package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/pprof"
)

// profiled runs a command. If WEFT_PROFILE is set, it writes profiles of Weft itself for
// go tool pprof, to that name with ".cpu" and ".heap" added.
func profiled(command func() int) int {
	name := os.Getenv("WEFT_PROFILE")
	if name == "" {
		runtime.MemProfileRate = 0 // the sampling is on by default, and not free
		return command()
	}
	cpu, cpuErr := os.Create(name + ".cpu")
	heap, heapErr := os.Create(name + ".heap")
	err := errors.Join(cpuErr, heapErr, pprof.StartCPUProfile(cpu))
	status := statusError
	if err == nil {
		status = command()
		pprof.StopCPUProfile()
		runtime.GC() // the heap's profile is as of the last collection
		err = errors.Join(pprof.WriteHeapProfile(heap), cpu.Close(), heap.Close())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, errorPrefix(), "WEFT_PROFILE:", err)
		return statusError
	}
	return status
}
