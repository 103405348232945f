// Package object reads and writes the files that "weft cc -c" makes, and reads
// the archives that ar makes of them.
//
// An object holds LLVM IR, not code: code is generated when the whole program is
// linked, so that inlining and analysis cross files. The file is text. A line
// with the version and a line of JSON come before the units' texts:
//
//	weft object 1
//	{"units":[{"name":"a.c","size":1234,"settings":{"level":2}}],"checksum":...}
//	; ModuleID = 'a.c'
//	...
package object

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/weft/weft/frontend"
	"github.com/weft/weft/isa"
)

// Version is the version of the format.
const Version = 1

const magic = "weft object "

// A Unit is what one source file became.
type Unit struct {
	Name       string               `json:"name"`
	Assembly   bool                 `json:"assembly,omitempty"` // Text is assembly, not LLVM IR
	Directives []frontend.Directive `json:"directives,omitempty"`
	Settings   Settings             `json:"settings"`
	Text       string               `json:"-"`
}

// Settings are the flags of a compilation that matter when code is generated.
type Settings struct {
	Level       int         `json:"level"`              // the digit of -O
	Machine     []isa.Layer `json:"machine,omitempty"`  // if one was asked for
	Disabled    uint        `json:"disabled,omitempty"` // a set of features
	Contract    bool        `json:"contract,omitempty"`
	PoisonStack bool        `json:"poison_stack,omitempty"`
	Placement   int         `json:"placement,omitempty"` // of interface data
	Candidates  int         `json:"candidates,omitempty"`
}

type header struct {
	Units    []entry `json:"units"`
	Checksum uint32  `json:"checksum"` // CRC-32 of all that follows the header
}

type entry struct {
	Unit
	Size int `json:"size"` // of its text
}

// Is reports whether data starts like an object.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }

// Encode returns the object that holds units.
func Encode(units ...Unit) ([]byte, error) {
	var h header
	var texts []byte
	for _, u := range units {
		h.Units = append(h.Units, entry{u, len(u.Text)})
		texts = append(texts, u.Text...)
	}
	h.Checksum = crc32.ChecksumIEEE(texts)
	line, err := json.Marshal(h)
	return fmt.Appendf(nil, "%s%d\n%s\n%s", magic, Version, line, texts), err
}

var errDamaged = errors.New("the object file is truncated or damaged")

// Decode returns the units of an object.
func Decode(data []byte) ([]Unit, error) {
	if !Is(data) {
		return nil, errors.New("not an object file of Weft; compile its source with weft cc -c")
	}
	version, rest, _ := bytes.Cut(data[len(magic):], []byte("\n"))
	if string(version) != fmt.Sprint(Version) {
		return nil, fmt.Errorf("the object file has version %.10q, and this Weft reads version %d; compile it again", version, Version)
	}
	line, texts, _ := bytes.Cut(rest, []byte("\n"))
	var h header
	if json.Unmarshal(line, &h) != nil || h.Checksum != crc32.ChecksumIEEE(texts) {
		return nil, errDamaged
	}
	units := make([]Unit, len(h.Units))
	for i, e := range h.Units {
		if e.Size < 0 || e.Size > len(texts) {
			return nil, errDamaged
		}
		units[i] = e.Unit
		units[i].Text, texts = string(texts[:e.Size]), texts[e.Size:]
	}
	return units, nil
}
