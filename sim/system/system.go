// Package system is the host side of the service instruction: the files,
// formatting, clocks and heap growth that the C runtime asks the simulator for.
//
// It knows a running program only through [Guest], so the simulator and the PDG
// interpreter share it. Services that can fail as a C call does return a negated
// Linux error number; a Go error from [System.Call] means that the program stops.
package system

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/weft/weft/sim/system/fortran"
)

// A Guest is the running program, as the processor that made a call sees it.
// An error from one of its methods is returned by [System.Call] unchanged.
type Guest interface {
	// Read fills p from the memory at address.
	Read(address uint64, p []byte) error
	// Write copies p to the memory at address.
	Write(address uint64, p []byte) error
	// CString returns the bytes at address that precede a zero, at most limit of them.
	CString(address uint64, limit int) (string, error)

	// GrowHeap maps size more zeroed bytes, a multiple of 4096, directly after
	// those that it mapped before, and returns their address, or 0 if it cannot.
	GrowHeap(size uint64) uint64
	// Bookkeeping brackets the allocator's work: while it is on, this processor
	// may refer to heap memory outside the live blocks.
	Bookkeeping(on bool)
	// Allocated notes a live heap block, which may be empty.
	Allocated(address, size uint64)
	// Freed notes the end of a block. It may refuse an address that starts none.
	Freed(address uint64) error

	// Elapsed returns the simulated time since the program started.
	Elapsed() time.Duration
}

// Config describes the surroundings of a program. Nil streams are empty or discard.
type Config struct {
	Args           []string // with the program's name first; none means "a.out" alone
	Env            []string // as NAME=value
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Terminal       bool     // stdout is a terminal, and so is flushed at each line
	Dir            string   // the working directory; the host's if empty
	Paths          []string // files and folders outside Dir that the program may reach
}

// StartBlock lays out the arguments and the environment just below top. It
// returns their bytes, which belong at argv, a multiple of 16.
func (c Config) StartBlock(top uint64) (block []byte, argv, envp uint64) {
	pointers := 8 * (len(c.Args) + len(c.Env) + 2)
	lists := [][]string{c.Args, c.Env}
	size := pointers
	for _, list := range lists {
		for _, s := range list {
			size += len(s) + 1
		}
	}
	argv = (top - uint64(size)) &^ 15
	var text []byte
	for _, list := range lists {
		for _, s := range list {
			block = binary.LittleEndian.AppendUint64(block, argv+uint64(pointers+len(text)))
			text = append(append(text, s...), 0)
		}
		block = binary.LittleEndian.AppendUint64(block, 0)
	}
	return append(block, text...), argv, argv + 8*uint64(len(c.Args)+1)
}

// A Result is the outcome of a service.
type Result struct {
	Value  uint64 // for the result register, or the exit status
	Bytes  int    // moved to or from the guest, on which the cost depends
	Free   bool   // the call only informs validation and takes no time
	Exited bool   // the program has ended, on all processors
}

// A Signal is the error of a program that ends itself by abort or raise.
type Signal int

const signalAbort Signal = 6

func (s Signal) Error() string {
	if s == signalAbort {
		return "the program aborted"
	}
	return fmt.Sprintf("the program raised signal %d", int(s))
}

// Status returns the exit status that a shell reports for the signal.
func (s Signal) Status() int { return 128 + int(s) }

// A System holds the host's state for one run of a program.
type System struct {
	files   []*descriptor // by number; nil where closed
	sandbox sandbox
	slept   time.Duration
	current call
	fortran *fortran.Runtime // nil until the program does Fortran I/O
}

// New returns a System, to be closed when the program has stopped for any reason.
func New(config Config) *System {
	return &System{files: standardFiles(config), sandbox: sandbox{start: config.Dir, named: config.Paths}}
}

// Call performs a service for g.
func (s *System) Call(g Guest, number uint64, args [5]uint64) (Result, error) {
	if number >= uint64(len(services)) {
		return Result{}, fmt.Errorf("unknown service %d", number)
	}
	c := &s.current
	*c = call{System: s, guest: g, args: args}
	value, err := services[number].run(c)
	if err != nil {
		value = -int64(errnoOf(err))
	}
	c.result.Value = uint64(value)
	return c.result, c.stop
}

// Close flushes buffered output and releases the program's files.
func (s *System) Close() error {
	var errs []error
	if s.fortran != nil {
		errs = append(errs, s.fortran.Close())
	}
	for _, d := range s.files {
		if d != nil {
			errs = append(errs, d.close())
		}
	}
	s.files = nil
	return errors.Join(append(errs, s.sandbox.close())...)
}
