// Package bisect speaks the target's side of the protocol of
// golang.org/x/tools/cmd/bisect, which searches for the one change among many
// that makes a command fail. That module keeps its own implementation internal.
//
// Each change has a hash. A pattern such as "01+10-1001" names a set of hashes
// by their last bits: "y" is all of them, and "x" starts hexadecimal digits. The
// changes of the set are made and reported, or with a leading "!" are left out
// and reported. "n" stands for "!y", and a leading "v" asks for long reports.
package bisect

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
)

// A Pattern chooses among changes.
type Pattern struct {
	inverted bool
	terms    []term // the last that matches decides
}

type term struct {
	mask, bits uint64
	member     bool
}

// Parse reads a pattern.
func Parse(pattern string) (*Pattern, error) {
	p := &Pattern{}
	text := strings.TrimLeft(pattern, "v")
	for ; strings.HasPrefix(text, "!"); text = text[1:] {
		p.inverted = !p.inverted
	}
	switch {
	case text == "n":
		p.inverted, text = !p.inverted, "+y"
	case strings.HasPrefix(text, "-"):
		text = "+y" + text
	case !strings.HasPrefix(text, "+"):
		text = "+" + text
	}
	for text != "" {
		end := 1 + strings.IndexAny(text[1:]+"+", "+-")
		t, err := parseTerm(text[1:end])
		if err != nil {
			return nil, fmt.Errorf("%q is not a bisect pattern", pattern)
		}
		t.member = text[0] == '+'
		p.terms, text = append(p.terms, t), text[end:]
	}
	return p, nil
}

func parseTerm(digits string) (term, error) {
	if digits == "y" {
		return term{}, nil
	}
	width := 1
	if hex, ok := strings.CutPrefix(digits, "x"); ok {
		digits, width = hex, 4
	}
	bits, err := strconv.ParseUint(digits, 1<<width, 64)
	return term{mask: 1<<(width*len(digits)) - 1, bits: bits}, err
}

// Decide reports whether to make the change that a description identifies. It
// also returns the line to print for the change, which is empty for most.
func (p *Pattern) Decide(description string) (allow bool, report string) {
	h := fnv.New64a()
	h.Write([]byte(description))
	hash := h.Sum64()
	hash ^= hash >> 32 // the last bits of FNV alone mix poorly
	for _, t := range slices.Backward(p.terms) {
		if hash&t.mask != t.bits {
			continue
		}
		if t.member {
			return !p.inverted, fmt.Sprintf("[bisect-match %#016x] %s\n", hash, description)
		}
		break
	}
	return p.inverted, ""
}
