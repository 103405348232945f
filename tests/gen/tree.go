package gen

import (
	"fmt"
	"slices"
	"strings"
)

// A node is a piece of C: text in which each @ stands for the next of its parts.
type node struct {
	text  string
	parts []*node
	kind  kind
}

// A kind says what may replace a node. It is one of the constants below, or the
// C type of an expression.
type kind string

const (
	fixed     kind = ""          // nothing
	statement kind = "statement" // nothing at all, or a statement inside it
	condition kind = "condition" // like an expression: a constant, or a like node inside it
)

func tree(k kind, text string, parts ...*node) *node { return &node{text, parts, k} }

func leaf(k kind, format string, args ...any) *node { return tree(k, fmt.Sprintf(format, args...)) }

func block(statements ...*node) *node {
	return tree(statement, strings.Repeat("@", len(statements)), statements...)
}

func (n *node) String() string {
	var b strings.Builder
	for i, piece := range strings.Split(n.text, "@") {
		if i > 0 {
			b.WriteString(n.parts[i-1].String())
		}
		b.WriteString(piece)
	}
	return b.String()
}

// simpler lists what could stand in for n, the simplest first.
func (n *node) simpler() (choices []*node) {
	switch {
	case n.kind == fixed:
		return nil
	case n.kind == statement:
		choices = []*node{block()}
	case n.kind == condition:
		choices = []*node{leaf(fixed, "1")}
	default:
		choices = []*node{leaf(fixed, "(%s)1", n.kind)}
	}
	for _, part := range n.parts {
		if part.kind == n.kind {
			choices = append(choices, part)
		}
	}
	size := len(n.String())
	return slices.DeleteFunc(choices, func(c *node) bool { return len(c.String()) >= size })
}

// shrink simplifies n in place, for as long as fails holds.
func (n *node) shrink(fails func() bool) {
	for _, choice := range n.simpler() {
		old := *n
		if *n = *choice; fails() {
			n.shrink(fails)
			return
		}
		*n = old
	}
	for _, part := range n.parts {
		part.shrink(fails)
	}
}

// indent lays out C whose statements and braces already end their lines.
func indent(source string) string {
	var b strings.Builder
	depth := 0
	for line := range strings.Lines(source) {
		if strings.HasPrefix(line, "}") {
			depth--
		}
		b.WriteString(strings.Repeat("    ", depth) + line)
		if strings.HasSuffix(line, "{\n") {
			depth++
		}
	}
	return b.String()
}
