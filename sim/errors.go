package sim

import (
	"fmt"
	"strings"
)

// A Location identifies an instruction.
type Location struct {
	Address     uint64
	Instruction string // as assembly
	Function    string
	File        string // empty if the executable has no line for it
	Line        int
}

func (l Location) String() string {
	if l.File == "" {
		return fmt.Sprintf("%s (%#x)", l.Function, l.Address)
	}
	return fmt.Sprintf("%s (%s:%d)", l.Function, l.File, l.Line)
}

// A Stack is the instruction that a processor was at, then the calls that led there.
type Stack []Location

// String prints a frame a line.
func (s Stack) String() string {
	if len(s) == 0 {
		return ""
	}
	return fmt.Sprintf("\n  in %v%s", s[0], s[1:].asCallers("  "))
}

// asCallers prints a frame a line, leaving out the middle of a deep stack.
func (s Stack) asCallers(indent string) string {
	const shownAtEachEnd = 12
	var text strings.Builder
	for i, frame := range s {
		switch hidden := len(s) - 2*shownAtEachEnd; {
		case i < shownAtEachEnd || i >= shownAtEachEnd+hidden:
			fmt.Fprintf(&text, "\n%scalled from %v", indent, frame)
		case i == shownAtEachEnd:
			fmt.Fprintf(&text, "\n%s... %d more calls", indent, hidden)
		}
	}
	return text.String()
}

// A Fault is an instruction that could not be carried out.
type Fault struct {
	Err       error
	Processor int
	Stack     Stack
}

func (f *Fault) Error() string {
	return fmt.Sprintf("fault on processor %d: %v%v", f.Processor, f.Err, f.Stack)
}

func (f *Fault) Unwrap() error { return f.Err }

// A Finding is a rule of the machine or of C that validation saw broken.
type Finding struct {
	Problem    string
	References []Reference // the instructions involved, the earliest first
}

// A Reference is the part that one instruction has in a [Finding].
type Reference struct {
	Role      string // such as "vector store"
	Processor int
	Location
	Callers Stack // if the processor is still there
}

func (f *Finding) Error() string {
	var text strings.Builder
	text.WriteString("validation: " + f.Problem)
	for _, r := range f.References {
		fmt.Fprintf(&text, "\n  %s on processor %d in %v: %s", r.Role, r.Processor, r.Location, r.Instruction)
		text.WriteString(r.Callers.asCallers("    "))
	}
	return text.String()
}

// A CycleLimit reports that a run reached [Options.MaxCycles].
type CycleLimit struct {
	Cycles int64
	Stack  Stack
}

func (c *CycleLimit) Error() string {
	return fmt.Sprintf("stopped at the limit of %d cycles%v", c.Cycles, c.Stack)
}
