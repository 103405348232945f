package isa

import (
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

// TableVersion is the version of the table format.
const TableVersion = 1

// Limits on a table, far above real needs.
const (
	maxTableBytes = 128 << 10 // of all layers; the TOML decoder is quadratic in the keys
	maxExtends    = 16
	maxRows       = 20000
	maxRowText    = 1024 // of one key, expanded
	maxSets       = 8    // of one row
	maxColumns    = 32   // of a set
)

//go:embed tables
var builtins embed.FS

// A Layer is one of the texts that make a table. Each overrides the keys of
// those before it, and adds or replaces rows.
type Layer struct {
	Name string // a built-in machine, a file, or SettingLayer
	Text string
}

// SettingLayer is the name of a layer made from a KEY=VALUE setting.
const SettingLayer = "--set"

// table is the TOML form of a machine.
type table struct {
	Version int    `toml:"version"`
	Extends string `toml:"extends,omitempty"`
	Parameters
	Levels       map[string]Level     `toml:"levels"`
	Registers    map[string]classSpec `toml:"registers"`
	Convention   conventionSpec       `toml:"convention"`
	Units        map[string]Unit      `toml:"units"`
	Latency      map[string]int       `toml:"latency"`
	Occupancy    map[string]int       `toml:"occupancy"`
	Formats      map[string]string    `toml:"formats,omitempty"`
	Status       statusSpec           `toml:"status,omitempty"`
	Sets         map[string][]string  `toml:"sets,omitempty"`
	Instructions []rowSpec            `toml:"instruction,omitempty"`
}

type classSpec struct {
	Kind      string   `toml:"kind"`
	Count     int      `toml:"count"`
	Hardwired bool     `toml:"hardwired"`
	Holds     []string `toml:"holds"`
}

type conventionSpec struct {
	StackPointer  string `toml:"stack_pointer"`
	FramePointer  string `toml:"frame_pointer"`
	ReturnAddress string `toml:"return_address"`
	Arguments     string `toml:"arguments"`
	Results       string `toml:"results"`
	CalleeSaved   string `toml:"callee_saved"`
	Scratch       string `toml:"scratch"`
	StackAlign    int    `toml:"stack_align"`
	LowBits       int    `toml:"low_bits"`
}

// statusSpec lists the figures of one layer by how well they are known.
type statusSpec struct {
	Sourced  []string `toml:"sourced,omitempty"`
	Derived  []string `toml:"derived,omitempty"`
	Recalled []string `toml:"recalled,omitempty"`
	Assumed  []string `toml:"assumed,omitempty"`
}

type rowSpec struct {
	For       string `toml:"for"`
	Syntax    string `toml:"syntax"`
	Encoding  string `toml:"encoding"`
	Meaning   string `toml:"meaning"`
	Hint      string `toml:"hint"`
	Unit      string `toml:"unit"`
	Latency   figure `toml:"latency"`
	Occupancy figure `toml:"occupancy"`

	origin origin
}

// A figure is a number of cycles or the name of one.
type figure struct{ text string }

func (f *figure) UnmarshalText(text []byte) error {
	f.text = string(text)
	return nil
}

// An origin is the place of a row: its layer, and its number among that layer's.
type origin struct{ layer, row int32 }

// Builtins returns the names of the built-in machines, sorted.
func Builtins() []string {
	entries, _ := builtins.ReadDir("tables") // embedded, so it cannot fail
	var names []string
	for _, e := range entries {
		if !e.IsDir() { // which holds the parts that machines share
			names = append(names, strings.TrimSuffix(e.Name(), ".toml"))
		}
	}
	slices.Sort(names)
	return names
}

// BuiltinLayers returns the layers of a built-in machine, or nil if there is none.
func BuiltinLayers(name string) []Layer {
	layer, ok := builtinLayer(name)
	if !ok {
		return nil
	}
	return append(BuiltinLayers(layer.extends()), layer)
}

func builtinLayer(name string) (Layer, bool) {
	text, err := builtins.ReadFile("tables/" + name + ".toml")
	return Layer{name, string(text)}, err == nil
}

// Open returns the built-in machine of that name, or else the one in that file,
// with each setting KEY=VALUE overriding one entry. A fault in a table is a
// [*TableError].
func Open(nameOrPath string, settings ...string) (*Machine, error) {
	layers, err := readLayers(nameOrPath, "", 0)
	if err != nil {
		return nil, err
	}
	for _, s := range settings {
		layer, err := Setting(s)
		if err != nil {
			return nil, err
		}
		layers = append(layers, layer)
	}
	return Build(layers)
}

// Setting returns the layer that KEY=VALUE stands for. A string needs no quotes.
func Setting(setting string) (Layer, error) {
	key, value, ok := strings.Cut(setting, "=")
	key, value = strings.TrimSpace(key), strings.TrimSpace(value)
	if !ok || key == "" || strings.ContainsAny(setting, "\r\n") {
		return Layer{}, &TableError{File: SettingLayer, Message: fmt.Sprintf("%q is not KEY=VALUE", setting)}
	}
	if toml.Unmarshal([]byte("value="+value), &struct{}{}) != nil {
		value = strconv.Quote(value)
	}
	return Layer{SettingLayer, key + "=" + value}, nil
}

// readLayers reads a table, whose path is relative to dir, after all it extends.
func readLayers(name, dir string, depth int) ([]Layer, error) {
	layer, ok := builtinLayer(name)
	if !ok {
		if !filepath.IsAbs(name) {
			name = filepath.Join(dir, name)
		}
		text, err := readTable(name)
		if errors.Is(err, os.ErrNotExist) {
			return nil, fmt.Errorf("unknown machine %q: not a file, nor one of %s", name, strings.Join(Builtins(), ", "))
		} else if err != nil {
			return nil, err
		}
		layer = Layer{name, text}
	}
	base := layer.extends()
	if base == "" {
		return []Layer{layer}, nil
	}
	if depth == maxExtends {
		return nil, layer.errorAt("extends", fmt.Errorf("tables extend each other in a circle, or more than %d deep", maxExtends))
	}
	layers, err := readLayers(base, filepath.Dir(layer.Name), depth+1)
	if _, placed := errors.AsType[*TableError](err); err != nil && !placed {
		err = layer.errorAt("extends", err)
	}
	return append(layers, layer), err
}

func readTable(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	text, err := io.ReadAll(io.LimitReader(f, maxTableBytes+1))
	return strings.TrimPrefix(string(text), "\ufeff"), err
}

// Hash identifies the table of m.
func (m *Machine) Hash() [sha256.Size]byte {
	h := sha256.New()
	for _, layer := range m.Layers {
		fmt.Fprintf(h, "%d\n%s", len(layer.Text), layer.Text)
	}
	return [sha256.Size]byte(h.Sum(nil))
}

// recent is the machine last built. A process that compiles a program and then
// runs it finds the same table in the executable.
var recent struct {
	sync.Mutex
	machine *Machine
}

// Build makes the machine that layers describe. It reads no file.
func Build(layers []Layer) (*Machine, error) {
	recent.Lock()
	defer recent.Unlock()
	if m := recent.machine; m != nil && slices.Equal(m.Layers, layers) {
		return m, nil
	}
	m, err := build(slices.Clone(layers))
	if err == nil {
		recent.machine = m
	}
	return m, err
}

// merge decodes each layer over the ones before it.
func merge(layers []Layer) (*table, error) {
	if len(layers) == 0 {
		return nil, errors.New("the machine table is empty")
	}
	var t table
	var rows []rowSpec
	size := 0
	for i, layer := range layers {
		if size += len(layer.Text); size > maxTableBytes {
			return nil, &TableError{File: layer.Name, Message: fmt.Sprintf("with what it extends, the table is larger than %d KiB", maxTableBytes>>10)}
		}
		t.Instructions = nil
		if err := layer.decode(&t); err != nil {
			return nil, err
		}
		for j, row := range t.Instructions {
			row.origin = origin{int32(i), int32(j)}
			rows = append(rows, row)
		}
	}
	t.Instructions = rows
	return &t, nil
}

func (l Layer) decode(t *table) error {
	if t.Version = 0; l.Name == SettingLayer {
		t.Version = TableVersion
	}
	err := toml.NewDecoder(strings.NewReader(l.Text)).DisallowUnknownFields().Decode(t)
	// Another version explains whatever else went wrong.
	if t.Version != TableVersion && (t.Version != 0 || err == nil) {
		return l.errorAt("version", fmt.Errorf("must be %d, the version of the format that this program reads", TableVersion))
	}
	if err != nil {
		return l.decodeError(err)
	}
	return nil
}
