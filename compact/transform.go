package compact

// The commands that change the graph. Each works on a clone, which is dropped if it fails.

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/weft/weft/codegen/percolate"
	"github.com/weft/weft/isa/asm"
)

// sayMoved tells where an operation went, and what it became on the way.
func (c *call) sayMoved(old, moved *percolate.Op, to *percolate.Node) {
	if old.String() == moved.String() {
		c.say("moved o%d to %v", old.ID, to)
	} else {
		c.say("moved o%d to %v, as %v", old.ID, to, moved)
	}
}

func movePath(c *call, from percolate.Site) error {
	to, err := c.node(c.args[1])
	if err != nil {
		return err
	}
	at, err := c.graph.MovePath(from, to)
	if c.partly = at.Node != from.Node; c.partly {
		c.sayMoved(from.Op, at.Op, at.Node)
	}
	return err
}

func migrate(c *call) error {
	var last error
	for _, name := range c.args {
		site, err := c.site(name)
		if err != nil {
			return err
		}
		moves, hindrance := c.graph.Migrate(site.Op.ID)
		if moves == 0 && hindrance == nil {
			hindrance = fmt.Errorf("o%d is in the first node", site.Op.ID)
		}
		if moves == 0 && len(c.args) == 1 {
			return hindrance
		}
		at, _ := c.site(fmt.Sprint("o", site.Op.ID))
		if c.partly = c.partly || moves > 0; moves > 0 && at.Op != nil {
			c.sayMoved(site.Op, at.Op, at.Node)
		}
		if last = hindrance; hindrance != nil {
			c.say("o%d goes no higher: %v", site.Op.ID, hindrance)
		}
	}
	if !c.partly {
		return last
	}
	return nil
}

func compactBlocks(c *call) error {
	c.graph.CompactBlocks()
	return nil
}

func compactPath(c *call) error {
	if len(c.args) == 0 {
		c.graph.CompactPaths()
		return nil
	}
	nodes, err := c.nodes(c.args)
	if err != nil {
		return err
	}
	return c.graph.CompactPath(nodes...)
}

func compactAll(c *call) error {
	options := c.program.Compaction
	if c.state.profiles[c.state.function] != nil {
		options.Trips = 0
	}
	c.graph.Compact(options)
	return nil
}

// moveUp applies a core transformation that takes an operation to a predecessor.
func (c *call) moveUp(s percolate.Site, move func(op *percolate.Op, n, m *percolate.Node) (*percolate.Op, error)) error {
	m, err := c.predecessor(s.Node)
	if err != nil {
		return err
	}
	moved, err := move(s.Op, s.Node, m)
	if err == nil {
		c.sayMoved(s.Op, moved, m)
	}
	return err
}

func moveOp(c *call, s percolate.Site) error { return c.moveUp(s, c.graph.MoveOp) }

func moveJump(c *call, s percolate.Site) error { return c.moveUp(s, c.graph.MoveJump) }

func unify(c *call, s percolate.Site) error {
	return c.moveUp(s, func(op *percolate.Op, _, m *percolate.Node) (*percolate.Op, error) { return c.graph.Unify(op, m) })
}

func deleteNodes(c *call) error {
	if len(c.args) == 0 {
		c.say("empty nodes deleted: %d", c.graph.DeleteEmpty())
		return nil
	}
	return onNode(func(c *call, n *percolate.Node) error { return c.graph.Delete(n) })(c)
}

func lower(c *call, s percolate.Site) error {
	if s.Op.IsTest() {
		n, err := c.graph.LowerJump(s.Op, s.Node)
		if err == nil {
			c.sayMoved(s.Op, s.Op, n)
		}
		return err
	}
	nodes, err := c.graph.LowerOp(s.Op, s.Node)
	for _, n := range nodes {
		c.sayMoved(s.Op, s.Op, n)
	}
	if err == nil && len(nodes) == 0 {
		c.say("removed o%d, which no path needs", s.Op.ID)
	}
	return err
}

func insert(c *call) error {
	ends, err := c.nodes(c.args)
	if err != nil {
		return err
	}
	e := ends[0].EdgeTo(ends[1])
	if e == nil {
		return fmt.Errorf("no edge leads from %v to %v", ends[0], ends[1])
	}
	n, err := c.graph.Insert(e)
	if err == nil {
		c.say("inserted %v", n)
	}
	return err
}

func unwind(c *call, n *percolate.Node) error {
	times, err := strconv.Atoi(c.args[1])
	if err != nil {
		return fmt.Errorf("%.40q is not a number of times", c.args[1])
	}
	return c.graph.Unwind(n, times)
}

func breakCycle(c *call, n *percolate.Node) (err error) {
	if len(c.args) > 1 {
		if n, err = c.graph.BestBreak(n); err != nil {
			return err
		}
	}
	if err = c.graph.BreakCycle(n); err == nil {
		c.say("the loop now starts at %v", n)
	}
	return err
}

func rename(c *call, s percolate.Site) error {
	renamed, err := c.graph.Rename(s)
	if err == nil {
		c.say("o%d is now %v", renamed.ID, renamed)
	}
	return err
}

func balance(c *call, n *percolate.Node) error { return c.graph.Balance(n) }

func deadPaths(c *call) error {
	c.say("jumps removed: %d", c.graph.EliminateDeadPaths())
	c.graph.DeleteEmpty()
	return nil
}

func deadCode(c *call) error {
	c.say("operations removed: %d", c.graph.RemoveDead())
	c.graph.DeleteEmpty()
	return nil
}

func (c *call) markUnchecked() {
	c.next().unchecked = append(c.next().unchecked, c.line)
	c.say("the result is now unchecked; run compares it with the original")
}

func distinguish(c *call, x percolate.Site) error {
	y, err := c.site(c.args[1])
	if err != nil {
		return err
	}
	if c.args[2] == "trust" {
		if err = c.graph.Distinguish(x.Op, y.Op); err == nil {
			c.markUnchecked()
		}
		return err
	}
	if x.Node.Order() > y.Node.Order() {
		x, y = y, x
	}
	fast, err := c.graph.Guard(x, y)
	if err == nil {
		c.say("o%d@%v may now pass o%d; where they overlap, a test escapes to %v", y.Op.ID, fast.Node, x.Op.ID, y.Node)
	}
	return err
}

func setOdds(c *call) error {
	ends, err := c.nodes(c.args[:2])
	if err != nil {
		return err
	}
	odds, err := strconv.ParseFloat(c.args[2], 64)
	if err != nil || !(0 <= odds && odds <= 1) {
		return errors.New("a probability is a number from 0 to 1")
	}
	return c.graph.SetOdds(ends[0], ends[1], odds)
}

func edit(c *call, s percolate.Site) error {
	text := c.args[1]
	if s.Op.IsTest() {
		text += ", .+0" // the graph has the targets
	}
	in, err := asm.ParseInstruction(c.Machine(), text)
	if err != nil {
		return err
	}
	if _, err = c.graph.Edit(s, in); err != nil {
		return err
	}
	if _, err = c.link(map[string]*percolate.Graph{c.state.function: c.graph}); err == nil { // it may name any symbol
		c.markUnchecked()
	}
	return err
}
