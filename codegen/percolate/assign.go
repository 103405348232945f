package percolate

// This file gives the values of a scheduled plan their registers, in one scan of
// the cycles. A value takes the register in which the end of the trace wants it, or
// else its old one, or else a spare. Copies bring the rest home.

import "slices"

// storage is what the assigner knows of a value.
type storage struct {
	reg    reg
	want   reg     // at the end of the trace
	until  int     // the first cycle in which its register may be written again
	kept   int     // the registers at the end that it has yet to reach
	copies []*task // of its value
	mark   *exit   // the latest whose debts were traced through it
}

// isDone reports whether the trace computes v before it takes the exit of a test.
func (v *task) isDone(test *task) bool { return v.cycle <= test.cycle }

func (v *task) isHeld(cycle int) bool { return v != nil && (v.kept > 0 || v.until > cycle) }

// measure finds what each exit owes, and how long each value is needed.
func (p *plan) measure() {
	var effects []*task
	for _, t := range p.tasks {
		if t.cycle != unscheduled {
			t.until = t.ready
			for _, arg := range &t.args {
				if arg != nil {
					arg.until = max(arg.until, t.cycle)
				}
			}
		}
		if t.exit == nil && p.hasEffect(t.op) {
			effects = append(effects, t)
		} else if t.exit != nil {
			effects = slices.DeleteFunc(effects, func(e *task) bool { return e.isDone(t) })
			t.findDebts(effects)
		}
	}
	for _, n := range p.end.needs {
		if n.value.kept++; n.value.want == noReg || n.reg == n.value.home {
			n.value.want = n.reg
		}
	}
}

// findDebts lists the tasks that the exit of a test must do, and keeps their operands.
func (test *task) findDebts(effects []*task) {
	e := test.exit
	var visit func(v *task)
	visit = func(v *task) {
		switch {
		case v == nil || v.mark == e:
		case v.isDone(test):
			v.until = max(v.until, test.cycle+1)
		default:
			v.mark, e.owed = e, append(e.owed, v)
			for _, arg := range &v.args {
				visit(arg)
			}
		}
	}
	for _, v := range effects {
		visit(v)
	}
	for _, n := range e.needs {
		visit(n.value)
	}
	slices.SortFunc(e.owed, func(a, b *task) int { return int(a.index - b.index) })
}

// assign reports whether the registers were enough.
func (p *plan) assign() bool {
	p.measure()
	holder, wantsIt := p.scratch.holder, p.scratch.wantsIt
	defer func() {
		for _, v := range slices.Concat(p.entries, slices.Concat(p.words...)) {
			holder[v.reg] = nil
		}
		for _, n := range p.end.needs {
			wantsIt[n.reg] = nil
		}
	}()
	for _, v := range p.entries {
		holder[v.reg] = v
	}
	for _, n := range p.end.needs {
		wantsIt[n.reg] = n.value
	}
	last := len(p.words) - 1
	for cycle := range last {
		if !p.assignWord(cycle) {
			return false
		}
	}
	p.copyInLastWord()
	if !p.assignWord(last) {
		return false
	}
	p.copyInHoles()
	return true
}

func (p *plan) assignWord(cycle int) bool {
	holder := p.scratch.holder
	take := func(v *task, r reg) { v.reg, holder[r] = r, v }
	for _, v := range p.words[cycle] {
		if p.pinned.has(v.home) {
			take(v, v.home)
		} else if v.want != noReg && !holder[v.want].isHeld(cycle) {
			take(v, v.want)
		}
	}
	for _, v := range p.words[cycle] {
		if v.reg == noReg && v.home != noReg && p.isFreeFor(v, v.home) {
			take(v, v.home)
		}
	}
	for _, v := range p.words[cycle] {
		if v.reg == noReg && v.home != noReg {
			r := p.spare(v.home, func(r reg) bool { return p.isFreeFor(v, r) })
			if r == noReg {
				return false
			}
			take(v, r)
		}
	}
	return true
}

// isFreeFor reports whether v can have r without keeping out a value that wants it.
func (p *plan) isFreeFor(v *task, r reg) bool {
	if !p.isSpare.has(r) || p.outside.has(r) || p.pinned.has(r) || p.scratch.holder[r].isHeld(v.cycle) {
		return false
	}
	rival := p.scratch.wantsIt[r]
	return rival == nil || v.kept == 0 && v.until <= rival.cycle
}

// spare returns an accepted register of the class of like, or noReg. It goes round
// the class, so that neighbouring traces seldom choose the same.
func (p *plan) spare(like reg, accept func(reg) bool) reg {
	class := p.class(like).Index
	spares, next := p.spares[class], &p.nextSpare[class]
	for range spares {
		r := spares[*next]
		if *next = (*next + 1) % len(spares); accept(r) {
			return r
		}
	}
	return noReg
}

// isHome reports whether the value of a need is in its register after a cycle.
func (n need) isHome(cycle int) bool {
	return n.value.reg == n.reg && n.value.cycle <= cycle && n.value.isHeld(cycle) ||
		slices.ContainsFunc(n.value.copies, func(c *task) bool { return c.reg == n.reg && c.cycle <= cycle })
}

// copyOf returns a task that has the value of v: a copy or, if v is not ready for
// that, the same operation again.
func (p *plan) copyOf(v *task, cycle int) *task {
	c := &task{index: v.index, home: v.home, timing: timing{cycle: cycle}}
	if v.ready > cycle {
		c.op, c.args, c.immediate, c.when, c.guard, c.again = v.op, v.args, v.immediate, v.when, v.guard, true
	} else {
		c.op = p.newCopy(v.home, v.home, p.near(v))
		c.args[c.op.Row.Meaning.Operand] = v
	}
	return c
}

// near returns an operation from whose place in the source a copy of v comes.
func (p *plan) near(v *task) *Op {
	if v.op != nil {
		return v.op
	}
	for _, s := range p.steps {
		for op := range s.From.All {
			return op
		}
	}
	return new(Op)
}

func (p *plan) addCopy(c, of *task) {
	p.place(c, c.cycle)
	c.until, of.copies = c.ready, append(of.copies, c)
}

// copyInLastWord brings all the values home at once, if the last word has the units.
// What an exit of that word needs from their registers is copied out of the way.
func (p *plan) copyInLastWord() {
	last := len(p.words) - 1
	var copies []need // each task, with the register that it is for
	var sources []*task
	for _, n := range p.end.needs {
		v := n.value
		if v.reg == n.reg || v.cycle == last && v.want == n.reg {
			continue
		}
		if v.ready > last && (v.cycle != last || p.hasEffect(v.op) || p.pinned.has(v.home)) {
			return
		}
		copies, sources = append(copies, need{n.reg, p.copyOf(v, last)}), append(sources, v)
	}
	var evicted []*task
	for _, n := range p.end.needs {
		u := p.scratch.holder[n.reg]
		if u == nil || u == n.value || u.until <= last || p.pinned.has(n.reg) {
			continue
		}
		if u.ready > last {
			return
		}
		if evicted = append(evicted, u); !slices.Contains(sources, u) {
			copies, sources = append(copies, need{noReg, p.copyOf(u, last)}), append(sources, u)
		}
	}
	if !p.haveUnits(copies, last) {
		return
	}
	for i, c := range copies {
		if p.addCopy(c.value, sources[i]); c.reg != noReg {
			c.value.want, c.value.kept = c.reg, 1
			sources[i].kept--
		}
	}
	for _, u := range evicted {
		u.until = last
	}
}

func (p *plan) haveUnits(copies []need, cycle int) bool {
	use := p.newUse()
	if cycle < len(p.use) {
		copy(use, p.use[cycle])
	}
	for _, c := range copies {
		row := c.value.op.Row
		if use.fullPool(p.t.Machine, row) != nil || row.Occupancy > 1 {
			return false
		}
		use.take(row)
	}
	return true
}

// copyInHoles brings values home in the units that the words leave idle.
func (p *plan) copyInHoles() {
	last := len(p.words) - 1
	for progress := true; progress; {
		progress, p.leftOver = false, false
		for _, n := range p.end.needs {
			if n.isHome(last) {
				continue
			}
			if p.copyInHole(n) {
				progress = true
			} else {
				p.leftOver = true
			}
		}
	}
}

func (p *plan) copyInHole(n need) bool {
	v, cycle := n.value, max(n.value.ready, 0)
	if u := p.scratch.holder[n.reg]; u != nil {
		if cycle = max(cycle, u.until); u.kept > 0 {
			return false
		}
	}
	move := p.t.Move(p.class(n.reg), p.class(n.reg))
	for cycle < len(p.words) && !p.hasUnit(move, cycle) {
		cycle++
	}
	if cycle >= len(p.words) {
		return false
	}
	c := p.copyOf(v, cycle)
	p.addCopy(c, v)
	c.reg, c.kept, p.scratch.holder[n.reg] = n.reg, 1, c
	v.kept, v.until = v.kept-1, max(v.until, cycle)
	return true
}

// locate returns a register that holds v, which is done, after a cycle.
func (v *task) locate(cycle int) reg {
	for _, c := range v.copies {
		if c.cycle <= cycle {
			return c.reg
		}
	}
	return v.reg
}
