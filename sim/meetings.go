package sim

// This file validates how processors wait for each other.

import "slices"

// barrier checks a barrier that all processors have reached. They may be at
// different instructions, but none may have returned from the function that was
// forked while another still waits inside it.
func (v *validator) barrier() error {
	v.history.Barrier()
	v.changes++
	for _, outside := range v.processors {
		if outside.left == nil || len(outside.frames) > outside.forkDepth {
			continue
		}
		for _, inside := range v.processors {
			if len(inside.frames) > inside.forkDepth && inside.frames[inside.forkDepth].to.symbol == outside.left {
				return &Finding{
					Problem: "barrier mismatch: one processor waits inside " + outside.left.Name + ", which another has left",
					References: []Reference{
						v.reference("barrier", inside.id, inside.waiting.number),
						v.reference("barrier", outside.id, outside.waiting.number),
					},
				}
			}
		}
	}
	return nil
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
		var now []uint64
		for _, class := range c.p.scalars {
			for i := range class {
				now = append(now, class[i].bits)
			}
		}
		last.repeats, last.registers, last.others = slices.Equal(now, last.registers), now, 0
	}
	var stuck []Reference
	if slices.ContainsFunc(c.processors, func(p *processor) bool {
		return p.waiting == nil && !(p.check.spin.repeats && p.check.spin.changes == c.changes)
	}) {
		return nil
	}
	for _, p := range c.processors {
		if p.waiting != nil {
			stuck = append(stuck, c.reference("barrier", p.id, p.waiting.number))
		} else {
			stuck = append(stuck, c.reference("spin", p.id, p.check.spin.site.number))
		}
	}
	return &Finding{Problem: "deadlock: every processor waits for another", References: stuck}
}
