package compact

// This file reads a command line. The usage of each command is its grammar: a word
// in capitals is an operand of that kind, one in brackets may be left out, and one
// that ends in dots may be repeated.

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/weft/weft/codegen/percolate"
	"github.com/weft/weft/internal/spelling"
)

// A call is a command while it is carried out.
type call struct {
	*Session
	Reply
	ctx     context.Context
	command *command
	line    string
	args    []string

	began, state *state
	graph        *percolate.Graph // of the present function; a clone if the command transforms it
	partly       bool             // a refusal came after something was done
	text         strings.Builder
}

func (s *Session) parse(ctx context.Context, line string) (*call, error) {
	name, rest := cutWord(line)
	command := commandNamed(name)
	if command == nil {
		return nil, fmt.Errorf("no command is named %.40q%s; help lists them", name, spelling.Hint(name, commandNames()))
	}
	c := &call{Session: s, ctx: ctx, command: command, line: line, began: s.present(), state: s.present()}
	c.graph = s.graphOf(c.state)
	wrong := fmt.Errorf("usage: %s", command.synopsis())
	for _, operand := range strings.Fields(command.usage) {
		kind := strings.Trim(operand, "[].")
		if rest == "" && operand[0] != '[' {
			return nil, wrong
		}
		for more := rest != ""; more; more = rest != "" && strings.Contains(operand, "...") {
			arg := rest
			if rest = ""; kind != "FILE" && kind != "TEXT" { // those take the rest of the line
				arg, rest = cutWord(arg)
			}
			if kind == strings.ToLower(kind) && !slices.Contains(strings.Split(kind, "|"), arg) {
				return nil, wrong
			}
			c.args = append(c.args, arg)
		}
	}
	if rest != "" {
		return nil, wrong
	}
	return c, nil
}

func cutWord(text string) (word, rest string) {
	if i := strings.IndexAny(text, " \t"); i >= 0 {
		return text[:i], strings.TrimLeft(text[i:], " \t")
	}
	return text, ""
}

func (c *call) say(format string, args ...any) { fmt.Fprintf(&c.text, format+"\n", args...) }

func (c *call) reply() Reply {
	c.Text = c.text.String()
	return c.Reply
}

func (c *call) refuse(r *percolate.Refusal) {
	verb := "refused"
	if c.partly {
		verb = "stopped"
	}
	c.Refused = true
	c.say("%s: %v", verb, r)
	c.point(r)
}

// point marks the operations of a refusal, and says what the user could do about it.
func (c *call) point(r *percolate.Refusal) {
	if r.Op != nil {
		c.Subject = r.Op.ID
	}
	if r.Other == nil {
		return
	}
	if c.Obstacle = r.Other.ID; r.Cause == percolate.MemoryDependence && r.Op.IsReference() && r.Other.IsReference() {
		c.say("if they never do, say: distinct o%d o%d trust; if they seldom do: distinct o%[1]d o%[2]d guard", r.Other.ID, r.Op.ID)
	}
}

func numbered(word, prefix string) (int, bool) {
	digits, ok := strings.CutPrefix(word, prefix)
	n, err := strconv.Atoi(digits)
	return n, ok && err == nil
}

// node reads the name of a node, or of an operation for the node that holds it.
func (c *call) node(name string) (*percolate.Node, error) {
	if strings.HasPrefix(name, "o") {
		site, err := c.site(name)
		return site.Node, err
	}
	id, ok := numbered(name, "n")
	if !ok {
		return nil, fmt.Errorf("%.40q is not a node, such as n7", name)
	}
	for _, n := range c.graph.Nodes() {
		if n.ID == id {
			return n, nil
		}
	}
	return nil, fmt.Errorf("%s has no node n%d", c.state.function, id)
}

func (c *call) nodes(names []string) (nodes []*percolate.Node, err error) {
	for _, name := range names {
		n, err := c.node(name)
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, n)
	}
	return nodes, nil
}

// site reads o7@n3, or o7 for the copy of that operation that runs most often.
func (c *call) site(name string) (site percolate.Site, err error) {
	opName, nodeName, placed := strings.Cut(name, "@")
	id, ok := numbered(opName, "o")
	nodeID, isNode := numbered(nodeName, "n")
	if !ok || placed && !isNode {
		return site, fmt.Errorf("%.40q is not an operation, such as o7 or o7@n3", name)
	}
	for _, s := range c.graph.Sites(id) {
		if (!placed || s.Node.ID == nodeID) && (site.Node == nil || s.Node.Freq > site.Node.Freq) {
			site = s
		}
	}
	if site.Node == nil {
		return site, fmt.Errorf("%s has no operation %s", c.state.function, name)
	}
	if c.Subject == 0 {
		c.Subject = id
	}
	return site, nil
}

// onSite makes a command of what it does to the operation that is its first operand.
func onSite(run func(*call, percolate.Site) error) func(*call) error {
	return func(c *call) error {
		site, err := c.site(c.args[0])
		if err != nil {
			return err
		}
		return run(c, site)
	}
}

// onNode is like onSite, for a node.
func onNode(run func(*call, *percolate.Node) error) func(*call) error {
	return func(c *call) error {
		n, err := c.node(c.args[0])
		if err != nil {
			return err
		}
		return run(c, n)
	}
}

// predecessor returns the node that the second operand names, or else the one that
// leads to n most often.
func (c *call) predecessor(n *percolate.Node) (*percolate.Node, error) {
	if len(c.args) > 1 {
		return c.node(c.args[1])
	}
	if m := c.graph.Predecessor(n); m != nil {
		return m, nil
	}
	return nil, errors.New(n.String() + " is the first node")
}
