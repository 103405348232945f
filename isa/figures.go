package isa

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// A Status says how well a figure is known.
type Status string

// The statuses. A table gives the first four in its [status] section.
const (
	Sourced  Status = "sourced"  // read in a publication
	Derived  Status = "derived"  // worked out from such figures
	Recalled Status = "recalled" // from memory, and not confirmed
	Assumed  Status = "assumed"  // plausible, and not measured
	Unmarked Status = "unmarked"
)

// A Figure is a number or a flag in a table.
type Figure struct {
	Key    string // as a setting names it
	Value  string
	Status Status // as marked by the layer that gave the value
	Layer  string
}

// Resolved returns the entries of m but its formats, sets and rows, as TOML,
// after all overrides.
func (m *Machine) Resolved() string {
	t := *m.table
	t.Version, t.Extends, t.Formats, t.Status, t.Sets, t.Instructions = TableVersion, "", nil, statusSpec{}, nil, nil
	text, _ := toml.Marshal(t) // plain data, so it cannot fail
	return string(text)
}

// Figures returns the numbers and flags that the layers of m give outside their
// rows, in order of first mention.
func (m *Machine) Figures() []Figure {
	var figures []Figure
	index := map[string]int{}
	for _, layer := range m.Layers {
		var own struct{ Status statusSpec }
		_ = toml.Unmarshal([]byte(layer.Text), &own) // it was decoded once already
		for e := range layer.entries() {
			if !e.isFigure() {
				continue
			}
			if _, ok := index[e.key]; !ok {
				index[e.key], figures = len(figures), append(figures, Figure{})
			}
			figures[index[e.key]] = Figure{e.key, string(e.value.Data), own.Status.of(e.key), layer.Name}
		}
	}
	return figures
}

func (e entry) isFigure() bool {
	return e.value != nil && e.key != "version" && !strings.HasPrefix(e.key, "instruction") &&
		(e.value.Kind == unstable.Integer || e.value.Kind == unstable.Float || e.value.Kind == unstable.Bool)
}

// of returns the status of a key, or else of the nearest section around it.
func (s statusSpec) of(key string) Status {
	for key != "" {
		switch {
		case slices.Contains(s.Sourced, key):
			return Sourced
		case slices.Contains(s.Derived, key):
			return Derived
		case slices.Contains(s.Recalled, key):
			return Recalled
		case slices.Contains(s.Assumed, key):
			return Assumed
		}
		key = key[:max(strings.LastIndexByte(key, '.'), 0)]
	}
	return Unmarked
}
