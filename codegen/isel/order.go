package isel

import (
	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/pdg"
)

// order returns the needed steps of a block. It holds back the next value of a
// carried one, and what is computed from that, until the block has read the old
// value for the last time; the two can then share a register.
//
//	j = add i, 1         x = load a, i
//	x = load a, i   =>   j = add i, 1
func (s *selector) order(b *cfg.Block) []pdg.Step {
	var steps []pdg.Step
	for _, step := range b.Steps {
		if s.node(step.Item).needed {
			steps = append(steps, step)
		}
	}
	if b.Loop == nil {
		return steps
	}
	release := s.releases(b.Loop.Source, steps)
	ordered := make([]pdg.Step, 0, len(steps))
	var held []pdg.Step
	isHeld := map[*pdg.Value]bool{}
	flush := func() {
		for _, step := range held {
			delete(isHeld, step.Item)
		}
		ordered, held = append(ordered, held...), held[:0]
	}
	until := 0
	for i, step := range steps {
		v, waits := step.Item, false
		if step.From == nil {
			s.inputs(v, func(input *pdg.Value) { waits = waits || isHeld[cfg.Holder(input)] })
		}
		movable := step.From == nil && v.CanSpeculate() && s.node(v).tile.source.CanSpeculate()
		if step.From != nil || waits && !movable {
			flush()
		}
		if movable && (waits || release[v] > i) {
			held, isHeld[v], until = append(held, step), true, max(until, release[v])
		} else {
			ordered = append(ordered, step)
		}
		if i >= until {
			flush()
		}
	}
	flush()
	return ordered
}

// releases maps the next value of each carried one to the last of steps that
// reads the old value.
func (s *selector) releases(l *pdg.Loop, steps []pdg.Step) map[*pdg.Value]int {
	release := map[*pdg.Value]int{}
	for i, step := range steps {
		if step.From != nil {
			continue
		}
		s.inputs(step.Item, func(input *pdg.Value) {
			if old := cfg.Holder(input); old.Op == pdg.Carried && old.In == l {
				release[cfg.Holder(old.Args[1])] = i
			}
		})
	}
	return release
}
