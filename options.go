package weft

import (
	"fmt"
	"io"

	"github.com/weft/weft/pdg"
)

// A Level says how much to optimize.
type Level int

const (
	// DefaultLevel is O2 for sources, and for an object the level it was made with.
	DefaultLevel Level = iota

	O0 // nothing
	O1 // good scalar code
	O2 // also loop restructuring, vectorization and multistreaming
	O3 // also polyhedral schedules, and larger search budgets
)

func (l Level) String() string {
	if l == DefaultLevel {
		return "default"
	}
	return fmt.Sprintf("-O%d", int(l-O0))
}

// Features is a set of optimizations that can be turned off. Objects store it,
// so new members go at the end.
type Features uint

const (
	Vectorization Features = 1 << iota // --no-vector
	Streaming                          // --no-stream
	LsyncPruning                       // --keep-lsync
	Pipelining                         // --no-pipeline
	Compaction                         // --no-compact
	Prefetching                        // --no-prefetch
	Partitioning                       // --no-partition
	Percolation                        // --compact-blocks
)

// A Place is where data lies on a machine with global memory.
type Place = pdg.Place

// The places that [Options.Placement] can ask for.
const (
	AutomaticPlace = pdg.Unplaced // cluster memory, unless a loop that spans clusters uses it
	GlobalPlace    = pdg.InGlobal
	ClusterPlace   = pdg.InCluster // loops that use it keep to one cluster
)

// MaxCandidates bounds [Options.Candidates].
const MaxCandidates = 10000

// A Form is a kind of output.
type Form int

const (
	// Executable is an ELF file that carries its machine.
	Executable Form = iota
	// Assembly is text. It needs no main, and leaves out the runtime.
	Assembly
	// Object is the inputs' LLVM IR with the options. Linking generates its code.
	Object
	// Preprocessed is what the C preprocessor prints.
	Preprocessed
)

// Options control a compilation. The zero value makes an executable at O2 for
// the default machine.
type Options struct {
	Emit    Form
	Machine *Machine // nil for that of the assembly and objects, or else the default
	Level   Level
	Disable Features

	// Placement is the place of interface data: static variables, the heap, and what is
	// passed by address. Directives override it.
	Placement Place
	// Candidates, if not 0, limits the versions of a nest that the planner prices.
	Candidates int
	// Schedules, if not nil, gives some nests the order in which they are to run.
	Schedules *ScheduleFile

	Contract    bool // fuse products and sums where the machine can and the IR allows
	PoisonStack bool // fill new stack frames with a pattern that is NaN at both widths

	ClangFlags   []string  // for C and Fortran sources: -I, -D, -std=, -ffast-math and the like
	LibraryPaths []string  // where to look for each [Library]
	Target       string    // the output's file name, for the makefile rule of -MD
	Stdin        io.Reader // the C source named "-"

	// Explain asks for [Result.Evidence], and for remarks with all their details.
	Explain bool
	// Watch, if not nil, is shown each function after each pass, and after
	// [PlanPass] even if that does not run. It is called from several goroutines.
	Watch func(pass string, f *Func, m *Machine)

	// Diagnostics receives warnings, dumps and bisection reports; nil discards them.
	Diagnostics io.Writer

	Debug

	microprogram *Microprogram // if not nil, it keeps the code
}

func (o *Options) machineOrDefault() (*Machine, error) {
	if o.Machine != nil {
		return o.Machine, nil
	}
	return OpenMachine(DefaultMachine)
}

// Debug holds the options for finding faults in Weft itself. [Passes] lists the
// names that they take.
type Debug struct {
	Verify       bool     // check the program after every pass
	Dump         []string // print the program after these passes, or after "all"
	DumpFunction string   // print only this function and those made from it
	Skip         []string // leave these passes out
	StopAfter    string   // make the PDG after this pass the output
	Bisect       string   // a pattern of golang.org/x/tools/cmd/bisect
	Measure      bool     // fill [Timing.Allocated], for which functions are compiled one at a time

	rewrites *rewriteBudget // set by [Blame]
}
