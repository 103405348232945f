package compact

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/weft/weft/codegen/percolate"
	"github.com/weft/weft/isa"
)

// headline describes the present function of a state.
func (s *Session) headline(st *state) string {
	g, basis := s.graphOf(st), "estimate"
	if st.profiles[st.function] != nil {
		basis = "profiled estimate"
	}
	text := fmt.Sprintf("%s on %s: %d words, %d operations, %s %s cycles a call",
		st.function, s.Machine().Name, g.Size().Words, g.Size().Operations, basis, figure(g.Cycles()))
	if len(st.unchecked) > 0 {
		text += ", unchecked"
	}
	return text
}

func place(pos isa.Pos) string {
	if pos.File == "" {
		return ""
	}
	return fmt.Sprintf("%s:%d", filepath.Base(pos.File), pos.Line)
}

// chosenNodes returns those that the operands of show name.
func (c *call) chosenNodes() ([]*percolate.Node, error) {
	ends, err := c.nodes(c.args)
	all := c.graph.Nodes()
	switch {
	case err != nil || len(ends) == 0:
		return all, err
	case len(ends) == 2:
		first, last := slices.Index(all, ends[0]), slices.Index(all, ends[1])
		return all[min(first, last) : max(first, last)+1], nil
	}
	if body, err := c.graph.LoopAround(ends[0]); err == nil {
		return body, nil
	}
	return ends, nil
}

func show(c *call) error {
	nodes, err := c.chosenNodes()
	if err != nil {
		return err
	}
	c.say("%s", c.headline(c.state))
	c.say("%-6s %8s", "node", "runs")
	for i, n := range nodes {
		if n.Header {
			c.say("%s:", c.loopTitle(c.graph, n))
		}
		var next *percolate.Node
		if i+1 < len(nodes) {
			next = nodes[i+1]
		}
		lead := fmt.Sprintf("%-6v %8s", n, figure(n.Freq))
		for _, line := range c.nodeLines(n, next) {
			c.say("%s", strings.TrimRight(fmt.Sprintf("%-15s  %s", lead, line), " "))
			lead = ""
		}
	}
	return nil
}

func (s *Session) loopTitle(g *percolate.Graph, header *percolate.Node) string {
	notes := g.Loops(header)
	if len(notes) == 0 {
		return "loop"
	}
	note := notes[len(notes)-1]
	title := "loop at " + place(note.Pos)
	if note.Unrolled > 1 {
		title += fmt.Sprintf(", %d iterations a trip", note.Unrolled)
	}
	if header.Fixed {
		title += ", software pipeline"
	}
	return title
}

func opLine(op *percolate.Op, text string) string {
	return fmt.Sprintf("%-5s %-44s %s", fmt.Sprint("o", op.ID), text, place(op.Pos))
}

// nodeLines spells a node that is listed before next.
func (c *call) nodeLines(n, next *percolate.Node) (lines []string) {
	for _, op := range n.Ops {
		lines = append(lines, opLine(op, op.String()))
	}
	if c.command.name == "stages" {
		for _, s := range c.graph.Stages(n) {
			lines = append(lines, fmt.Sprintf("%-5s stage %d of %d of o%d, from %v", "", s.Age+1, s.Op.Span(), s.Op.ID, s.Node))
		}
	}
	if n.Transfer != nil {
		lines = append(lines, opLine(n.Transfer, n.Transfer.String()))
	}
	for _, j := range c.graph.Jumps(n) {
		text := strings.Repeat("  ", j.Depth)
		switch {
		case j.Test == nil && j.Edge.To == next && j.Depth == 0:
		case j.Test == nil:
			lines = append(lines, fmt.Sprintf("%-5s %sgoto %v", "", text, j.Edge.To))
		case j.Edge == nil:
			lines = append(lines, opLine(j.Test, text+j.Test.String()+":"))
		default:
			lines = append(lines, opLine(j.Test, fmt.Sprintf("%s%s goto %v (%.0f%%)", text, j.Test.String(), j.Edge.To, 100*j.Edge.Odds)))
		}
	}
	if len(lines) == 0 {
		return []string{fmt.Sprintf("%-5s idle", "")}
	}
	return lines
}

var causeNames = map[percolate.Cause]string{
	percolate.TrueDependence: "true", percolate.AntiDependence: "anti", percolate.MemoryDependence: "memory",
}

func dependences(c *call, s percolate.Site) error {
	c.say("%s in %v", s.Op.Describe(), s.Node)
	found := c.graph.Dependences(s)
	for _, d := range found {
		relation, other := "follows ", d.From
		if d.From == s && d.To != s {
			relation, other = "precedes", d.To
		}
		c.say("  %s %s in %v: %s", relation, other.Op.Describe(), other.Node, strings.TrimSpace(causeNames[d.Cause]+" "+d.Register))
	}
	if len(found) == 0 {
		c.say("  has no dependence")
	}
	return nil
}
