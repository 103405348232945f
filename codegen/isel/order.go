package isel

// This file shortens the overlap between the old and the new value of a variable,
// so that the two can share a register and the move between them goes.

import (
	"slices"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// sinkToMoves computes each update that only one move reads in the block of that
// move, or for a latch in the block before it.
func (s *selector) sinkToMoves() {
	homes := map[*pdg.Value]*cfg.Block{} // nil for an update that threading has copied
	sunk := map[*pdg.Value]*cfg.Block{}
	for _, b := range s.Blocks {
		to := b
		if len(b.Preds) == 1 && len(b.Succs) == 1 && b.Succs[0].ID <= b.ID {
			to = b.Preds[0]
		}
		var updates []pdg.Step
		for _, step := range b.Steps {
			if v := step.Item; step.From == nil && s.node(v).reads == 1 && s.updated(v) != nil {
				_, again := homes[v]
				if homes[v] = b; again {
					homes[v] = nil
				}
			} else if home := homes[step.From]; s.node(v).needed && home != nil && home.ID < to.ID && home.Loop == to.Loop {
				updates, sunk[step.From] = append(updates, pdg.Step{Item: step.From}), to
			}
		}
		if to == b {
			b.Steps = slices.Concat(updates, b.Steps)
		} else {
			to.Steps = append(to.Steps, updates...)
		}
	}
	for _, b := range s.Blocks {
		b.Steps = slices.DeleteFunc(b.Steps, func(step pdg.Step) bool { return sunk[step.Item] != nil && sunk[step.Item] != b })
	}
}

// updated returns the variable that is the only register which v reads, if v is
// scalar arithmetic whose result is moved to a variable.
func (s *selector) updated(v *pdg.Value) (old *pdg.Value) {
	n, others := s.node(v), false
	if !n.moved || n.tile == nil || v.Has(pdg.Laned) || !v.Op.IsArithmetic() || !v.CanSpeculate() {
		return nil
	}
	n.tile.inputs(func(input *pdg.Value) {
		if input = cfg.Holder(input); isVariable(input) && old == nil {
			old = input
		} else if s.inRegister(input) {
			others = true
		}
	})
	if others {
		return nil
	}
	return old
}

// rebase makes the references that follow the step of a pointer use its new value.
//
//	q = add p, -8             q = add p, -8
//	x = load [q, 0]     =>    x = load [q, 0]
//	y = load [p, -16]         y = load [q, -8]
func (s *selector) rebase(steps []pdg.Step) []pdg.Step {
	stepped := map[*pdg.Value]*pdg.Value{}
	for _, step := range steps {
		v, t := step.Item, s.node(step.Item).tile
		switch {
		case t == nil:
		case v.Type == pdg.I64 && v.Op.Primitive() == isa.Add && v.Args[1].Op == pdg.Const && s.updated(v) == v.Args[0]:
			stepped[v.Args[0]] = v
		case t.form.Meaning.Op.IsMemory() && len(stepped) > 0:
			address := t.form.Meaning.Args[0]
			if o := displacement(address, t.form); o != nil {
				base := &t.leaves[address.Args[0].Operand]
				if next := stepped[*base]; next != nil && o.Fits(t.imm.Value-int64(next.Args[1].Bits)) {
					*base, t.imm.Value = next, t.imm.Value-int64(next.Args[1].Bits)
				}
			}
		}
	}
	return steps
}

// order returns the needed steps of a block. It holds back the new value of a
// variable, and what is computed from that, until the block has read the old value
// for the last time.
//
//	j = add i, 1         x = load a, i
//	x = load a, i   =>   j = add i, 1
func (s *selector) order(b *cfg.Block) []pdg.Step {
	steps := slices.DeleteFunc(b.Steps, func(step pdg.Step) bool { return !s.node(step.Item).needed })
	b.Steps = nil // the machine code takes their place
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

// releases maps the new value of a variable to the last of steps that reads the old.
func (s *selector) releases(l *pdg.Loop, steps []pdg.Step) map[*pdg.Value]int {
	lastRead := map[*pdg.Value]int{}
	release := map[*pdg.Value]int{}
	for i, step := range steps {
		if step.From != nil {
			continue
		}
		s.inputs(step.Item, func(input *pdg.Value) {
			old := cfg.Holder(input)
			if isVariable(old) || old.Type.IsVector() {
				lastRead[old] = i
			}
			if old.Op == pdg.Carried && old.In == l {
				release[cfg.Holder(old.Args[1])] = i
			}
		})
	}
	for _, step := range steps {
		v := step.Item
		old := s.updated(v)
		if v.Op == pdg.Blend || v.Op == pdg.Insert {
			old = cfg.Holder(v.Args[0])
		}
		if old != nil {
			release[v] = max(release[v], lastRead[old])
		}
	}
	return release
}
