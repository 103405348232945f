package weft

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/weft/weft/isa/asm"
	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/sim"
	"github.com/weft/weft/sim/stats"
	"github.com/weft/weft/sim/system"
)

type (
	// RunOptions control a simulation.
	RunOptions = sim.Options
	// Environment is a program's arguments, variables, streams and files.
	Environment = system.Config
	// RunResult is a program's exit status and statistics.
	RunResult = sim.Result
	// Stats describes a run.
	Stats = stats.Stats
	// Counters are the totals of a run or of a function.
	Counters = stats.Counters
)

// Run simulates an executable. If the simulator stops the program, the result
// holds the statistics so far and the error tells why: see [sim.Run].
func Run(ctx context.Context, executable []byte, options RunOptions) (*RunResult, error) {
	return sim.Run(ctx, executable, options)
}

// Exit statuses of a run that is not ended by the program.
const (
	StatusCycleLimit  = 124
	StatusStopped     = 125 // by a compile error, a fault or a finding of validation
	StatusInterrupted = 130
)

// Status returns the exit status that stands for an error of [Compile] or [Run].
// A program that aborts has the status that a shell would report.
func Status(err error) int {
	if signal, ok := errors.AsType[system.Signal](err); ok {
		return signal.Status()
	}
	if _, ok := errors.AsType[*sim.CycleLimit](err); ok {
		return StatusCycleLimit
	}
	if errors.Is(err, context.Canceled) {
		return StatusInterrupted
	}
	return StatusStopped
}

// IsExecutable reports whether data starts like an executable.
func IsExecutable(data []byte) bool { return exe.IsELF(data) }

// Disassemble writes the code of an executable.
func Disassemble(w io.Writer, executable []byte) error {
	loaded, err := exe.Load(executable)
	if err != nil {
		return err
	}
	return asm.Disassemble(w, loaded)
}

// RequireMachine returns an error unless an executable was compiled for m.
func RequireMachine(executable []byte, m *Machine) error {
	loaded, err := exe.Load(executable)
	if err == nil && loaded.Machine.Hash() != m.Hash() {
		return fmt.Errorf("the executable carries its own machine, %s; compile it again for another", loaded.Machine.Name)
	}
	return err
}
