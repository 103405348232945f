package isa

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// A TableError is a fault in a machine table.
type TableError struct {
	File    string
	Line    int    // 0 if the fault has none
	Key     string // dotted; rows count from 1, as in instruction[3].meaning
	Message string
}

func (e *TableError) Error() string {
	place := e.File
	if e.Line > 0 && e.File != SettingLayer {
		place = fmt.Sprintf("%s:%d", place, e.Line)
	}
	if e.Key != "" {
		place += ": " + e.Key
	}
	return place + ": " + e.Message
}

// An entry is a key that a layer defines, or the header of a section.
type entry struct {
	key    string
	offset int
	value  *unstable.Node // nil for a header; valid until the next entry
}

// entries lists what a layer defines, up to its first syntax error.
func (l Layer) entries() iter.Seq[entry] {
	return func(yield func(entry) bool) {
		var p unstable.Parser
		p.Reset([]byte(l.Text))
		section, seen := "", map[string]int{}
		for p.NextExpression() {
			node := p.Expression()
			if node.Kind == unstable.KeyValue {
				if !yieldPair(section, node, yield) {
					return
				}
				continue
			}
			header := keyOf("", node)
			if node.Kind == unstable.ArrayTable {
				seen[header.key]++
				header.key = fmt.Sprintf("%s[%d]", header.key, seen[header.key])
			}
			if section = header.key + "."; !yield(header) {
				return
			}
		}
	}
}

func keyOf(prefix string, node *unstable.Node) entry {
	var parts []string
	offset := 0
	for it := node.Key(); it.Next(); {
		parts, offset = append(parts, string(it.Node().Data)), int(it.Node().Raw.Offset)
	}
	return entry{key: prefix + strings.Join(parts, "."), offset: offset}
}

func yieldPair(prefix string, pair *unstable.Node, yield func(entry) bool) bool {
	e := keyOf(prefix, pair)
	e.value = pair.Value()
	if !yield(e) {
		return false
	}
	if e.value.Kind == unstable.InlineTable {
		for it := e.value.Children(); it.Next(); {
			if !yieldPair(e.key+".", it.Node(), yield) {
				return false
			}
		}
	}
	return true
}

// extends returns the name of the table that l extends, or "".
func (l Layer) extends() string {
	for e := range l.entries() {
		if e.value == nil {
			break
		}
		if e.key == "extends" && e.value.Kind == unstable.String {
			return string(e.value.Data)
		}
	}
	return ""
}

func (l Layer) lineAt(offset int) int { return 1 + strings.Count(l.Text[:offset], "\n") }

// lineOf returns the line that defines a key or something under it, or 0.
func (l Layer) lineOf(key string) int {
	for e := range l.entries() {
		if e.key == key || strings.HasPrefix(e.key, key+".") {
			return l.lineAt(e.offset)
		}
	}
	return 0
}

// errorAt places err at a key of l or, if that is left out, at its section.
func (l Layer) errorAt(key string, err error) *TableError {
	line := l.lineOf(key)
	if dot := strings.LastIndexByte(key, '.'); line == 0 && dot >= 0 {
		line = l.lineOf(key[:dot])
	}
	return &TableError{l.Name, max(line, 1), key, err.Error()}
}

// decodeError places an error of the TOML decoder.
func (l Layer) decodeError(err error) error {
	placed := &TableError{File: l.Name, Message: strings.TrimPrefix(err.Error(), "toml: ")}
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		err, placed.Message = &strict.Errors[0], "unknown key"
	} else if strings.Contains(placed.Message, " of type ") {
		placed.Message = "the value has the wrong type"
	}
	if cause, ok := errors.AsType[*toml.DecodeError](err); ok {
		placed.Line, _ = cause.Position()
		placed.Key = strings.Join(cause.Key(), ".")
	}
	return placed
}

// keyError places an error in the last layer that defines a key.
func (m *Machine) keyError(key, format string, args ...any) error {
	blamed := m.Layers[len(m.Layers)-1]
	for _, layer := range slices.Backward(m.Layers) {
		if layer.lineOf(key) > 0 {
			blamed = layer
			break
		}
	}
	return blamed.errorAt(key, fmt.Errorf(format, args...))
}

// rowError places an error at a key of a row.
func (m *Machine) rowError(at origin, key string, err error) *TableError {
	return m.Layers[at.layer].errorAt(fmt.Sprintf("instruction[%d].%s", at.row+1, key), err)
}
