// Package isel selects instructions by matching the meanings of the table's rows
// against the values of a flow graph. It names no instruction. It works in three
// steps:
//
//  1. Starting from effects and branches, cover each value that must be in a
//     register with the cheapest form, which may take in its operands too.
//  2. Give each scalar a register class, so that few moves cross classes.
//  3. Emit the rows, with constants and splats outside the loops that use them.
//
// For example:
//
//	k = shl i, 3
//	p = offset a, k     =>    ld.d %s3, [%a1, %a2*8]
//	x = load.f64 p
package isel

import (
	"fmt"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/internal/long"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// A node is what the selector knows of a value that is its own [cfg.Holder].
type node struct {
	uses   int32
	reads  int32 // its uses by the tiles that were chosen
	tests  int32 // those of them that are branches
	epoch  int32 // differs between items with an effect or a block's end between them
	moved  bool  // a phi or a carried value takes it
	needed bool  // it must be in a register, or has an effect
	reg    mir.Reg
	class  *isa.RegClass
	tile   *tile
	from   []*pdg.Value // of a phi or a carried value: what is moved to it
}

type selector struct {
	*mir.Func
	f        *pdg.Func
	t        *target.Target
	nodes    []node  // by value ID
	branches []*tile // by block ID
	results  map[*pdg.Value][]*pdg.Value
	slots    map[*pdg.Value]*mir.Slot
	derived  map[derivation]mir.Reg
	err      error
}

// Select returns the machine code for g, the graph of f, on virtual registers.
func Select(t *target.Target, f *pdg.Func, g *cfg.Graph) (*mir.Func, error) {
	s := &selector{
		Func: mir.NewFunc(t, f, g), f: f, t: t,
		nodes: make([]node, f.NumValues()), branches: make([]*tile, len(g.Blocks)),
		results: map[*pdg.Value][]*pdg.Value{}, slots: map[*pdg.Value]*mir.Slot{}, derived: map[derivation]mir.Reg{},
	}
	s.countUses()
	if s.cover(); s.err != nil {
		return nil, s.err
	}
	s.sinkToMoves()
	s.assignClasses()
	for _, b := range g.Blocks {
		s.emitBlock(b)
	}
	if s.err != nil {
		return nil, s.err
	}
	return s.Func, nil
}

func (s *selector) node(v *pdg.Value) *node { return &s.nodes[v.ID] }

func (s *selector) missing(v *pdg.Value, what string) {
	if s.err == nil {
		s.err = fmt.Errorf("%v: machine %s has no instruction for %s", v.Pos, s.t.Name, what)
	}
}

// hasEffect reports whether an item must run although nothing uses its value.
func hasEffect(v *pdg.Value) bool {
	switch {
	case v.Op.IsLoad():
		return v.Has(pdg.Volatile)
	case v.Op == pdg.Processor || v.Op == pdg.StackSave || v.Op == pdg.Carried:
		return false
	}
	return !v.Op.IsPure()
}

// An asker requests a visit to a value.
type asker = func(*pdg.Value)

// reach visits the effects and the conditions of branches, and all that visit
// then asks for. It visits the holders of values other than constants, once for
// each time that they are asked for.
func (s *selector) reach(condition func(*cfg.Block, asker), visit func(*pdg.Value, asker)) {
	var work []*pdg.Value
	ask := func(v *pdg.Value) {
		if v = cfg.Holder(v); !v.Op.IsLeaf() || v.Op == pdg.Param {
			work = long.Append(work, v)
		}
	}
	for _, b := range s.Blocks {
		for _, step := range b.Steps {
			if hasEffect(step.Item) {
				ask(step.Item)
			}
		}
		if b.Cond != nil {
			condition(b, ask)
		}
		for len(work) > 0 {
			v := work[len(work)-1]
			work = work[:len(work)-1]
			visit(v, ask)
		}
	}
}

// countUses counts the uses of each value by code that is not dead.
func (s *selector) countUses() {
	epoch := int32(0)
	for _, b := range s.Blocks {
		epoch++
		for _, step := range b.Steps {
			v, n := step.Item, s.node(step.Item)
			if hasEffect(v) {
				epoch++
			}
			if n.epoch = epoch; step.From != nil {
				n.from = append(n.from, step.From)
			} else if v.Op == pdg.Result {
				s.results[v.Args[0]] = append(s.results[v.Args[0]], v)
			}
		}
	}
	s.reach(func(b *cfg.Block, ask asker) { ask(b.Cond) }, func(v *pdg.Value, ask asker) {
		n := s.node(v)
		if n.uses++; n.uses > 1 {
			return
		}
		if isVariable(v) {
			for _, from := range n.from {
				s.node(cfg.Holder(from)).moved = true
				ask(from)
			}
			return
		}
		for _, arg := range v.Args {
			ask(arg)
		}
	})
}

// isVariable reports whether moves give v its value.
func isVariable(v *pdg.Value) bool { return v.Op == pdg.Phi || v.Op == pdg.Carried }

// cover marks the values that are needed, and chooses their tiles.
func (s *selector) cover() {
	s.reach(func(b *cfg.Block, ask asker) {
		s.branches[b.ID] = s.matchBranch(b)
		s.branches[b.ID].inputs(func(v *pdg.Value) {
			if ask(v); v == b.Cond {
				s.node(cfg.Holder(v)).tests++
			}
		})
	}, func(v *pdg.Value, ask asker) {
		n := s.node(v)
		n.reads++
		if _, constant := s.constant(v); constant || n.needed {
			return
		}
		n.needed = true
		if !isVariable(v) && !isConventional(v) {
			n.tile = s.matchValue(v)
		}
		s.inputs(v, ask)
	})
}

// inputs calls visit for the values that the code for v reads.
func (s *selector) inputs(v *pdg.Value, visit func(*pdg.Value)) {
	args := v.Args
	switch n := s.node(v); {
	case n.tile != nil:
		n.tile.inputs(visit)
		return
	case isVariable(v):
		args = n.from
	}
	for _, arg := range args {
		visit(arg)
	}
}

// constant returns v as an immediate, if it is a number or a fixed address.
func (s *selector) constant(v *pdg.Value) (k mir.Immediate, ok bool) {
	v = cfg.Holder(v)
	if v.Op.Primitive() == isa.Add && v.Type == pdg.I64 && v.Args[1].Op == pdg.Const {
		k.Value, v = int64(v.Args[1].Bits), v.Args[0]
	}
	switch v.Op {
	case pdg.Const:
		k.Value += int64(v.Bits)
		return k, true
	case pdg.Address:
		k.Symbol = v.Symbol
		return k, -maxAddend < k.Value && k.Value < maxAddend
	case pdg.Slot:
		if s.slots[v] == nil {
			s.slots[v] = s.NewSlot(v.Frame.Size, v.Frame.Align)
			s.slots[v].Global = v.Frame.Place == pdg.InGlobal
		}
		k.Slot = s.slots[v]
		return k, k.Value == 0 || k.Slot.Align <= int64(s.t.Convention.StackAlign)
	}
	return k, false
}

// maxAddend keeps the sum of a symbol and a constant within reach of the linker.
const maxAddend = 1 << 30
