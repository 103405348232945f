package sim

// This file follows what earlier words of microcode have left unfinished. That
// depends only on the path taken, so it is worked out as blocks are decoded.

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/weft/weft/isa"
)

// A flight is the operations that have started and not finished, oldest first.
type flight []pending

// A pending operation is yet to deliver its result, or to leave its unit.
type pending struct {
	site *site
	reg  isa.Reg // the zero Reg once the result is there
	age  int     // in cycles
}

func (f flight) key() string {
	var key []byte
	for _, p := range f {
		key = fmt.Appendf(key, "%x+%d,", p.site.number, p.age)
	}
	return string(key)
}

// after returns what is in flight one cycle later, when w has started.
func (f flight) after(w *word) (next flight) {
	if w.sites[len(w.sites)-1].inst.Row.Meaning.Op == isa.Service {
		return nil // it outlasts them all
	}
	f = slices.Clone(f)
	for i := range w.sites {
		r, writes := w.sites[i].inst.Writes()
		if !writes {
			r = isa.Reg{}
		}
		f = append(f, pending{site: &w.sites[i], reg: r})
	}
	for _, p := range f {
		row := p.site.inst.Row
		if p.age++; p.age >= row.Latency {
			p.reg = isa.Reg{}
		}
		if p.reg != (isa.Reg{}) || p.age < row.Occupancy {
			next = append(next, p)
		}
	}
	return next
}

// left returns the cycles until the result is there.
func (p pending) left() int { return p.site.inst.Row.Latency - p.age }

// implied returns the registers that a transfer reads in the cycle after its word.
func (p *processor) implied(s *site) (regs []isa.Reg) {
	switch c := &p.machine.Convention; s.inst.Row.Meaning.Op {
	case isa.Return:
		regs = append(regs, c.ReturnAddress)
	case isa.Service:
		class := c.Class(isa.I64, false)
		for _, n := range class.Arguments[:serviceOperands] {
			regs = append(regs, isa.Reg{Class: class, Number: n})
		}
	}
	return regs
}

// mayRead reports whether some path reads r within so many cycles after a word.
func (p *processor) mayRead(w *word, r isa.Reg, cycles int) bool {
	seen := map[uint64]bool{}
	for words := []*word{w}; cycles > 0 && len(words) > 0; cycles-- {
		var next []*word
		for _, w := range words {
			if last := w.sites[len(w.sites)-1].inst.Row; last.Transfers() && !last.IsJump() {
				return true
			}
			for _, address := range w.successors() {
				if to, err := p.wordAt(address); err == nil && !seen[address] {
					seen[address], next = true, append(next, to)
				}
			}
		}
		if words = next; slices.ContainsFunc(words, func(w *word) bool { return w.reads(r) }) {
			return true
		}
	}
	return false
}

// successors returns where the jumps of w go, and the next word unless the last of
// them is always taken.
func (w *word) successors() (addresses []uint64) {
	for _, s := range w.sites[w.work:] {
		addresses = append(addresses, s.address+uint64(s.inst.Args[s.inst.Row.Immediate]))
	}
	if w.sites[len(w.sites)-1].inst.Row.Meaning.Op != isa.Jump {
		addresses = append(addresses, w.end)
	}
	return addresses
}

func (w *word) reads(r isa.Reg) bool {
	for i := range w.sites {
		for read := range w.sites[i].inst.Reads {
			if read == r {
				return true
			}
		}
	}
	return false
}

// checkWord returns the first rule that a word breaks by starting, or nil.
func (p *processor) checkWord(w *word, before flight) *Finding {
	latest := map[isa.Reg]pending{}
	for _, earlier := range before {
		latest[earlier.reg] = earlier
	}
	for i := range w.sites {
		for r := range w.sites[i].inst.Reads {
			if earlier, ok := latest[r]; ok {
				return p.tooEarly(earlier, earlier.left(), &w.sites[i])
			}
		}
	}
	for i := range w.sites {
		s := &w.sites[i]
		if r, writes := s.inst.Writes(); writes {
			if earlier, ok := latest[r]; ok && (earlier.age == 0 || earlier.left() >= s.inst.Row.Latency) {
				return p.clash(fmt.Sprintf("resource used twice: register %v is written while another write to it is due no earlier", r), "write", earlier.site, s)
			}
			latest[r] = pending{site: s, reg: r}
		}
		for _, r := range p.implied(s) {
			if earlier, ok := latest[r]; ok && earlier.left() > 1 {
				return p.tooEarly(earlier, earlier.left()-1, s)
			}
		}
	}
	return p.checkUnits(w, before)
}

func (p *processor) tooEarly(write pending, by int, reader *site) *Finding {
	return &Finding{
		Problem: fmt.Sprintf("result read too early: %v takes %d cycles, and is read with %d to go",
			write.reg, write.site.inst.Row.Latency, by),
		References: []Reference{p.check.reference("written", p.id, write.site.number), p.check.reference("read", p.id, reader.number)},
	}
}

func (p *processor) clash(problem, role string, first, second *site) *Finding {
	return &Finding{problem, []Reference{p.check.reference(role, p.id, first.number), p.check.reference(role, p.id, second.number)}}
}

func (p *processor) checkUnits(w *word, before flight) *Finding {
	used, first := make([]int, len(p.machine.Pools)), make([]*site, len(p.machine.Pools))
	holders := slices.DeleteFunc(slices.Clone(before), func(e pending) bool { return e.age >= e.site.inst.Row.Occupancy })
	for i := range w.sites {
		holders = append(holders, pending{site: &w.sites[i]})
	}
	for _, h := range holders {
		for _, i := range h.site.inst.Row.Pools {
			used[i], first[i] = used[i]+1, cmp.Or(first[i], h.site)
			if pool := p.machine.Pools[i]; used[i] > pool.Count {
				problem := fmt.Sprintf("resource used twice: %d operations need unit %s in one cycle, and the machine has %d", used[i], pool.Name, pool.Count)
				return p.clash(problem, "use", first[i], h.site)
			}
		}
	}
	return nil
}
