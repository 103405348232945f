package sim

// This file validates how processors wait for each other.

import (
	"slices"

	"github.com/weft/weft/sim/memory"
)

// barrier checks a barrier that a group of processors has reached. They may be at
// different instructions, but none may have returned from the function that was
// forked while another still waits inside it.
func (v *validator) barrier(group []*processor) error {
	v.history.Barrier(group[0].id, len(group))
	v.changes++
	for _, outside := range group {
		if outside.left == nil || len(outside.frames) > outside.forkDepth {
			continue
		}
		for _, inside := range group {
			if len(inside.frames) > inside.forkDepth && inside.frames[inside.forkDepth].to.symbol == outside.left {
				return &Finding{
					Problem:    "barrier mismatch: one processor waits inside " + outside.left.Name + ", which another has left",
					References: []Reference{inside.waitsAt("barrier", inside.waiting), outside.waitsAt("barrier", outside.waiting)},
				}
			}
		}
	}
	return nil
}

func (p *processor) waitsAt(role string, s *site) Reference {
	stack := p.callStack(s)
	return Reference{Role: role, Processor: p.id, Location: stack[0], Callers: stack[1:]}
}

// A spin is the state of a processor at an atomic. If it comes round to the
// same again with nothing changed meanwhile, only another processor can free it.
type spin struct {
	site      *site
	changes   int64
	registers []uint64
	repeats   bool
	others    int // atomics since it was last at site
}

// longestSpin bounds the atomics in one round of a spin.
const longestSpin = 64

// watchStore notes a scalar store. Unoptimized code rewrites its own stack as it
// spins, so those stores go into a digest, which returns to an earlier value when
// the stack does.
func (c *checker) watchStore(address, size, bits uint64) {
	kept := uint64(1)<<(8*size) - 1
	difference := bits&kept - *memory.At[uint64](c.p.base, address)&kept
	switch {
	case memory.StackOwner(address) == c.p.id:
		const scrambler = 0x9e3779b97f4a7c15
		weight := address / 8 * scrambler
		c.stackDigest += difference << (address % 8 * 8) * (weight ^ weight>>29 | 1)
	case difference != 0:
		c.changes++
	}
}

// watchSpin reports a deadlock once every processor spins or waits at a barrier.
func (c *checker) watchSpin(s *site) error {
	c.hasAtomic = true
	switch last := &c.spin; {
	case last.changes != c.changes || last.site == nil || last.others == longestSpin:
		*last = spin{site: s, changes: c.changes, registers: last.registers[:0]}
		return nil
	case last.site != s:
		last.others++
	default:
		now := []uint64{c.stackDigest}
		for _, class := range c.p.scalars {
			for i := range class {
				now = append(now, class[i].bits)
			}
		}
		last.repeats, last.registers, last.others = slices.Equal(now, last.registers), now, 0
	}
	if slices.ContainsFunc(c.processors, func(p *processor) bool {
		return p.waiting == nil && !(p.check.spin.repeats && p.check.spin.changes == c.changes)
	}) {
		return nil
	}
	var stuck []Reference
	for _, p := range c.processors {
		if p.waiting != nil {
			stuck = append(stuck, p.waitsAt("barrier", p.waiting))
		} else {
			stuck = append(stuck, p.waitsAt("spin", p.check.spin.site))
		}
	}
	return &Finding{Problem: "deadlock: every processor waits for another", References: stuck}
}
