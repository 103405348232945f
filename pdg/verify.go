package pdg

import (
	"fmt"
	"maps"
	"slices"
)

// Verify reports the first way in which f breaks the rules of this package, and
// quotes the item as [Func.String] prints it. It takes linear time.
//
// Whether one predicate implies or excludes another is too hard to decide, so it
// looks for a counterexample among sampled outcomes of the conditions. It may
// miss a rare one, but it never raises a false alarm.
func (f *Func) Verify() error {
	c := &verifier{
		f: f, owner: make([]*Value, f.NumValues()), checkedIn: map[*Pred]*Loop{},
		running: map[*Loop]sample{}, samples: newSampler(), ended: Tied{},
	}
	c.function()
	if c.problem == "" {
		return nil
	}
	if c.at == nil {
		return fmt.Errorf("%s: %s", f.Symbol.Name, c.problem)
	}
	return fmt.Errorf("%s: %s: %s", f.Symbol.Name, c.problem, c.printer().withNames(c.printer().item(c.at)))
}

type verifier struct {
	f         *Func
	owner     []*Value         // by ID, the values defined so far
	running   map[*Loop]sample // the loops being walked, with the trials that reach them
	checkedIn map[*Pred]*Loop
	samples   *sampler
	ended     Tied // in the regions that have ended

	at      *Value // the value being checked
	problem string
	text    *printer
}

func (c *verifier) printer() *printer {
	if c.text == nil {
		c.text, _ = newPrinter(c.f, map[*Value]int{})
	}
	return c.text
}

// require records the first problem, and reports whether there is none yet. The
// values, as operands, fill in the format.
func (c *verifier) require(ok bool, format string, values ...*Value) bool {
	if !ok && c.problem == "" {
		names := make([]any, len(values))
		for i, v := range values {
			names[i] = c.printer().operand(v)
		}
		c.problem = fmt.Sprintf(format, names...)
	}
	return c.problem == ""
}

func (c *verifier) function() {
	body := c.f.Body
	for i, v := range c.f.Params {
		c.require(v.Op == Param && v.Bits == uint64(i) && v.Type != Void, "parameter %s is malformed", v)
	}
	c.require(body.Item == nil && len(body.Carried)+len(body.Exits) == 0 && body.Continue == c.f.False, "the body repeats")
	c.running[body] = everyTrial
	if c.list(body) {
		c.at = nil
		c.require(len(body.Items) > 0 && body.Items[len(body.Items)-1].Op == Return, "the last item is not a return")
	}
}

func (c *verifier) list(l *Loop) bool {
	var open []int // where the regions begin; one of a cluster may lie within another
	for i, v := range l.Items {
		c.at = v
		if !c.require(v != nil, "an item is nil") || !c.item(l, v) {
			return false
		}
		switch v.Op {
		case Return:
			c.require(l == c.f.Body && i == len(l.Items)-1 && v.Pred.IsTrue(), "a return must be last and unconditional")
		case RegionBegin:
			if n := len(open); n > 1 || n == 1 && Level(l.Items[open[0]].Bits) != EachCluster {
				c.require(false, "the region of %s is still open", l.Items[open[n-1]])
			}
			open = append(open, i)
		case RegionEnd:
			last := len(open) - 1
			if c.require(last >= 0 && v.Args[0] == l.Items[open[last]] && v.Pred == v.Args[0].Pred, "no region began in this list under this predicate") {
				maps.Copy(c.ended, Tied{}.Add(l.Items[open[last]:i]...))
				open = open[:last]
			}
		}
		if c.problem != "" {
			return false
		}
	}
	return len(open) == 0 || c.require(false, "the region of %s does not end in its list", l.Items[open[0]])
}

func (c *verifier) item(l *Loop, v *Value) bool {
	listed := v.Op != 0 && v.Op < numOps && !v.Op.IsLeaf() && v.Op != Carried && v.Op != Exit
	c.require(v.Op != Copy, "a copy was not removed")
	if !c.require(listed, "not an item") || !c.pred(l, v.Pred) || !c.shape(l, v) {
		return false
	}
	if v.Op == Phi {
		return c.phi(l, v) && c.define(v)
	}
	for _, arg := range v.Args {
		c.use(l, v.Pred, arg)
	}
	return c.define(v) && (v.Op != Repeat || c.loop(v))
}

// shape checks what needs no knowledge of the values around v.
func (c *verifier) shape(l *Loop, v *Value) bool {
	c.require(v.In == l, "In is not the loop that holds it")
	if !c.require(!slices.Contains(v.Args, nil), "an operand is nil") {
		return false
	}
	for _, arg := range v.Args {
		c.require(arg.Op != Copy, "operand %s is a copy that was not removed", arg)
	}
	return c.problem == "" && c.types(v)
}

func (c *verifier) define(v *Value) bool {
	if c.require(0 <= v.ID && v.ID < len(c.owner) && c.owner[v.ID] == nil, "%s appears twice, or its ID is not its own", v) {
		c.owner[v.ID] = v
	}
	return c.problem == ""
}

func (c *verifier) loop(item *Value) bool {
	l, outer := item.Loop, item.In
	if !c.require(l != nil && l.Item == item, "the loop does not point back to its item") {
		return false
	}
	for _, v := range l.Carried {
		c.at = v
		if !c.require(v.Op == Carried && v.Pred == c.f.True, "not an unconditional carried value") ||
			!c.shape(l, v) || !c.use(outer, item.Pred, v.Args[0]) || !c.define(v) {
			return false
		}
	}
	c.running[l] = c.reaching(outer, item.Pred)
	if !c.list(l) {
		return false
	}
	if c.at = item; !c.pred(l, l.Continue) {
		return false
	}
	for _, v := range l.Carried {
		if c.at = v; !c.use(l, l.Continue, v.Args[1]) {
			return false
		}
	}
	for _, v := range l.Exits {
		c.at = v
		if !c.require(v.Op == Exit && v.Loop == l && v.Pred == item.Pred, "not an exit with its loop's predicate") ||
			!c.shape(outer, v) || !c.visible(v.Args[0]) {
			return false
		}
	}
	delete(c.running, l)
	for _, v := range l.Exits {
		if c.at = v; !c.define(v) {
			return false
		}
	}
	return true
}

func (c *verifier) phi(l *Loop, v *Value) bool {
	if !c.require(len(v.Gates) == len(v.Args), "gates and operands differ in number") {
		return false
	}
	for i, gate := range v.Gates {
		if !c.pred(l, gate) || !c.use(l, gate, v.Args[i]) {
			return false
		}
	}
	var taken sample
	for i, gate := range v.Gates {
		holds := c.reaching(l, gate)
		if v.HasDefault() {
			c.require(holds.within(c.samples.pred(v.Gates[0])), "the gate of %s does not imply the default", v.Args[i])
			if i == 0 {
				continue
			}
		}
		c.require(holds.and(taken) == sample{}, "the gate of %s overlaps an earlier one", v.Args[i])
		taken = taken.or(holds)
	}
	return c.problem == ""
}

// reaching returns the trials in which l runs and p holds in it.
func (c *verifier) reaching(l *Loop, p *Pred) sample { return c.running[l].and(c.samples.pred(p)) }

func (c *verifier) isRunning(l *Loop) bool {
	_, ok := c.running[l]
	return ok
}

// pred checks that p can be evaluated at this point of l.
func (c *verifier) pred(l *Loop, p *Pred) bool {
	switch {
	case !c.require(p != nil, "a predicate is nil"):
		return false
	case p.Parent == nil:
		return c.require(p == c.f.True || p == c.f.False, "a predicate belongs to another function")
	case c.isRunning(c.checkedIn[p]):
		return true
	}
	c.checkedIn[p] = l
	if p.Cond == nil {
		return !slices.ContainsFunc(p.Terms, func(term *Pred) bool { return !c.pred(l, term) })
	}
	c.require(p.Cond.Op != Copy, "condition %s is a copy that was not removed", p.Cond)
	return c.require(p.Cond.Type == Bool || p.Cond.Op == Switch, "condition %s is neither a bool nor a switch", p.Cond) &&
		c.pred(l, p.Parent) && c.use(l, p.Parent, p.Cond) &&
		c.require(0 <= p.Arm && p.Arm < p.Cond.Arms(), "condition %s has no such arm", p.Cond)
}

// use checks that v has been computed wherever p holds at this point of l.
func (c *verifier) use(l *Loop, p *Pred, v *Value) bool {
	return c.visible(v) && (v.Pred == p || v.Pred.IsTrue() ||
		c.require(c.reaching(l, p).within(c.samples.pred(v.Pred)), "%s is used where it may not have been computed", v))
}

func (c *verifier) visible(v *Value) bool {
	known := 0 <= v.ID && v.ID < len(c.owner) && c.owner[v.ID] == v
	switch {
	case !v.Op.IsLeaf():
		c.require(known, "%s is not defined before its use", v)
		c.require(!c.ended[v.Item()], "%s is used after its region", v)
		return c.require(c.isRunning(v.In), "%s is used outside its loop", v)
	case known:
		return true
	}
	own := c.f.leaves[leafKey{uint32(v.Op), uint32(v.Type), v.Bits, v.Symbol}] == v
	switch v.Op {
	case Param:
		own = v.Bits < uint64(len(c.f.Params)) && c.f.Params[v.Bits] == v
	case Slot:
		own = v.Frame != nil
	case Const:
		own = own && !v.Type.IsVector()
	}
	return c.require(own && v.In == nil && v.Pred == c.f.True, "%s is not a leaf of this function", v) && c.define(v)
}
