package weft

import (
	"io"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/manual"
)

// DefaultMachine names the machine that is used if none is asked for.
const DefaultMachine = "x1"

// A Machine is a loaded machine table.
type Machine = isa.Machine

// Machines returns the names of the built-in machines.
func Machines() []string { return isa.Builtins() }

// OpenMachine loads a built-in machine or a table file. Each setting, KEY=VALUE,
// overrides one entry.
func OpenMachine(nameOrPath string, settings ...string) (*Machine, error) {
	return isa.Open(nameOrPath, settings...)
}

// ShowMachine writes the entries of a table, after all overrides.
func ShowMachine(w io.Writer, m *Machine) error { return manual.Show(w, m) }

// CheckMachine reports what a table describes and what it lacks.
func CheckMachine(w io.Writer, m *Machine) error { return manual.Check(w, m) }

// WriteManual writes the instruction set manual of a machine, in Markdown.
func WriteManual(w io.Writer, m *Machine) error { return manual.Write(w, m) }
