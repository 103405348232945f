package weft

import (
	"errors"
	"fmt"
	"io"

	"github.com/weft/weft/internal/spelling"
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
	m, err := isa.Open(nameOrPath, settings...)
	if fault, ok := errors.AsType[*isa.TableError](err); ok && fault.File == isa.SettingLayer {
		if plain, _ := isa.Open(nameOrPath); plain != nil {
			return nil, fmt.Errorf("%w%s", err, spelling.Hint(fault.Key, keysOf(plain)))
		}
	}
	return m, err
}

func keysOf(m *Machine) (keys []string) {
	for _, figure := range m.Figures() {
		keys = append(keys, figure.Key)
	}
	return keys
}

// A Layer is one of the texts that make a table. A [Machine] keeps its own.
type Layer = isa.Layer

// BuildMachine makes the machine that layers describe. It reads no file.
func BuildMachine(layers []Layer) (*Machine, error) { return isa.Build(layers) }

// ShowMachine writes the entries of a table after all overrides, as a table file
// that gives the same machine.
func ShowMachine(w io.Writer, m *Machine) error { return manual.Show(w, m) }

// CheckMachine reports what a table describes and what it lacks.
func CheckMachine(w io.Writer, m *Machine) error { return manual.Check(w, m) }

// WriteManual writes the instruction set manual of a machine, in Markdown.
func WriteManual(w io.Writer, m *Machine) error { return manual.Write(w, m) }
