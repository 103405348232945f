package pdg

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
)

// A Remark tells the user of a decision and its reason. Those at the position of
// a source loop, from all its copies, make up the loop's verdict in a listing.
type Remark struct {
	Pos     Pos    // of the loop or call
	Topic   string // such as "vector", "stream", "restructure", "pipeline", "inline" or "lsync"
	Done    bool   // false for a refusal
	Message string // says all that matters by itself: the fields below only add to it
	Remedy  string // what the user could change, if anything

	Marks Marks // what was done, for the margin of a listing
	With  []Pos // the other loops that took part, as in a fusion

	Blockers     []Blocker     // of a refusal, or of the part of a loop that stays serial
	Alternatives []Alternative // of a choice
	Tests        []string      // what is tested at run time, as in "a and b lie apart"
	Reordered    []Pos         // the floating sums and products that are taken in another order
	Interval     *Interval     // of a pipelined loop
	Graph        *LoopGraph    // only while [Module.Explaining]
}

func (r Remark) String() string {
	text := fmt.Sprintf("%v: %s: %s", r.Pos, r.Topic, r.Message)
	if r.Remedy != "" {
		text += " (" + r.Remedy + ")"
	}
	return text
}

// Remark records a remark about f, unless f belongs to the runtime.
func (f *Func) Remark(r Remark) {
	if !f.Symbol.Runtime {
		f.Remarks = append(f.Remarks, r)
	}
}

// Compare orders positions by file, line and column.
func (p Pos) Compare(q Pos) int {
	return cmp.Or(cmp.Compare(p.File, q.File), cmp.Compare(p.Line, q.Line), cmp.Compare(p.Col, q.Col))
}

// InFortran reports whether the user should be answered in Fortran about p.
func (p Pos) InFortran() bool { return strings.HasPrefix(strings.ToLower(filepath.Ext(p.File)), ".f") }

// IsHelper reports whether a loop only does odd iterations or bookkeeping for another.
func (p Plan) IsHelper() bool { return p.Fallback && p.Failed == 0 }

// IsHelper is [Plan.IsHelper], and holds too for bookkeeping that has a plan of its own.
func (l *Loop) IsHelper() bool { return l.Plan.IsHelper() || l.Hints.Bookkeeping }

// FunctionName returns the source's name for the symbol of a function that is used at a
// position. Flang ends an external name with an underscore, and puts a module or a host
// before a P.
func FunctionName(symbol string, at Pos) string {
	if symbol == "_QQmain" {
		return "main"
	}
	if !at.InFortran() || strings.HasPrefix(symbol, "_Fortran") {
		return symbol
	}
	name, clone, isClone := strings.Cut(symbol[strings.LastIndexByte(symbol, 'P')+1:], ".")
	if name = strings.TrimSuffix(name, "_"); isClone {
		return name + "." + clone
	}
	return name
}

// A Mention is a Load, a Store or a Call at a place in the source.
type Mention struct {
	Op  Op
	Pos Pos
}

// Spelling returns what the source calls the array of a reference there, or "". A pass
// may have made the reference from one of the other kind.
func (m *Module) Spelling(ref *Value) string {
	own, other := Load, Store
	if ref.Op.IsStore() {
		own, other = Store, Load
	}
	if name, mentioned := m.Spellings[Mention{own, ref.Pos}]; mentioned {
		return name
	}
	return m.Spellings[Mention{other, ref.Pos}]
}

// Marks is a set of things that were done to a loop.
type Marks uint32

// The marks, in the order of their letters in a listing.
const (
	Inlined      Marks = 1 << iota // with its function
	Cloned                         // with its function
	Deleted                        // nothing uses what it computes, or a formula gives that
	Collapsed                      // it is one loop with those around or inside it
	Threaded                       // the source shares it out itself, as with OpenMP
	Streamed                       // its iterations go to processors
	Vectorized                     // its iterations go to the lanes of vectors
	Pipelined                      // its iterations overlap
	Partial                        // some of a vector or streamed loop runs in order
	Conditional                    // it runs behind a run-time test
	Reordered                      // it takes a floating sum or product in another order
	Interchanged                   // it has changed places with another loop
	Fused                          // it shares its iterations with another loop
	Distributed                    // its statements are divided among several loops
	Split                          // its iterations are divided among several loops
	Skewed                         // it runs by wavefronts
	Blocked                        // it is cut into tiles, strips or chunks
	Unrolled                       // a trip makes several iterations
	Unwound                        // all its iterations are written out
	Temporary                      // it uses arrays that the compiler made
	Short                          // it is one strip
)

// A Blocker is one reason why the iterations of a loop cannot run side by side.
type Blocker struct {
	Kind   BlockerKind
	Reason string // one line, complete by itself
	Remedy string

	Name     string // the array, variable or function, as the source spells it
	From, To Pos    // what happens at To must wait for what happened at From
	Distance int    // in iterations; 0 if it is not known
}

// A BlockerKind classifies blockers.
type BlockerKind string

// The kinds of blocker.
const (
	Dependence         BlockerKind = "dependence"          // through one array, and certain
	Reuse              BlockerKind = "reuse"               // every iteration goes over the same elements
	PossibleDependence BlockerKind = "possible-dependence" // through one array, by subscripts that cannot be compared
	Overlap            BlockerKind = "overlap"             // through two pointers that may reach one array
	Recurrence         BlockerKind = "recurrence"          // through a variable
	OrderedSum         BlockerKind = "ordered-sum"         // a recurrence only because floats do not regroup
	Effect             BlockerKind = "effect"              // a call, or a volatile or atomic reference
	Form               BlockerKind = "form"                // the loop's exits, size or directives
)

// An Alternative is one way to run a loop or a nest that was priced.
type Alternative struct {
	What   string  // such as "scalar" or "interchanged with the loop at line 7"
	Cycles float64 // estimated, for one run
	Chosen bool
	Marks  Marks // of a way to run one loop: Vectorized, Streamed, both or neither
}

// An Interval is the cycles between the starts of two iterations, or strips, of a
// pipelined loop, beside the least that any schedule could reach.
type Interval struct {
	Cycles     float64
	Before     float64 // without overlap; 0 if it is not known
	Resources  float64 // the bound from the busiest unit
	Unit       string  // that unit
	Recurrence float64 // the bound from the longest cycle of dependences; 0 if there is none
}

// A LoopGraph shows how the references, calls and variables of a loop depend on
// one another.
type LoopGraph struct {
	Nodes []GraphNode
	Edges []GraphEdge
}

// A GraphNode is a memory reference, a call or a carried variable.
type GraphNode struct {
	Label string // such as "store a"
	Pos   Pos
}

// A GraphEdge says that node To must wait for node From.
type GraphEdge struct {
	From, To int
	Memory   bool // through memory, not through a value
	Carried  bool // from an earlier iteration
	Distance int  // of a carried edge; 0 if it is not known
	Blocking bool // it lies on a cycle that keeps iterations in order
}
