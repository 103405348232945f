// Package manual describes a machine in words, all drawn from its table.
package manual

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/weft/weft/isa"
)

type page struct {
	*bufio.Writer
	m *isa.Machine
}

// line ignores errors, which the writer keeps for Flush.
func (p page) line(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

func (p page) cells(cells ...string) {
	for _, cell := range cells {
		fmt.Fprintf(p, "| %s ", strings.ReplaceAll(cell, "|", `\|`))
	}
	p.line("|")
}

func (p page) table(headings ...string) {
	p.cells(headings...)
	p.line("%s|", strings.Repeat("|---", len(headings)))
}

func code(text string) string { return "`" + text + "`" }

// Write writes the instruction set manual of a machine, in Markdown.
func Write(w io.Writer, m *isa.Machine) error {
	p := page{bufio.NewWriter(w), m}
	p.line("# %s\n\n%s.\n\n%s.", m.Name, m.Description, summary(m))
	p.registers()
	if m.IsMicrocoded() {
		p.words()
	}
	p.figures()
	p.instructions()
	return p.Flush()
}

func summary(m *isa.Machine) string {
	peak := m.PeakFlops()
	if m.IsMicrocoded() {
		return fmt.Sprintf("Horizontal microcode. Clock: %g MHz. Operations: %d, of %d bits. Peak: %g flops a cycle (%.4g Mflop/s)",
			m.ClockMHz, len(m.Rows), m.WordBits, peak, peak*m.ClockMHz)
	}
	return fmt.Sprintf("Processors: %d. Clock: %g MHz. Vector length: %d. Instructions: %d, of %d bits. Peak: %g flops a cycle (%.4g Gflop/s)",
		m.Processors, m.ClockMHz, m.Vector.Length, len(m.Rows), m.WordBits, peak, peak*m.ClockMHz/1000)
}

func (p page) registers() {
	p.line("\n## Registers\n")
	p.table("Class", "Kind", "Count", "Holds", "Hardwired", "Arguments", "Results", "Callee-saved", "Scratch")
	for _, c := range p.m.Classes {
		var hardwired []int
		if c.Hardwired {
			hardwired = []int{0}
		}
		p.cells(code(c.Name), c.Kind.String(), fmt.Sprint(c.Count), strings.Trim(fmt.Sprint(c.Types), "[]"),
			ranges(c, hardwired), ranges(c, c.Arguments), ranges(c, c.Results), ranges(c, c.CalleeSaved), ranges(c, c.Scratch))
	}
	c := p.m.Convention
	p.line("\nA hardwired scalar register is zero, and a hardwired mask is all true. The stack pointer is %v, aligned to %d bytes; "+
		"the frame pointer is %v; a call leaves its return address in %v.", c.StackPointer, c.StackAlign, c.FramePointer, c.ReturnAddress)
}

// ranges spells a list of registers as "a1..a8 a10".
func ranges(c *isa.RegClass, numbers []int) string {
	var items []string
	for len(numbers) > 0 {
		n := 1
		for n < len(numbers) && numbers[n] == numbers[0]+n {
			n++
		}
		item := isa.Reg{Class: c, Number: numbers[0]}.String()
		if n > 1 {
			item += ".." + isa.Reg{Class: c, Number: numbers[n-1]}.String()
		}
		items, numbers = append(items, item), numbers[n:]
	}
	return strings.Join(items, " ")
}

func (p page) words() {
	p.line("\n## Words\n\nA word is a run of operations that start in one cycle. Each but the last has bit %d set, shown as `+` below and "+
		"written `|` after it in assembly. All read their operands before any writes. There are no interlocks: a result is there "+
		"only when its latency has passed. The jumps come last, and the first that is taken wins.", p.m.Microcode.MoreBit)
	if p.m.Microcode.JumpTrees {
		p.line("A branch may go to a later jump of its own word, so the jumps can form any tree.")
	}
	if len(p.m.Pools) > 0 {
		p.line("")
		p.table("Operations that need", "At most, in a cycle")
	}
	for _, pool := range p.m.Pools {
		p.cells(pool.Name, fmt.Sprint(pool.Count))
	}
}

func (p page) figures() {
	p.line("\n## Figures\n\nTimes are in cycles and rates in bytes a cycle. `--set KEY=VALUE` changes any of these.\n")
	p.table("Key", "Value", "Status", "From")
	for _, f := range p.m.Figures() {
		p.cells(code(f.Key), f.Value, string(f.Status), f.Layer)
	}
}

var chapters = []string{"Scalar arithmetic", "Scalar references", "Control and synchronization", "Vectors and masks", "Vector references"}

func chapter(r *isa.Row) int {
	vector := slices.ContainsFunc(r.Operands, func(o isa.Operand) bool { return o.Class != nil && o.Class.Kind != isa.ScalarReg })
	switch refers := r.Reference() != nil; {
	case vector && refers && r.UsesLength:
		return 4
	case vector:
		return 3
	case r.Meaning.Op >= isa.SyncSV:
		return 2
	case refers:
		return 1
	}
	return 0
}

func (p page) instructions() {
	p.line("\n## Instructions\n\nAn operand is shown as NAME:KIND. A meaning that ends in `if m` acts on the lanes below the vector length " +
		"whose bit of m is set, and leaves the others unchanged. Occupancy `c/n` is c cycles for each n elements. " +
		"An encoding runs from its highest bit, with each operand's bits marked by its letter.")
	for i, title := range chapters {
		if !slices.ContainsFunc(p.m.Rows, func(r *isa.Row) bool { return chapter(r) == i }) {
			continue
		}
		p.line("\n### %s\n", title)
		p.table("Syntax", "Meaning", "Unit", "Latency", "Occupancy", "Encoding")
		for _, r := range p.m.Rows {
			if chapter(r) == i {
				p.cells(code(r.Format(operand)), meaning(r), units(r), fmt.Sprint(r.Latency), occupancy(r), code(p.m.Pattern(r)))
			}
		}
	}
}

func operand(_ int, o *isa.Operand) string {
	text := o.Name + ":" + o.Kind()
	if o.Class == nil {
		text += fmt.Sprint(o.Bits())
	}
	if o.Shift > 0 {
		text += fmt.Sprint("<<", o.Shift)
	}
	return text
}

func meaning(r *isa.Row) string {
	text := code(r.Statement())
	if r.Speculative {
		text += ", speculative"
	}
	if r.NonAllocating {
		text += ", non-allocating"
	}
	return text
}

func units(r *isa.Row) string {
	names := make([]string, len(r.Units))
	for i, u := range r.Units {
		names[i] = u.Name
	}
	return strings.Join(names, " or ")
}

func occupancy(r *isa.Row) string {
	if r.ElementsPerStep == 0 {
		return fmt.Sprint(r.Occupancy)
	}
	return fmt.Sprintf("%d/%d", r.Occupancy, r.ElementsPerStep)
}

// Show writes the entries of a table after all overrides, as TOML, without its
// formats, sets and rows.
func Show(w io.Writer, m *isa.Machine) error {
	_, err := fmt.Fprintf(w, "# %s.\n\n%s", summary(m), m.Resolved())
	return err
}

// Check writes a report on a table, which loading has found well formed: what
// it is, how well its figures are known, and which arithmetic has no row.
func Check(w io.Writer, m *isa.Machine) error {
	p := page{bufio.NewWriter(w), m}
	p.line("%s: ok\n%s.", m.Name, summary(m))
	counts := map[isa.Status]int{}
	for _, f := range m.Figures() {
		counts[f.Status]++
	}
	p.line("Figures: %d sourced, %d derived, %d recalled, %d assumed, %d unmarked.",
		counts[isa.Sourced], counts[isa.Derived], counts[isa.Recalled], counts[isa.Assumed], counts[isa.Unmarked])
	if missing := missingArithmetic(m, false); missing != nil {
		p.line("No scalar instruction for: %s.", strings.Join(missing, " "))
	}
	if missing := missingArithmetic(m, true); missing != nil && m.Vector.Length > 0 {
		p.line("No vector instruction for: %s.", strings.Join(missing, " "))
	}
	return p.Flush()
}

func missingArithmetic(m *isa.Machine, vector bool) (missing []string) {
	for op := isa.Add; op.IsArithmetic(); op++ {
		for t := isa.I32; t <= isa.F64; t++ {
			if _, ok := m.Cost(op, t, vector); !ok && op.DefinedOn(t, t) {
				missing = append(missing, op.String()+"."+t.String())
			}
		}
	}
	return missing
}
