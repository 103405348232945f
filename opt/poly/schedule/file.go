package schedule

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/weft/weft/opt/poly/ilp"
)

// Version is that of the file format, which docs/schedules.md describes.
const Version = 1

// A File holds schedules for some of the nests of a program.
type File struct {
	Name  string // for errors
	Nests []Nest
}

// A Nest is the schedule of one nest, with what identifies that nest.
type Nest struct {
	Function string
	Number   int    // among the nests of the function, from 1
	Source   string // a digest of the nest's loops and references
	Where    string // its place in the source, for people; it is not read back
	Line     int    // in the file, if it was read from one
	Names
	Schedule Schedule
	Draft    Schedule // written as comments, for people to start from
}

// Names are those that rows are written in.
type Names struct {
	Parameters []string
	Statements []Statement
}

// A Statement names the iterators of one statement, outermost first. That of a
// loop which counts i downward is "-i", so that all of them increase.
type Statement struct {
	Iterators []string
	Label     string // what it does, for people; it is not read back
}

// Errorf returns an error that points to a nest of the file.
func (f *File) Errorf(n *Nest, format string, args ...any) error {
	place := ""
	if n.Line > 0 {
		place = fmt.Sprintf("%s:%d: ", f.Name, n.Line)
	}
	return fmt.Errorf("%sthe schedule of nest %d of %s %w", place, n.Number, n.Function, fmt.Errorf(format, args...))
}

// Format returns the text of the file.
func (f *File) Format() []byte {
	var text bytes.Buffer
	fmt.Fprintf(&text, "weft schedule %d\n", Version)
	for _, n := range f.Nests {
		fmt.Fprintf(&text, "\nnest %d of %s source %s%s\n", n.Number, strconv.Quote(n.Function), n.Source, comment(n.Where))
		if len(n.Parameters) > 0 {
			fmt.Fprintf(&text, "  parameters %s\n", strings.Join(n.Parameters, ", "))
		}
		for i, s := range n.Statements {
			fmt.Fprintf(&text, "  statement S%d(%s)%s\n", i+1, strings.Join(s.Iterators, ", "), comment(s.Label))
		}
		n.write(&text, n.Schedule, "  ")
		n.write(&text, n.Draft, "# ")
	}
	return text.Bytes()
}

func comment(text string) string {
	if text == "" {
		return ""
	}
	return "  # " + strings.Join(strings.Fields(text), " ")
}

func (names Names) write(text *bytes.Buffer, s Schedule, indent string) {
	for _, n := range s {
		if n.IsLoop() {
			fmt.Fprintf(text, "%s%s\n", indent, names.Loop(n))
			names.write(text, n.Body, indent+"  ")
		} else {
			fmt.Fprintf(text, "%sS%d\n", indent, n.Statement+1)
		}
	}
}

// Loop returns the line of a loop, as in "for S1: i, S2: i + 1 [tile 32]".
func (names Names) Loop(n *Node) string {
	var rows []string
	for _, row := range n.Rows {
		rows = append(rows, fmt.Sprintf("S%d: %s", row.Statement+1, names.Row(row)))
	}
	line := "for " + strings.Join(rows, ", ")
	if options := n.options(); len(options) > 0 {
		line += " [" + strings.Join(options, ", ") + "]"
	}
	return line
}

func (n *Node) options() (options []string) {
	if n.Tile > 0 {
		options = append(options, fmt.Sprint("tile ", n.Tile))
	}
	if n.Wavefront {
		options = append(options, "wavefront")
	}
	if n.Unroll > 0 {
		options = append(options, fmt.Sprint("unroll ", n.Unroll))
	}
	if n.Vector != Auto {
		options = append(options, n.Vector.word("vector"))
	}
	if n.Stream != Auto {
		options = append(options, n.Stream.word("stream"))
	}
	return options
}

func (c Choice) word(what string) string {
	if c == Never {
		return "no" + what
	}
	return what
}

// Row returns a row as text, as in "2*t + i - n + 1".
func (names Names) Row(row Row) string {
	var text strings.Builder
	term := func(coef int64, name string) {
		if positive, down := strings.CutPrefix(name, "-"); down {
			coef, name = -coef, positive
		}
		switch {
		case coef == 0:
			return
		case text.Len() > 0 && coef < 0:
			text.WriteString(" - ")
		case text.Len() > 0:
			text.WriteString(" + ")
		case coef < 0:
			text.WriteString("-")
		}
		if coef = max(coef, -coef); name == "" {
			fmt.Fprint(&text, coef)
		} else if coef == 1 {
			text.WriteString(name)
		} else {
			fmt.Fprintf(&text, "%d*%s", coef, name)
		}
	}
	for i, name := range names.Statements[row.Statement].Iterators {
		term(row.Form.At(1+len(names.Parameters)+i), name)
	}
	for i, name := range names.Parameters {
		term(row.Form.At(1+i), name)
	}
	if term(row.Form.At(0), ""); text.Len() == 0 {
		return "0"
	}
	return text.String()
}

// variable returns the form that a name stands for in the rows of a statement.
func (names Names) variable(statement int, name string) (ilp.Form, bool) {
	for i, iterator := range names.Statements[statement].Iterators {
		switch x := ilp.Var(1 + len(names.Parameters) + i); iterator {
		case name:
			return x, true
		case "-" + name:
			return x.Scale(-1), true
		}
	}
	for i, parameter := range names.Parameters {
		if parameter == name {
			return ilp.Var(1 + i), true
		}
	}
	return nil, false
}
