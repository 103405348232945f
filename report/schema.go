package report

import (
	"github.com/weft/weft"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/unparse"
	"github.com/weft/weft/sim/stats"
)

// SchemaVersion changes when a field of the JSON goes or changes its meaning.
const SchemaVersion = 1

// A Report is all that is known of the loops of a program.
type Report struct {
	Version int     `json:"version"`
	Machine string  `json:"machine"`
	Level   string  `json:"level"`
	Linked  bool    `json:"linked"` // false if the files are only part of a program
	Loops   []*Loop `json:"loops"`  // in source order
	Lsyncs  []Lsync `json:"lsyncs"` // in source order
	Run     *Run    `json:"run,omitempty"`

	// Compiled is the compilation that it is about.
	Compiled *weft.Result `json:"-"`

	evidence     *weft.Evidence
	files        []*source
	byPos        map[pdg.Pos]*Loop
	code         []*isa.Function // less the runtime's
	inlined      map[Place]bool  // the lines with a call that is inlined
	restructured [][]unparse.Line
}

// A Place is a line of the source.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

func placeOf(p pdg.Pos) Place { return Place{p.File, int(p.Line)} }

// An Outcome says in one word what became of a loop.
type Outcome string

// The outcomes. Of several copies of a loop, the one that comes first here counts.
const (
	VectorizedStreamed Outcome = "vectorized-streamed"
	Vectorized         Outcome = "vectorized"
	Streamed           Outcome = "streamed"
	WithinVector       Outcome = "within-vector" // it runs in order, on the vectors of a loop around it
	VectorInput        Outcome = "vector-input"  // the input has it as vector code
	Pipelined          Outcome = "pipelined"
	Enclosing          Outcome = "enclosing" // it runs in order, around loops that do not
	Scalar             Outcome = "scalar"
	Unwound            Outcome = "unwound" // no loop is left, but what it did is still done
	Deleted            Outcome = "deleted"
	Unused             Outcome = "unused" // nothing calls its function
)

// A Loop is a source loop and its verdict.
type Loop struct {
	ID int `json:"id"` // its index in Report.Loops, from 1
	Place
	Column   int    `json:"column"`
	EndLine  int    `json:"end_line"`
	Function string `json:"function"`
	Parent   int    `json:"parent,omitempty"` // the loop around it in the source

	Outcome Outcome `json:"outcome"`
	Summary string  `json:"summary"`
	Marks   string  `json:"marks"`
	Host    int     `json:"host,omitempty"` // the loop that it is fused or collapsed into, or whose vectors it runs on

	Blockers     []Blocker     `json:"blockers,omitempty"`
	Notes        []Note        `json:"notes,omitempty"`
	Alternatives []Alternative `json:"alternatives,omitempty"` // ways to run it
	Forms        []Alternative `json:"forms,omitempty"`        // restructurings of the nest that it heads
	Tests        []string      `json:"tests,omitempty"`
	Reordered    []Place       `json:"reordered,omitempty"`
	Pipeline     *Pipeline     `json:"pipeline,omitempty"`
	Copies       []Copy        `json:"copies,omitempty"`
	Graph        *Graph        `json:"graph,omitempty"`
	Run          *LoopRun      `json:"run,omitempty"` // nil if it did not run

	source weft.SourceLoop
	parent *Loop
	lsyncs []*Lsync
	marks  pdg.Marks
	plan   pdg.Plan   // of its best copy
	copies []loopCopy // with the fallbacks
}

// A Blocker is one reason why the iterations of a loop do not run side by side.
type Blocker struct {
	Stops    []string        `json:"stops"` // "vector", "stream" or both
	Kind     pdg.BlockerKind `json:"kind"`
	Reason   string          `json:"reason"`
	Remedy   string          `json:"remedy,omitempty"`
	Name     string          `json:"name,omitempty"`
	From     Place           `json:"from,omitzero"`
	To       Place           `json:"to,omitzero"`
	Distance int             `json:"distance,omitempty"`

	found pdg.Blocker
}

// A Note is anything else that was done to a loop, or not done.
type Note struct {
	Topic  string `json:"topic"`
	Done   bool   `json:"done"`
	Text   string `json:"text"`
	Remedy string `json:"remedy,omitempty"`
}

// An Alternative is a choice that was priced, in estimated cycles for one run.
type Alternative struct {
	What   string  `json:"what"`
	Cycles float64 `json:"cycles"`
	Chosen bool    `json:"chosen,omitempty"`
}

// A Pipeline is the interval of a pipelined loop and its bounds, in cycles.
type Pipeline struct {
	Interval   float64 `json:"interval"`
	Before     float64 `json:"before,omitempty"`
	Resources  float64 `json:"resource_bound"`
	Unit       string  `json:"unit,omitempty"`
	Recurrence float64 `json:"recurrence_bound"`
}

// A Copy is what became of a loop in one function that holds it.
type Copy struct {
	Function string  `json:"function"`
	Outcome  Outcome `json:"outcome"`
}

// A Graph shows the dependences of a loop.
type Graph struct {
	Nodes []Node `json:"nodes"`
	Edges []Edge `json:"edges"`
}

// A Node is a memory reference or a carried variable.
type Node struct {
	Label string `json:"label"`
	Place

	pos pdg.Pos
}

// An Edge says that node To waits for node From. See [pdg.GraphEdge].
type Edge struct {
	From     int  `json:"from"`
	To       int  `json:"to"`
	Memory   bool `json:"memory,omitempty"`
	Carried  bool `json:"carried,omitempty"`
	Distance int  `json:"distance,omitempty"`
	Blocking bool `json:"blocking,omitempty"`
}

// An Lsync stands for the lsync instructions of one source line.
type Lsync struct {
	Place
	Loop    int      `json:"loop,omitempty"`
	Count   int      `json:"count"`
	Reasons []string `json:"reasons"`
}

// A Run is a simulation of the program.
type Run struct {
	Status      int          `json:"status"`
	Stopped     string       `json:"stopped,omitempty"` // why the simulator ended it, if it did
	Cycles      int64        `json:"cycles"`
	Flops       int64        `json:"flops"`
	ShareOfPeak float64      `json:"share_of_peak"`
	Stalls      stats.Stalls `json:"stalls"`
	Hottest     []int        `json:"hottest"` // the loops that ran, by their own cycles

	// Stats are the simulator's own statistics.
	Stats *weft.Stats `json:"-"`

	lines    map[Place]int64 // cycles
	timeline timeline
}

// A LoopRun measures a loop. Cycles are elapsed time. All but OwnCycles include the
// loops inside it and the functions that it calls.
type LoopRun struct {
	Cycles           int64        `json:"cycles"`
	OwnCycles        int64        `json:"own_cycles"`
	TripCount        float64      `json:"trip_count,omitempty"` // iterations in one run; 0 if no machine loop is left
	Instructions     int64        `json:"instructions"`
	Elsewhere        int64        `json:"instructions_elsewhere"` // those of them not on the first processor
	VectorElements   int64        `json:"vector_elements"`
	MeanVectorLength float64      `json:"mean_vector_length"`
	ActiveLanes      float64      `json:"active_lanes"`
	Flops            int64        `json:"flops"`
	Bytes            int64        `json:"bytes"`
	ShareOfPeak      float64      `json:"share_of_peak"`
	Stalls           stats.Stalls `json:"stalls"` // on all processors
	Versions         []Version    `json:"versions,omitempty"`
}

// A Version is a copy of a tested loop: the main one, or a fallback.
type Version struct {
	Failed  int   `json:"failed_tests"`
	Vector  bool  `json:"vector"`
	Stream  bool  `json:"streamed"`
	Around  bool  `json:"around_parallel,omitempty"` // a fallback that ran in order, around parallel loops
	Within  bool  `json:"within_vector,omitempty"`   // one that runs on the vectors of a loop around it
	Ran     bool  `json:"ran"`
	Entries int64 `json:"entries,omitempty"` // of a fallback
}
