// Package compact is the interactive environment for percolation scheduling. A
// [Session] holds the microcode of a program, and takes the same commands from the
// terminal ([Session.Prompt]), a script ([Session.Replay]) or a page ([Session.Listen]).
package compact

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/weft/weft"
	"github.com/weft/weft/codegen/percolate"
	"github.com/weft/weft/codegen/word"
	"github.com/weft/weft/internal/spelling"
	"github.com/weft/weft/isa"
)

// DefaultMaxCycles ends a run that an edit has made endless.
const DefaultMaxCycles = 1_000_000_000

// Options set up a session.
type Options struct {
	Compile weft.Options // its machine must be microcoded
	// Prepared starts from code whose loops the compiler has unrolled, quantized and
	// pipelined, as its level would.
	Prepared bool
	Function string // to start in; by default, the one that is estimated to take longest

	// For the commands that run the program.
	Args      []string // with the program's name first
	Stdin     []byte
	MaxCycles int64 // DefaultMaxCycles if zero

	// Write stores a file for the commands save and write.
	Write func(path string, data []byte, executable bool) error
}

// A Session is a program under compaction. It is safe for concurrent use.
type Session struct {
	options Options
	program *weft.Microprogram

	mu        sync.Mutex
	originals map[string]*percolate.Graph // of the functions that have been opened
	past      []*state                    // the last is the present
	future    []*state                    // what undo has taken back, the latest last
	reference *outcome                    // of the program before any command
	sources   map[string][]string         // the lines of each file
	replaying bool
}

// A state is the program after some commands. It never changes.
type state struct {
	command   string
	function  string
	graphs    map[string]*percolate.Graph // of the functions that commands have changed
	profiles  map[string]*measurement
	unchecked []string // the commands that the system could not vouch for
}

// Open compiles a program and starts a session on it.
func Open(ctx context.Context, options Options, inputs ...weft.Input) (*Session, error) {
	program, err := weft.CompileMicroprogram(ctx, options.Compile, options.Prepared, inputs...)
	if err != nil {
		return nil, err
	}
	s := &Session{options: options, program: program, originals: map[string]*percolate.Graph{}, sources: map[string][]string{}}
	first := &state{function: options.Function}
	if first.function == "" {
		first.function = s.hottest()
	} else if err := s.requireFunction(first.function); err != nil {
		return nil, err
	}
	s.past = []*state{first}
	return s, nil
}

// hottest prefers any other function to main, which mostly prepares data.
func (s *Session) hottest() (name string) {
	most := -1.0
	for _, f := range s.program.Functions {
		cycles := s.original(f.Name).Cycles()
		if f.Name == "main" {
			cycles = 0
		}
		if cycles > most {
			name, most = f.Name, cycles
		}
	}
	return name
}

func (s *Session) functionNames() (names []string) {
	for _, f := range s.program.Functions {
		names = append(names, f.Name)
	}
	return names
}

func (s *Session) requireFunction(name string) error {
	if names := s.functionNames(); !slices.Contains(names, name) {
		return fmt.Errorf("the program has no function %.60q, or it was inlined%s", name, spelling.Hint(name, names))
	}
	return nil
}

func (s *Session) code(name string) *word.Func {
	return s.program.Functions[slices.Index(s.functionNames(), name)]
}

// original returns the graph of a function with one operation in each node.
func (s *Session) original(name string) *percolate.Graph {
	if s.originals[name] == nil {
		g := percolate.New(s.code(name))
		g.Pad()
		g.Renumber()
		s.originals[name] = g
	}
	return s.originals[name]
}

func (s *Session) present() *state { return s.past[len(s.past)-1] }

func (s *Session) graphOf(st *state) *percolate.Graph {
	if g := st.graphs[st.function]; g != nil {
		return g
	}
	return s.original(st.function)
}

// Machine returns the machine of the program.
func (s *Session) Machine() *weft.Machine { return s.program.Machine }

// Graph returns a copy of the present graph of the present function.
func (s *Session) Graph() *percolate.Graph {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.graphOf(s.present()).Clone()
}

// Unchecked returns the commands in effect that may have changed the results.
func (s *Session) Unchecked() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.present().unchecked)
}

// Executable links the program as it now is. A function that no command has changed
// is compacted automatically.
func (s *Session) Executable() ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.link(s.present().graphs)
}

func (s *Session) link(graphs map[string]*percolate.Graph) ([]byte, error) {
	var functions []*isa.Function
	for _, g := range graphs {
		f, _ := g.Settled()
		functions = append(functions, f)
	}
	return s.program.Link(functions...)
}

// A Reply is the answer to a command.
type Reply struct {
	Text string `json:"text"`
	// Refused says that the command was not done, or only in part, for the reason in Text.
	Refused bool `json:"refused"`
	// Changed says that it made a step that undo takes back, or undid or redid one.
	Changed bool `json:"changed"`
	Quit    bool `json:"quit"`
	// Subject and Obstacle are the IDs of the operation concerned and of one in its way, or 0.
	Subject  int `json:"subject"`
	Obstacle int `json:"obstacle"`
}

// maxLine bounds a command.
const maxLine = 4096

// Do carries out one command, as docs/compact.md describes them. An error is a
// command that makes no sense or a run or a file that failed; a transformation that
// would be wrong is refused in the reply. Neither changes anything.
func (s *Session) Do(ctx context.Context, line string) (Reply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.do(ctx, line)
}

func (s *Session) do(ctx context.Context, line string) (Reply, error) {
	line = strings.TrimSpace(line)
	if len(line) > maxLine || strings.ContainsAny(line, "\r\n") {
		return Reply{}, fmt.Errorf("a command is one line of at most %d bytes", maxLine)
	}
	if line == "" || line[0] == '#' {
		return Reply{}, nil
	}
	c, err := s.parse(ctx, line)
	if err != nil {
		return Reply{}, err
	}
	before := c.graph
	if c.command.transforms {
		c.graph = before.Clone()
	}
	err = c.carryOut()
	if refusal, ok := errors.AsType[*percolate.Refusal](err); ok {
		c.refuse(refusal)
		if !c.partly {
			return c.reply(), nil
		}
	} else if err != nil {
		return Reply{}, err
	}
	if c.command.transforms {
		c.graph.Refresh()
		c.next().graphs[c.state.function] = c.graph
		c.say("%s", describeChange(before, c.graph))
	}
	if c.state != c.began {
		c.state.command = line
		s.past, s.future, c.Changed = append(s.past, c.state), nil, true
	}
	return c.reply(), nil
}

// carryOut keeps a fault of Weft from costing the user the session.
func (c *call) carryOut() (err error) {
	defer func() {
		if problem := recover(); problem != nil {
			err = &weft.InternalError{Pass: c.command.name, Function: c.state.function, Problem: fmt.Sprint(problem), Stack: string(debug.Stack())}
		}
	}()
	return c.command.run(c)
}

// next returns the state that the command leaves, for it to change.
func (c *call) next() *state {
	if c.state == c.began {
		st := *c.began
		st.graphs, st.profiles = map[string]*percolate.Graph{}, map[string]*measurement{}
		maps.Copy(st.graphs, c.began.graphs)
		maps.Copy(st.profiles, c.began.profiles)
		st.unchecked, c.state = slices.Clip(st.unchecked), &st
	}
	return c.state
}

func describeChange(before, after *percolate.Graph) string {
	old, size := before.Size(), after.Size()
	return fmt.Sprintf("estimate %s cycles a call (was %s); %d words (%+d), %d operations (%+d)",
		figure(after.Cycles()), figure(before.Cycles()), size.Words, size.Words-old.Words, size.Operations, size.Operations-old.Operations)
}

// figure spells an estimate with the digits that matter.
func figure(x float64) string {
	switch {
	case x >= 1e9:
		return fmt.Sprintf("%.2g", x)
	case x >= 1000:
		return fmt.Sprintf("%.0f", x)
	case x >= 1:
		return fmt.Sprintf("%.1f", x)
	}
	return fmt.Sprintf("%.2f", x)
}
