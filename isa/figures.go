package isa

import (
	"maps"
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

// Resolved returns the entries of m after all overrides, as a table that gives
// the same machine. It extends the last built-in layer, and leaves out the
// formats, sets and rows that it inherits from that.
func (m *Machine) Resolved() string {
	builtin := 0
	for ; builtin < len(m.Layers); builtin++ {
		if layer, _ := builtinLayer(m.Layers[builtin].Name); layer != m.Layers[builtin] {
			break
		}
	}
	t := *m.table
	t.Version, t.Extends, t.Status = TableVersion, "", statusSpec{}
	t.Instructions = slices.DeleteFunc(slices.Clone(t.Instructions), func(r rowSpec) bool { return int(r.origin.layer) < builtin })
	if base, err := merge(m.Layers[:builtin]); err == nil {
		t.Extends = m.Layers[builtin-1].Name
		t.Formats, t.Sets = maps.Clone(t.Formats), maps.Clone(t.Sets)
		maps.DeleteFunc(t.Formats, func(name, format string) bool { return base.Formats[name] == format })
		maps.DeleteFunc(t.Sets, func(name string, set []string) bool { return slices.Equal(base.Sets[name], set) })
	}
	text, _ := toml.Marshal(t) // plain data, so it cannot fail
	return string(text)
}

func (f figure) MarshalText() ([]byte, error) { return []byte(f.text), nil }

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
