// Package sim executes, times and validates an executable on the machine that
// the executable describes. docs/timing.md states the timing model.
package sim

import (
	"context"
	"errors"
	"io"

	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/sim/stats"
	"github.com/weft/weft/sim/system"
)

// Options control a run. The zero value runs a program with no input or output.
type Options struct {
	system.Config // arguments, environment, streams and reachable files

	Validate  bool  // stop with a [Finding] at a missing sync, a race or a wild reference
	MaxCycles int64 // stop with a [CycleLimit] here, if not zero

	// Detail asks for statistics by function, loop and line, beyond the totals.
	Detail bool
	// Breakdown asks for [Result.Breakdown], and for Detail.
	Breakdown bool
	// Profile, if not nil, receives a pprof profile when the run ends.
	Profile io.Writer
	// Trace, if not nil, receives a timeline for Perfetto when the run ends. It
	// shows at most [TraceLimit] instructions, from cycle TraceFrom on.
	Trace     io.Writer
	TraceFrom int64
	// Observe, if not nil, is given the address of each instruction before it runs,
	// and the bytes that it refers to if it is a scalar load or store.
	Observe func(instruction, memory, size uint64)
	// Progress, if not nil, is given the totals every million cycles or so.
	Progress func(stats.Counters)
}

// TraceLimit bounds the instructions in a trace.
const TraceLimit = 100_000

// A Result is the outcome of a run.
type Result struct {
	Status    int // the program's exit status, if it exited
	Stats     *stats.Stats
	Breakdown *stats.Breakdown // if it was asked for
}

// Run simulates an ELF executable until it exits or is stopped.
//
// The result is nil only if the executable cannot be loaded. A run that is
// stopped returns the statistics so far, and a [*Fault], a [*Finding], a
// [*CycleLimit] or the error of ctx. The Fault of a program that aborts wraps a
// [system.Signal].
func Run(ctx context.Context, executable []byte, options Options) (*Result, error) {
	program, err := exe.Load(executable)
	if err != nil {
		return nil, err
	}
	s, err := newSimulation(program, options)
	if err != nil {
		return nil, err
	}
	stopped := s.run(ctx)
	result, err := s.finish()
	return result, errors.Join(stopped, err)
}

// finish ends a run, however it stopped, and writes what was asked for.
func (s *simulation) finish() (*Result, error) {
	err := errors.Join(s.system.Close(), s.memory.Close())
	s.settle()
	tallies := s.tallies()
	if s.options.Profile != nil {
		err = errors.Join(err, stats.WriteProfile(s.options.Profile, s.samples(tallies)))
	}
	if s.tracer != nil {
		err = errors.Join(err, stats.WriteTrace(s.options.Trace, s.tracer.spans))
	}
	result := &Result{Status: s.status, Stats: s.report(tallies)}
	if s.options.Breakdown {
		result.Breakdown = s.breakdown(tallies)
	}
	return result, err
}
