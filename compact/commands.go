package compact

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/weft/weft/internal/spelling"
)

// A command is one row of the table below.
type command struct {
	name, usage, summary string
	run                  func(*call) error
	transforms           bool // it changes the graph of the present function
}

type group struct {
	title      string
	transforms bool
	commands   []command
}

func row(name, usage, summary string, run func(*call) error) command {
	return command{name: name, usage: usage, summary: summary, run: run}
}

var groups []group

func init() { // help refers to the table
	groups = []group{
		{"Looking", false, []command{
			row("show", "[NODE] [NODE]", "list the graph, or the loop around a node, or the nodes from one to another", show),
			row("stages", "[NODE] [NODE]", "list likewise, with the later stages of operations that take several cycles", show),
			row("deps", "OP", "list what an operation must follow, and what must follow it", onSite(dependences)),
			row("profile", "[run|static]", "show hot spots, the critical chain and the use of units; run measures, static estimates", profile),
			row("function", "[NAME]", "list the functions, or turn to one", function),
		}},
		{"Scheduling", true, []command{
			row("move", "OP NODE", "move-path: move an operation up or down to a node, or as far as it goes", onSite(movePath)),
			row("migrate", "OP...", "move all copies of each operation as far up as they go, unifying them", migrate),
			row("compact-blocks", "", "compact each basic block by itself", compactBlocks),
			row("compact-path", "[NODE...]", "compact the path through some nodes, or the likeliest from one, or all by their odds", compactPath),
			row("compact", "", "do all that the compiler would", compactAll),
		}},
		{"Core transformations and their inverses", true, []command{
			row("move-op", "OP [NODE]", "move an operation to a predecessor, by default the busiest", onSite(moveOp)),
			row("move-cj", "OP [NODE]", "move a jump likewise", onSite(moveJump)),
			row("unify", "OP [NODE]", "move equal operations from the successors of a node into it, as one", onSite(unify)),
			row("delete", "[NODE]", "delete an empty node, or all that no latency needs", deleteNodes),
			row("lower", "OP", "the inverse of move-op, move-cj and unify: move down to the successors", onSite(lower)),
			row("insert", "NODE NODE", "the inverse of delete: put an empty node on an edge", insert),
		}},
		{"Enabling", true, []command{
			row("unwind", "NODE TIMES", "repeat the body of the loop around a node", onNode(unwind)),
			row("break", "NODE [best]", "break the cycle of a loop before a node, or where its chains are shortest", onNode(breakCycle)),
			row("rename", "OP", "give a result a register of its own", onSite(rename)),
			row("balance", "NODE", "reduce the height of the sums and products from a node to the end of its block", onNode(balance)),
			row("dead-paths", "", "remove the jumps whose outcome is known", deadPaths),
			row("dead-code", "", "remove the operations whose results are unused", deadCode),
		}},
		{"Telling what the code does not", true, []command{
			row("distinct", "OP OP trust|guard", "take two references as distinct: unchecked, or with a run-time escape", onSite(distinguish)),
			row("odds", "NODE NODE PROBABILITY", "say how often one node goes to another", setOdds),
			row("edit", "OP TEXT", "replace an operation with a line of assembly, or with nop; unchecked", onSite(edit)),
		}},
		{"The session", false, []command{
			row("run", "", "run the program with validation, and compare it with the original", runAndCompare),
			row("undo", "", "take back the last change", undo),
			row("redo", "", "make it again", redo),
			row("history", "", "list the changes", history),
			row("save", "FILE", "write the changes as a script", save),
			row("replay", "FILE", "carry out a script", replay),
			row("write", "FILE", "write the executable", write),
			row("help", "[COMMAND]", "describe the commands", help),
			row("quit", "", "end the session", func(c *call) error { c.Quit = true; return nil }),
		}},
	}
	for _, g := range groups {
		for i := range g.commands {
			g.commands[i].transforms = g.transforms
		}
	}
}

func (c *command) synopsis() string { return strings.TrimSpace(c.name + " " + c.usage) }

func commandNamed(name string) *command {
	for _, g := range groups {
		if i := slices.IndexFunc(g.commands, func(c command) bool { return c.name == name }); i >= 0 {
			return &g.commands[i]
		}
	}
	return nil
}

func commandNames() (names []string) {
	for _, g := range groups {
		for _, c := range g.commands {
			names = append(names, c.name)
		}
	}
	return names
}

const operandHelp = `A NODE is n7, or an operation for the node that holds it. An OP is o12 or, for one
of several copies, o12@n7; by default it is the copy that runs most often.`

func help(c *call) error {
	if len(c.args) == 1 {
		command := commandNamed(c.args[0])
		if command == nil {
			return fmt.Errorf("no command is named %.40q%s", c.args[0], spelling.Hint(c.args[0], commandNames()))
		}
		c.say("%s\n  %s", command.synopsis(), command.summary)
		return nil
	}
	table := tabwriter.NewWriter(&c.text, 0, 0, 2, ' ', 0)
	for _, g := range groups {
		fmt.Fprintln(table, g.title)
		for _, command := range g.commands {
			fmt.Fprintf(table, "  %s\t%s\n", command.synopsis(), command.summary)
		}
	}
	fmt.Fprintln(table, operandHelp)
	return table.Flush()
}

func function(c *call) error {
	if len(c.args) == 1 {
		if err := c.requireFunction(c.args[0]); err != nil {
			return err
		}
		if c.args[0] != c.state.function {
			c.next().function = c.args[0]
		}
		c.say("%s", c.headline(c.state))
		return nil
	}
	for _, name := range c.functionNames() {
		st := *c.state
		st.function = name
		c.say("%s", c.headline(&st))
	}
	return nil
}

func undo(c *call) error {
	if len(c.past) == 1 {
		return errors.New("there is nothing to undo")
	}
	c.past, c.future, c.Changed = c.past[:len(c.past)-1], append(c.future, c.began), true
	c.say("undid %s\n%s", c.began.command, c.headline(c.present()))
	return nil
}

func redo(c *call) error {
	if len(c.future) == 0 {
		return errors.New("there is nothing to redo")
	}
	c.past, c.future, c.Changed = append(c.past, c.future[len(c.future)-1]), c.future[:len(c.future)-1], true
	c.say("redid %s\n%s", c.present().command, c.headline(c.present()))
	return nil
}

func history(c *call) error {
	for i, st := range c.past[1:] {
		c.say("%3d  %s", i+1, st.command)
	}
	if len(c.past) == 1 {
		c.say("nothing has been changed")
	}
	return nil
}

func write(c *call) error {
	executable, err := c.link(c.state.graphs)
	if err == nil {
		err = c.store(c.args[0], executable, true)
	}
	c.warnUnchecked()
	return err
}

func (c *call) store(path string, data []byte, executable bool) error {
	if c.options.Write == nil {
		return errors.New("this session writes no files")
	}
	c.say("wrote %s", path)
	return c.options.Write(path, data, executable)
}

func (c *call) warnUnchecked() {
	if len(c.state.unchecked) > 0 {
		c.say("unchecked, because of: %s", strings.Join(c.state.unchecked, "; "))
	}
}
